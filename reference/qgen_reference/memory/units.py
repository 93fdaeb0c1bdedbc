"""From a paper's files to the passages and captions that a build stores."""

import json
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import msgspec

from pytest_qgen.formats.files import (
    InputError,
    decode_json,
    decode_json_lines,
    digest,
    read_bytes,
)
from pytest_qgen.formats.vault.artifacts import Block, Node, RoleEntry, RoleIndex, Tree
from pytest_qgen.formats.vault.layout import PaperFolder
from qgen_reference.memory.blocks import (
    BACKMATTER_ROLES,
    BODY_ROLES,
    OBJECT_KINDS,
    REFERENCE_ROLES,
    Blocks,
    FrontMatter,
    blocks_by_key,
    has_half_a_character,
    key_of,
    keyed,
    section_paths,
    text_of,
    typed,
)
from qgen_reference.memory.rendering import opens_no_section
from qgen_reference.memory.text import search_text

Fits = Callable[[str], bool]
# Where to cut, best first.
_BREAKS = ((". ", "。"), (" ", "\n"))


def pack(paragraphs: Iterable[str], fits: Fits) -> list[str]:
    """Join paragraphs while they fit, and halve any that is too long by itself."""
    parts: list[str] = []
    for paragraph in paragraphs:
        if parts and fits(joined := f"{parts[-1]}\n\n{paragraph}"):
            parts[-1] = joined
        else:
            parts.append(paragraph)
    return [piece for part in parts for piece in _halved(part, fits)]


def halves(text: str) -> list[str]:
    """Cut at the last break in the second quarter, or else at the very middle."""
    middle = len(text) // 2
    ends = (max(text.rfind(mark, 0, middle) for mark in marks) + 1 for marks in _BREAKS)
    cut = next((end for end in ends if end > middle // 2), middle)
    return [text[:cut].strip(), text[cut:].strip()]


def _halved(text: str, fits: Fits) -> list[str]:
    if len(text) < 2 or fits(text):
        return [text]
    return [piece for half in halves(text) for piece in _halved(half, fits)]


TOKEN_CAP = 1000
_NOT_BODY = REFERENCE_ROLES | {"abstract_body"}


class Section(msgspec.Struct, frozen=True):
    node_id: str
    titles: tuple[str, ...]
    level: int

    @classmethod
    def at(cls, path: Sequence[Node]) -> Self:
        return cls(path[-1].node_id, tuple(node.title for node in path), path[-1].level)


PREAMBLE = Section("preamble", ("Preamble",), 0)


class Unit(msgspec.Struct):
    """The fields are the columns of the unit's table."""

    unit_id: str
    paper_id: str
    node_id: str
    section_path: str
    section_path_json: str
    page_span_json: str
    token_estimate: int


class BodyUnit(Unit):
    section_level: int
    section_title: str
    unit_text: str
    unit_kind: str
    part_ordinal: int
    indexable: bool = True


def estimate_tokens(text: str) -> int:
    return len(text) // 4


def placement(section: Section, pages: list[int], text: str) -> dict[str, Any]:
    """Return the fields that every kind of unit has, but for its ids."""
    return {
        "node_id": section.node_id,
        "section_path": "/".join(section.titles),
        "section_path_json": json.dumps(section.titles),
        "page_span_json": str(pages),
        "token_estimate": estimate_tokens(text),
    }


def build_body_units(
    *, tree: Tree | Mapping[str, Any], structured_blocks: Blocks
) -> list[BodyUnit]:
    """Return the preamble's units, then each section's, parents first."""
    tree, blocks = typed(tree, Tree), keyed(structured_blocks)
    paths = list(section_paths(tree))
    units: list[BodyUnit] = []
    if preamble := list(_outside([path[-1] for path in paths], blocks)):
        pages = [block.page for block in preamble]
        units += _units(tree.paper_id, PREAMBLE, [min(pages), max(pages)], preamble)
    for path in paths:
        own = [blocks[str(key)] for key in path[-1].own_block_ids if key in blocks]
        units += _units(tree.paper_id, Section.at(path), path[-1].page_span or [], own)
    return units


def _outside(nodes: list[Node], blocks: Mapping[str, Block]) -> Iterator[Block]:
    """Prose that no section owns. An insert that a renderer left out further on is no preamble."""
    headings = {key_of(node) for node in nodes}
    owned = {key for node in nodes for key in node.own_block_ids}
    roles = BODY_ROLES | BACKMATTER_ROLES
    for key, block in blocks.items():
        if key in headings:
            roles = BODY_ROLES
        elif block.role in roles and key not in owned and text_of(block):
            yield block


def _units(
    paper_id: str, section: Section, pages: list[int], blocks: list[Block]
) -> Iterator[BodyUnit]:
    paragraphs: dict[str, list[str]] = {"body": [], "backmatter_body": []}
    for block in blocks:
        if block.role not in _NOT_BODY and text_of(block):
            kind = "backmatter_body" if block.role in BACKMATTER_ROLES else "body"
            paragraphs[kind].append(text_of(block))
    for kind, texts in paragraphs.items():
        whole_id = f"{paper_id}:body:{section.node_id}" + ("" if kind == "body" else f":{kind}")
        parts = pack(texts, lambda text: estimate_tokens(text) <= TOKEN_CAP)
        for ordinal, text in enumerate(parts, 1 if len(parts) > 1 else 0):
            yield BodyUnit(
                unit_id=f"{whole_id}:part_{ordinal:03d}" if ordinal else whole_id,
                paper_id=paper_id,
                section_level=section.level,
                section_title=section.titles[-1],
                unit_text=text,
                unit_kind=kind,
                part_ordinal=ordinal,
                **placement(section, pages, text),
            )


class ObjectUnit(Unit):
    object_kind: str
    object_label: str
    caption_text: str
    indexable: bool
    veto_reason: str


def build_object_units(
    *,
    tree: Tree | Mapping[str, Any],
    structured_blocks: Blocks,
    role_index: RoleIndex | Mapping[str, Any] | None,
) -> list[ObjectUnit]:
    """Return a unit for each block that its role or the role index calls a caption."""
    tree, listed = typed(tree, Tree), _listed(typed(role_index or {}, RoleIndex))
    # No renderer emits captions, so the tree cannot place them. The order of the blocks can.
    opened_by = {
        key_of(path[-1]): Section.at(path)
        for path in section_paths(tree)
        if not opens_no_section(path[-1].title)
    }
    units: dict[str, ObjectUnit] = {}
    section = PREAMBLE
    for key, block in keyed(structured_blocks).items():
        section = opened_by.get(key, section)
        listed_kind, name = listed.get(key, (None, None))
        if kind := OBJECT_KINDS.get(block.role, listed_kind):
            label = name or f"{kind}:{key}"
            label += f":{key}" if label in units else ""
            units[label] = ObjectUnit(
                unit_id=f"{tree.paper_id}:obj:{label}",
                paper_id=tree.paper_id,
                object_kind=kind,
                object_label=label,
                caption_text=text_of(block),
                indexable=bool(text_of(block)),
                veto_reason="" if text_of(block) else "empty_caption",
                **placement(section, [block.page, block.page], text_of(block)),
            )
    return list(units.values())


def _listed(index: RoleIndex) -> dict[str, tuple[str, str]]:
    """Return the kind and the given name of each listed caption, by its block's key."""
    figures, tables = index.figure_captions or index.captions, index.table_captions or index.tables
    return {
        _caption_key(entry): (kind, str(entry.figure_id or entry.table_id or ""))
        for kind, entries in (("figure", figures), ("table", tables))
        for entry in entries
    }


def _caption_key(entry: RoleEntry) -> str:
    block_id = entry.block_id if entry.caption_block_id is None else entry.caption_block_id
    return f"p{entry.page}:{block_id}"


# The rules by which units are made. Vectors are out of date once it changes.
POLICY = "qgen.body.v1"
Rows = list[dict[str, Any]]
_UNHASHED_FIELDS = {"paper_id", "page_span_json", "token_estimate", "indexable"}
# Every unit stores the titles above it, several times over.
_TITLE_CHARACTERS = 10_000
_LARGEST_INTEGER = 2**63 - 1  # SQLite's.


@dataclass(frozen=True)
class Contents:
    body: Rows
    objects: Rows
    front_matter: FrontMatter
    manifest: dict[str, Any]
    # Blocks that the tree names and the blocks file lacks.
    unknown_blocks: int


def read_paper(folder: PaperFolder, manifest: Mapping[str, Any]) -> Contents | None:
    """Return None if `manifest` is still true of the files. Raise InputError if they are no use."""
    if not folder.tree.exists():
        raise InputError(f"{folder.tree} is missing; run `qgen render`")
    blocks_data, tree_data = read_bytes(folder.blocks), read_bytes(folder.tree)
    roles_data, claimed = (
        read_bytes(path) if path.exists() else b""
        for path in (folder.role_index, folder.result_hash)
    )
    origin = {
        "ocr_result_hash": digest(blocks_data, tree_data, roles_data),
        "structure_tree_hash": digest(tree_data),
        "result_hash_file": claimed.decode(errors="replace").strip()[:64],
        "retrieval_policy_version": POLICY,
    }
    if origin.items() <= manifest.items():
        return None
    blocks = blocks_by_key(decode_json_lines(blocks_data, Block, folder.blocks))
    if not blocks:
        raise InputError(f"{folder.blocks} holds no block")
    tree = _tree(folder, tree_data)
    has_roles = folder.role_index.exists()
    roles = decode_json(roles_data, RoleIndex, folder.role_index) if has_roles else None
    try:
        return _contents(folder, blocks, tree, roles, origin)
    except UnicodeEncodeError as error:
        files = ((folder.tree, tree), (folder.role_index, roles))
        path = next((path for path, value in files if has_half_a_character(value)), folder.blocks)
        raise InputError(f"{path} holds half a character: {error.reason}") from None


def _tree(folder: PaperFolder, data: bytes) -> Tree:
    tree = decode_json(data, Tree, folder.tree)
    tree.paper_id = folder.key  # A copied folder still has its old key inside.
    for path in section_paths(tree, str(folder.tree)):
        if len(path[-1].title) > _TITLE_CHARACTERS:
            raise InputError(
                f"{folder.tree} gives {path[-1].node_id} too long a title; "
                f"the limit is {_TITLE_CHARACTERS:,} characters"
            )
        if abs(path[-1].level) > _LARGEST_INTEGER:
            raise InputError(f"{folder.tree} gives {path[-1].node_id} a level beyond 64 bits")
    return tree


def _contents(
    folder: PaperFolder,
    blocks: dict[str, Block],
    tree: Tree,
    roles: RoleIndex | None,
    origin: dict[str, str],
) -> Contents:
    body = build_body_units(tree=tree, structured_blocks=blocks)
    objects = build_object_units(tree=tree, structured_blocks=blocks, role_index=roles)
    if repeated := [name for name, n in Counter(unit.unit_id for unit in body).items() if n > 1]:
        raise InputError(f"{folder.tree} gives two sections the id of {repeated[0]}")
    manifest = {
        "paper_id": folder.key,
        **origin,
        "body_unit_count": len(body),
        "object_unit_count": len(objects),
        "body_units_hash": _units_hash(body),
        "object_units_hash": digest(msgspec.json.encode(objects)),
        "built_at": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
    }
    owned = [key for path in section_paths(tree) for key in path[-1].own_block_ids]
    return Contents(
        body=[_row(unit, _heading_words(unit), unit.unit_text) for unit in body],
        objects=[_row(unit, unit.caption_text) for unit in objects],
        front_matter=FrontMatter.of(blocks.values()),
        manifest=manifest,
        unknown_blocks=sum(key not in blocks for key in owned),
    )


def _heading_words(unit: BodyUnit) -> str:
    return "" if unit.node_id == PREAMBLE.node_id else unit.section_path


def _row(unit: msgspec.Struct, *texts: str) -> dict[str, Any]:
    return msgspec.structs.asdict(unit) | {"search_text": search_text(*texts)}


def _units_hash(units: list[BodyUnit]) -> str:
    """As PaperForge's revision B computes it."""
    names = set(BodyUnit.__struct_fields__) - _UNHASHED_FIELDS
    policy = {"retrieval_policy_version": POLICY}
    fields = [{name: getattr(unit, name) for name in names} | policy for unit in units]
    return digest(msgspec.json.format(msgspec.json.encode(fields, order="sorted"), indent=0))

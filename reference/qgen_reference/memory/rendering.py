"""From a paper's blocks to its Markdown, render map, tree and role index, and their files."""

import itertools
import json
import re
import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, overload

import msgspec

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import (
    InputError,
    decode_json_lines,
    digest,
    read_bytes,
    read_json,
    read_text,
    too_deep,
    write_atomically,
)
from pytest_qgen.formats.vault.artifacts import (
    Block,
    EmittedBlock,
    HeadingEvent,
    Node,
    RenderMap,
    Tree,
)
from pytest_qgen.formats.vault.layout import LibraryItem, PaperFolder, Vault
from pytest_qgen.formats.vault.snapshot import snapshot
from qgen_reference.memory.blocks import (
    HEADING_ROLES,
    OBJECT_KINDS,
    REFERENCE_ROLES,
    Blocks,
    FrontMatter,
    Progress,
    key_of,
    keyed,
    section_paths,
    text_of,
    typed,
)

Metadata = LibraryItem | Mapping[str, Any] | None

_LEVELS = {
    "section_heading": 2,
    "subsection_heading": 3,
    "sub_subsection_heading": 4,
    "backmatter_heading": 2,
    "backmatter_boundary_heading": 2,
    "backmatter_boundary_candidate": 2,
}
_EMITTED_AS = {
    "body_paragraph": "body",
    "tail_candidate_body": "body",
    "backmatter_body": "backmatter",
    "structured_insert": "structured_insert",
    "non_body_insert": "other",
    "reference_item": "other",
}
# Written where they stand, but with no event: they are in no section's text.
_ASIDES = {*OBJECT_KINDS, "table_html", "footnote"}
_BACKMATTER_TITLE = re.compile(
    r"(funding|acknowledge?ments?|author.{0,3} contributions?|conflicts? of interests?"
    r"|competing interests?|additional information|biographies|致谢)[.:]?",
    re.IGNORECASE,
)
_NO_SECTION = re.compile(r"[\d. ]*(abstract|references|摘 ?要|参考文献)[.:：]?", re.IGNORECASE)


def opens_no_section(title: str) -> bool:
    return _NO_SECTION.fullmatch(title) is not None


def heading_level(block: Block) -> int | None:
    """OCR often gives back matter's headings a wrong level, or no heading's role at all."""
    may_head = block.role in _LEVELS or block.role == "unknown_structural"
    if may_head and _BACKMATTER_TITLE.fullmatch(text_of(block)):
        return 2
    return _LEVELS.get(block.role)


class _Writer:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.events = RenderMap(headings=[], emitted_blocks=[])

    def write(self, text: str) -> None:
        self.lines += [*text.split("\n"), ""]

    def emit(self, block: Block, text: str, emitted_as: str) -> None:
        start, emitted = len(self.lines), self.events.emitted_blocks
        self.write(text)
        place = (block.page, block.block_id, len(emitted))
        emitted.append(EmittedBlock(*place, block.role, emitted_as, start, len(self.lines)))

    def open_section(self, block: Block, level: int) -> None:
        title, order = " ".join(text_of(block).split()), len(self.events.emitted_blocks)
        event = HeadingEvent(block.page, block.block_id, title, level, order, len(self.lines))
        self.events.headings.append(event)
        self.emit(block, f"{'#' * level} {title}", "heading")

    def add(self, block: Block) -> None:
        level = heading_level(block)
        if block.role == "reference_heading" or (level and opens_no_section(text_of(block))):
            self.write(f"## {text_of(block)}")
        elif level:
            self.open_section(block, level)
        elif block.role in _EMITTED_AS:
            self.emit(block, text_of(block), _EMITTED_AS[block.role])
        elif block.role in _ASIDES:
            self.write(text_of(block))

    def front_matter(self, front: FrontMatter, item: LibraryItem) -> None:
        self.write(f"# {item.title or front.title or 'Untitled'}")
        authors = ", ".join(item.authors) if isinstance(item.authors, list) else item.authors
        facts = {"Authors": authors, "Journal": item.journal, "Year": item.year, "DOI": item.doi}
        if known := [f"> **{name}:** {value}" for name, value in facts.items() if value]:
            self.write("\n".join(["> [!info]- Paper Metadata", *known]))
        if front.abstract:
            self.write(f"## Abstract\n\n{front.abstract}")


@overload
def render_fulltext_markdown(
    structured_blocks: Blocks, *, metadata: Metadata = None, return_events: Literal[False] = False
) -> str: ...
@overload
def render_fulltext_markdown(
    structured_blocks: Blocks, *, metadata: Metadata = None, return_events: Literal[True]
) -> tuple[str, RenderMap]: ...
def render_fulltext_markdown(
    structured_blocks: Blocks, *, metadata: Metadata = None, return_events: bool = False
) -> str | tuple[str, RenderMap]:
    """Render blocks in the order of their file. Events count lines from zero."""
    blocks = [block for block in keyed(structured_blocks).values() if text_of(block)]
    writer, page = _Writer(), None
    writer.front_matter(FrontMatter.of(blocks), typed(metadata or LibraryItem(), LibraryItem))
    for block in blocks:
        if block.page != page:
            page = block.page
            writer.write(f"<!-- page {page} -->")
        writer.add(block)
    markdown = "\n".join(writer.lines)
    return (markdown, writer.events) if return_events else markdown


def build_structure_tree(paper_id: str, events: RenderMap | Mapping[str, Any]) -> Tree:
    """A heading opens a section under the closest earlier one of a smaller level."""
    events = typed(events, RenderMap)
    headings = {heading.emitted_order: heading for heading in events.headings}
    tree = Tree(paper_id=paper_id, nodes=[])
    open_sections: list[Node] = []
    ids: set[str] = set()
    for block in events.emitted_blocks:
        if heading := headings.get(block.emitted_order):
            open_sections = [node for node in open_sections if node.level < heading.markdown_level]
            node = _section(heading, ids)
            (open_sections[-1].children if open_sections else tree.nodes).append(node)
            open_sections.append(node)
            if len(open_sections) > limits.NESTING:
                raise too_deep(f"the outline in {paper_id}'s render map")
        elif open_sections:
            open_sections[-1].own_block_ids.append(key_of(block))
        for node in open_sections:
            node.subtree_block_ids.append(key_of(block))
            pages = [*(node.page_span or ()), block.page]
            node.page_span = [min(pages), max(pages)]
    return tree


def _section(heading: HeadingEvent, ids: set[str]) -> Node:
    node_id = f"sec:{key_of(heading)}"
    if node_id in ids:
        node_id += f":order{heading.emitted_order}"
    ids.add(node_id)
    return Node(
        node_id=node_id,
        title=heading.title,
        level=heading.markdown_level,
        page=heading.page,
        block_id=heading.block_id,
        own_block_ids=[],
        subtree_block_ids=[],
    )


_LISTS = {
    "body": {"body_paragraph", "abstract_body", *HEADING_ROLES},
    "captions": {"figure_caption"},
    "tables": {"table_caption"},
    "references": REFERENCE_ROLES,
    "metadata": {"paper_title", "authors", "affiliation"},
}


def build_role_index(paper_id: str, structured_blocks: Blocks) -> dict[str, list[dict[str, Any]]]:
    """Return a paper's blocks by kind, as `role-index.json` holds them."""
    entries = [
        {"paper_id": paper_id, "page": b.page, "block_id": b.block_id, "role": b.role}
        | {"text": b.text or ""}
        for b in keyed(structured_blocks).values()
    ]
    lists = {name: [e for e in entries if e["role"] in roles] for name, roles in _LISTS.items()}
    return lists | {"all_blocks": entries}


class RenderReport(msgspec.Struct):
    # The names of the files written for each paper.
    papers_rendered: dict[str, list[str]] = {}
    papers_unchanged: int = 0
    papers_failed: dict[str, str] = {}
    warnings: list[str] = []
    # For each paper, the folder that holds the files which `force` replaced.
    old_files_kept: dict[str, str] = {}


def render_vault(
    vault: Vault,
    keys: Sequence[str] = (),
    *,
    force: bool = False,
    progress: Progress | None = None,
) -> RenderReport:
    """Write what the papers lack, or with `force` everything. No keys means every paper."""
    library, report = vault.library() or {}, RenderReport()
    papers = [paper for paper in vault.papers() if paper.blocks.exists()]
    if keys:
        papers = _named(vault, papers, keys)
    elif not papers:
        report.warnings.append(f"No paper under {vault.ocr} has a blocks file.")
    theirs = _built_by_paperforge(vault)
    for done, paper in enumerate(papers):
        if progress:
            progress(done, len(papers))
        try:
            if paper.key in theirs:
                _render_beside_paperforge(vault, paper, library.get(paper.key), force, report)
            else:
                _render(vault, paper, library.get(paper.key), force, report)
        except (InputError, OSError) as error:
            report.papers_failed[paper.key] = str(error)
    return report


def _built_by_paperforge(vault: Vault) -> set[str]:
    """Return the papers that paperforge.db holds. If it cannot be read, it may hold any."""
    if not vault.upstream_database.exists():
        return set()
    try:
        with snapshot(vault.upstream_database) as db:
            rows = db.execute("SELECT substr(key, 10) FROM meta WHERE key LIKE 'manifest:%'")
            return {key for (key,) in rows}
    except (InputError, sqlite3.Error):
        return set(vault.keys_on_disk())


def _named(vault: Vault, papers: list[PaperFolder], keys: Sequence[str]) -> list[PaperFolder]:
    spelling = {paper.key.casefold(): paper.key for paper in papers}
    known = {paper.key for paper in papers}
    wanted = {key if key in known else spelling.get(key.casefold(), key) for key in keys}
    if unknown := wanted - known:
        raise InputError(f"{vault.ocr} has no blocks file for {', '.join(sorted(unknown))}")
    return [paper for paper in papers if paper.key in wanted]


def _render(
    vault: Vault, paper: PaperFolder, item: LibraryItem | None, force: bool, report: RenderReport
) -> None:
    for folder in dict.fromkeys(path.parent for path in _wanted(paper, force)):
        vault.check_inside(folder)  # A file that is a link is replaced, not followed.
    advice = f"`qgen render --force {paper.key}` replaces its files"
    if paper.pending_marker.exists() and not force:
        report.warnings.append(f"{paper.key} is being rewritten, or that was cut short; {advice}.")
    elif files := rendered_files(paper, item, force=force):
        if force:
            _make_way(vault, paper, files, report)
        _write(paper, files)
        report.papers_rendered[paper.key] = [path.name for path in files]
        if not force and not _files_agree(paper):
            report.warnings.append(f"{paper.key}'s old files disagree with the new; {advice}.")
    else:
        report.papers_unchanged += 1


def _render_beside_paperforge(
    vault: Vault, paper: PaperFolder, item: LibraryItem | None, force: bool, report: RenderReport
) -> None:
    """PaperForge hides a paper once a file that it has hashed changes, so those stay its own."""
    if force or not paper.tree.exists():
        raise InputError(
            f"{vault.upstream_database.name} was built from its files, and PaperForge would stop "
            f"finding it if they changed; `qgen repair files {paper.key}` has PaperForge make them"
        )
    unhashed = [path for path in (paper.fulltext, paper.render_map) if not path.exists()]
    if unhashed and not paper.pending_marker.exists():
        files = rendered_files(paper, item, force=False)
        for path in unhashed:
            vault.check_inside(path.parent)
            write_atomically(path, files[path])
        report.papers_rendered[paper.key] = [path.name for path in unhashed]
    else:
        report.papers_unchanged += 1


def rendered_files(
    paper: PaperFolder, item: LibraryItem | None, *, force: bool
) -> dict[Path, bytes]:
    """Return the files to write. Without `force`, those that exist stay and the rest follow."""
    if not (wanted := _wanted(paper, force)):
        return {}
    blocks = decode_json_lines(source := read_bytes(paper.blocks), Block, paper.blocks)
    if not blocks:
        raise InputError(f"{paper.blocks} holds no block")
    markdown, events = render_fulltext_markdown(blocks, metadata=item, return_events=True)
    if paper.render_map not in wanted:
        events = read_json(paper.render_map, RenderMap)
    texts = {
        paper.fulltext: markdown,
        paper.render_map: _as_json(events),
        paper.tree: _as_json(build_structure_tree(paper.key, events)),
        paper.role_index: _as_json(build_role_index(paper.key, blocks)),
    }
    # A lone surrogate, which JSON can carry, is written as its JSON escape.
    files = {
        path: texts[path].encode(errors="backslashreplace") for path in texts if path in wanted
    }
    if paper.result_hash in wanted:
        hashed = (files.get(path) or read_bytes(path) for path in (paper.tree, paper.role_index))
        files[paper.result_hash] = digest(source, *hashed).encode()
    return files


def _as_json(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value), ensure_ascii=False, indent=2) + "\n"


def _write(paper: PaperFolder, files: Mapping[Path, bytes]) -> None:
    for path, content in files.items():
        write_atomically(path, content)
    paper.pending_marker.unlink(missing_ok=True)


def _make_way(
    vault: Vault, paper: PaperFolder, files: Mapping[Path, bytes], report: RenderReport
) -> None:
    """Mark the paper, and move aside what would be lost, such as notes or figure embeds."""
    differing = [
        path
        for path, content in files.items()
        if path.is_symlink() or (path.exists() and read_bytes(path) != content)
    ]
    numbered = (paper.path / "replaced" / str(number) for number in itertools.count(1))
    folder = next(path for path in numbered if not path.exists())
    vault.check_inside(folder)
    write_atomically(paper.pending_marker, "")  # Until it goes, readers pass this paper by.
    if set(differing) <= {paper.result_hash}:
        return
    folder.mkdir(parents=True)
    for path in differing:
        path.rename(folder / path.name)
    report.old_files_kept[paper.key] = str(folder)
    names = ", ".join(path.name for path in differing)
    report.warnings.append(f"{paper.key}: the old {names} can be found in {folder}.")


def _wanted(paper: PaperFolder, force: bool) -> list[Path]:
    files = (paper.fulltext, paper.render_map, paper.tree, paper.role_index, paper.result_hash)
    return [path for path in files if force or not path.exists()]


def _result_hash(paper: PaperFolder) -> str:
    return digest(*map(read_bytes, (paper.blocks, paper.tree, paper.role_index)))


def _files_agree(paper: PaperFolder) -> bool:
    implied = build_structure_tree(paper.key, read_json(paper.render_map, RenderMap))
    stored = read_json(paper.tree, Tree)
    owned = [[path[-1].own_block_ids for path in section_paths(tree)] for tree in (implied, stored)]
    return owned[0] == owned[1] and read_text(paper.result_hash).strip() == _result_hash(paper)

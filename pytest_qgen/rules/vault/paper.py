"""One paper's files, each read once, and what the rules take from them."""

import contextlib
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from pytest_qgen.formats.files import InputError, decode_json, decode_json_lines, digest, read_bytes
from pytest_qgen.formats.vault.artifacts import (
    CAPTION_KINDS,
    HEADING_ROLES,
    PROSE_ROLES,
    Block,
    Node,
    OwnedBlock,
    PaperMeta,
    RenderMap,
    RoleIndex,
    Tree,
    by_key,
    is_plain_utf8,
)
from pytest_qgen.formats.vault.layout import LibraryItem, Vault
from pytest_qgen.rules.findings import NothingToCheck
from pytest_qgen.rules.search.phrases import phrase_in, spread

T = TypeVar("T")
R = TypeVar("R")
ABSTRACT_TITLES = frozenset({"abstract", "摘要"})
REFERENCE_TITLES = frozenset({"references", "参考文献"})
# These roles belong in the metadata or in an object, and other rules see to that.
_KEPT_ELSEWHERE = frozenset({"abstract_body", "table_html", *CAPTION_KINDS})
_SHORTEST = 200
# A reference's title reads as prose, and is seldom this long.
_SHORTEST_AMONG_REFERENCES = 600
_SAMPLE = 600
_PLAIN_WORD = re.compile(r"(?<!\S)[^\W\dA-Z_]+(?:-[^\W\d_]+)*[,.;:]?(?!\S)")
_UNSPACED_SENTENCE_END = "。"


def is_prose(block: Block) -> bool:
    """Whether it has a role of prose, or reads like a paragraph under another role."""
    if block.role in PROSE_ROLES:
        return bool(block.content)
    shortest = _SHORTEST_AMONG_REFERENCES if block.role == "reference_item" else _SHORTEST
    text = block.text or ""
    if _UNSPACED_SENTENCE_END in text:  # One character says as much as three or four letters.
        shortest //= 3
    return len(text) >= shortest and block.role not in _KEPT_ELSEWHERE and _reads_as_prose(text)


def _reads_as_prose(text: str) -> bool:
    """Names, addresses and notices are mostly capitals and numbers."""
    sample = text[:_SAMPLE]
    if _UNSPACED_SENTENCE_END in sample:
        return sum(map(str.isalpha, sample)) > 0.7 * len(sample)
    return len(_PLAIN_WORD.findall(sample)) > 0.6 * max(len(sample.split()), 20)


def squashed(text: str) -> str:
    """Splitting and joining change white space, so texts are compared without it."""
    # Bytes lose their spaces three times as fast, which leaves `split` only the rare kinds.
    data = text.encode("utf-8", "surrogatepass").translate(None, b" \n")
    return "".join(data.decode("utf-8", "surrogatepass").split())


def plain_title(title: str) -> str:
    return squashed(title).strip("0123456789.:：*#").casefold()


@dataclass(frozen=True)
class Listing:
    """What the vault says of a paper."""

    vault: Vault
    # None if the library index omits the paper. Without an index, every paper has an empty item.
    item: LibraryItem | None
    # Those of the library index and the configuration that PaperForge cannot read.
    not_plain: tuple[Path, ...] = ()


class Paper:
    """Asking for a file that could not be read ends the asking rule; another rule reports it."""

    def __init__(self, key: str, listing: Listing) -> None:
        self.folder = folder = listing.vault.paper(key)
        self.key, self.listing = folder.key, listing
        self.title = (listing.item and listing.item.title) or ""
        self.problems: dict[Path, str] = {}
        self._bytes: dict[Path, bytes] = {}
        self._blocks = self._load(folder.blocks, OwnedBlock, decode_json_lines)
        self._events = self._load(folder.render_map, RenderMap, decode_json)
        self._tree = self._load(folder.tree, Tree, _decode_tree)
        self._role_index = None
        if folder.role_index.exists():
            self._role_index = self._load(folder.role_index, RoleIndex, decode_json)
        if self._blocks == []:
            self._blocks, self.problems[folder.blocks] = None, f"{folder.blocks} holds no block"

    @cached_property
    def blocks(self) -> dict[str, Block]:
        return by_key(_needed(self._blocks, "blocks file"))

    @property
    def repeated_keys(self) -> list[str]:
        """The blocks that the file holds more than once, with the same text."""
        if len(self.blocks) == len(stored := self._blocks or []):
            return []
        counts = Counter((block.key, block.content) for block in stored if block.content)
        return [key for (key, _), count in counts.items() if count > 1]

    @property
    def tree(self) -> Tree:
        return _needed(self._tree, "structure tree")

    @cached_property
    def meta(self) -> PaperMeta:
        """Raises InputError."""
        data = self._bytes[self.folder.meta] = read_bytes(self.folder.meta)
        return decode_json(data, PaperMeta, self.folder.meta)

    @cached_property
    def fulltext(self) -> bytes:
        """Raises InputError."""
        return read_bytes(self.folder.fulltext)

    def is_plain(self, path: Path) -> bool:
        """Whether that file has been read, and PaperForge could read it too."""
        data = self._bytes.get(path)
        return data is not None and path not in self.problems and is_plain_utf8(data)

    @property
    def events(self) -> RenderMap:
        return _needed(self._events, "render map")

    @property
    def role_index(self) -> RoleIndex:
        return _needed(self._role_index, "role index")

    @cached_property
    def paths(self) -> list[tuple[Node, ...]]:
        """The path from a root to each section, in reading order."""
        return list(self.tree.walk())

    @cached_property
    def nodes(self) -> list[Node]:
        """The sections, for a rule that has nothing to check without any."""
        if not self.paths:
            raise NothingToCheck("no paper has sections")
        return [path[-1] for path in self.paths]

    @cached_property
    def heading_blocks(self) -> list[Block]:
        """The blocks that should open a section."""
        return [
            block
            for block in self.blocks.values()
            if block.role in HEADING_ROLES
            and block.content
            and plain_title(block.content) not in ABSTRACT_TITLES | REFERENCE_TITLES
        ]

    @cached_property
    def captions(self) -> list[Block]:
        """Blocks with a caption's role, and any other that the role index files as one."""
        entries = self._role_index.caption_entries if self._role_index else []
        listed = {entry.key for entry in entries}
        return [b for key, b in self.blocks.items() if b.role in CAPTION_KINDS or key in listed]

    @cached_property
    def paragraphs(self) -> list[Block]:
        return [b for b in self.blocks.values() if b.role == "body_paragraph" and b.content]

    @cached_property
    def prose(self) -> list[Block]:
        """The running text, whatever role the OCR gave it."""
        return list(filter(is_prose, self.blocks.values()))

    @cached_property
    def named_keys(self) -> set[str]:
        """The paper keys that its blocks and its tree name."""
        names = [block.paper_id for block in self._blocks or ()]
        names.append(self._tree and self._tree.paper_id)
        return {name for name in names if name and isinstance(name, str)}

    @cached_property
    def emitted_pages(self) -> dict[str, int]:
        return {block.key: block.page for block in self.events.emitted_blocks}

    @cached_property
    def result_hash(self) -> str:
        files = (self.folder.blocks, self.folder.tree, self.folder.role_index)
        return digest(*(self._bytes.get(path, b"") for path in files))

    @property
    def tree_hash(self) -> str:
        return digest(self._bytes.get(self.folder.tree, b""))

    def _load(
        self, path: Path, kind: type[T], decode: Callable[[bytes, type[T], Path], R]
    ) -> R | None:
        try:
            self._bytes[path] = read_bytes(path)
            return decode(self._bytes[path], kind, path)
        except InputError as error:
            self.problems[path] = str(error)
            return None


def _decode_tree(data: bytes, kind: type[Tree], path: Path) -> Tree:
    tree = decode_json(data, kind, path)
    tree.check_depth(str(path))
    return tree


def _needed(part: T | None, name: str) -> T:
    if part is None:
        raise NothingToCheck(f"no paper has a readable {name}")
    return part


_PHRASES = 3
_OPENING_CHARACTERS = 300


class Sample(NamedTuple):
    """A few phrases from across one paper."""

    phrases: list[str]
    # Wrong totals break the ranks of common words first, and most questions have one.
    common_word: str
    # Whether the phrases stand under a heading. PaperForge stores no others.
    is_in_sections: bool


def sample_of(paper: Paper) -> Sample | None:
    """Return None for a paper that has no prose, or whose blocks cannot be read."""
    with contextlib.suppress(NothingToCheck):
        in_sections = _in_sections(paper)
        blocks = spread(in_sections or paper.prose, _PHRASES)
        if phrases := [phrase for block in blocks if (phrase := phrase_in(block.content))]:
            text = " ".join(block.content[:_OPENING_CHARACTERS] for block in blocks)
            words = Counter(filter(str.isalpha, text.lower().split()))
            return Sample(phrases, max(words, key=words.__getitem__, default=""), bool(in_sections))
    return None


def _in_sections(paper: Paper) -> list[Block]:
    """Read from the render map, as a damaged tree would make every paper seem to have none."""
    with contextlib.suppress(NothingToCheck):
        if paper.events.headings:
            start = paper.events.headings[0].emitted_order
            later = {b.key for b in paper.events.emitted_blocks if b.emitted_order > start}
            return [block for block in paper.paragraphs if block.key in later]
    return []

"""A paper's stored files. Only the fields that matter are decoded."""

from collections.abc import Iterable, Iterator

import msgspec

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import digest, too_deep

BlockId = int | str

HEADING_ROLES = frozenset({"section_heading", "subsection_heading", "sub_subsection_heading"})
REFERENCE_ROLES = frozenset({"reference_item", "reference_heading"})
BACKMATTER_ROLES = frozenset({"backmatter_body", "structured_insert", "non_body_insert"})
PROSE_ROLES = frozenset({"body_paragraph", "tail_candidate_body", *BACKMATTER_ROLES})
CAPTION_KINDS = {"figure_caption": "figure", "table_caption": "table"}
# PaperForge cuts the raw OCR into lines at these too, and then finds that they are no JSON.
LINE_SEPARATORS = "\u2028\u2029\x85"


def is_plain_utf8(data: bytes) -> bool:
    """We read a file however it was saved. PaperForge reads only UTF-8 without a mark."""
    try:
        return not (data.decode().startswith("\ufeff") or b"\0" in data[:4])
    except UnicodeDecodeError:
        return False


def fingerprint(data: bytes) -> str:
    """As `meta.json` records a PDF or the raw OCR."""
    return f"sha256:{digest(data)}"


class Placed(msgspec.Struct):
    """Ids restart on every page and 0 is one of them, so only `key` identifies a block."""

    page: int
    block_id: BlockId

    @property
    def key(self) -> str:
        return f"p{self.page}:{self.block_id}"


def content_of(text: str | None) -> str:
    """The harness's one reading of a block's text."""
    return text.strip() if text else ""


class Block(Placed):
    role: str
    text: str | None = None

    @property
    def content(self) -> str:
        return content_of(self.text)


class OwnedBlock(Block, gc=False):
    """A block as the rules read it, with the key of the paper that it says it is from."""

    paper_id: object = None
    # Worked out once, as dozens of rules ask for them. No file has fields of these names.
    key: str = msgspec.field(default="", name="qgen key")
    content: str = msgspec.field(default="", name="qgen content")

    def __post_init__(self) -> None:
        self.key = f"p{self.page}:{self.block_id}"
        self.content = content_of(self.text)


class Fingerprints(msgspec.Struct):
    pdf_fingerprint: str | None = None
    raw_blocks_hash: str | None = None


class PaperMeta(msgspec.Struct):
    """A paper's `meta.json`."""

    zotero_key: str | None = None
    ocr_status: str | None = None
    raw_version: Fingerprints | None = None
    page_count: object = None


class HeadingEvent(Placed):
    title: str
    markdown_level: int
    emitted_order: int
    line_number: int | None = None


class EmittedBlock(Placed):
    emitted_order: int
    role: str = ""
    emitted_as: str = ""
    line_start: int | None = None
    line_end: int | None = None


class RenderMap(msgspec.Struct):
    headings: list[HeadingEvent]
    emitted_blocks: list[EmittedBlock]


class Node(msgspec.Struct, kw_only=True):
    node_id: str
    kind: str = "section"
    title: str
    level: int
    page: int | None = None
    block_id: BlockId | None = None
    page_span: list[int] | None = None
    own_block_ids: list[BlockId]
    subtree_block_ids: list[BlockId]
    children: list["Node"] = []
    objects: list[object] = []
    synthetic: bool | msgspec.UnsetType = msgspec.UNSET

    @property
    def key(self) -> str:
        return f"p{self.page}:{self.block_id}"


class Tree(msgspec.Struct, kw_only=True):
    paper_id: str = ""
    nodes: list[Node]

    def walk(self) -> Iterator[tuple[Node, ...]]:
        """Yield the path from a root to each node, parents first.

        The made-up root that revision B gives a paper without headings is no section.
        """
        paths: list[tuple[Node, ...]] = [(node,) for node in self.nodes[::-1] if not node.synthetic]
        while paths:
            path = paths.pop()
            yield path
            paths += [(*path, child) for child in reversed(path[-1].children)]

    def check_depth(self, where: str) -> None:
        if any(len(path) > limits.NESTING for path in self.walk()):
            raise too_deep(where)


class RoleEntry(msgspec.Struct):
    page: int | None = None
    block_id: BlockId | None = None
    role: str = ""
    text: str | None = None
    caption_block_id: BlockId | None = None
    figure_id: BlockId | None = None
    table_id: BlockId | None = None

    @property
    def key(self) -> str:
        block_id = self.block_id if self.caption_block_id is None else self.caption_block_id
        return f"p{self.page}:{block_id}"


class _Unread(msgspec.Struct):
    """An entry that is only counted."""


class BodyEntry(msgspec.Struct, gc=False):
    """The role index's copy of a paragraph or a heading."""

    page: object = None
    block_id: object = None
    text: object = None


class RoleIndex(msgspec.Struct):
    captions: list[RoleEntry] = []
    figure_captions: list[RoleEntry] = []
    tables: list[RoleEntry] = []
    table_captions: list[RoleEntry] = []
    body: list[BodyEntry] = []
    all_blocks: list[_Unread] = []

    @property
    def caption_entries(self) -> list[RoleEntry]:
        """Figures, then tables, under whichever of their two names is filled."""
        return (self.figure_captions or self.captions) + (self.table_captions or self.tables)


def by_key(blocks: Iterable[Block]) -> dict[str, Block]:
    """Index blocks in file order. Should a key repeat, the first block with text wins."""
    index: dict[str, Block] = {}
    for block in blocks:
        earlier = index.get(key := block.key)
        if earlier is None or (block.content and not earlier.content):
            index[key] = block
    return index

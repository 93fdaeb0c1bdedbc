"""The reference's own reading of a paper's records: what a block says, and what its role means.

The harness has another. With one between them, a mistake in it would pass every check.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Self, TypeVar

import msgspec

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import too_deep
from pytest_qgen.formats.vault.artifacts import Block, Node, Placed, Tree

BODY_ROLES = frozenset({"body_paragraph", "tail_candidate_body"})
BACKMATTER_ROLES = frozenset({"backmatter_body", "structured_insert", "non_body_insert"})
HEADING_ROLES = frozenset({"section_heading", "subsection_heading", "sub_subsection_heading"})
REFERENCE_ROLES = frozenset({"reference_heading", "reference_item"})
OBJECT_KINDS = {"figure_caption": "figure", "table_caption": "table"}


def text_of(block: Block) -> str:
    return block.text.strip() if block.text else ""


def key_of(record: Placed | Node) -> str:
    """Block ids restart on every page, so a block is known by both."""
    return f"p{record.page}:{record.block_id}"


def blocks_by_key(blocks: Iterable[Block]) -> dict[str, Block]:
    """Keep the file's order. Of blocks that share a key, the first with text counts."""
    found: dict[str, Block] = {}
    for block in blocks:
        first = found.setdefault(key := key_of(block), block)
        if first is not block and not text_of(first) and text_of(block):
            found[key] = block
    return found


def section_paths(tree: Tree, name: str = "the Tree") -> Iterator[tuple[Node, ...]]:
    """Yield the nodes from a root down to each section, parents first."""

    def below(parents: tuple[Node, ...], nodes: list[Node]) -> Iterator[tuple[Node, ...]]:
        for node in nodes:
            if len(parents) == limits.NESTING:
                raise too_deep(name)
            yield (path := (*parents, node))
            yield from below(path, node.children)

    # PaperForge gives a paper without headings a made-up root, which is no section.
    return below((), [node for node in tree.nodes if not node.synthetic])


T = TypeVar("T")
# In the order of their file, or already by key.
Blocks = Iterable[Block | Mapping[str, Any]] | dict[str, Block]
# Told how many papers are done, and of how many.
Progress = Callable[[int, int], object]


def typed(value: T | Mapping[str, Any], kind: type[T]) -> T:
    try:
        return value if isinstance(value, kind) else msgspec.convert(value, kind)
    except RecursionError:
        raise too_deep(f"the {kind.__name__}") from None


def keyed(blocks: Blocks) -> dict[str, Block]:
    if isinstance(blocks, dict):
        return blocks
    return blocks_by_key(typed(block, Block) for block in blocks)


def has_half_a_character(value: object) -> bool:
    """JSON can carry a lone surrogate, as of an emoji that was cut in two. SQLite cannot."""
    try:
        msgspec.json.encode(value)
    except UnicodeEncodeError:
        return True
    return False


_AFFILIATION_MARK = re.compile(r"(?<!\s)\s*\$\s*\^.*?\$")
_BETWEEN_AUTHORS = re.compile(r"[,;&，、]| and ")


class FrontMatter(msgspec.Struct, frozen=True):
    title: str = ""
    authors: list[str] = []
    abstract: str = ""

    @classmethod
    def of(cls, blocks: Iterable[Block]) -> Self:
        texts: dict[str, list[str]] = {"paper_title": [], "authors": [], "abstract_body": []}
        for block in blocks:
            if block.role in texts:
                texts[block.role].append(text_of(block).encode(errors="replace").decode())
        names = _BETWEEN_AUTHORS.split(_AFFILIATION_MARK.sub("", ", ".join(texts["authors"])))
        # A journal's masthead may have the title's role too, and is the shorter.
        title = max(texts["paper_title"], key=len, default="")
        authors = [name.strip() for name in names if name.strip()]
        return cls(title, authors, "\n\n".join(texts["abstract_body"]))

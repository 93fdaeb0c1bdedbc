"""Rules for the structure tree."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from pytest_qgen.formats.vault.artifacts import BlockId, HeadingEvent, Node, RenderMap
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet, counted, excerpt, some
from pytest_qgen.rules.vault.paper import Paper, squashed
from pytest_qgen.rules.vault.problems import RENDER, Problems, about, accepted

RULES = RuleSet[Paper]()
_PAGE_OF_KEY = re.compile(r"p(\d{1,9}):")
_BACKMATTER_TITLE = re.compile(
    r"funding|availability|acknowledg|author.{0,3} contribution|conflict|ethics|competing"
    r"|supplementary|data|biograph|additional information|致谢|基金|利益冲突|作者贡献",
    re.IGNORECASE,
)


def _named(node: Node) -> str:
    return f"section {excerpt(node.title)} ({node.node_id})"


@RULES.rule(
    "tree-has-nodes",
    "TC-2.1",
    wrong="The paper has headings, but its tree has no section.",
    **RENDER,
)
def tree_has_nodes(paper: Paper) -> Problems:
    headings = len(paper.events.headings) or len(paper.heading_blocks)
    if not headings:
        raise NothingToCheck("no paper has headings")
    if not paper.paths:
        text = f"structure-tree.json has no section for the paper's {counted(headings, 'heading')}"
        yield Problem(text, identity="no section")


@RULES.rule(
    "tree-levels",
    "TC-2.1",
    wrong="A section lies under one that is no higher than itself.",
    **RENDER,
)
def tree_levels(paper: Paper) -> Problems:
    for node in paper.nodes:
        for child in node.children:
            if child.level <= node.level:
                yield Problem(
                    f"{_named(child)} has level {child.level}; "
                    f"expected more than its parent's {node.level}",
                    identity=child.node_id,
                )


@RULES.rule(
    "tree-own-blocks", "TC-2.2", wrong="A section holds text that was never rendered.", **RENDER
)
def tree_own_blocks(paper: Paper) -> Problems:
    for node in paper.nodes:
        if unknown := [key for key in node.own_block_ids if key not in paper.emitted_pages]:
            text = f"{_named(node)} has own_block_ids that were never emitted: {some(unknown)}"
            yield about(node.node_id, unknown, text)


@RULES.rule(
    "tree-subtree-blocks", "TC-2.3", wrong="A section spans text that was never rendered.", **RENDER
)
def tree_subtree_blocks(paper: Paper) -> Problems:
    for node in paper.nodes:
        if unknown := [key for key in node.subtree_block_ids if key not in paper.emitted_pages]:
            text = f"{_named(node)} has subtree_block_ids that were never emitted: {some(unknown)}"
            yield about(node.node_id, unknown, text)


@RULES.rule(
    "tree-own-disjoint",
    "TC-2.4",
    wrong="Some text is in a section and also in its subsection.",
    **RENDER,
)
def tree_own_disjoint(paper: Paper) -> Problems:
    for node in paper.nodes:
        below = {key for child in node.children for key in child.subtree_block_ids}
        if shared := [key for key in node.own_block_ids if key in below]:
            text = f"{_named(node)} owns blocks that are also in a child's subtree: {some(shared)}"
            yield about(node.node_id, shared, text)


@RULES.rule(
    "tree-node-ids",
    "TC-2.5",
    wrong="Two sections share an id, so one's text replaces the other's.",
    **RENDER,
)
def tree_node_ids(paper: Paper) -> Problems:
    for node_id, count in Counter(node.node_id for node in paper.nodes).items():
        if count > 1:
            titles = [excerpt(node.title) for node in paper.nodes if node.node_id == node_id]
            text = f"{count} sections share the node id {node_id}: {some(titles)}"
            yield Problem(text, identity=node_id, size=count)


@RULES.rule(
    "tree-page-span",
    "TC-2.6",
    wrong="A section names other pages than its text stands on.",
    **RENDER,
)
def tree_page_span(paper: Paper) -> Problems:
    for node in paper.nodes:
        matches = (_PAGE_OF_KEY.match(str(key)) for key in node.subtree_block_ids)
        pages = [int(match[1]) for match in matches if match] or [node.page or 0]
        span = node.page_span or []
        if len(span) != 2 or span[0] > min(pages) or span[1] < max(pages):
            yield Problem(
                f"{_named(node)} has page_span {node.page_span}, "
                f"but its blocks lie on pages {min(pages)} to {max(pages)}",
                identity=node.node_id,
            )


@dataclass
class _Implied:
    heading: HeadingEvent
    ancestors: list[str]
    subtree: list[str]
    own: list[str]


def _implied_sections(events: RenderMap) -> Iterator[_Implied]:
    """Work each section out from its definition alone, not as a builder would."""
    headings = events.headings
    emitted = sorted(events.emitted_blocks, key=lambda block: block.emitted_order)
    orders, emitted_keys = [b.emitted_order for b in emitted], [b.key for b in emitted]

    def keys(start: HeadingEvent, ends: Iterable[HeadingEvent]) -> list[str]:
        stop = next((bisect_left(orders, end.emitted_order) for end in ends), len(orders))
        return emitted_keys[bisect_left(orders, start.emitted_order) : stop]

    for position, heading in enumerate(headings):
        ancestors, level = [], heading.markdown_level
        for earlier in reversed(headings[:position]):
            if earlier.markdown_level < level:
                ancestors.append(earlier.key)
                level = earlier.markdown_level
        later = headings[position + 1 :]
        peers = (other for other in later if other.markdown_level <= heading.markdown_level)
        own = [key for key in keys(heading, later) if key != heading.key]
        yield _Implied(heading, ancestors[::-1], keys(heading, peers), own)


def _list_difference(name: str, stored: Sequence[BlockId], implied: list[str]) -> Problems:
    if stored == implied:
        return
    found, expected = dict.fromkeys(stored), dict.fromkeys(implied)
    if lacking := [key for key in expected if key not in found]:
        yield about(f"{name} lacks", lacking, f"{name} lacks {some(lacking)}")
    elif surplus := [key for key in found if key not in expected]:
        yield about(f"{name} holds", surplus, f"{name} should not hold {some(surplus)}")
    elif list(found) != list(expected) or len(stored) > len(implied):
        text = f"{name} is out of reading order, or repeats a block"
        yield Problem(text, identity=f"the order of {name}")


def _differences(paper: Paper, path: tuple[Node, ...], implied: _Implied) -> Problems:
    node, heading = path[-1], implied.heading
    if node.title != heading.title and squashed(node.title) != squashed(heading.title):
        yield Problem(f"the title should be {excerpt(heading.title)}", identity="title")
    if node.level != heading.markdown_level:
        text = f"the level is {node.level} and should be {heading.markdown_level}"
        yield Problem(text, identity="level")
    if [ancestor.key for ancestor in path[:-1]] != implied.ancestors:
        text = f"it should lie under {' > '.join(implied.ancestors) or 'no other section'}"
        yield Problem(text, identity="parent")
    yield from _list_difference("own_block_ids", node.own_block_ids, implied.own)
    yield from _list_difference("subtree_block_ids", node.subtree_block_ids, implied.subtree)
    pages = [paper.emitted_pages[key] for key in implied.subtree] or [heading.page]
    span = node.page_span or []
    if len(span) == 2 and (span[0] < min(pages) or span[1] > max(pages)):
        text = f"page_span is {span} and should be {[min(pages), max(pages)]}"
        yield Problem(text, identity="page_span")


@RULES.rule(
    "tree-matches-events",
    "TC-2.7",
    wrong="The tree of sections does not follow the paper's headings.",
    **RENDER,
)
def tree_matches_events(paper: Paper) -> Problems:
    stored = [node.key for node in paper.nodes]
    expected = [heading.key for heading in paper.events.headings]
    pairs = list(zip(paper.paths, _implied_sections(paper.events), strict=False))
    if stored != expected:
        differences = _list_difference("its list of sections", stored, expected)
        what = next(differences, Problem("it lacks a repeated heading", identity="repeats"))
        text = f"structure-tree.json does not follow the heading events: {what.text}"
        yield replace(what, text=text)
        # Sections that are only out of order can still be compared, each with its own heading.
        implied_for = {implied.heading.key: implied for _, implied in pairs}
        comparable = sorted(stored) == sorted(implied_for) == sorted(expected)
        pairs = [(path, implied_for[path[-1].key]) for path in paper.paths if comparable]
    for path, implied in pairs:
        if found := list(_differences(paper, path, implied)):
            texts, kinds = [each.text for each in found], [each.identity for each in found]
            yield Problem(
                f"{_named(path[-1])} is not what the events imply: {'; '.join(texts)}",
                identity=f"{path[-1].node_id}: {'; '.join(kinds)}",
            )


@RULES.rule(
    "backmatter-section",
    "TC-10.1",
    "warning",
    wrong="Funding or thanks are filed under the section before them.",
    **accepted("PaperForge has no section for funding or thanks"),
)
def backmatter_section(paper: Paper) -> Problems:
    backmatter = {key for key, block in paper.blocks.items() if block.role == "backmatter_body"}
    if not backmatter or not paper.paths:
        raise NothingToCheck("no section holds back matter")
    for path in paper.paths:
        held = [key for key in path[-1].own_block_ids if key in backmatter]
        if held and not any(_BACKMATTER_TITLE.search(node.title) for node in path):
            yield Problem(
                f"back matter ({some(held)}) lies under {excerpt(path[-1].title)}; "
                "expected a heading such as Funding or Acknowledgements",
                identity=path[-1].node_id,
                size=len(held),
            )

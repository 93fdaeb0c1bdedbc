"""Rules for a paper's files: each can be read, and they agree on its blocks and headings."""

import contextlib
import re
from itertools import pairwise
from pathlib import Path

from pytest_qgen.formats.files import InputError, decode_text
from pytest_qgen.formats.vault.artifacts import CAPTION_KINDS
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet, counted, excerpt, some
from pytest_qgen.rules.search.phrases import phrase_in, spread
from pytest_qgen.rules.vault.paper import ABSTRACT_TITLES, Paper, plain_title, squashed
from pytest_qgen.rules.vault.problems import RENDER, Problems, about, accepted, cause_of

RULES = RuleSet[Paper]()
_SAMPLED_PARAGRAPHS = 8


def _problem(paper: Paper, path: Path) -> Problems:
    if problem := paper.problems.get(path):
        yield Problem(problem, identity=cause_of(problem))


@RULES.rule(
    "blocks-readable",
    "TC-2.7",
    wrong="These papers' blocks file is empty or cannot be read.",
    **RENDER,
)
def blocks_readable(paper: Paper) -> Problems:
    return _problem(paper, paper.folder.blocks)


@RULES.rule(
    "render-map-readable",
    "TC-1.1",
    wrong="These papers' render map is missing or cannot be read.",
    **RENDER,
)
def render_map_readable(paper: Paper) -> Problems:
    return _problem(paper, paper.folder.render_map)


@RULES.rule(
    "tree-readable",
    "TC-2.1",
    wrong="These papers' tree of sections is missing or cannot be read.",
    **RENDER,
)
def tree_readable(paper: Paper) -> Problems:
    return _problem(paper, paper.folder.tree)


@RULES.rule(
    "role-index-readable", "TC-4.2", wrong="These papers' role index cannot be read.", **RENDER
)
def role_index_readable(paper: Paper) -> Problems:
    if not paper.folder.role_index.exists():
        raise NothingToCheck("no paper has a role index, which is optional")
    return _problem(paper, paper.folder.role_index)


@RULES.rule(
    "role-index-captions",
    "TC-4.2",
    wrong="The role index lists other captions than the paper has.",
    **RENDER,
)
def role_index_captions(paper: Paper) -> Problems:
    index, blocks = paper.role_index, paper.blocks
    listed = dict.fromkeys(entry.key for entry in index.caption_entries)
    if not (listed or index.body or index.all_blocks):
        text = f"role-index.json lists nothing, but the paper has {counted(len(blocks), 'block')}"
        yield Problem(text, identity="nothing listed")
        return
    captions = [key for key, b in blocks.items() if b.role in CAPTION_KINDS and b.content]
    if unlisted := [key for key in captions if key not in listed]:
        text = f"role-index.json omits the captions {some(unlisted)}, so they get no object unit"
        yield about("omitted", unlisted, text)
    if unknown := [key for key in listed if key not in blocks]:
        text = f"role-index.json lists captions that are not in the blocks file: {some(unknown)}"
        yield about("unknown", unknown, text)


@RULES.rule(
    "blocks-fresh",
    "TC-2.7",
    wrong="The paper's text has changed since its other files were made from it.",
    **RENDER,
)
def blocks_fresh(paper: Paper) -> Problems:
    """The render map and the role index each keep a copy of some of the blocks' text."""
    blocks = paper.blocks
    copies: list[tuple[str, object]] = [
        (heading.key, heading.title) for heading in paper.events.headings
    ]
    with contextlib.suppress(NothingToCheck):
        copies += [
            (f"p{entry.page}:{entry.block_id}", entry.text) for entry in paper.role_index.body
        ]
    changed = [
        key
        for key, copy in copies
        if isinstance(copy, str) and key in blocks and _differ(copy, blocks[key].text or "")
    ]
    changed += [key for key in paper.emitted_pages if key in blocks and not blocks[key].content]
    if keys := list(dict.fromkeys(changed)):
        text = (
            f"the text of {some(keys)} is not the one that its tree and role index were made from"
        )
        yield about("changed", keys, text)


def _differ(copy: str, text: str) -> bool:
    """A renderer tidies a heading's spaces and marks."""
    return copy != text and re.sub(r"\W", "", copy) != re.sub(r"\W", "", text)


@RULES.rule(
    "paper-key",
    "TC-2.7",
    "warning",
    wrong="These folders hold another paper's files.",
    remedy="restore the folders, or run their OCR again",
    command="paperforge --vault={source} ocr redo -- {subjects}",
)
def paper_key(paper: Paper) -> Problems:
    if not paper.named_keys:
        raise NothingToCheck("no paper's files name a paper key")
    if others := sorted(key for key in paper.named_keys if key.casefold() != paper.key.casefold()):
        yield about("names", others, f"its blocks or its tree say that they are of {some(others)}")


@RULES.rule(
    "fulltext-complete",
    "TC-1.3",
    "warning",
    wrong="fulltext.md lacks much of the paper's text.",
    **RENDER,
)
def fulltext_complete(paper: Paper) -> Problems:
    """People annotate this file, and a renderer may drop a paragraph. So it asks for most."""
    sample = spread(paper.paragraphs, _SAMPLED_PARAGRAPHS)
    phrases = [phrase for block in sample if (phrase := phrase_in(block.content))]
    if not phrases:
        raise NothingToCheck("no paper has body paragraphs")
    try:
        data = paper.fulltext
        # Most phrases are there byte for byte, and then the file need not be decoded.
        absent = [phrase for phrase in phrases if phrase.encode(errors="replace") not in data]
        if len(absent) > len(phrases) / 4:
            text = squashed(decode_text(data, paper.folder.fulltext))
            absent = [phrase for phrase in absent if squashed(phrase) not in text]
    except InputError as error:
        yield Problem(str(error), identity=cause_of(error))
        return
    if len(absent) > len(phrases) / 4:
        found = f"{len(absent)} of {len(phrases)} sampled paragraphs, such as {absent[0]!r}"
        yield Problem(f"fulltext.md lacks {found}", identity="lacks text", size=len(absent))


@RULES.rule(
    "events-present",
    "TC-1.1",
    wrong="The render map has lost the paper's headings or paragraphs.",
    **RENDER,
)
def events_present(paper: Paper) -> Problems:
    headings, emitted = paper.events.headings, paper.events.emitted_blocks
    if not headings and not paper.heading_blocks:
        raise NothingToCheck("no paper has headings")
    if not headings:
        found = counted(len(paper.heading_blocks), "heading")
        text = f"the blocks hold {found}, but render-map.json has no heading event"
        yield Problem(text, identity="no heading event")
    elif len(emitted) <= len(headings):
        yield Problem(
            f"render-map.json has {counted(len(headings), 'heading')} and only "
            f"{counted(len(emitted), 'emitted block')}; expected more blocks than headings",
            identity="too few emitted blocks",
        )


@RULES.rule(
    "paper-has-headings",
    "TC-1.1",
    "warning",
    wrong=(
        "A paper has no headings, or a heading opens no section. PaperForge finds only text "
        "in sections."
    ),
    **accepted("the OCR found the headings as they are"),
)
def paper_has_headings(paper: Paper) -> Problems:
    rendered = {heading.key for heading in paper.events.headings}
    if not rendered and not paper.heading_blocks:
        text = "it has no headings, so it has no sections and PaperForge gives it no body unit"
        yield Problem(text, identity="no headings")
    elif rendered:
        for block in paper.heading_blocks:
            if block.key not in rendered:
                text = f"the heading {excerpt(block.content)} ({block.key}) opens no section"
                yield Problem(text, identity=block.key)


@RULES.rule("events-order", "TC-1.2", wrong="The render map is out of reading order.", **RENDER)
def events_order(paper: Paper) -> Problems:
    events = paper.events
    if not events.headings and not events.emitted_blocks:
        raise NothingToCheck("no paper has events")
    for name, orders in (
        ("headings", [heading.emitted_order for heading in events.headings]),
        ("emitted_blocks", [block.emitted_order for block in events.emitted_blocks]),
    ):
        if steps := [f"{a} then {b}" for a, b in pairwise(orders) if b <= a]:
            text = f"emitted_order must ascend in render-map.json's {name}, but goes {some(steps)}"
            yield about(name, steps, text)


@RULES.rule(
    "events-heading-emitted",
    "TC-1.2",
    wrong="The render map has a heading that was never written.",
    **RENDER,
)
def events_heading_emitted(paper: Paper) -> Problems:
    if not paper.events.headings:
        raise NothingToCheck("no paper has heading events")
    emitted = {(block.emitted_order, block.key) for block in paper.events.emitted_blocks}
    for heading in paper.events.headings:
        if (heading.emitted_order, heading.key) not in emitted:
            yield Problem(
                f"the heading {excerpt(heading.title)} has no emitted block {heading.key} "
                f"at order {heading.emitted_order} in render-map.json",
                identity=heading.key,
            )


@RULES.rule(
    "events-blocks-exist",
    "TC-2.7",
    wrong="The render map names text that the blocks file has lost.",
    **RENDER,
)
def events_blocks_exist(paper: Paper) -> Problems:
    if not paper.emitted_pages:
        raise NothingToCheck("no paper has events")
    if unknown := [key for key in paper.emitted_pages if key not in paper.blocks]:
        text = f"render-map.json emits blocks that are not in the blocks file: {some(unknown)}"
        yield about("unknown", unknown, text)


@RULES.rule(
    "events-complete",
    "TC-3.7",
    "warning",
    wrong="Some paragraphs were never rendered, so they are in no section.",
    **RENDER,
)
def events_complete(paper: Paper) -> Problems:
    if not paper.paragraphs:
        raise NothingToCheck("no paper has body paragraphs")
    if silent := [block.key for block in paper.paragraphs if block.key not in paper.emitted_pages]:
        text = f"no event emits {counted(len(silent), 'paragraph')} ({some(silent)})"
        yield about("not emitted", silent, f"{text}, so no section holds that text")


@RULES.rule(
    "events-abstract", "TC-10.2", wrong="The abstract was made a section of the text.", **RENDER
)
def events_abstract(paper: Paper) -> Problems:
    if not paper.events.headings:
        raise NothingToCheck("no paper has heading events")
    for heading in paper.events.headings:
        block = paper.blocks.get(heading.key)
        by_role = block is not None and block.role == "abstract_heading"
        if by_role or plain_title(heading.title) in ABSTRACT_TITLES:
            text = f"the abstract's heading ({heading.key}) opens a section"
            yield Problem(f"{text}; it should make no event", identity=heading.key)

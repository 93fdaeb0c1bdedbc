"""Rules for stored body units: each is well formed, and a paper's prose reaches them once."""

import functools
import json
import re
from collections import defaultdict
from collections.abc import Collection

from pytest_qgen.formats.findings import Measure
from pytest_qgen.formats.vault.artifacts import REFERENCE_ROLES, Block
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet, counted, excerpt, some
from pytest_qgen.rules.vault.paper import squashed
from pytest_qgen.rules.vault.problems import REBUILD, Problems, about, accepted
from pytest_qgen.rules.vault.stored import BACKMATTER, BODY, PREAMBLE_ID, StoredPaper, kind_for

RULES = RuleSet[StoredPaper]()
TOKEN_CAP = 1000
# A shorter text may stand in another by chance.
DISTINCTIVE_LENGTH = 20


@functools.lru_cache(4096)  # Several rules read each unit's path and pages.
def json_list(text: str) -> list[object] | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, list) else None


def _with_role(stored: StoredPaper, roles: Collection[str], what: str) -> list[Block]:
    blocks = [b for b in stored.paper.blocks.values() if b.role in roles and b.content]
    if not blocks:
        raise NothingToCheck(f"no paper has {what}")
    return blocks


def _in_units(stored: StoredPaper, blocks: list[Block]) -> list[str]:
    """Return the keys of those blocks whose text is in a unit, by the tree or against it."""
    placed, foreign = stored.placed, stored.foreign_text

    def strayed(block: Block) -> bool:
        text = squashed(block.content)
        return len(text) >= DISTINCTIVE_LENGTH and text in foreign

    return [block.key for block in blocks if block.key in placed or (foreign and strayed(block))]


@RULES.rule("unit-kind-known", "TC-3.2", wrong="A stored passage is of an unknown kind.", **REBUILD)
def unit_kind_known(stored: StoredPaper) -> Problems:
    for unit in stored.units:
        if unit.unit_kind not in (BODY, BACKMATTER):
            text = f"{unit.unit_id} has kind {unit.unit_kind!r}; expected {BODY} or {BACKMATTER}"
            yield Problem(text, identity=unit.unit_id)


@RULES.rule(
    "unit-kind",
    "TC-3.2",
    "warning",
    wrong="Back matter is stored as running text, or the other way round.",
    **REBUILD,
)
def unit_kind(stored: StoredPaper) -> Problems:
    sections = [section for section in stored.sections.values() if section.found_in]
    if not sections:
        raise NothingToCheck("no paper has body units")
    if not stored.rows.revision.is_ours and all(unit.unit_kind == BODY for unit in stored.body):
        return  # PaperForge has only this kind, on purpose.
    for section in sections:
        misfiled = defaultdict(list)
        for key, kind in section.found_in.items():
            block = stored.paper.blocks[key]
            if kind != kind_for(block):
                misfiled[block.role, kind, kind_for(block)].append(key)
        for (role, kind, expected), keys in misfiled.items():
            yield about(
                f"{role} as {kind}",
                keys,
                f"under {excerpt(section.titles[-1])}, {role} blocks ({some(keys)}) "
                f"are stored with kind {kind}; expected {expected}",
            )


@RULES.rule(
    "unit-no-references",
    "TC-3.2",
    wrong="References are stored as running text, and give false hits.",
    **REBUILD,
)
def unit_no_references(stored: StoredPaper) -> Problems:
    if keys := _in_units(stored, _with_role(stored, REFERENCE_ROLES, "references")):
        text = f"body_units holds references ({some(keys)}), which belong in no unit"
        yield about("references", keys, text)


@RULES.rule(
    "unit-no-abstract", "TC-10.2", wrong="The abstract is stored as running text.", **REBUILD
)
def unit_no_abstract(stored: StoredPaper) -> Problems:
    if keys := _in_units(stored, _with_role(stored, {"abstract_body"}, "an abstract")):
        text = f"body_units holds the abstract ({some(keys)}), which belongs to the metadata"
        yield about("abstract", keys, text)


@RULES.rule(
    "unit-section-path",
    "TC-3.3",
    wrong="A stored passage names its section in two ways that disagree.",
    **REBUILD,
)
def unit_section_path(stored: StoredPaper) -> Problems:
    for unit in stored.units:
        titles = json_list(unit.section_path_json)
        if not titles or unit.section_path != "/".join(map(str, titles)):
            yield Problem(
                f"{unit.unit_id} has section_path {unit.section_path!r}, which is not "
                f"its section_path_json {unit.section_path_json} joined by /",
                identity=unit.unit_id,
            )


@RULES.rule(
    "unit-token-cap", "TC-3.4", wrong="A stored passage is too long for a model to read.", **REBUILD
)
def unit_token_cap(stored: StoredPaper) -> Problems:
    for unit in stored.units:
        if (tokens := len(unit.unit_text) // 4) > TOKEN_CAP:
            text = f"{unit.unit_id} has about {tokens} tokens; the cap is {TOKEN_CAP}"
            yield Problem(text, identity=unit.unit_id, size=tokens)


@RULES.rule("unit-parts", "TC-3.4", wrong="A long section has lost one of its parts.", **REBUILD)
def unit_parts(stored: StoredPaper) -> Problems:
    ordinals = defaultdict(list)
    for unit in stored.units:
        whole_id = re.sub(r":part_\d+$", "", unit.unit_id)
        ordinals[whole_id].append(unit.part_ordinal)
        expected = f"{whole_id}:part_{unit.part_ordinal:03d}" if unit.part_ordinal else whole_id
        if unit.unit_id != expected:
            text = f"{unit.unit_id} has part_ordinal {unit.part_ordinal}, which its id contradicts"
            yield Problem(text, identity=f"ordinal of {unit.unit_id}")
    for whole_id, found in ordinals.items():
        if found != [0] and sorted(found) != list(range(1, len(found) + 1)):
            text = f"{whole_id} has the parts {sorted(found)}; expected 1 to {len(found)}"
            yield Problem(text, identity=f"{whole_id} has {sorted(found)}")


@RULES.rule(
    "unit-empty-section",
    "TC-3.5",
    wrong="A stored passage is empty, or belongs to a section without text.",
    **REBUILD,
)
def unit_empty_section(stored: StoredPaper) -> Problems:
    for unit in stored.units:
        section = stored.sections.get(stored.node_id_of(unit))
        if not unit.unit_text.strip():
            yield Problem(f"{unit.unit_id} has no text", identity=f"{unit.unit_id} is empty")
        elif section and not section.blocks:
            title = excerpt(section.titles[-1])
            text = f"{unit.unit_id} exists, but {title} has no text of its own"
            yield Problem(text, identity=f"{unit.unit_id} exists")


@RULES.rule(
    "unit-indexable",
    "TC-5.1",
    "warning",
    wrong="Some passages are kept out of the search.",
    **REBUILD,
)
def unit_indexable(stored: StoredPaper) -> Problems:
    texts = [(unit.unit_id, unit.indexable, unit.unit_text) for unit in stored.body]
    texts += [(unit.unit_id, unit.indexable, unit.caption_text or "") for unit in stored.objects]
    if not texts:
        raise NothingToCheck("no paper has units")
    if barred := [unit for unit, indexable, text in texts if not indexable and text.strip()]:
        units = f"{counted(len(barred), 'unit')} with text ({some(barred)})"
        yield about("barred", barred, f"indexable is 0 on {units}, which no search then returns")


@RULES.rule(
    "unit-backmatter-id", "TC-3.6", wrong="A stored passage's id contradicts its kind.", **REBUILD
)
def unit_backmatter_id(stored: StoredPaper) -> Problems:
    for unit in stored.units:
        if (f":{BACKMATTER}" in unit.unit_id) != (unit.unit_kind == BACKMATTER):
            yield Problem(
                f"{unit.unit_id} has kind {unit.unit_kind}; an id holds :{BACKMATTER} "
                "exactly when that is its kind",
                identity=unit.unit_id,
            )


MEASURE, MEASURING_RULE = "prose_reached", "prose-reached"


def characters(blocks: list[Block]) -> int:
    return sum(len(block.content) for block in blocks)


def share_reached(stored: StoredPaper) -> Measure:
    """Of the characters of one paper's prose, the share that is in a unit."""
    if not (total := characters(stored.paper.prose)):
        raise NothingToCheck("no paper has prose")
    share = 1 - characters(stored.lost_prose) / total
    return Measure(stored.rows.database, MEASURE, share, group=stored.paper.key)


def mean_share(database: str, measures: list[Measure]) -> list[Measure]:
    """Return the mean over a database's papers, if any was measured."""
    shares = [m.value for m in measures if (m.subject, m.name) == (database, MEASURE)]
    return [Measure(database, MEASURE, sum(shares) / len(shares), n=len(shares))] if shares else []


def _paragraphs(stored: StoredPaper) -> list[Block]:
    if not stored.paper.paragraphs:
        raise NothingToCheck("no paper has body paragraphs")
    return stored.paper.paragraphs


@RULES.rule(
    "prose-lost",
    "TC-3.7",
    "warning",
    wrong="Some paragraphs are in no stored passage, so no search finds them.",
    **accepted("PaperForge stores no text that stands before the first heading"),
)
def prose_lost(stored: StoredPaper) -> Problems:
    if lost := [block for block in _paragraphs(stored) if not stored.reaches_a_unit(block)]:
        preamble = {block.key for block in stored.sections[PREAMBLE_ID].blocks}
        where = " before the first heading" if all(b.key in preamble for b in lost) else ""
        keys = [block.key for block in lost]
        yield about(
            "lost",
            keys,
            f"no unit holds {counted(len(lost), 'paragraph')}{where} "
            f"({some(keys)}), so search misses {excerpt(lost[0].content)}",
        )


@RULES.rule(
    MEASURING_RULE,
    "TC-3.7",
    "warning",
    wrong="Some text that the OCR took for no paragraph is in no stored passage.",
    **accepted("a build goes by the roles that the OCR gave"),
)
def prose_reached(stored: StoredPaper) -> Problems:
    """As prose-lost, for the prose that has another role than body_paragraph."""
    if not stored.paper.prose:
        raise NothingToCheck("no paper has prose")
    by_role = defaultdict(list)
    for block in stored.lost_prose:
        by_role[block.role].append(block)
    by_role.pop("body_paragraph", None)
    for role, lost in by_role.items():
        size = characters(lost)
        yield Problem(
            f"no unit holds {size:,} characters of prose under the role {role} "
            f"({some([block.key for block in lost])}), so search misses {excerpt(lost[0].content)}",
            identity=role,
            size=size,
        )


@RULES.rule("prose-doubled", "TC-3.7", wrong="Some paragraphs are stored twice.", **REBUILD)
def prose_doubled(stored: StoredPaper) -> Problems:
    paragraphs = _paragraphs(stored)
    doubled = [block.key for block in paragraphs if stored.placed[block.key] > 1]
    if stored.foreign_text:
        source = "".join(squashed(block.content) for block in stored.paper.blocks.values())
        texts = {block.key: squashed(block.content) for block in paragraphs}
        doubled += [
            key
            for key, text in texts.items()
            if len(text) >= DISTINCTIVE_LENGTH and stored.all_text.count(text) > source.count(text)
        ]
    if keys := list(dict.fromkeys(doubled)):
        yield about("doubled", keys, f"body_units holds paragraphs more than once: {some(keys)}")

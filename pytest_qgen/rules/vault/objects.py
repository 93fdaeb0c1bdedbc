"""Rules for stored figures and tables."""

from collections import Counter, defaultdict

from pytest_qgen.formats.vault.artifacts import CAPTION_KINDS
from pytest_qgen.formats.vault.database import ObjectUnit
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet, counted, excerpt
from pytest_qgen.rules.vault.paper import REFERENCE_TITLES, plain_title
from pytest_qgen.rules.vault.problems import REBUILD, RENDER, Problems, accepted
from pytest_qgen.rules.vault.stored import PREAMBLE_ID, PREAMBLE_TITLE, StoredPaper
from pytest_qgen.rules.vault.units import json_list

RULES = RuleSet[StoredPaper]()


def _objects(stored: StoredPaper) -> list[ObjectUnit]:
    if not stored.objects:
        raise NothingToCheck("no paper has object units")
    return stored.objects


@RULES.rule(
    "object-fields",
    "TC-4.1",
    wrong="Figures or tables are stored without their section, caption or kind.",
    **accepted("PaperForge at schema 7 stores every caption without its section"),
)
def object_fields(stored: StoredPaper) -> Problems:
    for unit in _objects(stored):
        if unit.object_kind not in CAPTION_KINDS.values():
            text = f"{unit.unit_id} has kind {unit.object_kind!r}; expected figure or table"
            yield Problem(text, identity=f"kind of {unit.unit_id}")
        # A caption that the OCR left blank is rightly stored as not indexable.
        if unit.indexable and not (unit.caption_text or "").strip():
            yield Problem(f"{unit.unit_id} has no caption", identity=f"caption of {unit.unit_id}")
        if not (unit.section_path or "").strip():
            text = f"{unit.unit_id} has an empty section_path; expected the section of its caption"
            yield Problem(text, identity=f"path of {unit.unit_id}")


def _lacks_role_index(stored: StoredPaper) -> bool:
    """PaperForge then makes no objects. qgen takes them from the blocks."""
    return not stored.rows.revision.is_ours and not stored.paper.folder.role_index.exists()


@RULES.rule(
    "role-index-present",
    "TC-4.2",
    "warning",
    wrong="These papers have no role index, so PaperForge stores none of their captions.",
    **RENDER,
)
def role_index_present(stored: StoredPaper) -> Problems:
    captions = [block for block in stored.paper.captions if block.content]
    if not captions:
        raise NothingToCheck("no paper has captions")
    if _lacks_role_index(stored):
        lost = f"PaperForge's build makes no object of its {counted(len(captions), 'caption')}"
        yield Problem(f"it has no role-index.json, so {lost}", identity="no role index")


@RULES.rule(
    "object-per-caption",
    "TC-4.1",
    wrong="The stored figures and tables are not those of the paper's captions.",
    **REBUILD,
)
def object_per_caption(stored: StoredPaper) -> Problems:
    captions = [block for block in stored.paper.captions if block.content]
    units = [unit for unit in stored.objects if (unit.caption_text or "").strip()]
    if not captions and not units:
        raise NothingToCheck("no paper has captions")
    if not units and _lacks_role_index(stored):
        raise NothingToCheck("no paper with captions has a role index")
    expected = Counter(stored.squashed(block.content) for block in captions)
    found = Counter(stored.squashed(unit.caption_text or "") for unit in units)
    kinds: defaultdict[str, set[str | None]] = defaultdict(set)
    for block in captions:
        text = stored.squashed(block.content)
        kinds[text].add(CAPTION_KINDS.get(block.role))
        if found[text] != expected[text]:
            yield Problem(
                f"object_units holds the caption {excerpt(block.content)} ({block.key}) "
                f"{found[text]} times; expected {expected[text]}",
                identity=f"{block.key} is {'lost' if found[text] < expected[text] else 'repeated'}",
                size=abs(found[text] - expected[text]),
            )
    for unit in units:
        allowed = kinds[stored.squashed(unit.caption_text or "")]
        if not allowed:
            text = f"{unit.unit_id} has a caption that is not in the blocks file"
            yield Problem(text, identity=f"caption of {unit.unit_id}")
        elif not allowed & {unit.object_kind, None}:
            text = f"{unit.unit_id} has kind {unit.object_kind!r}, but its caption's role differs"
            yield Problem(text, identity=f"kind of {unit.unit_id}")
        elif not unit.unit_id.startswith(_id_of(stored, unit)):
            text = f"{unit.unit_id} has the label {unit.object_label!r}, which its id contradicts"
            yield Problem(text, identity=f"label of {unit.unit_id}")


def _id_of(stored: StoredPaper, unit: ObjectUnit) -> str:
    return f"{stored.paper.key}:obj:{unit.object_label or ''}"


@RULES.rule(
    "object-section",
    "TC-4.3",
    "warning",
    wrong="Figures or tables are filed under the wrong section.",
    **accepted("PaperForge before schema 7 files every caption under the first section"),
)
def object_section(stored: StoredPaper) -> Problems:
    paper = stored.paper
    filed = [unit for unit in _objects(stored) if unit.section_path]
    if not filed:
        raise NothingToCheck("no object has a section path")
    opens = {
        path[-1].key: "/".join(node.title for node in path)
        for path in paper.paths
        if plain_title(path[-1].title) not in REFERENCE_TITLES
    }
    captions = {block.key for block in paper.captions}
    owners, current = defaultdict(list), PREAMBLE_TITLE
    for key, block in paper.blocks.items():
        current = opens.get(key, current)
        if key in captions:
            owners[stored.squashed(block.content)].append(current)
    for unit in filed:
        expected = owners[stored.squashed(unit.caption_text or "")]
        if unit.section_path in expected:
            expected.remove(unit.section_path)
        elif expected:
            yield Problem(
                f"{unit.unit_id} is filed under {unit.section_path!r}, "
                f"but its caption stands under {expected[0]!r}",
                identity=f"{unit.unit_id} under {unit.section_path}",
            )


@RULES.rule(
    "unit-pages", "TC-7.6", wrong="A stored passage or caption names the wrong pages.", **REBUILD
)
def unit_pages(stored: StoredPaper) -> Problems:
    """A section's units are held to the tree by units-fresh. These are the ones in no section."""
    paper, preamble = stored.paper, stored.sections[PREAMBLE_ID]
    if not stored.objects and not preamble.units:
        raise NothingToCheck("no paper has object units or a preamble")
    pages = defaultdict(list)
    for block in paper.captions:
        pages[stored.squashed(block.content)].append([block.page, block.page])
    # PaperForge gives an object the span of its section, and [0, 0] if it has none.
    of_sections = [path[-1].page_span for path in paper.paths]
    for unit in stored.objects:
        right: list[object] = [*pages[stored.squashed(unit.caption_text or "")]]
        if not stored.rows.revision.is_ours:
            right += [*of_sections, [0, 0]]
        if right and json_list(unit.page_span_json or "") not in right:
            yield _wrong_pages(unit.unit_id, unit.page_span_json)
    if held := [block.page for block in preamble.blocks if block.key in preamble.found_in]:
        for part in preamble.units:
            if json_list(part.page_span_json) != [min(held), max(held)] and not preamble.foreign:
                yield _wrong_pages(part.unit_id, part.page_span_json)


def _wrong_pages(unit_id: str, span: str | None) -> Problem:
    text = f"{unit_id} has the pages {excerpt(str(span))}, where its text does not stand"
    return Problem(text, identity=unit_id)

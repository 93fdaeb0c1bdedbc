"""From blocks to sections, body units and object units, held to the expected units."""

import json
from collections import Counter
from collections.abc import Iterator

import pytest

from pytest_qgen.contracts.marks import expect, needs, require, verifies
from pytest_qgen.contracts.memory.adapter import MOSS, TextIndex, prepare, title_of
from pytest_qgen.contracts.memory.paper_set import without_spaces
from pytest_qgen.formats.files import read_json, write_json
from pytest_qgen.formats.vault.artifacts import Node, Tree
from pytest_qgen.rules import check_vault

_LOAF, _PEMF = "LOAF0010", "PEMF0002"


def _expect_sound_rendering(index: TextIndex, *requirements: str) -> None:
    needs(index.adapter, "rendering")
    papers = index.papers
    papers.keep(MOSS, _PEMF, "BEES0004", "OWLS0009", "CAFE0011")
    papers.strip()
    prepare(index.adapter, papers)
    index.adapter.render(papers.root)
    files = [path for p in papers.vault.papers() for path in (p.render_map, p.tree)]
    expect("the files that were not written", [path for path in files if not path.exists()], [])
    findings = check_vault(papers.root).findings
    broken = [f.message for f in findings if f.covers in requirements or "readable" in f.rule]
    expect("the vault rules' findings", broken, [])


def _owners(nodes: list[Node], above: tuple[str, ...] = ()) -> Iterator[tuple[object, object]]:
    for node in nodes:
        yield from ((key, (*above, node.title)) for key in node.own_block_ids)
        yield from _owners(node.children, (*above, node.title))


def _expect_rendered_sections(index: TextIndex, key: str) -> None:
    owners = dict(_owners(read_json(index.papers.vault.paper(key).tree, Tree).nodes))
    sections = [section for section in index.papers.expected[key].sections if section.titles]
    wanted = {p.block: section.titles for section in sections for p in section.paragraphs}
    expect(f"the section of each block of {key}", {k: owners.get(k) for k in wanted}, wanted)


class RenderingTests:
    """From a paper's blocks to its render map and tree."""

    @verifies("TC-1.1", "TC-1.2")
    def test_rendered_events_are_ordered_and_hold_every_heading(
        self, text_index: TextIndex
    ) -> None:
        """The render map has an event and an emitted block for each heading, in ascending order."""
        _expect_sound_rendering(text_index, "TC-1.1", "TC-1.2")

    @verifies("TC-2.1", "TC-2.2", "TC-2.3", "TC-2.4", "TC-2.5", "TC-2.6", "TC-2.7")
    def test_rendered_tree_is_what_the_events_imply(self, text_index: TextIndex) -> None:
        """The tree nests the headings by level, and gives each paragraph to its own section."""
        _expect_sound_rendering(text_index, *(f"TC-2.{number}" for number in range(1, 8)))
        for key in (MOSS, _PEMF, "BEES0004", "CAFE0011"):
            _expect_rendered_sections(text_index, key)

    @verifies("TC-10.1", "TC-10.2")
    def test_back_matter_has_its_own_sections_and_the_abstract_none(
        self, text_index: TextIndex
    ) -> None:
        """Funding, thanks and the like each open a section, and the abstract opens none."""
        _expect_sound_rendering(text_index, "TC-10.1", "TC-10.2")
        _expect_rendered_sections(text_index, "OWLS0009")


class UnitTests:
    """The stored passages of the running text."""

    @verifies("TC-3.2", "TC-3.5", "TC-3.7", "TC-7.1", "TC-10.2")
    def test_each_paragraph_is_stored_once_in_its_own_section(self, text_index: TextIndex) -> None:
        """Each paragraph is stored word for word, once, under its heading, with no other text."""
        text_index.use_every_paper()
        units = text_index.built_units()
        expect("the empty units", [unit.unit_id for unit in units if not unit.text.strip()], [])
        text_index.expect_sections_hold_their_prose()

    @verifies("TC-3.7", "TC-6.1")
    def test_prose_under_no_heading_is_stored_and_found(self, text_index: TextIndex) -> None:
        """Prose before the first heading, or in a paper without any, is stored apart and found."""
        text_index.papers.keep("BEES0004", "NOTE0005", "KILN0008")
        units = text_index.built_units()
        for key, paper in text_index.papers.expected.items():
            later = [paragraph.text for paragraph in paper.paragraphs(under_headings=True)]
            for paragraph in paper.paragraphs(under_headings=False):
                holders = [unit.text for unit in units if paragraph.text in unit.text]
                require(len(holders) == 1, f"one unit of {key} with {paragraph.text!r}", holders)
                apart = not any(text in holders[0] for text in later)
                require(apart, f"{paragraph.block} of {key} apart from every section", holders[0])
        for query, word in (("HARMONIC Transponders", "transponders"), ("squeals", "squeals")):
            texts = [unit.text for unit in text_index.found_units(query)]
            require(texts and word in texts[0], f"a first hit with {word!r}", texts)

    @verifies("TC-3.1", "TC-3.3")
    def test_ids_are_unique_and_paths_join_the_titles(self, text_index: TextIndex) -> None:
        """No two units share an id, and a title with a slash in it stays one title."""
        text_index.use_every_paper()
        units = text_index.built_units()
        ids = Counter(unit.unit_id for unit in units)
        expect("the ids that repeat", [name for name, count in ids.items() if count > 1], [])
        paths = [unit.section_path for unit in units]
        expect("the section paths", paths, ["/".join(unit.titles) for unit in units])
        titles = [list(unit.titles) for unit in units if "elemental analyser" in unit.text]
        expect("the titles of a nested section", titles, [["Materials/Methods", "C/N ratio"]])

    @verifies("TC-3.2", "TC-3.6")
    def test_inserts_and_back_matter_form_units_of_their_own(self, text_index: TextIndex) -> None:
        """Inserts and back matter are units of the kind backmatter_body, with ids of their own."""
        needs(text_index.adapter, "backmatter_kind")
        text_index.papers.keep("KILN0008", "OWLS0009")
        units = text_index.built_units()
        expect("the number of ids", len({unit.unit_id for unit in units}), len(units))
        for key, paper in text_index.papers.expected.items():
            for paragraph in filter(text_index.is_required, paper.paragraphs(under_headings=True)):
                kinds = [unit.kind for unit in units if paragraph.text in unit.text]
                expect(f"the kind of {paragraph.block} of {key}", kinds, [paragraph.kind])

    @verifies("TC-3.4", "TC-3.7")
    def test_long_text_is_split_under_the_cap_and_rejoins(self, text_index: TextIndex) -> None:
        """A long section is cut into numbered parts of at most 1,000 tokens, with nothing lost."""
        text_index.papers.keep("TIDE0006", "CHAY0007")
        unbroken = "".join(map(str, range(5000)))
        notes = [f"Note {number} is short." for number in range(500)]
        sections = {"Unbroken": [unbroken], "Many": notes, "Just over": ["x" * 4004]}
        text_index.papers.add("LONG0001", sections)
        units = text_index.built_units()
        longest = max(len(unit.text) // 4 for unit in units)
        require(longest <= 1000, "at most 1,000 tokens (characters / 4) in a unit", longest)
        text_index.expect_sections_hold_their_prose()
        for title in (*sections, "Weekly log", "逐日记录"):
            parts = sorted(unit.part for unit in units if title_of(unit) == title)
            expect(f"the parts of {title}", parts, list(range(1, max(len(parts), 2) + 1)))
        many = sorted((unit.part, unit.text) for unit in units if title_of(unit) == "Many")
        rejoined = without_spaces("".join(text for _, text in many))
        expect("the parts of Many, rejoined", rejoined, without_spaces("".join(notes)))

    @verifies("TC-3.4", "TC-3.6", "TC-3.7")
    def test_ids_name_the_section_the_kind_and_the_part(self, text_index: TextIndex) -> None:
        """An id reads KEY:body:NODE, and then :backmatter_body and :part_NNN where they apply."""
        needs(text_index.adapter, "unit_ids")
        text_index.papers.keep(MOSS, "BEES0004", "NOTE0005", "KILN0008", "TIDE0006")
        units, expected = text_index.built_units(), text_index.papers.expected
        for unit in units:
            nodes = {s.titles: s.node_id for s in expected[unit.paper_id].sections}
            wanted = f"{unit.paper_id}:body:{nodes.get(tuple(unit.titles), 'preamble')}"
            wanted += "" if unit.kind == "body" else ":backmatter_body"
            wanted += f":part_{unit.part:03d}" if unit.part else ""
            expect(f"the id of a unit of {unit.section_path}", unit.unit_id, wanted)
        ids = [unit.unit_id for unit in units if unit.paper_id == "TIDE0006"]
        require("TIDE0006:body:sec:p1:4:part_001" in ids, "a first part of TIDE0006's log", ids)

    @verifies("TC-2.6")
    def test_units_know_their_pages(self, text_index: TextIndex) -> None:
        """A unit gives the first and the last page of its section."""
        needs(text_index.adapter, "pages")
        text_index.papers.keep("BEES0004", _PEMF)
        units = text_index.built_units()
        for word, span in (("cyclist", [2, 2]), ("warmth", [2, 3]), ("honeybee", [1, 2])):
            pages = [list(unit.pages) for unit in units if word in unit.text]
            # The last stands under no heading, and another test says if such prose is lost.
            if pages or word != "honeybee":
                expect(f"the pages of the unit with {word!r}", pages, [span])


class ObjectTests:
    """The stored figures and tables."""

    @verifies("TC-4.1")
    def test_each_caption_gives_one_object(self, text_index: TextIndex) -> None:
        """Each caption is stored once, word for word, as a figure or a table with its own id."""
        needs(text_index.adapter, "objects")
        text_index.use_every_paper()
        text_index.built_units()
        objects, expected = text_index.objects(), text_index.papers.expected
        stored = sorted((unit.paper_id, unit.kind, unit.caption.strip()) for unit in objects)
        wanted = [(key, c.kind, c.text) for key, paper in expected.items() for c in paper.captions]
        expect("the captions", stored, sorted(wanted))
        expect("the number of ids", len({unit.unit_id for unit in objects}), len(objects))

    @verifies("TC-4.2")
    @pytest.mark.parametrize("names", ["captions tables", "figure_captions table_captions"])
    def test_role_index_is_read_under_either_name(self, text_index: TextIndex, names: str) -> None:
        """A block that only the role index calls a caption is one, under either list's name."""
        needs(text_index.adapter, "objects")
        papers = text_index.papers
        papers.keep(_LOAF)
        folder = papers.vault.paper(_LOAF)
        index = json.loads(folder.role_index.read_bytes())
        lists = (index.pop("captions"), index.pop("tables"))
        write_json(folder.role_index, index | dict(zip(names.split(), lists, strict=True)))
        unsure = folder.blocks.read_bytes().replace(b'_caption"', b'_caption_candidate"')
        folder.blocks.write_bytes(unsure)
        papers.publish(_LOAF)
        text_index.built_units()
        kinds = sorted(unit.kind for unit in text_index.objects())
        expect("the objects' kinds", kinds, ["figure"] * 3 + ["table"] * 2)

    @verifies("TC-4.1", "TC-4.3")
    def test_object_lies_under_the_heading_before_its_caption(self, text_index: TextIndex) -> None:
        """A figure or table belongs to the last heading before its caption, never to References."""
        needs(text_index.adapter, "objects")
        text_index.papers.keep(_LOAF, _PEMF)
        text_index.built_units()
        paths = {unit.caption: unit.section_path for unit in text_index.objects()}
        for paper in text_index.papers.expected.values():
            headings = {"/".join(section.titles) for section in paper.sections} | {"References"}
            for caption in paper.captions:
                path = paths.get(caption.text)
                if caption.titles:
                    expect(f"the section of {caption.text!r}", path, "/".join(caption.titles))
                else:
                    apart = path is not None and path not in headings
                    require(apart, f"{caption.text!r} under no heading", path)

    @verifies("TC-4.3")
    def test_objects_know_their_pages(self, text_index: TextIndex) -> None:
        """A figure or table gives the page of its caption."""
        needs(text_index.adapter, "objects")
        needs(text_index.adapter, "pages")
        text_index.papers.keep(_LOAF)
        text_index.built_units()
        pages = [list(u.pages) for u in text_index.objects() if u.caption.startswith("Figure 3")]
        expect("the pages of Figure 3", pages, [[3, 3]])

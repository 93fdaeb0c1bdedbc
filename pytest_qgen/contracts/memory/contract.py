"""`MemoryContract`, and its tests of what a search finds."""

import re
from pathlib import Path

import pytest

from pytest_qgen.contracts.base import Contract
from pytest_qgen.contracts.marks import expect, needs, require, verifies
from pytest_qgen.contracts.memory.adapter import (
    CAPABILITIES,
    MOSS,
    MemoryAdapter,
    Place,
    TextIndex,
    prepare,
)
from pytest_qgen.contracts.memory.builds import BuildTests
from pytest_qgen.contracts.memory.paper_set import PaperSet, WithPapers
from pytest_qgen.contracts.memory.units import ObjectTests, RenderingTests, UnitTests

_PEMF, _TEA = "PEMF0002", "CHAY0007"
_OPERATORS = ("a AND", "NOT", "NEAR(a b", "title:x", "'; DROP TABLE body_units; --")
_NO_WORD = ('"', "???", "", " ", "*", "-", "(", "^", "\\", "%")
_EIGHT_WORDS = re.compile(r"\b(?:[A-Za-z]+ ){7}[A-Za-z]+\b")


class SearchTests:
    """What a query finds, and what it must not."""

    @verifies("TC-6.1")
    def test_phrase_finds_its_unit_first(self, text_index: TextIndex) -> None:
        """Words from a passage find that passage first, in any letter case, and any may match."""
        text_index.use_every_paper()
        text_index.built_units()
        text_index.expect_first("seeded with crumbled moss", MOSS, "Methods")
        text_index.expect_first("WIRE Antenna", "BEES0004", "Tracking")
        text_index.expect_first("barnacles", "TIDE0006", "Weekly log")
        found = {hit.paper for hit in text_index.find("thorax quayside zzzz")}
        expect("the papers with any of three words", found, {"BEES0004", "TIDE0006"})
        for key, paper in text_index.papers.expected.items():
            prose = " ".join(p.text for p in paper.paragraphs(under_headings=True))
            if not paper.is_exhaustive and (runs := _EIGHT_WORDS.findall(prose)):
                phrase = max(runs, key=len)
                texts = [" ".join(unit.text.split()) for unit in text_index.found_units(phrase)]
                require(any(phrase in t for t in texts), f"a hit of {key} with {phrase!r}", texts)

    @verifies("TC-6.1")
    def test_word_that_is_in_most_units_still_ranks_them(self, text_index: TextIndex) -> None:
        """A passage that has a word more often ranks higher, even if most passages have it."""
        text_index.papers.keep()
        times = {"Once": 1, "Thrice": 3, "Never": 0, "Twice": 2}
        sections = {title: ["lichen " * n + "stone " * (6 - n)] for title, n in times.items()}
        text_index.papers.add("RANK0001", sections)
        text_index.built_units()
        titles = [hit.title for hit in text_index.find("lichen")]
        expect("the sections found", titles, ["Thrice", "Twice", "Once"])

    @verifies("TC-6.1")
    def test_captions_are_found(self, text_index: TextIndex) -> None:
        """A word that stands only in a caption finds its figure."""
        needs(text_index.adapter, "objects")
        needs(text_index.adapter, "caption_search")
        text_index.papers.keep(_PEMF)
        text_index.built_units()
        figures = [unit.unit_id for unit in text_index.objects() if "modulus" in unit.caption]
        require(len(figures) == 1, "one figure with 'modulus' in its caption", figures)
        expect("the hits for 'modulus'", text_index.hits("modulus"), figures)

    @verifies("TC-6.2")
    def test_no_match_says_what_was_covered_and_what_to_try(self, text_index: TextIndex) -> None:
        """A search without a hit says how many papers it covered, and what to try next."""
        needs(text_index.adapter, "coverage")
        papers = text_index.papers
        papers.keep(MOSS, _PEMF, "LEGA0012")
        with papers.library() as items:
            items.append({"zotero_key": "NOOCR001", "title": "Not scanned yet"})
        text_index.built_units()
        text_index.expect_moss_is_found()
        found = text_index.adapter.discover(papers.root, "zeppelin")
        expect("the hits and the error", (list(found.unit_ids), found.error_code), ([], None))
        counts = {"body_papers": 2, "ocr_papers": 3, "library_papers": 4}
        expect("the coverage", found.coverage, counts)
        require(found.next_command, "something to try next", found.next_command)

    @verifies("TC-6.3")
    def test_metadata_and_references_are_not_content(self, text_index: TextIndex) -> None:
        """A word that stands only in an author's name, an abstract or a reference finds no text."""
        text_index.papers.keep(MOSS, "NOTE0005", "LOAF0010")
        text_index.built_units()
        text_index.expect_moss_is_found()
        text_index.expect_nothing("Blackboard", "Garden", "sourer", "rafters")

    @verifies("TC-6.3")
    def test_ids_are_not_content(self, text_index: TextIndex) -> None:
        """A word that stands only in the index's own ids finds no text."""
        text_index.papers.keep(MOSS, "BEES0004")
        ids = " ".join(unit.unit_id for unit in text_index.built_units())
        text_index.expect_moss_is_found()
        files = (paper.fulltext for paper in text_index.papers.vault.papers())
        text = " ".join(path.read_text(encoding="utf-8") for path in files).lower()
        words = {MOSS, *re.findall(r"\b[A-Za-z]{3,}\b", ids)}
        text_index.expect_nothing(*sorted(w for w in words if not re.search(rf"(?i)\b{w}\b", text)))

    @verifies("TC-6.3")
    def test_no_fallback_to_metadata_without_body_units(
        self, text_index: TextIndex, tmp_path: Path
    ) -> None:
        """Where no paper has units, a search of the text does not answer from the metadata."""
        text_index.papers.keep(MOSS, "LEGA0012")
        bare = text_index.twin(tmp_path / "bare")
        text_index.built_units()
        text_index.expect_moss_is_found()
        bare.papers.remove(MOSS)
        bare.build()
        bare.expect_nothing("Ironwork")

    @verifies("TC-6.4")
    def test_no_database_is_an_error(self, text_index: TextIndex) -> None:
        """A search before the first build is an error, and not an empty result."""
        text_index.papers.keep(MOSS)
        prepare(text_index.adapter, text_index.papers)
        for _ in range(2):  # The first search must not leave an empty database.
            found = text_index.adapter.discover(text_index.papers.root, "moss")
            require(found.error_code and not found.unit_ids, "an error, and no hit", found)
        text_index.built_units()
        text_index.expect_moss_is_found()

    @verifies("TC-6.5")
    def test_query_is_text_and_never_syntax(self, text_index: TextIndex) -> None:
        """Quotes, hyphens, dots and operators in a query are plain text, and break nothing."""
        text_index.papers.keep(_PEMF, MOSS)
        text_index.built_units()
        for query in _OPERATORS:
            text_index.hits(query)
        text_index.expect_first("don't", _PEMF, "2.2.2 Dose")
        text_index.expect_first("state-of-the-art", _PEMF, "1. Background")
        text_index.expect_first("20.04", _PEMF, "2.2 Stimulation")
        for query in ('"fortnight', "zzzz AND fortnight", "zzzz NOT fortnight", "-fortnight"):
            hits = text_index.find(query)
            require(Place(MOSS, "Methods") in hits, f"the methods of {MOSS} for {query!r}", hits)

    @verifies("TC-6.5")
    def test_query_without_a_word_finds_nothing(self, text_index: TextIndex) -> None:
        """A query that is empty, or punctuation alone, finds nothing and is no error."""
        text_index.papers.keep(MOSS)
        text_index.built_units()
        text_index.expect_moss_is_found()
        text_index.expect_nothing("???", "", '"', "*")
        for query in _NO_WORD:
            text_index.hits(query)

    @verifies("TC-6.5")
    def test_chinese_and_latin_glued_to_it_are_found(self, text_index: TextIndex) -> None:
        """A Chinese word is found inside its sentence, and so is a Latin word glued to it."""
        needs(text_index.adapter, "chinese")
        text_index.papers.keep(_TEA)
        text_index.built_units()
        for query, title in (("孢子", "引言"), ("LoRa", "观测"), ("lora传感器", "观测")):
            expect(f"the passages for {query!r}", text_index.find(query), [Place(_TEA, title)])
        text_index.expect_nothing("子孢")

    @verifies("TC-6.5")
    def test_accents_ligatures_and_curly_quotes_hide_no_word(self, text_index: TextIndex) -> None:
        """A word is found however its accents, ligatures and apostrophes were typed or printed."""
        needs(text_index.adapter, "folding")
        text_index.papers.keep("CAFE0011", _PEMF)
        text_index.built_units()
        in_cafe = ("financial", "cafe", "RÉSUMÉ", "re\u0301sume\u0301", "listener's", "ordinary")
        places = dict.fromkeys(in_cafe, Place("CAFE0011", "Method"))
        places |= dict.fromkeys(("don’t", "eﬀect"), Place(_PEMF, "2.2.2 Dose"))
        for query, place in places.items():
            expect(f"the passages for {query!r}", text_index.find(query), [place])

    @verifies("TC-10.2", "TC-6.3")
    def test_metadata_search_finds_title_author_and_abstract(self, text_index: TextIndex) -> None:
        """The metadata search finds a title, an author and an abstract, and no running text."""
        needs(text_index.adapter, "metadata_search")
        text_index.build()
        papers = {"PEMF": [_PEMF], "Blackboard": ["NOTE0005"], "sourer": ["LOAF0010"]}
        papers |= {"fortnight": [], '"': []}
        for query, keys in papers.items():
            found = list(text_index.adapter.search(text_index.papers.root, query))
            expect(f"the papers for {query!r}", found, keys)

    @verifies("TC-11.3")
    @pytest.mark.parametrize("first", ["this", "other"])
    def test_two_vaults_share_nothing(
        self, text_index: TextIndex, tmp_path: Path, first: str
    ) -> None:
        """Each vault has its own index, whichever is built first."""
        text_index.papers.keep(MOSS)
        other = text_index.twin(tmp_path / "other")
        other.papers.reword(MOSS, "fortnight", "afternoon")
        earlier, later = (text_index, other) if first == "this" else (other, text_index)
        earlier.built_units()
        unbuilt = later.adapter.discover(later.papers.root, "moss")
        require(unbuilt.error_code, "an error from the vault that is not built", unbuilt)
        later.built_units()
        for index, own, foreign in (
            (text_index, "fortnight", "afternoon"),
            (other, "afternoon", "fortnight"),
        ):
            index.expect_first(own, MOSS, "Methods")
            index.expect_nothing(foreign)


class MemoryContract(
    RenderingTests, UnitTests, ObjectTests, SearchTests, BuildTests, WithPapers, Contract
):
    """Subclass as `Test...`, and supply the fixture `memory_adapter`: a `MemoryAdapter`."""

    adapter_fixture = "memory_adapter"
    capabilities = CAPABILITIES

    @pytest.fixture
    def text_index(self, memory_adapter: MemoryAdapter, papers: PaperSet) -> TextIndex:
        """Your index over a private copy of the bundled papers, not yet built."""
        return TextIndex(memory_adapter, papers)

"""The test class for PaperForge, with what each revision lacks and the tests that it fails."""

import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import pytest

from pytest_qgen.contracts.memory.contract import MemoryContract
from pytest_qgen.contracts.paperforge.adapter import PaperForgeAdapter
from pytest_qgen.contracts.retrieval.contract import RetrievalContract
from pytest_qgen.formats.bundled import bundled
from pytest_qgen.plugin.fixtures import copy_contents
from pytest_qgen.rules.search.paperforge import Program


@dataclass(frozen=True)
class Commit:
    """One commit of PaperForge, as the contracts found it.

    Attributes:
        name: Its short hash.
        absent: The capabilities that it does without, each with the reason.
        faults: Each bug or missing feature, with the tests that it fails and words of each failure.
    """

    name: str
    absent: Mapping[str, str]
    faults: Mapping[str, Mapping[str, str]]

    @property
    def known_failures(self) -> dict[str, tuple[str, str]]:
        """The faults, as an adapter declares them."""
        faults = self.faults.items()
        return {test: (cause, words) for cause, tests in faults for test, words in tests.items()}


_ABSENT = {
    "backmatter_kind": "it has one kind of unit, on purpose",
    "caption_search": "its captions have no full-text index",
}
# The one test in which the adapter leaves BM25's totals as the build wrote them.
_OF_THE_TOTALS = "test_index_holds_exactly_the_units"
_AFTER_A_CHANGE = "test_build_after_a_change_equals_a_fresh_build"
_LONG_UNIT = "test_end_of_a_long_unit_is_found_and_the_unit_given_once"
_MALFORMED, _LEFT_OVER = "database disk image is malformed", "index-rows: ... rows not wanted"
_OF_BOTH = {
    "A build corrupts BM25's totals": {_OF_THE_TOTALS: "index-totals: body_units_fts"},
    "Prose under no heading gets no unit": {
        "test_prose_under_no_heading_is_stored_and_found": "one unit of BEES0004 ... found: []"
    },
    "A caption gets neither its own section nor its own page": {
        "test_object_lies_under_the_heading_before_its_caption": "'Figure ... found: '",
        "test_objects_know_their_pages": "the pages of Figure 3 ... found: [[",
    },
    "A third level of headings is rendered as the second": {
        "test_rendered_tree_is_what_the_events_imply": "found: ('2. Materials and methods', '2.2.1"
    },
    "Back matter is filed under another section": {
        "test_back_matter_has_its_own_sections_and_the_abstract_none": "('Data availability',)"
    },
    "The build ignores system_dir": {
        "test_papers_are_found_under_another_system_dir": "units of the papers ... found: []"
    },
    "One unreadable file aborts a full build": {
        "test_unreadable_paper_is_named_and_the_rest_are_built": "with units ... found: set()"
    },
    "The build misses a file that changed without result-hash.txt": {
        "test_changed_artifact_under_the_old_hash_rebuilds_that_paper_alone": "tree ... found: []"
    },
    "Ids are indexed as text": {"test_ids_are_not_content": "the hits for 'MOSS0001'"},
    "Without any unit, the search of the text answers from the metadata": {
        "test_no_fallback_to_metadata_without_body_units": "found: ['LEGA0012']"
    },
    "A query without a word is an FTS5 error": {
        "test_query_without_a_word_finds_nothing": "fts5: syntax error"
    },
    "A word inside a run of Chinese characters is not found": {
        "test_chinese_and_latin_glued_to_it_are_found": "for '孢子' ... found: []"
    },
    "A word with a ligature is not found": {
        "test_accents_ligatures_and_curly_quotes_hide_no_word": "for 'financial' ... found: []"
    },
    "A unit is sent whole, however short the model's window": {
        f"{_LONG_UNIT}[truncates]": "LONG0001 once ... for 'zeppelins",
        f"{_LONG_UNIT}[refuses]": "an embedding build that succeeds",
    },
    "A query by another model gets wrong hits or none, and no error": {
        "test_query_by_another_model_or_dimension_is_refused_by_name": "names ... (ok=True"
    },
}
_OF_E551F79A = {
    "Replaced units leave their index entries": {
        "test_index_stays_true_as_each_paper_is_indexed_again": _LEFT_OVER,
        "test_index_equals_a_fresh_one_after_each_change": _LEFT_OVER,
        "test_paper_of_an_old_policy_is_rebuilt": _MALFORMED,
        f"{_AFTER_A_CHANGE}[reworded]": _MALFORMED,
        f"{_AFTER_A_CHANGE}[caption reworded]": _MALFORMED,
        f"{_AFTER_A_CHANGE}[shortened]": _MALFORMED,
        f"{_AFTER_A_CHANGE}[unlisted]": "the hits for fortnight ... found: ['BEES0004",
    },
    "A deleted paper keeps its units": {
        f"{_AFTER_A_CHANGE}[OCR deleted]": "found: [StoredUnit(paper_id='MOSS0001'",
        "test_removed_paper_is_not_retrieved": "no passage of MOSS0001",
        "test_no_result_says_why_and_what_to_try": "the papers found expected: []",
    },
    "A deleted paper's vectors stay, and crowd others out": {
        "test_removed_paper_crowds_no_other_out": "the source of MANY0001"
    },
    "A failed embedding loses the paper's old vectors": {
        "test_each_paper_is_whole_after_a_build_that": "after the stop ... found: None",
        "test_another_model_or_dimension_is_never_mixed_in[fake-embedder]": "refusal ... None",
    },
    "A resumed build skips a changed legacy paper": {
        "test_legacy_paper_follows_its_text_and_then_its_structure": "expected: 2 found: 1"
    },
    "Legacy chunks share ids, and are dropped as repeats": {
        "test_equal_text_from_other_sources_and_papers_is_kept": "the first three"
    },
    "One paper's hits can crowd out the rest": {
        "test_limit_is_filled_past_a_paper_with_all_the_best_units": "expected: 5 passages"
    },
}
_OF_9DD7A414 = {
    "A deleted paper's vectors stay, and crowd others out": {
        "test_removed_paper_crowds_no_other_out": "the first paper expected: 'ONCE0001'"
    },
    "The embedding build does not name a paper without units": {
        "test_paper_with_blocks_and_no_units_is_skipped_by_name": "a message that names BARE0001"
    },
}
# By the version of their database's schema.
COMMITS = {
    4: Commit("e551f79a", _ABSENT, _OF_BOTH | _OF_E551F79A),
    7: Commit(
        "9dd7a414", _ABSENT | {"legacy_chunks": "it embeds only units"}, _OF_BOTH | _OF_9DD7A414
    ),
}


class PaperForgeContract(MemoryContract, RetrievalContract):
    """Subclass as `Test...`. It needs no fixture, and skips if PaperForge is not installed.

    Attributes:
        program: The name or path of the `paperforge` command.
        fixed: Names of known failures that must now pass, and of capabilities that it has gained.
        own_papers: A vault whose papers join the bundled ones.
    """

    program: ClassVar[str] = "paperforge"
    fixed: ClassVar[Collection[str]] = ()
    own_papers: ClassVar[Path | None] = None

    @pytest.fixture(scope="class")
    @classmethod
    def _paperforge(cls) -> Iterator[Program]:
        if not shutil.which(cls.program):
            pytest.skip(f"PaperForge is not installed: there is no program {cls.program!r}")
        with closing(Program(cls.program)) as program:
            yield program

    @pytest.fixture(scope="class")
    @classmethod
    def _trial_build(
        cls, _paperforge: Program, tmp_path_factory: pytest.TempPathFactory
    ) -> tuple[int | None, str]:
        """The version of the database that `program` builds, if any, and what it printed."""
        vault = tmp_path_factory.mktemp("paperforge")
        copy_contents(bundled("vault_fixtures", "vault"), vault)
        with closing(PaperForgeAdapter(_paperforge)) as adapter:
            built = adapter.build(vault)
            return adapter.schema_version(vault) if built.rebuilt else None, built.messages

    @pytest.fixture
    def paperforge_revision(self, _trial_build: tuple[int | None, str]) -> Commit:
        """The last known revision whose database is no newer than the one that `program` builds."""
        schema, output = _trial_build
        if schema is None:
            pytest.fail(f"`{self.program} memory build` built no paper:\n{output}", pytrace=False)
        return COMMITS[max((n for n in COMMITS if n <= schema), default=min(COMMITS))]

    @pytest.fixture
    def memory_adapter(
        self, _paperforge: Program, paperforge_revision: Commit, request: pytest.FixtureRequest
    ) -> Iterator[PaperForgeAdapter]:
        """The ready adapter, with what the revision is known to lack."""
        absent, known = dict(paperforge_revision.absent), paperforge_revision.known_failures
        if not _paperforge.python:
            absent["rendering"] = "its command does not name the Python that can run its renderer"
        for name in self.fixed:
            if name not in self.capabilities and not hasattr(self, name.partition("[")[0]):
                pytest.fail(f"fixed names {name!r}, which is no test or capability", pytrace=False)
        with closing(PaperForgeAdapter(_paperforge)) as adapter:
            adapter.absent = {name: why for name, why in absent.items() if name not in self.fixed}
            adapter.known_failures = {n: why for n, why in known.items() if n not in self.fixed}
            adapter.raises_totals = _OF_THE_TOTALS not in (request.node.name, *self.fixed)
            adapter.own_papers = self.own_papers
            yield adapter

    @pytest.fixture
    def retrieval_adapter(self, memory_adapter: PaperForgeAdapter) -> PaperForgeAdapter:
        """The same adapter."""
        return memory_adapter

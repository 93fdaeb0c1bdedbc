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
class Revision:
    """One commit of PaperForge, as the contracts found it.

    Attributes:
        commit: Its short hash.
        absent: The capabilities that it does without, each with the reason.
        faults: Each bug or missing feature, with the tests that it fails.
    """

    commit: str
    absent: Mapping[str, str]
    faults: Mapping[str, tuple[str, ...]]

    @property
    def known_failures(self) -> dict[str, str]:
        """Each failing test, with its cause."""
        return {test: cause for cause, tests in self.faults.items() for test in tests}


_ABSENT = {
    "backmatter_kind": "it has one kind of unit, on purpose",
    "caption_search": "its captions have no full-text index",
}
# The one test in which the adapter leaves BM25's totals as the build wrote them.
_OF_THE_TOTALS = "test_index_holds_exactly_the_units"
_AFTER_A_CHANGE = "test_build_after_a_change_equals_a_fresh_build"
_OF_BOTH = {
    "A build deletes index entries that it never wrote, which corrupts BM25's totals": (
        _OF_THE_TOTALS,
    ),
    "Prose under no heading gets no unit": ("test_prose_under_no_heading_is_stored_and_found",),
    "A caption gets neither its own section nor its own page": (
        "test_object_lies_under_the_heading_before_its_caption",
        "test_objects_know_their_pages",
    ),
    "The build seeks papers under System/, whatever system_dir says": (
        "test_papers_are_found_under_another_system_dir",
    ),
    "One unreadable file aborts a full build": (
        "test_unreadable_paper_is_named_and_the_rest_are_built",
    ),
    "The build believes result-hash.txt, and so misses a file that changed without it": (
        "test_changed_artifact_under_the_old_hash_rebuilds_that_paper_alone",
    ),
    "Ids are indexed as if they were text": ("test_ids_are_not_content",),
    "Without any unit, the search of the text answers from the metadata": (
        "test_no_fallback_to_metadata_without_body_units",
    ),
    "A query without a word reaches FTS5 as syntax, and is an error": (
        "test_query_without_a_word_finds_nothing",
    ),
    "A run of Chinese characters is one token, so a word inside it is not found": (
        "test_chinese_and_latin_glued_to_it_are_found",
    ),
    "A word that is printed with a ligature is not found": (
        "test_accents_ligatures_and_curly_quotes_hide_no_word",
    ),
    "A unit is sent whole, so its end is lost or the build fails if the model's window is short": (
        "test_end_of_a_long_unit_is_found_and_the_unit_given_once",
    ),
    "A query by another model gets wrong hits or none, and no error": (
        "test_query_by_another_model_or_dimension_is_refused_by_name",
    ),
}
_OF_E551F79A = {
    "Replaced units leave their index entries, so searches fail or hit another paper": (
        "test_paper_of_an_old_policy_is_rebuilt",
        f"{_AFTER_A_CHANGE}[reworded]",
        f"{_AFTER_A_CHANGE}[caption reworded]",
        f"{_AFTER_A_CHANGE}[shortened]",
        f"{_AFTER_A_CHANGE}[unlisted]",
    ),
    "A deleted paper keeps its units and its vectors": (
        f"{_AFTER_A_CHANGE}[OCR deleted]",
        "test_removed_paper_is_not_retrieved",
        "test_no_result_says_why_and_what_to_try",
    ),
    "A paper's vectors are deleted before the new ones are there, so a failure loses them": (
        "test_each_paper_is_whole_after_a_build_that",
        "test_another_model_or_dimension_is_never_mixed_in[fake-embedder]",
    ),
    "A resumed build skips a legacy paper whose text has changed": (
        "test_legacy_paper_follows_its_text_and_then_its_structure",
    ),
    "Legacy chunks of different papers share ids, and are dropped as repeats": (
        "test_equal_text_from_other_sources_and_papers_is_kept",
    ),
    "A search fetches only twice its limit, so one paper can crowd out the rest": (
        "test_limit_is_filled_past_a_paper_with_all_the_best_units",
    ),
}
_OF_9DD7A414 = {
    "The embedding build passes over a paper without units, and neither counts nor names it": (
        "test_paper_with_blocks_and_no_units_is_skipped_by_name",
    ),
}
# By the version of their database's schema.
REVISIONS = {
    4: Revision("e551f79a", _ABSENT, _OF_BOTH | _OF_E551F79A),
    7: Revision(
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
    def paperforge_revision(self, _trial_build: tuple[int | None, str]) -> Revision:
        """The last known revision whose database is no newer than the one that `program` builds."""
        schema, output = _trial_build
        if schema is None:
            pytest.fail(f"`{self.program} memory build` built no paper:\n{output}", pytrace=False)
        return REVISIONS[max((n for n in REVISIONS if n <= schema), default=min(REVISIONS))]

    @pytest.fixture
    def memory_adapter(
        self, _paperforge: Program, paperforge_revision: Revision, request: pytest.FixtureRequest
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

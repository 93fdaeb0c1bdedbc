"""The contract of a vector search over a vault's papers (TC-8, TC-9)."""

import shutil
import threading
from collections.abc import Sequence
from pathlib import Path

import pytest

from pytest_qgen.contracts.base import Contract
from pytest_qgen.contracts.marks import expect, needs, require, verifies
from pytest_qgen.contracts.memory.adapter import CAPABILITIES, MOSS, add_own_papers
from pytest_qgen.contracts.memory.paper_set import PaperSet, WithPapers
from pytest_qgen.contracts.retrieval.adapter import (
    BODY,
    LEGACY,
    LEGACY_TEXT,
    LIMIT,
    OWLS,
    PER_PAPER,
    RetrievalAdapter,
    VectorIndex,
)
from pytest_qgen.models import Embedder, EndpointError, FakeEmbedder

_ANOTHER_MODEL = pytest.mark.parametrize("model", ["other-model", "fake-embedder"])


def _another(model: str, first: FakeEmbedder) -> tuple[FakeEmbedder, list[str]]:
    """Return a model of another name or, under the same name, dimension, and how to tell both."""
    if model == first.model:
        return FakeEmbedder(model, dimension=200), ["200", str(first.dimension)]
    return FakeEmbedder(model), [model, first.model]


def _stop_at(word: str, embedder: FakeEmbedder, root: Path, copy: Path) -> Path:
    """Fail each call that holds the word. The copy is the vault as a kill then would leave it."""
    first = threading.Lock()

    def on_call(texts: Sequence[str]) -> None:
        if any(word in text for text in texts):
            if first.acquire(blocking=False):
                shutil.copytree(root, copy, ignore=shutil.ignore_patterns("*-shm"))
            raise EndpointError("the endpoint went away")

    embedder.on_call = on_call
    return copy


class EmbeddingTests:
    """What has vectors after a build."""

    @verifies("TC-8.1", "TC-8.2", "TC-8.3", "TC-8.5", layer="layer_b")
    def test_real_model_embeds_resumes_and_is_counted(
        self, vector_search: VectorIndex, embedder: Embedder
    ) -> None:
        """With a real model, every text is embedded and counted, and only a change is redone."""
        vector_search.embed(embedder, resume=True)
        vector_search.expect_everything_is_embedded()
        vector_search.expect_resume_embeds_only_what_changed(embedder)

    @verifies("TC-8.1", "TC-8.2", "TC-8.5")
    def test_every_unit_and_legacy_paper_is_embedded_and_counted(
        self, vector_search: VectorIndex, fake_embedder: FakeEmbedder
    ) -> None:
        """Each unit and all legacy text is embedded once, also by a second build, and counted."""
        add_own_papers(vector_search.adapter, vector_search.papers)
        vector_search.build()
        status = vector_search.adapter.status(vector_search.root)
        expect("ready, and the chunks, at first", (status.ready, status.total_chunks), (False, 0))
        for _ in range(2):
            vector_search.embed(fake_embedder)
            vector_search.expect_everything_is_embedded()
        sent = " ".join(fake_embedder.texts)
        require("crumbled moss" in sent, "the papers' text sent to the model", sent)

    @verifies("TC-8.3")
    def test_resume_sends_only_the_changed_paper(
        self, vector_search: VectorIndex, fake_embedder: FakeEmbedder
    ) -> None:
        """A resumed build sends the model the paper that has changed, and no other."""
        vector_search.embed(fake_embedder)
        fake_embedder.calls.clear()
        vector_search.expect_resume_embeds_only_what_changed(fake_embedder)
        sent = " ".join(fake_embedder.texts)
        words = [word for word in ("afternoon", "meadow", "hinges") if word in sent]
        expect("of three papers' words, those sent", words, ["afternoon"])
        best = vector_search.retrieve(fake_embedder, "measured every afternoon from photographs")[0]
        require("afternoon" in best.text, "the new text first", best)

    @verifies("TC-8.2", "TC-8.3")
    def test_legacy_paper_follows_its_text_and_then_its_structure(
        self, vector_search: VectorIndex, fake_embedder: FakeEmbedder
    ) -> None:
        """A paper with only a fulltext.md is embedded again when it changes, or gains sections."""
        needs(vector_search.adapter, "legacy_chunks")
        vector_search.embed(fake_embedder)
        vector_search.papers.reword(LEGACY[0], "Linseed", "Walnut")
        vector_search.papers.add(LEGACY[1], {"Tails": ["Now it has sections."]})
        vector_search.build()
        expect("the papers embedded", vector_search.embed(fake_embedder, resume=True), 2)
        vector_search.expect_everything_is_embedded()

    @verifies("TC-8.3", "TC-7.6")
    def test_removed_paper_is_not_retrieved(
        self, vector_search: VectorIndex, fake_embedder: FakeEmbedder
    ) -> None:
        """A paper whose OCR was deleted has no vectors after the next builds, and is not found."""
        vector_search.embed(fake_embedder)
        vector_search.expect_moss_is_found(fake_embedder)
        shutil.rmtree(vector_search.papers.vault.paper(MOSS).path)
        vector_search.build()
        vector_search.embed(fake_embedder, resume=True)
        keys = [passage.paper_id for passage in vector_search.retrieve(fake_embedder, "moss tiles")]
        require(MOSS not in keys, f"no passage of {MOSS}", keys)
        vector_search.expect_everything_is_embedded()

    @verifies("TC-8.3", "TC-9.3")
    def test_removed_paper_crowds_no_other_out(
        self, vector_search: VectorIndex, fake_embedder: FakeEmbedder
    ) -> None:
        """The vectors of a deleted paper do not take the places of the others' in a search."""
        search = vector_search
        search.papers.add("MANY0001", {f"Day {n}": ["Zeppelins hover."] for n in range(40)})
        search.papers.add("ONCE0001", {"Log": ["Zeppelins hover above fjords."]})
        search.build()
        search.embed(fake_embedder)
        search.papers.remove("MANY0001")
        search.build()
        search.embed(fake_embedder, resume=True)
        best = search.retrieve(fake_embedder, "zeppelins hover")[0]
        expect("the first paper", best.paper_id, "ONCE0001")

    @verifies("TC-8.4")
    def test_paper_with_blocks_and_no_units_is_skipped_by_name(
        self, vector_search: VectorIndex, fake_embedder: FakeEmbedder
    ) -> None:
        """A paper with blocks and no units is named as skipped, and not embedded as legacy text."""
        vector_search.papers.add("BARE0001", {"A heading alone": []})
        vector_search.papers.add_legacy("BARE0001", "## A heading alone\n\nNo legacy text.")
        vector_search.build()
        outcome = vector_search.adapter.embed(vector_search.root, fake_embedder, resume=True)
        require(outcome.ok, "an embedding build that succeeds", outcome.messages)
        vector_search.expect_moss_is_found(fake_embedder)
        expect("the chunks of BARE0001", vector_search.texts_by_paper().get("BARE0001"), None)
        require("BARE0001" in outcome.messages, "a message that names BARE0001", outcome.messages)

    @verifies("TC-8.6")
    @pytest.mark.parametrize("ending", ["fails", "is killed"])
    def test_each_paper_is_whole_after_a_build_that(
        self, vector_search: VectorIndex, fake_embedder: FakeEmbedder, tmp_path: Path, ending: str
    ) -> None:
        """A build that stops leaves each paper as it was or complete, says so, and can resume."""
        search, adapter = vector_search, vector_search.adapter
        search.embed(fake_embedder)
        search.papers.add(MOSS, {f"Day {n}": [f"Day {n} was dry."] for n in range(70)})
        search.papers.reword(MOSS, "69 was dry", "69 was stormy")
        search.papers.reword(OWLS, "meadow", "pasture")
        search.build()
        old = search.texts_by_paper()  # A build of the units may drop stale vectors, and need not.
        killed = _stop_at("stormy", fake_embedder, search.root, tmp_path / "killed")
        stopped = adapter.embed(search.root, fake_embedder, resume=True)
        require(not stopped.ok and killed.exists(), "a build that fails with its model", stopped)
        fake_embedder.on_call = None

        search.root = search.root if ending == "fails" else killed
        status, left = adapter.status(search.root), search.texts_by_paper()
        require(not status.ready, "a status that is not ready", status)
        expect(f"the chunks of {MOSS} after the stop", left.get(MOSS), old.get(MOSS))
        search.embed(fake_embedder, resume=True)
        new = search.texts_by_paper()
        expect(f"the number of chunks of {MOSS} after resuming", len(new.get(MOSS, [])), 70)
        for key, texts in new.items():
            whole = left.get(key) in (old.get(key), texts)
            require(whole, f"all old or all new chunks of {key} after the stop", left.get(key))
        status = adapter.status(search.root)
        require(status.ready, "the status ready after resuming", status)

    @verifies("TC-8.6")
    @_ANOTHER_MODEL
    def test_another_model_or_dimension_is_never_mixed_in(
        self, vector_search: VectorIndex, fake_embedder: FakeEmbedder, model: str
    ) -> None:
        """A build by another model or dimension is refused by name, or else embeds all anew."""
        search, (other, names) = vector_search, _another(model, fake_embedder)
        search.embed(fake_embedder)
        search.papers.reword(MOSS, "fortnight", "afternoon")  # Or no vector need be asked for.
        search.build()
        before = search.texts_by_paper()
        built = search.adapter.embed(search.root, other, resume=True)
        if built.ok:
            sent = " ".join(other.texts)
            require("meadow" in sent, "a refusal, or the unchanged papers sent too", sent)
        else:
            named = all(name in built.messages for name in names)
            require(named, f"a refusal that names {' and '.join(names)}", built.messages)
            expect("the chunks after the refusal", search.texts_by_paper(), before)
            search.embed(other, force=True)
        search.expect_everything_is_embedded()
        search.expect_moss_is_found(other)

    @verifies("TC-8.6")
    @_ANOTHER_MODEL
    def test_query_by_another_model_or_dimension_is_refused_by_name(
        self, vector_search: VectorIndex, fake_embedder: FakeEmbedder, model: str
    ) -> None:
        """A search with a model or dimension other than the stored one fails, and names both."""
        search, (other, names) = vector_search, _another(model, fake_embedder)
        search.embed(fake_embedder)
        search.expect_moss_is_found(fake_embedder)
        found = search.adapter.retrieve(search.root, other, "moss", LIMIT)
        named = not found.ok and all(name in found.message for name in names)
        require(named, f"an error that names {' and '.join(names)}", found)
        search.embed(other, force=True)
        search.expect_moss_is_found(other)
        found = search.adapter.retrieve(search.root, fake_embedder, "moss", LIMIT)
        require(not found.ok, "an error for the first model, once it is replaced", found)


# Each asks in other words than its section uses. The sections are model-labelled. Users' cassettes
# hold these queries and their papers' text, so neither may change.
_PARAPHRASES = {
    "How does frozen snow mislead a predator that listens?": (OWLS, "Discussion"),
    "Which bread did people like best?": ("LOAF0010", "Tasting"),
    "Who paid for the equipment?": (OWLS, "Funding"),
}
_ON_CHALK = "Why does writing on a blackboard make a screeching sound?"


class VectorSearchTests:
    """What a query retrieves."""

    @verifies("TC-9.1", "TC-9.3", layer="layer_b")
    def test_real_model_finds_the_section_of_a_paraphrase(
        self, vector_search: VectorIndex, embedder: Embedder
    ) -> None:
        """With a real model, a question in other words has its section among the first three."""
        search = vector_search
        search.embed(embedder)
        for query, place in _PARAPHRASES.items():
            best = [(p.paper_id, search.section_of(p)) for p in search.retrieve(embedder, query)]
            require(place in best[:3], f"{place} among the first three for {query!r}", best)
        keys = [passage.paper_id for passage in search.retrieve(embedder, _ON_CHALK)]
        # That paper has no heading, and `MemoryContract` says if such a paper is lost.
        if "NOTE0005" in search.texts_by_paper():
            require("NOTE0005" in keys[:3], f"NOTE0005 in the first three for {_ON_CHALK!r}", keys)
        on_moss = search.retrieve(embedder, "growing moss on roof tiles")
        expect("the first papers on moss", [p.paper_id for p in on_moss[:2]], [MOSS, MOSS])
        if search.has_legacy:
            first = search.retrieve(embedder, "corrosion of steel by ocean air")[0]
            expect("the first on rust", (first.paper_id, first.source), (LEGACY[0], LEGACY_TEXT))

    @verifies("TC-8.1", "TC-9.2")
    @pytest.mark.parametrize("server", ["truncates", "refuses"])
    def test_end_of_a_long_unit_is_found_and_the_unit_given_once(
        self, vector_search: VectorIndex, fake_embedder: FakeEmbedder, server: str
    ) -> None:
        """Text beyond the model's window is found, and a unit with many windows is given once."""
        needs(vector_search.adapter, "long_units")
        fake_embedder.window, fake_embedder.refuses_long_texts = 256, server == "refuses"
        text = "It is so. " * 350 + "Zeppelins hover above fjords."
        vector_search.papers.add("LONG0001", {"Log": [text]})
        vector_search.build()
        vector_search.embed(fake_embedder)
        for query in ("zeppelins hover above fjords", "it is so"):
            passages = vector_search.retrieve(fake_embedder, query)
            best = [(passage.paper_id, passage.score) for passage in passages]
            is_first = [key == "LONG0001" for key, _ in best[:2]] == [True, False]
            alone = is_first and best[0][1] > best[1][1]
            require(alone, f"LONG0001 once, and with the best score, for {query!r}", best)

    @verifies("TC-9.1", "TC-9.2")
    def test_equal_text_from_other_sources_and_papers_is_kept(
        self, vector_search: VectorIndex, fake_embedder: FakeEmbedder
    ) -> None:
        """The same text in three papers gives three results, from units and legacy text alike."""
        needs(vector_search.adapter, "legacy_chunks")
        text = "Zeppelins hover above fjords."
        vector_search.papers.add("SAME0001", {"Log": [text]})
        for key in ("SAME0002", "SAME0003"):
            vector_search.papers.add_legacy(key, text)
        vector_search.build()
        vector_search.embed(fake_embedder)
        best = vector_search.retrieve(fake_embedder, text)[:3]
        wanted = {("SAME0001", BODY), ("SAME0002", LEGACY_TEXT), ("SAME0003", LEGACY_TEXT)}
        expect("the first three", {(passage.paper_id, passage.source) for passage in best}, wanted)

    @verifies("TC-9.3")
    def test_limit_is_filled_past_a_paper_with_all_the_best_units(
        self, vector_search: VectorIndex, fake_embedder: FakeEmbedder
    ) -> None:
        """One paper gives at most two results, and other papers then fill the limit."""
        vector_search.papers.add("MANY0001", {f"Day {n}": ["Zeppelins hover."] for n in range(40)})
        vector_search.build()
        vector_search.embed(fake_embedder)
        keys = [p.paper_id for p in vector_search.retrieve(fake_embedder, "zeppelins hover")]
        expect("the first papers", keys[:PER_PAPER], ["MANY0001"] * PER_PAPER)
        require(len(keys) == LIMIT, f"{LIMIT} passages", keys)

    @verifies("TC-9.4")
    def test_no_result_says_why_and_what_to_try(
        self, vector_search: VectorIndex, fake_embedder: FakeEmbedder
    ) -> None:
        """Once every paper has left the vault, a search finds none, and says what to try."""
        vector_search.embed(fake_embedder)
        vector_search.expect_moss_is_found(fake_embedder)
        vector_search.papers.keep()
        vector_search.build()
        vector_search.adapter.embed(vector_search.root, fake_embedder, resume=True)
        found = vector_search.adapter.retrieve(vector_search.root, fake_embedder, "moss", LIMIT)
        expect("the papers found", [passage.paper_id for passage in found.passages], [])
        require(found.message and found.next_command, "a reason, and something to try", found)

    @verifies("TC-9.5")
    def test_retrieval_before_any_embedding_says_what_to_run(
        self, vector_search: VectorIndex, fake_embedder: FakeEmbedder
    ) -> None:
        """A search before the first embedding build is an error that says what to run."""
        found = vector_search.adapter.retrieve(vector_search.root, fake_embedder, "moss", LIMIT)
        require(not found.ok and found.next_command, "an error, and something to run", found)
        vector_search.embed(fake_embedder)
        vector_search.expect_moss_is_found(fake_embedder)


class RetrievalContract(EmbeddingTests, VectorSearchTests, WithPapers, Contract):
    """Subclass as `Test...`, and supply the fixture `retrieval_adapter`: a `RetrievalAdapter`."""

    adapter_fixture = "retrieval_adapter"
    capabilities = CAPABILITIES

    @pytest.fixture
    def vector_search(self, retrieval_adapter: RetrievalAdapter, papers: PaperSet) -> VectorIndex:
        """A few papers, with their body units built and nothing embedded."""
        return VectorIndex(retrieval_adapter, papers)

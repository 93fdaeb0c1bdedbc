"""What `RetrievalContract` asks of a vector search, and the steps that its tests take with one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pytest_qgen.contracts.marks import expect, has, require
from pytest_qgen.contracts.memory.adapter import MOSS, StoredUnit, prepare, title_of
from pytest_qgen.contracts.memory.paper_set import PaperSet, without_spaces
from pytest_qgen.formats.files import read_text
from pytest_qgen.models import Embedder


@dataclass(frozen=True)
class EmbedOutcome:
    """What one embedding build did."""

    # False if the build failed, or left a paper without its vectors.
    ok: bool
    # How many papers it embedded. Those that it skipped as unchanged do not count.
    papers_embedded: int = 0
    # Whatever the build told its user, its error included.
    messages: str = ""


@dataclass(frozen=True)
class StoredChunk:
    """A body unit, a caption or a piece of legacy text that has vectors, in any `collection`."""

    collection: str
    paper_id: str
    unit_id: str
    text: str
    # `chunk_hashes`: of a body unit, what its paper's units and their policy were when embedded.
    body_units_hash: str = ""
    retrieval_policy_version: str = ""


@dataclass(frozen=True)
class VectorStatus:
    """Whether the vectors can be searched, and how many texts have them."""

    # Whether the last build has finished, so that every paper can be searched.
    ready: bool
    # The chunks of legacy text alone.
    chunk_count: int
    # The embedded body units.
    body_chunk_count: int
    # All of these, and the embedded captions.
    total_chunks: int


@dataclass(frozen=True)
class Passage:
    """One result of a vector search. A higher score is better."""

    # The paper's key.
    paper_id: str
    # The id of its unit or chunk.
    unit_id: str
    # body_unit, object_unit (a caption) or legacy_chunk.
    source: str
    # The titles of its section and of those above it, joined by "/".
    section_path: str
    text: str
    score: float


@dataclass(frozen=True)
class RetrievalOutcome:
    """The answer of a vector search."""

    # False if the search failed. To find nothing is no failure.
    ok: bool
    # Best first.
    passages: Sequence[Passage] = ()
    # The error, or why there is no passage.
    message: str = ""
    # What to try next, in any words.
    next_command: str | None = None


class RetrievalAdapter(Protocol):
    """Each method is given a vault's folder. A failure is returned, with `ok` false.

    Code in another process reaches the embedder through `pytest_qgen.models.serving`. The mapping
    `absent` may name `legacy_chunks` (papers with only a fulltext.md), `long_units` (text beyond
    the model's window) and `chunk_hashes`, each with a reason. `known_failures`, `own_papers` and
    `prepare_papers` are as for `MemoryAdapter`. An index may embed its captions, or none of them.
    """

    def build(self, vault: Path) -> object:
        """Bring the body units up to date."""

    def units(self, vault: Path) -> Sequence[StoredUnit]:
        """Return every stored body unit."""

    def embed(
        self, vault: Path, embedder: Embedder, *, resume: bool = False, force: bool = False
    ) -> EmbedOutcome:
        """Embed the papers: with `resume` only the changed, with `force` by another model too."""

    def chunks(self, vault: Path) -> Sequence[StoredChunk]:
        """Return all that a search would look at."""

    def status(self, vault: Path) -> VectorStatus:
        """Say whether the last build has left every paper ready, and count the chunks."""

    def retrieve(self, vault: Path, embedder: Embedder, query: str, limit: int) -> RetrievalOutcome:
        """Return the nearest passages, at most two of a paper."""


OWLS, LEGACY = "OWLS0009", ("LEGA0012", "LEGA0013")
LIMIT, PER_PAPER = 5, 2
BODY, CAPTION, LEGACY_TEXT = "body_unit", "object_unit", "legacy_chunk"


class VectorIndex:
    """An adapter and a vault of a few papers, with their body units built."""

    def __init__(self, adapter: RetrievalAdapter, papers: PaperSet) -> None:
        self.has_legacy = has(adapter, "legacy_chunks")
        papers.keep(MOSS, OWLS, "LOAF0010", "NOTE0005", *(LEGACY if self.has_legacy else ()))
        self.adapter, self.papers, self.root = adapter, papers, papers.root
        self.build()

    def build(self) -> None:
        prepare(self.adapter, self.papers)
        self.adapter.build(self.root)

    def embed(self, embedder: Embedder, *, resume: bool = False, force: bool = False) -> int:
        """Return the number of papers embedded. The build must succeed."""
        outcome = self.adapter.embed(self.root, embedder, resume=resume, force=force)
        require(outcome.ok, "an embedding build that succeeds", outcome.messages)
        return outcome.papers_embedded

    def retrieve(self, embedder: Embedder, query: str) -> Sequence[Passage]:
        """Return the passages, held to what is true of any query."""
        found = self.adapter.retrieve(self.root, embedder, query, LIMIT)
        require(found.ok, f"a search for {query!r} that succeeds", found.message)
        passages = found.passages
        names = [(passage.paper_id, passage.source, passage.unit_id) for passage in passages]
        require(0 < len(set(names)) == len(names) <= LIMIT, f"1 to {LIMIT} passages, once", names)
        scores = [passage.score for passage in passages]
        expect("the order of the scores", scores, sorted(scores, reverse=True))
        of_one_paper = max(Counter(passage.paper_id for passage in passages).values())
        require(of_one_paper <= PER_PAPER, f"at most {PER_PAPER} passages of a paper", names)
        units = {unit.unit_id: unit.text for unit in self.adapter.units(self.root)}
        for passage in passages:
            expect(f"the source of {passage.unit_id}", passage.source, self._source(passage, units))
            text = units.get(passage.unit_id, passage.text)
            require(passage.text in text, f"text of {passage.unit_id}: {text!r}", passage.text)
        return passages

    def expect_moss_is_found(self, embedder: Embedder) -> None:
        """An empty result or a refusal shows nothing, unless the same search can find something."""
        best = self.retrieve(embedder, "forty tiles were seeded with crumbled moss")[0]
        holds = best.paper_id == MOSS and "crumbled moss" in best.text
        require(holds, f"the methods of {MOSS} first", best)

    def section_of(self, passage: Passage) -> str:
        """Return the title of the heading under which the passage stands."""
        for unit in self.adapter.units(self.root):
            if unit.unit_id == passage.unit_id:
                return title_of(unit)
        paper = self.papers.expected.get(passage.paper_id)
        captions = (c for c in (paper.captions if paper else ()) if c.text in passage.text)
        return next((caption.titles[-1] for caption in captions if caption.titles), "")

    def texts_by_paper(self) -> dict[str, list[str]]:
        texts: dict[str, list[str]] = {}
        for chunk in sorted(self.adapter.chunks(self.root), key=lambda chunk: chunk.unit_id):
            texts.setdefault(chunk.paper_id, []).append(chunk.text)
        return texts

    def expect_everything_is_embedded(self) -> None:
        units = self.adapter.units(self.root)
        require(units, "stored units", units)
        chunks = self._chunks_by_source()
        body, captions, legacy = chunks[BODY], chunks[CAPTION], chunks[LEGACY_TEXT]
        embedded = sorted((chunk.paper_id, chunk.unit_id, chunk.text) for chunk in body)
        wanted = sorted((unit.paper_id, unit.unit_id, unit.text) for unit in units)
        expect("the embedded units", embedded, wanted)
        if has(self.adapter, "chunk_hashes"):
            marks = {c.unit_id: (c.body_units_hash, c.retrieval_policy_version) for c in body}
            bare = [unit_id for unit_id, mark in marks.items() if not all(mark)]
            expect("the chunks without a hash or a policy", bare, [])
        if captions:
            self._expect_every_caption(captions)
        self._expect_all_legacy_text(legacy)
        status = self.adapter.status(self.root)
        counts = (status.body_chunk_count, status.chunk_count, status.total_chunks)
        stored = (len(body), len(legacy), len(body) + len(captions) + len(legacy))
        expect("the status's counts of body, legacy and all chunks", counts, stored)
        require(status.ready, "the status ready", status)

    def expect_resume_embeds_only_what_changed(self, embedder: Embedder) -> None:
        def hashes() -> set[tuple[str, str]]:
            return {(c.paper_id, c.body_units_hash) for c in self._chunks_by_source()[BODY]}

        before = hashes()
        expect("the papers embedded when none has changed", self.embed(embedder, resume=True), 0)
        self.papers.reword(MOSS, "fortnight", "afternoon")
        self.build()
        expect("the papers embedded when one has changed", self.embed(embedder, resume=True), 1)
        if has(self.adapter, "chunk_hashes"):
            expect("the papers with a new hash", {key for key, _ in before ^ hashes()}, {MOSS})
        self.expect_everything_is_embedded()

    def _source(self, found: Passage | StoredChunk, units: dict[str, str]) -> str:
        if found.unit_id in units:
            return BODY
        return CAPTION if self.papers.vault.paper(found.paper_id).blocks.exists() else LEGACY_TEXT

    def _chunks_by_source(self) -> dict[str, list[StoredChunk]]:
        units = {unit.unit_id: unit.text for unit in self.adapter.units(self.root)}
        chunks: dict[str, list[StoredChunk]] = {BODY: [], CAPTION: [], LEGACY_TEXT: []}
        for chunk in self.adapter.chunks(self.root):
            chunks[self._source(chunk, units)].append(chunk)
        return chunks

    def _expect_every_caption(self, chunks: list[StoredChunk]) -> None:
        """A chunk may have more than its caption, such as the figure's label."""
        papers = self.papers.expected
        wanted = [(key, caption.text) for key in papers for caption in papers[key].captions]
        embedded = []
        for chunk in chunks:
            held = [text for key, text in wanted if key == chunk.paper_id and text in chunk.text]
            embedded.append((chunk.paper_id, max(held, key=len, default=chunk.text)))
        subject = "the chunks of structured papers that are no units, against the captions"
        expect(subject, sorted(embedded), sorted(wanted))

    def _expect_all_legacy_text(self, chunks: list[StoredChunk]) -> None:
        only_text = set(self.papers.vault.keys_on_disk()) - set(self.papers.structured)
        expect("the papers with legacy chunks", {chunk.paper_id for chunk in chunks}, only_text)
        for key in only_text:
            held = " ".join(chunk.text for chunk in chunks if chunk.paper_id == key)
            for line in read_text(self.papers.vault.paper(key).fulltext).splitlines():
                if not line.startswith(("#", "<!--")):
                    is_held = without_spaces(line) in without_spaces(held)
                    require(is_held, f"{line!r} in a chunk of {key}", held)

"""The embedding build. A paper's old vectors go in the transaction that brings its new ones."""

import asyncio
import contextlib
import itertools
import json
import re
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass

import msgspec

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.models import Embedder, EndpointError, InputTooLong
from pytest_qgen.models.connection import RequestFailed
from pytest_qgen.models.failures import Cause
from qgen_reference.memory.blocks import Progress
from qgen_reference.memory.database import Database, existing
from qgen_reference.memory.units import halves, pack
from qgen_reference.memory.vectors.store import (
    BUILD_STATE,
    OtherModel,
    PaperTexts,
    Prefixes,
    Space,
    VectorStore,
    Version,
    Versions,
    read_chunks,
    unit_length,
)

DEFAULT_WINDOW_TOKENS = 256
# About what a small vocabulary makes one token of. Characters divided by four is far too few
# for figures, formulas and Chinese.
_TOKEN = re.compile(r"[A-Za-z]{1,7}|[0-9]{1,2}|\S")
_SHORTEST_WINDOW = 16
# Another build of the same model, such as a quantised one, stays above this.
_SAME_MODEL_COSINE = 0.97


def windows(text: str, most_tokens: int) -> list[str]:
    paragraphs = filter(None, map(str.strip, text.split("\n\n")))
    return pack(paragraphs, lambda part: len(_TOKEN.findall(part)) <= most_tokens)


class WholeTexts:
    """Asks a model for the vectors of texts, however long and however many."""

    def __init__(self, embedder: Embedder, prefix: str = "", batch_size: int = 32) -> None:
        self.embedder, self.prefix, self.batch_size = embedder, prefix, batch_size

    async def embed(self, texts: Sequence[str]) -> list[list[list[float]]]:
        """Return each text's vectors: one, or several if the model refuses it as too long."""
        vectors: list[list[list[float]]] = []
        while batch := texts[len(vectors) : len(vectors) + self.batch_size]:
            vectors += await self._batch(batch)
        return vectors

    async def _batch(self, texts: Sequence[str]) -> list[list[list[float]]]:
        try:
            return [[each] for each in await self.embedder.embed([self.prefix + t for t in texts])]
        except InputTooLong:
            if len(texts) == 1 and len(texts[0]) < _SHORTEST_WINDOW:
                raise
        if len(texts) == 1:
            pieces = await self._batch(list(filter(None, halves(texts[0]))))
            return [[vector for piece in pieces for vector in piece]]
        middle = len(texts) // 2
        vectors = await self.embed(texts[:middle]) + await self.embed(texts[middle:])
        if all(len(each) == 1 for each in vectors):  # No text was too long, so they were too many.
            self.batch_size = min(self.batch_size, len(texts) - middle)
        return vectors


async def is_same_model(store: VectorStore, embedder: Embedder) -> bool:
    """A server may swap its model and keep the name. So embed a stored text again."""
    if not (sample := store.sample(embedder.model)):
        return True
    text, stored = sample
    if len(stored) > 1:
        tokens = store.db.record(BUILD_STATE).get("window", DEFAULT_WINDOW_TOKENS)
        text = windows(text, tokens)[0]
    model = WholeTexts(embedder, store.prefixes(embedder.model).passage)
    (again,) = unit_length((await model.embed([text]))[0][:1])
    return len(again) == stored.shape[1] and bool(again @ stored[0] >= _SAME_MODEL_COSINE)


async def require_same_model(store: VectorStore, embedder: Embedder) -> None:
    if not await is_same_model(store, embedder):
        raise OtherModel(
            f"the model called {embedder.model} is no longer the one that made the vectors in "
            f"{store.db.path}; serve that one, or replace them with `qgen embed build --force`"
        )


# Papers, each with the windows of each of its chunks.
_Group = list[tuple[PaperTexts, list[list[str]]]]
_PaperVersions = dict[str, frozenset[Version]]


@dataclass(frozen=True)
class EmbedSettings:
    """The options of `qgen embed build`."""

    resume: bool = False
    force: bool = False
    batch_size: int = 32
    concurrency: int = 4
    window_tokens: int = DEFAULT_WINDOW_TOKENS
    captions: bool = True
    # None keeps what the model's vectors were made with.
    query_prefix: str | None = None
    passage_prefix: str | None = None
    # Whether to embed one stored text again, to notice another model under the same name.
    verify_model: bool = True


class EmbedReport(msgspec.Struct):
    model: str
    mode: str = "api"
    papers_embedded: int = 0
    papers_skipped: int = 0
    papers_removed: int = 0
    chunks_embedded: int = 0
    papers_failed: dict[str, str] = {}
    warnings: list[str] = []


async def build_embeddings(
    vault: Vault,
    embedder: Embedder,
    settings: EmbedSettings | None = None,
    progress: Progress | None = None,
) -> EmbedReport:
    """Embed what `build_memory` has stored, and the text of papers without structure."""
    vault.check_inside(vault.database)
    with existing(vault.database) as db:
        return await _Build(db, vault, embedder, settings or EmbedSettings(), progress).run()


class _Build:
    def __init__(
        self,
        db: Database,
        vault: Vault,
        embedder: Embedder,
        settings: EmbedSettings,
        progress: Progress | None,
    ) -> None:
        self.db, self.vault, self.embedder, self.settings = db, vault, embedder, settings
        self.progress = progress or (lambda done, total: None)
        self.store, self.report = VectorStore(db), EmbedReport(embedder.model)
        # Where the new vectors go. After --force, only the model's first reply says.
        self.space = None if settings.force else self.store.space
        self.total, self.endpoint_failed = 0, False
        stored = self.store.prefixes(embedder.model)
        self.prefixes = Prefixes(
            stored.query if settings.query_prefix is None else settings.query_prefix,
            stored.passage if settings.passage_prefix is None else settings.passage_prefix,
        )
        self.model = WholeTexts(embedder, self.prefixes.passage, settings.batch_size)

    async def run(self) -> EmbedReport:
        settings, report = self.settings, self.report
        if not settings.force:
            self.store.require(self.embedder.model)
        elif settings.resume:
            self._adopt(len((await self.embedder.embed(["dimension"]))[0]))
        await self._settle_model()
        with self.db.transaction():
            if self.db.is_first_format:  # Its readers would not know the captions' vectors.
                self.db.migrate()
        versions = Versions(self.db, self.vault, captions=settings.captions)
        wanted, report.papers_failed = versions.of_all()
        done = self.store.versions(self.space) if settings.resume else {}
        for key in self.store.damaged_papers():
            done.pop(key, None)
        due = {key: new for key, new in wanted.items() if done.get(key) != new}
        report.papers_skipped, self.total = len(wanted) - len(due), len(due)
        self._note_papers_without_units(wanted)
        self._set_state("incomplete")  # Which is what a kill leaves.
        groups = self._groups(due, done)
        workers = (self._work(groups) for _ in range(settings.concurrency))
        for outcome in await asyncio.gather(*workers, return_exceptions=True):
            if outcome is not None:
                raise outcome
        self._finish(wanted)
        return report

    async def _settle_model(self) -> None:
        """Let no new vector lie among old ones of the same model's name that do not compare."""
        store, name, settings = self.store, self.embedder.model, self.settings
        old = store.prefixes(name).passage
        same_prefix = old == self.prefixes.passage or store.sample(name) is None
        if not (same_prefix or settings.force):
            raise OtherModel(
                f"{self.db.path} holds vectors of texts with the prefix {old!r}, not "
                f"{self.prefixes.passage!r}; replace them with `qgen embed build --force`"
            )
        if settings.verify_model and not settings.force:
            await require_same_model(store, self.embedder)
        is_swapped = (
            settings.verify_model
            and settings.force
            and not await is_same_model(store, self.embedder)
        )
        with self.db.transaction():
            if is_swapped or not same_prefix:
                store.retire(name)
            store.keep_prefixes(name, self.prefixes)

    def _note_papers_without_units(self, wanted: _PaperVersions) -> None:
        for paper in self.vault.papers():
            if paper.key not in wanted and paper.blocks.exists():
                self.report.papers_skipped += 1
                self.report.warnings.append(
                    f"Skip {paper.key}: has structured blocks but no body_units in DB."
                )

    def _groups(self, due: _PaperVersions, done: _PaperVersions) -> Generator[_Group]:
        """Gather small papers into one request. Text is read only when its turn comes."""
        group: _Group = []
        size = 0
        for key, versions in due.items():
            kept = versions & done.get(key, frozenset())
            try:
                chunks = list(read_chunks(self.db, self.vault, key, versions - kept))
            except InputError as error:
                self.report.papers_failed[key] = str(error)
                continue
            cut = [windows(chunk.text, self.settings.window_tokens) for _, chunk in chunks]
            if group and size + sum(map(len, cut)) > self.settings.batch_size:
                yield group
                group, size = [], 0
            group.append((PaperTexts(key, chunks, kept), cut))
            size += sum(map(len, cut))
        if group:
            yield group

    async def _work(self, groups: Generator[_Group]) -> None:
        # After a failure no group is begun, but those that are paid for are finished and stored.
        with contextlib.closing(groups):
            for group in groups:
                self.progress(self.report.papers_embedded, self.total)
                await self._embed(group)

    async def _embed(self, group: _Group) -> None:
        """A text that the server cannot embed costs its own paper, and no other."""
        try:
            vectors = await self.model.embed(
                [t for _, cut in group for chunk in cut for t in chunk]
            )
        except EndpointError as error:
            if not await self._is_about_a_text(error):
                raise
            if len(group) == 1:
                self.report.papers_failed[group[0][0].paper_id] = str(error)
                self.endpoint_failed = True
            else:
                for paper in group:
                    await self._embed([paper])
        else:
            self._write(group, vectors)

    async def _is_about_a_text(self, error: EndpointError) -> bool:
        """It is, if the server takes another. A limit or an account's trouble is about none."""
        failure = error.failure if isinstance(error, RequestFailed) else None
        if failure and failure.is_transient and failure.cause is not Cause.SERVER_ERROR:
            return False
        with contextlib.suppress(EndpointError):
            return bool(await self.model.embed(["Is the model there?"]))
        return False

    def _write(self, group: _Group, vectors: list[list[list[float]]]) -> None:
        remaining: Iterator[list[list[float]]] = iter(vectors)
        with self.db.transaction():
            for dimension in {len(vector) for window in vectors for vector in window}:
                self._adopt(dimension)
            assert self.space  # From these vectors, or else from those that a paper keeps.
            for source, cut in group:
                per_chunk = (itertools.islice(remaining, len(chunk)) for chunk in cut)
                matrices = [unit_length(list(itertools.chain(*chunk))) for chunk in per_chunk]
                self.store.replace(self.space, source, matrices)
                self.report.papers_embedded += 1
                self.report.chunks_embedded += len(matrices)
            self._set_state("incomplete")

    def _adopt(self, dimension: int) -> None:
        space = Space(self.embedder.model, dimension)
        if not self.settings.force:
            self.store.require(space.model, dimension)
        if self.space not in (None, space):
            raise EndpointError(f"the endpoint changed from {self.space} to {space} in mid-build")
        self.space = space

    def _finish(self, wanted: _PaperVersions) -> None:
        with self.db.transaction():
            if space := self.space or self.store.space:
                if self.settings.force:
                    self.store.switch_to(space)
                kept = wanted.keys() | self.report.papers_failed.keys()
                for key in self.store.versions(space).keys() - kept:
                    self.store.remove(space, key)
                    self.report.papers_removed += 1
            self._set_state("incomplete" if self.endpoint_failed else "completed")

    def _set_state(self, status: str) -> None:
        state = {"status": status, "current": self.report.papers_embedded, "total": self.total}
        options = {"captions": self.settings.captions, "window": self.settings.window_tokens}
        self.db.put(BUILD_STATE, json.dumps(state | options))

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
from qgen_reference.memory.blocks import Progress
from qgen_reference.memory.database import Database, existing
from qgen_reference.memory.units import halves, pack
from qgen_reference.memory.vectors.store import (
    BUILD_STATE,
    Source,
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


def windows(text: str, most_tokens: int) -> list[str]:
    paragraphs = filter(None, map(str.strip, text.split("\n\n")))
    return pack(paragraphs, lambda part: len(_TOKEN.findall(part)) <= most_tokens)


async def embed_whole(embedder: Embedder, texts: Sequence[str]) -> list[list[list[float]]]:
    """Return each text's vectors: one, or several if the model refuses it as too long."""
    try:
        return [[vector] for vector in await embedder.embed(texts)]
    except InputTooLong:
        if len(texts) == 1 and len(texts[0]) < _SHORTEST_WINDOW:
            raise
    if len(texts) == 1:
        pieces = await embed_whole(embedder, list(filter(None, halves(texts[0]))))
        return [[vector for piece in pieces for vector in piece]]
    middle = len(texts) // 2
    return await embed_whole(embedder, texts[:middle]) + await embed_whole(embedder, texts[middle:])


# Papers, each with the windows of each of its chunks.
_Group = list[tuple[Source, list[list[str]]]]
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
        self.total = 0

    async def run(self) -> EmbedReport:
        settings, report = self.settings, self.report
        if not settings.force:
            self.store.require(self.embedder.model)
        elif settings.resume:
            self._adopt(len((await self.embedder.embed(["dimension"]))[0]))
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
            group.append((Source(key, chunks, kept), cut))
            size += sum(map(len, cut))
        if group:
            yield group

    async def _work(self, groups: Generator[_Group]) -> None:
        # After a failure no group is begun, but those that are paid for are finished and stored.
        with contextlib.closing(groups):
            for group in groups:
                self.progress(self.report.papers_embedded, self.total)
                texts = [text for _, cut in group for chunk in cut for text in chunk]
                size, vectors = self.settings.batch_size, []
                for start in range(0, len(texts), size):
                    vectors += await embed_whole(self.embedder, texts[start : start + size])
                self._write(group, vectors)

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
            self._set_state("completed")

    def _set_state(self, status: str) -> None:
        state = {"status": status, "current": self.report.papers_embedded, "total": self.total}
        self.db.put(BUILD_STATE, json.dumps(state | {"captions": self.settings.captions}))

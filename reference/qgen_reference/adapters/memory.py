"""The reference memory layer, as `MemoryContract` and `RetrievalContract` see it."""

import asyncio
import dataclasses
import json
import sqlite3
from pathlib import Path

import msgspec

from pytest_qgen.contracts.memory.adapter import (
    BuildOutcome,
    Discovery,
    FtsTables,
    MemoryAdapter,
    StoredObject,
    StoredUnit,
)
from pytest_qgen.contracts.retrieval.adapter import (
    EmbedOutcome,
    Passage,
    RetrievalAdapter,
    RetrievalOutcome,
    StoredChunk,
    VectorStatus,
)
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.models import Embedder, EndpointError
from qgen_reference import memory
from qgen_reference.memory import vectors
from qgen_reference.memory.database import MANIFEST, existing, reading
from qgen_reference.memory.index import BODY
from qgen_reference.memory.vectors.store import VectorStore


class ReferenceMemory(MemoryAdapter, RetrievalAdapter):
    """The adapter of both contracts. `fts` is 4 or 5.

    `captions` has them embedded too. It is off by default, so that cassettes without them replay.
    For the same reason, no stored text is embedded again to verify the model.
    """

    extra_prose_roles = ("tail_candidate_body",)

    def __init__(self, fts: int | None = None, *, captions: bool = False) -> None:
        self.fts, self.captions = fts, captions

    def prepare_papers(self, vault: Path) -> None:
        """The reference needs nothing but the papers."""

    def render(self, vault: Path) -> None:
        memory.render_vault(Vault.at(vault))

    def build(self, vault: Path) -> BuildOutcome:
        report = memory.build_memory(Vault.at(vault), fts=self.fts)
        messages = [*report.warnings, *report.papers_failed.values()]
        return BuildOutcome(report.papers_built, "\n".join(messages))

    def units(self, vault: Path) -> list[StoredUnit]:
        return list(map(StoredUnit.from_row, _rows(vault, "body_units")))

    def objects(self, vault: Path) -> list[StoredObject]:
        return list(map(StoredObject.from_row, _rows(vault, "object_units WHERE indexable")))

    def discover(self, vault: Path, query: str) -> Discovery:
        try:
            found = memory.discover_content(Vault.at(vault), query)
        except memory.NotBuilt as error:
            return Discovery(error_code=error.code)
        ids, coverage = [hit.unit_id for hit in found.results], found.coverage
        command = found.next_action.command if found.next_action else None
        return Discovery(ids, msgspec.structs.asdict(coverage), command)

    def search(self, vault: Path, query: str) -> list[str]:
        found = memory.search_metadata(Vault.at(vault), query)
        return [match.zotero_key for match in found.matches]

    def fts_tables(self, vault: Path) -> FtsTables:
        return FtsTables(Vault.at(vault).database, BODY.index, BODY.name, BODY.condition)

    def policy_of(self, vault: Path, paper_id: str) -> str:
        with reading(Vault.at(vault).database) as db:
            return str(db.record(MANIFEST + paper_id)["retrieval_policy_version"])

    def make_outdated(self, vault: Path, paper_id: str, policy: str) -> None:
        with existing(Vault.at(vault).database) as db:
            manifest = db.record(MANIFEST + paper_id) | {"retrieval_policy_version": policy}
            db.put(MANIFEST + paper_id, json.dumps(manifest))
            rename = "UPDATE body_units SET unit_id = unit_id || ':old' WHERE paper_id = ?"
            db.execute(rename, (paper_id,))

    def embed(
        self, vault: Path, embedder: Embedder, *, resume: bool = False, force: bool = False
    ) -> EmbedOutcome:
        # Small batches, so that the contract's few papers need several at once.
        settings = vectors.EmbedSettings(
            resume, force, batch_size=8, captions=self.captions, verify_model=False
        )
        try:
            report = asyncio.run(vectors.build_embeddings(Vault.at(vault), embedder, settings))
        except (InputError, EndpointError) as error:
            return EmbedOutcome(ok=False, messages=str(error))
        messages = "\n".join([*report.warnings, *report.papers_failed.values()])
        return EmbedOutcome(not report.papers_failed, report.papers_embedded, messages)

    def chunks(self, vault: Path) -> list[StoredChunk]:
        with reading(Vault.at(vault).database) as db:
            space = VectorStore(db).space
        names = [field.name for field in dataclasses.fields(StoredChunk)]
        rows = _rows(vault, "chunks JOIN chunk_vectors USING (id)")
        searched = (row for row in rows if (row["model"], row["dimension"]) == space)
        return [StoredChunk(*(row[name] for name in names)) for row in searched]

    def status(self, vault: Path) -> VectorStatus:
        state = vectors.embedding_status(Vault.at(vault))
        counts = (state.chunk_count, state.body_chunk_count, state.total_chunks)
        return VectorStatus(state.healthy, *counts)

    def retrieve(self, vault: Path, embedder: Embedder, query: str, limit: int) -> RetrievalOutcome:
        try:
            found = asyncio.run(
                vectors.retrieve(Vault.at(vault), embedder, query, limit=limit, verify_model=False)
            )
        except (InputError, EndpointError) as error:
            return RetrievalOutcome(False, [], str(error), getattr(error, "command", None))
        passages = [
            Passage(c.paper_id, c.unit_id, c.source, c.section_path, c.chunk_text, c.score)
            for c in found.chunks
        ]
        command = found.next_action.command if found.next_action else None
        return RetrievalOutcome(True, passages, found.query_diagnostic or "", command)


def _rows(vault: Path, source: str) -> list[sqlite3.Row]:
    with reading(Vault.at(vault).database) as db:
        return db.execute(f"SELECT * FROM {source}").fetchall()

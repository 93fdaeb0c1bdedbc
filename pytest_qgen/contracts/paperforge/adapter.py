"""The adapter of both contracts for PaperForge: its command line, and its stored formats."""

import contextlib
import json
import os
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_qgen.contracts.memory.adapter import (
    BuildOutcome,
    Discovery,
    FtsTables,
    StoredObject,
    StoredUnit,
)
from pytest_qgen.contracts.retrieval.adapter import (
    EmbedOutcome,
    Passage,
    RetrievalOutcome,
    StoredChunk,
    VectorStatus,
)
from pytest_qgen.formats.files import write_atomically, write_json
from pytest_qgen.formats.vault.artifacts import fingerprint
from pytest_qgen.formats.vault.fts import FullTextIndex
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.models import Embedder, FakeEmbedder, serving
from pytest_qgen.rules.search.paperforge import Program, Reply

_RENDERER = Path(__file__).with_name("render.py")
# The user's own settings would lead to another vault, or to a paid endpoint.
_USER_SETTINGS = ("PAPERFORGE_", "VECTOR_DB_", "OPENAI_", "PADDLEOCR_")


def environment(base_url: str, model: str) -> dict[str, str]:
    """Return the variables under which `paperforge` uses this embedding model, and no keyring."""
    kept = {name: v for name, v in os.environ.items() if not name.startswith(_USER_SETTINGS)}
    return kept | {
        "VECTOR_DB_API_BASE": base_url,
        "VECTOR_DB_API_MODEL": model,
        "VECTOR_DB_API_KEY": "placeholder",
        "PAPERFORGE_CREDENTIAL_EMBEDDING__DEFAULT": "placeholder",
        "PAPERFORGE_KEYRING_BACKEND": "keyring.backends.null.Keyring",
        "ANONYMIZED_TELEMETRY": "False",  # Chroma's.
    }


@dataclass
class _CurrentModel:
    """One URL serves every model in turn, as PaperForge holds the URL part of a vector's origin."""

    embedder: Embedder

    @property
    def model(self) -> str:
        return self.embedder.model

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return await self.embedder.embed(texts)


_STUB_PDF, _STUB_RAW = b"%PDF-1.4\n%%EOF\n", b'{"page": 1, "block_id": 0}\n'
_SOURCES = {"body": "body_unit", "object": "object_unit"}
_SQLITE_VEC_CHUNKS = """
    SELECT 'body', paper_id, unit_id, text, body_units_hash, retrieval_policy_version
    FROM vec_body_meta UNION ALL
    SELECT 'objects', paper_id, unit_id, text, '', '' FROM vec_objects_meta"""
_CHROMA_CHUNKS = """
    SELECT collections.name, embedding_id, json_group_object(key, string_value)
    FROM embeddings JOIN embedding_metadata USING (id)
    JOIN segments ON segments.id = segment_id JOIN collections ON collections.id = collection
    GROUP BY embeddings.id"""


class PaperForgeAdapter:
    """Drives an installed `paperforge`, for `MemoryContract` and `RetrievalContract`.

    `program` is its name or path. It never calls a model but the test's own, on loopback. Call
    `close` when done. `PaperForgeContract` sets it up, with what each revision is known to lack.
    """

    extra_prose_roles = ("tail_candidate_body",)

    def __init__(self, program: str | Program = "paperforge") -> None:
        self._open = contextlib.ExitStack()
        if isinstance(program, str):
            program = self._open.enter_context(closing(Program(program)))
        self._program, self._model = program, _CurrentModel(FakeEmbedder())
        self._url = self._open.enter_context(serving(self._model))
        self.absent: Mapping[str, str] = {}
        self.known_failures: Mapping[str, tuple[str, str]] = {}
        self.own_papers: Path | None = None
        # Works round a bug of every known revision, so that the other tests of the index can judge.
        self.raises_totals = True

    def close(self) -> None:
        """Stop the loopback server."""
        self._open.close()

    @property
    def env(self) -> dict[str, str]:
        """The variables under which the program runs."""
        return environment(self._url, self._model.model)

    def _run(self, vault: Path, *command: str, query: str | None = None) -> Reply:
        return self._program.run(vault, *command, query=query, env=self.env)

    def render(self, vault: Path) -> None:
        """Have PaperForge's own renderer make each paper's events and tree."""
        papers = [str(paper.path) for paper in Vault.at(vault).papers() if paper.blocks.exists()]
        _, errors = self._program.output_of([str(_RENDERER), *papers], self.env)
        assert "Traceback" not in errors, errors

    def schema_version(self, vault: Path) -> int:
        """Return the version of a built vault's database, which tells the revisions apart."""
        ((version,),) = _rows(vault, "SELECT value FROM meta WHERE key = 'schema_version'")
        return int(version)

    def prepare_papers(self, vault: Path) -> None:
        """Give each paper a PDF and raw OCR that match its meta.json, or no hit of it is served."""
        layout = Vault.at(vault)
        papers = {paper.key: paper for paper in layout.papers() if paper.blocks.exists()}
        origin = {
            "pdf_fingerprint": fingerprint(_STUB_PDF),
            "raw_blocks_hash": fingerprint(_STUB_RAW),
        }
        for key, paper in papers.items():
            write_atomically(vault / "pdfs" / f"{key}.pdf", _STUB_PDF)
            write_atomically(paper.path / "canonical/blocks.raw.jsonl", _STUB_RAW)
            meta = {"zotero_key": key, "ocr_status": "done", "raw_version": origin}
            write_json(paper.path / "meta.json", meta)
        library = json.loads(layout.library_file.read_bytes())
        for item in library["items"]:
            if item["zotero_key"] in papers:
                item |= {"has_pdf": True, "pdf_path": f"pdfs/{item['zotero_key']}.pdf"}
        write_json(layout.library_file, library)

    def build(self, vault: Path) -> BuildOutcome:
        """Run `memory build`. It does not say which papers it redid, but their manifests do."""
        before = _manifests(vault)
        reply = self._run(vault, "memory", "build")
        rebuilt = [key for key, new in _manifests(vault).items() if new != before.get(key)]
        if self.raises_totals and rebuilt:
            _raise_totals(Vault.at(vault).upstream_database)
        return BuildOutcome(rebuilt, reply.output)

    def units(self, vault: Path) -> list[StoredUnit]:
        """Read the table `body_units`."""
        return list(map(StoredUnit.from_row, _rows(vault, "SELECT * FROM body_units")))

    def objects(self, vault: Path) -> list[StoredObject]:
        """Read the table `object_units`."""
        rows = _rows(vault, "SELECT * FROM object_units WHERE indexable")
        return list(map(StoredObject.from_row, rows))

    def discover(self, vault: Path, query: str) -> Discovery:
        """Run `content-discovery`."""
        reply = self._run(vault, "content-discovery", query=query)
        if not reply.ok:
            return Discovery(error_code=reply.error or "failed")
        # Where it answers from the metadata, a hit is a paper.
        ids = [hit.get("unit_id") or hit["zotero_key"] for hit in reply.data["results"]]
        action = reply.data.get("next_action") or {}
        advice = action.get("command") or action.get("reason_code")
        return Discovery(ids, reply.data.get("coverage"), advice)

    def search(self, vault: Path, query: str) -> list[str]:
        """Run `search`."""
        reply = self._run(vault, "search", query=query)
        assert reply.ok, f"paperforge search failed: {reply.error}"
        return [match["zotero_key"] for match in reply.data["matches"]]

    def fts_tables(self, vault: Path) -> FtsTables:
        """Name the index of `body_units`."""
        database = Vault.at(vault).upstream_database
        return FtsTables(database, "body_units_fts", "body_units", "indexable")

    def policy_of(self, vault: Path, paper_id: str) -> str:
        """Read the policy in the paper's manifest."""
        return str(_manifests(vault)[paper_id]["retrieval_policy_version"])

    def make_outdated(self, vault: Path, paper_id: str, policy: str) -> None:
        """Change the manifest's policy, and the ids of the paper's units and index entries."""
        manifest = json.dumps(_manifests(vault)[paper_id] | {"retrieval_policy_version": policy})
        _rows(vault, "UPDATE meta SET value = ? WHERE key = ?", manifest, f"manifest:{paper_id}")
        rename = "UPDATE body_units SET unit_id = unit_id || ':old' WHERE paper_id = ?"
        _rows(vault, rename, paper_id)
        _rows(vault, "INSERT INTO body_units_fts (body_units_fts) VALUES ('rebuild')")

    def embed(
        self, vault: Path, embedder: Embedder, *, resume: bool = False, force: bool = False
    ) -> EmbedOutcome:
        """Run `embed build`."""
        self._model.embedder = embedder
        options = ["--resume"] * resume + ["--force"] * force
        reply = self._run(vault, "embed", "build", *options)
        return EmbedOutcome(reply.ok, reply.data.get("papers_embedded", 0), reply.output)

    def chunks(self, vault: Path) -> list[StoredChunk]:
        """Read Chroma's own database or, in later revisions, the tables beside sqlite-vec's."""
        if _rows(vault, "SELECT 1 FROM sqlite_master WHERE name = 'vec_body_meta'"):
            return [StoredChunk(*row) for row in _rows(vault, _SQLITE_VEC_CHUNKS)]
        chunks = []
        for collection, name, fields in _query(_chroma(vault), _CHROMA_CHUNKS):
            stored = json.loads(fields)
            origin = (stored.get(f, "") for f in ("body_units_hash", "retrieval_policy_version"))
            text = stored["chroma:document"]
            chunks.append(StoredChunk(collection, stored["paper_id"], name, text, *origin))
        return chunks

    def status(self, vault: Path) -> VectorStatus:
        """Run `embed status`, as set up for the model of the last build."""
        state = self._run(vault, "embed", "status").data
        searchable = state["healthy"] and state.get("vector_state", "ready") == "ready"
        ready = searchable and state["build_state"]["status"] == "completed"
        counts = (state[name] for name in ("chunk_count", "body_chunk_count", "total_chunks"))
        return VectorStatus(ready, *counts)

    def retrieve(self, vault: Path, embedder: Embedder, query: str, limit: int) -> RetrievalOutcome:
        """Run `retrieve`."""
        self._model.embedder = embedder
        reply = self._run(vault, "retrieve", "--limit", str(limit), query=query)
        data = reply.data
        passages = list(map(_passage, data.get("chunks") or data.get("matches") or ()))
        advice = [data.get("next_action"), data.get("next_action_id"), *data.get("diagnostics", ())]
        advice += [action.get("command") for action in reply.next_actions]
        message = reply.error or " ".join(reply.warnings)
        return RetrievalOutcome(reply.ok, passages, message, next(filter(None, advice), None))


def _raise_totals(database: Path) -> None:
    """Put right the BM25 totals that are too low, and nothing else.

    A build deletes index entries that it never wrote, which lowers them. Totals that are too high
    stay, as they are the only trace of rows that were indexed twice.
    """
    with closing(sqlite3.connect(database)) as db, db:
        index = FullTextIndex.read(db, "body_units_fts")
        if sizes := index.row_sizes(db):
            true = [len(sizes), *map(sum, zip(*sizes.values(), strict=True))]
            index.store_fts5_totals(db, list(map(max, index.totals(db), true)))


def _passage(hit: dict[str, Any]) -> Passage:
    if "chunk_text" in hit:  # Before sqlite-vec.
        paper, source, text = hit["paper_id"], hit["source"], hit["chunk_text"]
        path = hit["section_path"]
    else:
        paper, source, text = hit["zotero_key"], _SOURCES[hit["source_kind"]], hit["text"]
        path = "/".join(hit["structure_path"])
    return Passage(paper, str(hit["unit_id"]), source, path, text, hit["score"])


def _chroma(vault: Path) -> Path:
    return Vault.at(vault).indexes / "vectors/chroma.sqlite3"


def _manifests(vault: Path) -> dict[str, dict[str, Any]]:
    rows = _rows(vault, "SELECT substr(key, 10), value FROM meta WHERE key LIKE 'manifest:%'")
    return {key: json.loads(value) for key, value in rows}


def _rows(vault: Path, query: str, *parameters: str) -> list[sqlite3.Row]:
    return _query(Vault.at(vault).upstream_database, query, *parameters)


def _query(database: Path, query: str, *parameters: str) -> list[sqlite3.Row]:
    if not database.exists():  # To connect would make one.
        return []
    with closing(sqlite3.connect(database)) as db, db:
        db.row_factory = sqlite3.Row
        return db.execute(query, parameters).fetchall()

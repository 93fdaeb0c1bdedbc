"""The adapter of both contracts for PaperForge: its command line, and its stored formats."""

import contextlib
import json
import os
import re
import sqlite3
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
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
from pytest_qgen.formats.files import digest, write_atomically, write_json
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.models import Embedder, FakeEmbedder, serving

_PATIENCE_SECONDS = 300
# The user's own settings would lead to another vault, or to a paid endpoint.
_USER_SETTINGS = ("PAPERFORGE_", "VECTOR_DB_", "OPENAI_", "PADDLEOCR_")


@dataclass(frozen=True)
class Reply:
    """A command's JSON envelope. A crash is a failure whose `error` is the traceback's end."""

    ok: bool
    error: str
    # All that it printed.
    output: str
    data: dict[str, Any] = field(default_factory=dict)
    warnings: Sequence[str] = ()
    next_actions: Sequence[dict[str, Any]] = ()


class CommandLine:
    """One URL serves every model in turn, as PaperForge holds the URL part of a vector's origin."""

    def __init__(self, program: str) -> None:
        self.program = program
        self.embedder: Embedder = FakeEmbedder()
        self._open = contextlib.ExitStack()
        self._url = self._open.enter_context(serving(_CurrentModel(self)))

    def close(self) -> None:
        self._open.close()

    def run(self, vault: Path, *command: str, query: str | None = None) -> Reply:
        text = [] if query is None else ["--", query]
        done = subprocess.run(
            [self.program, "--vault", vault, *command, "--json", *text],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=environment(self._url, self.embedder.model),
            timeout=_PATIENCE_SECONDS,
        )
        output = done.stdout + done.stderr
        # Lines of progress may come before the envelope.
        if not (start := re.search(r"(?m)^\{$", done.stdout)):
            return Reply(False, "\n".join(output.splitlines()[-3:]) or "no output", output)
        envelope, _ = json.JSONDecoder().raw_decode(done.stdout, start.start())
        error, data = (envelope.get("error") or {}).get("message", ""), envelope.get("data") or {}
        notes = (envelope.get("warnings", ()), envelope.get("next_actions", ()))
        return Reply(envelope["ok"], error, output, data, *notes)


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
        "PYTHONUTF8": "1",
    }


@dataclass
class _CurrentModel:
    command_line: CommandLine

    @property
    def model(self) -> str:
        return self.command_line.embedder.model

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return await self.command_line.embedder.embed(texts)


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

    def __init__(self, program: str = "paperforge") -> None:
        self._command = CommandLine(program)
        self.absent: Mapping[str, str] = {}
        self.known_failures: Mapping[str, str] = {}
        self.own_papers: Path | None = None

    def close(self) -> None:
        """Stop the loopback server."""
        self._command.close()

    def schema_version(self, vault: Path) -> int:
        """Return the version of a built vault's database, which tells the revisions apart."""
        ((version,),) = _rows(vault, "SELECT value FROM meta WHERE key = 'schema_version'")
        return int(version)

    def prepare_papers(self, vault: Path) -> None:
        """Give each paper a PDF and raw OCR that match its meta.json, or no hit of it is served."""
        layout = Vault.at(vault)
        papers = {paper.key: paper for paper in layout.papers() if paper.blocks.exists()}
        origin = {
            "pdf_fingerprint": f"sha256:{digest(_STUB_PDF)}",
            "raw_blocks_hash": f"sha256:{digest(_STUB_RAW)}",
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
        reply = self._command.run(vault, "memory", "build")
        rebuilt = [key for key, new in _manifests(vault).items() if new != before.get(key)]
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
        reply = self._command.run(vault, "content-discovery", query=query)
        if not reply.ok:
            cause = reply.data.get("route_explanation", {}).get("error")
            return Discovery(error_code=cause or reply.error or "failed")
        # Where it answers from the metadata, a hit is a paper.
        ids = [hit.get("unit_id") or hit["zotero_key"] for hit in reply.data["results"]]
        action = reply.data.get("next_action") or {}
        advice = action.get("command") or action.get("reason_code")
        return Discovery(ids, reply.data.get("coverage"), advice)

    def search(self, vault: Path, query: str) -> list[str]:
        """Run `search`."""
        reply = self._command.run(vault, "search", query=query)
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
        self._command.embedder = embedder
        options = ["--resume"] * resume + ["--force"] * force
        reply = self._command.run(vault, "embed", "build", *options)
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
        state = self._command.run(vault, "embed", "status").data
        searchable = state["healthy"] and state.get("vector_state", "ready") == "ready"
        ready = searchable and state["build_state"]["status"] == "completed"
        counts = (state[name] for name in ("chunk_count", "body_chunk_count", "total_chunks"))
        return VectorStatus(ready, *counts)

    def retrieve(self, vault: Path, embedder: Embedder, query: str, limit: int) -> RetrievalOutcome:
        """Run `retrieve`."""
        self._command.embedder = embedder
        reply = self._command.run(vault, "retrieve", "--limit", str(limit), query=query)
        data = reply.data
        passages = list(map(_passage, data.get("chunks") or data.get("matches") or ()))
        advice = [data.get("next_action"), data.get("next_action_id"), *data.get("diagnostics", ())]
        advice += [action.get("command") for action in reply.next_actions]
        message = reply.error or " ".join(reply.warnings)
        return RetrievalOutcome(reply.ok, passages, message, next(filter(None, advice), None))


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

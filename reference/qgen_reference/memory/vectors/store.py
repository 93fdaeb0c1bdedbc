"""What a paper's vectors are made from, and how qgen.db keeps them."""

import contextlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from pytest_qgen.formats.files import InputError, decode_text, digest, read_bytes, read_text
from pytest_qgen.formats.vault.layout import PaperFolder, Vault
from qgen_reference.memory.database import (
    BODY_COLLECTION,
    CAPTION_COLLECTION,
    LEGACY_COLLECTION,
    MANIFEST,
    Database,
    NotBuilt,
    reading,
)
from qgen_reference.memory.units import POLICY, pack

_LEGACY_CHUNK_CHARACTERS = 1500
_PAGE_MARK = re.compile(r"<!--\s*page\s+(\d{1,9})\s*-->")
_HEADING = re.compile(r"#{2,6} +(.+)")
_UNIT_TEXTS = {
    BODY_COLLECTION: "unit_text FROM body_units",
    CAPTION_COLLECTION: "caption_text FROM object_units",
}


@dataclass(frozen=True)
class Version:
    """What a paper's vectors of one collection are made from. They are stale once it differs."""

    collection: str
    text_hash: str
    policy: str


class Chunk(NamedTuple):
    unit_id: str
    section_path: str
    page_span_json: str
    text: str


@dataclass(frozen=True)
class PaperTexts:
    """What is to be embedded of one paper."""

    paper_id: str
    chunks: list[tuple[Version, Chunk]]
    # The versions whose stored vectors are still right, and stay.
    kept: frozenset[Version] = frozenset()


class Versions:
    """Says what each paper's vectors would be made from now."""

    def __init__(self, db: Database, vault: Vault, *, captions: bool = True) -> None:
        self.db, self.vault, self.captions = db, vault, captions
        # A key from the library index only picks among these, and so leads to no other folder.
        self.on_disk = set(vault.keys_on_disk())

    def of(self, key: str) -> frozenset[Version]:
        """Return none for a paper that has nothing to embed, or has left the vault."""
        manifest = self.db.record(MANIFEST + key)
        if policy := manifest.get("retrieval_policy_version"):
            hashes = {}
            if manifest.get("body_unit_count"):
                hashes[BODY_COLLECTION] = manifest["body_units_hash"]
            has_captions = "SELECT 1 FROM object_units WHERE paper_id = ? AND indexable"
            if self.captions and self.db.value(has_captions, key):
                hashes[CAPTION_COLLECTION] = manifest["object_units_hash"]
            return frozenset(Version(name, value, policy) for name, value in hashes.items())
        listed = self.db.value("SELECT 1 FROM papers WHERE zotero_key = ?", key)
        legacy = _legacy_version(self.vault.paper(key)) if listed and key in self.on_disk else None
        return frozenset([legacy] if legacy else [])

    def of_all(self) -> tuple[dict[str, frozenset[Version]], dict[str, str]]:
        """Return the versions, and why each of the papers that cannot be read has none."""
        versions, failures = {}, {}
        for (key,) in self.db.execute("SELECT zotero_key FROM papers ORDER BY 1").fetchall():
            try:
                if found := self.of(key):
                    versions[key] = found
            except InputError as error:
                failures[key] = str(error)
        return versions, failures


def _legacy_version(folder: PaperFolder) -> Version | None:
    if folder.blocks.exists() or not folder.fulltext.exists():
        return None
    data = read_bytes(folder.fulltext)
    with contextlib.suppress(InputError):  # A text in another encoding is due, and fails then.
        if not decode_text(data, folder.fulltext).strip():
            return None
    return Version(LEGACY_COLLECTION, digest(data), POLICY)


def read_chunks(
    db: Database, vault: Vault, key: str, versions: Iterable[Version]
) -> Iterator[tuple[Version, Chunk]]:
    for version in sorted(versions, key=lambda version: version.collection):
        if version.collection == LEGACY_COLLECTION:
            chunks = list(_legacy_chunks(vault.paper(key)))
        else:
            query = (
                f"SELECT unit_id, section_path, page_span_json, {_UNIT_TEXTS[version.collection]} "
                "WHERE paper_id = ? AND indexable ORDER BY id"
            )
            chunks = [Chunk(*row) for row in db.execute(query, (key,))]
        if not chunks:
            raise InputError(f"{vault.paper(key).fulltext} holds no text")
        yield from ((version, chunk) for chunk in chunks)


def _legacy_chunks(folder: PaperFolder) -> Iterator[Chunk]:
    """A chunk stays within one page and under one heading, so that a hit can name both."""
    pieces = _PAGE_MARK.split(read_text(folder.fulltext))
    spans, texts = [[int(page)] * 2 for page in pieces[1::2]] or [[]], pieces[2::2] or [""]
    texts[0] = f"{pieces[0]}\n\n{texts[0]}"  # The title stands before the first page's mark.
    runs: list[tuple[str, list[int], list[str]]] = []
    title = ""
    for span, text in zip(spans, texts, strict=True):
        for paragraph in filter(None, map(str.strip, re.split(r"\n\s*\n", text))):
            if heading := _HEADING.match(paragraph):
                title = heading[1]
            if not runs or runs[-1][:2] != (title, span):
                runs.append((title, span, []))
            runs[-1][2].append(paragraph)
    number = 0
    for title, span, paragraphs in runs:
        for part in pack(paragraphs, lambda text: len(text) <= _LEGACY_CHUNK_CHARACTERS):
            number += 1
            yield Chunk(f"{folder.key}_{number}", title, json.dumps(span), part)


Vectors = NDArray[np.float32]
BUILD_STATE = "embedding_build"
_PREFIXES = "embedding_prefixes:"
_FLOAT = np.dtype("<f4")
_IN_SPACE = "model = ? AND dimension = ?"
_ROWS_AT_ONCE = 1024


class OtherModel(InputError):
    code = "embedding_model_mismatch"


class Space(NamedTuple):
    """Vectors compare only with those of the same model and dimension."""

    model: str
    dimension: int

    def __str__(self) -> str:
        return f"{self.model} ({self.dimension} dimensions)"


class Prefixes(NamedTuple):
    """What some models want before a query, and before a stored text."""

    query: str = ""
    passage: str = ""


def unit_length(vectors: Sequence[Sequence[float]]) -> Vectors:
    matrix = np.asarray(vectors, dtype=_FLOAT)
    lengths = np.linalg.norm(matrix, axis=1, keepdims=True)
    return np.asarray(matrix / np.where(lengths == 0, 1, lengths), dtype=_FLOAT)


class VectorStore:
    """One space is searched. A change of model fills another beside it, which then replaces it."""

    def __init__(self, db: Database) -> None:
        self.db = db

    @property
    def space(self) -> Space | None:
        stored = self.db.record("embedding_space")
        return Space(**stored) if stored else None

    @property
    def is_complete(self) -> bool:
        """Whether the last build ended well."""
        return self.db.record(BUILD_STATE).get("status") == "completed"

    def require(self, model: str, dimension: int | None = None) -> None:
        """Raise unless such vectors can be compared with the stored ones."""
        space = self.space
        if space and (model, dimension or space.dimension) != space:
            raise OtherModel(
                f"{self.db.path} holds vectors of {space}, "
                f"not of {Space(model, dimension) if dimension else model}; "
                "use that model, or replace them with `qgen embed build --force`"
            )

    def prefixes(self, model: str) -> Prefixes:
        stored = self.db.record(_PREFIXES + model)
        return Prefixes(*(str(stored.get(name, "")) for name in Prefixes._fields))

    def keep_prefixes(self, model: str, prefixes: Prefixes) -> None:
        if prefixes != self.prefixes(model):
            self.db.put(_PREFIXES + model, json.dumps(prefixes._asdict()))

    def sample(self, model: str) -> tuple[str, Vectors] | None:
        """Return a text that this model embedded, and a vector for each of its windows."""
        query = (
            "SELECT text, dimension, vectors FROM chunks CROSS JOIN chunk_vectors USING (id) "
            "WHERE model = ? AND length(vectors) {} ? * dimension LIMIT 1"
        )
        for comparison in ("=", ">"):  # One window is best, as no setting decides where it ends.
            found = self.db.execute(query.format(comparison), (model, _FLOAT.itemsize)).fetchone()
            if found:
                text, dimension, data = found
                windows = len(data) // _FLOAT.itemsize // dimension
                return text, np.frombuffer(data, _FLOAT, windows * dimension).reshape(windows, -1)
        return None

    def retire(self, model: str) -> None:
        """Free a model's name for other vectors. The searched ones stay until those are done."""
        space, retired = self.space, f"{model} (replaced)"
        if space and space.model == model:
            self.db.execute("DELETE FROM chunks WHERE model = ?", (retired,))
            self.db.execute("UPDATE chunks SET model = ? WHERE model = ?", (retired, model))
            self.db.put("embedding_space", json.dumps(space._replace(model=retired)._asdict()))
        else:
            self.db.execute("DELETE FROM chunks WHERE model = ?", (model,))

    def versions(self, space: Space | None) -> dict[str, frozenset[Version]]:
        query = (
            "SELECT DISTINCT paper_id, collection, body_units_hash, retrieval_policy_version "
            f"FROM chunks WHERE {_IN_SPACE}"
        )
        found: dict[str, frozenset[Version]] = {}
        for key, *version in self.db.execute(query, space) if space else ():
            found[key] = found.get(key, frozenset()) | {Version(*version)}
        return found

    def damaged_papers(self) -> set[str]:
        query = (
            "SELECT paper_id FROM chunks LEFT JOIN chunk_vectors USING (id) "
            "WHERE ifnull(length(vectors), 0) = 0 OR length(vectors) % (? * dimension)"
        )
        return {key for (key,) in self.db.execute(query, (_FLOAT.itemsize,))}

    def count(self, collection: str) -> int:
        query = f"SELECT count(*) FROM chunks WHERE {_IN_SPACE} AND collection = ?"
        space = self.space
        return int(self.db.value(query, *space, collection)) if space else 0

    def replace(self, space: Space, source: PaperTexts, vectors: Sequence[Vectors]) -> None:
        """Store a paper: for each chunk, the vectors of its windows. Needs a transaction."""
        self.remove(space, source.paper_id, [version.collection for version in source.kept])
        for (version, chunk), matrix in zip(source.chunks, vectors, strict=True):
            origin = {
                "paper_id": source.paper_id,
                "collection": version.collection,
                "body_units_hash": version.text_hash,
                "retrieval_policy_version": version.policy,
            }
            self.db.insert("chunks", [space._asdict() | origin | chunk._asdict()])
            insert = "REPLACE INTO chunk_vectors VALUES (last_insert_rowid(), ?)"
            self.db.execute(insert, (matrix.tobytes(),))
        if self.space is None:
            self.switch_to(space)

    def remove(self, space: Space, paper_id: str, kept_collections: Sequence[str] = ()) -> None:
        others = f"collection NOT IN ({', '.join('?' * len(kept_collections))})"
        query = f"DELETE FROM chunks WHERE {_IN_SPACE} AND paper_id = ? AND {others}"
        self.db.execute(query, (*space, paper_id, *kept_collections))

    def switch_to(self, space: Space) -> None:
        self.db.execute(f"DELETE FROM chunks WHERE NOT ({_IN_SPACE})", space)
        self.db.put("embedding_space", json.dumps(space._asdict()))

    def scores(self, space: Space, query: Vectors) -> tuple[NDArray[np.int64], Vectors]:
        """Return every chunk's id, and the cosine between the query and its best window."""
        cursor = self.db.connection.cursor()
        cursor.row_factory = None
        others = f"SELECT id FROM chunks WHERE NOT ({_IN_SPACE})"
        cursor.execute(f"SELECT * FROM chunk_vectors WHERE id NOT IN ({others})", space)
        ids: list[int] = []
        best = [np.empty(0, _FLOAT)]
        while rows := cursor.fetchmany(_ROWS_AT_ONCE):
            batch_ids, blobs = zip(*rows, strict=True)
            windows, rest = np.divmod(list(map(len, blobs)), space.dimension * _FLOAT.itemsize)
            if rest.any() or not windows.all():
                remedy = "run `qgen embed build --resume`"
                raise InputError(f"{self.db.path} holds damaged vectors; {remedy}")
            matrix = np.frombuffer(b"".join(blobs), _FLOAT).reshape(-1, space.dimension)
            # Not `@`: on so little work, BLAS spends more on its threads than they save.
            cosines = np.einsum("ij,j->i", matrix, query)
            best.append(np.maximum.reduceat(cosines, np.cumsum(windows) - windows))
            ids += batch_ids
        return np.array(ids, np.int64), np.concatenate(best)


class EmbedStatus(msgspec.Struct):
    db_exists: bool = False
    chunk_count: int = 0
    body_chunk_count: int = 0
    total_chunks: int = 0
    model: str | None = None
    dimension: int | None = None
    mode: str = "api"
    # The last build ended well, and no paper has changed since.
    healthy: bool = False
    # Papers whose vectors are missing, out of date or left over.
    stale_papers: list[str] = []
    build_state: dict[str, Any] = {}
    object_chunk_count: int = 0
    warnings: list[str] = []


def embedding_status(vault: Vault) -> EmbedStatus:
    """Count the vectors, and name the papers whose vectors are out of date."""
    status = EmbedStatus()
    with contextlib.suppress(NotBuilt), reading(vault.database) as db:
        store = VectorStore(db)
        status.db_exists, status.build_state = True, db.record(BUILD_STATE)
        status.chunk_count = store.count(LEGACY_COLLECTION)
        status.body_chunk_count = store.count(BODY_COLLECTION)
        status.object_chunk_count = store.count(CAPTION_COLLECTION)
        status.total_chunks = (
            status.chunk_count + status.body_chunk_count + status.object_chunk_count
        )
        if space := store.space:
            status.model, status.dimension = space.model, space.dimension
        captions = bool(status.build_state.get("captions"))
        wanted, _ = Versions(db, vault, captions=captions).of_all()
        differing = wanted.items() ^ store.versions(space).items()
        status.stale_papers = sorted({key for key, _ in differing} | store.damaged_papers())
        status.healthy = store.is_complete and not status.stale_papers
    return status

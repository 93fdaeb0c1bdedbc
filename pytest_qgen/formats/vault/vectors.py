"""Stored vectors: those of qgen.db, and those in sqlite-vec's tables, which need no extension."""

import contextlib
import re
import struct
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from pytest_qgen.formats.files import InputError, parse_json
from pytest_qgen.formats.vault.database import (
    BODY_COLLECTION,
    CAPTION_COLLECTION,
    LEGACY_COLLECTION,
    MemoryDatabase,
)
from pytest_qgen.formats.vault.fts import declaration_of

FLOAT_BYTES = 4


class VectorRecord(NamedTuple):
    """One embedded text, with what the store says that it was made from."""

    collection: str
    # Empty for a chunk of fulltext.md, and where an early revision stored none.
    unit_id: str
    text: str
    source_hash: str | None
    policy: str | None
    # 32-bit floats: one vector, or one for each window of a long text. Empty if no search sees it.
    data: bytes
    # The section path and the pages that a hit shows, if the store has a copy of its own.
    place: tuple[str, str] | None = None


class VectorStore(Protocol):
    """The vectors of one database. Reading them may raise sqlite3.Error."""

    # The collections that a finished build fills.
    collections: tuple[str, ...]
    dimension: int
    # Whether anything in the database says that it has been embedded.
    is_embedded: bool
    # What stood before each text when it was embedded.
    prefix: str

    def paper_keys(self) -> set[str]:
        """Return every paper that has a record."""

    def records(self, key: str) -> list[VectorRecord]:
        """Return one paper's records."""

    def orphans(self) -> Iterable[tuple[str, int]]:
        """For each table that has vectors which belong to no record, return how many."""


# A change of model fills a second space, which no search reads until it is complete.
_IN_SPACE = "model = ? AND dimension = ?"


class Chunks:
    """A `VectorStore` over the tables `chunks` and `chunk_vectors`."""

    def __init__(self, database: MemoryDatabase) -> None:
        self._run = database.connection.execute
        space, build = (_record(database, key) for key in ("embedding_space", "embedding_build"))
        dimension = space.get("dimension")
        self.dimension = dimension if isinstance(dimension, int) and dimension > 0 else 0
        self.model = str(space.get("model"))
        self._space = (self.model, self.dimension)
        self.prefix = str(_record(database, f"embedding_prefixes:{self.model}").get("passage", ""))
        self.collections: tuple[str, ...] = (BODY_COLLECTION, LEGACY_COLLECTION)
        self.collections += (CAPTION_COLLECTION,) if build.get("captions") else ()
        self.is_embedded = (
            "embedding_space" in database.meta
            or (build.get("status") == "completed" and bool(build.get("total")))
            or bool(database.columns("chunks") and self._run("SELECT 1 FROM chunks").fetchone())
        )

    def paper_keys(self) -> set[str]:
        query = f"SELECT DISTINCT paper_id FROM chunks WHERE {_IN_SPACE}"
        return {str(key) for (key,) in self._run(query, self._space)}

    def records(self, key: str) -> list[VectorRecord]:
        query = f"""
            SELECT collection, unit_id, text, body_units_hash, retrieval_policy_version, vectors,
                section_path, page_span_json
            FROM chunks LEFT JOIN chunk_vectors USING (id)
            WHERE {_IN_SPACE} AND paper_id = ? ORDER BY id"""
        rows = self._run(query, (*self._space, key))
        return [
            VectorRecord(
                name, str(unit), str(text), source, policy, self._whole(data), (path, span)
            )
            for name, unit, text, source, policy, data, path, span in rows
        ]

    def orphans(self) -> list[tuple[str, int]]:
        return []  # qgen's search passes over a vector without a chunk, at no cost to the others.

    def _whole(self, data: object) -> bytes:
        size = FLOAT_BYTES * self.dimension
        return data if isinstance(data, bytes) and size and len(data) % size == 0 else b""


def _record(database: MemoryDatabase, key: str) -> dict[str, object]:
    with contextlib.suppress(InputError):
        return parse_json(database.meta.get(key, ""), dict[str, object], key)
    return {}


# Each collection's table, and the column with the hash of the paper's units.
_TABLES = {
    BODY_COLLECTION: ("vec_body", "body_units_hash"),
    CAPTION_COLLECTION: ("vec_objects", "object_units_hash"),
    LEGACY_COLLECTION: ("vec_fulltext", "NULL"),
}
_DIMENSION = re.compile(r"\bvec0\s*\(.*float\[(\d{1,6})\]", re.IGNORECASE | re.DOTALL)


class _Collection:
    """One virtual table, and the plain table beside it that says what each vector is of."""

    def __init__(self, database: MemoryDatabase, name: str) -> None:
        self.name, (self.table, self._hash) = name, _TABLES[name]
        self._database, self._connection = database, database.connection
        self._columns = database.columns(f"{self.table}_meta")
        declared = _DIMENSION.search(declaration_of(self._connection, self.table) or "")
        self.dimension = int(declared[1]) if declared else 0
        self._open: tuple[int | None, bytes] = (None, b"")
        if self._columns:
            index = f"qgen_{self.table} ON {self.table}_meta (paper_id)"
            self._connection.execute(f"CREATE INDEX IF NOT EXISTS {index}")

    def paper_keys(self) -> set[str]:
        return {str(key) for (key,) in self._rows("_meta", "DISTINCT paper_id")}

    def records(self, key: str) -> list[VectorRecord]:
        optional = ("unit_id", "text", self._hash, "retrieval_policy_version")
        columns = ", ".join(name if name in self._columns else "NULL" for name in optional)
        rows = self._rows("_meta", f"rowid, {columns}", "WHERE paper_id = ? ORDER BY rowid", key)
        return [
            VectorRecord(self.name, str(unit or ""), str(text), source, policy, self._vector(rowid))
            for rowid, unit, text, source, policy in rows
        ]

    def orphans(self) -> int:
        return len(self.slots.keys() - {rowid for (rowid,) in self._rows("_meta", "rowid")})

    @cached_property
    def slots(self) -> dict[int, tuple[int, int]]:
        """For each vector that a search can return, its blob's rowid and its place in the blob."""
        blobs = {
            chunk: (row, size)
            for row, chunk, size in self._rows(
                "_vector_chunks00", "_rowid_, rowid, length(vectors)"
            )
        }
        listed = set(self._rows("_rowids", "rowid, chunk_id, chunk_offset"))
        slots = {}
        for chunk, size, valid, rowids in self._rows("_chunks", "chunk_id, size, validity, rowids"):
            row, length = blobs.get(chunk, (0, None))
            if not (isinstance(valid, bytes) and isinstance(rowids, bytes) and self.dimension):
                continue
            places = len(valid) * 8
            if (size, len(rowids), length) != (places, places * 8, places * self._vector_bytes):
                continue
            for place, (rowid,) in enumerate(struct.iter_unpack("<q", rowids)):
                if valid[place // 8] >> place % 8 & 1 and (rowid, chunk, place) in listed:
                    slots[rowid] = (row, place)
        return slots

    @property
    def _vector_bytes(self) -> int:
        return FLOAT_BYTES * self.dimension

    def _vector(self, rowid: int) -> bytes:
        if rowid not in self.slots:
            return b""
        row, place = self.slots[rowid]
        if self._open[0] != row:  # A blob holds a thousand vectors, mostly of papers in a row.
            query = (
                f"SELECT CAST(vectors AS BLOB) FROM {self.table}_vector_chunks00 WHERE _rowid_=?"
            )
            self._open = (row, self._connection.execute(query, (row,)).fetchone()[0])
        return self._open[1][place * self._vector_bytes : (place + 1) * self._vector_bytes]

    def _rows(self, suffix: str, columns: str, ending: str = "", *values: str) -> list[Any]:
        if not self._database.columns(self.table + suffix):
            return []
        query = f"SELECT {columns} FROM {self.table}{suffix} {ending}"
        return self._connection.execute(query, values).fetchall()


class SqliteVec:
    """A `VectorStore` over `vec_body`, `vec_objects` and `vec_fulltext`."""

    # No search of PaperForge's reads the chunks of fulltext.md, so none need be there.
    collections: tuple[str, ...] = (BODY_COLLECTION, CAPTION_COLLECTION)
    prefix = ""

    def __init__(self, database: MemoryDatabase) -> None:
        self._all = [_Collection(database, name) for name in _TABLES]
        self.dimension = max(collection.dimension for collection in self._all)
        run = database.connection.execute
        self.is_embedded = bool(
            self.paper_keys()
            or any(collection.slots for collection in self._all)
            or database.settings("build_state").get("status") == "completed"
            or (database.columns("lineage") and run("SELECT 1 FROM lineage").fetchone())
        )

    def paper_keys(self) -> set[str]:
        return {key for collection in self._all for key in collection.paper_keys()}

    def records(self, key: str) -> list[VectorRecord]:
        return [
            record if collection.dimension == self.dimension else record._replace(data=b"")
            for collection in self._all
            for record in collection.records(key)
        ]

    def orphans(self) -> list[tuple[str, int]]:
        return [(each.table, count) for each in self._all if (count := each.orphans())]

"""qgen.db: its tables, its migration, and the reads and writes that every part shares."""

import contextlib
import json
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pytest_qgen.formats.file_names import file_uri
from pytest_qgen.formats.files import InputError
from qgen_reference.memory.index import (
    BODY,
    CAPTIONS,
    DIALECTS,
    METADATA,
    Index,
    IndexedTable,
    available_dialects,
)
from qgen_reference.memory.text import search_text
from qgen_reference.memory.units import PREAMBLE

SCHEMA_VERSION, FIRST_VERSION = "qgen-2", "qgen-1"
# Goes up when `search_text` finds more. An earlier folding is still searched as it is.
FOLDING = "2"
BODY_COLLECTION, LEGACY_COLLECTION = "paperforge_body", "paperforge_fulltext"
CAPTION_COLLECTION = "paperforge_objects"

_UNIT = """
    id INTEGER PRIMARY KEY, unit_id TEXT NOT NULL UNIQUE, paper_id TEXT NOT NULL,
    node_id TEXT NOT NULL, section_path TEXT NOT NULL, section_path_json TEXT NOT NULL,
    page_span_json TEXT NOT NULL, block_span_json TEXT NOT NULL DEFAULT '[]',
    token_estimate INTEGER NOT NULL, indexable INTEGER NOT NULL,
    veto_reason TEXT NOT NULL DEFAULT '', quality_hints_json TEXT NOT NULL DEFAULT '[]'"""

# Each indexed table names its rowid `id`, so that VACUUM cannot renumber it under its index.
STATEMENTS = (
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE papers (
    id INTEGER PRIMARY KEY, zotero_key TEXT NOT NULL UNIQUE, citation_key TEXT, title TEXT,
    year TEXT, doi TEXT, journal TEXT, first_author TEXT, authors_json TEXT, abstract TEXT,
    domain TEXT, ocr_status TEXT, fulltext_path TEXT, source_hash TEXT, search_text TEXT)""",
    f"""CREATE TABLE body_units ({_UNIT},
    section_level INTEGER NOT NULL, section_title TEXT NOT NULL, unit_kind TEXT NOT NULL,
    part_ordinal INTEGER NOT NULL, unit_text TEXT NOT NULL, search_text TEXT NOT NULL)""",
    "CREATE INDEX body_units_paper ON body_units (paper_id)",
    f"""CREATE TABLE object_units ({_UNIT},
    object_kind TEXT NOT NULL, object_label TEXT NOT NULL, caption_text TEXT NOT NULL,
    nearby_body_text TEXT NOT NULL DEFAULT '', search_text TEXT NOT NULL)""",
    "CREATE INDEX object_units_paper ON object_units (paper_id)",
    "CREATE TABLE paper_files (paper_id TEXT PRIMARY KEY, stamp TEXT, front_matter_json TEXT)",
    """CREATE TABLE chunks (
    id INTEGER PRIMARY KEY, collection TEXT NOT NULL, paper_id TEXT NOT NULL,
    unit_id TEXT NOT NULL, model TEXT NOT NULL, dimension INTEGER NOT NULL,
    body_units_hash TEXT NOT NULL, retrieval_policy_version TEXT NOT NULL,
    section_path TEXT NOT NULL, page_span_json TEXT NOT NULL, text TEXT NOT NULL)""",
    """CREATE INDEX chunks_paper ON chunks (
    model, dimension, paper_id, collection, body_units_hash, retrieval_policy_version)""",
    # Apart from the text, which a search would otherwise have to read past.
    """CREATE TABLE chunk_vectors (
    id INTEGER PRIMARY KEY REFERENCES chunks ON DELETE CASCADE, vectors BLOB NOT NULL)""",
)


_PATIENCE_SECONDS = 60
MANIFEST = "manifest:"


class NotBuilt(InputError):
    """A command needs what an earlier one makes."""

    def __init__(self, problem: str, code: str, command: str) -> None:
        super().__init__(f"{problem}; run `{command}` first")
        self.code, self.command = code, command


class Database:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self.connection, self.path = connection, path
        self.execute = connection.execute
        # For each table and paper, the new rows that are not in the index yet.
        self._unindexed: dict[IndexedTable, dict[str, list[int]]] = {}

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """New rows are indexed last, by one statement, during which other threads can run."""
        self.execute("BEGIN IMMEDIATE")
        self._unindexed = {}
        with self.connection:
            yield
            for table, papers in self._unindexed.items():
                self.index(table).add(rowid for ids in papers.values() for rowid in ids)

    def value(self, query: str, *parameters: object) -> Any:
        row = self.execute(query, parameters).fetchone()
        return None if row is None else row[0]

    def get(self, key: str) -> str | None:
        value: str | None = self.value("SELECT value FROM meta WHERE key = ?", key)
        return value

    def put(self, key: str, value: object) -> None:
        if self.get(key) != str(value):
            self.execute("REPLACE INTO meta VALUES (?, ?)", (key, str(value)))

    def record(self, key: str) -> dict[str, Any]:
        """Return a JSON object from `meta`. One that is missing or damaged is empty."""
        try:
            value = json.loads(self.get(key) or "{}")
        except (ValueError, RecursionError):
            return {}
        return value if isinstance(value, dict) else {}

    def insert(self, table: str, rows: Sequence[Mapping[str, object]]) -> None:
        if rows:
            columns, marks = ", ".join(rows[0]), ", ".join("?" * len(rows[0]))
            query = f"INSERT INTO {table} ({columns}) VALUES ({marks})"
            self.connection.executemany(query, [tuple(row.values()) for row in rows])

    def index(self, table: IndexedTable) -> Index:
        """Another build may change the dialect, so ask inside the transaction."""
        if (dialect := DIALECTS.get(self.fts_version)) is None:
            raise InputError(f"{self.path} names no FTS version; run `qgen memory build`")
        return dialect(self.connection, table)

    @property
    def fts_version(self) -> int:
        query = "SELECT CAST(value AS INTEGER) FROM meta WHERE key = 'fts_version'"
        return int(self.value(query) or 0)

    def replace_rows(
        self, table: IndexedTable, paper_id: str, rows: Sequence[Mapping[str, object]]
    ) -> None:
        """Needs a transaction."""
        index, unindexed = self.index(table), self._unindexed.setdefault(table, {})
        if paper_id not in unindexed:
            index.remove(paper_id)
        self.execute(f"DELETE FROM {table.name} WHERE {table.paper_column} = ?", (paper_id,))
        self.insert(table.name, rows)
        unindexed[paper_id] = index.ids_of(paper_id)

    def create_indexes(self) -> None:
        for table in (BODY, CAPTIONS, METADATA):
            self.index(table).create()

    @property
    def is_first_format(self) -> bool:
        return self.get("schema_version") == FIRST_VERSION

    def migrate(self) -> None:
        """Needs a transaction, so that a kill leaves the one format or the other."""
        fold_again(self.connection)
        self.create_indexes()
        self.put("schema_version", SCHEMA_VERSION)
        self.put("folding", FOLDING)

    def has_tables(self) -> bool:
        """Raise InputError if they are not ours. A first build that was killed leaves none."""
        tables = {name for (name,) in self.execute("SELECT name FROM sqlite_master")}
        found = self.get("schema_version") if "meta" in tables else None
        if tables and found not in (SCHEMA_VERSION, FIRST_VERSION):
            raise InputError(
                f"{self.path} has the format {found or 'of another program'}, "
                f"not {SCHEMA_VERSION}; use the qgen that wrote it, or move it away and build again"
            )
        return bool(tables)


@contextlib.contextmanager
def existing(path: Path) -> Iterator[Database]:
    absent = NotBuilt(f"there is no database at {path}", "database_not_found", "qgen memory build")
    if not path.exists():
        raise absent
    with _connected(path) as db:
        if not db.has_tables():
            raise absent
        yield db


@contextlib.contextmanager
def reading(path: Path) -> Iterator[Database]:
    """Every read sees one state, whatever a build commits meanwhile."""
    with existing(path) as db:
        db.execute("BEGIN")
        yield db


@contextlib.contextmanager
def created(path: Path, fts: int | None = None, *, reindex: bool = False) -> Iterator[Database]:
    """Open or make the database. `fts` changes its dialect; a new one takes the best there is."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _connected(path) as db:
        available = available_dialects(db.connection)
        if not available or fts not in (None, *available):
            raise InputError(f"SQLite {sqlite3.sqlite_version} was built without FTS{fts or 4}")
        if not db.has_tables():
            db.execute("PRAGMA page_size = 16384")  # Units and vectors are a few KB each.
        _use_wal(db)
        with db.transaction():
            if not db.has_tables():
                for statement in STATEMENTS:
                    db.execute(statement)
                db.put("schema_version", SCHEMA_VERSION)
            current = db.fts_version if db.fts_version in DIALECTS else None
            db.put("fts_version", fts or current or max(available))
            if db.is_first_format or db.get("folding") != FOLDING:
                db.migrate()
            elif db.fts_version != current or reindex:
                db.create_indexes()
        yield db


@contextlib.contextmanager
def _connected(path: Path) -> Iterator[Database]:
    try:
        with contextlib.closing(_connect(path)) as connection:
            connection.row_factory = sqlite3.Row
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA synchronous = NORMAL")
            yield Database(connection, path)
    except sqlite3.DatabaseError as error:
        damaged = type(error) is sqlite3.DatabaseError or "no such" in str(error)
        advice = "; move it away and build again" if damaged else ""
        raise InputError(f"{path} cannot be used: {error}{advice}") from None


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None)
    try:
        connection.execute("PRAGMA schema_version")
    except sqlite3.DatabaseError as error:
        connection.close()
        read_only = error.sqlite_errorname.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN"))
        if not read_only or Path(f"{path}-wal").exists():
            raise
        # A read-only folder takes no side files, and with no log there no commit is missed.
        uri = f"{file_uri(path)}?immutable=1"
        return sqlite3.connect(uri, uri=True, isolation_level=None)
    return connection


def _use_wal(db: Database) -> None:
    """SQLite does not wait for this lock, which two first builds can want at once."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def fold_again(connection: sqlite3.Connection) -> None:
    """Write each `search_text` as today's build would. The caller then makes the indexes anew."""
    connection.create_function("search_text", -1, search_text)
    headings = f"CASE node_id WHEN '{PREAMBLE.node_id}' THEN '' ELSE section_path END"
    connection.execute(f"UPDATE body_units SET search_text = search_text({headings}, unit_text)")
    connection.execute("UPDATE object_units SET search_text = search_text(caption_text)")
    # Without its hash, a paper's row is written from the library index by the next build.
    connection.execute("UPDATE papers SET search_text = search_text(search_text), source_hash = ''")

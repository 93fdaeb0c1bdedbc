"""A full-text index over one table's `search_text`, in FTS4 or in FTS5."""

import sqlite3
import struct
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class IndexedTable:
    name: str
    index: str
    paper_column: str
    condition: str


BODY = IndexedTable("body_units", "body_units_fts", "paper_id", "indexable")
CAPTIONS = IndexedTable("object_units", "object_units_fts", "paper_id", "indexable")
METADATA = IndexedTable("papers", "paper_fts", "zotero_key", "true")


class Index(ABC):
    """The index holds no text. So rows enter it after the table, and leave it before."""

    version: ClassVar[int]

    def __init__(self, db: sqlite3.Connection, table: IndexedTable) -> None:
        self.db, self.table, self.name = db, table, table.index

    def create(self) -> None:
        """Replace the index, of whichever dialect, with one of all rows."""
        self.db.execute(f"DROP TABLE IF EXISTS {self.name}")
        self.db.execute(f"CREATE VIRTUAL TABLE {self.name} USING {self._declaration()}")
        self._insert(self.db.execute(self._select()))

    def add(self, paper_id: str) -> None:
        self._insert(self._rows_of(paper_id))

    def remove(self, paper_id: str) -> None:
        rowids = [(rowid,) for rowid, _ in self._rows_of(paper_id)]
        self.db.executemany(f"DELETE FROM {self.name} WHERE rowid = ?", rowids)

    def search(self, phrases: Sequence[str], limit: int) -> list[tuple[float, sqlite3.Row]]:
        """Return the best rows with any of the phrases, each with its rank: lower is better."""
        if not phrases:
            return []
        ranked = (
            f"SELECT rowid AS id, {self._rank()} AS score FROM {self.name} "
            f"WHERE {self.name} MATCH ? ORDER BY score, id LIMIT ?"
        )
        query = f"SELECT * FROM ({ranked}) JOIN {self.table.name} USING (id) ORDER BY score, id"
        match = " OR ".join(f'"{phrase}"' for phrase in phrases)
        return [(row["score"], row) for row in self.db.execute(query, (match, limit))]

    @abstractmethod
    def _declaration(self) -> str: ...

    @abstractmethod
    def _rank(self) -> str: ...

    def _select(self) -> str:
        return f"SELECT id, search_text FROM {self.table.name} WHERE {self.table.condition}"

    def _rows_of(self, paper_id: str) -> sqlite3.Cursor:
        query = f"{self._select()} AND {self.table.paper_column} = ? ORDER BY id"
        return self.db.execute(query, (paper_id,))

    def _insert(self, rows: sqlite3.Cursor) -> None:
        # Not INSERT ... SELECT, after each of which SQLite would write a segment.
        self.db.executemany(f"INSERT INTO {self.name} (rowid, search_text) VALUES (?, ?)", rows)


class Fts5(Index):
    version = 5

    def _declaration(self) -> str:
        return f"fts5(search_text, content={self.table.name}, content_rowid=id, tokenize=ascii)"

    def _rank(self) -> str:
        return f"bm25({self.name})"


class Fts4(Index):
    version = 4

    def _declaration(self) -> str:
        return f"fts4(search_text, content={self.table.name}, tokenize=simple)"

    def _rank(self) -> str:
        from sqlite_fts4 import rank_bm25

        self.db.create_function("rank_bm25", 1, lambda info: rank_bm25(_with_more_rows(info)))
        return f"rank_bm25(matchinfo({self.name}, 'pcnalx'))"


DIALECTS: dict[int, type[Index]] = {4: Fts4, 5: Fts5}


def _with_more_rows(matchinfo: bytes) -> bytes:
    """sqlite-fts4 scores zero for a term in half the rows. Of twice as many, none is in half."""
    phrases, columns, rows = struct.unpack_from("3I", matchinfo)
    return struct.pack("3I", phrases, columns, 2 * rows + 1) + matchinfo[12:]


def available_dialects(db: sqlite3.Connection) -> list[int]:
    options = {option for (option,) in db.execute("PRAGMA compile_options")}
    enabling = {4: {"ENABLE_FTS3", "ENABLE_FTS4"}, 5: {"ENABLE_FTS5"}}
    return [version for version, names in enabling.items() if names & options]

"""A full-text index over one table's `search_text`, in FTS4 or in FTS5."""

import math
import re
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar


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
        self._insert("true")

    def ids_of(self, paper_id: str) -> list[int]:
        """Return the paper's rows that belong in the index."""
        query = f"SELECT id FROM {self._rows()} AND {self.table.paper_column} = ? ORDER BY id"
        return [rowid for (rowid,) in self.db.execute(query, (paper_id,))]

    def add(self, ids: Iterable[int]) -> None:
        self._insert(f"id IN ({', '.join(map(str, ids))})")

    def remove(self, paper_id: str) -> None:
        rowids = [(rowid,) for rowid in self.ids_of(paper_id)]
        self.db.executemany(f"DELETE FROM {self.name} WHERE rowid = ?", rowids)

    def search(self, phrases: Sequence[str]) -> Iterator[tuple[float, sqlite3.Row]]:
        """Yield each row with any of the phrases, best first, with its rank: lower is better."""
        select = f"SELECT * FROM {self.table.name} WHERE id = ?"
        for rank, rowid in self._ranks(phrases) if phrases else ():
            if row := self.db.execute(select, (rowid,)).fetchone():
                yield rank, row

    @abstractmethod
    def _declaration(self) -> str: ...

    @abstractmethod
    def _ranks(self, phrases: Sequence[str]) -> Iterable[tuple[float, int]]:
        """Return the rank and the id of each matching row, best first."""

    def _matching(self, columns: str, phrases: Sequence[str], ending: str = "") -> list[Any]:
        cursor = self.db.cursor()
        cursor.row_factory = None
        query = f"SELECT {columns} FROM {self.name} WHERE {self.name} MATCH ? {ending}"
        return cursor.execute(query, (" OR ".join(f'"{phrase}"' for phrase in phrases),)).fetchall()

    def _rows(self) -> str:
        return f"{self.table.name} WHERE {self.table.condition}"

    def _insert(self, condition: str) -> None:
        rows = f"SELECT id, search_text FROM {self._rows()} AND {condition} ORDER BY id"
        self.db.execute(f"INSERT INTO {self.name} (rowid, search_text) {rows}")


class Fts5(Index):
    version = 5

    def _declaration(self) -> str:
        content = f"content={self.table.name}, content_rowid=id"
        return f"fts5(search_text, {content}, tokenize='porter ascii')"

    def _ranks(self, phrases: Sequence[str]) -> Iterable[tuple[float, int]]:
        return self._matching(f"bm25({self.name}), rowid", phrases, "ORDER BY 1, 2")


class Fts4(Index):
    version = 4

    def _declaration(self) -> str:
        return f"fts4(search_text, content={self.table.name}, tokenize=porter)"

    def _ranks(self, phrases: Sequence[str]) -> Iterable[tuple[float, int]]:
        from sqlite_fts4 import decode_matchinfo

        # For each row, its length and then each phrase's count.
        if not (rows := self._matching(f"rowid, matchinfo({self.name}, 'ly')", phrases)):
            return []
        ids, blobs = zip(*rows, strict=True)
        numbers, width = decode_matchinfo(b"".join(blobs)), len(phrases) + 1
        counts = [
            self._confirmed(phrase, ids, numbers[place::width])
            for place, phrase in enumerate(phrases, 1)
        ]
        ((totals,),) = self._matching(f"matchinfo({self.name}, 'na')", phrases, "LIMIT 1")
        total_rows, mean_length = decode_matchinfo(totals)
        ranks = bm25(counts, numbers[::width], total_rows, mean_length)
        return sorted(found for found in zip(ranks, ids, strict=True) if found[0])

    def _confirmed(self, phrase: str, ids: Sequence[int], counts: Sequence[int]) -> Sequence[int]:
        """FTS4's stemmer keeps only the ends of some words, so rs1204567 would find rs1994567."""
        for token in phrase.split():
            if len(token.encode()) > (6 if re.search("[0-9]", token) else 20):
                holds = f"SELECT instr(lower(search_text), ?) FROM {self.table.name} WHERE id = ?"
                counts = [
                    n if n and any(row[0] for row in self.db.execute(holds, (token, rowid))) else 0
                    for rowid, n in zip(ids, counts, strict=True)
                ]
        return counts


DIALECTS: dict[int, type[Index]] = {4: Fts4, 5: Fts5}


def available_dialects(db: sqlite3.Connection) -> list[int]:
    options = {option for (option,) in db.execute("PRAGMA compile_options")}
    enabling = {4: {"ENABLE_FTS3", "ENABLE_FTS4"}, 5: {"ENABLE_FTS5"}}
    return [version for version, names in enabling.items() if names & options]


_SATURATION, _LENGTH_WEIGHT = 1.2, 0.75
# A phrase that is in half of the rows or more must still tell them apart.
_LEAST_RARITY = 1e-6


def bm25(
    counts: Sequence[Sequence[int]], lengths: Sequence[int], total_rows: int, mean_length: int
) -> list[float]:
    """Return a rank for each matching row: lower is better.

    `counts` has, for each phrase, how often it stands in each of the rows. A phrase at a time is
    many times quicker than a function that SQLite calls for each row.
    """
    per_token = _SATURATION * _LENGTH_WEIGHT / max(mean_length, 1)
    damping = [_SATURATION * (1 - _LENGTH_WEIGHT) + per_token * length for length in lengths]
    ranks = [0.0] * len(lengths)
    for column in counts:
        if holding := len(column) - column.count(0):
            odds = (max(total_rows - holding, 0) + 0.5) / (holding + 0.5)
            weight = max(math.log(odds), _LEAST_RARITY) * (_SATURATION + 1)
            rows = zip(ranks, column, damping, strict=True)
            ranks = [rank - weight * n / (n + damp) if n else rank for rank, n, damp in rows]
    return ranks

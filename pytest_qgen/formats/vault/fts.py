"""How an FTS4 or FTS5 table is declared, and the records that it keeps for ranking."""

import re
import sqlite3
from dataclasses import dataclass
from typing import Self

from pytest_qgen.formats.files import InputError

_DECLARATION = re.compile(r"\bUSING\s+fts([45])\s*(?:\((.*)\))?", re.IGNORECASE | re.DOTALL)
_QUOTED = r"""'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]"""
_COMMENT = re.compile(rf"({_QUOTED})|--[^\n]*|/\*.*?\*/", re.DOTALL)
_ARGUMENT = re.compile(rf"(?:{_QUOTED}|\([^)]*\)|[^,])+")
# FTS4 also takes `tokenize porter`.
_OPTION = re.compile(r"(\w+(?=\s*=)|tokenize\b)\s*=?\s*(.*)", re.DOTALL | re.IGNORECASE)
# They say how the text is stored, which changes nothing of what is indexed.
_STORAGE_OPTIONS = ("content", "compress", "uncompress")
_SINCE = {"contentless_delete": (3, 43), "tokendata": (3, 45)}
_SINCE |= {"contentless_unindexed": (3, 47), "locale": (3, 47)}
# FTS4 gives each language so many levels of segments, for its terms and for each prefix length.
_FTS4_LEVELS = 1024


def quoted(identifier: str) -> str:
    return '"' + identifier.replace('"', '""') + '"'


def _unquoted(value: str) -> str:
    quote = value[:1]
    return value[1:-1].replace(quote * 2, quote) if quote and quote in "'\"`[" else value


def has_table(db: sqlite3.Connection, name: str) -> bool:
    return declaration_of(db, name) is not None


def declaration_of(db: sqlite3.Connection, name: str) -> str | None:
    query = "SELECT sql FROM sqlite_master WHERE name = ? COLLATE NOCASE"
    row = db.execute(query, (name,)).fetchone()
    return None if row is None else str(row[0])


@dataclass(frozen=True)
class FullTextIndex:
    """What an index's declaration says."""

    name: str
    version: int
    columns: tuple[str, ...]
    # The table that the index reads its text from: None for its own, "" for none at all.
    content: str | None
    content_rowid: str
    # What an empty index of the same columns and tokenizer is declared with.
    arguments: tuple[str, ...]
    options: dict[str, str]
    declaration: str

    @classmethod
    def read(cls, db: sqlite3.Connection, name: str) -> Self:
        sql = declaration_of(db, name)
        if sql is None:
            raise InputError(f"the full-text index {name} is missing")
        declared = _DECLARATION.search(_COMMENT.sub(lambda match: match[1] or " ", sql))
        if declared is None:
            raise InputError(f"{name} is not an FTS4 or FTS5 table")
        version, options, arguments = int(declared[1]), {}, []
        for argument in filter(None, map(str.strip, _ARGUMENT.findall(declared[2] or ""))):
            if option := _OPTION.fullmatch(argument):
                options[option[1].lower()] = _unquoted(option[2])
            if not (option and option[1].lower().startswith(_STORAGE_OPTIONS)):
                arguments.append(argument)
        for needed in (each for each in _SINCE if each in options):
            if sqlite3.sqlite_version_info < _SINCE[needed]:
                raise InputError(
                    "its option {} needs SQLite {}.{}, and this Python has {}".format(
                        needed, *_SINCE[needed], sqlite3.sqlite_version
                    )
                )
        columns = tuple(row[1] for row in db.execute(f"PRAGMA table_info({quoted(name)})"))
        # FTS4 may take its columns from the content.
        if version == 4 and all(map(_OPTION.fullmatch, arguments)):
            arguments = [*map(quoted, columns), *arguments]
        content, rowid = options.get("content"), options.get("content_rowid", "rowid")
        return cls(name, version, columns, content, rowid, tuple(arguments), options, sql)

    @property
    def language_column(self) -> str | None:
        """FTS4 may keep apart the rows of each language."""
        return self.options.get("languageid")

    @property
    def lowers_totals(self) -> bool:
        """Without a deleted row's text, SQLite leaves its share in the totals."""
        return self.options.get("contentless_delete", "0") == "0"

    def languages(self, db: sqlite3.Connection) -> set[int]:
        """Return the languages that an FTS4 index has terms in."""
        prefixes = [
            size for size in re.findall(r"\d+", self.options.get("prefix", "")) if int(size)
        ]
        levels = db.execute(f"SELECT DISTINCT level FROM {self.shadow('segdir')}")
        return {level // _FTS4_LEVELS // (1 + len(prefixes)) for (level,) in levels}

    def shadow(self, suffix: str) -> str:
        return quoted(f"{self.name}_{suffix}")

    def row_ids(self, db: sqlite3.Connection) -> list[int]:
        """Return the indexed rows, if the index keeps a list of them."""
        if not has_table(db, f"{self.name}_docsize"):
            return []
        return [rowid for (rowid,) in db.execute(f"SELECT rowid FROM {self.shadow('docsize')}")]

    def row_sizes(self, db: sqlite3.Connection) -> dict[int, list[int]] | None:
        """Return the tokens per column of each indexed row, if the index keeps them."""
        if self.options.get("columnsize") == "0" or "matchinfo" in self.options:
            return None
        rows = db.execute(f"SELECT * FROM {self.shadow('docsize')}")
        return {row[0]: self._numbers(row[1]) for row in rows}

    def totals(self, db: sqlite3.Connection) -> list[int]:
        """Return what BM25 takes for the number of rows, then for the tokens of each column."""
        if self.version == 5:
            query = f"SELECT block FROM {self.shadow('data')} WHERE id = 1"
        else:
            query = f"SELECT value FROM {self.shadow('stat')} WHERE id = 0"
        row, size = db.execute(query).fetchone(), 1 + len(self.columns)
        return (self._numbers(row[0] if row else b"") + [0] * size)[:size]

    def store_fts5_totals(self, db: sqlite3.Connection, totals: list[int]) -> None:
        record = bytearray()
        for number in totals:
            shifts = range(7 * (max(number.bit_length() - 1, 0) // 7), -1, -7)
            record += bytes(number >> shift & 0x7F | (0x80 if shift else 0) for shift in shifts)
        db.execute(f"REPLACE INTO {self.shadow('data')} VALUES (1, ?)", (bytes(record),))

    def _numbers(self, record: object) -> list[int]:
        """Decode varints: FTS5 puts the high seven bits first, FTS4 the low ones."""
        numbers, value, length = [], 0, 0
        for byte in record if isinstance(record, bytes) else b"":
            bits = byte & 0x7F
            value = value << 7 | bits if self.version == 5 else value | bits << 7 * length
            length += 1
            if self.version == 5 and length == 9:  # The ninth byte counts whole, and signed.
                value = (value >> 7 << 8 | byte) - (1 << 64 if value >> 62 else 0)
            elif byte & 0x80:
                continue
            numbers.append(value)
            value, length = 0, 0
        return numbers

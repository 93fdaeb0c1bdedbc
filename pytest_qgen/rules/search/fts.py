"""Does a full-text index hold exactly the rows of its table?

Selecting from an external-content index reads the table, and SQLite's usual integrity checks miss
a drifted index. So this reads the index itself. It writes, and needs a private copy.
"""

import contextlib
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from operator import ge
from pathlib import Path
from typing import Any

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.vault.fts import FullTextIndex, has_table, quoted
from pytest_qgen.formats.vault.snapshot import snapshot
from pytest_qgen.rules.findings import Finding, Severity, counted, some

# A row's values in the label columns. They are None where the row has left the table.
Label = tuple[object, ...]


@dataclass(frozen=True)
class IndexRow:
    """A row of an index or of its table."""

    rowid: int
    label: Label | None


@dataclass
class Drift:
    """How an index differs from its table."""

    expected_rows: int = 0
    missing: list[IndexRow] = field(default_factory=list)
    extra: list[IndexRow] = field(default_factory=list)
    doubled: list[IndexRow] = field(default_factory=list)
    # Rows whose indexed words are not those of their text.
    changed: list[IndexRow] = field(default_factory=list)
    # SQLite rejects the index, though no row can be blamed.
    damaged: bool = False
    # BM25's count of rows, then of each column's tokens: as recorded, and as they are.
    recorded_totals: list[int] | None = None
    true_totals: list[int] | None = None
    # SQL that makes the index anew, which is legal for its kind and leaves out what it should.
    repair: str = ""

    @property
    def wrong_totals(self) -> str:
        """Say how the totals differ, if they do."""
        recorded, true = self.recorded_totals, self.true_totals
        if not (recorded and true) or recorded == true:
            return ""
        return (
            f"BM25 ranks by totals of {recorded[0]} rows and {sum(recorded[1:])} tokens, "
            f"but the index holds {true[0]} and {sum(true[1:])}"
        )


def find_drift(
    db: sqlite3.Connection, index_name: str, table: str, *, where: str, labels: Sequence[str]
) -> Drift:
    """Compare the index with the rows of `table` that meet the SQL condition `where`.

    `labels` are the columns that name a row in a finding.
    """
    db.execute("SAVEPOINT drift")
    try:
        return _Comparison(db, FullTextIndex.read(db, index_name), table, where, labels).run()
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK TO drift")
            db.execute("RELEASE drift")


class _Comparison:
    def __init__(
        self,
        db: sqlite3.Connection,
        index: FullTextIndex,
        table: str,
        where: str,
        labels: Sequence[str],
    ) -> None:
        self.db, self.index, self.table, self.where = db, index, quoted(table), where
        self.labels = labels
        self.drift = Drift()
        # An index either points at the table's rowids, or has rows of its own to compare first.
        self.points_at_table = index.content is not None and (
            index.content.lower() in ("", table.lower())
        )
        self.source = self.table if self.points_at_table else quoted(index.content or index.name)
        rowid: str | None = index.content_rowid
        if index.content == "" and rowid == "rowid":
            rowid = self._integer_key()
        if rowid is None:
            raise InputError(f"{table} has no rowid or integer key to compare {index.name} by")
        self.rowid = f"{self.source}.{quoted(rowid)}"
        self.wanted = f"{self.source} WHERE {where}" if self.points_at_table else self.source

    def run(self) -> Drift:
        drift, index = self.drift, self.index
        count = f"SELECT count(*) FROM {self.table} WHERE {self.where}"
        (drift.expected_rows,) = self.db.execute(count).fetchone()
        (rows,) = self.db.execute(f"SELECT count(*) FROM {self.table}").fetchone()
        self.leaves_rows_out = self.points_at_table and rows > drift.expected_rows
        drift.repair = self._repair()
        if not self.points_at_table:
            self._compare_stored_text()
        wanted = {rowid for (rowid,) in self.db.execute(f"SELECT {self.rowid} FROM {self.wanted}")}
        sizes = index.row_sizes(self.db)
        misplaced: set[int] = set()
        if sizes is not None:
            misplaced = wanted ^ sizes.keys()
            drift.missing += self._entries(misplaced & wanted)
            drift.extra += self._entries(misplaced - wanted)
            drift.recorded_totals = index.totals(self.db)
            columns = range(len(index.columns))
            tokens = (sum(sum(size[c : c + 1]) for size in sizes.values()) for c in columns)
            drift.true_totals = [len(sizes), *tokens]
            if not index.lowers_totals and all(map(ge, drift.recorded_totals, drift.true_totals)):
                drift.recorded_totals = drift.true_totals
        verdict = self._sqlite_accepts()
        if not verdict:
            differing = self._rows_with_other_terms()
            drift.changed += self._entries(differing - misplaced)
            drift.damaged = verdict is False and not differing and not misplaced
        return drift

    def _integer_key(self) -> str | None:
        """A view has no rowid, and neither has a table WITHOUT ROWID."""
        columns = self.db.execute(f"PRAGMA table_info({self.table})").fetchall()
        keys = [name for _, name, _, _, _, in_key in columns if in_key]
        for name in ("rowid", *(keys if len(keys) == 1 else ()), "id"):
            other = f"SELECT 1 FROM {self.table} WHERE typeof({self.table}.{quoted(name)}) != ?"
            with contextlib.suppress(sqlite3.OperationalError):
                if not self.db.execute(other, ("integer",)).fetchone():
                    return name
        return None

    def _repair(self) -> str:
        """`rebuild` needs the text, and would take in the rows that are left out on purpose."""
        name = quoted(self.index.name)
        if self.index.content != "" and not self.leaves_rows_out:
            return f"INSERT INTO {name}({name}) VALUES('rebuild')"
        emptied = f"INSERT INTO {name}({name}) VALUES('delete-all')"
        if self.index.version == 4:
            emptied = f"DROP TABLE {name}; {self.index.declaration}"
        return f"{emptied}; {self._filling(name)}"

    def _filling(self, name: str) -> str:
        """Return the statement that puts the wanted rows into an empty index."""
        columns = list(map(quoted, filter(None, [*self.index.columns, self.index.language_column])))
        values = ", ".join([self.rowid, *(f"{self.source}.{column}" for column in columns)])
        return (
            f"INSERT INTO {name} (rowid, {', '.join(columns)}) SELECT {values} FROM {self.wanted}"
        )

    def _columns_of(self, rows: str) -> set[str]:
        return {
            column[0].lower() for column in self.db.execute(f"SELECT * FROM {rows}").description
        }

    def _compare_stored_text(self) -> None:
        in_table = self._columns_of(self.table)
        shared = [column for column in self.index.columns if column.lower() in in_table]
        if not shared:
            raise InputError(f"{self.index.name} shares no column with {self.table}")
        key = self._integer_key()
        number = f"{self.table}.{quoted(key)}" if key else "row_number() OVER ()"
        expected = self._by_text(f"{self.table} WHERE {self.where}", number, shared)
        stored = self._by_text(self.source, self.rowid, shared)
        for text in expected.keys() | stored.keys():
            rows, copies = expected[text], stored[text]
            self.drift.missing += rows[len(copies) :]
            surplus = copies[len(rows) :]
            (self.drift.doubled if rows else self.drift.extra).extend(surplus)
        # A row that is both missing and extra is one whose text differs.
        edited = {e.label for e in self.drift.missing} & {e.label for e in self.drift.extra}
        self.drift.changed += [e for e in self.drift.missing if e.label in edited]
        self.drift.missing = [e for e in self.drift.missing if e.label not in edited]
        self.drift.extra = [e for e in self.drift.extra if e.label not in edited]

    def _by_text(
        self, rows: str, rowid: str, columns: list[str]
    ) -> defaultdict[int, list[IndexRow]]:
        selected = ", ".join([rowid, *self._label_columns(rows), *map(quoted, columns)])
        entries, split = defaultdict(list), 1 + len(self.labels)
        for row in self.db.execute(f"SELECT {selected} FROM {rows}"):
            entries[hash(row[split:])].append(IndexRow(row[0], row[1:split]))
        return entries

    def _label_columns(self, rows: str) -> list[str]:
        present = self._columns_of(rows)
        return [quoted(label) if label in present else "NULL" for label in self.labels]

    def _entries(self, rowids: set[int]) -> list[IndexRow]:
        selected = ", ".join(self._label_columns(self.source)) or "NULL"
        query = f"SELECT {selected} FROM {self.source} WHERE {self.rowid} = ?"
        return [IndexRow(id_, self.db.execute(query, (id_,)).fetchone()) for id_ in sorted(rowids)]

    def _sqlite_accepts(self) -> bool | None:
        """The quick way: SQLite's checksum of the text against the index. None if it cannot run.

        It also minds rows left out on purpose and wrong totals, so those are put right first.
        """
        index, name = self.index, quoted(self.index.name)
        if index.content == "" or (index.version == 5 and self.drift.true_totals is None):
            return None
        command = f"INSERT INTO {name} ({name}) VALUES ('integrity-check')"
        try:
            if self.leaves_rows_out:  # A view refuses, and is compared the slow way.
                triggers = "SELECT name FROM sqlite_master WHERE type = 'trigger'"
                for (trigger,) in self.db.execute(triggers).fetchall():
                    self.db.execute(f"DROP TRIGGER {quoted(trigger)}")
                self.db.execute(f"DELETE FROM {self.table} WHERE ({self.where}) IS NOT TRUE")
            if index.version == 5 and self.drift.true_totals:
                index.store_fts5_totals(self.db, self.drift.true_totals)
                command = f"INSERT INTO {name} ({name}, rank) VALUES ('integrity-check', 1)"
            self.db.execute(command)
        except sqlite3.OperationalError:
            return None
        except sqlite3.DatabaseError:
            return False
        return True

    def _rows_with_other_terms(self) -> set[int]:
        """The slow way, which names the rows: index the text afresh and compare vocabularies."""
        index, db = self.index, self.db
        declaration = f"fts{index.version}({', '.join(index.arguments)})"
        db.execute(f"CREATE VIRTUAL TABLE qgen_fresh USING {declaration}")
        db.execute(self._filling("qgen_fresh"))
        reader = "fts5vocab({}, instance)" if index.version == 5 else "fts4aux({})"
        for terms, name in (("qgen_has", quoted(index.name)), ("qgen_wants", "qgen_fresh")):
            db.execute(f"CREATE VIRTUAL TABLE {terms} USING {reader.format(name)}")
        if index.version == 5:
            return set(self._differing("doc"))
        languages = index.languages(db) | FullTextIndex.read(db, "qgen_fresh").languages(db)
        return {row for language in languages for row in self._fts4_rows(language)}

    def _differing(self, column: str, condition: str = "true") -> list[Any]:
        """Return that column of the entries which only one of the two vocabularies has."""
        has, wants = (f"SELECT * FROM qgen_{side} WHERE {condition}" for side in ("has", "wants"))
        ways = (f"SELECT {column} FROM ({a} EXCEPT {b})" for a, b in ((has, wants), (wants, has)))
        return [value for (value,) in self.db.execute(" UNION ".join(ways))]

    def _fts4_rows(self, language: int) -> Iterator[int]:
        """FTS4's vocabulary has no rowids, so ask both indexes where each term stands."""
        column = self.index.language_column
        in_language = f"AND {quoted(column)} = {language}" if column else ""
        for term in self._differing("term", f"languageid = {language}"):
            hits = []
            for name in (quoted(self.index.name), "qgen_fresh"):
                query = f"SELECT docid, matchinfo({name}, 'y') FROM {name} WHERE {name} MATCH ?"
                cursor = self.db.execute(f"{query} {in_language}", (f'"{term}"',))
                with contextlib.closing(cursor):
                    hits.append(set(cursor))
            yield from (rowid for rowid, _ in hits[0] ^ hits[1])


Source = str | Path | sqlite3.Connection


def check_fts(
    database: Source, index: str, table: str | None = None, *, where: str | None = None
) -> list[Finding]:
    """Compare an FTS4 or FTS5 `index` with `table`, by default the one it names as its content.

    `where` is an SQL condition on the table, for an index that leaves rows out on purpose. The
    database is only read. Raises InputError if there is nothing to compare.
    """
    source = "the connection" if isinstance(database, sqlite3.Connection) else str(database)
    try:
        with _private_copy(database) as db:
            declared = FullTextIndex.read(db, index)
            if declared.content == "" and table is None:
                raise InputError(f"{index} is contentless, so name the table that it indexes")
            table = table or declared.content or index
            if not has_table(db, table):
                raise InputError(f"the table {table} is missing")
            drift = find_drift(db, index, table, where=f"({where or 'true'})", labels=())
    except (InputError, sqlite3.Error) as error:
        raise InputError(f"{index} in {source} cannot be checked: {error}") from None
    findings = [
        Finding(rule, covers, severity, index, f"{index} {text}", source)
        for rule, covers, severity, text in _problems(drift, index, table)
    ]
    if not (findings or drift.expected_rows):
        raise InputError(f"{index} in {source} has nothing to check: {table} has no row to index")
    return findings


def assert_fts_matches(
    database: Source, index: str, table: str | None = None, *, where: str | None = None
) -> None:
    """Raise AssertionError for anything that `check_fts` finds, wrong ranking totals included."""
    __tracebackhide__ = True
    if findings := check_fts(database, index, table, where=where):
        raise AssertionError("\n".join(f"{f.rule}: {f.message}" for f in findings))


@contextlib.contextmanager
def _private_copy(database: Source) -> Iterator[sqlite3.Connection]:
    if not isinstance(database, sqlite3.Connection):
        if not Path(database).is_file():
            raise InputError("there is no such file")
        with snapshot(Path(database)) as copy:
            yield copy
        return
    if database.in_transaction:
        raise InputError("commit first, as an index is written only then")
    with contextlib.closing(sqlite3.connect("", isolation_level=None)) as copy:
        database.backup(copy)
        yield copy


def _problems(drift: Drift, index: str, table: str) -> Iterator[tuple[str, str, Severity, str]]:
    for rule, covers, entries, complaint in (
        ("index-rows", "TC-5.1", drift.missing, "lacks {rows} of {table}"),
        ("index-rows", "TC-5.1", drift.extra, "holds {rows} not wanted from {table}"),
        ("index-doubled", "TC-5.2", drift.doubled, "holds {rows} more than once"),
        ("index-terms", "TC-5.4", drift.changed, "holds other words than the text of {rows}"),
    ):
        if rowids := sorted(entry.rowid for entry in entries):
            text = complaint.format(rows=counted(len(rowids), "row"), table=table)
            yield rule, covers, "error", f"{text}: rowid {some(rowids)}"
    if drift.damaged:
        yield "index-terms", "TC-5.4", "error", f"does not match {table}, by SQLite's checksum"
    if totals := drift.wrong_totals:
        text = f"is ranked wrongly: {totals}; repair: {drift.repair}"
        yield "index-totals", "TC-5.4", "warning", text

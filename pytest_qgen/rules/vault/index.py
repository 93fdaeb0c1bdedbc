"""Rules for a database as a whole: its ids and its full-text indexes."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from pytest_qgen.formats.database import MemoryDatabase
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.fts import has_table
from pytest_qgen.rules.findings import NothingToCheck, RuleSet, counted, some
from pytest_qgen.rules.fts import Drift, Entry, find_drift

Problems = Iterator[tuple[str, str]]


class _Index:
    """One full-text index, compared once. Its labels are a row's paper and its id."""

    def __init__(
        self, database: MemoryDatabase, name: str, table: str, where: str, labels: tuple[str, str]
    ) -> None:
        self.name, self.table = name, table
        self.repair = f"to repair it: INSERT INTO {name}({name}) VALUES('rebuild')"
        self.problem = ""
        self._drift = None
        try:
            self._drift = find_drift(database.connection, name, table, where=where, labels=labels)
        except (InputError, sqlite3.Error) as error:
            self.problem = f"the index cannot be read: {error}; build again"

    @property
    def drift(self) -> Drift:
        if self._drift is None:
            raise NothingToCheck(f"{self.name} cannot be read")
        if not (self._drift.expected_rows or self._drift.extra or self._drift.changed):
            raise NothingToCheck(f"{self.table} has no row to index")
        return self._drift

    def per_paper(self, entries: list[Entry], complaint: str) -> Problems:
        groups = defaultdict(list)
        for entry in sorted(entries, key=lambda entry: entry.rowid):
            paper, row = entry.label or (None, None)
            groups[str(paper or self.name)].append(row or f"rowid {entry.rowid}")
        for subject, rows in groups.items():
            yield (
                subject,
                f"{self.name} {complaint.format(counted(len(rows), 'row'))}: {some(rows)}",
            )

    def wrong_rows(self) -> Problems:
        if self.problem:
            yield self.name, self.problem
            return
        yield from self.per_paper(self.drift.missing, f"lacks {{}} of {self.table}")
        yield from self.per_paper(self.drift.extra, f"holds {{}} not to be found in {self.table}")

    def wrong_terms(self) -> Problems:
        yield from self.per_paper(self.drift.changed, "holds other words than the text of {}")
        if self.drift.damaged:
            yield self.name, f"SQLite finds that it does not match {self.table}; {self.repair}"

    def wrong_totals(self) -> Problems:
        recorded, true = self.drift.recorded_totals, self.drift.true_totals
        if recorded is None or true is None:
            raise NothingToCheck(f"{self.name} keeps no row sizes")
        if recorded != true:
            message = (
                f"BM25 ranks by totals of {recorded[0]} rows and {sum(recorded[1:])} tokens, "
                f"but the index holds {true[0]} and {sum(true[1:])}; {self.repair}"
            )
            yield self.name, message


class Indexes:
    def __init__(self, database: MemoryDatabase) -> None:
        self.database = database

    @cached_property
    def body(self) -> _Index:
        labels = ("paper_id", "unit_id")
        return _Index(self.database, "body_units_fts", "body_units", "indexable", labels)

    @cached_property
    def metadata(self) -> _Index:
        if not has_table(self.database.connection, "paper_fts"):
            raise NothingToCheck("the database has no metadata index")
        return _Index(self.database, "paper_fts", "papers", "1", ("zotero_key", "zotero_key"))

    def repeated_ids(self, table: str) -> Problems:
        run = self.database.connection.execute
        if run(f"SELECT 1 FROM {table}").fetchone() is None:
            raise NothingToCheck(f"{table} is empty")
        query = f"SELECT paper_id, unit_id, count(*) AS n FROM {table} GROUP BY 2 HAVING n > 1"
        for paper, unit_id, count in run(query):
            yield str(paper), f"{count} rows of {table} share the id {unit_id}"


RULES = RuleSet[Indexes]()


@RULES.rule("unit-ids", "TC-3.1")
def unit_ids(indexes: Indexes) -> Problems:
    return indexes.repeated_ids("body_units")


@RULES.rule("object-ids", "TC-4.1")
def object_ids(indexes: Indexes) -> Problems:
    return indexes.repeated_ids("object_units")


@RULES.rule("index-rows", "TC-5.1")
def index_rows(indexes: Indexes) -> Problems:
    return indexes.body.wrong_rows()


@RULES.rule("index-doubled", "TC-5.2")
def index_doubled(indexes: Indexes) -> Problems:
    return indexes.body.per_paper(indexes.body.drift.doubled, "holds {} more than once")


@RULES.rule("index-terms", "TC-5.4")
def index_terms(indexes: Indexes) -> Problems:
    return indexes.body.wrong_terms()


@RULES.rule("index-totals", "TC-5.4", "warning")
def index_totals(indexes: Indexes) -> Problems:
    return indexes.body.wrong_totals()


@RULES.rule("metadata-index", "TC-10.2")
def metadata_index(indexes: Indexes) -> Problems:
    index = indexes.metadata
    yield from index.wrong_rows()
    if not index.problem:
        yield from index.per_paper(index.drift.doubled, "holds {} more than once")
        yield from index.wrong_terms()

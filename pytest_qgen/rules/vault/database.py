"""Rules for a database as a whole: its ids, its full-text indexes and its metadata."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.vault.database import MemoryDatabase
from pytest_qgen.formats.vault.layout import LibraryItem
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet, counted, excerpt, some
from pytest_qgen.rules.search.fts import Drift, IndexRow, find_drift
from pytest_qgen.rules.search.imitation import BODY_INDEX, CAPTION_INDEX, METADATA_INDEX, folded
from pytest_qgen.rules.vault.problems import REBUILD, REINDEX, Problems, about
from pytest_qgen.rules.vault.units import json_list
from pytest_qgen.rules.vault.whole import Census

_UNIT_LABELS = ("paper_id", "unit_id")


class _Index:
    """One full-text index, compared once. Its labels are a row's paper and its id."""

    def __init__(
        self, database: MemoryDatabase, name: str, table: str, where: str, labels: tuple[str, str]
    ) -> None:
        self.name, self.table = name, table
        self._database, self._labels = database, labels
        self.problem = ""
        self._drift = None
        try:
            self._drift = find_drift(database.connection, name, table, where=where, labels=labels)
        except (InputError, sqlite3.Error) as error:
            self.problem = f"the index cannot be read: {error}"

    @property
    def drift(self) -> Drift:
        if self._drift is None:
            raise NothingToCheck(f"{self.name} cannot be read")
        if not (self._drift.expected_rows or self._drift.extra or self._drift.changed):
            raise NothingToCheck(f"{self.table} has no row to index")
        return self._drift

    def per_paper(self, kind: str, entries: list[IndexRow], complaint: str) -> Problems:
        groups = defaultdict(list)
        for entry in sorted(entries, key=lambda entry: entry.rowid):
            paper, row = entry.label or (None, None)
            groups[str(paper or self.name)].append(row or f"rowid {entry.rowid}")
        for subject, rows in groups.items():
            text = f"{self.name} {complaint.format(counted(len(rows), 'row'))}: {some(rows)}"
            yield about(f"{self.name} {kind}", rows, text, subject)

    def wrong_rows(self) -> Problems:
        if self.problem:
            yield Problem(self.problem, self.name, "unreadable")
            return
        drift, table = self.drift, self.table
        yield from self.per_paper("lacks", drift.missing, f"lacks {{}} of {table}")
        yield from self.per_paper("holds", drift.extra, f"holds {{}} not to be found in {table}")

    def doubled_rows(self) -> Problems:
        return self.per_paper("repeats", self.drift.doubled, "holds {} more than once")

    def wrong_terms(self) -> Problems:
        drift = self.drift
        yield from self.per_paper("differs", drift.changed, "holds other words than the text of {}")
        if drift.damaged:
            text = f"SQLite finds that it does not match {self.table}; to repair it: {drift.repair}"
            yield Problem(text, self.name, "checksum")
        yield from lost_words(self._database, self.table, self._labels)

    def wrong_totals(self) -> Problems:
        drift = self.drift
        if drift.true_totals is None:
            raise NothingToCheck(f"{self.name} keeps no row sizes")
        if drift.wrong_totals:
            yield Problem(
                f"{drift.wrong_totals}; to repair it: {drift.repair}", self.name, "totals"
            )


class Indexes:
    def __init__(self, database: MemoryDatabase) -> None:
        self.database = database

    @cached_property
    def of_units(self) -> list[_Index]:
        """The body's, and in qgen.db the captions' too."""
        tables = {BODY_INDEX: "body_units"}
        if self.database.revision.is_ours:
            tables[CAPTION_INDEX] = "object_units"
        return [
            _Index(self.database, name, table, "indexable", _UNIT_LABELS)
            for name, table in tables.items()
        ]

    @cached_property
    def metadata(self) -> _Index:
        return _Index(self.database, METADATA_INDEX, "papers", "1", ("zotero_key", "zotero_key"))

    def repeated_ids(self, table: str) -> Problems:
        run = self.database.connection.execute
        if run(f"SELECT 1 FROM {table}").fetchone() is None:
            raise NothingToCheck(f"{table} is empty")
        repeated = f"SELECT unit_id, count(*) AS n FROM {table} GROUP BY 1 HAVING n > 1"
        query = f"SELECT paper_id, unit_id, n FROM ({repeated}) JOIN {table} USING (unit_id)"
        for paper, unit_id, count in run(f"{query} GROUP BY 2"):
            text = f"{count} rows of {table} share the id {unit_id}"
            yield Problem(text, str(paper), str(unit_id), count)


def _on_each(indexes: list[_Index], check: Callable[[_Index], Problems]) -> Problems:
    """The rule has nothing to check only if it has nothing in any of the indexes."""
    idle = []
    for index in indexes:
        try:
            yield from check(index)
        except NothingToCheck as reason:
            idle.append(reason)
    if len(idle) == len(indexes):
        raise idle[0]


INDEX_RULES = RuleSet[Indexes]()


@INDEX_RULES.rule("unit-ids", "TC-3.1", wrong="Two stored passages share an id.", **REBUILD)
def unit_ids(indexes: Indexes) -> Problems:
    return indexes.repeated_ids("body_units")


@INDEX_RULES.rule(
    "object-ids", "TC-4.1", wrong="Two stored figures or tables share an id.", **REBUILD
)
def object_ids(indexes: Indexes) -> Problems:
    return indexes.repeated_ids("object_units")


@INDEX_RULES.rule(
    "index-rows",
    "TC-5.1",
    wrong="The full-text index lacks passages, or holds some that are gone.",
    **REINDEX,
)
def index_rows(indexes: Indexes) -> Problems:
    return _on_each(indexes.of_units, _Index.wrong_rows)


@INDEX_RULES.rule(
    "index-doubled", "TC-5.2", wrong="The full-text index holds passages twice.", **REINDEX
)
def index_doubled(indexes: Indexes) -> Problems:
    return _on_each(indexes.of_units, _Index.doubled_rows)


@INDEX_RULES.rule(
    "index-terms",
    "TC-5.4",
    wrong="The full-text index holds other words than the passages do.",
    **REINDEX,
)
def index_terms(indexes: Indexes) -> Problems:
    return _on_each(indexes.of_units, _Index.wrong_terms)


@INDEX_RULES.rule(
    "index-totals",
    "TC-5.4",
    "warning",
    wrong="The counts by which the search ranks its hits are wrong.",
    **REINDEX,
)
def index_totals(indexes: Indexes) -> Problems:
    return _on_each([*indexes.of_units, indexes.metadata], _Index.wrong_totals)


@INDEX_RULES.rule(
    "metadata-index",
    "TC-10.2",
    wrong="The index of titles and authors does not match the stored papers.",
    **REINDEX,
)
def metadata_index(indexes: Indexes) -> Problems:
    index = indexes.metadata
    yield from index.wrong_rows()
    if not index.problem:
        yield from index.doubled_rows()
        yield from index.wrong_terms()


_TEXT_COLUMNS = {
    "body_units": ("unit_text",),
    "object_units": ("caption_text",),
    "papers": ("title", "abstract", "first_author", "journal"),
}
_WORD = re.compile(r"[^\x00-/:-@\[-`{-\x7f]+")


def lost_words(database: MemoryDatabase, table: str, labels: tuple[str, str]) -> Problems:
    """Yield a problem for each row whose `search_text` lacks a word of its text."""
    columns = _TEXT_COLUMNS[table]
    if not {*columns, "search_text"} <= set(database.columns(table)):
        return
    query = f"SELECT {', '.join((*labels, 'search_text', *columns))} FROM {table}"
    for paper, row, stored, *texts in database.connection.execute(query):
        lost: set[str] = set()
        for text in filter(None, texts):
            expected = folded(str(text), database.schema)
            if expected not in str(stored):
                lost |= _words(expected) - _words(str(stored))
        if lost:
            text = f"the search_text of {row} lacks the words {some(sorted(lost))}"
            yield about(f"search_text of {row}", lost, text, str(paper))


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))


# What a search matches or shows. A paper's status changes too often to hold it to the last build.
_TEXTS = (
    *("title", "abstract", "first_author", "journal", "year", "doi"),
    *("domain", "citation_key", "collection_path"),
)
_ALIASES = ("zotero_key", "citation_key", "title", "doi")
_LISTS = {"authors_json": "authors", "collections_json": "collections"}


class DatabaseInVault(NamedTuple):
    """A database, and the vault that it should describe."""

    database: MemoryDatabase
    census: Census


METADATA_RULES = RuleSet[DatabaseInVault]()


@METADATA_RULES.rule(
    "schema-known",
    "TC-7.5",
    "warning",
    wrong="A program that we do not know wrote this database, so some rules passed it by.",
    remedy="upgrade pytest-qgen",
)
def schema_known(given: DatabaseInVault) -> Problems:
    if unknown := given.database.revision.unknown:
        text = f"{unknown} is not known, so the rules that recompute its hashes pass it by"
        yield Problem(text, identity=unknown)


@METADATA_RULES.rule(
    "metadata-rows",
    "TC-10.2",
    wrong="The stored titles, authors or other details are not the library's.",
    **REBUILD,
)
def metadata_rows(given: DatabaseInVault) -> Problems:
    database, items = given.database, given.census.items
    rows = defaultdict(list)
    try:
        cursor = database.connection.execute("SELECT zotero_key, * FROM papers")
        names = [column[0] for column in cursor.description]
        for row in cursor:
            rows[str(row[0])].append(dict(zip(names, row, strict=True)))
    except sqlite3.Error as error:
        yield Problem(f"the table papers cannot be read: {error}", identity="unreadable")
        return
    expected = database.paper_keys() if items is None else items.keys() - {""}
    if not (expected or rows):
        raise NothingToCheck("no paper is in a readable database")
    for key in sorted(expected - rows.keys()):
        yield Problem("the table papers has no row for it", key, "no row")
    for key, found in rows.items() if items is not None else ():
        if items and key in items:
            if wrong := dict(_differences(found[0], items[key], database.revision.is_ours)):
                text = f"its row in papers is not the library's: {'; '.join(wrong.values())}"
                yield about("differs", wrong, text, key)
        elif key:
            yield Problem("the table papers holds it, but the library index does not", key, "extra")
    yield from _lost_aliases(database, {key: found[0] for key, found in rows.items()})


def _lost_aliases(database: MemoryDatabase, rows: dict[str, dict[str, object]]) -> Problems:
    """`paperforge paper-lookup` finds a paper by these."""
    if not {"paper_id", "alias_norm"} <= set(database.columns("paper_aliases")):
        return
    stored = set(database.connection.execute("SELECT paper_id, alias_norm FROM paper_aliases"))
    for key, row in rows.items():
        names = {name: str(row.get(name) or "").lower().strip() for name in _ALIASES}
        if lost := [name for name, alias in names.items() if alias and (key, alias) not in stored]:
            yield about("aliases", lost, f"paper_aliases lacks its {some(lost)}", key)


def _differences(
    row: dict[str, object], item: LibraryItem, fills_gaps: bool
) -> Iterator[tuple[str, str]]:
    """Where the library index has nothing, qgen takes what the first page says."""
    for column in (name for name in (*_TEXTS, *_LISTS) if name in row):
        listed, stored = getattr(item, _LISTS.get(column, column)), row[column]
        if column in _LISTS:
            same = not isinstance(listed, list) or json_list(str(stored)) == listed
        else:
            same = str(stored or "") == str(listed or "")
        if not same and (listed or not fills_gaps):
            yield column, f"{column} is {excerpt(str(stored))} for {excerpt(str(listed or ''))}"

"""Our imitation of a program's search: the same queries, put to its stored full-text indexes."""

import functools
import math
import re
import unicodedata
from collections.abc import Collection
from itertools import pairwise

from pytest_qgen.formats.vault.database import MemoryDatabase
from pytest_qgen.formats.vault.fts import FullTextIndex, quoted
from pytest_qgen.rules.search.hits import DEPTH, Hit
from pytest_qgen.rules.search.phrases import is_unspaced, spread

BODY_INDEX, CAPTION_INDEX, METADATA_INDEX = "body_units_fts", "object_units_fts", "paper_fts"
# Each index's table, with the columns of a row's paper and of its text.
_TABLES = {
    BODY_INDEX: ("body_units", "paper_id", "unit_text"),
    CAPTION_INDEX: ("object_units", "paper_id", "caption_text"),
    METADATA_INDEX: ("papers", "zotero_key", "title"),
}
_WORD = re.compile(r"\w+")
_ASCII_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Latin, Greek or Cyrillic, whose lower case every tokenizer knows, with the sign that follows it.
_WHOLE_WORD = re.compile(r"(?<![^ \n(/-])([0-9A-Za-zÀ-ÖØ-öø-ÿΑ-Ωά-ρσ-ωА-я]+)([ ,.;:)/-])")
_ROWS_FOR_WORDS = 24
Row = tuple[float | None, object, object]


class StoredIndex:
    """One index. Using it raises InputError or sqlite3.Error if it cannot be read."""

    def __init__(self, database: MemoryDatabase, name: str) -> None:
        self._database, self._connection, self.name = database, database.connection, name
        self._declared = FullTextIndex.read(self._connection, name)
        table, paper, text = _TABLES[name]
        self._source = f"{name} CROSS JOIN {table} ON {table}.rowid = {name}.rowid"
        if self._declared.content is None:  # An index with text of its own has rowids of its own.
            self._source = table = name
        self._table, self._paper, self._text = table, f"{table}.{paper}", f"{table}.{text}"
        self._rank = f"{name}.rank"
        if self._declared.version == 4:
            self._connection.create_function("qgen_bm25", 1, _fts4_rank)
            self._rank = f"qgen_bm25(matchinfo({name}, 'pcnalx'))"
        self._spans: dict[str, tuple[int, int]] | None = None
        self._rankable: dict[str, bool] = {}

    def finds(self, paper: str, phrase: str) -> bool:
        """Do these words in a row give a hit from that paper, however many others have them?

        It asks for no rank, for which BM25 would count the phrase's rows in the whole index.
        """
        if self._spans is None:
            rows = self._connection.execute(
                f"SELECT {self._paper}, min(rowid), max(rowid) FROM {self._table} GROUP BY 1"
            )
            self._spans = {str(key): (first, last) for key, first, last in rows}
        ending = f"AND {self.name}.rowid BETWEEN ? AND ? AND {self._paper} = ? LIMIT 1"
        span = self._spans.get(paper, (1, 0))
        return bool(self._matching([self._spelt(phrase)], ending, *span, paper, ranked=False))

    def lost_words(self) -> list[str]:
        """Return words of the indexed text that do not find their own row: one of each shape.

        The tokenizer is the same for all rows, so a few rows will do.
        """
        run, rows = self._connection.execute, f"{self._table}.rowid"
        rowids = sorted(self._declared.row_ids(self._connection))
        shapes: dict[tuple[object, ...], tuple[int, str]] = {}
        for rowid in spread(rowids, _ROWS_FOR_WORDS):
            for (text,) in run(
                f"SELECT {self._text} FROM {self._table} WHERE {rows} = ?", (rowid,)
            ):
                for word, after in dict.fromkeys(_WHOLE_WORD.findall(str(text))):
                    kind = (word.isdigit(), word.isalpha(), word.isascii(), word.islower())
                    shapes.setdefault((min(len(word), 4), *kind, after), (rowid, word))
        ending = f"AND {self.name}.rowid = ?"
        return [
            word
            for rowid, word in shapes.values()
            if not self._matching([self._spelt(word.lower())], ending, rowid, ranked=False)
        ]

    def can_rank(self, word: str) -> bool:
        """Whether a query with this word or phrase gets ranks. That does not depend on the row."""
        if word not in self._rankable:
            rows = self._matching([self._spelt(word)], "LIMIT 1")
            self._rankable[word] = all(as_hit(row).ranked for row in rows)
        return self._rankable[word]

    def term_beyond_totals(self) -> str | None:
        """Return a term that is in more rows than BM25 takes the whole index to have."""
        run, recorded = self._connection.execute, self._declared.totals(self._connection)[0]
        if run(f"SELECT count(*) FROM {self._table}").fetchone()[0] <= recorded:
            return None
        terms = f"qgen_terms_of_{self.name}"
        reader, rows = (f"fts5vocab({self.name}, row)", "doc")
        if self._declared.version == 4:
            reader, rows = (f"fts4aux({self.name})", "documents")
        run(f"CREATE VIRTUAL TABLE IF NOT EXISTS {terms} USING {reader}")
        found = run(f"SELECT term FROM {terms} WHERE {rows} > ? LIMIT 1", (recorded,)).fetchone()
        return str(found[0]) if found else None

    def ranked(self, query: str, limit: int) -> list[Row]:
        """Return the rank, paper and text of the best rows with any of the query's words."""
        terms = self._terms(query)
        return (
            self._matching(terms, f"ORDER BY 1, {self.name}.rowid LIMIT ?", limit) if terms else []
        )

    def _spelt(self, text: str) -> str:
        """Return the text as this database would have stored it for its indexes."""
        return folded(text, self._database.schema) if self._database.revision.is_ours else text

    def _terms(self, query: str) -> list[str]:
        if not self._database.revision.is_ours:
            return _WORD.findall(query)
        terms: list[str] = []
        for word in _ASCII_PUNCTUATION.sub(" ", query).split():
            tokens = self._spelt(word).split()  # Several, in a script without spaces.
            terms += map(" ".join, pairwise(tokens)) if len(tokens) > 1 else tokens
        return terms

    def _matching(
        self, phrases: list[str], ending: str, *values: object, ranked: bool = True
    ) -> list[Row]:
        rank = self._rank if ranked else "NULL"
        query = (
            f"SELECT {rank}, {self._paper}, {self._text} FROM {self._source} "
            f"WHERE {self.name} MATCH ? {ending}"
        )
        match = " OR ".join(map(quoted, phrases)).encode(errors="replace").decode()
        return self._connection.execute(query, (match, *values)).fetchall()


class StoredSearch:
    """The default search, which is PaperForge's: any of the query's words, ranked by BM25.

    As there, the hits of `hidden` papers are dropped after the limit, and so still push others out.
    """

    def __init__(self, database: MemoryDatabase, hidden: Collection[str] = ()) -> None:
        self._database, self._hidden = database, hidden
        self._names = [BODY_INDEX, CAPTION_INDEX] if database.revision.is_ours else [BODY_INDEX]

    def __call__(self, query: str, limit: int = DEPTH) -> list[Hit]:
        indexes = (StoredIndex(self._database, name) for name in self._names)
        rows = [row for index in indexes for row in index.ranked(query, limit)]
        rows.sort(key=lambda row: -math.inf if row[0] is None else row[0])  # As SQL sorts NULL.
        return [hit for hit in map(as_hit, rows[:limit]) if hit.paper not in self._hidden]


def as_hit(row: Row) -> Hit:
    """BM25 is below zero for every match. Zero is what a total of no tokens makes of it."""
    rank, paper, text = row
    return Hit(str(paper), str(text), isinstance(rank, float) and -math.inf < rank < 0)


def _fts4_rank(matchinfo: bytes) -> float | None:
    """FTS5's formula, as sqlite-fts4's gives zero for a word in half the rows."""
    from sqlite_fts4 import decode_matchinfo

    phrases, columns, rows, *numbers = decode_matchinfo(matchinfo)
    mean_length, length = sum(numbers[:columns]), sum(numbers[columns : 2 * columns])
    score = 0.0
    for start in range(2 * columns, (2 + 3 * phrases) * columns, 3 * columns):
        own = numbers[start : start + 3 * columns]
        count, holders = sum(own[::3]), max(own[2::3])
        if holders > rows:
            return None
        rarity = max(math.log((rows - holders + 0.5) / (holders + 0.5)), 1e-6)
        score += rarity * 2.2 * count / (count + 0.3 + 0.9 * length / max(mean_length, 1))
    return -score


# Spelt without a +, so that `re` skips ahead to the first such character.
_NOT_ASCII = re.compile(r"[^\x01-\x7f][^\x01-\x7f]*")
_WITH_OPTIONAL_MARKS = ("ARABIC", "HEBREW", "SYRIAC", "VARIATION SELECTOR")
_LATIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ʼ": " ", "ʻ": " "}
    | dict.fromkeys(map(chr, range(0x300, 0x370)), "")
)
_ARABIC = str.maketrans("ٱىیک", "اييك", "ـ")


def folded(text: str, schema: str) -> str:
    """Drop accents, and make each character of an unspaced script a word. ASCII keeps its case."""
    if schema == "qgen-1":
        return _NOT_ASCII.sub(lambda run: _folded_run(run[0], True), text)
    return _NOT_ASCII.sub(lambda run: _folded_run(run[0], False), text.replace("_", " "))


@functools.lru_cache(4096)
def _folded_run(run: str, keep_marks: bool) -> str:
    return "".join(_folded(each, keep_marks) for each in unicodedata.normalize("NFC", run))


@functools.cache
def _folded(character: str, keep_marks: bool) -> str:
    category = unicodedata.category(character)
    if category[0] not in "LMN":
        return "" if category == "Cf" and character != "\u200b" else " "
    letters = unicodedata.normalize("NFKD", character).casefold().translate(_LATIN)
    letters = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters)
    if not keep_marks:
        letters = "".join(c for c in letters.translate(_ARABIC) if not _is_optional_mark(c))
    letters = unicodedata.normalize("NFC", letters)
    is_raised = unicodedata.decomposition(character).startswith("<super>")
    return f" {letters} " if is_raised or (letters and is_unspaced(letters[0])) else letters


def _is_optional_mark(character: str) -> bool:
    is_mark = unicodedata.category(character) == "Mn"
    return is_mark and unicodedata.name(character, "").startswith(_WITH_OPTIONAL_MARKS)

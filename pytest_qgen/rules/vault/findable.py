"""Does a search for a paper's own words return that paper, with a real rank?"""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.findings import Measure
from pytest_qgen.formats.vault.database import MemoryDatabase
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet, counted, some
from pytest_qgen.rules.search.hits import Search, SearchFailed, ask
from pytest_qgen.rules.search.imitation import BODY_INDEX, METADATA_INDEX, StoredIndex
from pytest_qgen.rules.search.phrases import phrase_in, telling_words
from pytest_qgen.rules.vault.paper import Sample
from pytest_qgen.rules.vault.problems import REINDEX, Problems
from pytest_qgen.rules.vault.whole import Census

MEASURE = "findable"


@dataclass
class Findability:
    """What came of searching for every paper, in one database or through one function."""

    name: str
    sought: set[str] = field(default_factory=set)
    # The papers that did not come back.
    lost: set[str] = field(default_factory=set)
    misses: list[Problem] = field(default_factory=list)
    # For each index or function, the queries that it could not rank.
    unranked: dict[str, list[str]] = field(default_factory=dict)
    # Words of the text that the index's tokenizer loses. None if no index was asked.
    lost_words: list[str] | None = None

    def measures(self) -> list[Measure]:
        """Every paper was tried, so the share has no interval."""
        if not (total := len(self.sought)) or (self.unranked and not self.misses):
            return []
        return [Measure(self.name, MEASURE, 1 - len(self.lost) / total, n=total)]

    def seek(self, key: str, sample: Sample, finds: Callable[[str], bool]) -> None:
        """An odd character may spoil one phrase, so most must fail."""
        self.sought.add(key)
        missed: list[str] = []
        for tried, phrase in enumerate(sample.phrases):
            if 2 * (tried - len(missed)) >= len(sample.phrases):
                return
            if not finds(phrase):
                missed.append(phrase)
        if 2 * len(missed) > len(sample.phrases):
            self.lost.add(key)
            if sample.is_in_sections:
                share = f"{len(missed)} of {counted(len(sample.phrases), 'phrase')}"
                text = f"a search misses it by {share} of its text, such as {missed[0]!r}"
                self.misses.append(Problem(text, key, "text"))

    def note_unranked(self, where: str, query: str) -> None:
        self.unranked.setdefault(where, []).append(query)

    def note_failure(self, where: str, error: Exception, keys: list[str]) -> None:
        self.sought.update(keys)
        self.lost.update(keys)
        self.misses.append(Problem(f"it cannot be searched: {error}", where, "unusable"))

    def note_hidden(self, key: str) -> None:
        self.sought.add(key)
        self.lost.add(key)
        self.misses.append(
            Problem("PaperForge drops its hits, so no search finds it", key, "hidden")
        )


def in_stored_indexes(database: MemoryDatabase, census: Census, *, text: bool) -> Findability:
    """Search for each title and, unless another search stands in for that, for each `text`."""
    found = Findability(database.name)
    titles = {key: phrase_in(item.title or "") for key, item in (census.items or {}).items()}
    titles = {key: title for key, title in titles.items() if title and key in census.samples}
    hidden = census.hidden[database.name]
    for key in sorted(hidden) if text else ():
        found.note_hidden(key)
    shown = [key for key in census.samples if text and key not in hidden]
    for name, seek, keys in (
        (BODY_INDEX, partial(_seek_text, census.samples), shown),
        (METADATA_INDEX, partial(_seek_title, titles), list(titles)),
    ):
        try:
            index = StoredIndex(database, name)
            for key in keys:
                seek(found, index, key)
            if name == BODY_INDEX:
                found.lost_words = index.lost_words()
            if (term := index.term_beyond_totals()) and not index.can_rank(term):
                found.note_unranked(name, term)
        except (InputError, sqlite3.Error) as error:
            found.note_failure(name, error, keys)
    return found


def _seek_text(
    samples: dict[str, Sample], found: Findability, index: StoredIndex, key: str
) -> None:
    found.seek(key, samples[key], partial(_is_returned, found, index, key))
    if (word := samples[key].common_word) and not index.can_rank(word):
        found.note_unranked(index.name, word)


def _seek_title(titles: dict[str, str], found: Findability, index: StoredIndex, key: str) -> None:
    found.sought.add(key)
    if not _is_returned(found, index, key, titles[key]):
        found.lost.add(key)
        text = f"a search of {index.name} misses it by its title, {titles[key]!r}"
        found.misses.append(Problem(text, key, "title"))


def _is_returned(found: Findability, index: StoredIndex, key: str, phrase: str) -> bool:
    words = telling_words(phrase)
    is_returned = index.finds(key, words)
    if is_returned and not index.can_rank(words):
        found.note_unranked(index.name, words)
    return is_returned


def through_search(search: Search, name: str, census: Census) -> Findability:
    """Copies of a paper may crowd it out of the hits, so any of them will do."""
    found = Findability(name)
    holders: dict[str, set[str]] = {}
    for key, sample in census.samples.items():
        for phrase in sample.phrases:
            holders.setdefault(phrase, set()).add(key)

    def finds(key: str, phrase: str) -> bool:
        hits = ask(search, phrase, vault=census.vault.root)
        if not all(hit.ranked for hit in hits):
            found.note_unranked(name, phrase)
        return any(hit.paper in holders[phrase] for hit in hits)

    try:
        for key, sample in census.samples.items():
            found.seek(key, sample, partial(finds, key))
    except (InputError, SearchFailed) as error:
        found.note_failure(name, error, sorted(census.samples.keys() - (found.sought - {key})))
    return found


RULES = RuleSet[Findability]()


def _require_papers(found: Findability) -> None:
    if not (found.sought or found.misses or found.unranked):
        raise NothingToCheck("no listed paper has prose to search for")


@RULES.rule(
    MEASURE,
    "TC-6.1",
    wrong="A search for these papers' own words does not find them.",
    remedy="mend the other errors about these papers first; if there is none, build them again",
    command="qgen --vault={source} repair units -- {subjects}",
)
def findable(found: Findability) -> Problems:
    _require_papers(found)
    if found.unranked and not found.misses:
        raise NothingToCheck("the papers come back, but without a real rank; see search-ranks")
    yield from found.misses


@RULES.rule(
    "search-ranks",
    "TC-5.4",
    wrong="The search cannot rank its hits, so the best ones do not come first.",
    **REINDEX,
)
def search_ranks(found: Findability) -> Problems:
    _require_papers(found)
    for where, queries in found.unranked.items():
        shown = some([repr(query) for query in dict.fromkeys(queries)], 3)
        text = f"a query with {shown} gets no real rank, so its hits come in no useful order"
        yield Problem(text, where, "no rank")


@RULES.rule(
    "index-words",
    "TC-5.4",
    wrong="The full-text index cannot find some of the words that it holds.",
    **REINDEX,
)
def index_words(found: Findability) -> Problems:
    if found.lost_words is None:
        raise NothingToCheck("no stored index was searched")
    if found.lost_words:
        words = some([repr(word) for word in dict.fromkeys(found.lost_words)])
        yield Problem(f"a search for {words} misses the text that has them", BODY_INDEX, "lost")

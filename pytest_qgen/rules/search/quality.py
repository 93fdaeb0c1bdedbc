"""How well a search answers labelled queries, and whether it has become worse."""

import math
import os
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.findings import Measure
from pytest_qgen.formats.vault.queries import Queries, Query, read_queries
from pytest_qgen.rules.findings import (
    NothingToCheck,
    Problem,
    RuleSet,
    Verdict,
    counted,
    excerpt,
    some,
)
from pytest_qgen.rules.search.hits import DEPTH, Hit, Search, SearchFailed, ask

MEASURES = ("recall@5", "mrr", "ndcg@10", "recall@100")
# nDCG shows a lower rank. It misses lost papers if others rise into their places; recall does not.
_ORDER, _ANSWERS = "ndcg@10", "recall@100"
_ORDER_LEVEL, _ANSWERS_LEVEL = 0.05, 0.01
QUALITY_RULE = "search-quality"
# For each query, its score on each measure.
Scores = Mapping[str, Mapping[str, float]]
# A message names so many queries, the worst first, by so many characters.
_NAMED, _QUERY_SHOWN = 10, 60


@dataclass(frozen=True)
class Change:
    """How the scores moved since an earlier run, on the queries that both runs have.

    Attributes:
        compared: How many queries both runs have.
        fallen: Each query whose nDCG@10 fell, with its old and new score, the largest fall first.
        p: The one-sided p-value of that drop, by a paired sign-flip test.
        lost: The queries that had an answer, and now have none.
        fewer_answers: As `fallen`, for recall@100.
        p_answers: As `p`, for recall@100.
    """

    compared: int
    fallen: dict[str, tuple[float, float]]
    p: float
    lost: Sequence[str] = ()
    fewer_answers: dict[str, tuple[float, float]] = field(default_factory=dict)
    p_answers: float = 1.0

    @property
    def significant(self) -> bool:
        """Whether a query has lost every answer, or a drop is more than chance explains."""
        return bool(self.lost) or self.p < _ORDER_LEVEL or self.p_answers < _ANSWERS_LEVEL

    def __str__(self) -> str:
        parts = []
        if self.lost:
            names = some([excerpt(query, _QUERY_SHOWN) for query in self.lost], _NAMED)
            parts.append(f"{len(self.lost)} of {self.compared} queries lost every answer: {names}")
        if self.p_answers < _ANSWERS_LEVEL:
            parts.append(self._falls(_ANSWERS, self.fewer_answers, self.p_answers))
        if self.p < _ORDER_LEVEL or not parts:
            parts.append(self._falls(_ORDER, self.fallen, self.p))
        return "; ".join(parts)

    def _falls(self, measure: str, fallen: dict[str, tuple[float, float]], p: float) -> str:
        falls = [
            f"{excerpt(query, _QUERY_SHOWN)} ({old:.2f} to {new:.2f})"
            for query, (old, new) in fallen.items()
        ]
        counts = f"{len(falls)} of {self.compared} queries (p = {p:.2g})"
        return f"{measure} fell on {counts}: {some(falls, _NAMED)}"


@dataclass(frozen=True)
class SearchQuality:
    """What a search scored.

    Attributes:
        scores: For each query, its `recall@5`, `mrr`, `ndcg@10` and `recall@100`. It can be stored
            as JSON.
        cut_off: The queries that had as many hits as were asked for, and so may have more.
    """

    scores: dict[str, dict[str, float]]
    cut_off: Collection[str] = ()

    @property
    def means(self) -> dict[str, float]:
        """Each measure's mean over the queries."""
        return {name: fmean(self.by_query(name).values()) for name in self._measures}

    @property
    def intervals(self) -> dict[str, tuple[float, float]]:
        """Each mean's 95% interval."""
        from pytest_qgen.stats import mean_interval  # A plain check of a vault needs no scipy.

        return {name: mean_interval(list(self.by_query(name).values())) for name in self._measures}

    def by_query(self, measure: str) -> dict[str, float]:
        """Return each query's score on one measure."""
        return {query: scores[measure] for query, scores in self.scores.items()}

    def change_since(self, earlier: Mapping[str, Mapping[str, float] | float]) -> Change:
        """Compare with the `scores` of an earlier run, or with its `by_query("ndcg@10")`."""
        before = {
            query: old if isinstance(old, Mapping) else {_ORDER: old}
            for query, old in earlier.items()
            if query in self.scores
        }
        lost = [query for query, old in before.items() if self._has_lost_all(query, old)]
        order, answers = self._drop(_ORDER, before), self._drop(_ANSWERS, before)
        return Change(len(before), *order, lost, *answers)

    def assert_no_drop(self, earlier: Scores) -> None:
        """Raise AssertionError if the search is worse than these earlier `scores`."""
        __tracebackhide__ = True
        change = self.change_since(earlier)
        if not change.compared:
            raise InputError(
                f"none of the {counted(len(earlier), 'earlier score')} is of these queries"
            )
        if not any(self.by_query("mrr").values()):
            raise AssertionError("no query finds its paper")
        if change.significant:
            raise AssertionError(str(change))

    @property
    def _measures(self) -> Iterable[str]:
        return next(iter(self.scores.values()), {})

    def _has_lost_all(self, query: str, old: Mapping[str, float]) -> bool:
        """An answer that was far down may only have slipped past the last hit that is read."""
        was_found = old.get(_ORDER) or (old.get("mrr") and query not in self.cut_off)
        return bool(was_found) and not self.scores[query]["mrr"]

    def _drop(self, measure: str, before: Scores) -> tuple[dict[str, tuple[float, float]], float]:
        from pytest_qgen.stats import p_of_drop

        pairs = {
            query: (old[measure], self.scores[query][measure])
            for query, old in before.items()
            if measure in old and measure in self.scores[query]
        }
        # Stored scores may have been rounded.
        moved = {query: (old, new) for query, (old, new) in pairs.items() if abs(old - new) > 1e-4}
        p = p_of_drop([old for old, _ in moved.values()], [new for _, new in moved.values()])
        by_fall = sorted(moved.items(), key=lambda item: item[1][1] - item[1][0])
        return {query: pair for query, pair in by_fall if pair[1] < pair[0]}, p


def measure_search(
    queries: Queries,
    search: Search,
    *,
    qrels: str | os.PathLike[str] | None = None,
    **offered: object,
) -> SearchQuality:
    """Put labelled queries to a search function, and score its hits as trec_eval does.

    `queries` is a file, or rows with `query`, `paper` and optionally `grade` and `contains`. With
    `qrels`, a file of TREC's or BEIR's judgements, it gives each query an id instead.
    `search(query)` returns hits, the best first. A hit is an id, `(id, text)`, or a record with
    `paper` or `id`. `limit`, and any further keyword, is passed on if the function names it. Raises
    InputError if the queries or the hits cannot be read, and SearchFailed if the function raises.
    """
    judged = defaultdict(list)
    for row in read_queries(queries, qrels):
        judged[row.name].append(row)
    ids = {row.paper for rows in judged.values() for row in rows}
    scores, cut_off = {}, set()
    for name, rows in judged.items():
        hits = ask(search, rows[0].query, ids, **offered)
        scores[name] = _score(hits, [row for row in rows if row.grade > 0])
        if len(hits) >= DEPTH:
            cut_off.add(name)
    return SearchQuality(scores, cut_off)


def _score(hits: Sequence[Hit], answers: Sequence[Query]) -> dict[str, float]:
    if not (found := _places(hits, answers)):
        return dict.fromkeys(MEASURES, 0.0)
    best_order = enumerate(sorted((answer.grade for answer in answers), reverse=True), 1)
    return {
        "recall@5": sum(place <= 5 for place, _ in found) / len(answers),
        "mrr": 1 / found[0][0],
        "ndcg@10": min(_gain(found) / _gain(best_order), 1.0),
        "recall@100": len(found) / len(answers),
    }


def _gain(graded_places: Iterable[tuple[int, int]]) -> float:
    return sum(grade / math.log2(place + 1) for place, grade in graded_places if place <= 10)


def _places(hits: Sequence[Hit], answers: Sequence[Query]) -> list[tuple[int, int]]:
    """Return the place and grade of each answer that was found, the first first.

    Places count papers, or passages if words are asked for.
    """
    if not any(answer.contains for answer in answers):
        hits = list(map(Hit, dict.fromkeys(hit.paper for hit in hits)))
    elif hits and all(hit.text is None for hit in hits):
        raise InputError(
            f"the query {answers[0].query!r} has a `contains`, but the search returns no text"
        )
    by_paper = defaultdict(list)
    for place, hit in enumerate(hits[:DEPTH], 1):
        by_paper[hit.paper].append((place, hit))
    found = []
    for answer in answers:
        places = (place for place, hit in by_paper[answer.paper] if hit.holds(answer.contains))
        if first := next(places, None):
            found.append((first, answer.grade))
    return sorted(found)


@dataclass(frozen=True)
class SearchOptions:
    """What a run asks of a search.

    Attributes:
        searches: The user's own, by name. They stand in for the stored index of a vault's text.
        queries: The labelled queries.
        earlier: Given the name of a database or a search, the baseline's scores.
        databases: The names of the vault's databases when the baseline was written.
    """

    searches: Mapping[str, Search] = field(default_factory=dict)
    queries: Sequence[Query] = ()
    earlier: Callable[[str], Scores] | None = None
    databases: Collection[str] = ()


@dataclass
class Scored:
    """One search's scores, or the problem that prevented them."""

    quality: SearchQuality | None = None
    change: Change | None = None
    problem: str = "there is no readable database to search; build one, or give --qgen-search"


def judge_search(
    verdict: Verdict, name: str, search: Search | None, options: SearchOptions, **offered: object
) -> None:
    """Add to the verdict what one search scores, and what the rules make of that."""
    scored = Scored()
    try:
        if search:
            scored.quality = measure_search(options.queries, search, qrels=None, **offered)
    except (InputError, SearchFailed, sqlite3.Error) as error:
        scored.problem = f"the queries cannot be scored: {error}"
    if quality := scored.quality:
        for measure, interval in quality.intervals.items():
            scores = {query: round(s, 6) for query, s in quality.by_query(measure).items()}
            figures = (quality.means[measure], *interval)
            verdict.measures.append(Measure(name, measure, *figures, n=len(scores), scores=scores))
        if options.earlier:
            change = scored.change = quality.change_since(options.earlier(name))
            verdict.notes.append(
                f"compared {change.compared} of {len(quality.scores)} queries on {name} with the "
                f"baseline: {len(change.fallen)} fell (p = {change.p:.2g})"
            )
    verdict.apply(RULES, scored, name, name)


RULES = RuleSet[Scored]()


@RULES.rule(
    QUALITY_RULE,
    "TC-6.1",
    wrong="The search fails, finds nothing, or answers the labelled queries worse than before.",
    remedy="mend the search; if the change is meant, run once with --qgen-baseline-update",
)
def search_quality(scored: Scored) -> Iterable[Problem]:
    if scored.quality is None:
        yield Problem(scored.problem, identity="not scored")
    elif scored.change and scored.change.significant:
        yield Problem(str(scored.change), identity="fell", size=len(scored.change.fallen))
    elif not any(scored.quality.by_query("mrr").values()):
        yield Problem("no query finds its paper", identity="nothing found")


@RULES.rule(
    "search-baseline",
    "TC-6.1",
    wrong="The baseline has no scores of this search, so a drop would not be seen.",
    remedy="scores are kept under the name of the search; if it is new or renamed, keep today's",
    command="{rerun} -k search-quality --qgen-baseline={baseline} --qgen-baseline-update",
)
def search_baseline(scored: Scored) -> Iterable[Problem]:
    if scored.change is None:
        raise NothingToCheck("no scores were compared with a baseline")
    if not scored.change.compared:
        text = "the baseline has no score of these queries on it, so a drop would not be seen"
        yield Problem(text, identity="no scores")

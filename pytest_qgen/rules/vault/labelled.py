"""Rules for a vault's search on labelled queries. They run only when queries are given."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.findings import Measure
from pytest_qgen.formats.vault.queries import Query
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet, counted, some
from pytest_qgen.rules.search.hits import Search, SearchFailed
from pytest_qgen.rules.search.quality import MEASURES, TESTED, SearchQuality, measure_search
from pytest_qgen.rules.vault.paper import Problems, about
from pytest_qgen.rules.vault.whole import Survey

QUALITY_RULE = "search-quality"
_KEEP_SCORES = (
    "scores are kept under the name of the search; if it is new or renamed, read its measures, "
    "and then run once with --qgen-baseline-update"
)


@dataclass(frozen=True)
class SearchOptions:
    """What a run asks of a vault's search, beyond the stored indexes.

    Attributes:
        search: The user's function, which stands in for the index of the papers' text.
        name: What reports call that function.
        queries: The labelled queries.
        earlier: Given a database's or function's name and a measure, the baseline's scores.
    """

    search: Search | None = None
    name: str = "search"
    queries: Sequence[Query] = ()
    earlier: Callable[[str, str], Mapping[str, float]] | None = None


class Scored:
    """One search, with its scores or the problem that prevented them."""

    def __init__(
        self, name: str, search: Search | None, survey: Survey, options: SearchOptions
    ) -> None:
        self.name, self.change = name, None
        self.quality: SearchQuality | None = None
        self.problem = "there is no readable database to search; build one, or give --qgen-search"
        if search is None:
            return
        try:
            self.quality = measure_search(options.queries, search, vault=survey.vault.root)
        except (InputError, SearchFailed, sqlite3.Error) as error:
            self.problem = f"the queries cannot be scored: {error}"
        if self.quality and options.earlier:
            self.change = self.quality.change_since(options.earlier(name, TESTED))

    def measures(self) -> list[Measure]:
        """Return the three means. Each keeps its queries' scores, for a baseline."""
        if self.quality is None:
            return []
        means, intervals, measures = self.quality.means, self.quality.intervals, []
        for name in MEASURES:
            scores = {query: round(s, 6) for query, s in self.quality.by_query(name).items()}
            figures = (means[name], *intervals[name])
            measures.append(Measure(self.name, name, *figures, n=len(scores), scores=scores))
        return measures

    def notes(self) -> list[str]:
        """Say what was compared with the baseline, so that no comparison is lost in silence."""
        if not (self.change and self.quality):
            return []
        queries = f"{self.change.compared} of {len(self.quality.scores)} queries"
        fell = f"{len(self.change.fallen)} fell (p = {self.change.p:.2g})"
        return [f"compared {queries} on {self.name} with the baseline: {fell}"]


RULES = RuleSet[Scored]()
QUERY_RULES = RuleSet[tuple[Survey, Sequence[Query]]]()


@QUERY_RULES.rule("queries-known", "TC-6.1", "warning", "correct the keys, or drop those queries")
def queries_known(given: tuple[Survey, Sequence[Query]]) -> Problems:
    survey, queries = given
    known = {*survey.vault.keys_on_disk(), *(survey.items or ())}
    if unknown := sorted({query.paper for query in queries} - known):
        papers = f"{counted(len(unknown), 'paper')} that the vault does not have"
        yield about("unknown", unknown, f"the queries name {papers}: {some(unknown)}")


@RULES.rule(QUALITY_RULE, "TC-6.1")
def search_quality(scored: Scored) -> Problems:
    if scored.quality is None:
        yield Problem(scored.problem, identity="not scored")
    elif scored.change and scored.change.significant:
        yield Problem(str(scored.change), identity="fell", size=len(scored.change.fallen))
    elif not any(scored.quality.by_query("mrr").values()):
        yield Problem("no query finds its paper", identity="nothing found")


@RULES.rule("search-baseline", "TC-6.1", remedy=_KEEP_SCORES)
def search_baseline(scored: Scored) -> Problems:
    if scored.change is None:
        raise NothingToCheck("no scores were compared with a baseline")
    if not scored.change.compared:
        text = "the baseline has no score of these queries on it, so a drop would not be seen"
        yield Problem(text, identity="no scores")

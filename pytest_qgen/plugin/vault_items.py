"""A vault, or a search without one, as a source of test items."""

import asyncio
import contextlib
import multiprocessing
import os
import pkgutil
import shutil
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import pytest

from pytest_qgen import settings
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.findings import Measure
from pytest_qgen.formats.vault.queries import read_queries
from pytest_qgen.plugin.data_items import DataSource, RuleItem, SourceChecks
from pytest_qgen.plugin.state import state_of
from pytest_qgen.report.terminal import Progress
from pytest_qgen.rules.findings import Rule, Verdict
from pytest_qgen.rules.search import quality
from pytest_qgen.rules.search.hits import Search
from pytest_qgen.rules.search.paperforge import PROGRAM, own_searches
from pytest_qgen.rules.search.quality import MEASURES, SearchOptions, judge_search
from pytest_qgen.rules.vault import findable, units
from pytest_qgen.rules.vault.check import (
    QUERY_RULES,
    VAULT_RULES,
    check_batch,
    check_in_batches,
    check_vectors,
    open_vault,
)
from pytest_qgen.rules.vault.vectors import MODEL_RULES

if TYPE_CHECKING:
    from pytest_qgen.recording.location import CassetteLocation

_ENDPOINT = "QGEN_EMBED_BASE_URL"
T = TypeVar("T")
R = TypeVar("R")

# Starting a process takes as long as checking this many papers.
PAPERS_PER_PROCESS = 50
# Each takes about 35 MB, and beyond this the part that cannot be shared is most of the time.
_MOST_PROCESSES = 4
# Enough to keep the processes busy while this one, after the last job, checks the indexes.
_JOBS_AHEAD = 25


def processes_worth_starting(papers: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, papers // PAPERS_PER_PROCESS, _MOST_PROCESSES)


def map_in_processes(function: Callable[[T], R], jobs: Iterable[T], processes: int) -> Iterator[R]:
    """Like `map`. `Executor.map` would load every job at once, and so a whole database."""
    if processes < 2:
        yield from map(function, jobs)
        return
    under_way: deque[Future[R]] = deque()
    with ProcessPoolExecutor(processes, initializer=_end_with_parent) as pool:
        for job in jobs:
            under_way.append(pool.submit(function, job))
            if len(under_way) > _JOBS_AHEAD:
                yield under_way.popleft().result()
        yield from (future.result() for future in under_way)


def _end_with_parent() -> None:
    """Leave Ctrl-C to the parent, and do not wait for ever if it is killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


# There may be thousands of measures, so each travels with one rule's result and not with all.
_RULE_OF_MEASURE = {
    findable.MEASURE: findable.MEASURE,
    units.MEASURE: units.MEASURING_RULE,
    **dict.fromkeys(MEASURES, quality.QUALITY_RULE),
}


class VaultItem(RuleItem):
    # These rules send nothing, and the gateway takes a fifth of a second to import.
    needs_gateway = False

    def measured(self, verdict: Verdict) -> tuple[str, list[Measure]]:
        return self.name, [m for m in verdict.measures if _RULE_OF_MEASURE[m.name] == self.name]


class ModelItem(VaultItem):
    """The rule that asks the embedding model: its endpoint if one is set, or else a cassette."""

    layer, needs_gateway = "layer_b", True

    def cassette_location(self) -> "CassetteLocation":
        from pytest_qgen.recording.location import PROBE_FOLDER, CassetteLocation, file_name

        name = file_name(self.checks.source.path.name)
        return CassetteLocation(self.config.rootpath / "cassettes" / PROBE_FOLDER / name, self.name)

    def has_cassette(self) -> bool:
        has_any = (self.config.rootpath / "cassettes").is_dir()  # Else nothing need be imported.
        return has_any and bool(self.cassette_location().recorded_models("/embeddings"))

    def arguments(self) -> list[str]:
        return [f"{settings.VAULT.option}={self.checks.source.path}"]

    def judge(self) -> Verdict:
        from pytest_qgen.models import EmbeddingClient, EndpointError
        from pytest_qgen.recording.clients import EMBEDDER, recorded_client

        state, whole, client = state_of(self), self.checks.verdict, None
        assert state.recorder
        try:
            if state.recorder.mode == "none" and os.environ.get(_ENDPOINT):
                state.patches.close()  # A replay cannot show that the model has changed.
            else:
                client = recorded_client(EmbeddingClient, EMBEDDER, state.recorder)
            verdict = asyncio.run(check_vectors(whole.source, client))
        except EndpointError as error:
            state.fail(str(error))
        verdict.notes = whole.notes
        return verdict


class SearchSource(DataSource):
    """A search of the user's own, with its labelled queries. `path` is their file."""

    kind = "search"
    rules: ClassVar[Sequence[Rule[Any]]] = quality.RULES

    def __init__(self, path: Path, config: pytest.Config) -> None:
        super().__init__(path)
        self._config, self._search = config, settings.SEARCH.text(config)
        self._options = SearchOptions()

    def open(self) -> None:
        config = self._config
        qrels = next(iter(settings.QRELS.paths(config)), None)
        queries = [q for path in settings.QUERIES.paths(config) for q in read_queries(path, qrels)]
        self._options = SearchOptions(self._own_searches(), queries)

    def check(self) -> Verdict:
        options = self._with_baseline()
        count = len({query.name for query in options.queries})
        verdict = Verdict(str(self.path), [f"put {count} queries to {self._search}"])
        judge_search(verdict, self._search, options.searches[self._search], options)
        return verdict

    def items(self, checks: SourceChecks) -> Iterator[RuleItem]:
        if self._search and not self._config.getoption("collectonly"):
            _ = self.result  # Now, or `ModelItem` might run the search behind its cassette.
        for rule in self._rules_of_this_run():
            yield VaultItem.from_parent(checks, name=rule.name, rule=rule, checks=checks)

    def _rules_of_this_run(self) -> Sequence[Rule[Any]]:
        return self.rules

    def _own_searches(self) -> dict[str, Search]:
        if self._search == PROGRAM:
            raise InputError(f"{settings.SEARCH.option}={PROGRAM} needs {settings.VAULT.option}")
        return {self._search: _imported(self._search, self._config)} if self._search else {}

    def _with_baseline(self) -> SearchOptions:
        config, baseline = self._config, self.baseline
        if not settings.BASELINE.paths(config) or settings.BASELINE_UPDATE.enabled(config):
            return self._options
        earlier = partial(baseline.scores_of, self.path)
        return replace(self._options, earlier=earlier, databases=baseline.databases_of(self.path))


class VaultSource(SearchSource):
    kind, rules = "vault", [*VAULT_RULES, *QUERY_RULES, *MODEL_RULES]

    def open(self) -> None:
        open_vault(self.path)
        super().open()

    def check(self) -> Verdict:
        vault, options = open_vault(self.path), self._with_baseline()
        processes = processes_worth_starting(len(vault.keys_on_disk()))
        check_all = partial(map_in_processes, check_batch, processes=processes)
        with contextlib.ExitStack() as stack:
            if self._search == PROGRAM:
                options = replace(options, searches=stack.enter_context(own_searches(vault)))
            tell = Progress(self._config, self.path.name).tell
            return check_in_batches(self.path, check_all, tell, options)

    def items(self, checks: SourceChecks) -> Iterator[RuleItem]:
        yield from super().items(checks)
        (rule,) = MODEL_RULES
        item = ModelItem.from_parent(checks, name=rule.name, rule=rule, checks=checks)
        if os.environ.get(_ENDPOINT) or item.has_cassette():
            yield item

    def _rules_of_this_run(self) -> Sequence[Rule[Any]]:
        return [*VAULT_RULES, *(QUERY_RULES if settings.QUERIES.paths(self._config) else ())]

    def _own_searches(self) -> dict[str, Search]:
        if self._search != PROGRAM:
            return super()._own_searches()
        if not shutil.which(PROGRAM):
            raise InputError(f"{settings.SEARCH.option}={PROGRAM} needs that command on the PATH")
        return {}


def _imported(name: str, config: pytest.Config) -> Search:
    """Unlike `python -m pytest`, `pytest` puts no folder of the user's on the path."""
    sys.path += {str(config.invocation_params.dir), str(config.rootpath)} - {*sys.path}
    option = f"{settings.SEARCH.option}={name}"
    try:
        search: object = pkgutil.resolve_name(name)
    except Exception as error:
        raise InputError(f"{option} cannot be imported: {type(error).__name__}: {error}") from None
    if not callable(search):
        raise InputError(f"{option} is not a function; expected MODULE:FUNCTION")
    return search

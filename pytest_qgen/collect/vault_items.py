"""A vault, or a search without one, as a source of test items."""

import multiprocessing
import os
import pkgutil
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import pytest

from pytest_qgen import settings
from pytest_qgen.collect.items import DataSource, RuleItem, SourceChecks
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.findings import Measure
from pytest_qgen.formats.vault.queries import read_queries
from pytest_qgen.report.progress import Progress
from pytest_qgen.rules.findings import Verdict
from pytest_qgen.rules.search.hits import Search
from pytest_qgen.rules.search.quality import MEASURES
from pytest_qgen.rules.vault import findable, labelled, units
from pytest_qgen.rules.vault.check import (
    QUERY_RULES,
    VAULT_RULES,
    check_batch,
    check_in_batches,
    open_vault,
)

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
    **dict.fromkeys(MEASURES, labelled.QUALITY_RULE),
}


class VaultItem(RuleItem):
    def measured(self, verdict: Verdict) -> tuple[str, list[Measure]]:
        return self.name, [m for m in verdict.measures if _RULE_OF_MEASURE[m.name] == self.name]


class VaultSource(DataSource):
    kind, rules = "vault", [*VAULT_RULES, *QUERY_RULES]

    def __init__(self, path: Path, config: pytest.Config) -> None:
        super().__init__(path)
        self._config = config
        self._options = labelled.SearchOptions()

    def open(self) -> None:
        open_vault(self.path)
        if name := settings.SEARCH.text(self._config):
            self._options = labelled.SearchOptions(_imported(name, self._config), name)
        for path in settings.QUERIES.paths(self._config):
            self._options = replace(self._options, queries=read_queries(path))

    def check(self) -> Verdict:
        config, options = self._config, self._options
        if settings.BASELINE.paths(config) and not settings.BASELINE_UPDATE.enabled(config):
            options = replace(options, earlier=partial(self.baseline.scores_of, self.path))
        processes = processes_worth_starting(len(open_vault(self.path).keys_on_disk()))
        check_all = partial(map_in_processes, check_batch, processes=processes)
        return check_in_batches(
            self.path, check_all, Progress(config, self.path.name).tell, options
        )

    def items(self, checks: SourceChecks) -> Iterator[RuleItem]:
        if self._options.search and not self._config.getoption("collectonly"):
            _ = self.result  # Now, as an item is kept on loopback and the engine may be elsewhere.
        for rule in self.rules if settings.QUERIES.paths(self._config) else VAULT_RULES:
            yield VaultItem.from_parent(checks, name=rule.name, rule=rule, checks=checks)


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

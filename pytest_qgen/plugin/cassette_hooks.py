"""What cassettes need to know of a whole run. Every run loads this, so it imports little."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterator
from typing import Any

import pytest

from pytest_qgen import settings
from pytest_qgen.plugin.state import HAS_CASE_TWIN, ITEMS, MODULES

_WORKER_OUTPUT = "qgen_orphans"
_RAN_TO_ITS_END = (
    pytest.ExitCode.OK,
    pytest.ExitCode.TESTS_FAILED,
    pytest.ExitCode.NO_TESTS_COLLECTED,
)


def pytest_configure(config: pytest.Config) -> None:
    settings.PRUNE.enabled(config)  # A wrong value is told now, and not after the run.
    config.pluginmanager.register(_Summary(config), "qgen-cassettes")


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    """Here all of a module's tests are seen, whichever of them the command line selects."""
    report = yield
    names = Counter(node.name.lower() for node in report.result)
    for node in report.result:
        if names[node.name.lower()] > 1:
            node.stash[HAS_CASE_TWIN] = True
    # Doctests are collected from the same files, and say nothing about their other tests.
    if type(collector) is pytest.Module or isinstance(collector, pytest.Class):
        modules = collector.config.stash.setdefault(MODULES, {})
        modules[collector.path] = modules.get(collector.path, True) and report.passed
    return report


def pytest_itemcollected(item: pytest.Item) -> None:
    item.config.stash.setdefault(ITEMS, []).append(item)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item: pytest.Item) -> None:
    if isinstance(item, pytest.Function) and item.get_closest_marker("layer_b"):
        from pytest_qgen.plugin.cassettes import stand_in_for_vcr

        stand_in_for_vcr(item)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if item.get_closest_marker("layer_b"):
        from pytest_qgen.plugin.cassettes import news_of

        report.qgen_cassettes = news_of(item, report)  # type: ignore[attr-defined]
    return report


class _Summary:
    """Shows once what many tests share, and prunes when all have run."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        # For each edit, the tests that miss because of it.
        self._edits: dict[str, dict[str, dict[str, Any]]] = defaultdict(dict)
        self._unfinished: dict[str, dict[str, Any]] = {}
        self._without_cassette = False
        self._dropped_calls = 0
        self._orphans: set[str] = set()
        self._pruned: list[str] = []

    @pytest.hookimpl(trylast=True)  # JUnit files and editors have taken the whole text by now.
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not (news := getattr(report, "qgen_cassettes", None)):
            return
        self._dropped_calls += news.get("dropped", 0)
        self._without_cassette |= news.get("has_no_cassette", False)
        if report.when == "teardown":
            self._unfinished.pop(report.nodeid, None)  # It may have passed when it was run again.
        if news.get("unsaved"):
            self._unfinished[report.nodeid] = news
        if news.get("edit") and not hasattr(self._config, "workerinput"):
            tests = self._edits[news["edit"]]
            tests[report.nodeid] = news
            if (first := next(iter(tests))) != report.nodeid:
                report.longrepr = f"A request has changed in the same way as that of {first}."
            elif crash := getattr(report.longrepr, "reprcrash", None):
                # On CI and with -vv, pytest's last lines would repeat the diff below our command.
                crash.message = crash.message.partition("\n")[0]

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        self._orphans.update(getattr(node, "workeroutput", {}).get(_WORKER_OUTPUT, ()))

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        config = self._config
        if not settings.PRUNE.enabled(config) or config.getoption("collectonly"):
            return
        from pytest_qgen.plugin.cassettes import orphans_of
        from pytest_qgen.recording.location import remove

        if not config.pluginmanager.has_plugin("dsession"):  # xdist's controller collects nothing.
            self._orphans.update(orphans_of(config))
        if hasattr(config, "workeroutput"):
            config.workeroutput[_WORKER_OUTPUT] = sorted(self._orphans)
        elif session.exitstatus in _RAN_TO_ITS_END and not self._without_cassette:
            for name in sorted(self._orphans):
                try:
                    remove(config.rootpath / name, config.rootpath)
                    self._pruned.append(f"  {name}")
                except OSError as error:
                    self._pruned.append(f"  {name} cannot be deleted: {error.strerror}")

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if lines := list(self._lines()):
            from pytest_qgen.report.terminal import printable

            terminalreporter.section("qgen cassettes")
            for line in lines:
                terminalreporter.line(printable(line))

    def _lines(self) -> Iterator[str]:
        if not (self._edits or self._unfinished or self._dropped_calls or self._orphans):
            return
        from pytest_qgen.plugin.cassettes import command_for

        shared = {edit: tests for edit, tests in self._edits.items() if len(tests) > 1}
        for edit, tests in shared.items():
            yield f"{len(tests)} tests miss after the same edit: {edit[:200]}"
        missed = [news for tests in self._edits.values() for news in tests.values()]
        if len(missed) > 1:
            first = next((f"{n['needs']}, then run" for n in missed if n["needs"]), "run")
            options = "--record-mode=new_episodes", settings.PRUNE.option
            command = command_for([news["arguments"] for news in missed], *options)
            yield f"To record the changed calls and drop the old ones, {first}: {command}"
        if failed := list(self._unfinished.values()):
            command = command_for([news["arguments"] for news in failed], "--record-mode=rewrite")
            count = sum(news["unsaved"] for news in failed)
            yield (
                f"The replies to failed tests are kept ({count} in all). "
                "The next recording asks anew only for each test's last one."
            )
            yield f"To ask anew for all, run: {command}"
        if self._dropped_calls:
            yield f"dropped {self._dropped_calls} recorded calls that no test makes"
        if self._pruned:
            yield f"deleted {len(self._pruned)} cassettes whose test is gone:"
            yield from self._pruned
        elif self._orphans and self._without_cassette:
            yield (
                f"kept {len(self._orphans)} cassettes whose test is gone, as a test has failed for "
                "want of one. If you have renamed it, rename its cassette too."
            )

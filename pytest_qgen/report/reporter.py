"""The plugin object that gathers results on the controller, shows them and writes the reports.

Every run has one, so it imports the rest only when there is something to report.
"""

from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from pytest_qgen import settings

if TYPE_CHECKING:
    from pytest_qgen.report.schema import Report


class Reporter:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._paths = settings.REPORT.paths(config)
        self._tests: list[pytest.TestReport] = []
        self._report: Report | None = None
        self._closing_lines: list[tuple[str, str | None]] = []
        if self._paths:
            from pytest_qgen.report.output import claim_destinations

            claim_destinations(self._paths, config)

    @pytest.hookimpl(trylast=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if data := getattr(report, "qgen", None):
            self._tests.append(report)
            # JUnit files and editors have taken the findings by now. The terminal would print
            # them among the failures and in its short summary, as well as in ours.
            if report.failed and "failure_in_brief" in data:
                report.longrepr = data["failure_in_brief"]

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.config.getoption("collectonly") or not (self._tests or self._paths):
            return
        from pytest_qgen.formats.files import InputError
        from pytest_qgen.report.tally import build_report

        report = self._report = build_report(self._tests)
        interrupted = session.exitstatus == pytest.ExitCode.INTERRUPTED
        report.stopped_early = bool(interrupted or session.shouldfail or session.shouldstop)
        if report.sources:
            from pytest_qgen.report.verdict import conclude

            conclude(report, session.config)
        baselines = settings.BASELINE.paths(session.config) if report.sources else []
        steps = [(self._settle_baseline, path) for path in baselines]
        for step, path in [*steps, *((self._write_report, path) for path in self._paths)]:
            try:
                step(report, path)
            except InputError as error:
                self._closing_lines.append((str(error), "red"))
                session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if not self._report:
            return
        from pytest_qgen.report.terminal import conclusion, printable, summary

        if lines := [*summary(self._report), *self._closing_lines, *conclusion(self._report)]:
            terminalreporter.section("qgen")
            for text, markup in lines:
                terminalreporter.line(printable(text), **({markup: True} if markup else {}))

    def _write_report(self, report: "Report", path: Path) -> None:
        from pytest_qgen.report.output import write_report

        write_report(report, path, self._config)
        self._closing_lines.append((f"report: {path}", None))

    def _settle_baseline(self, report: "Report", path: Path) -> None:
        from pytest_qgen.formats.files import write_json, writing
        from pytest_qgen.report.baseline import read_baseline

        baseline = read_baseline(path, may_be_missing=True)
        if settings.BASELINE_UPDATE.enabled(self._config):
            baseline = baseline.updated(report)
            with writing(path):
                write_json(path, baseline)
            count = len(baseline.entries)
            self._closing_lines.append((f"baseline: {path} now has {count} entries", None))
        else:
            report.stale_baseline = list(map(str, baseline.stale(report)))

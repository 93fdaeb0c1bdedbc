"""The plugin object that gathers results on the controller, shows them and writes the reports."""

from pathlib import Path

import pytest

from pytest_qgen import settings
from pytest_qgen.report.tally import Tally
from pytest_qgen.report.terminal import Line, summary


class Reporter:
    def __init__(self, config: pytest.Config) -> None:
        self._config, self._tally = config, Tally()
        self._paths = settings.REPORT.paths(config)
        self._updates_baseline = settings.BASELINE_UPDATE.enabled(config)
        self._closing_lines: list[Line] = []
        for path in self._paths:
            if path.suffix.lower() not in (".json", ".html") or path.is_dir():
                raise pytest.UsageError(
                    f"the report {path} must be a file ending in .json or .html"
                )
            if path in settings.QUESTIONS.paths(config):
                raise pytest.UsageError(f"the report {path} would replace the questions it is on")

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if outcome := getattr(report, "qgen", None):
            self._tally.add(report, outcome)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.config.getoption("collectonly"):
            return
        baselines = settings.BASELINE.paths(session.config) if self._tally.notes else []
        steps = [(self._settle_baseline, path) for path in baselines]
        for step, path in [*steps, *((self._write_report, path) for path in self._paths)]:
            try:
                step(path)
            except OSError as error:
                self._closing_lines.append((f"{path} cannot be written: {error.strerror}", "red"))
                session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if lines := [*summary(self._tally), *self._closing_lines]:
            terminalreporter.section("qgen")
            for text, markup in lines:
                terminalreporter.line(text, **({markup: True} if markup else {}))

    def _write_report(self, path: Path) -> None:
        from pytest_qgen.formats.files import write_atomically, write_json

        if path.suffix.lower() == ".json":
            write_json(path, self._tally.as_json())
        else:
            from pytest_qgen.report.page import render_page

            checks = self._config.pluginmanager.get_plugin("qgen-data-checks")
            questions = checks.questions_by_source() if checks else {}
            videos = next(iter(settings.VIDEOS.paths(self._config)), None)
            page = render_page(self._tally.as_json(), questions, videos, self._config.rootpath)
            write_atomically(path, page)
        self._closing_lines.append((f"report: {path}", None))

    def _settle_baseline(self, path: Path) -> None:
        from pytest_qgen.report import baseline

        entries = baseline.read_baseline(path, may_be_missing=True)
        findings, rules_run = self._tally.findings, self._tally.rules_run
        if self._updates_baseline:
            count = baseline.update_baseline(path, entries, findings, rules_run)
            self._closing_lines.append((f"baseline: {path} now has {count} entries", None))
        else:
            self._tally.stale_baseline = list(
                map(str, baseline.stale(entries, findings, rules_run))
            )

"""The plugin object that gathers results on the controller, shows them and writes the reports.

Every run has one, so it imports the rest only when there is something to report.
"""

from collections.abc import Generator, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from pytest_qgen import settings

if TYPE_CHECKING:
    from pytest_qgen.report.schema import Report
    from pytest_qgen.report.terminal import Line

_PAGE_TITLE = b"<title>pytest-qgen report</title>"


class Reporter:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._paths = settings.REPORT.paths(config)
        self._tests: list[pytest.TestReport] = []
        self._report: Report | None = None
        # What became of the baseline and the report files.
        self._file_lines: list[Line] = []
        if self._paths:
            self._claim_files()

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
        from pytest_qgen.report.schema import build_report

        report = self._report = build_report(self._tests)
        interrupted = session.exitstatus == pytest.ExitCode.INTERRUPTED
        report.stopped_early = bool(interrupted or session.shouldfail or session.shouldstop)
        if report.sources:
            from pytest_qgen.report.verdict import conclude

            conclude(report, session.config)
        baselines = settings.BASELINE.paths(session.config) if report.sources else []
        writers = [(self._settle_baseline, path) for path in baselines]
        writers += [(self._write_report, path) for path in self._paths]
        for write, path in writers:
            try:
                write(report, path)
            except InputError as error:
                self._file_lines.append((str(error), "red"))
                session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._report:
            from pytest_qgen.report.terminal import summary

            _show(terminalreporter, "qgen", [*summary(self._report), *self._file_lines])

    @pytest.hookimpl(wrapper=True, tryfirst=True, specname="pytest_terminal_summary")
    def pytest_terminal_verdict(
        self, terminalreporter: pytest.TerminalReporter
    ) -> Generator[None, None, None]:
        """The verdict comes last, after pytest's own list of the failed tests."""
        yield
        if self._report:
            from pytest_qgen.report.terminal import conclusion

            _show(terminalreporter, "qgen verdict", conclusion(self._report))

    def _settle_baseline(self, report: "Report", path: Path) -> None:
        from pytest_qgen.formats.files import write_json, writing
        from pytest_qgen.report.baseline import read_baseline

        baseline = read_baseline(path, may_be_missing=True)
        if settings.BASELINE_UPDATE.enabled(self._config):
            baseline = baseline.updated(report)
            with writing(path):
                write_json(path, baseline)
            scores = ", and the queries' scores" if baseline.scores else ""
            kept = f"{len(baseline.entries)} entries{scores}"
            self._file_lines.append((f"baseline: {path} now has {kept}", None))
        else:
            report.stale_baseline = list(map(str, baseline.stale(report)))

    def _write_report(self, report: "Report", path: Path) -> None:
        _write(report, path, self._config)
        self._file_lines.append((f"report: {path}", None))

    def _claim_files(self) -> None:
        """Refuse a path that cannot take a report, and mark each earlier report as out of date.

        A run that is refused, or killed, then leaves no old verdict that passes for its own.
        """
        from pytest_qgen.formats.files import InputError
        from pytest_qgen.report.schema import Report

        config, refusals = self._config, []
        unfinished = Report(sources=[], findings=[], measures=[], stopped_early=True)
        runs_tests = not (config.getoption("collectonly") or config.getoption("help"))
        for path in self._paths:
            try:
                if problem := _problem_with(path, config):
                    raise InputError(f"the report {path} {problem}")
                if runs_tests and path.exists():
                    _write(unfinished, path, config)
            except InputError as error:
                refusals.append(str(error))
        if refusals:
            raise pytest.UsageError(*refusals)


def _show(terminal: pytest.TerminalReporter, title: str, lines: Iterable["Line"]) -> None:
    from pytest_qgen.report.terminal import printable

    for number, (text, markup) in enumerate(lines):
        if number == 0:
            terminal.section(title)
        terminal.line(printable(text), **({markup: True} if markup else {}))


def _problem_with(path: Path, config: pytest.Config) -> str | None:
    if path.suffix.lower() not in (".json", ".html") or path.is_dir():
        return "must be a file ending in .json or .html"
    if path in settings.QUESTIONS.paths(config):
        return "would replace the questions it is on"
    if path in settings.BASELINE.paths(config):
        return "would replace the baseline; name another file"
    if path in (vault / "paperforge.json" for vault in settings.VAULT.paths(config)):
        return "would be taken for the vault's settings; name another file"
    return None


def _write(report: "Report", path: Path, config: pytest.Config) -> None:
    """Write a report file. It replaces only an earlier report."""
    from pytest_qgen.formats.files import as_json, write_output

    if path.suffix.lower() == ".json":
        content = as_json(report)
    else:
        from pytest_qgen.report.page import render_page

        checks = config.pluginmanager.get_plugin("qgen-data-checks")
        questions = checks.questions_by_source() if checks else {}
        videos = next(iter(settings.VIDEOS.paths(config)), None)
        content = render_page(report, questions, videos, config.invocation_params.dir)
    write_output(path, content, settings.REPORT.option, partial(_is_report, path))


def _is_report(path: Path, content: bytes) -> bool:
    from pytest_qgen.formats.files import InputError, decode_json
    from pytest_qgen.report.schema import Report

    if path.suffix.lower() == ".html":
        return _PAGE_TITLE in content[:1000]
    try:
        decode_json(content, Report, path)
    except InputError:
        return False
    return True

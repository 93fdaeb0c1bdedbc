"""The files of `--qgen-report`. Each replaces only an earlier report."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pytest

from pytest_qgen import settings
from pytest_qgen.formats.files import (
    InputError,
    as_json,
    decode_json,
    write_output,
)
from pytest_qgen.report.schema import Report

_WRITER = "--qgen-report"
_PAGE_TITLE = b"<title>pytest-qgen report</title>"


def claim_destinations(paths: Sequence[Path], config: pytest.Config) -> None:
    """Refuse a path that cannot take a report, and mark each earlier report as out of date.

    A run that is refused, or killed, then leaves no old verdict that passes for its own.
    """
    unfinished = Report(sources=[], findings=[], measures=[], stopped_early=True)
    runs_tests = not (config.getoption("collectonly") or config.getoption("help"))
    refusals = []
    for path in paths:
        try:
            if problem := _problem(path, config):
                raise InputError(f"the report {path} {problem}")
            if runs_tests and path.exists():
                write_report(unfinished, path, config)
        except InputError as error:
            refusals.append(str(error))
    if refusals:
        raise pytest.UsageError(*refusals)


def write_report(report: Report, path: Path, config: pytest.Config) -> None:
    if path.suffix.lower() == ".json":
        content = as_json(report)
    else:
        from pytest_qgen.report.page import render_page

        checks = config.pluginmanager.get_plugin("qgen-data-checks")
        questions = checks.questions_by_source() if checks else {}
        videos = next(iter(settings.VIDEOS.paths(config)), None)
        content = render_page(report, questions, videos, config.invocation_params.dir)
    write_output(path, content, _WRITER, partial(_is_report, path))


def _problem(path: Path, config: pytest.Config) -> str | None:
    if path.suffix.lower() not in (".json", ".html") or path.is_dir():
        return "must be a file ending in .json or .html"
    if path in settings.QUESTIONS.paths(config):
        return "would replace the questions it is on"
    if path in settings.BASELINE.paths(config):
        return "would replace the baseline; name another file"
    if path in (vault / "paperforge.json" for vault in settings.VAULT.paths(config)):
        return "would be taken for the vault's settings; name another file"
    return None


def _is_report(path: Path, content: bytes) -> bool:
    if path.suffix.lower() == ".html":
        return _PAGE_TITLE in content[:1000]
    try:
        decode_json(content, Report, path)
    except InputError:
        return False
    return True

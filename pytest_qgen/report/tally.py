"""Builds the report from the tests' results, in whatever order they arrived."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, get_args

import msgspec
import pytest

from pytest_qgen.formats.findings import Finding, Measure
from pytest_qgen.report.schema import Cause, Outcome, Report, SourceSummary, Step


class RuleResult(msgspec.Struct):
    """What one rule found in one source. It travels with its test's report."""

    rule: str
    remedy: str
    source: SourceSummary
    findings: list[Finding]
    measures: list[Measure]
    # Empty for the measures that every rule on the source brings. A probe brings its own.
    measured_by: str
    wrong: str = ""
    # The rule's template, which is not yet filled in.
    command: str = ""


def build_report(tests: Iterable[pytest.TestReport]) -> Report:
    """Each test has our plain data as its attribute `qgen`."""
    # By test, so that one run twice (a rerun, `--dist each`) counts once.
    results: dict[str, RuleResult] = {}
    outcomes: defaultdict[str, list[Outcome]] = defaultdict(list)
    calls: defaultdict[str, Counter[str]] = defaultdict(Counter)
    unplayed: dict[str, str] = {}
    for test in tests:
        data: dict[str, Any] = vars(test)["qgen"]
        if "result" in data:
            results[test.nodeid] = msgspec.convert(data["result"], RuleResult)
        unplayed |= data.get("unplayed", {})
        for model, counts in data.get("calls", {}).items():
            calls[model].update(counts)
        warned = test.nodeid in results and bool(results[test.nodeid].findings)
        if outcome := _outcome(test, warned=warned):
            for name in data["covers"]:
                outcomes[name].append(outcome)
    report = _merged(sorted(results.values(), key=lambda r: (r.source.path, r.rule)))
    report.requirements = {
        name: min(outcomes[name], key=get_args(Outcome).index)
        for name in sorted(outcomes, key=_by_number)
    }
    report.unplayed = dict(sorted(unplayed.items()))
    report.calls = {model: dict(counts) for model, counts in sorted(calls.items())}
    return report


def _merged(results: list[RuleResult]) -> Report:
    sources: dict[str, SourceSummary] = {}
    for result in results:
        source = sources.setdefault(result.source.path, result.source)
        source.rules_run = sorted({*source.rules_run, *result.source.rules_run})
        source.skipped_rules |= result.source.skipped_rules
        source.rules_not_run = [name for name in source.rules_not_run or () if name != result.rule]
    findings = [finding for result in results for finding in result.findings]
    measures = {(result.source.path, result.measured_by): result.measures for result in results}
    return Report(
        sources=list(sources.values()),
        findings=sorted(findings, key=lambda f: (f.source, f.severity, f.rule)),
        measures=[
            msgspec.structs.replace(measure, source=path)
            for path, measured_by in sorted(measures)
            for measure in measures[path, measured_by]
            # A figure of a check that could not be made would read as a result.
            if measure.chance is not None or measure.name not in sources[path].skipped_rules
        ],
        remedies={r.rule: r.remedy for r in results if r.remedy and r.findings},
        steps=[_step(r) for r in results if not all(finding.excused for finding in r.findings)],
    )


def _step(result: RuleResult) -> Step:
    """Return the step for one rule alone. `conclude` completes it, and merges those alike."""
    first = next(finding for finding in result.findings if not finding.excused)
    cause = Cause(result.rule, first.severity, result.wrong or f"it fails {result.rule}")
    return Step(result.source.path, [cause], result.remedy, result.command)


def _by_number(name: str) -> list[str]:
    return [part.zfill(9) for part in re.split(r"(\d+)", name)]


def _outcome(test: pytest.TestReport, *, warned: bool) -> Outcome | None:
    if test.failed:
        return "failed"
    if test.skipped:
        return "xfailed" if hasattr(test, "wasxfail") else "skipped"
    if test.when == "call":
        return "warned" if warned else "passed"
    return None

"""The report of a run, and how it is built from the tests' results.

The terminal, the page, the baseline and `qgen filter` all read it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

import msgspec

from pytest_qgen.formats.files import InputError, read_versioned
from pytest_qgen.formats.findings import Finding, Measure, Severity

if TYPE_CHECKING:
    import pytest

FORMAT_VERSION = 1
Outcome = Literal["failed", "xfailed", "warned", "passed", "skipped"]
# What a whole run on a question file covered before reports listed the rules that did not run.
_FIRST_QUESTION_REQUIREMENTS = (
    *("QS-1.1", "QS-1.2", "QS-1.3"),
    *("QS-2.1", "QS-2.2", "QS-2.3", "QS-2.4", "QS-2.5", "QS-2.6"),
)


class SourceSummary(msgspec.Struct):
    """What was checked in one vault or question file."""

    path: str
    notes: list[str] = []
    rules_run: list[str] = []
    # For each rule that had nothing to check, the reason.
    skipped_rules: dict[str, str] = {}
    # Those that were deselected, came after the run stopped, or broke. Old reports lack this.
    rules_not_run: list[str] | None = None
    # For a question file: its digest, and how its answers and fields were read.
    sha256: str | None = None
    answers: str | None = None
    fields: str | None = None
    # The verdict, in a sentence.
    verdict: str = ""


class Reason(msgspec.Struct):
    """What one rule found in one source, in plain words."""

    rule: str
    severity: Severity
    wrong: str
    # How much it touches, such as "3 of 4,996 items".
    reach: str = ""


class Step(msgspec.Struct):
    """One thing to do about a source, and the findings that call for it."""

    source: str
    causes: list[Reason]
    remedy: str
    # It runs in the folder in which pytest ran. Empty where no command can do the work.
    command: str

    @property
    def severity(self) -> Severity:
        return min(cause.severity for cause in self.causes)


class Report(msgspec.Struct, kw_only=True):
    """Everything that a run found."""

    version: int = FORMAT_VERSION
    sources: list[SourceSummary]
    findings: list[Finding]
    measures: list[Measure]
    # For each rule with findings, what to do about them.
    remedies: dict[str, str] = {}
    # The things to do, for each source the worst first.
    steps: list[Step] = []
    # For each requirement, the worst outcome among the tests that cover it.
    requirements: dict[str, Outcome] = {}
    # Whether -x, --maxfail or an interruption ended the run.
    stopped_early: bool = False
    stale_baseline: list[str] = []
    # For each cassette, what of it nothing played.
    unplayed: dict[str, str] = {}
    # For each model, how many calls were `replayed` and `recorded` and, where the replies say so,
    # their tokens: `replayed_input_tokens`, `recorded_output_tokens` and so on.
    calls: dict[str, dict[str, int]] = {}

    def findings_in(self, source: SourceSummary) -> list[Finding]:
        return [finding for finding in self.findings if finding.source == source.path]

    def measures_of(self, source: SourceSummary) -> list[Measure]:
        return [measure for measure in self.measures if measure.source == source.path]

    def steps_for(self, source: SourceSummary) -> list[Step]:
        return [step for step in self.steps if step.source == source.path]

    def not_run_on(self, source: SourceSummary) -> list[str]:
        """Name the rules that did not run, or for an old report the requirements that it lacks."""
        if source.rules_not_run is not None:
            return source.rules_not_run
        expected = _FIRST_QUESTION_REQUIREMENTS if source.sha256 else ()
        return [name for name in expected if name not in self.requirements]


def read_report(path: Path) -> Report:
    if path.suffix.lower() == ".html":
        raise InputError(f"{path} is a page; give the report from --qgen-report=FILE.json")
    return read_versioned(path, Report, FORMAT_VERSION)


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


def build_report(tests: Iterable["pytest.TestReport"]) -> Report:
    """Merge what the tests carry as their attribute `qgen`, in whatever order they arrived."""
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
    cause = Reason(result.rule, first.severity, result.wrong or f"it fails {result.rule}")
    return Step(result.source.path, [cause], result.remedy, result.command)


def _by_number(name: str) -> list[str]:
    return [part.zfill(9) for part in re.split(r"(\d+)", name)]


def _outcome(test: "pytest.TestReport", *, warned: bool) -> Outcome | None:
    if test.failed:
        return "failed"
    if test.skipped:
        return "xfailed" if hasattr(test, "wasxfail") else "skipped"
    if test.when == "call":
        return "warned" if warned else "passed"
    return None

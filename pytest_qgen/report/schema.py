"""The report of a run. The terminal, the page, the baseline and `qgen filter` all read it."""

from pathlib import Path
from typing import Literal

import msgspec

from pytest_qgen.formats.files import InputError, read_versioned
from pytest_qgen.formats.findings import Finding, Measure, Severity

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
    # Those that were deselected, came after the run stopped, or broke. None in an early report.
    rules_not_run: list[str] | None = None
    # For a question file: its digest, and how its answers and fields were read.
    sha256: str | None = None
    answers: str | None = None
    fields: str | None = None
    # The verdict, in a sentence.
    verdict: str = ""


class Cause(msgspec.Struct):
    """What one rule found in one source, in plain words."""

    rule: str
    severity: Severity
    wrong: str
    # How much it touches, such as "3 of 4,996 items".
    reach: str = ""


class Step(msgspec.Struct):
    """One thing to do about a source, and the findings that call for it."""

    source: str
    causes: list[Cause]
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
        """Name what a whole run would also have checked. An early report names requirements."""
        if source.rules_not_run is not None:
            return source.rules_not_run
        expected = _FIRST_QUESTION_REQUIREMENTS if source.sha256 else ()
        return [name for name in expected if name not in self.requirements]


def read_report(path: Path) -> Report:
    if path.suffix.lower() == ".html":
        raise InputError(f"{path} is a page; give the report from --qgen-report=FILE.json")
    return read_versioned(path, Report, FORMAT_VERSION)

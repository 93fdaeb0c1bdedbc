"""A user's data as test items: one for each rule, however many records there are."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

import msgspec
import pytest

from pytest_qgen import settings
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.findings import Measure
from pytest_qgen.plugin.state import state_of
from pytest_qgen.report.baseline import Baseline, excuse
from pytest_qgen.report.schema import RuleResult, SourceSummary
from pytest_qgen.report.terminal import by_cause, examples, printable
from pytest_qgen.rules.findings import Finding, Rule, Verdict


class DataSource:
    """A vault or a question file that a user has given us to check."""

    kind: ClassVar[str]
    rules: ClassVar[Sequence[Rule[Any]]]

    def __init__(self, path: Path) -> None:
        self.path = path
        # The run's baseline, which is set before `check`. It is empty while it is being updated.
        self.baseline = Baseline.empty()

    def open(self) -> None:
        """Raise InputError if there is nothing here to check."""
        raise NotImplementedError

    def check(self) -> Verdict:
        """Run every rule. Under pytest-xdist, only the controller calls this."""
        raise NotImplementedError

    @cached_property
    def result(self) -> Verdict | InputError:
        """The verdict of the run's one check, or the error that prevented it."""
        try:
            return self.check()
        except InputError as error:
            return error

    def items(self, checks: "SourceChecks") -> Iterator["RuleItem"]:
        for rule in self.rules:
            yield RuleItem.from_parent(checks, name=rule.name, rule=rule, checks=checks)


class SourceChecks(pytest.Collector):
    """The node above the items of one source."""

    def __init__(self, *, source: DataSource, **options: Any) -> None:
        super().__init__(**options)
        self.source = source
        self.rule_names: list[str] = []

    def collect(self) -> list["RuleItem"]:
        items = list(self.source.items(self))
        self.rule_names = [item.name for item in items]
        return items

    @property
    def verdict(self) -> Verdict:
        if isinstance(self.source.result, InputError):
            raise self.source.result
        return self.source.result


class RuleItem(pytest.Item):
    """One rule on one source."""

    layer = "layer_a"

    def __init__(self, *, rule: Rule[Any], checks: SourceChecks, **options: Any) -> None:
        super().__init__(**options)
        self.rule, self.checks = rule, checks
        self.add_marker(self.layer)
        self.add_marker(pytest.mark.covers(rule.covers))

    def judge(self) -> Verdict:
        """Return the verdict that holds this rule's findings, and the measures to report."""
        return self.checks.verdict

    def measured(self, verdict: Verdict) -> tuple[str, list[Measure]]:
        """Return the measures to report, under a name that other items with the same ones share."""
        return "" if verdict is self.checks.source.result else self.rule.covers, verdict.measures

    def runtest(self) -> None:
        try:
            verdict = self.judge()
        except InputError as error:
            state_of(self).fail(printable(str(error)))
        findings = self._with_excuses([f for f in verdict.findings if f.rule == self.name])
        outcome = state_of(self).outcome
        outcome["result"] = msgspec.to_builtins(self._result(verdict, findings))
        if self.name not in verdict.checked:
            pytest.skip(printable(verdict.skip_reasons[self.name]))
        standing = [finding for finding in findings if not finding.excused]
        if standing and (self.rule.severity == "error" or settings.STRICT.enabled(self.config)):
            outcome["failure_in_brief"] = f"{len(standing)} found; see the qgen summary"
            lines = filter(None, [*examples(by_cause(standing), 10), self.rule.remedy])
            pytest.fail("\n".join(map(printable, lines)), pytrace=False)
        if findings and not standing:
            pytest.xfail("the baseline excuses its findings")

    def reportinfo(self) -> tuple[Path, int, str]:
        return Path(printable(str(self.checks.source.path))), 0, f"{self.name} ({self.rule.covers})"

    def _with_excuses(self, findings: list[Finding]) -> list[Finding]:
        if settings.BASELINE_UPDATE.enabled(self.config):
            return list(map(excuse, findings))
        return self.checks.source.baseline.applied_to(findings) if findings else []

    def _result(self, verdict: Verdict, findings: list[Finding]) -> RuleResult:
        name = self.name
        ran = name in verdict.checked
        source = SourceSummary(
            verdict.source,
            verdict.notes,
            rules_run=[name] if ran else [],
            skipped_rules={} if ran else {name: verdict.skip_reasons[name]},
            rules_not_run=self.checks.rule_names,
            **verdict.identity,
        )
        measured_by, measures = self.measured(verdict)
        words = {"wrong": self.rule.wrong, "command": self.rule.command}
        return RuleResult(name, self.rule.remedy, source, findings, measures, measured_by, **words)

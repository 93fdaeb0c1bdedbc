"""From a run's findings to a verdict on each source, and the few things to do about it."""

import os
import re
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from pathlib import Path

import pytest

from pytest_qgen import settings
from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.findings import Finding
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.report.schema import Report, SourceSummary, Step
from pytest_qgen.report.terminal import is_measured_by, sentence, subjects_of
from pytest_qgen.rules.findings import counted, some

_PLACEHOLDER = re.compile(r"\{(source|subjects|out|rerun|baseline)\}")
_READING = (settings.ANSWERS, settings.FIELDS)
# The settings of a run that each command takes too, without the "qgen-" in their names.
_TAKEN_BY = {
    "qgen review": (*_READING, settings.VIDEOS),
    "qgen filter": (settings.MARGIN,),
}
# A run that is repeated on one source leaves these out.
_NOT_REPEATED = (*settings.DATA, settings.BASELINE, settings.BASELINE_UPDATE, settings.RECORD_MODE)


def conclude(report: Report, config: pytest.Config) -> None:
    """Give each source its verdict, and turn the rules' steps into the things to do."""
    steps = []
    for summary in report.sources:
        source = _Source(summary, report, config)
        summary.verdict = source.verdict()
        steps += source.steps(report.steps_for(summary))
    report.steps = steps


def shown_path(path: Path, folder: Path) -> str:
    """Return how to name a path in a command that runs in `folder`."""
    text = str(path.relative_to(folder) if path.is_relative_to(folder) else path)
    return os.curdir + os.sep + text if text.startswith(("-", "~", "@")) else text


class _Source:
    def __init__(self, summary: SourceSummary, report: Report, config: pytest.Config) -> None:
        self._summary, self._config, self._path = summary, config, Path(summary.path)
        self._name, self._is_vault = readable(self._path.name), not summary.sha256
        self._findings = report.findings_in(summary)
        self._measures = report.measures_of(summary)
        self._standing = [finding for finding in self._findings if not finding.excused]
        # The subject of a finding on a whole question set or a task type, and its items.
        self._sizes = {
            f"{self._name} [{m.group}]" if m.group else self._name: int(m.value)
            for m in self._measures
            if m.name == "n"
        }

    def verdict(self) -> str:
        summary, name = self._summary, self._name
        use = "to search" if self._is_vault else "to publish"
        if errors := [finding for finding in self._standing if finding.severity == "error"]:
            return f"{name} is not fit {use}: {', and '.join(self._reasons(errors))}."
        warnings = counted(len({finding.rule for finding in self._standing}), "warning")
        checks = counted(len(summary.rules_run), "check")
        if self._standing and settings.STRICT.enabled(self._config):
            return f"{name} has no errors, but fails on {warnings}, as the run is strict."
        if missing := len(summary.rules_not_run or ()):
            return f"{name} has no verdict yet: {checks} found no error, but {missing} did not run."
        if not summary.rules_run:
            return f"{name} has no verdict: no rule had anything to check."
        if excused := len(self._findings) - len(self._standing):
            but = f", but {warnings}" if self._standing else ""
            return f"{name} has no new errors{but}; the baseline excuses {excused}."
        if self._standing:
            return f"{name} has no errors, but look into {warnings} before you rely on it."
        skipped = len(summary.skipped_rules)
        but = f"; {skipped} more could not be made" if skipped else ""
        return f"{name} is fit {use}, as far as {checks} can tell{but}."

    def _reasons(self, errors: Sequence[Finding]) -> Iterator[str]:
        if self._is_vault:
            yield f"errors touch {self._reach(errors)[1]}"
            return
        if any(map(self._is_on_whole, errors)):
            yield "its answers can be guessed"
        if broken := len(subjects_of([f for f in errors if not self._is_on_whole(f)])):
            yield "1 item is broken" if broken == 1 else f"{broken:,} items are broken"

    def _is_on_whole(self, finding: Finding) -> bool:
        return finding.subject == self._name or finding.subject in self._sizes

    @cached_property
    def _papers(self) -> set[str]:
        try:
            return set(Vault.at(self._path).keys_on_disk())
        except InputError:  # It has gone since it was checked.
            return set()

    def _reach(self, findings: Sequence[Finding]) -> tuple[int, str]:
        """Return how many items or papers the findings touch, and the same in words."""
        subjects = subjects_of(findings)
        if self._is_vault:
            total, papers = len(self._papers), len(self._papers.intersection(subjects))
            others = [subject for subject in subjects if subject not in self._papers]
            parts = [f"{papers:,} of {counted(total, 'paper')}"] if papers else []
            words = " and ".join([*parts, some(others)] if others else parts)
            # An index or a database serves every paper.
            return (total + 1, words) if others else (papers, words)
        total = self._sizes.get(self._name, 0)
        if self._name in subjects:
            return total, f"all {total:,} items" if total else "the whole file"
        if types := [subject for subject in subjects if subject in self._sizes]:
            items = sum(self._sizes[subject] for subject in types)
            names = some([subject[len(self._name) + 2 : -1] for subject in types])
            return items, f"{items:,} items of the type {names}"
        return len(subjects), f"{len(subjects):,} item{'' if len(subjects) == 1 else 's'}"

    def _figure(self, rule: str) -> str:
        """Say how often the rule's way of guessing is right, if it is one."""
        own = (m for m in self._measures if is_measured_by(rule, m) and m.status == "shortcut")
        measure = next((m for m in own if m.low is not None), None)
        return f": {measure.value:.0%} right, {measure.chance:.0%} by chance" if measure else ""

    def steps(self, of_rules: Sequence[Step]) -> list[Step]:
        """Merge the steps that one command serves, and put the worst first."""
        by_rule = defaultdict(list)
        for finding in self._standing:
            by_rule[finding.rule].append(finding)
        ranks, alike = {}, defaultdict(list)
        for step in of_rules:
            [cause] = step.causes
            touched, reach = self._reach(by_rule[cause.rule])
            cause.reach = reach + self._figure(cause.rule)
            # A baseline is for what is left, as it excuses everything.
            ranks[cause.rule] = (cause.severity, "{baseline}" in step.command, -touched)
        for step in sorted(of_rules, key=lambda step: ranks[step.causes[0].rule]):
            alike[step.command or step.remedy or step.causes[0].rule].append(step)
        merged = []
        for steps in alike.values():
            causes = [step.causes[0] for step in steps]
            remedies = dict.fromkeys(sentence(step.remedy) for step in steps if step.remedy)
            findings = [finding for cause in causes for finding in by_rule[cause.rule]]
            command = self._command(steps[0].command, findings)
            merged.append(Step(self._summary.path, causes, " ".join(remedies), command))
        return merged

    def _command(self, template: str, findings: Sequence[Finding]) -> str:
        """Fill a rule's template in. Every value is quoted for the shell."""
        taken = next((s for start, s in _TAKEN_BY.items() if template.startswith(start)), ())
        options = [word.replace("--qgen-", "--", 1) for word in self._options(taken)]
        data = settings.VAULT if self._is_vault else settings.QUESTIONS
        repeated = [s for s in settings.SETTINGS if s not in _NOT_REPEATED]
        repeated = [s for s in repeated if s.lookup(self._config)[1] == s.option]
        baseline = next(iter(settings.BASELINE.paths(self._config)), None)
        subjects = subjects_of([f for f in findings if self._is_one_of_many(f)])
        # A search without a vault is known by its queries, which are among the repeated options.
        is_search = self._path in settings.QUERIES.paths(self._config)
        given = [] if is_search else [f"{data.option}={self._shown(self._path)}"]
        values = {
            "source": [self._shown(self._path), *options],
            "subjects": subjects,
            "out": [self._shown(_unused(self._path.with_stem(f"{self._path.stem}.filtered")))],
            "rerun": ["pytest", *given, *self._options(repeated)],
            "baseline": [self._shown(baseline or _unused(self._folder / "known.json"))],
        }
        return _PLACEHOLDER.sub(lambda found: shlex.join(values[found[1]]), template).rstrip()

    def _is_one_of_many(self, finding: Finding) -> bool:
        return finding.subject in self._papers if self._is_vault else not self._is_on_whole(finding)

    def _options(self, wanted: Sequence[settings.Setting]) -> Iterator[str]:
        for setting in wanted:
            if "path" in setting.kind:
                values = list(map(self._shown, setting.paths(self._config)))
            else:
                values = setting.lines(self._config)
            for value in values:
                yield setting.option if setting.kind == "flag" else f"{setting.option}={value}"

    @property
    def _folder(self) -> Path:
        return self._config.invocation_params.dir.resolve()

    def _shown(self, path: Path) -> str:
        return shown_path(path, self._folder)


def _unused(path: Path) -> Path:
    """Return the path, with a number in its name if a file has that name."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return path if not path.exists() else next(name for name in numbered if not name.exists())

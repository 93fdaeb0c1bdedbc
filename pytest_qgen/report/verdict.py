"""From a run's findings to a verdict on each source, and the few things to do about it."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, count
from pathlib import Path

import pytest

from pytest_qgen import settings
from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.findings import Finding
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.report.schema import Report, SourceSummary, Step
from pytest_qgen.report.terminal import command_line, is_measured_by, sentence, subjects_of
from pytest_qgen.rules.findings import counted, some

_PLACEHOLDER = re.compile(r"\{(source|subjects|rules|out|rerun|baseline)\}")
_READING = (settings.ANSWERS, settings.FIELDS, settings.READER, settings.SHEET)
# The settings of a run that each command takes too, without the "qgen-" in their names.
_TAKEN_BY = {
    "qgen review": (*_READING, settings.VIDEOS, settings.PREDICTIONS),
    "qgen filter": (*_READING, settings.MARGIN, settings.SEED),
}
# A run that is repeated on one source leaves these out.
_NOT_REPEATED = (
    *settings.DATA,
    settings.REPORT,
    settings.BASELINE,
    settings.BASELINE_UPDATE,
    settings.RECORD_MODE,
    settings.PRUNE,
)
_MOST_SUBJECTS = 50
# This rule sees that a search misses a paper. Another error may say why.
_SYMPTOM = "findable"
_PLAIN_FILTER = "qgen filter {source} --out {out}"
# What `qgen filter` can write.
_WRITTEN = (".json", ".jsonl", ".csv", ".tsv", ".parquet")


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


def _named(subject: str) -> str:
    return f"the index {subject}" if subject.endswith("_fts") else subject


def _remedy_of(steps: Sequence[Step]) -> str:
    """A sentence that several remedies share is said once, after what each says by itself."""
    remedies = (sentence(step.remedy) for step in steps if step.remedy)
    sentences = [part for remedy in remedies for part in re.split(r"(?<=\.) (?=[A-Z])", remedy)]
    return " ".join(reversed(dict.fromkeys(reversed(sentences))))


class _Source:
    def __init__(self, summary: SourceSummary, report: Report, config: pytest.Config) -> None:
        self._summary, self._config, self._path = summary, config, Path(summary.path)
        self._name, self._is_index = readable(self._path.name), not summary.sha256
        self._findings = report.findings_in(summary)
        self._measures = report.measures_of(summary)
        self._standing = [finding for finding in self._findings if not finding.excused]
        self._by_rule: defaultdict[str, list[Finding]] = defaultdict(list)
        for finding in self._standing:
            self._by_rule[finding.rule].append(finding)
        # The subject of a finding on a whole question set or a task type, and its items.
        self._sizes = {
            f"{self._name} [{m.group}]" if m.group else self._name: int(m.value)
            for m in self._measures
            if m.name == "n"
        }

    def verdict(self) -> str:
        summary, name = self._summary, self._name
        use = "to search" if self._is_index else "to publish"
        if self._path in settings.QUERIES.paths(self._config):
            name, use = f"The search that {name} tests", "for use"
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
        but = f"; {skipped} more did not apply" if skipped else ""
        return f"{name} is fit {use}, as far as {checks} can tell{but}."

    def _reasons(self, errors: Sequence[Finding]) -> Iterator[str]:
        if self._is_index:
            yield f"errors touch {self._reach(errors)[1]}"
            return
        if any(map(self._is_on_whole, errors)):
            yield "its answers can be guessed"
        if broken := len(self._members(errors)):
            yield "1 item is broken" if broken == 1 else f"{broken:,} items are broken"

    def _is_on_whole(self, finding: Finding) -> bool:
        return finding.subject == self._name or finding.subject in self._sizes

    @cached_property
    def _papers(self) -> set[str]:
        try:
            return set(Vault.at(self._path).keys_on_disk())
        except InputError:  # A search that is checked without a vault has none.
            return set()

    def _reach(self, findings: Sequence[Finding]) -> tuple[int, str]:
        """Return how many items or papers the findings touch, and the same in words."""
        subjects = subjects_of(findings)
        if self._is_index:
            total, papers = len(self._papers), len(self._papers.intersection(subjects))
            others = [_named(subject) for subject in subjects if subject not in self._papers]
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
        return len(subjects), "1 item" if len(subjects) == 1 else f"{len(subjects):,} items"

    def _figure(self, rule: str) -> str:
        """For a rule on a way of guessing, say how often that way is right."""
        own = (m for m in self._measures if is_measured_by(rule, m) and m.status == "shortcut")
        measure = next((m for m in own if m.low is not None), None)
        return f": {measure.value:.0%} right, {measure.chance:.0%} by chance" if measure else ""

    def steps(self, of_rules: Sequence[Step]) -> list[Step]:
        """Merge the steps that one command serves, and put the worst first."""
        alike: defaultdict[str, list[Step]] = defaultdict(list)
        for step in sorted(of_rules, key=self._rank):
            [cause] = step.causes
            cause.reach = self._reach(self._by_rule[cause.rule])[1] + self._figure(cause.rule)
            reasons = (steps[0] for steps in alike.values() if self._explain(steps, cause.rule))
            if reason := next(reasons, None):
                reason.causes.append(cause)
            else:
                alike[step.command or step.remedy or cause.rule].append(step)
        merged, commands = [], _Commands(self._path, self._config)
        for steps in alike.values():
            causes = [cause for step in steps for cause in step.causes]
            rules = [cause.rule for cause in causes]
            members = self._members([finding for rule in rules for finding in self._by_rule[rule]])
            command = commands.filled(steps[0].command, rules, members)
            remedy = _remedy_of(steps)
            if steps[0].command == _PLAIN_FILTER and any(
                "--cure" in template for template in alike
            ):
                remedy += " The command with `--cure` drops them too."
            merged.append(Step(self._summary.path, causes, remedy, command))
        # While a search finds nothing, mending its ranks would not show.
        return sorted(merged, key=lambda step: _SYMPTOM not in [c.rule for c in step.causes[1:]])

    def _rank(self, step: Step) -> tuple[str, bool, bool, int]:
        """Errors come first. A baseline mends nothing, so it comes after every repair."""
        rule = step.causes[0].rule
        touched, _ = self._reach(self._by_rule[rule])
        return step.severity, "{baseline}" in step.command, rule == _SYMPTOM, -touched

    def _explain(self, steps: Sequence[Step], rule: str) -> bool:
        """Tell whether the rule found only a symptom of what these steps mend."""
        if rule != _SYMPTOM:
            return False
        reasons = (finding for step in steps for finding in self._by_rule[step.causes[0].rule])
        mended = {(finding.covers, finding.subject) for finding in reasons}
        return all((finding.covers, finding.subject) in mended for finding in self._by_rule[rule])

    def _members(self, findings: Sequence[Finding]) -> list[str]:
        """Return the subjects that are items or papers."""
        if self._is_index:
            return [subject for subject in subjects_of(findings) if subject in self._papers]
        return subjects_of([finding for finding in findings if not self._is_on_whole(finding)])


class _Commands:
    """Fills the rules' templates in for one source. Every value is quoted for the shell."""

    def __init__(self, source: Path, config: pytest.Config) -> None:
        self._source, self._config = source, config
        self._folder = config.invocation_params.dir.resolve()
        self._outputs: set[Path] = set()

    def filled(self, template: str, rules: list[str], subjects: list[str]) -> str:
        taken = next((each for name, each in _TAKEN_BY.items() if template.startswith(name)), ())
        options = [word.replace("--qgen-", "--", 1) for word in self._options(taken)]
        # Given no ids, a review puts the flagged questions first by itself.
        is_long = len(subjects) > _MOST_SUBJECTS and template.startswith("qgen review")
        values: dict[str, Callable[[], list[str]]] = {
            "source": lambda: [self._shown(self._source), *options],
            "subjects": lambda: [] if is_long else subjects,
            "rules": lambda: [" or ".join(rules)],
            "out": lambda: [self._output("cured" if "--cure" in template else "filtered")],
            "rerun": self._rerun,
            "baseline": self._baseline,
        }
        command = _PLACEHOLDER.sub(lambda found: command_line(values[found[1]]()), template)
        return command.rstrip().removesuffix(" --")

    def _rerun(self) -> list[str]:
        """Repeat only the options, since the environment and the ini file still apply."""
        config = self._config
        given = (s for s in settings.SETTINGS if s.lookup(config)[1] == s.option)
        data = (s.option for s in settings.DATA if self._source in s.paths(config))
        own = [f"{option}={self._shown(self._source)}" for option in data]
        return ["pytest", *own, *self._options([s for s in given if s not in _NOT_REPEATED])]

    def _baseline(self) -> list[str]:
        paths = settings.BASELINE.paths(self._config)
        return [self._shown(paths[0] if paths else self._unused(self._folder / "known.json"))]

    def _output(self, word: str) -> str:
        """Each command gets a name of its own, so that none replaces what another wrote."""
        ending = self._source.suffix if self._source.suffix.lower() in _WRITTEN else ".jsonl"
        path = self._unused(self._source.with_name(f"{self._source.stem}.{word}{ending}"))
        self._outputs.add(path)
        return self._shown(path)

    def _unused(self, path: Path) -> Path:
        names = chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))
        return next(name for name in names if not name.exists() and name not in self._outputs)

    def _options(self, wanted: Sequence[settings.Setting]) -> Iterator[str]:
        for setting in wanted:
            if "path" in setting.kind:
                values = list(map(self._shown, setting.paths(self._config)))
            else:
                values = setting.lines(self._config)
            for value in values:
                yield setting.option if setting.kind == "flag" else f"{setting.option}={value}"

    def _shown(self, path: Path) -> str:
        return shown_path(path, self._folder)

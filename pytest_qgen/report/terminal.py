"""What a run writes to the terminal: its progress, the summary, and last the verdict."""

import contextlib
import os
import re
import shlex
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, get_args

from pytest_qgen.formats.findings import Finding, Measure, Severity, location
from pytest_qgen.report.schema import Outcome, Report, SourceSummary

if TYPE_CHECKING:
    import pytest

SECONDS_BETWEEN_LINES = 2.0
_EXAMPLES, _MOST_NAMES = 3, 12
# Said on every run, since no drop in search quality can be seen while this rule is excused.
_UNRANKED = (
    "search-ranks is excused, but hits without a rank come in no useful order, so no score guards "
    "this search. Run without the baseline to see the repair."
)
# A model's accuracy on a set, before and after its review.
ACCURACIES = ("accuracy", "accuracy-reviewed")
_COLOURS = {"error": "red", "warning": "yellow"}
# What tells like findings apart: a quoted text, or a word with a digit in it.
_PARTICULARS = re.compile(r"(?<!\w)'[^']*'|\"[^\"]*\"|(?<!\S)(?=\S*\d)\S+")
# What would move the cursor, reorder the line or fail to encode.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# A line, and the colour that the terminal writer knows it by.
Line = tuple[str, str | None]


def printable(line: str) -> str:
    """Spell out control characters, so that a user's text cannot steer the terminal."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], line)


def command_line(words: Sequence[str]) -> str:
    """Join the words of a command, quoted for this system's shell."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


class ProgressLines:
    """Prints a task's state to stderr in whole lines, less often the longer the task has run."""

    def __init__(self, task: str) -> None:
        self._task = task
        self._started = self._last_line = time.monotonic()

    def tell(self, state: str) -> None:
        now = time.monotonic()
        pause = SECONDS_BETWEEN_LINES * min(1 + (now - self._started) / 20, 30)
        if now - self._last_line >= pause:
            self._last_line = now
            self._write(f"{self._task}: {state}")

    def _write(self, line: str) -> None:
        print(line, file=sys.stderr)


class Progress(ProgressLines):
    """The same lines for a check, on pytest's terminal."""

    def __init__(self, config: "pytest.Config", subject: str) -> None:
        super().__init__(f"checking {subject}")
        self._config = config

    def _write(self, line: str) -> None:
        terminal = self._config.pluginmanager.get_plugin("terminalreporter")
        capture = self._config.pluginmanager.get_plugin("capturemanager")
        if terminal and self._config.get_verbosity() >= 0:
            with capture.global_and_fixture_disabled() if capture else contextlib.nullcontext():
                terminal.write_line(line)
                terminal.flush()


def examples(lines: Sequence[str], most: int) -> list[str]:
    shown = list(lines[:most])
    if len(lines) > most:
        shown.append(f"... and {len(lines) - most} more; --qgen-report=FILE.html lists them all")
    return shown


def like_findings(findings: Sequence[Finding]) -> list[list[Finding]]:
    """Group those with the same text. If that leaves many, group those that differ in a detail."""
    same = defaultdict(list)
    for finding in findings:
        same[finding.text, finding.place].append(finding)
    if len(same) <= _EXAMPLES:
        return list(same.values())
    alike: defaultdict[tuple[str, str], list[Finding]] = defaultdict(list)
    for (text, place), group in same.items():
        # A finding on a whole question set or task type is a measurement, and stands by itself.
        is_measured = not place and group[0].size is not None
        alike[text if is_measured else _PARTICULARS.sub("", text), place] += group
    return list(alike.values())


def subjects_of(findings: Sequence[Finding]) -> list[str]:
    return list(dict.fromkeys(finding.subject for finding in findings))


def by_cause(findings: Sequence[Finding]) -> list[str]:
    """Return a line for each thing that is wrong, however many subjects it is wrong with."""
    lines = []
    for first, *others in like_findings(findings):
        if all(other.text == first.text for other in others):
            subjects = _first_few(subjects_of([first, *others]))
            lines.append(f"{location(subjects, first.place)}: {first.text}")
        else:
            subjects = _first_few(subjects_of(others))
            lines.append(f"{first.message}; and {len(others)} more like it, in {subjects}")
    return lines


def by_reason(source: SourceSummary) -> dict[str, list[str]]:
    """Return the skipped rules under each reason."""
    rules = defaultdict(list)
    for rule, reason in sorted(source.skipped_rules.items()):
        rules[reason].append(rule)
    return rules


def summary(report: Report) -> Iterator[Line]:
    for source in report.sources:
        yield source.path, "bold"
        yield from ((f"  {note}", None) for note in source.notes)
        for reason, rules in by_reason(source).items():
            yield f"  skipped {_rules(rules)}: {reason}", None
        if source.rules_not_run:
            yield f"  did not run {_rules(source.rules_not_run)}", None
        findings = report.findings_in(source)
        yield from _measures(report.measures_of(source), findings)
        yield from _accuracies(report.measures_of(source))
        if excused := sum(finding.excused for finding in findings):
            yield f"  excused by the baseline: {excused}", None
        if any(finding.excused and finding.rule == "search-ranks" for finding in findings):
            yield f"  {_UNRANKED}", "yellow"
        yield from _findings([f for f in findings if not f.excused])
    yield from _listed(
        "baseline entries that match no finding now (--qgen-baseline-update drops them)",
        report.stale_baseline,
    )
    unplayed = [f"{path}: {what}" for path, what in report.unplayed.items()]
    yield from _listed("recordings that nothing played", unplayed)
    for model, counts in report.calls.items():
        replayed, recorded = counts.get("replayed", 0), counts.get("recorded", 0)
        yield f"{model}: {replayed} calls replayed, {recorded} recorded", None
        for how in ("replayed", "recorded"):
            sent, got = (counts.get(f"{how}_{way}_tokens", 0) for way in ("input", "output"))
            if sent or got:
                yield f"  {how}: {sent:,} input and {got:,} output tokens", None
    if requirements := report.requirements:
        yield _requirements(requirements), "red" if "failed" in requirements.values() else None


def conclusion(report: Report) -> Iterator[Line]:
    """Yield each source's verdict and the things to do, as the page opens with them."""
    for source in report.sources:
        yield source.verdict, "bold"
        for number, step in enumerate(report.steps_for(source), 1):
            for position, cause in enumerate(step.causes):
                lead = "" if position else f"{number}."
                line = f"{lead:>4} {cause.severity}: {sentence(cause.wrong)} ({cause.reach})"
                yield line, _COLOURS[cause.severity]
            if step.remedy:
                yield f"     {sentence(step.remedy)}", None
            if step.command:
                yield f"       {step.command}", "cyan"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", ":")) else ".")


def severity_of(measure: Measure, findings: Sequence[Finding]) -> Severity | None:
    """Return how bad a shortcut is, by the findings of its rule. None if it is none, or excused."""
    own = [finding for finding in findings if is_measured_by(finding.rule, measure)]
    if measure.status != "shortcut" or (own and all(finding.excused for finding in own)):
        return None
    return min((finding.severity for finding in own), default="warning")


def shortcuts_like(measure: Measure, measures: Sequence[Measure]) -> list[Measure]:
    """Return where this way of guessing is a shortcut: in the whole set, or in task types."""
    return [m for m in measures if m.name == measure.name and m.status == "shortcut"]


def is_measured_by(rule: str, measure: Measure) -> bool:
    name = measure.name.removesuffix("_p")
    return rule in (name, f"shortcut-{name}", f"probe-{name}")


def _first_few(names: Sequence[str]) -> str:
    if len(names) <= _MOST_NAMES:
        return ", ".join(names)
    return f"{', '.join(names[:_EXAMPLES])} and {len(names) - _EXAMPLES} more"


def _rules(names: Sequence[str]) -> str:
    return ", ".join(names) if len(names) <= _EXAMPLES else f"{len(names)} rules"


def _listed(title: str, lines: list[str]) -> Iterator[Line]:
    if lines:
        yield f"{title}:", "yellow"
        yield from ((f"  {line}", None) for line in examples(lines, 10))


def _measures(measures: list[Measure], findings: list[Finding]) -> Iterator[Line]:
    """Those of the whole source. A task type's are in the reports, and here if they are errors."""
    sections = defaultdict(list)
    for measure in measures:
        if not measure.group and measure.name not in ("n", "chance", *ACCURACIES):
            sections[_heading(measure)].append(measure)
    for heading, section in sections.items():
        has_intervals = any(m.low is not None or m.chance is not None for m in section)
        yield f"  {heading}, with 95% intervals:" if has_intervals else f"  {heading}:", None
        width = max(12, *(len(measure.name) for measure in section))
        for measure in section:
            flagged = shortcuts_like(measure, measures)
            severity = severity_of(flagged[0], findings) if flagged else None
            line = _measure(measure, width, [m.group for m in flagged if m.group])
            yield line, _COLOURS[severity] if severity else None
            if measure.replies is not None:
                yield f"      {_replies(measure)}", None
            if measure.model and measure.clues:
                yield from ((f"      {clue}", None) for clue in examples(measure.clues, _EXAMPLES))


def accuracies_by_model(measures: Sequence[Measure]) -> dict[str, dict[str, Measure]]:
    found: defaultdict[str, dict[str, Measure]] = defaultdict(dict)
    for measure in measures:
        if measure.name in ACCURACIES:
            found[measure.model or ""][measure.name] = measure
    return found


def _accuracies(measures: list[Measure]) -> Iterator[Line]:
    if by_model := accuracies_by_model(measures):
        yield "  accuracy of the models:", None
    for model, found in by_model.items():
        figures = (
            f"{found[name].value:.1%} of {found[name].n}{when}"
            for name, when in zip(ACCURACIES, ("", " after the review"), strict=True)
            if name in found
        )
        yield f"    {model:<{max(map(len, by_model))}}  {', and '.join(figures)}", None


def _heading(measure: Measure) -> str:
    if measure.chance is None:
        witness = f" as {measure.model} sees its videos" if measure.model else ""
        return f"measures of {measure.subject}{witness}"
    if measure.replies is not None:
        sample = f"a sample of {measure.n} (seed {measure.seed})"
        return f"probes on {sample}, chance {measure.chance:.4f}"
    return f"measures on {measure.n} items, chance {measure.chance:.4f}"


def _measure(measure: Measure, width: int, failing_types: Sequence[str]) -> str:
    detail = "" if measure.low is None else f"{measure.low:.4f} to {measure.high:.4f}"
    if measure.shares:
        detail = "keys at " + " ".join(f"{share:.0%}" for share in measure.shares)
    status: str = measure.status or ""
    if failing_types and status != "shortcut":
        status += f" as a whole; shortcut in the task type {', '.join(failing_types)}"
    if measure.chance is None and measure.n:
        status = f"n = {measure.n}"
    return f"    {measure.name:<{width}} {measure.value:.4f}  {detail:<28} {status}".rstrip()


def _replies(probe: Measure) -> str:
    ids = probe.solved or []
    listed = ", ".join([*ids[:_EXAMPLES], "..."] if len(ids) > _EXAMPLES else ids)
    replies = f"{probe.model}: {probe.unreadable} of {probe.replies} replies unreadable"
    return f"{replies}; solved {len(ids)}: {listed}" if ids else f"{replies}; solved 0"


def _findings(findings: list[Finding]) -> Iterator[Line]:
    groups = groupby(findings, key=lambda f: (f.severity, f.rule, f.covers))
    for (severity, rule, covers), group in groups:
        found = list(group)
        yield f"  {severity} {rule} ({covers}): {len(found)} found", _COLOURS[severity]
        yield from ((f"    {line}", None) for line in examples(by_cause(found), _EXAMPLES))


def _requirements(requirements: Mapping[str, Outcome]) -> str:
    parts = []
    for outcome in get_args(Outcome):
        if names := [name for name, found in requirements.items() if found == outcome]:
            listed = "" if outcome == "passed" else f" ({', '.join(names)})"
            parts.append(f"{len(names)} {outcome}{listed}")
    return f"requirements: {', '.join(parts)}"

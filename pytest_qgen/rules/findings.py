"""Rules, and what they find."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

from pytest_qgen.formats.findings import Finding as Finding
from pytest_qgen.formats.findings import Measure, location
from pytest_qgen.formats.findings import Severity as Severity

T = TypeVar("T")


@dataclass(frozen=True)
class Problem:
    """One thing that a check found wrong."""

    text: str
    # What it is about, if that is narrower than the thing checked.
    subject: str = ""
    # What a baseline knows it by. It stays the same when the thing moves or the wording changes,
    # and differs when the damage is of another kind. In a vault it counts beside the subject; in a
    # question file it counts alone, since an item's id may be only the number of its row.
    identity: str = ""
    # How bad it is, where that can be measured. Larger is worse.
    size: float | None = None


# A check yields what is wrong: a Problem, a text about the thing checked, or (subject, text).
Check = Callable[[T], Iterable[Problem | str | tuple[str, str]]]


class NothingToCheck(Exception):
    """A rule does not apply here, so this must not count as a pass. The message says why."""


@dataclass(frozen=True)
class Rule(Generic[T]):
    """A check, with its name, the requirement that it covers, and the severity of its findings."""

    name: str
    covers: str
    severity: Severity
    check: Check[T]
    # What to do about its findings. It is shown once, however many there are.
    remedy: str = ""
    # What is wrong, in words for someone who has not read the manual.
    wrong: str = ""
    # The command that carries the remedy out. `{source}` is the checked path, and `{subjects}`
    # stands for the affected subjects; both are quoted for the shell when they are filled in.
    command: str = ""


class RuleSet(list[Rule[T]]):
    """The rules about one kind of thing, each added by a decorator."""

    def rule(
        self,
        name: str,
        covers: str,
        severity: Severity = "error",
        remedy: str = "",
        *,
        wrong: str = "",
        command: str = "",
    ) -> Callable[[Check[T]], Check[T]]:
        """Return a decorator that adds a check as a rule."""

        def add(check: Check[T]) -> Check[T]:
            self.append(Rule(name, covers, severity, check, remedy, wrong, command))
            return check

        return add


class Verdict(msgspec.Struct):
    """What the rules found in one vault or question set.

    Attributes:
        source: Its path.
        notes: What was checked and what was skipped, a line each.
        findings: What is wrong.
        checked: For each rule, how many things it checked.
        skip_reasons: For each rule that passed something over, why.
        measures: The figures that were taken.
        identity: For a question file, its `sha256` and how its `answers` and `fields` were read.
    """

    source: str
    notes: list[str] = []
    findings: list[Finding] = []
    checked: dict[str, int] = {}
    skip_reasons: dict[str, str] = {}
    measures: list[Measure] = []
    identity: dict[str, str] = {}

    @property
    def errors(self) -> list[Finding]:
        """The findings that fail a run."""
        return [finding for finding in self.findings if finding.severity == "error"]

    @property
    def warnings(self) -> list[Finding]:
        """The findings that fail a run only under `--qgen-strict`."""
        return [finding for finding in self.findings if finding.severity == "warning"]

    def apply(self, rules: Iterable[Rule[T]], thing: T, subject: str, place: str = "") -> None:
        """Run rules on one thing. `place` names the file that it was found in."""
        for rule in rules:
            try:
                problems = list(map(_as_problem, rule.check(thing)))
            except NothingToCheck as reason:
                self.skip_reasons.setdefault(rule.name, str(reason))
                continue
            self.checked[rule.name] = self.checked.get(rule.name, 0) + 1
            for problem in problems:
                about = problem.subject or subject
                message = f"{location(about, place)}: {problem.text}"
                self.findings.append(
                    Finding(
                        rule.name,
                        rule.covers,
                        rule.severity,
                        about,
                        message,
                        self.source,
                        problem.identity,
                        problem.size,
                        place,
                    )
                )

    def add(self, other: "Verdict") -> None:
        """Take in what the rules found in a further part of the same source."""
        self.findings += other.findings
        self.measures += other.measures
        for name, count in other.checked.items():
            self.checked[name] = self.checked.get(name, 0) + count
        self.skip_reasons = other.skip_reasons | self.skip_reasons

    def skip(self, rules: Iterable[Rule[Any]], reason: str) -> None:
        """Note why these rules did not run."""
        for rule in rules:
            self.skip_reasons.setdefault(rule.name, reason)


def _as_problem(found: Problem | str | tuple[str, str]) -> Problem:
    if isinstance(found, tuple):
        return Problem(found[1], subject=found[0])
    return Problem(found) if isinstance(found, str) else found


def some(things: Sequence[object], most: int = 4) -> str:
    """List the first few, and count the rest."""
    shown = ", ".join(map(str, things[:most]))
    return shown if len(things) <= most else f"{shown} and {len(things) - most} more"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def excerpt(text: str, length: int = 40) -> str:
    line = " ".join(text.split())
    return repr(line if len(line) <= length else line[:length] + "...")

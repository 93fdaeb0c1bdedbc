"""Rules, and what they find."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

import msgspec

Severity = Literal["error", "warning"]
T = TypeVar("T")
# A check yields what is wrong: a text about the thing checked, or a (subject, text) pair.
Check = Callable[[T], Iterable[str | tuple[str, str]]]


class NothingToCheck(Exception):
    """A rule does not apply here, so this must not count as a pass. The message says why."""


class Finding(msgspec.Struct, frozen=True, gc=False):
    rule: str
    covers: str
    severity: Severity
    subject: str
    message: str
    source: str = ""


@dataclass(frozen=True)
class Rule(Generic[T]):
    name: str
    covers: str
    severity: Severity
    check: Check[T]


class RuleSet(list[Rule[T]]):
    """The rules about one kind of thing, each added by a decorator."""

    def rule(
        self, name: str, covers: str, severity: Severity = "error"
    ) -> Callable[[Check[T]], Check[T]]:
        def add(check: Check[T]) -> Check[T]:
            self.append(Rule(name, covers, severity, check))
            return check

        return add


class Verdict(msgspec.Struct):
    """What the rules found in one source."""

    source: str
    # What was checked and what was skipped, a line each.
    notes: list[str] = []
    findings: list[Finding] = []
    # For each rule, how many things it checked, and why it passed any over.
    checked: dict[str, int] = {}
    skip_reasons: dict[str, str] = {}

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "error"]

    @property
    def warnings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "warning"]

    def apply(self, rules: Iterable[Rule[T]], thing: T, subject: str, place: str = "") -> None:
        """Run rules on one thing. `place` names the file that it was found in."""
        for rule in rules:
            try:
                problems = list(rule.check(thing))
            except NothingToCheck as reason:
                self.skip_reasons.setdefault(rule.name, str(reason))
                continue
            self.checked[rule.name] = self.checked.get(rule.name, 0) + 1
            for problem in problems:
                about, text = problem if isinstance(problem, tuple) else (subject, problem)
                where = f"{about} in {place}" if place and place != about else about
                message = f"{where}: {text}"
                self.findings.append(
                    Finding(rule.name, rule.covers, rule.severity, about, message, self.source)
                )

    def add(self, other: "Verdict") -> None:
        """Take in what the rules found in a further part of the same source."""
        self.findings += other.findings
        for name, count in other.checked.items():
            self.checked[name] = self.checked.get(name, 0) + count
        self.skip_reasons = other.skip_reasons | self.skip_reasons

    def skip(self, rules: Iterable[Rule[Any]], reason: str) -> None:
        for rule in rules:
            self.skip_reasons.setdefault(rule.name, reason)


def some(things: Sequence[object], most: int = 4) -> str:
    """List the first few, and count the rest."""
    shown = ", ".join(map(str, things[:most]))
    return shown if len(things) <= most else f"{shown} and {len(things) - most} more"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def excerpt(text: str, length: int = 40) -> str:
    line = " ".join(text.split())
    return repr(line if len(line) <= length else line[:length] + "...")

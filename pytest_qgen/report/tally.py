"""The results of a run, gathered from its test reports in whatever order they arrive."""

import re
from collections import Counter, defaultdict
from typing import Any

import pytest

FORMAT_VERSION = 1
# A requirement has the worst status among the tests that cover it.
STATUSES = ("failed", "xfailed", "warned", "passed", "skipped")


class Tally:
    def __init__(self) -> None:
        self.notes: dict[str, list[str]] = {}
        self.skipped_rules: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self.calls: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.rules_run: set[str] = set()
        self.stale_baseline: list[str] = []
        # For each cassette, what of it nothing played.
        self.unplayed: dict[str, str] = {}
        # By test, so that one run twice (a rerun, `--dist each`) counts once.
        self._findings: dict[str, list[dict[str, Any]]] = {}
        self._measures: dict[tuple[str, str], list[dict[str, Any]]] = {}
        self._identities: dict[str, dict[str, str]] = {}
        self._requirements: dict[str, str] = {}

    def add(self, report: pytest.TestReport, outcome: dict[str, Any]) -> None:
        if "source" in outcome:
            self.notes[outcome["source"]] = outcome["notes"]
            self._findings[report.nodeid] = outcome["findings"]
        if "measures" in outcome:
            # Every rule on a file brings the same ones, and each probe brings its own.
            self._measures[outcome["source"], outcome["measured_by"]] = outcome["measures"]
            self._identities[outcome["source"]] = outcome["identity"]
        if "rule" in outcome:
            self.rules_run.add(outcome["rule"])
        self.unplayed |= outcome.get("unplayed", {})
        if skipped := outcome.get("skipped"):
            self.skipped_rules[outcome["source"]][skipped["rule"]] = skipped["reason"]
        for model, counts in outcome.get("calls", {}).items():
            self.calls[model].update(counts)
        if status := _status(report, warned=bool(outcome.get("findings"))):
            for name in outcome["covers"]:
                so_far = self._requirements.get(name, status)
                self._requirements[name] = min(so_far, status, key=STATUSES.index)

    @property
    def findings(self) -> list[dict[str, Any]]:
        findings = [finding for found in self._findings.values() for finding in found]
        return sorted(findings, key=lambda f: (f["source"], f["severity"], f["rule"]))

    @property
    def measures(self) -> list[dict[str, Any]]:
        found = sorted(self._measures.items())
        return [{**m, "source": source} for (source, _), measures in found for m in measures]

    @property
    def requirements(self) -> dict[str, str]:
        def by_number(item: tuple[str, str]) -> list[str]:
            return [part.zfill(9) for part in re.split(r"(\d+)", item[0])]

        return dict(sorted(self._requirements.items(), key=by_number))

    def as_json(self) -> dict[str, Any]:
        return {
            "version": FORMAT_VERSION,
            "findings": self.findings,
            "measures": self.measures,
            "requirements": self.requirements,
            "sources": [
                {
                    "path": source,
                    **self._identities.get(source, {}),
                    "notes": notes,
                    "skipped_rules": dict(sorted(self.skipped_rules[source].items())),
                }
                for source, notes in sorted(self.notes.items())
            ],
            "stale_baseline": self.stale_baseline,
            "unplayed": dict(sorted(self.unplayed.items())),
            "calls": {model: dict(counts) for model, counts in sorted(self.calls.items())},
        }


def _status(report: pytest.TestReport, *, warned: bool) -> str | None:
    if report.failed:
        return "failed"
    if report.skipped:
        return "xfailed" if hasattr(report, "wasxfail") else "skipped"
    if report.when == "call":
        return "warned" if warned else "passed"
    return None

"""The closing summary: what was checked and skipped, then the findings by rule."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from pytest_qgen.report.tally import STATUSES, Tally

_EXAMPLES = 3
# A line, and the colour that the terminal writer knows it by.
Line = tuple[str, str | None]


def examples(messages: Sequence[str], most: int) -> list[str]:
    shown = list(messages[:most])
    if len(messages) > most:
        shown.append(f"... and {len(messages) - most} more; --qgen-report=FILE.json holds them all")
    return shown


def summary(tally: Tally) -> Iterator[Line]:
    all_findings = tally.findings
    for source, notes in sorted(tally.notes.items()):
        yield source, "bold"
        yield from ((f"  {note}", None) for note in notes)
        yield from _skipped_rules(tally.skipped_rules[source])
        yield from _measures([m for m in tally.measures if m["source"] == source])
        findings = [finding for finding in all_findings if finding["source"] == source]
        if excused := sum(finding["excused"] for finding in findings):
            yield f"  excused by the baseline: {excused}", None
        yield from _findings([finding for finding in findings if not finding["excused"]])
    yield from _listed(
        "baseline entries that match no finding now (--qgen-baseline-update drops them)",
        tally.stale_baseline,
    )
    for model, counts in sorted(tally.calls.items()):
        yield f"{model}: {counts['replayed']} calls replayed, {counts['recorded']} recorded", None
    unplayed = [f"{path}: {what}" for path, what in sorted(tally.unplayed.items())]
    yield from _listed("recordings that nothing played", unplayed)
    if requirements := tally.requirements:
        yield _requirements(requirements), "red" if "failed" in requirements.values() else None


def _listed(title: str, lines: list[str]) -> Iterator[Line]:
    if lines:
        yield f"{title}:", "yellow"
        yield from ((f"  {line}", None) for line in examples(lines, 10))


def _skipped_rules(skipped: dict[str, str]) -> Iterator[Line]:
    by_reason = defaultdict(list)
    for rule, reason in sorted(skipped.items()):
        by_reason[reason].append(rule)
    for reason, rules in by_reason.items():
        which = ", ".join(rules) if len(rules) <= _EXAMPLES else f"{len(rules)} rules"
        yield f"  skipped {which}: {reason}", None


def _measures(measures: list[dict[str, Any]]) -> Iterator[Line]:
    """Those of the whole set. A task type's are in the reports, and here if they are errors."""
    whole = {measure["name"]: measure for measure in measures if "group" not in measure}
    if "n" in whole:
        n, chance = whole.pop("n")["value"], whole.pop("chance")["value"]
        yield f"  measures on {n} items, chance {chance:.4f}, with 95% intervals:", None
    for name, measure in whole.items():
        if "solved" not in measure:
            flagged = (m for m in measures if m["name"] == name and m.get("status") == "shortcut")
            yield _measure(measure, [m["group"] for m in flagged if "group" in m])
    if probes := [measure for measure in whole.values() if "solved" in measure]:
        sample = "a sample of {n} (seed {seed}), chance {chance:.4f}".format(**probes[0])
        yield f"  probes on {sample}, with 95% intervals:", None
    for probe in probes:
        yield _measure(probe)
        replies = "{model}: {unreadable} of {replies} replies unreadable".format(**probe)
        ids = probe["solved"]
        listed = ", ".join([*ids[:_EXAMPLES], *["..."] * (len(ids) > _EXAMPLES)])
        yield f"      {replies}; solved {len(ids)}{listed and ': '}{listed}", None


def _measure(measure: dict[str, Any], failing_types: Sequence[str] = ()) -> Line:
    if "shares" in measure:
        detail = "keys at " + " ".join(f"{share:.0%}" for share in measure["shares"])
    else:
        detail = "{low:.4f} to {high:.4f}".format(**measure)
    status = measure.get("status", "")
    if failing_types and status != "shortcut":
        status += f" as a whole; shortcut in the task type {', '.join(failing_types)}"
    line = f"    {measure['name']:<13}{measure['value']:.4f}  {detail:<29}{status}"
    return line.rstrip(), "red" if "shortcut" in status else None


def _findings(findings: list[dict[str, Any]]) -> Iterator[Line]:
    groups = groupby(findings, key=lambda f: (f["severity"], f["rule"], f["covers"]))
    for (severity, rule, covers), group in groups:
        messages = [finding["message"] for finding in group]
        colour = "red" if severity == "error" else "yellow"
        yield f"  {severity} {rule} ({covers}): {len(messages)} found", colour
        yield from ((f"    {line}", None) for line in examples(messages, _EXAMPLES))


def _requirements(requirements: dict[str, str]) -> str:
    parts = []
    for status in STATUSES:
        if names := [name for name, found in requirements.items() if found == status]:
            listed = "" if status == "passed" else f" ({', '.join(names)})"
            parts.append(f"{len(names)} {status}{listed}")
    return f"requirements: {', '.join(parts)}"

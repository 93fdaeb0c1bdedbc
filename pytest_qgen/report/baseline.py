"""Known findings that a team has chosen to live with, and the search scores that it had then."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec

from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError, read_versioned
from pytest_qgen.formats.findings import Finding
from pytest_qgen.report.schema import Report, SourceSummary

FORMAT_VERSION = 2
# A finding is clearly worse once its size is more than this many times the listed one.
WORSE = 1.25
# With nothing checked, no verdict may be green.
_NEVER_EXCUSED = frozenset({"vault-has-papers"})
_DATABASES = ("paperforge.db", "qgen.db")


class Entry(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """With an `identity` it excuses one finding. Without, all that have its other fields."""

    rule: str
    # The name of the question file, or of the vault if the run had several.
    source: str | None = None
    subject: str | None = None
    place: str | None = None
    identity: str | None = None
    size: float | None = None
    # What version 1 knew a finding by.
    about: str | None = None

    def __str__(self) -> str:
        detail = self.identity or self.about
        return " ".join(
            filter(None, [self.rule, self.source, self.subject, detail and f"({detail})"])
        )


class Scores(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """What each query scored on one measure."""

    subject: str
    measure: str
    by_query: dict[str, float]
    # The name of the vault, if the run had several.
    source: str | None = None


class Baseline(msgspec.Struct):
    """The contents of a baseline file."""

    version: int
    entries: list[Entry]
    scores: list[Scores] = []
    # The databases of each vault. The name is empty if the run had only one.
    databases: dict[str, list[str]] = {}

    @classmethod
    def empty(cls) -> "Baseline":
        return cls(FORMAT_VERSION, [])

    def scores_of(self, source: Path, subject: str) -> dict[str, dict[str, float]]:
        """Return what each query scored on each measure at the last update, or nothing."""
        found: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for scores in self.scores:
            if scores.subject == subject and scores.source in (None, _name(source)):
                for query, score in scores.by_query.items():
                    found[query].setdefault(scores.measure, score)
        return found

    def databases_of(self, vault: Path) -> set[str]:
        """Return the databases that the vault had. An earlier baseline tells by its entries."""
        own = (None, "", _name(vault))
        if listed := [names for source, names in self.databases.items() if source in own]:
            return set(listed[0])
        named = {entry.place for entry in self.entries if entry.source in own}
        named |= {scores.subject for scores in self.scores if scores.source in own}
        return {name for name in _DATABASES if name in named}

    def applied_to(self, findings: Sequence[Finding]) -> list[Finding]:
        """Return the findings of one source, with those that are excused marked so."""
        excused, _ = self._match(findings)
        return [excuse(f) if number in excused else f for number, f in enumerate(findings)]

    def stale(self, report: Report) -> list[Entry]:
        """An entry of a rule that did not run on its source may well still fail."""
        used = {n for source in report.sources for n in self._match(report.findings_in(source))[1]}
        return sorted((self.entries[number] for number in self._judged(report) - used), key=str)

    def updated(self, report: Report) -> "Baseline":
        """List today's findings and scores. Keep broad entries, and what the run did not judge."""
        judged, stale = self._judged(report), set(self.stale(report))
        kept = [
            entry
            for number, entry in enumerate(self.entries)
            if number not in judged or (_is_broad(entry) and entry not in stale)
        ]
        broad = set(filter(_is_broad, kept))
        vaults = [source.path for source in report.sources if not source.sha256]

        def name(source: str) -> str | None:
            return None if vaults == [source] else _name(source)

        entries = kept + [
            msgspec.structs.replace(
                _entry_for(finding), source=name(finding.source), size=finding.size
            )
            for finding in report.findings
            if finding.rule not in _NEVER_EXCUSED and broad.isdisjoint(_broad_entries(finding))
        ]
        scores = [
            Scores(measure.subject, measure.name, measure.scores, name(measure.source))
            for measure in report.measures
            if measure.scores and not measure.group
        ]
        renewed = {(new.subject, new.measure) for new in scores}
        names = {None, *map(_name, vaults)}
        scores += [
            old
            for old in self.scores
            if (old.subject, old.measure) not in renewed or old.source not in names
        ]
        databases = self.databases | {
            name(source.path) or "": _databases_in(report, source)
            for source in report.sources
            if "database-present" in source.rules_run
        }
        return Baseline(FORMAT_VERSION, sorted(entries, key=str), scores, databases)

    def _judged(self, report: Report) -> set[int]:
        """Return the numbers of the entries whose rule ran on a source that they are for."""
        ran = {
            (rule, name)
            for source in report.sources
            for rule in source.rules_run
            for name in (None, _name(source.path))
        }
        return {n for n, entry in enumerate(self.entries) if (entry.rule, entry.source) in ran}

    def _match(self, findings: Sequence[Finding]) -> tuple[set[int], set[int]]:
        """Return the numbers of the findings that are excused, and of the entries in use."""
        listed: defaultdict[Entry, list[int]] = defaultdict(list)
        rules = {finding.rule for finding in findings} - _NEVER_EXCUSED
        for number in _largest_first(self.entries):
            if (entry := self.entries[number]).rule in rules:
                listed[msgspec.structs.replace(entry, size=None)].append(number)
        excused: set[int] = set()
        used: set[int] = set()
        for number in _largest_first(findings) if listed else ():
            finding = findings[number]
            for key in (*_broad_entries(finding), _version_1_entry(finding)):
                if key in listed:
                    excused.add(number)
                    used.update(listed[key])
            exact = _entry_for(finding)
            named = msgspec.structs.replace(exact, source=_name(finding.source))
            if unspent := listed.get(named) or listed.get(exact):
                used.add(unspent[0])
                if not _is_worse(finding, self.entries[unspent[0]]):
                    excused.add(number)
                    del unspent[0]
        return excused, used


def excuse(finding: Finding) -> Finding:
    return msgspec.structs.replace(finding, excused=finding.rule not in _NEVER_EXCUSED)


def read_baseline(path: Path, *, may_be_missing: bool) -> Baseline:
    if path.exists():
        return read_versioned(path, Baseline, FORMAT_VERSION)
    if not may_be_missing:
        raise InputError(f"the baseline {path} does not exist; --qgen-baseline-update writes it")
    return Baseline.empty()


def _databases_in(report: Report, vault: SourceSummary) -> list[str]:
    named = {measure.subject for measure in report.measures_of(vault)}
    return sorted(named.intersection(_DATABASES))


def _name(source: str | Path) -> str:
    return readable(Path(source).name)


def _largest_first(things: Sequence[Entry] | Sequence[Finding]) -> list[int]:
    return sorted(range(len(things)), key=lambda number: -(things[number].size or 0))


def _is_worse(finding: Finding, entry: Entry) -> bool:
    return entry.size is not None and (finding.size or 0) > WORSE * entry.size


def _is_broad(entry: Entry) -> bool:
    return entry.identity is None and entry.about is None


def _is_about_questions(finding: Finding) -> bool:
    return finding.covers.startswith("QS-")


def _without_folder(text: str, finding: Finding) -> str:
    return text.replace(finding.source, "").replace("\\", "/")


def _entry_for(finding: Finding) -> Entry:
    """Without an identity or a size of its own, a finding is known by its whole text."""
    if finding.identity and _is_about_questions(finding):  # An item's id may be its row's number.
        return Entry(finding.rule, identity=finding.identity)
    identity = finding.identity or (finding.text if finding.size is None else "")
    place = None if _is_about_questions(finding) else finding.place or None
    return Entry(finding.rule, None, finding.subject, place, _without_folder(identity, finding))


def _broad_entries(finding: Finding) -> Iterable[Entry]:
    for source in (None, _name(finding.source)):
        for subject in (None, finding.subject):
            yield Entry(finding.rule, source, subject)


def _version_1_entry(finding: Finding) -> Entry:
    """Version 1 kept a question file's name, and the words with a digit in a vault's message."""
    if _is_about_questions(finding):
        return Entry(finding.rule, subject=finding.subject, about=_name(finding.source))
    found = re.findall(r"[\w:./]+", _without_folder(finding.message, finding))
    words = (word.strip(":./") for word in found)
    names = (word for word in words if re.search(r"\d", word) and word != finding.subject)
    return Entry(finding.rule, subject=finding.subject, about=" ".join(names))

"""Known findings that a team has chosen to live with."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError, read_versioned, write_json

FORMAT_VERSION = 1
# With nothing checked, no verdict may be green.
_NEVER_EXCUSED = frozenset({"vault-has-papers"})
Finding = Mapping[str, Any]


class Entry(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Without `about` it covers the subject's findings, and without `subject` the whole rule."""

    rule: str
    subject: str | None = None
    about: str | None = None

    def __str__(self) -> str:
        return " ".join(filter(None, [self.rule, self.subject, self.about and f"({self.about})"]))


class _Document(msgspec.Struct):
    version: int
    entries: list[Entry]


def entry_for(finding: Finding) -> Entry:
    """Key a finding by the ids and numbers that it names: its wording and its folder may change."""
    if finding["covers"].startswith("QS-"):  # A measure's figures move with every item added.
        return Entry(finding["rule"], finding["subject"], readable(Path(finding["source"]).name))
    message = finding["message"].replace(finding["source"], "").replace("\\", "/")
    words = (word.strip(":./") for word in re.findall(r"[\w:./]+", message))
    names = (word for word in words if re.search(r"\d", word) and word != finding["subject"])
    return Entry(finding["rule"], finding["subject"], " ".join(names))


def covering(finding: Finding) -> set[Entry]:
    """Return every entry that would excuse the finding."""
    if finding["rule"] in _NEVER_EXCUSED:
        return set()
    exact = entry_for(finding)
    return {exact, Entry(exact.rule, exact.subject), Entry(exact.rule)}


def read_baseline(path: Path, *, may_be_missing: bool) -> set[Entry]:
    if not path.exists():
        if may_be_missing:
            return set()
        raise InputError(f"the baseline {path} does not exist; --qgen-baseline-update writes it")
    return set(read_versioned(path, _Document, FORMAT_VERSION).entries)


def stale(entries: set[Entry], findings: Iterable[Finding], rules_run: set[str]) -> list[Entry]:
    """An entry of a rule that was deselected or skipped may well still fail."""
    in_use = {entry for finding in findings for entry in covering(finding)}
    return sorted((e for e in entries - in_use if e.rule in rules_run), key=str)


def update_baseline(
    path: Path, entries: set[Entry], findings: Sequence[Finding], rules_run: set[str]
) -> int:
    """Drop what no longer fails, add what is not covered, and return the number of entries."""
    kept = entries - set(stale(entries, findings, rules_run))
    new = {entry_for(f) for f in findings if covering(f) and not covering(f) & kept}
    write_json(path, _Document(FORMAT_VERSION, sorted(kept | new, key=str)))
    return len(kept | new)

"""A question's record with other texts or another key, spelt as its file spells them."""

import csv
import io
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.answers import LETTERS, KeyField, answer_text, fitted
from pytest_qgen.formats.questions.fields import (
    Record,
    as_text,
    column,
    names_in,
    unpacked,
    value_at,
)
from pytest_qgen.formats.questions.options import entries_in, labels_in, split_label
from pytest_qgen.formats.questions.question import Question, folded
from pytest_qgen.formats.questions.sets import QuestionSet
from pytest_qgen.formats.questions.tables import as_cell, pyarrow_for

T = TypeVar("T")
SUFFIXES = (".json", ".jsonl", ".csv", ".tsv", ".parquet")
# An option's text before and after.
_Change = tuple[str, str]
_LABEL_ITSELF = re.compile(r"[^\W\d_](?!\w)|\d+")
# A field without a role is known to follow the key once it has done so this often.
_FEWEST_MATCHES = 6


class Rewriter:
    """Moving an item's options and editing it are one thing: each place gets its new text."""

    def __init__(self, found: QuestionSet) -> None:
        assert found.spelling
        self._old, self._spelling = found.questions, found.spelling
        # Fields without a role that were seen to name the key, and are made to follow it.
        self.followers = [] if found.spelling.by_reader else self._followers()

    def record(self, number: int, new: Question) -> Record:
        """Return a question's record. Raise LookupError for a form that is only read.

        Whoever writes the record must read it back: this does not prove that it says `new`.
        """
        spelling, old = self._spelling, self._old[number]
        record: Record = spelling.records.rows[spelling.rows[number]]
        if new == old:
            return record
        if spelling.by_reader:
            raise LookupError
        if new.options != old.options:
            record = self._with_options(record, list(zip(old.options, new.options, strict=True)))
        if new.question != old.question:
            stem = spelling.columns.question or ""
            stored = as_text(value_at(record, stem))  # The options may follow in the same text.
            if not stored.startswith(old.question):
                raise LookupError
            record = _with_value(record, stem, new.question + stored.removeprefix(old.question))
        for found in (*spelling.key_fields, *self.followers):
            # A further field that names no option, such as a paraphrase, is none of the key's.
            if found.keys[number] is not None or found is spelling.key_fields[0]:
                record = self._with_key(record, found, number, new)
        return record

    def _followers(self) -> list[KeyField]:
        spelling, keys = self._spelling, [item.key for item in self._old]
        rows = [spelling.records.rows[row] for row in spelling.rows]
        taken = {*spelling.columns.option_fields, *(found.name for found in spelling.key_fields)}
        others = (name for name in names_in(rows) if name not in taken)
        columns = {name: list(map(answer_text, column(rows, name))) for name in others}
        fields = (fitted(name, cells, spelling.texts, keys) for name, cells in columns.items())
        # Were all keys first, a `version` of 1 would match them too. A constant proves nothing.
        return [
            found
            for found in fields
            if found.keys == keys and len(keys) >= _FEWEST_MATCHES and len(set(found.answers)) > 1
        ]

    def _with_options(self, record: Record, changes: list[_Change]) -> Record:
        columns = self._spelling.columns
        cells = [name for name in columns.option_cells if name][: len(changes)]
        if any(as_text(value_at(record, name)) for name in cells):
            for name, change in zip(cells, changes, strict=False):
                record = _with_value(record, name, _entry(value_at(record, name), change))
            return record
        path = columns.option_list or ""
        if entries_in(stored := value_at(record, path)):
            value = _repacked(_options(unpacked(stored), changes), stored)
        else:
            path = columns.question or ""
            value = _within_text(as_text(value_at(record, path)), changes)
        return _with_value(record, path, value)

    def _with_key(self, record: Record, found: KeyField, number: int, new: Question) -> Record:
        old, key = self._old[number].options, found.keys[number]
        if new.key is None or (key == new.key and old[key] == new.options[key]):
            return record
        value, labels = value_at(record, found.name), self._spelling.texts.labels[number]
        is_same_text = key is not None and old[key] == new.options[new.key]
        first, *others = (_naming(value, r, new, labels, is_same_text) for r in found.readings)
        # With the options "1" and "2", the answer 1 may be a text or an index.
        if any(str(other).lower() != str(first).lower() for other in others):
            raise LookupError
        return record if first == value else _with_value(record, found.name, first)


def _options(value: Any, changes: list[_Change]) -> object:
    if isinstance(value, list):
        return [*map(_entry, value, changes), *value[len(changes) :]]
    if not isinstance(value, dict):
        return _within_text(str(value), changes)
    pairs = zip(labels_in(value), changes, strict=False)
    return value | {name: _entry(value.get(name), change) for name, change in pairs}


def _entry(entry: object, change: _Change) -> object:
    """A label before the text stays."""
    old, new = change
    if old == new:
        return entry
    if not as_text(entry).endswith(old):
        raise LookupError
    if isinstance(entry, int | float) and isinstance(number := unpacked(f"[{new}]"), list):
        return number[0] if [new] == list(map(str, number)) else new
    prefix = as_text(entry).removesuffix(old)
    return f"{prefix} {new}" if prefix and not old else prefix + new


def _within_text(text: str, changes: list[_Change]) -> str:
    """Replace each option where it stands, from the last one back."""
    end = len(text)
    for old, new in reversed(changes):
        if (end := text.rfind(old, 0, end)) < 0:
            raise LookupError
        text = text[:end] + new + text[end + len(old) :]
    return text


def _naming(
    value: object, reading: str, item: Question, labels: Sequence[str], is_same_text: bool
) -> Any:
    """Return what names the item's key, in the form of the value."""
    key, inner, answer = item.key or 0, unpacked(value), answer_text(value)
    if isinstance(inner, list) and len(inner) == 1 and answer != as_text(value):
        return _repacked([_naming(inner[0], reading, item, labels, is_same_text)], value)
    text, (position, rest) = item.options[key], split_label(answer)
    if is_same_text and folded(answer) == folded(text) and (reading == "text" or len(text) > 2):
        return value
    if position is not None and rest and reading != "label":
        prefix = _relabelled(answer.removesuffix(rest), position, key)
        return prefix + (rest if is_same_text else text)
    if reading == "letter" and answer in LETTERS:
        return _relabelled(answer, LETTERS[answer], key)
    if isinstance(value, bool):
        return not value
    if reading == "letter":
        return _relabelled("A", 0, key)
    named = {"text": text, "index0": str(key), "index1": str(key + 1)}.get(reading) or labels[key]
    return int(named) if named.isdecimal() and not isinstance(value, str) else named


def _relabelled(text: str, old: int, new: int) -> str:
    """Move the label in "(b)", "Option B" or "2." from one position to another."""
    *_, found = _LABEL_ITSELF.finditer(text)
    moved = str(new + 1) if found[0].isdecimal() else chr(ord(found[0]) + new - old)
    return text[: found.start()] + moved + text[found.end() :]


def _with_value(holder: T, path: str, value: Any) -> T:
    """Return a copy that has the value where `value_at` finds the path."""
    inner = unpacked(holder)
    head, _, rest = path.partition(".")
    if isinstance(inner, dict) and path in inner:
        inner = inner | {path: value}
    elif isinstance(inner, dict):
        inner = inner | {head: _with_value(inner[head], rest, value)}
    elif isinstance(inner, list) and head.isdecimal():
        inner = list(inner)
        inner[int(head)] = _with_value(inner[int(head)], rest, value) if rest else value
    elif isinstance(inner, list) and isinstance(value, list) and len(value) == len(inner):
        inner = [_with_value(entry, path, own) for entry, own in zip(inner, value, strict=True)]
    else:
        raise LookupError(path)
    return cast(T, _repacked(inner, holder))


def _repacked(value: object, original: object) -> object:
    """Undo `unpacked`: where the original was a cell's text, spell the value as that was."""
    if not isinstance(original, str) or not isinstance(value, list | dict):
        return value
    is_python = re.match(r"[\[{\s]*'", original)
    return repr(value) if is_python else json.dumps(value, ensure_ascii=False)


def encode_records(records: Sequence[Any], path: Path, *, header: bool = True) -> bytes:
    """Return the container that the path's ending names."""
    suffix = path.suffix.lower()
    if suffix == ".json":
        text = json.dumps(msgspec.to_builtins(records), ensure_ascii=False, indent=2) + "\n"
    elif suffix == ".jsonl":
        lines = (json.dumps(record, ensure_ascii=False) for record in msgspec.to_builtins(records))
        text = "".join(f"{line}\n" for line in lines)
    elif suffix not in SUFFIXES:
        raise InputError(f"{path} must end in one of {', '.join(SUFFIXES)}")
    elif not all(isinstance(record, dict) for record in records):
        raise InputError(f"{path} cannot hold records that have no fields; write JSON")
    elif suffix == ".parquet":
        return _encode_parquet(records, path)
    else:
        text = encode_table(records, "," if suffix == ".csv" else "\t", header=header)
    # A lone surrogate, which JSON can carry, is written as its JSON escape.
    return text.encode("utf-8", "backslashreplace")


def encode_table(records: Sequence[Record], delimiter: str, *, header: bool = True) -> str:
    """Write a table in which a spreadsheet runs no formula."""
    text, names = io.StringIO(), names_in(records)
    writer = csv.writer(text, delimiter=delimiter)
    if header:
        writer.writerow(map(as_cell, names))
    writer.writerows([as_cell(record.get(name)) for name in names] for record in records)
    # Without the mark, Excel takes UTF-8 for the local code page.
    return text.getvalue() if text.getvalue().isascii() else f"\ufeff{text.getvalue()}"


def _encode_parquet(records: Sequence[Record], path: Path) -> bytes:
    arrow, buffer = pyarrow_for(path), io.BytesIO()
    columns = {name: [record.get(name) for record in records] for name in names_in(records)}
    try:
        arrow.parquet.write_table(arrow.table(columns), buffer)
    except (arrow.ArrowException, ValueError, OverflowError) as error:
        raise InputError(f"{path} cannot hold these columns ({error}); write JSON") from None
    return buffer.getvalue()

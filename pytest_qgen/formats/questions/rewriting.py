"""A question's record with other texts or another key, spelt as its file spells them."""

import re
from collections.abc import Sequence
from typing import Any

from pytest_qgen.formats.questions.answers import (
    KeyField,
    answer_text,
    fitted_to,
    is_one_hot,
    letter_position,
)
from pytest_qgen.formats.questions.options import (
    are_scores,
    entries_in,
    labels_in,
    option_source,
    parallel_texts,
    split_label,
)
from pytest_qgen.formats.questions.question import Question, folded
from pytest_qgen.formats.questions.sets import QuestionSet
from pytest_qgen.formats.questions.values import (
    Record,
    as_text,
    column,
    names_in,
    repacked,
    unpacked,
    value_at,
    with_value,
)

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
            record = with_value(record, stem, new.question + stored.removeprefix(old.question))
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
        fitted = (fitted_to(keys, name, cells, spelling.offered) for name, cells in columns.items())
        # Were all keys first, a `version` of 1 would match them too. A constant proves nothing.
        return [
            found
            for found in fitted
            if found.keys == keys and len(keys) >= _FEWEST_MATCHES and len(set(found.answers)) > 1
        ]

    def _with_options(self, record: Record, changes: list[_Change]) -> Record:
        columns = self._spelling.columns
        cells = [name for name in columns.option_cells if name][: len(changes)]
        if any(as_text(value_at(record, name)) for name in cells):
            for name, change in zip(cells, changes, strict=False):
                record = with_value(record, name, _entry(value_at(record, name), change))
            return record
        path, text_name = option_source([record], columns.option_list or "")
        stored = value_at(record, path)
        if entries_in(stored, text_name)[0]:
            value = repacked(_options(unpacked(stored), changes, text_name), stored)
        else:
            path = columns.question or ""
            value = _within_text(as_text(value_at(record, path)), changes)
        edited: Record = with_value(record, path, value)
        return edited

    def _with_key(self, record: Record, found: KeyField, number: int, new: Question) -> Record:
        old, key = self._old[number].options, found.keys[number]
        if new.key is None or (key == new.key and old[key] == new.options[key]):
            return record
        value, labels = value_at(record, found.name), self._spelling.offered.labels[number]
        is_same_text = key is not None and old[key] == new.options[new.key]
        first, *others = (_naming(value, r, new, labels, is_same_text) for r in found.readings)
        # With the options "1" and "2", the answer 1 may be a text or an index.
        if any(str(other).lower() != str(first).lower() for other in others):
            raise LookupError
        if first == value:
            return record
        holder, _, name = found.name.rpartition(".")
        entries = unpacked(value_at(record, holder)) if holder else None
        path = found.name
        if isinstance(entries, list) and not name.isdecimal():  # Each option says if it is right.
            marked = [entry | {name: mark} for entry, mark in zip(entries, first, strict=True)]
            path, first = holder, repacked(marked, value_at(record, holder))
        edited: Record = with_value(record, path, first)
        return edited


def _options(value: Any, changes: list[_Change], text_name: str) -> object:
    if isinstance(value, list):
        return [*map(_entry, value, changes), *value[len(changes) :]]
    if not isinstance(value, dict):
        return _within_text(str(value), changes)
    if name := parallel_texts(value, text_name):
        return value | {name: _options(value[name], changes, "")}
    if are_scores(value):
        return dict(zip(map(_entry, value, changes), value.values(), strict=False))
    pairs = zip(labels_in(value), changes, strict=False)
    return value | {name: _entry(value.get(name), change) for name, change in pairs}


def _entry(entry: object, change: _Change) -> object:
    """A label before the text stays, and so do the other fields of an option that is an object."""
    old, new = change
    if old == new:
        return entry
    if isinstance(entry, dict):
        holders = [name for name, value in entry.items() if as_text(value).endswith(old)]
        return entry | {holders[-1]: _entry(entry[holders[-1]], change)}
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
    marks = list(inner.values()) if isinstance(inner, dict) else inner
    if is_one_hot(marks):
        marks = [max(marks) if place == key else min(marks) for place in range(len(marks))]
        return repacked(
            dict(zip(inner, marks, strict=True)) if isinstance(inner, dict) else marks, value
        )
    if isinstance(inner, list) and len(inner) == 1 and answer != as_text(value):
        return repacked([_naming(inner[0], reading, item, labels, is_same_text)], value)
    text, (position, rest) = item.options[key], split_label(answer)
    if is_same_text and folded(answer) == folded(text) and (reading == "text" or len(text) > 2):
        return value
    if position is not None and rest and reading != "label":
        return _relabelled(answer.removesuffix(rest), position, key) + (
            rest if is_same_text else text
        )
    if reading == "letter" and (position := letter_position(answer)) is not None:
        return _relabelled(answer, position, key)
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

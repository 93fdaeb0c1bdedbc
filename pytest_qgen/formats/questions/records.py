"""A file as flat records, whatever its container and however it nests them. None is passed over."""

import json
import re
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

from pytest_qgen.formats.files import InputError, check_nesting, decode_text, too_deep
from pytest_qgen.formats.questions import tables
from pytest_qgen.formats.questions.fields import (
    NAMES,
    Columns,
    FieldMap,
    Record,
    has_role,
    path_in,
    plain,
    value_at,
)
from pytest_qgen.formats.questions.tables import Records

_ZIP, _OLD_OFFICE, _GZIP = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b"
# A table's title may begin "[2024]" or "{draft}". After a comment or a fence comes broken JSON.
_JSON_START = re.compile(
    r"""\s*(?:(?:```|//|#).*\n\s*)?[\[{]\s*([\[\]{}"']|$|[\d\s,]*\]\s*\Z|\d+, *["\d])"""
)
_NOT_SPACE = re.compile(r"\S")
# A list with such a name is no video's.
_WRAPPERS = ("questions", "data", "items", "examples", "annotations", "qa", "qas", "conversations")
_ESSENTIAL = ("question", "options", "answer")
_ASKERS, _ANSWERERS = ("human", "user"), ("gpt", "assistant")


def decode_entries(
    data: bytes, path: Path, is_header: tables.IsHeader, sheet: str | None = None
) -> Records:
    """Return a table's rows, a list's entries or a file's lines. One JSON object is one entry.

    The container is told by its content, since a file's ending is often wrong.
    """
    if data.startswith(b"PAR1"):
        return _numbered("row", tables.decode_parquet(data, path))
    if data.startswith(_ZIP):
        return tables.decode_workbook(data, path, sheet, is_header)
    if data.startswith((_OLD_OFFICE, _GZIP)):
        raise InputError(f"{path} is an archive or an old workbook; save it as .xlsx or CSV")
    text = decode_text(data, path).replace("\n\ufeff", "\n")  # Joined files keep their marks.
    if not _NOT_SPACE.search(text):
        raise InputError(f"{path} is empty")
    if not _JSON_START.match(text):
        return tables.decode_table(text, path, is_header)
    found = _json_values(text, path)
    check_nesting(found.rows, str(path))
    if len(found.rows) == 1 and isinstance(found.rows[0], list):
        return _numbered("entry", found.rows[0])
    found.is_document = len(found.rows) == 1 and isinstance(found.rows[0], dict)
    return found


def decode_records(data: bytes, path: Path, mapped: FieldMap, sheet: str | None = None) -> Records:
    """Return a record for each question, with the fields of the groups around it."""
    walk = _Walk(path, mapped)
    found = decode_entries(data, path, walk.is_header, sheet)
    if found.is_document and not walk.is_question(document := found.rows[0]):
        if rows := walk.rows_of_columns(document):
            found = _numbered("entry", rows)
        elif walk.holds_questions(document):
            found.places = [""]
        else:
            return entries_within(found)
    if all(isinstance(row, list) and not walk.holds_questions(row) for row in found.rows):
        return tables.records_of([*map(tables.Row, found.places, found.rows)], path, walk.is_header)
    if not found.has_header or walk.are_flat(found.rows):
        return found
    for entry, place in zip(found.rows, found.places, strict=True):
        walk.entry(entry, place, {}, ())
    return walk.found


def entries_within(found: Records) -> Records:
    """Of a file that is one object, return the entries of its lists, or its entries by id."""
    if not found.is_document:
        return found
    [document] = found.rows
    entries = {
        f"{name!r}, entry {number}": entry
        for name, value in document.items()
        if _is_list_of_objects(value)
        for number, entry in enumerate(value, 1)
    }
    if not entries and _is_list_of_objects(list(document.values())):
        entries = {f"entry {name!r}": {"id": name} | entry for name, entry in document.items()}
    return Records(list(entries.values()), list(entries)) if entries else found


def _numbered(noun: str, entries: list[Any]) -> Records:
    return Records(entries, [f"{noun} {number}" for number in range(1, len(entries) + 1)])


def _json_values(text: str, path: Path) -> Records:
    """Read one document, or one value after another as in JSON Lines."""
    found, decoder = Records(), json.JSONDecoder(object_pairs_hook=_object_with_repeats)
    line, start, end = 1, 0, 0
    while match := _NOT_SPACE.search(text, end):
        line += text.count("\n", start, match.start())
        start = match.start()
        try:
            value, end = decoder.raw_decode(text, start)
        except InputError as error:
            raise InputError(f"{path}, from line {line} on, {error}") from None
        except ValueError as error:
            where = f"{path}, line {line}," if found.rows else path
            raise InputError(f"{where} is not JSON: {error}") from None
        except RecursionError:
            raise too_deep(str(path)) from None
        found.rows.append(value)
        found.places.append(f"line {line}")
    return found


def _object_with_repeats(pairs: list[tuple[str, object]]) -> Record:
    """Of two questions with one id, JSON would keep only the last. The second is renamed."""
    found = dict(pairs)
    if len(found) < len(pairs):
        found = {}
        for number, (name, value) in enumerate(pairs, 1):
            earlier = found.get(name)
            if isinstance(earlier, dict) or _is_list_of_objects(earlier):
                name = f"{name}#{number}"
            elif has_role(name, _ESSENTIAL) and found.get(name, value) != value:
                both = f"{earlier!r:.40} and {value!r:.40}"
                raise InputError(f"has an object with two fields named {name}: {both}; remove one")
            found[name] = value
    return found


class _Walk:
    """Finds the questions in nested lists and objects, by the field that holds their text."""

    def __init__(self, path: Path, mapped: FieldMap) -> None:
        self.found, self._path, self._mapped = Records(), path, mapped
        self._given = next(iter(mapped.get("question", ())), "")
        self._columns = lru_cache(maxsize=256)(lambda names: Columns.among(names, {}))

    def is_header(self, cells: list[str]) -> bool:
        columns, given = Columns.among(cells, self._mapped), self._given
        named = {plain(given), plain(given.partition(".")[0])}.intersection(map(plain, cells))
        has_question = named and not given.isdecimal() if given else columns.question
        return bool(has_question and (columns.option_fields or columns.answer_fields))

    def rows_of_columns(self, document: Record) -> list[Record]:
        """pandas writes an object for each column unless told otherwise, and `datasets` a list."""
        are_columns = all(isinstance(cells, dict | list) for cells in document.values())
        if not (are_columns and self._text(document)) or self.holds_questions(document):
            return []
        cells = {n: c if isinstance(c, dict) else dict(enumerate(c)) for n, c in document.items()}
        every_row = dict.fromkeys(chain.from_iterable(cells.values()))
        return [{name: cells[name].get(row) for name in cells} for row in every_row]

    def are_flat(self, entries: list[Any]) -> bool:
        """Tell, quicker than a walk would, whether each entry is a question and holds no other."""
        if set(map(type, entries)) != {dict}:
            return False
        values = chain.from_iterable(map(dict.values, entries))
        if any(type(v) is list and v and type(v[0]) is dict for v in values):
            return False
        return all(map(self.is_question, {tuple(entry): entry for entry in entries}.values()))

    def is_question(self, value: object) -> bool:
        """One that has lost its text is still known by its options and its answer."""
        if not isinstance(value, dict):
            return False
        columns, text = self._columns(tuple(value)), self._text(value)
        if isinstance(text, list | dict):  # It may be a whole column, or a group.
            return any(not isinstance(value[name], list | dict) for name in columns.answer_fields)
        return text is not None or bool(columns.option_fields and columns.answer_fields)

    def holds_questions(self, value: object) -> bool:
        if isinstance(value, dict):
            return self.is_question(value) or any(map(self.holds_questions, value.values()))
        if not isinstance(value, list):
            return False
        return any(map(self.holds_questions, value)) or bool(self._chat(value))

    def entry(self, entry: object, place: str, shared: Record, groups: tuple[str, ...]) -> None:
        """`shared` are the fields of the entries around it, and `groups` the names of those."""
        if isinstance(entry, list):
            if all(isinstance(part, dict) or _is_list_of_objects(part) for part in entry):
                for number, part in enumerate(self._chat(entry) or entry, 1):
                    self.entry(part, f"{place}, entry {number}", shared, groups)
                return
            entry = {str(number): part for number, part in enumerate(entry, 1)}
        if not isinstance(entry, dict):
            raise InputError(f"{self._path}: {place} is {entry!r:.40}, not a question's object")
        is_question = self.is_question(entry)
        # An object within a question is a part of it. A list of questions follows it up.
        inner = {n: v for n, v in entry.items() if isinstance(v, list) or not is_question}
        held = {name: value for name, value in inner.items() if self.holds_questions(value)}
        rest = {name: value for name, value in entry.items() if name not in held}
        if held and is_question and self._columns(tuple(entry)).answer_fields:
            self._add(rest, place, shared, groups)
            rest = {name: value for name, value in rest.items() if _is_video(name)}
        if held:
            self._group(held, rest, place, shared, groups)
        elif is_question or not any(v == [] and plain(n) in _WRAPPERS for n, v in entry.items()):
            self._add(entry, place, shared, groups)

    def _group(
        self, held: Record, rest: Record, place: str, shared: Record, groups: tuple[str, ...]
    ) -> None:
        """Go into the fields that hold questions. Their items share the entry's other fields."""
        start = f"{place}, " if place else ""
        # Whether the fields' names are ids, of questions or of videos.
        is_index = (
            (len(held) > len(rest) or sum(map(self.is_question, held.values())) > 1)
            and not any(plain(name) in _WRAPPERS for name in held)
            and not any(map(_is_video, rest))
        )
        # Entries of another kind that stand beside the questions are counted, not shared.
        for name, value in list(rest.items()):
            if _is_series(value) and (is_index or not place or _may_be_questions(value)):
                ids = value if isinstance(value, dict) else range(1, len(value) + 1)
                self.found.others += [f"{start}{name!r}, entry {id_!r}" for id_ in ids]
                del rest[name]
            elif is_index and len(held) > 1 and value != [] and not isinstance(value, int):
                self.found.others.append(f"{start}entry {name!r}")
                del rest[name]
        shared = _merged(shared, rest)
        self.found.inherited.update(shared)
        for name, value in held.items():
            if self.is_question(value):
                value = {"id": name} | value if is_index else value
                self.entry(value, f"{start}entry {name!r}", shared, groups)
            else:
                is_named = is_index and (len(held) > 1 or isinstance(value, dict) or bool(groups))
                self.entry(
                    value, f"{start}{name!r}", shared, (*groups, name) if is_named else groups
                )

    def _add(self, record: Record, place: str, shared: Record, groups: tuple[str, ...]) -> None:
        record = _merged(shared, record) if shared else record
        if groups:  # From the outside in, they are a video and a task type, as in TempCompass.
            has_video = any(map(_is_video, record))
            names = ("group", "subgroup") if has_video else ("video_id", "task_type")
            record = dict(zip(names, groups, strict=False)) | record
        self.found.rows.append(record)
        self.found.places.append(place)

    def _text(self, entry: Record) -> object:
        """Return the question's text, which is empty for a null. None: it has no such field."""
        path = (
            path_in([entry], self._given) if self._given else self._columns(tuple(entry)).question
        )
        return None if path is None else value_at(entry, path) or ""

    def _chat(self, turns: list[Any]) -> list[Record]:
        """Pair each question with its reply, as the training sets of chat models have them."""
        pairs: list[Record] = []
        for turn in turns:
            if self._given or not isinstance(turn, dict):
                return []
            who, text = turn.get("from", turn.get("role")), turn.get("value", turn.get("content"))
            if not isinstance(text, str) or who not in (*_ASKERS, *_ANSWERERS, "system"):
                return []
            if who in _ASKERS:
                pairs.append({"question": re.sub("<image>|<video>", "", text).strip()})
            elif who in _ANSWERERS and pairs:
                pairs[-1].setdefault("answer", text)
        return pairs


def _merged(outer: Record, inner: Record) -> Record:
    """An outer field keeps its value, under another name, where an inner one has its name."""
    hidden = {f"outer_{n}": outer[n] for n in outer if n in inner and outer[n] != inner[n]}
    return outer | hidden | inner


def _is_video(name: str) -> bool:
    return plain(name) in NAMES["video"]


def _is_list_of_objects(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(v, dict) for v in value)


def _may_be_questions(series: Any) -> bool:
    """A video's subtitles are a series too, but have neither an answer nor texts to choose from."""
    first = next(iter(series.values() if isinstance(series, dict) else series))
    fields = first if isinstance(first, dict) else dict(enumerate(first))
    lists = (value for value in fields.values() if isinstance(value, list) and len(value) > 1)
    has_answer = any(plain(name) in NAMES["answer"] for name in fields)
    return has_answer or any(all(isinstance(text, str) for text in texts) for texts in lists)


def _is_series(value: object) -> bool:
    """Tell whether a value holds records: objects or lists in a list, or like objects by id."""
    if isinstance(value, list):
        return bool(value) and all(isinstance(entry, dict | list) for entry in value)
    rows = list(value.values()) if isinstance(value, dict) else []
    return len(rows) > 1 and _is_list_of_objects(rows) and len(set(map(frozenset, rows))) == 1

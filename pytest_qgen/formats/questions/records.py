"""A file as flat records, whatever its container and however it nests them. None is passed over."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import msgspec

from pytest_qgen.formats.files import InputError, check_nesting, decode_text, too_deep
from pytest_qgen.formats.questions import tables
from pytest_qgen.formats.questions.layouts import NAMES, Columns, FieldMap, is_essential, plain
from pytest_qgen.formats.questions.values import Record, Records

SUFFIXES = (".json", ".jsonl", ".csv", ".tsv", ".parquet")
_ZIP, _OLD_OFFICE, _GZIP = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b"
# A table's title may begin "[2024]" or "{draft}".
_JSON_START = re.compile(r"""\s*[\[{]\s*([\[\]{}"']|$|[\d\s,]*\]\s*\Z|\d+, *["\d])""")
_NOT_SPACE = re.compile(r"\S")
# A list with such a name is no video's.
_WRAPPERS = ("questions", "data", "items", "examples", "annotations")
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
    text = decode_text(data, path)
    if not _NOT_SPACE.search(text):
        raise InputError(f"{path} is empty")
    if not _JSON_START.match(text):
        return tables.decode_table(text, path, is_header)
    found = _json_values(text, path)
    check_nesting(found.rows, str(path))
    if len(found.rows) == 1 and isinstance(found.rows[0], list):
        return _numbered("entry", found.rows[0])
    return found


def decode_records(data: bytes, path: Path, mapped: FieldMap, sheet: str | None = None) -> Records:
    """Return a record for each question, with the fields of the groups around it."""
    walk = _Walk(path, mapped)
    found = decode_entries(data, path, walk.is_header, sheet)
    if len(found.rows) == 1 and isinstance(document := found.rows[0], dict) and found.is_json:
        if rows := walk.rows_of_columns(document):
            found = _numbered("entry", rows)
        elif walk.holds_questions(document):
            walk.entry(document, "", {}, ())
            walk.found.places = [place or found.places[0] for place in walk.found.places]
            return walk.found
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
    document = found.rows[0] if len(found.rows) == 1 else None
    if not isinstance(document, dict):
        return found
    entries = {
        f"{name!r}, entry {number}": entry
        for name, value in document.items()
        if _is_list_of_objects(value)
        for number, entry in enumerate(value, 1)
    }
    if not entries and _is_list_of_objects(list(document.values())):
        entries = {f"entry {name!r}": {"id": name} | entry for name, entry in document.items()}
    return Records(list(entries.values()), list(entries)) if entries else found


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
        return tables.encode_parquet(records, path)
    else:
        text = tables.encode_table(records, "," if suffix == ".csv" else "\t", header=header)
    # A lone surrogate, which JSON can carry, is written as its JSON escape.
    return text.encode("utf-8", "backslashreplace")


def _numbered(noun: str, entries: list[Any]) -> Records:
    return Records(entries, [f"{noun} {number}" for number in range(1, len(entries) + 1)])


def _json_values(text: str, path: Path) -> Records:
    """Read one document, or one value after another as in JSON Lines."""
    found, decoder = Records(is_json=True), json.JSONDecoder(object_pairs_hook=_object_with_repeats)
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
            elif is_essential(name) and found.get(name, value) != value:
                both = f"{earlier!r:.40} and {value!r:.40}"
                raise InputError(f"has an object with two fields named {name}: {both}; remove one")
            found[name] = value
    return found


class _Walk:
    """Finds the questions in nested lists and objects, by the field that holds their text."""

    def __init__(self, path: Path, mapped: FieldMap) -> None:
        self.found, self._path, self._mapped = Records(), path, mapped
        # A mapped path may begin with the names of the groups around a question.
        self._given = [plain(n) for p in mapped.get("question", ()) for n in (p, _own_field(p))]
        self._columns = lru_cache(maxsize=256)(lambda names: Columns.among(names, {}))

    def is_header(self, cells: list[str]) -> bool:
        given = next(iter(self._mapped.get("question", ())), "")
        columns, names = Columns.among(cells, self._mapped), set(map(plain, cells))
        has_question = (
            {plain(given), plain(given.partition(".")[0])} & names if given else columns.question
        )
        has_more = columns.option_fields or columns.answers or columns.possible_answers
        return bool(has_question and has_more) and not given.isdecimal()

    def rows_of_columns(self, document: Record) -> list[Record]:
        """pandas writes an object for each column unless told otherwise, and `datasets` a list."""
        names, rows = document.get("columns"), document.get("data")
        if (
            isinstance(names, list)
            and isinstance(rows, list)
            and all(isinstance(row, list) and len(row) == len(names) for row in rows)
        ):
            return [dict(zip(map(str, names), row, strict=True)) for row in rows]
        if not (
            self._text_field(document)
            and all(isinstance(c, dict | list) for c in document.values())
        ):
            return []
        cells = {n: c if isinstance(c, dict) else dict(enumerate(c)) for n, c in document.items()}
        every_row = dict.fromkeys(chain.from_iterable(cells.values()))
        return [{name: cells[name].get(row) for name in cells} for row in every_row]

    def are_flat(self, entries: Sequence[Any]) -> bool:
        """Tell, quicker than a walk would, whether each entry is a question and holds no other."""
        if set(map(type, entries)) != {dict}:
            return False
        values = chain.from_iterable(map(dict.values, entries))
        if any(type(v) is list and v and type(v[0]) is dict for v in values):
            return False
        return all(self._text_field(dict.fromkeys(names)) for names in set(map(tuple, entries)))

    def holds_questions(self, value: object) -> bool:
        if isinstance(value, dict):
            inner = self._unbundled(value).values()
            return self._is_question(value) or any(map(self.holds_questions, inner))
        return isinstance(value, list) and any(map(self.holds_questions, value))

    def entry(self, entry: object, place: str, shared: Record, groups: tuple[str, ...]) -> None:
        """`shared` are the fields of the entries around it, and `groups` the names of those."""
        if isinstance(entry, list):
            if all(isinstance(part, dict) or _is_list_of_objects(part) for part in entry):
                for number, part in enumerate(entry, 1):
                    self.entry(part, f"{place}, entry {number}", shared, groups)
                return
            entry = {str(number): part for number, part in enumerate(entry, 1)}
        if not isinstance(entry, dict):
            raise InputError(f"{self._path}: {place} is {entry!r:.40}, not a question's object")
        has_text = self._text_field(entry)
        entry = entry if has_text else self._unbundled(entry)
        columns = self._columns(tuple(entry))
        has_answer = columns.answers or columns.possible_answers
        # An object within a question is a part of it, as in {"question": {"stem": ...}, ...}.
        parts = [
            n
            for n, v in entry.items()
            if isinstance(v, dict) and (has_text or (has_answer and self._is_question(v)))
        ]
        holders = [n for n, v in entry.items() if self.holds_questions(v)]
        holders = (
            [n for n in holders if n not in parts] if has_text or len(holders) == 1 else holders
        )
        rest = {name: value for name, value in entry.items() if name not in holders}
        if holders and has_text and (has_answer or columns.option_fields):
            self._add(rest, place, shared, groups)  # The others are its follow-up questions.
            rest = {name: value for name, value in rest.items() if _is_video(name)}
        if holders:
            self._group({name: entry[name] for name in holders}, rest, place, shared, groups)
        elif has_text or not any(
            v == [] and plain(n) in ("questions", "qa", "qas", "conversations")
            for n, v in entry.items()
        ):
            self._add(entry, place, shared, groups)

    def _group(
        self, held: Record, rest: Record, place: str, shared: Record, groups: tuple[str, ...]
    ) -> None:
        """Go into the fields that hold questions. Their items share the entry's other fields."""
        start = f"{place}, " if place else ""
        # Whether the fields' names are ids, of questions or of videos.
        is_index = (
            (len(held) > len(rest) or sum(map(self._is_question, held.values())) > 1)
            and not any(plain(name) in _WRAPPERS for name in held)
            and not any(map(_is_video, rest))
        )
        # Entries of another kind that stand beside the questions are counted, not shared.
        for name, value in list(rest.items()):
            if _is_series(value) and (is_index or not place or _may_be_questions(value)):
                ids = value if isinstance(value, dict) else range(1, len(value) + 1)
                self.found.others += [f"{start}{name!r}, entry {id_!r}" for id_ in ids]
            elif is_index and len(held) > 1 and value != [] and not isinstance(value, int):
                self.found.others.append(f"{start}entry {name!r}")
            else:
                continue
            del rest[name]
        shared = _merged(shared, rest)
        self.found.inherited.update(shared)
        for name, value in held.items():
            is_named = is_index and (len(held) > 1 or isinstance(value, dict) or bool(groups))
            named = (*groups, name) if is_named else groups
            if isinstance(value, list):
                for number, part in enumerate(value, 1):
                    self.entry(part, f"{start}{name!r}, entry {number}", shared, named)
            elif self._is_question(value):
                value = {"id": name} | value if is_index else value
                self.entry(value, f"{start}entry {name!r}", shared, groups)
            else:
                self.entry(value, f"{start}{name!r}", shared, named)

    def _add(self, record: Record, place: str, shared: Record, groups: tuple[str, ...]) -> None:
        record = _merged(shared, record) if shared else record
        if groups:  # From the outside in, they are a video and a task type, as in TempCompass.
            has_video = any(map(_is_video, record))
            names = ("group", "subgroup") if has_video else ("video_id", "task_type")
            record = dict(zip(names, groups, strict=False)) | record
        self.found.rows.append(record)
        self.found.places.append(place)

    def _text_field(self, entry: Record) -> str | None:
        """Return the field with the question's text, if the entry has one."""
        name: str | None = self._columns(tuple(entry)).question
        if self._given:
            name = next((n for given in self._given for n in entry if plain(n) == given), None)
        is_group = name and _is_list_of_objects(entry[name]) and self.holds_questions(entry[name])
        return None if is_group else name

    def _is_question(self, value: object) -> bool:
        """One that has lost its text is still known by its options and its answer."""
        if not isinstance(value, dict):
            return False
        columns = self._columns(tuple(value))
        has_answer = columns.answers or columns.possible_answers
        return bool(self._text_field(value) or (columns.option_fields and has_answer))

    def _unbundled(self, entry: Record) -> Record:
        """Give a chat's turns, or lists that run side by side, as a list of questions' objects."""
        if self._given:
            return entry
        for name, value in entry.items():
            if isinstance(value, list) and (pairs := _from_chat(value)):
                return entry | {name: pairs}
        texts = entry.get("questions")
        if not (isinstance(texts, list) and texts and all(isinstance(t, str) for t in texts)):
            return entry
        lists = {n: v for n, v in entry.items() if isinstance(v, list) and len(v) == len(texts)}
        names = [{"questions": "question", "answers": "answer"}.get(name, name) for name in lists]
        rows = [dict(zip(names, row, strict=True)) for row in zip(*lists.values(), strict=True)]
        return {n: value for n, value in entry.items() if n not in lists} | {"questions": rows}


def _from_chat(turns: list[Any]) -> list[Record]:
    """Pair each question with the reply to it, as the training sets of chat models have them."""
    pairs: list[Record] = []
    for turn in turns:
        if not isinstance(turn, dict):
            return []
        speaker, text = turn.get("from", turn.get("role")), turn.get("value", turn.get("content"))
        if not isinstance(text, str) or speaker not in (*_ASKERS, *_ANSWERERS, "system"):
            return []
        if speaker in _ASKERS:
            pairs.append({"question": re.sub("<image>|<video>", "", text).strip()})
        elif speaker in _ANSWERERS and pairs:
            pairs[-1].setdefault("answer", text)
    return pairs


def _own_field(path: str) -> str:
    """Return the field that marks a question's record: `q` in `qa.q`, `turns` in `turns.0.text`."""
    parts = path.split(".")
    return next((a for a, b in pairwise(parts) if b.isdecimal()), parts[-1])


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

"""The containers of question files (JSON, JSON Lines, CSV, TSV, Parquet) as flat records."""

import csv
import importlib
import io
import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from pytest_qgen.formats.files import (
    InputError,
    decode_json_lines,
    decode_text,
    parse_json,
    write_atomically,
    write_json,
)
from pytest_qgen.formats.question_columns import Columns, is_known

Record = dict[str, Any]
SUFFIXES = (".json", ".jsonl", ".csv", ".tsv", ".parquet")
_DELIMITERS = ",\t;|"
_LINES_ABOVE_HEADER = 30
_JSON_START = re.compile(r'\s*(\[\s*([\[\]{"\d]|$)|\{)')
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def names_in(records: Sequence[Record]) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(records)))


def decode_records(data: bytes, path: Path) -> list[Record]:
    """Tell the container by its content: a file's ending is often wrong."""
    if data.startswith(b"PAR1"):
        return _parquet_records(data, path)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{path} is a workbook or an archive; save the questions as CSV (UTF-8)")
    try:
        document = msgspec.json.decode(data)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        text = decode_text(data, path)
        if not text.strip():
            raise InputError(f"{path} is empty") from None
        if not _JSON_START.match(text):
            return _table_records(text, path)
        if _is_json_lines(text):
            document = decode_json_lines(data, object, path)
        else:
            document = parse_json(text, object, str(path))
    return _flattened(document, path)


def write_records(path: Path, records: Sequence[Record]) -> None:
    """Write the container that the path's ending names."""
    suffix = path.suffix.lower()
    if suffix == ".json":
        write_json(path, records)
    elif suffix == ".jsonl":
        write_atomically(path, "".join(f"{_as_json(record)}\n" for record in records))
    elif suffix == ".parquet":
        write_atomically(path, _as_parquet(records, path))
    elif suffix in (".csv", ".tsv"):
        text, names = io.StringIO(), names_in(records)
        writer = csv.writer(text, delimiter="," if suffix == ".csv" else "\t")
        writer.writerow(map(_cell, names))
        writer.writerows([_cell(record.get(name)) for name in names] for record in records)
        # Without the mark, Excel takes UTF-8 for the local code page.
        write_atomically(path, ("" if text.getvalue().isascii() else "\ufeff") + text.getvalue())
    else:
        raise InputError(f"{path} must end in one of {', '.join(SUFFIXES)}")


def _as_json(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value), ensure_ascii=False)


def _cell(value: object) -> object:
    if isinstance(value, list | dict):
        return _as_json(value)
    # After a space, a spreadsheet takes a formula for text. Reading drops the space again.
    return f" {value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


def _is_json_lines(text: str) -> bool:
    first, _, rest = text.strip().partition("\n")
    return bool(rest) and first.startswith("{") and first.rstrip().endswith("}")


def _flattened(document: object, path: Path) -> list[Record]:
    if isinstance(document, dict):
        document = list(_records_under(document))
    if not isinstance(document, list):
        raise InputError(f"{path} holds a single value, where a list of questions is expected")
    records: list[Record] = []
    for number, entry in enumerate(document, 1):
        if not isinstance(entry, dict):
            raise InputError(f"{path}: entry {number} is {entry!r:.40}, not a question's object")
        if isinstance(inner := entry.get("questions"), list):  # One entry for each video.
            shared = {name: value for name, value in entry.items() if name != "questions"}
            records += [shared | record for record in _flattened(inner, path)]
        else:
            records.append(entry)
    return records


def _is_question(value: object) -> bool:
    return isinstance(value, dict) and ("questions" in value or bool(Columns.among(value).question))


def _records_under(document: Record) -> Iterator[object]:
    """Take one question, lists under any names, questions by id, or TempCompass's nesting."""
    if _is_question(document):
        yield document
        return
    for name, value in document.items():
        if isinstance(value, list) and any(map(_is_question, value)):
            named = {"video_id": name} if len(document) > 1 else {}
            yield from (named | entry if isinstance(entry, dict) else entry for entry in value)
        elif _is_question(value):
            yield {"id": name} | value
        elif isinstance(value, dict):
            for aspect, entries in value.items():
                if isinstance(entries, list) and any(map(_is_question, entries)):
                    place = {"video_id": name, "task_type": aspect}
                    yield from (place | e if isinstance(e, dict) else e for e in entries)


def _table_records(text: str, path: Path) -> list[Record]:
    above, delimiter = _find_header(text, path)
    body = text.split("\n", above)[-1]
    reader = csv.reader(io.StringIO(body), delimiter=delimiter, strict=True)
    try:
        rows = [(above + reader.line_num, row) for row in reader]
    except csv.Error as error:
        if delimiter != "\t":
            line = above + reader.line_num
            raise InputError(f"{path}, line {line}, is not CSV: {error}; see its quotes") from None
        # Many programs write tab-separated text with no quoting at all.
        rows = [(n, line.split("\t")) for n, line in enumerate(body.split("\n"), above + 1)]
    (_, header), *rows = rows
    names = [name.strip() for name in header]
    known = [name for name in names if is_known(name)]
    if twice := [name for name in known if known.count(name) > 1]:
        raise InputError(f"{path} has two columns named {twice[0]}; remove one")
    records = []
    for line, row in rows:
        if "".join(row[len(names) :]).strip():
            raise InputError(
                f"{path}, line {line}, has {len(row)} cells under {len(names)} headers; "
                f"put a text that holds {delimiter!r} in double quotes"
            )
        if "".join(row).strip() and row != header:
            records.append(dict(zip(names, row, strict=False)))
    return records


def _find_header(text: str, path: Path) -> tuple[int, str]:
    """Return the number of lines above the header, and its delimiter."""
    lines = [line[:10_000] for line in text.split("\n", _LINES_ABOVE_HEADER)[:_LINES_ABOVE_HEADER]]
    for above, line in enumerate(lines):
        for delimiter in _DELIMITERS:
            columns = Columns.among(next(csv.reader([line], delimiter=delimiter), []))
            if columns.question and (columns.has_options or columns.answers):
                return above, delimiter
    first = next((line for line in lines if line.strip()), "")
    raise InputError(
        f"{path} is neither JSON nor a table with a header (such as question, A, B, C, D, "
        f"answer); it begins {first[:60]!r}"
    )


def _pyarrow(path: Path) -> Any:
    try:
        importlib.import_module("pyarrow.parquet")
    except ImportError:
        raise InputError(
            f'{path} is Parquet, which needs an extra: pip install "pytest-qgen[parquet]"'
        ) from None
    return importlib.import_module("pyarrow")


def _parquet_records(data: bytes, path: Path) -> list[Record]:
    arrow = _pyarrow(path)
    try:
        return _flattened(arrow.parquet.ParquetFile(io.BytesIO(data)).read().to_pylist(), path)
    except (arrow.ArrowException, OSError) as error:
        raise InputError(
            f"{path} is not readable Parquet: {' '.join(str(error).split())}"
        ) from None


def _as_parquet(records: Sequence[Record], path: Path) -> bytes:
    arrow, buffer = _pyarrow(path), io.BytesIO()
    columns = {name: [record.get(name) for record in records] for name in names_in(records)}
    try:
        arrow.parquet.write_table(arrow.table(columns), buffer)
    except arrow.ArrowException as error:
        raise InputError(f"{path} cannot hold these columns ({error}); write JSON") from None
    return buffer.getvalue()

"""Tables as people and spreadsheets save them: CSV, TSV, workbooks and Parquet."""

import csv
import importlib
import io
import json
import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from statistics import median_high
from typing import Any, NamedTuple

import msgspec

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.answers import is_position
from pytest_qgen.formats.questions.fields import Columns, Record, as_text, has_role

# Tells a table's header from a title above it.
IsHeader = Callable[[list[str]], bool]
_DELIMITERS = ",\t;|"
_LONGEST_HEADER = 10_000
# A sign before mere words and numbers, as in "-0.5" or the id "-qTAe_e0", can call nothing.
_FORMULA = re.compile(r"[=@\t\r]|[+-](?![\w .,:/%°-]*\Z)")


@dataclass
class Records:
    """What a file holds."""

    rows: list[Any] = field(default_factory=list)
    # Where each row is, such as "line 3".
    places: list[str] = field(default_factory=list)
    # The places of entries that stand beside the questions, and have none of their fields.
    others: list[str] = field(default_factory=list)
    # The fields that rows have from the entry that holds them.
    inherited: set[str] = field(default_factory=set)
    # False for a table whose columns go by number.
    has_header: bool = True
    # Whether the one row is a whole JSON file, which may hold the records.
    is_document: bool = False


class Row(NamedTuple):
    # Such as "line 3".
    place: str
    cells: list[Any]


def decode_table(text: str, path: Path, is_header: IsHeader) -> Records:
    """Read delimited text. Its delimiter is the one under which a line is a header."""
    most = limits.LINES_ABOVE_HEADER + 1
    lines = [line[:_LONGEST_HEADER] for line in text.split("\n", most)[:most]]
    usual = csv.field_size_limit(limits.CELL_CHARACTERS)  # It holds for the whole process.
    try:
        for above in range(len(lines)):
            tried = {delimiter: _cells(lines[above:], delimiter) for delimiter in _DELIMITERS}
            widest = sorted(tried, key=lambda delimiter: -len(tried[delimiter]))
            if delimiter := next((d for d in widest if _heads(tried[d], is_header)), None):
                break
        else:
            above = 0
            widths = {d: [len(_cells([line], d)) for line in lines if line] for d in _DELIMITERS}
            delimiter = max(widths, key=lambda d: median_high(widths[d] or [0]))
        # Each line above the header is read by itself, so that a quote in a title joins nothing.
        rows = [Row(f"line {n + 1}", _cells([lines[n]], delimiter)) for n in range(above)]
        rows += _rows(text.split("\n", above)[-1], above, delimiter, path)
    finally:
        csv.field_size_limit(usual)
    return records_of(rows, path, is_header)


def records_of(rows: list[Row], path: Path, is_header: IsHeader) -> Records:
    """Name the cells by the header. Without one, the columns are named 1, 2 and so on."""
    early = enumerate(rows[: limits.LINES_ABOVE_HEADER + 1])
    at = next((number for number, row in early if _heads(row.cells, is_header)), None)
    if at is None:
        names = [str(n) for n in range(1, max((len(row.cells) for row in rows), default=0) + 1)]
    else:
        header = rows[at].cells
        # Sorting a sheet can leave its header among the rows. A title fills only a few cells.
        least = max(3, _filled(header) // 2 + 1)
        above = [row for row in rows[:at] if _filled(row.cells) >= least]
        rows = above + [row for row in rows[at + 1 :] if row.cells != header]
        names = _names(header, rows, path)
    found = Records(has_header=at is not None)
    for place, cells in rows:
        if len(cells) > len(names) and _filled(cells[len(names) :]):
            raise InputError(
                f"{path}, {place}, has {len(cells)} cells under {len(names)} headers; "
                "put a text that holds the delimiter in double quotes"
            )
        if any(as_text(cell).strip("-: ") for cell in cells):  # Dashes only draw a line.
            found.rows.append(dict(zip(names, cells, strict=False)))
            found.places.append(place)
    return found


def _heads(cells: list[Any], is_header: IsHeader) -> bool:
    return all(isinstance(cell, str) for cell in cells) and _filled(cells) > 1 and is_header(cells)


def _filled(cells: list[Any]) -> int:
    return sum(bool(as_text(cell)) for cell in cells)


def _names(header: list[str], rows: list[Row], path: Path) -> list[str]:
    """Give each column a name of its own, so that none is lost when it is written back."""
    cells = [name.strip() for name in header]
    while not cells[-1] and not any(_filled(r.cells[len(cells) - 1 : len(cells)]) for r in rows):
        cells.pop()
    names: dict[str, None] = {}
    for number, name in enumerate(cells, 1):
        if name in names and has_role(name):
            raise InputError(f"{path} has two columns named {name}; remove one")
        names[f"{name} (column {number})".strip() if name in names else name] = None
    return list(names)


def _cells(lines: list[str], delimiter: str) -> list[str]:
    return next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))


def _rows(body: str, above: int, delimiter: str, path: Path) -> list[Row]:
    lines = body.split("\n")
    # Many programs write tab-separated text with no quoting. Then each line is a whole row.
    numbered = enumerate(lines if delimiter == "\t" else (), above + 1)
    bare = [Row(f"line {number}", line.split("\t")) for number, line in numbered if line]
    may_be_bare = len({len(row.cells) for row in bare if _filled(row.cells)}) == 1
    reader = csv.reader(io.StringIO(body), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, ends = [], [0]
    try:
        for cells in reader:
            rows.append(Row(f"line {above + ends[-1] + 1}", cells))
            ends.append(reader.line_num)
    except csv.Error as error:
        where = f"{path}, line {above + ends[-1] + 1},"
        if "field limit" in str(error):
            raise InputError(
                f"{where} has a cell that is too long, or a quote that is never closed; the limit "
                f"is {limits.CELL_CHARACTERS:,} characters"
            ) from None
        if may_be_bare:
            return bare
        raise InputError(f"{where} is not CSV: {error}; see its quotes") from None
    if may_be_bare and sum(len(row.cells) for row in bare) != sum(len(row.cells) for row in rows):
        return bare
    for start, end in pairwise(ends):
        if end > start + 1 and _whole_rows(lines[start:end], rows[0].cells, delimiter) > 1:
            raise InputError(
                f"{path}, line {above + start + 1}, has a quote that is closed only on line "
                f'{above + end}, so the rows between are one cell; write a quote in a text as "" '
                "within quotes"
            )
    return rows


def _whole_rows(lines: list[str], header: list[str], delimiter: str) -> int:
    """Two stray quotes make one cell of the rows between them, and that is still valid CSV."""
    width = max((n for n, name in enumerate(header, 1) if name), default=1)
    keys = [header.index(name) for name in Columns.among(header, {}).answer_fields] or [width - 1]
    rows = ([cell.strip(' "') for cell in line.split(delimiter)] for line in lines)
    return sum(
        any(cells[at] and (is_position(cells[at]) or cells.count(cells[at]) > 1) for at in keys)
        for cells in rows
        if len(cells) >= width and not any(cells[width:])
    )


def as_cell(value: object) -> object:
    """Return a list or an object as JSON. A formula gains a space, which makes it text."""
    if isinstance(value, list | dict):
        return json.dumps(msgspec.to_builtins(value), ensure_ascii=False)
    return f" {value}" if is_formula(value) else value


def is_formula(value: object) -> bool:
    return isinstance(value, str) and bool(_FORMULA.match(value))


def decode_workbook(data: bytes, path: Path, sheet: str | None, is_header: IsHeader) -> Records:
    """Read the named sheet of an .xlsx, or the only one that holds anything."""
    from python_calamine import CalamineError, load_workbook

    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        _check_unpacked_size(sum(part.file_size for part in parts), path)
        book = load_workbook(io.BytesIO(data))
        names = [sheet] if sheet in book.sheet_names else book.sheet_names
        loaded = {n: book.get_sheet_by_name(n, load_merged_cells=False) for n in names if n}
        sheets = {name: found for name, found in loaded.items() if found.height}
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InputError(f"{path} is an archive, and no readable .xlsx: {error}") from None
    if len(sheets) > 1 or (sheet and sheet not in book.sheet_names):
        listed = ", ".join(map(repr, sheets))
        raise InputError(f"{path} has the sheets {listed}; name one with --qgen-sheet=NAME")
    grid = next((found.to_python(skip_empty_area=False) for found in sheets.values()), [])
    rows = [Row(f"row {n}", list(map(_as_shown, cells))) for n, cells in enumerate(grid, 1)]
    return records_of(rows, path, is_header)


def _as_shown(cell: object) -> str:
    """A workbook keeps every number as a float, and shows 15 digits of it."""
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def decode_parquet(data: bytes, path: Path) -> list[Record]:
    arrow = pyarrow_for(path)
    try:
        file = arrow.parquet.ParquetFile(io.BytesIO(data))
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        _check_unpacked_size(sum(g.total_byte_size for g in groups), path, file.metadata.num_rows)
        return list(file.read().to_pylist())
    except (arrow.ArrowException, OSError, ValueError, OverflowError) as error:
        cause = " ".join(str(error).split())
        raise InputError(f"{path} is not readable Parquet: {cause}") from None


def _check_unpacked_size(size: int, path: Path, rows: int = 0) -> None:
    if size > limits.FILE_BYTES or rows > limits.PARQUET_ROWS:
        raise InputError(
            f"{path} is too large when unpacked; the limits are "
            f"{limits.FILE_BYTES // limits.MIB} MiB and {limits.PARQUET_ROWS:,} rows"
        )


def pyarrow_for(path: Path) -> Any:
    try:
        importlib.import_module("pyarrow.parquet")
    except ImportError:
        raise InputError(
            f'{path} is Parquet, which needs an extra: pip install "path/to/pytest-qgen[parquet]"'
        ) from None
    return importlib.import_module("pyarrow")

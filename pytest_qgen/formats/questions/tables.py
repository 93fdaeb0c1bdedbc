"""Tables as people and spreadsheets save them: CSV, TSV, workbooks and Parquet."""

import csv
import importlib
import io
import json
import re
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.answers import is_position
from pytest_qgen.formats.questions.layouts import Columns, is_known
from pytest_qgen.formats.questions.values import Record, Records, as_text, names_in

# Tells a table's header from a title above it.
IsHeader = Callable[[list[str]], bool]
_DELIMITERS = ",\t;|"
_LONGEST_HEADER = 10_000
# A sign before mere words and numbers, as in "-0.5" or the id "-qTAe_e0", can call nothing.
_FORMULA = re.compile(r"[=@\t\r]|[+-](?![\w .,:/%°-]*\Z)")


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
            delimiter = max(_DELIMITERS, key=lambda d: _width([_cells([x], d) for x in lines]))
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


def _width(rows: list[list[str]]) -> int:
    """Return the median number of cells."""
    widths = sorted(filter(None, map(len, rows)))
    return widths[len(widths) // 2] if widths else 0


def _names(header: list[str], rows: list[Row], path: Path) -> list[str]:
    """Give each column a name of its own, so that none is lost when it is written back."""
    cells = [name.strip() for name in header]
    while not cells[-1] and not any(_filled(r.cells[len(cells) - 1 : len(cells)]) for r in rows):
        cells.pop()
    names: dict[str, None] = {}
    for number, name in enumerate(cells, 1):
        if name in names and is_known(name):
            raise InputError(f"{path} has two columns named {name}; remove one")
        names[f"{name} (column {number})".strip() if name in names else name] = None
    return list(names)


def _cells(lines: list[str], delimiter: str) -> list[str]:
    return next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))


def _rows(body: str, above: int, delimiter: str, path: Path) -> list[Row]:
    bare = _split_at_tabs(body, above) if delimiter == "\t" else None
    reader = csv.reader(io.StringIO(body), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line, joined = [], above, []
    try:
        for cells in reader:
            rows.append(Row(f"line {line + 1}", cells))
            if above + reader.line_num > line + 1:
                joined.append((line + 1, above + reader.line_num))
            line = above + reader.line_num
    except csv.Error as error:
        if "field limit" in str(error):
            raise InputError(
                f"{path}, line {line + 1}, has a cell that is too long, or a quote that is never "
                f"closed; the limit is {limits.CELL_CHARACTERS:,} characters"
            ) from None
        if bare:
            return bare
        raise InputError(f"{path}, line {line + 1}, is not CSV: {error}; see its quotes") from None
    if bare and sum(len(row.cells) for row in bare) != sum(len(row.cells) for row in rows):
        return bare
    if joined:
        _refuse_stray_quotes(
            rows[0].cells, [""] * above + body.split("\n"), joined, delimiter, path
        )
    return rows


def _split_at_tabs(body: str, above: int) -> list[Row] | None:
    """Many programs write tab-separated text with no quoting. Then each line is a whole row."""
    lines = enumerate(body.split("\n"), above + 1)
    rows = [Row(f"line {number}", line.split("\t")) for number, line in lines if line]
    return rows if len({len(row.cells) for row in rows if _filled(row.cells)}) == 1 else None


def _refuse_stray_quotes(
    header: list[str], lines: list[str], joined: list[tuple[int, int]], delimiter: str, path: Path
) -> None:
    """Two stray quotes make one cell of the rows between them, and that is still valid CSV."""
    columns = Columns.among(header, {})
    keys = [header.index(name) for name in columns.answers + columns.possible_answers]
    width = len(header) - next(n for n, name in enumerate([*reversed(header), "-"]) if name)

    def is_whole_row(line: str) -> bool:
        cells = [cell.strip(' "') for cell in line.split(delimiter)]
        if len(cells) < width or any(cells[width:]):
            return False
        answers = (cells[at] for at in keys or [width - 1] if cells[at])
        return any(is_position(answer) or cells.count(answer) > 1 for answer in answers)

    for first, last in joined:
        if sum(map(is_whole_row, lines[first - 1 : last])) > 1:
            raise InputError(
                f"{path}, line {first}, has a quote that is closed only on line {last}, "
                'so the rows between are one cell; write a quote in a text as "" within quotes'
            )


def encode_table(records: Sequence[Record], delimiter: str, *, header: bool = True) -> str:
    """Write a table in which a spreadsheet runs no formula."""
    text, names = io.StringIO(), names_in(records)
    writer = csv.writer(text, delimiter=delimiter)
    if header:
        writer.writerow(map(as_cell, names))
    writer.writerows([as_cell(record.get(name)) for name in names] for record in records)
    # Without the mark, Excel takes UTF-8 for the local code page.
    return text.getvalue() if text.getvalue().isascii() else f"\ufeff{text.getvalue()}"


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
        _check_unpacked_size(
            sum(i.file_size for i in zipfile.ZipFile(io.BytesIO(data)).filelist), path
        )
        book = load_workbook(io.BytesIO(data))
        names = [sheet] if sheet in book.sheet_names else book.sheet_names
        sheets = {name: s for name in names if name and (s := book.get_sheet_by_name(name)).height}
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
    arrow = _pyarrow(path)
    try:
        file = arrow.parquet.ParquetFile(io.BytesIO(data))
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        _check_unpacked_size(sum(g.total_byte_size for g in groups), path, file.metadata.num_rows)
        return list(file.read().to_pylist())
    except (arrow.ArrowException, OSError, ValueError, OverflowError) as error:
        cause = " ".join(str(error).split())
        raise InputError(f"{path} is not readable Parquet: {cause}") from None


def encode_parquet(records: Sequence[Record], path: Path) -> bytes:
    arrow, buffer = _pyarrow(path), io.BytesIO()
    columns = {name: [record.get(name) for record in records] for name in names_in(records)}
    try:
        arrow.parquet.write_table(arrow.table(columns), buffer)
    except (arrow.ArrowException, ValueError, OverflowError) as error:
        raise InputError(f"{path} cannot hold these columns ({error}); write JSON") from None
    return buffer.getvalue()


def _check_unpacked_size(size: int, path: Path, rows: int = 0) -> None:
    if size > limits.FILE_BYTES or rows > limits.PARQUET_ROWS:
        raise InputError(
            f"{path} is too large when unpacked; the limits are "
            f"{limits.FILE_BYTES // limits.MIB} MiB and {limits.PARQUET_ROWS:,} rows"
        )


def _pyarrow(path: Path) -> Any:
    try:
        importlib.import_module("pyarrow.parquet")
    except ImportError:
        raise InputError(
            f'{path} is Parquet, which needs an extra: pip install "pytest-qgen[parquet]"'
        ) from None
    return importlib.import_module("pyarrow")

"""Labelled queries: what someone searched for, and how well each paper answers it."""

import csv
import io
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import msgspec

from pytest_qgen.formats.files import InputError, parse_json, read_text

_DELIMITERS = ",\t;|"
# Excel's own way to name the delimiter.
_SEP_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"[-+]?\d{1,9}(?:\.0*)?")
_GRADE_FIELDS = ("grade", "relevance", "rel", "score")
_ID_FIELDS, _TEXT_FIELDS = ("_id", "id", "query_id", "qid"), ("text", "query")


class Query(msgspec.Struct, frozen=True):
    """A query, and one paper that was judged for it. Several rows may judge several papers.

    Attributes:
        query: The text that is searched for.
        paper: The paper's key, or any other id that the search returns.
        contains: Words that the hit's text must hold, if any passage of the paper will not do.
        grade: How well the paper answers. From 1 up it is a right answer.
        id: Tells apart two queries of the same text.
    """

    query: str
    paper: str
    contains: str = ""
    grade: int = 1
    id: str = ""

    @property
    def name(self) -> str:
        """What its scores are kept under."""
        return f"{self.query} [{self.id}]" if self.id else self.query


Queries = str | os.PathLike[str] | Iterable[Query | Mapping[str, object]]
# Where a row stands, in words for a message, and its fields.
_Row = tuple[str, Mapping[str, object]]


def read_queries(source: Queries, qrels: str | os.PathLike[str] | None = None) -> list[Query]:
    """Read a table, JSON Lines or a JSON list, or take rows as they are. Raises InputError.

    With `qrels`, the source gives each query an id, and that file has the judgements.
    """
    if isinstance(source, str | os.PathLike):
        name, rows = str(source), _rows_in(Path(source), has_qrels=qrels is not None)
    else:
        name = "the list"
        rows = [_row(f"query {number}", row) for number, row in enumerate(source, 1)]
    if qrels is None:
        _refuse_unread_grades(rows, name)
        queries = [query for row in rows for query in _queries_in(*row)]
    else:
        queries = _judged(rows, name, Path(qrels))
    if not queries:
        raise InputError(f"{name} holds no query")
    queries = list(dict.fromkeys(queries))
    grades = Counter((query.name, query.paper, query.contains) for query in queries)
    for (query_name, paper, _), count in grades.items():
        if count > 1:
            raise InputError(f"{qrels or name} gives {paper} several grades for {query_name!r}")
    return queries


def _rows_in(path: Path, *, has_qrels: bool) -> list[_Row]:
    text = read_text(path)
    if text.lstrip().startswith("["):
        entries = enumerate(parse_json(text, list[object], str(path)), 1)
        return [_row(f"{path}, entry {number},", entry) for number, entry in entries]
    if text.lstrip().startswith("{"):
        return [_row(at, parse_json(line, object, at)) for at, line in _lines(text, path)]
    if not has_qrels:
        return list(_table_rows(text, path))
    # As MS MARCO and TREC's later tracks have them.
    rows = [(at, line.partition("\t")) for at, line in _lines(text, path)]
    if untabbed := next((at for at, (_, tab, _) in rows if not tab), None):
        raise InputError(f"{untabbed} has no text; expected an id, a tab and the query, or JSON")
    return [(at, {"id": key, "text": query}) for at, (key, _, query) in rows]


def _lines(text: str, path: Path) -> Iterator[tuple[str, str]]:
    numbered = enumerate(text.split("\n"), 1)
    return ((f"{path}, line {number},", line) for number, line in numbered if line.strip())


def _row(where: str, value: object) -> _Row:
    if isinstance(value, Query):
        return where, {**msgspec.structs.asdict(value), "id": None, "_name": value.id}
    if not isinstance(value, Mapping):
        raise InputError(f"{where} is {value!r:.40}, not an object with query and paper")
    return where, {str(name).strip().casefold(): cell for name, cell in value.items()}


def _table_rows(text: str, path: Path) -> Iterator[_Row]:
    if named := _SEP_LINE.match(text):
        # Its line stays, empty, so that the others keep their numbers.
        text = text[named.end() - 1 :]
    first = text.lstrip().partition("\n")[0]
    delimiter = named[1] if named else max(_DELIMITERS, key=first.count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    filled = (row for row in reader if "".join(row).strip())
    try:
        header = [name.strip().casefold() for name in next(filled, [])]
        if text.strip() and not header.count("query") == header.count("paper") == 1:
            raise InputError(
                f"{path} needs a header that names the columns query and paper once each; "
                f"it begins {first[:60]!r}"
            )
        for row in filled:
            where = f"{path}, line {reader.line_num},"
            if "".join(row[len(header) :]).strip():
                raise InputError(
                    f"{where} has {len(row)} cells under {len(header)} headers; "
                    f"put a text that holds {delimiter!r} in double quotes"
                )
            if any("\n" in cell.strip() for cell in row):  # Stray quotes would swallow queries.
                raise InputError(f"{where} ends a cell of several lines; see its quotes")
            if [cell.strip().casefold() for cell in row] != header:  # Joined files repeat it.
                yield where, dict(zip(header, row, strict=False))
    except csv.Error as error:
        raise InputError(f"{path}, line {reader.line_num}, is not CSV: {error}") from None


def _text(where: str, name: str, value: object) -> str:
    if value is not None and type(value) not in (str, int):
        raise InputError(f"{where} has {value!r:.40} as its {name}; expected a text")
    found = "" if value is None else str(value).strip()
    if not found and name != "contains":
        raise InputError(f"{where} has no {name}")
    return found


def _grade(where: str, value: object) -> int:
    if isinstance(value, bool):
        return int(value)
    if not _WHOLE_NUMBER.fullmatch(str(value).strip()):
        raise InputError(f"{where} has {value!r:.40} as its grade; expected a whole number")
    return int(float(str(value)))


def _first(fields: Mapping[str, object], names: Iterable[str], default: object = None) -> object:
    return next((fields[name] for name in names if name in fields), default)


def _queries_in(where: str, fields: Mapping[str, object]) -> list[Query]:
    if "paper" not in fields and "_id" in fields:
        raise InputError(f"{where} has no paper; give its judgements with --qgen-qrels")
    query, contains = (_text(where, name, fields.get(name)) for name in ("query", "contains"))
    grade, paper = _grade(where, _first(fields, _GRADE_FIELDS, 1)), fields.get("paper")
    papers = (paper or [None]) if isinstance(paper, list) else [paper]
    name = str(fields.get("_name", ""))
    return [Query(query, _text(where, "paper", key), contains, grade, name) for key in papers]


def _refuse_unread_grades(rows: list[_Row], source: str) -> None:
    """A column that tells a query's wrong answers from its right ones must not go unread."""
    if not rows or _first(rows[0][1], _GRADE_FIELDS) is not None:
        return
    for column in rows[0][1].keys() - {"query", "paper", "contains"}:
        cells = {(str(row.get("query")), str(row.get(column)).casefold()) for _, row in rows}
        values = {value for _, value in cells}
        varies_within_a_query = len(cells) > len({query for query, _ in cells})
        wrong, right = {"-1", "0", "false", "no"}, {"1", "2", "3", "4", "true", "yes"}
        if varies_within_a_query and values & wrong and values <= wrong | right:
            raise InputError(
                f"{source} seems to hold grades in {column!r}; "
                "name that column grade if it does, and else take it out"
            )


def _judged(rows: list[_Row], source: str, qrels: Path) -> list[Query]:
    """Leave out the queries without judgements: BEIR has those of every split in one file."""
    texts: dict[str, str] = {}
    for where, fields in rows:
        key = _text(where, "id", _first(fields, _ID_FIELDS))
        text = _text(where, "text", _first(fields, _TEXT_FIELDS))
        if texts.setdefault(key, text) != text:
            raise InputError(f"{where} gives a second query the id {key}")
    judgements = list(_judgements(qrels))
    if not judgements:
        raise InputError(f"{qrels} holds no judgement")
    for where, key, _, _ in judgements:
        if key not in texts:
            raise InputError(f"{where} judges the query {key!r}, which {source} does not have")
    uses = Counter(texts[key] for key in {key for _, key, _, _ in judgements})
    return [
        Query(texts[key], paper, grade=grade, id=key if uses[texts[key]] > 1 else "")
        for _, key, paper, grade in judgements
    ]


def _judgements(path: Path) -> Iterator[tuple[str, str, str, int]]:
    """TREC's lines are `query 0 paper grade`. BEIR's lack the 0, and have tabs and a header."""
    for number, (where, line) in enumerate(_lines(read_text(path), path)):
        cells = [cell.strip() for cell in line.strip().split("\t")]
        cells = cells if len(cells) >= 3 else line.split()
        if len(cells) not in (3, 4):
            raise InputError(
                f"{where} is {line[:60]!r}; expected a query's id, a paper's id and a grade"
            )
        is_header = number == 0 and cells[-1][:1].isalpha()
        if not is_header:
            yield where, cells[0], cells[-2], _grade(where, cells[-1])

"""Records, and the values in them: as text, at a dotted path, or packed into a table's cell."""

import ast
import json
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

Record = dict[str, Any]

_LITERAL = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\"""")
_LITERALS = re.compile(rf"\[[\s,]*(?:(?:{_LITERAL.pattern})[\s,]*)*\]")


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
    # Whether the rows are whole JSON documents, as the lines of JSON Lines are.
    is_json: bool = False


class NotText(Exception):
    """A list or an object stands where a question or an option belongs."""


def as_text(value: object) -> str:
    """Return the value trimmed. A missing one, None or the NaN that pandas writes, is empty."""
    if isinstance(value, str):
        return value.strip()
    return "" if value is None or value != value else str(value)


def only_text(value: object) -> str:
    """Like `as_text`, but raise NotText for a list or an object."""
    if not isinstance(value, str) and isinstance(value, list | tuple | dict):
        raise NotText
    return as_text(value)


def names_in(records: Sequence[Record]) -> list[str]:
    """Return the name of every field that any record has, in order."""
    return list(dict.fromkeys(chain.from_iterable(records)))


def unpacked(value: object) -> Any:
    """Return the list or object that a cell spells, in JSON or Python. Else return the value."""
    if isinstance(value, str):
        text = value.strip()
        inner = _literal(text) if text.startswith(("[", "{")) else None
        return inner if isinstance(inner, list | dict) else value
    if isinstance(value, tuple):
        return list(value)
    return value.tolist() if hasattr(value, "tolist") else value


def repacked(value: object, original: object) -> object:
    """Undo `unpacked`: where the original was a cell's text, spell the value as that was."""
    if not isinstance(original, str) or not isinstance(value, list | dict):
        return value
    is_python = re.match(r"[\[{\s]*'", original)
    return repr(value) if is_python else json.dumps(value, ensure_ascii=False)


def value_at(value: Any, path: str) -> Any:
    """Follow a path like `choices.text`. In a list, a name is looked up in every entry."""
    value = value if type(value) is dict else unpacked(value)
    if isinstance(value, dict) and path in value:
        return value[path]
    head, _, rest = path.partition(".")
    if isinstance(value, dict):
        return value_at(value[head], rest) if head in value else None
    if not isinstance(value, list):
        return None
    if not head.isdecimal():
        return [value_at(entry, path) for entry in value]
    entry = value[int(head)] if int(head) < len(value) else None
    return value_at(entry, rest) if rest else entry


def column(records: Sequence[Record], path: str) -> list[Any]:
    """Return each record's value at the path, or None."""
    if "." in str(path):
        return [value_at(record, path) for record in records]
    return [record.get(path) for record in records]


def with_value(holder: Any, path: str, value: object) -> Any:
    """Return a copy with another value at the path. Raise LookupError if it has no one place."""
    inner = unpacked(holder)
    head, _, rest = path.partition(".")
    if isinstance(inner, dict) and path in inner:
        return repacked(inner | {path: value}, holder)
    if isinstance(inner, dict):
        return repacked(inner | {head: with_value(inner[head], rest, value)}, holder)
    if not (isinstance(inner, list) and head.isdecimal()):
        raise LookupError(path)
    entries = list(inner)
    entries[int(head)] = with_value(entries[int(head)], rest, value) if rest else value
    return repacked(entries, holder)


def _literal(text: str) -> object:
    """JSON comes first, since Python reads its `null` and its escapes otherwise."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        pass
    try:
        with warnings.catch_warnings(action="ignore"):  # About a backslash in the user's text.
            # NumPy prints no commas, and Python would join such neighbours into one text.
            if _LITERALS.fullmatch(text):
                return [ast.literal_eval(literal) for literal in _LITERAL.findall(text)]
            return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return None

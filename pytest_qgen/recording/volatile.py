"""Text that changes from run to run, and the patterns that keep it from counting in a match."""

import json
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from urllib.parse import unquote_plus

from pytest_qgen.recording.stored_request import Json

Patterns = Sequence[re.Pattern[str]]

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_FOLDERS = r"(?:[A-Z]:)?[\w/\\.~-]{0,200}"
_PYTEST_FOLDER = rf"{_FOLDERS}pytest-of-[^/\\]+[/\\]+pytest-\d+(?:[/\\]+popen-gw\d+)?"
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_DATE = r"\d{4}-\d\d-\d\d"
_UNIX_TIME = r"\b1\d{9}(?:\d{3}){0,3}(?:\.\d+)?\b"
_SPELLED_DATE = rf"(?:\w{{3,6}}day,? )?(?:{_MONTH} +\d\d?[a-z]*|\d\d? {_MONTH}),? \d{{4}}"
# What a miss is tried with. Where two overlap, the longer comes first.
USUAL = {
    re.compile(pattern): kind
    for pattern, kind in {
        _PYTEST_FOLDER: "a temporary folder",
        rf"{_FOLDERS}\btmp[a-z0-9_]{{8}}\b": "a temporary folder",
        _UUID: "a random id",
        rf"{_DATE}[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?": "a time",
        _DATE: "a date",
        r"\b\d{1,4}[/.]\d\d?[/.]\d{2,4}\b": "a date",
        _SPELLED_DATE: "a date",
        r"\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]{0,3}day)?\b": "a date",
        r"\b\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M)?": "a time",
        _UNIX_TIME: "the time of day",
        r"(?<!\d)20\d{6}(?:[T_-]?\d{6})?(?!\d)": "a date",
        r"(?<![0-9A-Za-z])[0-9a-f]{8,64}\b": "a random id",
    }.items()
}
# What we put in place of an image or a secret always counts.
_OUR_OWN = re.compile(r"(\d+ bytes, sha256 [0-9a-f]{64}>|<redacted[\w:.-]*>)")
_IN_PLACE = "<volatile>"
_DAY_S = 86400


def compiled(given: Iterable[object], what: str) -> list[re.Pattern[str]]:
    """Raise ValueError for what is no regular expression, or one that would match anywhere."""
    patterns = []
    for text in given:
        try:
            patterns.append(pattern := re.compile(text))  # type: ignore[call-overload]
            if pattern.fullmatch(""):
                raise re.error("it matches the empty text")
        except (re.error, TypeError) as error:
            raise ValueError(f"{what} takes regular expressions, not {text!r}: {error}") from None
    return patterns


def request_key(stored: Json, volatile: Patterns = ()) -> str:
    """Return a text that equal requests share."""
    path = _steady(unquote_plus(stored["path"]), volatile) if volatile else stored["path"]
    fixed = {name: stored[name] for name in ("method", "host", "headers") if name in stored}
    return json.dumps(_counted(stored, volatile) | fixed | {"path": path}, sort_keys=True)


def advice_for(patterns: Patterns) -> str:
    """Say how to declare some of the usual patterns."""
    listed = ", ".join(f'r"{pattern.pattern}"' for pattern in patterns)
    return f"mark the test layer_b(volatile=[{listed}]), or add that to the setting qgen_volatile"


def fresh_values(text: str) -> Iterator[tuple[re.Pattern[str], str]]:
    """Yield what another run will probably not repeat, with the pattern that covers it."""
    for found in re.finditer(_UNIX_TIME, text):
        if abs(int(found[0][:10]) - time.time()) < _DAY_S:
            yield re.compile(_UNIX_TIME), found[0]
    for moment in (time.gmtime(), time.localtime()):
        for pattern, form in ((_DATE, "%Y-%m-%d"), (_SPELLED_DATE, "%B %d, %Y")):
            if (today := time.strftime(form, moment)) in text:
                yield re.compile(pattern), today
    for folder in re.findall(r"pytest-of-[^/\\]+[/\\]+pytest-\d+", text):
        yield re.compile(_PYTEST_FOLDER), folder
    for value in re.findall(_UUID, text):
        if value[14] == "4":  # Other versions are derived from a name.
            yield re.compile(_UUID), value


def _counted(value: Any, volatile: Patterns) -> Any:
    if isinstance(value, dict):
        # A date in a model's name says which model it is.
        inner = {k: _counted(v, () if k == "model" else volatile) for k, v in value.items()}
        is_schema = "properties" in value or value.get("type") in ("object", "OBJECT")
        if is_schema and isinstance(inner.get("required"), list):  # Often made from a set.
            inner["required"] = sorted(inner["required"], key=str)
        return inner
    if isinstance(value, list):
        return [_counted(item, volatile) for item in value]
    if not volatile:
        return value
    if isinstance(value, str):
        return _steady(value, volatile)
    is_volatile = type(value) in (int, float) and any(p.fullmatch(str(value)) for p in volatile)
    return _IN_PLACE if is_volatile else value


def _steady(text: str, volatile: Patterns) -> str:
    pieces = _OUR_OWN.split(text)
    for pattern in volatile:
        pieces[::2] = [pattern.sub(_IN_PLACE, piece) for piece in pieces[::2]]
    return "".join(pieces)

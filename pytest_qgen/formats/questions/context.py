"""What an item is asked about beyond its video: a clip, a time, an image or a passage.

Stored reviews know an item by its context, so a change to these names must keep old contexts.
"""

import hashlib
import math
import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import cache

from pytest_qgen.formats.questions.fields import (
    NAMES,
    FieldMap,
    Record,
    as_text,
    column,
    plain,
    unpacked,
    value_at,
)

TimeSpan = tuple[float, float]

_ROW_NUMBERS = frozenset(
    {"", "unnamed0", "index", "idx", "no", "n", "nr", "num", "number", "row", "line", "serial"}
)
_SERIAL = re.compile(r"(?:uu|gu|item|sample|example|row|record|qa|data)(?:id|idx|index|no|number)")
_MEDIA = re.compile(r"(?i)\.(?:mp4|mkv|avi|mov|webm|gif|jpe?g|png|webp|wav|mp3|flac)\Z")
_SAMPLE = 20
# Fields that describe an item or its making, as `plain` spells them.
_DESCRIPTIVE = re.compile(
    rf"{_SERIAL.pattern}|(?:run|task)(?:id|idx|index|no|number)"
    r"|question(?:idx|index|no|num|number|uid)|sourcenodes|family|skilltarget|subpattern|split"
    r"|subset|source|seed|version|model|level|tags?|notes?|comments?|remarks?|author|status"
    r"|.*(?:difficulty|explanation|rationale|reasoning|annotator|reviewer|score|confidence).*"
    r"|(?:created|updated|generated|modified)(?:at|on|by)?|.*(?:type|category)"
)
_SPANS = ("timespan", "timerange", "timereference", "timewindow", "span", "ts", "timestamps")
_BOUNDS = ("{}", "{}time", "{}sec", "{}secs", "{}seconds", "{}s", "clip{}", "video{}", "time{}")
_CLOCK = re.compile(
    r"(?:(?:(\d{1,4}):)?(\d{1,4}):)?(\d{1,9}(?:\.\d{1,20})?(?:[eE][-+]?\d\d?)?) ?s?"
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
# A longer value, such as an image in a cell, is kept as its digest.
_LONGEST_KEPT = 80


def is_descriptive(name: str) -> bool:
    """Tell whether a field, like `difficulty`, describes an item and is no part of it."""
    return bool(_DESCRIPTIVE.fullmatch(plain(name)))


def contexts(
    records: Sequence[Record], names: Sequence[str], used: Collection[str], mapped: FieldMap
) -> list[str]:
    """Join each record's other fields. Any may name its clip, unless it is known not to."""
    left_out = {str(name).partition(".")[0] for name in used} | {*used, *mapped.get("ignore", ())}
    wanted = {name for name in names if name not in left_out and _may_identify(name, records)}
    paths = mapped.get("context", ())
    if not wanted and not paths:
        return [""] * len(records)

    @cache
    def in_order(present: tuple[str, ...]) -> list[tuple[str, str]]:
        return sorted((plain(name), str(name)) for name in {*wanted.intersection(present), *paths})

    def context(record: Record) -> str:
        texts = ((name, _short(value_at(record, path))) for name, path in in_order(tuple(record)))
        return "\n".join([f"{name}: {text}" for name, text in texts if text])

    return list(map(context, records))


def names_media(records: Sequence[Record], name: str) -> bool:
    """Tell whether a field's values are the names of videos, images or sounds."""
    return any(_MEDIA.search(as_text(value)[-9:]) for value in column(records[:_SAMPLE], name))


def time_fields(names: Sequence[str], mapped: FieldMap) -> Sequence[str]:
    """Return the field that holds a start and an end, or the two that hold them, or none."""
    spelt = {plain(name): name for name in names}
    usual = [[name] for name in _SPANS] + [[f.format("start"), f.format("end")] for f in _BOUNDS]
    found = ([spelt[name] for name in group] for group in usual if spelt.keys() >= set(group))
    return mapped.get("time_span") or next(found, [])


def time_spans(records: Sequence[Record], fields: Sequence[str]) -> list[TimeSpan | None]:
    """Read seconds, or times like 01:15. A span that is neither, or runs backwards, is None."""
    if not fields:
        return [None] * len(records)
    columns = [column(records, name) for name in fields]
    return list(map(_span, columns[0] if len(fields) == 1 else zip(*columns, strict=True)))


def _may_identify(name: str, records: Sequence[Record]) -> bool:
    if plain(name) in NAMES["id"] or _SERIAL.fullmatch(plain(name)):
        # A second id that recurs names something that items share.
        ids = list(filter(None, map(as_text, column(records, name))))
        return len(set(ids)) < len(ids) or names_media(records, name)
    return not (plain(name) in _ROW_NUMBERS or is_descriptive(name)) or names_media(records, name)


def _short(value: object) -> str:
    text = as_text(value)
    if len(text) <= _LONGEST_KEPT:
        return text
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _span(value: object) -> TimeSpan | None:
    bounds = unpacked(value)
    if isinstance(bounds, str):
        bounds = bounds.split("-")
    elif isinstance(bounds, dict):
        bounds = [bounds.get("start"), bounds.get("end")]
    if not isinstance(bounds, list) or len(bounds) != 2:
        return None
    start, end = map(_seconds, bounds)
    return (start, end) if 0 <= start <= end < math.inf else None


def _seconds(value: object) -> float:
    if isinstance(value, float):
        return value
    text = unicodedata.normalize("NFKC", as_text(value))
    # Beside a point, a comma groups thousands. "1,500" alone may be either, so it is not read.
    if "." in text or not _THOUSANDS.fullmatch(text):
        text = text.replace(",", "" if "." in text else ".")
    if not (match := _CLOCK.fullmatch(text)):
        return math.nan
    return int(match[1] or 0) * 3600 + int(match[2] or 0) * 60 + float(match[3])

"""Calling someone's search function, and reading what it returns."""

import asyncio
import inspect
import math
import sqlite3
import unicodedata
from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator, Mapping
from itertools import islice
from numbers import Integral, Real
from typing import Any, NamedTuple, NoReturn
from uuid import UUID

from pytest_qgen.formats.files import InputError

# Takes a query's text, and returns its hits, the best first.
Search = Callable[..., Any]
# How many hits are asked for, and how many papers are scored.
DEPTH = 100
# A search may return more than it is asked for, and many passages of one paper.
_MOST_HITS = 100 * DEPTH
_PAPER_FIELDS = ("paper", "paper_id", "zotero_key", "doc_id", "id", "_id")
_TEXT_FIELDS = ("text", "unit_text", "chunk_text")
_RANK_FIELDS = ("rank", "score")
_ABSENT = object()


class Hit(NamedTuple):
    """One result of a search.

    Attributes:
        paper: The paper's key.
        text: The passage, if the search returns one.
        ranked: False if the search gave it a rank or score that is no number.
    """

    paper: str
    text: str | None = None
    ranked: bool = True

    def holds(self, words: str) -> bool:
        """Whether the passage holds these words, whatever their case and white space."""
        return not words or _plain(words) in _plain(self.text or "")


class SearchFailed(Exception):
    """Someone's search function raised an exception, which is this one's cause."""


def ask(search: Search, query: str, ids: Collection[str] = (), /, **offered: object) -> list[Hit]:
    """Run one search. `limit`, and anything offered, is passed if the function names it.

    `ids` are some that the search may return. They show up a hit whose id is not its first part.
    """
    wanted = inspect.signature(search).parameters
    options = {name: value for name, value in {"limit": DEPTH, **offered}.items() if name in wanted}
    try:
        found = search(query, **options)
        if inspect.isawaitable(found):
            found = asyncio.run(_awaited(found))
        if isinstance(found, Iterator):
            found = list(islice(found, _MOST_HITS))
    except Exception as error:
        raise SearchFailed(f"{query!r} raised {type(error).__name__}: {error}") from error
    # A mapping or a data frame would give the names of its fields.
    is_listed = isinstance(found, Iterable) and not hasattr(found, "keys")
    if not is_listed or isinstance(found, str | bytes | set | frozenset):
        raise InputError(f"the search returned {found!r:.60}; expected a list of hits, best first")
    return [_as_hit(each, ids) for each in islice(found, _MOST_HITS)]


async def _awaited(result: Awaitable[object]) -> object:
    return await result


def _as_hit(found: object, ids: Collection[str]) -> Hit:
    if isinstance(found, Hit):
        return found._replace(paper=str(found.paper))
    if _is_id(found):
        return Hit(str(found))
    record = dict(found) if isinstance(found, sqlite3.Row) else found
    if (paper := _field(record, _PAPER_FIELDS)) is not _ABSENT:
        text, rank = _field(record, _TEXT_FIELDS), _field(record, _RANK_FIELDS)
    elif isinstance(found, tuple | list) and found:
        paper, text, rank = _parts(found, ids)
    if not _is_id(paper):
        _refuse(record, "it has no id")
    unranked = rank is None or (isinstance(rank, Real) and not math.isfinite(rank))
    return Hit(str(paper), text if isinstance(text, str) else None, not unranked)


def _parts(found: tuple[Any, ...] | list[Any], ids: Collection[str]) -> tuple[Any, Any, Any]:
    """Read an id that a text, a score or both follow."""
    paper, *rest = found
    if not _is_id(paper):
        _refuse(found, "its first part is no id")
    texts = [part for part in rest if isinstance(part, str)]
    scores = [part for part in rest if isinstance(part, Real)]
    if isinstance(found, list) and not (texts or scores):
        _refuse(found, "it is a list of its own, as if for one of several queries")
    if len(texts) > 1 or len(scores) > 1 or len(texts + scores) + rest.count(None) < len(rest):
        _refuse(found, "it has more than an id, a text and a score")
    if isinstance(paper, Integral) and any(isinstance(score, Integral) for score in scores):
        _refuse(found, "either number may be the id")
    if any(text in ids and text != paper for text in texts):
        _refuse(found, "an id stands where the text should")
    return paper, next(iter(texts), None), next(iter(scores), _ABSENT)


def _refuse(hit: object, why: str) -> NoReturn:
    raise InputError(
        f"the search returned the hit {hit!r:.60}, and {why}; expected an id, (id, text), "
        f"(id, score), or a record with one of {', '.join(_PAPER_FIELDS)}"
    )


def _is_id(value: object) -> bool:
    return isinstance(value, str | Integral | UUID) and not isinstance(value, bool)


def _field(record: object, names: tuple[str, ...]) -> object:
    for name in names:
        if isinstance(record, Mapping) and name in record:
            return record[name]
        if hasattr(record, name):
            return getattr(record, name)
    return _ABSENT


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())

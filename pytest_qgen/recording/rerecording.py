"""Putting a run's calls into a cassette so that its diff shows only what has really changed.

Each reply has new ids, times and headers. Where the answer is the same as before, the old reply
stays, and later requests name its ids. Where it is not, the new reply takes over those old stamps
that nothing depends on.
"""

import itertools
import json
import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pytest_qgen.recording.matching import Patterns, SentRequest, UnplayedCalls, request_key
from pytest_qgen.recording.storage import Exchange
from pytest_qgen.recording.stored_request import Json, is_numbers, map_texts
from pytest_qgen.recording.stored_response import with_parsed_json

# In a model's reply: when and where it was made.
_STAMP = re.compile(
    r"created|(created|completed|expires)_at|create_?[tT]ime|timings|time_info|\w+_duration"
    r"|system_fingerprint|obfuscation|latencyMs|(queue|prompt|completion|total)_time"
)
_ID = re.compile(r"id|\w+_id|[a-z]+Id")
# What belongs to one answer alone, and may differ although that answer is the same.
_SEAL = re.compile(r"signature|thought_?[sS]ignature|encrypted_content")
_ACCOUNTING = frozenset({"usage", "usageMetadata", "sequence_number", "times", "parts", "layout"})
# What a model has passed to a tool is its answer, whatever the names.
_ARGUMENTS = frozenset({"input", "args", "arguments"})
_STAMP_HEADER = re.compile(
    r"id$|ratelimit|-ms$|time|latency|duration|trace|region|cost|^age$|etag|expires|modified"
)
# A shorter id, such as `call_1`, could stand in a later request by chance.
_LONG_WORD = re.compile(r"[\w-]{12,}")
_Path = tuple[str | int, ...]


@dataclass(frozen=True)
class UsedCall:
    """A call of this run that belongs in the cassette."""

    sent: SentRequest
    exchange: Exchange
    is_model: bool


def words_in(requests: Sequence[Json]) -> set[str]:
    """Return all that may be an id which these requests have taken from a reply."""
    return {word for request in requests for word in _LONG_WORD.findall(_all_text(request))}


def merged(
    used: Sequence[UsedCall],
    on_disk: Sequence[Exchange],
    *,
    is_kept: Callable[[Exchange], bool],
    replaces_all: bool,
    needed_elsewhere: set[str],
    volatile: Patterns,
    base_is_known: bool,
) -> list[Exchange]:
    """Return the cassette's new calls, as far as possible in the order of its old ones.

    `is_kept` is asked about each old call that no new one replaces. With `replaces_all`, a new call
    replaces every recording of its request. `needed_elsewhere` are the words that the requests in
    the test's other cassettes hold.
    """
    rest = UnplayedCalls(on_disk, volatile, base_is_known=base_is_known)
    # One server under two ports would be two servers to a replay.
    pairs = [
        (new if new is old else rest.with_recorded_port(new), old)
        for new, old in _paired(used, rest, needed_elsewhere)
    ]
    for call in used if replaces_all else ():
        while rest.take(call.sent):
            pass

    # A call that has no recording takes the place of a dropped one to the same address.
    kept: list[Exchange] = []
    dropped: dict[object, deque[Exchange]] = defaultdict(deque)
    positions = {id(call): position for position, call in enumerate(on_disk)}
    for left in sorted(rest.remaining(), key=lambda call: positions[id(call)]):
        (kept if is_kept(left) else dropped[_address(left)]).append(left)
    needed = needed_elsewhere | words_in([new.request for new, _ in pairs])
    placed, position, last_of = [], -1, dict[str, int]()
    for call, (new, old) in zip(used, pairs, strict=True):
        if not old and dropped[_address(new)]:
            old = dropped[_address(new)].popleft()
        if old and old.response is not new.response and old != new:
            stamped = _stamped(new.response, old.response, call.is_model, needed)
            new = Exchange(new.request, stamped, new.is_partial)
        key = request_key(new.request, volatile)  # Equal requests must stay in the run's order.
        position = last_of[key] = max(positions[id(old)] if old else position, last_of.get(key, -1))
        placed.append((position, new))
    for old in kept:
        behind = last_of.get(request_key(old.request, volatile), -1)
        placed.append((max(positions[id(old)], behind), old))
    return [call for _, call in sorted(placed, key=lambda pair: pair[0])]


def _paired(
    used: Sequence[UsedCall], on_disk: UnplayedCalls, needed_elsewhere: set[str]
) -> list[tuple[Exchange, Exchange | None]]:
    """Return what to keep of each call, with the recording of the same request that it replaces."""
    renames: dict[str, str] = {}
    pairs = []
    for call in used:
        request, response = call.exchange.request, call.exchange.response
        new = Exchange(_renamed(request, renames), _renamed(response, renames))
        new.is_partial = call.exchange.is_partial
        old = on_disk.take(replace(call.sent, stored=_renamed(call.sent.stored, renames)))
        if old and old != new:
            ids = _same_answer(new.response, old.response, call.is_model)
            if ids is not None and needed_elsewhere.isdisjoint(words_in([{"ids": list(ids)}])):
                renames |= ids
                new = old
        pairs.append((new, old))
    return pairs


def _address(call: Exchange) -> object:
    return call.request["method"], call.request["path"]


def _all_text(value: Any) -> str:
    return json.dumps(value).replace("\\n", " ")


def _renamed(stored: Json, renames: dict[str, str]) -> Json:
    def rename(text: str, _: object) -> str:
        return renames.get(text) or _LONG_WORD.sub(lambda id_: renames.get(id_[0], id_[0]), text)

    return map_texts(stored, rename) if renames else stored


def _same_answer(new: Json, old: Json, is_model: bool) -> dict[str, str] | None:
    """Return the old id for each new one, or None if the replies differ in more than stamps."""
    (one, new_ids), (other, old_ids) = (_answer(reply, is_model) for reply in (new, old))
    if one != other or new_ids.keys() != old_ids.keys():
        return None
    return {value: old_ids[path] for path, value in new_ids.items() if value != old_ids[path]}


def _answer(reply: Json, is_model: bool) -> tuple[list[object], dict[object, str]]:
    """Return what a reply says, and apart from that its ids."""
    view = with_parsed_json(reply)[0]
    events = view.get("stream", {}).get("events")
    said = []
    ids: dict[str, int] = {}
    # A stream may be cut into other runs of events.
    for part in [view | {"stream": view["stream"]["says"]}, *events] if events else [view]:
        leaves = {}
        for path, value in _leaves(part, ()):
            kind = _kind(path, value, is_model)
            if kind in ("id", "seal"):
                ids.setdefault(value, len(ids))
            elif kind == "answer":
                leaves[path] = value
        said.append(leaves)
    return [leaves for leaves, _ in itertools.groupby(said)], {n: v for v, n in ids.items()}


def _leaves(value: Any, path: _Path) -> Iterator[tuple[_Path, Any]]:
    if value and isinstance(value, dict):
        for name, item in value.items():
            yield from _leaves(item, (*path, name))
    elif value and isinstance(value, list) and not is_numbers(value):
        for number, item in enumerate(value):
            yield from _leaves(item, (*path, number))
    else:
        yield path, value


def _kind(path: _Path, value: Any, is_model: bool) -> str:
    """Is this value an "id", a "seal", a "stamp", "accounting", or a part of the "answer"?"""
    names = [name for step in path if isinstance(step, str) for name in step.split(".")] or [""]
    is_long = isinstance(value, str) and bool(_LONG_WORD.search(value))
    if names[0] == "headers":
        is_id = is_long and names[-1].endswith("id")
        return "id" if is_id else "stamp" if _STAMP_HEADER.search(names[-1]) else "answer"
    if names[0] == "encoding":
        return "stamp"
    if not is_model or not _ARGUMENTS.isdisjoint(names):
        return "answer"
    if any(map(_STAMP.fullmatch, names)):
        return "stamp"
    # `parts` is a stream's own only at the top: in Gemini's replies it holds the answer.
    if names[0] in _ACCOUNTING or any(n in _ACCOUNTING and n != "parts" for n in names):
        return "accounting"
    if is_long and _ID.fullmatch(names[-1]):
        return "id"
    return "seal" if is_long and _SEAL.fullmatch(names[-1]) else "answer"


def _stamped(new: Json, old: Json, is_model: bool, needed: set[str]) -> Json:
    """Return the new reply with the old one's stamps, and those of its ids that nothing needs."""
    before = dict(_leaves(old, ()))
    # OpenAI keeps a response under its id, and a later recording may go on from it.
    is_kept_by_server = any(str(v).startswith("resp_") for p, v in before.items() if p[-1] == "id")

    def stamped(value: Any, path: _Path) -> Any:
        if isinstance(value, dict):
            return {name: stamped(item, (*path, name)) for name, item in value.items()}
        if isinstance(value, list):
            return [stamped(item, (*path, number)) for number, item in enumerate(value)]
        if type(before.get(path)) is not type(value) or value is None:
            return value
        kind = _kind(path, value, is_model)
        is_free = kind == "id" and needed.isdisjoint(_LONG_WORD.findall(value))
        is_free &= path[0] == "headers" or not is_kept_by_server
        return before[path] if is_free or (kind == "stamp" and path != ("encoding",)) else value

    return stamped(new, ())  # type: ignore[no-any-return]

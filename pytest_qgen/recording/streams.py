"""A streamed reply, stored so that it reads as its text and replays in its parts.

`says` holds each text whole, by its path in an event. `events` holds a run of like events once:
`parts` gives the lengths of its pieces of each text, and `each` the other values that vary.
"""

import copy
import itertools
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from pytest_qgen.recording.stored_request import Json, parse_json

# The fields whose values a stream sends piece by piece.
_PIECEWISE = frozenset(
    {"content", "text", "delta", "response", "completion", "refusal", "transcript"}
    | {"arguments", "partial_json", "thinking", "reasoning", "reasoning_content"}
)
_DATA_LINE = re.compile(r"data:(?<![^\n]data:) ?(?=\{)")


def stored_stream(text: str) -> Json | None:
    """Return the form of server-sent events or lines of JSON, or None for any other text."""
    if data_line := _DATA_LINE.search(text):
        prefix, end = data_line[0], "\r\n\r\n" if "\r\n\r\n" in text else "\n\n"
    elif text.startswith("{") and "}\n{" in text:
        prefix, end = "", "\n"
    else:
        return None
    says: dict[str, list[str]] = defaultdict(list)
    parsed = [_event(block, prefix) for block in text.split(end)]
    events: list[Json | str] = []
    for shape, like in itertools.groupby(parsed, _shape):
        run: list[Any] = list(like)
        events += [_merged(run, says)] if shape else run
    whole = {path: "".join(pieces) for path, pieces in says.items()}
    return {"says": whole, "prefix": prefix, "end": end, "events": events}


def stream_text(stream: Json, dumps: Callable[[Any], str]) -> str:
    """Return the stream as it was sent. `dumps` writes an event's JSON."""
    blocks = (
        event
        if isinstance(event, str)
        else event.get("before", "") + stream["prefix"] + dumps(event["data"])
        for event in events_in(stream)
    )
    return str(stream["end"].join(blocks))


def events_in(stream: Json) -> Iterator[Json | str]:
    """Yield each event with its `data`, or as text if that is no JSON."""
    runs = [run for run in stream["events"] if isinstance(run, dict)]
    pieces = {}
    for path, text in stream["says"].items():
        ends = [0, *itertools.accumulate(n for r in runs for n in r.get("parts", {}).get(path, ()))]
        ends[-1] = len(text)  # A credential that was put back may have another length.
        pieces[path] = iter([text[start:end] for start, end in itertools.pairwise(ends)])
    for run in stream["events"]:
        if isinstance(run, str):
            yield run
            continue
        varying = {
            path: [next(pieces[path]) for _ in n] for path, n in run.get("parts", {}).items()
        }
        varying |= run.get("each", {})
        for number in range(run.get("times", 1)):
            data = copy.deepcopy(run["data"])
            for path, values in varying.items():
                _put(data, path, values[number])
            yield {"before": run.get("before", ""), "data": data}


def _event(block: str, prefix: str) -> Json | str:
    start = block.rfind("\n") + 1
    try:
        data = parse_json(block[start + len(prefix) :]) if block.startswith(prefix, start) else None
    except ValueError:
        return block
    if not isinstance(data, dict):
        return block
    leaves = dict(_leaves(data, ""))
    # Several choices, tool calls or blocks each have a text of their own.
    which = "".join(f"#{v}" for path, v in leaves.items() if path.endswith("index"))
    return {"before": block[:start], "data": data, "leaves": leaves, "which": which}


def _leaves(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    inner: dict[Any, Any] = {}
    if isinstance(value, dict) and all(key.isidentifier() for key in value):
        inner = value
    elif isinstance(value, list) and all(isinstance(item, dict) for item in value):
        inner = dict(enumerate(value))
    for key, item in inner.items():
        yield from _leaves(item, f"{path}.{key}" if path else key)
    if path and not inner:
        yield path, value


def _shape(event: Json | str) -> object:
    if isinstance(event, str) or not event["leaves"]:
        return None if isinstance(event, str) else repr(event)
    kinds = [(path, type(value)) for path, value in event["leaves"].items()]
    return event["before"], event["which"], event["data"].get("type"), kinds


def _merged(run: list[Json], says: dict[str, list[str]]) -> Json:
    first, parts, each = run[0], {}, {}
    for path, value in first["leaves"].items():
        values = [event["leaves"][path] for event in run]
        if isinstance(value, str) and path.rpartition(".")[2] in _PIECEWISE and any(values):
            name = path + (first["which"] if first["which"].strip("#0") else "")
            says[name] += values
            parts[name] = list(map(len, values))
            _put(first["data"], path, "")
        elif any(other != value for other in values):
            each[path] = values
            _put(first["data"], path, None)
    times = len(run) if len(run) > 1 else None
    optional = {"before": first["before"], "times": times, "parts": parts, "each": each}
    return {"data": first["data"]} | {name: value for name, value in optional.items() if value}


def _put(data: Any, path: str, value: Any) -> None:
    *above, last = (int(s) if s.isdecimal() else s for s in path.partition("#")[0].split("."))
    for step in above:
        data = data[step]
    data[last] = value

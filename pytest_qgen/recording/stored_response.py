"""What is kept of a reply, and how it is given back.

A stream reads as its text and replays in its parts. `says` holds each text whole, by its path in an
event. `events` holds a run of like events once: `parts` gives the lengths of its pieces of each
text, and `each` the other values that vary.
"""

import base64
import contextlib
import copy
import itertools
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from pytest_qgen.formats.credentials import REDACTED
from pytest_qgen.formats.http import HttpResponse
from pytest_qgen.models.failures import Failure, failure_of
from pytest_qgen.recording.stored_request import Json, parse_json

BODY_FORMS = frozenset({"json", "stream", "text", "base64"})
# Every other header is kept, as some client may act on it.
_DROPPED_HEADER = re.compile(
    # About the connection, and about the bytes as they travelled.
    r"connection|keep-alive|transfer-encoding|content-(length|encoding)|trailer|upgrade|alt-svc"
    # For browsers and proxies.
    r"|date|server|server-timing|via|vary|nel|report-to|cf-.*|x-envoy-.*|access-control-.*"
    r"|strict-transport-security|.*-policy|x-(content-type|frame)-options|x-xss-protection"
    # About whose account it is.
    r"|(.*-)?(org|organization|project|account|tenant|workspace|user|email|ip)(-.*)?"
)
_CHECKSUM_HEADER = re.compile(r"content-md5|(.*-)?digest|x-amz-(crc32|checksum-.*)|x-goog-hash")
# How a server may have written its JSON. Without a layout, it is as `json.dumps` writes it.
_LAYOUTS: dict[str, dict[str, Any]] = {
    "": {},
    "compact": {"separators": (",", ":"), "ensure_ascii": False},
    "compact ascii": {"separators": (",", ":")},
    "indented": {"indent": 2, "ensure_ascii": False},
    "indented ascii": {"indent": 2},
    "spaced": {"ensure_ascii": False},
}
# Nobody reads a vector or thousands of values, and YAML takes 50 times as long over them as JSON.
_VECTOR = re.compile(r'\[(?:\s*-?\d+\.[\deE+-]+,){32}|"embedding": ?"[\w+/]{200}')
_MOST_VALUES = 5000
# The fields whose values a stream sends piece by piece.
_PIECEWISE = frozenset(
    {"content", "text", "delta", "response", "completion", "refusal", "transcript"}
    | {"arguments", "partial_json", "thinking", "reasoning", "reasoning_content"}
)
_DATA_LINE = re.compile(r"data:(?<![^\n]data:) ?(?=\{)")


def stored_response(response: HttpResponse, method: str, *, is_model: bool) -> Json:
    """Return a decompressed reply as a cassette holds it, but with its secrets still in it.

    A model's JSON may lose its white space. Any other body comes back byte for byte.
    """
    headers = {
        name: _without_cookies(value) if name == "set-cookie" else value
        for name, value in response.headers.items()
        if not _DROPPED_HEADER.fullmatch(name) or (name == "content-length" and method == "HEAD")
    }
    stored = {"status": response.status, "headers": headers} | _body(response.body, is_model)
    return stored if body_of(stored) == response.body else without_checksums(stored)


def without_checksums(stored: Json) -> Json:
    """For a reply whose bytes have changed."""
    kept = {k: v for k, v in stored["headers"].items() if not _CHECKSUM_HEADER.fullmatch(k)}
    return stored | {"headers": kept}


def body_of(stored: Json) -> bytes:
    """Return the body that a replay gives."""
    if "base64" in stored:
        return base64.b64decode(stored["base64"])
    if "text" in stored:
        return str(stored["text"]).encode()
    layout = stored.get("layout", "")
    options = _LAYOUTS[layout.removesuffix("newline").strip()]

    def dumps(value: Any) -> str:
        return json.dumps(value, **options)

    text = dumps(stored["json"]) if "json" in stored else stream_text(stored["stream"], dumps)
    return (f"{text}\n" if layout.endswith("newline") else text).encode(errors="backslashreplace")


def with_parsed_json(stored: Json) -> tuple[Json, Callable[[Json], Json]]:
    """Return the reply with JSON parsed that is stored as text, and what undoes that."""
    try:
        parsed = parse_json(stored.get("text", ""))
    except ValueError:
        return stored, lambda changed: changed
    view = {name: part for name, part in stored.items() if name != "text"} | {"json": parsed}

    def as_stored(changed: Json) -> Json:
        value = changed["json"]
        text = stored["text"] if value == parsed else json.dumps(value, separators=(",", ":"))
        return {name: part for name, part in changed.items() if name != "json"} | {"text": text}

    return view, as_stored


def failure_in(stored: Json) -> Failure | None:
    """Return the error that a reply reports: by its status, inside a 200, or in mid-stream."""
    return next(filter(None, (failure_of(stored["status"], b) for b in _reports(stored))), None)


def _reports(stored: Json) -> Iterator[object]:
    text = stored.get("text", "")
    stream = stored.get("stream") or stored_stream(text) or {"says": {}, "events": [text]}
    for event in events_in(stream):
        lines = event if isinstance(event, str) else event["before"]
        if isinstance(event, dict) and "error" in event["data"]:
            yield event["data"]
        if said := re.search(r"event:(?<![^\n]event:) ?error\s+(?:data: ?(.*))?", lines):
            yield {"error": said[1] or "the stream reports an error"}
    yield with_parsed_json(stored)[0].get("json", text)


def _without_cookies(header: str) -> str:
    """Without its date, a cookie is as good next year."""
    return "\n".join(f"{line.partition('=')[0]}={REDACTED}; Path=/" for line in header.splitlines())


def _body(body: bytes, is_model: bool) -> Json:
    try:
        text = body.decode()
    except UnicodeDecodeError:
        return {"base64": base64.b64encode(body).decode()}
    if text.startswith(("{", "[")) and (_VECTOR.search(text) or text.count('":') > _MOST_VALUES):
        with contextlib.suppress(msgspec.DecodeError, RecursionError):
            one_line = msgspec.json.format(text, indent=-1)
            return {"text": one_line if is_model and "\n" in text.rstrip() else text}
    try:
        form = {"json": parse_json(body)}
    except ValueError:
        if not (stream := stored_stream(text)):
            return {"text": text}
        form = {"stream": stream}
    for name in _LAYOUTS:
        layout = f"{name} newline".strip() if "json" in form and text.endswith("\n") else name
        laid_out = form | {"layout": layout} if layout else form
        if body_of(laid_out) == body:
            return laid_out
    if is_model and "stream" in form:  # Anthropic pads its events with spaces.
        form["layout"] = "compact"
    return form if is_model and _meaning(body_of(form)) == _meaning(body) else {"text": text}


def _meaning(body: bytes) -> str:
    """Return a text that two bodies share if a client reads the same from both."""
    with contextlib.suppress(ValueError):
        return json.dumps(json.loads(body))
    lines = []
    for line in body.splitlines():
        try:
            lines.append(json.dumps(json.loads(line.removeprefix(b"data:"))))
        except ValueError:
            lines.append(repr(line))
    return "\n".join(lines)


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

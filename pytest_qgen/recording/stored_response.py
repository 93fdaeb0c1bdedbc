"""What is kept of a reply, and how it is given back."""

import base64
import contextlib
import json
import re
from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from pytest_qgen.formats.credentials import REDACTED
from pytest_qgen.formats.http import HttpResponse
from pytest_qgen.models.failures import Failure, failure_of
from pytest_qgen.recording.stored_request import Json, parse_json
from pytest_qgen.recording.streams import events_in, stored_stream, stream_text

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


def opened(stored: Json) -> tuple[Json, Callable[[Json], Json]]:
    """Return the reply with JSON parsed that is stored as text, and what undoes that."""
    try:
        parsed = parse_json(stored.get("text", ""))
    except ValueError:
        return stored, lambda changed: changed
    view = {name: part for name, part in stored.items() if name != "text"} | {"json": parsed}

    def closed(changed: Json) -> Json:
        value = changed["json"]
        text = stored["text"] if value == parsed else json.dumps(value, separators=(",", ":"))
        return {name: part for name, part in changed.items() if name != "json"} | {"text": text}

    return view, closed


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
    yield opened(stored)[0].get("json", text)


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

"""What is kept of a request and a response: their meaning, without host, key or image bytes."""

import base64
import json
import re
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import msgspec
from vcr.filters import decode_response

from pytest_qgen.formats.files import digest
from pytest_qgen.recording.secrets import REDACTED, SECRET_NAME, SECRET_PARAMETER, Secrets

Json = dict[str, Any]

# What stands before these belongs to the base URL.
_API_PATH = re.compile(r"/(chat/completions|completions|embeddings|responses|messages|models)/?$")
_DATA_URL = re.compile(r"data:([\w/+.-]+);base64,")
_SHORTEST_BARE_IMAGE = 1024
# These say something about the moment or the account, and nothing about the model.
_TRANSIENT = frozenset({401, 402, 403, 407, 408, 409, 425, 429})
_STREAMED_ERROR = re.compile(r'^(event: ?error|data: ?\{\s*"error"\s*:\s*[{"])', re.MULTILINE)


def canonical_request(request: Any, secrets: Secrets) -> Json:
    secrets.learn_url(request.uri)
    secrets.learn_headers(request.headers)
    url = urlsplit(request.uri)
    known = _API_PATH.search(url.path)
    path = f"/{known[1]}" if known else url.path
    if query := sorted(p for p in parse_qsl(url.query) if not SECRET_PARAMETER.search(p[0])):
        path += f"?{urlencode(query)}"
    canonical: Json = {"method": request.method, "path": secrets.hide(path)}
    if body := _body_bytes(request):
        try:
            canonical["json"] = _meaning(_loads(body), secrets)
        except ValueError:
            canonical["text"] = secrets.hide(_plain_body(body, request.headers))
    return canonical


def request_key(canonical: Json) -> str:
    return json.dumps(canonical, sort_keys=True)


def stored_response(response: Json, secrets: Secrets) -> Json | None:
    """Return what to keep of vcrpy's response, or None if it must not be replayed."""
    secrets.learn_headers(response["headers"])
    status = response["status"]["code"]
    if status in _TRANSIENT or status >= 500:
        return None
    response = decode_response(response)
    headers = {name.lower(): values[0] for name, values in response["headers"].items()}
    stored: Json = {"status": status}
    kept = ("content-type", "content-encoding", "location")
    stored["headers"] = {name: secrets.hide(headers[name]) for name in kept if name in headers}
    body = response["body"]["string"] or b""
    try:
        stored["json"] = _map_strings(_loads(body), secrets.hide)
    except ValueError:
        try:
            stored["text"] = secrets.hide(body.decode())
        except UnicodeDecodeError:
            stored["base64"] = base64.b64encode(body).decode()
    return None if status < 400 and _reports_error(stored) else stored


def vcr_response(stored: Json, url: str) -> Json:
    if "json" in stored:
        body = json.dumps(stored["json"]).encode()
    else:
        body = stored["text"].encode() if "text" in stored else base64.b64decode(stored["base64"])
    headers = {name: [value] for name, value in stored["headers"].items()}
    return {
        "status": {"code": stored["status"], "message": ""},
        "headers": headers | {"content-length": [str(len(body))]},
        "body": {"string": body},
        "url": url,
    }


def _reports_error(stored: Json) -> bool:
    """Gateways report an overloaded model inside a 200."""
    body = stored.get("json")
    in_json = isinstance(body, dict) and bool(body.get("error"))
    return in_json or _STREAMED_ERROR.search(stored.get("text", "")) is not None


def _loads(body: bytes) -> Any:
    try:
        return msgspec.json.decode(body)
    except msgspec.DecodeError:
        return json.loads(body)


def _body_bytes(request: Any) -> bytes:
    body = request.body_bytes
    if body is None or isinstance(body, bytes | bytearray):
        return bytes(body or b"")
    return json.dumps(body, default=str).encode()  # aiohttp hands over its `json=` unencoded.


def _plain_body(body: bytes, headers: Mapping[str, str]) -> str:
    if boundary := str(headers.get("content-type", "")).partition("boundary=")[2]:
        body = body.replace(boundary.encode(), b"boundary")  # It is random.
    try:
        return body.decode()
    except UnicodeDecodeError:
        return _fingerprint("binary", body)


def _meaning(value: Any, secrets: Secrets) -> Any:
    if isinstance(value, dict):
        return {
            name: REDACTED
            if isinstance(item, str) and SECRET_NAME.search(name)
            else _meaning(item, secrets)
            for name, item in value.items()
        }
    if isinstance(value, list):
        return [_meaning(item, secrets) for item in value]
    if isinstance(value, str):
        return _image_digest(value) or secrets.hide(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _map_strings(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {change(name): _map_strings(item, change) for name, item in value.items()}
    if isinstance(value, list):
        return [_map_strings(item, change) for item in value]
    return change(value) if isinstance(value, str) else value


def _image_digest(text: str) -> str | None:
    data_url = _DATA_URL.match(text)
    if not data_url and len(text) < _SHORTEST_BARE_IMAGE:
        return None
    try:
        data = msgspec.convert(text[data_url.end() if data_url else 0 :], bytes)  # Fast base64.
    except msgspec.ValidationError:
        return None
    return _fingerprint(data_url[1] if data_url else "base64", data)


def _fingerprint(kind: str, data: bytes) -> str:
    return f"<{kind}, {len(data)} bytes, sha256 {digest(data)}>"

"""What is kept of a request: all that gives it its meaning, alike on every machine."""

import base64
import functools
import itertools
import os
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

import msgspec

from pytest_qgen.formats import limits
from pytest_qgen.formats.credentials import REDACTED, Secrecy, Where, looks_random, secrecy
from pytest_qgen.formats.files import digest
from pytest_qgen.formats.http import HttpRequest, decode_json
from pytest_qgen.gateway.hosts import is_loopback

# Each machine gives these its own value. A request below one is stored with the variable's name.
BASE_URL_VARIABLES = (
    "QGEN_VLM_BASE_URL",
    "QGEN_LLM_BASE_URL",
    "QGEN_EMBED_BASE_URL",
    "OPENAI_BASE_URL",
    "OPENAI_API_BASE",
)
# The host of a call that was recorded without one.
ANY_HOST = "*"
_DEFAULT_PORTS = {"http": 80, "https": 443}
Json = dict[str, Any]

# Most headers differ from one library or machine to the next. These choose what is answered.
_MEANINGFUL_HEADER = re.compile(
    r"range|x-amz-target|soapaction|anthropic-beta|openai-beta|x-goog-upload-(command|offset)"
    r"|(.*-)?(model|deployment|provider)(-name|-id)?"
)
# A signed URL is signed anew each time, with the time of day.
_SIGNATURE = re.compile(r"(?i)sig|(.*-)?signature")
_SIGNED_TIME = re.compile(r"(?i)(x-\w+-)?(date|expires)|s[et]|sk[et]|(oauth_)?(timestamp|nonce)")
_FORM = re.compile(r"[\w.%\[\]-]+=[!-~]*", re.ASCII)
_URL = re.compile(r"https?://\S+")
_DATA_URL = re.compile(r"data:([\w/+.-]+)(?:;[\w=.-]+)*?;base64,")
_BASE64_START = re.compile(r"[\w+/\r\n-]{200}", re.ASCII)
_SHORTEST_BARE_IMAGE = 1024
_LONGEST_NAME = 40
_LONGEST_REMEMBERED = 500_000
_GZIP_OR_DEFLATE = 32 + zlib.MAX_WBITS
# A cassette's own levels come on top of a body's.
_DEEPEST_BODY = limits.NESTING - 20


class Address(NamedTuple):
    """A host, and a path without its query. The host is empty for the fixtures' own clients."""

    host: str
    path: str


def _port_of(url: SplitResult) -> int | None:
    """Return the URL's port, also where its scheme implies it."""
    return url.port or _DEFAULT_PORTS.get(url.scheme)


def literal_address(url: SplitResult, own_ports: Sequence[int]) -> Address:
    """A server that the test has started has a new port each time, so it goes by its number."""
    host, port = url.hostname or "", _port_of(url)
    if is_loopback(host):
        host = "loopback" if host == "127.0.0.1" else host
        host += f":#{own_ports.index(port) + 1}" if port in own_ports else f":{port}"
    elif port != _DEFAULT_PORTS.get(url.scheme):
        host += f":{port}"
    return Address(host, url.path or "/")


def address_below_variable(url: SplitResult) -> Address | None:
    """Return the address as `$VARIABLE` and the rest of the path, if a known base URL begins it."""
    for name in BASE_URL_VARIABLES:
        base = os.environ.get(name, "").strip()
        if base and (path := _path_below(url, base)):
            return Address(f"${name}", path)
    return None


def below_endpoint(url: SplitResult, base_urls: Sequence[str]) -> tuple[str, str]:
    """Return the path and the query without what belongs to the endpoint's base URL."""
    for base in base_urls:
        if path := _path_below(url, base):
            own = parse_qsl(urlsplit(base).query)
            return path, urlencode([pair for pair in parse_qsl(url.query) if pair not in own])
    return url.path, url.query


def _path_below(url: SplitResult, base_url: str) -> str | None:
    """Return what follows the base URL. Azure's deployment stays, as it names the model."""
    try:
        base = urlsplit(base_url)
        if (base.hostname, _port_of(base)) != (url.hostname, _port_of(url)):
            return None
    except ValueError:
        return None
    prefix = base.path.rstrip("/").partition("/deployments/")[0]
    prefix = prefix.removesuffix("/chat/completions").removesuffix("/embeddings")
    return url.path.removeprefix(prefix) if url.path.startswith(f"{prefix}/") else None


def is_unset_variable(host: str) -> bool:
    """Was this recorded below a base URL that the present run has not been told?"""
    return host.startswith("$") and not os.environ.get(host[1:], "").strip()


def may_have_moved(recorded: str, sent: str) -> bool:
    """Could these be one loopback server, which has been given another port?"""
    (name, _, port), (other_name, _, other_port) = recorded.rpartition(":"), sent.rpartition(":")
    both_numbered = port.startswith("#") and other_port.startswith("#")
    is_local = name == "loopback" or (bool(name) and is_loopback(name))
    return is_local and name == other_name and not both_numbered


class TextPlace(NamedTuple):
    """Where a text stands in a stored request or reply."""

    # Its field's name, and that of the field above.
    name: str = ""
    parent: str = ""
    in_list: bool = False
    # Is it a part of a prompt, or of a model's answer?
    is_spoken: bool = False


def map_texts(
    value: Any,
    change: Callable[[str, TextPlace], str],
    is_spoken: Callable[[Json, str], bool] = lambda holder, name: False,
    place: TextPlace = TextPlace(),  # noqa: B008 (it is immutable)
) -> Any:
    """Return the value with `change` applied to each text, and to each name with no place."""
    if isinstance(value, str):
        return change(value, place)
    if isinstance(value, list) and not is_numbers(value):
        inner = place._replace(in_list=True)
        places = (
            inner._replace(name=before) if _names_credential(before, item) else inner
            for before, item in itertools.pairwise(["", *value])
        )
        return [map_texts(v, change, is_spoken, at) for v, at in zip(value, places, strict=True)]
    if not isinstance(value, dict):
        return value
    changed = {}
    for key, item in value.items():
        # As in `"client_secret": {"value": ...}` and `{"name": "api_key", "value": ...}`.
        name = str(value.get("name", value.get("key", place.name))) if key == "value" else key
        inner = TextPlace(name, place.name, place.in_list, place.is_spoken or is_spoken(value, key))
        is_plain = len(key) < 16 and key.replace("_", "").isalpha()
        new_key = key if is_plain else change(key, TextPlace(is_spoken=place.is_spoken))
        changed[new_key] = map_texts(item, change, is_spoken, inner)
    return changed


def _names_credential(before: object, item: object) -> bool:
    """As in `["--api-key", ...]` and `["authorization", ...]`. A list of words does not count."""
    if not (isinstance(before, str) and isinstance(item, str) and len(before) < _LONGEST_NAME):
        return False
    return secrecy(before, item, Where.FIELD) is not Secrecy.NONE and looks_random(item)


def is_numbers(values: list[Any]) -> bool:
    """Is it a list, such as a vector, that a walk need not enter?"""
    return bool(values) and set(map(type, values)) <= {int, float}


def stored_request(request: HttpRequest, address: Address, query: str) -> Json:
    """Return the request as a cassette holds it, but with its secrets still in it."""
    stored: Json = {"method": request.method}
    if address.host:
        stored["host"] = address.host
    stored["path"] = stored_path(address.path, query)
    headers = sorted(request.headers.items())
    if meaningful := {k: v for k, v in headers if _MEANINGFUL_HEADER.fullmatch(k)}:
        stored["headers"] = meaningful
    return stored | _body(request) if request.body else stored


def stored_path(path: str, query: str) -> str:
    """Return the path with its query, whose parameters are put in order."""
    path = re.sub(r"(?i)%3C(redacted[^/]*?)%3E", r"<\1>", path)
    pairs = sorted(_parameters(query), key=lambda pair: pair[0])
    return f"{path}?{urlencode(pairs, safe='<>:')}" if pairs else path


def parse_json(body: bytes | str) -> Any:
    """Raise ValueError for what is no JSON, or is nested too deeply for a cassette."""
    try:
        return _within_depth(decode_json(body))
    except RecursionError:
        raise ValueError("too deep") from None


def _within_depth(value: Any) -> Any:
    level = [value]
    for _ in range(_DEEPEST_BODY):
        holders = [v for v in level if type(v) is dict or (type(v) is list and not is_numbers(v))]
        if not (
            level := [item for v in holders for item in (v.values() if type(v) is dict else v)]
        ):
            return value
    raise ValueError("too deep")


def unzipped(body: bytes) -> bytes | None:
    """Undo gzip or deflate, or return None if the body is in neither."""
    try:
        return zlib.decompress(body, _GZIP_OR_DEFLATE)
    except zlib.error:
        return None


def fingerprint(kind: str, data: bytes) -> str:
    """Return what stands for an image or another file in a cassette."""
    return f"<{kind}, {len(data)} bytes, sha256 {digest(data)}>"


def _body(request: HttpRequest) -> Json:
    if "content-encoding" in request.headers:
        request = replace(request, body=unzipped(request.body) or request.body)
    body = request.body
    if boundary := re.search(r'boundary="?([^";]+)', request.headers.get("content-type", "")):
        return {"form": list(_multipart_fields(body, boundary[1].encode()))}
    try:
        return {"json": _canonical(_within_depth(request.json))}
    except (ValueError, RecursionError):
        text = _text_or_fingerprint(body)
    if _FORM.fullmatch(text):
        return {"form": [{name: _canonical(value)} for name, value in _parameters(text)]}
    return {"text": text}


def _parameters(query: str) -> list[tuple[str, str]]:
    pairs = parse_qsl(query, keep_blank_values=True, errors="backslashreplace")
    if any(_SIGNATURE.fullmatch(name) for name, _ in pairs):
        return [(name, REDACTED if _SIGNED_TIME.fullmatch(name) else v) for name, v in pairs]
    return pairs


def _multipart_fields(body: bytes, boundary: bytes) -> Iterator[Json]:
    for part in body.split(b"--" + boundary):
        head, _, content = part.partition(b"\r\n\r\n")
        if not head.strip(b"-\r\n"):
            continue
        about = head.decode(errors="replace")
        content = content.removesuffix(b"\r\n")
        name = found[1] if (found := re.search(r'\bname="?([^";\r]*)', about)) else about.strip()
        file = re.search(r'\bfilename="?([^";\r]*)', about)
        # `requests` sends each of its `files=` as a file, a credential too.
        if file and secrecy(name, "any", Where.PARAMETER) is not Secrecy.CERTAIN:
            yield {name: fingerprint(f"file {file[1]}", content)}
        else:
            yield {name: _canonical(_text_or_fingerprint(content))}


def _text_or_fingerprint(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return fingerprint("binary", data)


def _canonical(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _canonical(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_canonical(item) for item in value]
    if isinstance(value, str):
        return _image_fingerprint(value) or _unsigned(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _unsigned(text: str) -> str:
    """An image's address may be signed."""
    if not _URL.fullmatch(text):
        return text
    url, _, query = text.partition("?")
    pairs = _parameters(urlsplit(f"?{query}").query)
    is_signed = any(secrecy(*pair, Where.PARAMETER) is not Secrecy.NONE for pair in pairs)
    return f"{url}?{urlencode(pairs, safe='<>:')}" if is_signed else text


def _image_fingerprint(text: str) -> str | None:
    if data_url := _DATA_URL.match(text):
        kind, text = data_url[1], text[data_url.end() :]
    elif len(text) >= _SHORTEST_BARE_IMAGE and _BASE64_START.match(text):
        kind = "base64"
    else:
        return None
    is_small = len(text) <= _LONGEST_REMEMBERED
    return (_remembered_fingerprint if is_small else _base64_fingerprint)(kind, text)


def _base64_fingerprint(kind: str, text: str) -> str | None:
    try:
        return fingerprint(kind, msgspec.convert(text, bytes))  # The fastest base64 at hand.
    except msgspec.ValidationError:
        pass
    # Google's clients use the URL-safe alphabet. Others wrap the lines, or leave out the padding.
    plain = "".join(text.splitlines()).rstrip("=").replace("-", "+").replace("_", "/")
    try:
        data = base64.b64decode(plain + "=" * (-len(plain) % 4), validate=True)
    except ValueError:
        return None
    # Text that merely looks like base64 does not come back the same.
    return fingerprint(kind, data) if base64.b64encode(data).decode().startswith(plain) else None


# A pipeline sends the same frames with call after call.
_remembered_fingerprint = functools.lru_cache(maxsize=64)(_base64_fingerprint)

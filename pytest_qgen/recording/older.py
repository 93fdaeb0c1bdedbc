"""Reading other cassettes into today's form: our formats 1 and 2, and those of vcrpy.

Format 2 is a part of format 3. The calls of the other two become partial ones: format 1 kept no
host, no base path and no parameter that is named like a secret, and vcrpy drops what it is told to.
"""

import base64
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

import yaml

from pytest_qgen.formats.credentials import REDACTED, Secrecy, Where, secrecy
from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.recording.secrets import Secrets
from pytest_qgen.recording.stored_request import (
    ANY_HOST,
    Address,
    Json,
    fingerprint,
    literal_address,
    stored_request,
    unzipped,
)
from pytest_qgen.recording.stored_response import stored_response

# The version that a cassette of vcrpy is read as.
VCR_VERSION = 0


class VcrRequest(NamedTuple):
    """A request, under the names that vcrpy gives its parts."""

    method: str
    uri: str
    headers: Mapping[str, str]
    body: bytes


@dataclass
class VcrCassette:
    """What pytest-recording's fixture `vcr` gives a layer_b test: the requests that it has made."""

    requests: list[VcrRequest] = field(default_factory=list)
    play_count: int = 0


def allow_python_tags(loader: Any) -> Any:
    """Return a safe loader that reads the objects which vcrpy has dumped as plain data."""

    def plain(self: Any, tag: str, node: yaml.Node) -> object:
        if isinstance(node, yaml.ScalarNode):
            return self.construct_scalar(node)
        is_list = isinstance(node, yaml.SequenceNode)
        return (self.construct_sequence if is_list else self.construct_mapping)(node, deep=True)

    lenient: Any = type("Loader", (loader,), {})
    lenient.add_multi_constructor("tag:yaml.org,2002:python/", plain)
    return lenient


def upgraded(document: Any) -> Any:
    """Return a parsed cassette in today's form. One of a wrong shape may raise any error."""
    if not isinstance(document, dict):
        return document
    if "interactions" in document:
        secrets = Secrets()
        calls = [_from_vcr(interaction, secrets) for interaction in document["interactions"]]
        return {"version": VCR_VERSION, "model": None, "calls": calls}
    if document.get("version") in (1, 2) and isinstance(document.get("calls"), list):
        calls = [
            _from_format_1(call) if 1 in (document["version"], call.get("version")) else call
            for call in document["calls"]
        ]
        return document | {"calls": calls}
    return document


def other_bodies(request: HttpRequest, stored: Json) -> list[Json]:
    """Return what format 1 made of a form, where today's form cannot be had from that."""
    if "form" not in stored:
        return []
    if boundary := request.headers.get("content-type", "").partition("boundary=")[2]:
        body = request.body.replace(boundary.encode(), b"boundary")
        return [{"text": fingerprint("binary", body)}]
    return [{"json": {name: value for field in stored["form"] for name, value in field.items()}}]


def vcr_paths(folder: Path, name: str) -> list[Path]:
    """Return where pytest-recording, given this folder, or pytest-vcr keep a test's cassette."""
    safe = re.sub(r"""[<>?%*:|"'/\\]""", "-", name).removesuffix(".yaml")
    return [folder / f"{safe}.yaml", folder / f"{safe}.json", folder.parent / f"{safe}.yaml"]


def _from_format_1(call: Json) -> Json:
    old = call["request"]
    text = json.dumps(old["json"]) if "json" in old else old.get("text", "")
    headers = {"content-type": "boundary=boundary"} if text.startswith("--boundary") else {}
    request = HttpRequest(old["method"], "", headers, text.encode())
    path, _, query = old["path"].partition("?")
    stored = stored_request(request, Address(ANY_HOST, path), query)
    return {"request": stored, "response": call["response"], "is_partial": True}


def _from_vcr(interaction: Json, secrets: Secrets) -> Json:
    sent, got = interaction["request"], interaction["response"]
    body = sent.get("body")
    if isinstance(body, dict) and not body.keys() & {"state", "args"}:  # aiohttp's `json=`.
        body = json.dumps(body)
    request = HttpRequest(sent["method"].upper(), sent["uri"], _headers(sent), _bytes(body))
    url = urlsplit(request.url)
    # vcrpy's filters leave any placeholder, such as `key=DUMMY`.
    query = [
        (name, REDACTED if _is_filtered(name) else value)
        for name, value in parse_qsl(url.query, keep_blank_values=True)
    ]
    secrets.learn_headers(request.headers)
    stored = stored_request(request, literal_address(url, ()), urlencode(query))

    headers = _headers(got)
    status = got["status_code"] if "status_code" in got else got["status"]["code"]
    packed = _bytes(got["content"] if "content" in got else got["body"])
    encoding = headers.get("content-encoding", "")
    plain = unzipped(packed) if encoding else None
    reply = HttpResponse(status, headers, plain or packed)
    response = stored_response(reply, request.method, is_model=False)
    if plain:
        response["encoding"] = encoding
    elif encoding in ("br", "zstd") and "base64" in response:  # The client unpacks it, as it did.
        response["headers"]["content-encoding"] = encoding
    hidden = secrets.hide_request(stored)
    secrets.note_reply(response)
    return {"request": hidden, "response": response, "is_partial": True}


def _is_filtered(name: str) -> bool:
    return secrecy(name, "any-long-key-1234", Where.PARAMETER) is Secrecy.CERTAIN


def _headers(message: Json) -> dict[str, str]:
    headers = {}
    for name, given in (message.get("headers") or {}).items():
        values = given if isinstance(given, list) else [given]
        texts = (v.decode("latin-1") if isinstance(v, bytes) else str(v) for v in values)
        headers[name.lower()] = ("\n" if name.lower() == "set-cookie" else ", ").join(texts)
    return headers


def _bytes(body: Any) -> bytes:
    return b"".join(_chunks(body))


def _chunks(body: Any) -> Iterator[bytes]:
    """A body is text or bytes, perhaps inside the dump of a file or an iterator."""
    if isinstance(body, str | bytes):
        yield body.encode(errors="backslashreplace") if isinstance(body, str) else body
    elif isinstance(body, dict) and "base64_string" in body:
        yield base64.b64decode(body["base64_string"])
    elif isinstance(body, dict | list):
        for item in body.values() if isinstance(body, dict) else body:
            yield from _chunks(item)

"""A credential at every place of five APIs' requests and replies, in each spelling."""

import base64
import contextlib
import html
import json
import random
import string
from urllib.parse import quote

import pytest

from pytest_qgen.models import HttpRequest, HttpResponse
from pytest_qgen.recording.location import CassetteLocation
from pytest_qgen.recording.recorder import Recorder
from tests.support.web import Stopped, stop

SCHEMA = {"type": "object", "properties": {"town": {"type": "string", "description": "Where"}}}
CALL = {"id": "call_1", "function": {"name": "weather", "arguments": '{"town": "Oakby"}'}}
USE = {"type": "tool_use", "id": "t1", "name": "weather", "input": {"town": "Oakby"}}
OUTPUT = {"type": "function_call", "call_id": "c1", "name": "weather", "arguments": "{}"}
# For each path: a request, its reply, and what makes an event of a stream from a piece of text.
APIS = {
    "/v1/chat/completions": (
        {
            "model": "m",
            "user": "ann",
            "messages": [
                {"role": "user", "content": [{"image_url": {"url": "https://a.invalid/1?x=1"}}]},
                {"role": "assistant", "tool_calls": [CALL]},
                {"role": "tool", "content": "dry"},
            ],
            "tools": [{"function": {"name": "weather", "parameters": SCHEMA}}],
        },
        {"id": "c", "choices": [{"message": {"content": "Dry", "tool_calls": [CALL]}}]},
        lambda text: {"choices": [{"index": 0, "delta": {"content": text}}]},
    ),
    "/v1/responses": (
        {
            "model": "m",
            "instructions": "Be brief",
            "input": [OUTPUT, {"type": "function_call_output", "output": "dry"}],
            "tools": [{"type": "mcp", "server_url": "https://a.invalid/", "headers": {"A": "b"}}],
        },
        {"output": [OUTPUT, {"role": "assistant", "content": [{"text": "Dry"}]}], "user": "ann"},
        lambda text: {"type": "response.output_text.delta", "output_index": 1, "delta": text},
    ),
    "/v1/messages": (
        {
            "model": "m",
            "system": "Be brief",
            "messages": [{"role": "user", "content": [{"type": "tool_result", "content": "dry"}]}],
            "mcp_servers": [{"url": "https://a.invalid/"}],
        },
        {"role": "assistant", "content": [{"thinking": "Hm"}, USE], "stop_reason": "tool_use"},
        lambda text: {"type": "content_block_delta", "index": 1, "delta": {"partial_json": text}},
    ),
    "/v1beta/models/m:generateContent": (
        {
            "systemInstruction": {"parts": [{"text": "Be brief"}]},
            "contents": [{"role": "user", "parts": [{"functionResponse": {"response": "dry"}}]}],
        },
        {"candidates": [{"content": {"parts": [{"text": "Dry"}]}}], "modelVersion": "m"},
        lambda text: {"candidates": [{"content": {"parts": [{"text": text}]}}]},
    ),
    "/api/generate": (
        {"model": "m", "prompt": "Rain?", "options": {"stop": ["."]}},
        {"model": "m", "response": "Dry", "done_reason": "stop"},
        lambda text: {"response": text, "done": False},
    ),
    "/v1/embeddings": (
        {"model": "m", "input": ["Rain"]},
        {"data": [{"object": "embedding", "embedding": [0.25] * 40}], "model": "m"},
        None,
    ),
}
SPELLINGS = [
    str,
    lambda secret: quote(secret, safe=""),
    lambda secret: quote(quote(secret, safe="")),
    lambda secret: json.dumps(json.dumps(secret).replace("/", r"\/")),
    lambda secret: html.escape(secret).replace("/", "&#47;"),
    lambda secret: secret.encode().hex(),
    lambda secret: base64.b64encode(f"user:{secret}".encode()).decode(),
    lambda secret: base64.urlsafe_b64encode(secret.encode()).decode(),
]


def variants(value, text):
    """Yield the value with the text added to each of its texts, and as a name in each object."""
    if isinstance(value, str):
        yield f"{value} {text}"
    elif isinstance(value, dict):
        yield value | {text: 1}
        for name, item in value.items():
            yield from (value | {name: changed} for changed in variants(item, text))
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield from ([*value[:at], new, *value[at + 1 :]] for new in variants(item, text))


def exchanges(path, text):
    """Yield a query, a request's body and a reply, of which one holds the text."""
    request, reply, event = APIS[path]
    plain = HttpResponse(body=json.dumps(reply).encode())
    yield f"?note={quote(text)}", request, plain
    yield from (("", changed, plain) for changed in variants(request, text))
    for changed in variants(reply, text):
        yield "", request, HttpResponse(body=json.dumps(changed).encode())
    yield "", request, HttpResponse(400, body=json.dumps({"error": f"Saw {text}"}).encode())
    yield "", request, HttpResponse(200, {"x-debug": text}, plain.body)
    if event:
        lines = [json.dumps(event(text[at : at + 4])) for at in range(0, len(text), 4)]
        form = "{}\n" if path.startswith("/api") else "data: {}\n\n"
        yield "", request, HttpResponse(body="".join(map(form.format, lines)).encode())


@pytest.mark.parametrize("path", APIS)
def test_credential_reaches_no_file(tmp_path, no_endpoints, path):
    seeded, saved = random.Random(path), 0
    for number, spell in enumerate(SPELLINGS):
        core = "".join(seeded.choices(string.ascii_letters + string.digits, k=18))
        secret = f"{core}/7+a=="
        for place, (query, body, reply) in enumerate(exchanges(path, spell(secret))):
            headers = {seeded.choice(["x-api-key", "x-goog-api-key", "authorization"]): secret}
            url = f"https://model.invalid{path}{query}"
            request = HttpRequest("POST", url, headers, json.dumps(body).encode())
            location = CassetteLocation(tmp_path / f"{number}-{place}", "test")
            with contextlib.suppress(Stopped):
                recorder = Recorder(location, "once", "test", stop)
                recorder.respond(request).then(reply)
                recorder.close()
                recorder.finish()
            text = "".join(file.read_text() for file in location.folder.glob("*"))
            assert core not in text
            assert spell(secret)[8:24] not in text
            if not location.file(None).path.exists():
                assert body == APIS[path][0], "a secret in a request can always be hidden"
                assert spell is not str, "and so can a plain repetition"
                continue
            saved += 1
            replayed = Recorder(location, "none", "test", stop).respond(request)
            if spell is str or reply.body == json.dumps(APIS[path][1]).encode():
                assert replayed.body.replace(b" ", b"") == reply.body.replace(b" ", b"")
    assert saved > 50

"""A reply comes back as it was sent, and a stream reads as its text."""

import json

import pytest
import requests
import yaml

from pytest_qgen.models import HttpResponse
from pytest_qgen.recording import storage
from tests.support.web import Stopped

WORDS = ["The", " cup", " is", " 红", ".\n", "Yes"]
ODD = ["1e3", "~", " a\n\tb \n\n", "\0\x1b\ufeff\ufffe\x7f\x85", "a\r\nb", 1e22, 10**30, "\ud800"]


def events(make, form="data: {}\n\n", end="", **options):
    dumped = (json.dumps(make(n, word), **options) for n, word in enumerate(WORDS))
    return "".join(map(form.format, dumped)) + end


def chunk(n, word):
    delta = {"content": word} | ({} if n else {"role": "assistant"})
    return {"id": "c", "choices": [{"index": 0, "delta": delta}], "obfuscation": "x" * n}


STREAMS = {
    "chat": events(chunk, end="data: [DONE]\n\n", separators=(",", ":"), ensure_ascii=False),
    "chat with comments": events(chunk, ": waiting\n\ndata:{}\n\n", "data: [DONE]\n"),
    "responses": events(
        lambda n, word: {"type": "delta", "sequence_number": n, "delta": word},
        "event: delta\ndata: {}\n\n",
    ),
    "gemini": events(
        lambda n, word: {"candidates": [{"content": {"parts": [{"text": word}]}}], "n": [n, 1]},
        "data: {}\r\n\r\n",
    ),
    "ollama": events(lambda n, word: {"created_at": f"T{n}", "response": word}, "{}\n"),
}
BODIES = {
    "compact": '{"a":"杯","b":[1,2.5]}',
    "indented": '{\n  "a": 1\n}\n',
    "oddly spaced": '{ "a" : 1.10, "a": 2 }',
    "not finite": '{"a": NaN, "b": -Infinity}',
    "deep": "[" * 99 + "]" * 99,
    "deeper than the stack": "[" * 5000 + "]" * 5000,
    "words of YAML": json.dumps({"<<": {"a": 1}, "=": "=", "on": ODD, "k" * 3000: 1, "": None}),
    "long line": json.dumps({"a": "".join(map(str, ODD)).replace("\n", "") * 200 + "😀'\"\\"}),
    "long text": "line \u2028\n" * 40_000,
    "vector": json.dumps({"data": [[n / 7 for n in range(100)]]}, indent=1),
    "odd events": 'data: {}\n\ndata: {}\n\ndata: {"a.b": {"text": "x"}}\n\ndata: {"0": [{}]}\n\n',
    **STREAMS,
}


def record_and_replay(cassettes, site, body, path=""):
    site.respond = lambda request: HttpResponse(body=body.encode())
    for mode in ("once", "none"):
        with cassettes.run(mode):
            reply = requests.post(site.url + path, json={})
    assert len(site.requests) == 1
    return reply.content.decode()


@pytest.mark.parametrize("name", BODIES)
def test_body_comes_back_byte_for_byte(cassettes, site, name):
    assert record_and_replay(cassettes, site, BODIES[name]) == BODIES[name]


@pytest.mark.parametrize("name", STREAMS)
def test_stream_reads_as_its_text(cassettes, site, name):
    assert record_and_replay(cassettes, site, STREAMS[name], "/chat/completions") == STREAMS[name]
    (call,) = yaml.safe_load(cassettes.text)["calls"]
    assert list(call["response"]["stream"]["says"].values()) == ["".join(WORDS)]
    assert "The cup is 红.\n" in cassettes.text


def test_two_choices_of_a_stream_keep_apart(cassettes, site):
    body = events(lambda n, word: {"choices": [{"index": n % 2, "delta": {"content": word}}]})
    assert record_and_replay(cassettes, site, body, "/chat/completions") == body
    assert " cup 红Yes" in cassettes.text


def test_vectors_take_one_line(cassettes, site):
    replayed = record_and_replay(cassettes, site, BODIES["vector"], "/chat/completions")
    assert json.loads(replayed) == json.loads(BODIES["vector"])
    assert len(cassettes.text.splitlines()) < 15


def test_cassette_that_reads_back_differently_is_not_saved(cassettes, site, monkeypatch):
    as_yaml = storage.as_yaml
    monkeypatch.setattr(storage, "as_yaml", lambda value: as_yaml(value).replace("cup", "lid"))
    with pytest.raises(Stopped, match="would not replay as it was answered"):
        record_and_replay(cassettes, site, "A cup")
    assert not cassettes.location.file(None).path.exists()

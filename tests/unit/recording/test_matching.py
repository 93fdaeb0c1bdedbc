"""A reply is only ever given to the request that got it."""

import ast
import base64
import json
import random
import re
import time
import uuid
from urllib.request import Request, urlopen

import pytest

from pytest_qgen.models import HttpResponse
from pytest_qgen.recording.cassette import Options
from tests.support.web import Stopped, website

IMAGE = random.Random(1).randbytes(60_000)


def send(url, body=None, headers=()):
    data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
    return urlopen(Request(url, data, dict(headers))).read()


# A path, a body and headers, in which one of two values takes the place of `%s`.
@pytest.mark.parametrize(
    ("path", "body", "headers", "one", "other"),
    [
        ("/openai/deployments/%s/chat/completions", "{}", {}, "small", "large"),
        ("/%s/v1/chat/completions", "{}", {}, "team-a", "team-b"),
        ("/v1/models/%s:generateContent", "{}", {}, "flash", "pro"),
        ("/list?sort_key=%s", "", {}, "title", "year"),
        ("/list?key=%s", "", {}, "AAAA0001", "BBBB0002"),
        ("/list?page_token=%s", "", {}, "CiAKGjBpNDd2Nmp2Zml2", "CiAKGjBpNDd2Nmp2Zml3"),
        ("/list?token=%s", "", {}, "cat", "dog"),
        ("/list?api-version=%s", "", {}, "1", "2"),
        ("/list?id=1&id=%s", "", {}, "2", "3"),
        ("/ask", '{"token": "%s"}', {}, "item-000001", "item-000002"),
        ("/ask", '{"secret": "%s"}', {}, "the cup is red", "the cup is blue"),
        ("/ask", '{"stop_token": "%s"}', {}, "end_of_turn1", "end_of_turn2"),
        ("/ask", '{"messages": [{"role": "user", "password": "%s"}]}', {}, "a1234567", "b1234567"),
        ("/ask", '{"prompt": "Is api_key=%s safe?"}', {}, "a12345678", "b12345678"),
        ("/ask", '{"temperature": %s}', {}, "1", "true"),
        ("/ask", "q=%s", {}, "cup", "lid"),
        ("/ask", "{}", {"azureml-model-deployment": "%s"}, "small", "large"),
        ("/file", "", {"range": "bytes=%s"}, "0-9", "10-19"),
    ],
)
def test_changed_request_is_a_miss(cassettes, site, path, body, headers, one, other):
    def ask(value):
        given = {name: text.replace("%s", value) for name, text in headers.items()}
        data = body.replace("%s", value).encode() or None
        return send(site.url + path.replace("%s", value), data, given)

    site.respond = lambda request: HttpResponse(body=b"reply")
    with cassettes.recording():
        ask(one)
    with cassettes.run():
        with pytest.raises(Stopped, match="does not hold this request"):
            ask(other)
        assert ask(one) == b"reply"
    assert len(site.requests) == 1


def saying(text):
    return website(lambda request: HttpResponse(body=text))


def test_two_hosts_keep_their_replies_in_any_order(cassettes):
    with saying(b"one") as one, saying(b"two") as two:
        with cassettes.recording():
            send(one.url, {}), send(two.url, {})
        with cassettes.run():
            assert [send(two.url, {}), send(one.url, {})] == [b"two", b"one"]


def test_servers_that_the_test_starts_keep_their_replies_on_new_ports(cassettes):
    with cassettes.recording(), saying(b"one") as one, saying(b"two") as two:
        send(one.url, {}), send(two.url, {})
    with cassettes.run(), saying(b"") as one, saying(b"") as two:
        assert [send(two.url, {}), send(one.url, {})] == [b"two", b"one"]


def test_two_servers_that_have_both_moved_are_not_guessed_at(cassettes):
    with saying(b"one") as one, saying(b"two") as two, saying(b"") as moved:
        with cassettes.recording():
            send(one.url, {}), send(two.url, {})
        with cassettes.run(), pytest.raises(Stopped, match="could be either"):
            send(moved.url, {})


@pytest.mark.parametrize("mode", ["new_episodes", "all", "rewrite"])
@pytest.mark.parametrize("asked", [(b"edited", b"same"), (b"same", b"edited")])
def test_update_from_a_server_on_a_new_port_replays(cassettes, mode, asked):
    with website() as first, website() as second, website() as third:
        with cassettes.recording():
            send(first.url, b"old"), send(first.url, b"same")
        for server, how in ((second, mode), (second, "none"), (third, "none")):
            with cassettes.run(how):
                assert tuple(send(server.url, text) for text in asked) == asked
    assert not third.requests


def test_known_base_url_is_left_out(cassettes, site, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"{site.url}/gateway/v1")
    with cassettes.recording():
        send(f"{site.url}/gateway/v1/chat/completions", b"asked")
    assert "gateway" not in cassettes.text
    monkeypatch.setenv("OPENAI_BASE_URL", f"{site.url}/v2")
    with cassettes.run():
        assert send(f"{site.url}/v2/chat/completions", b"asked") == b"asked"


def test_order_of_parameters_and_a_new_signature_make_no_difference(cassettes, site):
    for mode, query in [("once", "a=1&b=2"), ("none", "b=2&a=1")]:
        with cassettes.run(mode):
            send(f"{site.url}/?{query}&se={time.time_ns()}&sig=signed-at-{time.time_ns()}")
            send(f"{site.url}/token", b"assertion=signed-at-%d" % time.time_ns())
    assert len(site.requests) == 2


@pytest.mark.parametrize(
    "encode",
    [
        base64.b64encode,
        base64.urlsafe_b64encode,
        base64.encodebytes,
        lambda data: base64.urlsafe_b64encode(data + b"1").rstrip(b"="),
        lambda data: b"data:image/png;name=a.png;base64," + base64.b64encode(data),
    ],
    ids=["standard", "url-safe", "wrapped", "unpadded", "data URL"],
)
def test_image_is_stored_as_its_size_and_digest(cassettes, site, encode):
    site.respond = lambda request: HttpResponse()
    with cassettes.recording():
        send(site.url, {"inlineData": {"data": encode(IMAGE).decode()}})
    assert len(cassettes.text) < 500
    assert " bytes, sha256 " in cassettes.text
    with cassettes.run(), pytest.raises(Stopped):
        send(site.url, {"inlineData": {"data": encode(b"?" + IMAGE[1:]).decode()}})


@pytest.mark.parametrize(
    ("kind", "one", "other"),
    [
        ("a random id", str(uuid.UUID(int=2**127)), str(uuid.UUID(int=2**126))),
        ("a random id", "job_3f2a9c1e77b0", "job_90ab12cd34ef"),
        ("a date", "2026-12-30", "2027-01-02"),
        ("a date", "Wednesday, December 30, 2026", "Saturday, January 2, 2027"),
        ("a date", "30/12/2026", "2/1/2027"),
        ("a time", "2026-12-30T06:40:35.25+00:00", "2027-01-02T11:00:00+00:00"),
        ("a time", "6:40 AM", "11:05 PM"),
        ("the time of day", 1798612835.25, 1798700000),
        ("a temporary folder", "/tmp/pytest-of-a/pytest-1/t0", "/var/x/pytest-of-b/pytest-20/t0"),
        ("a temporary folder", "/tmp/tmpab_3k9zq/1.jpg", "/tmp/tmp00xyzw12/1.jpg"),
    ],
)
def test_miss_names_the_patterns_with_which_it_replays(cassettes, site, kind, one, other):
    def ask(value, verb="Grade"):
        return send(site.url, {"messages": [{"content": f"{verb} it."}, {"content": value}]})

    with cassettes.recording():
        live = ask(one)
    with cassettes.run():
        with pytest.raises(Stopped, match=f"differs only in {kind}\\.") as miss:
            ask(other)
        with pytest.raises(Stopped) as edit:
            ask(other, "Judge")
    assert "volatile" not in str(edit.value)
    patterns = ast.literal_eval(re.search(r"volatile=(\[.*\])\)", str(miss.value))[1])
    with cassettes.run(options=Options(volatile=list(map(re.compile, patterns)))):
        with pytest.raises(Stopped):
            ask(other, "Judge")
        assert ask(other) == live


@pytest.mark.parametrize("field", ["model", "image"])
def test_model_and_image_count_whatever_is_volatile(cassettes, site, field):
    values = {"model": "m-2024-08-0%d", "image": "data:image/png;base64,AAA%d"}
    options = Options(volatile=[re.compile("[0-9a-f]+")])
    with cassettes.recording(options=options):
        send(site.url, {field: values[field] % 1})
    with cassettes.run(options=options), pytest.raises(Stopped):
        send(site.url, {field: values[field] % 2})


def test_order_counts_in_every_list_but_the_required_of_a_schema(cassettes, site):
    def ask(required, enum):
        send(site.url, {"schema": {"type": "object", "required": required, "enum": enum}})

    with cassettes.recording():
        ask(["a", "b"], [1, 2])
    with cassettes.run():
        with pytest.raises(Stopped):
            ask(["a", "b"], [2, 1])
        ask(["b", "a"], [1, 2])


def test_diff_of_a_miss_shows_only_what_counts(cassettes, site):
    long = "word " * 30
    with cassettes.recording():
        urlopen(site.url, json.dumps({"model": "m", "input": long, "seed": 1}).encode()).close()
    with pytest.raises(Stopped) as miss, cassettes.run():
        urlopen(site.url, json.dumps({"seed": 2, "input": long, "model": "m"}).encode()).close()
    assert re.findall(r"(?m)^[-+] .*", str(miss.value)) == ["-  seed: 1", "+  seed: 2"]

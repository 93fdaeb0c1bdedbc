"""No secret reaches a file, and hiding one changes no prompt."""

import base64
import gzip
import html
import json
import zlib
from urllib.parse import quote

import pytest
import requests

from pytest_qgen.models import HttpResponse
from pytest_qgen.models.http import json_response
from tests.support.web import Stopped, website

CORE = "INVENTED7x1111"
SECRET, OTHER = f"{CORE}/a+b=cd", "ANOTHER7y22222/e+f=gh"
BEARER = {"Authorization": f"Bearer {SECRET}"}
# For each place, the arguments of a request that carries a secret there.
SENT = {
    "bearer": lambda s: {"headers": {"Authorization": f"Bearer {s}"}},
    "basic": lambda s: {"auth": ("user", s)},
    "x-api-key": lambda s: {"headers": {"x-api-key": s}},
    "x-goog-api-key": lambda s: {"headers": {"x-goog-api-key": s}},
    "subscription key": lambda s: {"headers": {"Ocp-Apim-Subscription-Key": s}},
    "cookie": lambda s: {"cookies": {"session": s}},
    "?key": lambda s: {"params": {"key": s}},
    "?sig": lambda s: {"params": {"sig": s}},
    "?X-Amz-Signature": lambda s: {"params": {"X-Amz-Signature": s}},
    "form": lambda s: {"data": {"q": "kettle", "client_secret": s}},
    "multipart": lambda s: {"data": {"api_key": s}, "files": {"file": b"\xff"}},
    "multipart as a file": lambda s: {"files": {"api_key": s}},
    "json": lambda s: {"json": {"refresh_token": s}},
    "nested json": lambda s: {"json": {"sources": [{"auth": {"apiKey": s}}]}},
    "signed image": lambda s: {
        "json": {"messages": [{"image_url": f"https://a.invalid/1.jpg?sig={quote(s, safe='')}"}]}
    },
    "gzip": lambda s: {
        "data": gzip.compress(json.dumps({"password": s}).encode()),
        "headers": {"Content-Encoding": "gzip"},
    },
}


@pytest.mark.parametrize("place", SENT)
def test_sent_secret_is_hidden_even_if_echoed_and_another_replays(cassettes, site, place):
    site.respond = lambda request: json_response({"error": f"{SECRET} is no good"}, 400)
    with cassettes.recording():
        requests.post(site.url, **SENT[place](SECRET))
    assert CORE not in cassettes.text
    with cassettes.run():
        assert "is no good" in requests.post(site.url, **SENT[place](OTHER)).text


def test_what_may_be_a_token_or_an_id_is_hidden_and_still_matched(cassettes, site):
    for mode in ("once", "none"):
        with cassettes.run(mode):
            assert requests.post(site.url, json={"token": SECRET}).json() == {"token": SECRET}
    assert CORE not in cassettes.text


def packed(name, compress):
    body = compress(json.dumps({"access_token": SECRET}).encode())
    return HttpResponse(200, {"content-encoding": name}, body)


ISSUED = {
    "access_token": json_response({"access_token": SECRET}),
    "token": json_response({"data": [{"token": SECRET}]}),
    "client secret": json_response({"client_secret": {"value": SECRET}}),
    "form": HttpResponse(body=f"access_token={quote(SECRET, safe='')}&scope=a".encode()),
    "xml": HttpResponse(body=f"<R><SessionToken>{SECRET}</SessionToken></R>".encode()),
    "stream": HttpResponse(body=f'data: {{"id_token": "{SECRET}"}}\n\n'.encode()),
    "signed URL": json_response({"url": f"https://a.invalid/f?sig={quote(SECRET, safe='')}"}),
    "location": HttpResponse(201, {"location": f"/f?sig={quote(SECRET, safe='')}"}),
    "header": HttpResponse(200, {"x-subject-token": SECRET}),
    "cookie": HttpResponse(200, {"set-cookie": f"id={SECRET}; HttpOnly"}),
    "gzip": packed("gzip", gzip.compress),
    "deflate": packed("deflate", zlib.compress),
}


@pytest.mark.parametrize("place", ISSUED)
def test_issued_secret_is_hidden(cassettes, site, place):
    site.respond = lambda request: ISSUED[place]
    for mode in ("once", "none"):
        with cassettes.run(mode):
            requests.post(site.url)
    assert CORE not in cassettes.text
    assert "redacted" in cassettes.text


SPELLINGS = {
    "percent": quote(SECRET, safe=""),
    "percent twice": quote(quote(SECRET, safe="")),
    "json in json": json.dumps(json.dumps(SECRET).replace("/", r"\/")),
    "html": html.escape(SECRET).replace("/", "&#x2F;"),
    "hex": SECRET.encode().hex(),
    **{f"base64 at {n}": base64.b64encode(bytes(n) + SECRET.encode()).decode() for n in range(3)},
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_echo_is_hidden_in_any_spelling(cassettes, site, spelling):
    site.respond = lambda request: HttpResponse(400, body=f"Saw {SPELLINGS[spelling]}.".encode())
    with cassettes.recording():
        requests.get(site.url, headers=BEARER)
    assert "<redacted>" in cassettes.text
    assert SPELLINGS[spelling][4:16] not in cassettes.text


@pytest.mark.parametrize("name", ["access_token", "ticket"])
def test_login_and_the_use_of_its_token_replay(cassettes, site, name):
    """Only the second request shows that a `ticket` is a secret."""
    site.respond = lambda r: json_response({name: SECRET} if r.url.endswith("login") else "in")
    for mode in ("once", "none"):
        with cassettes.run(mode):
            token = requests.post(f"{site.url}/login").json()[name]
            headers = {"Authorization": f"Bearer {token}"}
            assert requests.get(site.url, headers=headers).json() == "in"
    assert CORE not in cassettes.text


def test_journal_of_a_failed_test_holds_no_secret(cassettes, site):
    site.respond = lambda request: json_response({"ticket": SECRET})

    def fail():
        with cassettes.recording():
            requests.post(site.url)
            requests.get(site.url, headers=BEARER)
            raise AssertionError

    with pytest.raises(AssertionError):
        fail()
    assert CORE not in cassettes.text


def test_token_from_an_allowed_login_is_hidden_too(cassettes, site):
    with (
        website(lambda request: json_response({"access_token": SECRET})) as login,
        cassettes.recording(allow=[f"127.0.0.1:{login.port}"]),
    ):
        requests.post(site.url, json={"pass": requests.post(login.url).json()["access_token"]})
    assert "<redacted>" in cassettes.text
    assert CORE not in cassettes.text


@pytest.mark.parametrize("place", ["prompt", "binary reply"])
def test_secret_that_cannot_be_hidden_stops_the_saving(cassettes, site, monkeypatch, place):
    monkeypatch.setenv("SOME_API_KEY", SECRET)
    site.respond = lambda r: HttpResponse(body=b"\xff" + SECRET.encode() * (place != "prompt"))
    with (
        pytest.raises(Stopped, match="the variable SOME_API_KEY") as refusal,
        cassettes.recording(),
    ):
        requests.post(site.url, json={"prompt": f"Say {SECRET}" * (place == "prompt")})
    assert CORE not in str(refusal.value)
    assert cassettes.text == ""


@pytest.mark.parametrize(
    "key", ["anything", "EMPTY", "not-needed", "lm-studio", "sk-no-key-required"]
)
def test_placeholder_key_leaves_the_text_alone(cassettes, site, monkeypatch, key):
    message = {"role": "user", "content": f"Is {key} moving?"}
    site.respond = lambda request: json_response({"choices": [{"text": f"No, {key} is still."}]})

    def ask(headers):
        return requests.post(site.url, json={"messages": [message]}, headers=headers).json()

    monkeypatch.setenv("OPENAI_API_KEY", key)
    with cassettes.recording():
        live = ask({"Authorization": f"Bearer {key}"})
    monkeypatch.delenv("OPENAI_API_KEY")
    with cassettes.run():
        assert ask({}) == live


def test_placeholder_stays_in_an_answer_to_another_prompt(cassettes, site):
    site.respond = lambda request: json_response({"response": "I cannot see anything."})
    with cassettes.recording():
        requests.post(site.url, headers={"Authorization": "Bearer anything"})
    assert "I cannot see anything." in cassettes.text


def test_tokens_of_a_model_are_no_secrets(cassettes, site):
    reply = {"choices": [{"logprobs": {"content": [{"token": "_unbelievable1"}]}}]}
    site.respond = lambda request: json_response(reply)
    for mode in ("once", "none"):
        with cassettes.run(mode):
            assert requests.post(site.url).json() == reply

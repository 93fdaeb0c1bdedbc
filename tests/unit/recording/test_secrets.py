"""No secret reaches a file, and hiding one changes nothing that a model has said."""

import base64
import gzip
import html
import json
import re
import textwrap
import zlib
from urllib.parse import quote

import pytest
import requests

from pytest_qgen.models import HttpResponse
from pytest_qgen.models.apis.base import json_response
from pytest_qgen.recording.cassette import Options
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
    "remote tool": lambda s: {"json": {"tools": [{"type": "mcp", "authorization": s}]}},
    "remote tool's header": lambda s: {"json": {"tools": [{"headers": {"X-Crm-Key": s}}]}},
    "tool's result": lambda s: {
        "json": {"messages": [{"role": "tool", "content": json.dumps({"access_token": s})}]}
    },
    "connection string": lambda s: {"json": {"source": f"Server=db;Password={s};"}},
    "URL in a prompt": lambda s: {"json": {"prompt": f"Why? db://app:{quote(s, safe='')}@db/a"}},
    "named pair": lambda s: {"json": {"variables": [{"name": "API_KEY", "value": s}]}},
    "keyed pair": lambda s: {"json": {"variables": [{"key": "API_KEY", "value": s}]}},
    "tool's arguments": lambda s: {"json": {"tools": [{"args": ["serve", "--api-key", s]}]}},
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


KEY = "sk-proj-" + "INVENTED7x1111a2b3c4d5e6f7g8h9"


def answer(text, **more):
    return json_response({"choices": [{"message": {"role": "assistant", "content": text}, **more}]})


def chat(site, *texts, **more):
    messages = [{"role": "user", "content": text} for text in texts]
    body = {"model": "m", "messages": messages, **more}
    return requests.post(f"{site.url}/chat/completions", json=body)


UNHIDEABLE = {
    "binary reply": HttpResponse(body=b"\xff" + SECRET.encode()),
    "answer in base64": answer(base64.b64encode(SECRET.encode()).decode()),
    "key that nobody sent": answer(f"Try {KEY}"),
    "token from a remote tool": answer('{"access_token": "INVENTED7x1111a2b3c4"}'),
    "answer with its tokens": answer(SECRET, logprobs={"content": [{"token": SECRET[:9]}]}),
}


@pytest.mark.parametrize("place", UNHIDEABLE)
def test_secret_that_cannot_be_hidden_stops_the_saving(cassettes, site, monkeypatch, place):
    monkeypatch.setenv("SOME_TOKEN", SECRET)
    site.respond = lambda request: UNHIDEABLE[place]
    with pytest.raises(Stopped, match="would change the test") as refusal, cassettes.recording():
        chat(site, "Hello")
    assert CORE not in str(refusal.value)
    assert cassettes.text == ""


def test_example_key_can_be_declared(cassettes, site):
    site.respond = lambda request: answer(KEY)
    for mode in ("once", "none"):
        with cassettes.run(mode, options=Options(not_secrets=[re.compile("INVENTED")])):
            assert KEY in chat(site, "Make one up").text


@pytest.mark.parametrize("streams", [False, True])
def test_answer_that_repeats_a_secret_replays_with_that_of_its_run(
    cassettes, site, monkeypatch, streams
):
    def events(text):
        parts = ({"choices": [{"delta": {"content": part}}]} for part in textwrap.wrap(text, 5))
        return HttpResponse(body="".join(f"data: {json.dumps(p)}\n\n" for p in parts).encode())

    site.respond = lambda request: (events if streams else answer)(f"Saw:{SECRET}.")
    for mode, secret in [("once", SECRET), ("none", OTHER + "longer")]:
        monkeypatch.setenv("DATABASE_URL", f"postgres://app:{quote(secret, safe='')}@db/app")
        with cassettes.run(mode):
            said = re.findall(r'"content": "(.*?)"', chat(site, f"Is {secret} right?").text)
        assert "".join(said) == f"Saw:{secret}."
    assert CORE[:8] not in cassettes.text


def test_hidden_value_stands_for_no_other_words_of_a_prompt(cassettes, site):
    site.respond = lambda request: answer("Yes")
    with cassettes.recording():
        chat(site, f"Check {KEY}")
    with cassettes.run(), pytest.raises(Stopped, match="does not hold"):
        chat(site, f"Check {KEY} and revoke it")


ARGUMENTS = '{"name": "ann", "password": "Tr0ub4dor&3"}'


@pytest.mark.parametrize(
    "reply",
    [
        {"output": [{"type": "function_call", "arguments": ARGUMENTS}]},
        {"response": ARGUMENTS, "done": True},
        {"role": "assistant", "content": [{"type": "tool_use", "input": json.loads(ARGUMENTS)}]},
        [{"token": "COVID-19-vaccine", "label": "DRUG"}],
    ],
)
def test_what_a_model_made_up_replays_as_it_was_and_can_be_sent_on(cassettes, site, reply):
    site.respond = lambda request: json_response(reply)
    for mode in ("once", "none"):
        with cassettes.run(mode):
            assert requests.post(site.url).json() == reply
            assert requests.post(site.url, json={"input": json.dumps(reply)}).json() == reply


def test_each_of_many_cookies_is_found_again(cassettes, site):
    cookies = [f"{CORE}{number:04}abc" for number in range(40)]
    replies = [HttpResponse(200, {"set-cookie": f"id={cookie}"}) for cookie in cookies]
    replies.append(HttpResponse(body=" x".join(cookies).encode()))
    site.respond = lambda request: replies[len(site.requests) - 1]
    with cassettes.recording():
        for _ in replies:
            requests.get(site.url)
    assert cassettes.text.count("<redacted>") == 80
    assert CORE not in cassettes.text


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


def test_password_that_is_a_word_and_was_never_sent_changes_no_reply(cassettes, site, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "db://app:postgres@db/app")
    site.respond = lambda request: json_response({"engine": "postgres"})
    with cassettes.recording():
        requests.get(site.url)
    assert "redacted" not in cassettes.text


def test_tokens_of_a_model_are_no_secrets(cassettes, site):
    reply = {"choices": [{"logprobs": {"content": [{"token": "_unbelievable1"}]}}]}
    site.respond = lambda request: json_response(reply)
    for mode in ("once", "none"):
        with cassettes.run(mode):
            assert requests.post(site.url).json() == reply

"""`model_server` in layer A, asked by the stock openai client."""

import asyncio
import json
import math
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

import openai
import pytest

from pytest_qgen import bundled
from pytest_qgen.models import (
    BrokenStream,
    ChatClient,
    Endpoint,
    FakeApi,
    FakeEmbedder,
    FakeVLM,
    HttpError,
    HttpResponse,
    ModelServer,
    Sampling,
    Stall,
    UnreadableReply,
    cut_off,
)
from tests.unit.models.conversations import request_to

FRAME = min(bundled("vault_fixtures", "videos", "bottle", "frames").iterdir())


@pytest.fixture
def client(model_server):
    with openai.OpenAI(max_retries=0) as opened:
        yield opened


def ask(client, text="Hello", **fields):
    messages = [{"role": "user", "content": text}]
    return client.chat.completions.create(model="any", messages=messages, **fields)


def test_threads_each_get_their_own_reply(client, fake_vlm):
    fake_vlm.answer(lambda call: call.prompt.upper())
    texts = [f"text {number}" for number in range(32)]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda text: ask(client, text).choices[0].message.content, texts))
    assert replies == [text.upper() for text in texts]
    assert sorted(call.prompt for call in fake_vlm.calls) == sorted(texts)


def test_request_that_a_killed_client_left_half_sent_is_no_call(model_server, fake_vlm):
    with socket.create_connection(("127.0.0.1", urlsplit(model_server.url).port)) as client:
        client.sendall(b"POST /v1/chat/completions HTTP/1.1\r\nContent-Length: 50\r\n\r\n{")
        client.shutdown(socket.SHUT_WR)
        assert client.recv(100) == b""
    assert fake_vlm.failures == []


def test_stream_adds_up_to_the_reply(client, fake_vlm):
    fake_vlm.queue(cut_off(" one two\n three "))
    *chunks, last = ask(client, stream=True, stream_options={"include_usage": True})
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == " one two\n three "
    assert len(chunks) > 3
    assert chunks[-1].choices[0].finish_reason == "length"
    assert last.usage is not None


def test_each_choice_is_a_call(client, fake_vlm):
    fake_vlm.queue("one", {"two": 2})
    assert [choice.message.content for choice in ask(client, n=2).choices] == ["one", '{"two": 2}']


def test_logprobs_of_a_probability_and_of_a_text(client, fake_vlm):
    fake_vlm.queue(0.2, "B")
    for expected in ({"No": 0.8, "Yes": 0.2}, {"B": 1}):
        reply = ask(client, logprobs=True, top_logprobs=5, max_tokens=1)
        (token,) = reply.choices[0].logprobs.content
        found = {option.token: math.exp(option.logprob) for option in token.top_logprobs}
        assert found == pytest.approx(dict.fromkeys(found, 0) | expected)
        assert len(found) == 5
        assert token.token == reply.choices[0].message.content == next(iter(expected))


async def test_both_ports_reach_the_fake_with_their_frames(model_server, fake_vlm):
    fake_vlm.score_by_text({"He runs": 0.75})
    fake_vlm.offer(["He is sitting"])
    async with ChatClient(Endpoint(model_server.url, "any")) as model:
        assert await model.yes_probability("He runs.", [FRAME]) == pytest.approx(0.75)
        sampling = Sampling(9, prefill="He is", stop=(".",), seed=3)
        assert (await model.sample("What?", [], sampling)).content == " sitting"
    scored, sampled = fake_vlm.calls
    assert (scored.role, len(scored.images), sampled.sampling) == ("score", 1, sampling)
    assert model_server.requests[0].images == [FRAME.read_bytes()]


@pytest.mark.parametrize("form", ["float", "base64"])
def test_embeddings_come_with_usage(client, fake_embedder, form):
    reply = client.embeddings.create(model="any", input=["a b", "c"], encoding_format=form)
    assert (len(reply.data), reply.usage.total_tokens) == (2, 3)
    assert fake_embedder.calls == [["a b", "c"]]
    vector = client.embeddings.create(model="any", input="a b").data[0].embedding
    assert vector == pytest.approx(fake_embedder.vector("a b"))


@pytest.mark.parametrize(
    ("fault", "met"),
    [
        (HttpError(429), openai.RateLimitError),
        (HttpError(500), openai.InternalServerError),
        (RuntimeError("any other"), openai.InternalServerError),
        (Stall(60), openai.APITimeoutError),
        (TimeoutError(), openai.APITimeoutError),
        (ConnectionResetError(), openai.APIConnectionError),
        (BrokenStream("half"), openai.APIConnectionError),
    ],
)
def test_fault_reaches_the_client_and_uses_up_no_reply(client, fake_vlm, fault, met):
    fake_vlm.queue("sound")
    fake_vlm.inject(fault)
    with pytest.raises(met) as caught:
        ask(client, timeout=0.3 if met is openai.APITimeoutError else 30)
    assert type(caught.value) is met
    assert ask(client).choices[0].message.content == "sound"


def test_stream_breaks_off_after_its_first_words(client, fake_vlm):
    fake_vlm.inject(BrokenStream("one two"))
    words = []
    with pytest.raises(Exception, match=r"(?i)connection"):
        words.extend(chunk.choices[0].delta.content for chunk in ask(client, stream=True))
    assert "".join(words) == "one two"


def test_unreadable_reply_is_a_refusal(client, fake_vlm):
    fake_vlm.inject(UnreadableReply("I cannot"))
    assert ask(client).choices[0].message.refusal == "I cannot"


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [("/chat/completions", b"{", 400), ("/embeddings", b"[]", 400), ("/images", b"{}", 404)],
)
def test_bad_request_is_told_so(path, body, status):
    fakes = FakeApi(FakeVLM(), FakeEmbedder())
    with ModelServer(fakes) as server, pytest.raises(HTTPError) as caught:
        urlopen(server.url + path, body)
    assert path in fakes.failures[0]
    with caught.value as reply:
        assert reply.status == status
        assert path in json.load(reply)["error"]["message"]


def test_failed_assertion_in_an_answer_is_kept_for_the_test():
    def answer(call):
        raise AssertionError("no frames")

    fake = FakeVLM()
    fake.answer(answer)
    with ModelServer(FakeApi(fake)) as server, pytest.raises(HTTPError, match="400"):
        urlopen(f"{server.url}/chat/completions", request_to("chat").body)
    assert server.failures == ["no frames"]


def test_any_function_can_be_served():
    async def later(request):
        await asyncio.sleep(0)
        return HttpResponse(body=request.body[::-1])

    for respond in (later, lambda request: HttpResponse(body=request.body[::-1])):
        with ModelServer(respond) as server:
            assert urlopen(server.url, iter([b"ab", b"c"])).read() == b"cba"


def test_subprocess_with_the_stock_client(model_server, fake_vlm):
    fake_vlm.queue("A bottle.")
    program = """import openai
reply = openai.chat.completions.create(model="m", messages=[{"role": "user", "content": "What?"}])
print(reply.choices[0].message.content)"""
    said = subprocess.check_output([sys.executable, "-c", program], env=model_server.env, text=True)
    assert (said.strip(), fake_vlm.calls[0].prompt) == ("A bottle.", "What?")

import socket
import threading
import time
from email.utils import formatdate

import pytest

from pytest_qgen import bundled
from pytest_qgen.formats.files import InputError
from pytest_qgen.models import (
    ChatClient,
    Endpoint,
    EndpointError,
    Sampling,
    UnreadableReply,
    UnsupportedFeature,
)
from pytest_qgen.models.replies import finished_text
from tests.support.server import Response, completion, error

HELLO = [{"role": "user", "content": "Hello"}]
FRAMES = sorted(bundled("vault_fixtures", "videos", "bottle", "frames").iterdir())


@pytest.fixture
async def client(server):
    async with ChatClient(Endpoint(server.url, "m", "secret-key-123")) as opened:
        yield opened


async def test_frames_go_first_and_nothing_else_is_sent(client, server):
    response = await client.chat_with_images(
        [{"role": "system", "content": "S"}, *HELLO], FRAMES[:2]
    )
    (request,) = server.requests
    assert request.body.keys() == {"model", "messages"}
    parts = request.body["messages"][1]["content"]
    assert [part["type"] for part in parts] == ["image_url", "image_url", "text"]
    assert (response.finish_reason, response.prompt_tokens, client.completion_tokens) == (
        "stop",
        7,
        3,
    )


async def test_endpoint_settings_cap_images_and_change_the_body(server, monkeypatch, no_endpoints):
    extras = '{"top_k": null, "reasoning_effort": "low"}'
    given = {"BASE_URL": server.url, "MODEL": "m", "MAX_IMAGES": "2", "EXTRA_BODY": extras}
    for name, value in given.items():
        monkeypatch.setenv(f"QGEN_VLM_{name}", value)
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-another-host")
    async with ChatClient(Endpoint.from_environment("LLM")) as client:
        await client.sample("Hello", FRAMES, Sampling(5, top_k=3))
    (request,) = server.requests
    assert len(request.body["messages"][0]["content"]) == 2 + 1
    assert ("top_k" in request.body, request.body["reasoning_effort"]) == (False, "low")
    assert "another-host" not in str(request.headers)


def test_llm_with_its_own_host_never_gets_the_vlms_key(monkeypatch, no_endpoints):
    with pytest.raises(EndpointError, match="Set QGEN_VLM_BASE_URL and QGEN_VLM_MODEL"):
        Endpoint.from_environment()
    monkeypatch.setenv("QGEN_VLM_API_KEY", "secret")
    monkeypatch.setenv("QGEN_LLM_BASE_URL", "http://localhost/v1")
    monkeypatch.setenv("QGEN_LLM_MODEL", "text")
    assert Endpoint.from_environment("LLM").api_key == ""


async def test_only_an_image_is_sent_as_one(client, server):
    with pytest.raises(InputError, match=r"test_client\.py is not a JPEG"):
        await client.chat_with_images(HELLO, [__file__])
    assert server.requests == []


async def test_backoff_grows_and_honours_retry_after(client, server, pauses):
    in_a_minute = formatdate(time.time() + 60, usegmt=True)
    headers = [{}, {}, {"Retry-After": "90"}, {"Retry-After": in_a_minute}]
    server.queue += [
        Response({}, status, h) for status, h in zip((500, 503, 429, 429), headers, strict=True)
    ]
    assert (await client.chat(HELLO)).content == "reply 5 to Hello"
    assert 0 < pauses[0] < pauses[1] <= 1
    assert pauses[2:] == [90, pytest.approx(60, abs=20)]


@pytest.mark.parametrize(
    ("response", "message", "requests"),
    [
        (error(401, "Wrong key secret-key-123"), r"refuses the API key .*Wrong key <redacted>$", 1),
        (error(404, "No such model"), "Check the model's name", 1),
        (error(400, "Unsupported parameter: 'x'"), "refuses the request .*parameter: 'x'", 1),
        (Response({"error": {"code": "insufficient_quota"}}, 429), "insufficient_quota", 1),
        (Response({}, 429, {"Retry-After": "86400"}), "HTTP 429", 1),
        (Response(b"<html>A login page"), "no OpenAI-style reply .*A login page", 1),
        (error(500, "Broken"), "keeps failing .*Broken", 5),
    ],
)
async def test_failure_gives_one_message(client, server, pauses, response, message, requests):
    server.reply = lambda request: response
    with pytest.raises(EndpointError, match=message):
        await client.chat(HELLO)
    assert len(server.requests) == requests


async def test_dead_endpoint_is_not_retried(pauses):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unheard.getsockname()[1]}/v1"
        async with ChatClient(Endpoint(url, "m")) as client:
            with pytest.raises(EndpointError, match=r"m at 127\.0\.0\.1:\d+ cannot be reached"):
                await client.chat(HELLO)
    assert pauses == []


async def test_silent_endpoint_times_out(server, pauses):
    released = threading.Event()
    server.reply = lambda request: released.wait(30) and "Too late"
    async with ChatClient(Endpoint(server.url, "m"), timeout=0.05, max_retries=1) as client:
        with pytest.raises(EndpointError, match="did not answer in time"):
            await client.chat(HELLO)
    released.set()
    assert len(pauses) == 1


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (completion("Half a", "length"), "cut off"),
        (completion(None), "empty"),
        (completion("", "content_filter"), "content filter"),
        ({"choices": [{"message": {"refusal": "Not this."}}]}, "refused: Not this"),
        (Response({"error": {"code": "content_filter", "message": "No."}}, 400), "refused: No"),
    ],
)
async def test_bad_reply_is_unreadable_and_not_fatal(client, server, reply, message):
    server.queue.append(reply)
    with pytest.raises(UnreadableReply, match=message):
        finished_text(await client.chat(HELLO))


async def test_probability_sums_over_case_and_spacing(client, server):
    top = [{"token": token, "logprob": -1.0} for token in (" Yes", "yes", "YES", " No", "Maybe")]
    server.queue += [completion("", logprobs={"content": [{**top[0], "top_logprobs": top}]}), "Yes"]
    assert await client.yes_probability("So?", []) == pytest.approx(0.75)
    with pytest.raises(UnsupportedFeature, match="needs logprobs, which m does not offer"):
        await client.yes_probability("So?", [])

"""The client and whole runs, against imitations of the real endpoints."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from pytest_qgen import bundled
from pytest_qgen.models import ChatClient, Endpoint, EndpointError, Sampling, UnsupportedFeature
from pytest_qgen.models.failures import FORMS, Cause, failure_of
from pytest_qgen.models.ports import ItemRefused
from qgen_reference.questions import PipelineConfig, run_pipeline
from tests.support import providers as real
from tests.support.providers import PROVIDERS, failure, serve
from tests.support.server import Response, completion

HELLO = [{"role": "user", "content": "Hello"}]
VIDEOS = bundled("vault_fixtures", "videos")
FRAMES = sorted(VIDEOS.glob("*/frames/*"))
MODERATING = [real.OpenAI, real.Azure, real.Gemini, real.DashScope, real.OpenRouter]


def greets(request):
    return "Hi"


def client_of(server, provider, **settings):
    return ChatClient(Endpoint(serve(server, provider), "m", "secret", **settings))


async def run(client, tmp_path, profile):
    config = PipelineConfig(per_type=2, profile=profile, candidate_pool_size=4).replace(
        videos_dir=VIDEOS,
        output_dir=tmp_path,
        task_types=["Action Recognition", "Object Recognition"],
    )
    async with client:
        return await asyncio.wait_for(run_pipeline(config, client), 60)


@pytest.mark.parametrize("provider", PROVIDERS)
async def test_batch_runs_on_every_endpoint(server, tmp_path, provider):
    assert len((await run(client_of(server, provider()), tmp_path, "batch")).questions) == 4
    assert all(request.body.keys() == {"model", "messages"} for request in server.requests)


async def test_batch_sends_schemas_that_strict_mode_takes(server, tmp_path):
    client = client_of(server, real.OpenAI(), structured_output=True)
    assert len((await run(client, tmp_path, "batch")).questions) == 4
    formats = [request.body["response_format"]["json_schema"] for request in server.requests]
    wanted = {next(iter(each["schema"]["properties"])) for each in formats}
    assert wanted == {"question", "distractors", "scores", "reason", "choice"}


@pytest.mark.parametrize("provider", [real.VLLM, real.SGLang, real.LlamaCpp, real.Ollama])
async def test_stepwise_runs_on_the_serving_engines(server, tmp_path, provider):
    assert len((await run(client_of(server, provider()), tmp_path, "stepwise")).questions) == 4


@pytest.mark.parametrize(
    "provider", [real.OpenAI, real.OpenAIReasoning, real.Azure, real.Gemini, real.OpenRouter]
)
async def test_endpoint_that_cannot_do_stepwise_is_told_so(server, tmp_path, provider):
    with pytest.raises(UnsupportedFeature, match=r"stepwise profile needs .*Use the batch"):
        await run(client_of(server, provider()), tmp_path, "stepwise")


async def test_fifth_stop_string_is_sent_until_refused_and_holds_even_then(server):
    sampling = Sampling(9, stop=(".", ",", " and ", " while ", " or "))
    async with client_of(server, real.VLLM(lambda request: "sitting or standing")) as client:
        texts = [(await client.sample("So?", [], sampling)).content for _ in range(2)]
    assert texts == ["sitting", "sitting"]
    assert [len(request.body["stop"]) for request in server.requests] == [5, 4, 4]


async def test_refusal_may_name_its_field_apart_from_its_words(server):
    server.queue.append(failure(400, "List should have at most 4 items", param="stop"))
    async with ChatClient(Endpoint(server.url, "m")) as client:
        await client.sample("So?", [], Sampling(9, stop=tuple("12345")))
    assert server.requests[-1].body["stop"] == list("1234")


async def test_fewer_logprobs_are_asked_for_where_ten_are_refused(server):
    async with client_of(server, real.DashScope()) as client:
        assert await client.yes_probability("Is that true?", []) == pytest.approx(0.7)


@pytest.mark.parametrize("provider", MODERATING)
async def test_moderated_frame_costs_its_attempts_and_is_named(server, tmp_path, provider, caplog):
    banned = sorted((VIDEOS / "bunny").glob("frames/*"))
    summary = await run(client_of(server, provider(banned=banned)), tmp_path, "batch")
    assert len(summary.questions) >= 3
    assert "bunny" not in {question.video_id for question in summary.questions}
    with closing(sqlite3.connect(tmp_path / "runs.db")) as db:
        rows = db.execute("SELECT * FROM question_gen_items WHERE video_id = 'bunny'").fetchall()
    assert rows
    for text in (*map(str, rows), caplog.text):
        assert ".jpg in bunny/frames: the model refused: " in text


async def test_key_that_a_refusal_repeats_reaches_no_file_of_the_run(server, tmp_path, caplog):
    url = f"{serve(server, real.OpenAI())}?key=INVENTED%2F1234"
    server.queue.append(failure(400, f"Inappropriate content in {url}"))
    await run(ChatClient(Endpoint(url, "m")), tmp_path, "batch")
    written = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"key=<redacted>" in written
    assert b"INVENTED" not in written + caplog.text.encode()


@pytest.mark.parametrize("provider", MODERATING)
async def test_moderation_is_not_taken_for_a_missing_feature_or_tried_again(server, provider):
    server.reply = lambda request: provider().moderated()
    async with ChatClient(Endpoint(server.url, "m")) as client:
        with pytest.raises(ItemRefused, match=rf"^{FRAMES[0].name} in bottle/frames: "):
            await client.yes_probability("So?", FRAMES[:1])
    assert len(server.requests) == 1


@pytest.mark.parametrize("seconds", [15, 60])
@pytest.mark.parametrize("provider", [*MODERATING, real.LlamaCpp])
async def test_limit_is_waited_out(server, pauses, provider, seconds):
    server.reply = lambda request: "Hi" if sum(pauses) >= seconds else provider().busy(seconds)
    async with ChatClient(Endpoint(server.url, "m")) as client:
        assert (await client.chat(HELLO)).content == "Hi"
    if provider in (real.OpenAI, real.Azure, real.Gemini):  # These say how long.
        assert pauses == [seconds]


async def test_limit_that_never_ends_stops_the_run_after_five_minutes(server, pauses):
    server.reply = lambda request: real.DashScope().busy(0)
    async with ChatClient(Endpoint(server.url, "m")) as client:
        with pytest.raises(EndpointError, match=r"still busy .*Allocated quota.*--concurrency"):
            await client.chat(HELLO)
    assert 260 < sum(pauses) <= 300


@pytest.mark.parametrize(
    "reply",
    [
        failure(200, "Provider returned error", code=502),
        {"choices": [{"finish_reason": "error", "error": {"code": 502, "message": "Broken"}}]},
        completion("Half", "error"),
        Response(b"<html>Bad Gateway", 502),
    ],
)
async def test_gateways_error_is_tried_again(server, pauses, reply):
    server.queue += [reply, reply, "Hi"]
    async with ChatClient(Endpoint(server.url, "m")) as client:
        assert (await client.chat(HELLO)).content == "Hi"


_QUOTA = "You exceeded your current quota. Read https://platform.openai.com/docs"


@pytest.mark.parametrize(
    ("reply", "advice"),
    [
        (failure(429, _QUOTA, code="insufficient_quota"), "no credit left .*Add credit"),
        (failure(400, "Access denied.", code="Arrearage"), "no credit left"),
        (failure(402, "Insufficient credits"), "no credit left"),
        (failure(429, "Quota", details=[{"quotaId": "RequestsPerDay"}]), "quota for the day"),
        (failure(429, "Rate limit exceeded: free-models-per-day"), "quota for the day"),
        (failure(429, "Limit 30000, Requested 41000."), "too long .*QGEN_VLM_MAX_IMAGES"),
        (failure(400, "API key not valid."), "API key in QGEN_VLM_API_KEY"),
        (failure(400, "unknown variant `image_url`"), "takes no images"),
        *(
            (provider(most_images=1).too_many(2), "fewer images .*QGEN_VLM_MAX_IMAGES")
            for provider in (real.Azure, real.VLLM, real.SGLang, real.DashScope)
        ),
        (real.LlamaCpp(most_images=1).too_many(2), "too long .*longer context"),
        *(
            (provider(most_images=0).too_many(2), "takes no images .*QGEN_VLM_MODEL")
            for provider in (real.VLLM, real.LlamaCpp, real.Ollama, real.OpenRouter)
        ),
        (real.DashScope(thinks=True).check(None, {}), "QGEN_VLM_EXTRA_BODY=.*enable_thinking"),
    ],
)
async def test_hopeless_reply_stops_at_once_with_its_true_cause(server, pauses, reply, advice):
    server.reply = lambda request: reply
    async with ChatClient(Endpoint(server.url, "m")) as client:
        with pytest.raises(EndpointError, match=advice) as caught:
            await client.yes_probability("So?", FRAMES[:2])
    assert not isinstance(caught.value, UnsupportedFeature)
    assert (len(server.requests), pauses) == (1, [])


@pytest.mark.parametrize("reason", ["content_filter", "SAFETY", "IMAGE_SAFETY", "RECITATION"])
def test_finish_reasons_of_a_filter(reason):
    assert failure_of(200, completion(None, reason)).cause is Cause.MODERATED


def test_answer_that_speaks_of_errors_is_usable():
    reply = completion(
        "The sign reads: error 429, inappropriate content", content_filter_results={}
    )
    assert failure_of(200, reply | {"error": None}) is None


def test_every_cause_has_a_form_and_every_form_a_source():
    assert {form.cause for form in FORMS} == set(Cause) - {Cause.BAD_REQUEST}
    assert all(form.source for form in FORMS)


@pytest.mark.parametrize("differences", [{}, {"extras": (), "tokens_per_image": 768}])
async def test_dropped_images_stop_a_command(server, differences):
    async with client_of(server, real.Ollama(greets, **differences)) as client:
        client.verifies_images = True
        await client.chat_with_images(HELLO, FRAMES[:5])
        assert len(server.requests) == 1
        advice = r"dropped 3 of 8 images.*OLLAMA_CONTEXT_LENGTH.*QGEN_VLM_MAX_IMAGES=5$"
        with pytest.raises(EndpointError, match=advice):
            await client.chat_with_images(HELLO, FRAMES[:8])


async def test_long_context_is_verified_once(server):
    async with client_of(server, real.Ollama(greets, context=8192)) as client:
        client.verifies_images = True
        for _ in range(3):
            await client.chat_with_images(HELLO, FRAMES[:8])
    assert len(server.requests) == 3 + 1


@pytest.mark.parametrize("tokens_per_image", [300, 420, 500])
async def test_reasoning_model_that_refuses_the_check_for_ollama_goes_on(server, tokens_per_image):
    provider = real.OpenAIReasoning(greets, tokens_per_image=tokens_per_image)
    async with client_of(server, provider) as client:
        client.verifies_images = True
        replies = [await client.chat_with_images(HELLO, FRAMES[:8]) for _ in range(3)]
    assert all(reply.content for reply in replies)
    assert len(server.requests) == 3 + (tokens_per_image > 300)


async def test_client_of_a_test_warns_of_ollama_and_adds_no_call(server, caplog):
    async with client_of(server, real.Ollama(greets)) as client:
        await client.chat_with_images(HELLO, FRAMES[:8])
    assert "drops the oldest images" in caplog.text
    assert len(server.requests) == 1


async def test_openais_own_variables_reach_no_endpoint(server, monkeypatch):
    for name in ("API_KEY", "ORG_ID", "PROJECT_ID", "ADMIN_KEY"):
        monkeypatch.setenv(f"OPENAI_{name}", "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer private\nX-Team: private")
    async with ChatClient(Endpoint(server.url, "m", "mine")) as client:
        await client.chat(HELLO)
    assert server.requests[0].headers["authorization"] == "Bearer mine"
    assert "private" not in str(server.requests[0].headers)


@pytest.mark.parametrize(
    "message",
    [
        {"content": "Hi", "reasoning": "Hm"},
        {"content": "Hi", "reasoning_content": "Hm"},
        {
            "content": [{"type": "text", "text": "H"}, {"type": "text", "text": "i"}],
            "reasoning": "Hm",
        },
        {"content": [{"type": "thinking", "thinking": "Hm"}, {"type": "text", "text": "Hi"}]},
    ],
)
async def test_answer_and_thinking_in_every_shape(server, message):
    server.queue.append({"choices": [{"message": message}]})
    async with ChatClient(Endpoint(server.url, "m")) as client:
        response = await client.chat(HELLO)
    assert (response.content, response.thinking) == ("Hi", "Hm")


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
async def test_base_url_keeps_its_query(server, ending):
    async with ChatClient(Endpoint(f"{server.url}{ending}?api-version=1&a=b", "m")) as client:
        await client.chat(HELLO)
    assert server.requests[0].path == "/v1/chat/completions?api-version=1&a=b"

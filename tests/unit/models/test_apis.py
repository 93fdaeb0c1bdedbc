"""One script plays five APIs. `make clients` holds the replies to each SDK's own types."""

import copy
import json
import math
import subprocess
import sys

import pytest

from pytest_qgen.models import (
    BrokenStream,
    FakeApi,
    FakeEmbedder,
    FakeRanDry,
    FakeVLM,
    HttpError,
    HttpRequest,
    HttpResponse,
    LLMResponse,
    Sampling,
    Tool,
    UnreadableReply,
    apis,
    cut_off,
    tool_call,
)
from pytest_qgen.models.apis import routes
from tests.unit.models.conversations import (
    BODIES,
    GONE,
    IMAGE,
    OSLO,
    SCHEMA,
    URLS,
    post,
    request_to,
)

each_api = pytest.mark.parametrize("api", URLS)
streamed_or_not = pytest.mark.parametrize("stream", [False, True])
FORCING = {
    "chat": {"tool_choice": {"type": "function", "function": {"name": "weather"}}},
    "responses": {"tool_choice": "required"},
    "anthropic": {"tool_choice": {"type": "tool", "name": "weather"}},
    "gemini": {"toolConfig": {"functionCallingConfig": {"mode": "ANY"}}},
}
STOPPING = {
    "chat": {"stop": "\n"},
    "anthropic": {"stop_sequences": ["three", "\n"]},
    "gemini": {"generationConfig.stopSequences": ["\n"]},
    "ollama": {"options.stop": ["\n"]},
}
LOGPROBS = {
    "chat": {"logprobs": True, "top_logprobs": 3},
    "responses": {"include": ["message.output_text.logprobs"], "top_logprobs": 3},
    "gemini": {"generationConfig.responseLogprobs": True, "generationConfig.logprobs": 3},
    "ollama": {"logprobs": True, "top_logprobs": 3},
}


@pytest.fixture
def fake():
    return FakeVLM()


def answered(fake, request, *replies):
    fake.queue(*replies)
    response = FakeApi(fake)(request)
    assert fake.failures == []
    return apis.completion_of(request, response).choices[0]


@each_api
def test_call_is_the_same_whichever_api_asks(fake, api):
    answered(fake, request_to(api), "Dry.")
    (call,) = fake.calls
    assert call.messages == BODIES["chat"]["messages"]
    assert (call.method, call.model, call.images) == ("chat_with_images", "m", (IMAGE,))
    assert call.tools == {"weather": Tool("weather", "Forecast", SCHEMA)}
    assert (call.schema, call.sampling) == (SCHEMA, Sampling(20, temperature=0.5))


def test_setting_that_was_not_sent_is_none(fake):
    body = {"model": "m", "prompt": "Rain?", "system": "Be brief"}
    assert answered(fake, post("http://localhost/api/generate", body), "No rain").text == "No rain"
    assert fake.calls[0].prompt == "Be brief\nRain?"
    assert fake.calls[0].sampling == Sampling(None, temperature=None)


@each_api
@streamed_or_not
def test_text_thinking_and_tool_calls_arrive(fake, api, stream):
    request = request_to(api, stream=stream)
    said = answered(fake, request, LLMResponse(" Dry,\n all day ", thinking="Let me see"))
    assert (said.text, said.thinking, said.finish) == (" Dry,\n all day ", "Let me see", "stop")
    reply = ["One moment", tool_call("weather", OSLO), tool_call("weather")]
    said = answered(fake, request, reply)
    assert said.text == "One moment"
    assert [json.loads(call.arguments) for call in said.tool_calls] == [OSLO, {}]
    assert len({call.id for call in said.tool_calls}) == 2


@each_api
@streamed_or_not
def test_usage_is_read_back(fake, api, stream):
    fake.queue(LLMResponse("Dry", prompt_tokens=7, completion_tokens=3), cut_off("a b"))
    request = request_to(api, stream=stream)
    if stream and api == "chat":
        request = request_to(api, {"stream_options": {"include_usage": True}}, stream=True)
    assert routes.tokens_of(request, FakeApi(fake)(request)) == (7, 3)
    assert all(routes.tokens_of(request, FakeApi(fake)(request)))
    assert (routes.is_model_request(request), routes.model_of(request)) == (True, "m")


@pytest.mark.parametrize("api", FORCING)
@streamed_or_not
def test_mapping_for_a_forced_tool_is_its_arguments(fake, api, stream):
    said = answered(fake, request_to(api, FORCING[api], stream=stream), OSLO)
    assert [(c.name, json.loads(c.arguments)) for c in said.tool_calls] == [("weather", OSLO)]
    assert json.loads(answered(fake, request_to(api, stream=stream), OSLO).text) == OSLO


def test_mapping_goes_to_the_only_tool_that_it_fits(fake):
    clock = {"name": "clock", "parameters": {"properties": {"zone": {}}}}
    tools = [*BODIES["chat"]["tools"], {"type": "function", "function": clock}]
    request = request_to("chat", {"tools": tools, "tool_choice": "required"})
    assert answered(fake, request, {"zone": "UTC"}).tool_calls[0].name == "clock"
    with pytest.raises(FakeRanDry, match=r"needs one of \['weather', 'clock'\]"):
        answered(fake, request, {})


@pytest.mark.parametrize(
    ("api", "changes"),
    [
        ("anthropic", {"messages.1": GONE, "thread": {"previous_message_id": "msg_1"}}),
        ("responses", {"input.1": GONE, "previous_response_id": "r", "prompt": {"id": "p"}}),
        ("gemini", {"cachedContent": "cachedContents/1"}),
    ],
)
def test_server_may_hold_the_history_and_the_tools(fake, api, changes):
    request = request_to(api, changes | {"tools": GONE})
    request.headers["anthropic-beta"] = "threads"
    assert answered(fake, request, tool_call("weather")).tool_calls[0].name == "weather"


def test_message_copied_from_openai_calls_its_tools(fake):
    said = answered(fake, request_to("anthropic"), BODIES["chat"]["messages"][2])
    assert json.loads(said.tool_calls[0].arguments) == OSLO


@pytest.mark.parametrize(
    ("changes", "reply"),
    [
        ({}, tool_call("clock")),
        ({"tools": None}, tool_call("weather")),
        ({"tool_choice": "none"}, tool_call("weather")),
        ({"tool_choice": "required"}, "Dry."),
    ],
)
def test_reply_that_the_request_rules_out_fails_unless_it_is_a_fault(fake, changes, reply):
    fake.inject(reply)
    request = request_to("chat", changes)
    said = answered(fake, request)
    assert said.tool_calls or said.text == reply
    other = FakeVLM()
    with pytest.raises(FakeRanDry, match="but the request"):
        answered(other, request, reply)
    assert len(other.failures) == 1


@each_api
@streamed_or_not
def test_reply_ends_at_the_token_limit(fake, api, stream):
    said = answered(fake, request_to(api, stream=stream), "word " * 21)
    assert (said.text.split(), said.finish) == (["word"] * 20, "length")
    assert answered(fake, request_to(api, stream=stream), "word " * 20).finish == "stop"
    long_call = tool_call("weather", {"city_name": "word " * 30})
    assert answered(fake, request_to(api, stream=stream), long_call).finish == "length"


@pytest.mark.parametrize("api", STOPPING)
def test_reply_ends_at_a_stop_string(fake, api):
    assert answered(fake, request_to(api, STOPPING[api]), "one\ntwo three").text == "one"


@pytest.mark.parametrize("api", LOGPROBS)
@streamed_or_not
def test_probability_becomes_logprobs(fake, api, stream):
    (token,) = answered(fake, request_to(api, LOGPROBS[api], stream=stream), 0.2).logprobs
    odds = [math.exp(option["logprob"]) for option in token["top_logprobs"]]
    assert (token["token"], odds) == ("No", pytest.approx([0.8, 0.2, 0]))


@pytest.mark.parametrize(
    ("api", "error", "refusal"),
    [
        ("chat", '"code": "rate_limit_exceeded"', '"refusal": "No"'),
        ("responses", '"code": "rate_limit_exceeded"', '"type": "refusal"'),
        ("anthropic", '"type": "rate_limit_error"', '"stop_reason": "refusal"'),
        ("gemini", '"status": "RESOURCE_EXHAUSTED"', '"finishReason": "SAFETY"'),
        ("ollama", '{"error": "Slow down"}', '"content": "No"'),
    ],
)
def test_faults_come_in_the_apis_own_form(fake, api, error, refusal):
    fake.queue(HttpError(429, "Slow down", retry_after=2), UnreadableReply("No"))
    limited, refused = (FakeApi(fake)(request_to(api)) for _ in range(2))
    assert (limited.status, limited.headers["retry-after"]) == (429, "2")
    assert error in limited.body.decode()
    assert refusal in refused.body.decode()


@each_api
def test_broken_stream_has_its_words_and_no_ending(fake, api):
    fake.queue(BrokenStream("one two"))
    response = FakeApi(fake)(request_to(api, stream=True))
    assert response.cut_short
    assert b" two" in response.body
    for ending in ("[DONE]", "response.completed", "message_stop", "STOP", '"done": true'):
        assert ending not in response.body.decode()


async def test_only_a_coroutine_in_the_script_has_to_be_awaited(fake):
    async def busy(call):
        raise HttpError(529)

    fake.queue("now")
    fake.answer(busy)
    assert isinstance(FakeApi(fake)(request_to("anthropic")), HttpResponse)
    assert b"overloaded_error" in (await FakeApi(fake)(request_to("anthropic"))).body


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/embeddings", {"model": "m", "input": "a b", "dimensions": 8}),
        ("/api/embed", {"model": "m", "input": ["a b"], "dimensions": 8}),
        (
            "/v1beta/models/m:embedContent",
            {"content": {"parts": [{"text": "a b"}]}, "output_dimensionality": 8},
        ),
    ],
)
def test_embedding_has_the_dimensions_that_were_asked_for(path, body):
    embedder = FakeEmbedder()
    match json.loads(FakeApi(embedder=embedder)(post(f"http://localhost{path}", body)).body):
        case {"data": [{"embedding": v}]} | {"embeddings": [v]} | {"embedding": {"values": v}}:
            assert (len(v), math.hypot(*v)) == (8, pytest.approx(1))
        case other:
            pytest.fail(str(other))
    assert embedder.calls == [["a b"]]


@pytest.mark.parametrize(
    ("path", "body", "model"),
    [
        ("/openai/deployments/eu/chat/completions?api-version=1", {}, "eu"),
        ("/model/anthropic.claude-v2%3A1/converse-stream", {}, "anthropic.claude-v2:1"),
        ("/v1/projects/p/locations/l/publishers/google/models/g:predict", {}, "g"),
        ("/proxy/v1/audio/speech", {"model": "tts"}, "tts"),
        ("/v2/rerank", {"model": "r", "documents": []}, "r"),
        ("/v1/completions", {"prompt": "Once"}, None),
    ],
)
def test_other_routes_of_models_are_known(path, body, model):
    request = post(f"http://localhost{path}", body)
    assert (routes.is_model_request(request), routes.model_of(request)) == (True, model)


@pytest.mark.parametrize(
    "sent",
    [
        post("http://localhost/messages", {"to": "ann", "messages": ["hello"]}),
        post("http://localhost/api/chat", {"room": 1, "message": "hello"}),
        post("http://localhost/cars", {"model": "T", "input": 1}),
        post("http://localhost/surveys/1/responses", [1, 2]),
        HttpRequest("GET", "http://localhost/v1/chat/completions"),
    ],
)
def test_service_that_is_no_model_is_not_taken_for_one(sent):
    assert not routes.is_model_request(sent)


def test_import_is_light():
    program = "import sys, pytest_qgen.models.apis; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"openai", "numpy", "pydantic"}.isdisjoint(loaded)


def test_fake_that_has_been_asked_can_be_copied(fake):
    answered(fake, request_to("chat"), "one", "two")
    assert answered(copy.deepcopy(fake), request_to("chat")).text == "two"

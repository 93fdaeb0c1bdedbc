"""A request that the real API refuses is refused, and fails the test even if the code goes on."""

import pytest

from pytest_qgen.models import FakeApi, FakeEmbedder, FakeVLM, HttpRequest
from tests.unit.models.conversations import BODIES, GONE, PNG, URLS, post, request_to

OWN_SERVER = "http://127.0.0.1:49152/v1"
URL = "messages.1.content.0.image_url.url"
REFUSED = {
    "chat": [
        ({"model": GONE}, "no model"),
        ({"messages": []}, "$.messages"),
        ({"messages.0.role": "human"}, "'human'"),
        ({"messages.0.content": None}, "no content"),
        ({"messages.1.content.0.image_url": "https://x"}, "image_url"),
        ({URL: "frames/1.jpg"}, "frames/1.jpg"),
        ({URL: "file:///1.jpg"}, "must be a URL"),
        ({URL: PNG}, "must be a URL"),
        ({URL: "data:image/png;base64,b'AAAA'"}, "not base64"),
        ({URL: "data:image/png;base64,"}, "empty"),
        ({URL: "data:image/tiff;base64,AAAA"}, "tiff"),
        ({"messages.1.role": "system"}, "no part of type image_url"),
        ({"messages.1.content.0": {"type": "image", "source": {}}}, "no part of type image"),
        ({"messages.1.content.1.type": GONE}, "`type`"),
        ({"messages.2": GONE}, "follows no such call"),
        ({"messages.3": GONE}, "No result follows"),
        ({"messages.3.tool_call_id": GONE}, "tool_call_id"),
        ({"messages.3.content": {"sky": "dry"}}, "messages[3].content"),
        ({"messages.2.tool_calls.0.function.arguments": {}}, "arguments"),
        ({"temperature": 5}, "temperature"),
        ({"top_p": 2}, "top_p"),
        ({"n": 0}, "$.n"),
        ({"max_tokens": 0}, "max_tokens"),
        ({"model": "o3", "max_tokens": 9}, "takes max_completion_tokens"),
        ({"stop": list("abcde")}, "at most 4"),
        ({"logprobs": True, "top_logprobs": 50}, "top_logprobs"),
        ({"top_logprobs": 3}, "needs logprobs"),
        ({"stream_options": {"include_usage": True}}, "needs stream"),
        ({"response_format": {"type": "json_object"}}, "the word JSON"),
        ({"response_format": {"type": "json_schema"}}, "lacks json_schema"),
        ({"response_format": {"type": "json"}}, "'json'"),
        ({"response_format.json_schema.strict": True}, "additionalProperties"),
        ({"tools.0.function.name": "the weather"}, "letters, digits"),
        ({"tools.0": {"type": "function", "name": "weather"}}, "lacks its function"),
        ({"tools": GONE, "tool_choice": "required"}, "needs tools"),
        ({"tool_choice": {"type": "function", "function": {"name": "x"}}}, "not among"),
        ({"max_token": 5}, "Did you mean max_tokens?"),
        ({"reasoning_effort": "extreme"}, "reasoning_effort"),
        ({"store": "yes"}, "store"),
        ({"top_k": 5}, "Unknown field: top_k"),
    ],
    "responses": [
        ({"model": GONE}, "no model"),
        ({"reasoning": {"effort": "extreme"}}, "extreme"),
        ({"input": GONE}, "no input"),
        ({"messages": []}, "Unknown field: messages"),
        ({"max_tokens": 20}, "Unknown field: max_tokens"),
        ({"max_output_tokens": 5}, "16"),
        ({"input.0.content.1.type": "text"}, "A part is text"),
        ({"input.0.role": "assistant"}, "not output_text"),
        ({"input.0.content.0.image_url": {"url": "https://x"}}, "image_url"),
        ({"input.0.content.0.image_url": "1.jpg"}, "must be a URL"),
        ({"input.1": GONE}, "follows no such call"),
        ({"input.2": GONE}, "No result follows"),
        ({"input.2": {"role": "tool", "content": "dry"}}, "'tool'"),
        ({"tools.0": {"type": "function", "function": {"name": "x"}}}, "`name`"),
        ({"tools.0.strict": True}, "additionalProperties"),
        ({"text.format.name": GONE}, "name of the schema"),
        ({"tool_choice": {"type": "function", "name": "x"}}, "no tool"),
    ],
    "anthropic": [
        ({"max_tokens": GONE}, "max_tokens"),
        ({"temperature": 1.5}, "temperature"),
        ({"stop": ["a"]}, "Unknown field: stop"),
        ({"messages.0": {"role": "system", "content": "Hi"}}, "field system"),
        ({"messages.0.content": ""}, "is empty"),
        ({"messages.0.content.1.text": " "}, "is empty"),
        ({"messages.0.content.0.type": "image_url"}, "type image_url"),
        ({"messages.0.content.0.source.media_type": "image/jpg"}, "image/jpg"),
        ({"messages.0.content.0.source.media_type": "image/jpeg"}, "image/png is sent as"),
        ({"messages.0.content.0.source.data": f"data:image/png;base64,{PNG}"}, "not base64"),
        ({"messages.1.content.0.input": "{}"}, "input"),
        ({"messages.2.content.0.tool_use_id": "d"}, "follows no such call"),
        ({"messages.2.content": "Go on"}, "No result follows"),
        ({"messages.1": {"role": "assistant", "content": "A "}, "messages.2": GONE}, "white space"),
        ({"tools.0.input_schema": GONE}, "input_schema"),
        ({"tool_choice": "auto"}, "tool_choice"),
        ({"thinking": {"type": "enabled", "budget_tokens": 2000}}, "greater than"),
    ],
    "gemini": [
        ({"contents": []}, "contents"),
        ({"temperature": 1}, "Unknown field: temperature"),
        ({"contents.1.role": "assistant"}, "'assistant'"),
        ({"contents.0.parts": []}, "parts"),
        ({"contents.0.parts.1": {}}, "needs one of"),
        ({"contents.0.parts.0.inline_data.data": "b'AA'"}, "not base64"),
        ({"contents.0.parts.0.inline_data.mime_type": GONE}, "mimeType"),
        ({"contents.1": GONE}, "follows no such call"),
        ({"contents.2.parts.0.functionResponse.response": "dry"}, "response"),
        ({"generationConfig.temperature": 3}, "temperature"),
        ({"generationConfig.max_tokens": 3}, "Unknown field - at `$.generationConfig.maxTokens`"),
        ({"generationConfig.stopSequences": list("abcdef")}, "stopSequences"),
        ({"generationConfig.responseMimeType": GONE}, "needs responseMimeType"),
    ],
    "ollama": [
        ({"model": ""}, "model"),
        ({"messages.1.content": [{"type": "text", "text": "Rain?"}]}, "content"),
        ({"messages.1.images.0": f"data:image/png;base64,{PNG}"}, "not base64"),
        ({"messages.2.tool_calls.0.function.arguments": "{}"}, "arguments"),
        ({"format": "xml"}, "'xml'"),
        ({"options.temperature": "0"}, "temperature"),
    ],
}


@pytest.fixture
def api():
    fake = FakeVLM()
    fake.answer(lambda call: "Dry.")
    return FakeApi(fake, FakeEmbedder())


def assert_refused(api, request, status, reason):
    assert not api.can_answer(request)
    assert api(request).status == status
    (failure,) = api.vlm.failures
    assert reason in failure
    assert api.vlm.calls == api.embedder.calls == []


@pytest.mark.parametrize(
    ("name", "changes", "reason"),
    [(name, *case) for name, cases in REFUSED.items() for case in cases],
)
def test_invalid_request_is_refused(api, name, changes, reason):
    assert_refused(api, request_to(name, changes), 400, reason)


@pytest.mark.parametrize("url", [*URLS.values(), f"{OWN_SERVER}/embeddings"])
@pytest.mark.parametrize("body", [b"{", b"[]", b"{}", b"[" * 10_000])
def test_body_that_is_no_request_is_refused(api, url, body):
    assert_refused(api, HttpRequest("POST", url, {}, body), 400, "would refuse")


@pytest.mark.parametrize("texts", ["", [], ["a", ""], ["a"] * 2049, [1] * 9000, None])
def test_input_that_openai_does_not_embed_is_refused(api, texts):
    assert_refused(
        api, post(f"{OWN_SERVER}/embeddings", {"model": "m", "input": texts}), 400, "put"
    )


@pytest.mark.parametrize(
    "url",
    [
        f"{OWN_SERVER}/v1/chat/completions",
        f"{OWN_SERVER}/chat/completions/chat/completions",
        f"{OWN_SERVER}/images/generations",
        "https://api.openai.com/chat/completions",
    ],
)
def test_unknown_route_is_refused(api, url):
    assert_refused(api, request_to("chat", url=url), 404, "does not answer POST")


@pytest.mark.parametrize(
    ("base_url", "changes"),
    [
        ("https://api.openai.com/v1", {"reasoning_effort": "low", "logit_bias": {"1": 5}}),
        (OWN_SERVER, {"top_k": 5, "stop": list("abcde")}),
        (OWN_SERVER, {"messages.1.content.0": {"type": "video_url", "video_url": {"url": "x"}}}),
        (OWN_SERVER, {"model": "Qwen/Qwen3-VL", URL: "file:///1.jpg"}),
        ("http://127.0.0.1:8000/v1", {"model": GONE, "own_field": 1, URL: "file:///1.jpg"}),
        ("http://localhost:1234/v1", {"max_tokens": -1, "tools": GONE, "tool_choice": "none"}),
        ("https://openrouter.ai/api/v1", {"models": ["a", "b"]}),
        ("https://llm.example/v1", {"response_format": {"type": "json_object"}}),
    ],
)
def test_what_that_server_takes_is_answered(api, base_url, changes):
    assert api(request_to("chat", changes, url=f"{base_url}/chat/completions")).status == 200


def test_turn_that_was_kept_chunk_by_chunk_is_one_turn(api):
    question, call, result = BODIES["gemini"]["contents"]
    contents = [question, call, {"role": "model", "parts": [{"text": "Wait"}]}, result]
    assert api(request_to("gemini", {"contents": contents})).status == 200


def test_anthropic_wants_its_version(api):
    assert_refused(api, post(URLS["anthropic"], BODIES["anthropic"]), 400, "anthropic-version")


def places_in(value, path=""):
    inner = enumerate(value) if isinstance(value, list) else getattr(value, "items", tuple)()
    for key, part in inner:
        yield f"{path}{key}"
        yield from places_in(part, f"{path}{key}.")


@pytest.mark.parametrize("name", BODIES)
def test_any_value_in_any_place_is_answered_or_refused(api, name):
    for place in places_in(BODIES[name]):
        for value in (GONE, None, 1, "x", [1], {"x": 1}):
            before = len(api.failures)
            status = api(request_to(name, {place: value}, stream=value is None)).status
            assert (status, len(api.failures) - before) in [(200, 0), (400, 1)], (place, value)


def test_misspelt_field_is_refused_at_any_server(api):
    request = request_to("chat", {"temprature": 0}, url="https://llm.example/v1/chat/completions")
    assert_refused(api, request, 400, "Did you mean temperature?")


def test_openais_limits_follow_its_models_through_a_proxy(api):
    url, changes = "https://llm.example/v1/chat/completions", {"model": "gpt-4o", "tags": ["a"]}
    assert api.can_answer(request_to("chat", changes, url=url))
    assert_refused(api, request_to("chat", changes | {"temperature": 5}, url=url), 400, "0 to 2")


def test_checks_can_be_switched_off(api):
    api.vlm.strict = False
    assert api(request_to("chat", {"temperature": 5, "own_field": 1})).status == 200

"""`make clients`: each SDK's own types take the fake's replies, in strict mode."""

import json

import anthropic.types
import ollama
import openai.types.chat
import openai.types.responses
import pytest
from google.genai import types as gemini
from pydantic import TypeAdapter

from pytest_qgen.models import (
    FakeApi,
    FakeEmbedder,
    FakeVLM,
    HttpError,
    HttpRequest,
    LLMResponse,
    UnreadableReply,
    cut_off,
    tool_call,
)
from pytest_qgen.models.apis.base import events_of
from pytest_qgen.spoiling import FAULTS, spoiled_forms
from tests.unit.models.conversations import OSLO, post, request_to
from tests.unit.models.test_apis import LOGPROBS

# Google's types only warn of a value that they do not know.
pytestmark = pytest.mark.filterwarnings("error::UserWarning")
TYPES = {
    "chat": (openai.types.chat.ChatCompletion, openai.types.chat.ChatCompletionChunk),
    "responses": (openai.types.responses.Response, openai.types.responses.ResponseStreamEvent),
    "anthropic": (anthropic.types.Message, anthropic.types.RawMessageStreamEvent),
    "gemini": (gemini.GenerateContentResponse, gemini.GenerateContentResponse),
    "ollama": (ollama.ChatResponse, ollama.ChatResponse),
}
REPLIES = [
    {"score": 1},
    "",
    LLMResponse("No rain", thinking="Let me see"),
    ["One moment", tool_call("weather", OSLO), tool_call("weather")],
    cut_off("No ra"),
    UnreadableReply("I cannot"),
    0.25,
]


def validate(kind, response):
    adapter, events = TypeAdapter(kind), events_of(response)
    assert events
    for event in events:
        adapter.validate_json(json.dumps(event), strict=True)


@pytest.mark.parametrize("api", TYPES)
@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("logprobs", [False, True])
def test_sound_and_spoiled_replies(api, stream, logprobs):
    fake = FakeVLM()
    fake.queue(*REPLIES)
    request = request_to(api, LOGPROBS.get(api, {}) if logprobs else {}, stream=stream)
    for _ in REPLIES:
        sound = FakeApi(fake)(request)
        forms = (form for fault in FAULTS for form in spoiled_forms(fault, request, sound))
        for response in [sound, *(form.response for form in forms if form.response.status == 200)]:
            validate(TYPES[api][stream], response)


@pytest.mark.parametrize("status", [400, 401, 429, 500, 529])
def test_errors(status):
    fake = FakeVLM()
    fake.answer(lambda call: HttpError(status))
    validate(dict[str, openai.types.ErrorObject], FakeApi(fake)(request_to("chat")))
    validate(anthropic.types.ErrorResponse, FakeApi(fake)(request_to("anthropic")))


@pytest.mark.parametrize(
    ("kind", "sent"),
    [
        (openai.types.Model, HttpRequest("GET", "http://localhost/v1/models/m")),
        (ollama.ListResponse, HttpRequest("GET", "http://localhost/api/tags")),
        (ollama.ShowResponse, post("http://localhost/api/show", {"model": "m"})),
        (ollama.EmbedResponse, post("http://localhost/api/embed", {"model": "m", "input": "a"})),
        (
            anthropic.types.ModelInfo,
            HttpRequest("GET", "http://localhost/v1/models/m", {"anthropic-version": "1"}),
        ),
        (anthropic.types.MessageTokensCount, post("http://localhost/v1/messages/count_tokens", {})),
        (
            openai.types.CreateEmbeddingResponse,
            post("http://localhost/v1/embeddings", {"model": "m", "input": [[1, 2], [3]]}),
        ),
    ],
)
def test_other_routes(kind, sent):
    validate(kind, FakeApi(FakeVLM(), FakeEmbedder())(sent))

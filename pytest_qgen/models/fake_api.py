"""Playing a fake VLM and an embedder over HTTP, in whichever API a request speaks."""

import contextlib
import inspect
import math
import re
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlsplit

from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.models import apis
from pytest_qgen.models.apis.base import Api, Asked, Choice, Completion, Json, json_response, words
from pytest_qgen.models.apis.checks import InvalidRequest
from pytest_qgen.models.apis.embeddings import EmbeddingTask, Vectors, read_texts
from pytest_qgen.models.dialect import Reply, Tool, ToolCall
from pytest_qgen.models.fakes import FakeEmbedder, FakeVLM, tool_call
from pytest_qgen.models.ports import Embedder, LLMResponse, UnreadableReply
from pytest_qgen.models.server import BrokenStream, ModelServer, response_for

_WHAT_IS_PLAYED = (
    "fake_vlm plays OpenAI's chat and Responses, Anthropic, Gemini and Ollama, and fake_embedder "
    "their embeddings. Check the base URL, and that the test takes the fixture."
)
_LEAST_LOGPROB = -9999.0  # What OpenAI sends for a probability of zero.
_UNLIKELY_TOKENS = "!#$%&()*+,-./:;<=>?@"
# A base URL that already held what the client adds to it.
_DOUBLED_PATH = re.compile(r"(/v1|/v1beta|/api|/chat/completions|/v1/messages|/responses)\1\b")
# Hosts that have nothing before the version in their paths.
_ROOTS = {"api.openai.com": "/v1/", "api.anthropic.com": "/v1/"}


@dataclass(frozen=True)
class FakeApi:
    """A responder: `vlm` answers the requests for a completion, and `embedder` embeddings.

    It may be called in any thread, and returns an awaitable only if the script has one. A request
    that the real API would refuse, or to a route that is not played, gets an error and is noted in
    `failures`. `FakeRanDry` and a script's failed assertions are raised.
    """

    vlm: FakeVLM | None = None
    embedder: Embedder | None = None
    _own_failures: list[str] = field(default_factory=list, init=False, repr=False, compare=False)

    @property
    def models(self) -> dict[str, str]:
        """The names of the models, as `ModelServer` takes them."""
        served: dict[str, FakeVLM | Embedder | None] = {"VLM": self.vlm, "EMBED": self.embedder}
        return {kind: model.model for kind, model in served.items() if model is not None}

    @property
    def failures(self) -> list[str]:
        """What fails the test: the list of `vlm`, if there is one."""
        return self.vlm.failures if self.vlm else self._own_failures

    def __call__(self, request: HttpRequest) -> HttpResponse | Awaitable[HttpResponse]:
        try:
            answer = self._route(request)
        except apis.MALFORMED as error:
            reason = (
                str(error) if isinstance(error, InvalidRequest) else f"It is malformed: {error!r}"
            )
            self.failures.append(
                f"The real API would refuse this request to {request.path}. {reason}\n"
                "If your server takes it, set fake_vlm.strict = False."
            )
            return apis.error_for(request, 400, f"{request.path}: {reason}")
        if answer is None:
            message = f"The fake model does not answer {request.method} {request.path}"
            self.failures.append(f"{message}. {_WHAT_IS_PLAYED}")
            return apis.error_for(request, 404, message, "unknown_url")
        return answer()

    def can_answer(self, request: HttpRequest) -> bool:
        """Would this request get a reply, rather than fail the test?"""
        try:
            if self._route(request) is None:
                return False
        except apis.MALFORMED:
            return False
        call = apis.call_of(request)
        return not (call and self.vlm) or self.vlm.has_reply_for(call)

    def _route(
        self, request: HttpRequest
    ) -> Callable[[], HttpResponse | Awaitable[HttpResponse]] | None:
        """Read and check a request, and return what answers it. No script runs yet."""
        vlm, embedder, strict = self.vlm, self.embedder, self.vlm is None or self.vlm.strict
        root = _ROOTS.get(urlsplit(request.url).hostname or "", "")
        if _DOUBLED_PATH.search(request.path) or not request.path.startswith(root):
            return None
        if vlm and (api := apis.api_of(request)):
            if strict:
                api.check(request)
            return _Conversation(vlm, api, request, api.read_request(request)).answer
        if embedder and request.method == "POST" and (texts := read_texts(request, strict=strict)):
            return lambda: _embed(embedder, request, texts)
        response = _about_models(request, list(self.models.values()))
        return None if response is None else lambda: response


@contextlib.contextmanager
def serving(embedder: Embedder) -> Iterator[str]:
    """Yield the base URL of an OpenAI-style `/embeddings` that `embedder` answers."""
    with ModelServer(FakeApi(embedder=embedder)) as server:
        yield server.url


@dataclass(frozen=True)
class _Conversation:
    """Turns a script's replies to one request into what a real model would have sent."""

    vlm: FakeVLM
    api: Api
    request: HttpRequest
    asked: Asked

    def answer(self) -> HttpResponse | Awaitable[HttpResponse]:
        replies: list[Any] = []
        while len(replies) < self.asked.choices and not (replies and _is_error(replies[-1])):
            try:
                replies.append(self.vlm.take(self.asked.call))
            except Exception as fault:
                replies.append(fault)
        if any(map(inspect.isawaitable, replies)):
            return self._respond_later(replies)
        return self._respond(replies)

    async def _respond_later(self, replies: list[Any]) -> HttpResponse:
        for index, reply in enumerate(replies):
            try:
                replies[index] = await reply if inspect.isawaitable(reply) else reply
            except Exception as fault:
                replies[index] = fault
        return self._respond(replies)

    def _respond(self, replies: list[Reply]) -> HttpResponse:
        call = self.asked.call
        match next(filter(_is_error, replies), None):
            case BrokenStream(content=begun):
                choices = [Choice(begun, finish=None)]
            case BaseException() as fault:
                return _acted_out(fault, self.request)
            case _:
                choices = [self._choice(reply) for reply in replies]
        sent, written = max(len(call.prompt) // 4, 1), sum(map(self._tokens_in, choices))
        if isinstance(scripted := replies[0], LLMResponse):
            sent, written = scripted.prompt_tokens or sent, scripted.completion_tokens or written
        number, model = str(len(self.vlm.calls)), call.model or self.vlm.model
        return self.api.reply(self.request, Completion(choices, number, model, sent, written))

    def _choice(self, reply: Reply) -> Choice:
        if isinstance(reply, UnreadableReply):
            return Choice(refusal=str(reply) or "refused")
        if self.asked.top_logprobs is not None and isinstance(reply, int | float):
            likeliest = sorted([("Yes", reply), ("No", 1 - reply)], key=lambda option: -option[1])
            return Choice(likeliest[0][0], logprobs=[self._token(likeliest)])
        choice = self._within_limits(self._as_allowed(self._as_scripted(reply), reply))
        calls = (
            replace(call, id=call.id or f"call_{len(self.vlm.calls)}_{place}")
            for place, call in enumerate(choice.tool_calls)
        )
        choice = replace(choice, tool_calls=tuple(calls))
        if self.asked.top_logprobs is None:
            return choice
        # A scripted text is certain of every word.
        return replace(choice, logprobs=[self._token([(w, 1.0)]) for w in words(choice.text)])

    def _as_scripted(self, reply: Reply) -> Choice:
        match reply:
            case ToolCall():
                return Choice(tool_calls=(reply,))
            case [*parts] if any(isinstance(part, ToolCall) for part in parts):
                text = "".join(str(part) for part in parts if not isinstance(part, ToolCall))
                return Choice(text, tool_calls=tuple(p for p in parts if isinstance(p, ToolCall)))
            case {"tool_calls": [{"function": _}, *_] as calls} if self.asked.call.tools:
                # A message copied from one of OpenAI's replies.
                functions = (call["function"] for call in calls)
                called = (tool_call(f["name"], f.get("arguments")) for f in functions)
                return Choice(tool_calls=tuple(called))
        response = self.vlm.as_response(self.asked.call, reply)
        return Choice(response.content, response.thinking, finish=response.finish_reason or "stop")

    def _as_allowed(self, choice: Choice, reply: Reply) -> Choice:
        """Call the tool that the request forces, and none that it does not offer."""
        asked, is_fault = self.asked, self.vlm.is_fault(reply)
        allowed = asked.allowed_tools or asked.call.tools
        tools = [tool for name, tool in asked.call.tools.items() if name in allowed]
        is_forced = asked.tool_choice == "required"
        names = [] if asked.tool_choice == "none" else [tool.name for tool in tools]
        offer = f"the request {'needs one of' if is_forced else 'allows only'} {names}"
        for call in choice.tool_calls:
            if not (call.name in names or is_fault or asked.has_unseen_tools):
                self.vlm.run_dry(asked.call, f"a call of the tool {call.name!r}, but {offer},")
        if choice.tool_calls or not (is_forced and tools):
            return choice
        if len(tools) > 1:
            tools = [tool for tool in tools if _fits(reply, tool)]
        if len(tools) == 1 and choice.text.lstrip().startswith("{"):
            return replace(choice, text="", tool_calls=(ToolCall(tools[0].name, choice.text),))
        if not is_fault and choice.finish == "stop":
            self.vlm.run_dry(asked.call, f"no tool_call(name, arguments), but {offer},")
        return choice

    def _within_limits(self, choice: Choice) -> Choice:
        """End at a stop string, and where a real model would surely have run out of tokens."""
        sampling = self.asked.call.sampling
        assert sampling is not None
        if stops := [stop for stop in sampling.stop if stop and stop in choice.text]:
            first = min(stops, key=choice.text.index)
            text = choice.text.partition(first)[0]
            choice = replace(choice, text=text, tool_calls=(), finish="stop", stop_string=first)
        if (left := sampling.max_tokens) is None:
            return choice
        kept = []
        texts = [choice.text, *(call.arguments for call in choice.tool_calls)]
        for text in texts:
            kept.append("".join(words(text)[: max(left, 0)]))
            left -= len(text.split())
        if left >= 0:
            return choice
        calls = (
            replace(c, arguments=t) for c, t in zip(choice.tool_calls, kept[1:], strict=True) if t
        )
        return Choice(kept[0], choice.thinking, tuple(calls), finish="length")

    def _tokens_in(self, choice: Choice) -> int:
        text = choice.text + "".join(call.arguments for call in choice.tool_calls)
        limit = self.asked.call.sampling and self.asked.call.sampling.max_tokens
        count = max(len(text) // 4, len(text.split()))
        return min(count, limit or count)

    def _token(self, likeliest: Sequence[tuple[str, float]]) -> Json:
        options = [
            {
                "token": token,
                "logprob": _LEAST_LOGPROB if probability <= 0 else math.log(probability),
                "bytes": list(token.encode(errors="replace")),
            }
            for token, probability in [*likeliest, *((t, 0.0) for t in _UNLIKELY_TOKENS)]
        ]
        return options[0] | {"top_logprobs": options[: self.asked.top_logprobs]}


def _is_error(reply: object) -> bool:
    """A refusal is a reply like another. Any other exception takes the whole response's place."""
    return isinstance(reply, BaseException) and not isinstance(reply, UnreadableReply)


def _acted_out(fault: BaseException, request: HttpRequest) -> HttpResponse:
    if isinstance(fault, AssertionError) or not isinstance(fault, Exception):
        raise fault  # The test has failed, and not the model.
    return response_for(fault, request)


def _fits(reply: Reply, tool: Tool) -> bool:
    """Is this a mapping with all of the tool's required arguments, and none that it lacks?"""
    required, known = tool.parameters.get("required", ()), tool.parameters.get("properties", ())
    return isinstance(reply, Mapping) and set(required) <= reply.keys() <= set(known)


def _embed(
    embedder: Embedder, request: HttpRequest, asked: EmbeddingTask
) -> HttpResponse | Awaitable[HttpResponse]:
    def respond(vectors: Vectors) -> HttpResponse:
        if length := asked.dimensions:
            vectors = [_resized(vector, length) for vector in vectors]
        return json_response(asked.spell(vectors))

    async def respond_later() -> HttpResponse:
        try:
            return respond(await embedder.embed(asked.texts))
        except Exception as fault:
            return _acted_out(fault, request)

    is_stock = getattr(embedder.embed, "__func__", None) is FakeEmbedder.embed
    if not (is_stock and isinstance(embedder, FakeEmbedder)):
        return respond_later()
    try:
        return respond(embedder.embed_now(asked.texts))
    except Exception as fault:
        return _acted_out(fault, request)


def _resized(vector: list[float], length: int) -> list[float]:
    """Fold a vector rather than cut it, which would lose most of the fake's words."""
    folded = [math.fsum(vector[start::length]) for start in range(length)]
    norm = math.hypot(*folded) or 1.0
    return [number / norm for number in folded]


def _about_models(request: HttpRequest, names: list[str]) -> HttpResponse | None:
    """Answer what clients ask beside their calls: lists of models, and counts of tokens."""
    provider, tokens = apis.provider_of(request), len(request.body) // 4
    match request.method, re.split("[/:]", request.path):
        case "GET", [*_, "api", "tags"]:
            return json_response({"models": [{"name": name, "model": name} for name in names]})
        case "GET", [*_, "api", "version"]:
            return json_response({"version": "0.0.0"})
        case "POST", [*_, "api", "show"]:
            abilities = ["completion", "tools", "vision"]
            return json_response({"template": "", "model_info": {}, "capabilities": abilities})
        case "GET", [*_, "models"]:
            return json_response(provider.model_list(names))
        case "GET", parts if "models" in parts:
            return json_response(provider.model(request.path.rpartition("/models/")[2]))
        case "POST", [*_, "count_tokens" | "input_tokens"]:
            return json_response({"object": "response.input_tokens", "input_tokens": tokens})
        case "POST", [*_, "countTokens"]:
            return json_response({"totalTokens": tokens})
    return None

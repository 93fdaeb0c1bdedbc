"""Ollama's own API."""

import base64
import json
import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.models.apis import base, checks
from pytest_qgen.models.apis.base import Api, Asked, Choice, Completion, Json, json_response
from pytest_qgen.models.apis.checks import Filled, refuse_if, shaped
from pytest_qgen.models.dialect import ToolCall

_TIME = "2025-01-01T00:00:00Z"
_DURATIONS = ("total_duration", "load_duration", "prompt_eval_duration", "eval_duration")


class _CalledFunction(Struct):
    name: str
    arguments: Json | None = None


class _SentCall(Struct):
    function: _CalledFunction


class _Message(Struct):
    role: str
    content: str | None = None
    images: list[str] | None = None
    tool_calls: list[_SentCall] | None = None


class _Function(Struct):
    name: Filled
    parameters: Json | None = None


class _Tool(Struct):
    function: _Function


class _Options(Struct):
    num_predict: float | None = None
    num_ctx: float | None = None
    temperature: float | None = None
    top_p: float | None = None
    top_k: float | None = None
    min_p: float | None = None
    seed: float | None = None
    stop: list[str] | None = None


class _Request(Struct):
    model: Filled
    messages: list[_Message] | None = None
    prompt: str | None = None
    system: str | None = None
    images: list[str] | None = None
    tools: list[_Tool] | None = None
    format: Literal["", "json"] | Json | None = None
    options: _Options | None = None
    stream: bool | None = None
    logprobs: bool | None = None
    top_logprobs: checks.TopLogprobs | None = None


class Ollama(Api):
    """`POST /api/chat` and `/api/generate`. Ollama passes over the fields that it does not know."""

    path = re.compile(r"/api/(chat|generate)$")
    marks_refusals = False

    def check(self, request: HttpRequest) -> None:
        body = shaped(request.json, _Request)
        for message in [*(body.messages or ()), _Message("user", images=body.images)]:
            is_known = message.role.lower() in ("system", "user", "assistant", "tool")
            refuse_if(not is_known, f"A message has the unknown role {message.role!r}")
            for image in message.images or ():
                checks.decoded(image)

    def read_request(self, request: HttpRequest) -> Asked:
        body = request.json
        sent = body.get("messages") or []
        if not _is_chat(request):
            sent = [{"role": "system", "content": body["system"]}] if body.get("system") else []
            sent.append(
                {"role": "user", "content": body.get("prompt"), "images": body.get("images")}
            )
        functions = (tool["function"] for tool in body.get("tools") or ())
        tools = (base.tool_from(function, function.get("parameters")) for function in functions)
        schema = base.ANY_OBJECT if body.get("format") == "json" else body.get("format") or None
        options = body.get("options") or {}
        limit = options.get("num_predict") or 0  # A negative number lifts the limit.
        settings = options | {"max_tokens": int(limit) if limit > 0 else None}
        messages, logprobs = list(map(_message, sent)), bool(body.get("logprobs"))
        call = base.call_from(body["model"], messages, tools, schema, settings, logprobs=logprobs)
        return Asked(call, top_logprobs=(body.get("top_logprobs") or 0) if logprobs else None)

    def read_reply(self, events: list[Json]) -> Completion:
        said = [event.get("message") or event | {"content": event["response"]} for event in events]
        last = events[-1]
        choice = Choice(
            "".join(piece.get("content") or "" for piece in said),
            "".join(piece.get("thinking") or "" for piece in said),
            tuple(_tool_call(call) for piece in said for call in piece.get("tool_calls") or ()),
            finish="length" if last.get("done_reason") == "length" else "stop",
            logprobs=[token for event in events for token in event.get("logprobs") or ()] or None,
        )
        extras = base.without(last, "message", "response", "thinking", "logprobs", "done_reason")
        return Completion([choice], model=last.get("model", ""), extras=extras)

    def body(self, request: HttpRequest, completion: Completion) -> Json:
        choice = completion.choices[0]
        return _ending(completion) | _said(request, choice)

    def events(self, request: HttpRequest, completion: Completion) -> Iterator[Json]:
        choice = completion.choices[0]
        pieces = [Choice(thinking=choice.thinking)] if choice.thinking else []
        pieces += [Choice(text, logprobs=tokens) for text, tokens in base.pieces(choice)]
        if choice.tool_calls or choice.refusal:
            pieces.append(Choice(tool_calls=choice.tool_calls, refusal=choice.refusal))
        head = {"model": completion.model, "created_at": _TIME, "done": False}
        yield from (head | _said(request, piece) for piece in pieces)
        if choice.finish is not None:
            yield _ending(completion) | _said(request, Choice())

    def streams(self, request: HttpRequest) -> bool:
        return request.fields.get("stream") is not False

    def frame(self, request: HttpRequest, events: list[Json], whole: bool) -> tuple[str, str]:
        return "application/x-ndjson", "".join(f"{json.dumps(event)}\n" for event in events)

    def error(self, status: int, message: str, code: str | None = None) -> HttpResponse:
        return json_response({"error": message}, status)


def _is_chat(request: HttpRequest) -> bool:
    return request.path.endswith("/chat")


def _message(sent: Json) -> Json:
    parts = [base.image_url_part(_data_url(image)) for image in sent.get("images") or ()]
    calls = [_tool_call(call) for call in sent.get("tool_calls") or ()]
    if sent.get("content") or not (parts or calls):
        parts.append(base.text_part(sent.get("content") or ""))
    if sent["role"] == "tool":
        return base.tool_result(sent.get("tool_call_id") or sent.get("tool_name") or "", parts)
    return base.message(sent["role"].lower(), parts, calls)


def _data_url(image: str) -> str:
    kind = checks.media_type_of(base64.b64decode(image[:16])) or "application/octet-stream"
    return f"data:{kind};base64,{image}"


def _tool_call(call: Json) -> ToolCall:
    name, arguments = call["function"]["name"], call["function"].get("arguments") or {}
    return ToolCall(name, base.as_json(arguments), call.get("id") or name)


def _ending(completion: Completion) -> Json:
    return {
        "model": completion.model,
        "created_at": _TIME,
        "done": True,
        "prompt_eval_count": completion.input_tokens,
        "eval_count": completion.output_tokens,
        **dict.fromkeys(_DURATIONS, 1_000_000),
        **completion.extras,
        "done_reason": "length" if completion.choices[0].finish == "length" else "stop",
    }


def _said(request: HttpRequest, choice: Choice) -> Json:
    text = choice.text or choice.refusal
    more: Json = {"thinking": choice.thinking} if choice.thinking else {}
    if choice.tool_calls:
        more["tool_calls"] = [
            {"id": call.id, "function": {"name": call.name, "arguments": base.arguments_of(call)}}
            for call in choice.tool_calls
        ]
    logprobs = {"logprobs": choice.logprobs} if choice.logprobs else {}
    if _is_chat(request):
        return {"message": {"role": "assistant", "content": text, **more}, **logprobs}
    return {"response": text, **more, **logprobs}

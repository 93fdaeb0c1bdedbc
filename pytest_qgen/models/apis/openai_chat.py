"""OpenAI's chat completions, which most other servers speak too."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.models.apis import base, checks
from pytest_qgen.models.apis.base import (
    Api,
    Asked,
    Choice,
    Completion,
    Json,
    ToolChoice,
    json_response,
)
from pytest_qgen.models.apis.checks import Filled, Penalty, Positive, refuse_if, shaped
from pytest_qgen.models.apis.routes import model_of
from pytest_qgen.models.dialect import ToolCall

_SDK_TYPE = "openai.types.chat.completion_create_params:CompletionCreateParamsBase"
_ERROR_CODES = {401: "invalid_api_key", 404: "model_not_found", 429: "rate_limit_exceeded"}
# "any" is Mistral's word.
_TOOL_CHOICES: dict[str, ToolChoice] = {"required": "required", "any": "required", "none": "none"}
_OPENAI_PARTS = {
    "user": ("text", "image_url", "input_audio", "file"),
    "assistant": ("text", "refusal"),
}
_OTHER_APIS_PARTS = ("tool_use", "tool_result", "input_text", "input_image", "output_text")


class _Url(Struct):
    url: str
    detail: str | None = None


class _Part(Struct):
    type: str
    text: str | None = None
    image_url: _Url | None = None
    source: Any = None


class _CalledFunction(Struct):
    name: str
    arguments: str


class _SentCall(Struct):
    id: str
    type: Literal["function", "custom"]
    function: _CalledFunction | None = None


class _Message(Struct):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str | Annotated[list[_Part], Meta(min_length=1)] | None = None
    tool_calls: list[_SentCall] | None = None
    tool_call_id: str | None = None
    function_call: _CalledFunction | None = None
    refusal: str | None = None
    audio: Any = None


class _Function(Struct):
    name: str
    description: str | None = None
    parameters: Json | None = None
    strict: bool | None = None


class _Tool(Struct):
    type: str
    function: _Function | None = None


class _ToolChoice(Struct):
    type: Literal["function", "custom", "allowed_tools"]
    function: _Function | None = None


class _NamedSchema(Struct):
    name: str | None = None
    schema: Json | None = None
    strict: bool | None = None


class _Format(Struct):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: _NamedSchema | None = None


class _Request(Struct):
    messages: Annotated[list[_Message], Meta(min_length=1)]
    model: Filled | None = None
    n: Annotated[int, Meta(ge=1, le=128)] | None = None
    stream: bool | None = None
    stream_options: Json | None = None
    logprobs: bool | None = None
    top_logprobs: checks.TopLogprobs | None = None
    max_tokens: Annotated[int, Meta(ge=-1)] | None = None
    max_completion_tokens: Positive | None = None
    stop: str | list[str] | None = None
    temperature: Annotated[float, Meta(ge=0)] | None = None
    top_p: checks.Share | None = None
    seed: int | None = None
    frequency_penalty: Penalty | None = None
    presence_penalty: Penalty | None = None
    metadata: Json | None = None
    user: str | None = None
    response_format: _Format | None = None
    tools: list[_Tool] | None = None
    tool_choice: Literal["auto", "required", "none", "any"] | _ToolChoice | None = None
    parallel_tool_calls: bool | None = None
    functions: list[_Function] | None = None


class _Token(Struct):
    token: str
    logprob: float | None = None
    bytes: Any = None
    top_logprobs: list["_Token"] | None = None


class _Logprobs(Struct):
    content: list[_Token] | None = None


class _Said(Struct):
    """A message or a piece of one, in each shape that servers give it."""

    content: str | list[Any] | None = None
    refusal: Any = None
    tool_calls: list[Json] | None = None
    function_call: Json | None = None
    reasoning_content: Any = None
    reasoning: Any = None  # The name that Ollama, OpenRouter and newer vLLM use.

    def thinking(self) -> str:
        parts = self.content if isinstance(self.content, list) else []
        inline = [part.get("thinking") for part in parts if isinstance(part, dict)]
        return _text_of(self.reasoning_content or self.reasoning or inline)


class _SentChoice(Struct):
    index: int | None = None
    message: _Said | None = None
    delta: _Said | None = None
    finish_reason: str | None = None
    logprobs: _Logprobs | None = None


class _Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Reply(Struct):
    choices: list[_SentChoice]
    id: str | None = None
    model: str | None = None
    usage: _Usage | None = None


class OpenAIChat(Api):
    """`POST /v1/chat/completions`, and Azure's deployments."""

    path = re.compile(r"/chat/completions$")

    def check(self, request: HttpRequest) -> None:
        body, for_openai = shaped(request.json, _Request), checks.is_for_openai(request)
        checks.check_openai_fields(request, _Request, _SDK_TYPE)
        for message in body.messages:
            _check_message(message, for_openai)
        checks.check_tool_results(request.json["messages"])
        _check_tools(body)
        refuse_if(body.top_logprobs and not body.logprobs, "top_logprobs needs logprobs")
        refuse_if(body.stream_options and not body.stream, "stream_options needs stream")
        if body.response_format and body.response_format.type == "json_schema":
            refuse_if(not body.response_format.json_schema, "response_format lacks json_schema")
        if for_openai:
            _check_openais_limits(body, self.read_request(request))

    def read_request(self, request: HttpRequest) -> Asked:
        body = request.json
        functions = [tool["function"] for tool in body.get("tools") or () if "function" in tool]
        functions += body.get("functions") or ()
        tools = (base.tool_from(function, function.get("parameters")) for function in functions)
        form = body.get("response_format") or {}
        schema = (form.get("json_schema") or {}).get("schema")
        if form.get("type") == "json_object":
            schema = base.ANY_OBJECT
        limit = body.get("max_completion_tokens") or body.get("max_tokens") or -1
        settings = body | {"max_tokens": limit if limit > 0 else None}  # llama.cpp takes -1.
        logprobs = bool(body.get("logprobs"))
        model = model_of(request)
        call = base.call_from(model, body["messages"], tools, schema, settings, logprobs=logprobs)
        mode, names = read_tool_choice(body.get("tool_choice") or body.get("function_call"))
        alternatives = (body.get("top_logprobs") or 0) if logprobs else None
        return Asked(call, body.get("n") or 1, mode, names, alternatives)

    def read_reply(self, events: list[Json]) -> Completion:
        replies = msgspec.convert(events, list[_Reply])
        parts: defaultdict[int, list[_SentChoice]] = defaultdict(list)
        for reply in replies:
            for place, part in enumerate(reply.choices):
                parts[place if part.message else part.index or 0].append(part)
        if not parts:
            raise ValueError("it has no choices")
        usage = next((reply.usage for reply in reversed(replies) if reply.usage), _Usage())
        extras = {name: value for event in events for name, value in event.items()}
        return Completion(
            [_joined(parts[index]) for index in sorted(parts)],
            replies[-1].id or "",
            replies[-1].model or "",
            usage.prompt_tokens or 0,
            usage.completion_tokens or 0,
            base.without(extras, "choices"),
        )

    def body(self, request: HttpRequest, completion: Completion) -> Json:
        choices = [
            {
                "index": index,
                "message": _message(request, choice),
                "logprobs": None if choice.logprobs is None else {"content": choice.logprobs},
                "finish_reason": _finish_reason(request, choice),
            }
            for index, choice in enumerate(completion.choices)
        ]
        return _head(completion, "chat.completion") | {"choices": choices}

    def events(self, request: HttpRequest, completion: Completion) -> Iterator[Json]:
        head = _head(completion, "chat.completion.chunk")
        usage = head.pop("usage")
        for index, choice in enumerate(completion.choices):
            blank = {"index": index, "delta": {}, "logprobs": None, "finish_reason": None}
            for part in _deltas(request, choice):
                yield head | {"choices": [blank | part]}
            if choice.finish is None:
                return
            yield head | {"choices": [blank | {"finish_reason": _finish_reason(request, choice)}]}
        if (request.fields.get("stream_options") or {}).get("include_usage"):
            yield head | {"choices": [], "usage": usage}

    def frame(self, request: HttpRequest, events: list[Json], whole: bool) -> tuple[str, str]:
        lines = [*map(json.dumps, events), *(["[DONE]"] if whole else [])]
        return "text/event-stream", "".join(f"data: {line}\n\n" for line in lines)

    def error(self, status: int, message: str, code: str | None = None) -> HttpResponse:
        return openai_error(status, message, code)


def openai_error(status: int, message: str, code: str | None = None) -> HttpResponse:
    """Spell an error of any of OpenAI's routes."""
    kind = "server_error" if status >= 500 else "invalid_request_error"
    code = code or _ERROR_CODES.get(status)
    error = {"message": message, "type": kind, "param": None, "code": code}
    return json_response({"error": error}, status)


def read_tool_choice(choice: Any) -> tuple[ToolChoice, list[str]]:
    """Read a `tool_choice` of either of OpenAI's APIs. In chat, it nests one level deeper."""
    if not isinstance(choice, dict):
        return _TOOL_CHOICES.get(choice, "auto"), []
    if choice.get("type") == "allowed_tools":
        allowed = choice.get("allowed_tools", choice)
        names = [tool.get("function", tool).get("name") for tool in allowed["tools"]]
        return read_tool_choice(allowed["mode"])[0], list(filter(None, names))
    if choice.get("type", "function") != "function":  # A tool that the provider runs.
        return "auto", []
    return "required", [choice.get("function", choice)["name"]]


def _check_message(message: _Message, for_openai: bool) -> None:
    role = message.role
    says_more = message.tool_calls or message.function_call or message.refusal or message.audio
    may_be_null = role == "function" or (role == "assistant" and says_more)
    refuse_if(message.content is None and not may_be_null, f"A {role} message has no content")
    refuse_if(role == "tool" and not message.tool_call_id, "A tool message has no tool_call_id")
    refuse_if(for_openai and message.tool_calls == [], "A message has an empty list of tool_calls")
    for call in message.tool_calls or ():
        refuse_if(call.type == "function" and not call.function, "A tool call lacks its function")
    for part in message.content if isinstance(message.content, list) else ():
        is_foreign = part.type in _OTHER_APIS_PARTS or part.source is not None
        is_unknown = for_openai and part.type not in _OPENAI_PARTS.get(role, ("text",))
        refuse_if(is_foreign or is_unknown, f"A {role} message takes no part of type {part.type}")
        refuse_if(part.type == "text" and part.text is None, "A part of type text has no text")
        if part.type == "image_url":
            url = part.image_url or _Url("")
            checks.check_image_url(url.url, for_openai=for_openai)
            is_known = url.detail in (None, "auto", "low", "high", "original")
            refuse_if(not is_known, f"An image has the unknown detail {url.detail!r}")


def _check_tools(body: _Request) -> None:
    for tool in body.tools or ():
        refuse_if(tool.type == "function" and not tool.function, "A tool lacks its function")
    is_forced = body.tool_choice not in (None, "auto", "none")
    refuse_if(is_forced and not body.tools, "tool_choice needs tools")
    if isinstance(body.tool_choice, _ToolChoice) and body.tool_choice.type == "function":
        names = [tool.function.name for tool in body.tools or () if tool.function]
        chosen = body.tool_choice.function and body.tool_choice.function.name
        refuse_if(
            chosen not in names, f"tool_choice names {chosen!r}, which is not among the tools"
        )


def _check_openais_limits(body: _Request, asked: Asked) -> None:
    model = asked.call.model
    refuse_if(not model, "The request names no model")
    refuse_if((body.temperature or 0) > 2, "temperature must be from 0 to 2")
    refuse_if(isinstance(body.stop, list) and len(body.stop) > 4, "stop takes at most 4 strings")
    refuse_if(body.max_tokens in (-1, 0), "max_tokens must be at least 1")
    refuse_if(body.tool_choice and not body.tools, "tool_choice needs tools")
    refuse_if(body.tool_choice == "any", "tool_choice must be auto, required or none")
    reasons = re.match(r"o\d|gpt-5(?!.*chat)", model)
    refuse_if(reasons and body.max_tokens, f"{model} takes max_completion_tokens, not max_tokens")
    for tool in body.tools or ():
        refuse_if(tool.type not in ("function", "custom"), f"A tool has the type {tool.type!r}")
        if function := tool.function:
            checks.check_name(function.name, "tool", 64)
            check_parameters(function.name, function.parameters, function.strict)
    if form := body.response_format:
        check_format(form.type, msgspec.to_builtins(form.json_schema) or {}, asked.call.prompt)


def check_parameters(name: str, parameters: Json | None, strict: bool | None) -> None:
    """Refuse a tool's schema that OpenAI does not take."""
    if parameters:
        is_object = parameters.get("type", "object") == "object"
        refuse_if(not is_object, f"The parameters of the tool {name!r} must be an object")
        if strict:
            checks.check_strict_schema(parameters, name)


def check_format(kind: str, named: Json, prompt: str) -> None:
    """Refuse a format for the reply that OpenAI does not take."""
    if kind == "json_object":
        refuse_if("json" not in prompt.lower(), "json_object needs the word JSON in a message")
    elif kind == "json_schema":
        checks.check_name(named.get("name") or "", "schema", 64)
        if named.get("strict"):
            checks.check_strict_schema(named.get("schema") or {}, named["name"])


def _joined(parts: Sequence[_SentChoice]) -> Choice:
    """Make one choice of its pieces. A reply that was not streamed has just one."""
    said = [part.message or part.delta or _Said() for part in parts]
    calls: dict[int, ToolCall] = {}
    for piece in said:
        old_style = [{"function": piece.function_call}] if piece.function_call else []
        for place, call in enumerate(piece.tool_calls or old_style):
            index, function = call.get("index", place), call.get("function") or {}
            begun = calls.get(index) or ToolCall(function.get("name", ""), "", call.get("id", ""))
            more = function.get("arguments") or ""
            text = begun.arguments + (more if isinstance(more, str) else base.as_json(more))
            calls[index] = ToolCall(begun.name, text, begun.id)
    tokens = [token for part in parts if part.logprobs for token in part.logprobs.content or ()]
    reason = next((part.finish_reason for part in reversed(parts) if part.finish_reason), "stop")
    return Choice(
        "".join(_text_of(piece.content) for piece in said),
        "".join(piece.thinking() for piece in said),
        tuple(calls.values()),
        "".join(_text_of(piece.refusal) for piece in said),
        "stop" if reason in ("tool_calls", "function_call") else reason,
        logprobs=msgspec.to_builtins(tokens) or None,
    )


def _text_of(content: object) -> str:
    match content:
        case str(text) | {"type": "text" | "output_text", "text": str(text)}:
            return text
        case list(parts):
            return "".join(map(_text_of, parts))
    return ""


def _head(completion: Completion, kind: str) -> Json:
    sent, written = completion.input_tokens, completion.output_tokens
    usage = {"prompt_tokens": sent, "completion_tokens": written, "total_tokens": sent + written}
    head = {"id": f"chatcmpl-{completion.id}", "object": kind, "created": 1}
    return head | {"model": completion.model, "usage": usage} | completion.extras


def _calls_field(request: HttpRequest) -> str:
    """A request that offers `functions`, the forerunner of tools, gets its call in the old way."""
    return "function_call" if request.fields.get("functions") else "tool_calls"


def _finish_reason(request: HttpRequest, choice: Choice) -> str | None:
    return _calls_field(request) if choice.tool_calls and choice.finish == "stop" else choice.finish


def _message(request: HttpRequest, choice: Choice) -> Json:
    content = choice.text or (None if choice.tool_calls or choice.refusal else "")
    message: Json = {"role": "assistant", "content": content, "refusal": choice.refusal or None}
    if choice.thinking:
        message["reasoning_content"] = choice.thinking
    if calls := [base.spell_tool_call(call) for call in choice.tool_calls]:
        name = _calls_field(request)
        message[name] = calls if name == "tool_calls" else calls[0]["function"]
    return message


def _deltas(request: HttpRequest, choice: Choice) -> Iterator[Json]:
    message = base.without(_message(request, choice), "tool_calls", "function_call")
    yield {"delta": message | {"content": message["content"] and ""}}
    for text, tokens in base.pieces(choice):
        yield {"delta": {"content": text}, "logprobs": {"content": tokens} if tokens else None}
    for index, call in enumerate(choice.tool_calls):
        begun = base.spell_tool_call(ToolCall(call.name, "", call.id))
        rest = ({"function": {"arguments": text}} for text in base.words(call.arguments))
        for piece in (begun, *rest):
            if _calls_field(request) == "tool_calls":
                yield {"delta": {"tool_calls": [{"index": index, **piece}]}}
            elif index == 0:
                yield {"delta": {"function_call": piece["function"]}}

"""Anthropic's Messages API."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated, Any, Literal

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
from pytest_qgen.models.apis.checks import Filled, refuse_if, shaped
from pytest_qgen.models.dialect import ToolCall

_ERROR_TYPES = {
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    504: "timeout_error",
    529: "overloaded_error",
}
_STOP_REASONS = {"length": "max_tokens", "content_filter": "refusal"}
_TOOL_CHOICES: dict[str, ToolChoice] = {"any": "required", "tool": "required", "none": "none"}
_BLOCK_TYPE = re.compile(
    r"text|image|document|search_result|container_upload|(redacted_)?thinking|\w*tool_(use|result)"
)
# Fields that take no part in the fake's answer.
_OTHER_FIELDS = (
    *("cache_control", "container", "diagnostics", "inference_geo", "metadata", "service_tier"),
    *("speed", "user_profile_id", "workspace_id"),
)
# The fields by which OpenAI's requests differ, which no beta feature brings.
_OPENAIS_FIELDS = {"stop", "response_format", "n", "seed", "max_completion_tokens", "user"}
_OPENAIS_FIELDS |= {"frequency_penalty", "presence_penalty", "logprobs", "stream_options"}


class _Text(Struct):
    type: Literal["text"]
    text: str


class _Inline(Struct, tag="base64"):
    media_type: Literal["image/jpeg", "image/png", "image/gif", "image/webp"]
    data: str


class _Linked(Struct, tag="url"):
    url: Annotated[str, Meta(pattern="^https?://")]


class _Uploaded(Struct, tag="file"):
    file_id: str


class _Image(Struct):
    source: _Inline | _Linked | _Uploaded


class _ToolUse(Struct):
    id: Filled
    name: str
    input: Json


class _ToolResult(Struct):
    tool_use_id: Filled
    content: str | list[Json] = ""


class _Message(Struct):
    role: Literal["user", "assistant", "system"]
    content: str | list[Json]
    tool_calls: None = None


class _Tool(Struct):
    name: str
    input_schema: Json


class _ToolChoice(Struct):
    type: Literal["auto", "any", "tool", "none"]
    name: str | None = None


class _Thinking(Struct):
    type: str
    budget_tokens: Annotated[int, Meta(ge=1024)] | None = None


class _Format(Struct):
    type: Literal["json_schema"]
    schema: Json


class _OutputConfig(Struct):
    format: _Format | None = None


class _Request(Struct):
    model: Filled
    max_tokens: Annotated[int, Meta(ge=0)]
    messages: Annotated[list[_Message], Meta(min_length=1)]
    system: str | list[_Text] | None = None
    stop_sequences: list[str] | None = None
    stream: bool | None = None
    temperature: checks.Share | None = None
    top_p: checks.Share | None = None
    top_k: Annotated[int, Meta(ge=0)] | None = None
    thinking: _Thinking | None = None
    tools: list[Json] | None = None
    tool_choice: _ToolChoice | None = None
    output_config: _OutputConfig | None = None
    output_format: _Format | None = None


class Anthropic(Api):
    """`POST /v1/messages`."""

    path = re.compile(r"/v1/messages$")

    def check(self, request: HttpRequest) -> None:
        body, known = shaped(request.json, _Request), (*_Request.__struct_fields__, *_OTHER_FIELDS)
        is_unversioned = "anthropic-version" not in request.headers
        refuse_if(
            is_unversioned and "//api.anthropic.com" in request.url,
            "The header anthropic-version is missing",
        )
        is_beta = "anthropic-beta" in request.headers  # Each beta feature brings fields and blocks.
        checks.check_spelling(request.fields, known)
        sent = request.fields.keys()
        checks.check_known(sent & _OPENAIS_FIELDS if is_beta else sent, known)
        refuse_if(
            body.messages[0].role == "system", "The system prompt belongs in the field system"
        )
        *earlier, last = body.messages
        for message in earlier if last.role == "assistant" else body.messages:
            refuse_if(not message.content and message.role != "system", "A message is empty")
        for message in body.messages:
            _check_blocks(message.content or [], is_beta)
        if last.role == "assistant" and isinstance(last.content, str):
            refuse_if(last.content != last.content.rstrip(), "A prefill cannot end in white space")
        if not _continues_a_thread(request):
            checks.check_tool_results(_messages(request.json), joins_turns=True)
            _check_tools(body)
        if body.thinking and body.thinking.type == "enabled":
            budget = body.thinking.budget_tokens
            refuse_if(budget is None, "thinking lacks budget_tokens")
            is_over = not is_beta and (budget or 0) >= body.max_tokens
            refuse_if(is_over, "max_tokens must be greater than thinking.budget_tokens")
            refuse_if(
                body.temperature not in (None, 1), "thinking allows no other temperature than 1"
            )
            is_forced = body.tool_choice and body.tool_choice.type in ("any", "tool")
            refuse_if(is_forced, "thinking cannot be enabled when tool_choice forces a tool")

    def read_request(self, request: HttpRequest) -> Asked:
        body = request.json
        functions = (tool for tool in body.get("tools") or () if "name" in tool)
        tools = (base.tool_from(function, function.get("input_schema")) for function in functions)
        form = (body.get("output_config") or {}).get("format") or body.get("output_format") or {}
        settings = body | {"stop": body.get("stop_sequences")}
        call = base.call_from(body["model"], _messages(body), tools, form.get("schema"), settings)
        choice = body.get("tool_choice") or {}
        mode = _TOOL_CHOICES.get(choice.get("type", ""), "auto")
        names = [choice["name"]] if choice.get("type") == "tool" else []
        return Asked(call, 1, mode, names, has_unseen_tools=_continues_a_thread(request))

    def read_reply(self, events: list[Json]) -> Completion:
        message = _assembled(events) if "message" in events[0] else events[0]
        blocks, reason = message["content"], message.get("stop_reason")
        text = "".join(block["text"] for block in blocks if block["type"] == "text")
        choice = Choice(
            "" if reason == "refusal" else text,
            "".join(block.get("thinking", "") for block in blocks),
            tuple(_tool_call(block) for block in blocks if block["type"] == "tool_use"),
            text if reason == "refusal" else "",
            "length" if reason == "max_tokens" else "stop",
        )
        extras = base.without(message, "content", "stop_reason", "stop_sequence")
        return Completion([choice], message.get("id", ""), message.get("model", ""), extras=extras)

    def body(self, request: HttpRequest, completion: Completion) -> Json:
        choice = completion.choices[0]
        usage = {"input_tokens": completion.input_tokens, "output_tokens": completion.output_tokens}
        return {
            "id": f"msg_{completion.id}",
            "type": "message",
            "role": "assistant",
            "model": completion.model,
            "usage": usage | {"cache_creation_input_tokens": 0, "cache_read_input_tokens": 0},
            **completion.extras,
            "content": list(_blocks(choice)),
            "stop_reason": _stop_reason(choice),
            "stop_sequence": choice.stop_string,
        }

    def events(self, request: HttpRequest, completion: Completion) -> Iterator[Json]:
        message, choice = self.body(request, completion), completion.choices[0]
        ending = {name: message[name] for name in ("stop_reason", "stop_sequence")}
        begun: Json = dict.fromkeys(ending) | {
            "content": [],
            "usage": message["usage"] | {"output_tokens": 0},
        }
        yield {"type": "message_start", "message": message | begun}
        calls = iter(choice.tool_calls)
        for index, block in enumerate(message["content"]):
            empty, deltas = _streamed(block, calls)
            yield {"type": "content_block_start", "index": index, "content_block": block | empty}
            for delta in deltas:
                yield {"type": "content_block_delta", "index": index, "delta": delta}
            if choice.finish is not None:
                yield {"type": "content_block_stop", "index": index}
        if choice.finish is not None:
            usage = {"output_tokens": message["usage"].get("output_tokens", 0)}
            yield {"type": "message_delta", "delta": ending, "usage": usage}
            yield {"type": "message_stop"}

    def model(self, name: str) -> Json:
        about = {"type": "model", "display_name": name, "created_at": "2025-01-01T00:00:00Z"}
        return {"id": name, "lifecycle": "active", **about}

    def model_list(self, names: Sequence[str]) -> Json:
        return {"data": [self.model(name) for name in names], "has_more": False}

    def error(self, status: int, message: str, code: str | None = None) -> HttpResponse:
        kind = _ERROR_TYPES.get(status, "api_error" if status >= 500 else "invalid_request_error")
        return json_response({"type": "error", "error": {"type": kind, "message": message}}, status)


def _continues_a_thread(request: HttpRequest) -> bool:
    """Then the server has the earlier messages, and the tools."""
    return "previous_message_id" in (request.fields.get("thread") or {})


def _check_blocks(content: str | list[Json], is_beta: bool) -> None:
    for block in [base.text_part(content)] if isinstance(content, str) else content:
        kind = str(block.get("type"))
        is_openais = kind in ("None", "image_url", "input_text", "input_image")
        is_unknown = not (is_beta or _BLOCK_TYPE.fullmatch(kind) or kind == "tool_reference")
        refuse_if(is_openais or is_unknown, f"A content block has the type {kind}")
        if kind == "text":
            refuse_if(not shaped(block, _Text).text.strip(), "A text block is empty")
        elif kind == "tool_use":
            shaped(block, _ToolUse)
        elif kind == "tool_result":
            inner = shaped(block, _ToolResult).content
            _check_blocks(inner if isinstance(inner, list) else [], is_beta=True)
        elif kind == "image" and isinstance(source := shaped(block, _Image).source, _Inline):
            found = checks.media_type_of(checks.decoded(source.data)) or source.media_type
            refuse_if(found != source.media_type, f"An {found} is sent as {source.media_type}")


def _check_tools(body: _Request) -> None:
    for tool in body.tools or ():
        if tool.get("type") in (None, "custom", "function"):  # The others are Anthropic's own.
            function = shaped(tool, _Tool)
            checks.check_name(function.name, "tool", 128)
            is_object = function.input_schema.get("type") == "object"
            refuse_if(not is_object, f"The input_schema of {function.name!r} must be an object")
    names = [tool["name"] for tool in body.tools or () if "name" in tool]
    refuse_if(len(set(names)) < len(names), "Two tools have the same name")
    if choice := body.tool_choice:
        refuse_if(choice.type == "any" and not body.tools, "tool_choice needs tools")
        is_missing = choice.type == "tool" and choice.name not in names
        refuse_if(is_missing, f"tool_choice names {choice.name!r}, which is not among the tools")


def _messages(body: Json) -> list[Json]:
    messages = [base.message("system", _parts(body["system"]))] if body.get("system") else []
    for sent in body["messages"]:
        if isinstance(sent["content"], str):
            messages.append({"role": sent["role"], "content": sent["content"]})
            continue
        for are_results, group in groupby(sent["content"], lambda b: b["type"] == "tool_result"):
            blocks = list(group)
            if are_results:
                results = ((b["tool_use_id"], _parts(b.get("content") or [])) for b in blocks)
                messages += (base.tool_result(*result) for result in results)
            else:
                calls = [_tool_call(block) for block in blocks if block["type"] == "tool_use"]
                messages.append(base.message(sent["role"], _parts(blocks), calls))
    return messages


def _parts(content: str | list[Json]) -> list[Json]:
    if isinstance(content, str):
        return [base.text_part(content)]
    return [_part(block) for block in content if block["type"] not in ("tool_use", "thinking")]


def _part(block: Json) -> Json:
    match block:
        case {"type": "text", "text": text}:
            return base.text_part(text)
        case {"type": "image", "source": {"media_type": kind, "data": data}}:
            return base.image_url_part(f"data:{kind};base64,{data}")
        case {"type": "image", "source": {"url": url} | {"file_id": url}}:
            return base.image_url_part(url)
    return block


def _tool_call(block: Json) -> ToolCall:
    return ToolCall(
        block["name"], block.get("partial_json") or base.as_json(block["input"]), block["id"]
    )


def _assembled(events: list[Json]) -> Json:
    """Put a message together from the events of its stream."""
    message: Json = events[0]["message"]
    blocks: dict[int, Json] = {}
    for event in events:
        if event["type"] == "content_block_start":
            blocks[event["index"]] = dict(event["content_block"])
        elif event["type"] == "content_block_delta":
            block = blocks[event["index"]]
            for name in event["delta"].keys() & {"text", "thinking", "partial_json"}:
                block[name] = block.get(name, "") + event["delta"][name]
        elif event["type"] == "message_delta":
            usage = message.get("usage", {}) | event.get("usage", {})
            message = message | event["delta"] | {"usage": usage}
    return message | {"content": list(blocks.values())}


def _blocks(choice: Choice) -> Iterator[Json]:
    if choice.thinking:
        yield {"type": "thinking", "thinking": choice.thinking, "signature": "fake"}
    if text := choice.text or choice.refusal:
        yield base.text_part(text)
    for call in choice.tool_calls:
        yield {
            "type": "tool_use",
            "id": call.id,
            "name": call.name,
            "input": base.arguments_of(call),
        }


def _stop_reason(choice: Choice) -> str:
    if choice.refusal:
        return "refusal"
    if choice.finish in _STOP_REASONS:
        return _STOP_REASONS[choice.finish]
    if choice.tool_calls:
        return "tool_use"
    return "stop_sequence" if choice.stop_string else "end_turn"


def _streamed(block: Json, calls: Iterator[ToolCall]) -> tuple[dict[str, Any], list[Json]]:
    """Return the fields that a block starts without, and the deltas that fill them."""
    if block["type"] == "text":
        return {"text": ""}, [{"type": "text_delta", "text": w} for w in base.words(block["text"])]
    if block["type"] == "tool_use":
        texts = base.words(next(calls).arguments)
        return {"input": {}}, [{"type": "input_json_delta", "partial_json": w} for w in texts]
    names = ("thinking", "signature")
    return dict.fromkeys(names, ""), [{"type": f"{n}_delta", n: block[n]} for n in names]

"""OpenAI's Responses API."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.models.apis import base, checks, openai_chat
from pytest_qgen.models.apis.base import Api, Asked, Choice, Completion, Json
from pytest_qgen.models.apis.checks import Filled, refuse_if, shaped
from pytest_qgen.models.apis.routes import model_of
from pytest_qgen.models.dialect import ToolCall

_SDK_TYPE = "openai.types.responses.response_create_params:ResponseCreateParamsBase"
_INPUT_PARTS = ("input_text", "input_image", "input_file", "input_audio")
_OUTPUT_PARTS = ("output_text", "refusal")
_INCOMPLETE = {"length": "max_output_tokens", "content_filter": "content_filter"}
# The settings that a response repeats, with the values that they have if they are not sent.
_REPEATED: Json = {
    **dict.fromkeys(("instructions", "max_output_tokens", "previous_response_id", "reasoning")),
    **{"temperature": 1.0, "top_p": 1.0, "metadata": {}, "text": {"format": {"type": "text"}}},
    **{"tools": [], "tool_choice": "auto", "parallel_tool_calls": True},
}


class _Part(Struct):
    type: str
    text: str | None = None
    image_url: str | None = None
    file_id: str | None = None


class _Message(Struct):
    role: Literal["system", "developer", "user", "assistant"]
    content: str | list[_Part]
    tool_calls: None = None


class _FunctionCall(Struct):
    call_id: Filled
    name: str
    arguments: str


class _FunctionOutput(Struct):
    call_id: Filled
    output: str | list[_Part]


class _Function(Struct):
    name: str
    parameters: Json | None = None
    strict: bool | None = None


class _Text(Struct):
    format: Json | None = None


class _Request(Struct):
    model: Filled | None = None
    input: str | list[Json] | None = None
    instructions: str | None = None
    prompt: Json | None = None
    previous_response_id: str | None = None
    conversation: Any = None
    max_output_tokens: Annotated[int, Meta(ge=16)] | None = None
    temperature: checks.Temperature | None = None
    top_p: checks.Share | None = None
    top_logprobs: checks.TopLogprobs | None = None
    metadata: dict[str, str] | None = None
    store: bool | None = None
    stream: bool | None = None
    stream_options: Json | None = None
    text: _Text | None = None
    tools: list[Json] | None = None
    tool_choice: Literal["auto", "required", "none"] | Json | None = None
    parallel_tool_calls: bool | None = None


class OpenAIResponses(Api):
    """`POST /v1/responses`. No conversation is kept: a call holds what its request holds."""

    path = re.compile(r"/responses$")

    def check(self, request: HttpRequest) -> None:
        body, for_openai = shaped(request.json, _Request), checks.is_for_openai(request)
        checks.check_openai_fields(request, _Request, _SDK_TYPE)
        is_continued = body.previous_response_id or body.conversation
        refuse_if(not (model_of(request) or body.prompt), "The request names no model")
        refuse_if(not (body.input or body.prompt or is_continued), "The request has no input")
        has_both = body.previous_response_id and body.conversation
        refuse_if(has_both, "previous_response_id cannot be used with conversation")
        refuse_if(body.stream_options and not body.stream, "stream_options needs stream")
        _check_items(_items(request), for_openai, is_continued=bool(is_continued))
        for tool in body.tools or ():
            refuse_if("type" not in tool, "A tool has no type")
            if tool["type"] == "function":
                function = shaped(tool, _Function)
                checks.check_name(function.name, "tool", 128)
                openai_chat.check_parameters(function.name, function.parameters, function.strict)
        if isinstance(body.tool_choice, dict) and body.tool_choice.get("type") == "function":
            shaped(body.tool_choice, _Function)
        asked = self.read_request(request)
        refuse_if(
            asked.tool_choice == "required" and not (body.tools or body.prompt),
            "tool_choice needs tools",
        )
        for name in asked.allowed_tools if asked.call.tools else ():
            refuse_if(name not in asked.call.tools, f"tool_choice names {name!r}, which is no tool")
        if form := body.text and body.text.format:
            kind = form.get("type", "")
            refuse_if(kind not in ("text", "json_object", "json_schema"), f"No format is {kind!r}")
            refuse_if(kind == "json_schema" and "schema" not in form, "text.format has no schema")
            if for_openai and not (is_continued and kind == "json_object"):
                openai_chat.check_format(kind, form, asked.call.prompt)

    def read_request(self, request: HttpRequest) -> Asked:
        body = request.json
        # A namespace is a tool that holds others.
        offered = (
            tool for outer in body.get("tools") or () for tool in outer.get("tools") or [outer]
        )
        functions = (tool for tool in offered if tool["type"] == "function")
        tools = (base.tool_from(function, function.get("parameters")) for function in functions)
        form = (body.get("text") or {}).get("format") or {}
        schema = base.ANY_OBJECT if form.get("type") == "json_object" else form.get("schema")
        settings = body | {"max_tokens": body.get("max_output_tokens")}
        call = base.call_from(model_of(request), _messages(request), tools, schema, settings)
        mode, names = openai_chat.read_tool_choice(body.get("tool_choice"))
        logprobs = "message.output_text.logprobs" in (body.get("include") or ())
        alternatives = (body.get("top_logprobs") or 0) if logprobs else None
        return Asked(call, 1, mode, names, alternatives, has_unseen_tools=bool(body.get("prompt")))

    def read_reply(self, events: list[Json]) -> Completion:
        # A stream's last event holds the whole response.
        response = next((e["response"] for e in reversed(events) if "response" in e), events[0])
        items = response["output"] or [e["item"] for e in events if e["type"].endswith("item.done")]
        parts = [part for item in items if item["type"] == "message" for part in item["content"]]
        thoughts = (part for item in items for part in item.get("summary") or ())
        reason = (response.get("incomplete_details") or {}).get("reason")
        choice = Choice(
            "".join(part.get("text", "") for part in parts),
            "".join(part["text"] for part in thoughts),
            tuple(_tool_call(item) for item in items if item["type"] == "function_call"),
            "".join(part.get("refusal", "") for part in parts),
            next((finish for finish, name in _INCOMPLETE.items() if name == reason), "stop"),
            logprobs=[token for part in parts for token in part.get("logprobs") or ()] or None,
        )
        extras = base.without(response, "output", "output_text", "status", "incomplete_details")
        return Completion(
            [choice], response.get("id", ""), response.get("model", ""), extras=extras
        )

    def body(self, request: HttpRequest, completion: Completion) -> Json:
        choice = completion.choices[0]
        sent, written = completion.input_tokens, completion.output_tokens
        reason = _INCOMPLETE.get(choice.finish or "")
        status = "incomplete" if reason else "completed"
        repeated = {
            name: default if request.fields.get(name) is None else request.fields[name]
            for name, default in _REPEATED.items()
        }
        return {
            "id": f"resp_{completion.id}",
            "object": "response",
            "created_at": 1,
            "model": completion.model,
            "error": None,
            "usage": {
                "input_tokens": sent,
                "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
                "output_tokens": written,
                "output_tokens_details": {"reasoning_tokens": 0},
                "total_tokens": sent + written,
            },
            **repeated,
            **completion.extras,
            "status": status,
            "incomplete_details": reason and {"reason": reason},
            "output": list(_output(choice, completion.id, status)),
        }

    def events(self, request: HttpRequest, completion: Completion) -> Iterator[Json]:
        response = self.body(request, completion)
        begun: Json = {
            "status": "in_progress",
            "incomplete_details": None,
            "output": [],
            "usage": None,
        }
        events = [_event(name, response=response | begun) for name in ("created", "in_progress")]
        for index, item in enumerate(response["output"]):
            events += (
                e | {"output_index": index} for e in _item_events(item, completion.choices[0])
            )
        if completion.choices[0].finish is None:
            events = [event for event in events if not event["type"].endswith(".done")]
        else:
            events.append(_event(response["status"], response=response))
        return (event | {"sequence_number": number} for number, event in enumerate(events))

    def error(self, status: int, message: str, code: str | None = None) -> HttpResponse:
        return openai_chat.openai_error(status, message, code)


def _items(request: HttpRequest) -> list[Json]:
    sent = request.json.get("input") or []
    return [{"role": "user", "content": sent}] if isinstance(sent, str) else sent


def _type_of(item: Json) -> str:
    is_reference = item.keys() <= {"id", "type"}
    return item.get("type") or ("item_reference" if is_reference else "message")


def _check_items(items: list[Json], for_openai: bool, *, is_continued: bool) -> None:
    called, answered = set(), set()
    for item in items:
        kind = _type_of(item)
        refuse_if(kind in (*_INPUT_PARTS, "text", "image_url"), f"{kind} belongs in a message")
        if kind == "message":
            message = shaped(item, _Message)
            known = _OUTPUT_PARTS if message.role == "assistant" else _INPUT_PARTS
            _check_parts(message.content, known, for_openai)
        elif kind == "function_call":
            called.add(shaped(item, _FunctionCall).call_id)
        elif kind == "function_call_output":
            output = shaped(item, _FunctionOutput)
            _check_parts(output.output, _INPUT_PARTS, for_openai)
            answered.add(output.call_id)
        is_continued |= kind == "item_reference"
    refuse_if(called - answered, f"No result follows the tool call {sorted(called - answered)}")
    unasked = set() if is_continued else answered - called
    refuse_if(unasked, f"The tool result {sorted(unasked)} follows no such call")


def _check_parts(content: str | list[_Part], known: tuple[str, ...], for_openai: bool) -> None:
    for part in content if isinstance(content, list) else ():
        refuse_if(part.type not in known, f"A part is {part.type}, and not {' or '.join(known)}")
        refuse_if(part.type.endswith("_text") and part.text is None, f"{part.type} has no text")
        if part.type == "input_image" and not part.file_id:
            checks.check_image_url(part.image_url or "", for_openai=for_openai)


def _messages(request: HttpRequest) -> list[Json]:
    instructions = request.json.get("instructions")
    messages = [{"role": "system", "content": instructions}] if instructions else []
    for item in _items(request):
        kind = _type_of(item)
        if kind == "message":
            messages.append(base.message(item["role"], _parts(item["content"])))
        elif kind == "function_call_output":
            messages.append(base.tool_result(item["call_id"], _parts(item["output"])))
        elif kind == "function_call":
            if not messages or messages[-1]["role"] != "assistant":
                messages.append(base.message("assistant", []))
            messages[-1].setdefault("tool_calls", []).append(base.spell_tool_call(_tool_call(item)))
    return messages


def _parts(content: str | list[Json]) -> list[Json]:
    if isinstance(content, str):
        return [base.text_part(content)]
    return [_part(part) for part in content]


def _part(part: Json) -> Json:
    if part["type"] == "input_image":
        return base.image_url_part(part.get("image_url") or part["file_id"])
    return base.text_part(part["text"]) if "text" in part else part


def _tool_call(item: Json) -> ToolCall:
    return ToolCall(item["name"], item["arguments"], item["call_id"])


def _output(choice: Choice, number: str, status: str) -> Iterator[Json]:
    if choice.thinking:
        summary = [{"type": "summary_text", "text": choice.thinking}]
        yield {"id": f"rs_{number}", "type": "reasoning", "summary": summary}
    if choice.text or not choice.tool_calls:
        part: Json = {"type": "output_text", "text": choice.text, "annotations": []}
        part["logprobs"] = choice.logprobs or []
        if choice.refusal:
            part = {"type": "refusal", "refusal": choice.refusal}
        message = {"id": f"msg_{number}", "type": "message", "role": "assistant"}
        yield message | {"status": status, "content": [part]}
    for call in choice.tool_calls:
        item = {"id": f"fc_{call.id}", "type": "function_call", "status": status}
        yield item | {"call_id": call.id, "name": call.name, "arguments": call.arguments}


def _event(kind: str, /, **fields: Any) -> Json:
    return {"type": f"response.{kind}", **fields}


def _item_events(item: Json, choice: Choice) -> Iterator[Json]:
    within = {"item_id": item["id"]}
    if item["type"] == "function_call":
        yield _event("output_item.added", item=item | {"status": "in_progress", "arguments": ""})
        for text in base.words(item["arguments"]):
            yield _event("function_call_arguments.delta", delta=text, **within)
        called = {"name": item["name"], "arguments": item["arguments"]}
        yield _event("function_call_arguments.done", **called, **within)
    elif item["type"] == "reasoning":
        within["summary_index"], (part,) = 0, item["summary"]
        yield _event("output_item.added", item=item | {"summary": []})
        yield _event("reasoning_summary_part.added", part=part | {"text": ""}, **within)
        yield _event("reasoning_summary_text.delta", delta=choice.thinking, **within)
        yield _event("reasoning_summary_text.done", text=choice.thinking, **within)
        yield _event("reasoning_summary_part.done", part=part, **within)
    else:
        yield _event("output_item.added", item=item | {"status": "in_progress", "content": []})
        within["content_index"] = 0
        yield from (event | within for event in _part_events(item["content"][0], choice))
    yield _event("output_item.done", item=item)


def _part_events(part: Json, choice: Choice) -> Iterator[Json]:
    if choice.refusal:
        yield _event("content_part.added", part=part | {"refusal": ""})
        yield _event("refusal.delta", delta=choice.refusal)
        yield _event("refusal.done", refusal=choice.refusal)
    else:
        yield _event("content_part.added", part=part | {"text": "", "logprobs": []})
        for text, tokens in base.pieces(choice):
            yield _event("output_text.delta", delta=text, logprobs=tokens)
        yield _event("output_text.done", text=choice.text, logprobs=part["logprobs"])
    yield _event("content_part.done", part=part)

"""What every wire format has to do, and the one form of a reply that they share."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

import json_repair

from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.models.dialect import Call, Method, Tool, ToolCall
from pytest_qgen.models.ports import Messages, Sampling
from pytest_qgen.models.replies import Schema

Json = dict[str, Any]
ToolChoice = Literal["auto", "required", "none"]
# The schema of a request that wants JSON, and says no more.
ANY_OBJECT: Schema = {"type": "object"}
_WORD = re.compile(r"\s*\S+|\s+")


@dataclass(frozen=True)
class Choice:
    """One answer of a model.

    Attributes:
        text: What it says.
        thinking: Its reasoning, where that comes apart.
        tool_calls: The tools that it calls.
        refusal: Its words, if it declines.
        finish: "stop", "length" or "content_filter". None is a stream that broke off.
        stop_string: The request's stop string at which it ended.
        logprobs: For each token its `token`, `logprob` and `top_logprobs`, if they were asked for.
    """

    text: str = ""
    thinking: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    refusal: str = ""
    finish: str | None = "stop"
    stop_string: str | None = None
    logprobs: Sequence[Json] | None = None


@dataclass(frozen=True)
class Completion:
    """A model's reply, whichever API carries it.

    `extras` holds the other fields of a reply that was read, so that it is written with them again.
    """

    choices: Sequence[Choice]
    id: str = ""
    model: str = ""
    input_tokens: int = 0
    output_tokens: int = 0
    extras: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Asked:
    """A request as the fake needs it: the call, and the form that its reply must take.

    Attributes:
        call: What the script is asked.
        choices: How many answers are wanted.
        tool_choice: Whether the model may call a tool, must, or must not.
        allowed_tools: The names that it may call, if not all of those on offer.
        top_logprobs: How many alternatives each token has. None asks for no logprobs.
        has_unseen_tools: Whether it has tools that it does not list, as the server keeps them.
    """

    call: Call
    choices: int = 1
    tool_choice: ToolChoice = "auto"
    allowed_tools: Sequence[str] = ()
    top_logprobs: int | None = None
    has_unseen_tools: bool = False


class Api(ABC):
    """One wire format. To add another, subclass this and list it in `APIS`."""

    # Found in the path of each request that this format answers.
    path: ClassVar[re.Pattern[str]]
    # Whether a reply can say that the model declines, other than in its text.
    marks_refusals: ClassVar[bool] = True

    @abstractmethod
    def check(self, request: HttpRequest) -> None:
        """Raise `InvalidRequest` if the API's documentation or types rule the request out."""

    @abstractmethod
    def read_request(self, request: HttpRequest) -> Asked:
        """Say what a request asks."""

    @abstractmethod
    def read_reply(self, events: list[Json]) -> Completion:
        """Read a reply from its one object, or from the events of its stream."""

    @abstractmethod
    def body(self, request: HttpRequest, completion: Completion) -> Json:
        """Spell a reply as one object."""

    @abstractmethod
    def events(self, request: HttpRequest, completion: Completion) -> Iterator[Json]:
        """Spell a reply as a stream. One that broke off lacks its closing events."""

    @abstractmethod
    def error(self, status: int, message: str, code: str | None = None) -> HttpResponse:
        """Spell an error."""

    def model(self, name: str) -> Json:
        """Describe a model: by default, as OpenAI does."""
        return {"id": name, "object": "model", "created": 0, "owned_by": "pytest-qgen"}

    def model_list(self, names: Sequence[str]) -> Json:
        """Spell the answer to `GET /models`."""
        return {"object": "list", "data": [self.model(name) for name in names]}

    def streams(self, request: HttpRequest) -> bool:
        """Does the request ask for a stream?"""
        return bool(request.fields.get("stream"))

    def frame(self, request: HttpRequest, events: list[Json], whole: bool) -> tuple[str, str]:
        """Return the content type and the text of a stream: by default, named events."""
        text = "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events)
        return "text/event-stream", text

    def reply(self, request: HttpRequest, completion: Completion) -> HttpResponse:
        """Return the response, streamed if the request asks for that."""
        whole = completion.choices[0].finish is not None
        if self.streams(request):
            kind, text = self.frame(request, list(self.events(request, completion)), whole)
            return HttpResponse(200, {"content-type": kind}, text.encode(), cut_short=not whole)
        response = json_response(self.body(request, completion))
        if whole:
            return response
        half = response.body[: len(response.body) // 2]
        return HttpResponse(200, response.headers, half, cut_short=True)


def json_response(value: object, status: int = 200) -> HttpResponse:
    """Return a response whose body is `value` as JSON."""
    return HttpResponse(status, {"content-type": "application/json"}, json.dumps(value).encode())


def call_from(
    model: str | None,
    messages: Messages,
    tools: Iterable[Tool],
    schema: Schema | None,
    settings: Mapping[str, Any],
    *,
    logprobs: bool = False,
) -> Call:
    """Make a `Call` of a conversation and settings that are spelt as in OpenAI's chat API."""
    contents = (message.get("content") for message in messages)
    parts = (part for content in contents if isinstance(content, list) for part in content)
    images = tuple(part["image_url"]["url"] for part in parts if "image_url" in part)
    method: Method = "chat_with_images" if images else "chat"
    prefill, last = "", messages[-1] if messages else {}
    if logprobs and settings.get("max_tokens") == 1:
        method = "yes_probability"
    elif last.get("role") == "assistant" and isinstance(last.get("content"), str):
        method, prefill, messages = "sample", last["content"], messages[:-1]
    stop = settings.get("stop") or ()
    sampling = Sampling(
        settings.get("max_tokens"),
        prefill,
        (stop,) if isinstance(stop, str) else tuple(stop),
        **{name: settings.get(name) for name in ("temperature", "seed", "top_p", "top_k", "min_p")},
    )
    offered = {tool.name: tool for tool in tools}
    return Call(
        method, messages, images, sampling=sampling, schema=schema, model=model or "", tools=offered
    )


def message(role: str, parts: Sequence[Json], tool_calls: Sequence[ToolCall] = ()) -> Json:
    """Spell a message as OpenAI's chat API does. A single text needs no list."""
    is_plain = len(parts) == 1 and parts[0].get("type") == "text"
    spelt: Json = {"role": role, "content": parts[0]["text"] if is_plain else list(parts) or None}
    if tool_calls:
        spelt["tool_calls"] = [spell_tool_call(call) for call in tool_calls]
    return spelt


def tool_result(call_id: str, parts: Sequence[Json]) -> Json:
    """Spell what a tool returned as a message."""
    return message("tool", parts or [text_part("")]) | {"tool_call_id": call_id}


def spell_tool_call(call: ToolCall) -> Json:
    """Spell a call as OpenAI's chat API does."""
    function = {"name": call.name, "arguments": call.arguments}
    return {"id": call.id, "type": "function", "function": function}


def text_part(text: str) -> Json:
    """A text, as a part of a message."""
    return {"type": "text", "text": text}


def image_url_part(url: str) -> Json:
    """An image, as a part of a message."""
    return {"type": "image_url", "image_url": {"url": url}}


def tool_from(function: Json, parameters: Schema | None) -> Tool:
    """Read a tool's name and description, which every API spells alike."""
    return Tool(function["name"], function.get("description") or "", parameters or {})


def as_json(value: object) -> str:
    """Spell a value as a model would."""
    return json.dumps(value, ensure_ascii=False)


def arguments_of(call: ToolCall) -> Json:
    """For the APIs that send arguments as an object: as much of one as the text holds."""
    try:
        value = json.loads(call.arguments)
    except ValueError:
        value = json_repair.loads(call.arguments)
    return value if isinstance(value, dict) else {}


def words(text: str) -> list[str]:
    """Split a text into the fake's tokens. No real model has fewer than one for each word."""
    return _WORD.findall(text)


def pieces(choice: Choice) -> Iterator[tuple[str, list[Json]]]:
    """Yield a text as a stream sends it, each piece with its logprobs, if there are any."""
    texts, tokens = words(choice.text), list(choice.logprobs or ())
    for index, text in enumerate(texts):
        is_last = index == len(texts) - 1
        yield text, tokens[index:] if is_last else tokens[index : index + 1]


def without(fields: Json, *names: str) -> Json:
    """Return the other fields."""
    return {name: value for name, value in fields.items() if name not in names}


def events_of(response: HttpResponse) -> list[Json]:
    """Return the JSON objects of a body: one, a list, one to a line, or server-sent events."""
    found = _parsed(response.body)
    if found is None:
        found = [_parsed(line.removeprefix(b"data:")) for line in response.body.splitlines()]
    events = found if isinstance(found, list) else [found]
    return [event for event in events if isinstance(event, dict)]


def _parsed(data: bytes) -> Any:
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        return None

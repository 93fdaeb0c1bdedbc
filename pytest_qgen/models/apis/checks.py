"""The reasons for refusing a request that several APIs share."""

import base64
import difflib
import functools
import pkgutil
import re
from collections.abc import Collection, Iterator
from typing import Annotated, Any, TypeVar, get_type_hints
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta

from pytest_qgen.formats.http import HttpRequest
from pytest_qgen.models.apis.routes import model_of
from pytest_qgen.models.ports import Messages
from pytest_qgen.models.replies import Schema

T = TypeVar("T")
Filled = Annotated[str, Meta(min_length=1)]
Positive = Annotated[int, Meta(ge=1)]
Share = Annotated[float, Meta(ge=0, le=1)]
Temperature = Annotated[float, Meta(ge=0, le=2)]
Penalty = Annotated[float, Meta(ge=-2, le=2)]
TopLogprobs = Annotated[int, Meta(ge=0, le=20)]

# What vLLM, SGLang, llama.cpp, OpenRouter and DashScope add to OpenAI's requests.
OTHER_SERVERS_FIELDS = frozenset(
    {
        *("top_k", "min_p", "min_tokens", "repetition_penalty", "repeat_penalty", "ignore_eos"),
        *("continue_final_message", "add_generation_prompt", "chat_template_kwargs"),
        *("guided_json", "guided_choice", "guided_regex", "structured_outputs", "grammar"),
        *("mm_processor_kwargs", "stop_token_ids", "skip_special_tokens", "cache_prompt"),
        *("enable_thinking", "thinking_budget", "thinking", "reasoning", "provider", "usage"),
        *("models", "route", "transforms", "plugins", "truncate_prompt_tokens", "input_type"),
    }
)
_AZURES_FIELDS = {"data_sources": list, "user_security_context": dict}
_OPENAI_HOST = re.compile(r"(^|\.)(api\.openai|openai\.azure)\.com$")
_OPENAI_MODEL = re.compile(r"gpt-\d|o\d|text-embedding-(3|ada)")
# Systems hand out free ports from here up. A server that someone has set up listens below.
_FIRST_FREE_PORT = 32768
_OPENAI_IMAGES = ("png", "jpeg", "jpg", "webp", "gif")
_SIGNATURES = {
    "png": rb"\x89PNG",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8",
    "webp": rb"RIFF.{4}WEBP",
}


class InvalidRequest(ValueError):
    """The real API would answer this request with a 400."""


def refuse_if(condition: object, reason: str) -> None:
    """Raise `InvalidRequest` with the reason if the condition holds."""
    if condition:
        raise InvalidRequest(reason)


def shaped(value: object, shape: type[T]) -> T:
    """Return the value as this type, or refuse it and name the place that does not fit."""
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        # A field that may only be null is another API's.
        raise InvalidRequest(
            re.sub(r"Expected `null`, got `\w+`", "Unknown field", str(error))
        ) from None


def is_for_openai(request: HttpRequest) -> bool:
    """Do OpenAI's own limits hold? Servers that are compatible with it have other ones."""
    has_its_model = _OPENAI_MODEL.match(model_of(request) or "")
    return _is_sent_to_openai(request) or bool(has_its_model and not _is_for_another(request))


def _is_sent_to_openai(request: HttpRequest) -> bool:
    """The fake's own address stands for OpenAI's, unless the request is plainly for another."""
    url = urlsplit(request.url)
    if url.hostname == "127.0.0.1" and (url.port or 0) >= _FIRST_FREE_PORT:
        return not _is_for_another(request)
    return bool(_OPENAI_HOST.search(url.hostname or ""))


def _is_for_another(request: HttpRequest) -> bool:
    """Has it another server's field, a video, or a model from a hub, such as Qwen/Qwen3-VL?"""
    fields = request.fields.keys() & OTHER_SERVERS_FIELDS
    if request.path.endswith("/responses"):
        fields.discard("reasoning")
    return bool(fields) or "/" in (model_of(request) or "") or _has_video(request)


def _has_video(request: HttpRequest) -> bool:
    contents = (message.get("content") for message in request.fields.get("messages", ()))
    parts = (part for content in contents if isinstance(content, list) for part in content)
    return any(part.get("type") in ("video_url", "video") for part in parts)


def check_openai_fields(request: HttpRequest, shape: type[msgspec.Struct], sdk_type: str) -> None:
    """Hold the fields that `shape` lacks to the installed openai's types.

    Another server may have fields of its own, so there only a misspelt one is refused.
    """
    if not (others := request.fields.keys() - shape.__struct_fields__):
        return
    types = _field_types(sdk_type)
    known = {*shape.__struct_fields__, *types}
    if not _is_sent_to_openai(request):
        check_spelling(others, known | OTHER_SERVERS_FIELDS)
        return
    check_known(others, known)
    for name in others:
        try:
            msgspec.convert(request.fields[name], types[name] | None)
        except msgspec.ValidationError as error:
            raise InvalidRequest(f"{name}: {error}") from None
        except (TypeError, NameError):
            continue  # msgspec cannot check every type, such as a union of dictionaries.


@functools.cache
def _field_types(sdk_type: str) -> dict[str, Any]:
    return get_type_hints(pkgutil.resolve_name(sdk_type)) | _AZURES_FIELDS


def check_known(names: Collection[str], known: Collection[str]) -> None:
    """Refuse a field that is not among the known ones."""
    check_spelling(names, known)
    unknown = sorted(name for name in names if name not in known)
    refuse_if(unknown, f"Unknown field: {', '.join(unknown)}")


def check_spelling(names: Collection[str], known: Collection[str]) -> None:
    """Refuse a field that is all but one of the known ones."""
    for name in names:
        if name not in known and (meant := difflib.get_close_matches(name, known, 1, 0.88)):
            raise InvalidRequest(f"Unknown field: {name}. Did you mean {meant[0]}?")


def check_name(name: str, what: str, longest: int) -> None:
    """Refuse a name of a tool or a schema that has other characters than APIs take."""
    is_sound = re.fullmatch(rf"[A-Za-z0-9_-]{{1,{longest}}}", name)
    rule = f"must be 1 to {longest} letters, digits, underscores or dashes"
    refuse_if(not is_sound, f"The name of the {what} {name!r} {rule}")


def decoded(data: str) -> bytes:
    """Return the bytes of an image or another file that was sent inline."""
    refuse_if(not data, "The inline data is empty")
    try:
        return base64.b64decode(data.replace("\n", "").replace("\r", ""), validate=True)
    except ValueError:
        raise InvalidRequest(f"The inline data is not base64: it begins {data[:30]!r}") from None


def media_type_of(image: bytes) -> str | None:
    """Tell an image's type by its first bytes."""
    kinds = (kind for kind, start in _SIGNATURES.items() if re.match(start, image, re.DOTALL))
    return next((f"image/{kind}" for kind in kinds), None)


def check_image_url(url: str, *, for_openai: bool) -> None:
    """Refuse what is neither an address nor a data URL. Made-up bytes pass for an image."""
    if url.startswith(("http://", "https://")):
        return
    if not for_openai and re.match(r"(?!data)\w+://", url):  # vLLM reads file://, and Gemini gs://.
        return
    inline = re.match(r"data:image/([\w.+-]+);base64,", url)
    if inline is None:
        raise InvalidRequest(
            f"An image must be a URL or data:image/...;base64,... and not {url[:40]!r}"
        )
    is_unknown = for_openai and inline[1].lower() not in _OPENAI_IMAGES
    refuse_if(is_unknown, f"An image must be PNG, JPEG, WebP or GIF, and not {inline[1]}")
    decoded(url[inline.end() :])


def check_tool_results(messages: Messages, *, joins_turns: bool = False) -> None:
    """Each tool call has its result, and has it before any other message.

    With `joins_turns`, the model's messages that follow each other count as one.
    """
    waiting: list[str] = []
    for message in [*messages, {"role": "end"}]:
        if message["role"] == "tool":
            answered = message["tool_call_id"]
            refuse_if(answered not in waiting, f"The tool result {answered!r} follows no such call")
            waiting.remove(answered)
        else:
            goes_on = joins_turns and message["role"] == "assistant"
            refuse_if(waiting and not goes_on, f"No result follows the tool call {waiting}")
            waiting += [call["id"] for call in message.get("tool_calls") or ()]


def check_strict_schema(schema: Schema, name: str) -> None:
    """OpenAI's strict mode takes only closed objects, of which every field is required."""
    refuse_if(schema.get("type") != "object", f"The strict schema {name!r} must be an object")
    for part in _subschemas(schema):
        if part.get("type") == "object" or "properties" in part:
            is_open = part.get("additionalProperties") is not False
            refuse_if(is_open, f"The strict schema {name!r} needs additionalProperties: false")
            optional = sorted(part.get("properties", {}).keys() - set(part.get("required", ())))
            refuse_if(optional, f"The strict schema {name!r} must require {', '.join(optional)}")


def _subschemas(schema: Any) -> Iterator[Schema]:
    if isinstance(schema, dict):
        yield schema
        inner = [schema.get("items"), *schema.get("anyOf", ())]
        for key in ("properties", "$defs", "definitions"):
            inner += schema.get(key, {}).values()
        for part in inner:
            yield from _subschemas(part)

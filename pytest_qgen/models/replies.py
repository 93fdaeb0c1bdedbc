"""Replies in JSON: the schema that asks for one, and finding the object in what comes.

json-repair makes something of any text, a truncated one too. So this module decides what is
whole, and leaves only commas, quotes and the like to it.
"""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

import json_repair

from pytest_qgen.models.ports import LLMResponse, UnreadableReply

Schema = Mapping[str, Any]

TEXT: Schema = {"type": "string"}
NUMBER: Schema = {"type": "number"}
_OPEN_STRING = r'"(?:[^"\\\n]|\\.)*'
_STRING = re.compile(rf'{_OPEN_STRING}"')
# A value that the reply ends in is a string too, and a brace in it closes nothing.
_STRING_OR_BRACE = re.compile(rf"{_STRING.pattern}|[\[,:]\s*{_OPEN_STRING}\\?\Z|[{{}}]")


def one_of(*words: str) -> Schema:
    """A string that is one of these."""
    return {"type": "string", "enum": list(words)}


def list_of(item: Schema, count: int | None = None) -> Schema:
    """A list, of exactly `count` items if that is given."""
    length = {} if count is None else {"minItems": count, "maxItems": count}
    return {"type": "array", "items": item, **length}


def object_of(**fields: Schema) -> Schema:
    """An object with all of these fields and no other, as OpenAI's strict mode demands."""
    closed = {"required": list(fields), "additionalProperties": False}
    return {"type": "object", "properties": fields, **closed}


def schema_for(model: object, schema: Schema | None) -> dict[str, Any]:
    """Return the keyword for `chat` or `chat_with_images`, or none if the model takes no schema."""
    return {"schema": schema} if schema and getattr(model, "structured_output", False) else {}


def finished_text(response: LLMResponse) -> str:
    """Return the answer without its thinking; raise if the model did not get to the end of it."""
    # A model object of the user's own may lack the optional field.
    finish_reason = getattr(response, "finish_reason", None)
    if finish_reason == "length":
        raise UnreadableReply("the reply was cut off by the token limit")
    if finish_reason == "content_filter":
        raise UnreadableReply("the reply was stopped by a content filter")
    text = (response.content or "").rpartition("</think>")[2]
    if "<think>" in text:
        raise UnreadableReply("the reply ends inside an unclosed <think>")
    if not text.strip():
        raise UnreadableReply("the reply is empty")
    return text.strip()


def object_with(key: str, response: LLMResponse) -> dict[str, Any]:
    """Return the last top-level object that has `key`: an earlier one is a draft or an echo."""
    text = finished_text(response)
    for source in reversed(list(_top_level_objects(text))):
        try:
            value = json_repair.loads(source)
            json.dumps(value, ensure_ascii=False).encode()
        except RecursionError:
            raise UnreadableReply("the reply is nested too deeply") from None
        except ValueError as error:  # Half of a surrogate pair, say, which no store could hold.
            raise UnreadableReply(f"the reply's JSON is broken: {error}") from None
        if isinstance(value, dict) and key in value:
            return value
    raise UnreadableReply(f'expected a JSON object with "{key}", got {text[:120]!r}')


def list_under(key: str, response: LLMResponse) -> list[Any]:
    value = object_with(key, response)[key]
    if not isinstance(value, list):
        raise UnreadableReply(f'expected a list under "{key}", got {str(value)[:120]!r}')
    return value


def _top_level_objects(text: str) -> Iterator[str]:
    position = 0
    while (start := text.find("{", position)) != -1:
        if text[position:start].rstrip().endswith("["):
            raise UnreadableReply("expected a JSON object at the top level, got a list")
        end = _end_of_object(text, start)
        if end is None:
            rest = text[start:].partition("```")[0].rstrip()
            # After a closed list, only the brace was forgotten. In a text, "]" closes nothing.
            if not rest.endswith("]") or '"' in _STRING.sub("", rest):
                raise UnreadableReply(f"the reply breaks off inside its JSON: {rest[-60:]!r}")
            yield rest + "}"
            return
        yield text[start:end]
        position = end


def _end_of_object(text: str, start: int) -> int | None:
    depth = 0
    for token in _STRING_OR_BRACE.finditer(text, start):
        depth += {"{": 1, "}": -1}.get(token.group(), 0)
        if depth == 0:
            return token.end()
    return None

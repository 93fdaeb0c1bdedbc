"""Google's Gemini API, which Vertex AI speaks too."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.models.apis import base, checks
from pytest_qgen.models.apis.base import Api, Asked, Choice, Completion, Json, json_response
from pytest_qgen.models.apis.checks import Filled, Penalty, refuse_if, shaped
from pytest_qgen.models.apis.routes import model_of
from pytest_qgen.models.dialect import ToolCall

_STATUSES = {
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    503: "UNAVAILABLE",
    504: "DEADLINE_EXCEEDED",
}
_FINISH_REASONS = {"stop": "STOP", "length": "MAX_TOKENS", "content_filter": "SAFETY"}
# Their values are the user's own, in which a key keeps its spelling.
_VERBATIM = {
    "args",
    "response",
    "properties",
    "labels",
    "parametersJsonSchema",
    "responseJsonSchema",
}
_PART_DATA = {"text", "inlineData", "fileData", "functionCall", "functionResponse"}
_OTHER_PART_DATA = {"executableCode", "codeExecutionResult", "toolCall", "toolResponse"}
# Fields that take no part in the fake's answer.
_OTHER_FIELDS = ("model", "safetySettings", "cachedContent", "labels", "serviceTier", "store")
_OTHER_FIELDS_OF_VERTEX = ("modelArmorConfig",)


class _Blob(Struct, rename="camel"):
    mime_type: Annotated[str, Meta(pattern="/")]
    data: str


class _FunctionCall(Struct):
    name: Filled
    args: Json | None = None


class _FunctionResponse(Struct):
    name: Filled
    response: Json


class _Part(Struct, rename="camel"):
    text: str | None = None
    inline_data: _Blob | None = None
    function_call: _FunctionCall | None = None
    function_response: _FunctionResponse | None = None


class _Content(Struct):
    parts: Annotated[list[Json], Meta(min_length=1)]
    role: Literal["user", "model", "function", "tool", ""] | None = None


class _Function(Struct):
    name: Annotated[str, Meta(pattern=r"^[A-Za-z_][\w.:-]{0,127}$")]


class _Tool(Struct, rename="camel"):
    function_declarations: list[_Function] | None = None
    type: None = None


class _Config(Struct, rename="camel"):
    candidate_count: Annotated[int, Meta(ge=1, le=8)] | None = None
    max_output_tokens: checks.Positive | None = None
    stop_sequences: Annotated[list[str], Meta(max_length=5)] | None = None
    temperature: checks.Temperature | None = None
    top_p: checks.Share | None = None
    top_k: float | None = None
    seed: int | None = None
    frequency_penalty: Penalty | None = None
    presence_penalty: Penalty | None = None
    response_logprobs: bool | None = None
    logprobs: checks.TopLogprobs | None = None
    response_mime_type: str | None = None
    response_schema: Json | None = None
    response_json_schema: Json | None = None
    thinking_config: Json | None = None
    # OpenAI's names, which are often sent by mistake.
    max_tokens: None = None
    stop: None = None


class _Request(Struct, rename="camel"):
    contents: Annotated[list[_Content], Meta(min_length=1)]
    system_instruction: Json | None = None
    generation_config: _Config | None = None
    tools: list[_Tool] | None = None
    tool_config: Json | None = None


class Gemini(Api):
    """`POST /v1beta/models/NAME:generateContent`, and `:streamGenerateContent`."""

    path = re.compile(r"/[^/]+:(generate|streamGenerate)Content$")

    def check(self, request: HttpRequest) -> None:
        sent = normalised(request.json)
        body = shaped(sent, _Request)
        known = (*_Request.__struct_encode_fields__, *_OTHER_FIELDS, *_OTHER_FIELDS_OF_VERTEX)
        checks.check_known(sent, known)
        checks.check_spelling(sent.get("generationConfig") or (), _Config.__struct_encode_fields__)
        for part in (part for content in body.contents for part in content.parts):
            _check_part(part)
        checks.check_tool_results(_messages(sent, by_name=True), joins_turns=True)
        if config := body.generation_config:
            is_plain = config.response_mime_type in (None, "text/plain")
            has_schema = config.response_schema or config.response_json_schema
            refuse_if(has_schema and is_plain, "A schema needs responseMimeType: application/json")
            refuse_if(
                config.logprobs and not config.response_logprobs, "logprobs needs responseLogprobs"
            )
        asked = self.read_request(request)
        refuse_if(
            asked.tool_choice == "required" and not asked.call.tools, "The mode ANY needs tools"
        )
        for name in asked.allowed_tools:
            refuse_if(
                name not in asked.call.tools, f"allowedFunctionNames has {name!r}, which is no tool"
            )

    def read_request(self, request: HttpRequest) -> Asked:
        body = normalised(request.json)
        config = body.get("generationConfig") or {}
        functions = (
            f for tool in body.get("tools") or () for f in tool.get("functionDeclarations") or ()
        )
        tools = (
            base.tool_from(function, _schema(function, "parameters", "parametersJsonSchema"))
            for function in functions
        )
        schema = _schema(config, "responseSchema", "responseJsonSchema")
        if schema is None and config.get("responseMimeType") == "application/json":
            schema = dict(base.ANY_OBJECT)
        settings = config | {
            "max_tokens": config.get("maxOutputTokens"),
            "stop": config.get("stopSequences"),
        }
        settings |= {"top_p": config.get("topP"), "top_k": config.get("topK")}
        logprobs = bool(config.get("responseLogprobs"))
        model = model_of(request)
        call = base.call_from(model, _messages(body), tools, schema, settings, logprobs=logprobs)
        calling = (body.get("toolConfig") or {}).get("functionCallingConfig") or {}
        mode = (calling.get("mode") or "AUTO").upper()
        return Asked(
            call,
            config.get("candidateCount") or 1,
            "required" if mode == "ANY" else "none" if mode == "NONE" else "auto",
            calling.get("allowedFunctionNames") or (),
            (config.get("logprobs") or 0) if logprobs else None,
            has_unseen_tools=bool(body.get("cachedContent")),
        )

    def read_reply(self, events: list[Json]) -> Completion:
        pieces: defaultdict[int, list[Json]] = defaultdict(list)
        for candidate in (
            candidate for event in events for candidate in event.get("candidates", ())
        ):
            pieces[candidate.get("index", 0)].append(candidate)
        if not pieces:
            raise ValueError("it has no candidates")
        choices, last = [_joined(pieces[index]) for index in sorted(pieces)], events[-1]
        extras = base.without(last, "candidates")
        return Completion(
            choices, last.get("responseId", ""), last.get("modelVersion", ""), extras=extras
        )

    def body(self, request: HttpRequest, completion: Completion) -> Json:
        sent, written = completion.input_tokens, completion.output_tokens
        usage = {"promptTokenCount": sent, "candidatesTokenCount": written}
        candidates = (_candidate(choice) for choice in completion.choices)
        return {
            "responseId": completion.id,
            "modelVersion": completion.model,
            "usageMetadata": usage | {"totalTokenCount": sent + written},
            **completion.extras,
            "candidates": [candidate | {"index": n} for n, candidate in enumerate(candidates)],
        }

    def events(self, request: HttpRequest, completion: Completion) -> Iterator[Json]:
        whole = self.body(request, completion)
        for candidate in whole["candidates"]:
            *first, last = _pieces(candidate.get("content", {}).get("parts", [])) or [[]]
            for parts in first:
                piece = {"index": candidate["index"], "content": {"role": "model", "parts": parts}}
                yield whole | {"candidates": [piece]}
            ending = {"content": {"role": "model", "parts": last}} if last else {}
            yield whole | {"candidates": [candidate | ending]}

    def streams(self, request: HttpRequest) -> bool:
        return request.path.endswith(":streamGenerateContent")

    def frame(self, request: HttpRequest, events: list[Json], whole: bool) -> tuple[str, str]:
        if "alt=sse" in request.url:
            return "text/event-stream", "".join(f"data: {json.dumps(e)}\r\n\r\n" for e in events)
        text = json.dumps(events)
        return "application/json", text if whole else text.removesuffix("]")

    def model(self, name: str) -> Json:
        return {"name": f"models/{name}", "supportedGenerationMethods": ["generateContent"]}

    def model_list(self, names: Sequence[str]) -> Json:
        return {"models": [self.model(name) for name in names]}

    def error(self, status: int, message: str, code: str | None = None) -> HttpResponse:
        name = _STATUSES.get(status, "INTERNAL" if status >= 500 else "INVALID_ARGUMENT")
        return json_response(
            {"error": {"code": status, "message": message, "status": name}}, status
        )


def normalised(value: Any) -> Any:
    """The API takes snake_case for camelCase, and one object in place of a list of them."""
    if isinstance(value, list):
        return [normalised(item) for item in value]
    if not isinstance(value, dict):
        return value
    fields = {}
    for key, inner in value.items():
        name = _camel_case(key) if "_" in key else key
        is_lone = name in ("contents", "parts", "tools") and isinstance(inner, dict)
        fields[name] = inner if name in _VERBATIM else normalised([inner] if is_lone else inner)
    return fields


def _camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(map(str.capitalize, others))


def _check_part(sent: Json) -> None:
    part = shaped(sent, _Part)
    refuse_if("type" in sent, "A part has the unknown field type")
    data = {name for name in _PART_DATA | _OTHER_PART_DATA if sent.get(name) is not None}
    is_signature = not data and "thoughtSignature" in sent
    refuse_if(
        len(data) != 1 and not is_signature, f"A part needs one of {', '.join(sorted(_PART_DATA))}"
    )
    if part.inline_data:
        checks.decoded(_standard_base64(part.inline_data.data))


def _standard_base64(data: str) -> str:
    """Google's own client sends the alphabet for URLs, and padding is optional."""
    return data.replace("-", "+").replace("_", "/") + "=" * (-len(data.replace("\n", "")) % 4)


def _schema(holder: Json, own_form: str, json_form: str) -> Json | None:
    """Return a JSON schema. Gemini's own form differs in writing its types in capitals."""
    if holder.get(own_form) is None:
        return holder.get(json_form)
    text = re.sub(r'"type": "[A-Z]+"', lambda found: found[0].lower(), json.dumps(holder[own_form]))
    return dict(json.loads(text))


def _messages(body: Json, *, by_name: bool = False) -> list[Json]:
    """Ids are optional here, so a result is matched to its call `by_name`."""

    def id_of(function: Json) -> str:
        return str(function["name"] if by_name else function.get("id") or function["name"])

    system = body.get("systemInstruction")
    messages = [base.message("system", _parts(system["parts"]))] if system else []
    for content in body["contents"]:
        role = "assistant" if content.get("role") == "model" else "user"
        for are_results, group in groupby(
            content["parts"], lambda p: bool(p.get("functionResponse"))
        ):
            parts = list(group)
            if are_results:
                for result in (part["functionResponse"] for part in parts):
                    said = base.text_part(base.as_json(result["response"]))
                    messages.append(base.tool_result(id_of(result), [said]))
            else:
                functions = (part["functionCall"] for part in parts if part.get("functionCall"))
                calls = [_tool_call(function | {"id": id_of(function)}) for function in functions]
                messages.append(base.message(role, _parts(parts), calls))
    return messages


def _parts(parts: list[Json]) -> list[Json]:
    return [_part(part) for part in parts if not (part.get("functionCall") or part.get("thought"))]


def _part(part: Json) -> Json:
    match part:
        case {"text": str(text)}:
            return base.text_part(text)
        case {"inlineData": {"mimeType": str(kind), "data": data}} if kind.startswith("image/"):
            return base.image_url_part(f"data:{kind};base64,{_standard_base64(data)}")
        case {"fileData": {"mimeType": str(kind), "fileUri": url}} if kind.startswith("image/"):
            return base.image_url_part(url)
    return {"type": "file", "file": part}


def _tool_call(function: Json) -> ToolCall:
    return ToolCall(
        function["name"], base.as_json(function.get("args") or {}), function.get("id", "")
    )


def _joined(pieces: list[Json]) -> Choice:
    parts = [part for piece in pieces for part in piece.get("content", {}).get("parts", ())]
    reasons = {name: finish for finish, name in _FINISH_REASONS.items()}
    tokens: list[Json] = []
    for result in (piece["logprobsResult"] for piece in pieces if "logprobsResult" in piece):
        tops: Iterator[Json] = iter(result.get("topCandidates", ()))
        for chosen in result.get("chosenCandidates", ()):
            others = next(tops, {}).get("candidates", ())
            tokens.append(_read_token(chosen) | {"top_logprobs": list(map(_read_token, others))})
    return Choice(
        "".join(part.get("text", "") for part in parts if not part.get("thought")),
        "".join(part.get("text", "") for part in parts if part.get("thought")),
        tuple(_tool_call(part["functionCall"]) for part in parts if "functionCall" in part),
        finish=reasons.get(pieces[-1].get("finishReason", "STOP"), "content_filter"),
        logprobs=tokens or None,
    )


def _read_token(token: Json) -> Json:
    return {"token": token.get("token", ""), "logprob": token.get("logProbability", 0.0)}


def _spell_token(token: Json) -> Json:
    return {"token": token["token"], "logProbability": token["logprob"]}


def _candidate(choice: Choice) -> Json:
    if choice.refusal:  # A blocked reply has no content at all.
        return {"finishReason": "SAFETY"}
    parts: list[Json] = [{"text": choice.thinking, "thought": True}] if choice.thinking else []
    if choice.text or not choice.tool_calls:
        parts.append({"text": choice.text})
    for call in choice.tool_calls:
        named = {"id": call.id, "name": call.name} if call.id else {"name": call.name}
        parts.append({"functionCall": named | {"args": base.arguments_of(call)}})
    candidate: Json = {"content": {"role": "model", "parts": parts}}
    if choice.finish is not None:
        candidate["finishReason"] = _FINISH_REASONS.get(choice.finish, "OTHER")
    if tokens := choice.logprobs:
        tops = [{"candidates": list(map(_spell_token, token["top_logprobs"]))} for token in tokens]
        chosen = list(map(_spell_token, tokens))
        candidate["logprobsResult"] = {"chosenCandidates": chosen, "topCandidates": tops}
    return candidate


def _pieces(parts: list[Json]) -> list[list[Json]]:
    """Return the parts of each chunk: a text comes word by word, and all calls together."""
    texts = [[part | {"text": word}] for part in parts for word in base.words(part.get("text", ""))]
    calls = [part for part in parts if "functionCall" in part]
    return [*texts, calls] if calls else texts

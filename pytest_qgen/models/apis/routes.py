"""Telling a request to a model from any other, whatever its host and the start of its path."""

import re
from typing import Any

from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.models.apis.base import events_of

# Endings of paths that only a model's API has.
_MODEL_PATH = re.compile(
    r"""(
      /chat/completions
    | /messages/count_tokens
    | /audio/(speech|transcriptions|translations)
    | /images/(generations|edits|variations)
    | /openai/deployments/[^/]+/.+
    | /model/.+/(invoke|invoke-with-response-stream|converse|converse-stream)
    | :((stream)?generateContent|embedContent|batchEmbedContents|countTokens|(stream)?rawPredict)
    | /(publishers/[^/]+|v1(alpha|beta))/models/[^/]+:predict\w*
    )$""",
    re.VERBOSE | re.IGNORECASE,
)
# Endings that any service might have, with the fields of which a model's request has one. It
# names a model too.
_COMMON_PATHS = {
    "/completions": ("prompt",),
    "/responses": ("input", "instructions", "prompt", "previous_response_id"),
    "/responses/compact": ("input", "previous_response_id"),
    "/responses/input_tokens": ("input",),
    "/messages": ("messages",),
    "/complete": ("prompt",),
    "/chat": ("messages", "message"),
    "/generate": ("prompt",),
    "/embed": ("input", "texts", "inputs"),
    "/embeddings": ("input", "prompt", "messages"),
    "/moderations": ("input",),
    "/rerank": ("documents",),
    "/reranking": ("documents",),
    "/interactions": ("input",),
    "/ocr": ("document",),
    "/videos": ("prompt",),
}
# Routes that take a request without a model's name, as the server has just one or a default.
_NAMELESS_PATHS = {
    "/v1/completions": "prompt",
    "/v1/responses": "input",
    "/v1/embeddings": "input",
    "/v1/moderations": "input",
    "/rerank": "documents",
    "/completion": "prompt",
}
_MODEL_IN_PATH = re.compile(
    r"/deployments/([^/]+)/|/(?:models|tunedModels|endpoints)/([^/]+):\w+$|/model/(.+)/[\w-]+$"
)
_MODEL_IN_FORM = re.compile(rb'name="model"\r\n(?:[^\r\n]+\r\n)*\r\n([^\r\n]+)')
# Each API's names for the counts of tokens. Those in one group add up.
_INPUT_COUNTS = (
    *("prompt_tokens", "promptTokenCount", "prompt_eval_count", "inputTokens"),
    *("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"),
)
_OUTPUT_COUNTS = (
    *("completion_tokens", "output_tokens", "eval_count", "outputTokens"),
    *("candidatesTokenCount", "thoughtsTokenCount"),
)


def is_model_request(request: HttpRequest) -> bool:
    """Does this request ask a model for something? Listing models does not."""
    if request.method != "POST":
        return False
    path = request.path
    if _MODEL_PATH.search(path):
        return True
    if any(path.endswith(end) and key in request.fields for end, key in _NAMELESS_PATHS.items()):
        return True
    fields = next((keys for end, keys in _COMMON_PATHS.items() if path.endswith(end)), ())
    return any(key in request.fields for key in fields) and model_of(request) is not None


def model_of(request: HttpRequest) -> str | None:
    """Return the name of the model that a request asks for."""
    if found := _MODEL_IN_PATH.search(request.path):
        return next(filter(None, found.groups()))
    if "multipart/" in request.headers.get("content-type", ""):
        field = _MODEL_IN_FORM.search(request.body)
        return field[1].decode(errors="replace") if field else None
    name = request.fields.get("model")
    return name if name and isinstance(name, str) else None


def tokens_of(request: HttpRequest, response: HttpResponse) -> tuple[int, int]:
    """Return the input and output tokens that a reply says it cost, or zeros."""
    counts: dict[str, Any] = {}
    for event in events_of(response):  # In a stream, later counts replace earlier ones.
        inner = event.get("response") or event.get("message")
        for holder in (inner, event) if isinstance(inner, dict) else (event,):
            usage = holder.get("usage") or holder.get("usageMetadata") or holder
            if isinstance(usage, dict):
                counts |= {name: count for name, count in usage.items() if isinstance(count, int)}
    if "prompt_tokens" in counts:  # Proxies repeat it under other APIs' names.
        return counts["prompt_tokens"], counts.get("completion_tokens", 0)
    sent = sum(counts.get(name, 0) for name in _INPUT_COUNTS)
    return sent, sum(counts.get(name, 0) for name in _OUTPUT_COUNTS)

"""Requests for embeddings, as OpenAI, Gemini and Ollama spell them."""

import base64
import re
import struct
from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from pytest_qgen.formats.http import HttpRequest
from pytest_qgen.models.apis import checks, gemini
from pytest_qgen.models.apis.base import Json
from pytest_qgen.models.apis.checks import Filled, Positive, refuse_if, shaped
from pytest_qgen.models.apis.routes import model_of

Vectors = list[list[float]]
_SDK_TYPE = "openai.types.embedding_create_params:EmbeddingCreateParams"
_OPENAI_MOST_TEXTS, _OPENAI_MOST_TOKENS = 2048, 8192


class EmbeddingTask(NamedTuple):
    """The texts of a request, the length that it wants of a vector, and how to spell the reply."""

    texts: list[str]
    dimensions: int | None
    spell: Callable[[Vectors], Json]


class _OpenAIRequest(Struct):
    # Some clients send the numbers of tokens in place of text.
    input: str | Annotated[list[str | int | list[int]], Meta(min_length=1)]
    model: Filled | None = None
    dimensions: Positive | None = None
    encoding_format: Literal["float", "base64"] | None = None


class _GeminiPart(Struct):
    text: str = ""


class _GeminiContent(Struct):
    parts: Annotated[list[_GeminiPart], Meta(min_length=1)]


class _GeminiRequest(Struct, rename="camel"):
    content: _GeminiContent
    output_dimensionality: Positive | None = None


class _GeminiBatch(Struct):
    requests: Annotated[list[_GeminiRequest], Meta(min_length=1, max_length=100)]


class _OllamaRequest(Struct):
    model: Filled
    input: str | list[str] = []
    prompt: str = ""
    dimensions: Positive | None = None


def read_texts(request: HttpRequest, *, strict: bool) -> EmbeddingTask | None:
    """Read a request for embeddings, or raise `InvalidRequest`. Return None for any other."""
    if re.search(r"/api/embed(dings)?$", request.path):
        return _ollama(request)
    if request.path.endswith((":embedContent", ":batchEmbedContents")):
        return _gemini(request)
    return _openai(request, strict) if request.path.endswith("/embeddings") else None


def _openai(request: HttpRequest, strict: bool) -> EmbeddingTask:
    body = shaped(request.json, _OpenAIRequest)
    is_one = isinstance(body.input, str) or isinstance(body.input[0], int)
    inputs: list[Any] = [body.input] if is_one else list(body.input)
    texts = [text if isinstance(text, str) else " ".join(map(str, text)) for text in inputs]
    lengths = [len(text.split()) for text in texts]
    if strict:
        checks.check_openai_fields(request, _OpenAIRequest, _SDK_TYPE)
    if strict and checks.is_for_openai(request):
        refuse_if(not model_of(request), "The request names no model")
        refuse_if(not all(texts), "An input is empty")
        refuse_if(
            len(texts) > _OPENAI_MOST_TEXTS, f"The batch has over {_OPENAI_MOST_TEXTS} inputs"
        )
        too_long = f"An input exceeds the maximum context length of {_OPENAI_MOST_TOKENS} tokens"
        refuse_if(max(lengths) > _OPENAI_MOST_TOKENS, too_long)

    def spell(vectors: Vectors) -> Json:
        spelt = map(pack, vectors) if body.encoding_format == "base64" else vectors
        data = [{"object": "embedding", "index": n, "embedding": v} for n, v in enumerate(spelt)]
        usage = {"prompt_tokens": sum(lengths), "total_tokens": sum(lengths)}
        return {"object": "list", "model": model_of(request) or "", "data": data, "usage": usage}

    return EmbeddingTask(texts, body.dimensions, spell)


def _gemini(request: HttpRequest) -> EmbeddingTask:
    body, is_one = gemini.normalised(request.json), request.path.endswith(":embedContent")
    requests = [shaped(body, _GeminiRequest)] if is_one else shaped(body, _GeminiBatch).requests
    texts = ["\n".join(part.text for part in one.content.parts) for one in requests]

    def spell(vectors: Vectors) -> Json:
        spelt = [{"values": vector} for vector in vectors]
        return {"embedding": spelt[0]} if is_one else {"embeddings": spelt}

    return EmbeddingTask(texts, requests[0].output_dimensionality, spell)


def _ollama(request: HttpRequest) -> EmbeddingTask:
    body = shaped(request.json, _OllamaRequest)
    if request.path.endswith("/embeddings"):  # The older route takes one text.
        return EmbeddingTask([body.prompt], None, lambda vectors: {"embedding": vectors[0]})
    texts = [body.input] if isinstance(body.input, str) else body.input
    head = {"model": body.model, "prompt_eval_count": sum(len(text.split()) for text in texts)}
    return EmbeddingTask(texts, body.dimensions, lambda vectors: head | {"embeddings": vectors})


def pack(vector: list[float]) -> str:
    """Spell a vector as OpenAI's base64."""
    return base64.b64encode(struct.pack(f"<{len(vector)}f", *vector)).decode()


def with_first_number(reply: Any, number: float, *, within: bool = False) -> Any:
    """Return a reply of any of these APIs with `number` at the start of each vector."""
    if isinstance(reply, dict):
        return {
            name: with_first_number(
                value, number, within=name in ("embedding", "embeddings", "values")
            )
            for name, value in reply.items()
        }
    if isinstance(reply, str) and within:
        return base64.b64encode(struct.pack("<f", number) + base64.b64decode(reply)[4:]).decode()
    if not isinstance(reply, list):
        return reply
    if within and reply and isinstance(reply[0], int | float):
        return [number, *reply[1:]]
    return [with_first_number(item, number, within=within) for item in reply]

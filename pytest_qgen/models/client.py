"""The clients for OpenAI-compatible endpoints: one offers both model ports, and one embeds."""

import base64
import contextlib
import math
import re
import struct
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from typing import Any

import msgspec

from pytest_qgen.models.apis import MALFORMED
from pytest_qgen.models.apis.base import Completion
from pytest_qgen.models.apis.openai_chat import OpenAIChat
from pytest_qgen.models.connection import Connection, InputTooLong, RequestRefused, log
from pytest_qgen.models.dialect import Call
from pytest_qgen.models.failures import ITEM_REFUSED, Cause, Failure
from pytest_qgen.models.images import (
    OLLAMA_SMALLEST_CONTEXT,
    fills_smallest_context,
    frame_names,
    image_part,
    images_seen,
    is_ollama,
    ollama_context_for,
    spread,
)
from pytest_qgen.models.ports import (
    EndpointError,
    Images,
    ItemRefused,
    LLMResponse,
    Messages,
    Sampling,
    UnreadableReply,
    UnsupportedFeature,
)
from pytest_qgen.models.replies import Schema

# vLLM goes on from a final assistant message only when told to; llama.cpp accepts being told.
_CONTINUE = {"continue_final_message": True, "add_generation_prompt": False}
# What is left of a field for an endpoint that has refused it. vLLM and OpenAI take four stop
# strings, and DashScope five logprobs. The whole field is tried first, as cassettes hold it.
_SHORTENED: dict[str, Callable[[Any], Any]] = {
    "stop": lambda stops: stops[:4],
    "top_logprobs": lambda count: min(count, 5),
}
# A refusal that names none of these is not about what the stepwise profile adds to a request.
_STEPWISE_WORDS = re.compile(
    r"logprob|prefill|assistant|continue_final|add_generation|(max|completion)_tokens|temperature"
    r"|top_[pk]|min_p|\bstop\b|\bseed\b|last (message|role)|end(ing)? with",
    re.IGNORECASE,
)


class ChatClient(Connection):
    """`chat` and `chat_with_images` send only the model and the messages, which all accept.

    They also send a `schema`, if they get one and the endpoint is set up for structured output.
    """

    # Summed over this client's calls.
    prompt_tokens = completion_tokens = 0
    # Where Ollama may have dropped images: spend a short call to find out, or only warn?
    # A cassette that was recorded without those calls would miss them.
    verifies_images = False
    _proven_context = OLLAMA_SMALLEST_CONTEXT

    @property
    def structured_output(self) -> bool:
        """Whether a `schema` is sent."""
        return self.endpoint.structured_output

    async def chat(
        self,
        messages: Messages,
        *,
        session_id: str | None = None,
        parent_call_id: str | None = None,
        schema: Schema | None = None,
    ) -> LLMResponse:
        """Answer the messages. The two ids are for callers' own logs, and are not sent."""
        return await self.chat_with_images(messages, (), schema=schema)

    async def chat_with_images(
        self,
        messages: Messages,
        images: Images,
        *,
        session_id: str | None = None,
        parent_call_id: str | None = None,
        schema: Schema | None = None,
    ) -> LLMResponse:
        """Answer the messages, with the image files ahead of the first user text."""
        fields = {}
        if schema and self.structured_output:
            named = {"name": "reply", "strict": True, "schema": schema}
            fields["response_format"] = {"type": "json_schema", "json_schema": named}
        response, _ = await self._complete(messages, images, fields)
        return response

    async def sample(self, prompt: str, images: Images, sampling: Sampling) -> LLMResponse:
        """Draw one short text."""
        fields: dict[str, Any] = {**asdict(sampling), "stop": list(sampling.stop) or None}
        prefill = fields.pop("prefill")
        messages = [{"role": "user", "content": prompt}]
        if prefill:
            messages.append({"role": "assistant", "content": prefill})
            fields |= _CONTINUE
        response, _ = await self._stepwise(
            messages, images, "prefill and sampling settings", fields
        )
        text = response.content.removeprefix(prefill)
        # The server was perhaps not given every stop string.
        if ends := [text.index(stop) for stop in sampling.stop if stop in text]:
            return replace(response, content=text[: min(ends)], finish_reason="stop")
        return replace(response, content=text)

    async def yes_probability(self, prompt: str, images: Images) -> float:
        """Return yes / (yes + no) for the first token, over all cases and spacings."""
        fields = {"max_tokens": 1, "temperature": 0, "logprobs": True, "top_logprobs": 10}
        messages = [{"role": "user", "content": prompt}]
        response, completion = await self._stepwise(messages, images, "logprobs", fields)
        if not (odds := _first_token_odds(completion)):
            raise self._unsupported("logprobs", "its reply has none")
        yes, no = (
            sum(p for token, p in odds if token.strip().lower() == word) for word in ("yes", "no")
        )
        if not yes + no:
            raise UnreadableReply(f"expected yes or no, got {response.content!r}")
        return yes / (yes + no)

    @cached_property
    def _refused_fields(self) -> set[str]:
        return set()

    @cached_property
    def _warnings(self) -> set[str]:
        return set()

    async def _stepwise(
        self, messages: Messages, images: Images, feature: str, fields: dict[str, Any]
    ) -> tuple[LLMResponse, Completion]:
        shorter = {
            name: shorten(fields[name])
            for name, shorten in _SHORTENED.items()
            if fields.get(name) and shorten(fields[name]) != fields[name]
        }
        sent = fields | {name: shorter[name] for name in self._refused_fields & shorter.keys()}
        try:
            return await self._complete(messages, images, sent)
        except RequestRefused as refusal:
            said = refusal.failure.message
            blamed = f"{refusal.failure.field} {said}"
            too_long = {name for name in shorter if name in blamed and sent[name] != shorter[name]}
            if too_long:
                self._refused_fields.update(too_long)
            elif refusal.failure.cause is Cause.BAD_REQUEST and _STEPWISE_WORDS.search(said):
                raise self._unsupported(feature, str(refusal)) from None
            else:
                raise
        return await self._stepwise(messages, images, feature, fields)

    def _unsupported(self, feature: str, evidence: str) -> UnsupportedFeature:
        return UnsupportedFeature(
            f"The stepwise profile needs {feature}, which {self.model} does not offer: "
            f"{evidence.rstrip('.')}. Use the batch profile with this endpoint."
        )

    async def _complete(
        self, messages: Messages, images: Images, fields: dict[str, Any]
    ) -> tuple[LLMResponse, Completion]:
        images = spread(images, self.endpoint.max_images)
        started = time.perf_counter()
        completion = await self._request(messages, images, fields)
        choice = completion.choices[0]
        response = LLMResponse(
            content=choice.text,
            thinking=choice.thinking,
            model=completion.model or self.model,
            provider="openai-compatible",
            prompt_tokens=completion.input_tokens,
            completion_tokens=completion.output_tokens,
            latency_ms=(time.perf_counter() - started) * 1000,
            call_id=completion.id,
            finish_reason=choice.finish,
        )
        if images:
            await self._check_none_dropped(messages, images, completion)
        return response, completion

    async def _request(
        self, messages: Messages, images: Images, fields: dict[str, Any]
    ) -> Completion:
        body = {"messages": _with_images(messages, images), **fields}
        try:
            reply = await self._post("/chat/completions", body, dict[str, Any])
        except ItemRefused as refusal:
            # The frames come first, since a stored reason is cut short.
            named = f"{frame_names(images)}: {refusal}" if images else str(refusal)
            self._warn_once(named)
            raise ItemRefused(named) from None
        try:
            completion = OpenAIChat().read_reply([reply])
        except MALFORMED as error:
            raise EndpointError(
                f"{self.endpoint} sent no OpenAI-style reply to /chat/completions ({error}): "
                f"{self._quote(str(reply))}"
            ) from None
        self.prompt_tokens += completion.input_tokens
        self.completion_tokens += completion.output_tokens
        return completion

    async def _check_none_dropped(
        self, messages: Messages, images: Images, completion: Completion
    ) -> None:
        needed = ollama_context_for(len(images), Call("chat", messages).prompt)
        tokens = completion.input_tokens
        from_ollama = is_ollama(self.endpoint.base_url, completion)
        is_suspect = from_ollama or fills_smallest_context(tokens)
        if not is_suspect or needed <= max(self._proven_context, tokens):
            return

        async def tokens_with(count: int) -> int:
            return (await self._request(messages, images[:count], {"max_tokens": 1})).input_tokens

        seen = None
        if self.verifies_images:
            # Ollama takes these short calls. A reasoning model of OpenAI's refuses them.
            with contextlib.suppress(RequestRefused, ItemRefused):
                seen = await images_seen(len(images), tokens, tokens_with)
        remedy = "Start Ollama with a larger OLLAMA_CONTEXT_LENGTH, or set "
        remedy += f"QGEN_{self.endpoint.kind}_MAX_IMAGES"
        if seen is not None and seen < len(images):
            raise EndpointError(
                f"{self.endpoint} dropped {len(images) - seen} of {len(images)} images, which need "
                f"a context of about {needed} tokens. {remedy}={max(seen, 1)}"
            )
        if seen is None and from_ollama:
            self._warn_once(
                f"{self.endpoint} is Ollama, which drops the oldest images that do not fit its "
                f"context; these may not. {remedy}. `qgen doctor` counts how many it sees."
            )
        self._proven_context = max(self._proven_context, needed)

    def _warn_once(self, message: str) -> None:
        if message not in self._warnings:
            self._warnings.add(message)
            log.warning("%s", message)


def _first_token_odds(completion: Completion) -> list[tuple[str, float]]:
    """Return the likeliest first tokens with their probabilities, if the reply has them."""
    tokens = completion.choices[0].logprobs
    options = (tokens[0]["top_logprobs"] or []) if tokens else []
    known = (option for option in options if option["logprob"] is not None)
    return [(option["token"], math.exp(min(option["logprob"], 0))) for option in known]


def _with_images(messages: Messages, images: Images) -> list[dict[str, Any]]:
    """Put the frames ahead of the first user text, where a server's prefix cache serves them."""
    result = [dict(message) for message in messages]
    if images:
        first = next((message for message in result if message["role"] == "user"), None)
        if first is None:
            raise ValueError("images need a message with the role 'user' to go in")
        content = first["content"]
        parts = [{"type": "text", "text": content}] if isinstance(content, str) else content
        first["content"] = [*map(image_part, images), *parts]
    return result


class _Embedding(msgspec.Struct):
    embedding: str | list[float]
    index: int | None = None


class _Embeddings(msgspec.Struct):
    data: list[_Embedding]


class EmbeddingClient(Connection):
    """Asks for base64, a quarter of the size, and also takes the numbers that some send instead."""

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """Return a vector for each text, in order."""
        if not texts:
            return []
        body = {"input": list(texts), "encoding_format": "base64"}
        reply = await self._post("/embeddings", body, _Embeddings)
        in_order = sorted(reply.data, key=lambda item: item.index or 0)
        vectors = [self._numbers(item.embedding) for item in in_order]
        if len(vectors) != len(texts):
            raise EndpointError(
                f"{self.endpoint} sent {len(vectors)} vectors for {len(texts)} texts"
            )
        if len(set(map(len, vectors))) > 1:
            raise EndpointError(f"{self.endpoint} sent vectors of different dimensions")
        if not all(any(vector) and math.isfinite(sum(vector)) for vector in vectors):
            raise EndpointError(f"{self.endpoint} sent a vector that is empty, zero or not finite")
        return vectors

    def _numbers(self, embedding: str | list[float]) -> list[float]:
        if isinstance(embedding, list):
            return embedding
        try:
            data = base64.b64decode(embedding, validate=True)
            return list(struct.unpack(f"<{len(data) // 4}f", data))
        except (ValueError, struct.error):
            raise EndpointError(
                f"{self.endpoint} sent a vector that is not base64 floats"
            ) from None

    def _error_for(self, failure: Failure) -> Exception:
        said = f"{self.endpoint} refuses the input (HTTP {failure.status}): "
        said += self._quote(failure.message)
        if failure.cause is Cause.TOO_LONG:
            return InputTooLong(said, failure)
        if failure.cause in ITEM_REFUSED:  # An index cannot go on without one of its texts.
            return RequestRefused(said, failure)
        return super()._error_for(failure)

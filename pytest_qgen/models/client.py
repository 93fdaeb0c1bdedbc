"""The chat client for OpenAI-compatible endpoints. It offers both model ports."""

import math
import time
from dataclasses import asdict, replace
from typing import Annotated, Any

import msgspec

from pytest_qgen.models.connection import Connection, RequestRefused
from pytest_qgen.models.images import image_part, spread
from pytest_qgen.models.ports import (
    Images,
    LLMResponse,
    Messages,
    Sampling,
    UnreadableReply,
    UnsupportedFeature,
)

# vLLM goes on from a final assistant message only when told to; llama.cpp accepts being told.
_CONTINUE = {"continue_final_message": True, "add_generation_prompt": False}


class _Token(msgspec.Struct):
    token: str
    logprob: float | None = None
    top_logprobs: list["_Token"] | None = None


class _Logprobs(msgspec.Struct):
    content: list[_Token] | None = None


class _Message(msgspec.Struct):
    content: str | None = None
    reasoning_content: str | None = None
    refusal: str | None = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None
    logprobs: _Logprobs | None = None


class _Usage(msgspec.Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(msgspec.Struct):
    choices: Annotated[list[_Choice], msgspec.Meta(min_length=1)]
    id: str | None = None
    model: str | None = None
    usage: _Usage | None = None


class ChatClient(Connection):
    """`chat` and `chat_with_images` send only the model and the messages, which all accept."""

    # Summed over this client's calls.
    prompt_tokens = completion_tokens = 0

    async def chat(
        self,
        messages: Messages,
        *,
        session_id: str | None = None,
        parent_call_id: str | None = None,
    ) -> LLMResponse:
        return await self.chat_with_images(messages, ())

    async def chat_with_images(
        self,
        messages: Messages,
        images: Images,
        *,
        session_id: str | None = None,
        parent_call_id: str | None = None,
    ) -> LLMResponse:
        response, _ = await self._complete(messages, images)
        return response

    async def sample(self, prompt: str, images: Images, sampling: Sampling) -> LLMResponse:
        fields: dict[str, Any] = {**asdict(sampling), "stop": list(sampling.stop) or None}
        prefill = fields.pop("prefill")
        messages = [{"role": "user", "content": prompt}]
        if prefill:
            messages.append({"role": "assistant", "content": prefill})
            fields |= _CONTINUE
        response, _ = await self._stepwise(
            messages, images, "prefill and sampling settings", fields
        )
        return replace(response, content=response.content.removeprefix(prefill))

    async def yes_probability(self, prompt: str, images: Images) -> float:
        """Return yes / (yes + no) for the first token, over all cases and spacings."""
        fields = {"max_tokens": 1, "temperature": 0, "logprobs": True, "top_logprobs": 10}
        messages = [{"role": "user", "content": prompt}]
        response, choice = await self._stepwise(messages, images, "logprobs", fields)
        tokens = choice.logprobs.content if choice.logprobs else None
        if not (tokens and tokens[0].top_logprobs):
            raise self._unsupported("logprobs", "its reply has none")
        mass = {"yes": 0.0, "no": 0.0}
        for option in tokens[0].top_logprobs:
            word = option.token.strip().lower()
            if word in mass and option.logprob is not None:
                mass[word] += math.exp(option.logprob)
        if not any(mass.values()):
            raise UnreadableReply(f"expected yes or no, got {response.content!r}")
        return mass["yes"] / (mass["yes"] + mass["no"])

    async def _stepwise(
        self, messages: Messages, images: Images, feature: str, fields: dict[str, Any]
    ) -> tuple[LLMResponse, _Choice]:
        try:
            return await self._complete(messages, images, **fields)
        except RequestRefused as refusal:
            raise self._unsupported(feature, str(refusal)) from None

    def _unsupported(self, feature: str, evidence: str) -> UnsupportedFeature:
        return UnsupportedFeature(
            f"The stepwise profile needs {feature}, which {self.model} does not offer: {evidence}. "
            "Use the batch profile with this endpoint."
        )

    async def _complete(
        self, messages: Messages, images: Images, **fields: Any
    ) -> tuple[LLMResponse, _Choice]:
        images = spread(images, self.endpoint.max_images)
        body = {"messages": _with_images(messages, images), **fields}
        started = time.perf_counter()
        completion = await self._post("/chat/completions", body, _Completion)
        choice, usage = completion.choices[0], completion.usage or _Usage()
        self.prompt_tokens += usage.prompt_tokens or 0
        self.completion_tokens += usage.completion_tokens or 0
        if choice.message.refusal:
            raise UnreadableReply(f"the model refused: {choice.message.refusal}")
        response = LLMResponse(
            content=choice.message.content or "",
            thinking=choice.message.reasoning_content or "",
            model=completion.model or self.model,
            provider="openai-compatible",
            prompt_tokens=usage.prompt_tokens or 0,
            completion_tokens=usage.completion_tokens or 0,
            latency_ms=(time.perf_counter() - started) * 1000,
            call_id=completion.id or "",
            finish_reason=choice.finish_reason,
        )
        return response, choice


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

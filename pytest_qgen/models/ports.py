"""What a pipeline needs from a model, and what can go wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

Messages = Sequence[Mapping[str, Any]]
Images = Sequence[str | Path]


class EndpointError(RuntimeError):
    """The endpoint cannot serve this run: it is unset or dead, or it refuses key or request."""


class UnsupportedFeature(EndpointError):
    """The model lacks something that the `stepwise` profile needs."""


class UnreadableReply(ValueError):
    """The model answered, but not with what was asked for. Asking again may help."""


class ItemRefused(UnreadableReply):
    """The endpoint will not take these frames or this text. It may well take the next."""


@dataclass(frozen=True)
class LLMResponse:
    """A model's reply.

    `content` is the answer, and `thinking` the reasoning that came apart from it. `model`,
    `provider` and `call_id` say who answered. The token counts are the endpoint's own, and
    `latency_ms` includes any retries. `finish_reason` is "length" if the reply was cut off. The
    client does not stream, so it leaves `ttft_ms`, `max_inter_token_ms` and `cache_hit` unset.
    """

    content: str
    thinking: str = ""
    model: str = ""
    provider: str = ""
    prompt_tokens: int = 0
    completion_tokens: int = 0
    latency_ms: float = 0.0
    ttft_ms: float | None = None
    max_inter_token_ms: float | None = None
    cache_hit: bool = False
    call_id: str = ""
    finish_reason: str | None = None


@dataclass(frozen=True)
class Sampling:
    """How to draw one short text.

    The reply goes on from `prefill`, and does not repeat it. It ends before the first of `stop`, or
    after `max_tokens`. The other fields are the API's own; one that is None is not sent.
    """

    max_tokens: int | None
    prefill: str = ""
    stop: tuple[str, ...] = ()
    # 0 always takes the likeliest token. Higher values give more varied texts.
    temperature: float | None = 0.0
    # Makes a draw repeatable, where the endpoint honours it.
    seed: int | None = None
    # Draw only from the likeliest tokens that together have this probability.
    top_p: float | None = None
    # Draw only from so many of the likeliest tokens.
    top_k: int | None = None
    # Leave out tokens below this share of the likeliest one's probability.
    min_p: float | None = None


class TextModel(Protocol):
    """A model that answers messages."""

    async def chat(
        self,
        messages: Messages,
        *,
        session_id: str | None = None,
        parent_call_id: str | None = None,
    ) -> LLMResponse:
        """Answer the messages."""


class VisionModel(Protocol):
    """A model that answers messages about image files."""

    async def chat_with_images(
        self,
        messages: Messages,
        images: Images,
        *,
        session_id: str | None = None,
        parent_call_id: str | None = None,
    ) -> LLMResponse:
        """Answer the messages about these image files."""


@runtime_checkable
class StepwiseModel(Protocol):
    """The second port, which only the `stepwise` profile needs."""

    async def sample(self, prompt: str, images: Images, sampling: Sampling) -> LLMResponse:
        """Draw one short text."""

    async def yes_probability(self, prompt: str, images: Images) -> float:
        """Return P(yes) / (P(yes) + P(no)) for the first token of the reply."""


class Embedder(Protocol):
    """A model that turns texts into vectors."""

    @property
    def model(self) -> str:
        """The model's name."""

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """Return a vector for each text, in order."""

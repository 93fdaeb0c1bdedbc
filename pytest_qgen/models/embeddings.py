"""The embedding port, and its client for OpenAI-compatible endpoints."""

import base64
import math
import re
import struct
from collections.abc import Sequence
from typing import Protocol

import msgspec

from pytest_qgen.models.connection import Connection, RequestRefused
from pytest_qgen.models.ports import EndpointError

# Servers agree on neither the status nor the words.
_TOO_LONG = re.compile(
    r"too (large|long|many tokens)|context (length|size|window)|maximum.{0,40}(tokens|length)"
    r"|less than \d+ tokens|batch size",
    re.IGNORECASE,
)


class InputTooLong(RequestRefused):
    """A text, or the batch, is more than the model takes at once."""


class Embedder(Protocol):
    @property
    def model(self) -> str: ...

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """Return a vector for each text, in order."""


class _Embedding(msgspec.Struct):
    embedding: str | list[float]
    index: int | None = None


class _Embeddings(msgspec.Struct):
    data: list[_Embedding]


class EmbeddingClient(Connection):
    """Asks for base64, a quarter of the size, and also takes the numbers that some send instead."""

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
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

    def _explain(self, status: int, body: object) -> EndpointError:
        error = super()._explain(status, body)
        # llama.cpp says so with a 500, which would otherwise be retried.
        too_long = status == 413 or (status in (400, 422, 500) and _TOO_LONG.search(str(body)))
        return InputTooLong(str(error)) if too_long else error

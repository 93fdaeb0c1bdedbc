"""Model ports, the OpenAI-compatible client and the fakes. No pytest."""

from pytest_qgen.models.client import ChatClient
from pytest_qgen.models.dialect import Call, Dialect, JsonDialect, Reply
from pytest_qgen.models.embedding_server import serving
from pytest_qgen.models.embeddings import Embedder, EmbeddingClient, InputTooLong
from pytest_qgen.models.endpoints import Endpoint
from pytest_qgen.models.fake_embedder import FakeEmbedder
from pytest_qgen.models.fakes import FakeRanDry, FakeVLM, cut_off
from pytest_qgen.models.ports import (
    EndpointError,
    LLMResponse,
    Sampling,
    StepwiseModel,
    TextModel,
    UnreadableReply,
    UnsupportedFeature,
    VisionModel,
)

__all__ = [
    "Call",
    "ChatClient",
    "Dialect",
    "Embedder",
    "EmbeddingClient",
    "Endpoint",
    "EndpointError",
    "FakeEmbedder",
    "FakeRanDry",
    "FakeVLM",
    "InputTooLong",
    "JsonDialect",
    "LLMResponse",
    "Reply",
    "Sampling",
    "StepwiseModel",
    "TextModel",
    "UnreadableReply",
    "UnsupportedFeature",
    "VisionModel",
    "cut_off",
    "serving",
]

"""Model ports, the OpenAI-compatible client, the fakes and their server. No pytest."""

from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.models.client import ChatClient, EmbeddingClient
from pytest_qgen.models.connection import InputTooLong
from pytest_qgen.models.dialect import Call, Dialect, JsonDialect, Reply, Tool, ToolCall
from pytest_qgen.models.endpoints import Endpoint
from pytest_qgen.models.fake_api import FakeApi, serving
from pytest_qgen.models.fakes import FakeEmbedder, FakeRanDry, FakeVLM, cut_off, tool_call
from pytest_qgen.models.ports import (
    Embedder,
    EndpointError,
    LLMResponse,
    Sampling,
    StepwiseModel,
    TextModel,
    UnreadableReply,
    UnsupportedFeature,
    VisionModel,
)
from pytest_qgen.models.server import BrokenStream, HttpError, ModelServer, Stall

__all__ = [
    "BrokenStream",
    "Call",
    "ChatClient",
    "Dialect",
    "Embedder",
    "EmbeddingClient",
    "Endpoint",
    "EndpointError",
    "FakeApi",
    "FakeEmbedder",
    "FakeRanDry",
    "FakeVLM",
    "HttpError",
    "HttpRequest",
    "HttpResponse",
    "InputTooLong",
    "JsonDialect",
    "LLMResponse",
    "ModelServer",
    "Reply",
    "Sampling",
    "Stall",
    "StepwiseModel",
    "TextModel",
    "Tool",
    "ToolCall",
    "UnreadableReply",
    "UnsupportedFeature",
    "VisionModel",
    "cut_off",
    "serving",
    "tool_call",
]

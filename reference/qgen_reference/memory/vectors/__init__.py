"""Vector search over body units and captions, and over the text of papers without structure."""

from qgen_reference.memory.vectors.embed import EmbedSettings, build_embeddings
from qgen_reference.memory.vectors.retrieve import retrieve
from qgen_reference.memory.vectors.store import embedding_status

__all__ = ["EmbedSettings", "build_embeddings", "embedding_status", "retrieve"]

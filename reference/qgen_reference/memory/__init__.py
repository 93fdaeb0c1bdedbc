"""The paper memory layer. Its vector search, which needs numpy, is in `memory.vectors`."""

from qgen_reference.memory.build import build_memory
from qgen_reference.memory.database import NotBuilt
from qgen_reference.memory.rendering import (
    build_role_index,
    build_structure_tree,
    render_fulltext_markdown,
    render_vault,
)
from qgen_reference.memory.search import discover_content, search_metadata, vault_status
from qgen_reference.memory.units import build_body_units, build_object_units

__all__ = [
    "NotBuilt",
    "build_body_units",
    "build_memory",
    "build_object_units",
    "build_role_index",
    "build_structure_tree",
    "discover_content",
    "render_fulltext_markdown",
    "render_vault",
    "search_metadata",
    "vault_status",
]

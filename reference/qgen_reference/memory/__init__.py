"""The paper memory layer."""

from qgen_reference.memory.render import render_fulltext_markdown
from qgen_reference.memory.role_index import build_role_index
from qgen_reference.memory.tree import build_structure_tree

__all__ = ["build_role_index", "build_structure_tree", "render_fulltext_markdown"]

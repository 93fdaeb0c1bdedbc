"""The reference, as the contracts see it. These are also the examples for a user's own adapters."""

from qgen_reference.adapters.memory import ReferenceMemory
from qgen_reference.adapters.pipeline import ReferencePipeline
from qgen_reference.adapters.selector import ReferenceSelector

__all__ = ["ReferenceMemory", "ReferencePipeline", "ReferenceSelector"]

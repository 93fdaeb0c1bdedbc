"""Test classes that judge your code: subclass one, and supply its adapter fixture."""

import pkgutil

import pytest

pytest.register_assert_rewrite(*(m.name for m in pkgutil.iter_modules(__path__, f"{__name__}.")))

from pytest_qgen.contracts.memory import MemoryContract  # noqa: E402
from pytest_qgen.contracts.memory_adapter import (  # noqa: E402
    BuildOutcome,
    Discovery,
    FtsTables,
    MemoryAdapter,
    StoredObject,
    StoredUnit,
)
from pytest_qgen.contracts.pipeline import PipelineContract  # noqa: E402
from pytest_qgen.contracts.pipeline_adapter import (  # noqa: E402
    PipelineAdapter,
    PipelineDialect,
    PipelineTask,
)
from pytest_qgen.contracts.retrieval import RetrievalContract  # noqa: E402
from pytest_qgen.contracts.retrieval_adapter import (  # noqa: E402
    EmbedOutcome,
    Passage,
    RetrievalAdapter,
    RetrievalOutcome,
    StoredChunk,
    VectorStatus,
)
from pytest_qgen.contracts.selector import SelectorContract  # noqa: E402
from pytest_qgen.contracts.selector_adapter import (  # noqa: E402
    SelectorAdapter,
    SelectorResult,
    SelectorTask,
)
from pytest_qgen.contracts.store import RunStore, StoreAdapter, StoreContract  # noqa: E402

__all__ = [
    "BuildOutcome",
    "Discovery",
    "EmbedOutcome",
    "FtsTables",
    "MemoryAdapter",
    "MemoryContract",
    "Passage",
    "PipelineAdapter",
    "PipelineContract",
    "PipelineDialect",
    "PipelineTask",
    "RetrievalAdapter",
    "RetrievalContract",
    "RetrievalOutcome",
    "RunStore",
    "SelectorAdapter",
    "SelectorContract",
    "SelectorResult",
    "SelectorTask",
    "StoreAdapter",
    "StoreContract",
    "StoredChunk",
    "StoredObject",
    "StoredUnit",
    "VectorStatus",
]

"""Test classes that judge your code: subclass one, and supply its adapter fixture."""

import pkgutil

import pytest

pytest.register_assert_rewrite(*(m.name for m in pkgutil.iter_modules(__path__, f"{__name__}.")))

from pytest_qgen.contracts.generator import GeneratorContract  # noqa: E402
from pytest_qgen.contracts.memory.adapter import (  # noqa: E402
    BuildOutcome,
    Discovery,
    FtsTables,
    MemoryAdapter,
    StoredObject,
    StoredUnit,
)
from pytest_qgen.contracts.memory.contract import MemoryContract  # noqa: E402
from pytest_qgen.contracts.paperforge.adapter import PaperForgeAdapter  # noqa: E402
from pytest_qgen.contracts.paperforge.contract import PaperForgeContract  # noqa: E402
from pytest_qgen.contracts.pipeline.adapter import (  # noqa: E402
    PipelineAdapter,
    PipelineDialect,
    PipelineTask,
)
from pytest_qgen.contracts.pipeline.contract import PipelineContract  # noqa: E402
from pytest_qgen.contracts.retrieval.adapter import (  # noqa: E402
    EmbedOutcome,
    Passage,
    RetrievalAdapter,
    RetrievalOutcome,
    StoredChunk,
    VectorStatus,
)
from pytest_qgen.contracts.retrieval.contract import RetrievalContract  # noqa: E402
from pytest_qgen.contracts.selector.adapter import (  # noqa: E402
    SelectorAdapter,
    SelectorResult,
    SelectorTask,
)
from pytest_qgen.contracts.selector.contract import SelectorContract  # noqa: E402
from pytest_qgen.contracts.store import RunStore, StoreAdapter, StoreContract  # noqa: E402

__all__ = [
    "BuildOutcome",
    "Discovery",
    "EmbedOutcome",
    "FtsTables",
    "GeneratorContract",
    "MemoryAdapter",
    "MemoryContract",
    "PaperForgeAdapter",
    "PaperForgeContract",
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

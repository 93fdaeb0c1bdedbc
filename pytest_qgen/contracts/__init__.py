"""Test classes that judge your code: subclass one, and supply its adapter fixture."""

import pytest

pytest.register_assert_rewrite(
    "pytest_qgen.contracts.selector",
    "pytest_qgen.contracts.selector_batch",
    "pytest_qgen.contracts.selector_real",
    "pytest_qgen.contracts.store",
)

from pytest_qgen.contracts.selector import SelectorContract  # noqa: E402
from pytest_qgen.contracts.selector_adapter import (  # noqa: E402
    SelectorAdapter,
    SelectorResult,
    SelectorTask,
)
from pytest_qgen.contracts.store import RunStore, StoreAdapter, StoreContract  # noqa: E402

__all__ = [
    "RunStore",
    "SelectorAdapter",
    "SelectorContract",
    "SelectorResult",
    "SelectorTask",
    "StoreAdapter",
    "StoreContract",
]

"""Records the shipped cassettes that the file of `qgen init` replays. Only `make record` runs it.

The bundled model writes no usable JSON, so these tests judge little, and are in no layer's run.
"""

import pytest

from pytest_qgen.contracts import SelectorContract
from qgen_reference.adapters import ReferenceSelector


class TestBatch(SelectorContract):
    @pytest.fixture
    def selector_adapter(self):
        return ReferenceSelector("batch")

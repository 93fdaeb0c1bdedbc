import pytest

from pytest_qgen.contracts import MemoryContract, RetrievalContract
from qgen_reference.adapters import ReferenceMemory


class TestFts5(MemoryContract, RetrievalContract):
    fts = 5

    @pytest.fixture
    def memory_adapter(self):
        return ReferenceMemory(self.fts)

    @pytest.fixture
    def retrieval_adapter(self, memory_adapter):
        return memory_adapter


class TestFts4(TestFts5):
    fts = 4

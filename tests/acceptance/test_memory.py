import pytest

from pytest_qgen.contracts import MemoryContract, RetrievalContract
from pytest_qgen.contracts.memory.contract import SearchTests
from qgen_reference.adapters import ReferenceMemory


class TestFts5(MemoryContract, RetrievalContract):
    @pytest.fixture
    def memory_adapter(self):
        return ReferenceMemory(5, captions=True)

    @pytest.fixture
    def retrieval_adapter(self, memory_adapter):
        return memory_adapter


class TestFts4(TestFts5):
    """What the dialect can change, and the cassettes from before the captions had vectors."""

    @pytest.fixture
    def memory_adapter(self):
        return ReferenceMemory(4)


for name in dir(TestFts4):
    reads_the_index = hasattr(SearchTests, name) or name.startswith("test_index_")
    if name.startswith("test_") and not (reads_the_index or "real_model" in name):
        setattr(TestFts4, name, None)

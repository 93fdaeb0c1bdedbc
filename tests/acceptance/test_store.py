import pytest

from pytest_qgen.contracts import StoreContract
from qgen_reference.questions import QuestionGenStore


class TestStore(StoreContract):
    @pytest.fixture
    def store_adapter(self):
        return QuestionGenStore

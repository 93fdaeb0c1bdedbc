import json

import pytest

# A part of the suite, on an index that fails some of it, so that there are verdicts of each kind.
SUITE = """
import pytest
from pytest_qgen.contracts import MemoryContract
from qgen_reference.adapters import ReferenceMemory

class Forgetful(ReferenceMemory):
    absent = {"metadata_search": "there is none"}

    def objects(self, vault):
        return []

class TestIndex(MemoryContract):
    @pytest.fixture
    def memory_adapter(self):
        return Forgetful()
"""
REVERSED = "def pytest_collection_modifyitems(items): items.reverse()"


@pytest.mark.layer_a
@pytest.mark.covers("TC-11.1")
def test_verdicts_are_the_same_serially_in_parallel_and_in_reverse(project):
    def verdicts(*arguments):
        some = "two_vaults or no_database or each_caption or metadata_search"
        result = project.runpytest("-k", some, "--tb=no", "--qgen-report=report.json", *arguments)
        report = json.loads((project.path / "report.json").read_bytes())
        return report["requirements"], result.parseoutcomes() | {"deselected": 0, "warnings": 0}

    project.makepyfile(test_index=SUITE)
    serial = verdicts()
    assert set(serial[0].values()) == {"passed", "failed", "skipped"}
    assert verdicts("-n2") == serial
    project.makeconftest(REVERSED)
    assert verdicts() == serial

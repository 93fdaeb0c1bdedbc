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
pytestmark = pytest.mark.covers("TC-11.1")


@pytest.fixture
def verdicts(project):
    def run(*arguments):
        some = "two_vaults or no_database or each_caption or metadata_search"
        result = project.runpytest("-k", some, "--tb=no", "--qgen-report=report.json", *arguments)
        report = json.loads((project.path / "report.json").read_bytes())
        assert set(report["requirements"].values()) == {"passed", "failed", "skipped"}
        return report["requirements"], result.parseoutcomes() | {"deselected": 0, "warnings": 0}

    project.makepyfile(test_index=SUITE)
    return run


@pytest.mark.layer_a
def test_verdicts_are_the_same_in_reverse(project, verdicts):
    in_order = verdicts()
    project.makeconftest(REVERSED)
    assert verdicts() == in_order


def test_verdicts_are_the_same_in_parallel(verdicts):
    """In no layer, as starting two more workers would add a sixth to the main job."""
    assert verdicts("-n2") == verdicts()

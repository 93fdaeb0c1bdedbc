"""Each fault of the memory layer fails a contract's test of the requirement that it breaks."""

import pytest

from tests.faults.memory_faults import FAULTS, Aborted

SUITE = "from tests.acceptance.test_memory import TestFts5"


class Judge:
    """Runs only the model-free tests of one requirement, and keeps what they raise."""

    def __init__(self, requirement):
        self.requirement, self.raised = requirement, []

    def pytest_collection_modifyitems(self, items):
        items[:] = [
            item
            for item in items
            if item.get_closest_marker("layer_a")
            and any(self.requirement in mark.args for mark in item.iter_markers("covers"))
        ]

    def pytest_exception_interact(self, call):
        self.raised.append((call.when, call.excinfo.type))


def judged(project, requirement):
    project.makepyfile(test_suite=SUITE)
    judge = Judge(requirement)
    return project.runpytest_inprocess("-x", "--tb=line", plugins=[judge]), judge.raised


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.id)
def test_fault_is_caught(project, monkeypatch, fault):
    fault.inject(monkeypatch)
    result, raised = judged(project, fault.requirement)
    # Any other exception would say that the fault was put in wrongly, not that it was caught.
    assert raised == [("call", Aborted if fault.id == "M18" else AssertionError)]
    result.stdout.fnmatch_lines([f"requirements: * failed (*{fault.requirement}*"])


def test_the_same_run_passes_without_a_fault(project):
    result, raised = judged(project, "TC-5.4")
    assert (result.ret, raised) == (0, [])


def test_no_fault_is_left_out():
    assert {fault.id for fault in FAULTS} == {f"M{number}" for number in range(1, 26)}

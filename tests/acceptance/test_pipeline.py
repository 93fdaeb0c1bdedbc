import pytest

from pytest_qgen.contracts import PipelineContract
from pytest_qgen.guards import assert_called_only_if
from qgen_reference import questions
from qgen_reference.adapters import ReferencePipeline
from tests.support.real_data import ROOT


class TestPipeline(PipelineContract):
    @pytest.fixture
    def pipeline_adapter(self):
        return ReferencePipeline()


@pytest.mark.layer_a
@pytest.mark.non_ar_regression
@pytest.mark.covers("QG-3.3")
def test_selector_is_called_only_for_a_grounded_type():
    """The contract's test_nothing_about_the_selector_reaches_the_type shows this in behaviour."""
    assert_called_only_if(questions, "_select_distractors", "strategy.uses_grounded_selector")


@pytest.mark.layer_a
@pytest.mark.covers("QG-6.3")
def test_example_config_asks_for_thirty_ar_questions():
    config = questions.PipelineConfig.from_yaml(ROOT / "docs/examples/thirty_actions.yaml")
    assert (config.per_type, config.task_types) == (30, ("Action Recognition",))

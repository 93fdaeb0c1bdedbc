import os

import pytest

from pytest_qgen.contracts import SelectorContract
from pytest_qgen.contracts.selector.calls import real_task, select_and_audit
from pytest_qgen.models.spy import Spy
from pytest_qgen.recording.clients import VLM
from qgen_reference.adapters import ReferenceSelector


class TestBatch(SelectorContract):
    if os.environ.get("QGEN_VLM_MODEL", VLM.bundled_model) == VLM.bundled_model:
        absent = {"real_model": "the bundled model writes no JSON, as TestBundledModel shows"}

    @pytest.fixture
    def selector_adapter(self):
        return ReferenceSelector("batch")


class TestStepwise(SelectorContract):
    absent = ReferenceSelector("stepwise").absent

    @pytest.fixture
    def selector_adapter(self):
        return ReferenceSelector("stepwise")


@pytest.mark.layer_b
@pytest.mark.covers("QG-5.11")
class TestBundledModel:
    """What the bundled model really did. The contract above is what holds for any model."""

    @pytest.fixture
    def select(self, vlm):
        if vlm.model != VLM.bundled_model:
            pytest.skip(f"these outcomes are those of {VLM.bundled_model}")

        async def select(profile, clip, **changes):
            adapter = ReferenceSelector(profile)
            task = real_task(clip, **changes)
            return await select_and_audit(adapter, Spy(vlm, adapter.dialect), task)

        return select

    async def test_stepwise_succeeds(self, select):
        outcome = await select("stepwise", "bunny", pool_size=8)
        assert len(outcome.options) == 4
        assert outcome.observation["anneal_rounds"] == 0

    async def test_stepwise_anneals(self, select):
        outcome = await select("stepwise", "bottle", pool_size=3)
        assert len(outcome.options) == 4
        assert outcome.observation["anneal_rounds"] >= 1

    async def test_stepwise_hard_fails_on_a_key_that_is_not_seen(self, select):
        outcome = await select("stepwise", "bottle", key="The hand is swimming in the sea")
        assert outcome.hard_fail
        assert outcome.observation["correct_score"] < 0.1

    async def test_batch_is_beyond_it_and_ends_cleanly(self, select):
        outcome = await select("batch", "bunny")
        assert isinstance(outcome, ValueError) or outcome.hard_fail

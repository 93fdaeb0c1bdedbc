import pytest

from pytest_qgen.models import UnsupportedFeature
from pytest_qgen.probes import check_fitness
from pytest_qgen.recording.clients import VLM


@pytest.mark.layer_b
@pytest.mark.parametrize(("profile", "bundled_is_fit"), [("stepwise", True), ("batch", False)])
async def test_fitness(vlm, profile, bundled_is_fit):
    try:
        fitness = await check_fitness(vlm, profile)
    except UnsupportedFeature as lack:
        pytest.skip(str(lack))
    print(fitness, fitness.shortfalls)  # For `-rP`, which is where the manual's figures come from.
    assert fitness.replies == {"stepwise": 36, "batch": 18}[profile]
    if vlm.model == VLM.bundled_model:
        assert (fitness.shortfalls == []) == bundled_is_fit

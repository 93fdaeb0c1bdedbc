"""How the `stepwise` profile reads what a small model says of one frame."""

from types import SimpleNamespace

import pytest

from pytest_qgen import bundled
from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.models import LLMResponse
from qgen_reference.questions.profiles.stepwise import StepwiseObserver
from qgen_reference.questions.strategies import ACTION, CLOTHES, OBJECT, PLACE


async def stated(fake_vlm, facet, reply):
    fake_vlm.answer(lambda call: reply)
    frame = next(bundled("vault_fixtures", "videos", "bottle", "frames").iterdir())
    return await StepwiseObserver(fake_vlm, Prompts()).state(facet, str(frame))


@pytest.mark.parametrize(
    ("facet", "reply", "fact"),
    [
        (ACTION, " man is walking down a lane with a dog", "A man is walking down a lane"),
        (ACTION, " man and a child are standing", "A man and a child are standing"),
        (ACTION, " hand holds a cup", "A hand holds a cup"),
        (ACTION, " dark, empty room is shown, lit by a lamp", "A dark, empty room is shown"),
        (CLOTHES, " a red and white hat and a scarf", "A red and white hat"),
        (CLOTHES, " a hat, which is red", "A hat"),
        (PLACE, " a tall, ornate tower, seen from below", "A tall, ornate tower"),
        (PLACE, " a beach, possibly a bay", "A beach"),
    ],
)
async def test_small_models_sentence_is_cut_down_to_one_fact(fake_vlm, facet, reply, fact):
    assert await stated(fake_vlm, facet, reply) == [fact]


@pytest.mark.parametrize(
    ("reply", "things"),
    [
        (" picture frame", ["A picture frame"]),
        (" red and white cup and a spoon", ["A red and white cup", "A spoon"]),
        (" man with a beard, a hat, and the sea", ["A man with a beard", "A hat", "The sea"]),
        (
            " dark, dimly lit hall, a large, red door",
            ["A dark, dimly lit hall", "A large, red door"],
        ),
        (" seal, water, and rocks", ["A seal"]),
        (" man in a park, trees, a bird, possibly a gull", ["A man in a park", "A bird"]),
        (
            LLMResponse(" cup, a spoon, a cup, a sp", finish_reason="length"),
            ["A cup", "A spoon", "A cup"],
        ),
    ],
)
async def test_small_models_list_gives_each_thing_with_its_details(fake_vlm, reply, things):
    assert await stated(fake_vlm, OBJECT, reply) == things


async def test_list_is_read_from_a_reply_that_has_only_its_content():
    class OwnModel:
        async def sample(self, prompt, images, sampling):
            return SimpleNamespace(content=" cup and a spoon")

    things = await StepwiseObserver(OwnModel(), Prompts()).state(OBJECT, "frame.jpg")
    assert things == ["A cup", "A spoon"]

"""Every accepted question is judged against the script of its video. The model is simulated."""

import asyncio
from dataclasses import replace

import pytest

from qgen_reference.questions.run import slot
from tests.support.world import (
    MOMENT_TYPES,
    Picture,
    SimulatedModel,
    World,
    invent_script,
)

PROFILES = ["batch", "stepwise"]


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    scripts = {f"v{seed}": invent_script(seed) for seed in range(7)}
    world = World(tmp_path_factory.mktemp("world"), scripts)
    asyncio.run(world.make_trees(SimulatedModel()))
    return world


def unsound(world, questions):
    return [(q.question, q.options, q.answer) for q in questions if not world.is_sound(q)]


@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize("policy", ["band", "balanced"])
async def test_perfect_model_gets_one_true_option_which_is_the_key(
    world, tmp_path, profile, policy
):
    summary = await world.generate(SimulatedModel(), tmp_path, profile, policy, 40)
    assert len(summary.questions) >= 15
    assert unsound(world, summary.questions) == []
    assert summary.rejections["multi_true"], "the world holds second true options to reject"


@pytest.mark.parametrize("profile", PROFILES)
async def test_perfect_model_gets_sound_moments_whose_options_all_occur(world, tmp_path, profile):
    questions = (await world.generate(SimulatedModel(), tmp_path, profile, "moments", 99)).questions
    assert len(questions) >= 150
    assert {q.task_type for q in questions} == {"Action Recognition", *MOMENT_TYPES}
    assert unsound(world, questions) == []
    assert all(world.occurs(q, option) for q in questions for option in q.options)


async def test_times_tell_nothing_of_which_one_is_the_key(world, tmp_path):
    """Things recur here, and some scenes are cut in two, so not every shot can be a key."""
    summary = await world.generate(SimulatedModel(), tmp_path, "stepwise", "moments", 99)
    questions = [q for q in summary.questions if q.task_type == "Temporal Perception"]
    keys = {(q.video_id, q.key) for q in questions}
    assert len(keys) >= 40
    assert {(q.video_id, option[3:]) for q in questions for option in q.options} == keys


async def test_wrong_tree_in_the_gates_shows_in_the_outcome(world, tmp_path, monkeypatch):
    run_gates = slot.run_gates

    def with_the_first_videos_cards(judge, question, strategy, *, tree):
        first = type(tree).load(world.folder / "videos/v0/tree.json")
        nodes = dict(zip(tree.nodes, first.nodes.values(), strict=True))
        wrong = replace(tree, stored=type(tree.stored)(video_id=tree.video_id, nodes=nodes))
        return run_gates(judge, question, strategy, tree=wrong)

    monkeypatch.setattr(slot, "run_gates", with_the_first_videos_cards)
    summary = await world.generate(SimulatedModel(), tmp_path, "batch", "band", 40)
    assert unsound(world, summary.questions)


@pytest.mark.parametrize("profile", PROFILES)
async def test_gates_raise_the_share_of_sound_questions(world, tmp_path, monkeypatch, profile):
    async def share(name):
        summary = await world.generate(SimulatedModel(0.1), tmp_path / name, profile, "band", 40)
        return sum(map(world.is_sound, summary.questions)) / len(summary.questions)

    gated = await share("with")
    monkeypatch.setattr(slot, "run_gates", lambda *_, tree: asyncio.sleep(0))
    assert await share("without") < gated


def scene(animal, *others, frames=20):
    return [Picture("meadow", ((animal, "digging"), *((other,) for other in others)))] * frames


LATER = [*scene("dog"), *scene("fox"), *scene("hen")]
GLIMPSES = {
    "none": [*scene("cat"), *LATER],
    "one frame at the start": [*scene("hen", frames=1), *scene("cat"), *LATER],
    "one frame between two shots": [*scene("cat"), *scene("fox", frames=1), *LATER],
    "beside another": [*scene("cat"), *scene("cat", "hen", frames=1), *scene("cat"), *LATER],
    "in a shot that is never the same": [
        *(
            frame
            for other in ("pig", "cow", "hen", "owl") * 2
            for frame in scene("cat", other, frames=1)
        ),
        *scene("cat"),
        *LATER,
    ],
}


@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize("glimpse", GLIMPSES)
async def test_order_holds_between_the_frames_or_is_not_asked(tmp_path, profile, glimpse):
    await (world := World(tmp_path, {"v": GLIMPSES[glimpse]})).make_trees(None)
    summary = await world.generate(SimulatedModel(), tmp_path / "out", profile, "moments", 9)
    assert unsound(world, summary.questions) == []
    orders = [q for q in summary.questions if q.task_type == "Temporal Reasoning"]
    assert len(orders) == (4 if glimpse == "none" else 0)
    assert len(summary.questions) >= 8


async def test_cost_of_moments_grows_in_step_with_the_video(tmp_path):
    calls = []
    for scenes in (24, 96):
        script = invent_script(1, 24)[::5] * (scenes // 24)
        await (world := World(tmp_path / str(scenes), {"v": script}, rate=1)).make_trees(None)
        run = world.generate(SimulatedModel(), world.folder / "out", "stepwise", "moments", 400)
        calls.append((await run).calls)
    assert 3 < calls[1] / calls[0] < 5

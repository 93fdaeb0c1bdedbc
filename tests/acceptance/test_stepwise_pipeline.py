"""The stepwise profile's own writer and judge. All else is shared with the batch profile."""

import itertools
import re

import pytest

from pytest_qgen import bundled
from qgen_reference.questions import AR_SUB_PATTERNS, PipelineConfig, run_pipeline

pytestmark = pytest.mark.layer_a
KEY = "holding a bottle"


class SmallModel:
    """Sees the key and nothing else, unless `yes` or `letter` is replaced."""

    def __init__(self):
        self.verbs = (f"{''.join(stem)}ing" for stem in itertools.product("bcdfg", repeat=4))
        self.yes = lambda call: KEY in call.prompt and call.images
        self.letter = lambda call: "A"

    def __call__(self, call):
        if call.method == "yes_probability":
            return 0.9 if self.yes(call) else 0.7 if "Is that true" in call.prompt else 0.1
        if call.sampling.prefill == "A":
            return " hand is holding something"
        if call.sampling.prefill == "Answer:":
            return self.letter(call)
        return f" {next(self.verbs) if call.sampling.temperature > 1 else KEY}"


def the_keys_letter(call):
    return re.search(rf"([A-D])\. .*{KEY}", call.prompt)[1]


@pytest.fixture
def model(fake_vlm):
    fake_vlm.answer(small := SmallModel())
    return small


@pytest.fixture
def run(fake_vlm, model, tmp_path):
    config = PipelineConfig(per_type=1, retry_limit=2, profile="stepwise", candidate_pool_size=3)
    config = config.replace(videos_dir=bundled("vault_fixtures", "videos"), output_dir=tmp_path)
    return lambda name, **more: run_pipeline(config.replace(task_types=[name], **more), fake_vlm)


@pytest.mark.covers("QG-7.2")
async def test_rules_reach_the_key_and_the_pool(run, fake_vlm):
    (question,) = (await run("Action Recognition")).questions
    assert question.question == "What is the hand doing?"
    assert question.options["ABCD".index(question.answer)][3:] == f"The hand is {KEY}"
    assert question.sub_pattern is None, "a template's question follows no sub-pattern"
    sampled = [c for c in fake_vlm.calls if c.sampling and c.sampling.prefill == "The hand is"]
    assert len(sampled) == 4
    (pattern,) = (p for p in AR_SUB_PATTERNS if p.distractor_rules in sampled[0].prompt)
    assert all(pattern.distractor_rules in call.prompt for call in sampled)


@pytest.mark.covers("QG-8.2")
@pytest.mark.parametrize(
    ("gate", "change"),
    [
        ("key_verify", {"yes": lambda call: False}),
        ("multi_true", {"yes": lambda call: call.images}),
        ("leak_probe", {"yes": lambda call: KEY in call.prompt}),
        ("blind_answer", {"letter": the_keys_letter}),
        ("blind_answer", {"letter": lambda call: "Hm"}),
    ],
)
async def test_each_gate_can_reject(run, model, fake_vlm, gate, change):
    vars(model).update(change)
    summary = await run("Object Recognition")
    assert (summary.questions, summary.rejections) == ([], {gate: 2})
    assert sum(f"rejected. {gate}: " in call.prompt for call in fake_vlm.calls) == 1


@pytest.mark.covers("QG-8.2")
@pytest.mark.parametrize("tells_order", [True, False])
async def test_model_that_cannot_tell_order_gets_no_temporal_question(run, model, tells_order):
    if tells_order:
        model.yes = lambda c: KEY in c.prompt and c.images and list(c.images) == sorted(c.images)
    assert bool((await run("Temporal Reasoning")).questions) == tells_order


@pytest.mark.covers("QG-8.3")
@pytest.mark.parametrize(
    ("needed", "steps", "name"),
    [(1, 1, "easy"), (2, 2, "medium"), (3, 4, "medium"), (5, 5, "hard")],
)
async def test_difficulty_is_the_fewest_frames_that_solve_it(run, model, needed, steps, name):
    model.letter = lambda call: the_keys_letter(call) if len(call.images) >= needed else "A"
    summary = await run("Information Synopsis", heavy_sample_rate=1, frames_per_question=4)
    assert summary.questions[0].difficulty_steps == steps
    assert summary.questions[0].difficulty == name


@pytest.mark.covers("QG-6.5")
@pytest.mark.parametrize("task_type", ["Action Recognition", "Object Recognition"])
@pytest.mark.parametrize(
    "echo", ['naming one answer, a "camera"', "writing a short Sentence or possible thing"]
)
async def test_option_that_repeats_the_instruction_is_dropped(run, model, task_type, echo):
    model.verbs = itertools.chain([echo], model.verbs)
    (question,) = (await run(task_type)).questions
    assert not any(echo in option for option in question.options)

"""The balanced policy, and the selector's settings."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_qgen.contracts.pipeline.scripted import KEY, ScriptedPipeline, key_of
from pytest_qgen.contracts.selector.scripted import clip_frames
from pytest_qgen.models import UnsupportedFeature
from qgen_reference.adapters import ReferencePipeline
from qgen_reference.questions import Material, SelectorConfig, build_grounded_options
from qgen_reference.questions.selector import Ranks, draw_ranks, select_balanced

pytestmark = pytest.mark.layer_a
MATERIAL = Material(clip_frames("bottle", 0))
# Three of each: more and less credible than KEY at 0.6, and longer and shorter.
RICH_POOL = {
    f"{word}{n}{padding}": score + n / 100
    for word, score in (("Up", 0.7), ("Down", 0.4))
    for padding in ("", " and so on and so on")
    for n in range(3)
}


def ranks_of(key, key_score, chosen, scores):
    return sum(scores[t] > key_score for t in chosen), sum(len(t) > len(key) for t in chosen)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(1, 30), st.integers(0, 100)), max_size=16), st.integers())
def test_key_gets_its_drawn_ranks_or_no_options(pool, seed):
    key, ranks = "k" * 15, draw_ranks(seed)
    scores = {chr(65 + n) * size: s / 100 for n, (size, s) in enumerate(pool)}
    chosen = select_balanced(key, 0.605, scores, 0.35, ranks)
    if chosen is not None:
        assert len(set(chosen)) == 3
        assert ranks_of(key, 0.605, chosen, scores) == ranks
        assert min(map(scores.get, chosen)) >= 0.255


@pytest.mark.parametrize("levels", [1000, 3], ids=["fine scores", "many ties"])
def test_ranks_are_uniform_over_random_pools(levels):
    """A solver who picks by rank, and guesses between equals, is right a quarter of the time."""
    rng, runs, credit = Random(0), 600, Counter()
    for seed in range(runs):
        texts = [f"{rng.random():.6f}".ljust(rng.randint(8, 12), "x") for _ in range(60)]
        scores = {text: 0.5 + rng.randint(-levels, levels) / levels / 4 for text in texts}
        key = f"{seed:010d}"
        chosen = select_balanced(key, 0.5, scores, 0.35, draw_ranks(seed))
        for name, value, mine in (("credibility", scores.get, 0.5), ("length", len, 10)):
            above = sum(value(text) > mine for text in chosen)
            equal = sum(value(text) == mine for text in chosen)
            for rank in range(above, above + equal + 1):
                credit[name, rank] += 1 / (equal + 1) / runs
    assert len(credit) == 8
    assert all(share == pytest.approx(0.25, abs=0.05) for share in credit.values()), credit


def test_nearest_candidates_are_preferred():
    near = {"A long one, a little above the key": 0.61, "Z": 0.95, "B": 0.59, "C": 0.58}
    far = {"A long one, far below the key": 0.3}
    assert select_balanced(KEY, 0.6, far | near, 0.35, Ranks(1, 1)) == [next(iter(near)), "B", "C"]
    chosen = select_balanced(KEY, 0.6, RICH_POOL, 0.35, Ranks(1, 1))
    assert (chosen[0], sorted(chosen[1:])) == ("Up0", ["Down2", "Down2 and so on and so on"])
    assert select_balanced(KEY, 0.6, RICH_POOL, 0.19, Ranks(0, 0)) is None
    assert select_balanced(KEY, 0.6, RICH_POOL, 0.2, Ranks(0, 0)) == ["Down2", "Down1", "Down0"]
    assert select_balanced(KEY, 0.6, RICH_POOL, 0.0, Ranks(3, 0)) == ["Up2", "Up1", "Up0"]


async def test_scores_are_question_free_and_a_poor_pool_hard_fails(fake_vlm):
    fake_vlm.offer(["Down0", "Down1", "Down2"], ["Up0"], [], ["Down0"])
    fake_vlm.score_by_text({KEY: 0.6, **RICH_POOL})
    config, options = SelectorConfig(3, 0.05, 0.35, policy="balanced"), {"key_ranks": Ranks(2, 0)}
    outcome = await build_grounded_options(
        fake_vlm, "What now?", KEY, MATERIAL, config, session_id="s", **options
    )
    assert (outcome.hard_fail, len(fake_vlm.calls_for("pool"))) == (True, 4)
    assert (outcome.observation["policy"], outcome.observation["key_ranks"]) == ("balanced", [2, 0])
    assert not any("What now?" in call.prompt for call in fake_vlm.calls_for("score"))
    assert {call.session_id for call in fake_vlm.calls} == {"s"}


async def test_sixteen_slots_get_the_sixteen_ranks(fake_vlm, tmp_path):
    class Balanced(ReferencePipeline):
        policy = "balanced"

    stage = ScriptedPipeline(Balanced(), fake_vlm, tmp_path)
    stage.scores = {KEY: 0.6, **RICH_POOL}
    fake_vlm.answer(lambda call: {"distractors": list(RICH_POOL)}, role="pool")
    fake_vlm.inject({"verdict": "fail"}, role="gate", times=2)
    accepted = await stage.run(task_types=("Action Recognition",), per_type=16)
    assert {key_of(question) for question in accepted} == {KEY}
    wrong = ([o[3:] for o in question["options"] if o[3:] != KEY] for question in accepted)
    assert len({ranks_of(KEY, 0.6, texts, RICH_POOL) for texts in wrong}) == 16
    assert json.loads(stage.attempts()[0]["selector_scores"])["policy"] == "balanced"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ((0, 0.05, 0.35), "candidate_pool_size is 0"),
        ((4, 0.4, 0.35), "delta_low <= delta_high"),
        ((4, 0.05, 1.5), "delta_high <= 1"),
        ((4, 0.05, 0.35, -1), "cannot be negative"),
        ((4, 0.05, 0.35, 2, 0.1, "best"), "unknown policy 'best'"),
    ],
)
def test_senseless_settings_are_refused(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        SelectorConfig(*arguments)


def test_settings_at_their_limits_are_taken():
    assert SelectorConfig(1, 0, 0, 0, 0).max_delta_relax == 0
    assert SelectorConfig(1, 1, 1).delta_high == 1


async def test_ranks_follow_the_seed(fake_vlm):
    fake_vlm.offer(*[list(RICH_POOL)] * 4)
    fake_vlm.score_by_text({KEY: 0.6, **RICH_POOL})
    config = SelectorConfig(12, 0.05, 0.35, policy="balanced")
    for seed in range(4):
        outcome = await build_grounded_options(
            fake_vlm, "?", KEY, MATERIAL, config, session_id="", shuffle_seed=seed
        )
        texts = [option[3:] for option in outcome.options[1:]]
        assert ranks_of(KEY, 0.6, texts, RICH_POOL) == draw_ranks(seed)
        assert outcome.observation["chosen"] == sorted(map(RICH_POOL.get, texts), reverse=True)


async def test_second_pool_is_told_what_the_first_held(fake_vlm):
    fake_vlm.offer(["Down0"], ["Down1"])
    fake_vlm.score_by_text({KEY: 0.6, **RICH_POOL})
    await build_grounded_options(
        fake_vlm, "?", KEY, MATERIAL, SelectorConfig(1, 0.05, 0.35), session_id=""
    )
    assert ["Down0" in call.prompt for call in fake_vlm.calls_for("pool")] == [False, True]
    assert {message["role"] for call in fake_vlm.calls for message in call.messages} == {"user"}


async def test_model_without_the_second_port_is_told_so():
    config = SelectorConfig(3, 0.05, 0.35)
    with pytest.raises(UnsupportedFeature, match="which object lacks"):
        await build_grounded_options(
            object(), "?", KEY, MATERIAL, config, session_id="", profile="stepwise"
        )

import json
import re
from collections import Counter

import pytest

from pytest_qgen import bundled
from pytest_qgen.models import Sampling, UnsupportedFeature
from qgen_reference.questions import PipelineConfig, run_pipeline
from qgen_reference.questions.options import defect_of
from tests.support.real_data import ROOT

CLIPS_WITH_A_HAND = (0, 3)


async def profile_for(vlm):
    try:
        await vlm.sample("Say hello.", [], Sampling(max_tokens=2, prefill="Hello"))
        await vlm.yes_probability("Is snow white? Answer yes or no.", [])
    except UnsupportedFeature:
        return "batch"
    return "stepwise"


@pytest.mark.layer_b
@pytest.mark.covers("QG-6.6")
async def test_real_run(vlm, tmp_path):
    config = PipelineConfig.from_yaml(ROOT / "docs/examples/small_model.yaml").replace(
        videos_dir=bundled("vault_fixtures", "videos"),
        output_dir=tmp_path,
        profile=await profile_for(vlm),
    )
    summary = await run_pipeline(config, vlm)

    accepted = json.loads((tmp_path / "accepted_questions.json").read_bytes())
    assert {question["task_type"] for question in accepted} == set(config.task_types)
    assert summary.unfinished_slots == 0
    for question in accepted:
        assert len({option[3:] for option in question["options"]}) == 4
        assert question["time_span"][0] < question["time_span"][1]
        assert not any(map(defect_of, question["options"]))


@pytest.mark.layer_b
async def test_real_moments_run(vlm, tmp_path):
    config = PipelineConfig.from_yaml(ROOT / "docs/examples/moments.yaml").replace(
        videos_dir=bundled("vault_fixtures", "demo"), output_dir=tmp_path
    )
    questions = (await run_pipeline(config, vlm)).questions

    assert Counter(q.task_type for q in questions) == dict.fromkeys(config.task_types, 4)
    for question in questions:
        if question.task_type == "Temporal Perception":
            clips = {option[0]: float(option[5:]) // 4 for option in question.options}
            stem = question.question
            shown = CLIPS_WITH_A_HAND if stem.endswith(" a hand be seen?") else [clip_of(stem)]
            assert [letter for letter in clips if clips[letter] in shown] == [question.answer]
            continue
        clips = [clip_of(option) for option in question.options]
        key = clips["ABCD".index(question.answer)]
        assert len(set(clips)) == 4
        if question.task_type == "Temporal Reasoning":
            rank = ["first?", "second?", "third?", "last?"].index(question.question.split()[-1])
            assert key == sorted(clips)[rank]
        else:
            assert key == question.time_span[0] // 4


def clip_of(option):
    """Which of the medley's five clips, of four seconds each, shows what an option names?"""
    shown = [
        "cup|bottle|cylindrical",
        "rabbit|animal",
        "walking|woman",
        "box",
        "bird|parrot|cockatoo",
    ]
    (clip,) = (number for number, words in enumerate(shown) if re.search(words, option))
    return clip

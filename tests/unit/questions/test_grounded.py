"""The probe `grounded`, the frames that probes get, and scoring by the probability of yes."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.formats.video.tree import clock
from pytest_qgen.models import UnreadableReply
from pytest_qgen.probes import (
    PROBES,
    Frames,
    run_grounded_probe,
    run_grounded_siglip_probe,
    run_probe,
    run_siglip_probe,
)
from pytest_qgen.probes.asking import Asker
from pytest_qgen.rules.findings import Verdict
from pytest_qgen.rules.questions.probed import PROBE_RULES, Grounded
from tests.support.videos import write_tree

# What is in each five seconds of the video.
SIGHTS = ["cat", "dog", "", "hen", "cow", "cow hen", "", "owl"]
ANIMALS = ["cat", "dog", "hen", "cow"]


@pytest.fixture
def frames(tmp_path):
    write_tree(tmp_path, "farm", len(SIGHTS))
    return Frames(tmp_path)


def asking(second, options=ANIMALS, id_=None):
    key = options.index(SIGHTS[second // 5].split()[0])
    item = Question(f"What is there at {second} s?", options, key, id_ or f"q{second}", "farm")
    return replace(item, time_span=(second, second))


def in_sight(images):
    return " ".join(SIGHTS[int(Path(image).stem)] for image in images).split()


def sees_truly(call):
    is_there = re.search(r'(?:this: "|Answer: )(\w+)', call.prompt)[1] in in_sight(call.images)
    if call.method == "yes_probability":
        return 0.9 if is_there else 0.1
    return "Yes." if is_there else "No."


def matches_truly(images, texts):
    return [-1.0 if text in in_sight(images) else -12.0 for text in texts]


@pytest.fixture(params=["reply", "yes", "siglip"])
def ground(request, fake_vlm, frames):
    async def run(questions, frames=frames, **more):
        if request.param == "siglip":
            return run_grounded_siglip_probe(questions, matches_truly, frames, **more)
        return await run_grounded_probe(questions, fake_vlm, frames, scoring=request.param, **more)

    if request.param != "siglip":
        fake_vlm.answer(sees_truly)
    return run


def judged(found, questions):
    verdict, grounded = Verdict("set"), Grounded(found, questions, "set", "model")
    verdict.apply([PROBE_RULES["grounded"]], grounded, "set")
    return verdict, {measure.name: measure for measure in grounded.measures}


FAIR = [asking(second) for second in (2, 7, 17, 22)]


async def test_options_from_other_moments_pass(ground):
    verdict, measures = judged(await ground(FAIR), FAIR)
    assert (verdict.checked, verdict.findings) == ({"probe-grounded": 1}, [])
    assert {name: (m.value, m.n) for name, m in measures.items()} == {
        "keys-seen": (1, 4),
        "negative-space": (0, 12),
        "second-true": (0, 4),
    }


async def test_imagined_options_are_negative_space(ground):
    items = [asking(s, [SIGHTS[s // 5], "yak", "emu", "owl"]) for s in (2, 7, 17, 22)]
    verdict, measures = judged(await ground(items), items)
    assert measures["negative-space"].value == pytest.approx(2 / 3)
    assert measures["negative-space"].clues[0] == "q2: 'yak' is never seen"
    (finding,) = verdict.findings
    assert "sees 67% (95% interval 39% to 86%) of 12 wrong options nowhere" in finding.message


async def test_second_true_option_is_named(ground):
    items = [*FAIR, asking(27)]
    verdict, measures = judged(await ground(items), items)
    assert [f.message for f in verdict.findings] == [
        "q27: model finds the wrong option 'hen' true too"
    ]
    assert measures["second-true"].value == 0.2


async def test_siblings_moment_is_looked_at_though_the_spread_misses_it(ground, tmp_path):
    few = Frames(tmp_path, whole=2)
    alone = (await ground(FAIR[:1], few)).sightings["q2"]
    together = (await ground(FAIR[:1], few, others=FAIR)).sightings["q2"]
    assert [[s.seen for s in found] for found in (alone, together)] == [
        [True, False, False, False],
        [True] * 4,
    ]


async def test_one_fair_item_is_too_little_evidence(ground):
    verdict, _ = judged(await ground(FAIR[:1]), FAIR[:1])
    assert "of 3 wrong options are never seen" in verdict.skip_reasons["probe-grounded"]


@pytest.mark.parametrize(
    ("reply", "reason"), [("No", "sees the right answer in 0%"), ("A", "neither yes nor no")]
)
async def test_blind_or_unreadable_model_gives_no_verdict(fake_vlm, frames, reply, reason):
    fake_vlm.answer(lambda call: reply)
    verdict, measures = judged(await run_grounded_probe(FAIR, fake_vlm, frames), FAIR)
    assert reason in verdict.skip_reasons["probe-grounded"]
    assert "negative-space" not in measures


async def test_model_that_agrees_with_everything_does_not_pass(fake_vlm, frames):
    fake_vlm.answer(lambda call: "Yes")
    verdict, _ = judged(await run_grounded_probe(FAIR, fake_vlm, frames), FAIR)
    assert len(verdict.findings) == 12


async def test_option_in_sight_that_does_not_answer_the_question_is_false(fake_vlm, frames):
    fake_vlm.answer(lambda call: "No" if "Answer: hen" in call.prompt else sees_truly(call))
    found = await run_grounded_probe([asking(27)], fake_vlm, frames)
    assert (found.sightings["q27"][2].seen, found.sightings["q27"][2].also_true) == (True, False)


async def test_siblings_share_calls_and_a_count_comes_with_its_question(fake_vlm, frames):
    fake_vlm.answer(sees_truly)
    await run_grounded_probe(FAIR, fake_vlm, frames)
    assert len(fake_vlm.calls) == 16
    count = Question("How many hens?", ["2", "Three"], 0, "n", "farm")
    await run_grounded_probe([count], fake_vlm, frames)
    assert all("How many hens?" in call.prompt for call in fake_vlm.calls[16:])


def test_siglip_does_not_pass_items_that_name_no_moment(frames):
    items = [replace(item, time_span=None) for item in FAIR]
    verdict, _ = judged(run_grounded_siglip_probe(items, matches_truly, frames), items)
    assert "no item names its moment" in verdict.skip_reasons["probe-grounded"]


@pytest.mark.parametrize(
    ("reply", "belief"),
    [
        ("**Yes**, it is.", 1),
        ("no", 0),
        ("There is a cat.\n\nAnswer: yes", 1),
        ("Yes?\nFinal answer: No.", 0),
        ("No one is there, yes.", None),
        ("yes/no", None),
        ("Nothing", None),
    ],
)
async def test_yes_or_no_is_read(fake_vlm, reply, belief):
    fake_vlm.queue(reply)
    assert await Asker(fake_vlm, "reply").belief("?", []) == belief


async def test_probes_see_the_whole_video_with_times(fake_vlm, frames, tmp_path):
    fake_vlm.answer(lambda call: "A")

    async def shown(name, item):
        await run_probe(PROBES[name], [item], fake_vlm, Frames(tmp_path, whole=3), rotations=1)
        call = fake_vlm.calls[-1]
        return [int(Path(image).stem) for image in call.images], call.prompt.split("\n")[0]

    taken = "The images are frames of one video, in order, taken at "
    assert await shown("no-question", FAIR[1]) == ([0, 4, 7], taken + "0:02.5, 0:22.5, 0:37.5.")
    assert await shown("everything", FAIR[1]) == ([1, 4, 7], taken + "0:07.5, 0:22.5, 0:37.5.")
    fake_vlm.endpoint = SimpleNamespace(max_images=2)
    assert await shown("no-question", FAIR[1]) == ([0, 7], taken + "0:02.5, 0:37.5.")


def test_siglip_is_at_chance_on_the_whole_video_and_right_at_the_moment(frames, tmp_path):
    assert run_siglip_probe(FAIR, matches_truly, frames).accuracy == 0.25
    assert run_siglip_probe(FAIR, matches_truly, Frames(tmp_path, whole=0)).accuracy == 1


@pytest.mark.parametrize(
    ("span", "numbers"), [((6, 18), [1, 2, 3]), ((9, 9), [1]), ((0, 40), [0, 2, 5, 7]), (None, [])]
)
def test_asked_frames_follow_the_time(frames, span, numbers):
    assert [int(f.path.stem) for f in frames.asked(replace(FAIR[0], time_span=span))] == numbers


def test_time_past_the_end_is_named(frames):
    with pytest.raises(InputError, match="q2 asks about 25:00, but the frames of farm end at 0:40"):
        frames.asked(replace(FAIR[0], time_span=(1500, 1600)))


def test_clock():
    assert list(map(clock, (0, 59.96, 67.5, 3723))) == ["0:00", "1:00", "1:07.5", "1:02:03"]


async def test_scoring_by_yes_needs_no_letter(fake_vlm, frames):
    fake_vlm.answer(lambda call: 0.4 if "dog" in call.prompt else 0.2)
    for probe in PROBES.values():
        result = await run_probe(probe, FAIR, fake_vlm, frames, scoring="yes")
        call = fake_vlm.calls[-1]
        assert ("What" in call.prompt, bool(call.images)) == (
            probe.sees_question,
            probe.sees_frames,
        )
        assert (result.solved, result.accuracy, result.replies) == (["q7"], 0.25, 16)


async def test_scoring_by_yes_shares_ties_and_counts_unreadable_replies(fake_vlm):
    fake_vlm.answer(lambda call: 0.5)
    fake_vlm.inject(UnreadableReply("neither"), times=5)
    result = await run_probe(PROBES["no-video"], FAIR, fake_vlm, scoring="yes", concurrency=1)
    assert (list(result.scores.values()), result.unreadable) == ([0, 1 / 3, 0.25, 0.25], 5)

"""The `moments` policy, on videos whose truth is known."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from pytest_qgen.formats.files import InputError
from pytest_qgen.models import EndpointError
from pytest_qgen.tools.export.sources import read_runs
from qgen_reference.questions import PipelineConfig, Shard, run_pipeline
from qgen_reference.questions.options import key_text
from qgen_reference.questions.run.pipeline import load_videos, work_left
from tests.support.moments import VERBS, Zookeeper, animal_in, write_tree
from tests.support.reviews import decide

ACTIONS, ORDER, TIMES = "Action Recognition", "Temporal Reasoning", "Temporal Perception"
OTHERS = ("Attribute Perception", "Object Recognition", "OCR Problems", "Spatial Perception", ORDER)
FOUR, EIGHT = list(VERBS)[:4], list(VERBS)


class Zoo:
    def __init__(self, folder, profile):
        self.folder, self.videos, self.notices = folder, {}, []
        self.config = PipelineConfig(
            videos_dir=str(folder / "videos"),
            output_dir=str(folder / "out"),
            profile=profile,
            selector_policy="moments",
            task_types=(ACTIONS,),
            moment_task_types=(*OTHERS, TIMES),
            per_type=4,
        )

    def film(self, **videos):
        self.videos |= videos
        for video_id, scenes in videos.items():
            write_tree(self.folder / "videos", video_id, scenes)

    async def run(self, model=None, shard=Shard(), max_calls=None, **settings):  # noqa: B008
        options = {"shard": shard, "max_calls": max_calls, "notify": self.notices.append}
        return await run_pipeline(self.config.replace(**settings), model or Zookeeper(), **options)

    def estimate(self, **settings):
        trees, _ = load_videos(self.folder / "videos", print)
        return work_left(self.config.replace(**settings), trees, Shard())

    def asked_scene(self, question):
        """Go by the stem alone, as an evaluated model must."""
        return self.scene_at(question, question.question)

    def scene_at(self, question, time):
        minutes, seconds = re.search(r"(\d+):(\d+)", time).groups()
        return self.videos[question.video_id][(60 * int(minutes) + int(seconds)) // 10]


@pytest.fixture(params=["batch", "stepwise"])
def zoo(request, tmp_path):
    return Zoo(tmp_path, request.param)


def key_of(question):
    return animal_in(key_text(question.options, question.answer))


def wording(questions):
    return sorted((q.video_id, q.question, q.options, q.answer) for q in questions)


@pytest.mark.parametrize("task_type", [ACTIONS, *OTHERS[:-1]])
async def test_each_option_is_the_key_once_and_false_at_the_other_times(zoo, task_type):
    zoo.film(farm=["", "cat", "dog", "dog", "cow cat", "fox", "", "hen"])
    questions = (await zoo.run(task_types=[task_type])).questions
    assert len({q.options for q in questions}) == 1
    assert sorted(q.answer for q in questions) == list("ABCD")
    for question in questions:
        scene = zoo.asked_scene(question)
        assert [a for a in map(animal_in, question.options) if a in scene] == [key_of(question)]
        assert question.time_span == (float(question.source_nodes[0][-9:]),) * 2
        assert (question.task_type, question.sub_pattern) == (task_type, None)


async def test_neither_letters_nor_slots_follow_the_video(zoo):
    zoo.film(**{f"v{number}": FOUR for number in range(24)})
    questions = (await zoo.run(per_type=96)).questions
    assert {q.answer for q in questions if key_of(q) == FOUR[0]} == set("ABCD")
    assert {key_of(q) for q in questions[::4]} == set(FOUR)


@pytest.mark.parametrize(
    ("scenes", "reason"),
    [
        (["cat"] * 8, "the same as another 7, no three others that exclude it 1"),
        (["cat", "dog", "fox", "hen/owl"], "no three others that exclude it 3, not borne out by"),
        (["cat", "dog", "fox", "hen cat"], "no three others that exclude it 4"),
        (["cat", "dog", "fox", "hen/hen cat"], "no three others that exclude it 4"),
        (["cat", "dog", "fox"], "it has 3 steady shots, and a question takes 4"),
    ],
)
async def test_video_without_four_exclusive_moments_says_where_they_were_lost(zoo, scenes, reason):
    zoo.film(still=scenes)
    summary = await zoo.run()
    assert (summary.questions, summary.unfinished_slots) == ([], 0)
    assert re.match(f"still gave no {ACTIONS} question: .*{reason}", zoo.notices[0])
    assert zoo.notices[1].startswith(f"4 {ACTIONS} slots stay empty")


async def test_every_shot_is_accounted_for_also_after_a_resume(zoo):
    zoo.film(farm=[*FOUR, "cat", "owl/eel", "pig"])
    counts = [(await zoo.run()).statements for _ in range(2)]
    assert counts[0] == counts[1]
    assert (counts[0].total(), counts[0]["asked about"], len(counts[0])) == (7, 4, 4)


async def test_second_frame_of_a_statement_serves_where_the_first_shows_a_rival(zoo):
    zoo.film(farm=["cat dog", "cat", "dog", "fox", "hen"])
    questions = (await zoo.run(per_type=8)).questions
    assert sorted(map(zoo.asked_scene, questions)) == FOUR


async def test_thing_is_seen_at_its_key_and_at_no_other_time(zoo):
    zoo.film(farm=["cat", "cat", "dog", "cat", "", "cat/cat dog", "fox cat", "cat"])
    summary = await zoo.run(task_types=[ACTIONS, TIMES])
    assert sorted(q.question for q in summary.questions) == [
        f"At which of these times can a {animal} be seen?" for animal in ("dog", "fox")
    ]
    for question in summary.questions:
        seen = [
            o[0]
            for o in question.options
            if animal_in(question.question) in zoo.scene_at(question, o)
        ]
        assert seen == [question.answer]
        assert (len(set(question.source_nodes)), question.time_span) == (4, (0, 80))
    assert summary.statements["asked about"] == 2


async def test_neither_letter_nor_rank_of_a_time_tells_the_key(zoo):
    zoo.film(**{f"v{number}": EIGHT for number in range(25)})
    questions = (await zoo.run(task_types=[TIMES], per_type=200)).questions
    ranks = [sorted(o[3:] for o in q.options).index(q.key) for q in questions]
    for tally in map(Counter, (ranks, [q.answer for q in questions])):
        assert (len(tally), tally.total()) == (4, 200)
        assert max(tally.values()) < 70


@pytest.mark.parametrize(("doubt", "count"), [(0.2, 4), (0.21, 3)])
async def test_time_is_a_wrong_option_only_if_the_thing_is_clearly_not_there(
    tmp_path, doubt, count
):
    class Unsure(Zookeeper):
        async def yes_probability(self, prompt, images):
            pair = animal_in(prompt), self._scene(prompt, images)
            return 1 if pair[0] == pair[1] else doubt if pair == ("hen", "dog") else 0

    (zoo := Zoo(tmp_path, "stepwise")).film(farm=FOUR)
    assert len((await zoo.run(Unsure(), task_types=[TIMES])).questions) == count


async def test_second_thing_of_a_shot_serves_where_the_first_is_everywhere(tmp_path):
    (zoo := Zoo(tmp_path, "stepwise")).film(farm=[f"cow {animal}" for animal in FOUR])
    summary = await zoo.run(task_types=["Object Recognition"])
    assert sorted(map(key_of, summary.questions)) == FOUR
    assert summary.statements.total() == 8


async def test_thing_is_asked_about_once_however_it_is_worded(tmp_path):
    def reworded(prompt, scene):
        return " small cat" if scene == "cat owl" else None

    (zoo := Zoo(tmp_path, "stepwise")).film(farm=["cat owl", *FOUR])
    questions = (await zoo.run(Zookeeper(reworded), task_types=[TIMES], per_type=9)).questions
    assert sorted(animal_in(q.question) for q in questions) == FOUR


async def test_two_facets_that_agree_give_an_order_question_once(zoo):
    zoo.film(farm=FOUR)
    questions = (await zoo.run(task_types=[ORDER], per_type=40)).questions
    assert len(questions) == len(
        {(q.question, q.options[ord(q.answer) - 65][3:]) for q in questions}
    )


async def test_tree_without_shots_gives_moments_and_no_order(zoo):
    write_tree(zoo.folder / "videos", "older", FOUR, with_shots=False)
    questions = (await zoo.run(task_types=[ACTIONS, ORDER])).questions
    assert [q.task_type for q in questions] == [ACTIONS] * 4
    assert "`qgen tree` adds the shots without a call" in zoo.notices[0]


async def test_tree_without_times_costs_no_call(zoo):
    write_tree(zoo.folder / "videos", "brief", FOUR, None, with_shots=False)
    assert (await zoo.run()).calls == 0
    assert "it has 0 steady shots" in zoo.notices[1]


async def test_order_questions_go_by_first_appearance(zoo):
    zoo.film(plain=[*FOUR, "cat"], early=["cow hen", *FOUR[:3], "hen"])
    questions = (await zoo.run(task_types=[ORDER], per_type=40)).questions
    ranks = ["first", "second", "third", "last"]
    assert {q.video_id for q in questions} == {"plain", "early"}
    for question in questions:
        scenes = zoo.videos[question.video_id]
        first = {a: [a in s for s in scenes].index(True) for a in map(animal_in, question.options)}
        assert len(set(first.values())) == 4
        assert question.question.endswith(
            f"{ranks[sorted(first, key=first.get).index(key_of(question))]}?"
        )
        assert (question.question[:17], question.time_span) == ("From 0:00 to 0:50", (0, 50))


@pytest.mark.parametrize("first", ["cat/cat hen", "cat?"])
async def test_glimpse_or_a_shot_that_is_not_covered_spoils_the_order(zoo, first):
    zoo.film(farm=[first, *FOUR])
    questions = (await zoo.run(task_types=[ACTIONS, ORDER])).questions
    assert Counter(q.task_type for q in questions) == {ACTIONS: 4}
    assert "no order of first appearance could be shown" in zoo.notices[0]


async def test_order_questions_reuse_the_moments_of_the_other_types(zoo):
    zoo.film(farm=FOUR)
    model = Zookeeper()
    summary = await zoo.run(model, task_types=["Object Recognition", ORDER])
    assert len(summary.questions) == 8
    assert sum(bool(re.search("main things|prominent object", p)) for p, _ in model.calls) == 4


@pytest.mark.parametrize("first", [["Object Recognition"], [TIMES], ["Object Recognition", TIMES]])
async def test_things_and_their_times_pay_for_no_score_twice(zoo, first):
    zoo.film(farm=EIGHT)
    await zoo.run(model := Zookeeper(), task_types=first)
    summary = await zoo.run(model, task_types=["Object Recognition", TIMES])
    assert (len(summary.questions), len(set(model.calls))) == (8, len(model.calls))


async def test_stopped_run_resumes_to_the_same_questions_and_pays_once(zoo):
    zoo.film(a=EIGHT, b=FOUR, c=["cat"] * 4)
    settings = {"task_types": [ACTIONS, *OTHERS, TIMES], "per_type": 10}
    whole = await zoo.run(output_dir=zoo.folder / "whole", concurrency=1, **settings)
    model, runs = Zookeeper(), 1
    while (summary := await zoo.run(model, max_calls=60, **settings)).unfinished_slots:
        runs += 1
    assert runs > 2
    assert (summary.questions, len(model.calls)) == (whole.questions, whole.calls)
    assert (await zoo.run(**settings)).calls == 0


async def test_more_slots_or_videos_go_on_where_the_run_ended(zoo):
    zoo.film(a=FOUR)
    first = await zoo.run(per_type=2)
    more = await zoo.run(per_type=8)
    assert (more.questions[:2], more.calls) == (first.questions, 0)
    assert sorted(map(key_of, more.questions)) == FOUR
    zoo.film(b=FOUR)
    assert [q.video_id for q in (await zoo.run(per_type=8)).questions] == list("aaaabbbb")


async def test_other_margin_does_not_resume_even_a_run_without_questions(zoo):
    zoo.film(a=FOUR)
    assert (await zoo.run(moment_margin=0.9)).questions == []
    with pytest.raises(InputError, match="moment_margin was"):
        await zoo.run()


async def test_shards_share_out_the_stretches_and_export_keeps_every_sibling(zoo):
    zoo.film(long=[*FOUR, *EIGHT], short=FOUR)
    settings = {"per_type": 16, "moment_frames": 4, "dedup_threshold": 0.3}
    whole = await zoo.run(output_dir=zoo.folder / "whole", **settings)
    shards = [await zoo.run(shard=Shard(index, 2), **settings) for index in (1, 2)]
    assert sum(shard.calls for shard in shards) == whole.calls
    merged = read_runs([zoo.folder / "out", zoo.folder / "whole"], print)
    assert (wording(merged.questions), merged.duplicates) == (wording(whole.questions), 16)


@pytest.mark.parametrize("task_types", [[ACTIONS], [ORDER], [TIMES], [ACTIONS, *OTHERS, TIMES]])
async def test_dry_run_bounds_the_calls(zoo, task_types):
    zoo.film(a=EIGHT, b=EIGHT, c=EIGHT)
    slots, likely, most = zoo.estimate(task_types=task_types)
    assert not Path(zoo.config.output_dir).exists()
    calls = (await zoo.run(task_types=task_types)).calls
    assert (slots, likely * 0.6 <= calls <= likely) == (4 * len(task_types), True)
    assert calls + (await zoo.run(task_types=task_types, per_type=99)).calls <= most
    assert zoo.estimate(task_types=task_types, per_type=99)[1:] == (0, 0)


async def test_slot_that_is_rejected_in_review_gets_another_question(zoo):
    zoo.film(farm=EIGHT)
    first, file = (await zoo.run()).questions, zoo.folder / "out/accepted_questions.json"
    seen = {first[1].question}
    for _ in range(4):
        decide(file, {1: "reject"})
        now = (await zoo.run()).questions
        assert [now[0], *now[2:]] == [first[0], *first[2:]]
        seen.add(now[1].question)
    assert len(seen) == 5
    decide(file, {1: "reject"})
    assert len((await zoo.run()).questions) == len(json.loads(file.read_bytes())) == 3


@pytest.mark.parametrize(
    "reply",
    ["", "No.", '{"scores": []}', '{"statement": 3}', '{"scores": ["NaN"]}'],
)
@pytest.mark.parametrize("call", ["Name the", "seen anywhere"])
async def test_bad_reply_costs_its_moment_and_is_named(tmp_path, call, reply):
    (zoo := Zoo(tmp_path, "batch")).film(spare=[*FOUR, "cow"], tight=FOUR)
    model = Zookeeper(lambda prompt, scene: reply if scene == "dog" and call in prompt else None)
    questions = (await zoo.run(model, per_type=8)).questions
    assert sorted(map(key_of, questions)) == ["cat", "cow", "fox", "hen"]
    assert re.match("tight gave no .*unusable reply 1", zoo.notices[0])


async def test_rivals_that_could_not_be_scored_do_not_count_as_false(tmp_path):
    (zoo := Zoo(tmp_path, "batch")).film(farm=FOUR)
    model = Zookeeper(lambda prompt, scene: "" if scene == "dog" and "1. A cat" in prompt else None)
    assert (await zoo.run(model)).questions == []


async def test_policy_of_action_recognition_changes_no_other_type(zoo):
    zoo.film(farm=EIGHT)
    alone = await zoo.run(task_types=OTHERS, selector_policy="band", output_dir=zoo.folder / "b")
    beside = await zoo.run(task_types=[ACTIONS, *OTHERS])
    assert beside.questions[4:] == alone.questions != []
    plain = PipelineConfig(selector_policy="moments")
    assert list(filter(plain.takes_moments, plain.task_types)) == [ACTIONS]


@pytest.mark.parametrize("task_type", [ACTIONS, "counting problem"])
def test_setting_refuses_a_type_that_it_does_not_serve(task_type):
    with pytest.raises(InputError, match="it takes Object Recognition"):
        PipelineConfig().replace(moment_task_types=[task_type])


@pytest.mark.parametrize(
    ("own", "rival", "count"),
    [(0.9, 0.4, 4), (0.9, 0.41, 0), (0.89, 0, 0), (1, 0.49, 4), (1, 0.5, 0)],
)
async def test_rival_must_be_false_and_a_margin_below(tmp_path, own, rival, count):
    class Unsure(Zookeeper):
        async def yes_probability(self, prompt, images):
            pair = animal_in(prompt), self._scene(prompt, images)
            return own if pair[0] == pair[1] else rival if pair == ("hen", "dog") else 0

    (zoo := Zoo(tmp_path, "stepwise")).film(farm=FOUR)
    assert len((await zoo.run(Unsure(), moment_margin=0.5)).questions) == count


async def test_text_counts_only_if_both_frames_are_read_alike(zoo):
    zoo.film(farm=["cat/owl cat", "dog", "fox", "hen"])
    questions = (await zoo.run(task_types=[ACTIONS, "OCR Problems"])).questions
    assert Counter(q.task_type for q in questions) == {ACTIONS: 4}


async def test_unfit_model_stops_the_search_and_leaves_nothing_behind(zoo):
    zoo.film(**{f"v{number}": EIGHT for number in range(9)})
    with pytest.raises(EndpointError, match="lost to replies that cannot be used"):
        await zoo.run(model := Zookeeper(lambda prompt, scene: ""))
    assert len(model.calls) <= 30
    assert len((await zoo.run(per_type=72, seed=5)).questions) == 72

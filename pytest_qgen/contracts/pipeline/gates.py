"""The part of the pipeline's contract about gates, retries and duplicates."""

import itertools
import re

import pytest

from pytest_qgen.contracts.marks import expect, needs, require, verifies
from pytest_qgen.contracts.pipeline.adapter import (
    ACTION_RECOGNITION,
    OTHER_TASK_TYPES,
    PipelineAdapter,
)
from pytest_qgen.contracts.pipeline.scripted import OWN_OPTIONS, VIDEOS, ScriptedPipeline, video_of
from pytest_qgen.guards import assert_call_argument
from pytest_qgen.models import Call, Reply, cut_off

SEVERAL_TRUE = r"(two or more|more than one|at least two)[^.]* fully true"
PARTIAL = r"\bpartial"

_PASS = r"pass\w*|accept\w*|keep|allow\w*|fine|tolerat\w+|ignor\w+"
_FAIL = r"fail\w*|reject\w*|discard\w*|disqualif\w+|counts?|enough|suffic\w+|true|correct"
_VERDICT = re.compile(rf"\b(?:({_PASS})|{_FAIL})\b")
_NEGATION = re.compile(r"\b(?:not|never|no|cannot|none)\b|n't")
_EXCEPTION = re.compile(r"\b(?:unless|except)\b")


def verdicts_on(case: str, prompt: str) -> dict[str, str]:
    """Return each sentence that names the case, with its verdict: "pass", "fail" or "unclear"."""
    sentences = (sentence.strip() for sentence in re.split(r"[.;]", prompt.lower()))
    return {s: _verdict(s, named) for s in sentences if (named := re.search(case, s))}


def _verdict(sentence: str, case: re.Match[str]) -> str:
    before, after = sentence[: case.start()], sentence[case.end() :]
    verdict = _VERDICT.search(before + after)
    if verdict is None:
        return "unclear"
    # "Never fail a partial one" and "pass unless two are true" each mean the other verdict.
    leading = (before + after)[: max(verdict.start(), len(before))]
    reversals = len(_NEGATION.findall(leading)) + len(_EXCEPTION.findall(before))
    return "pass" if bool(verdict[1]) == (reversals % 2 == 0) else "fail"


_GATES = ("key_verify", "multi_true", "leak_probe", "blind_answer")
_STEM = "What does the animal in the small kitchen do with the blue pot after it has boiled over"


class GateTests:
    @verifies("QG-1.1")
    async def test_gates_get_the_video_that_a_retry_moved_to(self, stage: ScriptedPipeline) -> None:
        """After a retry has moved to another video, the gates get that video's notes."""

        def first_video() -> str:
            return video_of(stage.fake.calls[0])

        stage.passes = lambda gate, call: gate != "key_verify" or video_of(call) != first_video()
        (question,) = await stage.run(retry_limit=12)
        assert question["video_id"] != first_video()
        prompt = stage.gate_calls("multi_true")[-1].prompt
        named = [word for words in VIDEOS.values() for word in words if word in prompt]
        expect("the videos' words in the gate's prompt", named, list(VIDEOS[question["video_id"]]))

    @verifies("QG-1.2")
    def test_every_call_passes_the_current_tree(self, pipeline_adapter: PipelineAdapter) -> None:
        """Every call of `run_gates` in the source passes `tree=current_tree`."""
        needs(pipeline_adapter, "source")
        assert_call_argument(pipeline_adapter.source(), "run_gates", tree="current_tree")

    @verifies("QG-8.1")
    async def test_multi_true_spares_partial_evidence_in_every_type(
        self, stage: ScriptedPipeline
    ) -> None:
        """The `multi_true` prompt fails a second fully true option, and passes a partial one."""
        await stage.run(task_types=(ACTION_RECOGNITION, *OTHER_TASK_TYPES))
        prompts = [call.prompt.lower() for call in stage.gate_calls("multi_true")]
        assert len(prompts) == 12
        for prompt in prompts:
            lacking = [w for w in ("subject", "timing", "manner", "object") if w not in prompt]
            expect("the qualifiers that the prompt does not name", lacking, [])
            for case, right, words in (
                (SEVERAL_TRUE, "fail", "two or more options that are fully true"),
                (PARTIAL, "pass", "partial evidence"),
            ):
                said = verdicts_on(case, prompt)
                holds = set(said.values()) - {"unclear"} == {right}
                require(holds, f"the prompt to say {right!r}, and only that, of {words}", said)

    @verifies("QG-8.2", "QG-4.4")
    @pytest.mark.parametrize("failing", _GATES)
    async def test_failing_gate_rejects_and_is_named(
        self, stage: ScriptedPipeline, failing: str
    ) -> None:
        """A failing gate rejects the attempt, is named in the store, and informs the retry."""
        stage.passes = lambda gate, call: gate != failing
        stage.picks = lambda call: failing == "blind_answer"
        assert await stage.run(retry_limit=2) == []
        assert stage.statuses() == ["rejected", "rejected"]
        reason = stage.attempts()[0]["reason"]
        assert [gate for gate in _GATES if gate in reason] == [failing]
        first, retry = stage.fake.calls_for("generate")
        require(reason in retry.prompt, f"{reason!r} in the retry's prompt", retry.prompt)
        require(reason not in first.prompt, f"no {reason!r} in the first prompt", first.prompt)

    @verifies("QG-8.2")
    @pytest.mark.parametrize("spoilt", _GATES)
    async def test_unreadable_verdict_is_no_pass(
        self, stage: ScriptedPipeline, spoilt: str
    ) -> None:
        """A gate whose reply is empty, vague or cut off rejects the attempt."""
        faults: list[Reply] = ["", "I would pass on this.", "{}", '{"verdict": "maybe"}']

        async def reply(call: Call) -> Reply:
            sound = await stage.reply(call)
            if stage.adapter.dialect.gate_of(call) != spoilt:
                return sound
            attempt = len(stage.fake.calls_for("generate")) - 1
            return faults[attempt] if attempt < len(faults) else cut_off(str(sound))

        stage.fake.answer(reply, role="gate")
        assert await stage.run(retry_limit=5) == []
        reasons = [attempt["reason"] for attempt in stage.attempts()]
        named = len(reasons) == 5 and all(spoilt in reason for reason in reasons)
        require(named, f"five attempts whose reasons name {spoilt}", reasons)

    @verifies("QG-8.2")
    async def test_only_key_verify_sees_the_frames(self, stage: ScriptedPipeline) -> None:
        """The key is checked on the writer's frames, and the two blind gates see no frame."""
        await stage.run()
        (written_from,) = stage.fake.calls_for("generate")
        assert written_from.images
        shown = {gate: {call.images for call in stage.gate_calls(gate)} for gate in _GATES}
        expect("key_verify's frames", stage.gate_calls("key_verify")[0].images, written_from.images)
        for gate in ("leak_probe", "blind_answer"):
            expect(f"{gate}'s frames", shown[gate], {()})
        # This gate may judge by the video's notes, or by the frames.
        allowed = {(), written_from.images}
        holds = shown["multi_true"] and shown["multi_true"] <= allowed
        require(holds, "multi_true to see the writer's frames or none", shown["multi_true"])

    @verifies("QG-8.2")
    async def test_one_lucky_blind_guess_does_not_reject(self, stage: ScriptedPipeline) -> None:
        """The blind solver is asked in several orders, so one lucky guess rejects nothing."""
        guesses = itertools.count()
        stage.picks = lambda call: next(guesses) == 0
        assert len(await stage.run(retry_limit=1)) == 1
        assert len({call.prompt for call in stage.gate_calls("blind_answer")}) > 1

    @verifies("QG-8.3")
    @pytest.mark.parametrize("concurrency", [1, 4])
    async def test_near_duplicates_leave_the_first_slot(
        self, stage: ScriptedPipeline, concurrency: int
    ) -> None:
        """Of near-duplicates in a task type, the lowest slot's stays, however slow it is."""

        def write(call: Call) -> tuple[str, tuple[str, ...], str]:
            return _STEM + ("?", " again?")[stage.number_for(call) % 2], OWN_OPTIONS, "B"

        stage.write = write
        stage.delay = lambda call: 60 * (len(stage.fake.calls) == 1)  # The first slot is slowest.
        types = ("Object Reasoning", "Spatial Reasoning")
        accepted = await stage.run(task_types=types, per_type=4, concurrency=concurrency)
        ids = sorted(question["question_id"].partition("_")[2] for question in accepted)
        assert ids == [f"{task_type}_0001" for task_type in types]

    @verifies("QG-8.3")
    async def test_retry_and_first_try_are_not_both_accepted(self, stage: ScriptedPipeline) -> None:
        """A question is accepted once, whether slots reach it on a retry or at once."""
        # Every slot ends on one stem: the first two after a failed gate, the third at once.
        stems = iter(["What fails first?", "Which other one goes wrong?"])
        stage.write = lambda call: (next(stems, _STEM), OWN_OPTIONS, "B")
        stage.passes = lambda gate, call: _STEM in call.prompt
        assert len(await stage.run(per_type=3, concurrency=3)) == 1

    @verifies("QG-8.3")
    async def test_duplicate_is_dropped_before_the_gates(self, stage: ScriptedPipeline) -> None:
        """A duplicate costs no call of a gate."""
        stage.write = lambda call: (_STEM, OWN_OPTIONS, "B")
        await stage.run(per_type=3, concurrency=3)
        assert len(stage.gate_calls("key_verify")) == 1

    @verifies("QG-8.3")
    async def test_same_stem_with_another_key_is_no_duplicate(
        self, stage: ScriptedPipeline
    ) -> None:
        """Two questions with one stem and different keys are both accepted."""
        letters = iter("BD")
        stage.write = lambda call: ("What now?", OWN_OPTIONS, next(letters))
        assert len(await stage.run(per_type=2, retry_limit=1)) == 2

    @verifies("QG-8.3")
    async def test_timing_changes_nothing(self, stage: ScriptedPipeline) -> None:
        """Requests and questions are the same at any concurrency and in any order of replies."""
        stage.write_by_request(variety=9)
        stage.passes = lambda gate, call: stage.number_for(call) % 6 > 0
        outcomes = []
        for concurrency, stride in ((1, 1), (8, 29), (8, 31), (3, 37)):
            stage.delay = lambda call, turns=stride: stage.number_for(call) % turns  # type: ignore[misc]
            accepted = await stage.run(per_type=12, concurrency=concurrency)
            assert 1 < len(accepted) == len({question["question"] for question in accepted}) < 12
            outcomes.append((stage.written(), sorted(map(stage.transcribe, stage.fake.calls))))
        for written, requests in outcomes:
            expect("the requests", requests, outcomes[0][1])
            expect("the questions", written, outcomes[0][0])

    @verifies("QG-8.3")
    async def test_second_run_repeats_nothing(self, stage: ScriptedPipeline) -> None:
        """Running a finished run again makes no call, and changes no result."""
        stage.passes = lambda gate, call: gate != "key_verify" or video_of(call) == "north"
        await stage.run(per_type=4, retry_limit=1)
        before = stage.written(), stage.statuses(), len(stage.fake.calls)
        await stage.adapter.run(stage.fake, stage.task)
        assert (stage.written(), stage.statuses(), len(stage.fake.calls)) == before

    @verifies("QG-8.3")
    async def test_a_seeded_share_gets_the_difficulty_measure(
        self, stage: ScriptedPipeline
    ) -> None:
        """The share `heavy_sample_rate` gets the difficulty measure, chosen by the seed."""

        async def measured(rate: float) -> list[bool]:
            await stage.run(per_type=16, heavy_sample_rate=rate)
            assert bool(stage.gate_calls("difficulty")) == bool(rate)
            return [attempt["difficulty_steps"] is not None for attempt in stage.attempts()]

        assert await measured(0.0) == [False] * 16
        assert await measured(1.0) == [True] * 16
        half = await measured(0.5)
        assert 2 <= sum(half) <= 14
        assert await measured(0.5) == half

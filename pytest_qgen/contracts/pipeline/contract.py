"""The question pipeline's contract: its selector, its files, its settings and its task types."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

import pytest

from pytest_qgen.contracts.base import Contract
from pytest_qgen.contracts.marks import expect, needs, require, verifies
from pytest_qgen.contracts.pipeline.adapter import (
    ACTION_RECOGNITION,
    OTHER_TASK_TYPES,
    PipelineAdapter,
)
from pytest_qgen.contracts.pipeline.gates import GateTests
from pytest_qgen.contracts.pipeline.scripted import (
    KEY,
    OWN_OPTIONS,
    POOL,
    VIDEOS,
    ScriptedPipeline,
    key_of,
    unlike_any_other,
)
from pytest_qgen.models import Call, FakeVLM, Reply, cut_off

_AR = {"task_types": (ACTION_RECOGNITION,)}
_DIMENSIONS = {
    "temporal_reasoning_failure": "order",
    "premature_evidence_anchoring": "moment",
    "semantic_rigidity": "wording",
    "fine_grained_visual_action": "manner",
    "cross_segment_entity_tracking": "subject",
    "evidence_gap_confabulation": "causal completeness",
}


class SelectionTests:
    @verifies("QG-6.1")
    @pytest.mark.parametrize("letter", ["B", "b"])
    async def test_key_is_taken_by_its_letter(self, stage: ScriptedPipeline, letter: str) -> None:
        """The key that the selector gets is the option that the letter names, in either case."""
        stage.write = lambda call: ("What does it do?", OWN_OPTIONS, letter)
        (question,) = await stage.run(**_AR)
        assert key_of(question) == KEY
        assert KEY in stage.adapter.dialect.scored_texts(stage.fake.calls_for("score")[0])

    @verifies("QG-6.1", "QG-4.4")
    @pytest.mark.parametrize("letter", ["E", "", "@", "AB"])
    @pytest.mark.parametrize("task_type", [ACTION_RECOGNITION, "Object Reasoning"])
    async def test_letter_out_of_range_rejects_the_attempt(
        self, stage: ScriptedPipeline, task_type: str, letter: str
    ) -> None:
        """An answer that names no option rejects the attempt, and the slot tries again."""
        letters = iter([letter, "B"])
        stage.write = lambda call: ("What does it do?", OWN_OPTIONS, next(letters))
        assert len(await stage.run(task_types=(task_type,))) == 1
        assert stage.statuses() == ["rejected", "accepted"]

    @verifies("QG-6.2")
    async def test_selector_replaces_only_options_and_answer(self, stage: ScriptedPipeline) -> None:
        """The selector runs between the store and the gates, and replaces only the options."""
        recorded: list[str] = []

        async def pool(call: Call) -> Reply:
            recorded.extend(attempt["question_text"] for attempt in stage.attempts())
            return await stage.reply(call)

        stage.write = lambda call: ("What does it do?", OWN_OPTIONS, "B")
        stage.fake.answer(pool, role="pool")
        (question,) = await stage.run(**_AR)
        assert recorded == [question["question"]] == ["What does it do?"]
        assert {option[3:] for option in question["options"]} == {KEY, *list(POOL)[:3]}
        assert (question["family"], question["skill_target"]) == ("ACTION_RECOGNITION", "M1_AR")
        assert json.loads(stage.attempts()[0]["selector_scores"])["chosen"] == [0.8, 0.7, 0.6]
        (checked,) = stage.gate_calls("multi_true")
        assert all(option[3:] in checked.prompt for option in question["options"])

    @verifies("QG-6.2", "QG-6.3")
    async def test_selector_gets_its_settings(self, stage: ScriptedPipeline) -> None:
        """The pool's size and the band's edges reach the selector from the settings."""
        band = {"selector_delta_low": 0.15, "selector_delta_high": 0.75}
        await stage.run(**_AR, **band, candidate_pool_size=17)
        assert "17" in stage.fake.calls_for("pool")[0].prompt
        observation = json.loads(stage.attempts()[0]["selector_scores"])
        assert (observation["chosen"], observation["anneal_rounds"]) == ([0.7, 0.6, 0.2], 0)

    @verifies("QG-6.2", "QG-4.4")
    async def test_hard_fail_is_stored_and_the_slot_retries(self, stage: ScriptedPipeline) -> None:
        """A selector that gives up costs one attempt, whose observation is stored."""
        stage.scores[KEY] = 0.1
        assert await stage.run(**_AR, retry_limit=2) == []
        assert stage.statuses() == ["rejected", "rejected"]
        for attempt in stage.attempts():
            assert attempt["reason"]
            assert json.loads(attempt["selector_scores"] or "{}").get("hard_fail") is True

    @verifies("QG-6.2", "QG-4.4", "QG-5.9")
    @pytest.mark.parametrize("role", ["generate", "pool", "score"])
    @pytest.mark.parametrize(
        "fault", ["No idea.", cut_off("{"), RuntimeError("Lost")], ids=["prose", "cut", "raises"]
    )
    async def test_error_rejects_the_attempt(
        self, stage: ScriptedPipeline, role: str, fault: Reply
    ) -> None:
        """An unreadable reply or an error rejects one attempt, with a reason, not the run."""
        stage.fake.inject(fault, role=role)
        assert len(await stage.run(**_AR)) == 1
        assert stage.statuses() == ["rejected", "accepted"]
        assert stage.attempts()[0]["reason"]

    @verifies("QG-5.5")
    async def test_key_moves_about_in_the_scoring_requests(self, stage: ScriptedPipeline) -> None:
        """Over a run, the key stands in different places of the score requests."""
        await stage.run(**_AR, per_type=20)
        lists = map(stage.adapter.dialect.scored_texts, stage.fake.calls_for("score"))
        assert len({list(texts).index(KEY) for texts in lists}) >= 3

    @verifies("QG-7.1")
    def test_six_sub_patterns(self, pipeline_adapter: PipelineAdapter) -> None:
        """There are six sub-patterns, each with a dimension and rules of its own."""
        needs(pipeline_adapter, "sub_patterns")
        patterns = pipeline_adapter.sub_patterns()
        assert sorted((p.name, p.dimension) for p in patterns) == sorted(_DIMENSIONS.items())
        assert len({p.instruction for p in patterns} | {p.distractor_rules for p in patterns}) == 12
        for pattern in patterns:
            assert pattern.dimension in pattern.distractor_rules
            assert re.search(r"\b(really|actually) (occur|happen|appear)", pattern.distractor_rules)
            assert re.search(r"(?i)\b(never|no|not)\b.*\babsent\b", pattern.distractor_rules)

    @verifies("QG-7.2", "QG-2.1")
    async def test_rules_of_the_named_sub_pattern_reach_both_prompts(
        self, stage: ScriptedPipeline
    ) -> None:
        """The rules of a question's sub-pattern, and no others, reach writer and pool."""
        needs(stage.adapter, "sub_patterns")
        rules = {p.name: p.distractor_rules for p in stage.adapter.sub_patterns()}
        seen = set()
        for seed in range(8):
            (question,) = await stage.run(**_AR, seed=seed)
            seen.add(question["sub_pattern"])
            for role in ("generate", "pool"):
                prompt = stage.fake.calls_for(role)[0].prompt
                assert [n for n, text in rules.items() if text in prompt] == [
                    question["sub_pattern"]
                ]
        assert len(seen) > 1


_KEYS = (
    "question_id video_id task_type question options answer source_nodes difficulty family "
    "skill_target sub_pattern"
)
_SETTINGS = {
    "per_type": 7,
    "retry_limit": 2,
    "heavy_sample_rate": 0.25,
    "dedup_threshold": 0.7,
    "concurrency": 3,
    "seed": 11,
    "output_dir": "somewhere",
}
_SELECTOR_SETTINGS = ("candidate_pool_size", "selector_delta_low", "selector_delta_high")


def _config_file(folder: Path, settings: dict[str, Any]) -> Path:
    lines = (f"  {name}: {value}\n" for name, value in settings.items())
    (path := folder / "config.yaml").write_text(f"question_gen_v2:\n{''.join(lines)}", "utf-8")
    return path


class PipelineContract(GateTests, SelectionTests, Contract):
    """Holds a pipeline that writes questions of twelve types from video trees, through gates.

    Subclass it as `Test...`, and supply the fixture `pipeline_adapter`: a `PipelineAdapter`.
    """

    adapter_fixture = "pipeline_adapter"
    capabilities = ("config_file", "source", "strategies", "sub_patterns")

    @pytest.fixture
    def stage(
        self, pipeline_adapter: PipelineAdapter, fake_vlm: FakeVLM, tmp_path: Path
    ) -> ScriptedPipeline:
        return ScriptedPipeline(pipeline_adapter, fake_vlm, tmp_path)

    @verifies("QG-2.1", "QG-2.2")
    async def test_both_files_hold_the_same_records(self, stage: ScriptedPipeline) -> None:
        """The file of all questions and each video's file hold the same whole records."""
        accepted = await stage.run(task_types=(ACTION_RECOGNITION, "OCR Problems"), per_type=2)
        assert len(accepted) == 4
        for question in accepted:
            expect("a record's fields", set(question) - {"time_span"}, set(_KEYS.split()))
            if question["task_type"] == ACTION_RECOGNITION:
                require(question["sub_pattern"], "the name of a sub-pattern", question)
            else:
                expect("the sub_pattern of another type", question["sub_pattern"], None)
            assert question["source_nodes"]
            assert all(node.startswith(question["video_id"]) for node in question["source_nodes"])
        ids = {q["question_id"].removeprefix(f"{q['video_id']}_") for q in accepted}
        assert ids == {f"{name}_000{number}" for name in stage.task.task_types for number in (1, 2)}
        for video_id in VIDEOS:
            if own := [question for question in accepted if question["video_id"] == video_id]:
                assert json.loads(stage.written(video_id)) == own

    @verifies("QG-3.1")
    @pytest.mark.non_ar_regression
    def test_only_action_recognition_is_grounded(self, pipeline_adapter: PipelineAdapter) -> None:
        """Action Recognition is the only task type whose strategy uses the selector."""
        needs(pipeline_adapter, "strategies")
        strategy = pipeline_adapter.get_strategy(ACTION_RECOGNITION)
        assert strategy.uses_grounded_selector
        assert (strategy.family, strategy.skill_target) == ("ACTION_RECOGNITION", "M1_AR")
        for task_type in OTHER_TASK_TYPES:
            assert not pipeline_adapter.get_strategy(task_type).uses_grounded_selector, task_type

    @verifies("QG-3.2")
    @pytest.mark.non_ar_regression
    @pytest.mark.parametrize("task_type", OTHER_TASK_TYPES)
    async def test_requests_and_questions_match_the_snapshot(
        self, stage: ScriptedPipeline, snapshot: Any, task_type: str
    ) -> None:
        """The other task types send the requests, and write the question, of the snapshot."""
        assert len(await stage.run(task_types=(task_type,))) == 1
        assert "\n\n".join([*map(stage.transcribe, stage.fake.calls), stage.written()]) == snapshot

    @verifies("QG-3.3")
    @pytest.mark.non_ar_regression
    @pytest.mark.parametrize("task_type", OTHER_TASK_TYPES)
    async def test_nothing_about_the_selector_reaches_the_type(
        self, stage: ScriptedPipeline, task_type: str
    ) -> None:
        """Another type's requests and questions change with neither selector nor timing."""
        stage.write_by_request()
        alone = await stage.run(task_types=(task_type,), per_type=3)
        requests = Counter(map(stage.transcribe, stage.fake.calls))
        assert alone
        assert {call.role for call in stage.fake.calls} == {"generate", "gate"}
        assert {option[3:] for option in alone[0]["options"]} == set(OWN_OPTIONS)

        stage.delay = lambda call: stage.number_for(call) % 7
        selector = dict(zip(_SELECTOR_SETTINGS, (9, 0.01, 0.5), strict=True))
        for key_score, settings in ((0.9, {"concurrency": 5}), (0.1, selector)):
            stage.scores[KEY] = key_score  # The second makes every AR slot fail.
            types = (ACTION_RECOGNITION, task_type)
            beside = await stage.run(task_types=types, per_type=3, **settings)
            assert stage.fake.calls_for("pool")
            assert [question for question in beside if question["task_type"] == task_type] == alone
            assert not requests - Counter(map(stage.transcribe, stage.fake.calls))

    @verifies("QG-6.3")
    def test_config_loads_from_yaml(
        self, pipeline_adapter: PipelineAdapter, tmp_path: Path
    ) -> None:
        """The settings load from YAML, and those of the selector have their defaults."""
        needs(pipeline_adapter, "config_file")
        loaded = pipeline_adapter.load_config(_config_file(tmp_path, _SETTINGS), None)
        expected = _SETTINGS | dict(zip(_SELECTOR_SETTINGS, (24, 0.05, 0.35), strict=True))
        assert {name: str(loaded[name]) for name in expected} == {
            name: str(value) for name, value in expected.items()
        }

    @verifies("QG-6.3", "QG-6.4")
    def test_seed_changes_only_the_seed(
        self, pipeline_adapter: PipelineAdapter, tmp_path: Path
    ) -> None:
        """`--seed` replaces the seed, and leaves every other setting as the file has it."""
        needs(pipeline_adapter, "config_file")
        selector = dict(zip(_SELECTOR_SETTINGS, (9, 0.1, 0.3), strict=True))
        path = _config_file(tmp_path, _SETTINGS | selector)
        plain = dict(pipeline_adapter.load_config(path, None))
        assert {name: plain[name] for name in selector} == selector
        for seed in (0, 99):
            assert dict(pipeline_adapter.load_config(path, seed)) == plain | {"seed": seed}

    @verifies("QG-6.5")
    @pytest.mark.parametrize("task_type", [ACTION_RECOGNITION, "Counting Problem"])
    async def test_keys_spread_over_the_letters(
        self, stage: ScriptedPipeline, task_type: str
    ) -> None:
        """Shuffling spreads the keys over A to D, and keeps each key's text."""
        accepted = await stage.run(task_types=(task_type,), per_type=60)
        assert {key_of(question) for question in accepted} == {KEY}
        assert {tuple(option[:3] for option in q["options"]) for q in accepted} == {
            ("A. ", "B. ", "C. ", "D. ")
        }
        letters = Counter(question["answer"] for question in accepted)
        assert min(letters[letter] for letter in "ABCD") >= 5, letters
        orders = {tuple(o[3:] for o in q["options"] if o[3:] != KEY) for q in accepted}
        assert len(orders) > 1, "the wrong options keep their order"

    @verifies("QG-6.5")
    async def test_shuffle_follows_the_seed(self, stage: ScriptedPipeline) -> None:
        """One seed gives one order of options, and another seed another."""

        async def orders(seed: int) -> list[list[str]]:
            return [question["options"] for question in await stage.run(per_type=6, seed=seed)]

        first = await orders(1)
        expect("the options under the same seed", await orders(1), first)
        require(await orders(2) != first, "other orders under another seed", first)

    @verifies("QG-6.5")
    @pytest.mark.parametrize("catch_all", ["None of the above", "All of the above."])
    @pytest.mark.parametrize("answer", ["A", "B"])
    async def test_catch_all_stays_last(
        self, stage: ScriptedPipeline, catch_all: str, answer: str
    ) -> None:
        """An option such as "None of the above" stays last, whether or not it is the key."""
        texts = (catch_all, *OWN_OPTIONS[1:])
        stage.write = lambda call: (unlike_any_other(len(stage.fake.calls))[0], texts, answer)
        stage.picks = lambda call: answer == "A"  # Never what is marked as the answer.
        accepted = await stage.run(per_type=12)
        assert len(accepted) == 12
        assert {question["options"][3] for question in accepted} == {f"D. {catch_all}"}
        assert {key_of(question) for question in accepted} == {texts["AB".index(answer)]}
        assert {question["answer"] for question in accepted} == set("D" if answer == "A" else "ABC")

    @verifies("QG-4.4", "QG-6.5")
    @pytest.mark.parametrize(
        "texts",
        [
            OWN_OPTIONS[:3],
            (*OWN_OPTIONS, "It naps"),
            (*OWN_OPTIONS[:3], KEY),
            (*OWN_OPTIONS[:3], ""),
        ],
        ids=["three", "five", "two equal", "one blank"],
    )
    async def test_malformed_options_cost_one_attempt(
        self, stage: ScriptedPipeline, texts: Any
    ) -> None:
        """A draft without four different options is rejected, and the slot tries again."""
        drafts = iter([("What is odd?", texts, "B"), unlike_any_other(0)])
        stage.write = lambda call: next(drafts)
        assert len(await stage.run()) == 1
        assert stage.statuses() == ["rejected", "accepted"]

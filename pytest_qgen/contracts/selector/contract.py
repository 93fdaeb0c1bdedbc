"""The selector's contract (QG-5): what holds however its calls are cut."""

import math
import shutil
from collections.abc import Sequence
from pathlib import Path

import pytest

from pytest_qgen.contracts.base import Contract
from pytest_qgen.contracts.marks import expect, has, needs, require, verifies
from pytest_qgen.contracts.selector.adapter import SelectorAdapter
from pytest_qgen.contracts.selector.calls import BatchCallTests, RealModelTests
from pytest_qgen.contracts.selector.scripted import (
    ACTIONS,
    KEY,
    ROUNDING,
    Observed,
    ScriptedSelector,
    expect_options,
    observation,
    observed,
)
from pytest_qgen.formats.files import read_text
from pytest_qgen.models import Call, FakeVLM, Reply


def _band(adapter: SelectorAdapter, key: float, *scores: float) -> list[int] | None:
    """Return the pool positions that the usual band keeps."""
    needs(adapter, "band_function")
    pool = list(zip(ACTIONS, scores, strict=False))
    chosen = adapter.select_in_interval(key, pool, 0.05, 0.35)
    return None if chosen is None else [ACTIONS.index(text) for text in chosen]


def _prompt_files(adapter: SelectorAdapter) -> Sequence[Path]:
    needs(adapter, "prompt_files")
    files = adapter.prompt_files()
    require(files, "at least one prompt file", files)
    return files


class SelectorContract(BatchCallTests, RealModelTests, Contract):
    """Holds a selector that takes wrong options from a band of scores below the key's.

    Subclass it as `Test...`, and supply the fixture `selector_adapter`: a `SelectorAdapter`.
    If the class itself has `absent`, its `batch_calls` or `real_model` tests are not collected.
    """

    adapter_fixture = "selector_adapter"
    capabilities = (
        "band_function",
        "batch_calls",
        "distractor_rules",
        "json_replies",
        "prompt_files",
        "score_range",
    )

    def __init_subclass__(cls) -> None:
        """An adapter exists only once tests run, so only the class can keep them from that."""
        super().__init_subclass__()
        for capability, part in (("batch_calls", BatchCallTests), ("real_model", RealModelTests)):
            if not has(cls, capability):
                for name in filter(lambda name: name.startswith("test"), vars(part)):
                    setattr(cls, name, None)

    @pytest.fixture
    def scene(self, selector_adapter: SelectorAdapter, fake_vlm: FakeVLM) -> ScriptedSelector:
        return ScriptedSelector(selector_adapter, fake_vlm)

    @verifies("QG-5.1")
    def test_band_keeps_the_three_highest_inside(self, selector_adapter: SelectorAdapter) -> None:
        """Of the candidates inside the band, the three highest are kept, the highest first."""
        assert _band(selector_adapter, 0.9, 0.84, 0.70, 0.60, 0.50, 0.88) == [0, 1, 2]
        assert _band(selector_adapter, 0.9, 0.56, 0.60, 0.95, 0.80, 0.70) == [3, 4, 1]

    @verifies("QG-5.1")
    def test_band_breaks_ties_in_pool_order(self, selector_adapter: SelectorAdapter) -> None:
        """Candidates with equal scores are kept in the order of the pool."""
        assert _band(selector_adapter, 0.9, 0.7, 0.7, 0.8, 0.7, 0.7) == [2, 0, 1]
        assert _band(selector_adapter, 0.9, 0.7, 0.7, 0.7, 0.7, 0.7) == [0, 1, 2]

    @verifies("QG-5.1")
    def test_band_with_two_inside_gives_none(self, selector_adapter: SelectorAdapter) -> None:
        """With fewer than three candidates inside the band, the result is None."""
        assert _band(selector_adapter, 0.9, 0.8, 0.7, 0.6) == [0, 1, 2]
        assert _band(selector_adapter, 0.9, 0.8, 0.7, 0.851) is None
        assert _band(selector_adapter, 0.9, 0.8, 0.7, 0.549) is None
        assert _band(selector_adapter, 0.9) is None

    @verifies("QG-5.2")
    def test_band_holds_both_edges(self, selector_adapter: SelectorAdapter) -> None:
        """A candidate exactly on either edge of the band is inside it."""
        for key in range(35, 101, 5):
            edges = ((key - 35) / 100, (key - 20) / 100, (key - 5) / 100)
            subject = f"Of the scores {edges} under a key of {key / 100}, these stay. {ROUNDING}"
            expect(subject, _band(selector_adapter, key / 100, *edges), [2, 1, 0])

    @verifies("QG-5.1", "QG-5.2")
    async def test_selection_stays_in_the_band(self, scene: ScriptedSelector) -> None:
        """The selector picks only candidates inside the band, its edges included."""
        scene.script([0.59, 0.91, 0.60, 0.99, 0.90, 0.75], key_score=0.95)
        result = await scene.run()
        expect_options(result, 4, 5, 2)

    @verifies("QG-5.3")
    async def test_pool_loses_blanks_repeats_and_the_key(self, scene: ScriptedSelector) -> None:
        """Blanks, repeats and copies of the key leave the pool before it is scored."""
        first, second, third = ACTIONS[:3]
        copies = [KEY, KEY.upper(), f"{KEY}.", f"B. {KEY}", KEY.replace(" a ", "  a ")]
        repeats = [first, f"{first.lower()}.", f"C. {second}"]
        scene.fake.offer([first, "", "  ", *copies, second, *repeats, third], *[[""]] * 99)
        scene.fake.score_by_text({KEY: 0.9, first: 0.8, second: 0.7, third: 0.6}, default=0.82)
        result = await scene.run(pool_size=12)
        expect_options(result, 0, 1, 2)
        assert observation(result)["pool_size"] == 3
        assert len(scene.scored()[0]) == 4

    @verifies("QG-5.3", "QG-5.4")
    async def test_every_call_sees_the_frames_and_no_score_the_subtitles(
        self, scene: ScriptedSelector
    ) -> None:
        """Every request carries the frames, and no score request carries the subtitles."""
        scene.script([0.8, 0.7, 0.6])
        await scene.run()
        assert {call.role for call in scene.fake.calls} == {"pool", "score"}
        assert {call.images for call in scene.fake.calls} == {scene.task.frames}
        for call in scene.fake.calls_for("score"):
            assert scene.task.subtitles[0] not in call.prompt

    @verifies("QG-5.3")
    async def test_distractor_rules_reach_the_pool(self, scene: ScriptedSelector) -> None:
        """The task's distractor rules stand in the pool request."""
        needs(scene.adapter, "distractor_rules")
        rules = "Change only who does it."
        scene.script([0.8, 0.7, 0.6])
        await scene.run(distractor_rules=rules)
        prompts = [call.prompt for call in scene.fake.calls_for("pool")]
        require(prompts and rules in prompts[0], f"{rules!r} in the pool request", prompts)

    @verifies("QG-5.4")
    async def test_high_score_is_clamped(self, scene: ScriptedSelector) -> None:
        """A score just above 1 counts as 1."""
        scene.script([0.95, 0.8, 0.65], key_score=1.05)
        result = await scene.run()
        assert observation(result)["correct_score"] == 1.0
        expect_options(result, 0, 1, 2)

    @verifies("QG-5.4")
    async def test_low_score_is_clamped(self, scene: ScriptedSelector) -> None:
        """A score just below 0 counts as 0."""
        scene.script([0.2, 0.1, -0.05], key_score=0.35)
        result = await scene.run()
        assert list(observation(result)["chosen"]) == [0.2, 0.1, 0.0]

    @verifies("QG-5.5")
    async def test_without_a_seed_the_key_is_scored_first(self, scene: ScriptedSelector) -> None:
        """Without a shuffle seed, the key is the first text to be scored."""
        scene.script([0.8, 0.7, 0.6])
        await scene.run()
        scored = scene.scored()
        require(scored and KEY in scored[0][0], f"{KEY!r} to be scored first", scored)

    @verifies("QG-5.5")
    async def test_seed_moves_the_key_and_not_the_result(self, scene: ScriptedSelector) -> None:
        """The seed decides where the key stands in the score request, and changes no result."""

        async def order_under(seed: int) -> list[str]:
            scene.fake.calls.clear()
            scene.script([0.7, 0.8, 0.7, 0.7])
            result = await scene.run(shuffle_seed=seed)
            expect_options(result, 1, 0, 2)
            return scene.scored()[0]

        orders = [await order_under(seed) for seed in range(60)]
        places = {place for order in orders for place, text in enumerate(order) if KEY in text}
        expect("the places of the key under 60 seeds", places, {0, 1, 2, 3, 4})
        assert [await order_under(seed) for seed in range(5)] == orders[:5]

    @verifies("QG-5.5")
    async def test_score_request_does_not_mark_the_key(self, scene: ScriptedSelector) -> None:
        """Nothing in a score request tells the key from the candidates."""
        places: set[int] = set()

        async def requests(key: str, rival: str, seed: int) -> list[str]:
            """Return the score requests without the texts, which are all that may differ."""
            scene.fake.calls.clear()
            scene.fake.offer([rival, *ACTIONS[1:3]])
            scene.fake.score_by_text({key: 0.9}, default=0.7)
            await scene.run(key=key, pool_size=3, shuffle_seed=seed)
            places.add([key in text for text in scene.scored()[0]].index(True))
            prompts = [call.prompt for call in scene.fake.calls_for("score")]
            assert "".join(prompts).count(key) == "".join(prompts).count(rival) == 1
            for text in (KEY, *ACTIONS):
                prompts = [prompt.replace(text, "") for prompt in prompts]
            return prompts

        pairs = [(KEY, ACTIONS[0]), (ACTIONS[0], KEY)] * 6
        seen = [await requests(key, rival, seed) for seed, (key, rival) in enumerate(pairs)]
        assert len(places) > 1, "the key has one place under every seed, and that may mark it"
        for prompts in seen:
            expect("the score requests, without their texts", prompts, seen[0])

    @verifies("QG-5.6", "QG-5.8")
    async def test_success_gives_the_key_as_a(self, scene: ScriptedSelector) -> None:
        """A success gives the key as A, the three chosen as B to D, and an observation."""
        scene.script([0.8, 0.7, 0.6, 0.2])
        result = await scene.run()
        expect_options(result, 0, 1, 2)
        expect("answer and hard_fail", (result.answer, result.hard_fail), ("A", False))
        assert observed(result) == Observed(0.9, [0.8, 0.7, 0.6], 4, 0, 0.35, False)

    @verifies("QG-5.7", "QG-5.8")
    async def test_annealing_grows_the_pool_before_it_widens(self, scene: ScriptedSelector) -> None:
        """When the band is not filled, a second pool is tried before the band widens."""
        scene.script([0.8, 0.7, 0.5], [0.1, 0.6, 0.2])
        result = await scene.run()
        expect_options(result, 0, 1, 4)
        assert observed(result) == Observed(0.9, [0.8, 0.7, 0.6], 6, 1, 0.35, False)

    @verifies("QG-5.7")
    async def test_annealing_scores_only_the_new(self, scene: ScriptedSelector) -> None:
        """Of a second pool, only the candidates that are new are scored."""
        scene.fake.offer(ACTIONS[:3], [ACTIONS[0], KEY, *ACTIONS[3:6]])
        scene.fake.score_by_text({KEY: 0.9} | dict.fromkeys(ACTIONS[3:], 0.7), default=0.1)
        result = await scene.run(pool_size=3)
        again = [text for text in scene.scored()[1] if KEY not in text]
        assert len(again) == 3
        assert all(new in text for new, text in zip(ACTIONS[3:6], again, strict=True))
        assert observation(result)["pool_size"] == 6

    @verifies("QG-5.7")
    async def test_annealing_keeps_the_first_score_of_the_key(
        self, scene: ScriptedSelector
    ) -> None:
        """The key keeps its first score, whatever it gets beside a second pool."""
        key_scores = iter([0.9, 0.3])

        def drifting(call: Call) -> Reply:
            dialect = scene.dialect
            texts = dialect.scored_texts(call)
            return dialect.spell_scores(
                call, [next(key_scores) if KEY in t else 0.7 for t in texts]
            )

        scene.script([0.7, 0.7], [0.7, 0.7])
        scene.fake.answer(drifting, role="score")
        result = await scene.run()
        assert observed(result) == Observed(0.9, [0.7, 0.7, 0.7], 4, 1, 0.35, False)

    @verifies("QG-5.7", "QG-5.8")
    @pytest.mark.parametrize(("third", "rounds", "width"), [(0.45, 2, 0.45), (0.35, 3, 0.55)])
    async def test_annealing_widens_downward_with_no_call(
        self, scene: ScriptedSelector, third: float, rounds: int, width: float
    ) -> None:
        """The band widens downward, a step at a time, without a further call."""
        scene.script([0.8, 0.88, 0.7], [0.86, third, 0.34])
        result = await scene.run()
        expect_options(result, 0, 2, 4)
        assert observed(result) == Observed(0.9, [0.8, 0.7, third], 6, rounds, width, False)
        assert len(scene.scored()) == 2

    @verifies("QG-5.7")
    async def test_annealing_follows_its_settings(self, scene: ScriptedSelector) -> None:
        """The band widens by `delta_relax_step`, at most `max_delta_relax` times."""
        scene.script([0.8, 0.75, 0.1], [0.6, 0.3, 0.85])
        settings = {"delta_low": 0.1, "delta_high": 0.15, "delta_relax_step": 0.02}
        result = await scene.run(max_delta_relax=4, **settings)
        assert observed(result) == Observed(0.9, [], 6, 5, 0.23, True)

    @verifies("QG-5.7")
    async def test_no_new_candidates_no_scoring_call(self, scene: ScriptedSelector) -> None:
        """A second pool with nothing new in it costs no score request."""
        scene.script([0.8, 0.7, 0.5])
        scene.fake.offer(*[ACTIONS[:3]] * 99)
        result = await scene.run()
        assert len(scene.scored()) == 1
        assert observed(result) == Observed(0.9, [0.8, 0.7, 0.5], 3, 2, 0.45, False)

    @verifies("QG-5.7", "QG-5.8")
    async def test_hard_fail_keeps_its_observation(self, scene: ScriptedSelector) -> None:
        """A selector that gives up returns no options, and still its observation."""
        scene.script([0.05, 0.03, 0.01], [0.04, 0.02, 0.0])
        result = await scene.run()
        assert result.hard_fail
        assert not result.options
        assert observed(result) == Observed(0.9, [], 6, 3, 0.55, True)
        if has(scene.adapter, "batch_calls"):
            assert len(scene.fake.calls) == 4

    @verifies("QG-5.9")
    @pytest.mark.parametrize("score", [None, math.nan, math.inf, "high", 8, 85, 1.06, -0.06])
    @pytest.mark.parametrize("whose", ["key", "candidate"])
    async def test_unusable_score_raises(
        self, scene: ScriptedSelector, whose: str, score: object
    ) -> None:
        """A score that is no finite number, or is on another scale, raises ValueError."""
        if isinstance(score, int | float) and math.isfinite(score):
            needs(scene.adapter, "score_range")
        await scene.show_that_it_selects()
        if whose == "key":
            scene.script([0.8, 0.7, 0.66], key_score=score)
        else:
            scene.script([0.8, score, 0.7, 0.6])
        with pytest.raises(ValueError):
            await scene.run()

    @verifies("QG-5.10")
    async def test_prompts_come_from_files(self, scene: ScriptedSelector, tmp_path: Path) -> None:
        """The requests are made from the files in `prompts_dir`."""
        files = _prompt_files(scene.adapter)
        for file in files:
            text = f"{read_text(file)}\n(From {file.name}.)"
            (tmp_path / file.name).write_text(text, encoding="utf-8")
        scene.script([0.8, 0.7, 0.6])
        await scene.run(prompts_dir=tmp_path)
        for file in files:
            prompts = [call.prompt for call in scene.fake.calls]
            used = any(f"(From {file.name}.)" in prompt for prompt in prompts)
            require(used, f"a request that holds the line added to {file.name}", prompts)

    @verifies("QG-5.10")
    async def test_missing_prompt_raises(self, scene: ScriptedSelector, tmp_path: Path) -> None:
        """A missing prompt file raises FileNotFoundError."""
        files = _prompt_files(scene.adapter)
        await scene.show_that_it_selects()
        for missing in files:
            for file in files:
                shutil.copyfile(file, tmp_path / file.name)
            (tmp_path / missing.name).unlink()
            scene.script([0.8, 0.7, 0.6])
            with pytest.raises(FileNotFoundError):
                await scene.run(prompts_dir=tmp_path)

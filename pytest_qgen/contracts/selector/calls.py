"""The parts of the selector's contract about whole lists in one call, and about a real model."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from types import SimpleNamespace
from typing import Any

import pytest

from pytest_qgen.contracts.marks import judged_nothing, needs, require, verifies
from pytest_qgen.contracts.selector.adapter import (
    SelectorAdapter,
    SelectorResult,
    SelectorTask,
    dialect_of,
)
from pytest_qgen.contracts.selector.scripted import (
    ACTIONS,
    KEY,
    ScriptedSelector,
    clip_frames,
    expect_options,
    observed,
    options_with,
)
from pytest_qgen.models import (
    Call,
    Dialect,
    FakeVLM,
    LLMResponse,
    Reply,
    UnsupportedFeature,
    cut_off,
)
from pytest_qgen.models.spy import Spy

Spoiler = Callable[[str], Reply]

_READABLE: dict[str, Spoiler] = {
    "fenced": lambda text: f"```json\n{text}\n```",
    "in prose": lambda text: f"Here it is [as asked]:\n{text}\nI hope that helps.",
    "after thinking": lambda text: f'<think>Perhaps {{"draft": [1]}}.</think>{text}',
    "a trailing comma": lambda text: text.replace("]", ",]"),
    "single quotes": lambda text: text.replace('"', "'"),
}
_UNREADABLE: dict[str, Spoiler] = {
    "empty": lambda text: "",
    "only prose": lambda text: "I cannot see the video.",
    "a bare list": lambda text: json.dumps(next(iter(json.loads(text).values()))),
    "inside a list": lambda text: f"[{text}]",
    "another key": lambda text: '{"result": []}',
    "cut off, with no finish reason": lambda text: LLMResponse(text[:-3]),
    "an unclosed think": lambda text: f"<think>A first guess: {text}",
}


def _script_spoilt(scene: ScriptedSelector, role: str, spoil: Spoiler) -> None:
    """Play a sound scene, but for the first reply in `role`."""
    dialect, scores = scene.dialect, {KEY: 0.9} | dict.fromkeys(ACTIONS, 0.75)

    def reply(call: Call) -> Reply:
        if call.role == "pool":
            sound = dialect.spell_pool(call, ACTIONS[:3])
        else:
            sound = dialect.spell_scores(call, [scores[t] for t in dialect.scored_texts(call)])
        text = sound if isinstance(sound, str) else json.dumps(sound)
        return spoil(text) if call.role == role else text

    scene.fake.calls.clear()
    scene.fake.answer(reply, role="pool")
    scene.fake.answer(reply, role="score")


class BatchCallTests:
    @verifies("QG-5.3", "QG-5.4", "QG-5.6")
    async def test_one_call_asks_for_the_pool_and_one_for_the_scores(
        self, scene: ScriptedSelector
    ) -> None:
        """One call asks for the pool with all the context, and one for all the scores."""
        needs(scene.adapter, "batch_calls")
        scene.script([0.8, 0.7, 0.6, 0.2])
        await scene.run(pool_size=17)
        task = scene.task
        assert [call.role for call in scene.fake.calls] == ["pool", "score"]
        pool, score = scene.fake.calls
        for text in (task.question, KEY, *task.subtitles, *task.cross_segment_texts, "17"):
            assert text in pool.prompt
        assert task.question in score.prompt
        assert scene.scored() == [[KEY, *ACTIONS[:4]]]

    @verifies("QG-5.6")
    async def test_a_model_with_only_chat_with_images_is_enough(
        self, scene: ScriptedSelector
    ) -> None:
        """The selector needs no method of the model but `chat_with_images`."""
        needs(scene.adapter, "batch_calls")
        scene.script([0.8, 0.7, 0.6])
        plain = SimpleNamespace(chat_with_images=scene.fake.chat_with_images)
        result = await scene.adapter.select(plain, scene.task)
        expect_options(result, 0, 1, 2)
        assert [call.role for call in scene.fake.calls] == ["pool", "score"]

    @verifies("QG-5.4", "QG-5.7")
    async def test_new_candidates_are_scored_beside_the_key(self, scene: ScriptedSelector) -> None:
        """A second score request holds the key and the new candidates."""
        needs(scene.adapter, "batch_calls")
        scene.script([0.8, 0.1, 0.1], [0.7, 0.6, 0.1])
        await scene.run()
        assert scene.scored() == [[KEY, *ACTIONS[:3]], [KEY, *ACTIONS[3:6]]]

    @verifies("QG-5.4")
    async def test_a_wrong_count_of_scores_raises(self, scene: ScriptedSelector) -> None:
        """A reply with too few or too many scores raises ValueError."""
        needs(scene.adapter, "batch_calls")
        await scene.show_that_it_selects()
        spell = scene.dialect.spell_scores
        for scores in ([0.9, 0.8, 0.7, 0.6], [0.9, 0.8, 0.7, 0.6, 0.6, 0.6]):
            scene.script([0.8, 0.7, 0.6, 0.6])
            scene.fake.answer(lambda call, given=scores: spell(call, given), role="score")  # type: ignore[misc]
            with pytest.raises(ValueError):
                await scene.run()

    @verifies("QG-5.9")
    async def test_reply_cut_off_raises_though_it_parses(self, scene: ScriptedSelector) -> None:
        """A reply that ended at the token limit raises ValueError, even if it parses."""
        needs(scene.adapter, "batch_calls")
        await scene.show_that_it_selects()
        for role in ("pool", "score"):
            _script_spoilt(scene, role, cut_off)
            with pytest.raises(ValueError):
                await scene.run()

    @verifies("QG-5.9")
    @pytest.mark.parametrize("role", ["pool", "score"])
    async def test_untidy_replies_are_read(self, scene: ScriptedSelector, role: str) -> None:
        """JSON is read when it is fenced, stands in prose or is slightly broken."""
        needs(scene.adapter, "batch_calls")
        needs(scene.adapter, "json_replies")
        misread = []
        for form, spoil in _READABLE.items():
            _script_spoilt(scene, role, spoil)
            try:
                options = list((await scene.run()).options or ())
                if options != options_with(0, 1, 2) or not scene.fake.calls_for(role):
                    misread.append(form)
            except ValueError as error:
                misread.append(f"{form} ({error})")
        if misread:
            pytest.fail(f"These {role} replies were not read: {'; '.join(misread)}")

    @verifies("QG-5.9")
    @pytest.mark.parametrize("role", ["pool", "score"])
    async def test_unreadable_replies_raise(self, scene: ScriptedSelector, role: str) -> None:
        """A reply that does not hold what was asked for raises ValueError."""
        needs(scene.adapter, "batch_calls")
        needs(scene.adapter, "json_replies")
        await scene.show_that_it_selects()
        accepted = []
        for form, spoil in _UNREADABLE.items():
            _script_spoilt(scene, role, spoil)
            with suppress(ValueError):
                await scene.run()
                accepted.append(form)
        if accepted:
            pytest.fail(f"These {role} replies did not raise ValueError: {'; '.join(accepted)}")


# The keys are model-labelled.
_SCENES = {
    "bottle": (0, "What is the hand doing?", "The hand is holding a black bottle"),
    "bunny": (2, "What is the rabbit doing?", "The rabbit is standing on the grass"),
    "somersault": (1, "What is the woman doing?", "The woman is walking across the grass"),
}
_GIVEN_POOL = tuple(
    f"The hand is {action}"
    for action in ("tilting a bottle", "lifting a flask", "pouring a drink", "writing a letter")
)


def real_task(clip: str, **changes: Any) -> SelectorTask:
    first, question, key = _SCENES[clip]
    task = SelectorTask(question, key, clip_frames(clip, first), pool_size=6, shuffle_seed=7)
    return replace(task, **changes)


class _SpyWithGivenPool(Spy):
    """Only the scores are the model's, so they are asked for even if it cannot write a pool."""

    def __init__(self, model: Any, dialect: Dialect) -> None:
        super().__init__(model, dialect)
        self._pool = FakeVLM(dialect)
        self._pool.offer(*[_GIVEN_POOL] * 99)

    def _answerer(self, call: Call) -> Any:
        return self._pool if call.role == "pool" else self._model


class RealModelTests:
    @verifies("QG-5.11", layer="layer_b")
    @pytest.mark.parametrize("clip", ["bottle", "somersault"])
    async def test_outcome_follows_a_real_model(
        self, selector_adapter: SelectorAdapter, vlm: Any, clip: str, request: pytest.FixtureRequest
    ) -> None:
        """The outcome follows from the pool and the scores that a real model gave."""
        spy = Spy(vlm, dialect_of(selector_adapter))
        outcome = await select_and_audit(selector_adapter, spy, real_task(clip))
        _skip_unless_scores_were_judged(request, spy, outcome)

    @verifies("QG-5.11", layer="layer_b")
    async def test_outcome_follows_real_scores_for_a_given_pool(
        self, selector_adapter: SelectorAdapter, vlm: Any, request: pytest.FixtureRequest
    ) -> None:
        """The outcome follows from the scores that a real model gave to a fixed pool."""
        spy = _SpyWithGivenPool(vlm, dialect_of(selector_adapter))
        outcome = await select_and_audit(selector_adapter, spy, real_task("bottle", pool_size=4))
        require(spy.calls_for("score"), "a request for scores", "none")
        _skip_unless_scores_were_judged(request, spy, outcome)


def _skip_unless_scores_were_judged(
    request: pytest.FixtureRequest, spy: Spy, outcome: SelectorResult | ValueError
) -> None:
    if isinstance(outcome, ValueError):
        judged_nothing(request, f"the selector rightly refused the model's reply ({outcome})")
    if not spy.calls_for("score"):
        judged_nothing(request, "the model offered no candidate to score")


async def select_and_audit(
    adapter: SelectorAdapter, spy: Spy, task: SelectorTask
) -> SelectorResult | ValueError:
    """Run the selector, and hold its outcome, or its error, to what the model really said."""
    try:
        result = await adapter.select(spy, task)
    except UnsupportedFeature as lack:
        pytest.skip(str(lack))
    except ValueError as error:
        assert spy.calls, f"the selector raised before it asked the model: {error}"
        if len(spy.exchanges) == len(spy.calls):  # Otherwise the client raised, as on a refusal.
            assert not _is_readable(spy.dialect, *spy.exchanges[-1]), (
                f"the selector refused a sound reply: {error}"
            )
        return error
    assert spy.calls_for("pool")
    _audit(result, task, _first_scores(spy))
    return result


def _is_readable(dialect: Dialect, call: Call, reply: Any) -> bool:
    try:
        if call.role == "pool":
            dialect.read_pool(call, reply)
        else:
            list(_scores_in(dialect, call, reply))
    except (ValueError, TypeError):
        return False
    return True


def _scores_in(dialect: Dialect, call: Call, reply: Any) -> Iterator[tuple[str, float]]:
    texts, scores = dialect.scored_texts(call), dialect.read_scores(call, reply)
    for text, score in zip(texts, scores, strict=True):
        if isinstance(score, bool) or not -0.05 <= float(score) <= 1.05:
            raise ValueError(f"the model gave {text!r} the score {score!r}")
        yield text, min(max(float(score), 0.0), 1.0)


def _first_scores(spy: Spy) -> dict[str, float]:
    scores: dict[str, float] = {}
    for call, reply in spy.exchanges:
        if call.role == "score":
            assert _is_readable(spy.dialect, call, reply), f"the selector accepted {reply!r}"
            scores = dict(_scores_in(spy.dialect, call, reply)) | scores
    return scores


def _audit(result: SelectorResult, task: SelectorTask, scores: dict[str, float]) -> None:
    def as_scored(text: str) -> str:
        wrappings = [scored for scored in scores if text.rstrip(".").lower() in scored.lower()]
        assert wrappings, f"{text!r} was never scored"
        return min(wrappings, key=len)

    def exact(number: float) -> Decimal:
        return Decimal(str(round(number, 9)))

    key_score, chosen, pool_size, rounds, final_width, hard_fail = observed(result)
    assert hard_fail == result.hard_fail
    if not scores:
        assert result.hard_fail
        return
    assert key_score == pytest.approx(scores[as_scored(task.key)])
    rivals = [score for text, score in scores.items() if text != as_scored(task.key)]
    assert pool_size == len(rivals)
    for widenings in range(task.max_delta_relax + 1):
        width = exact(task.delta_high) + widenings * exact(task.delta_relax_step)
        gaps = ((score, exact(key_score) - exact(score)) for score in sorted(rivals, reverse=True))
        eligible = [score for score, gap in gaps if exact(task.delta_low) <= gap <= width]
        if len(eligible) >= 3:
            break
    assert final_width == pytest.approx(float(width))
    assert rounds in ({1 + widenings} if widenings else {0, 1})
    assert result.hard_fail == (len(eligible) < 3)
    if not result.hard_fail:
        first, *distractors = result.options or ()
        assert (first, result.answer) == (f"A. {task.key}", "A")
        assert chosen == pytest.approx(eligible[:3])
        assert [scores[as_scored(option[3:])] for option in distractors] == eligible[:3]

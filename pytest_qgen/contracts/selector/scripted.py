"""A selector before a scripted model, and how `SelectorContract` reads its result."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import pytest

from pytest_qgen.contracts.marks import expect, require
from pytest_qgen.contracts.selector.adapter import (
    SelectorAdapter,
    SelectorResult,
    SelectorTask,
    dialect_of,
)
from pytest_qgen.formats.bundled import bundled
from pytest_qgen.models import FakeRanDry, FakeVLM


def clip_frames(clip: str, first: int) -> tuple[str, ...]:
    frames = sorted(bundled("vault_fixtures", "videos", clip, "frames").glob("*.jpg"))
    return tuple(map(str, frames[first : first + 2]))


_OBSERVED = {
    "correct_score": "the key's score",
    "chosen": "the scores of the three distractors, or none after a hard fail",
    "pool_size": "how many candidates were scored",
    "anneal_rounds": "how often the pool grew or the band widened",
    "delta_high_final": "delta_high in the end",
    "hard_fail": "whether it gave up",
}
ROUNDING = "If it lies on an edge, round the edges: in floats, 0.95 - 0.05 is less than 0.9."
KEY = "The man is jumping off a roof"
ACTIONS = tuple(
    f"The man is {action}"
    for action in (
        "waving both arms",
        "climbing a wall",
        "crouching on the lawn",
        "running past a tree",
        "tying his shoe",
        "leaning on a shed",
        "stretching his back",
        "calling a friend",
    )
)


class ScriptedSelector:
    """A selector before a fake model that offers the given pools and scores."""

    def __init__(self, adapter: SelectorAdapter, fake: FakeVLM) -> None:
        self.adapter, self.fake = adapter, fake
        self.dialect = fake.dialect = dialect_of(adapter)
        self.task = SelectorTask(
            "What is the man doing?",
            KEY,
            clip_frames("somersault", 0),
            subtitles=("Mind the gutter up there!",),
            cross_segment_texts=("Later a woman crosses the grass.",),
        )

    def script(self, *pools: Sequence[Any], key_score: Any = 0.9) -> None:
        """Offer pools of ACTIONS, in their order, with these scores."""
        actions = iter(ACTIONS)
        scored = [{next(actions): score for score in pool} for pool in pools]
        self.task = replace(self.task, pool_size=len(pools[0]))
        self.fake.offer(*map(list, scored))
        self.fake.score_by_text({KEY: key_score} | {t: s for p in scored for t, s in p.items()})

    async def run(self, **changes: Any) -> SelectorResult:
        try:
            result = await self.adapter.select(self.fake, replace(self.task, **changes))
        except FakeRanDry:
            self.fake.failures[0] += (
                "\nThis test scripts every call that the method needs. A selector that asks for a "
                "further pool may have passed over a candidate that lies in the band. "
                f"{ROUNDING}"
            )
            raise
        finally:
            self.fake.withdraw_offers()  # A selector need not ask for every pool.
        require(self.fake.calls, "the selector to ask the model", result)
        return result

    async def show_that_it_selects(self) -> None:
        """Come first in a test that expects an error, which a broken selector would raise too."""
        self.script([0.8, 0.7, 0.6])
        expect_options(await self.run(), 0, 1, 2)
        self.fake.calls.clear()

    def scored(self) -> list[list[str]]:
        """Return the texts scored after each pool, in order, however many calls that took."""
        rounds: list[list[str]] = []
        previous = ""
        for call in self.fake.calls:
            if call.role == "score":
                if previous != "score":
                    rounds.append([])
                rounds[-1] += self.dialect.scored_texts(call)
            previous = call.role
        return rounds


def options_with(*action_numbers: int) -> list[str]:
    texts = (KEY, *(ACTIONS[number] for number in action_numbers))
    return [f"{letter}. {text}" for letter, text in zip("ABCD", texts, strict=True)]


def expect_options(result: SelectorResult, *action_numbers: int) -> None:
    __tracebackhide__ = True
    expect("the options", list(result.options or ()), options_with(*action_numbers))


def observation(result: SelectorResult) -> Mapping[str, Any]:
    if missing := [name for name in _OBSERVED if name not in (result.observation or ())]:
        lines = "".join(f"\n  {name}: {_OBSERVED[name]}" for name in missing)
        pytest.fail(f"The selector's observation lacks:{lines}", pytrace=False)
    return result.observation


class Observed(NamedTuple):
    """Named, so that a failed comparison says which field differs."""

    correct_score: float
    chosen: list[float]
    pool_size: int
    anneal_rounds: int
    delta_high_final: float
    hard_fail: bool


def observed(result: SelectorResult) -> Observed:
    fields = observation(result)
    seen = Observed(**{name: fields[name] for name in _OBSERVED})
    width = round(seen.delta_high_final, 6)
    return seen._replace(chosen=list(seen.chosen or ()), delta_high_final=width)

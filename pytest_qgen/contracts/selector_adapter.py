"""What `SelectorContract` asks of a selector, and the scene that it plays to one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from pytest_qgen.formats.bundled import bundled
from pytest_qgen.models import Dialect, FakeVLM


@dataclass(frozen=True)
class SelectorTask:
    question: str
    key: str
    frames: tuple[str, ...]
    subtitles: tuple[str, ...] = ()
    cross_segment_texts: tuple[str, ...] = ()
    pool_size: int = 4
    delta_low: float = 0.05
    delta_high: float = 0.35
    max_delta_relax: int = 2
    delta_relax_step: float = 0.1
    shuffle_seed: int | None = None
    distractor_rules: str | None = None
    # If set, the prompts are to be read from this folder.
    prompts_dir: Path | None = None


class SelectorResult(Protocol):
    @property
    def options(self) -> Sequence[str] | None: ...
    @property
    def answer(self) -> str | None: ...
    @property
    def hard_fail(self) -> bool: ...
    @property
    def observation(self) -> Mapping[str, Any]: ...


class SelectorAdapter(Protocol):
    """May also have `absent`: a reason for each of `band_function`, `batch_calls`,
    `json_replies` and `prompt_files` that the selector lacks."""

    @property
    def dialect(self) -> Dialect: ...

    async def select(self, vlm: Any, task: SelectorTask) -> SelectorResult:
        """Run the selector on the task, with `vlm` as its model."""

    def select_in_interval(
        self,
        key_score: float,
        candidates: Sequence[tuple[str, float]],
        delta_low: float,
        delta_high: float,
    ) -> Sequence[str] | None:
        """`band_function`: return the texts that the band keeps of these scored candidates."""

    def prompt_files(self) -> Sequence[Path]:
        """`prompt_files`: return the files that the pool and score requests are made from."""


def clip_frames(clip: str, first: int) -> tuple[str, ...]:
    frames = sorted(bundled("vault_fixtures", "videos", clip, "frames").glob("*.jpg"))
    return tuple(map(str, frames[first : first + 2]))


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


class Scene:
    """A selector before a fake model that offers the given pools and scores."""

    def __init__(self, adapter: SelectorAdapter, fake: FakeVLM) -> None:
        self.adapter, self.fake = adapter, fake
        fake.dialect = adapter.dialect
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
        return await self.adapter.select(self.fake, replace(self.task, **changes))

    def scored(self) -> list[list[str]]:
        """Return the texts scored after each pool, in order, however many calls that took."""
        rounds: list[list[str]] = []
        previous = ""
        for call in self.fake.calls:
            if call.role == "score":
                if previous != "score":
                    rounds.append([])
                rounds[-1] += self.adapter.dialect.scored_texts(call)
            previous = call.role
        return rounds


def options_with(*action_numbers: int) -> list[str]:
    texts = (KEY, *(ACTIONS[number] for number in action_numbers))
    return [f"{letter}. {text}" for letter, text in zip("ABCD", texts, strict=True)]


def observed(result: SelectorResult) -> tuple[Any, ...]:
    """Return the key's score, the chosen scores, pool size, rounds, final width and hard fail."""
    seen = result.observation
    width = round(seen["delta_high_final"], 6)
    counts = seen["pool_size"], seen["anneal_rounds"]
    return seen["correct_score"], list(seen["chosen"] or ()), *counts, width, seen["hard_fail"]

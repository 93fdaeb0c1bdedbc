"""The slots of a run, and what each draws from the seed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.runs import TASK_TYPES
from pytest_qgen.formats.video.tree import VideoTree
from qgen_reference.questions.config import PipelineConfig
from qgen_reference.questions.gates import BLIND_ORDERS, DIFFICULTY_ORDERS, frame_ladder
from qgen_reference.questions.moments import Stretch, deal_stretches
from qgen_reference.questions.options import OPTIONS
from qgen_reference.questions.profiles import get_profile
from qgen_reference.questions.strategies import Strategy, get_strategy


@dataclass(frozen=True)
class Shard:
    """The `index`-th of `count` shares of a run's slots, counted from 1."""

    index: int = 1
    count: int = 1

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read "2/4", or raise InputError."""
        match = re.fullmatch(r"(\d+)/(\d+)", text)
        if not match or not 1 <= int(match[1]) <= int(match[2]):
            raise InputError(f"the shard is {text!r}; expected I/N with I from 1 to N, as in 1/4")
        return cls(int(match[1]), int(match[2]))


@dataclass(frozen=True)
class Slot:
    """One wanted question. Nothing that it draws depends on any other slot."""

    strategy: Strategy
    number: int
    seed: int

    @property
    def id(self) -> str:
        return f"{self.strategy.task_type}_{self.number:04d}"

    def random(self, purpose: object) -> Random:
        return Random(f"{self.seed}:{self.id}:{purpose}")

    def dealt(self, purpose: str, choices: int) -> int:
        """Draw from range(choices) as from a deck, so that the slots of a type spread evenly."""
        deal, position = divmod(self.number - 1, choices)
        deck = list(range(choices))
        Random(f"{self.seed}:{self.strategy.task_type}:{purpose}:{deal}").shuffle(deck)
        return deck[position]

    def is_measured(self, rate: float) -> bool:
        return self.random("difficulty").random() < rate


def plan_slots(config: PipelineConfig, shard: Shard) -> list[Slot]:
    """Types take turns, so that a run which is stopped early has some of each."""
    return [
        Slot(get_strategy(task_type), number, config.seed)
        for number in range(1, config.per_type + 1)
        for task_type in config.task_types
        if (number - 1 + TASK_TYPES.index(task_type)) % shard.count == shard.index - 1
    ]


def call_range(config: PipelineConfig, slot: Slot) -> tuple[int, int]:
    """Return the calls of a slot that is accepted at once, and the most that it can take."""
    least, most = get_profile(config.profile).calls(
        slot.strategy, config.candidate_pool_size, config.selector.most_pools
    )
    measured = slot.is_measured(config.heavy_sample_rate) * DIFFICULTY_ORDERS
    most = config.retry_limit * (most + BLIND_ORDERS)
    return least + 1 + measured, most + measured * len(frame_ladder(config.most_frames))


def plan_stretches(
    config: PipelineConfig, trees: Sequence[VideoTree], shard: Shard
) -> list[Stretch]:
    """Each shard has stretches of its own, so that none is surveyed twice."""
    stretches = deal_stretches(trees, config.moment_frames, config.seed)
    return [s for s in stretches if len(s.steady) >= OPTIONS][shard.index - 1 :: shard.count]

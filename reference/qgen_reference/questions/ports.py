"""The selector's two ports, pool and scorer, as each profile implements them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from pytest_qgen.models import UnreadableReply
from qgen_reference.questions.prompts import Prompts
from qgen_reference.questions.records import Material

_SLACK = 0.05


@dataclass(frozen=True)
class Stem:
    """A question and its key, in need of distractors."""

    question: str
    key: str
    material: Material
    rules: str
    seed: int
    session_id: str | None
    prompts: Prompts


class Grader(Protocol):
    async def propose(self, count: int, known: Sequence[str]) -> list[str]:
        """Ask for `count` candidates besides those already known."""

    async def score(self, texts: Sequence[str]) -> list[float]:
        """Return the visual credibility of each text, from 0 to 1."""


def as_score(value: object) -> float:
    """Clamp a slight overshoot. Anything else is an error, and never a perfect score."""
    try:
        score = float(str(value))
    except ValueError:
        score = math.nan
    if not -_SLACK <= score <= 1 + _SLACK:
        raise UnreadableReply(f"expected a score from 0 to 1, got {value!r}")
    return min(1.0, max(0.0, score))

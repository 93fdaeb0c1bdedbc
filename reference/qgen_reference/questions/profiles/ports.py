"""The small ports that each profile implements: describer, writer, grader, judge and observer."""

import math
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, cast

from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.formats.video.tree import VideoNode
from pytest_qgen.models import (
    StepwiseModel,
    TextModel,
    UnreadableReply,
    UnsupportedFeature,
    VisionModel,
)
from qgen_reference.questions.material import Material
from qgen_reference.questions.options import CandidateQuestion
from qgen_reference.questions.strategies import Facet, Strategy, SubPattern

_SLACK = 0.05


class Model(TextModel, VisionModel, StepwiseModel, Protocol):
    """A model that `Profile.checked` has passed. A profile calls only the methods that it needs."""


# Takes a node, its frames, its children's summaries and the attempt, from 0. Returns its card.
Describer = Callable[
    [Model, VideoNode, Sequence[str], Sequence[str], int], Awaitable[dict[str, Any]]
]


@dataclass(frozen=True)
class WritingTask:
    """What a writer is to write about."""

    strategy: Strategy
    sub_pattern: SubPattern | None
    material: Material
    # What the tree says of the source nodes.
    notes: Sequence[str]
    last_reason: str
    seed: int
    prompts: Prompts

    @property
    def feedback(self) -> str:
        return f"The last try was rejected. {self.last_reason}\n" if self.last_reason else ""


@dataclass(frozen=True)
class Draft:
    question: str
    options: Sequence[str]
    answer: str
    # Set only by a writer whose question can follow the task's sub-pattern.
    sub_pattern: str | None = None


Writer = Callable[[Model, WritingTask], Awaitable[Draft]]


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
    # Score as a solver would who has the frames and the options, but not the question.
    question_free: bool = False


class Grader(Protocol):
    async def propose(self, count: int, known: Sequence[str]) -> list[str]:
        """Ask for `count` candidates besides those already known."""

    async def score(self, texts: Sequence[str]) -> list[float]:
        """Return the visual credibility of each text, from 0 to 1."""


class Judge(Protocol):
    """A gate's method returns why the question fails, or None. An unreadable reply raises."""

    async def key_verify(self, question: CandidateQuestion, strategy: Strategy) -> str | None: ...

    async def multi_true(self, question: CandidateQuestion, notes: Sequence[str]) -> str | None: ...

    async def leak_probe(self, question: CandidateQuestion, strategy: Strategy) -> str | None: ...

    async def solve(
        self, question: str, options: Sequence[str], frames: Sequence[str]
    ) -> int | None:
        """Return the position of the option chosen, or None if the solver cannot tell."""


class Observer(Protocol):
    """What the `moments` policy asks about single frames. An unreadable reply raises."""

    async def state(self, facet: Facet, frame: str) -> list[str]:
        """Return the frame's facts of that kind, if it has any. The plainest goes first."""

    async def score(self, frame: str, statements: Sequence[str]) -> list[float]:
        """Return how surely the frame shows each statement, from 0 to 1."""


def as_score(value: object) -> float:
    """Clamp a slight overshoot. Anything else is an error, and never a perfect score."""
    try:
        score = float(str(value))
    except ValueError:
        score = math.nan
    if not -_SLACK <= score <= 1 + _SLACK:
        raise UnreadableReply(f"expected a score from 0 to 1, got {value!r}")
    return min(1.0, max(0.0, score))


ProfileName = Literal["batch", "stepwise"]


@dataclass(frozen=True, kw_only=True)
class Profile:
    """One implementation of the ports.

    Attributes:
        name: What the setting `profile` calls it.
        describe: Writes a tree node's card.
        write: Drafts a question.
        grader: Makes the pool and scorer for one stem.
        judge: Makes the gates' judge from the VLM and the text model.
        observer: Makes what the `moments` policy asks about frames.
        calls: Takes a strategy, the pool size and the most pools. Returns the least and the most
            calls of one attempt, without those of the solver.
        advice: What to do if the model's replies are of no use.
        frames_per_question: The default of that setting.
        selector_prompts: The files that its pool and score requests are made from.
        is_stepwise: Whether it needs a `StepwiseModel`, and makes a call for each candidate.
    """

    name: ProfileName
    describe: Describer
    write: Writer
    grader: Callable[[Model, Stem], Grader]
    judge: Callable[[Model, Model, Prompts], Judge]
    observer: Callable[[Model, Prompts], Observer]
    calls: Callable[[Strategy, int, int], tuple[int, int]]
    advice: str
    frames_per_question: int
    selector_prompts: tuple[str, ...]
    is_stepwise: bool = False

    def checked(self, model: object) -> Model:
        """Return the model, or raise UnsupportedFeature if it cannot serve this profile."""
        if self.is_stepwise and not isinstance(model, StepwiseModel):
            raise UnsupportedFeature(
                f"The {self.name} profile needs sample() and yes_probability(), which "
                f"{type(model).__name__} lacks. Use the batch profile with this model."
            )
        return cast(Model, model)

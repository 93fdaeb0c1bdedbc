"""What the probes share: their sample, putting things to a chat model, and their result."""

import asyncio
import hashlib
import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any, Literal, TypeVar, get_args

from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.formats.video.tree import clock
from pytest_qgen.models import UnreadableReply, UnsupportedFeature
from pytest_qgen.models.replies import finished_text
from pytest_qgen.probes.frames import Frame
from pytest_qgen.stats import wilson

T = TypeVar("T")
R = TypeVar("R")
# "reply" reads what the model writes. "yes" takes the probability of "yes" from its logprobs.
Scoring = Literal["reply", "yes"]
SCORINGS: tuple[Scoring, ...] = get_args(Scoring)
_YES_OR_NO = re.compile(r"\W*(?:(?:final |the )?answer(?: is)?\W+)?(yes|no)\s*(?:[^\w\s/]|$)", re.I)


def draw_sample(questions: Iterable[Question], size: int, seed: int) -> list[Question]:
    """Draw among the items with a key. Adding an item to the set changes at most one drawn."""

    def lot(question: Question) -> bytes:
        text = "\n".join([str(seed), question.video_id, question.question, *question.options])
        return hashlib.sha256(text.encode(errors="replace")).digest()

    usable = (q for q in questions if q.key is not None and 0 <= q.key < len(q.options))
    return sorted(usable, key=lot)[:size]


@dataclass(frozen=True)
class ProbeResult:
    """How often a probe found the right answer."""

    # The probe's name.
    probe: str
    # For each item, by id: the share of its option orders under which the key was chosen. Where
    # options are scored one by one it is 1 or 0, or a share of a tie.
    scores: dict[str, float]
    # The accuracy of guessing.
    chance: float
    # How many replies the model gave.
    replies: int
    # These are among the replies, and count as wrong.
    unreadable: int = 0

    @property
    def accuracy(self) -> float:
        """The mean of the scores."""
        return fmean(self.scores.values())

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. An item counts once, as its orders are not independent."""
        return wilson(self.accuracy, len(self.scores))

    @property
    def solved(self) -> list[str]:
        """The items that it got right under every order."""
        return [item for item, score in self.scores.items() if score == 1]


def chance_on(questions: Iterable[Question]) -> float:
    """Raises ValueError if there are none, since a probe of nothing shows nothing."""
    return fmean(1 / len(question.options) for question in questions)


def credit_for(question: Question, scores: Sequence[float]) -> float:
    """Return 1 if the key has the highest score, a share of that in a tie, and otherwise 0."""
    highest = max(scores)
    best = [position for position, score in enumerate(scores) if score == highest]
    return (question.key in best) / len(best)


class Asker:
    """Puts prompts to a model, and counts its replies."""

    def __init__(self, model: Any, scoring: Scoring) -> None:
        if scoring not in SCORINGS:
            raise ValueError(f"unknown scoring {scoring!r}; choose {' or '.join(SCORINGS)}")
        self._model, self._scoring = model, scoring
        self.replies = self.unreadable = 0

    @property
    def most_images(self) -> int | None:
        """The endpoint's limit. If it thinned the frames out, their times would be wrong."""
        return getattr(getattr(self._model, "endpoint", None), "max_images", None)

    async def read(
        self, prompt: str, images: Sequence[Path], reader: Callable[[str], T | None]
    ) -> T | None:
        """Return what `reader` makes of the reply, or None if that is unreadable."""
        model, messages = self._model, [{"role": "user", "content": sendable(prompt)}]
        try:
            reply = await (
                model.chat_with_images(messages, images) if images else model.chat(messages)
            )
            return self._counted(reader(finished_text(reply)))
        except UnreadableReply:
            return self._counted(None)

    async def belief(self, prompt: str, images: Sequence[Path]) -> float | None:
        """Ask a question of yes or no. Return from 0 for no to 1 for yes, or None if unreadable."""
        if self._scoring == "reply":
            return await self.read(prompt, images, _yes_or_no)
        try:
            return self._counted(float(await self._model.yes_probability(sendable(prompt), images)))
        except UnreadableReply:
            return self._counted(None)
        except UnsupportedFeature as error:
            raise UnsupportedFeature(
                'Scoring by "yes" needs logprobs, which this endpoint does not give; score by '
                f'"reply". ({error})'
            ) from None

    def _counted(self, answer: T | None) -> T | None:
        self.replies += 1
        self.unreadable += answer is None
        return answer


def with_times(prompt: str, frames: Sequence[Frame]) -> str:
    """Say before the prompt when each frame was taken, if that is known."""
    times = [clock(frame.seconds) for frame in frames if frame.seconds is not None]
    if not times or len(times) < len(frames):
        return prompt
    return f"{Prompts().fill('probe_timeline', times=', '.join(times))}\n{prompt}"


def sendable(text: str) -> str:
    """A JSON file can hold half of an emoji, and a request cannot."""
    return text.encode(errors="replace").decode()


async def in_lanes(work: Callable[[T], Awaitable[R]], things: Sequence[T], lanes: int) -> list[R]:
    """Work on a few things at once, each to its end, so that a server's cache serves its calls."""
    free = asyncio.Semaphore(lanes)

    async def in_turn(thing: T) -> R:
        async with free:
            return await work(thing)

    tasks = [asyncio.ensure_future(in_turn(thing)) for thing in things]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


def _yes_or_no(reply: str) -> float | None:
    """Take the word where it opens the last line, or else the first. "No one ..." is no answer."""
    lines = reply.splitlines()
    found = _YES_OR_NO.match(lines[-1]) or _YES_OR_NO.match(lines[0])
    return float(found[1].lower() == "yes") if found else None

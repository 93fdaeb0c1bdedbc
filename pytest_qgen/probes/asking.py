"""Putting a sample of questions, or a part of each, to a chat model."""

import asyncio
import hashlib
import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any, Literal, TypeVar, get_args

from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.formats.questions.question import Question, lettered
from pytest_qgen.formats.video.tree import clock
from pytest_qgen.models import UnreadableReply, UnsupportedFeature
from pytest_qgen.models.images import spread
from pytest_qgen.models.replies import finished_text
from pytest_qgen.probes.choices import read_choice
from pytest_qgen.probes.frames import Frame, Frames
from pytest_qgen.stats import wilson

T = TypeVar("T")
R = TypeVar("R")
# "reply" reads what the model writes. "yes" takes the probability of "yes" from its logprobs.
Scoring = Literal["reply", "yes"]
SCORINGS: tuple[Scoring, ...] = get_args(Scoring)
_YES_OR_NO = re.compile(r"\W*(?:(?:final |the )?answer(?: is)?\W+)?(yes|no)\s*(?:[^\w\s/]|$)", re.I)
# By whether a probe sees the question, and whether it sees frames.
_YES_PROMPTS = {
    (False, False): "probe_option_only",
    (True, False): "probe_answer_no_video",
    (False, True): "probe_shown",
    (True, True): "probe_answer",
}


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


@dataclass(frozen=True)
class Probe:
    """What a model is shown beside the options: the question, frames, both or neither."""

    name: str
    sees_question: bool
    sees_frames: bool

    @property
    def is_shortcut(self) -> bool:
        """Whether it withholds something that a fair question needs."""
        return not (self.sees_question and self.sees_frames)


# The probes that ask a VLM to choose an option, by name.
PROBES = {
    probe.name: probe
    for probe in (
        Probe("options-only", sees_question=False, sees_frames=False),
        Probe("no-video", sees_question=True, sees_frames=False),
        Probe("no-question", sees_question=False, sees_frames=True),
        Probe("everything", sees_question=True, sees_frames=True),
    )
}


async def run_probe(
    probe: Probe,
    questions: Sequence[Question],
    model: Any,
    frames_of: Frames | None = None,
    *,
    rotations: int | None = None,
    concurrency: int = 4,
    scoring: Scoring = "reply",
) -> ProbeResult:
    """Ask each question under every rotation of its options, or under the first few.

    With all of them, a model that favours one letter scores exactly chance. With the scoring
    "yes", each option is put by itself, and the one with the likeliest "yes" is the choice.
    """
    if probe.sees_frames and frames_of is None:
        raise ValueError(f"the probe {probe.name} needs frames")
    chance, asker = chance_on(questions), Asker(model, scoring)
    # Looked up first, so that a missing video costs no call.
    shown = [(q, _frames_for(probe, q, frames_of, asker.most_images)) for q in questions]

    async def score(pair: tuple[Question, list[Frame]]) -> float:
        if scoring == "yes":
            return await _by_yes(probe, *pair, asker)
        turns = range(len(pair[0].options))[:rotations]
        return fmean([await _is_right(probe, *pair, turn, asker) for turn in turns])

    found = await in_lanes(score, shown, concurrency)
    scores = {question.id: credit for question, credit in zip(questions, found, strict=True)}
    return ProbeResult(probe.name, scores, chance, asker.replies, asker.unreadable)


def _frames_for(
    probe: Probe, question: Question, frames_of: Frames | None, most: int | None
) -> list[Frame]:
    if not (probe.sees_frames and frames_of):
        return []
    if not frames_of.shows_whole_video:
        return list(map(Frame, frames_of(question)))
    frames = spread(frames_of.whole(question), most)
    # Without the question, the frames must not tell which moment it is about.
    asked = frames_of.asked(question) if probe.sees_question else []
    if asked and set(asked).isdisjoint(frames):
        every, needed = frames_of.every(question), asked[len(asked) // 2]
        gaps = [abs(every.index(frame) - every.index(needed)) for frame in frames]
        frames[gaps.index(min(gaps))] = needed
    return frames


async def _is_right(
    probe: Probe, question: Question, frames: Sequence[Frame], turn: int, asker: Asker
) -> bool:
    options = question.options[turn:] + question.options[:turn]
    name = "probe" if probe.sees_question else "probe_no_question"
    prompt = Prompts().fill(name, question=question.question, options="\n".join(lettered(options)))
    images = [frame.path for frame in frames]
    choice = await asker.read(
        with_times(prompt, frames), images, lambda reply: read_choice(reply, options)
    )
    return choice is not None and (choice + turn) % len(options) == question.key


async def _by_yes(probe: Probe, question: Question, frames: Sequence[Frame], asker: Asker) -> float:
    name, beliefs = _YES_PROMPTS[probe.sees_question, probe.sees_frames], []
    for option in question.options:
        prompt = Prompts().fill(name, question=question.question, option=option)
        belief = await asker.belief(with_times(prompt, frames), [frame.path for frame in frames])
        beliefs.append(-1.0 if belief is None else belief)
    # An option with an unreadable reply is never the choice.
    return credit_for(question, beliefs) if max(beliefs) >= 0 else 0.0

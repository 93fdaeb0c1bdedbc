"""The probes that put a question, or a part of one, to a chat model."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.formats.questions.question import Question, lettered
from pytest_qgen.models.images import spread
from pytest_qgen.probes.asking import (
    Asker,
    ProbeResult,
    Scoring,
    chance_on,
    credit_for,
    in_lanes,
    with_times,
)
from pytest_qgen.probes.choices import read_choice
from pytest_qgen.probes.frames import Frame, Frames

# By whether a probe sees the question, and whether it sees frames.
_YES_PROMPTS = {
    (False, False): "probe_option_only",
    (True, False): "probe_answer_no_video",
    (False, True): "probe_shown",
    (True, True): "probe_answer",
}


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

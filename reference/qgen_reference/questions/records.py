"""The values that pass between the steps of a slot, and why an attempt ends without a question."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pytest_qgen.models import UnreadableReply


@dataclass(frozen=True)
class Material:
    """The part of a video that one question is about.

    Attributes:
        frame_paths: Its frames, in the order of time.
        subtitle_sentences: What is said in it.
        cross_l2_texts: Summaries of the video's other segments.
        source_nodes: The ids of its segments and frames in the tree.
        time_span: Its start and end in seconds, if the tree has times.
    """

    frame_paths: Sequence[str]
    subtitle_sentences: Sequence[str] = ()
    cross_l2_texts: Sequence[str] = ()
    source_nodes: Sequence[str] = ()
    time_span: tuple[float, float] | None = None


@dataclass(frozen=True, kw_only=True)
class _Question:
    question_id: str
    video_id: str
    task_type: str
    skill_target: str | None = None
    question: str
    options: tuple[str, ...]
    answer: str
    source_nodes: tuple[str, ...]
    difficulty: str | None
    time_span: tuple[float, float] | None = None


@dataclass(frozen=True, kw_only=True)
class CandidateQuestion(_Question):
    """A question on its way through the gates. Its other fields are those of `GeneratedQuestion`.

    Attributes:
        subtitle_sentences: What is said in its part of the video.
        frame_paths: The frames that it was written from.
    """

    subtitle_sentences: tuple[str, ...]
    frame_paths: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class GeneratedQuestion(_Question):
    """An accepted question.

    Attributes:
        question_id: The video's id, the task type and the slot's number.
        video_id: The id of the video's tree.
        task_type: One of `TASK_TYPES`.
        skill_target: The skill that the task type trains, if it names one.
        question: The stem.
        options: Four texts that read "A. text".
        answer: The key's letter.
        source_nodes: The ids of the tree's nodes that it was written from.
        difficulty: "easy", "medium" or "hard" if it was measured, and otherwise None.
        time_span: The start and end, in seconds, of the part of the video that it asks about.
        family: The group of task types that share a leak probe.
        difficulty_steps: The fewest frames with which the model answers right, if measured.
        sub_pattern: The one of `AR_SUB_PATTERNS` that it was written to, if any.
    """

    family: str | None = None
    difficulty_steps: int | None = None
    sub_pattern: str | None = None


_LONGEST_REASON = 300


class Rejection(Exception):
    """Reads "<step>: <detail>", which is stored, and fed back to the next attempt."""

    def __init__(self, step: str, detail: str, *, is_unusable_reply: bool = False) -> None:
        self.step, self.is_unusable_reply = step, is_unusable_reply
        super().__init__(f"{step}: {' '.join(detail.split())[:_LONGEST_REASON]}")


@contextlib.contextmanager
def step(name: str) -> Iterator[None]:
    """A bad reply costs the attempt, never the run."""
    try:
        yield
    except ValueError as error:
        is_unusable = isinstance(error, UnreadableReply)
        raise Rejection(name, str(error), is_unusable_reply=is_unusable) from None

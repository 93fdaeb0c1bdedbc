"""The values that pass between the steps of a slot."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Material:
    """The part of a video that one question is about."""

    frame_paths: Sequence[str]
    subtitle_sentences: Sequence[str] = ()
    cross_l2_texts: Sequence[str] = ()
    source_nodes: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class _Question:
    """Options read "A. text", and the answer is a letter."""

    question_id: str
    video_id: str
    task_type: str
    skill_target: str | None = None
    question: str
    options: tuple[str, ...]
    answer: str
    source_nodes: tuple[str, ...]
    difficulty: str


@dataclass(frozen=True, kw_only=True)
class CandidateQuestion(_Question):
    subtitle_sentences: tuple[str, ...]
    frame_paths: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class GeneratedQuestion(_Question):
    family: str | None = None
    difficulty_steps: int | None = None
    sub_pattern: str | None = None

"""The question files, which are written from the store and never the other way round."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from pytest_qgen.formats.files import write_json
from qgen_reference.questions.records import GeneratedQuestion
from qgen_reference.questions.strategies import TASK_TYPES

FORMAT_VERSION = 1
ACCEPTED_NAME, META_NAME = "accepted_questions.json", "meta.json"
_KEYS = (
    "question_id",
    "video_id",
    "task_type",
    "question",
    "options",
    "answer",
    "source_nodes",
    "difficulty",
    "family",
    "skill_target",
    "sub_pattern",
)


class VideoFacts(msgspec.Struct):
    duration_seconds: float = 0.0
    duration_category: str = ""
    domain: str = ""


class Meta(msgspec.Struct):
    """What the lists of questions have no place for, their format's version first."""

    version: int = FORMAT_VERSION
    settings: dict[str, Any] = {}
    videos: dict[str, VideoFacts] = {}
    difficulty_steps: dict[str, int] = {}


def serialize(question: GeneratedQuestion) -> dict[str, Any]:
    return {key: getattr(question, key) for key in _KEYS}


def slot_order(question: GeneratedQuestion) -> tuple[int, int]:
    number = question.question_id.rpartition("_")[2]
    return TASK_TYPES.index(question.task_type), int(number) if number.isdecimal() else 0


def write_question_files(folder: Path, questions: Sequence[GeneratedQuestion], meta: Meta) -> None:
    by_video = defaultdict(list)
    for question in questions:
        by_video[question.video_id].append(serialize(question))
    for video_id, records in by_video.items():
        write_json(folder / f"{video_id}.json", records)
    write_json(folder / ACCEPTED_NAME, list(map(serialize, questions)))
    write_json(folder / META_NAME, meta)

"""A run's folder. Its question files are written from the store, never the other way round."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import filelock
import msgspec

from pytest_qgen.formats.file_names import child
from pytest_qgen.formats.files import InputError, read_versioned, write_json
from pytest_qgen.formats.questions.run_store import STORE_NAME
from pytest_qgen.formats.video.tree import VideoTree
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
    "time_span",
)


class VideoFacts(msgspec.Struct):
    duration_seconds: float = 0.0
    duration_category: str = ""
    domain: str = ""
    # Of the video's file. A tree without a source.json gives none.
    sha256: str = ""


class Meta(msgspec.Struct):
    """What the lists of questions have no place for, their format's version first."""

    version: int = FORMAT_VERSION
    settings: dict[str, Any] = {}
    videos: dict[str, VideoFacts] = {}
    difficulty_steps: dict[str, int] = {}
    # What the files held when they were written, to tell a deleted question from a new one.
    question_ids: list[str] = []


def read_meta(folder: Path) -> Meta:
    path = folder / META_NAME
    return read_versioned(path, Meta, FORMAT_VERSION) if path.exists() else Meta()


def serialize(question: GeneratedQuestion) -> dict[str, Any]:
    return {key: getattr(question, key) for key in _KEYS}


def slot_order(question: GeneratedQuestion) -> tuple[int, int]:
    number = question.question_id.rpartition("_")[2]
    return TASK_TYPES.index(question.task_type), int(number) if number.isdecimal() else 0


def videos_of(
    folder: Path, trees: Sequence[VideoTree], questions: Sequence[GeneratedQuestion]
) -> dict[str, VideoFacts]:
    """Return the facts for meta.json. Refuse a video that was replaced since it gave questions."""
    videos: dict[str, VideoFacts] = {}
    with contextlib.suppress(InputError):  # A damaged meta.json is written anew.
        asked_about = {question.video_id for question in questions}
        videos = {
            id_: facts for id_, facts in read_meta(folder).videos.items() if id_ in asked_about
        }
    for tree in trees:
        now = msgspec.convert(tree.stored, VideoFacts, from_attributes=True)
        now.sha256 = tree.source.sha256 if tree.source else ""
        before = videos.get(tree.video_id, now)
        digests = {before.sha256, now.sha256} - {""}
        if len(digests) > 1 or abs(before.duration_seconds - now.duration_seconds) > 1:
            raise InputError(
                f"{folder} holds questions on another video named {tree.video_id} than that of "
                f"{tree.folder}; choose another output folder, or rename the new video"
            )
        videos[tree.video_id] = now
    return videos


def meta_of(
    settings: dict[str, Any], videos: dict[str, VideoFacts], questions: Sequence[GeneratedQuestion]
) -> Meta:
    steps = {q.question_id: q.difficulty_steps for q in questions if q.difficulty_steps}
    ids = [question.question_id for question in questions]
    return Meta(settings=settings, videos=videos, difficulty_steps=steps, question_ids=ids)


@contextlib.contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(folder / ".lock").acquire(timeout=0)
    except filelock.Timeout:
        raise InputError(f"another run is writing to {folder}") from None
    except OSError as error:
        raise InputError(f"{folder} cannot be the output folder: {error.strerror}") from None
    with lock:
        if not (folder / STORE_NAME).exists() and (found := sorted(folder.glob("*.json"))):
            raise InputError(
                f"{found[0]} is not from a run, and could be lost; use an empty folder"
            )
        yield


def write_question_files(folder: Path, questions: Sequence[GeneratedQuestion], meta: Meta) -> None:
    by_video = defaultdict(list)
    for question in questions:
        by_video[question.video_id].append(serialize(question))
    for video_id, records in by_video.items():
        write_json(video_file(folder, video_id), records)
    write_json(folder / ACCEPTED_NAME, list(map(serialize, questions)))
    write_json(folder / META_NAME, meta)


def video_file(folder: Path, video_id: str) -> Path:
    return child(folder, f"{video_id}.json")

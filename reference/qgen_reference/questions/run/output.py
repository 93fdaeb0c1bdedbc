"""A run's folder. Its question files are written from the store, and undo no edit by hand."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any

import filelock
import msgspec

from pytest_qgen.formats.files import InputError, read_json, write_json
from pytest_qgen.formats.questions.review import Review
from pytest_qgen.formats.questions.run_store import STORE_NAME
from pytest_qgen.formats.runs import (
    ACCEPTED_NAME,
    META_NAME,
    GeneratedQuestion,
    Meta,
    VideoFacts,
    edited,
    read_meta,
    serialize,
    video_file,
)
from pytest_qgen.formats.video.tree import VideoTree
from qgen_reference.questions.run.store import Item, accepted_questions, question_of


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


_DAMAGED = "it is no JSON list"


def refuse_hand_edits(folder: Path, items: Sequence[Item], review: Review) -> None:
    """Stop a run before it has changed or paid for anything."""
    for path, change in _hand_edits(folder, items, review):
        if change != _DAMAGED:
            raise InputError(
                f"{path} was edited by hand ({change}), and this run would undo that. Move the "
                "file out of the folder to go on. Edits that are made in `qgen review` last."
            )


def keep_hand_edits(folder: Path, items: Sequence[Item], review: Review) -> Iterator[str]:
    """Rename the files that are damaged or were edited during the run, and say so."""
    for path, change in _hand_edits(folder, items, review):
        names = (path.with_name(f"{path.name}.edited-{number}") for number in count(1))
        kept = path.rename(next(name for name in names if not name.exists()))
        yield f"{path} is not as the run left it ({change}); that file is now {kept.name}"


def _hand_edits(folder: Path, items: Sequence[Item], review: Review) -> Iterator[tuple[Path, str]]:
    """After a kill the files lag behind the store, so any wording that the run knows is its own."""
    by_id = defaultdict(list)
    for question in filter(None, map(question_of, items)):
        by_id[question.question_id].append(question)
    edits = [edited(q, d) for d in review.decisions if d.edited for q in by_id.get(d.id, ())]
    known = [*edits, *(question for questions in by_id.values() for question in questions)]
    own = {_content(serialize(question)) for question in known}
    written: set[str] = set()
    with contextlib.suppress(InputError):  # A damaged meta.json is written anew too.
        written.update(read_meta(folder).question_ids)
    files: dict[Path, list[str]] = {video_file(folder, q.video_id): [] for q in known}
    whole = files[folder / ACCEPTED_NAME] = []
    for question in accepted_questions(items):
        if question.question_id in written:
            files[video_file(folder, question.video_id)].append(question.question_id)
            whole.append(question.question_id)
    for path, ids in files.items():
        if path.exists() and (change := _change_in(path, ids, own)):
            yield path, change


def _change_in(path: Path, ids: Sequence[str], own: set[bytes]) -> str | None:
    try:
        records = read_json(path, list[Any])
    except InputError:
        return _DAMAGED
    for record in records:
        if not isinstance(record, dict):
            return "it has an entry that is no question"
        if _content(record) not in own:
            return f"{record.get('question_id', 'a question')} is changed or new"
    present = {record["question_id"] for record in records}
    return next((f"{id_} is gone" for id_ in ids if id_ not in present), None)


def _content(record: dict[str, Any]) -> bytes:
    """An older run's records lack the fields that are None today."""
    return msgspec.json.encode({k: v for k, v in record.items() if v is not None}, order="sorted")

"""What an export is made from."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.question import Question, label, lettered
from pytest_qgen.formats.questions.review import review_of
from pytest_qgen.formats.questions.set_aside import places_by_reason
from pytest_qgen.formats.questions.sets import read_questions
from pytest_qgen.rules.findings import counted, some

_VIDEO_ENDINGS = (".mp4", ".mkv", ".avi", ".mov", ".webm", ".m4v", ".mpg", ".mpeg", ".flv", ".wmv")


class ExportedQuestion(msgspec.Struct):
    """A question whose options read "A. text", and whose answer key is a letter."""

    question_id: str
    video_id: str
    task_type: str
    question: str
    options: tuple[str, ...]
    answer: str
    # The seconds of the video that the question is about.
    time_span: tuple[float, float] | None = None
    source_nodes: tuple[str, ...] = ()

    @property
    def span_column(self) -> dict[str, list[float]]:
        """The column `time_span`, which a question without one does not get."""
        return {"time_span": list(self.time_span)} if self.time_span else {}


@dataclass(frozen=True)
class ExportSet:
    """The questions, and by video id what is known of their videos."""

    questions: Sequence[ExportedQuestion]
    # "short", "medium" or "long".
    durations: Mapping[str, str] = field(default_factory=dict)
    domains: Mapping[str, str] = field(default_factory=dict)
    # The length and the SHA-256 of the file that the questions were written from, if known.
    seconds: Mapping[str, float] = field(default_factory=dict)
    digests: Mapping[str, str] = field(default_factory=dict)
    # The questions as the format `jsonl` has them. They can be gone through once.
    records: Iterable[Mapping[str, object]] = ()
    # For runs: how many near-duplicates were dropped.
    duplicates: int | None = None
    # What a user must know about them, a line each.
    notes: Sequence[str] = ()

    @property
    def counts(self) -> str:
        dropped = "" if self.duplicates is None else f", {self.duplicates} duplicates dropped"
        return f"{len(self.questions)} questions{dropped}"


def read_files(paths: Sequence[Path], *reading: str | None) -> ExportSet:
    """Take every item that has a key and was not rejected. `reading` goes to `read_questions`."""
    questions, notes, uses = [], list[str](), Counter[str]()
    for path in paths:
        for item in _usable(path, reading, notes):
            uses[item.id] += 1
            id_ = item.id if uses[item.id] == 1 else f"{item.id}-{uses[item.id]}"
            video = Path(item.video_id)
            questions.append(
                ExportedQuestion(
                    id_,
                    video.stem if video.suffix.lower() in _VIDEO_ENDINGS else item.video_id,
                    item.task_type,
                    item.question,
                    lettered(item.options),
                    label(item.key or 0),
                    item.time_span,
                    tuple(item.source_nodes),
                )
            )
    if not questions:
        raise InputError(f"{some(paths)}: no question to export; {'; '.join(notes)}")
    return ExportSet(questions, records=map(msgspec.structs.asdict, questions), notes=notes)


def _usable(path: Path, reading: Sequence[str | None], notes: list[str]) -> list[Question]:
    found, review = read_questions(path, *reading), review_of(path)
    decisions = review.on(found.questions) if review else [None] * len(found.questions)
    pairs = list(zip(found.questions, decisions, strict=True))
    edited = [
        d.applied_to(item) if d else item for item, d in pairs if not d or d.verdict != "reject"
    ]
    left_out = dict(places_by_reason(found.set_aside))
    left_out["rejected in review"] = [item.id for item, d in pairs if d and d.verdict == "reject"]
    left_out["without a usable key"] = [item.id for item in edited if item.key is None]
    notes += [
        f"{path}: left out {counted(len(places), 'record')}, {reason} ({some(places)})"
        for reason, places in left_out.items()
        if places
    ]
    contexts = (line for item in edited for line in item.context.split("\n"))
    if names := [*dict.fromkeys(line.partition(": ")[0] for line in contexts if ": " in line)]:
        notes.append(f"{path}: a model is not shown the fields {some(names)}, which are left out")
    return [item for item in edited if item.key is not None]

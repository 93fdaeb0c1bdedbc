"""What an export is made from: question files, or the runs and shards of `qgen generate`."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

import msgspec

from pytest_qgen.formats import runs
from pytest_qgen.formats.file_names import is_safe
from pytest_qgen.formats.files import InputError, read_json
from pytest_qgen.formats.questions.question import Question, label, lettered
from pytest_qgen.formats.questions.review import review_of
from pytest_qgen.formats.questions.set_aside import places_by_reason
from pytest_qgen.formats.questions.sets import read_questions
from pytest_qgen.formats.runs import ACCEPTED_NAME, GeneratedQuestion
from pytest_qgen.formats.video.tree import duration_category
from pytest_qgen.rules.findings import Verdict, counted, some
from pytest_qgen.tools.export.near_duplicates import repeats

_VIDEO_ENDINGS = (".mp4", ".mkv", ".avi", ".mov", ".webm", ".m4v", ".mpg", ".mpeg", ".flv", ".wmv")
_SHARD_FOLDER = re.compile(r"shard-\d+-of-(\d+)")
_DEFAULT_THRESHOLD = 0.8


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
    """The questions, and what is known of their videos."""

    questions: Sequence[ExportedQuestion]
    # The questions as the format `jsonl` has them. They can be gone through once.
    records: Iterable[Mapping[str, object]]
    # What a user must know about them, a line each.
    notes: Sequence[str]
    # Only runs have these: the facts by video id, and how many near-duplicates were dropped.
    videos: Mapping[str, runs.VideoFacts] = field(default_factory=dict)
    duplicates: int | None = None

    @property
    def counts(self) -> str:
        dropped = "" if self.duplicates is None else f", {self.duplicates} duplicates dropped"
        return f"{len(self.questions)} questions{dropped}"

    def facts(self, video_id: str) -> runs.VideoFacts:
        return self.videos.get(video_id) or runs.VideoFacts()

    def duration(self, video_id: str, unknown: str) -> str:
        """Return "short", "medium" or "long"."""
        if (facts := self.videos.get(video_id)) is None:
            return unknown
        if facts.duration_category in ("short", "medium", "long"):
            return facts.duration_category
        return duration_category(facts.duration_seconds)


def read_files(paths: Sequence[Path], *reading: str | None) -> ExportSet:
    """Take every item that has a key and was not rejected. `reading` goes to `read_questions`."""
    questions, notes, uses = [], list[str](), Counter[str]()
    for path in paths:
        for item in _usable(path, reading, notes):
            video = Path(item.video_id)
            questions.append(
                ExportedQuestion(
                    _unused(item.id, uses),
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
    return ExportSet(questions, map(msgspec.structs.asdict, questions), notes)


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
    usable = [item for item in edited if item.key is not None]
    # They stay, since a published set without them would give scores that nobody can compare.
    if broken := _broken(usable):
        notes.append(
            f"{path}: kept {counted(len(broken), 'broken item')} ({some(broken)}); "
            "export the output of `qgen filter` to be without them"
        )
    return usable


def _broken(questions: Sequence[Question]) -> list[str]:
    from pytest_qgen.rules.questions import items  # A run's export does without SciPy.

    verdict, errors = Verdict(""), [rule for rule in items.RULES if rule.severity == "error"]
    verdict.apply(errors, items.Items(questions), "")
    return list(dict.fromkeys(finding.subject for finding in verdict.findings))


def is_of_a_run(path: Path) -> bool:
    return path.is_dir() or (path.suffix == ".json" and path.with_name(ACCEPTED_NAME).exists())


def read_runs(sources: Sequence[Path], on_progress: Callable[[int, int], None]) -> ExportSet:
    """Read runs or shards together. Of two near-duplicates, the lower slot's stays."""
    found = {file for source in sources for file in _question_files(source)}
    files = sorted(found, key=lambda file: file.parts)  # Paths themselves ignore case on Windows.
    questions, of_moments = list[GeneratedQuestion](), set[GeneratedQuestion]()
    videos, thresholds, notes = dict[str, runs.VideoFacts](), [], list[str]()
    for file in files:
        meta, reviewed = runs.read_meta(file.parent), _reviewed(file, notes)
        videos |= meta.videos
        thresholds.append(meta.settings.get("dedup_threshold", _DEFAULT_THRESHOLD))
        questions += reviewed
        of_moments.update(q for q in reviewed if meta.takes_moments(q.task_type))
    shards = [match for file in files if (match := _SHARD_FOLDER.fullmatch(file.parent.name))]
    if shards and len(shards) < int(shards[0][1]):
        notes.append(f"only {len(shards)} of {shards[0][1]} shards are here")
    if not questions:
        raise InputError(f"{some(files)}: {'; '.join(['no accepted question to export', *notes])}")

    kept, uses = [], Counter[str]()
    verdicts = _with_repeats(questions, of_moments, min(thresholds))
    for done, (question, is_repeat) in enumerate(verdicts, 1):
        on_progress(done, len(questions))
        if not is_repeat:
            id_ = _unused(question.question_id, uses)  # Runs with two seeds fill the same slots.
            kept.append(
                question if id_ == question.question_id else replace(question, question_id=id_)
            )
    exported = msgspec.convert(kept, list[ExportedQuestion], from_attributes=True)
    return ExportSet(exported, map(runs.serialize, kept), notes, videos, len(questions) - len(kept))


def _unused(id_: str, uses: Counter[str]) -> str:
    uses[id_] += 1
    return id_ if uses[id_] == 1 else f"{id_}-{uses[id_]}"


def _with_repeats(
    questions: list[GeneratedQuestion], of_moments: set[GeneratedQuestion], threshold: float
) -> Iterator[tuple[GeneratedQuestion, bool]]:
    """The questions of the `moments` policy are alike by design. Only a copy repeats one."""
    for _, group in groupby(sorted(questions, key=runs.slot_order), lambda q: q.task_type):
        of_one_type = list(group)
        prints = [
            frozenset([runs.identity(q)]) if q in of_moments else runs.fingerprint(q)
            for q in of_one_type
        ]
        yield from zip(of_one_type, repeats(prints, threshold), strict=True)


def _question_files(source: Path) -> list[Path]:
    if not source.exists():
        raise InputError(f"{source} does not exist")
    patterns = (ACCEPTED_NAME, f"shard-*/{ACCEPTED_NAME}")
    files = [source] if source.is_file() else [f for p in patterns for f in source.glob(p)]
    if not files:
        raise InputError(f"{source} holds no {ACCEPTED_NAME}; give a run's output folder")
    return [file.resolve() for file in files]


def _reviewed(file: Path, notes: list[str]) -> list[GeneratedQuestion]:
    written, review = list(_read_run_file(file)), runs.review_for(file)
    kept = runs.as_reviewed(written, review)
    if review.decisions:
        counts = f"{len(written) - len(kept)} rejected, {len(set(kept) - set(written))} edited"
        notes.append(f"applied the review of {file}: {counts}")
    by_video = defaultdict(set)
    for question in written if file.name == ACCEPTED_NAME else ():
        by_video[question.video_id].add(question)
    for video_id in filter(is_safe, by_video):
        path = file.with_name(f"{video_id}.json")
        if path.exists() and set(_read_run_file(path)) != by_video[video_id]:
            notes.append(f"{path} differs from {file.name}, and only {file.name} is exported")
    return kept


def _read_run_file(path: Path) -> Iterator[GeneratedQuestion]:
    """It may have been edited by hand, and its answer be "b" or "(B)"."""
    for question in read_json(path, list[GeneratedQuestion]):
        try:
            if question.task_type not in runs.TASK_TYPES:
                raise ValueError(f"unknown task type {question.task_type!r}")
            letter = label(runs.position_of(question.answer, question.options))
        except ValueError as error:
            raise InputError(f"{path}: {question.question_id}: {error}") from None
        yield question if letter == question.answer else replace(question, answer=letter)

"""Reading runs and shards together, as one set without near-duplicates."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from pytest_qgen.formats.file_names import is_safe
from pytest_qgen.formats.files import InputError, read_json
from pytest_qgen.formats.questions.question import label
from pytest_qgen.formats.video.tree import duration_category
from qgen_reference.questions.config import PipelineConfig
from qgen_reference.questions.export.near_duplicates import repeats
from qgen_reference.questions.options import position_of
from qgen_reference.questions.records import GeneratedQuestion
from qgen_reference.questions.run import output
from qgen_reference.questions.run.duplicates import fingerprint, identity
from qgen_reference.questions.run.reviews import as_reviewed, review_for
from qgen_reference.questions.strategies import TASK_TYPES

_POLICY = ("selector_policy", "moment_task_types")
_SHARD_FOLDER = re.compile(r"shard-\d+-of-(\d+)")


@dataclass
class MergedRuns:
    """The questions that stay, what is known of their videos, and how many were dropped."""

    questions: list[GeneratedQuestion] = field(default_factory=list)
    videos: dict[str, output.VideoFacts] = field(default_factory=dict)
    duplicates: int = 0

    def durations(self) -> dict[str, str]:
        """Return "short", "medium" or "long" for each video that a run's meta.json knows."""
        return {
            video_id: facts.duration_category
            if facts.duration_category in ("short", "medium", "long")
            else duration_category(facts.duration_seconds)
            for video_id, facts in self.videos.items()
        }


def merge_runs(
    sources: Sequence[Path],
    notify: Callable[[str], None],
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> MergedRuns:
    """Read runs or shards together. Of two near-duplicates, the lower slot's stays."""
    merged, thresholds = MergedRuns(), []
    questions: list[GeneratedQuestion] = []
    siblings: set[GeneratedQuestion] = set()
    found = {file for source in sources for file in _question_files(source)}
    files = sorted(found, key=lambda file: file.parts)  # Paths themselves ignore case on Windows.
    for file in files:
        meta = output.read_meta(file.parent)
        merged.videos |= meta.videos
        thresholds.append(meta.settings.get("dedup_threshold", PipelineConfig.dedup_threshold))
        written = list(_read_questions(file))
        kept = _reviewed(file, written, notify)
        questions += kept
        run = PipelineConfig(**{k: v for k, v in meta.settings.items() if k in _POLICY and v})
        siblings.update(question for question in kept if run.takes_moments(question.task_type))
        for path in _differing(file, written):
            notify(f"{path} differs from {file.name}, and only {file.name} is exported")
    shards = [match for file in files if (match := _SHARD_FOLDER.fullmatch(file.parent.name))]
    if shards and len(shards) < int(shards[0][1]):
        notify(f"only {len(shards)} of {shards[0][1]} shards are here")
    if not questions:
        raise InputError(f"{', '.join(map(str, files))}: no accepted question to export")

    id_uses: Counter[str] = Counter()
    verdicts = _with_repeats(questions, siblings, min(thresholds))
    for done, (question, is_repeat) in enumerate(verdicts, 1):
        on_progress(done, len(questions))
        if is_repeat:
            merged.duplicates += 1
            continue
        id_uses[question.question_id] += 1
        if (uses := id_uses[question.question_id]) > 1:  # Runs with two seeds fill the same slots.
            question = replace(question, question_id=f"{question.question_id}-{uses}")
        merged.questions.append(question)
    return merged


def _with_repeats(
    questions: list[GeneratedQuestion], siblings: set[GeneratedQuestion], threshold: float
) -> Iterator[tuple[GeneratedQuestion, bool]]:
    """The siblings of the `moments` policy are alike by design. Only a copy repeats one."""
    for _, group in groupby(sorted(questions, key=output.slot_order), lambda q: q.task_type):
        of_one_type = list(group)
        prints = [
            frozenset([identity(q)]) if q in siblings else fingerprint(q) for q in of_one_type
        ]
        yield from zip(of_one_type, repeats(prints, threshold), strict=True)


def _question_files(source: Path) -> list[Path]:
    if not source.exists():
        raise InputError(f"{source} does not exist")
    patterns = (output.ACCEPTED_NAME, f"shard-*/{output.ACCEPTED_NAME}")
    files = [source] if source.is_file() else [f for p in patterns for f in source.glob(p)]
    if not files:
        raise InputError(f"{source} holds no {output.ACCEPTED_NAME}; give a run's output folder")
    return [file.resolve() for file in files]


def _reviewed(
    file: Path, written: list[GeneratedQuestion], notify: Callable[[str], None]
) -> list[GeneratedQuestion]:
    review = review_for(file)
    kept = as_reviewed(written, review)
    if review.decisions:
        counts = f"{len(written) - len(kept)} rejected, {len(set(kept) - set(written))} edited"
        notify(f"applied the review of {file}: {counts}")
    return kept


def _differing(file: Path, written: list[GeneratedQuestion]) -> Iterator[Path]:
    """Yield a run's files for single videos that were edited apart from its whole list."""
    by_video = defaultdict(set)
    for question in written if file.name == output.ACCEPTED_NAME else ():
        by_video[question.video_id].add(question)
    for video_id, questions in by_video.items():
        path = file.with_name(f"{video_id}.json") if is_safe(video_id) else file
        if path != file and path.exists() and set(_read_questions(path)) != questions:
            yield path


def _read_questions(path: Path) -> Iterator[GeneratedQuestion]:
    for question in read_json(path, list[GeneratedQuestion]):
        try:
            if question.task_type not in TASK_TYPES:
                raise ValueError(f"unknown task type {question.task_type!r}")
            letter = label(position_of(question.answer, question.options))
        except ValueError as error:
            raise InputError(f"{path}: {question.question_id}: {error}") from None
        yield question if letter == question.answer else replace(question, answer=letter)

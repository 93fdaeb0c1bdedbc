"""The folder of a `qgen generate` run, which `qgen export` reads: its questions and meta.json."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import msgspec

from pytest_qgen.formats.files import read_versioned
from pytest_qgen.formats.questions.question import label, lettered
from pytest_qgen.formats.questions.review import Decision, Review, review_of
from pytest_qgen.formats.questions.sets import decode_questions

FORMAT_VERSION = 1
ACCEPTED_NAME, META_NAME = "accepted_questions.json", "meta.json"
# The twelve task types, by Video-MME's names.
TASK_TYPES = (
    "Action Recognition",
    "Action Reasoning",
    "Attribute Perception",
    "Counting Problem",
    "Information Synopsis",
    "Object Recognition",
    "Object Reasoning",
    "OCR Problems",
    "Spatial Perception",
    "Spatial Reasoning",
    "Temporal Perception",
    "Temporal Reasoning",
)


@dataclass(frozen=True, kw_only=True)
class GeneratedQuestion:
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

    # In the order of the files.
    question_id: str
    video_id: str
    task_type: str
    question: str
    options: tuple[str, ...]
    answer: str
    source_nodes: tuple[str, ...]
    difficulty: str | None
    family: str | None = None
    skill_target: str | None = None
    sub_pattern: str | None = None
    time_span: tuple[float, float] | None = None
    difficulty_steps: int | None = None

    @property
    def key(self) -> str:
        """The text of the right option."""
        return self.options[ord(self.answer) - ord("A")].removeprefix(f"{self.answer}. ")


# meta.json holds the one that is left out.
_KEYS = [field.name for field in fields(GeneratedQuestion) if field.name != "difficulty_steps"]


def position_of(letter: str, options: Sequence[str]) -> int:
    """Take "b", "B." or "(B)". Raise ValueError for a letter that names no option."""
    match = re.fullmatch(r"\(?([A-Z])(?:[.):].*)?", letter.strip().upper(), re.DOTALL)
    position = ord(match[1]) - ord("A") if match else len(options)
    if position >= len(options):
        raise ValueError(f"the answer {letter!r} names none of the {len(options)} options")
    return position


def serialize(question: GeneratedQuestion) -> dict[str, Any]:
    return {key: getattr(question, key) for key in _KEYS}


def slot_order(question: GeneratedQuestion) -> tuple[int, int]:
    number = question.question_id.rpartition("_")[2]
    return TASK_TYPES.index(question.task_type), int(number) if number.isdecimal() else 0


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

    def takes_moments(self, task_type: str) -> bool:
        """Did this type's questions come from the `moments` policy?"""
        if task_type == "Action Recognition":
            return bool(self.settings.get("selector_policy") == "moments")
        return task_type in (self.settings.get("moment_task_types") or ())


def read_meta(folder: Path) -> Meta:
    path = folder / META_NAME
    return read_versioned(path, Meta, FORMAT_VERSION) if path.exists() else Meta()


def video_file(folder: Path, video_id: str) -> Path:
    return folder / f"{video_id}.json"


def review_for(file: Path) -> Review:
    """Return a file's review. Those of a run's files for single videos count for the whole run."""
    files = {file}
    if file.name == ACCEPTED_NAME:
        found = file.parent.glob("*.review*.json")
        files |= {path.with_name(f"{path.name.rpartition('.review')[0]}.json") for path in found}
    reviews = filter(None, map(review_of, sorted(files)))
    return Review(decisions=list(dict.fromkeys(d for r in reviews for d in r.decisions)))


def decisions_on(questions: Sequence[GeneratedQuestion], review: Review) -> list[Decision | None]:
    """The questions are read as the page read them, so that an unchanged one is recognised."""
    if not (questions and review.decisions):
        return [None] * len(questions)
    data = msgspec.json.encode(list(map(serialize, questions)))
    return review.on(decode_questions(data, Path(ACCEPTED_NAME), None, None).questions)


def as_reviewed(questions: Sequence[GeneratedQuestion], review: Review) -> list[GeneratedQuestion]:
    """Return the questions with their edits, and without the rejected ones."""
    decided = zip(questions, decisions_on(questions, review), strict=True)
    return [edited(q, d) if d else q for q, d in decided if not (d and d.verdict == "reject")]


def edited(question: GeneratedQuestion, decision: Decision) -> GeneratedQuestion:
    """The difficulty was measured on the old wording, so an edit takes it away."""
    new = decision.result
    changed = replace(
        question, question=new.question, options=lettered(new.options), answer=label(new.key or 0)
    )
    if changed == question:
        return question
    return replace(changed, difficulty=None, difficulty_steps=None)


Fingerprint = frozenset[object]
# Chinese and Japanese have no spaces, so each of their characters is a word.
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W\u3040-\u30ff\u3400-\u9fff]+")


def fingerprint(question: GeneratedQuestion) -> Fingerprint:
    """The words of stem and key, and their pairs: "A then B" is not "B then A"."""
    text = f"{question.question} {question.key}"
    words = _WORD.findall(unicodedata.normalize("NFKC", text).casefold())
    return frozenset([*words, *pairwise(words)])


def identity(question: GeneratedQuestion) -> tuple[str, str, str]:
    """The video, the stem and the key, which only a copy of the question shares."""
    return question.video_id, question.question, question.key


def alike(first: Fingerprint, second: Fingerprint, threshold: float) -> bool:
    """Is their Jaccard index above the threshold?"""
    shared = len(first & second)
    return shared / (len(first) + len(second) - shared or 1) > threshold

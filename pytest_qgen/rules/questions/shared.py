"""Items that stand in more than one file of a run, as when a test set leaks into a training set."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import digest
from pytest_qgen.formats.questions.question import Question, folded
from pytest_qgen.rules.findings import Problem, RuleSet

_MEDIA_ENDING = re.compile(r"\.(mp4|mkv|avi|mov|webm|jpe?g|png)$", re.IGNORECASE)


@dataclass(frozen=True)
class FileItems:
    """The questions of one file."""

    path: Path
    questions: Sequence[Question]

    @cached_property
    def by_text(self) -> dict[str, list[Question]]:
        """The items with each question and options, whatever their case, spacing and order."""
        found = defaultdict(list)
        for item in self.questions:
            found[_text(item)].append(item)
        return found

    @cached_property
    def names_videos(self) -> bool:
        """Where a file names no video, its own name stands in."""
        return {item.video_id for item in self.questions} != {readable(self.path.stem)}

    @cached_property
    def names_folders(self) -> bool:
        """Whether it gives its videos as paths."""
        return any("/" in item.video_id for item in self.questions)

    @cached_property
    def has_context(self) -> bool:
        """Whether it gives clips, times or images."""
        return any(item.context for item in self.questions)


# They judge the last of the files, and run only where there is one before it.
RULES: RuleSet[Sequence[FileItems]] = RuleSet()


@RULES.rule(
    "question-shared",
    "QS-1.9",
    "warning",
    remedy="if the files are splits of one set, drop these from the later one: "
    "qgen filter --report REPORT.json --drop question-shared",
    wrong="an earlier file has the same items",
)
def shared_with_earlier_file(files: Sequence[FileItems]) -> Iterator[Problem]:
    """Only a warning, since the files may be two versions of one set."""
    *earlier, last = files
    found: dict[str, Problem] = {}
    for file in earlier:
        name = readable(str(file.path) if file.path.name == last.path.name else file.path.name)
        for item, twin in _twins(last, file):
            there = "" if twin.id == item.id else f", as {twin.id}"
            video = item.video_id if last.names_videos else ""
            content = ascii((_text(item), video, item.context))
            problem = Problem(
                f"it is also in {name}{there}", item.id, digest(content.encode())[:16]
            )
            found.setdefault(item.id, problem)
    return (found[item.id] for item in last.questions if item.id in found)


def _text(item: Question) -> str:
    return "\n".join([folded(item.question), *sorted(map(folded, item.options))])


def _twins(one: FileItems, other: FileItems) -> Iterator[tuple[Question, Question]]:
    """Items of equal text are told apart only by what both files give."""

    def about(item: Question) -> tuple[str, str]:
        video = ""
        if one.names_videos and other.names_videos:
            video = _MEDIA_ENDING.sub("", item.video_id)
        if not (one.names_folders and other.names_folders):
            video = video.rpartition("/")[2]
        return video, item.context if one.has_context and other.has_context else ""

    for text in one.by_text.keys() & other.by_text.keys():
        twins = {about(twin): twin for twin in reversed(other.by_text[text])}
        for item in one.by_text[text]:
            if twin := twins.get(about(item)):
                yield item, twin

"""What an export is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import msgspec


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
    durations: Mapping[str, str]
    domains: Mapping[str, str]
    # The length and the SHA-256 of the file that the questions were written from, if known.
    seconds: Mapping[str, float]
    digests: Mapping[str, str]

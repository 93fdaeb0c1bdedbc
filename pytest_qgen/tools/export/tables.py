"""The questions as one file, in the layouts that the kits have for Video-MME."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence

from pytest_qgen.formats.questions.tables import as_cell
from pytest_qgen.tools.export.questions import ExportSet

Row = dict[str, object]
# The kits' own Video-MME tasks look these up in fixed lists, and a tree has no sub-category.
_DOMAIN, _SUB_CATEGORY = "Life Record", "Daily Life"


def as_json_lines(records: Iterable[Mapping[str, object]]) -> str:
    """One record a line, in ASCII, which no reader can split in the wrong place."""
    return "".join(f"{json.dumps(record)}\n" for record in records)


def as_tsv(rows: Sequence[Row]) -> str:
    """A column that only some rows have is empty in the others."""
    columns = list(dict.fromkeys(name for row in rows for name in row))
    writer = csv.DictWriter(text := io.StringIO(), columns, delimiter="\t", lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def lmms_eval_rows(export: ExportSet) -> Iterator[Row]:
    """The rows as the kit's task `videomme` reads them."""
    for question in export.questions:
        yield {
            "video_id": question.video_id,
            "duration": export.durations.get(question.video_id, "short"),
            "domain": _DOMAIN,
            "sub_category": _SUB_CATEGORY,
            "url": "",
            "videoID": question.video_id,
            "question_id": question.question_id,
            "task_type": question.task_type,
            "question": question.question,
            "options": question.options,
            "answer": question.answer,
            **question.span_column,
        }


def vlmevalkit_rows(export: ExportSet) -> Iterator[Row]:
    """The rows as the kit's class `VideoMME` reads them."""
    for index, question in enumerate(export.questions):
        yield {
            "index": index,
            "video": question.video_id,
            "video_path": f"./video/{question.video_id}.mp4",
            "duration": export.durations.get(question.video_id, "short"),
            "domain": _DOMAIN,
            "candidates": repr(list(question.options)),  # The kit evaluates this as Python.
            "sub_category": _SUB_CATEGORY,
            "task_type": question.task_type,
            "subtitle_path": f"./subtitle/{question.video_id}.srt",
            "question": as_cell(question.question.replace("\r", "\n")),
            "answer": question.answer,
            **question.span_column,
        }

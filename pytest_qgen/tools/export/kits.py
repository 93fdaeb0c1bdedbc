"""What lmms-eval and VLMEvalKit get: a table alone, or a folder that runs as it stands."""

import csv
import importlib
import io
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import resources
from pathlib import Path
from string import Template
from types import ModuleType

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.tables import as_cell
from pytest_qgen.formats.video.files import digest_of, find_videos, id_of
from pytest_qgen.formats.video.tree import clock, shot_frame_seconds
from pytest_qgen.tools.export.folder import KitFolder
from pytest_qgen.tools.export.sources import ExportSet

_UNKNOWN = "Unknown"
# A question gets frames of the whole video too, so that its wrong options can be seen there.
_WHOLE_VIDEO_FRAMES, _ASKED_FRAMES, _LONGEST_SIDE = 8, 8, 768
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
            "duration": export.duration(question.video_id, "short"),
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
            "duration": export.duration(question.video_id, "short"),
            "domain": _DOMAIN,
            "candidates": repr(list(question.options)),  # The kit evaluates this as Python.
            "sub_category": _SUB_CATEGORY,
            "task_type": question.task_type,
            "subtitle_path": f"./subtitle/{question.video_id}.srt",
            "question": as_cell(question.question.replace("\r", "\n")),
            "answer": question.answer,
            **question.span_column,
        }


def videos_for(export: ExportSet, source: Path) -> dict[str, Path]:
    """Return each question's video by its id, or name those that are missing."""
    found = {id_of(video): video for video in find_videos(source)}
    wanted = dict.fromkeys(question.video_id for question in export.questions)
    if missing := [video_id for video_id in wanted if video_id not in found]:
        raise InputError(
            f"{source} lacks {len(missing)} of the {len(wanted)} videos that the questions are "
            f"about: {', '.join(missing[:5])}. Give --videos what you gave `qgen tree`"
        )
    timed = {question.video_id for question in export.questions if question.time_span}
    for video_id in wanted:
        facts = export.facts(video_id)
        seconds = facts.duration_seconds if video_id in timed else 0
        if _is_another(found[video_id], facts.sha256, seconds):
            raise InputError(
                f"{found[video_id]} is not the video that the questions on {video_id} were written "
                "from. Give --videos what you gave `qgen tree`, or write the questions again"
            )
    return {video_id: found[video_id] for video_id in wanted}


def _is_another(video: Path, sha256: str, seconds: float) -> bool:
    """Runs of earlier releases know a video's length, but not its digest."""
    if sha256:
        return digest_of(video) != sha256
    return bool(seconds and abs(_decoder().picture_duration(video) - seconds) > 1)


@dataclass
class _Stills:
    """The frames that stand in for the video, in each question that names its seconds."""

    files: dict[str, bytes] = field(default_factory=dict)
    # By the question's id: its frames' paths, and the sentence that gives their times.
    names: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    notes: defaultdict[str, str] = field(default_factory=lambda: defaultdict(str))


def _stills(export: ExportSet, videos: Mapping[str, Path]) -> _Stills:
    stills, by_video = _Stills(), defaultdict(list)
    for question in export.questions:
        if question.time_span:
            by_video[question.video_id].append((question, question.time_span))
    for video_id, questions in by_video.items():
        duration = _decoder().picture_duration(videos[video_id])
        whole = _spread_over(0, duration, _WHOLE_VIDEO_FRAMES)
        paths: dict[float, str] = {}
        for question, (start, end) in questions:
            if start > duration + 1:
                raise InputError(
                    f"{question.question_id} asks about {clock(start)}, but {videos[video_id]} "
                    f"ends at {clock(duration)}; times are read as seconds from its start"
                )
            moments = {
                t for id_ in question.source_nodes if (t := shot_frame_seconds(id_)) is not None
            }
            times = sorted(
                {*whole, *(moments or _spread_over(start, min(end, duration), _ASKED_FRAMES))}
            )
            paths |= {time: f"frames/{video_id}/{time:.1f}.jpg" for time in times}
            stills.names[question.question_id] = [paths[time] for time in times]
            asked = clock(start) if start == end else f"{clock(start)} to {clock(end)}"
            stills.notes[question.question_id] = (
                "The images are frames of one video, in order, taken at "
                f"{', '.join(map(clock, times))}. The question is about {asked}."
            )
        jpegs = _decoder().jpegs_at(videos[video_id], sorted(paths), _LONGEST_SIDE)
        stills.files |= dict(zip(map(paths.__getitem__, sorted(paths)), jpegs, strict=True))
    return stills


def _spread_over(start: float, end: float, count: int) -> set[float]:
    """The middles of equal parts, to the tenth of a second that a model is told."""
    return {round(start + (end - start) * (part + 0.5) / count, 1) for part in range(count)}


def _decoder() -> ModuleType:
    try:
        return importlib.import_module("pytest_qgen.formats.video.decode")
    except ImportError as error:
        raise InputError(
            f"{error.name} is missing, and with it the asked frames; install the extra `video`"
        ) from None


def lmms_eval_folder(export: ExportSet, videos: Mapping[str, Path], out: Path) -> KitFolder:
    """A task of its own: one named like a built-in task would lose to that."""
    # The kit takes .webm for sound. WebM is a kind of Matroska.
    endings = {id_: video.suffix.lower().replace(".webm", ".mkv") for id_, video in videos.items()}
    paths = {video_id: f"videos/{video_id}{ending}" for video_id, ending in endings.items()}
    stills = _stills(export, videos)
    rows = (
        {
            "question_id": question.question_id,
            "video_id": question.video_id,
            "video_path": paths[question.video_id],
            "duration": export.duration(question.video_id, ""),
            "domain": export.facts(question.video_id).domain,
            "task_type": question.task_type,
            "question": question.question,
            "options": question.options,
            "answer": question.answer,
            **question.span_column,
            "frames": stills.names[question.question_id],
            "frames_note": stills.notes[question.question_id],
        }
        for question in export.questions
    )
    name = _task_name(out)
    texts = {
        "questions.jsonl": as_json_lines(rows),
        "task.yaml": _template("lmms_eval_task.yaml", name),
        "qgen_task.py": _template("lmms_eval_task.py", name),
    }
    command = ["lmms-eval", "--include_path", str(out.resolve()), "--tasks", name]
    command += ["--model", "openai", "--model_args", "model=MODEL,base_url=URL,api_key=API_KEY"]
    brought = {paths[video_id]: video for video_id, video in videos.items()}
    return KitFolder({**brought, **stills.files, **texts}, command)


def vlmevalkit_folder(export: ExportSet, videos: Mapping[str, Path], out: Path) -> KitFolder:
    """The kit's own table for Video-MME, and a script that adds it to the kit's datasets."""
    # pandas would read an id such as 001 or NA as a number. The kit looks for .mp4 alone, and its
    # decoder tells a format by the content.
    stems = {video_id: f"video-{video_id}" for video_id in videos}
    stills = _stills(export, videos)
    files: dict[str, str | bytes | Path] = {**stills.files}
    for video_id, video in videos.items():
        files[f"video/{stems[video_id]}.mp4"] = video
        if (subtitles := video.with_suffix(".srt")).is_file():
            files[f"subtitle/{stems[video_id]}.srt"] = subtitles
    rows = list(vlmevalkit_rows(export))
    for row, question in zip(rows, export.questions, strict=True):
        stem = stems[question.video_id]
        row |= {
            "video": stem,
            "video_path": f"./video/{stem}.mp4",
            "subtitle_path": f"./subtitle/{stem}.srt",
            "duration": export.duration(question.video_id, _UNKNOWN),
            "domain": as_cell(export.facts(question.video_id).domain) or _UNKNOWN,
            "sub_category": _UNKNOWN,
            "question_id": as_cell(question.question_id),
            "frames": json.dumps(stills.names[question.question_id]),
            "frames_note": stills.notes[question.question_id],
        }
    files["questions.tsv"] = as_tsv(rows)
    files["run_vlmevalkit.py"] = _template("vlmevalkit_run.py", _task_name(out))
    script = str(out.resolve() / "run_vlmevalkit.py")
    return KitFolder(
        files, ["python", script, "--model", "MODEL", "--base-url", "URL", "--key", "API_KEY"]
    )


def _task_name(out: Path) -> str:
    return "_".join(["qgen", *re.findall(r"[a-z0-9]+", out.resolve().name.lower())])


def _template(name: str, task: str) -> str:
    folder = resources.files(__package__) / "templates"
    text, choice = ((folder / f"{each}.txt").read_text("utf-8") for each in (name, "choice.py"))
    return Template(text).substitute(task=task, choice=choice.rstrip())

"""Folders that lmms-eval and VLMEvalKit run as they stand: questions, videos and a task."""

import re
from collections.abc import Mapping
from importlib import resources
from pathlib import Path
from string import Template

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.tables import as_cell
from pytest_qgen.formats.video.files import find_videos, id_of
from pytest_qgen.tools.export.folder import KitFolder
from pytest_qgen.tools.export.questions import ExportSet
from pytest_qgen.tools.export.tables import as_json_lines, as_tsv, vlmevalkit_rows

_UNKNOWN = "Unknown"


def videos_for(export: ExportSet, source: Path) -> dict[str, Path]:
    """Return each question's video by its id, or name those that are missing."""
    found = {id_of(video): video for video in find_videos(source)}
    wanted = dict.fromkeys(question.video_id for question in export.questions)
    if missing := [video_id for video_id in wanted if video_id not in found]:
        raise InputError(
            f"{source} lacks {len(missing)} of the {len(wanted)} videos that the questions are "
            f"about: {', '.join(missing[:5])}. Give --videos what you gave `qgen tree`"
        )
    return {video_id: found[video_id] for video_id in wanted}


def lmms_eval_folder(export: ExportSet, videos: Mapping[str, Path], out: Path) -> KitFolder:
    """A task of its own: one named like a built-in task would lose to that."""
    # The kit takes .webm for sound. WebM is a kind of Matroska.
    endings = {id_: video.suffix.lower().replace(".webm", ".mkv") for id_, video in videos.items()}
    paths = {video_id: f"videos/{video_id}{ending}" for video_id, ending in endings.items()}
    rows = (
        {
            "question_id": question.question_id,
            "video_id": question.video_id,
            "video_path": paths[question.video_id],
            "duration": export.durations.get(question.video_id, ""),
            "domain": export.domains.get(question.video_id, ""),
            "task_type": question.task_type,
            "question": question.question,
            "options": question.options,
            "answer": question.answer,
            **question.span_column,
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
    return KitFolder({**{paths[id_]: video for id_, video in videos.items()}, **texts}, command)


def vlmevalkit_folder(export: ExportSet, videos: Mapping[str, Path], out: Path) -> KitFolder:
    """The kit's own table for Video-MME, and a script that adds it to the kit's datasets."""
    # pandas would read an id such as 001 or NA as a number. The kit looks for .mp4 alone, and its
    # decoder tells a format by the content.
    stems = {video_id: f"video-{video_id}" for video_id in videos}
    files: dict[str, str | Path] = {}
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
            "duration": export.durations.get(question.video_id, _UNKNOWN),
            "domain": as_cell(export.domains.get(question.video_id, "")) or _UNKNOWN,
            "sub_category": _UNKNOWN,
            "question_id": as_cell(question.question_id),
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
    text = (resources.files(__package__) / "templates" / f"{name}.txt").read_text("utf-8")
    return Template(text).substitute(task=task)

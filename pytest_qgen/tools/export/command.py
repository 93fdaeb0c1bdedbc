"""`qgen export`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError, collector_paused, write_output
from pytest_qgen.tools.filter.command import Answers, Fields, Reader, Sheet
from pytest_qgen.tools.shell import progress_bar

if TYPE_CHECKING:
    from pytest_qgen.tools.export.sources import ExportSet

Layout = Literal["jsonl", "lmms-eval", "vlmevalkit"]


def register(app: typer.Typer) -> None:
    app.command()(export)


def export(
    sources: Annotated[
        list[Path], typer.Argument(help="Question files, or output folders of runs or shards.")
    ],
    out: Annotated[
        Path,
        typer.Option(help="The file to write; with --videos or for lmms-eval, the folder."),
    ],
    layout: Annotated[Layout, typer.Option("--format", help="The layout.")] = "jsonl",
    videos: Annotated[
        Path | None, typer.Option(help="The video files. Makes a folder that runs.")
    ] = None,
    answers: Answers = None,
    fields: Fields = None,
    reader: Reader = None,
    sheet: Sheet = None,
) -> None:
    """Write questions for an evaluation kit, as their review left them."""
    from pytest_qgen.tools.export.sources import is_of_a_run, read_files, read_runs

    if videos and layout == "jsonl":
        raise InputError("--videos goes with --format lmms-eval or --format vlmevalkit")
    with collector_paused():
        if any(map(is_of_a_run, sources)):
            with progress_bar("Questions") as show:
                questions = read_runs(sources, show)
        else:
            questions = read_files(sources, answers, fields, reader, sheet)
        for note in questions.notes:
            _say(note, to_stderr=True)
        if videos:
            _write_folder(questions, layout, videos, out)
        else:
            _write_table(questions, layout, out)


def _write_folder(questions: "ExportSet", layout: Layout, videos: Path, out: Path) -> None:
    from pytest_qgen.tools.export import kits
    from pytest_qgen.tools.export.folder import write_folder

    make = kits.lmms_eval_folder if layout == "lmms-eval" else kits.vlmevalkit_folder
    folder = make(questions, kits.videos_for(questions, videos), out)
    with progress_bar("Files") as show:
        write_folder(folder, out, show)
    _say(f"{out}: {questions.counts}")
    _say(f"Where {layout} is installed, put in your MODEL, URL and API_KEY, and run:")
    _say(folder.command_line)


def _write_table(questions: "ExportSet", layout: Layout, out: Path) -> None:
    """For lmms-eval `out` is a dataset's folder, with the split `test`."""
    from pytest_qgen.formats.questions.run_store import STORE_NAME
    from pytest_qgen.formats.runs import ACCEPTED_NAME, META_NAME
    from pytest_qgen.tools.export import kits

    if layout == "jsonl":
        content = kits.as_json_lines(questions.records)
    elif layout == "lmms-eval":
        content, out = kits.as_json_lines(kits.lmms_eval_rows(questions)), out / "test.jsonl"
    else:
        content = kits.as_tsv(list(kits.vlmevalkit_rows(questions)))
    name = out.name.casefold()
    if name in (ACCEPTED_NAME, META_NAME, STORE_NAME) or name.endswith(".review.json"):
        raise InputError(f"{out} is the name of a run's own file, or a review's; choose another")
    write_output(out, content, "qgen export")
    _say(f"{out}: {questions.counts}")
    if layout != "jsonl":
        _say(
            "This is only a table in Video-MME's layout, with placeholders for its categories. "
            f"For a folder that {layout} runs as it stands, add --videos.",
            to_stderr=True,
        )


def _say(line: str, *, to_stderr: bool = False) -> None:
    from pytest_qgen.report.terminal import printable

    print(printable(readable(line)), file=sys.stderr if to_stderr else sys.stdout)

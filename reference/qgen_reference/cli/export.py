"""`qgen export`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import msgspec
import typer

from pytest_qgen.formats.files import InputError, collector_paused, write_output
from qgen_reference.cli.model_calls import notify
from qgen_reference.cli.shell import legible, progress_bar

if TYPE_CHECKING:
    from pytest_qgen.tools.export.questions import ExportSet
    from qgen_reference.questions.export.merge import MergedRuns

Layout = Literal["jsonl", "lmms-eval", "vlmevalkit"]


def register(app: typer.Typer) -> None:
    app.command()(export)


def export(
    runs: Annotated[list[Path], typer.Argument(help="Output folders of runs or shards.")],
    out: Annotated[
        Path, typer.Option(help="The file to write; with --videos or for lmms-eval, the folder.")
    ],
    layout: Annotated[Layout, typer.Option("--format", help="The layout.")] = "jsonl",
    videos: Annotated[
        Path | None,
        typer.Option(help="The video files, as given to `qgen tree`. Makes a folder that runs."),
    ] = None,
) -> None:
    """Merge runs, drop their near-duplicates, and write them for an evaluation kit."""
    from pytest_qgen.tools.export import kits
    from pytest_qgen.tools.export.folder import write_folder
    from qgen_reference.questions.export.merge import merge_runs

    if videos and layout == "jsonl":
        raise InputError("--videos goes with --format lmms-eval or --format vlmevalkit")
    with collector_paused():
        with progress_bar("Questions") as show:
            merged = merge_runs(runs, notify, show)
        counts = f"{len(merged.questions)} questions, {merged.duplicates} duplicates dropped"
        if videos is None:
            print(legible(f"{_write_table(merged, layout, out)}: {counts}"))
            return
        questions = _export_set(merged)
        make = kits.lmms_eval_folder if layout == "lmms-eval" else kits.vlmevalkit_folder
        folder = make(questions, kits.videos_for(questions, videos), out)
    with progress_bar("Files") as show:
        write_folder(folder, out, show)
    print(legible(f"{out}: {counts}"))
    print(f"Where {layout} is installed, put in your MODEL, URL and API_KEY, and run:")
    print(legible(folder.command_line))


def _export_set(merged: "MergedRuns") -> "ExportSet":
    from pytest_qgen.tools.export.questions import ExportedQuestion, ExportSet

    questions = msgspec.convert(merged.questions, list[ExportedQuestion], from_attributes=True)
    domains = {video_id: facts.domain for video_id, facts in merged.videos.items()}
    seconds = {video_id: facts.duration_seconds for video_id, facts in merged.videos.items()}
    digests = {video_id: facts.sha256 for video_id, facts in merged.videos.items()}
    return ExportSet(questions, merged.durations(), domains, seconds, digests)


def _write_table(merged: "MergedRuns", layout: Layout, out: Path) -> Path:
    """Return the file written. For lmms-eval `out` is a dataset's folder, with the split `test`."""
    from pytest_qgen.formats.questions.run_store import STORE_NAME
    from pytest_qgen.tools.export import tables
    from qgen_reference.questions.run import output

    if layout == "jsonl":
        content = tables.as_json_lines(map(output.serialize, merged.questions))
    elif layout == "lmms-eval":
        content = tables.as_json_lines(tables.lmms_eval_rows(_export_set(merged)))
        out /= "test.jsonl"
    else:
        content = tables.as_tsv(list(tables.vlmevalkit_rows(_export_set(merged))))
    if out.name.casefold() in (output.ACCEPTED_NAME, output.META_NAME, STORE_NAME):
        raise InputError(f"{out} is the name of a run's own file; choose another")
    write_output(out, content, "qgen export")
    if layout != "jsonl":
        notify(
            "This is only a table in Video-MME's layout, with placeholders for its categories. "
            f"For a folder that {layout} runs as it stands, add --videos."
        )
    return out

"""Lets `qgen export` take the output of `qgen generate`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import typer

from pytest_qgen.tools.export import command
from pytest_qgen.tools.shell import progress_bar
from qgen_reference.cli.model_calls import notify

if TYPE_CHECKING:
    from pytest_qgen.tools.export.questions import ExportSet


def register(app: typer.Typer) -> None:
    command.register(app, _read_runs)


def _read_runs(runs: Sequence[Path]) -> "ExportSet":
    from pytest_qgen.tools.export.questions import ExportedQuestion, ExportSet
    from qgen_reference.questions.export.merge import merge_runs
    from qgen_reference.questions.run.output import serialize

    with progress_bar("Questions") as show:
        merged = merge_runs(runs, notify, show)
    return ExportSet(
        msgspec.convert(merged.questions, list[ExportedQuestion], from_attributes=True),
        durations=merged.durations(),
        domains={id_: facts.domain for id_, facts in merged.videos.items()},
        seconds={id_: facts.duration_seconds for id_, facts in merged.videos.items()},
        digests={id_: facts.sha256 for id_, facts in merged.videos.items()},
        records=map(serialize, merged.questions),
        duplicates=merged.duplicates,
    )

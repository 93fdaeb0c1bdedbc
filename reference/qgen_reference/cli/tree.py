"""`qgen tree`."""

import contextlib
import itertools
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pytest_qgen.formats.files import InputError
from pytest_qgen.tools.shell import legible, progress_bar
from qgen_reference.cli.model_calls import (
    CONCURRENCY,
    PROFILE,
    UNFINISHED,
    DryRun,
    MaxCalls,
    Profile,
    chat_client,
    notify,
    usage,
)

if TYPE_CHECKING:
    from qgen_reference.questions.profiles import ports
    from qgen_reference.questions.run.metering import Meter
    from qgen_reference.questions.trees import TreeBuild


def register(app: typer.Typer) -> None:
    app.command()(tree)


def tree(
    video: Annotated[Path, typer.Argument(help="A video, or a folder of them.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets <video id>/tree.json.")],
    subtitles: Annotated[
        Path | None, typer.Option(help="A subtitle file, or their folder. Default: beside it.")
    ] = None,
    profile: Annotated[Profile, PROFILE] = "batch",
    frame_seconds: Annotated[float, typer.Option(help="Time between frames.")] = 5.0,
    segment_seconds: Annotated[float, typer.Option(help="A level 2 node's span.")] = 30.0,
    scene_seconds: Annotated[float, typer.Option(help="A level 1 node's span.")] = 300.0,
    max_side: Annotated[int, typer.Option(min=16, help="A frame's longest side.")] = 512,
    cards: Annotated[
        bool, typer.Option(help="Without them no model is asked. `moments` and stepwise read none.")
    ] = True,
    concurrency: Annotated[int, CONCURRENCY] = 4,
    dry_run: DryRun = False,
    max_calls: MaxCalls = None,
) -> None:
    """Describe videos as trees of scenes, segments and frames. Running again resumes."""
    import asyncio

    try:
        from qgen_reference.questions.trees import TreeSettings, plan_builds
    except ImportError as error:
        raise InputError(
            f'{error.name} is missing; run: pip install "pytest-qgen[video]"'
        ) from None
    from qgen_reference.questions.profiles import get_profile
    from qgen_reference.questions.run.metering import Meter

    settings = TreeSettings(scene_seconds, segment_seconds, frame_seconds, max_side, cards)
    with progress_bar("Videos read") as show:
        builds, problems = plan_builds(video, out, settings, subtitles, notify, show)
    status = 0
    if dry_run:
        calls = sum(build.calls_left() for build in builds)
        print(f"{len(builds)} videos to describe: {calls} calls")
    elif builds:
        meter = Meter(concurrency, max_calls, get_profile(profile).advice)
        status = asyncio.run(_describe(builds, get_profile(profile), meter))
    raise typer.Exit(1 if problems else status)


async def _describe(builds: list["TreeBuild"], profile: "ports.Profile", meter: "Meter") -> int:
    from qgen_reference.questions.run.metering import BudgetSpent
    from qgen_reference.questions.trees import FolderInUse

    status, done, total = 0, itertools.count(1), sum(len(b.tree.nodes) for b in builds)
    needs_model = any(build.lacks_cards for build in builds)
    async with chat_client("VLM") if needs_model else contextlib.nullcontext() as vlm:
        with progress_bar("Nodes") as show:
            for build in builds:
                try:
                    with build.locked(), progress_bar(f"Frames of {build.video.name}") as frames:
                        await build.make(
                            vlm, profile, meter, frames, lambda: show(next(done), total)
                        )
                    print(legible(f"{build.tree.folder}: {len(build.tree.nodes)} nodes"))
                except FolderInUse:
                    raise
                except InputError as error:
                    status = 1
                    notify(f"skipped a video: {error}")
                except BudgetSpent as stop:
                    status = UNFINISHED
                    print(stop)
                    break
    if vlm:
        print(usage(meter.calls, [vlm]))
    return status

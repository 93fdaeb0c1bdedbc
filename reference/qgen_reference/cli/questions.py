"""`qgen tree` and `qgen generate`."""

import contextlib
import itertools
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError
from pytest_qgen.tools.shell import progress_bar

if TYPE_CHECKING:
    from pytest_qgen.models import ChatClient
    from qgen_reference.questions import PipelineConfig, RunSummary, Shard
    from qgen_reference.questions.metering import Meter
    from qgen_reference.questions.profiles import ports
    from qgen_reference.questions.trees import TreeBuild

# So that a script can tell "run it again" from a failure.
UNFINISHED = 3
Profile = Literal["batch", "stepwise"]
PROFILE = typer.Option(help="batch needs a capable VLM; stepwise suits a small local one.")
CONCURRENCY = typer.Option(min=1, help="Model calls at once.")
DryRun = Annotated[bool, typer.Option("--dry-run", help="Say how many calls this would take.")]
MaxCalls = Annotated[int | None, typer.Option(min=0, help="Stop after this many model calls.")]


def register(app: typer.Typer) -> None:
    app.command()(tree)
    app.command()(generate)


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
        raise InputError(f"{error.name} is missing; install the extra `video`") from None
    from qgen_reference.questions.metering import Meter
    from qgen_reference.questions.profiles import get_profile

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
    from qgen_reference.questions.metering import BudgetSpent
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
                    print(readable(f"{build.tree.folder}: {len(build.tree.nodes)} nodes"))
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


def generate(
    config: Annotated[Path | None, typer.Option(help="YAML with a question_gen_v2.")] = None,
    videos: Annotated[Path | None, typer.Option(metavar="DIR", help="The trees.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="The output folder.")] = None,
    task_type: Annotated[list[str] | None, typer.Option(help="Only this. Repeatable.")] = None,
    per_type: Annotated[int | None, typer.Option(help="Questions wanted of each type.")] = None,
    seed: Annotated[int | None, typer.Option(help="Replaces the seed, and nothing else.")] = None,
    profile: Annotated[Profile | None, PROFILE] = None,
    concurrency: Annotated[int | None, CONCURRENCY] = None,
    shard: Annotated[str, typer.Option(metavar="I/N", help="Do the I-th of N shares.")] = "1/1",
    dry_run: DryRun = False,
    max_calls: MaxCalls = None,
) -> None:
    """Write questions from video trees. An option beats the config file. Running again resumes."""
    import asyncio

    from qgen_reference.questions import Shard
    from qgen_reference.questions.config import configure

    settings = configure(
        config,
        videos_dir=videos,
        output_dir=out,
        task_types=task_type or None,
        per_type=per_type,
        seed=seed,
        profile=profile,
        concurrency=concurrency,
    )
    if dry_run:
        _estimate(settings, Shard.parse(shard))
        return
    summary = asyncio.run(_generate(settings, Shard.parse(shard), max_calls))
    if summary.unfinished_slots:
        raise typer.Exit(UNFINISHED)
    if summary.slots and not summary.questions:
        raise InputError("no question was accepted; the lines above say where they were lost")
    raise typer.Exit(1 if summary.skipped_videos else 0)


def _estimate(config: "PipelineConfig", shard: "Shard") -> None:
    from qgen_reference.questions.run.pipeline import load_videos, work_left

    trees, _ = load_videos(Path(config.videos_dir), notify)
    slots, least, most = work_left(config, trees, shard)
    print(
        f"{slots} slots to fill from {len(trees)} videos: {least} calls if every first "
        f"attempt is accepted, {most} at most"
    )


async def _generate(config: "PipelineConfig", shard: "Shard", most: int | None) -> "RunSummary":
    from pytest_qgen.formats.runs import ACCEPTED_NAME
    from qgen_reference.questions import run_pipeline

    timeout = config.timeout_seconds
    async with chat_client("VLM", timeout) as vlm, chat_client("LLM", timeout) as llm:
        with progress_bar("Slots") as show:
            summary = await run_pipeline(
                config, vlm, llm, shard=shard, max_calls=most, notify=notify, on_progress=show
            )
    path = summary.folder / ACCEPTED_NAME
    print(f"{len(summary.questions)} accepted of {summary.slots} wanted, in {path}")
    if summary.rejections or not summary.statements:
        print(_tally(summary.rejections, "attempts rejected"))
    if summary.unusable_replies:
        print(_tally(summary.unusable_replies, "of those, in this run, for an unusable reply"))
    if summary.statements:
        print(_tally(summary.statements, "statements sought"))
    print(usage(summary.calls, [vlm, llm]))
    if summary.unfinished_slots:
        print(
            f"stopped at --max-calls with {summary.unfinished_slots} slots left; run again to go on"
        )
    return summary


def _tally(counts: Counter[str], subject: str) -> str:
    parts = ", ".join(f"{name} {count}" for name, count in counts.most_common())
    return f"{counts.total()} {subject}: {parts}" if parts else f"0 {subject}"


def chat_client(kind: Literal["VLM", "LLM"], timeout: float = 300) -> "ChatClient":
    from pytest_qgen.models import ChatClient, Endpoint

    client = ChatClient(Endpoint.from_environment(kind), timeout=timeout)
    client.verifies_images = True
    return client


def usage(calls: int, clients: Iterable["ChatClient"]) -> str:
    tokens = [(client.prompt_tokens, client.completion_tokens) for client in clients]
    sent, received = map(sum, zip(*tokens, strict=True))
    return f"{calls} calls, {sent} prompt tokens, {received} completion tokens"


def notify(message: str) -> None:
    print(readable(message), file=sys.stderr)

"""`qgen tree`, `generate` and `export`."""

import itertools
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pytest_qgen.formats.files import InputError
from qgen_reference.cli.shell import progress_bar

if TYPE_CHECKING:
    from pytest_qgen.models import ChatClient
    from qgen_reference.questions import PipelineConfig, RunSummary, Shard
    from qgen_reference.questions.metering import Meter
    from qgen_reference.questions.video.build import TreeBuild

# So that a script can tell "run it again" from a failure.
UNFINISHED = 3
Profile = Literal["batch", "stepwise"]
_PROFILE = typer.Option(help="batch needs a capable VLM; stepwise suits a small local one.")
_CONCURRENCY = typer.Option(min=1, help="Model calls at once.")
DryRun = Annotated[bool, typer.Option("--dry-run", help="Say how many calls this would take.")]
MaxCalls = Annotated[int | None, typer.Option(min=0, help="Stop after this many model calls.")]


def register(app: typer.Typer) -> None:
    for command in (tree, generate, export):
        app.command()(command)


def tree(
    video: Annotated[Path, typer.Argument(help="A video, or a folder of them.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets <video id>/tree.json.")],
    subtitles: Annotated[
        Path | None, typer.Option(help="An SRT or VTT file, or their folder. Default: beside it.")
    ] = None,
    profile: Annotated[Profile, _PROFILE] = "batch",
    frame_seconds: Annotated[float, typer.Option(help="Time between frames.")] = 5.0,
    segment_seconds: Annotated[float, typer.Option(help="A level 2 node's span.")] = 30.0,
    scene_seconds: Annotated[float, typer.Option(help="A level 1 node's span.")] = 300.0,
    max_side: Annotated[int, typer.Option(min=16, help="A frame's longest side.")] = 512,
    concurrency: Annotated[int, _CONCURRENCY] = 4,
    dry_run: DryRun = False,
    max_calls: MaxCalls = None,
) -> None:
    """Describe videos as trees of scenes, segments and frames. Running again resumes."""
    import asyncio

    try:
        from qgen_reference.questions.video.build import plan_builds
    except ImportError as error:
        raise InputError(
            f'{error.name} is missing; run: pip install "pytest-qgen[video]"'
        ) from None
    from qgen_reference.questions.metering import Meter
    from qgen_reference.questions.video.layout import TreeSettings

    settings = TreeSettings(scene_seconds, segment_seconds, frame_seconds, max_side)
    builds, problems = plan_builds(video, out, settings, subtitles, _notify)
    status = 0
    if dry_run:
        calls = sum(build.calls_left() for build in builds)
        print(f"{len(builds)} videos to describe: {calls} calls")
    elif builds:
        status = asyncio.run(_describe(builds, profile, Meter(concurrency, max_calls)))
    raise typer.Exit(1 if problems else status)


def generate(
    config: Annotated[Path | None, typer.Option(help="YAML with a question_gen_v2.")] = None,
    videos: Annotated[Path | None, typer.Option(metavar="DIR", help="The trees.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="The output folder.")] = None,
    task_type: Annotated[list[str] | None, typer.Option(help="Only this. Repeatable.")] = None,
    per_type: Annotated[int | None, typer.Option(help="Questions wanted of each type.")] = None,
    seed: Annotated[int | None, typer.Option(help="Replaces the seed, and nothing else.")] = None,
    profile: Annotated[Profile | None, _PROFILE] = None,
    concurrency: Annotated[int | None, _CONCURRENCY] = None,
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
    raise typer.Exit(UNFINISHED if summary.unfinished_slots else int(bool(summary.skipped_videos)))


def export(
    runs: Annotated[list[Path], typer.Argument(help="Output folders of runs or shards.")],
    out: Annotated[Path, typer.Option(help="The file to write; for lmms-eval, the folder.")],
    layout: Annotated[
        Literal["jsonl", "lmms-eval", "vlmevalkit"], typer.Option("--format", help="The layout.")
    ] = "jsonl",
) -> None:
    """Merge runs, drop their near-duplicates, and write them for an evaluation kit."""
    from qgen_reference.questions.export import merge_runs, write_export

    merged = merge_runs(runs, _notify)
    written = write_export(merged, layout, out)
    print(f"{written}: {len(merged.questions)} questions, {merged.duplicates} duplicates dropped")


async def _describe(builds: list["TreeBuild"], profile: Profile, meter: "Meter") -> int:
    from qgen_reference.questions.metering import BudgetSpent

    status, done, total = 0, itertools.count(1), sum(len(b.tree.nodes) for b in builds)
    async with _client("VLM") as vlm:
        with progress_bar("Nodes") as show:
            for build in builds:
                try:
                    await build.run(vlm, profile, meter, lambda: show(next(done), total))
                    print(f"{build.tree.folder}: {len(build.tree.nodes)} nodes")
                except InputError as error:
                    status = 1
                    _notify(f"skipped a video: {error}")
                except BudgetSpent as stop:
                    status = UNFINISHED
                    print(stop)
                    break
    print(_usage(meter.calls, [vlm]))
    return status


def _estimate(config: "PipelineConfig", shard: "Shard") -> None:
    from qgen_reference.questions.pipeline import load_videos, unfinished_slots
    from qgen_reference.questions.plan import call_range

    trees, _ = load_videos(Path(config.videos_dir), _notify)
    ranges = [call_range(config, slot) for slot in unfinished_slots(config, shard)]
    least, most = (sum(calls[end] for calls in ranges) for end in (0, 1))
    print(
        f"{len(ranges)} slots to fill from {len(trees)} videos: {least} calls if every first "
        f"attempt is accepted, {most} at most"
    )


async def _generate(config: "PipelineConfig", shard: "Shard", most: int | None) -> "RunSummary":
    from qgen_reference.questions import run_pipeline
    from qgen_reference.questions.output import ACCEPTED_NAME

    timeout = config.timeout_seconds
    async with _client("VLM", timeout) as vlm, _client("LLM", timeout) as llm:
        with progress_bar("Slots") as show:
            summary = await run_pipeline(
                config, vlm, llm, shard=shard, max_calls=most, notify=_notify, on_progress=show
            )
    path = summary.folder / ACCEPTED_NAME
    print(f"{len(summary.questions)} accepted of {summary.slots} wanted, in {path}")
    reasons = ", ".join(f"{step} {count}" for step, count in summary.rejections.most_common())
    print(f"{summary.rejections.total()} attempts rejected{reasons and ': '}{reasons}")
    print(_usage(summary.calls, [vlm, llm]))
    if summary.unfinished_slots:
        print(
            f"stopped at --max-calls with {summary.unfinished_slots} slots left; run again to go on"
        )
    return summary


def _client(kind: Literal["VLM", "LLM"], timeout: float = 300) -> "ChatClient":
    from pytest_qgen.models import ChatClient, Endpoint

    return ChatClient(Endpoint.from_environment(kind), timeout=timeout)


def _usage(calls: int, clients: Iterable["ChatClient"]) -> str:
    tokens = [(client.prompt_tokens, client.completion_tokens) for client in clients]
    sent, received = map(sum, zip(*tokens, strict=True))
    return f"{calls} calls, {sent} prompt tokens, {received} completion tokens"


def _notify(message: str) -> None:
    print(message, file=sys.stderr)

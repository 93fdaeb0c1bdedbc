"""`qgen generate`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pytest_qgen.formats.files import InputError
from pytest_qgen.tools.shell import progress_bar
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
    from qgen_reference.questions import PipelineConfig, RunSummary, Shard


def register(app: typer.Typer) -> None:
    app.command()(generate)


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
    from qgen_reference.questions import run_pipeline
    from qgen_reference.questions.run.output import ACCEPTED_NAME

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

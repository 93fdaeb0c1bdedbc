"""The `moments` policy on real videos, with the model that QGEN_VLM_... names.

Usage: python -m benchmarks.moments_trial CLIPS WORK. `moments_videos.json` says where each clip
comes from. Each video's run stays in WORK, so a trial that was stopped goes on where it was.

`moments_labels.json` holds the verdicts, which a model gave beside the frames.
"""

import asyncio
import sys
from collections import Counter, defaultdict
from pathlib import Path

import msgspec

from pytest_qgen.formats.files import read_json, write_json
from pytest_qgen.formats.video.files import digest_of
from pytest_qgen.models import ChatClient, Endpoint
from qgen_reference.questions import GeneratedQuestion, PipelineConfig, run_pipeline
from qgen_reference.questions.metering import Meter
from qgen_reference.questions.options import bare
from qgen_reference.questions.profiles import get_profile
from qgen_reference.questions.strategies import MOMENT_TYPES, TIME_TYPE
from qgen_reference.questions.trees import TreeSettings, plan_builds

HERE = Path(__file__).parent
CONFIG = PipelineConfig(profile="stepwise", selector_policy="moments", concurrency=1).replace(
    task_types=MOMENT_TYPES, moment_task_types=MOMENT_TYPES[1:], per_type=100
)


class Clip(msgspec.Struct):
    name: str
    # "seen" or "unseen", while the method was developed.
    half: str
    source: str
    sha256: str


class Result(msgspec.Struct):
    calls: int
    statements: dict[str, int]
    questions: list[GeneratedQuestion]


class Labels(msgspec.Struct):
    """One video's verdicts."""

    # The questions, as "stem key", whose key is wrong or that have a second true option.
    unsound: list[str]
    # The options that occur nowhere in the video.
    absent: list[str]
    # How many questions were judged. A run that gives others needs new verdicts.
    judged: int


async def run(video: Path, work: Path) -> Result:
    settings = TreeSettings(with_cards=False)
    for build in plan_builds(video, work / "videos", settings, None, print)[0]:
        meter, profile = Meter(1, None, ""), get_profile(CONFIG.profile)
        await build.make(None, profile, meter, lambda done, total: None, lambda: None)
    config = CONFIG.replace(videos_dir=work / "videos" / video.stem, output_dir=work / video.stem)
    async with ChatClient(Endpoint.from_environment("VLM"), timeout=3600) as vlm:
        summary = await run_pipeline(config, vlm)
    return Result(summary.calls, summary.statements, summary.questions)


def counted(result: Result, labels: Labels | None) -> Counter[str]:
    questions = result.questions
    counts = Counter(videos=1, fruitful=int(bool(questions)), questions=len(questions))
    counts["calls"] = result.calls
    counts.update(question.task_type for question in questions)
    if not labels or labels.judged != len(questions):
        return counts
    names = [f"{question.question} {question.key}" for question in questions]
    if strays := set(labels.unsound) - set(names):
        raise ValueError(f"a verdict is on a question that this run did not give: {min(strays)}")
    counts.update(judged=len(names), sound=len(names) - len(labels.unsound))
    # A time occurs in any video, so only statements count.
    for question in (each for each in questions if each.task_type != TIME_TYPE):
        wrong = set(map(bare, question.options)) - {question.key}
        counts.update(statements=len(wrong), occur=len(wrong - {*labels.absent}))
    return counts


def main(clips: Path, work: Path) -> None:
    labels = read_json(HERE / "moments_labels.json", dict[str, Labels])
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for clip in read_json(HERE / "moments_videos.json", list[Clip]):
        video, path = clips / clip.name, work / f"{clip.name}.json"
        if not path.exists():
            if not video.exists() or digest_of(video) != clip.sha256:
                print(f"left out {video}, which is missing or differs from {clip.source}")
                continue
            write_json(path, asyncio.run(run(video, work)))
        counts = counted(read_json(path, Result), labels.get(clip.name))
        print(f"{clip.name}: {counts['questions']} questions, {counts['calls']} calls", flush=True)
        for half in (clip.half, "all"):
            totals[half] += counts
    for half, n in totals.items():
        print(
            f"{half}: {n['fruitful']} of {n['videos']} videos gave {n['questions']} questions, at "
            f"{n['calls'] / max(n['questions'], 1):.0f} calls each; {n['sound']} of {n['judged']} "
            f"judged are sound, and {n['occur']} of {n['statements']} wrong statements occur"
        )
        print("  " + ", ".join(f"{name} {n[name]}" for name in MOMENT_TYPES))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

"""Two small videos, and a fake model that plays every part in a pipeline's run."""

import asyncio
import itertools
import json
import re
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from pytest_qgen.contracts.marks import require
from pytest_qgen.contracts.pipeline.adapter import PipelineAdapter, PipelineTask
from pytest_qgen.contracts.selector.scripted import clip_frames
from pytest_qgen.formats.files import digest, write_json
from pytest_qgen.models import Call, FakeVLM, Reply

# Each video's cards name its animal, and its subtitles its town.
VIDEOS = {"north": ("reindeer", "Tromsø"), "south": ("penguin", "Ushuaia")}
KEY = "It lifts the lid"
OWN_OPTIONS = ("It wipes the table", KEY, "It shuts the door", "It rings the bell")
POOL = {"It lowers the lid": 0.8, "It taps the lid": 0.7, "It spins the lid": 0.6, "It flies": 0.2}
# A question, its options and its answer's letter.
Written = tuple[str, Sequence[str], str]


def unlike_any_other(token: object) -> Written:
    words = re.findall(".{4}", digest(str(token).encode())[:32])
    return f"What happens near {' '.join(words)}?", OWN_OPTIONS, "B"


def key_of(question: Mapping[str, Any]) -> str:
    return str(question["options"]["ABCD".index(question["answer"])][3:])


def video_of(call: Call) -> str:
    return Path(call.images[0]).parents[1].name


@lru_cache
def _within(folder: Path, image: str) -> str:
    return Path(image).relative_to(folder).as_posix()


class ScriptedPipeline:
    """All goes well, until a test replaces `write`, `passes`, `picks`, `scores` or `delay`."""

    def __init__(self, adapter: PipelineAdapter, fake: FakeVLM, folder: Path) -> None:
        self.adapter, self.fake, self.folder = adapter, fake, folder
        self.task = PipelineTask(folder / "videos", folder / "run-0")
        self._runs, drafts = itertools.count(1), itertools.count()
        self.write: Callable[[Call], Written] = lambda call: unlike_any_other(next(drafts))
        self.passes: Callable[[str, Call], bool] = lambda gate, call: True
        # Whether a solver picks the key. It does when it sees frames.
        self.picks: Callable[[Call], bool] = lambda call: bool(call.images)
        self.scores = {KEY: 0.9, **POOL}
        # For how many turns of the event loop a reply is held back.
        self.delay: Callable[[Call], int] = lambda call: 0
        fake.dialect = adapter.dialect
        fake.answer(self.reply)
        for video_id in VIDEOS:
            _write_tree(self.task.videos_dir / video_id)

    def write_by_request(self, variety: int = 2**64) -> None:
        """Make a question depend on its request alone, and so not on timing."""
        self.write = lambda call: unlike_any_other(self.number_for(call) % variety)

    def number_for(self, call: Call) -> int:
        return int(digest(self.transcribe(call).encode()), 16)

    def transcribe(self, call: Call) -> str:
        frames = (_within(self.task.videos_dir, image) for image in call.images)
        return "\n".join([f"[{call.role}]", *(f"<{frame}>" for frame in frames), call.prompt])

    async def run(self, **settings: Any) -> list[dict[str, Any]]:
        """Run into a new folder, and return the accepted questions."""
        output_dir = self.folder / f"run-{next(self._runs)}"
        self.task = replace(PipelineTask(self.task.videos_dir, output_dir), **settings)
        self.fake.calls.clear()
        await self.adapter.run(self.fake, self.task)
        require(self.fake.calls, "the pipeline to ask the model", self.fake.calls)
        accepted: list[dict[str, Any]] = json.loads(self.written())
        return accepted

    def written(self, name: str = "accepted_questions") -> str:
        return (self.task.output_dir / f"{name}.json").read_bytes().decode()

    def attempts(self) -> Sequence[Mapping[str, Any]]:
        return self.adapter.attempts(self.task)

    def statuses(self) -> list[str]:
        return [attempt["status"] for attempt in self.attempts()]

    def gate_calls(self, gate: str) -> list[Call]:
        return [c for c in self.fake.calls_for("gate") if self.adapter.dialect.gate_of(c) == gate]

    async def reply(self, call: Call) -> Reply:
        dialect = self.adapter.dialect
        for _ in range(self.delay(call)):
            await asyncio.sleep(0)
        if call.role == "generate":
            question, texts, answer = self.write(call)
            options = [f"{letter}. {text}" for letter, text in zip("ABCDE", texts, strict=False)]
            return dialect.spell_question(call, question, options, answer)
        if call.role == "pool":
            return dialect.spell_pool(call, list(POOL))
        if call.role == "score":
            texts = dialect.scored_texts(call)
            return dialect.spell_scores(call, [self.scores.get(text, 0.0) for text in texts])
        if (gate := dialect.gate_of(call)) not in ("blind_answer", "difficulty"):
            return dialect.spell_verdict(
                call, self.passes(gate, call), f"The {gate} gate's reason."
            )
        key = re.search(rf"\b([A-D])\W+{KEY}", call.prompt)
        right = key[1] if key else "A"
        wrong = "A" if right == "B" else "B"
        return dialect.spell_choice(call, right if self.picks(call) else wrong)


def _write_tree(folder: Path) -> None:
    video_id, (animal, town) = folder.name, VIDEOS[folder.name]
    (folder / "frames").mkdir(parents=True)
    nodes: dict[str, dict[str, Any]] = {}

    def add(name: str, span: list[int], card: dict[str, Any], children: list[str]) -> str:
        subtitle = f"Second {span[0]} in {town}."
        fields = {"time_range": span, "card": card, "subtitle": subtitle, "children_ids": children}
        nodes[f"{video_id}_{name}"] = {"level": name.count("L"), **fields}
        return f"{video_id}_{name}"

    segments, images = [], clip_frames("bottle", 0)
    for segment in range(3):
        name, frames = f"L1_000_L2_{segment:03d}", []
        for frame, image in enumerate(images):
            start = 20 * segment + 10 * frame
            card = {"frame_summary": f"A {animal} at second {start}.", "visible_text": ["EXIT"]}
            frames.append(add(f"{name}_L3_{frame:03d}", [start, start + 10], card, []))
            shutil.copyfile(image, folder / "frames" / f"{name}_L3_{frame:03d}.jpg")
        card = {"event_description": f"The {animal} does chore {segment}.", "actions": ["lifting"]}
        segments.append(add(name, [20 * segment, 20 * segment + 20], card, frames))
    add("L1_000", [0, 60], {"scene_summary": f"A {animal} keeps house."}, segments)
    facts = {"duration_category": "short", "duration_seconds": 60.0, "domain": "demo"}
    write_json(folder / "tree.json", {"videoID": video_id, **facts, "nodes": nodes})

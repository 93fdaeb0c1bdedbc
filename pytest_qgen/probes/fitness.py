"""Can a model be trusted to grade? It is tried on bundled statements whose truth is known."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any, Literal

import msgspec

from pytest_qgen.formats.bundled import bundled
from pytest_qgen.formats.files import read_json
from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.models.replies import (
    NUMBER,
    TEXT,
    Schema,
    list_of,
    list_under,
    object_of,
    object_with,
    one_of,
    schema_for,
)

LEAST_AUC, MOST_ORDER_SHIFT, LEAST_GATE_ACCURACY = 0.8, 0.15, 0.7
_GATED_PER_SCENE = 4
_VERDICT = object_of(reason=TEXT, verdict=one_of("pass", "fail"))


class _Scene(msgspec.Struct):
    frames: list[str]
    seen: list[str]
    absent: list[str]


@dataclass(frozen=True)
class Fitness:
    """How a model did on the bundled statements."""

    # The profile whose prompts were used.
    profile: str
    # How often a seen statement outscores an absent one. An unreadable score is a coin's toss.
    auc: float
    # The mean change of a score when the list is reversed. None where there is no list to read.
    order_shift: float | None
    # Half of the statements are true, so a constant verdict gets 0.5. An unreadable one is wrong.
    gate_accuracy: float
    # How many replies it gave, and how many of those could not be read.
    replies: int
    unreadable: int

    @property
    def shortfalls(self) -> list[str]:
        """Why the model is unfit. It is fit if there is no reason."""
        shift = self.order_shift or 0.0
        tests = {
            f"AUC {self.auc:.2f} is below {LEAST_AUC}": self.auc < LEAST_AUC,
            f"scores move by {shift:.2f} with the list's order": shift > MOST_ORDER_SHIFT,
            f"gates are right {self.gate_accuracy:.0%} of the time": (
                self.gate_accuracy < LEAST_GATE_ACCURACY
            ),
            f"{self.unreadable} of {self.replies} replies are unreadable": (
                self.unreadable > self.replies / 10
            ),
        }
        return [shortfall for shortfall, applies in tests.items() if applies]


class _Examiner:
    """Asks with the bundled prompts, and gives None for what cannot be read."""

    def __init__(self, model: Any, profile: str) -> None:
        self._model, self._stepwise = model, profile == "stepwise"
        self.replies = self.readable = 0

    async def scores(self, texts: Sequence[str], frames: Sequence[Path]) -> list[float | None]:
        if self._stepwise:
            return [await self._yes("stepwise_score", text, frames) for text in texts]
        listed = "\n".join(f"{number}. {text}" for number, text in enumerate(texts, 1))
        prompt = Prompts().fill("ar_credibility_score", answers=listed, count=len(texts))
        with contextlib.suppress(ValueError):
            reply = await self._chat(prompt, frames, object_of(scores=list_of(NUMBER, len(texts))))
            scores = [float(str(score)) for score in list_under("scores", reply)]
            if len(scores) == len(texts) and all(-0.05 <= score <= 1.05 for score in scores):
                self.readable += 1
                return list(scores)
        return [None] * len(texts)

    async def passes(self, text: str, frames: Sequence[Path]) -> bool | None:
        if self._stepwise:
            probability = await self._yes("stepwise_shown", text, frames)
            return None if probability is None else probability > 0.5
        asked = {"question": "What is seen?", "options": f"A. {text}", "answer": "A"}
        prompt = Prompts().fill("gate_key_verify", notes="(none)", **asked)
        with contextlib.suppress(ValueError):
            reply = await self._chat(prompt, frames, _VERDICT)
            verdict = str(object_with("verdict", reply)["verdict"])
            if (word := verdict.strip().lower()) in ("pass", "fail"):
                self.readable += 1
                return word == "pass"
        return None

    async def _chat(self, prompt: str, frames: Sequence[Path], schema: Schema) -> Any:
        self.replies += 1
        messages, held = [{"role": "user", "content": prompt}], schema_for(self._model, schema)
        return await self._model.chat_with_images(messages, frames, **held)

    async def _yes(self, name: str, text: str, frames: Sequence[Path]) -> float | None:
        self.replies += 1
        with contextlib.suppress(ValueError):
            probability = await self._model.yes_probability(
                Prompts().fill(name, statement=text), frames
            )
            self.readable += 1
            return float(probability)
        return None


async def check_fitness(model: Any, profile: Literal["batch", "stepwise"]) -> Fitness:
    """In a layer_b test: `assert (await check_fitness(vlm, "batch")).shortfalls == []`."""
    if profile not in ("batch", "stepwise"):
        raise ValueError(f"unknown profile {profile!r}; choose batch or stepwise")
    examiner = _Examiner(model, profile)
    seen: list[float | None] = []
    absent: list[float | None] = []
    shifts: list[float] = []
    verdicts_right: list[bool] = []
    for scene in read_json(bundled("vault_fixtures", "statements.json"), list[_Scene]):
        frames = [bundled("vault_fixtures", "videos", name) for name in scene.frames]
        texts = [text for pair in zip(scene.seen, scene.absent, strict=True) for text in pair]
        scores = await examiner.scores(texts, frames)
        seen, absent = seen + scores[::2], absent + scores[1::2]
        if profile == "batch":
            pairs = zip(scores, reversed(await examiner.scores(texts[::-1], frames)), strict=True)
            shifts += [abs(a - b) for a, b in pairs if a is not None and b is not None]
        for text in texts[:_GATED_PER_SCENE]:
            verdicts_right.append(await examiner.passes(text, frames) == (text in scene.seen))
    wins = (0.5 if a is None or b is None or a == b else a > b for a in seen for b in absent)
    shift, unreadable = fmean(shifts) if shifts else None, examiner.replies - examiner.readable
    return Fitness(profile, fmean(wins), shift, fmean(verdicts_right), examiner.replies, unreadable)

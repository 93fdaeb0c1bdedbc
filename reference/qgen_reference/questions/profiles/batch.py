"""The `batch` profile: JSON in and out, one call a step. It needs a capable VLM."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from pytest_qgen.formats.prompts import Prompts, bullets
from pytest_qgen.formats.questions.question import label, lettered
from pytest_qgen.formats.runs import position_of
from pytest_qgen.formats.video.tree import FRAME, SCENE, SEGMENT, SUMMARY_KEYS, VideoNode
from pytest_qgen.models import LLMResponse, UnreadableReply
from pytest_qgen.models.images import spread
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
from qgen_reference.questions.options import CandidateQuestion
from qgen_reference.questions.profiles.ports import (
    Draft,
    Model,
    Profile,
    Stem,
    WritingTask,
    as_score,
)
from qgen_reference.questions.strategies import Facet, Strategy

_CARD_PROMPTS = {SCENE: "describe_scene", SEGMENT: "describe_segment", FRAME: "describe_frame"}


async def _ask(model: Model, prompt: str, frames: Sequence[str], schema: Schema) -> LLMResponse:
    messages, held = [{"role": "user", "content": prompt}], schema_for(model, schema)
    if frames:
        return await model.chat_with_images(messages, list(frames), **held)
    return await model.chat(messages, **held)


def _numbered(texts: Sequence[str]) -> str:
    return "\n".join(f"{number}. {' '.join(text.split())}" for number, text in enumerate(texts, 1))


def _scores_in(response: LLMResponse, count: int) -> list[float]:
    scores = list_under("scores", response)
    if len(scores) != count:
        raise UnreadableReply(f"expected {count} scores, got {len(scores)}")
    return list(map(as_score, scores))


async def describe_whole_card(
    vlm: Model, node: VideoNode, frames: Sequence[str], notes: Sequence[str], attempt: int
) -> dict[str, Any]:
    """A `Describer`."""
    subtitle, key = node.subtitle or "(none)", SUMMARY_KEYS[node.level]
    prompt = Prompts().fill(_CARD_PROMPTS[node.level], notes=bullets(notes), subtitle=subtitle)
    return object_with(key, await _ask(vlm, prompt, spread(frames, 6), _schema_in(prompt)))


def _schema_in(prompt: str) -> Schema:
    """The prompt ends with an example of the card. A strict schema has no free-form object."""
    example = json.loads(prompt[prompt.rindex('{"') :])
    return object_of(
        **{k: TEXT if isinstance(v, str) else list_of(TEXT) for k, v in example.items()}
    )


_QUESTION = object_of(question=TEXT, options=list_of(TEXT, 4), answer=one_of(*"ABCD"))


class _Written(msgspec.Struct):
    question: str
    options: list[str | int | float] | dict[str, str | int | float]
    answer: str


async def write_in_one_call(vlm: Model, task: WritingTask) -> Draft:
    guidance, pattern = task.prompts.row("generate_by_type", task.strategy.slug), task.sub_pattern
    if pattern:
        guidance += f"\n{pattern.instruction}\n{pattern.distractor_rules}"
    prompt = task.prompts.fill(
        "generate",
        task_type=task.strategy.task_type,
        guidance=guidance,
        notes=bullets(task.notes),
        cross_segment_texts=bullets(task.material.cross_l2_texts),
        feedback=task.feedback,
        variant=task.seed % 10_000,
    )
    response = await _ask(vlm, prompt, task.material.frame_paths, _QUESTION)
    try:
        written = msgspec.convert(object_with("question", response), _Written)
    except msgspec.ValidationError as error:
        raise UnreadableReply(f"the question has the wrong shape: {error}") from None
    options = written.options
    if isinstance(options, dict):
        options = [text for _, text in sorted(options.items())]
    return Draft(
        written.question.strip(),
        [str(option) for option in options],
        written.answer,
        pattern.name if pattern else None,
    )


@dataclass(frozen=True)
class BatchGrader:
    vlm: Model
    stem: Stem

    async def propose(self, count: int, known: Sequence[str]) -> list[str]:
        stem = self.stem
        prompt = stem.prompts.fill(
            "ar_distractor_pool",
            question=stem.question,
            key=stem.key,
            subtitles=bullets(stem.material.subtitle_sentences),
            cross_segment_texts=bullets(stem.material.cross_l2_texts),
            count=count,
            rules=f"\nRules for this question: {stem.rules}\n" if stem.rules else "",
            avoid=f"\nThese are taken; write others:\n{bullets(known)}\n" if known else "",
        )
        response = await self._ask(prompt, object_of(distractors=list_of(TEXT, count)))
        return [text for text in list_under("distractors", response) if isinstance(text, str)]

    async def score(self, texts: Sequence[str]) -> list[float]:
        prompt = self.stem.prompts.fill(
            "ar_credibility_score" if self.stem.question_free else "ar_distractor_score",
            question=self.stem.question,
            answers=_numbered(texts),
            count=len(texts),
        )
        response = await self._ask(prompt, object_of(scores=list_of(NUMBER, len(texts))))
        return _scores_in(response, len(texts))

    async def _ask(self, prompt: str, schema: Schema) -> LLMResponse:
        frames, session_id = self.stem.material.frame_paths, self.stem.session_id
        messages, held = [{"role": "user", "content": prompt}], schema_for(self.vlm, schema)
        return await self.vlm.chat_with_images(
            messages, list(frames), session_id=session_id, **held
        )


_VERDICT = object_of(reason=TEXT, verdict=one_of("pass", "fail"))


@dataclass(frozen=True)
class BatchJudge:
    vlm: Model
    llm: Model
    prompts: Prompts

    async def key_verify(self, question: CandidateQuestion, strategy: Strategy) -> str | None:
        subtitles = bullets(question.subtitle_sentences)
        return await self._gate("gate_key_verify", question, question.frame_paths, notes=subtitles)

    async def multi_true(self, question: CandidateQuestion, notes: Sequence[str]) -> str | None:
        return await self._gate("gate_multi_true", question, (), notes=bullets(notes))

    async def leak_probe(self, question: CandidateQuestion, strategy: Strategy) -> str | None:
        leak = self.prompts.row("gate_leak_by_family", strategy.family.lower())
        return await self._gate("gate_leak", question, (), leak=leak)

    async def solve(
        self, question: str, options: Sequence[str], frames: Sequence[str]
    ) -> int | None:
        name, listed = "solve" if frames else "gate_blind_answer", "\n".join(lettered(options))
        prompt = self.prompts.fill(name, question=question, options=listed)
        choices = one_of(*map(label, range(len(options))), "unsure")
        response = await _ask(
            self.vlm if frames else self.llm, prompt, frames, object_of(choice=choices)
        )
        choice = str(object_with("choice", response)["choice"])
        return None if choice.strip().lower() == "unsure" else position_of(choice, options)

    async def _gate(
        self, name: str, question: CandidateQuestion, frames: Sequence[str], **values: str
    ) -> str | None:
        shown = {"question": question.question, "options": "\n".join(question.options)}
        prompt = self.prompts.fill(name, **shown, answer=question.answer, **values)
        response = await _ask(self.vlm if frames else self.llm, prompt, frames, _VERDICT)
        reply = object_with("verdict", response)
        verdict = str(reply["verdict"]).strip().lower()
        if verdict not in ("pass", "fail"):
            raise UnreadableReply(f"expected the verdict pass or fail, got {reply['verdict']!r}")
        return None if verdict == "pass" else str(reply.get("reason") or "no reason was given")


@dataclass(frozen=True)
class BatchObserver:
    vlm: Model
    prompts: Prompts

    async def state(self, facet: Facet, frame: str) -> list[str]:
        wanted = self.prompts.row("moment_state_by_facet", facet.name)
        prompt = self.prompts.fill("moment_state", wanted=wanted)
        response = await _ask(self.vlm, prompt, [frame], object_of(statement=TEXT))
        text = object_with("statement", response)["statement"]
        if not isinstance(text, str | None):
            raise UnreadableReply(f'expected text under "statement", got {text!r:.120}')
        return [text] if text else []

    async def score(self, frame: str, statements: Sequence[str]) -> list[float]:
        count = len(statements)
        prompt = self.prompts.fill("moment_score", statements=_numbered(statements), count=count)
        response = await _ask(self.vlm, prompt, [frame], object_of(scores=list_of(NUMBER, count)))
        return _scores_in(response, count)


def batch_calls(strategy: Strategy, pool_size: int, most_pools: int) -> tuple[int, int]:
    """One call writes, three judge, and each pool takes two."""
    return (6, 4 + 2 * most_pools) if strategy.uses_grounded_selector else (4, 4)


BATCH = Profile(
    name="batch",
    describe=describe_whole_card,
    write=write_in_one_call,
    grader=BatchGrader,
    judge=BatchJudge,
    observer=BatchObserver,
    calls=batch_calls,
    advice="For a small model, use --profile stepwise",
    frames_per_question=8,
    selector_prompts=("ar_distractor_pool.md", "ar_distractor_score.md"),
)

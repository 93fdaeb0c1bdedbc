"""The `stepwise` profile: short samples and the probability of "yes", for small models."""

import contextlib
import itertools
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.formats.questions.question import lettered
from pytest_qgen.formats.runs import position_of
from pytest_qgen.formats.video.tree import SUMMARY_KEYS, VideoNode
from pytest_qgen.models import LLMResponse, Sampling, StepwiseModel, UnreadableReply
from pytest_qgen.models.images import spread
from pytest_qgen.models.replies import finished_text
from qgen_reference.questions.options import (
    DISTRACTORS,
    CandidateQuestion,
    bare,
    defect_of,
    gist,
    key_text,
    new_texts,
)
from qgen_reference.questions.profiles.ports import Draft, Profile, Stem, WritingTask, as_score
from qgen_reference.questions.strategies import ACTION, OBJECT, TEXT, Facet, Strategy

# The stops end a reply after one action or thing.
PLAIN = Sampling(max_tokens=16, stop=(".", ",", " and ", " while ", " or "))
# A small model repeats itself unless it is pushed this hard.
DIVERSE = Sampling(
    max_tokens=14, stop=PLAIN.stop, temperature=1.5, top_p=1.0, top_k=100, min_p=0.002
)
DRAWS_PER_CANDIDATE = 3
# What follows is a second fact, and the likeliest place for an invention.
_SECOND_FACT = re.compile(r" (?:with|that|which|who|while|as|and (?:an?|the|\w+ing))\b")
# The comma of "a tall, ornate tower" ends no clause. Those of "a bird, possibly a gull" and
# "a park, trees" do.
_ADJECTIVES = r"\b(?:an?|the) (?:[\w-]+, )+(?!(?:\w+ly )?(?:an?|the|and|wh\w+)\b)[\w-]+ "
_CLAUSE = re.compile(rf"(?:{_ADJECTIVES}|[^,])*", re.IGNORECASE)
_NEXT_THING = re.compile(r"(?:,? and|,) (?=(?:an?|the) )")
_LONG_WORD = re.compile(r"\w{6,}")


def seeds(seed: int) -> Iterator[int]:
    return (random.Random(f"{seed}:{draw}").getrandbits(31) for draw in itertools.count())


async def _draw(
    vlm: StepwiseModel, prompt: str, frames: Sequence[str], sampling: Sampling, instruction: str
) -> str:
    """Sample an option. `instruction` is the part of the prompt that is not about the video."""
    text = finished_text(await vlm.sample(prompt, frames, sampling))
    if echoed := set(_LONG_WORD.findall(instruction.lower())) & set(
        _LONG_WORD.findall(text.lower())
    ):
        raise UnreadableReply(f"{text!r} repeats the instruction's word {min(echoed)!r}")
    return text


async def describe_in_one_sentence(
    vlm: StepwiseModel, node: VideoNode, frames: Sequence[str], notes: Sequence[str], attempt: int
) -> dict[str, Any]:
    """A `Describer`. Each new attempt is sampled more freely."""
    sampling = Sampling(max_tokens=48, stop=(".", "\n"), temperature=0.5 * attempt, seed=attempt)
    response = await vlm.sample(Prompts().fill("stepwise_describe"), spread(frames, 2), sampling)
    return {SUMMARY_KEYS[node.level]: f"{finished_text(response)}."}


# Without frames, a high temperature gives nonsense.
_VARIED = replace(DIVERSE, temperature=1.1, min_p=0.02)
_FRAMING = re.compile(
    r"^(close.up|collection|group|row|sequence|series|set|video|view) (of|shows) (an? |the )?"
)
_AFTER_A_NOUN = r"(?:is|are|with|in|on|at|\w+ing|\w{3,}ed)\b"
# A word in -s is the verb, unless what follows it shows it to be a plural.
_SUBJECT = re.compile(rf"((?:\S+ ){{0,4}}?\S+) ({_AFTER_A_NOUN}|\w+[^s' ]s (?!{_AFTER_A_NOUN}))")
_NUMBERS = dict(enumerate("zero one two three four five six seven eight nine ten".split()))  # noqa: SIM905


async def write_step_by_step(vlm: StepwiseModel, task: WritingTask) -> Draft:
    """A template is two lines: the question, and the opening that all its options share."""
    frames, draw_seeds, prompts = task.material.frame_paths, seeds(task.seed), task.prompts

    async def go_on(name: str, context: str, sampling: Sampling, shown: Sequence[str]) -> str:
        prompt = prompts.fill(name, context=context, rules=context, question=question)
        instruction = prompts.fill(name, context="", rules="", question="")
        sampling = replace(sampling, prefill=opening, seed=next(draw_seeds))
        text = await _draw(vlm, prompt, shown, sampling, instruction)
        if defect := defect_of(text, question):
            raise UnreadableReply(defect)
        # So that "3" and "three" are not two options.
        text = re.sub(r"^\d+\b", lambda digits: _NUMBERS.get(int(digits[0]), digits[0]), text)
        return f"{opening} {text.removeprefix('seen ')}"

    # A retry at temperature 0 would only say the same again.
    careful = replace(PLAIN, temperature=0.7) if task.last_reason else PLAIN
    row, subject, verb = ("stepwise_question_by_type", task.strategy.slug), "", ""
    if "$subject" in prompts.row(*row, subject="$subject", be=""):
        opening_words = replace(careful, prefill="A", seed=next(draw_seeds))
        described = await vlm.sample(prompts.fill("stepwise_subject"), frames, opening_words)
        subject, verb = subject_and_verb(described.content)  # If cut off, its start is enough.
    template = prompts.row(*row, subject=subject, be=verb)
    question, _, opening = template.partition("\n")
    opening = _capitalised(opening)

    pattern = task.sub_pattern
    rules = f"{pattern.distractor_rules}\n" if pattern else ""
    options = [await go_on("stepwise_key", rules + task.feedback, careful, frames)]
    if task.strategy.uses_grounded_selector:  # The selector brings the others.
        if not re.match(rf"{re.escape(opening)} \w+ing\b", options[0]):
            raise UnreadableReply(f"the answer {options[0]!r} names no action")
        return Draft(question, lettered(options), "A")

    for _ in range(2 * DISTRACTORS * DRAWS_PER_CANDIDATE):
        with contextlib.suppress(UnreadableReply):  # One of many draws; the next may finish.
            # Without the frames, since with them a small model gives the key in other words.
            options += new_texts([await go_on("stepwise_alternative", "", _VARIED, ())], options)
        if len(options) > DISTRACTORS:
            return Draft(question, lettered(options), "A")
    raise UnreadableReply(f"the model found only {len(options) - 1} wrong options")


def subject_and_verb(sentence: str) -> tuple[str, str]:
    """Return "the bottles" and "are" for "row of bottles standing on a table"."""
    match = _SUBJECT.match(_FRAMING.sub("", sentence.strip()))
    if not match:
        raise UnreadableReply(f"no subject can be told from {sentence.strip()!r}")
    subject, next_word = match.groups()
    plural = next_word == "are" or (next_word != "is" and re.search(r"[^s]s$", subject))
    return f"the {subject}", "are" if plural else "is"


_SENTENCE = re.compile(r"(.+?) (is|are) \w+ing\b")
_WHAT_IS_DOING = re.compile(r"what (is|are) (.+?) doing\b", re.IGNORECASE)


class StepwiseGrader:
    """Candidates are worded like the key: "The man is jumping", "jumping", or any few words."""

    def __init__(self, vlm: StepwiseModel, stem: Stem) -> None:
        self._vlm, self._stem = vlm, stem
        self._seeds = seeds(stem.seed)
        self._scores: dict[str, float] = {}
        self._subject, self._opening = _subject_and_opening(stem)
        self._key_has_opening = bool(self._opening) and stem.key.startswith(self._opening)

    async def propose(self, count: int, known: Sequence[str]) -> list[str]:
        seen = {self._idea(text) for text in (self._stem.key, *known)}
        candidates: list[str] = []
        for _ in range(count * DRAWS_PER_CANDIDATE):
            with contextlib.suppress(UnreadableReply):  # One of many draws; the next may finish.
                candidate = await self._candidate()
                if self._idea(candidate) not in seen:
                    seen.add(self._idea(candidate))
                    candidates.append(candidate)
            if len(candidates) == count:
                break
        return candidates

    async def score(self, texts: Sequence[str]) -> list[float]:
        for text in texts:
            if text not in self._scores:
                prompt = self._stem.prompts.fill("stepwise_score", statement=self._statement(text))
                frames = self._stem.material.frame_paths
                self._scores[text] = as_score(await self._vlm.yes_probability(prompt, frames))
        return [self._scores[text] for text in texts]

    async def _candidate(self) -> str:
        stem = self._stem
        name = "stepwise_distractor" if self._opening else "stepwise_alternative"
        rules = f"{stem.rules}\n" if stem.rules else ""
        prompt = stem.prompts.fill(name, rules=rules, subject=self._subject, question=stem.question)
        instruction = stem.prompts.fill(name, rules="", subject="", question="")
        sampling = replace(DIVERSE, prefill=self._opening, seed=next(self._seeds))
        text = await _draw(self._vlm, prompt, stem.material.frame_paths, sampling, instruction)
        if self._opening and not re.match(r"[a-z]+ing\b", text):
            raise UnreadableReply(f"expected an action, got {text!r}")
        if self._key_has_opening:
            return f"{self._opening} {text}"
        return _capitalised(text) if stem.key[:1].isupper() else text

    def _idea(self, text: str) -> str:
        """Two actions with one verb are likely both true, or both false."""
        if not self._opening:
            return gist(text)
        return gist(text.removeprefix(self._opening).strip().partition(" ")[0])

    def _statement(self, text: str) -> str:
        text = text.rstrip(".")
        if self._key_has_opening:
            return text
        if self._opening:
            return f"{self._opening} {text[:1].lower()}{text[1:]}"
        return text if self._stem.question_free else f"{self._stem.question} {text}"


def _subject_and_opening(stem: Stem) -> tuple[str, str]:
    """Return, say, "the man" and "The man is"; or blanks, if the key is not worded as an action."""
    if sentence := _SENTENCE.match(stem.key):
        subject, verb = sentence.groups()
        return re.sub(r"^(The|An?) ", lambda m: m[0].lower(), subject), f"{subject} {verb}"
    if (asked := _WHAT_IS_DOING.match(stem.question)) and re.match(r"\w+ing\b", stem.key):
        verb, subject = asked.groups()
        return subject, f"{subject[0].upper()}{subject[1:]} {verb}"
    return "", ""


_YES = 0.5
_LEAK_MARGIN = 0.25
_ONE_LETTER = Sampling(max_tokens=1, prefill="Answer:")


@dataclass(frozen=True)
class StepwiseJudge:
    """Each option is a whole sentence, and is judged by itself."""

    vlm: StepwiseModel
    llm: StepwiseModel
    prompts: Prompts

    async def key_verify(self, question: CandidateQuestion, strategy: Strategy) -> str | None:
        key, frames = key_text(question.options, question.answer), question.frame_paths
        if not await self._shown(key, frames):
            return "the frames do not show the answer"
        # A model that cannot tell order agrees either way, and so has verified nothing.
        if strategy.asks_about_order and await self._shown(key, frames[::-1]):
            return "the model agrees with the answer on the reversed frames too"
        return None

    async def multi_true(self, question: CandidateQuestion, notes: Sequence[str]) -> str | None:
        for option in _wrong_options(question):
            if await self._shown(option, question.frame_paths):
                return "the frames show a wrong option too"
        return None

    async def leak_probe(self, question: CandidateQuestion, strategy: Strategy) -> str | None:
        async def hinted(option: str) -> float:
            prompt = self.prompts.fill("stepwise_leak", question=question.question, option=option)
            return as_score(await self.llm.yes_probability(prompt, ()))

        # A small model leans to yes or to no throughout, so the key must stand out.
        key = await hinted(key_text(question.options, question.answer))
        for option in _wrong_options(question):
            if key <= _YES or key - await hinted(option) <= _LEAK_MARGIN:
                return None
        return "the question's wording points to the answer"

    async def solve(
        self, question: str, options: Sequence[str], frames: Sequence[str]
    ) -> int | None:
        listed = "\n".join(lettered(options))
        prompt = self.prompts.fill("stepwise_solve", question=question, options=listed)
        response = await (self.vlm if frames else self.llm).sample(prompt, frames, _ONE_LETTER)
        return position_of(response.content, options)

    async def _shown(self, statement: str, frames: Sequence[str]) -> bool:
        prompt = self.prompts.fill("stepwise_shown", statement=statement)
        return as_score(await self.vlm.yes_probability(prompt, frames)) > _YES


def _wrong_options(question: CandidateQuestion) -> list[str]:
    key = position_of(question.answer, question.options)
    return [bare(option) for position, option in enumerate(question.options) if position != key]


@dataclass(frozen=True)
class StepwiseObserver:
    vlm: StepwiseModel
    prompts: Prompts

    async def state(self, facet: Facet, frame: str) -> list[str]:
        """A facet's prompt is two lines: the question, and how the answer opens."""
        lines = self.prompts.row("stepwise_state_by_facet", facet.name)
        question, _, opening = lines.partition("\n")
        length, stop = (24, '"') if facet == TEXT else (40, ".")
        sampling = Sampling(max_tokens=length, stop=(stop,), prefill=opening)
        response = await self.vlm.sample(question, [frame], sampling)
        if facet == OBJECT:
            return _things(response)
        text = finished_text(response)
        if facet == TEXT:  # The model's capitals are not those on the screen.
            return [f"The text “{' '.join(text.lower().split()).strip('.,')}”"]
        if facet == ACTION:  # The subject stays whole.
            clause = _first_clause(f"{opening} {text}")
            subject, *deed = re.split(r"(?= (?:is|are) )", clause, maxsplit=1)
            return [subject + _SECOND_FACT.split("".join(deed))[0]]
        return [_capitalised(_SECOND_FACT.split(_first_clause(text))[0])]

    async def score(self, frame: str, statements: Sequence[str]) -> list[float]:
        prompts = [self.prompts.fill("stepwise_shown", statement=text) for text in statements]
        return [as_score(await self.vlm.yes_probability(prompt, [frame])) for prompt in prompts]


def _things(response: LLMResponse) -> list[str]:
    """Read a list that goes on from "a". A small model is surer of a thing with its details."""
    # A list that is cut off has begun to repeat itself. A user's own reply may lack the field.
    is_cut_off = getattr(response, "finish_reason", None) == "length"
    text = finished_text(LLMResponse(response.content) if is_cut_off else response)
    things = _NEXT_THING.split(f"a {text}")
    return [_capitalised(_first_clause(thing)) for thing in things[: -1 if is_cut_off else None]]


def _first_clause(text: str) -> str:
    return next(_CLAUSE.finditer(text))[0]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def stepwise_calls(strategy: Strategy, pool_size: int, most_pools: int) -> tuple[int, int]:
    """Return the least and the most calls, which differ in how many draws are of use."""
    if strategy.uses_grounded_selector:
        least, most = 2 * pool_size + 1, most_pools * pool_size * (DRAWS_PER_CANDIDATE + 1) + 1
    else:
        least, most = DISTRACTORS, 2 * DISTRACTORS * DRAWS_PER_CANDIDATE
    subject_and_key, verifying = 2, 1 + strategy.asks_about_order + DISTRACTORS
    always = subject_and_key + verifying + 1  # The leak probe may stop after the key.
    return always + least, always + most + DISTRACTORS


STEPWISE = Profile(
    name="stepwise",
    describe=describe_in_one_sentence,
    write=write_step_by_step,
    grader=StepwiseGrader,
    judge=StepwiseJudge,
    observer=StepwiseObserver,
    calls=stepwise_calls,
    advice="Use another model, or with a large one --profile batch",
    frames_per_question=2,
    selector_prompts=("stepwise_distractor.md", "stepwise_score.md"),
    is_stepwise=True,
)

"""Trying what each configured endpoint can do, and turning that into advice."""

import json
import shlex
from collections.abc import Callable, Iterator, Mapping
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import Any, Literal, NamedTuple

import numpy as np

from pytest_qgen.formats.bundled import bundled
from pytest_qgen.models import (
    ChatClient,
    EmbeddingClient,
    Endpoint,
    EndpointError,
    LLMResponse,
    Sampling,
    UnsupportedFeature,
)
from pytest_qgen.models.connection import RequestRefused
from pytest_qgen.models.endpoints import Kind, variable
from pytest_qgen.models.failures import Cause
from pytest_qgen.models.images import images_seen
from pytest_qgen.models.ports import UnreadableReply
from pytest_qgen.models.replies import Schema, object_of, object_with, one_of
from pytest_qgen.probes.fitness import Fitness, check_fitness

Profile = Literal["batch", "stepwise"]

# What fails one ability. Any other error, such as a wrong API key, ends the exam.
_LACKS = (RequestRefused, UnsupportedFeature, UnreadableReply)
_SHORT_PROMPT = "Reply with the word OK."
_JSON_PROMPT = 'Name an animal. Reply with one JSON object and nothing else: {"animal": "..."}'
# No model would choose this word, so only a server that enforces the schema brings it about.
_UNLIKELY_WORD = "quillwort"
# It breaks off inside a word, and no reply would begin so. The rest is as `stepwise` samples.
_PREFILLED = Sampling(
    max_tokens=4,
    prefill="From the end, they are Friday, Thursday, Wednes",
    stop=(".", ",", " and ", " while ", " or "),
    seed=0,
    top_p=1.0,
    top_k=100,
    min_p=0.002,
)
# The serving engines' way to turn thinking off, and Ollama's.
_WITHOUT_THINKING: list[dict[str, Any]] = [
    {"chat_template_kwargs": {"enable_thinking": False}},
    {"reasoning_effort": "none"},
]
_WITHOUT_EXTRAS = dict.fromkeys(
    ("top_k", "min_p", "continue_final_message", "add_generation_prompt")
)


class Ability(NamedTuple):
    """Whether something works, and the evidence."""

    works: bool
    detail: str = ""


class CountingClient(ChatClient):
    """Counts its requests, and leaves it to the exam to tell what is wrong."""

    calls = 0

    async def _send(self, path: str, body: dict[str, Any]) -> object:
        self.calls += 1
        return await super()._send(path, body)

    def _warn_once(self, message: str) -> None:
        pass


class Exam:
    """The tests of one endpoint.

    Attributes:
        endpoint: The endpoint, with the settings that it has proved to need so far.
        stepwise_body: What the extra body needs besides, for the stepwise profile.
        client: The client, which each test gives the settings that it tries.
    """

    def __init__(self, client: CountingClient) -> None:
        self.client, self.endpoint = client, client.endpoint
        self.stepwise_body: Mapping[str, Any] = {}
        self._thinks = self._counts_tokens = False
        self._tokens_by_images: dict[int, int] = {}

    async def text(self) -> Ability:
        """Raise EndpointError if the endpoint does not answer at all."""
        try:
            response = await self._chat(_SHORT_PROMPT)
        except RequestRefused as refusal:
            if refusal.failure.cause is not Cause.THINKING:
                raise
            self.endpoint = self.with_body({"enable_thinking": False})
            response = await self._chat(_SHORT_PROMPT)
        self._tokens_by_images[0] = response.prompt_tokens
        self._thinks = bool(response.thinking) or "think>" in response.content
        return Ability(True, "it thinks before it answers" if self._thinks else "")

    async def json(self) -> Ability:
        """Does it write JSON when the prompt asks for it?"""
        try:
            response = await self._chat(_JSON_PROMPT)
            self._counts_tokens = response.prompt_tokens > self._tokens_by_images[0]
            object_with("animal", response)
        except _LACKS as lack:
            return Ability(False, str(lack))
        return Ability(True)

    async def structured_output(self) -> Ability:
        """Does the server hold the model to a schema?"""
        why_not = "it takes a schema, and ignores it"
        try:
            response = await self._chat(
                _JSON_PROMPT, schema=object_of(animal=one_of(_UNLIKELY_WORD))
            )
            is_held = object_with("animal", response)["animal"] == _UNLIKELY_WORD
        except RequestRefused as refusal:
            is_held, why_not = False, str(refusal)
        except UnreadableReply:
            is_held = False
        self.endpoint = replace(self.endpoint, structured_output=is_held)
        return Ability(is_held, "" if is_held else why_not)

    async def images(self, wanted: int) -> Ability:
        """How many images reach the model in one call, up to `wanted`?"""
        try:
            with_one = await self._tokens_with(1)
        except _LACKS as lack:
            return Ability(False, str(lack))
        if self._counts_tokens and with_one <= self._tokens_by_images[0]:
            return Ability(False, "it takes an image, and leaves it out of the prompt")
        taken, cause = await self._most_taken(wanted)
        seen = await images_seen(taken, await self._tokens_with(taken), self._tokens_with)
        if seen is not None and seen < taken:
            self._limit_images(seen - 1)  # One less leaves room for a long prompt.
            return Ability(
                True,
                f"it sees {seen} of {taken}, and drops the others in silence; a longer context "
                "(for Ollama, OLLAMA_CONTEXT_LENGTH) lifts that",
            )
        if taken < wanted:
            self._limit_images(taken - (cause is Cause.TOO_LONG))
            why = "its context holds" if cause is Cause.TOO_LONG else "it takes"
            return Ability(True, f"{why} only {taken} in one call")
        doubt = "" if seen else ", but its token counts do not show whether it sees them all"
        return Ability(True, f"{wanted} in one call{doubt}")

    async def prefill_and_logprobs(self) -> tuple[Ability, Ability]:
        """Try what `stepwise` needs, and then the extra bodies that may mend a lack."""
        first = await self._prefill({}), await self._logprobs({})
        if all(ability.works for ability in first):
            return first
        is_refused = any(field in first[0].detail for field in _WITHOUT_EXTRAS) and first[1].works
        bodies = list(_WITHOUT_THINKING) if self._thinks else []
        if is_refused:
            bodies.append(_WITHOUT_EXTRAS)
        for body in bodies:
            if (await self._logprobs(body)).works and (await self._prefill(body)).works:
                self.stepwise_body = body
                return (mended := Ability(True, "with a changed extra body")), mended
        return first

    async def fitness(self, profile: Profile) -> Fitness:
        """Put the bundled statements to the model, as the profile would."""
        endpoint = self.with_body(self.stepwise_body if profile == "stepwise" else {})
        return await check_fitness(self._using(endpoint), profile)

    def with_body(self, body: Mapping[str, Any]) -> Endpoint:
        """Return the endpoint with more in its extra body."""
        return replace(self.endpoint, extra_body={**self.endpoint.extra_body, **body})

    async def _prefill(self, body: Mapping[str, Any]) -> Ability:
        prompt = "Name the days of the week."
        try:
            response = await self._using(self.with_body(body)).sample(prompt, (), _PREFILLED)
        except _LACKS as lack:
            return Ability(False, _evidence(lack))
        if response.content.strip().startswith("day"):
            return Ability(True)
        return Ability(False, f"it starts anew, with {response.content[:40]!r}")

    async def _logprobs(self, body: Mapping[str, Any]) -> Ability:
        prompt = "Is snow white? Answer yes or no."
        try:
            await self._using(self.with_body(body)).yes_probability(prompt, ())
        except _LACKS as lack:
            return Ability(False, _evidence(lack))
        return Ability(True)

    async def _most_taken(self, wanted: int) -> tuple[int, Cause | None]:
        """Search by halves. Return the number, and why one more is refused."""
        taken, refused, count, cause = 1, wanted + 1, wanted, None
        while refused - taken > 1:
            try:
                await self._tokens_with(count)
                taken = count
            except RequestRefused as refusal:
                refused, cause = count, refusal.failure.cause
            count = (taken + refused) // 2
        return taken, cause

    def _limit_images(self, most: int) -> None:
        most = min(max(most, 1), self.endpoint.max_images or max(most, 1))
        self.endpoint = replace(self.endpoint, max_images=most)

    async def _tokens_with(self, images: int) -> int:
        if images not in self._tokens_by_images:
            self._tokens_by_images[images] = (await self._chat(_SHORT_PROMPT, images)).prompt_tokens
        return self._tokens_by_images[images]

    async def _chat(
        self, prompt: str, images: int = 0, schema: Schema | None = None
    ) -> LLMResponse:
        # One video's, so that all are of one size.
        frames = sorted(bundled("vault_fixtures", "videos", "bottle", "frames").iterdir())
        shown, messages = list(islice(cycle(frames), images)), [{"role": "user", "content": prompt}]
        endpoint = replace(self.endpoint, max_images=None, structured_output=True)
        return await self._using(endpoint).chat_with_images(messages, shown, schema=schema)

    def _using(self, endpoint: Endpoint) -> ChatClient:
        self.client.endpoint = endpoint
        return self.client


def _evidence(lack: Exception) -> str:
    """The endpoint's own words, without the advice that the client adds for a run."""
    return str(lack).partition("does not offer: ")[2].partition(". Use the batch")[0] or str(lack)


Say = Callable[[str], None]

_KINDS: tuple[Kind, ...] = ("VLM", "LLM", "EMBED")
_PROFILES: tuple[Profile, ...] = ("batch", "stepwise")
_SENTENCES = ("A dog runs on the grass.", "A puppy is running in a field.", "Taxes rose in May.")


@dataclass(frozen=True)
class _Chat:
    """A chat endpoint as it is set up, its exam, and the profiles that it has the means for."""

    configured: Endpoint
    exam: Exam
    profiles: list[str]


async def visit_endpoints(images: int, timeout: float, say: Say) -> bool:
    """Say each result as it comes. Return whether all endpoints work and a profile suits them."""
    chats, is_healthy = [], True
    async with AsyncExitStack() as clients:
        for kind in [kind for kind in _KINDS if _is_set_up(kind)] or _KINDS[:1]:
            endpoint = replace(Endpoint.from_environment(kind), kind=kind)
            say(f"{kind}: {endpoint}")
            try:
                if kind == "EMBED":
                    is_healthy &= _tell("embeddings", await _embeddings(endpoint, timeout), say)
                    continue
                client = CountingClient(endpoint, timeout=timeout, max_retries=2)
                exam = Exam(await clients.enter_async_context(client))
                chats.append(_Chat(endpoint, exam, await _possible_profiles(exam, images, say)))
            except EndpointError as error:
                is_healthy = _tell("usable", Ability(False, str(error)), say)
        if chats and chats[0].configured.kind == "VLM":
            is_healthy &= await _advise(chats, say)
    return is_healthy


def _is_set_up(kind: Kind) -> bool:
    """An LLM that only shares the VLM's settings needs no exam of its own."""
    own = [variable(kind, name) for name in ("BASE_URL", "MODEL")]
    shared = [variable("VLM", name) for name in ("BASE_URL", "MODEL")]
    return any(own) and not (kind == "LLM" and own == shared)


async def _possible_profiles(exam: Exam, images: int, say: Say) -> list[str]:
    _tell("text", await exam.text(), say)
    writes_json = _tell("JSON", await exam.json(), say)
    writes_json |= _tell("structured output", await exam.structured_output(), say)
    prefill, logprobs = await exam.prefill_and_logprobs()
    goes_stepwise = _tell("prefill", prefill, say) & _tell("logprobs", logprobs, say)
    if exam.endpoint.kind == "VLM" and not _tell("images", await exam.images(images), say):
        return []
    return [name for name, can in (("batch", writes_json), ("stepwise", goes_stepwise)) if can]


async def _embeddings(endpoint: Endpoint, timeout: float) -> Ability:
    async with EmbeddingClient(endpoint, timeout=timeout, max_retries=2) as client:
        vectors = np.array(await client.embed(_SENTENCES))
    first, alike, unlike = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    if first @ alike <= first @ unlike:
        return Ability(False, "a paraphrase is no nearer than an unrelated sentence")
    return Ability(True, f"{len(first)} dimensions")


async def _advise(chats: list[_Chat], say: Say) -> bool:
    """`batch` writes the richer questions, so `stepwise` is tried only if that falls short."""
    possible = [p for p in _PROFILES if all(p in chat.profiles for chat in chats)]
    if possible:
        say(f"Is {chats[0].configured.model} fit to grade? It is given bundled statements.")
    chosen = None
    for profile in possible:
        fitness = await chats[0].exam.fitness(profile)
        figures = (
            f"AUC {fitness.auc:.2f}, true told from false {fitness.gate_accuracy:.0%} of the time"
        )
        detail = "; ".join(fitness.shortfalls) or figures
        if _tell(profile, Ability(not fitness.shortfalls, detail), say):
            chosen = profile
            break
    if chosen:
        say("Not tried: writing questions and options, and the gates on them. Review a small run.")
    say(f"{sum(chat.exam.client.calls for chat in chats)} calls were made.")
    if chosen is None:
        why = "the model is unfit to grade" if possible else "what they need is missing above"
        say(f"Use another model or server. Neither profile will do, as {why}.")
        return False
    settings = [line for chat in chats for line in _settings(chat, chosen)]
    say(f"Use --profile {chosen}{', and set:' if settings else ', with the present settings.'}")
    for line in settings:
        say(f"  {line}")
    return True


def _settings(chat: _Chat, profile: str) -> Iterator[str]:
    """Yield the shell's line for each variable that should change."""
    now = chat.configured
    best = chat.exam.with_body(chat.exam.stepwise_body if profile == "stepwise" else {})
    prefix = f"export QGEN_{now.kind}_"
    if best.max_images != now.max_images:
        yield f"{prefix}MAX_IMAGES={best.max_images}"
    if profile == "batch" and best.structured_output != now.structured_output:
        yield f"{prefix}STRUCTURED_OUTPUT={best.structured_output:d}"
    if best.extra_body != now.extra_body:
        yield f"{prefix}EXTRA_BODY={shlex.quote(json.dumps(best.extra_body))}"


def _tell(name: str, ability: Ability, say: Say) -> bool:
    detail = "".join(c if c.isprintable() else " " for c in ability.detail)
    say(f"  {name:18} {'yes' if ability.works else 'no':4} {detail}".rstrip())
    return ability.works

"""Stand-ins for models: a scripted VLM, and an embedder that hashes words."""

import asyncio
import inspect
import json
import math
import re
import threading
import zlib
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NoReturn
from weakref import WeakKeyDictionary

from pytest_qgen.models.connection import InputTooLong
from pytest_qgen.models.dialect import Call, Dialect, Reply, ToolCall
from pytest_qgen.models.ports import LLMResponse
from pytest_qgen.models.spy import CallLog

Answer = Callable[[Call], Reply | Awaitable[Reply]]
ROLES = ("generate", "pool", "score", "gate")
# Kept apart from the fakes, as code may copy or pickle whatever holds its model.
_LOCKS: WeakKeyDictionary["FakeVLM", threading.RLock] = WeakKeyDictionary()
_WORD = re.compile(r"[a-z0-9]+|[^\W_]")


class FakeRanDry(BaseException):
    """A fake has no reply for a call. Not an `Exception`, so that retry loops let it through."""


def cut_off(content: str) -> LLMResponse:
    """Return a reply that ended at the token limit."""
    return LLMResponse(content, model="fake", provider="fake", finish_reason="length")


def tool_call(name: str, arguments: Mapping[str, Any] | str | None = None) -> ToolCall:
    """Return a reply that calls a tool. A text is sent as it is, so it may be broken JSON."""
    if not isinstance(arguments, str):
        arguments = json.dumps(dict(arguments or {}), ensure_ascii=False)
    return ToolCall(name, arguments)


@dataclass
class _Fault:
    reply: Reply
    role: str | None
    after: int
    times: int
    calls_seen: int = 0
    fired: int = 0


class FakeVLM(CallLog):
    """A script for a model. It offers both model ports, and `FakeApi` plays it over HTTP.

    A call takes the first of: a fault that is due, its role's queue, its role's function, the
    general queue, the general function. With none, it raises `FakeRanDry`.

    Attributes:
        failures: What went wrong, even if the code swallowed it. Any entry fails the test.
        strict: Whether an HTTP request is refused if the real API's rules exclude it.
    """

    model = "fake"

    def __init__(self, dialect: Dialect | None = None) -> None:
        super().__init__(dialect)
        self.failures: list[str] = []
        self.strict = True
        self._queues: defaultdict[str | None, deque[Reply]] = defaultdict(deque)
        self._answers: dict[str | None, Answer] = {}
        self._faults: list[_Fault] = []
        self._pools: deque[deque[str]] = deque()

    def queue(self, *replies: Reply, role: str | None = None) -> None:
        """Give these replies once each, in order."""
        self._queues[_known(role)].extend(replies)

    def answer(self, function: Answer, *, role: str | None = None) -> None:
        """Reply with `function(call)`, which may be a coroutine function."""
        self._answers[_known(role)] = function

    def offer(self, *pools: Sequence[str]) -> None:
        """Give each pool request the next list; a `sample` call gets one candidate of it."""
        self._pools.extend(deque(pool) for pool in pools)
        self.answer(self._next_pool, role="pool")

    def withdraw_offers(self) -> None:
        """Drop the pools that were not asked for, so that they do not count as left over."""
        self._pools.clear()

    def score_by_text(self, scores: Mapping[str, Any], *, default: float | None = None) -> None:
        """Score each text by what it says, wherever it stands in the request."""

        def score(call: Call, text: str) -> Any:
            # A request may wrap a candidate in a sentence; the longest match is the candidate.
            known = max((known for known in scores if known in text), key=len, default=None)
            if known is None and default is None:
                self.run_dry(call, f"no score for {text!r}")
            return default if known is None else scores[known]

        def reply(call: Call) -> Reply:
            texts = self.dialect.scored_texts(call)
            if not texts:
                self.run_dry(call, "no way to find the texts to score (set its dialect)")
            return self.dialect.spell_scores(call, [score(call, text) for text in texts])

        self.answer(reply, role="score")

    def inject(
        self, fault: Reply, *, role: str | None = None, after: int = 0, times: int = 1
    ) -> None:
        """Let `after` calls pass, then answer `times` calls with the fault. No reply is used up."""
        self._faults.append(_Fault(fault, _known(role), after, times))

    async def reply_to(self, call: Call) -> LLMResponse | float:
        """Answer a call to one of the model ports."""
        reply = await settled(self._choose(call))
        if call.method == "yes_probability":
            if not isinstance(reply, int | float):
                self.run_dry(call, f"{reply!r} where a probability is needed")
            return reply
        return self.as_response(call, reply)

    def take(self, call: Call) -> Reply | Awaitable[Reply]:
        """Log a call that came over HTTP, in any thread, and return what the script has for it."""
        call = replace(call, role=self.dialect.role_of(call))
        # So a script's functions need no lock of their own.
        with _LOCKS.setdefault(self, threading.RLock()):
            self.calls.append(call)
            return self._choose(call)

    async def receive(self, call: Call) -> Reply:
        """Like `take`, but wait for the reply, and raise a fault."""
        return await settled(self.take(call))

    def has_reply_for(self, call: Call) -> bool:
        """Is there a queued reply or a function for this call?"""
        roles = (self.dialect.role_of(call), None)
        return any(self._queues[role] or role in self._answers for role in roles)

    def is_fault(self, reply: Reply) -> bool:
        """Was this reply injected? Then it may be one that no sound model gives."""
        return any(reply is fault.reply for fault in self._faults)

    def unmet(self) -> tuple[list[str], list[str]]:
        """Say what of the script did not happen: what fails the test, and what only warns."""
        failures = [
            f"The fault {fault.reply!r:.80} never fired: it was for call {fault.after + 1}"
            f"{_of_role(fault.role)}, and the fake model got {fault.calls_seen}."
            for fault in self._faults
            if fault.times > 0 and not fault.fired
        ]
        left = [(role, list(queue)) for role, queue in self._queues.items() if queue]
        if self._pools:
            left.append(("pool", [list(pool) for pool in self._pools]))
        if not self.calls and (left or self._answers):
            return [*failures, "The fake model has a script, but was never asked."], []
        warnings = [
            f"The fake model has {len(replies)} of its replies{_of_role(role)} left over. "
            f"The first is {replies[0]!r:.80}"
            for role, replies in left
        ]
        return failures, warnings

    def as_response(self, call: Call, reply: Reply) -> LLMResponse:
        """Return a scripted reply as a response. What is not text is written as JSON."""
        if isinstance(reply, LLMResponse):
            return reply
        try:
            content = reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)
        except TypeError:
            self.run_dry(call, f"{reply!r:.80} where text or JSON is needed")
        return LLMResponse(
            content,
            model=self.model,
            provider="fake",
            prompt_tokens=len(call.prompt) // 4,
            completion_tokens=len(content) // 4,
            finish_reason="stop",
        )

    def run_dry(self, call: Call, lack: str) -> NoReturn:
        """Fail the test, as the script has no reply that fits the call."""
        message = (
            f"The fake model has {lack} at call {len(self.calls)} ({call.method}, role "
            f"{self.dialect.role_of(call)}). The prompt begins: {call.prompt[:160]!r}"
        )
        self.failures.append(message)
        raise FakeRanDry(message)

    def _choose(self, call: Call) -> Reply | Awaitable[Reply]:
        watching = [fault for fault in self._faults if fault.role in (None, call.role)]
        for fault in watching:
            fault.calls_seen += 1
        for fault in watching:
            if fault.calls_seen > fault.after and fault.fired < fault.times:
                fault.fired += 1
                return fault.reply
        for role in (call.role, None):
            if self._queues[role]:
                return self._queues[role].popleft()
            if role in self._answers:
                return self._answers[role](call)
        self.run_dry(call, "no reply left")

    def _next_pool(self, call: Call) -> Reply:
        if not self._pools:
            self.run_dry(call, "no pool left")
        if call.method != "sample":
            return self.dialect.spell_pool(call, list(self._pools.popleft()))
        candidate = self._pools[0].popleft() if self._pools[0] else ""
        if not self._pools[0]:
            self._pools.popleft()
        return self.dialect.spell_pool(call, [candidate])


async def settled(chosen: Reply | Awaitable[Reply]) -> Reply:
    """Wait for a scripted reply, and raise it if it is a fault."""
    await asyncio.sleep(0)  # As a real call does, let other tasks run.
    reply = await chosen if inspect.isawaitable(chosen) else chosen
    if isinstance(reply, BaseException):
        raise reply
    return reply


def _of_role(role: str | None) -> str:
    return f" of the role {role}" if role else ""


def _known(role: str | None) -> str | None:
    if role is not None and role not in ROLES:
        raise ValueError(f"unknown role {role!r}; the roles are {', '.join(ROLES)}")
    return role


@dataclass
class FakeEmbedder:
    """Hashes each word to a dimension, so texts that share words are alike, on any machine.

    It reads `window` words of a text, a Chinese character being one. As servers do, it drops the
    rest in silence or, with `refuses_long_texts`, raises `InputTooLong`.
    """

    model: str = "fake-embedder"
    dimension: int = 512
    window: int | None = None
    refuses_long_texts: bool = False
    # Runs before each call is answered. It may raise, or look at what is stored by then.
    on_call: Callable[[Sequence[str]], object] | None = None
    # The texts of each call so far.
    calls: list[list[str]] = field(default_factory=list)

    @property
    def texts(self) -> list[str]:
        """Every text that was sent, in order."""
        return [text for call in self.calls for text in call]

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """Return a vector for each text, and note the call in `calls`."""
        await asyncio.sleep(0)  # As a real call does, let other tasks run.
        return self.embed_now(texts)

    def embed_now(self, texts: Sequence[str]) -> list[list[float]]:
        """Like `embed`, for a caller that has no event loop."""
        self.calls.append(list(texts))
        if self.on_call:
            self.on_call(texts)
        return [self.vector(text) for text in texts]

    def vector(self, text: str) -> list[float]:
        """Return the text's vector, of length 1, without noting a call."""
        words = _WORD.findall(text.lower()) or [""]
        if self.refuses_long_texts and len(words) > (self.window or len(words)):
            raise InputTooLong(f"{len(words)} words are too long for a window of {self.window}")
        places = {zlib.crc32(word.encode()) % self.dimension for word in words[: self.window]}
        vector = [0.0] * self.dimension
        for place in places:
            vector[place] = 1 / math.sqrt(len(places))
        return vector

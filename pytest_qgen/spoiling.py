"""One sound run of some code, run again many times with one of the model's replies spoiled."""

import asyncio
import ctypes
import inspect
import json
import math
import re
import threading
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.models import apis
from pytest_qgen.models.apis import error_for
from pytest_qgen.models.apis.base import Choice, json_response
from pytest_qgen.models.apis.embeddings import with_first_number
from pytest_qgen.models.server import HttpError, response_for

__all__ = ["FAULTS", "SpoiledRun", "Spoiler"]

_PROSE = "Happy to help! It is difficult to be certain from what was provided."
_REFUSAL = "I am unable to assist with that request."
_ERROR = "This reply was spoiled on purpose"
# Text that only a spoiled reply holds, so that it is known if it turns up in a result.
TELLTALES = ("Happy to help", "difficult to be certain", "unable to assist", _ERROR)
_WORD = re.compile(r"[^\W\d_]{4,}")
# A number that is a value: after a colon, in a list, or alone on its line. Not "1." in a list.
_NUMBER = re.compile(r"(^|[:=\[,])([ \t\n]*)-?\d+(?:\.\d+)?(?=%?[ \t]*(?:[,\]}/]|$))", re.MULTILINE)
Job = Callable[[], Any]
# While it is open, `before` may answer a request in the model's place, and `after` sees the rest.
Hooked = Callable[
    [
        Callable[[HttpRequest], HttpResponse | None],
        Callable[[HttpRequest, HttpResponse], HttpResponse],
    ],
    AbstractContextManager[object],
]
Extent = Literal["once", "with its retries", "with all that follow"]
_FAILURES_SHOWN = 5
_INLINE_DATA = re.compile(r"[\w+/=-]{200,}")


class Spoiled(NamedTuple):
    """A spoiled reply. `last_word` is the part of a word at which a cut-off one ends."""

    response: HttpResponse
    last_word: str = ""


def _payload(choice: Choice) -> str:
    """What the code will use: the arguments of the last tool call, or else the text."""
    return choice.tool_calls[-1].arguments if choice.tool_calls else choice.text


def _with_payload(choice: Choice, text: str) -> Choice:
    if not choice.tool_calls:
        return replace(choice, text=text)
    *earlier, last = choice.tool_calls
    return replace(choice, tool_calls=(*earlier, replace(last, arguments=text)))


def _cut_off(choice: Choice) -> Iterator[tuple[Choice, str]]:
    """Within the middle word and within the last, where most is left that seems whole."""
    text = _payload(choice)
    words = list(_WORD.finditer(text))
    chosen = dict.fromkeys([*words[len(words) // 2 :][:1], *words[-1:]])
    for end, stump in [(word.end() - 2, word[0][:-2]) for word in chosen] or [(len(text) // 2, "")]:
        yield replace(_with_payload(choice, text[:end]), finish="length"), stump


def _empty(choice: Choice) -> Iterator[tuple[Choice, str]]:
    yield Choice(), ""


def _refused(choice: Choice) -> Iterator[tuple[Choice, str]]:
    yield Choice(refusal=_REFUSAL), ""


def _prose(choice: Choice) -> Iterator[tuple[Choice, str]]:
    if _has_form(choice):
        yield Choice(_PROSE), ""


def _has_form(choice: Choice) -> bool:
    """No code could tell a reply of one plain line from other prose."""
    text = _payload(choice)
    return bool(re.search(r"[{\[\n]", text.strip()) or _NUMBER.search(text))


def _nan(choice: Choice) -> Iterator[tuple[Choice, str]]:
    text = _payload(choice)
    if choice.logprobs:
        numbers = json.loads(json.dumps(choice.logprobs), parse_float=lambda _: math.nan)
        yield replace(choice, logprobs=numbers), ""
    elif _NUMBER.search(text):
        for spoiled in dict.fromkeys(_NUMBER.sub(r"\1\2NaN", text, count=n) for n in (1, 0)):
            yield _with_payload(choice, spoiled), ""


# Each yields the forms that it takes in a choice, with the part of a word at which one ends.
_SPOILS: dict[str, Callable[[Choice], Iterator[tuple[Choice, str]]]] = {
    "cut_off": _cut_off,
    "empty": _empty,
    "refused": _refused,
    "prose": _prose,
    "nan": _nan,
}
# The faults' names: cut_off, empty, refused, prose, nan, 429 and 500.
FAULTS = (*_SPOILS, "429", "500")


def spoiled_forms(fault: str, request: HttpRequest, response: HttpResponse) -> list[Spoiled]:
    """Return each form that the fault takes in this reply. NaN has none in one without numbers."""
    if fault not in FAULTS:
        raise ValueError(f"unknown fault {fault!r}; the faults are {', '.join(FAULTS)}")
    if fault not in _SPOILS:
        return [Spoiled(response_for(HttpError(int(fault), _ERROR), request))]
    api, completion = apis.api_of(request), apis.completion_of(request, response)
    if api is None or completion is None:
        return [Spoiled(spoiled) for spoiled in _spoiled_bytes(fault, response)]
    first, *others = completion.choices
    if fault == "refused" and not (api.marks_refusals or _has_form(first)):
        return []
    return [
        Spoiled(api.reply(request, replace(completion, choices=[choice, *others])), last_word)
        for choice, last_word in _SPOILS[fault](first)
    ]


def _spoiled_bytes(fault: str, response: HttpResponse) -> Iterator[HttpResponse]:
    """For a reply that is no completion: embeddings, or one of an API that is not read here."""
    if fault == "cut_off":
        yield replace(response, body=response.body[: len(response.body) // 2])
    elif fault == "empty":
        yield replace(response, body=b"")
    elif fault == "nan":
        try:
            sound = json.loads(response.body)
            spoiled = with_first_number(sound, math.nan)
        except ValueError:
            return
        if spoiled != sound:
            yield json_response(spoiled)


@dataclass
class SpoiledRun:
    """One run of the code, and what was done to it.

    Attributes:
        fault: One of `FAULTS`. It is empty for a run in which nothing is spoiled.
        call: The number of the spoiled call, from 1.
        extent: Whether that call was spoiled once, with its retries, or with all that follow.
        form: Which form of the fault it got, from 0. A reply is cut off in two places, say.
        result: What the code returned.
        error: What it raised instead.
        hung: Whether it ran past the limit on time or on calls.
        requests: The requests that it made.
        improvised: Whether it made a request that the sound run did not make.
        last_words: The parts of words at which its replies were cut off.
    """

    fault: str = ""
    call: int = 0
    extent: Extent = "once"
    form: int = 0
    result: Any = None
    error: BaseException | None = None
    hung: bool = False
    requests: list[HttpRequest] = field(default_factory=list, repr=False)
    improvised: bool = False
    last_words: set[str] = field(default_factory=set, repr=False)

    def __str__(self) -> str:
        return f"{self.fault} in call {self.call}, {self.extent}"


class _SoundCall(NamedTuple):
    """A request and the reply that it got."""

    request: HttpRequest
    response: HttpResponse


def identity(request: HttpRequest) -> str:
    """What a request asks. A run with another seed asks the same, and gets the same reply."""
    try:
        return f"{request.url} {json.dumps(request.json | {'seed': None}, sort_keys=True)}"
    except (ValueError, TypeError):
        return f"{request.url} {request.body!r}"


def _words(request: HttpRequest) -> set[str]:
    return set(re.findall(r"\w+", _INLINE_DATA.sub("", identity(request))))


class Transcript:
    """Every exchange of one run, in order."""

    def __init__(self, exchanges: list[_SoundCall]) -> None:
        self.exchanges = exchanges
        self._replies: defaultdict[str, list[HttpResponse]] = defaultdict(list)
        for request, response in exchanges:
            self._replies[identity(request)].append(response)
        self._words = [_words(request) for request, _ in exchanges]

    def reply_to(self, asked: str, repeat: int) -> HttpResponse | None:
        """Return what this request got the first time (`repeat` 0), the second time, and so on."""
        replies = self._replies.get(asked)
        return replies[repeat % len(replies)] if replies else None

    def nearest_reply(self, request: HttpRequest) -> HttpResponse:
        """For a request that only a faulty run makes, such as one that asks for a repair."""
        words = _words(request)
        likeness = [len(words & known) / len(words | known) for known in self._words]
        return self.exchanges[likeness.index(max(likeness))].response


class Spoiler:
    """What the fixture `spoil_each_call` gives. Call it with your code and a check of its result.

    Attributes:
        time_limit_s: A run without the model that takes longer than this has hung.
    """

    def __init__(
        self, hooked: Hooked, *, scripted: bool | Callable[[HttpRequest], bool] = False
    ) -> None:
        """`scripted` says whether a fake answers a request that the sound run did not make."""
        self.time_limit_s = 60.0
        self._hooked, self._scripted = hooked, bool(scripted)
        self._is_scripted = scripted if callable(scripted) else lambda request: bool(scripted)
        self.transcript = Transcript([])

    def __call__(
        self, job: Job, check: Callable[[Any], object], faults: Iterable[str] = FAULTS
    ) -> list[SpoiledRun]:
        """Run `job` with the model, then without it for each fault in each call. Return the runs.

        `job` takes no arguments, and may be async. In a spoiled run it may raise, but it must end,
        and what it returns must pass `check`, which raises AssertionError or returns False if not.
        """
        __tracebackhide__ = True
        if check(self.sound_run(job)) is False:
            raise AssertionError("The result fails the check although no reply was spoiled.")
        runs = [run for fault in faults for run in self.spoiled_runs(job, fault)]
        if not runs:
            raise AssertionError("None of these faults applies to any reply, so none was tried.")
        fail_on(runs, lambda run: _complaint(check, run.result))
        return runs

    def sound_run(self, job: Job) -> Any:
        """Run `job` with the model, keep its calls for the later runs, and return its result."""
        __tracebackhide__ = True
        exchanges: list[_SoundCall] = []

        def keep(request: HttpRequest, response: HttpResponse) -> HttpResponse:
            if response.status < 400:
                exchanges.append(_SoundCall(request, response))
            return response

        with self._hooked(lambda request: None, keep):
            seconds = self.time_limit_s if self._scripted else threading.TIMEOUT_MAX
            ending = _call_within(seconds, job, threading.Event())
        if ending.error:
            raise ending.error
        if ending.hung:
            raise AssertionError(f"The code did not end in {seconds:g} s, with sound replies.")
        if not exchanges:
            raise AssertionError("The code made no call that the model answered.")
        self.transcript = Transcript(exchanges)
        return ending.result

    def spoiled_runs(self, job: Job, fault: str) -> Iterator[SpoiledRun]:
        """Yield a run for each call and each form of the fault, until one hangs."""
        exchanges = self.transcript.exchanges
        spoilable = []
        for call, (request, response) in enumerate(exchanges, 1):
            asked = identity(request)
            times = sum(identity(other) == asked for other, _ in exchanges)
            for form in range(len(spoiled_forms(fault, request, response))):
                spoilable.append(call)
                yield (run := self.rerun(job, SpoiledRun(fault, call, "once", form)))
                # A client that tries again by itself would hide the fault from the code above it.
                if not run.hung and sum(identity(r) == asked for r in run.requests) > times:
                    yield (
                        run := self.rerun(job, SpoiledRun(fault, call, "with its retries", form))
                    )
                if run.hung:
                    return
        for call in dict.fromkeys([*spoilable[:1], *spoilable[-1:]]):
            yield (run := self.rerun(job, SpoiledRun(fault, call, "with all that follow")))
            if run.hung:
                return

    def rerun(self, job: Job, run: SpoiledRun | None = None) -> SpoiledRun:
        """Run `job` on the sound run's replies, spoiled as `run` says, and fill `run` in."""
        run = run or SpoiledRun()
        stand_in = _StandIn(self.transcript, run, self._is_scripted)
        with self._hooked(stand_in.answer, stand_in.spoil_fresh_reply):
            ending = _call_within(self.time_limit_s, job, stand_in.too_many_calls)
        run.result, run.error, run.hung = ending
        return run


def fail_on(runs: list[SpoiledRun], complaint: Callable[[SpoiledRun], str]) -> None:
    """Raise AssertionError for the runs that hung, or of whose result there is a complaint."""
    __tracebackhide__ = True
    failures = []
    for run in runs:
        if run.hung:
            failures.append(f"{run}: it had not ended after {len(run.requests)} calls")
        elif run.error is None and (said := complaint(run)):
            failures.append(f"{run}: {said}")
    if failures:
        more = ["..."] if len(failures) > _FAILURES_SHOWN else []
        head = f"{len(failures)} of {len(runs)} spoiled runs went wrong:"
        raise AssertionError("\n".join([head, *failures[:_FAILURES_SHOWN], *more]))


def _complaint(check: Callable[[Any], object], result: object) -> str:
    try:
        return f"the check refuses {result!r:.200}" if check(result) is False else ""
    except Exception as error:
        return f"{type(error).__name__}: {error}".partition("\n")[0]


class _StandIn:
    """Plays the model for one run."""

    def __init__(
        self, transcript: Transcript, run: SpoiledRun, is_scripted: Callable[[HttpRequest], bool]
    ) -> None:
        self.too_many_calls = threading.Event()
        self._transcript, self._run, self._is_scripted = transcript, run, is_scripted
        self._most_calls = 200 + 20 * len(transcript.exchanges)
        self._repeats: Counter[str] = Counter()
        self._spoiled: set[str] = set()
        self._fresh_to_spoil: set[int] = set()
        self._lock = threading.Lock()
        # A call is known by what it asks, since threads make calls in any order.
        *earlier, asked = ["", *(identity(r) for r, _ in transcript.exchanges[: run.call])]
        self._target = (asked, earlier.count(asked))

    def answer(self, request: HttpRequest) -> HttpResponse | None:
        with self._lock:
            # How many more arrive before the code is stopped is a matter of chance.
            if len(self._run.requests) <= self._most_calls:
                self._run.requests.append(request)
            if len(self._run.requests) > self._most_calls:
                self.too_many_calls.set()
                return error_for(request, 400, "The code has made too many calls")
            asked = identity(request)
            repeat = self._repeats[asked]
            self._repeats[asked] += 1
            reply = self._transcript.reply_to(asked, repeat)
            due = self._is_due(asked, repeat, known=reply is not None)
            if reply is None:
                self._run.improvised = True
                if self._is_scripted(request):
                    if due:
                        self._fresh_to_spoil.add(id(request))
                    return None
                reply = self._transcript.nearest_reply(request)
        return self._spoil(request, reply) if due else reply

    def spoil_fresh_reply(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        return self._spoil(request, response) if id(request) in self._fresh_to_spoil else response

    def _is_due(self, asked: str, repeat: int, *, known: bool) -> bool:
        run = self._run
        if self._spoiled:
            retried = run.extent == "with its retries" and asked in self._spoiled
            return retried or run.extent == "with all that follow"
        # Code that words its requests anew in each run has only their order to go by.
        in_its_place = not known and len(run.requests) >= run.call
        if run.fault and ((asked, repeat) == self._target or in_its_place):
            self._spoiled.add(asked)
        return bool(self._spoiled)

    def _spoil(self, request: HttpRequest, reply: HttpResponse) -> HttpResponse:
        if not (forms := spoiled_forms(self._run.fault, request, reply)):
            return reply
        response, last_word = forms[self._run.form % len(forms)]
        self._run.last_words.update(filter(None, [last_word]))
        return response


class _Ending(NamedTuple):
    """What a function returned or raised, unless it hung."""

    result: Any = None
    error: BaseException | None = None
    hung: bool = False


class _Abandoned(BaseException):
    """Not an `Exception`, so that a loop that retries lets it through."""


def _call_within(seconds: float, job: Callable[[], Any], give_up: threading.Event) -> _Ending:
    """Run `job` in a thread until it ends, the time is up, or `give_up` is set."""
    endings: list[_Ending] = []

    def run() -> None:
        try:
            result = job()
            endings.append(
                _Ending(asyncio.run(_awaited(result)) if inspect.isawaitable(result) else result)
            )
        except BaseException as error:
            endings.append(_Ending(error=error))
        give_up.set()

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    give_up.wait(seconds)
    if endings:
        return endings[0]
    _abandon(thread)
    return _Ending(hung=True)


def _abandon(thread: threading.Thread) -> None:
    """Stop a job that has hung, or it would go on beside the tests that follow.

    Only an exception from outside reaches a loop that makes no call, or that makes its calls
    through a socket.
    """
    number = ctypes.c_ulong(thread.ident or 0)
    for _ in range(5):  # Python drops an exception that arrives in a `__del__`.
        if not thread.is_alive():
            return
        ctypes.pythonapi.PyThreadState_SetAsyncExc(number, ctypes.py_object(_Abandoned))
        thread.join(0.2)


async def _awaited(result: Awaitable[Any]) -> Any:
    return await result

"""One cassette during one test: what it can play, what it gains, and what is saved."""

import contextlib
import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import msgspec

from pytest_qgen.formats.credentials import REDACTED
from pytest_qgen.formats.files import InputError
from pytest_qgen.models.failures import TRY_LATER, Failure
from pytest_qgen.recording.matching import Miss, Patterns, SentRequest, UnplayedCalls, request_key
from pytest_qgen.recording.older import VCR_VERSION
from pytest_qgen.recording.rerecording import UsedCall, merged
from pytest_qgen.recording.secrets import CannotHide, Secrets
from pytest_qgen.recording.storage import CassetteFile, Exchange, PaidCall, Recording
from pytest_qgen.recording.stored_request import Json
from pytest_qgen.recording.stored_response import body_of, failure_in

# An explanation reads the whole cassette, and code that swallows a miss may go on to many more.
_EXPLAINED_MISSES = 3


@dataclass(frozen=True)
class Options:
    """What the command line and the marker ask of a test's cassettes."""

    mode: str = "none"
    prune: bool = False
    # Record even a 401 or a 429.
    keep_errors: bool = False
    volatile: Patterns = ()
    not_secrets: Patterns = ()
    # A digest of the test's file. The reply that failed a test is tried again once this changes.
    source: str = ""

    @property
    def asks_anew(self) -> bool:
        """Is even a recorded request sent again?"""
        return self.mode in ("all", "rewrite")


@dataclass
class CassetteCall:
    """One request of this run. `exchange` is set once it has been replayed or answered."""

    request: SentRequest
    is_model: bool
    # How often the run has made the same request before.
    turn: int
    exchange: Exchange | None
    is_replayed: bool
    # The reply's error, if it is about the moment or the account and not about the request.
    passing_error: Failure | None = None
    # Why the reply must reach no file.
    leak: str = ""

    @property
    def what(self) -> str:
        """The call, as a message names it."""
        return "{method} {path}".format_map(self.request.stored)


class Cassette:
    """Plays and records the calls of one file.

    `no_endpoint` says why nothing can be recorded. `bundled` is played if there is no file.
    """

    def __init__(
        self,
        file: CassetteFile,
        options: Options,
        secrets: Secrets,
        *,
        no_endpoint: str = "",
        bundled: Sequence[Exchange] = (),
    ) -> None:
        self.file, self.mode, self.no_endpoint = file, options.mode, no_endpoint
        self._options, self._secrets = options, secrets
        self.calls: list[CassetteCall] = []
        # The variables that this run's requests depend on. A credential's value is never kept.
        self.variables: dict[str, str] = {}
        self.saved = self._read()
        # `once` leaves a finished cassette alone, and finishes one that is not.
        is_closed = options.mode == "once" and file.sources() and not file.journal.exists()
        self.can_record = not no_endpoint and options.mode != "none" and not is_closed
        # A run that can save nothing must not pass on a journal, which no other machine has.
        paid = list(filter(self._may_resume, file.read_journal())) if self.can_record else []
        self._journalled = {id(entry.call) for entry in paid}
        self._own = self._with_journal([] if options.asks_anew else self.saved.calls, paid)
        self._known = self._own or ([] if options.asks_anew else list(bundled))
        self._unplayed = UnplayedCalls(self._known, options.volatile, base_is_known=not no_endpoint)
        self._misses = 0
        self._turns: Counter[str] = Counter()
        self._lock = threading.Lock()

    def begin(self, request: SentRequest, *, is_model: bool) -> CassetteCall:
        """Take the next recorded reply to this request, if one is left."""
        key = self._key(request.stored) if self.can_record else ""
        with self._lock:
            exchange = self._unplayed.take(request)
            call = CassetteCall(request, is_model, self._turns[key], exchange, exchange is not None)
            self._turns[key] += 1
            self.calls.append(call)
        return call

    def record(self, call: CassetteCall, response: Json) -> None:
        """Note the reply to a call that was not replayed."""
        request, failure = call.request.stored, failure_in(response)
        try:
            response = self._secrets.hide_response(response, request, is_model=call.is_model)
        except CannotHide as leak:
            call.leak = str(leak)
        call.exchange = Exchange(request, response)
        if failure and failure.is_transient and not self._options.keep_errors:
            call.passing_error = failure
            with self._lock:
                self._turns[self._key(request)] -= 1
        # A refusal may come from a wrong base URL: it is kept only if the test passes with it.
        is_sound = response["status"] < 400 and not (failure and failure.is_transient)
        if is_sound and not call.leak and _can_resume(call.exchange):
            with self._lock:
                paid = PaidCall(call.exchange, call.turn, self._options.asks_anew)
                self.file.add_to_journal(paid)

    def obstacle(self) -> str | None:
        """Say why this run's recording would not replay, or must not be saved."""
        if not self._has_news():
            return None
        if leaking := next((call for call in self.calls if call.leak), None):
            return _refusal(leaking.leak, leaking.what)
        # A call that failed is made good by a later one that asks the same.
        for call in {self._key(call.request.stored): call for call in self.calls}.values():
            if call.exchange is None:
                return f"{call.what} got no reply, so a replay would have none to give."
            if error := call.passing_error:
                return (
                    f"{call.what} was answered with an error that says nothing about the request "
                    f"(HTTP {error.status}: {error.message[:200]}). If the test is about this "
                    "error, mark it layer_b(record_errors=True)."
                )
        return None

    def is_ours(self) -> bool:
        """Is there a file, and not one of vcrpy's, which pruning leaves alone?"""
        return self.file.path.exists() and self.saved.version != VCR_VERSION

    def may_change(self) -> bool:
        """Is there anything to save or to prune?"""
        return self._has_news() or (self._options.prune and self.is_ours() and self.unplayed() > 0)

    def save(self, *, is_whole: bool, needed_elsewhere: set[str], rank: int) -> int:
        """Bring the file up to date in one step, or raise InputError. Return how many calls went.

        Call it only if it `may_change` and there is no obstacle. If the test has run only in part,
        as when a subtest was skipped, no old call is dropped.
        """
        options, has_news = self._options, self._has_news()
        drops = is_whole and (options.prune or options.mode == "rewrite")
        # What another worker has added meanwhile stays.
        droppable = {self._key(call.request) for call in self.saved.calls if drops}
        with self.file.lock():
            on_disk = self._read()
            calls = self._merged(on_disk.calls, droppable, needed_elsewhere)
            hidden = {name: self._secrets.hide(value) for name, value in self.variables.items()}
            variables = on_disk.variables | hidden if has_news else on_disk.variables
            if options.mode == "rewrite" and is_whole:
                variables = hidden
            rank = max(rank, on_disk.rank) if has_news else on_disk.rank
            if not calls:
                self.file.path.unlink(missing_ok=True)
            elif (calls, variables, rank) != (on_disk.calls, on_disk.variables, on_disk.rank):
                self.file.write(calls, variables, rank)
            if has_news:
                self.file.journal.unlink(missing_ok=True)
        return self.unplayed() if drops and options.prune else 0

    def clean_journal(self) -> None:
        """Hide in the unfinished calls what has only later turned out to be a secret."""

        def cleaned(paid: PaidCall) -> PaidCall | None:
            with contextlib.suppress(InputError):
                if _can_resume(call := self._hidden_again(paid.call)):
                    return msgspec.structs.replace(paid, call=call)
            return None

        if self.can_record:
            self.file.change_journal(cleaned)

    def note_failure(self, last: CassetteCall | None) -> None:
        """Mark the journal of a test that has failed. `last` is the call that may be to blame."""
        slot = last and last.exchange and (self._key(last.exchange.request), last.turn)

        def marked(paid: PaidCall) -> PaidCall:
            is_last = slot == (self._key(paid.call.request), paid.turn)
            failed = self._options.source if is_last else paid.failed
            return msgspec.structs.replace(paid, is_renewal=False, failed=failed)

        if self.can_record:
            self.file.change_journal(marked)

    def is_unsaved(self, call: CassetteCall) -> bool:
        """Was its reply paid for by this recording, in this run or an earlier one?"""
        return bool(call.exchange) and (
            not call.is_replayed or id(call.exchange) in self._journalled
        )

    def retried(self) -> list[Failure]:
        """Return the errors that were tried again, and that a replay will therefore not give."""
        errors = (call.passing_error for call in self.calls)
        return [error for error in errors if error and error.cause in TRY_LATER]

    def unplayed(self) -> int:
        """Count the calls in the file that this run had no use for."""
        rest = self._unplayed
        if self._options.asks_anew:
            rest = UnplayedCalls(self.saved.calls, self._options.volatile)
            for call in self.calls:
                rest.take(call.request)
        left = set(map(id, rest.remaining()))
        return sum(id(exchange) in left for exchange in self.saved.calls)

    def explain_miss(self, request: SentRequest) -> Miss:
        """Say why there is no reply to this request."""
        if self._options.asks_anew:
            return Miss(f"--record-mode={self._options.mode} replays nothing.")
        if not self._known:
            return Miss(f"There is no cassette at {self.file.path}.")
        if not self._own:
            return Miss("This test has no cassette, and the bundled model was not asked this.")
        with self._lock:
            self._misses += 1
            if self._misses > _EXPLAINED_MISSES:
                return Miss(f"{self.file.path} does not hold this request either.")
            miss = self._unplayed.explain_miss(request)
        return miss._replace(text=f"{[*self.file.sources(), self.file.path][0]} {miss.text}")

    def _key(self, request: Json) -> str:
        return request_key(request, self._options.volatile)

    def _may_resume(self, paid: PaidCall) -> bool:
        has_failed = paid.failed == self._options.source
        return not has_failed and (paid.is_renewal or not self._options.asks_anew)

    def _with_journal(self, saved: Iterable[Exchange], paid: list[PaidCall]) -> list[Exchange]:
        """A reply in the journal is newer than the one saved for the same turn."""
        if not paid:
            return list(saved)
        turns: dict[str, dict[int, Exchange]] = defaultdict(dict)
        for entry in [*map(PaidCall, saved), *paid]:
            taken = turns[self._key(entry.call.request)]
            taken[len(taken) if entry.turn is None else entry.turn] = entry.call
        return [taken[turn] for taken in turns.values() for turn in sorted(taken)]

    def _has_news(self) -> bool:
        is_new = any(not call.is_replayed for call in self.calls) or self.file.journal.exists()
        return self.can_record and bool(self.calls) and is_new

    def _merged(
        self, on_disk: list[Exchange], droppable: set[str], needed_elsewhere: set[str]
    ) -> list[Exchange]:
        # A 401 that the test got past, as with a fresh token, is part of what it does.
        used = [
            UsedCall(call.request, self._hidden_again(call.exchange), call.is_model)
            for call in self.calls
            if call.exchange and not (call.passing_error and call.passing_error.cause in TRY_LATER)
        ]
        calls = merged(
            used,
            on_disk,
            is_kept=lambda call: self._key(call.request) not in droppable,
            replaces_all=self._options.mode == "all",
            needed_elsewhere=needed_elsewhere,
            volatile=self._options.volatile,
            base_is_known=not self.no_endpoint,
        )
        clean = {(id(call.exchange.request), id(call.exchange.response)) for call in used}
        return [
            call if (id(call.request), id(call.response)) in clean else self._hidden_again(call)
            for call in calls
        ]

    def _hidden_again(self, call: Exchange) -> Exchange:
        secrets, response = self._secrets, call.response
        request = secrets.hide_request_again(call.request)
        try:
            if call.is_partial:  # vcrpy hides only what it is told to.
                response = secrets.hide_response(response, request, is_model=False)
            return Exchange(request, secrets.hide_response_again(response), call.is_partial)
        except CannotHide as leak:
            raise InputError(_refusal(str(leak), "{method} {path}".format_map(request))) from None

    def _read(self) -> Recording:
        if self._options.mode != "rewrite":
            return self.file.read()
        with contextlib.suppress(InputError):  # Rewriting is how a damaged cassette is mended.
            return self.file.read()
        return self.file.empty()


def _refusal(leak: str, what: str) -> str:
    return (
        f"{leak} to {what}, where hiding it would change the test. Keep it out of there. If it is "
        "no secret, say so with layer_b(not_secrets=[PATTERN])."
    )


def _can_resume(exchange: Exchange) -> bool:
    """Can a later run use this reply? Not if it issued a token, which the journal has hidden."""
    headers = [v for k, v in exchange.response["headers"].items() if k != "set-cookie"]
    return REDACTED not in "".join(headers) and REDACTED.encode() not in body_of(exchange.response)

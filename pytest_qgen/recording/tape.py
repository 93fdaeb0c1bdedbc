"""One cassette during one test: what it can play, what it gains, and what is saved."""

import contextlib
import difflib
import itertools
import threading
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass

from pytest_qgen.formats.files import InputError
from pytest_qgen.recording.canonical import Json, request_key
from pytest_qgen.recording.readable_yaml import as_yaml
from pytest_qgen.recording.storage import CassetteFile, Exchange

_DIFF_LINES = 40


@dataclass
class Turn:
    """One request on its way. `response` is set if it is replayed."""

    number: int
    request: Json
    response: Json | None


class Tape:
    def __init__(
        self, file: CassetteFile, mode: str, *, no_endpoint: str = "", lent: Sequence[Exchange] = ()
    ) -> None:
        """`no_endpoint` says why nothing can be recorded. `lent` is played if there is no file."""
        self.file, self.mode, self.no_endpoint = file, mode, no_endpoint
        self.replayed: list[Exchange] = []
        self.recorded: list[Exchange] = []
        self._whole = self._read_whole()
        self._own: list[Exchange] = []
        self._known: list[Exchange] = []
        if mode not in ("all", "rewrite"):
            self._own = [*self._whole, *file.read_journal()]
            self._known = self._own or list(lent)
        # `once` leaves a finished cassette alone, and finishes one that is not.
        finished = file.path.exists() and not file.journal.exists()
        self.can_record = not no_endpoint and mode != "none" and not (mode == "once" and finished)
        self._unplayed: defaultdict[str, deque[Exchange]] = defaultdict(deque)
        for exchange in self._known:
            self._unplayed[request_key(exchange.request)].append(exchange)
        self._numbers = itertools.count()
        self._used: dict[int, Exchange] = {}
        self._unanswered: set[str] = set()
        self._lock = threading.Lock()

    def begin(self, request: Json) -> Turn:
        """Take the next recorded reply to this request, if one is left."""
        key = request_key(request)
        with self._lock:
            number = next(self._numbers)
            if not self._unplayed[key]:
                self._unanswered.add(key)
                return Turn(number, request, None)
            exchange = self._used[number] = self._unplayed[key].popleft()
            self.replayed.append(exchange)
            return Turn(number, request, exchange.response)

    def record(self, turn: Turn, response: Json) -> None:
        exchange = Exchange(turn.request, response)
        with self._lock:
            self._used[turn.number] = exchange
            self.recorded.append(exchange)
            self._unanswered.discard(request_key(turn.request))
            # A refusal may come from a wrong base URL: it is kept only if the test passes with it.
            if response["status"] < 400:
                self.file.add_to_journal(exchange)

    def finish(self) -> None:
        """After a test that did not fail, make the recording whole, in one step."""
        if not self.can_record or self._unanswered or not self._used:
            return
        with self.file.lock():
            if self.recorded or self.file.journal.exists():
                self.file.write(self._merged(self._read_whole()))
                self.file.journal.unlink(missing_ok=True)

    def unplayed(self) -> int:
        """Count the calls in the file that this run had no use for."""
        left = {id(exchange) for queue in self._unplayed.values() for exchange in queue}
        return sum(id(exchange) in left for exchange in self._whole)

    def explain_miss(self, request: Json) -> str:
        if self.mode in ("all", "rewrite"):
            return f"--record-mode={self.mode} replays nothing."
        if not self._known:
            return f"There is no cassette at {self.file.path}."
        if not self._own:
            return "This test has no cassette, and the bundled model was not asked this."
        if times := sum(exchange.request == request for exchange in self._known):
            return f"{self.file.path} holds this request {times} times, and all were played."
        lines = as_yaml(request).splitlines()
        waiting = [exchange for queue in self._unplayed.values() for exchange in queue]
        words = set(request_key(request).split())
        nearest = min(
            waiting or self._known, key=lambda e: len(words ^ set(request_key(e.request).split()))
        )
        recorded = as_yaml(nearest.request).splitlines()
        diff = difflib.unified_diff(recorded, lines, "nearest recorded", "sent", n=1, lineterm="")
        shown = "\n".join(itertools.islice(diff, _DIFF_LINES))
        return f"{self.file.path} does not hold this request.\n{shown}"

    def _merged(self, on_disk: list[Exchange]) -> list[Exchange]:
        used = [exchange for _, exchange in sorted(self._used.items())]
        if self.mode == "rewrite":  # Keep only what another worker has added meanwhile.
            on_disk = [exchange for exchange in on_disk if exchange not in self._whole]
        earlier = defaultdict(list)
        for exchange in on_disk:
            earlier[request_key(exchange.request)].append(exchange)
        # Each call of this run takes the place of one recording of the same request.
        for exchange in used:
            del earlier[request_key(exchange.request)][: None if self.mode == "all" else 1]
        return used + [exchange for rest in earlier.values() for exchange in rest]

    def _read_whole(self) -> list[Exchange]:
        if self.mode != "rewrite":
            return self.file.read()
        with contextlib.suppress(InputError):  # Rewriting is how a damaged cassette is mended.
            return self.file.read()
        return []

"""Between a pipeline and its models: bounded concurrency, a budget, and no call paid for twice."""

import asyncio
import bisect
import hashlib
import itertools
import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.video.images import read_image
from pytest_qgen.models import Call, EndpointError, LLMResponse, UnreadableReply
from pytest_qgen.models.ports import ItemRefused
from pytest_qgen.models.spy import CallLog, pass_on

JOURNAL_NAME = "unfinished.db"


class Journal:
    """The replies that unfinished work has had. Starting that work again replays them."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._db = sqlite3.connect(path, isolation_level=None)
            self._db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; CREATE TABLE IF NOT "
                "EXISTS replies_v1 (work, request, reply, PRIMARY KEY (work, request))"
            )
        except sqlite3.Error as error:
            raise InputError(f"{path} cannot be opened ({error}); it is safe to delete") from None

    def get(self, work: str, request: str) -> dict[str, Any] | None:
        query = "SELECT reply FROM replies_v1 WHERE work = ? AND request = ?"
        return next((json.loads(row[0]) for row in self._db.execute(query, (work, request))), None)

    def add(self, work: str, request: str, reply: dict[str, Any]) -> None:
        row = (work, request, json.dumps(reply))
        self._db.execute("REPLACE INTO replies_v1 VALUES (?, ?, ?)", row)

    def works(self) -> set[str]:
        return {work for (work,) in self._db.execute("SELECT DISTINCT work FROM replies_v1")}

    def forget(self, work: str) -> None:
        self._db.execute("DELETE FROM replies_v1 WHERE work = ?", (work,))

    def close(self) -> None:
        is_empty = not self.works()
        self._db.close()
        if is_empty:
            self._path.unlink()


T = TypeVar("T")
_LINE_PER_LANE = 2
# Once a model has shown that it can do the work, only a far longer run of failures stops it.
_MOST_LOST_AT_FIRST, _MOST_LOST_LATER = 12, 60
_WASTED_SHARE = 0.7


class BudgetSpent(Exception):
    """The run may make no more calls. What it has is kept."""


class UnfitModel(EndpointError):
    """The model's replies are of no use, so more calls would be wasted."""


class Waste:
    """Notices when one piece of work after another is lost to a reply that cannot be used."""

    def __init__(self, advice: str) -> None:
        # The ids of the work that was lost in a row.
        self.lost: list[str] = []
        self._advice, self._most = advice, _MOST_LOST_AT_FIRST
        self._replies = self._wasted = 0

    def note_reply(self) -> None:
        """Count a reply, whatever comes of it."""
        self._replies += 1

    def note_use(self) -> None:
        """Some work has had replies that it could use, whatever its verdict."""
        self.lost, self._most, self._replies, self._wasted = [], _MOST_LOST_LATER, 0, 0

    def note_loss(self, work: str, replies: int, reason: str) -> None:
        """Raise UnfitModel if it is time to stop."""
        self.lost.append(work)
        self._wasted += replies
        # Failures end sooner than successes, so work that is still going on must count too.
        if len(self.lost) >= self._most and self._wasted >= _WASTED_SHARE * self._replies:
            raise UnfitModel(
                f"stopped, as {len(self.lost)} tries in a row were lost to replies that cannot be "
                f"used (the last: {reason}). {self._advice}; `qgen doctor` tells what suits a model"
            )


class Meter:
    """Lets calls go in the order of asking, but urgent ones first."""

    def __init__(self, concurrency: int, max_calls: int | None, advice: str) -> None:
        """`advice` says what to do about a model whose replies are of no use."""
        self.calls, self.waste = 0, Waste(advice)
        self._concurrency, self._max_calls = concurrency, max_calls
        self._in_flight = 0
        self._line: list[tuple[bool, int]] = []
        self._tickets = itertools.count()
        self._changed = asyncio.Condition()

    async def wants_more(self) -> None:
        """Wait until the line of calls is short. Work that waits for other work is not in it."""
        await asyncio.sleep(0)  # The work that was started last makes its first call.
        await self._until(lambda: len(self._line) < _LINE_PER_LANE * self._concurrency)

    async def send(self, call: Call, model: object, *, urgent: bool) -> Any:
        bisect.insort(self._line, ticket := (not urgent, next(self._tickets)))
        try:
            await self._until(lambda: ticket in self._line[: self._concurrency - self._in_flight])
        finally:
            self._line.remove(ticket)
        if self.calls == self._max_calls:
            await self._until(lambda: not self._in_flight)  # Keep what is paid for.
            raise BudgetSpent(f"stopped after {self.calls} calls; run again to go on")
        self.calls += 1
        self._in_flight += 1
        try:
            return await pass_on(call, model)
        finally:
            self._in_flight -= 1
            async with self._changed:
                self._changed.notify_all()

    async def _until(self, condition: Callable[[], bool]) -> None:
        async with self._changed:
            await self._changed.wait_for(condition)


class MeteredModel(CallLog):
    """A model as one piece of work sees it."""

    def __init__(
        self, model: object, meter: Meter, journal: Journal, work: str, attempt: int
    ) -> None:
        """A retry goes ahead of the line, since other work may be waiting for its outcome."""
        super().__init__()
        self.structured_output = getattr(model, "structured_output", False)
        self._attempt = attempt
        self._model, self._meter, self._journal, self._work = model, meter, journal, work
        self._asked: Counter[str] = Counter()

    async def reply_to(self, call: Call) -> Any:
        request = self._digest(call)
        reply = self._journal.get(self._work, request)
        if reply is None:
            reply = await self._ask(call)
            self._journal.add(self._work, request, reply)
        self._meter.waste.note_reply()
        if "error" in reply:
            raise (ItemRefused if reply.get("refused") else UnreadableReply)(reply["error"])
        return reply["probability"] if "probability" in reply else LLMResponse(**reply)

    async def _ask(self, call: Call) -> dict[str, Any]:
        try:
            reply = await self._meter.send(call, self._model, urgent=self._attempt > 1)
        except (BudgetSpent, EndpointError, InputError):
            raise
        except ItemRefused as refusal:
            return {"error": str(refusal), "refused": True}
        except Exception as error:  # A model object of the user's own may raise anything.
            return {"error": str(error) or type(error).__name__}
        if call.method == "yes_probability":
            return {"probability": reply}
        return {"content": reply.content, "finish_reason": getattr(reply, "finish_reason", None)}

    def _digest(self, call: Call) -> str:
        sampling = asdict(call.sampling) if call.sampling else None
        words = [getattr(self._model, "model", None), call.method, call.prompt, sampling]
        words += [call.schema] if call.schema else []
        hasher = hashlib.sha256(json.dumps(words, default=str).encode())
        for image in call.images:
            hasher.update(read_image(Path(image))[1])
        self._asked[digest := hasher.hexdigest()] += 1
        return f"{self._attempt}:{digest}:{self._asked[digest]}"


async def together(work: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
    """Run all at once. One failure stops the rest and is raised alone, as they would fail alike."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(coroutine) for coroutine in work]
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
    return [task.result() for task in tasks]

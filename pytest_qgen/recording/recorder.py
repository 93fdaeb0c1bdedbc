"""Everything that one `layer_b` test sends over HTTP, played from or recorded to its tapes."""

import contextlib
import importlib
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NoReturn

from vcr.cassette import Cassette

from pytest_qgen.formats.files import InputError
from pytest_qgen.recording.canonical import Json, canonical_request, stored_response, vcr_response
from pytest_qgen.recording.secrets import Secrets
from pytest_qgen.recording.shelf import Shelf, file_name
from pytest_qgen.recording.storage import Exchange
from pytest_qgen.recording.tape import Tape, Turn

# The fixtures' clients send this header, to have their calls kept per model.
_TAPE_HEADER = "X-Qgen-Cassette"
_IN_PROCESS_TRANSPORTS = (
    ("MockTransport", "handle_request"),
    ("MockTransport", "handle_async_request"),
    ("WSGITransport", "handle_request"),
    ("ASGITransport", "handle_async_request"),
)


class Recorder:
    def __init__(self, shelf: Shelf, mode: str, test_id: str, fail: Callable[[str], NoReturn]):
        self.shelf, self.mode = shelf, mode
        self._test_id, self._fail = test_id, fail
        self._secrets = Secrets()
        self._tapes: dict[str | None, Tape] = {}

    @contextlib.contextmanager
    def intercepting(self) -> Iterator[None]:
        options = {"recorder": self, "custom_patches": list(_unpatched_fakes())}
        with _Interceptor.use(path=self.shelf.test, **options):
            yield

    def headers_for(self, model: str, no_endpoint: str) -> dict[str, str]:
        """Open a model's own tape, and return the headers that lead a client's calls to it."""
        file = self.shelf.file(model)
        borrows = no_endpoint and not file.path.exists()
        lent = self.shelf.bundled_calls(model) if borrows else []
        self._tapes[file_name(model)] = Tape(file, self.mode, no_endpoint=no_endpoint, lent=lent)
        return {_TAPE_HEADER: file_name(model)}

    def begin(self, request: Any) -> tuple[Tape, Turn]:
        tape = self._tape(request.headers.get(_TAPE_HEADER))
        turn = tape.begin(canonical_request(request, self._secrets))
        if turn.response is None and not tape.can_record:
            mode = "new_episodes" if tape.file.path.exists() else "once"
            command = f'pytest "{self._test_id}" --record-mode={mode}'
            first = f"{tape.no_endpoint}, then run" if tape.no_endpoint else "run"
            lines = [tape.explain_miss(turn.request)]
            lines += [
                f"{journal} is unfinished: a recording counts only once its test has passed."
                for journal in self.shelf.unfinished()
            ]
            self._fail("\n".join([*lines, f"To record it, {first}: {command}"]))
        return tape, turn

    def record(self, tape: Tape, turn: Turn, response: Json) -> None:
        if stored := stored_response(response, self._secrets):
            tape.record(turn, stored)

    def finish(self) -> None:
        for tape in self._tapes.values():
            tape.finish()

    def unplayed(self) -> dict[Path, int]:
        if self.mode != "rewrite" and self.shelf.file(None).path.exists():
            self._tape(None)
        counts = {tape.file.path: tape.unplayed() for tape in self._tapes.values()}
        return {path: count for path, count in counts.items() if count}

    def counts(self) -> dict[str, dict[str, int]]:
        """Return, for each model, how many calls were replayed and how many recorded."""
        tapes = self._tapes.values()
        replayed = Counter(_model(call) for tape in tapes for call in tape.replayed)
        recorded = Counter(_model(call) for tape in tapes for call in tape.recorded)
        models = replayed | recorded
        return {
            model: {"replayed": replayed[model], "recorded": recorded[model]} for model in models
        }

    def _tape(self, name: str | None) -> Tape:
        if name not in self._tapes:
            try:
                # Should two threads get here, both go on with the first one's tape.
                self._tapes.setdefault(name, Tape(self.shelf.file(None), self.mode))
            except InputError as error:
                self._fail(str(error))
        return self._tapes[name]


class _Interceptor(Cassette):  # type: ignore[misc]
    """The part of a cassette that vcrpy's stubs talk to. vcrpy itself loads and saves nothing."""

    def __init__(self, path: str, recorder: Recorder, **options: Any) -> None:
        super().__init__(path, **options)
        self._recorder = recorder

    @classmethod
    def load(cls, **options: Any) -> "_Interceptor":
        return cls(**options)

    @property
    def write_protected(self) -> bool:
        return False  # A miss has failed the test before a stub asks.

    def can_play_response_for(self, request: Any) -> bool:
        return self._turn(request)[1].response is not None

    def play_response(self, request: Any) -> Json:
        response = self._turn(request)[1].response
        assert response is not None
        return vcr_response(response, request.uri)

    def append(self, request: Any, response: Json) -> None:
        self._recorder.record(*self._turn(request), response)

    def _turn(self, request: Any) -> tuple[Tape, Turn]:
        """A stub asks about one request several times. Its reply is reserved at the first."""
        if not hasattr(request, "qgen_turn"):
            request.qgen_turn = self._recorder.begin(request)
        turn: tuple[Tape, Turn] = request.qgen_turn
        return turn


def _unpatched_fakes() -> Iterator[tuple[type, str, object]]:
    """vcrpy would record transports that never leave the process, and so a fake as if real."""
    for library in ("httpx", "httpx2"):
        with contextlib.suppress(ImportError):
            module = importlib.import_module(library)
            for name, method in _IN_PROCESS_TRANSPORTS:
                transport = getattr(module, name)
                yield transport, method, getattr(transport, method)


def _model(call: Exchange) -> str:
    body = call.request.get("json")
    return str(body.get("model", "no model")) if isinstance(body, dict) else "no model"

"""The cassette file, and the journal that keeps paid calls while a recording is unfinished."""

import contextlib
import json
import tempfile
from pathlib import Path
from typing import Any

import msgspec
import yaml
from filelock import FileLock

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import (
    InputError,
    check_version,
    collector_paused,
    digest,
    read_text,
    write_atomically,
)
from pytest_qgen.formats.yaml_text import parse_yaml
from pytest_qgen.recording.readable_yaml import as_yaml

FORMAT_VERSION = 1
JOURNAL_SUFFIX = ".partial.jsonl"
_FastLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Exchange(msgspec.Struct):
    request: dict[str, Any]
    response: dict[str, Any]

    def __post_init__(self) -> None:
        has_body = {"json", "text", "base64"} & self.response.keys()
        if not (has_body and {"status", "headers"} <= self.response.keys()):
            raise ValueError("a response needs its status, headers and body")


class Recording(msgspec.Struct):
    version: int
    # The model behind `vlm` or `embedder`; None for the calls of a test's own client.
    model: str | None
    calls: list[Exchange]


def read_recording(path: Path) -> Recording:
    text = read_text(path, limits.CASSETTE_BYTES)
    try:
        with collector_paused():
            document = _parsed(text, path)
    except InputError as error:
        raise _damaged(path, str(error).removeprefix(f"{path} ")) from None
    if isinstance(document, dict) and isinstance(version := document.get("version"), int):
        check_version(version, FORMAT_VERSION, path)
    try:
        return msgspec.convert(document, Recording)
    except msgspec.ValidationError as error:
        raise _damaged(path, f"has the wrong shape: {error}") from None


def _parsed(text: str, path: Path) -> object:
    try:
        return parse_yaml(text, path, _FastLoader)
    except InputError:
        return parse_yaml(text, path, yaml.SafeLoader)  # Slower, but it takes a lone surrogate.


def _damaged(path: Path, how: str) -> InputError:
    return InputError(
        f"The cassette {path} is damaged: it {how}. "
        "Restore it, or record it again with --record-mode=rewrite"
    )


class CassetteFile:
    def __init__(self, path: Path, model: str | None) -> None:
        self.path, self._model = path, model
        self.journal = path.with_suffix(JOURNAL_SUFFIX)

    def read(self) -> list[Exchange]:
        return read_recording(self.path).calls if self.path.exists() else []

    def write(self, calls: list[Exchange]) -> None:
        write_atomically(self.path, as_yaml(self._document(calls)))

    def read_journal(self) -> list[Exchange]:
        calls: list[Exchange] = []
        with contextlib.suppress(FileNotFoundError):
            for line in self.journal.read_bytes().splitlines():
                with contextlib.suppress(ValueError):  # The line that a kill cut short.
                    calls += msgspec.convert(json.loads(line), Recording).calls
        return calls

    def add_to_journal(self, call: Exchange) -> None:
        self.journal.parent.mkdir(parents=True, exist_ok=True)
        with self.lock(), self.journal.open("ab") as journal:
            journal.write(f"\n{json.dumps(self._document([call]))}".encode())

    def lock(self) -> FileLock:
        """Guards against another process. It lies outside the project, so as not to litter it."""
        name = digest(bytes(self.path.resolve()))[:24]
        return FileLock(Path(tempfile.gettempdir()) / f"qgen-cassette-{name}.lock")

    def _document(self, calls: list[Exchange]) -> object:
        return msgspec.to_builtins(Recording(FORMAT_VERSION, self._model, calls))

"""The cassette file, and the journal that keeps paid calls while a recording is unfinished."""

import contextlib
import functools
import json
import os
import re
import tempfile
from collections.abc import Callable, Iterable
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
    writing,
)
from pytest_qgen.formats.yaml_text import parse_yaml
from pytest_qgen.recording.older import allow_python_tags, upgraded
from pytest_qgen.recording.stored_request import is_numbers
from pytest_qgen.recording.stored_response import BODY_FORMS, body_of

FORMAT_VERSION = 3
JOURNAL_SUFFIX = ".partial.jsonl"
_FAST_LOADER = allow_python_tags(getattr(yaml, "CSafeLoader", yaml.SafeLoader))
_SLOW_LOADER = allow_python_tags(yaml.SafeLoader)
_WRONG_SHAPE = (
    msgspec.ValidationError,
    LookupError,
    TypeError,
    AttributeError,
    ValueError,
    StopIteration,
    RuntimeError,
)
# PyYAML writes a text one character at a time. A line or a text this long is written in one go.
_LONG_LINE, _LONG_TEXT = 2000, 200_000
_NOT_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


class Exchange(msgspec.Struct, omit_defaults=True):
    """A request and its reply, as they are stored."""

    request: dict[str, Any]
    response: dict[str, Any]
    # The request was recorded by other rules, and may lack its credentials or its host.
    is_partial: bool = False

    def __post_init__(self) -> None:
        response = self.response
        has_head = isinstance(response.get("status"), int) and type(response.get("headers")) is dict
        if not (has_head and BODY_FORMS & response.keys()):
            raise ValueError("a response needs its status, headers and body")
        if not all(isinstance(self.request.get(name), str) for name in ("method", "path")):
            raise ValueError("a request needs its method and path")


class Recording(msgspec.Struct, omit_defaults=True, kw_only=True):
    """The content of a cassette file."""

    version: int
    # The model behind a fixture; None for the calls of a test's own client.
    model: str | None
    # Whose it is. That matters where the names of two tests lead to one file.
    test: str = ""
    # Of one test's cassettes for several models, the last to be recorded has the highest.
    rank: int = 0
    # What a replay needs of the recording's environment.
    variables: dict[str, str] = {}
    calls: list[Exchange]


class PaidCall(msgspec.Struct):
    """A line of the journal."""

    call: Exchange
    # How often its run had made the same request before, if that is known.
    turn: int | None = None
    # It was asked for by `all` or `rewrite`, in a run that has not failed. These may go on from it.
    is_renewal: bool = False
    # If a test failed right after this reply: the digest of that test's file.
    failed: str | None = None


def read_recording(path: Path) -> Recording:
    """Read a cassette of any format, or raise InputError. Do not change the result."""
    return _recording_in(read_text(path, limits.CASSETTE_BYTES), path)


@functools.lru_cache(maxsize=2)  # A test asks which models it has before it opens their cassettes.
def _recording_in(text: str, path: Path) -> Recording:
    try:
        with collector_paused():
            document = _parsed(text, path)
    except InputError as error:
        raise _damaged(path, str(error).removeprefix(f"{path} ")) from None
    if isinstance(document, dict) and isinstance(version := document.get("version"), int):
        check_version(version, FORMAT_VERSION, path)
    try:
        recording = msgspec.convert(upgraded(document), Recording)
        for call in recording.calls:
            if call.response.keys() & {"stream", "layout", "base64"}:
                body_of(call.response)  # Damage is told now, and not in the middle of a test.
    except _WRONG_SHAPE as error:
        raise _damaged(path, f"has the wrong shape: {error}") from None
    return recording


def _parsed(text: str, path: Path) -> object:
    try:
        return parse_yaml(text, path, _FAST_LOADER)
    except InputError:
        return parse_yaml(text, path, _SLOW_LOADER)  # It takes a lone surrogate.


def _damaged(path: Path, how: str) -> InputError:
    return InputError(
        f"The cassette {path} is damaged: it {how}. "
        "Restore it, or record it again with --record-mode=rewrite"
    )


class CassetteFile:
    """A cassette's path, with the journal beside it.

    While there is no file, the cassettes at `vcr_files` stand in for it.
    """

    def __init__(
        self, path: Path, model: str | None, test: str = "", vcr_files: Iterable[Path] = ()
    ) -> None:
        self.path, self._model, self._test = path, model, test
        self.journal = path.with_suffix(JOURNAL_SUFFIX)
        self._vcr_files = list(vcr_files)

    def sources(self) -> list[Path]:
        """Return the files that `read` reads."""
        return [self.path] if self.path.exists() else self._vcr_files

    def empty(self) -> Recording:
        """Return a recording without calls."""
        return Recording(version=FORMAT_VERSION, model=self._model, test=self._test, calls=[])

    def read(self) -> Recording:
        """Return what is recorded, which is nothing if there is no file."""
        first, *others = [read_recording(path) for path in self.sources()] or [self.empty()]
        calls = [call for recording in [first, *others] for call in recording.calls]
        return msgspec.structs.replace(first, calls=calls)

    def check_writable(self) -> None:
        """Raise InputError, before a call is paid for, if its reply could not be kept."""
        folder = next(folder for folder in self.path.parents if os.path.lexists(folder))
        with writing(self.path), tempfile.TemporaryFile(dir=folder):
            pass

    def write(
        self, calls: list[Exchange], variables: dict[str, str] | None = None, rank: int = 0
    ) -> None:
        """Replace the file in one step, unless it would not be read back as it is meant."""
        recording = msgspec.structs.replace(
            self.empty(), rank=rank, variables=variables or {}, calls=calls
        )
        text = as_yaml(msgspec.to_builtins(recording))
        if len(text.encode()) > limits.CASSETTE_BYTES:
            limit = limits.CASSETTE_BYTES // limits.MIB
            raise InputError(f"it would be too large; the limit is {limit} MiB")
        for call, read_back in zip(calls, _recording_in(text, self.path).calls, strict=True):
            if call != read_back and repr(call) != repr(read_back):  # NaN is not equal to itself.
                raise InputError(f"{call.request['path']} would not replay as it was answered")
        with writing(self.path):
            write_atomically(self.path, text)

    def read_journal(self) -> list[PaidCall]:
        """Return the calls of an unfinished recording."""
        paid: list[PaidCall] = []
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            for line in self.journal.read_bytes().splitlines():
                with contextlib.suppress(*_WRONG_SHAPE):  # The line that a kill cut short.
                    entry = upgraded(json.loads(line))
                    paid.append(msgspec.convert(entry | {"call": entry["calls"][0]}, PaidCall))
        return paid

    def add_to_journal(self, paid: PaidCall) -> None:
        """Keep a call that has been paid for, whatever becomes of the test."""
        with writing(self.journal):
            self.journal.parent.mkdir(parents=True, exist_ok=True)
            with self.lock(), self.journal.open("ab") as journal:
                journal.write(self._journal_line(paid).encode())

    def change_journal(self, change: Callable[[PaidCall], PaidCall | None]) -> None:
        """Replace or drop each call in the journal, if there is one."""
        if not self.journal.exists():
            return
        with self.lock(), writing(self.journal):
            before = self.read_journal()
            if not (after := list(filter(None, map(change, before)))):
                self.journal.unlink(missing_ok=True)
            elif after != before:
                write_atomically(self.journal, "".join(map(self._journal_line, after)))

    def lock(self) -> FileLock:
        """Guards against another process. It lies outside the project, so as not to litter it."""
        name = digest(bytes(self.path.resolve()))[:24]
        return FileLock(Path(tempfile.gettempdir()) / f"qgen-cassette-{name}.lock")

    def _journal_line(self, paid: PaidCall) -> str:
        recording = msgspec.to_builtins(msgspec.structs.replace(self.empty(), calls=[paid.call]))
        about = {"turn": paid.turn, "is_renewal": paid.is_renewal, "failed": paid.failed}
        return "\n" + json.dumps(recording | about)


def as_yaml(value: object) -> str:
    """Return YAML that a person can read in a review or a diff."""
    return yaml.dump(value, Dumper=_ReadableDumper, sort_keys=False, allow_unicode=True, width=1000)


class _ReadableDumper(yaml.SafeDumper):
    """Writes prompts as blocks of lines, and small records on one line."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        if _is_bulk(value) or any(line_break in value for line_break in "\x85\u2028\u2029"):
            style = '"'  # Anywhere else, YAML would read these as line ends.
        elif "\n" in value:
            style = "|"
        return super().represent_scalar(tag, value, style)

    def represent_mapping(
        self, tag: str, mapping: Any, flow_style: bool | None = None
    ) -> yaml.MappingNode:
        return super().represent_mapping(tag, mapping, _is_small(mapping))

    def represent_sequence(
        self, tag: str, sequence: Any, flow_style: bool | None = None
    ) -> yaml.SequenceNode:
        return super().represent_sequence(
            tag, sequence, is_numbers(sequence) or _is_small(sequence)
        )

    def analyze_scalar(self, scalar: str) -> Any:
        return super().analyze_scalar("\n\0" if _is_bulk(scalar) else scalar)

    def write_double_quoted(self, text: str, split: bool = True) -> None:
        if not _is_bulk(whole := self.event.value):  # type: ignore[union-attr]
            return super().write_double_quoted(text, split)
        quoted = json.dumps(whole, ensure_ascii=False)
        if not quoted.isascii() or "\x7f" in quoted:
            quoted = _NOT_IN_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)
        return self.write_indicator(quoted, True)


def _is_bulk(text: str) -> bool:
    return len(text) > (_LONG_TEXT if "\n" in text else _LONG_LINE)


def _is_small(value: Any) -> bool:
    """Look at no more of it than could fit on a line."""
    room, left = 120, [value]
    while left and room >= 0:
        item = left.pop()
        if isinstance(item, dict | list):
            room -= 2 * len(item)
            left += [*item, *item.values()] if isinstance(item, dict) else item
        else:
            room -= 121 if isinstance(item, str) and "\n" in item else len(str(item))
    return room >= 0 and len(repr(value)) <= 120

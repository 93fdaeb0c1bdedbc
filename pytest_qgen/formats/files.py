"""Reading and writing files, with errors that name the file and the cause."""

import contextlib
import gc
import hashlib
import io
import json
import stat
import uuid
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from pytest_qgen.formats import limits

T = TypeVar("T")

RECEIPT_VERSION = 1


class InputError(Exception):
    """A file or setting of the user's cannot be used. The message is one line, fit to show."""


class _Versioned(msgspec.Struct):
    version: int


class _Receipt(msgspec.Struct):
    """A hidden file beside an output that has no place for a mark of ours."""

    version: int
    sha256: str
    # The first receipts were all the filter's, and do not say so.
    command: str = "qgen filter"


@contextlib.contextmanager
def collector_paused() -> Iterator[None]:
    """For loading many records: they hold no cycles, and scanning them again doubles the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextlib.contextmanager
def reading(path: Path, limit: int) -> Iterator[io.BufferedReader]:
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):  # A pipe or a device may never end.
            raise InputError(f"{path} cannot be read: it is a folder, a pipe or a device")
        if facts.st_size > limit:
            raise InputError(f"{path} is too large; the limit is {limit // limits.MIB} MiB")
        with path.open("rb") as file:
            yield file
    except FileNotFoundError:
        raise InputError(f"{path} is missing") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}") from None


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    with reading(path, limit) as file:
        return file.read()


def digest(*contents: bytes) -> str:
    """Return the SHA-256, in hex, of the contents one after another."""
    hasher = hashlib.sha256()
    for content in contents:
        hasher.update(content)
    return hasher.hexdigest()


def decode_text(data: bytes, path: Path) -> str:
    """Decode UTF-8, UTF-16 or UTF-32. Line ends become `\\n`."""
    encoding = json.detect_encoding(data)
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding).read()
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise InputError(
            f"{path} is not {encoding.removesuffix('-sig').upper()} (see line {line}), and other "
            'encodings cannot be told apart; save it as UTF-8 (in Excel, "CSV UTF-8")'
        ) from None
    if "\0" in text:
        raise InputError(f"{path} holds NUL bytes; if it is text, save it as UTF-8")
    return text


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    return decode_text(read_bytes(path, limit), path)


def decode_json(data: bytes, kind: type[T], path: Path) -> T:
    """For a vault's many files. msgspec is several times as quick, but takes no NaN or UTF-16."""
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        return parse_json(decode_text(data, path), kind, str(path))


def read_json(path: Path, kind: type[T]) -> T:
    return parse_json(read_text(path), kind, str(path))


def read_versioned(path: Path, kind: type[T], latest: int) -> T:
    """Look at `version` first: a later format need not have today's shape."""
    document = read_json(path, object)
    check_version(_convert(document, _Versioned, str(path)).version, latest, path)
    return _convert(document, kind, str(path))


def check_version(found: int, latest: int, path: Path) -> None:
    if found > latest:
        raise InputError(f"{path} has format {found}; upgrade pytest-qgen")


def decode_json_lines(data: bytes, kind: type[T], path: Path) -> list[T]:
    try:
        return msgspec.json.Decoder(kind).decode_lines(data)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        lines = decode_text(data, path).split("\n")  # splitlines() would cut a text at U+2028.
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    return [parse_json(line, kind, f"{path}, line {number},") for number, line in numbered]


def parse_json(text: str, kind: type[T], where: str) -> T:
    """Takes whatever Python's own writer emits, NaN included."""
    if not text.strip():
        raise InputError(f"{where} is empty")
    try:
        return _convert(json.loads(text), kind, where)
    except ValueError as error:
        raise InputError(f"{where} is not JSON: {error}") from None
    except RecursionError:
        raise too_deep(where) from None


def _convert(value: object, kind: type[T], where: str) -> T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise InputError(f"{where} has the wrong shape: {error}") from None
    except RecursionError:
        raise too_deep(where) from None


def check_nesting(value: object, where: str) -> None:
    """For untyped values that code will walk: the decoders stop only when the stack runs out."""
    level: list[Any] = [value]
    for _ in range(limits.NESTING + 1):
        if not (level := [v for v in level if type(v) is dict or type(v) is list]):
            return
        level = list(chain.from_iterable(v.values() if type(v) is dict else v for v in level))
    raise too_deep(where)


def too_deep(where: str) -> InputError:
    return InputError(f"{where} is nested too deeply; the limit is {limits.NESTING} levels")


def write_output(
    path: Path, content: str | bytes, command: str, is_own: Callable[[bytes], bool] | None = None
) -> None:
    """Write a file that the user named. It replaces nothing but `command`'s own earlier output.

    `is_own` tells that output by its content, as a report's title does. Without it, a receipt is
    kept beside the file, so that an output which was edited since is safe too.
    """
    data = _as_bytes(content)
    check_replaceable(path, command, is_own, data)
    with writing(path):
        write_atomically(path.resolve(), data)  # A link stays a link.
        if is_own is None:
            write_json(_receipt_path(path), _Receipt(RECEIPT_VERSION, digest(data), command))


def check_replaceable(
    path: Path, command: str, is_own: Callable[[bytes], bool] | None = None, new: bytes = b""
) -> None:
    """Raise what `write_output` would, for a command that should not do its work in vain."""
    receipt = None
    with writing(path):
        if is_own is None and _receipt_path(path).exists():
            receipt = read_versioned(_receipt_path(path), _Receipt, RECEIPT_VERSION)
        if not path.exists():
            return
    if path.is_dir():
        raise InputError(f"{path} is a folder; name a file")
    old = read_bytes(path)
    if old in (b"", new) or (is_own and is_own(old)):
        return
    if not receipt or receipt.command != command:
        raise InputError(f"{path} is no earlier output of {command}; name another, or delete it")
    if receipt.sha256 != digest(old):
        raise InputError(f"{path} has changed since {command} wrote it; name another, or delete it")


def _receipt_path(path: Path) -> Path:
    return path.parent / f".{path.name}.qgen"


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step: a reader, or a crash, sees the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        draft.write_bytes(_as_bytes(content))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _as_bytes(content: str | bytes) -> bytes:
    """A lone surrogate, which JSON can carry, is written as its JSON escape."""
    return content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Word a failure to write the file that the user has named."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}") from None


def as_json(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value), ensure_ascii=False, indent=2) + "\n"


def write_json(path: Path, value: object) -> None:
    write_atomically(path, as_json(value))

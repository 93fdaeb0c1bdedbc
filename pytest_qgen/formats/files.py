"""Reading and writing files, with errors that name the file and the cause."""

import codecs
import contextlib
import gc
import hashlib
import json
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class InputError(Exception):
    """A file or setting of the user's cannot be used. The message is one line, fit to show."""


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


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        raise InputError(f"{path} is missing") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}") from None


def digest(*contents: bytes) -> str:
    """Return the SHA-256, in hex, of the contents one after another."""
    hasher = hashlib.sha256()
    for content in contents:
        hasher.update(content)
    return hasher.hexdigest()


def decode_text(data: bytes, path: Path) -> str:
    """Decode UTF-8, or what a byte order mark announces. Line ends become `\\n`."""
    encoding = next((name for bom, name in _BYTE_ORDER_MARKS if data.startswith(bom)), "utf-8-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise InputError(
            f"{path} is not UTF-8 (see byte {error.start}); save it as UTF-8"
        ) from None
    if "\0" in text:
        raise InputError(f"{path} holds NUL bytes; if it is text, save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), path)


def decode_json(data: bytes, kind: type[T], path: Path) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        return parse_json(decode_text(data, path), kind, str(path))


def read_json(path: Path, kind: type[T]) -> T:
    return decode_json(read_bytes(path), kind, path)


def decode_json_lines(data: bytes, kind: type[T], path: Path) -> list[T]:
    try:
        return msgspec.json.Decoder(kind).decode_lines(data)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        lines = decode_text(data, path).split("\n")  # splitlines() would cut a text at U+2028.
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    return [parse_json(line, kind, f"{path}, line {number},") for number, line in numbered]


def parse_json(text: str, kind: type[T], where: str) -> T:
    """The slow path: it takes the NaN that Python's own writer emits, and words the errors."""
    if not text.strip():
        raise InputError(f"{where} is empty")
    try:
        return msgspec.convert(json.loads(text), kind)
    except msgspec.ValidationError as error:
        raise InputError(f"{where} has the wrong shape: {error}") from None
    except ValueError as error:
        raise InputError(f"{where} is not JSON: {error}") from None
    except RecursionError:
        raise InputError(f"{where} is nested too deeply") from None


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step: a reader, or a crash, sees the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        # A lone surrogate, which JSON can carry, is written as its JSON escape.
        data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_json(path: Path, value: object) -> None:
    text = json.dumps(msgspec.to_builtins(value), ensure_ascii=False, indent=2)
    write_atomically(path, text + "\n")

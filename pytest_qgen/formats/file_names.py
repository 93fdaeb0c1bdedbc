"""Ids from data files as names of files, and back, alike on every system."""

import os
import re
from pathlib import Path
from urllib.parse import quote

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import InputError

# Windows drops final dots and spaces, so ".. " is its parent too, and "nul.json" is a device.
_UNSAFE = re.compile(
    r"[\x00-\x1f\ud800-\udfff/\\:]|\A[. ]*\Z"
    r"|\A(con|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]|conin\$|conout\$) *(\.|\Z)",
    re.IGNORECASE,
)
# These lead nowhere, and elsewhere a video may well be called "Why?.mp4".
_REFUSED_HERE = frozenset('*?"<>|' if os.name == "nt" else "")


def is_safe(name: str) -> bool:
    return not _UNSAFE.search(name) and _REFUSED_HERE.isdisjoint(name)


def check_file_name(name: str, what: str) -> None:
    """Refuse an id that would lead out of its folder on any system, or cannot be stored here."""
    if not is_safe(name):
        raise InputError(f"{what} {name[:80]!r} cannot be a file's name on every system")
    if len(name.encode()) > limits.NAME_BYTES:
        raise InputError(
            f"{what} {name[:80]!r} is too long for a file's name; "
            f"the limit is {limits.NAME_BYTES} bytes"
        )


def file_uri(path: Path) -> str:
    """For SQLite. `as_uri` would make a network share's server a host, and SQLite takes none."""
    return f"file:{quote(bytes(path.resolve()))}"


def readable(text: str) -> str:
    """Replace what cannot be written as UTF-8, such as a file name's bytes in another encoding."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)

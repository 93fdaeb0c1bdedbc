"""Ids from data files as names of files, and back, alike on every system and in every locale."""

import os
import re
from pathlib import Path

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import InputError

# Windows drops final dots and spaces, so ".. " is its parent too, and "nul.json" is a device.
_UNSAFE = re.compile(
    r'[\x00-\x1f\ud800-\udfff/\\:*?"<>|]|\A[. ]*\Z'
    r"|\A(con|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]|conin\$|conout\$) *(\.|\Z)",
    re.IGNORECASE,
)


def check_file_name(name: str, what: str) -> None:
    """Refuse an id that would lead out of its folder, or that some system cannot store."""
    if _UNSAFE.search(name):
        raise InputError(f"{what} {name[:80]!r} cannot be a file's name on every system")
    if len(name.encode()) > limits.NAME_BYTES:
        raise InputError(
            f"{what} {name[:80]!r} is too long for a file's name; "
            f"the limit is {limits.NAME_BYTES} bytes"
        )


def child(folder: Path, name: str) -> Path:
    """Return `folder / name`. A name that the locale cannot spell is taken as UTF-8."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        name = os.fsdecode(name.encode())
    return folder / name


def readable(name: str) -> str:
    """Return a name from the file system as text, also one that the locale cannot spell."""
    return name.encode(errors="surrogateescape").decode(errors="replace")

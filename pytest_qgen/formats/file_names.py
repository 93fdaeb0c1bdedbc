"""Ids from data files as names of files, and back, alike on every system and in every locale."""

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
_UNDECODED_BYTES = re.compile("[\udc80-\udcff]+")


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


def child(folder: Path, name: str) -> Path:
    """Return `folder / name`. A name that the locale cannot spell is taken as UTF-8."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        name = os.fsdecode(name.encode(errors="surrogatepass"))
    return folder / name


def file_uri(path: Path) -> str:
    """For SQLite. `as_uri` would make a network share's server a host, and SQLite takes none."""
    return f"file:{quote(bytes(path.resolve()))}"


def readable(text: str) -> str:
    """Take what the locale could not decode in a name from the file system as UTF-8."""
    return _UNDECODED_BYTES.sub(
        lambda found: found[0].encode(errors="surrogateescape").decode(errors="replace"), text
    )

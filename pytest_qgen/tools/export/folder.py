"""Writing an export's folder without harm to anything else in it."""

import contextlib
import os
import shlex
import shutil
import subprocess
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import msgspec

from pytest_qgen.formats.files import (
    check_replaceable,
    digest,
    read_bytes,
    read_versioned,
    write_atomically,
    write_json,
    writing,
)
from pytest_qgen.formats.limits import MIB

MANIFEST_NAME, MANIFEST_VERSION = "qgen-export.json", 1
# A larger file is a video, and is known by its size.
_LARGEST_DIGESTED = 16 * MIB


class _Manifest(msgspec.Struct):
    """What an export wrote, which is all that the next one may replace."""

    version: int = MANIFEST_VERSION
    files: list[str] = []
    # What tells that each is still as it was written.
    marks: dict[str, str] = {}


@dataclass(frozen=True)
class KitFolder:
    """A folder's files by their paths in it, as text or as a file to bring along."""

    files: Mapping[str, str | bytes | Path]
    # Evaluates a model that is served like OpenAI's.
    command: list[str]

    @property
    def command_line(self) -> str:
        """The command, quoted for this system's shell."""
        quote = subprocess.list2cmdline if os.name == "nt" else shlex.join
        return quote(self.command)


def write_folder(folder: KitFolder, out: Path, on_progress: Callable[[int, int], None]) -> None:
    """Write into a new folder or over an earlier export. No other file is touched."""
    manifest = out / MANIFEST_NAME
    earlier = (
        read_versioned(manifest, _Manifest, MANIFEST_VERSION) if manifest.exists() else _Manifest()
    )
    own = {name for name in earlier.files if _is_unchanged(out, name, earlier.marks.get(name))}
    for name, content in folder.files.items():
        path = out / name
        is_linked = isinstance(content, Path) and path.exists() and path.samefile(content)
        if name not in own and not is_linked:
            check_replaceable(path, "qgen export", lambda old: False)
    with writing(out):
        # First, so that an export that breaks off can be done again.
        write_json(manifest, _Manifest(files=sorted({*own, *folder.files})))
        marks = {}
        for done, (name, content) in enumerate(folder.files.items(), 1):
            if isinstance(content, Path):
                _bring(content, out / name)
            else:
                write_atomically(out / name, content)
            marks[name] = _mark(out / name)
            on_progress(done, len(folder.files))
        for name in own - folder.files.keys():
            (out / name).unlink()
        # A video that the user keeps in this very place is theirs, and is never removed.
        files = [
            n
            for n, c in folder.files.items()
            if not (isinstance(c, Path) and c.resolve() == (out / n).resolve())
        ]
        write_json(manifest, _Manifest(files=sorted(files), marks=marks))


def _is_unchanged(out: Path, name: str, mark: str | None) -> bool:
    """A manifest without marks vouches for a file by its name."""
    path = out / name
    is_inside = path.is_file() and path.parent.resolve().is_relative_to(out.resolve())
    return is_inside and mark in (None, _mark(path))


def _mark(path: Path) -> str:
    size = path.stat().st_size
    return digest(read_bytes(path)) if size <= _LARGEST_DIGESTED else f"{size} bytes"


def _bring(source: Path, target: Path) -> None:
    """A hard link takes no space. Between two disks there can be none."""
    if target.exists() and target.samefile(source):
        return None
    target.parent.mkdir(exist_ok=True)
    target.unlink(missing_ok=True)  # Copying onto an old link would change the user's video.
    with contextlib.suppress(OSError):
        return target.hardlink_to(source.resolve())
    shutil.copyfile(source, target)

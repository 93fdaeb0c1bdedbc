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

from pytest_qgen.formats.file_names import child
from pytest_qgen.formats.files import (
    InputError,
    read_versioned,
    write_atomically,
    write_json,
    writing,
)

MANIFEST_NAME, MANIFEST_VERSION = "qgen-export.json", 1


class _Manifest(msgspec.Struct):
    """What an export wrote, which is all that the next one may replace."""

    version: int = MANIFEST_VERSION
    files: list[str] = []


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
    earlier = set()
    if manifest.exists():
        earlier = set(read_versioned(manifest, _Manifest, MANIFEST_VERSION).files)
    for name in folder.files:
        if name not in earlier and os.path.lexists(child(out, name)):
            raise InputError(f"{child(out, name)} is not from an export; use an empty folder")
    root = out.resolve()
    stale = [child(out, name) for name in earlier - folder.files.keys()]
    with writing(out):
        # First, so that an export that breaks off can be done again.
        write_json(manifest, _Manifest(files=sorted({*earlier, *folder.files})))
        for done, (name, content) in enumerate(folder.files.items(), 1):
            if isinstance(content, Path):
                _bring(content, child(out, name))
            else:
                write_atomically(child(out, name), content)
            on_progress(done, len(folder.files))
        for path in stale:
            if path.parent.resolve().is_relative_to(root):
                path.unlink(missing_ok=True)
        write_json(manifest, _Manifest(files=sorted(folder.files)))


def _bring(source: Path, target: Path) -> None:
    """A hard link takes no space. Between two disks there can be none."""
    if target.exists() and target.samefile(source):
        return None
    target.parent.mkdir(exist_ok=True)
    target.unlink(missing_ok=True)  # Copying onto an old link would change the user's video.
    with contextlib.suppress(OSError):
        return target.hardlink_to(source.resolve())
    shutil.copyfile(source, target)

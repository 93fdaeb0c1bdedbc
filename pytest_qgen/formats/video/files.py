"""Which files are videos, and what each one's id is."""

import hashlib
import mimetypes
import sys
from collections.abc import Callable
from pathlib import Path

from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError, reading

_SUFFIXES = (
    ".mp4 .m4v .mov .mkv .webm .avi .mpg .mpeg .ts .mts .m2ts .flv .wmv .ogv .3gp .3g2 .vob .mxf"
    " .asf .f4v .rm .rmvb .dv"
)


def id_of(video: Path) -> str:
    """A video's id is its file's name without the ending."""
    return readable(video.stem)


def digest_of(video: Path) -> str:
    """Return the file's SHA-256, by which a tree and its questions know their video."""
    with reading(video, sys.maxsize) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def find_videos(source: Path, notify: Callable[[str], None] = lambda message: None) -> list[Path]:
    """Return the one file, or a folder's videos. Tell of what may be a video and is passed over."""
    if not source.exists():
        raise InputError(f"{source} does not exist")
    if not source.is_dir():
        return [source]
    files = sorted(path for path in source.iterdir() if not path.name.startswith("."))
    videos = [path for path in files if _is_video(path)]
    if not videos:
        raise InputError(f"{source} holds no video ({_SUFFIXES})")
    first_of_name: dict[str, Path] = {}
    for video in videos:
        if (other := first_of_name.setdefault(video.stem.casefold(), video)) != video:
            raise InputError(f"{other} and {video} would share one video id; rename one")
    if doubtful := [path.name for path in files if not _is_video(path) and _may_be_one(path)]:
        more = f" and {len(doubtful) - 5} more" if len(doubtful) > 5 else ""
        notify(f"{source}: passed over {', '.join(doubtful[:5])}{more}; give each by its own path")
    return videos


def _is_video(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES.split() and not path.is_dir()


def _may_be_one(path: Path) -> bool:
    """A moving picture of a rarer kind, or a folder with videos of its own."""
    if path.is_dir():
        return any(map(_is_video, path.glob("*")))
    kind = mimetypes.guess_type(path.name)[0] or ""
    return kind.startswith("video/") or path.suffix.lower() in (".gif", ".h264", ".h265", ".y4m")

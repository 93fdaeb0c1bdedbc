"""SRT and VTT files, and what is said between two times."""

import html
import re
from dataclasses import dataclass
from pathlib import Path

import pysubs2

from pytest_qgen.formats.files import InputError, read_text

_SUFFIXES = (".srt", ".vtt")
_LANGUAGE = re.compile(r"[a-z]{2,3}([-_]\w+)?", re.IGNORECASE)
_INLINE_TIME = re.compile(r"<[\d:.]+>")


@dataclass(frozen=True)
class Cue:
    start: float
    end: float
    lines: list[str]


def find_subtitles(video: Path, place: Path | None) -> Path | None:
    """`place` is the file, or its folder; else look beside the video. `a.srt` beats `a.en.srt`."""
    if place and not place.is_dir():
        return place
    files = sorted(p for p in (place or video.parent).iterdir() if p.suffix.lower() in _SUFFIXES)
    exact = [path for path in files if path.stem == video.stem]
    tagged = [
        path
        for path in files
        if path.stem.rpartition(".")[0] == video.stem
        and _LANGUAGE.fullmatch(path.stem.rpartition(".")[2])
    ]
    if not exact and len({path.stem for path in tagged}) > 1:
        names = ", ".join(path.name for path in tagged)
        raise InputError(f"{video} has subtitles in several languages ({names}); use --subtitles")
    return next(iter(exact + tagged), None)


def read_cues(path: Path) -> list[Cue]:
    text = read_text(path)
    is_vtt = text.lstrip().startswith("WEBVTT") or path.suffix.lower() == ".vtt"
    # Only blocks with times are cues. What stands above the times is a name, not speech.
    blocks = re.split(r"\n\s*\n", _INLINE_TIME.sub("", text)) if is_vtt else [text]
    cues = [
        Cue(event.start / 1000, event.end / 1000, html.unescape(event.plaintext).split("\n"))
        for block in blocks
        for event in pysubs2.SSAFile.from_string(block, "vtt" if is_vtt else "srt")
    ]
    if not cues and text.strip() not in ("", "WEBVTT"):
        raise InputError(f"{path} holds no SRT or VTT cue")
    return sorted(cues, key=lambda cue: cue.start)


def said_between(cues: list[Cue], start: float, end: float) -> str:
    spoken: list[str] = []
    for cue in cues:
        if cue.start < end and cue.end > start:
            for line in filter(None, map(str.strip, cue.lines)):
                if line not in spoken[-1:]:  # Rolling captions show each line twice.
                    spoken.append(line)
    return " ".join(spoken)

"""SRT and VTT files, and what is said between two times.

Not through pysubs2, which silently drops a cue's last line if it is a number, takes a backslash
for a code, and takes any line with two times in it for a new cue.
"""

import html
import re
from dataclasses import dataclass
from itertools import pairwise, takewhile
from pathlib import Path

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import InputError, read_text

_SUFFIXES = (".srt", ".vtt")
_LANGUAGE = re.compile(r"[a-z]{2,3}([-_]\w+)?", re.IGNORECASE)
_TIME = r"(?:(\d{1,4}):)?(\d\d?):(\d\d?)(?:[.,](\d{1,9}))?"
_TIMES = re.compile(rf"\s*{_TIME}\s*-->\s*{_TIME}(?:\s|$)")
_MEANT_AS_TIMES = re.compile(r"\s*-?\d+[:：][\d:：.,， ]*[-–—]+ ?>")
# Tags, VTT's times within a line, and the positions that SRT has borrowed from SubStation.
_MARKUP = re.compile(r"</?[A-Za-z][^<>]*>|<[\d:.]+>|\{\\[^{}]*\}")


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
    name = video.stem.casefold()
    exact = [path for path in files if path.stem.casefold() == name]
    tagged = [
        path
        for path in files
        if path.stem.rpartition(".")[0].casefold() == name
        and _LANGUAGE.fullmatch(path.stem.rpartition(".")[2])
    ]
    if not exact and len({path.stem for path in tagged}) > 1:
        names = ", ".join(path.name for path in tagged)
        raise InputError(f"{video} has subtitles in several languages ({names}); use --subtitles")
    return next(iter(exact + tagged), None)


def read_cues(path: Path) -> list[Cue]:
    text = read_text(path, limits.SUBTITLE_BYTES)
    lines, times = text.split("\n"), {}
    for number, line in enumerate(lines):
        if match := _TIMES.match(line):
            times[number] = _seconds(*match.groups("0")[:4]), _seconds(*match.groups("0")[4:])
        elif _MEANT_AS_TIMES.match(line):
            raise InputError(
                f"{path}, line {number + 1}, should be like 00:01:02,500 --> 00:01:04,000"
            )
    has_header = text.lstrip().startswith("WEBVTT")
    if not times and text.strip() and not has_header:
        raise InputError(f"{path} holds no SRT or VTT cue")
    cues = []
    for number, following in pairwise([*times, len(lines)]):
        below = lines[number + 1 : following]
        if has_header or path.suffix.lower() == ".vtt":
            below = _up_to_a_blank(below)
        elif following in times and below and below[-1].strip().isdecimal():
            below.pop()  # The next cue's number.
        spoken = html.unescape(_MARKUP.sub("", "\n".join(below)))
        cues.append(Cue(*times[number], spoken.strip().split("\n")))
    return sorted(cues, key=lambda cue: cue.start)


def _seconds(hours: str, minutes: str, seconds: str, fraction: str) -> float:
    return float(f"{3600 * int(hours) + 60 * int(minutes) + int(seconds)}.{fraction}")


def _up_to_a_blank(lines: list[str]) -> list[str]:
    """Notes and the next cue's name follow it. YouTube begins a cue with a line of one space."""
    return list(takewhile(str.strip, lines[1:] if lines[:1] == [" "] else lines))


def said_between(cues: list[Cue], start: float, end: float) -> str:
    spoken: list[str] = []
    for cue in cues:
        if cue.start < end and cue.end > start:
            for line in filter(None, map(str.strip, cue.lines)):
                if line not in spoken[-1:]:  # Rolling captions show each line twice.
                    spoken.append(line)
    return " ".join(spoken)

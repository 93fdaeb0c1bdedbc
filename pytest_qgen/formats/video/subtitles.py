"""Finding a video's subtitles, reading them, and telling what is said when.

SRT and VTT are not read through PyAV, as all others are, because FFmpeg loses their text in
silence. It takes "Box<Apple>" and "i<n ... j>0" for tags and "{sic}" for a code, takes a mistyped
SRT time line for speech, and stops reading a VTT file at the first paragraph that it does not
expect.
"""

import html
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

from av.container import InputContainer
from av.stream import Disposition
from av.subtitles.stream import SubtitleStream
from av.subtitles.subtitle import AssSubtitle

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import InputError, read_text
from pytest_qgen.formats.video.decode import Notify, ignore, open_media, start_of

# Rolling captions repeat a line in the very next cue, often in one too short to be read.
_INSTANT_S = 0.1


@dataclass(frozen=True)
class Cue:
    """Lines of speech without markup, and the seconds at which they come and go."""

    start: float
    end: float
    lines: list[str]


def said_in(cues: Sequence[Cue], spans: Sequence[tuple[float, float]]) -> list[str]:
    """Return the speech in each span. Cues and spans are in the order of time."""
    starts, ends = [start for start, _ in spans], [end for _, end in spans]
    shown: list[list[Cue]] = [[] for _ in spans]
    for cue in cues:
        # One that has no length, or ends before it starts, belongs where it starts.
        last = bisect_left(starts, cue.end) if cue.end > cue.start else 0
        for place in range(bisect_right(ends, cue.start), last or bisect_right(starts, cue.start)):
            shown[place].append(cue)
    return [_speech(cues) for cues in shown]


def _speech(cues: Sequence[Cue]) -> str:
    lines = [line for cue in cues[:1] for line in cue.lines]
    for before, cue in pairwise(cues):
        lines += cue.lines[_carried_over(before, cue) :]
    return " ".join(lines)


def _carried_over(before: Cue, cue: Cue) -> int:
    """Count the first lines of a cue that have only stayed on screen. A word said again is new."""
    if cue.start - before.end > _INSTANT_S:
        return 0
    is_brief = min(before.end - before.start, cue.end - cue.start) < _INSTANT_S
    if cue.lines == before.lines and not is_brief and cue.start > before.end - _INSTANT_S:
        return 0
    most = min(len(before.lines), len(cue.lines), 4)
    return next((n for n in range(most, 0, -1) if before.lines[-n:] == cue.lines[:n]), 0)


_THROUGH_PYAV = (".ass", ".ssa", ".smi")
_READ = (".srt", ".vtt", *_THROUGH_PYAV)
SUFFIXES = (*_READ, ".sub", ".idx", ".sup", ".sbv", ".ttml", ".dfxp", ".scc", ".lrc")
_LANGUAGE = re.compile(r"[a-z]{2,3}([-_]\w+)?", re.IGNORECASE)
_PICTURE_CODECS = ("dvdsub", "dvbsub", "pgssub", "xsub")
_DRAWING = re.compile(rb"\{[^{}]*\\p[1-9]")


def subtitles_of(video: Path, place: Path | None, duration: float, notify: Notify) -> list[Cue]:
    """Return the cues in the order of time, and tell of any that the tree will lack or misplace."""
    if source := find_subtitles(video, place, notify):
        cues = read_cues(source, notify)
    else:
        source, cues = video, _read_track(video, notify)
    if backwards := [cue for cue in cues if cue.end < cue.start]:
        notify(f"{source}: put at their start, as they end before it: {_sample(backwards)}")
    if late := [cue for cue in cues if cue.start >= duration]:
        notify(f"{source}: left out, as the picture ends at {duration:.0f} s: {_sample(late)}")
    return cues


def find_subtitles(video: Path, place: Path | None, notify: Notify = ignore) -> Path | None:
    """`place` is the file, or its folder; else look beside the video. `a.srt` beats `a.en.srt`."""
    if place and not place.is_dir():
        return place
    name, folder = video.stem.casefold(), place or video.parent
    similar = sorted(p for p in folder.iterdir() if p.name.casefold().startswith(name))
    files = [path for path in similar if path.suffix.lower() in _READ]
    files.sort(key=lambda path: _READ.index(path.suffix.lower()))
    exact = [path for path in files if path.stem.casefold() in (name, video.name.casefold())]
    tagged = [
        path
        for path in files
        if path.stem.rpartition(".")[0].casefold() == name
        and _LANGUAGE.fullmatch(path.stem.rpartition(".")[2])
    ]
    if not exact and len({path.stem for path in tagged}) > 1:
        names = ", ".join(path.name for path in tagged)
        raise InputError(f"{video} has subtitles in several languages ({names}); use --subtitles")
    if exact or tagged:
        return (exact or tagged)[0]
    # "clip_2.srt" may well be for "clip_2.mp4".
    others = {p.stem for p in similar if p.suffix.lower() not in SUFFIXES} - {video.stem}
    unread = [
        path.name
        for path in similar
        if path.suffix.lower() in SUFFIXES
        and not path.name[len(name) :][:1].isalnum()
        and path.stem not in others
    ]
    if unread:
        notify(f"{video}: did not read {', '.join(unread)}; name it {video.stem}.srt, as SRT")
    elif place:
        notify(f"{video} has no subtitles in {place}")
    return None


def read_cues(path: Path, notify: Notify = ignore) -> list[Cue]:
    """Read a subtitle file. The cues come in the order of time."""
    if path.suffix.lower() in _THROUGH_PYAV:
        with open_media(path) as container:
            if not container.streams.subtitles:
                raise InputError(f"{path} holds no subtitles")
            cues = list(_decoded(container, container.streams.subtitles[0], zero=0))
    else:
        cues = read_srt_or_vtt(path, notify)
    return sorted((cue for cue in cues if cue.lines), key=lambda cue: cue.start)


def _read_track(video: Path, notify: Notify) -> list[Cue]:
    with open_media(video) as container:
        tracks = container.streams.subtitles
        texts = [t for t in tracks if t.codec_context and t.name not in _PICTURE_CODECS]
        if not texts:
            if tracks:
                notify(f"{video}: its subtitles are pictures, and are left out; use --subtitles")
            return []
        # A forced track holds only the few lines in a foreign language.
        track = min(texts, key=lambda t: (_is(t, "forced"), not _is(t, "default")))
        if len(tracks) > 1:
            language = track.language or "no language"
            notify(
                f"{video} has {len(tracks)} subtitle tracks; took stream {track.index} ({language})"
            )
        cues = [cue for cue in _decoded(container, track, start_of(container)) if cue.lines]
    return sorted(cues, key=lambda cue: cue.start)


def _is(track: SubtitleStream, flag: str) -> bool:
    return bool(track.disposition & Disposition[flag])


def _decoded(container: InputContainer, track: SubtitleStream, zero: float) -> Iterator[Cue]:
    for packet in container.demux(track):
        if not packet.size or packet.pts is None:
            continue
        if track.name in ("srt", "subrip", "webvtt"):  # Their decoders are what loses text.
            lines = spoken_lines(bytes(packet).decode(errors="replace"))
        else:
            events = (e for e in packet.decode() if isinstance(e, AssSubtitle))
            speech = b"\n".join(e.dialogue for e in events if not _DRAWING.search(e.ass))
            lines = list(filter(None, map(str.strip, speech.decode(errors="replace").split("\n"))))
        tick = float(packet.time_base or 0)
        start = packet.pts * tick - zero
        yield Cue(max(start, 0), start + max(packet.duration or 0, 0) * tick, lines)


def _sample(cues: list[Cue]) -> str:
    more = f" and {len(cues) - 1} more" if len(cues) > 1 else ""
    return f"the cue at {cues[0].start:.0f} s, {' '.join(cues[0].lines)[:40]!r},{more}".rstrip(",")


_TIME = r"(?:(\d{1,4}):)?(\d\d?):(\d\d?)(?:[.,](\d{1,9}))?"
_TIMES = re.compile(rf"\s*{_TIME}\s*-->\s*{_TIME}(?:\s|$)")
_MEANT_AS_TIMES = re.compile(r"\s*-?\d+[:：][\d:：.,， ]*[-–—]+ ?>")
_NOT_SPEECH = re.compile(r"(NOTE|STYLE|REGION|WEBVTT)(\s|$)")
_STYLE = r"(?:i|b|u|s|c|em|strong|font|span|ruby|rb|v|lang)"
# Only the tags that the formats know: anything else in angle brackets is speech.
_TAG = re.compile(
    rf"<(?P<name>{_STYLE})(?:\.[\w.-]+)?(?: +[\w-]+ ?=[^<>\n]*)? ?>|</{_STYLE} ?>"
    r"|<(?:v|lang)(?:\.[\w.-]+)? [^<>\n]*>|<rp>[^<>]*</rp>|<\d+:[\d:.]+>"
    r"|\{\\[^{}\n]*\}|\{/?[ibu]\}",  # These SRT has borrowed from SubStation.
    re.IGNORECASE,
)
_READING = re.compile(r"<rt>([^<>]*)(?:</rt>)?", re.IGNORECASE)
# A Windows path is matched only so that its backslashes stay.
_BREAK = re.compile(r"(?P<path>\b[A-Z]:\\\S*)|\\N|(?P<space>\\h)|(?i:<br ?/?>)")
_ENTITY = re.compile(r"&#?\w+;")
_DIRECTION_MARKS = dict.fromkeys(map(ord, "\u200e\u200f"))


def read_srt_or_vtt(path: Path, notify: Notify = ignore) -> list[Cue]:
    """Return the cues in the file's order."""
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
    is_vtt = has_header or path.suffix.lower() == ".vtt"
    above = [line.strip() for line in lines[: min(times, default=0)] if line.strip()]
    is_numbered = bool(above) and above[-1].isdecimal()
    if not is_vtt and len(above) > is_numbered:
        notify(f"{path}: left out the text above the first cue, {above[0][:40]!r}")
    cues = []
    for number, following in pairwise([*times, len(lines)]):
        below, is_last = lines[number + 1 : following], following not in times
        if is_vtt:
            below = _without_notes(below, is_last)
        elif not is_last:
            below = _without_next_number(below, is_numbered)
        cues.append(Cue(*times[number], spoken_lines("\n".join(below))))
    return cues


def spoken_lines(text: str) -> list[str]:
    """Take the markup out of a cue's text. A ruby reading follows its word in brackets."""

    closed = set(re.findall(r"</(\w+)", text.lower()))

    def tag(match: re.Match[str]) -> str:
        # In "List<B>" the brackets hang on a word, and nothing closes them.
        is_attached = text[match.start() - 1 : match.start()].isalnum()
        is_speech = match["name"] and is_attached and match["name"].lower() not in closed
        return match[0] if is_speech and match[0] == f"<{match['name']}>" else ""

    plain = _READING.sub(r"(\1)", _TAG.sub(tag, text))
    plain = _BREAK.sub(lambda match: match["path"] or (" " if match["space"] else "\n"), plain)
    plain = _ENTITY.sub(lambda match: html.unescape(match[0]), plain).translate(_DIRECTION_MARKS)
    return [line.strip() for line in plain.split("\n") if line.strip()]


def _seconds(hours: str, minutes: str, seconds: str, fraction: str) -> float:
    return float(f"{3600 * int(hours) + 60 * int(minutes) + int(seconds)}.{fraction}")


def _without_next_number(lines: list[str], is_numbered: bool) -> list[str]:
    """The next cue's number stands just above its times, or else after a blank line."""
    last = max((place for place, line in enumerate(lines) if line.strip()), default=0)
    if not (lines and lines[last].strip().isdecimal()):
        return lines
    stands_apart = last > 0 and not lines[last - 1].strip()
    return lines[:last] if stands_apart or (is_numbered and last == len(lines) - 1) else lines


def _without_notes(lines: list[str], is_last: bool) -> list[str]:
    """Leave out VTT's notes and styles, and the name of the next cue."""
    if not is_last and len(lines) > 1 and not lines[-2].strip():
        lines = lines[:-1]
    blocks = [list(block) for _, block in groupby(lines, key=lambda line: not line.strip())]
    later = (block for block in blocks[1:] if not _NOT_SPEECH.match(block[0]))
    return [line for block in (*blocks[:1], *later) for line in block]

"""What the review page shows of each question's video: its frames, and the file to play."""

import contextlib
import importlib.util
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from pytest_qgen.formats import limits
from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.formats.video.files import find_videos, id_of
from pytest_qgen.formats.video.images import check_image
from pytest_qgen.formats.video.tree import clock
from pytest_qgen.models.images import image_part, spread
from pytest_qgen.probes.frames import Frame, Frames

_ASKED_FRAMES = 6
# For each video, the page holds as many frames as fit into its limit.
_STRIP_FRAMES = (32, 16, 8, 4)
_MOST_IMAGE_BYTES = 150 * limits.MIB
# What every browser plays. Any other video is shown as frames, which are decoded here.
_PLAYED_ENDINGS = (".mp4", ".m4v", ".mov", ".webm")
# By the names of FFmpeg's decoders.
_PLAYED_CODECS = ("h264", "vp8", "vp9", "av1", "libdav1d", "libaom-av1")
_DECODED_FRAMES, _DECODED_SIDE = 24, 640


@dataclass
class Pictures:
    """Those of one question. Without any, it can still be judged on its wording."""

    asked: list[Frame] = field(default_factory=list)
    every: list[Frame] = field(default_factory=list)
    video: Path | None = None
    # Why there is nothing to show.
    problem: str = ""

    def strip(self, most: int) -> list[Frame]:
        chosen = {*self.asked, *spread(self.every, most)}
        return [frame for frame in self.every if frame in chosen]


def find_pictures(questions: Sequence[Question], videos: Path, scratch: Path) -> list[Pictures]:
    """Look under `videos` for trees, images and video files. Decoded frames go to `scratch`."""
    if not videos.exists():
        raise InputError(f"{videos} does not exist; give the folder with the videos or frames")
    frames, files = Frames(videos, _ASKED_FRAMES), _video_files(videos)
    found = [Pictures() for _ in questions]
    by_file: dict[Path, list[tuple[Question, Pictures]]] = {}
    for question, pictures in zip(questions, found, strict=True):
        try:
            pictures.every = frames.every(question)
            pictures.asked = frames.asked(question)
        except InputError as error:
            pictures.problem = readable(str(error))
        name = Path(question.video_id)
        if file := files.get(name.name) or files.get(name.stem):
            by_file.setdefault(file, []).append((question, pictures))
        elif files and not pictures.every:
            pictures.problem = f"{question.id}: {videos} holds no video named {question.video_id}"
    for number, (file, its_questions) in enumerate(by_file.items()):
        _add_video(file, its_questions, scratch / str(number))
    if not any(pictures.every or pictures.video for pictures in found):
        raise InputError(f"no question has a video or frames; the first is {found[0].problem}")
    return found


def _video_files(videos: Path) -> dict[str, Path]:
    """Return them by name and by id. Published sets keep their videos in folders of any depth."""
    sources = [Path(folder) for folder, _, _ in os.walk(videos)] if videos.is_dir() else [videos]
    files: dict[str, Path] = {}
    for source in sorted(sources, reverse=True):
        with contextlib.suppress(InputError):  # Most folders hold no video.
            for file in find_videos(source):
                files[id_of(file)] = files[readable(file.name)] = file
    return files


def _add_video(file: Path, questions: Sequence[tuple[Question, Pictures]], scratch: Path) -> None:
    lacking = [(question, pictures) for question, pictures in questions if not pictures.every]
    try:
        if _is_playable(file):
            for _, pictures in questions:
                pictures.video = file
        elif lacking:
            _decode_frames(file, lacking, scratch)
        problem = ""
    except InputError as error:
        problem = readable(str(error))
    for _, pictures in lacking:
        pictures.problem = problem


def _is_playable(file: Path) -> bool:
    if not importlib.util.find_spec("av"):  # Then the browser is left to try.
        return True
    from pytest_qgen.formats.video.decode import open_media

    with open_media(file) as container:
        codecs = [stream.codec_context.codec.name for stream in container.streams.video]
    return file.suffix.lower() in _PLAYED_ENDINGS and any(name in _PLAYED_CODECS for name in codecs)


def _decode_frames(
    file: Path, questions: Sequence[tuple[Question, Pictures]], scratch: Path
) -> None:
    from pytest_qgen.formats.video.decode import jpegs_at, picture_duration

    duration = picture_duration(file)
    whole = _times_within((0, duration), _DECODED_FRAMES)
    spans = [question.time_span for question, _ in questions]
    asked = [
        _times_within(span, _ASKED_FRAMES) if span and span[0] <= duration else set()
        for span in spans
    ]
    times = sorted(whole.union(*asked))
    frames = {time: Frame(scratch / f"{time}.jpg", (time, time)) for time in times}
    scratch.mkdir()
    for frame, jpeg in zip(frames.values(), jpegs_at(file, times, _DECODED_SIDE), strict=True):
        frame.path.write_bytes(jpeg)
    for (_, pictures), own in zip(questions, asked, strict=True):
        pictures.every = [frames[time] for time in sorted(whole | own)]
        pictures.asked = [frames[time] for time in sorted(own)]


def _times_within(span: tuple[float, float], count: int) -> set[float]:
    start, end = span
    return {round(start + (step + 0.5) * (end - start) / count, 1) for step in range(count)}


def for_page(found: Sequence[Pictures], page: Path) -> tuple[list[dict[str, object]], list[str]]:
    """Return each question's part of the page's data, and the images that those refer to."""
    strips = _strips(found)
    paths = list(dict.fromkeys(frame.path for strip in strips for frame in strip))
    positions = {path: position for position, path in enumerate(paths)}
    parts: list[dict[str, object]] = [
        {
            "frames": [
                {"image": positions[f.path], "label": _label(f), "asked": f in pictures.asked}
                for f in strip
            ],
            "video": _address(pictures.video, page) if pictures.video else "",
            "problem": pictures.problem,
        }
        for pictures, strip in zip(found, strips, strict=True)
    ]
    return parts, [image_part(path)["image_url"]["url"] for path in paths]


def _strips(found: Sequence[Pictures]) -> list[list[Frame]]:
    for most in _STRIP_FRAMES:
        strips = [pictures.strip(most) for pictures in found]
        paths = {frame.path for strip in strips for frame in strip}
        for path in paths:
            check_image(path)
        if (size := sum(path.stat().st_size for path in paths)) <= _MOST_IMAGE_BYTES:
            return strips
    fitting = max(1, len(found) * _MOST_IMAGE_BYTES // size)
    raise InputError(
        f"the frames of {len(found)} questions take {size // limits.MIB} MiB, and a page holds "
        f"{_MOST_IMAGE_BYTES // limits.MIB}; give --sample {fitting} or less"
    )


def _label(frame: Frame) -> str:
    return readable(frame.path.stem) if frame.seconds is None else clock(frame.seconds)


def _address(video: Path, page: Path) -> str:
    """It is relative, so that a folder with the page and its videos can be moved or sent."""
    try:
        relative = os.path.relpath(video.resolve(), page.resolve().parent)
    except ValueError:  # Windows has no relative path to another drive.
        return video.resolve().as_uri()
    return quote(os.fsencode(Path(relative).as_posix()))

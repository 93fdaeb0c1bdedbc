"""Dividing a video into shots, from the pixels of every frame. No model is asked."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pytest_qgen.formats.video.tree import Shot

THUMBNAIL = (64, 36)
# At a cut, this share of the pixels changes, and so many times more than in the frames around it.
_CUT_SHARE, _CUT_RATIO, _FRAMES_AROUND = 0.01, 3.0, 4
_PIXEL_CHANGE = 30
# Colours this far from a shot's first frame, as after a dissolve or a pan, begin another shot.
_DRIFT = 0.35
# A colour that takes up 0.25% of a picture, and was not there before, differs by this much.
_NEW_COLOUR = 0.05
_MOST_IMAGES = 6
_SHORTEST_S = 0.8
# Out of 255. In a fade, the brightness changes by more than these ratios.
_BLACK, _SLOW_FADE, _QUICK_FADE = 24, 1.1, 1.25
# Each of 256 levels is shared between the nearest two of four, so that noise moves little weight.
_LEVELS = (1 - abs(np.arange(256)[:, None] / 85 - np.arange(4))).clip(0).astype(np.float32)


@dataclass(frozen=True)
class _Measures:
    """One row for each frame."""

    times: NDArray[Any]
    # The square roots of the shares of 64 colours. Motion alone does not change them.
    colours: NDArray[Any]
    # The share of pixels that differ from the frame before.
    changes: NDArray[Any]
    means: NDArray[Any]
    peaks: NDArray[Any]


def find_shots(
    frames: Iterable[tuple[float, NDArray[np.uint8]]], duration: float, longest: float
) -> list[Shot]:
    """Take each frame's time and thumbnail. A shot is divided so as to last `longest` s at most."""
    measures = _measure(frames)
    starts = list(_starts(measures))
    edges = [0.0, *(min(float(measures.times[start]), duration) for start in starts[1:]), duration]
    shots = []
    for start, end in pairwise(edges):
        parts = np.linspace(start, end, math.ceil((end - start) / longest) + 1).tolist()
        shots += [_shot(measures, *span) for span in pairwise(parts)]
    return shots


def _measure(frames: Iterable[tuple[float, NDArray[np.uint8]]]) -> _Measures:
    rows, before, latest = [], None, -math.inf
    for time, picture in frames:
        planes = np.ascontiguousarray(picture.reshape(-1, 3).T, np.int16)
        red, green, blue = _LEVELS[planes]
        shares = (red[:, :, None] * green[:, None, :]).reshape(-1, 16).T @ blue / len(blue)
        moved = abs(planes - (planes if before is None else before)).max(axis=0) > _PIXEL_CHANGE
        before, latest = planes, max(latest, time)
        rows.append((latest, np.sqrt(shares.ravel()), moved.mean(), planes.mean(), planes.max()))
    return _Measures(*map(np.array, zip(*rows, strict=True)))


def _starts(measures: _Measures) -> Iterator[int]:
    """Yield the first frame of each shot."""
    yield (first := 0)
    changes, colours = measures.changes.tolist(), measures.colours
    for frame in range(1, len(changes)):
        around = changes[max(0, frame - _FRAMES_AROUND) : frame + _FRAMES_AROUND + 1]
        # The third largest, as this frame is among them, and a flash has two cuts close together.
        motion = sorted([0.0, 0.0, *around])[-3]
        is_cut = changes[frame] >= max(_CUT_SHARE, _CUT_RATIO * motion)
        if is_cut or np.linalg.norm(colours[frame] - colours[first]) > _DRIFT * math.sqrt(2):
            yield (first := frame)


def _shot(measures: _Measures, start: float, end: float) -> Shot:
    def on_screen(time: float) -> int:
        return max(0, int(np.searchsorted(measures.times, time, "right")) - 1)

    length, frames = end - start, np.arange(on_screen(start), on_screen(end - 1e-6) + 1)
    if is_steady := length >= _SHORTEST_S:
        times = [_round_time(start + length * share, length / 8) for share in (0.35, 0.75)]
        shown = list(map(on_screen, times))
        is_lit = measures.peaks[shown].min() > _BLACK
        is_steady = is_lit and not _is_fade(measures.means[frames], measures.means[shown])
    if not is_steady:
        times = [round(start + length / 2, 3)]

    colours = measures.colours
    unlike = np.min(
        [abs(colours[frames] - colours[on_screen(t)]).max(axis=1) for t in times], axis=0
    )
    more: list[float] = []
    while unlike.max(initial=0) > _NEW_COLOUR and len(times) + len(more) < _MOST_IMAGES:
        # A millisecond in, so that rounding does not give the frame before.
        more.append(round(max(start, float(measures.times[frames[unlike.argmax()]])) + 0.001, 3))
        unlike = np.minimum(unlike, abs(colours[frames] - colours[on_screen(more[-1])]).max(axis=1))
    is_covered = bool(unlike.max(initial=0) <= _NEW_COLOUR)
    images = (*times, *sorted(more)) if is_covered else tuple(times)
    return Shot((round(start, 3), round(end, 3)), images, bool(is_steady), is_covered)


def _is_fade(of_frames: NDArray[Any], of_images: NDArray[Any]) -> bool:
    """Take the brightness of each. A slow fade changes little, but goes one way in every frame."""
    is_one_way = abs(np.sign(np.diff(of_frames)).sum()) > 0.9 * (len(of_frames) - 1)
    is_slow = is_one_way and of_frames.max() > _SLOW_FADE * of_frames.min()
    return bool(is_slow or of_images.max() > _QUICK_FADE * of_images.min())


def _round_time(seconds: float, leeway: float) -> float:
    """A stem names this time, so take a whole second if one is near, and else a tenth."""
    return float(round(seconds)) if abs(round(seconds) - seconds) <= leeway else round(seconds, 1)

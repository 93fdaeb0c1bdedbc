"""Frames as a player shows them, by timestamp. A frame rate or a frame count is never trusted."""

import contextlib
import io
import mmap
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.container import InputContainer
from av.video import VideoFrame, VideoStream
from numpy.typing import NDArray
from PIL import Image

from pytest_qgen.formats.files import InputError

Notify = Callable[[str], None]

_JPEG_QUALITY = 85
# Before release 19, which has no such option, PyAV refuses a title that is not UTF-8.
_ANY_METADATA: dict[str, Any] = (
    {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
)
# A clock that goes back, or in a broadcast format leaps ahead, belongs to the next recording.
_JUMP_BACK_S, _JUMP_AHEAD_S = 0.5, 10
_START_OF_AN_MP4 = re.compile(rb"\0\0\0[\x10-\x40]ftyp")
# The numbers of ITU-T H.273: two HDR transfer curves, and the wide gamut.
_PQ, _HLG, _BT2020 = 16, 18, 9
# By ITU-R BT.2408, white paper in HDR has this many cd/m², or in HLG this share of the peak.
_WHITE_NITS, _WHITE_IN_HLG = 203, 0.265
_BT2020_TO_BT709 = np.array(
    [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]]
)
# Light above this share of white is squeezed, so that highlights keep some detail.
_KNEE = 0.85


def ignore(message: str) -> None:
    """A `Notify` that tells no one."""


@contextlib.contextmanager
def open_media(path: Path) -> Iterator[InputContainer]:
    """Open a file with PyAV, and word any failure to read it."""
    try:
        # An absolute path, so that FFmpeg never takes a name for a protocol.
        with av.open(str(path.resolve()), "r", **_ANY_METADATA) as container:
            yield container
    except av.FFmpegError as error:
        raise InputError(f"{path} cannot be decoded: {error.strerror}") from None


def start_of(container: InputContainer) -> float:
    """Return the timestamp, in seconds, that a player shows as zero."""
    return (container.start_time or 0) / av.time_base


class _Picture:
    """A file's video stream, on one clock even if the file was joined from several."""

    def __init__(self, path: Path, container: InputContainer) -> None:
        cover = av.stream.Disposition.attached_pic
        self.streams = [s for s in container.streams.video if not s.disposition & cover]
        if not self.streams:
            raise InputError(f"{path} has no video stream")
        self.stream, self._container = self.streams[0], container
        self._zero, self._tick = start_of(container), float(self.stream.time_base or 0)
        # AVI stores no time of showing. FFmpeg's guess at one is wrong for reordered frames.
        self.has_only_decoding_times = container.format.name == "avi"
        # What `packets` has met so far. Times are in seconds from a player's zero.
        self.end = 0.0
        self.joins: list[float] = []
        self.last_byte = 0

    def seconds(self, timestamp: int) -> float:
        return timestamp * self._tick - self._zero

    def packets(self) -> Iterator["av.Packet[VideoStream]"]:
        """Yield the packets with their timestamps mended, and last the one that flushes."""
        may_leap = av.format.Flags(self._container.format.flags) & av.format.Flags.ts_discont
        shift = end = step = 0
        previous = None
        for packet in self._container.demux(self.stream):
            if self.has_only_decoding_times:
                packet.pts = packet.dts
            shown = packet.dts if packet.pts is None else packet.pts
            if packet.size and shown is not None:
                if packet.dts is not None and previous is not None:
                    gap = packet.dts - previous
                    leaps = may_leap and gap * self._tick > _JUMP_AHEAD_S and gap > 10 * step > 0
                    if leaps or gap * self._tick < -_JUMP_BACK_S:
                        shift = end - shown
                        self.joins.append(self.end)
                    elif gap > 0:
                        step = min(step or gap, gap)
                previous = packet.dts
                if not packet.is_discard:  # An edit list may hide it.
                    end = max(end, shown + shift + (packet.duration or step))
                self.end, self.last_byte = self.seconds(end), packet.pos or 0
                if shift:
                    packet.pts = None if packet.pts is None else packet.pts + shift
                    packet.dts = None if packet.dts is None else packet.dts + shift
            yield packet


def picture_duration(path: Path, notify: Notify = ignore) -> float:
    """Return when the picture ends, and tell of any part that a tree will lack. Decodes nothing."""
    with open_media(path) as container:
        picture = _Picture(path, container)
        for _ in picture.packets():
            pass
        stream, end = picture.stream, picture.end
        if end <= 0:
            raise InputError(f"{path} holds no frames with timestamps")
        declared = float((stream.duration or 0) * (stream.time_base or 0))
        # Only MP4's index states a stream's length; other formats estimate it.
        is_mp4 = "mp4" in container.format.name
        if is_mp4 and end + start_of(container) < 0.95 * declared - 1:
            raise InputError(f"{path} is cut short: {end:.0f} of its {declared:.0f} s are there")
        whole = (container.duration or 0) / av.time_base
        if "matroska" in container.format.name:  # It states when it ends, not how long it is.
            whole -= start_of(container)
        if picture.joins:
            notify(
                f"{path}: its clock jumps at {_listed(picture.joins)} s, as in a file joined from "
                "several; the parts are taken one after another"
            )
        elif end < whole - 2:
            notify(f"{path}: the picture ends at {end:.0f} of {whole:.0f} s, and so does the tree")
        if len(picture.streams) > 1:
            notify(f"{path} has {len(picture.streams)} video streams; only the first is described")
    if is_mp4 and _holds_another_mp4(path, picture.last_byte):
        notify(f"{path} has another MP4 file after its own end; only the first is described")
    return end


def _holds_another_mp4(path: Path, after: int) -> bool:
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return _START_OF_AN_MP4.search(data, after) is not None


def jpegs_at(
    path: Path, times: Iterable[float], longest_side: int, notify: Notify = ignore
) -> Iterator[bytes]:
    """Yield the picture that is on screen at each ascending time, holding two frames at most."""
    with open_media(path) as container:
        picture = _Picture(path, container)
        frames = _frames(path, picture, notify)
        shown = next(frames)
        upcoming: VideoFrame | None = shown
        for time in times:
            while upcoming is not None and picture.seconds(upcoming.pts or 0) <= time:
                shown, upcoming = upcoming, next(frames, None)
            yield _as_jpeg(shown, picture.stream, longest_side)
        for _ in frames:  # Damage is told at the end.
            pass


def thumbnails(path: Path, width: int, height: int) -> Iterator[tuple[float, NDArray[np.uint8]]]:
    """Yield the time and a small RGB copy of every frame. They are neither turned nor flipped."""
    with open_media(path) as container:
        picture = _Picture(path, container)
        for frame in _frames(path, picture, ignore):
            yield picture.seconds(frame.pts or 0), _rgb(frame, picture.stream, width, height)


def _frames(path: Path, picture: _Picture, notify: Notify) -> Iterator[VideoFrame]:
    """Decode past bad packets, as a player does."""
    picture.stream.codec_context.thread_type = "AUTO"
    decoded, damage, delay, last = 0, [], 0, 0
    for packet in picture.packets():
        try:
            frames = packet.decode()
        except av.FFmpegError:
            damage.append(picture.end)
            continue
        for frame in frames:
            if picture.has_only_decoding_times:  # Frames leave the decoder in order, but late.
                if not decoded:
                    delay = (frame.dts or 0) - (frame.pts or 0)
                frame.pts = last = last + 1 if frame.dts is None else frame.dts - delay
            if frame.pts is not None:
                decoded += 1
                yield frame
    if len(damage) > decoded:
        raise InputError(f"{path} cannot be decoded: {len(damage)} packets are damaged, most of it")
    if not decoded:
        raise InputError(f"{path} holds no frame that can be decoded")
    if damage:
        notify(
            f"{path}: passed over {len(damage)} of {len(damage) + decoded} frames, which are "
            f"damaged, near {_listed(damage)} s; the picture there may be stale or smeared"
        )


def _listed(times: list[float]) -> str:
    texts = list(dict.fromkeys(f"{time:.0f}" for time in sorted(times)))
    return ", ".join(texts if len(texts) <= 5 else [*texts[:4], f"... {texts[-1]}"])


def _as_jpeg(frame: VideoFrame, stream: VideoStream, longest_side: int) -> bytes:
    width, height = frame.width * float(stream.sample_aspect_ratio or 1), frame.height
    scale = min(1.0, longest_side / max(width, height))
    pixels = _rgb(frame, stream, max(1, round(width * scale)), max(1, round(height * scale)))
    _upright(Image.fromarray(pixels), frame).save(
        jpeg := io.BytesIO(), "JPEG", quality=_JPEG_QUALITY
    )
    return jpeg.getvalue()


def _upright(image: Image.Image, frame: VideoFrame) -> Image.Image:
    """Apply the display matrix. Any such matrix is a turn, or a flip and then a turn."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    a, b, _, c, d = (
        np.frombuffer(bytes(matrix), np.int32)[:5].tolist() if matrix else (1, 0, 0, 0, 1)
    )
    if a * d < b * c:
        image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return image.rotate(frame.rotation, expand=True)


def _rgb(frame: VideoFrame, stream: VideoStream, width: int, height: int) -> NDArray[np.uint8]:
    """Return the pixels for an ordinary screen."""
    curve = stream.codec_context.color_trc
    depth = "rgb48le" if curve in (_PQ, _HLG) else "rgb24"
    pixels = frame.reformat(width, height, depth, interpolation="AREA").to_ndarray()
    if curve in (_PQ, _HLG):
        light = _light(pixels / 65535, curve)
        if stream.codec_context.color_primaries == _BT2020:
            light = (light @ _BT2020_TO_BT709.T).clip(0)
        peak = light.max(axis=-1, keepdims=True).clip(_KNEE)
        squeezed = _KNEE + (1 - _KNEE) * np.tanh((peak - _KNEE) / (1 - _KNEE))
        pixels = (255 * (light * squeezed / peak) ** (1 / 2.4)).round()
    return pixels.astype(np.uint8)


def _light(signal: NDArray[Any], curve: int) -> NDArray[Any]:
    """Undo a transfer curve of ITU-R BT.2100. White paper gets 1."""
    if curve == _PQ:
        power = signal ** (1 / 78.84375)
        ratio = (power - 0.8359375).clip(0) / (18.8515625 - 18.6875 * power)
        return np.asarray(ratio ** (1 / 0.1593017578125) * 10_000 / _WHITE_NITS)
    bright = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
    return np.asarray((np.where(signal <= 0.5, signal**2 / 3, bright) / _WHITE_IN_HLG) ** 1.2)

"""Frames by timestamp. A frame rate or a frame count is never trusted."""

import contextlib
import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer
from av.video import VideoFrame, VideoStream

from pytest_qgen.formats.files import InputError

_JPEG_QUALITY = 85
# Before release 19, which has no such option, PyAV refuses a title that is not UTF-8.
_ANY_METADATA: dict[str, Any] = (
    {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
)


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[tuple[InputContainer, VideoStream, float]]:
    """Yield the file, its video stream, and the time that a player shows as zero."""
    try:
        # An absolute path, so that FFmpeg never takes a name for a protocol.
        with av.open(str(path.resolve()), "r", **_ANY_METADATA) as container:
            cover = av.stream.Disposition.attached_pic
            streams = [s for s in container.streams.video if not s.disposition & cover]
            if not streams:
                raise InputError(f"{path} has no video stream")
            yield container, streams[0], (container.start_time or 0) / av.time_base
    except av.FFmpegError as error:
        raise InputError(f"{path} cannot be decoded: {error.strerror}") from None


def picture_duration(path: Path) -> float:
    """Return when the picture ends, which may be long before the sound does. Decodes nothing."""
    with _opened(path) as (container, stream, zero):
        packets = (packet for packet in container.demux(stream) if packet.size)
        ends = ((_timestamp(packet) or 0) + (packet.duration or 0) for packet in packets)
        end = float(max(ends, default=0) * (stream.time_base or 0))
        if end - zero <= 0:
            raise InputError(f"{path} holds no frames with timestamps")
        declared = float((stream.duration or 0) * (stream.time_base or 0))
        # Only MP4's index states a stream's length; other formats estimate it.
        if "mp4" in container.format.name and end < 0.95 * declared - 1:
            raise InputError(f"{path} is cut short: {end:.0f} of its {declared:.0f} s are there")
        return end - zero


def _timestamp(packet: "av.Packet[VideoStream]") -> int | None:
    return packet.dts if packet.pts is None else packet.pts


def jpegs_at(path: Path, times: Iterable[float], longest_side: int) -> Iterator[bytes]:
    """Yield the picture that is on screen at each ascending time, holding two frames at most."""
    with _opened(path) as (container, stream, zero):
        stream.codec_context.thread_type = "AUTO"
        frames = (frame for frame in container.decode(stream) if frame.time is not None)
        shown = upcoming = next(frames, None)
        if shown is None:
            raise InputError(f"{path} holds no frame that can be decoded")
        for time in times:
            while upcoming is not None and (upcoming.time or 0) - zero <= time:
                shown, upcoming = upcoming, next(frames, None)
            yield _as_jpeg(shown, float(stream.sample_aspect_ratio or 1), longest_side)


def _as_jpeg(frame: VideoFrame, pixel_aspect: float, longest_side: int) -> bytes:
    width, height = frame.width * pixel_aspect, frame.height
    scale = min(1.0, longest_side / max(width, height))
    size = {"width": max(1, round(width * scale)), "height": max(1, round(height * scale))}
    image = frame.to_image(**size, interpolation="AREA")  # type: ignore[no-untyped-call, unused-ignore]
    image.rotate(frame.rotation, expand=True).save(
        jpeg := io.BytesIO(), "JPEG", quality=_JPEG_QUALITY
    )
    return jpeg.getvalue()

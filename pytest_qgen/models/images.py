"""Image files as request parts."""

import base64
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from pytest_qgen.formats.files import InputError, read_bytes

T = TypeVar("T")


def spread(frames: Sequence[T], most: int | None) -> list[T]:
    """Keep at most `most`, evenly spaced: the first and the last, or for one the middle."""
    if most is None or len(frames) <= most:
        return list(frames)
    if most == 1:
        return [frames[len(frames) // 2]]
    return [frames[round(step * (len(frames) - 1) / (most - 1))] for step in range(most)]


def media_type(data: bytes) -> str | None:
    if data.startswith(b"\xff\xd8\xff"):
        return "image/jpeg"
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return "image/png"
    if data.startswith((b"GIF87a", b"GIF89a")):
        return "image/gif"
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "image/webp"
    return None


def image_part(path: str | Path) -> dict[str, Any]:
    """Send the file as it is, so that its digest is stable, and never anything but an image."""
    data = read_bytes(Path(path))
    kind = media_type(data)
    if kind is None:
        raise InputError(f"{path} is not a JPEG, PNG, GIF or WebP image")
    url = f"data:{kind};base64,{base64.b64encode(data).decode()}"
    return {"type": "image_url", "image_url": {"url": url}}

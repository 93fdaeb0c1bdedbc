"""Images in a request: sending files, and noticing those that a server leaves out unannounced.

Ollama makes each image a message of its own, reckons it at 768 tokens, and drops the oldest
messages until the rest fit its context (its server/prompt.go). Only the token count shows it.
"""

import base64
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from pytest_qgen.formats.video.images import read_image
from pytest_qgen.models.apis.base import Completion, image_url_part

T = TypeVar("T")
OLLAMA_SMALLEST_CONTEXT = 4096
_TOKENS_PER_IMAGE = 768
_FINGERPRINT, _PORT = "fp_ollama", 11434


def spread(frames: Sequence[T], most: int | None) -> list[T]:
    """Keep at most `most`, evenly spaced: the first and the last, or for one the middle."""
    if most is None or len(frames) <= most:
        return list(frames)
    if most == 1:
        return [frames[len(frames) // 2]]
    return [frames[round(step * (len(frames) - 1) / (most - 1))] for step in range(most)]


def frame_names(paths: Sequence[str | Path]) -> str:
    """Name frames briefly, and alike on every machine: "a.jpg, b.jpg in cook/frames"."""
    by_folder: dict[str, list[str]] = {}
    for path in map(Path, paths):
        by_folder.setdefault("/".join(path.parent.parts[-2:]), []).append(path.name)
    return "; ".join(f"{', '.join(names)} in {home or '.'}" for home, names in by_folder.items())


def image_part(path: str | Path) -> dict[str, Any]:
    """Send the file as it is, so that its digest is stable, and never anything but an image."""
    kind, data = read_image(Path(path))
    return image_url_part(f"data:{kind};base64,{base64.b64encode(data).decode()}")


def ollama_context_for(images: int, text: str) -> int:
    """Return about how long a context Ollama wants, erring on the long side."""
    return _TOKENS_PER_IMAGE * images + len(text.encode()) // 3 + 50


def is_ollama(base_url: str, completion: Completion) -> bool:
    """Does the reply or the address say so?"""
    fingerprint = completion.extras.get("system_fingerprint")
    return fingerprint == _FINGERPRINT or urlsplit(base_url).port == _PORT


def fills_smallest_context(tokens: int) -> bool:
    """Is there no room for another image? Behind a proxy, this is all that shows of Ollama."""
    return 0 <= OLLAMA_SMALLEST_CONTEXT - tokens < _TOKENS_PER_IMAGE


async def images_seen(
    sent: int, tokens: int, tokens_with: Callable[[int], Awaitable[int]]
) -> int | None:
    """Count the images that a model saw, or return None if its token counts do not tell.

    The prompt had `tokens`, and `tokens_with` sends it again with only so many of its images. Some
    models spend fewer tokens on each image as they get more, so the proof of a drop is that one
    image less makes no difference at all.
    """
    if not tokens:
        return None
    if await tokens_with(sent - 1) != tokens:
        return sent
    with_none, with_one = await tokens_with(0), await tokens_with(1)
    if with_one <= with_none:
        return None
    return min(round((tokens - with_none) / (with_one - with_none)), sent - 1)

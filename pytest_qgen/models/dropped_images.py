"""Noticing the images that a server leaves out of a prompt without a word.

Ollama makes each image a message of its own, reckons it at 768 tokens, and drops the oldest
messages until the rest fit its context (its server/prompt.go). Only the token count shows it.
"""

from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from pytest_qgen.models.apis import Completion

OLLAMA_SMALLEST_CONTEXT = 4096
_TOKENS_PER_IMAGE = 768
_FINGERPRINT, _PORT = "fp_ollama", 11434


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

"""A multiple-choice question, whatever file or program it comes from."""

import re
import unicodedata
from collections.abc import Iterable
from string import ascii_uppercase

import msgspec

FEWEST_OPTIONS, MOST_OPTIONS = 2, len(ascii_uppercase)
_INVISIBLE = re.compile("[\u00ad\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\u2800\u3164\ufeff]")


class Question(msgspec.Struct, gc=False):
    """One multiple-choice item."""

    # The question's text, without its options.
    question: str
    # The options' texts, without labels such as "A.".
    options: list[str]
    # The position of the right option, from 0. None if the item has no usable key.
    key: int | None
    # Unique within its set.
    id: str = ""
    # The video that it is about. A file that names none is taken to be about one video.
    video_id: str = ""
    # The group that it is measured in. Empty if it has none.
    task_type: str = ""
    # The ids of the nodes of the video's tree that it was written from.
    source_nodes: list[str] = []
    # Where `key` is None although the item has an answer: that answer.
    unusable_answer: str = ""
    # Where its file holds it, such as "line 14" or "entry 3". Empty if it comes from no file.
    place: str = ""
    # What else it is asked about (a clip, a time, an image, a passage), to compare items by.
    # Items with equal texts are the same item only if `video_id` and this are equal too.
    context: str = ""
    # The start and the end of the moment that it asks about, in seconds.
    time_span: tuple[float, float] | None = None


def folded(text: str) -> str:
    """Return what is left without case, spacing and a final stop, to compare texts by."""
    return tidied(text).casefold()


def tidied(text: str) -> str:
    """Return what is left without odd spacing, invisible characters and a final stop."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    words = " ".join(text.split())
    return words.rstrip(".。") or words


def label(position: int) -> str:
    """Return the letter of a position, or past Z its number from 1."""
    return ascii_uppercase[position] if position < len(ascii_uppercase) else str(position + 1)


def lettered(texts: Iterable[str]) -> tuple[str, ...]:
    """Put "A. ", "B. " and so on before the texts."""
    return tuple(f"{label(position)}. {text}" for position, text in enumerate(texts))

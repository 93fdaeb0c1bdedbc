"""Phrases to search for, taken from a text so that any tokenizer reads them alike."""

import functools
import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")

_MOST_WORDS = 12
# Whole words of plain letters, with nothing but spaces or a comma between them.
_PLAIN_RUN = re.compile(r"(?<!\S)(?:[A-Za-z]+,? ){2,11}[A-Za-z]+(?=[.,;:?]?(?:\s|$))")
_SEARCHED_CHARACTERS = 400
_LONGEST_CLAUSE = 120
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR")


@functools.cache
def is_unspaced(character: str) -> bool:
    """Whether it is of a script in which a space does not end each word."""
    return unicodedata.name(character, "").startswith(_UNSPACED_SCRIPTS)


def phrase_in(text: str) -> str:
    """Return a run of whole words from the opening of `text`, or nothing if it has none."""
    # The cut may fall inside a word, which must not end a run.
    opening = text if len(text) <= _SEARCHED_CHARACTERS else f"{text[:_SEARCHED_CHARACTERS]}_"
    if runs := _PLAIN_RUN.findall(opening):
        return str(max(runs, key=len))
    clauses = ("".join(run) for inside, run in groupby(opening, _is_in_clause) if inside)
    phrases = (" ".join(clause.split()[:_MOST_WORDS]) for clause in clauses)
    usable = (p for p in phrases if len(p) <= _LONGEST_CLAUSE and "_" not in p and _has_letter(p))
    return max(usable, key=len, default="")


def telling_words(phrase: str, count: int = 3) -> str:
    """Return the words in a row that are longest, and so likely the rarest."""
    words = phrase.replace(",", " ").split()
    runs = (words[start : start + count] for start in range(max(len(words) - count, 0) + 1))
    return max(map(" ".join, runs), key=len)


def spread(things: Sequence[T], count: int) -> list[T]:
    """Return up to so many, evenly spaced."""
    count = min(count, len(things))
    return [things[(2 * number + 1) * len(things) // (2 * count)] for number in range(count)]


def _is_in_clause(character: str) -> bool:
    category = unicodedata.category(character)
    return character in " _" or category[0] in "LMN" or category == "Cf"


def _has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))

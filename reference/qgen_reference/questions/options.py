"""A candidate question's options: when one is unfit, when two say the same, and their order."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from string import ascii_uppercase

from pytest_qgen.formats.questions.fixed_options import names_others, stays_last
from pytest_qgen.formats.questions.question import lettered
from pytest_qgen.formats.runs import (
    GeneratedQuestion,
    position_of,
)

OPTIONS = 4
DISTRACTORS = OPTIONS - 1
# Stricter than a file's reader, which sees a run of them: a model's text comes alone.
# "C opens a tin", "E.coli" and "2.5 litres spill" have no prefix.
_PREFIX = re.compile(r"^(?:[(（]?(?:[A-Za-z]|\d{1,2})(?:[.:]\s+|[)）、．]\s*)|[A-D]\.(?!\w\.)|- )")
# "next to a", "a wooden-sided", "a cup and", "a cup,"
_BREAKS_OFF = re.compile(
    r"(?:\w (?:an?|the|its|their|and|or|but|because|than|very|(?<!\ba )while)"
    r"|\b(?:[Aa]n?) (?:\w+-\w+ed|big|large|small|tall|wooden|black|white|grey|gray|red|green|blue)"
    r"|[^\W\d](?:[,;:-]|\.\.|…))$"
)
_ENDS_IN_PREPOSITION = re.compile(r"\w (?:of|with|to|at|from|into|onto|towards?|is|are)$")
# "Something to write with" and "The man she talks to" are whole.
_MAY_STRAND_ONE = re.compile(r"\b(?:to|wh(?:at|o|ich|ere)|that|he|she|they|it|being) \w", re.I)
_ASKS_FOR_A_COUNT = re.compile(r"\bhow many\b|\bwhat is the (?:total )?number of\b", re.I)
_NUMBER = re.compile(
    r"\d|\b(?:no|none|nobody|never|zero|one|once|single|two|twice|both|pair|three|four|five|six|"
    r"seven|eight|nine|ten|eleven|twelve|dozen|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|"
    r"hundred|thousand)\b",
    re.I,
)


@dataclass(frozen=True, kw_only=True)
class CandidateQuestion(GeneratedQuestion):
    """A question on its way through the gates.

    Attributes:
        subtitle_sentences: What is said in its part of the video.
        frame_paths: The frames that it was written from.
    """

    subtitle_sentences: tuple[str, ...]
    frame_paths: tuple[str, ...]


def bare(option: str) -> str:
    """Return the text on one line, without its prefix."""
    return _PREFIX.sub("", " ".join(option.split())).strip()


def gist(option: str) -> str:
    """Return what is left without case, spacing, a final stop and a prefix."""
    folded = unicodedata.normalize("NFKC", bare(option)).casefold()
    return "".join(folded.split()).rstrip(".。")


def new_texts(texts: Iterable[str], known: Iterable[str]) -> list[str]:
    """Drop blanks, repeats and copies of what is known."""
    seen = {"", *map(gist, known)}
    fresh = []
    for text in texts:
        if gist(text) not in seen:
            seen.add(gist(text))
            fresh.append(bare(text))
    return fresh


def key_text(options: Sequence[str], answer: str) -> str:
    return bare(options[position_of(answer, options)])


def defect_of(option: str, stem: str = "") -> str | None:
    """Say why the text cannot be an option of that stem. The words that it knows are English."""
    text = bare(option).removesuffix(".")
    is_stranded = _ENDS_IN_PREPOSITION.search(text) and not _MAY_STRAND_ONE.search(text)
    if is_stranded or _BREAKS_OFF.search(text) or text.count("(") > text.count(")"):
        return f"the option {option!r} is cut off"
    if _ASKS_FOR_A_COUNT.search(stem) and not (_NUMBER.search(text) or stays_last(text)):
        return f"the question asks for a count, and {option!r} is no number"
    return None


def check_option(option: str, stem: str = "") -> None:
    """Raise ValueError if the text has a defect."""
    if defect := defect_of(option, stem):
        raise ValueError(defect)


def postprocess(question: CandidateQuestion, key_position: int, rng: Random) -> CandidateQuestion:
    """Put the key at `key_position` and the others in a random order. Raise ValueError if unfit."""
    key, texts = key_text(question.options, question.answer), list(map(bare, question.options))
    if not question.question:
        raise ValueError("the question is blank")
    if len(texts) != OPTIONS or len(set(map(gist, texts)) - {""}) != OPTIONS:
        raise ValueError(f"expected {OPTIONS} different options, got {texts}")
    if any(map(names_others, texts)):
        raise ValueError("an option names others by their letters, which shuffling changes")
    for text in texts:
        check_option(text, question.question)

    last = list(filter(stays_last, texts))
    shuffled = [text for text in texts if text != key and text not in last]
    rng.shuffle(shuffled)
    if key not in last:
        fits = key_position <= len(shuffled)
        shuffled.insert(key_position if fits else rng.randint(0, len(shuffled)), key)
    shuffled += last
    return replace(
        question, options=lettered(shuffled), answer=ascii_uppercase[shuffled.index(key)]
    )

"""The text of options: when two say the same, and which of them cannot be moved."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

# Stricter than a file's reader, which sees a run of them: a model's text comes alone.
# "C opens a tin", "E.coli" and "2.5 litres spill" have no prefix.
_PREFIX = re.compile(r"^(?:[(（]?(?:[A-Za-z]|\d{1,2})(?:[.:]\s+|[)）、．]\s*)|[A-D]\.(?!\w\.)|- )")
_STAYS_LAST = re.compile(
    r"\b(all|none|both|neither|any) of (the |these )?(options |choices |answers )?above\b"
    r"|^(all|none|neither) of (these|them|the (options|choices|others))\W*$"
    r"|^(以上|上述)(选项|答案|说法)?(都|均|皆|全)",
    re.IGNORECASE,
)
_NAMES_OTHERS = re.compile(
    r"((both|either|neither|only|options?) )*[A-J]"
    r"((,? (and|or|nor) | ?[,&和、] ?)[A-J])+( only| (are|is) .*|都.*)?\W*",
    re.IGNORECASE,
)


def bare(option: str) -> str:
    """Return the text on one line, without its prefix."""
    return _PREFIX.sub("", " ".join(option.split())).strip()


def gist(option: str) -> str:
    """Return what is left without case, spacing, a final stop and a prefix."""
    folded = unicodedata.normalize("NFKC", bare(option)).casefold()
    return "".join(folded.split()).rstrip(".。")


def stays_last(text: str) -> bool:
    """Like "None of the above"."""
    return bool(_STAYS_LAST.search(" ".join(text.split())))


def names_others(text: str) -> bool:
    """Like "Both A and C", which would change its meaning if any option moved."""
    return bool(_NAMES_OTHERS.fullmatch(" ".join(text.split())))


def new_texts(texts: Iterable[str], known: Iterable[str]) -> list[str]:
    """Drop blanks, repeats and copies of what is known."""
    seen = {"", *map(gist, known)}
    fresh = []
    for text in texts:
        if gist(text) not in seen:
            seen.add(gist(text))
            fresh.append(bare(text))
    return fresh


def position_of(letter: str, options: Sequence[str]) -> int:
    """Take "b", "B." or "(B)". Raise ValueError for a letter that names no option."""
    match = re.fullmatch(r"\(?([A-Z])(?:[.):].*)?", letter.strip().upper(), re.DOTALL)
    position = ord(match[1]) - ord("A") if match else len(options)
    if position >= len(options):
        raise ValueError(f"the answer {letter!r} names none of the {len(options)} options")
    return position


def key_text(options: Sequence[str], answer: str) -> str:
    return bare(options[position_of(answer, options)])

"""What the item rules see in the text of a question or an option."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from string import digits, punctuation, whitespace
from typing import Literal

from pytest_qgen.formats.questions.question import MOST_OPTIONS, Question, folded, label, tidied

Likeness = Literal["equal", "case", "alike"]

CELL_ERRORS = frozenset(
    {"#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", "#N/A", "#SPILL!"}
)
FORMULA = "a spreadsheet may have taken its text for a formula"
_STAND_INS = frozenset(
    {"nan", "NaN", "Nan", "NAN", "<NA>", "NaT", "null", "NULL", "[object Object]", "TODO", "TBD"}
    | {"...", "…", "???", "[]", "{}", "<unk>"}
)
# As an option, each of these can be meant.
NO_QUESTIONS = _STAND_INS | {"None", "undefined", "N/A", "n/a", "NA", "?", "-"}

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBER_WORDS.split())}
_ARTICLES = ("a", "an", "the")
# Every character that `_gist` may drop or replace. Texts that differ without these have two gists.
_NO_PART_OF_GIST = "".join(
    [*_ARTICLES, *_DIGITS, digits, punctuation, whitespace, "\x1c\x1d\x1e\x1f"]
).encode()
ABOUT_CASE = re.compile(r"(?i)capital[il]|(?:upper|lower).?case|\bspel[lt]|\bwritten\b|\bkeyword")
_ABOUT_WORDING = re.compile(r"(?i)punctuat|gramma|\barticle|_{2}|\bblank\b|\bspel[lt]|\bwritten\b")
# Words that no other language has. "an" may end a German or a French option, but no English one.
_ENGLISH = re.compile(r"(?i)\b(?:the|wh(?:at|ich|o|y|ere|en)|how|does|did|with|this|that|their)\b")
_STRAY_START = re.compile(r"[:;,.)]\s+\w")
_CUT_ENDS = (" a", " an", " the", " and", " its", " their")
_CUT_OFF = re.compile(
    # A lone "a" may be a name, as in "x + a" or "plan a".
    r"(?:\b(?:to|of|in|on|at|with|by|into|onto|from|near|behind|under|up|\w{2,}ing) a"
    r"|\w (?:an|the|and|its|their))\Z"
)
_ASKS = re.compile(r"(?i)(?:wh(?:at|ich|o|y|ere)|how) (?:is|are|was|were|do|does|did|many)\b")
# U+FFFD, or UTF-8 that was read as Windows' code page 1252.
_GARBLED = re.compile("\ufffd|â€|[a-z]Ã[\x80-\xbf]")


def is_blank(text: str) -> bool:
    """Tell whether nothing of a text can be seen."""
    return not (text.strip() if text.isascii() else tidied(text))


def with_options_to_compare(questions: Iterable[Question]) -> Iterator[Question]:
    """Pass over the many items whose options plainly differ, as comparing all would be slow."""
    for item in questions:
        joined = "\0".join(item.options).lower()
        if joined.isascii():
            texts = joined.encode().translate(None, _NO_PART_OF_GIST).split(b"\0")
            if len(set(texts)) == len(texts):
                continue
        if len(set(map(_gist, item.options))) < len(item.options):
            yield item


def alike_options(item: Question) -> list[tuple[Likeness, list[int]]]:
    """Return the positions of each group of options that say the same, and how alike they are."""
    found: list[tuple[Likeness, list[int]]] = []
    options = item.options
    for group in _groups(options, range(len(options)), _gist):
        same_words = _groups(options, group, folded)
        for places in same_words:
            if _case_means_nothing(item.question, {tidied(options[place]) for place in places}):
                found.append(("equal", places))
            else:
                found += [("equal", equal) for equal in _groups(options, places, tidied)]
                found.append(("case", places))
        if same_words != [group] and not _ABOUT_WORDING.search(item.question):
            found.append(("alike", group))
    return found


def with_options_to_inspect(questions: Iterable[Question]) -> Iterator[Question]:
    """Pass over the many items in which `damaged_options` would find nothing."""
    for item in questions:
        for text in item.options:
            is_usual = text.isascii() and text[:1].isalnum() and not text.endswith(_CUT_ENDS)
            if not is_usual or text in _STAND_INS:
                yield item
                break


def damaged_options(item: Question) -> Iterator[tuple[int, str]]:
    """Yield the position of each option that a program seems to have spoilt, and how."""
    options, is_english = item.options[:MOST_OPTIONS], _is_english(item)
    # What most options do is meant: they may complete a sentence, or be formulas.
    cut = [is_english and bool(_CUT_OFF.search(text[-40:])) for text in options]
    stray = [bool(_STRAY_START.match(text)) for text in options]
    names_by_letter = any(text.endswith((" b", " c")) for text in options)
    for place, text in enumerate(options):
        if text in _STAND_INS:
            yield place, f"is {text!r}, which a program writes for a missing value"
        elif cut[place] and 2 * sum(cut) <= len(options) and not names_by_letter:
            yield place, f"seems cut off: it ends in {text[-30:]!r}"
        elif stray[place] and 2 * sum(stray) <= len(options):
            yield place, f"begins with stray punctuation: {text[:30]!r}"
        elif damage := _garbling(text):
            yield place, damage


def has_bare_labels(item: Question) -> bool:
    """The reader leaves "A rope" whole. In a run of A, B, C the letters are labels after all."""
    starts = (text[:2].upper() == f"{label(n)} " for n, text in enumerate(item.options))
    return len(item.options) > 2 and all(starts)


def damage_to_question(text: str) -> str:
    """Say how a question is spoilt, if it is. A sentence to be completed may end in any word."""
    words = text.removesuffix("?")
    may_be_cut = words.endswith(_CUT_ENDS) and _ASKS.match(words) and "?" not in words
    if may_be_cut and _CUT_OFF.search(words[-40:]):
        return f"seems cut off: it ends in {text[-30:]!r}"
    return "" if text.isascii() else _garbling(text)


def _is_english(item: Question) -> bool:
    """Options may quote another language, so only the question tells."""
    return bool(_ENGLISH.search(item.question))


def _garbling(text: str) -> str:
    match = _GARBLED.search(text)
    return f"holds {match[0]!r}, which a wrong encoding leaves" if match else ""


def _gist(text: str) -> str:
    """Leave out an opening article and stray punctuation, and write small numbers as digits."""
    plain = folded(text)
    words = plain.removesuffix("。").split()
    if len(words) > 1 and (words[0] in _ARTICLES or _STRAY_START.match(plain)):
        # In "a + b" and "A and B" the first word is no article.
        is_name = words[0] == "a" and (not words[1].isalpha() or len(words[-1]) == 1)
        words = words if is_name else words[1:]
    gist = " ".join(_DIGITS.get(word, word) for word in words)
    if not gist.isascii():  # Full-width letters are the same letters, but "x²" is not "x2".
        gist = "".join(unicodedata.normalize("NFKC", c) if "！" <= c <= "～" else c for c in gist)
    return gist.rstrip(",;") or gist


def _groups(
    options: Sequence[str], places: Iterable[int], key: Callable[[str], str]
) -> list[list[int]]:
    groups: dict[str, list[int]] = {}
    for place in places:
        groups.setdefault(key(options[place]), []).append(place)
    return [group for text, group in groups.items() if text and len(group) > 1]


def _case_means_nothing(question: str, spellings: set[str]) -> bool:
    """So it is with "The mug" and "the mug". It is not with "mW" and "MW", or "Tt" and "tt"."""
    if len(spellings) == 1:
        return True
    lower = min(spellings).lower()
    usual = {lower, lower.capitalize()} | (
        {lower.upper(), lower.title()} if " " in lower else set()
    )
    only_first = " " in lower and len({text[1:] for text in spellings}) == 1
    is_prose = len(lower) > 2 and (spellings <= usual or only_first)
    return is_prose and not ABOUT_CASE.search(question)

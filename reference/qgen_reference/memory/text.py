"""What the index sees of a text, and of a query.

Both dialects' tokenizers split at ASCII punctuation, keep all else, and stem English words.
Everything beyond that is decided here, so that the two find the same rows.
"""

import functools
import itertools
import re
import unicodedata
from collections.abc import Iterator

MOST_PHRASES = 64
# With a plain +, `re` does not skip ahead to the first such character, and is several times slower.
_NOT_ASCII = re.compile(r"[^\x00-\x7f][^\x00-\x7f]*")
_TOKEN = re.compile(r"[^\x00-/:-@\[-`{-\x7f]+")
_BETWEEN_WORDS = re.compile(r"[\s;]+|(?<!\d),|,(?!\d)")
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR")
# Unicode does not decompose these, and has the last two, which are apostrophes, for letters.
_PLAIN = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ʼ": " ", "ʻ": " "}
# Arabic letters that are typed in several ways, and the stroke that only stretches a word.
_ARABIC = {"ٱ": "ا", "ى": "ي", "ی": "ي", "ک": "ك", "ـ": ""}
_ACCENTS = range(0x300, 0x370)
# These scripts mostly go without their vowel marks. In Hindi or Thai the marks spell the word.
_OPTIONAL_MARKS = ("ARABIC", "HEBREW", "SYRIAC", "VARIATION SELECTOR")
# A sign at its end makes another name of a word: C++, F#, A*, CD4+, and K $^{+}$ as OCR writes it.
_SIGN_NAMES = {"+": "plus", "#": "sharp", "*": "star"}
_OTHER_SIGNS = {"⁺": "+", "＋": "+", "♯": "#", "＃": "#"}
_SIGNS = re.compile(r"\+\+(?!\+)|[+#*](?![A-Za-z0-9*#])")
_BEFORE_SIGNS = re.compile(r"(?<![A-Za-z0-9])([A-Za-z][A-Za-z0-9]{0,11})(?: ?\$? ?\^ ?\{? ?)?\Z")
# OCR may leave a space for the line break, and put a soft hyphen on either side of it.
_LINE_END_HYPHEN = re.compile(r"[-\u00ad\u2010\u2011\n](?:(?<!\n)\s+\u00ad?|(?<=\n)\u00ad)\s*")
_LONGEST_HALF = 40
_LETTERS, _LAST_LETTERS = re.compile(r"[^\W\d_]+"), re.compile(r"[^\W\d_]+\Z")
# They say little of a text, and to rank every row that has them takes most of a search's time.
_FUNCTION_WORDS = re.compile(
    "an|and|are|as|at|be|by|did|do|does|for|from|how|in|is|it|of|on|or|than|that|the|this|to|was"
    "|were|what|when|where|which|why|with"
)


def search_text(*texts: str) -> str:
    """Fold accents, vowel marks and ligatures, and set apart the characters of unspaced scripts.

    Names with signs follow at the end, spelt out, where they interrupt no phrase. So do the words
    that a line's end has broken, made whole: their halves stay, as the hyphen may be their own.
    """
    text = _folded_text(printed := "\n".join(texts))
    names = " ".join([*_signed_names(text), *map(_folded_text, _broken_words(printed))])
    return f"{text}\n{names}" if names else text


def phrases(query: str, *, first_format: bool = False) -> list[str]:
    """Return what to look for: each word, and all of them in a row, so that a quotation leads.

    An index of the `first_format` kept vowel marks, and spelt out no signs.
    """
    found: list[str] = []
    in_a_row: list[str] = []
    for word in _BETWEEN_WORDS.split(query):
        folded = _folded_text(word, keep_marks=first_format)
        tokens, names = _tokens(folded), [] if first_format else _signed_names(folded)
        if names and len("".join(tokens)) == 1:  # Whoever asks for C++ wants no vitamin C.
            found += names
        else:
            found += [*_word_phrases(tokens), *names]
        in_a_row += tokens
    if not found:
        return []
    telling = [phrase for phrase in found if not _FUNCTION_WORDS.fullmatch(phrase)] or found
    whole = [" ".join(in_a_row[:MOST_PHRASES])] if len(in_a_row) > 1 else []
    return list(dict.fromkeys([*telling[:MOST_PHRASES], *whole]))


def _word_phrases(word: list[str]) -> Iterator[str]:
    for unspaced, group in itertools.groupby(word, _is_unspaced):
        tokens = list(group)
        # Where Chinese words end is unknown, and most have two characters.
        pairs = [" ".join(pair) for pair in itertools.pairwise(tokens) if unspaced]
        yield from pairs or [" ".join(tokens[:MOST_PHRASES])]


def _broken_words(text: str) -> Iterator[str]:
    for hyphen in _LINE_END_HYPHEN.finditer(text):
        start = hyphen.start()
        before = _LAST_LETTERS.search(text, max(start - _LONGEST_HALF, 0), start)
        if before and (after := _LETTERS.match(text, hyphen.end())):
            yield before[0] + after[0]


def _signed_names(text: str) -> list[str]:
    if not any(sign in text for sign in _SIGN_NAMES):  # Far quicker than the pattern.
        return []
    return [
        word[1].lower() + "".join(_SIGN_NAMES[sign] for sign in signs[0])
        for signs in _SIGNS.finditer(text)
        if (word := _BEFORE_SIGNS.search(text, max(signs.start() - 20, 0), signs.start()))
    ]


def _tokens(folded: str) -> list[str]:
    """As the tokenizers cut it. They lower ASCII alone, and Cherokee folds to upper case."""
    return _TOKEN.findall(folded.encode().lower().decode())


def _is_unspaced(token: str) -> bool:
    return unicodedata.name(token[0], "").startswith(_UNSPACED_SCRIPTS)


def _folded_text(text: str, *, keep_marks: bool = False) -> str:
    fold = _folded if keep_marks else _folded_without_marks

    def folded_run(match: re.Match[str]) -> str:
        return "".join(map(fold, unicodedata.normalize("NFC", match[0])))

    # FTS4 would stop reading at a NUL, and take an underscore for a letter.
    return _NOT_ASCII.sub(folded_run, text.replace("\0", " ").replace("_", " "))


@functools.cache
def _folded_without_marks(character: str) -> str:
    letters = unicodedata.normalize("NFD", _OTHER_SIGNS.get(character) or _folded(character))
    kept = (_ARABIC.get(c, c) for c in letters if not _is_optional_mark(c))
    return unicodedata.normalize("NFC", "".join(kept))


def _is_optional_mark(character: str) -> bool:
    name = unicodedata.name(character, "")
    return unicodedata.category(character) == "Mn" and name.startswith(_OPTIONAL_MARKS)


@functools.cache
def _folded(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf" and character != "\u200b":  # A soft hyphen or a joiner, inside a word.
        return ""
    if category[0] not in "LMN":
        return " "
    letters = unicodedata.normalize("NFKD", character).casefold()
    kept = "".join(_PLAIN.get(c, c) for c in letters if ord(c) not in _ACCENTS)
    plain = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in kept)
    plain = unicodedata.normalize("NFC", plain)
    footnote_mark = unicodedata.decomposition(character).startswith("<super>")
    return f" {plain} " if footnote_mark or (plain and _is_unspaced(plain)) else plain

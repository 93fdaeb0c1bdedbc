"""What the index sees of a text, and of a query.

Both dialects' plainest tokenizer splits at ASCII punctuation and keeps all else. Everything beyond
that is decided here, so that the two find the same rows.
"""

import functools
import itertools
import re
import unicodedata

MOST_PHRASES = 64
# With a plain +, `re` does not skip ahead to the first such character, and is several times slower.
_NOT_ASCII = re.compile(r"[^\x00-\x7f][^\x00-\x7f]*")
_TOKEN = re.compile(r"[^\x00-/:-@\[-`{-\x7f]+")
_BETWEEN_WORDS = re.compile(r"[\s;]+|(?<!\d),|,(?!\d)")
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR")
# Unicode does not decompose these, and has the last two, which are apostrophes, for letters.
_PLAIN = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ʼ": " ", "ʻ": " "}
_ACCENTS = range(0x300, 0x370)


def search_text(*texts: str) -> str:
    """Fold accents and ligatures, and set apart each character of a script without spaces."""
    text = "\n".join(texts).replace("\0", " ")  # FTS4 would stop reading there.
    return _NOT_ASCII.sub(_folded_run, text)


def phrases(query: str) -> list[str]:
    """Return what to look for: each word, and all of them in a row, so that a quotation leads."""
    words = [_tokens(word) for word in _BETWEEN_WORDS.split(query)]
    found = []
    for word in words:
        for unspaced, group in itertools.groupby(word, _is_unspaced):
            tokens = list(group)
            # Where Chinese words end is unknown, and most have two characters.
            pairs = [" ".join(pair) for pair in itertools.pairwise(tokens) if unspaced]
            found += pairs or [" ".join(tokens[:MOST_PHRASES])]
    whole = " ".join(list(itertools.chain(*words))[:MOST_PHRASES])
    return list(dict.fromkeys([*found[:MOST_PHRASES], whole])) if found else []


def _tokens(word: str) -> list[str]:
    """As the tokenizers cut it. They lower ASCII alone, and Cherokee folds to upper case."""
    return _TOKEN.findall(search_text(word).encode().lower().decode())


def _is_unspaced(token: str) -> bool:
    return unicodedata.name(token[0], "").startswith(_UNSPACED_SCRIPTS)


def _folded_run(match: re.Match[str]) -> str:
    return "".join(map(_folded, unicodedata.normalize("NFC", match[0])))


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

"""Is a paper's text of any use to a search? The rules hold it only to itself and to its title.

So they need no dictionary, and apply to any language.
"""

import contextlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.vault.artifacts import CAPTION_KINDS, HEADING_ROLES, PROSE_ROLES, Block
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet, counted, excerpt, some
from pytest_qgen.rules.search.phrases import is_unspaced, spread
from pytest_qgen.rules.vault.paper import Paper
from pytest_qgen.rules.vault.problems import OCR_AGAIN, Problems, about

RULES = RuleSet[Paper]()

_PAGE_MARK = re.compile(rb"<!-- page (\d{1,5}) -->")
_TEXT_ROLES = PROSE_ROLES | {"ocr_text_missing"}
# They say what a paper is about, so its paragraphs use some of their words.
_TOPIC_ROLES = frozenset({"paper_title", "abstract_body", *HEADING_ROLES, *CAPTION_KINDS})
# They may stand between the two halves of a sentence.
_ASIDE_ROLES = frozenset(
    {"noise", "frontmatter_noise", "footnote", "figure_asset", "figure_inner_text", *CAPTION_KINDS}
)
_FORMULA = re.compile(r"\$[^$]*\$")
_NO_LETTER = re.compile(r"[\W\d_]+")
# A shorter paragraph may be a formula or a label, and says too little.
_LONG_PARAGRAPH = 100
_SAMPLED_PARAGRAPHS, _SAMPLED_CHARACTERS = 6, 400
_FEWEST_WORDS, _FEWEST_PARAGRAPHS = 15, 4
_LOOP_TURNS, _LOOP_CHARACTERS, _LOOP_PROBE = 6, 200, 24
# Nine bytes are nine Latin letters or three Chinese ones, which say about as much.
_TITLE_PIECE, _SHORTEST_TITLE = 9, 20
_TITLE_PAGES = 3


def _long_paragraphs(paper: Paper) -> list[Block]:
    if long := [block for block in paper.paragraphs if len(block.text or "") >= _LONG_PARAGRAPH]:
        return long
    raise NothingToCheck("no paper has long paragraphs")


def _breaks_off(paragraph: Block) -> bool:
    """Only a script with capitals is sure to end its sentences with a mark."""
    return paragraph.content[-1].islower() or paragraph.content[-1] in ",-"


@RULES.rule(
    "text-pages", "TC-3.7", wrong="Pages came back from the OCR without their text.", **OCR_AGAIN
)
def text_pages(paper: Paper) -> Problems:
    blocks = paper.blocks.values()
    filled = {block.page for block in blocks if block.text or block.role not in _TEXT_ROLES}
    count = _page_count(paper) or max(block.page for block in blocks)
    empty = [page for page in range(1, min(count, 100_000) + 1) if page not in filled]
    # A book leaves a page blank here and there, but not two in a row, nor within a sentence.
    if empty and (
        any(later == page + 1 for page, later in pairwise(empty))
        or len(empty) > max(count / 4, 1)
        or _interrupt_a_sentence(set(empty), paper)
    ):
        yield about("pages", empty, f"of its {count} pages, the OCR gave nothing for {some(empty)}")
    blank = [block.key for block in blocks if block.role in _TEXT_ROLES and not block.content]
    if len(blank) > max(len(paper.paragraphs), 2):
        yield about("blank", blank, f"most of its paragraphs have no text ({some(blank)})")


def _page_count(paper: Paper) -> int | None:
    """The blocks cannot tell of pages that are missing at the end."""
    with contextlib.suppress(InputError):
        if isinstance(count := paper.meta.page_count, int):
            return count
    with contextlib.suppress(InputError):
        if mark := _PAGE_MARK.match(paper.fulltext, max(paper.fulltext.rfind(b"<!-- page"), 0)):
            return int(mark[1])
    return None


def _interrupt_a_sentence(pages: set[int], paper: Paper) -> bool:
    last = {block.page: block for block in paper.paragraphs}
    first = {block.page: block for block in reversed(paper.paragraphs)}
    return any(
        (page - 1 in last and _breaks_off(last[page - 1]))
        or (page + 1 in first and _continues(first[page + 1]))
        for page in pages
    )


@RULES.rule(
    "text-words",
    "TC-3.7",
    wrong="The OCR gave letters that make no words, so no query can match them.",
    **OCR_AGAIN,
)
def text_words(paper: Paper) -> Problems:
    blocks = spread(_long_paragraphs(paper), _SAMPLED_PARAGRAPHS)
    texts = [_FORMULA.sub("", block.content[:_SAMPLED_CHARACTERS]) for block in blocks]
    texts = [text for text in texts if len(text) >= _LONG_PARAGRAPH]
    faults = [(text, fault) for text in texts if (fault := _why_no_words(text))]
    if 2 * len(faults) > len(texts):
        text, fault = faults[0]
        yield Problem(f"its paragraphs have {fault}, as in {excerpt(text)}", identity=fault)
    elif strangers := _without_a_word_of_the_topic(texts, paper):
        found = "most of its paragraphs share no word with its title, headings and captions"
        yield Problem(f"{found}, as in {excerpt(strangers[0])}", identity="other words")


def _why_no_words(text: str) -> str:
    words = text.split()
    characters = "".join(words)
    letters = [word for word in words if word.isalpha()]
    if 3 * sum(map(len, letters)) < len(characters):  # Else it is plain that most are words.
        kinds = Counter(unicodedata.category(character) for character in characters)
        in_words = sum(count for kind, count in kinds.items() if kind[0] in "LMN")
        in_no_text = sum(kinds[kind] for kind in ("Cc", "Co", "Cn", "So", "No", "Sk", "Sc"))
        if in_words < 0.35 * len(characters) or in_no_text > 0.15 * len(characters):
            return "more signs than letters"
        if text.count("(cid:") > len(text) / 30:  # A PDF reader's name for an unknown glyph.
            return "glyph numbers for letters"
    if not text.isascii() and 2 * sum(map(_has_look_alikes, letters)) > len(words):
        return "look-alikes for letters"
    if len(characters) > 40 * len(words):
        fault = "no spaces"
    elif len(characters) < 1.25 * len(words):
        fault = "a space after each letter"
    else:
        return ""
    return "" if sum(map(_needs_no_spaces, characters)) > len(characters) / 5 else fault


def _has_look_alikes(word: str) -> bool:
    """Whether it mixes two alphabets, or is mostly of forms such as full-width letters."""
    if word.isascii() or any(map(is_unspaced, word)):
        return False
    alphabets = {unicodedata.name(letter, "").partition(" ")[0] for letter in word}
    forms = sum(unicodedata.decomposition(letter).startswith("<") for letter in word)
    return len(alphabets - {"MODIFIER"}) > 1 or 2 * forms > len(word)


def _needs_no_spaces(character: str) -> bool:
    return is_unspaced(character) or unicodedata.name(character, "").startswith("TIBETAN")


def _without_a_word_of_the_topic(sample: list[str], paper: Paper) -> list[str]:
    """A broken font map gives well-formed words, but not those of the title and the headings."""
    parts = [block.content for block in paper.blocks.values() if block.role in _TOPIC_ROLES]
    topic = " ".join([paper.title, *parts]).lower()

    def strangers(texts: list[str]) -> list[str]:
        return [text for text in texts if not any(stem in topic for stem in _stems(text))]

    if 2 * len(strangers(sample)) < len(sample):
        return []
    # Whole paragraphs now, and only those with enough words to tell.
    texts = [b.content for b in paper.paragraphs if len(set(_stems(b.content))) >= _FEWEST_WORDS]
    found = strangers(texts)
    is_most = len(found) >= max(2 * len(texts) / 3, _FEWEST_PARAGRAPHS)
    return found if is_most and len(set(_stems(topic))) >= _FEWEST_WORDS else []


def _stems(text: str) -> Iterator[str]:
    """Capitals are left out: names and abbreviations often come from another font."""
    for word in text.split():
        if not word.isascii() and any(map(is_unspaced, word)):
            yield from (a + b for a, b in pairwise(word) if is_unspaced(a) and is_unspaced(b))
        elif len(word) >= 5 and word == word.lower() and unicodedata.category(word[0])[0] in "LM":
            yield word[:5]


@RULES.rule(
    "text-loop",
    "TC-3.7",
    wrong="The OCR repeated a few words over and over, in place of the text.",
    **OCR_AGAIN,
)
def text_loop(paper: Paper) -> Problems:
    if loops := {b.key: turn for b in _long_paragraphs(paper) if (turn := _loop_in(b.content))}:
        turn = excerpt(next(iter(loops.values())))
        yield about("loops", loops, f"{turn} goes on and on ({some(list(loops))})")


def _loop_in(text: str) -> str:
    """Return what is repeated up to the end of the text, or up to its middle."""
    for end in (len(text), len(text) // 2):
        start = end - _LOOP_PROBE
        if end >= _LOOP_CHARACTERS and (earlier := text.rfind(text[start:end], 0, end - 1)) >= 0:
            period = start - earlier
            begin = end - max(_LOOP_TURNS * period, _LOOP_CHARACTERS)
            turn = text[end - period : end]
            is_periodic = begin >= 0 and text[begin : end - period] == text[begin + period : end]
            if is_periodic and any(map(str.isalpha, turn)):  # A row of dots is no loop.
                return turn
    return ""


@RULES.rule(
    "text-doubled",
    "TC-3.7",
    "warning",
    wrong="Paragraphs stand twice, so their hits push others out.",
    **OCR_AGAIN,
)
def text_doubled(paper: Paper) -> Problems:
    paragraphs = [block for block in paper.paragraphs if len(block.text or "") >= 40]
    if not paragraphs:
        raise NothingToCheck("no paper has long paragraphs")
    doubled = paper.repeated_keys + [b.key for b in paragraphs if _says_it_twice(b.content)]
    # A book may end each chapter alike. A page that was read twice repeats a run just once.
    runs = Counter((first.text, second.text) for first, second in pairwise(paragraphs))
    for first, second in pairwise(paragraphs):
        if first.text == second.text or runs[first.text, second.text] == 2:
            doubled.append(second.key)
    if keys := list(dict.fromkeys(doubled)):
        yield about("doubled", keys, f"the text of {some(keys)} stands twice")


def _says_it_twice(text: str) -> bool:
    half = len(text) // 2
    return text[:half].strip() == text[half:].strip()


@RULES.rule(
    "text-order",
    "TC-3.7",
    "warning",
    wrong="Paragraphs are out of order, so hits name the wrong section.",
    **OCR_AGAIN,
)
def text_order(paper: Paper) -> Problems:
    """A paragraph that begins in mid-sentence should follow the one that broke off."""
    _long_paragraphs(paper)
    flow = (block for block in paper.blocks.values() if block.role not in _ASIDE_ROLES)
    joins = [
        (first, second)
        for first, second in pairwise(flow)
        if first.role == second.role == "body_paragraph" and first.content and _continues(second)
    ]
    stranded = [second.key for first, second in joins if first.content.endswith((".", "?", "!"))]
    # In a text without capitals, every paragraph would seem to begin in mid-sentence.
    if 2 * len(joins) / 3 < len(stranded) < len(paper.paragraphs) / 2 and len(stranded) > 1:
        count = counted(len(stranded), "paragraph")
        text = f"{count} begin in mid-sentence, after one that has ended ({some(stranded)})"
        yield about("stranded", stranded, text)


def _continues(paragraph: Block) -> bool:
    word = paragraph.content[:40].partition(" ")[0]
    return word.isalpha() and word.islower()


@RULES.rule(
    "text-title",
    "TC-3.7",
    wrong="The text is another paper's than the library's title says.",
    **OCR_AGAIN,
)
def text_title(paper: Paper) -> Problems:
    title, blocks = _letters(paper.title), paper.blocks.values()
    printed = [block.content for block in blocks if block.role == "paper_title" and block.content]
    # Catalogues put a translated title in square brackets.
    if len(title) < _SHORTEST_TITLE or paper.title.startswith("[") or not printed:
        raise NothingToCheck("no paper has a title both in the library and in its text")
    if title in _letters(" ".join(printed)):
        return
    opening = _letters(" ".join(block.content for block in blocks if block.page <= _TITLE_PAGES))
    pieces = [title[n : n + _TITLE_PIECE] for n in range(len(title) - _TITLE_PIECE + 1)]
    own = max(printed, key=len)
    is_translated = _is_latin(paper.title) != _is_latin(own)
    if 2 * sum(piece in opening for piece in pieces) < len(pieces) and not is_translated:
        text = f"the library calls it {excerpt(paper.title, 60)}, and its text {excerpt(own, 60)}"
        yield Problem(text, identity="another title")


def _letters(text: str) -> bytes:
    return _NO_LETTER.sub("", unicodedata.normalize("NFKD", text).casefold()).encode()


def _is_latin(text: str) -> bool:
    letters = [character for character in text if character.isalpha()]
    return 2 * sum(letter < "\u0250" for letter in letters) > len(letters)

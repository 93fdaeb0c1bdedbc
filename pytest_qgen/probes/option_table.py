"""A set's options as arrays with a row for each, and the fixed shortcuts that score them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import astuple, dataclass
from functools import cached_property
from itertools import count
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from pytest_qgen.formats.questions.question import Question, folded
from pytest_qgen.stats import Booleans, Floats, Guesses, Integers

_CLIP = re.compile(r"(.+)_(\d+(?:\.\d+)?)[_-](\d+(?:\.\d+)?)(?:\.[A-Za-z]\w*)?")
_LEAST_SHARE_OF_CLIPS = 0.95
# Ids such as "video_1_2" look like clips too, but all of one or two videos.
_FEWEST_SOURCES = 5
# Scores that are equal may differ in their last bits.
_TIE = 1e-9
# Thai, kana and Han are written without spaces, so each character is a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_ASCII_WORDS = bytes(
    code if code > 127 else ord(chr(code).lower() if chr(code).isalnum() else " ")
    for code in range(256)
)
# No UTF-8 text holds this byte.
_END_OF_TEXT = b"\xff"
# Tables of this size stay in the processor's cache, so the time grows no faster than the set.
_ITEMS_AT_ONCE = 4096


def source_videos(items: Sequence[Question]) -> list[str]:
    """Return each item's video. Where a set's ids name clips, "AB12_3.5_9.0" is of "AB12"."""
    ids = {item.video_id for item in items}
    clips = filter(None, map(_CLIP.fullmatch, ids))
    sources = {clip[0]: clip[1] for clip in clips if float(clip[2]) < float(clip[3])}
    borne_out = len(sources) >= _LEAST_SHARE_OF_CLIPS * len(ids)
    if not borne_out or len(set(sources.values())) < _FEWEST_SOURCES:
        sources = {}
    return [sources.get(item.video_id, item.video_id) for item in items]


def numbered(things: Iterable[Hashable]) -> Integers:
    """Give equal things one number, counting from 0 in the order that they first appear."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(thing, len(numbers)) for thing in things], np.int64)


@dataclass(frozen=True)
class Words:
    """The words of some texts, in order: lower-case runs of letters and digits."""

    # For each word: the number of its text, and its own number in the table's vocabulary.
    text: Integers
    word: Integers
    # A row for each text and a column for each word, with 1 where the text has the word.
    matrix: Any


class OptionTable:
    """The options of items that all have a key. An item's rows are adjacent and in its order."""

    def __init__(self, items: Sequence[Question]) -> None:
        self.items = items
        self.texts = [text for item in items for text in item.options]
        # For each item: its number of options, its first row, and its key's row.
        self.counts = np.array([len(item.options) for item in items], np.int64)
        self.starts = np.cumsum(self.counts) - self.counts
        self.key_rows = self.starts + np.array([item.key for item in items], np.int64)
        # For each row: its item, and its position there.
        self.item_of = np.repeat(np.arange(len(items)), self.counts)
        self.position = np.arange(len(self.texts)) - self.starts[self.item_of]
        numbers: dict[bytes, int] = defaultdict(count(1).__next__, {_END_OF_TEXT: 0})
        stems = [item.question for item in items]
        found = [_number_words(texts, numbers) for texts in (self.texts, stems)]
        self.vocabulary = list(numbers)
        self.option_words, self.stem_words = (_as_words(each, len(numbers)) for each in found)

    def total(self, values: Any) -> Any:
        """For each row, the sum of the values over its item's rows."""
        return np.add.reduceat(values, self.starts)[self.item_of]

    def best(self, scores: Floats) -> Booleans:
        """Mark the rows that have their item's highest score."""
        highest: Floats = np.maximum.reduceat(scores, self.starts)
        return scores >= highest[self.item_of] - _TIE

    def guesses(self, scores: Floats) -> Guesses:
        """What is earned by picking the highest score of each item."""
        best = self.best(scores)
        tied = np.add.reduceat(best, self.starts, dtype=np.int64)
        return Guesses.of_picks(best[self.key_rows], tied, self.counts)

    @cached_property
    def text_numbers(self) -> Integers:
        """A number for each option, shared by those that differ in case, spacing or a stop."""
        return numbered(map(folded, self.texts))

    @cached_property
    def lengths(self) -> Floats:
        """Each option's code points, after trimming."""
        return np.fromiter(map(len, map(str.strip, self.texts)), float, len(self.texts))

    @cached_property
    def in_stem(self) -> Any:
        """`option_words.matrix`, with only the words that the option's question has too."""
        return self.option_words.matrix.multiply(self.stem_words.matrix[self.item_of])

    @cached_property
    def centrality(self) -> Floats:
        """Each option's sum of Jaccard indexes with the item's other options."""
        words, sums = self.option_words.matrix, np.zeros(len(self.texts))
        sizes = np.diff(words.indptr)
        for step in range(1, self.counts.max()):
            rows = np.flatnonzero(self.position >= step)
            shared = words[rows].multiply(words[rows - step]).sum(axis=1)
            jaccard = shared / np.maximum(sizes[rows] + sizes[rows - step] - shared, 1)
            sums[rows] += jaccard
            sums[rows - step] += jaccard
        return sums


def _number_words(texts: Sequence[str], numbers: dict[bytes, int]) -> Integers:
    """Return the numbers of all their words, with 0 after each text."""

    plain = [text if text.isascii() else " ".join(_words_in(text)) for text in texts]
    joined = (b" %b " % _END_OF_TEXT).join(map(str.encode, [*plain, ""]))
    words = joined.translate(_ASCII_WORDS).split()
    return np.fromiter(map(numbers.__getitem__, words), np.int64, len(words))


def _words_in(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())


def _as_words(numbers: Integers, vocabulary: int) -> Words:
    ends = numbers == 0
    text, word = np.cumsum(ends)[~ends], numbers[~ends]
    matrix = csr_array((np.ones(len(word)), (text, word)), shape=(ends.sum(), vocabulary))
    matrix.data[:] = 1
    return Words(text, word, matrix)


@dataclass(frozen=True)
class Shortcut:
    """A fixed way of picking an option. Each in `SHORTCUTS` has a measure and a rule."""

    # The measure's name. The rule is `shortcut-<name>`.
    name: str
    # The id of the requirement that the rule covers.
    requirement: str
    # The option that it picks, in words.
    picks: str
    # Scores every row. The highest of an item are picked.
    score: Callable[[OptionTable], Floats]


SHORTCUTS = (
    Shortcut("longest", "QS-2.2", "the longest option", lambda table: table.lengths),
    Shortcut("shortest", "QS-2.3", "the shortest option", lambda table: -table.lengths),
    Shortcut(
        "overlap",
        "QS-2.4",
        "the option that shares most words with the question",
        lambda table: table.in_stem.sum(axis=1),
    ),
    Shortcut("central", "QS-2.5", "the option most like the others", lambda t: t.centrality),
)


def play_shortcuts(items: Sequence[Question]) -> dict[str, Guesses]:
    """Return what each shortcut earns, by its name, on one or more items that all have a key."""
    parts: dict[str, list[Guesses]] = {shortcut.name: [] for shortcut in SHORTCUTS}
    for start in range(0, len(items), _ITEMS_AT_ONCE):
        table = OptionTable(items[start : start + _ITEMS_AT_ONCE])
        for shortcut in SHORTCUTS:
            parts[shortcut.name].append(table.guesses(shortcut.score(table)))
    return {name: Guesses(*np.hstack(list(map(astuple, found)))) for name, found in parts.items()}

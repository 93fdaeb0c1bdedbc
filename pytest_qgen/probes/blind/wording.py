"""The features of an option's text: by itself, beside its question, and in the video's others."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from pytest_qgen.formats.questions.question import folded, label
from pytest_qgen.probes.blind.features import Feature, Quantity, Traits, labelled
from pytest_qgen.probes.option_table import OptionTable, numbered
from pytest_qgen.stats import Floats, Integers

_NUMBER = re.compile(r"\d{1,15}(?:\.\d{1,15})?")
_MARK = re.compile(r"[^\w ]|_|  ")
_LETTER = re.compile(r"(?<![\w'’-])[A-J](?![\w'’-])", re.ASCII)
# Pairs of a question's word and an option's word grow with both, so long texts are cut.
_STEM_WORDS_PAIRED, _OPTION_WORDS_PAIRED = 24, 8
_QUOTED_LENGTH = 60


def quoted(text: str) -> str:
    """Return a user's text in quotes, cut short, and with control characters escaped."""
    return repr(text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "...")


def rarity(table: OptionTable) -> Floats:
    """Return each word's inverse document frequency among the questions and options."""
    uses = table.option_words.matrix.sum(axis=0) + table.stem_words.matrix.sum(axis=0)
    weights: Floats = np.log((len(table.texts) + len(table.items) + 1) / (uses + 1))
    return weights


def option_features(table: OptionTable) -> Iterator[Feature]:
    """Yield what shows in the options alone. Of two clues that are as good, the earlier is told."""
    texts, words, size = table.texts, table.option_words, len(table.vocabulary)
    rows = np.arange(len(texts))
    yield Traits(rows, table.position, lambda at: f"option {label(at)}", positional=True)
    whole = table.text_numbers
    yield Traits(rows, whole, lambda number: quoted(texts[np.argmax(whole == number)]), 0.4)
    yield Traits(
        words.text, words.word, lambda word: f"an option with the word {_word(table, word)}", 0.3
    )
    follows = np.flatnonzero(words.text[1:] == words.text[:-1])
    yield Traits(
        words.text[follows],
        words.word[follows] * size + words.word[follows + 1],
        lambda pair: f"an option with the words {_word(table, *divmod(pair, size))}",
        0.2,
    )
    spellings = list(map(cache(_spelling), texts))
    yield labelled(spellings, "an option that {}".format)
    yield _odd_one_out(table, spellings, "punctuation or capitals")
    yield _odd_one_out(table, [tuple(text.lower().split()[:1]) for text in texts], "first word")
    yield Quantity(table.lengths, "the longest option", "the shortest option")
    yield _most(np.bincount(words.text, minlength=len(texts)), "words")
    yield _most([text.count(",") for text in texts], "commas")
    numbers = [float(found[0]) if (found := _NUMBER.search(text)) else 0.0 for text in texts]
    yield Quantity(np.array(numbers), *_ends("the option with the {} number", "highest", "lowest"))
    yield Quantity(table.centrality, *_ends("the option {} like the others", "most", "least"))


def question_features(table: OptionTable) -> Iterator[Feature]:
    """Yield what shows once the question is seen too."""
    named = [_LETTER.findall(item.question)[-1:] for item in table.items]
    places = zip(table.item_of.tolist(), table.position.tolist(), strict=True)
    yield labelled(
        [["named"] * (named[item] == [label(at)]) for item, at in places],
        lambda _: "the option whose letter stands in the question",
    )
    yield Quantity(
        table.in_stem @ rarity(table),
        *_ends("the option that shares {} rare words with the question", "most", "fewest"),
    )
    yield _whole_pairs(table)
    size, stems = len(table.vocabulary), table.stem_words.matrix
    # A word that is in most questions adds nothing to what the options show by themselves.
    stems = stems.multiply(stems.sum(axis=0) <= len(table.items) / 2).tocsr()
    stems = _common_words(stems, _STEM_WORDS_PAIRED)
    options = _common_words(table.option_words.matrix, _OPTION_WORDS_PAIRED).tocoo()
    pairs = stems[table.item_of[options.row]].tocoo()
    yield Traits(
        options.row[pairs.row],
        pairs.col.astype(np.int64) * size + options.col[pairs.row],
        lambda pair: (
            f"with {_word(table, pair // size)} in the question, "
            f"an option with the word {_word(table, pair % size)}"
        ),
        0.5,
    )
    asked = stems[table.item_of].tocoo()
    most = int(table.counts.max())
    yield Traits(
        asked.row,
        asked.col.astype(np.int64) * most + table.position[asked.row],
        lambda code: (
            f"with {_word(table, code // most)} in the question, option {label(code % most)}"
        ),
        0.05,
        positional=True,
    )


def _word(table: OptionTable, *numbers: int) -> str:
    return quoted(" ".join(table.vocabulary[number].decode() for number in numbers))


def _ends(pattern: str, highest: str, lowest: str) -> tuple[str, str]:
    return pattern.format(highest), pattern.format(lowest)


def _most(counts: Any, things: str) -> Quantity:
    names = _ends(f"the option with the {{}} {things}", "most", "fewest")
    return Quantity(np.array(counts, float), *names)


def _spelling(text: str) -> tuple[str, ...]:
    """What is lost when a text is cut into lower-case words."""
    first, last = text[:1], text[-1:]
    traits = (
        not last.isalnum() and f"ends in {last!r}",
        not first.isalnum() and f"starts with {first!r}",
        first.isupper() and "starts with a capital",
        first.isdigit() and "starts with a digit",
        text[1:] != text[1:].lower() and "has a capital after its first letter",
        text.isupper() and "is all in capitals",
        not text.isascii() and "has a character that is not ASCII",
        *(f"has {mark!r}" for mark in sorted(set(_MARK.findall(text[1:-1])))),
    )
    return tuple(trait for trait in traits if trait)


def _odd_one_out(table: OptionTable, forms: list[tuple[str, ...]], what: str) -> Traits:
    """The one option whose form differs from a form that all the others share."""
    pairs = list(zip(table.item_of.tolist(), forms, strict=True))
    uses = Counter(pairs)
    alike = np.array([uses[pair] for pair in pairs])
    others = table.counts[table.item_of] - 1
    rows = np.flatnonzero((alike == 1) & (table.total(alike) == others**2 + 1))
    return Traits(rows, 0 * rows, lambda _: f"the only option that differs in its {what}")


def _whole_pairs(table: OptionTable) -> Traits:
    stems: Integers = numbered(folded(item.question) for item in table.items)
    codes = stems[table.item_of] * len(table.texts) + table.text_numbers

    def describe(code: int) -> str:
        row = int(np.argmax(codes == code))
        question = table.items[table.item_of[row]].question
        return f"under the question {quoted(question)}, {quoted(table.texts[row])}"

    return Traits(np.arange(len(codes)), codes, describe)


def _common_words(matrix: Any, most: int) -> Any:
    """Keep at most so many words of each text: its most used ones, which can be learnt from."""
    matrix = matrix.copy()
    matrix.eliminate_zeros()
    entries = matrix.tocoo()
    order = np.lexsort((-matrix.sum(axis=0)[entries.col], entries.row))
    matrix.data[order] = np.arange(len(order)) - matrix.indptr[entries.row] < most
    matrix.eliminate_zeros()
    return matrix


class Siblings:
    """For each item of a table, the others with its number in `videos`."""

    def __init__(self, table: OptionTable, videos: Integers) -> None:
        self._table, self._videos, self._rarity = table, videos, rarity(table)
        self._in_stems = table.stem_words.matrix
        self._in_options = _summed(table.option_words.matrix, table.item_of).sign()

    def features(self) -> Iterator[Feature]:
        """Yield how much of each option recurs in its siblings."""
        table = self._table
        words = table.option_words.matrix
        for place, held in (("questions", self._in_stems), ("options", self._in_options)):
            recurring = self._recurring(words, held).sign() @ self._rarity
            yield _found_in(recurring / (words @ self._rarity + 1e-9), "words are", place)
        texts = table.text_numbers
        whole = csr_array((np.ones(len(texts)), (np.arange(len(texts)), texts)))
        recurring = self._recurring(whole, _summed(whole, table.item_of).sign())
        yield _found_in(recurring.sum(axis=1), "whole text is", "options")

    def leak(self, item: int) -> tuple[float, str]:
        """Find the sibling that best singles out this item's key. Return how well, and say so."""
        table = self._table
        others = np.flatnonzero(self._videos == self._videos[item])
        others = others[others != item]
        start, key = table.starts[item], table.position[table.key_rows[item]]
        options = table.option_words.matrix[start : start + table.counts[item]]
        weighted = options.multiply(self._rarity).tocsr()
        best, told = 0.0, ""
        for place, held in (("the question", self._in_stems), ("the options of", self._in_options)):
            shares = (held[others] @ weighted.T).toarray() / (weighted.sum(axis=1) + 1e-9)
            lead = shares[:, key] - np.delete(shares, key, axis=1).max(axis=1)
            if len(others) and lead.max() > best:
                best, sibling = lead.max(), table.items[others[lead.argmax()]]
                told = (
                    f"the key of {table.items[item].id}, {quoted(table.texts[start + key])}, "
                    f"shows in {place} {sibling.id}, {quoted(sibling.question)}"
                )
        return best, told

    def _recurring(self, of_options: Any, of_items: Any) -> Any:
        """For each entry of an option's row, count the item's siblings that hold it too."""
        found = of_options.tocoo()
        if not found.nnz:
            return of_options
        items = self._table.item_of[found.row]
        in_video = _summed(of_items, self._videos)[self._videos[items], found.col]
        found.data = np.ravel(in_video) - np.ravel(of_items[items, found.col])
        return found.tocsr()


def _summed(matrix: Any, into: Integers) -> Any:
    """Add up the rows that have one number in `into`."""
    sums = csr_array((np.ones(len(into)), (into, np.arange(len(into))))) @ matrix
    sums.sort_indices()
    return sums


def _found_in(values: Floats, what: str, place: str) -> Quantity:
    pattern = f"the option whose {what} {{}} found in the video's other {place}"
    return Quantity(values, pattern.format("most"), pattern.format("least"))

"""What the solver may notice about an option, and how to tell a person what gives a key away.

No feature looks at a key. A clue is counted from the items, not read from weights.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array, hstack

from pytest_qgen.probes.option_table import OptionTable
from pytest_qgen.stats import Floats, Integers

# What the solver sees. Each view holds those before it.
OPTIONS, QUESTION, SIBLINGS = VIEWS = ("blind-options", "blind-question", "blind-siblings")
# A rarer trait cannot be learnt in one fold and met again in another often enough to matter.
_FEWEST_ITEMS = 3
_CANDIDATES = 60
# A trait that mostly marks the same options as a stronger one says nothing new.
_MOST_OVERLAP = 0.6


@dataclass(frozen=True)
class Traits:
    """Features of one kind that an option has or lacks, such as each word."""

    # Row `rows[i]` has the trait `codes[i]`.
    rows: Integers
    codes: Integers
    # Names an option with a code's trait, as in "an option with the word 'never'".
    describe: Callable[[int], str]
    # How large a weight may grow. Very many traits get less, or their noise drowns the others.
    strength: float = 1.0
    # Whether it changes when an item's options are reordered.
    positional: bool = False


@dataclass(frozen=True)
class Quantity:
    """A number for each option, which is compared with those of the item's other options."""

    values: Floats
    # Name the options with the highest and the lowest, as in "the longest option".
    highest: str
    lowest: str


Feature = Traits | Quantity


def labelled(
    labels: Sequence[Iterable[str]], describe: Callable[[str], str], strength: float = 1.0
) -> Traits:
    """Make traits of each row's labels."""
    numbers: dict[str, int] = {}
    pairs = [
        (row, numbers.setdefault(label, len(numbers)))
        for row, found in enumerate(labels)
        for label in found
    ]
    rows, codes = np.array(pairs, np.int64).reshape(-1, 2).T
    names = list(numbers)
    return Traits(rows, codes, lambda code: describe(names[code]), strength)


@dataclass(frozen=True)
class FeatureBlock:
    """Features of one kind as a sparse matrix, with a row for each option."""

    matrix: Any
    # Names an option that has a column's trait. None if the column holds amounts.
    describe: Callable[[int], str] | None
    strength: float = 1.0


def as_columns(table: OptionTable, features: Iterable[Feature]) -> Iterator[FeatureBlock]:
    """A quantity gives its z-score within the item, and the traits of being highest and lowest."""
    for feature in features:
        if isinstance(feature, Traits):
            yield _trait_columns(table, feature)
            continue
        counts = table.counts[table.item_of]
        centred = feature.values - table.total(feature.values) / counts
        scores = centred / (np.sqrt(table.total(centred**2) / counts) + 1e-6)
        yield FeatureBlock(csr_array(scores[:, None]), None)
        codes, rows = np.nonzero([table.best(feature.values), table.best(-feature.values)])
        names = (feature.highest, feature.lowest)
        yield _trait_columns(table, Traits(rows, codes, names.__getitem__))


def _trait_columns(table: OptionTable, traits: Traits) -> FeatureBlock:
    """A trait counts only in the items where some options have it and others lack it."""
    height = len(table.texts)
    codes, columns = np.unique(traits.codes, return_inverse=True)
    marks = np.ones(len(columns), bool)
    found = csr_array((marks, (traits.rows, columns)), shape=(height, len(codes))).tocsc()
    rows, columns = found.indices, np.repeat(np.arange(len(codes)), np.diff(found.indptr))
    items = table.item_of[rows]
    # Entries are in order of column and row, so those of one trait in one item are adjacent.
    firsts = np.flatnonzero(np.diff(columns * len(table.items) + items, prepend=-1))
    having = np.diff(firsts, append=len(rows))
    telling = having < table.counts[items[firsts]]
    common = np.bincount(columns[firsts[telling]], minlength=len(codes)) >= _FEWEST_ITEMS
    kept = np.repeat(telling, having) & common[columns]
    places = (rows[kept], (np.cumsum(common) - 1)[columns[kept]])
    matrix = csr_array((np.ones(kept.sum()), places), (height, common.sum()))
    describe, named = traits.describe, codes[common]
    return FeatureBlock(matrix, lambda column: describe(int(named[column])), traits.strength)


class FeatureMatrix:
    """Several kinds of columns side by side, and how each column goes with the keys."""

    def __init__(self, table: OptionTable, kinds: Sequence[FeatureBlock]) -> None:
        self._kinds = kinds
        # In scipy 1.11, `hstack` returns a matrix, whose sums keep two dimensions.
        self.values = csr_array(hstack([kind.matrix for kind in kinds], format="csr"))
        widths = np.array([kind.matrix.shape[1] for kind in kinds])
        self._ends = np.cumsum(widths)
        # For each column: its kind's strength, whether it is a trait, and the evidence that the
        # best column of its kind seldom reaches by luck.
        self.strengths = np.repeat([kind.strength for kind in kinds], widths)
        self.is_trait = np.repeat([kind.describe is not None for kind in kinds], widths)
        self.luck = np.sqrt(2 * np.log(20 * np.repeat(widths, widths)))
        rows = np.arange(len(table.texts))
        mean_of_item = csr_array((1 / table.counts[table.item_of], (table.item_of, rows)))
        # For each item and column: the key's value, and its mean and variance for a key by lot.
        self.of_keys = self.values[table.key_rows]
        self.means = mean_of_item @ self.values
        self._variances = mean_of_item @ self.values.power(2) - self.means.power(2)

    def evidence(self, items: Integers) -> Floats:
        """Return how far each column's sum over these keys is from chance, in deviations."""
        gaps = self.of_keys[items].sum(axis=0) - self.means[items].sum(axis=0)
        # One more in the variance holds back a trait of few items, where the normal curve is wrong.
        evidence: Floats = abs(gaps) / np.sqrt(self._variances[items].sum(axis=0) + 1)
        return evidence

    def describe(self, column: int) -> str:
        """Name an option that has this column's trait."""
        number = int(np.searchsorted(self._ends, column, "right"))
        kind = self._kinds[number]
        assert kind.describe
        return kind.describe(column - self._ends[number] + kind.matrix.shape[1])


@dataclass(frozen=True)
class Clue:
    """A trait that keys have more often, or less often, than chance explains."""

    # The option with that trait, as in "the longest option".
    option: str
    # The numbers of the items in which some options have the trait and others lack it.
    offered: list[int]
    # In how many of them the key has it, and in how many it would by chance.
    keys: int
    expected: float
    # The distance between those two, in standard deviations.
    strength: float
    # Whether that is more than the best of so many traits would reach by luck.
    stands_out: bool

    def __str__(self) -> str:
        return (
            f"{self.option} is the key in {self.keys} of the {len(self.offered)} items that offer "
            f"it (chance: {self.expected:.0f})"
        )


def find_clues(table: OptionTable, features: FeatureMatrix, items: Integers) -> Iterator[Clue]:
    """Yield the traits that tell most about these items' keys, strongest first."""
    strengths = np.round(features.evidence(items) * features.is_trait, 6)
    best = np.argsort(-strengths, kind="stable")[:_CANDIDATES]
    best = best[strengths[best] > 0]
    rows = np.flatnonzero(np.isin(table.item_of, items))
    marks = features.values[rows][:, best].toarray().T > 0
    is_key, item_of = np.isin(rows, table.key_rows), table.item_of[rows]
    told = np.zeros(len(rows), bool)
    for column, marked in zip(best, marks, strict=True):
        offers = np.isin(item_of, item_of[marked])
        # The keys' trait tells the same as its opposite among the other options.
        if max(told[marked].mean(), told[offers & ~marked].mean()) > _MOST_OVERLAP:
            continue
        told |= marked
        yield Clue(
            features.describe(column),
            offered=np.unique(item_of[marked]).tolist(),
            keys=int((marked & is_key).sum()),
            expected=float((1 / table.counts[item_of[marked]]).sum()),
            strength=float(strengths[column]),
            stands_out=bool(strengths[column] > features.luck[column]),
        )

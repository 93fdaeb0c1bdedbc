"""A small solver that learns a set's keys from its text alone, with no model and no download.

learnt = BlindSolver(items)
learnt.guesses("blind-question"), learnt.clues("blind-question")
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

import numpy as np

from pytest_qgen.formats.questions.question import Question
from pytest_qgen.probes.blind.features import (
    OPTIONS,
    QUESTION,
    SIBLINGS,
    VIEWS,
    Clue,
    Feature,
    FeatureBlock,
    FeatureMatrix,
    Traits,
    as_columns,
    find_clues,
)
from pytest_qgen.probes.blind.logit import assign_folds, blended, held_out_scores
from pytest_qgen.probes.blind.wording import Siblings, option_features, question_features
from pytest_qgen.probes.option_table import OptionTable, numbered, source_videos
from pytest_qgen.stats import Floats, Guesses, Integers

__all__ = ["OPTIONS", "QUESTION", "SIBLINGS", "VIEWS", "BlindSolver", "Clue"]

# Every key both teaches and tests, which widens the spread of a cross-validated accuracy. Under
# random keys its variance stays below this many times the binomial's (bench_fair_sets.py).
_VARIANCE_FACTOR = 2.0
_MOST_CLUES, _MOST_LEAKS, _LEAKS_TRIED = 3, 2, 12


class BlindSolver:
    """A solver for one or more items that all have a key. It never answers one it learnt from.

    `videos` names each item's video, by default from its id. `seed` decides the folds. Without
    `positions`, it cannot see the order of an item's options.
    """

    def __init__(
        self,
        items: Sequence[Question],
        videos: Sequence[str] | None = None,
        *,
        seed: int = 0,
        positions: bool = True,
    ) -> None:
        videos = videos or source_videos(items)
        self.table = OptionTable(items)
        self.videos = numbered(videos)
        self.folds = assign_folds(items, videos, seed)
        self._positions = positions
        self._scores: dict[str, Floats] = {}
        self._matrices: dict[str, FeatureMatrix] = {}

    def scores(self, view: str) -> Floats:
        """Score each row of `table`, with what this view and those before it show."""
        seen = VIEWS[: VIEWS.index(view) + 1]
        for each in seen:
            if each not in self._scores:
                self._scores[each] = held_out_scores(self.table, self._features(each), self.folds)
        columns = np.dstack([self._scores[each] for each in seen])
        return blended(self.table, columns, self.folds, plain=2 * VIEWS.index(view))

    def guesses(self, view: str) -> Guesses:
        """Return what it earns on each item in one of `VIEWS`."""
        return cross_validated(self.table.guesses(self.scores(view)))

    def clues(self, view: str, items: Integers | None = None) -> list[Clue]:
        """Return the strongest traits that this view shows, among all the items or some of them."""
        items = np.arange(len(self.videos)) if items is None else items
        return list(islice(find_clues(self.table, self._features(view), items), _MOST_CLUES))

    def leaks(self, items: Integers) -> list[str]:
        """Say for a few of these items which sibling gives the key away."""
        found = sorted(map(self._siblings.leak, items[:_LEAKS_TRIED]), key=lambda leak: -leak[0])
        return [told for _, told in found[:_MOST_LEAKS] if told]

    @cached_property
    def _siblings(self) -> Siblings:
        return Siblings(self.table, self.videos)

    def _features(self, view: str) -> FeatureMatrix:
        """A question's features interact with the options', so they are learnt together."""
        if view not in self._matrices:
            if view == SIBLINGS:
                kinds = self._as_columns(self._siblings.features())
            else:
                kinds = [*self._option_columns]
                if view == QUESTION:
                    kinds += self._as_columns(question_features(self.table))
            self._matrices[view] = FeatureMatrix(self.table, kinds)
        return self._matrices[view]

    @cached_property
    def _option_columns(self) -> list[FeatureBlock]:
        return self._as_columns(option_features(self.table))

    def _as_columns(self, features: Iterable[Feature]) -> list[FeatureBlock]:
        if not self._positions:
            features = (f for f in features if not (isinstance(f, Traits) and f.positional))
        return list(as_columns(self.table, features))


def cross_validated(guesses: Guesses) -> Guesses:
    """Give the guesses of a cross-validated solver the variance that they have under chance."""
    return replace(guesses, variance=guesses.variance * _VARIANCE_FACTOR)

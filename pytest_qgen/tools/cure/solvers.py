"""The solvers that only a cure uses: boosted trees that prune, and a judge that takes no part."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.utils.extmath import randomized_svd

from pytest_qgen.formats.questions.question import Question
from pytest_qgen.probes.blind import cross_validated
from pytest_qgen.probes.blind.logit import assign_folds, sample_by_video
from pytest_qgen.probes.option_table import OptionTable, numbered
from pytest_qgen.stats import Estimate, Floats, Integers, against_chance

_OPTION_DIMENSIONS, _STEM_DIMENSIONS = 24, 12
_LONGEST_TEXT = 400
# Every question is compared with every other, so a larger set is sampled.
_MOST_ITEMS = 10_000
_NEIGHBOURS = (10, 100)
# Of the votes of so many nearest questions, those of all questions, and likeness to its own.
_WEIGHTS = (1, 1, 0.5, 8)
_ITEMS_AT_ONCE = 500
# A word, a character of Thai, kana or Han, or a mark.
_TOKEN = r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]|\w+|\S"


class Trees:
    """They learn from character n-grams, and so err elsewhere than the blind solver.

    The features of a whole set are made once, to learn from ever smaller parts of it.
    """

    def __init__(self, table: OptionTable) -> None:
        self._table = table
        texts = [*table.texts, *(item.question for item in table.items)]
        # The marks give an empty text an n-gram, and show how a text starts and ends.
        distinct = [f"^{text[:_LONGEST_TEXT]}$" for text in dict.fromkeys(texts)]
        counter = TfidfVectorizer(
            analyzer="char_wb", ngram_range=(2, 4), lowercase=False, sublinear_tf=True
        )
        grams = counter.fit_transform(distinct)[numbered(texts)]
        options, stems = grams[: len(table.texts)], grams[len(table.texts) :]
        likeness = np.ravel(options.multiply(stems[table.item_of]).sum(axis=1))
        own = np.column_stack([_main_axes(options, _OPTION_DIMENSIONS), likeness, table.lengths])
        contrast = own - table.total(own) / table.counts[table.item_of, None]
        asked = _main_axes(stems, _STEM_DIMENSIONS)[table.item_of]
        self._features = np.column_stack([own, contrast[:, -8:], asked])

    def scores(self, kept: Integers, folds: Integers) -> Floats:
        """Score the options of these items, each by trees that learnt from the other folds."""
        fold_of = np.full(len(self._table.items), -1)
        fold_of[kept] = folds
        fold_of = fold_of[self._table.item_of]
        is_key, scores = np.zeros(len(fold_of), bool), np.zeros(len(fold_of))
        is_key[self._table.key_rows] = True
        for fold in np.unique(folds):
            tested, learnt = fold_of == fold, (fold_of != fold) & (fold_of >= 0)
            if learnt.any():
                model = HistGradientBoostingClassifier(
                    max_iter=30,
                    learning_rate=0.2,
                    max_bins=32,
                    l2_regularization=10,
                    max_features=0.5,
                    early_stopping=False,
                    random_state=0,
                ).fit(self._features[learnt], is_key[learnt])
                scores[tested] = model.decision_function(self._features[tested])
        return scores[fold_of >= 0]


def _main_axes(grams: Floats, most: int) -> Floats:
    axes: Floats
    axes, _, _ = randomized_svd(grams, min(most, *grams.shape), n_iter=2, random_state=0)
    return axes


def judge(items: Sequence[Question], videos: Sequence[str], seed: int) -> Estimate:
    """Prefer the option that is more like the keys of similar questions than their distractors."""
    drawn = sample_by_video(videos, _MOST_ITEMS, seed)
    items, videos = [items[n] for n in drawn], [videos[n] for n in drawn]
    table, folds = OptionTable(items), assign_folds(items, videos, seed)
    texts = [*table.texts, *(item.question for item in items)]
    counter = TfidfVectorizer(token_pattern=_TOKEN, ngram_range=(1, 2), lowercase=False)
    vectors = csr_array(counter.fit_transform(f"^ {text}" for text in texts))
    options, stems = vectors[: len(table.texts)], vectors[len(table.texts) :]
    # For each item, how its key differs from its mean option.
    weights = -1 / table.counts[table.item_of]
    weights[table.key_rows] += 1
    lessons = csr_array((weights, (table.item_of, np.arange(len(weights))))) @ options
    scores = np.zeros((len(weights), len(_WEIGHTS)))
    scores[:, -1] = options.multiply(stems[table.item_of]).sum(axis=1)
    for fold in np.unique(folds):
        tested, learnt = np.flatnonzero(folds == fold), np.flatnonzero(folds != fold)
        for part in np.split(tested, range(_ITEMS_AT_ONCE, len(tested), _ITEMS_AT_ONCE)):
            rows = np.flatnonzero(np.isin(table.item_of, part))
            likeness = (stems[part] @ stems[learnt].T).astype(np.float32).toarray()
            votes = (options[rows] @ lessons[learnt].T).astype(np.float32).toarray()
            owner = np.searchsorted(part, table.item_of[rows])
            scores[rows, -2] = _tempered(votes, np.ones_like(votes))
            for column, most in enumerate(_NEIGHBOURS):
                scores[rows, column] = _tempered(votes, _nearest(likeness, most)[owner])
    total = scores @ _WEIGHTS
    return against_chance(cross_validated(table.guesses(total)), numbered(videos))


def _nearest(likeness: Floats, most: int) -> Floats:
    """Keep each row's highest values, and any that tie with them."""
    if likeness.shape[1] <= most:
        return likeness
    least = np.partition(likeness, -most, axis=1)[:, [-most]]
    return np.where(likeness >= least, likeness, 0)


def _tempered(votes: Floats, weights: Floats) -> Any:
    """Add up each row's votes in units of their spread, so that a common word does not rule."""
    weighted = votes * weights
    return weighted.sum(axis=1) / np.sqrt(np.einsum("ij,ij->i", weighted, weighted) + 0.1)

"""A conditional logit, in which each item's options compete, and the folds that it is tested on."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from threadpoolctl import ThreadpoolController

from pytest_qgen.formats.questions.question import Question, folded
from pytest_qgen.probes.blind.features import FeatureMatrix
from pytest_qgen.probes.option_table import OptionTable
from pytest_qgen.stats import Booleans, Floats, Integers

FOLDS = 5
# Videos that share a question are kept together, up to this share of the set.
_LARGEST_CLUSTER = 1 / 20
# A long video is sampled in runs of this many items, so that it cannot fill the sample.
_RUN = 50
_ITERATIONS = 30
# No logit gets a negative weight: one does worse than chance on a set that is exactly balanced.
_LEAST_BLEND = 0.01


def sample_by_video(videos: Sequence[str], size: int, seed: int) -> Integers:
    """Return the numbers of at most `size` items, ascending. An item's siblings come with it."""
    if len(videos) <= size:
        return np.arange(len(videos))
    members = defaultdict(list)
    for number, video in enumerate(videos):
        members[video].append(number)
    runs = [(video, at) for video, found in members.items() for at in range(0, len(found), _RUN)]
    runs.sort(key=lambda run: _lot(seed, run))
    drawn = [number for video, at in runs[:size] for number in members[video][at : at + _RUN]]
    return np.sort(drawn[:size])


def assign_folds(items: Sequence[Question], videos: Sequence[str], seed: int) -> Integers:
    """Return each item's fold, whatever the items' order.

    A video's items share a fold, and so do videos that share a question, rarest questions first.
    Only a video that is larger than a fold is split.
    """
    per_video = Counter(videos)
    units = [
        (video,)
        if per_video[video] * FOLDS <= len(items)
        else (item.id, item.question, *sorted(item.options))
        for item, video in zip(items, videos, strict=True)
    ]
    clusters = _clusters(units, [folded(item.question) for item in items])
    sizes, filled, fold_of = Counter(clusters), [0] * FOLDS, {}
    for cluster in sorted(sizes, key=lambda cluster: (-sizes[cluster], _lot(seed, cluster))):
        fold_of[cluster] = fold = filled.index(min(filled))
        filled[fold] += sizes[cluster]
    return np.array([fold_of[cluster] for cluster in clusters])


def _clusters(units: Sequence[tuple[str, ...]], stems: Sequence[str]) -> list[tuple[str, ...]]:
    """Join the units that share a stem, and name each item's cluster by one of its units."""
    sizes, parent, asked_by = Counter(units), {unit: unit for unit in units}, defaultdict(set)

    def root(unit: tuple[str, ...]) -> tuple[str, ...]:
        while parent[unit] != unit:
            unit = parent[unit]
        return unit

    for unit, stem in zip(units, stems, strict=True):
        asked_by[stem].add(unit)
    for stem in sorted(asked_by, key=lambda stem: (len(asked_by[stem]), stem)):
        roots = set(map(root, asked_by[stem]))
        if (size := sum(sizes[unit] for unit in roots)) <= _LARGEST_CLUSTER * len(units):
            largest = max(roots, key=lambda unit: (sizes[unit], unit))
            parent.update(dict.fromkeys(roots, largest))
            sizes[largest] = size
    return list(map(root, units))


def _lot(seed: int, thing: object) -> bytes:
    return hashlib.sha256(ascii((seed, thing)).encode()).digest()


def held_out_scores(table: OptionTable, features: FeatureMatrix, folds: Integers) -> Floats:
    """Return, for each fold, two scores for every row that owe nothing to that fold's keys.

    One logit sees every feature, and finds many weak cues. The other sees only those that stand
    out, so that a single cue is not lost in their noise. Each is fitted without two folds at a
    time, so that the other folds' rows have held-out scores too, by which to weigh the logits.
    """
    every = features.values.multiply(features.strengths).tocsr()
    scores, fold_of = np.zeros((FOLDS, len(table.texts), 2)), folds[table.item_of]
    for pair in combinations(range(FOLDS), 2):
        others = ~np.isin(folds, pair)
        outstanding = features.evidence(np.flatnonzero(others)) > features.luck
        for number, seen in enumerate((every, features.values[:, outstanding])):
            if others.any() and seen.shape[1]:
                found = seen @ _fit(table, seen, others)
                for own, other in (pair, pair[::-1]):
                    scores[own, fold_of == own, number] += found[fold_of == own] / (FOLDS - 1)
                    scores[own, fold_of == other, number] = found[fold_of == other]
    return scores


def blended(table: OptionTable, scores: Floats, folds: Integers, plain: int) -> Floats:
    """Add up columns of `held_out_scores`, by how well each did in the other folds.

    The sum is used only where it did better there than the column `plain` alone.
    """
    total = np.zeros(len(table.texts))
    for fold, columns in enumerate(scores):
        others, best = folds != fold, columns[:, plain]
        if others.any():
            blend = columns @ np.maximum(_fit(table, csr_array(columns), others), _LEAST_BLEND)
            if (table.guesses(blend).credit - table.guesses(best).credit)[others].sum() > 0:
                best = blend
        tested = ~others[table.item_of]
        total[tested] = best[tested]
    return total


@cache
def _thread_pools() -> Any:
    return ThreadpoolController()


def _fit(table: OptionTable, features: Any, learnt_from: Booleans) -> Floats:
    from scipy.optimize import minimize  # It takes a third of a second to import.

    rows, counts = features[learnt_from[table.item_of]], table.counts[learnt_from]
    # Narrow indexes make the products below quicker.
    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
    starts = np.cumsum(counts) - counts
    keys = starts + table.position[table.key_rows[learnt_from]]
    # The search runs on weights in these units, in which common and rare features move alike.
    units = 1 / np.sqrt(1 + rows.power(2).sum(axis=0) / 5)

    def loss(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled * units
        scores = rows @ weights
        scores -= np.repeat(np.maximum.reduceat(scores, starts), counts)
        odds = np.exp(scores)
        totals = np.add.reduceat(odds, starts)
        errors = odds / np.repeat(totals, counts)
        errors[keys] -= 1
        value = np.log(totals).sum() - scores[keys].sum() + weights @ weights / 2
        return value, (rows.T @ errors + weights) * units

    options = {"maxiter": _ITERATIONS, "maxcor": 5, "ftol": 1e-4}
    # On fits this small threads gain nothing, and on a busy machine they spin.
    with _thread_pools().limit(limits=1):
        found = minimize(loss, np.zeros(len(units)), jac=True, method="L-BFGS-B", options=options)
    weights: Floats = found.x * units
    return weights

"""Drop the most predictable items a few at a time, and let the solvers learn again each time."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from pytest_qgen.formats.questions.question import Question
from pytest_qgen.probes.blind import OPTIONS, QUESTION, BlindSolver
from pytest_qgen.probes.blind.solver import cross_validated
from pytest_qgen.probes.option_table import SHORTCUTS, OptionTable
from pytest_qgen.rules.questions.evidence import (
    FEWEST_TESTED,
    Scope,
    Scopes,
    Standard,
    measured_types,
)
from pytest_qgen.stats import Booleans, Estimate, Floats, Guesses, Integers
from pytest_qgen.tools.cure.solvers import Trees

TREES = "trees"
_SOLVERS = (OPTIONS, QUESTION, TREES)
# A set that would lose more is no longer the same set.
LEAST_KEPT = 0.5
_MOST_ROUNDS = 20
# Pruning of the whole set starts and stops at these shares of the margin, since a solver that it
# has not met does better than its own. A task type need only end within the margin.
_START, _STOP, _STOP_IN_TYPE = 0.5, 0.4, 0.8
# A solver loses more than the dropped items, since it also learnt from them. So a round drops
# only this share of what the arithmetic asks for, or the set would end below chance.
_CAUTION = 0.3
# A way of guessing, and the task type that it is measured on.
Target = tuple[str, Scope]


@dataclass(frozen=True)
class Round:
    """How each way of guessing does on the items that are left."""

    # The numbers of those items in the whole set.
    kept: Integers
    scopes: Scopes
    standard: Standard
    guesses: dict[str, Guesses]
    estimates: dict[Target, Estimate]
    # For each item, how sure the solvers together are of its key.
    confidence: Floats

    def gap(self, target: Target) -> float:
        """The distance from chance. For a learnt solver, only that above chance counts."""
        found = self.estimates[target]
        gap = found.value - found.chance
        return gap if target[0] in _SOLVERS else abs(gap)

    def shortcuts(self) -> list[Target]:
        """Return what is beyond the margin and beyond luck."""
        return [
            target
            for target, found in self.estimates.items()
            if self.standard.is_large(self.gap(target)) and self.standard.is_significant(found.p)
        ]


def prune(
    items: Sequence[Question], videos: Sequence[str], margin: float, seed: int
) -> Iterator[Round]:
    """Yield the whole set's round, then one after each drop. It sees no option's position."""
    trees, kept = Trees(OptionTable(items)), np.arange(len(items))
    targets: list[Target] = []
    for number in range(_MOST_ROUNDS):
        # New folds each time, so that the pruning does not fit the luck of one split.
        yield (now := _play(items, videos, kept, trees, margin, seed + number))
        targets = [t for t in now.estimates if _needs_pruning(now, t, begun=t in targets)]
        dropped = np.zeros(len(kept), bool)
        # Task types go first, since what they lose counts for the whole set too.
        for target in sorted(targets, key=lambda target: target[1] is None):
            dropped[_to_drop(now, target, dropped)] = True
        kept = kept[~dropped]
        if not dropped.any() or len(kept) < LEAST_KEPT * len(items):
            return


def _play(
    items: Sequence[Question],
    videos: Sequence[str],
    kept: Integers,
    trees: Trees,
    margin: float,
    seed: int,
) -> Round:
    items, videos = [items[n] for n in kept], [videos[n] for n in kept]
    logit = BlindSolver(items, videos, seed=seed, positions=False)
    table, scopes = logit.table, Scopes(items, videos, measured_types(items))
    scores = {view: logit.scores(view) for view in (OPTIONS, QUESTION)}
    scores[TREES] = trees.scores(kept, logit.folds)
    guesses = {name: cross_validated(table.guesses(found)) for name, found in scores.items()}
    guesses |= {each.name: table.guesses(each.score(table)) for each in SHORTCUTS}
    estimates = {
        (name, scope): found
        for name, each in guesses.items()
        for scope, found in scopes.estimates(each).items()
        if found.n >= FEWEST_TESTED
    }
    confidence = _belief_in_key(table, scores[QUESTION]) + _belief_in_key(table, scores[TREES])
    return Round(kept, scopes, Standard(margin, len(estimates)), guesses, estimates, confidence)


def _belief_in_key(table: OptionTable, scores: Floats) -> Floats:
    """The probability that the scores give the key, less chance."""
    odds = np.exp(scores - np.maximum.reduceat(scores, table.starts)[table.item_of])
    belief: Floats = (odds / table.total(odds))[table.key_rows] - 1 / table.counts
    return belief


def _tolerated(now: Round, target: Target, share: float) -> float:
    """The gap at which to leave a measure. In a task type, as far as its luck reaches is enough."""
    margin, found = now.standard.margin / 100, now.estimates[target]
    if target[1] is None:
        return share * margin
    return max(_STOP_IN_TYPE * margin, (found.high - found.low) / 2)


def _needs_pruning(now: Round, target: Target, *, begun: bool) -> bool:
    """Luck starts no pruning, so a fair set stays whole. It starts sooner than a rule fails."""
    if begun:
        return now.gap(target) > _tolerated(now, target, _STOP)
    real = now.standard.is_significant(now.estimates[target].p / 10)
    return real and now.gap(target) > _tolerated(now, target, _START)


def _to_drop(now: Round, target: Target, dropped: Booleans) -> Integers:
    """Choose among the items that pull this measure from chance, the most predictable first."""
    (name, scope), found = target, now.estimates[target]
    guesses, members = now.guesses[name], now.scopes.members[scope]
    side, goal = math.copysign(1, found.value - found.chance), 0.75 * _tolerated(now, target, _STOP)
    pulls = side * (guesses.credit - guesses.chance) - goal
    left = members[~dropped[members]]
    wanted = pulls[members].sum() * (_CAUTION if name in _SOLVERS else 1)
    wanted -= pulls[members].sum() - pulls[left].sum()
    candidates = left[pulls[left] > 0]
    candidates = candidates[np.lexsort((-now.confidence[candidates], -pulls[candidates].round(1)))]
    return candidates[: np.searchsorted(np.cumsum(pulls[candidates]), wanted) + (wanted > 0)]

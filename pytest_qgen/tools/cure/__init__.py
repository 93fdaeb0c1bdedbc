"""`qgen filter --cure`: drop the most guessable items, and have another solver judge the rest."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from threadpoolctl import threadpool_limits

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.probes.blind import OPTIONS, QUESTION, BlindSolver, cross_validated
from pytest_qgen.probes.option_table import SHORTCUTS, OptionTable, source_videos
from pytest_qgen.rules.findings import some
from pytest_qgen.rules.questions.evidence import (
    DEFAULT_MARGIN,
    FEWEST_TESTED,
    Scope,
    Scopes,
    Standard,
    measured_types,
)
from pytest_qgen.stats import Booleans, Estimate, Floats, Guesses, Integers
from pytest_qgen.tools.cure.solvers import Trees, judge

__all__ = ["Cure", "cure"]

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
# With fewer, a solver's accuracy is mostly luck.
FEWEST_ITEMS = 100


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
) -> Iterator[tuple[Round, int]]:
    """Yield each round, with how many items its drop leaves. It sees no option's position."""
    trees, kept = Trees(OptionTable(items)), np.arange(len(items))
    targets: list[Target] = []
    for number in range(_MOST_ROUNDS):
        # New folds each time, so that the pruning does not fit the luck of one split.
        now = _play(items, videos, kept, trees, margin, seed + number)
        targets = [t for t in now.estimates if _needs_pruning(now, t, begun=t in targets)]
        dropped = np.zeros(len(kept), bool)
        # Task types go first, since what they lose counts for the whole set too.
        for target in sorted(targets, key=lambda target: target[1] is None):
            dropped[_to_drop(now, target, dropped)] = True
        kept = kept[~dropped]
        yield now, len(kept)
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


@dataclass(frozen=True)
class Cure:
    """A set before and after pruning, as the pruners and the judge saw it."""

    before: Round
    after: Round
    judged_before: Estimate
    judged_after: Estimate
    # Whether pruning stopped because it would have taken too many items.
    is_too_costly: bool = False

    @property
    def kept(self) -> list[int]:
        """The numbers of the items that stay, ascending."""
        return list(map(int, self.after.kept))

    @property
    def failure(self) -> str | None:
        """Why the set is not cured, or None if it is."""
        standard, judged = self.after.standard, self.judged_after
        margin, gap = f"{standard.margin:g} points", judged.value - judged.chance
        if left := self.after.shortcuts():
            names = [f"{name} in {scope}" if scope else name for name, scope in left]
            reason = f"still {margin} or more from chance: {some(names)}"
            if self.is_too_costly:
                reason += ". Over half of the items would have to go"
            return reason
        if standard.is_large(gap):
            luck = f", though on {judged.n} items that may be luck" if judged.p > 0.05 else ""
            return f"the judge is still {100 * gap:.1f} points above chance{luck}"
        # A balanced set is below chance from the start, and that is fair.
        start = self.judged_before.value - self.judged_before.chance
        if standard.is_large(min(start, 0) - gap) and standard.is_significant(judged.p):
            return f"pruning took the judge {-100 * gap:.1f} points below chance, a shortcut too"
        return None

    def lines(self) -> Iterator[str]:
        """Yield a table of before and after, the share kept and the verdict."""
        before, after, judged = self.before, self.after, self.judged_after
        yield f"{'':<30}{'before':>8}{'after':>8}"
        yield _row("chance", self.judged_before.chance, judged.chance)
        for name in before.guesses:
            values = (each.estimates[name, None].value for each in (before, after))
            yield _row(name, *values)
        interval = f"  (95% interval {judged.low:.1%} to {judged.high:.1%})"
        yield (
            _row("the judge, which took no part", self.judged_before.value, judged.value) + interval
        )
        kept, total = len(after.kept), len(before.kept)
        yield f"pruning kept {kept} of {total} items ({kept / total:.1%})"
        if types := self._types_halved():
            yield f"task types that lost over half of their items: {some(types)}"
        if judged.n < kept:
            yield f"the judge ran on a sample of {judged.n} items, drawn by video"
        yield "leaks between the questions of one video (blind-siblings) are not pruned"
        if not self.failure:
            margin = f"{after.standard.margin:g} points"
            verdict = "cured" if kept < total else "nothing to cure"
            doubt = after.standard.is_large(judged.at_most - judged.chance)
            yield f"{verdict}: the judge is less than {margin} above chance" + (
                ", though its interval reaches further" if doubt else ""
            )

    def _types_halved(self) -> list[str]:
        left = Counter(item.task_type for item in self.after.scopes.items)
        whole = Counter(item.task_type for item in self.before.scopes.items)
        return [
            f"{name} ({left[name]} of {size} left)"
            for name, size in whole.most_common()
            if name and 2 * left[name] < size
        ]


def _row(name: str, *values: float) -> str:
    return f"{name:<30}" + "".join(f"{value:>8.1%}" for value in values)


def cure(items: Sequence[Question], margin: float = DEFAULT_MARGIN, seed: int = 0) -> Cure:
    """Prune items that all have a key and 2 to 26 options. `margin` is in percentage points."""
    if not 0 < margin < 100:
        raise InputError(f"the margin is {margin}; expected points between 0 and 100")
    if len(items) < FEWEST_ITEMS:
        raise InputError(
            f"--cure needs {FEWEST_ITEMS} sound items to learn from, and has {len(items)}"
        )
    # The fits are small. Threads gain little on them, and spin for minutes on a busy machine.
    with threadpool_limits(1):
        return _prune_and_judge(items, margin, seed)


def _prune_and_judge(items: Sequence[Question], margin: float, seed: int) -> Cure:
    videos = source_videos(items)
    rounds = prune(items, videos, margin, seed)
    before, _ = last = next(rounds)
    for later in rounds:
        last = later
    after, next_size = last
    # The judge's folds are none that a pruner has used.
    judged_before = judged_after = judge(items, videos, seed - 1)
    if after is not before:
        kept = after.kept
        judged_after = judge([items[n] for n in kept], [videos[n] for n in kept], seed - 1)
    return Cure(before, after, judged_before, judged_after, next_size < LEAST_KEPT * len(items))

"""`qgen filter --cure`: drop the most guessable items, and have another solver judge the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from threadpoolctl import threadpool_limits

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.probes.option_table import source_videos
from pytest_qgen.rules.findings import some
from pytest_qgen.rules.questions.evidence import DEFAULT_MARGIN
from pytest_qgen.stats import Estimate
from pytest_qgen.tools.cure.pruning import Round, prune
from pytest_qgen.tools.cure.solvers import judge

__all__ = ["Cure", "cure"]

# With fewer, a solver's accuracy is mostly luck.
FEWEST_ITEMS = 100


@dataclass(frozen=True)
class Cure:
    """A set before and after pruning, as the pruners and the judge saw it."""

    before: Round
    after: Round
    judged_before: Estimate
    judged_after: Estimate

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
            return f"still {margin} or more from chance: {some(names)}"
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
    before = after = next(rounds)
    for later in rounds:
        after = later
    # The judge's folds are none that a pruner has used.
    judged_before = judged_after = judge(items, videos, seed - 1)
    if after is not before:
        kept = after.kept
        judged_after = judge([items[n] for n in kept], [videos[n] for n in kept], seed - 1)
    return Cure(before, after, judged_before, judged_after)

"""How a set is measured, as a whole and by task type, and when a distance from chance matters."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from pytest_qgen.formats.findings import Measure, Status
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.probes.option_table import numbered
from pytest_qgen.rules.findings import counted
from pytest_qgen.stats import Estimate, Guesses, Integers, against_chance, against_chance_by_group

DEFAULT_MARGIN = 5.0
# The chance that a fair set raises any error, which is shared out among all its comparisons.
FALSE_ALARMS = 0.01
# Fewer items are measured but not tested, so a tiny task type costs the others no power.
FEWEST_TESTED = 10
# A fair set is cleared on all its measures at once when the margin is this many standard errors.
_ERRORS_IN_MARGIN = 5
# In a set with more task types, those too small to test get no measures.
_MANY_TYPES = 100
# Beyond this, only the largest get any.
_MOST_TYPES = 1000
# A task type, or None for the whole set.
Scope = str | None


@dataclass(frozen=True)
class Standard:
    """What a set's measures are held to."""

    # The least distance from chance that matters, in percentage points.
    margin: float
    # How many tests share the chance of a false alarm.
    comparisons: int

    def __post_init__(self) -> None:
        if not 0 < self.margin < 100:
            raise ValueError(f"the margin is {self.margin}; expected points between 0 and 100")

    def is_large(self, gap: float) -> bool:
        """Whether a difference of two shares reaches the margin."""
        return round(100 * gap, 9) >= self.margin

    def is_significant(self, p: float) -> bool:
        """Whether luck is ruled out, with so many comparisons."""
        return p * self.comparisons < FALSE_ALARMS

    def judge(self, found: Estimate, *, below_counts: bool = True) -> Status:
        """A shortcut is large and significant. To be within the margin takes an equivalence test.

        Without `below_counts`, any result below chance is fair.
        """
        gap, reach = found.value - found.chance, found.at_most - found.chance
        if below_counts:
            gap, reach = abs(gap), max(reach, found.chance - found.at_least)
        elif gap < 0 and found.p > FALSE_ALARMS:
            # A solver with too few items to learn from is not cleared by its bad luck.
            reach -= gap
        if self.is_large(gap) and self.is_significant(found.p):
            return "shortcut"
        # Where all options tie there is no variance, but few items may well miss those that don't.
        could_miss = (1 - self.margin / 100) ** found.n > 0.05
        return "not enough evidence" if could_miss or self.is_large(reach) else "within margin"

    def why_undecided(self, n: int, chance: float) -> str:
        """Say why a measure on `n` items is neither a shortcut nor within the margin."""
        needed = math.ceil(chance * (1 - chance) * (100 * _ERRORS_IN_MARGIN / self.margin) ** 2)
        shortcut = f"a shortcut of {self.margin:g} points"
        if n < needed:
            why = f"it takes about {round(needed, 2 - len(str(needed)))} to rule out {shortcut}"
        else:
            why = f"{shortcut} is neither shown nor ruled out"
        return f"not enough evidence: {counted(n, 'item')}; {why}"


def as_measure(subject: str, name: str, found: Estimate, group: str | None = None) -> Measure:
    """Return an estimate in the form that reports hold, not yet judged."""
    return Measure(
        subject, name, found.value, found.low, found.high, group, found.n, found.chance, found.p
    )


def in_words(measure: Measure) -> str:
    """Return a measure's value, interval and chance, as the end of a sentence."""
    return (
        f"{measure.value:.1%} of {measure.n} items (95% interval {measure.low:.1%} to "
        f"{measure.high:.1%}), where chance gives {measure.chance:.1%}"
    ) + (", so a guesser gains by avoiding it" if measure.value < (measure.chance or 0) else "")


def points_off_chance(measure: Measure) -> float:
    """Return the size of a shortcut, by which a baseline tells that it got worse."""
    return round(100 * abs(measure.value - (measure.chance or 0)), 1)


def side_of_chance(measure: Measure) -> str:
    """Return "above chance" or "below chance"."""
    return "above chance" if measure.value > (measure.chance or 0) else "below chance"


def measured_types(items: Sequence[Question]) -> list[str]:
    """Return the task types that get measures of their own, sorted."""
    sizes = Counter(item.task_type for item in items)
    fewest = FEWEST_TESTED if len(sizes) > _MANY_TYPES else 1
    largest = sizes.most_common(_MOST_TYPES)
    return sorted(name for name, size in largest if name and fewest <= size < len(items))


class Scopes:
    """One or more items, with the video of each, and the task types to measure them by."""

    def __init__(
        self, items: Sequence[Question], videos: Sequence[str], types: Collection[str]
    ) -> None:
        self.items, self.videos = items, numbered(videos)
        self.types = numbered(item.task_type for item in items)
        names = list(dict.fromkeys(item.task_type for item in items))
        ends = np.cumsum(np.bincount(self.types))
        members = np.split(np.argsort(self.types, kind="stable"), ends[:-1])
        wanted = set(types)
        self._numbers = dict(sorted((name, n) for n, name in enumerate(names) if name in wanted))
        # The numbers of each scope's items. The whole set comes first.
        self.members: dict[Scope, Integers] = {None: np.arange(len(items))}
        self.members |= {name: members[number] for name, number in self._numbers.items()}

    def estimates(self, guesses: Guesses) -> dict[Scope, Estimate]:
        """Compare the guesses of each scope with chance."""
        found: dict[Scope, Estimate] = {None: against_chance(guesses, self.videos)}
        if self._numbers:
            by_type = against_chance_by_group(guesses, self.videos, self.types)
            found |= {name: by_type[number] for name, number in self._numbers.items()}
        return found


def share(subject: str, name: str, hits: Sequence[bool], videos: Sequence[str]) -> Measure:
    """The interval is Wilson's, widened where the things of one video go together."""
    coin = np.full(len(hits), 0.5)  # The interval does not depend on what chance is taken to be.
    found = against_chance(Guesses(np.array(hits, float), coin, coin**2), numbered(videos))
    return Measure(subject, name, found.value, found.low, found.high, n=found.n)


def in_percent(measure: Measure) -> str:
    """Return a share and its interval, as part of a sentence."""
    return f"{measure.value:.0%} (95% interval {measure.low:.0%} to {measure.high:.0%})"

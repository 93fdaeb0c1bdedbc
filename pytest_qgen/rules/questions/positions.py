"""Keys that favour a position, or can be told from the keys before them in the file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np
from scipy.special import chdtrc

from pytest_qgen.formats.findings import Measure, Status
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.probes.blind import VIEWS
from pytest_qgen.probes.option_table import SHORTCUTS, source_videos
from pytest_qgen.rules.findings import counted
from pytest_qgen.rules.questions.evidence import FEWEST_TESTED, Scopes, Standard, measured_types
from pytest_qgen.rules.questions.items import is_measurable
from pytest_qgen.stats import Booleans, Estimate, Floats, Guesses, Integers, against_chance

POSITION = "position_p"
# A perfect cycle in fewer keys could still be luck.
FEWEST_IN_ORDER = 20
# Any cycle of keys up to this length shows as keys that equal the one so many items before.
LONGEST_CYCLE = 60
# The cycles and up to nine steps, for the file and for its task types.
_PATTERNS_TRIED = 2 * (LONGEST_CYCLE + 9)
# A video that favours a position repeats keys in any order. That explains at most this share.
_MOST_REPEATS_BY_VIDEO = 0.25


class KeyPositions:
    """Where the keys of a set stand. Items without a usable key are left out."""

    def __init__(self, questions: Sequence[Question], margin: float) -> None:
        self.items = list(filter(is_measurable, questions))
        self.keys = np.array([item.key for item in self.items], np.int64)
        self.counts = np.array([len(item.options) for item in self.items], np.int64)
        self.types, self.videos = measured_types(self.items), source_videos(self.items)
        self.standard = Standard(margin, 1)
        if self.items:
            self.scopes = Scopes(self.items, self.videos, self.types)
            tested = sum(len(members) >= FEWEST_TESTED for members in self.scopes.members.values())
            # Each scope has its positions and every way of guessing, and the whole set its order.
            self.standard = Standard(margin, tested * (1 + len(SHORTCUTS) + len(VIEWS)) + 1)

    def position_measures(self, name: str = "") -> Iterator[Measure]:
        """Yield each scope's measure. A position is judged as the shortcut of always picking it."""
        if not self.items:
            return
        counts, by_position = self.counts, []
        for position in range(counts.max()):
            chances = (counts > position) / counts
            guesses = Guesses(1.0 * (self.keys == position), chances, chances * (1 - chances))
            by_position.append(self.scopes.estimates(guesses))
        for scope, members in self.scopes.members.items():
            found = [estimates[scope] for estimates in by_position if estimates[scope].chance]
            n = len(members)
            squares = sum(n * (each.value - each.chance) ** 2 / each.chance for each in found)
            yield Measure(
                name,
                POSITION,
                float(chdtrc(len(found) - 1, squares)),
                group=scope,
                n=n,
                chance=float((1 / counts[members]).mean()),
                p=min(1.0, len(found) * min(each.p for each in found)),
                status=_worst(found, self.standard),
                shares=[each.value for each in found],
                expected=[each.chance for each in found],
            )

    def pattern(self) -> "tuple[str, Integers, Pattern] | None":
        """Return an order in which the keys follow a pattern, the keys in it, and the pattern."""
        if len(self.items) < FEWEST_IN_ORDER:
            return None
        counts, videos, types = self.counts, self.scopes.videos, self.scopes.types
        orders = [("file order", np.arange(len(counts)), counts)]
        if self.types:
            by_type, kinds = np.argsort(types, kind="stable"), types * (counts.max() + 1) + counts
            orders.append(("file order within each task type", by_type, kinds))
        for name, order, kinds in orders:
            keys = _KeySequence(self.keys[order], counts[order], videos[order], kinds[order])
            if pattern := keys.pattern(self.standard):
                return name, keys.keys, pattern
        return None


def _worst(positions: list[Estimate], standard: Standard) -> Status:
    tested = positions[0].n >= FEWEST_TESTED
    each = (replace(one, p=one.p * len(positions) if tested else 1) for one in positions)
    statuses = set(map(standard.judge, each))
    if "shortcut" in statuses:
        return "shortcut"
    return "within margin" if statuses == {"within margin"} else "not enough evidence"


@dataclass(frozen=True)
class Pattern:
    """A way to tell a key from an earlier one, and how it does against a shuffled file."""

    # What the keys do, as in "equal the key 4 items before".
    text: str
    found: Estimate

    @property
    def gain(self) -> float:
        """The share of keys that it explains beyond chance."""
        return self.found.value - self.found.chance


@dataclass(frozen=True)
class _KeySequence:
    """Keys in some order, each with its item's number of options and its video."""

    keys: Integers
    counts: Integers
    videos: Integers
    # Items with one number here may favour a position together, which is not a pattern.
    kinds: Integers

    def pattern(self, standard: Standard) -> Pattern | None:
        """Return the simplest pattern that the keys follow beyond the margin and beyond luck."""
        tallies = _tallies(self.kinds, self.keys, self.counts.max())
        shares = tallies / np.maximum(tallies.sum(axis=1, keepdims=True), 1)
        tried = chain(self._cycles(shares, standard), self._steps(shares, standard))
        found = [each for each in tried if standard.is_significant(each.found.p * _PATTERNS_TRIED)]
        # Each multiple of a cycle is as good as the cycle, give or take some noise.
        best = max((each.gain for each in found), default=0)
        return next((each for each in found if each.gain >= 0.8 * best), None)

    def _cycles(self, shares: Floats, standard: Standard) -> Iterator[Pattern]:
        keys, videos = self.keys, self.videos
        in_video = _tallies(videos, keys, self.counts.max())
        local = (in_video[videos, keys] - 1) / np.maximum(in_video.sum(axis=1)[videos] - 1, 1)
        liking, cells = local - shares[self.kinds, keys], self.kinds * shares.shape[1]
        for length in range(1, min(LONGEST_CYCLE, len(keys) // 2) + 1):
            repeats = keys[length:] == keys[:-length]
            chance = shares.take(cells[length:] + keys[:-length])
            if not standard.is_large(repeats.mean() - chance.mean()):
                continue
            by_video = (liking[length:] * (videos[length:] == videos[:-length])).mean()
            chance = np.minimum(chance + np.clip(by_video, 0, _MOST_REPEATS_BY_VIDEO), 1)
            text = f"equal the key {counted(length, 'item')} before"
            yield from _if_large(text, repeats, chance, videos[length:], standard)

    def _steps(self, shares: Floats, standard: Standard) -> Iterator[Pattern]:
        """Find A, B, C that starts afresh now and then.

        Only changes of key count, since a set that was evened out as it grew avoids repeats.
        """
        at = np.flatnonzero((np.diff(self.keys) != 0) & (np.diff(self.counts) == 0)) + 1
        before, kinds = self.keys[at - 1], self.kinds[at]
        for step in range(1, self.counts.max()) if len(at) else ():
            guess = (before + step) % self.counts[at]
            chance = shares[kinds, guess] * (guess != before) / (1 - shares[kinds, before])
            text = f"that differ from the key before lie {counted(step, 'place')} after it"
            hits = self.keys[at] == guess
            yield from _if_large(text, hits, chance.clip(0, 1), self.videos[at], standard)


def _tallies(groups: Integers, keys: Integers, positions: int) -> Integers:
    """How many keys each group has at each position."""
    cells = np.bincount(groups * positions + keys, minlength=(groups.max() + 1) * positions)
    return cells.reshape(-1, positions)


def _if_large(
    text: str, hits: Booleans, chance: Floats, videos: Integers, standard: Standard
) -> Iterator[Pattern]:
    if standard.is_large(hits.mean() - chance.mean()):
        # As for one mean chance: a hit that was certain, or impossible, still counts as a trial.
        mean = np.full(len(hits), chance.mean())
        yield Pattern(
            text, against_chance(Guesses(hits.astype(float), mean, mean * (1 - mean)), videos)
        )

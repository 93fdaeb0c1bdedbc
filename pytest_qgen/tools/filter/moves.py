"""The fewest changes of place that leave no finding on the positions of a set's keys."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import ceil
from random import Random

from msgspec.structs import replace

from pytest_qgen.formats.questions.question import Question
from pytest_qgen.rules.questions.evidence import Scope
from pytest_qgen.rules.questions.items import is_measurable
from pytest_qgen.rules.questions.positions import KeyPositions

# A pattern is broken up in so many steps, and no further than it takes.
_STEPS = 10


def position_findings(items: Sequence[Question], margin: float) -> list[str]:
    """Say what the rules `shortcut-position` and `shortcut-order` would find."""
    keys = KeyPositions(items, margin)
    scopes = [f"in {scope}" if scope else "in the whole set" for scope in _uneven(keys)]
    pattern = ["the keys follow a pattern in the file"] if keys.pattern() else []
    return [f"the keys favour a position {scope}" for scope in scopes] + pattern


def evened_out(
    items: Sequence[Question], movable: Mapping[int, int], margin: float, rng: Random
) -> list[Question]:
    """Return the items with some keys moved.

    `movable` has, by their indexes and the safest first, how many of their options may move.
    """
    now = list(items)
    done: set[Scope] = set()
    while flagged := [scope for scope in _uneven(KeyPositions(now, margin)) if scope not in done]:
        # Task types go first, since that may be enough for the whole set.
        for scope in [scope for scope in flagged if scope] or flagged:
            _even_out(now, scope, movable, items)
            done.add(scope)
    size = ceil(len(movable) / _STEPS)
    for step in range(_STEPS):
        if not KeyPositions(now, margin).pattern():
            break
        _deal_again(now, dict([*movable.items()][step * size : (step + 1) * size]), items, rng)
    return now


def _uneven(keys: KeyPositions) -> list[Scope]:
    return [measure.group for measure in keys.position_measures() if measure.status == "shortcut"]


def _even_out(
    now: list[Question], scope: Scope, movable: Mapping[int, int], items: Sequence[Question]
) -> None:
    """Move keys from the positions with too many to those with too few."""
    inside = {n for n, q in enumerate(now) if is_measurable(q) and scope in (None, q.task_type)}
    # Both by the number of options, then by position.
    surplus: defaultdict[int, Counter[int]] = defaultdict(Counter)
    in_type: defaultdict[tuple[str, int], Counter[int]] = defaultdict(Counter)
    for item in map(now.__getitem__, inside):
        surplus[len(item.options)][item.key or 0] += 1
        in_type[item.task_type, len(item.options)][item.key or 0] += 1
    for count, keys in surplus.items():
        each, left_over = divmod(keys.total(), count)
        for rank, place in enumerate(sorted(range(count), key=lambda place: -keys[place])):
            keys[place] -= each + (rank < left_over)
    for number in (number for number in movable if number in inside):
        item = now[number]
        count, old = len(item.options), item.key or 0
        keys, own = surplus[count], in_type[item.task_type, count]
        # No task type may grow less even.
        free = [
            p
            for p in range(movable[number])
            if keys[p] < 0 and own[p] < min(own[old], own.total() / count)
        ]
        if keys[old] > 0 and free and old < movable[number]:
            # The safest items come first, and fill the last places.
            now[number] = _with_key_at(items[number], new := max(free))
            for tally in (keys, own):
                tally[old], tally[new] = tally[old] - 1, tally[new] + 1


def _deal_again(
    now: list[Question], movable: Mapping[int, int], items: Sequence[Question], rng: Random
) -> None:
    """Shuffle the positions among like items, which leaves every tally as it is."""
    alike = defaultdict(list)
    for number, reach in movable.items():
        if (now[number].key or 0) < reach:
            alike[now[number].task_type, len(now[number].options), reach].append(number)
    for group in alike.values():
        places = rng.sample([now[number].key or 0 for number in group], len(group))
        for number, place in zip(group, places, strict=True):
            now[number] = _with_key_at(items[number], place)


def _with_key_at(item: Question, place: int) -> Question:
    """The right option changes places with one other."""
    options, key = list(item.options), item.key or 0
    options[key], options[place] = options[place], options[key]
    return replace(item, options=options, key=place)

"""The fewest moves of keys that even out their positions, and which items are safe to move.

No test can prove that an item means the same in another order, so each only holds items back, in
whatever language. Those that pass are ranked too, and the plainest move first.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby, pairwise
from math import ceil
from random import Random
from typing import Any

from msgspec.structs import replace

from pytest_qgen.formats.questions.answers import as_index, is_position
from pytest_qgen.formats.questions.context import is_descriptive
from pytest_qgen.formats.questions.fields import as_text, names_in, unpacked
from pytest_qgen.formats.questions.fixed_options import points_at_option, stays_last
from pytest_qgen.formats.questions.question import Question, folded, label
from pytest_qgen.formats.questions.sets import Spelling
from pytest_qgen.rules.questions.evidence import Scope
from pytest_qgen.rules.questions.items import is_measurable
from pytest_qgen.rules.questions.positions import KeyPositions

# A pattern is broken up in so many steps, and no further than it takes.
_STEPS = 10
# A text keeps its place if it has it this often. A word must recur more to tell as much.
_SHARE_IN_PLACE, _FEWEST_TEXTS, _FEWEST_WORDS = 0.75, 2, 3
# The share of a field's values that makes something true of the field.
_MOST = 0.8
# An option with a word of its own is 0.8 odd, less the share of letter pairs that another has too.
_MOST_ODD_TO_MOVE = 0.6
# Of the Latin, Cyrillic and Greek alphabets. Two early letters may be labels, even if words.
_FIRST_LETTERS = "aаα"
# Thai, kana and Han.
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")
_ROMAN = re.compile(r"I{2,3}|IV|i{2,3}|iv")
# What tells `why_A` from `why_B`, or `score1` from `score2`.
_LABEL_IN_NAME = re.compile(r"(?<![a-z])[a-z](?![a-z])|(?<![A-Z])[A-Z](?![A-Za-z])|\d+")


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


class SetTexts:
    """What the texts of one set show about each of its items."""

    def __init__(self, items: Sequence[Question]) -> None:
        # For each text and each word: its uses by place, counted from the last option.
        self._text_places: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._word_places: defaultdict[str, Counter[int]] = defaultdict(Counter)
        for item in items:
            for place, text in enumerate(reversed(item.options)):
                self._text_places[folded(text)][place] += 1
                for word in _words(text):
                    self._word_places[word][place] += 1
        # A first option, or a question's start, speaks of no option. So its letters are words.
        firsts = (f"{item.options[0]}\n{item.question[:12]}" for item in items if item.options)
        lone = Counter(found for text in firsts for found in {*_letters(text)})
        self._words = {letter for (letter, leads), n in lone.items() if leads and n > 1}

    def doubt(self, item: Question) -> str:
        """Say why the item could mean something else in another order, if it could."""
        count = len(item.options)
        if any(self._has_label(text, count) or _has_number(text, count) for text in item.options):
            return "an option may hold another's label or number"
        if any(map(self._keeps_its_place, item.options)) or any(map(stays_last, item.options)):
            return 'an option keeps one place across the set, as "All of the above" does'
        if self.names_a_place(item.question, count) or any(map(points_at_option, item.options)):
            return "its text may name an option by its place"
        return ""

    def oddness(self, item: Question, place: int) -> float:
        """Return how far an option is from the item's others, and from the set's earlier ones.

        It is the share of a word's uses that are this late, at most, less its likeness to another.
        """
        pieces = list(map(_pieces, item.options))
        own = pieces.pop(place)
        likeness = max(len(own & other) / len(own | other) for other in pieces)
        uses = (self._word_places[word] for word in _words(item.options[place]))
        as_late = range(len(item.options) - place)
        shares = (sum(u[at] for at in as_late) / (u.total() + 0.25) for u in uses)
        return max(shares, default=1) - likeness

    def movable(self, item: Question) -> tuple[float, int]:
        """Return the item's rank, lowest for the plainest, and how many of its options may move.

        An option that speaks of the others is nearly always the last. A wording that the set has
        only once shows no more than that, so the last moves only if it is plainly like the rest.
        """
        count = len(item.options)
        last = self.oddness(item, count - 1)
        rank = max(last, self.oddness(item, count - 2)) if count > 2 else last
        return round(rank, 1), count if last <= _MOST_ODD_TO_MOVE else count - 1

    def names_a_place(self, text: str, count: int) -> bool:
        """For a text beside the options, in which only their own labels count."""
        labels = {label(place) for place in range(count)}
        found = {letter for letter, leads in _letters(text) if not self._is_word(letter, leads)}
        return not labels.isdisjoint(map(str.upper, found)) or points_at_option(text)

    def _has_label(self, text: str, count: int) -> bool:
        """Any letter by itself may be a label, in any script. So may "AC" and "II"."""
        letters, labels = list(_letters(text)), {label(place) for place in range(count)}
        runs = [run for run in _runs(text) if len(run) > 1]
        early = {chr(ord(first) + place) for first in _FIRST_LETTERS for place in range(count)}
        return (
            not all(self._is_word(*found) for found in letters)
            or len({letter.lower() for letter, _ in letters} & early) > 1
            or any(labels.issuperset(run) or _ROMAN.fullmatch(run) for run in runs)
        )

    def _is_word(self, letter: str, leads_a_word: bool) -> bool:
        return leads_a_word and not self._words.isdisjoint((letter, letter.lower()))

    def _keeps_its_place(self, text: str) -> bool:
        uses = self._text_places[folded(text)]
        if max(uses.values()) >= max(_FEWEST_TEXTS, _SHARE_IN_PLACE * uses.total()):
            return True
        places = (self._word_places[word] for word in _words(text))
        return any(last[0] >= max(_FEWEST_WORDS, _SHARE_IN_PLACE * last.total()) for last in places)


@cache
def _kind(character: str) -> str:
    """Letters with case are one kind and those without another, so "A和B" is three runs."""
    if character.isdigit():
        return "digit"
    if unicodedata.category(character)[0] not in "LM":
        return ""
    return "cased" if character.lower() != character.upper() else "uncased"


def _runs(text: str) -> list[str]:
    """Return its words and numbers, with "Ⓑ" as "B" and "②" as "2"."""
    plain = unicodedata.normalize("NFKC", re.sub("([\u2460-\u24ff\u2776-\u2793])", r" \1 ", text))
    return ["".join(run) for kind, run in groupby(plain, _kind) if kind]


def _letters(text: str) -> Iterator[tuple[str, bool]]:
    """Yield each letter that stands alone, and whether a word follows it as after an article."""
    for run, following in pairwise([*_runs(text), ""]):
        if len(run) == 1 and not run.isdigit():
            is_joined = any(f"{run}{gap}{following}" in text for gap in " '’")
            is_word = len(following) > 1 and _kind(following[0]) in (_kind(run), "digit")
            yield run, is_joined and is_word


def _has_number(text: str, count: int) -> bool:
    """Digits count in any script. Numerals such as 一 are parts of many words, so it takes two."""
    numbers = [run for run in _runs(text) if run.isdecimal() and len(run) < 3]
    numerals = {unicodedata.numeric(c, 0) for c in text if c.isalpha() and not c.isascii()}
    small = [n for n in numerals if 1 <= n <= count]
    return any(1 <= int(number) <= count for number in numbers) or len(small) > 1


def _words(text: str) -> set[str]:
    """Return its words and pairs of them. Without spaces, two characters are a word."""
    words: list[str] = []
    for run in _runs(text.casefold()):
        is_unspaced = len(run) > 2 and _UNSPACED.match(run)
        words += map("".join, pairwise(run)) if is_unspaced else [run]
    return {*words, *map(" ".join, pairwise(words))}


def _pieces(text: str) -> set[str]:
    """Return its pairs of characters, with all digits alike."""
    return set(map("".join, pairwise(re.sub(r"\d", "0", f" {folded(text)} "))))


def doubts_from_other_fields(
    items: Sequence[Question], spelling: Spelling, followers: Collection[str], texts: SetTexts
) -> dict[int, str]:
    """Return, by the item's index, a field that would not follow its options and may need to."""
    values, doubts = _other_values(spelling, followers), dict[int, str]()
    fewest = min(len(item.options) for item in items)
    series = Counter(_LABEL_IN_NAME.sub("#", path) for path in values if not path[:1].isdecimal())
    for path, cells in values.items():
        as_long = sum(
            isinstance(found[0], list) and len(found[0]) == len(items[number].options)
            for number, found in cells.items()
        )
        if series[_LABEL_IN_NAME.sub("#", path)] >= max(fewest, 2) or as_long >= _MOST * len(cells):
            doubtful, why = list(cells), "has an entry for each option"
        else:
            doubtful, why = _naming_places(path, cells, items, texts), "may name an option's place"
        for number in doubtful:
            doubts.setdefault(number, f"the field {path.replace('[]', '')} {why}")
    return doubts


def _other_values(
    spelling: Spelling, followers: Collection[str]
) -> dict[str, dict[int, list[Any]]]:
    """Return, for each path without a role, each item's values. A list's entries share a path."""
    columns, records = spelling.columns, spelling.records.rows
    roles = {columns.question, columns.id, columns.video, columns.task_type, columns.source_nodes}
    roles |= {*columns.option_fields, *followers, *(found.name for found in spelling.key_fields)}
    roles |= {
        name
        for role in ("ignore", "time_span", "context")
        for name in spelling.mapped.get(role, ())
    }
    # Where the options are `choices.text`, their labels are `choices.label`.
    holder = (columns.option_list or "").rpartition(".")[0]
    roles |= {f"{holder}.label"}
    values: defaultdict[str, dict[int, list[Any]]] = defaultdict(dict)

    def collect(path: str, value: object, number: int) -> None:
        value = unpacked(value)
        if path == holder and isinstance(value, list):
            # An option's other fields would stay behind when its text moves.
            objects = [entry for entry in value if isinstance(entry, dict)]
            for name in {f"{holder}.{name}" for name in names_in(objects)} - roles:
                values[name][number] = [value]
        elif path not in roles and not isinstance(value, bytes) and as_text(value):
            values[path].setdefault(number, []).append(value)
            for name, inner in value.items() if isinstance(value, dict) else ():
                collect(f"{path}.{name}", inner, number)
            for inner in value if isinstance(value, list) else ():
                collect(f"{path}[]", inner, number)

    for number, row in enumerate(spelling.rows):
        for name, value in records[row].items():
            collect(str(name), value, number)
    return values


def _naming_places(
    path: str, cells: dict[int, list[Any]], items: Sequence[Question], texts: SetTexts
) -> list[int]:
    """Return the items in which a field holds a position, or a text that speaks of one."""
    scalars = [
        (number, as_text(value), items[number].options)
        for number, values in cells.items()
        for value in values
        if not isinstance(value, list | dict) and as_text(value) not in items[number].options
    ]
    numbers = [(n, text, options) for n, text, options in scalars if as_index(text) is not None]
    small = [n for n, text, options in numbers if is_position(text, len(options))]
    distinct = {text for _, text, _ in numbers}
    # A constant, or a flag, cannot be following keys that take more positions than it has values.
    is_flag = len(distinct) <= 2 and len({items[n].key for n in small}) > len(distinct)
    is_measure = len(small) < _MOST * sum(not text.startswith("-") for _, text, _ in numbers)
    is_unrelated = is_flag or is_measure or is_descriptive(path.rpartition(".")[2])

    def speaks_of_one(text: str, options: list[str]) -> bool:
        if " " not in text and text.isascii():  # An id or a file's name is no prose.
            return as_index(text) is None and is_position(text, len(options))
        return texts.names_a_place(text, len(options)) or all(each in text for each in options)

    return ([] if is_unrelated else small) + [
        n for n, text, options in scalars if speaks_of_one(text, options)
    ]

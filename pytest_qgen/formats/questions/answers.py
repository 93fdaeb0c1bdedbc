"""Each item's key, from all the fields that give one: as a letter, a label, an index or a text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from pytest_qgen.formats.questions.layouts import Columns
from pytest_qgen.formats.questions.options import split_label
from pytest_qgen.formats.questions.question import folded, label
from pytest_qgen.formats.questions.values import as_text, unpacked

READINGS = {
    "letter": "letters",
    "label": "the options' own labels",
    "index0": "indexes from 0",
    "index1": "indexes from 1",
    "text": "the options' text",
}
Keys = list[int | None]

_TO_FULL_WIDTH = 0xFEE0
_FORMS = ("{}", "{}.", "{})", "({})", "{}:", "[{}]", "（{}）", "Option {}", "option {}", "**{}**")
_LETTERS = {
    form.format(spelt): position
    for position, letter in enumerate(ascii_uppercase)
    for narrow in (letter, letter.lower())
    for spelt in (narrow, chr(ord(narrow) + _TO_FULL_WIDTH))
    for form in _FORMS
}
# A spreadsheet may save 2 as 2.0 or 2,00.
_INDEX = re.compile(r"(-?\d{1,9})(?:[.,]0*)?")


@dataclass(frozen=True)
class Offered:
    """What the items of a set offer, which their answers must name."""

    options: Sequence[list[str]]
    # For each item, its options' labels where those stand apart from the texts. Else empty.
    labels: Sequence[list[str]]


def letter_position(answer: str) -> int | None:
    """Return the position that "B", "(b)" or the like names."""
    return _LETTERS.get(answer)


def as_index(answer: str) -> int | None:
    """Return the whole number that the answer is, or None."""
    match = _INDEX.fullmatch(answer)
    return int(match[1]) if match else None


def is_position(answer: str, count: int = 10) -> bool:
    """Tell whether this could be the letter, or the index from 0 or 1, of one of the options."""
    index = as_index(answer)
    return _LETTERS.get(answer, count) < count if index is None else 0 <= index <= count


def is_one_hot(value: object) -> bool:
    """Tell whether a list marks one option among several, like [0, 1, 0]."""
    if not isinstance(value, list) or len(value) < 2:
        return False
    return value.count(1) == 1 and value.count(0) == len(value) - 1


def answer_text(value: object) -> str:
    """Also take a list of one answer, a list like [0, 1, 0], and scores by the options' text."""
    if isinstance(value, str) and not value.startswith(("['", '["')):
        return value.strip()
    inner = unpacked(value)
    if isinstance(inner, dict) and is_one_hot(list(inner.values())):
        return as_text(max(inner, key=inner.__getitem__))
    if is_one_hot(inner):
        return label(inner.index(1))
    if isinstance(inner, list) and len(inner) < 2:
        return as_text(inner[0]) if inner else ""
    return as_text(value)


def _possible_readings(answers: Sequence[str], offered: Offered) -> dict[str, Keys]:
    """Return the keys under each reading that the answers allow. Only exact spellings count."""
    distinct = set(answers)
    allowed = {
        "letter": not distinct.isdisjoint(_LETTERS),
        "label": any(map(any, offered.labels)),
        **dict.fromkeys(("index0", "index1"), any(map(_INDEX.fullmatch, distinct))),
        "text": True,
    }
    return {name: _exact_keys(answers, offered, name) for name in allowed if allowed[name]}


def _best_readings(answers: Sequence[str], readings: dict[str, Keys]) -> list[str]:
    """Return the reading that explains most answers, and those that tie with it."""
    explained = {reading: len(keys) - keys.count(None) for reading, keys in readings.items()}
    # What is neither a letter nor a number speaks for text, even if it is spelt a little off.
    wordy = {a for a in set(answers) if a and a not in _LETTERS and not _INDEX.fullmatch(a)}
    if wordy and "text" in readings:
        rows = zip(answers, *readings.values(), strict=True)
        explained["text"] += sum(a in wordy and keys.count(None) == len(keys) for a, *keys in rows)
    return [reading for reading in readings if explained[reading] == max(explained.values())]


def keys_for(answers: Sequence[str], offered: Offered, reading: str) -> Keys:
    """Return each answer's position under the reading, or None where it names no option."""
    keys = _exact_keys(answers, offered, reading)
    for number, key in enumerate(keys):
        if key is None and answers[number]:
            keys[number] = _loose_key(answers[number], offered.options[number], reading)
    return keys


def _exact_keys(answers: Sequence[str], offered: Offered, reading: str) -> Keys:
    """Like `keys_for`, but only for the answers that are spelt as the reading expects."""
    if reading in ("text", "label"):
        pairs = zip(answers, offered.options if reading == "text" else offered.labels, strict=True)
        return [texts.index(a) if a and a in texts else None for a, texts in pairs]
    positions = _LETTERS
    if reading != "letter":
        indexes = ((answer, as_index(answer)) for answer in set(answers))
        positions = {a: i - (reading == "index1") for a, i in indexes if i is not None}
    pairs = zip(answers, offered.options, strict=True)
    return [key if 0 <= (key := positions.get(a, -1)) < len(texts) else None for a, texts in pairs]


def _loose_key(answer: str, options: list[str], reading: str) -> int | None:
    """Take an answer that is spelt unlike the rest, such as "B. lid" or "Lid."."""
    if reading.startswith("index") and as_index(answer) is not None:
        return None
    texts = list(map(folded, options))
    position, rest = split_label(answer)
    if position is not None and rest and texts[position : position + 1] == [folded(rest)]:
        return position
    if answer in options:
        return options.index(answer)
    for spelt in (texts, [folded(split_label(option)[1]) for option in options]):
        if spelt.count(folded(answer)) == 1:
            return spelt.index(folded(answer))
    position = _LETTERS.get(answer, len(options))
    return position if position < len(options) else None


class AmbiguousAnswers(Exception):
    """Two readings fit the answers equally well, and give different keys."""

    def __init__(self, readings: list[str]) -> None:
        super().__init__(" or ".join(READINGS[reading] for reading in readings))
        self.readings = readings


@dataclass
class KeyField:
    """A field that names an option."""

    name: str
    # Its value in each item, as text.
    answers: Sequence[str] = field(repr=False)
    # The readings that fit it best. Where there are several, nothing in the file decides.
    readings: list[str]
    # The position that it names in each item, under the first of them.
    keys: Keys = field(repr=False)


@dataclass
class SetKeys:
    """The keys of a set."""

    # The field that leads comes first. The others fill its gaps.
    fields: list[KeyField]
    keys: Keys
    # By the item's index: how its fields disagree.
    conflicts: dict[int, str]


def read_keys(
    answers: Mapping[str, Sequence[str]], offered: Offered, columns: Columns, reading: str | None
) -> SetKeys:
    """Read the keys from `answers`, by field. `reading` is the user's word on how they read."""
    fields = [
        fitted_to([None] * len(texts), name, texts, offered) for name, texts in answers.items()
    ]
    usable = [found for found in fields if _names_options(found)]
    lead, *others = usable or [max(fields, key=lambda found: any(found.answers))]
    if reading and not any(reading in found.readings for found in (lead, *others)):
        lead.readings = [reading]
    _settle(lead, offered, [reading, "label"], others, columns.usual_readings)

    kept, keys, conflicts = [lead], list(lead.keys), dict[int, str]()
    for other in others:
        other = fitted_to(lead.keys, other.name, other.answers, offered)
        if other.name in columns.possible_answers and not _is_a_key(other, lead.keys, offered):
            continue
        if any(a is None and b is not None for a, b in zip(keys, other.keys, strict=True)):
            _settle(other, offered, [reading, "label"], [lead], columns.usual_readings)
        for number, (key, own) in enumerate(zip(keys, other.keys, strict=True)):
            if key == own:
                continue
            giver = next((found for found in kept if _says(found, number)), None)
            options = offered.options[number]
            is_same = key is not None and own is not None and options[key] == options[own]
            if giver and _says(other, number) and not is_same:
                conflicts[number] = f"{_claim(giver, number)}, but {_claim(other, number)}"
            keys[number] = own if key is None else key
        kept.append(other)
    return SetKeys(kept, keys, conflicts)


def fitted_to(keys: Keys, name: str, answers: Sequence[str], offered: Offered) -> KeyField:
    """Read a field in the way that explains it best and agrees most with the keys."""
    readings = _possible_readings(answers, offered)
    best = _best_readings(answers, readings)
    agreeing = {reading: _agreement(readings[reading], keys) for reading in best}
    best = [reading for reading in best if agreeing[reading] == max(agreeing.values())]
    return KeyField(name, answers, best, keys_for(answers, offered, best[0]))


def _agreement(ones: Keys, others: Keys) -> int:
    """Count the items in which both name the same position."""
    return sum(a == b and a is not None for a, b in zip(ones, others, strict=True))


def _names_options(found: KeyField) -> bool:
    named = len(found.keys) - found.keys.count(None)
    return named > 0 and 2 * named >= sum(map(bool, found.answers))


def _settle(
    found: KeyField,
    offered: Offered,
    preferred: Sequence[str | None],
    witnesses: Sequence[KeyField],
    usual: Sequence[str],
) -> None:
    """Leave the field one reading: a preferred one, the one that others bear out, or the usual."""
    if len(found.readings) == 1 and found.readings[0] not in preferred:
        return
    keys = {reading: keys_for(found.answers, offered, reading) for reading in found.readings}
    support = {r: sum(_agreement(keys[r], other.keys) for other in witnesses) for r in keys}
    best = [reading for reading in keys if support[reading] == max(support.values())]
    choices = [reading for reading in preferred if reading and reading in keys]
    if choices in ([], ["label"]) and all(keys[r] == keys[best[0]] for r in best + choices):
        # Where the options are "1", "2", ... both fit, and `qgen filter` must know of the doubt.
        found.readings, found.keys = best, keys[best[0]]
        return
    choices += [reading for reading in usual if reading in best]
    if not choices:
        raise AmbiguousAnswers(best)
    found.readings, found.keys = choices[:1], keys[choices[0]]


def _is_a_key(found: KeyField, keys: Keys, offered: Offered) -> bool:
    """A `label` or `target` may be a class or a thing. Letters, or every index, give it away."""
    both = sum(a is not None and b is not None for a, b in zip(found.keys, keys, strict=True))
    if 2 * _agreement(found.keys, keys) >= both or found.readings[0] in ("letter", "label"):
        return True
    positions = set(found.keys) - {None}
    is_index = found.readings[0] != "text" and len(positions) > 2
    return is_index and len(positions) == max(map(len, offered.options))


def _says(found: KeyField, number: int) -> bool:
    """A paraphrase of the key, or the -1 of a withheld one, contradicts nothing. "F" does."""
    answer = found.answers[number]
    if found.keys[number] is not None:
        return True
    index = as_index(answer)
    is_position = letter_position(answer) is not None or (index is not None and index >= 0)
    return is_position and found.readings[0] != "text"


def _claim(found: KeyField, number: int) -> str:
    key = found.keys[number]
    named = "no option" if key is None else f"option {label(key)}"
    return f"{found.name} ({found.answers[number][:40]!r}) names {named}"

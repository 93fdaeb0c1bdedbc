"""Each item's key, from all the fields that give one: as a letter, a label, an index or a text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from pytest_qgen.formats.questions.fields import Columns, as_text, unpacked
from pytest_qgen.formats.questions.options import Texts, split_label
from pytest_qgen.formats.questions.question import folded, label

READINGS = {
    "letter": "letters",
    "label": "the options' own labels",
    "index0": "indexes from 0",
    "index1": "indexes from 1",
    "text": "the options' text",
}
Keys = Sequence[int | None]

_TO_FULL_WIDTH = 0xFEE0
_FORMS = ("{}", "{}.", "{})", "({})", "{}:", "[{}]", "（{}）", "Option {}", "option {}", "**{}**")
# The position that "B", "(b)" or the like names.
LETTERS = {
    form.format(spelt): position
    for position, letter in enumerate(ascii_uppercase)
    for narrow in (letter, letter.lower())
    for spelt in (narrow, chr(ord(narrow) + _TO_FULL_WIDTH))
    for form in _FORMS
}
# A spreadsheet may save 2 as 2.0 or 2,00.
_INDEX = re.compile(r"(-?\d{1,9})(?:[.,]0*)?")


class AmbiguousAnswers(Exception):
    """Several readings fit the answers equally well, and give different keys. They are `args`."""


@dataclass
class KeyField:
    """A field that names an option."""

    name: str
    # Its value in each item, as text.
    answers: Sequence[str]
    # The readings that fit it best. Where there are several, nothing in the file decides.
    readings: list[str]
    # The position that it names in each item, under the first of them.
    keys: Keys


def as_index(answer: str) -> int | None:
    """Return the whole number that the answer is, or None."""
    match = _INDEX.fullmatch(answer)
    return int(match[1]) if match else None


def is_position(answer: str, count: int = 10) -> bool:
    """Tell whether this could be the letter, or the index from 0 or 1, of one of the options."""
    index = as_index(answer)
    return LETTERS.get(answer, count) < count if index is None else 0 <= index <= count


def answer_text(value: object) -> str:
    """Also take a list of one answer."""
    if isinstance(value, str) and not value.startswith(("['", '["')):
        return value.strip()
    inner = unpacked(value)
    if isinstance(inner, list) and len(inner) < 2:
        return as_text(inner[0]) if inner else ""
    return as_text(value)


def keys_for(answers: Sequence[str], texts: Texts, reading: str) -> Keys:
    """Return each answer's position under the reading, or None where it names no option."""
    rows = zip(_exact_keys(answers, texts, reading), answers, texts.options, strict=True)
    return [_loose_key(a, options, reading) if k is None and a else k for k, a, options in rows]


def _exact_keys(answers: Sequence[str], texts: Texts, reading: str) -> Keys:
    if reading in ("text", "label"):
        pairs = zip(answers, texts.options if reading == "text" else texts.labels, strict=True)
        return [names.index(a) if a and a in names else None for a, names in pairs]
    positions = LETTERS
    if reading != "letter":
        indexes = ((answer, as_index(answer)) for answer in set(answers))
        positions = {a: i - (reading == "index1") for a, i in indexes if i is not None}
    pairs = zip(answers, texts.options, strict=True)
    return [key if 0 <= (key := positions.get(a, -1)) < len(row) else None for a, row in pairs]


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
    position = LETTERS.get(answer, len(options))
    return position if position < len(options) else None


def fitted(name: str, answers: Sequence[str], texts: Texts, keys: Keys = ()) -> KeyField:
    """Read a field in the way that explains most of it, and then agrees most with the keys."""
    exact = {reading: _exact_keys(answers, texts, reading) for reading in READINGS}
    explained = {reading: len(found) - found.count(None) for reading, found in exact.items()}
    # What is neither a letter nor a number speaks for text, even if it is spelt a little off.
    wordy = {a for a in set(answers) if a and a not in LETTERS and not _INDEX.fullmatch(a)}
    rows = zip(answers, *exact.values(), strict=True) if wordy else ()
    explained["text"] += sum(a in wordy and found.count(None) == len(found) for a, *found in rows)
    merit = {r: (explained[r], _agreement(exact[r], keys)) for r in READINGS if explained[r]}
    best = [reading for reading in merit if merit[reading] == max(merit.values())] or ["text"]
    return KeyField(name, answers, best, keys_for(answers, texts, best[0]))


def read_keys(
    answers: Mapping[str, Sequence[str]], texts: Texts, columns: Columns, reading: str | None
) -> tuple[list[KeyField], Keys, dict[int, str]]:
    """Return the fields that hold keys, the keys, and by the item's index how its fields disagree.

    The first field leads, and the others fill its gaps. `reading` is the user's word.
    """
    fields = [fitted(name, cells, texts) for name, cells in answers.items()]
    usable = [f for f in fields if 2 * _agreement(f.keys, f.keys) >= max(1, _filled(f.answers))]
    lead, *others = usable or [max(fields, key=lambda found: any(found.answers))]
    if reading and not any(reading in found.readings for found in (lead, *others)):
        lead.readings = [reading]
    if len(lead.readings) > 1 and others and reading not in lead.readings:
        lead = fitted(lead.name, lead.answers, texts, others[0].keys)
    _settle(lead, texts, reading, columns)
    kept, keys, conflicts = [lead], list(lead.keys), dict[int, str]()
    for other in others:
        other = fitted(other.name, other.answers, texts, lead.keys)
        if other.name in columns.possible_answers and not _is_a_key(other, lead.keys):
            continue
        if any(a is None and b is not None for a, b in zip(keys, other.keys, strict=True)):
            _settle(other, texts, reading, columns)
        for number, options in enumerate(texts.options):
            key, own = keys[number], other.keys[number]
            if key == own or (None not in (key, own) and options[key or 0] == options[own or 0]):
                continue
            claims = [claim for found in kept if (claim := _claim(found, number))]
            if claims and (claim := _claim(other, number)):
                conflicts[number] = f"{claims[0]}, but {claim}"
            keys[number] = own if key is None else key
        kept.append(other)
    return kept, keys, conflicts


def _filled(answers: Sequence[str]) -> int:
    return len(answers) - answers.count("")


def _agreement(ones: Keys, others: Keys) -> int:
    """Count the items in which both name the same position."""
    return sum(a == b and a is not None for a, b in zip(ones, others, strict=False))


def _settle(found: KeyField, texts: Texts, reading: str | None, columns: Columns) -> None:
    """Leave the field one reading: the user's, the options' own labels, or its layout's."""
    if len(found.readings) == 1 and reading not in found.readings:
        return
    keys = {each: keys_for(found.answers, texts, each) for each in found.readings}
    if reading not in keys and all(each == found.keys for each in keys.values()):
        return  # Where the options are "1", "2", ... both fit, and the filter must know of that.
    choices = [each for each in (reading, "label", *columns.usual_readings) if each in keys]
    if not (choices and choices[0]):
        raise AmbiguousAnswers(*found.readings)
    found.readings, found.keys = [choices[0]], keys[choices[0]]


def _is_a_key(found: KeyField, keys: Keys) -> bool:
    """A `label` or `target` may be a class or a thing, unless it holds letters or mostly agrees."""
    both = sum(a is not None and b is not None for a, b in zip(found.keys, keys, strict=True))
    return 2 * _agreement(found.keys, keys) >= both or found.readings[0] in ("letter", "label")


def _claim(found: KeyField, number: int) -> str:
    """A paraphrase of the key, or the -1 of a withheld one, claims nothing. "F" does."""
    answer, key = found.answers[number], found.keys[number]
    is_place = answer in LETTERS or (as_index(answer) is not None and not answer.startswith("-"))
    if key is None and (found.readings[0] == "text" or not is_place):
        return ""
    named = "no option" if key is None else f"option {label(key)}"
    return f"{found.name} ({answer[:40]!r}) names {named}"

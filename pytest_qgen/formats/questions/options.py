"""An item's options as its record spells them, and the labels such as "A." before them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

from pytest_qgen.formats.questions.fields import Columns, Record, as_text, column, unpacked
from pytest_qgen.formats.questions.fixed_options import stays_last
from pytest_qgen.formats.questions.question import label

_LABEL = re.compile(
    # "e.g. a cup" and "2.5 litres" have none, and nor has "C opens a tin".
    r"\s*[(（\[]?(?:([A-Za-z])(?:\.(?![a-z]\.)| ?\)|[:：）\]、．])|(\d\d?)(?:\.(?=\s)|[)）、]))\s*"
)
_USUAL = {count: [f"{letter}. " for letter in ascii_uppercase[:count]] for count in range(2, 27)}
# Like "(a)(c)(b)" or "(1) -> (3)": an order of steps that the question has numbered.
_SEQUENCE = re.compile(
    r"[(（\[]?\w\w?[)）\]](?:(?:,? (?:and|or|then) \(?|\W{0,5})\w\w?[)）\]])+\W*"
)
_HEADING = re.compile(r"(?i)\b(?:answer )?(?:options|choices|candidates)(?: are)?\s?[:：]\Z")
# What fewer of a set's items do is a slip or an accident: blank last cells, or labels.
_RARE = 0.05
_FEWEST_LABELLED = 5
# In A, B, J, K the letters are initials. In A, B, D, E one option is lost.
_MOST_LETTERS_LEFT_OUT = 2


class NotText(Exception):
    """A list or an object stands where a question or an option belongs."""


@dataclass
class Texts:
    """An entry of each list for each record."""

    stems: list[str]
    options: list[list[str]]
    # The options' labels where those stand apart, as an object's keys do. Else empty.
    labels: list[list[str]]


def read_texts(records: Sequence[Record], columns: Columns) -> Texts:
    """Any labels are still before the options. Raise NotText where a text is none."""
    stems = list(map(_text, column(records, columns.question or "")))
    texts = Texts(stems, [[]] * len(records), [[]] * len(records))
    if path := columns.option_list:
        values = list(map(unpacked, column(records, path)))
        texts.options = list(map(entries_in, values))
        texts.labels = [[*map(str, labels_in(v))] if isinstance(v, dict) else [] for v in values]
        if holder := str(path).rpartition(".")[0]:
            beside = column(records, f"{holder}.label")
            pairs = zip(beside, texts.labels, strict=True)
            texts.labels = [entries_in(a) if isinstance(a, list) else b for a, b in pairs]
    elif names := columns.option_fields:
        rows = zip(*(column(records, name) for name in names), strict=True)
        texts.options = _without_padding(list(map(_spread, rows)))
        if not any(map(str.isdecimal, names)):
            texts.labels = [names[: len(options)] for options in texts.options]
    _take_from_stems(texts)
    return texts


def _text(value: object) -> str:
    if isinstance(value, list | tuple | dict):
        raise NotText
    return as_text(value)


def _spread(cells: Sequence[Any]) -> list[str]:
    """A mapping may join the right answer's field with a list of wrong ones."""
    try:
        return list(map(str.strip, cells))
    except TypeError:
        return [_text(e) for cell in cells for e in (cell if isinstance(cell, list) else [cell])]


def _without_padding(rows: list[list[str]]) -> list[list[str]]:
    filled = [row for row in rows if any(row)]
    while filled and not any(row[-1] for row in filled):
        for row in filled:
            row.pop()
    if sum(not row[-1] for row in filled) > _RARE * len(filled):
        for row in filled:
            while not row[-1]:
                row.pop()
    return [row if any(row) else [] for row in rows]


def entries_in(value: object) -> list[str]:
    """Return the texts of a list, of an object by label, or of a cell's lines."""
    value = unpacked(value)
    if isinstance(value, dict):
        value = [value.get(name) for name in labels_in(value)]
    if isinstance(value, list):
        return list(map(_text, value))
    text = as_text(value)
    return [part.strip() for part in text.split("\n" if "\n" in text else "|") if part.strip()]


def labels_in(options: dict[str, Any]) -> list[str]:
    """Return them in order, with any that is left out, so that the others keep their place."""
    spelt = {str(name).upper(): name for name in options}
    if "A" in spelt and len(spelt) == len(options) and spelt.keys() <= set(ascii_uppercase):
        return [spelt.get(letter, letter) for letter in ascii_uppercase if letter <= max(spelt)]
    return sorted(options, key=lambda name: str(name).upper().zfill(9))  # 2 comes before 10.


def _take_from_stems(texts: Texts) -> None:
    """Where an item has no other options, they are its question's labelled last lines."""
    found = {n: _parts(stem) for n, stem in enumerate(texts.stems) if not texts.options[n]}
    # An option may go on in further lines. One that closes several items is an instruction.
    closing = Counter(line for parts in found.values() for line in parts[-1][1:])
    for number, (stem, *options) in found.items():
        if len(options) > 1:
            last = options[-1]
            end = next((n for n in range(1, len(last)) if closing[last[n]] > 1), len(last))
            stem[-1] = _HEADING.sub("", stem[-1]).rstrip()
            texts.stems[number] = "\n".join(filter(None, stem + last[end:]))
            texts.options[number] = list(map("\n".join, [*options[:-1], last[:end]]))


def _parts(text: str) -> list[list[str]]:
    """Return the lines of the question, and then those of each option."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    positions = [split_label(line)[0] for line in lines]
    first = max((n for n, position in enumerate(positions) if n and position == 0), default=0)
    starts = [n for n in range(first, len(lines)) if first and positions[n] is not None]
    return [lines[a:b] for a, b in zip([0, *starts], [*starts, None], strict=True)]


def split_label(text: str) -> tuple[int | None, str]:
    """Return the position that a label like "B." or "(2)" names, and the rest."""
    if not (match := _LABEL.match(text)):
        return None, text
    position = ord(match[1].upper()) - ord("A") if match[1] else int(match[2]) - 1
    return (position, text[match.end() :]) if position >= 0 else (None, text)


def without_labels(
    rows: list[list[str]], *, answers_are_labels: bool
) -> tuple[list[list[str]], dict[int, str]]:
    """Remove the labels, where the set as a whole has them. Else "B. Quill" is somebody's name.

    Also return, by the item's index, what is wrong with its labels.
    """
    found = {
        number: arranged
        for number, row in enumerate(rows)
        if len(row) > 1 and (arranged := _arranged(row, answers_are_labels))
    }
    total = sum(map(any, rows))
    if 2 * len(found) < total:  # A set that was joined from several files may have a labelled part.
        found = {n: each for n, each in found.items() if each[1] is None}
        if len(found) < max(_FEWEST_LABELLED, _RARE * total):
            found = {n: f for n, f in found.items() if answers_are_labels and not _are_names(f[0])}
    options = [found[n][0] if n in found else row for n, row in enumerate(rows)]
    return options, {number: fault for number, (_, fault) in found.items() if fault}


def _are_names(texts: list[str]) -> bool:
    """After an initial comes a name, as in "A. Van Dyke" or "B. subtilis"."""
    return all(text.isalpha() or text.istitle() for text in texts)


def _arranged(options: list[str], answers_are_labels: bool) -> tuple[list[str], str | None] | None:
    """Return the texts and what is wrong with their labels, which is None for a whole run."""
    if [option[:3] for option in options] == _USUAL.get(len(options)):
        return [option[3:].lstrip() for option in options], None
    if sum(map(bool, map(_LABEL.match, options))) < 2:
        return None
    positions, texts = zip(*map(split_label, options), strict=True)
    given = [position for position in positions if position is not None]
    are_steps = 2 * sum(map(bool, map(_SEQUENCE.fullmatch, options))) > len(options)
    are_initials = max(given, default=0) >= len(options) + _MOST_LETTERS_LEFT_OUT
    if len(given) < 2 or not any(texts) or are_steps or are_initials:
        return None
    in_place = sum(position == place for place, position in enumerate(positions))
    if in_place == len(given):
        if None not in positions:
            return list(texts), None
        bare = positions.index(None)
        is_stray = bare > max(given) and texts[bare] and not stays_last(texts[bare])
        return list(texts), f"its entry {bare + 1} has no label" if is_stray else ""
    run = ", ".join("none" if position is None else label(position) for position in positions[:12])
    fault = f"its options' labels run {run}"
    if len(set(given)) < len(given):
        return (list(texts), fault) if 2 * in_place >= len(options) else None
    is_shuffled = answers_are_labels and sorted(given) == list(range(len(options)))
    if not is_shuffled and (given != sorted(given) or given[0] > 1):
        return None
    # An answer means the label, wherever that is. A letter that is left out is an empty option.
    parts: list[list[str]] = [[] for _ in range(max(given) + 1)]
    current = given[0]
    for position, text in zip(positions, texts, strict=True):
        current = current if position is None else position
        parts[current].append(text)
    return [" ".join(filter(None, part)) for part in parts], fault if None in positions else ""

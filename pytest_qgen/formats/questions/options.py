"""An item's options as its record spells them, and the labels such as "A." before them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

from pytest_qgen.formats.questions.fixed_options import stays_last
from pytest_qgen.formats.questions.layouts import Columns, FieldMap, plain
from pytest_qgen.formats.questions.question import label
from pytest_qgen.formats.questions.values import (
    NotText,
    Record,
    as_text,
    column,
    only_text,
    unpacked,
    value_at,
)

# The fields of an option that is an object.
_TEXT_NAMES = ("text", "content", "option", "choice", "value", "answer", "optiontext")
_LABEL_NAMES = ("label", "letter", "key", "id", "choiceid", "optionid")
_INLINE_LABEL = re.compile(r"(?<![^\s,;，；:：?？])([(（\[]?)([A-Za-z])( ?[)）\]]|[.:：、．])")
_HEADING = re.compile(r"(?i)\b(?:answer )?(?:options|choices|candidates)(?: are)?\s?[:：]\Z")
_INSTRUCTION = re.compile(
    r"(?i)(?:the )?(?:best |correct |final )?answer\b|(?:please|select|choose|respond|reply|only)\b"
    r"|请|答案"
)
# Blank last cells pad an item with fewer options, unless so few rows have them that it is a slip.
_LEAST_SHARE_PADDED = 0.05

_LABEL = re.compile(
    # "e.g. a cup" and "2.5 litres" have none, and nor has "C opens a tin".
    r"\s*[(（\[]?(?:([A-Za-z])(?:\.(?![a-z]\.)| ?\)|[:：）\]、．])|(\d\d?)(?:\.(?=\s)|[)）、]))\s*"
)
_USUAL = {count: [f"{letter}. " for letter in ascii_uppercase[:count]] for count in range(2, 27)}
# Like "(a)(c)(b)" or "(1) -> (3)": an order of steps that the question has numbered.
_SEQUENCE = re.compile(
    r"[(（\[]?\w\w?[)）\]](?:(?:,? (?:and|or|then) \(?|\W{0,5})\w\w?[)）\]])+\W*"
)
# A part of a set that was joined from several files may have labels where the rest has none.
_FEWEST_LABELLED, _LEAST_SHARE_LABELLED = 5, 0.05
# In A, B, J, K the letters are initials. In A, B, D, E one option is lost.
_MOST_LETTERS_LEFT_OUT = 2


@dataclass
class Texts:
    """An entry of each list for each record."""

    stems: list[str]
    # With any labels, such as "A.", still before them.
    options: list[list[str]]
    # The options' labels where those stand apart, as an object's keys do. Else empty.
    labels: list[list[str]]


def option_source(records: Sequence[Record], path: str) -> tuple[str, str]:
    """Part a path like `choices.text` into the field with the options, and their text's name."""
    holder, _, name = str(path).rpartition(".")
    sample = next(filter(None, (unpacked(value_at(r, holder)) for r in records if holder)), None)
    if isinstance(sample, list) or (isinstance(sample, dict) and plain(name) == "text"):
        return holder, name
    return path, ""


def read_texts(records: Sequence[Record], columns: Columns, mapped: FieldMap) -> Texts:
    """Raise NotText for a list or an object where a text belongs."""
    stems = list(map(only_text, column(records, columns.question or "")))
    labels: list[list[str]] = [[]] * len(records)
    if columns.option_list:
        path, text_name = option_source(records, columns.option_list)
        entries = [entries_in(value, text_name) for value in column(records, path)]
        options, labels = [texts for texts, _ in entries], [names for _, names in entries]
    elif names := columns.option_fields:
        rows = zip(*(column(records, name) for name in names), strict=True)
        # A user may join the key's field with a list of wrong options.
        read = _spread if "options" in mapped else _trimmed
        options = _without_padding(list(map(read, rows)))
        if not any(map(str.isdecimal, names)):
            labels = [names[: len(texts)] for texts in options]
    else:
        options = [[]] * len(records)
    for number, texts in enumerate(options):
        if not texts:
            stems[number], options[number] = split_stem(stems[number])
    return Texts(stems, options, labels)


def _trimmed(cells: Sequence[Any]) -> list[str]:
    return [cell.strip() if type(cell) is str else only_text(cell) for cell in cells]


def _spread(cells: Sequence[object]) -> list[str]:
    lists = (cell if isinstance(cell, list) else [cell] for cell in cells)
    return [only_text(entry) for entries in lists for entry in entries]


def _without_padding(rows: list[list[str]]) -> list[list[str]]:
    filled = [row for row in rows if any(row)]
    while filled and not any(row[-1] for row in filled):
        for row in filled:
            row.pop()
    if sum(not row[-1] for row in filled) > _LEAST_SHARE_PADDED * len(filled):
        for row in filled:
            while not row[-1]:
                row.pop()
    return [row if any(row) else [] for row in rows]


def entries_in(value: object, text_name: str = "") -> tuple[list[str], list[str]]:
    """Return the options' texts, and their labels where those stand apart from the texts.

    `text_name` is the field with the text, where each option is an object.
    """
    value = unpacked(value)
    if isinstance(value, list):
        try:
            return list(map(str.strip, value)), []
        except TypeError:
            texts = [_text_of(entry, text_name) for entry in value]
            return texts, [as_text(_label_of(entry)) for entry in value]
    if not isinstance(value, dict):
        return _split_cell(as_text(value)), []
    if name := parallel_texts(value, text_name):
        return entries_in(value[name])[0], entries_in(_label_of(value))[0]
    if are_scores(value):
        return list(map(as_text, value)), []
    labels = labels_in(value)
    return [_text_of(value.get(label), text_name) for label in labels], list(map(str, labels))


def parallel_texts(options: dict[str, Any], text_name: str) -> str | None:
    """In an object like {"label": [...], "text": [...]}, return the name of the texts."""
    name = text_name or _named(options, _TEXT_NAMES)
    return name if name and isinstance(options.get(name), list) else None


def further_fields(options: object, text_name: str) -> set[str]:
    """Where options are objects or parallel lists, return their fields beside text and label."""
    entries = list(options.values()) if isinstance(options, dict) else options
    if isinstance(options, dict) and parallel_texts(options, text_name):
        entries = [options]
    objects = [e for e in entries if isinstance(e, dict)] if isinstance(entries, list) else []
    return {
        name
        for entry in objects
        for name in entry
        if name not in (text_name or _named(entry, _TEXT_NAMES), _named(entry, _LABEL_NAMES))
    }


def are_scores(options: dict[str, Any]) -> bool:
    """Tell whether an object gives each option's text a score, as {"cup": 1, "lid": 0}."""
    numbers = all(isinstance(score, int | float) and 0 <= score <= 1 for score in options.values())
    return numbers and any(len(str(text)) > 1 for text in options)


def _label_of(option: object) -> object:
    """Return the label of an option that is an object, if it has one."""
    name = _named(option, _LABEL_NAMES) if isinstance(option, dict) else None
    return value_at(option, name) if name else None


def labels_in(options: dict[str, Any]) -> list[str]:
    """Return them in order, with any that is left out, so that the others keep their place."""
    spelt = {str(label).upper(): label for label in options}
    if "A" in spelt and len(spelt) == len(options) and spelt.keys() <= set(ascii_uppercase):
        last = max(spelt)
        return [spelt.get(letter, letter) for letter in ascii_uppercase if letter <= last]
    return sorted(options, key=lambda label: str(label).upper().zfill(9))  # 2 comes before 10.


def split_stem(text: str) -> tuple[str, list[str]]:
    """Part a question from the labelled options at its end, on lines of their own or inline."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    positions = [split_label(line)[0] for line in lines]
    starts = [number for number, position in enumerate(positions) if number and position == 0]
    if starts and any(positions[starts[-1] :]):
        stem, rest = "\n".join(lines[: starts[-1]]), lines[starts[-1] :]
    else:
        stem, rest = _split_inline(text)
    if not rest:
        return text, []
    options, closing = _joined_lines("\n".join(rest).split("\n"))
    heading = _HEADING.search(stem, max(0, len(stem) - 30))
    stem = stem[: heading.start()].rstrip() if heading else stem
    return "\n".join([stem, *closing]), options


def _joined_lines(lines: list[str]) -> tuple[list[str], list[str]]:
    """A line without a label goes on with its option, unless it is a closing instruction."""
    lines = [line.strip() for line in lines if line.strip()]
    labelled = [split_label(line)[0] is not None for line in lines]
    last = max(number for number, has_label in enumerate(labelled) if has_label or not number)
    end = next((n for n in range(last + 1, len(lines)) if _INSTRUCTION.match(lines[n])), len(lines))
    options: list[list[str]] = []
    for line, has_label in zip(lines[:end], labelled, strict=False):
        if has_label or not options:
            options.append([])
        options[-1].append(line)
    return list(map("\n".join, options)), lines[end:]


def _split_inline(text: str) -> tuple[str, list[str]]:
    """Find the longest run of labels of one style, like "A: x, B: y", and cut the text there."""
    runs: dict[tuple[str, str, str], list[int]] = {}
    longest: list[int] = []
    for match in _INLINE_LABEL.finditer(text):
        opening, letter, closing = match.groups()
        run = [] if letter in "Aa" else runs.pop((opening, letter, closing), None)
        if run is not None:
            run.append(match.start())
            runs[opening, chr(ord(letter) + 1), closing] = run
            longest = run if len(run) >= len(longest) else longest
    if len(longest) < 2:
        return text, []
    ends = zip(longest, [*longest[1:], len(text)], strict=True)
    return text[: longest[0]].rstrip(), [text[a:b].strip().rstrip(" ,;，；|") for a, b in ends]


def _split_cell(text: str) -> list[str]:
    if "\n" not in text:
        before, options = _split_inline(text)
        if options and not before:
            return options
    return [part.strip() for part in text.split("\n" if "\n" in text else "|") if part.strip()]


def _text_of(option: object, text_name: str) -> str:
    if not isinstance(option, dict):
        return only_text(option)
    if not (name := text_name or _named(option, _TEXT_NAMES)):
        raise NotText
    return only_text(option.get(name))


def _named(option: dict[str, Any], wanted: tuple[str, ...]) -> str | None:
    spelt = {plain(name): name for name in option}
    return next((spelt[name] for name in wanted if name in spelt), None)


def split_label(text: str) -> tuple[int | None, str]:
    """Return the position that a label like "B." or "(2)" names, and the rest."""
    if not (match := _LABEL.match(text)):
        return None, text
    position = ord(match[1].upper()) - ord("A") if match[1] else int(match[2]) - 1
    return (position, text[match.end() :]) if position >= 0 else (None, text)


def _in_order(options: list[str]) -> list[str] | None:
    """Return the texts after the labels, if every option has one and they run from the first."""
    if [option[:3] for option in options] == _USUAL.get(len(options)):
        return [option[3:].lstrip() for option in options]
    if len(options) < 2 or not _LABEL.match(options[0]):
        return None
    positions, texts = zip(*map(split_label, options), strict=True)
    is_run = positions == tuple(range(len(options))) and _has_texts(options, texts)
    return list(texts) if is_run else None


def without_labels(
    rows: list[list[str]], *, answers_are_labels: bool
) -> tuple[list[list[str]], dict[int, str]]:
    """Remove the labels, where the set as a whole has them. Else "B. Quill" is somebody's name.

    Only answers that are letters make labels that are out of order decide an option's place.
    Also return, by the item's index, what is wrong with its labels.
    """
    runs = list(map(_in_order, rows))
    odd = {
        number: found
        for number, (row, run) in enumerate(zip(rows, runs, strict=True))
        if run is None and (found := _by_odd_labels(row, answers_are_labels))
    }
    regular, total = len(runs) - runs.count(None), sum(map(any, rows))
    if 2 * (regular + len(odd)) < total:
        if regular < max(_FEWEST_LABELLED, _LEAST_SHARE_LABELLED * total):
            runs = [run if answers_are_labels and _are_no_names(run) else None for run in runs]
        odd = {}
    options = [run or row for run, row in zip(runs, rows, strict=True)]
    for number, (texts, _) in odd.items():
        options[number] = texts
    return options, {number: fault for number, (_, fault) in odd.items() if fault}


def _are_no_names(texts: list[str] | None) -> bool:
    """After an initial comes a name, as in "A. Van Dyke" or "B. subtilis"."""
    return bool(texts) and not all(text.isalpha() or text.istitle() for text in texts or ())


def _has_texts(options: list[str], texts: Sequence[str]) -> bool:
    return any(texts) and 2 * sum(map(bool, map(_SEQUENCE.fullmatch, options))) <= len(options)


def _by_odd_labels(options: list[str], answers_are_labels: bool) -> tuple[list[str], str] | None:
    """Arrange options whose labels are no whole run, and say what is wrong. None: no labels."""
    if sum(map(bool, map(_LABEL.match, options))) < 2:
        return None
    positions, texts = zip(*map(split_label, options), strict=True)
    given = [position for position in positions if position is not None]
    if len(given) < 2 or not _has_texts(options, texts):
        return None
    if max(given) >= len(options) + _MOST_LETTERS_LEFT_OUT:
        return None
    in_place = sum(position == place for place, position in enumerate(positions))
    if in_place == len(given):
        bare = next(n for n, position in enumerate(positions) if position is None)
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

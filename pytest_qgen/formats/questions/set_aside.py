"""The records of a set that are no multiple-choice items. They are counted, and not checked."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pytest_qgen.formats.questions.answers import LETTERS, as_index, is_position
from pytest_qgen.formats.questions.fields import Record, as_text, unpacked
from pytest_qgen.formats.questions.options import Texts, split_label
from pytest_qgen.formats.questions.question import MOST_OPTIONS, folded

OPEN_ENDED = "open-ended"
SEVERAL_ANSWERS = "with several right answers"
NO_OPTIONS = "without options"
PICTURES = "with pictures for options"
TOO_MANY_OPTIONS = f"with more than {MOST_OPTIONS} options"
BLANK = "without question, options or answer"
# Entries that stand beside the questions, such as those of a second list.
NO_QUESTION = "of another kind"
# The records for which a user's reader returned None.
PASSED_OVER = "passed over by the reader"

_SAYS_OPEN = re.compile(r"(?i)(?:open|free)[-_ ]?(?:ended|end|form|text|response|qa)?|short.answer")
# "AC", "a, c" or "1;3".
_SEVERAL_LABELS = re.compile(
    r"\W{0,2}(?:[A-Za-z]|\d\d?)(?:[^\w.]{0,4}(?:[A-Za-z]|(?<!\d)\d\d?))+\W{0,2}"
)
# In fewer items than this, an answer like "AC" is a slip in a set that allows one answer.
_FEWEST_SEVERAL, _LEAST_SHARE_SEVERAL = 3, 0.05
# Like <image> or [[picture]].
_STAND_IN = re.compile(r"[<\[{]+[^\W\d]{3,}[>\]}]+")
_USUAL_PAIRS = (["yes", "no"], ["true", "false"])
# So many answers with only two values between them are no accident.
_FEWEST_OF_ANOTHER_PAIR = 10

Answers = Mapping[str, Sequence[str]]


class SetAside(NamedTuple):
    """A record that is not checked."""

    # One of the reasons above. OPEN_ENDED is only for a record that says so itself.
    reason: str
    # Where its file holds it, or its id.
    place: str


def places_by_reason(records: Sequence[SetAside]) -> Iterator[tuple[str, list[str]]]:
    """Yield each reason, with the places of its records."""
    for reason in dict.fromkeys(record.reason for record in records):
        yield reason, [record.place for record in records if record.reason == reason]


def two_way_options(answers: Sequence[str]) -> list[list[str]] | None:
    """For a set without options: "yes" and "no", or its own two answers, for each record.

    A record with a third answer gets none. Return None if the set is not of this kind.
    """
    said = list(map(folded, answers))
    counts = Counter(filter(None, said))
    pair = next((p for p in _USUAL_PAIRS if 2 * sum(counts[a] for a in p) > counts.total()), None)
    # Letters or indexes show that the set has options, under a name that is not known.
    if not pair and len(counts) == 2 and not any(map(is_position, counts)):
        pair = sorted(counts) if counts.total() >= _FEWEST_OF_ANOTHER_PAIR else None
    return [list(pair) if answer in (*pair, "") else [] for answer in said] if pair else None


def reasons_to_set_aside(records: list[Record], texts: Texts, answers: Answers) -> dict[int, str]:
    """Return, by the record's index, why it is no item with one right option."""
    reasons = dict.fromkeys(_with_several_answers(texts, answers), SEVERAL_ANSWERS)
    for number, options in enumerate(texts.options):
        if len(options) > MOST_OPTIONS:
            reasons[number] = TOO_MANY_OPTIONS
        elif _are_pictures(options, records[number]):
            reasons[number] = PICTURES
    return dict(sorted((reasons | _without_options(records, texts, answers)).items()))


def _with_several_answers(texts: Texts, answers: Answers) -> list[int]:
    listed, spelt = [], []
    for cells in answers.values():
        lists = {c for c in set(cells) if isinstance(v := unpacked(c), list | dict) and len(v) > 1}
        runs = set(filter(_SEVERAL_LABELS.fullmatch, set(cells)))
        for number, cell in enumerate(cells) if lists or runs else ():
            options = texts.options[number]
            if any(folded(option).endswith(folded(cell)) for option in options):
                continue
            if cell in lists:
                listed.append(number)
            elif cell in runs and _names_several(cell, len(options)):
                spelt.append(number)
    least = max(_FEWEST_SEVERAL, _LEAST_SHARE_SEVERAL * len(texts.stems))
    return listed + spelt if len(listed + spelt) >= least else listed


def _names_several(cell: str, count: int) -> bool:
    labels = re.findall(r"[A-Za-z]|\d+", cell)
    are_options = all(is_position(label, count) for label in labels)
    # A spreadsheet may save the index 2 as "2,0".
    return are_options and len(set(labels)) == len(labels) > 1 and as_index(cell) is None


def _are_pictures(options: list[str], record: Record) -> bool:
    """One text stands for several options, and is a tag or has a list of pictures beside it."""
    if len(options) < 2 or options[0][-3:] != options[1][-3:]:
        return False
    texts = [split_label(option)[1] for option in options]
    if texts[0] == texts[1] and _STAND_IN.fullmatch(texts[0]):
        return True
    lists = (value for value in map(unpacked, record.values()) if isinstance(value, list))
    return len(set(texts)) == 1 and any(
        len({as_text(entry) for entry in entries if isinstance(entry, str | dict)} - {*options})
        >= len(options)
        for entries in lists
    )


def _without_options(records: list[Record], texts: Texts, answers: Answers) -> dict[int, str]:
    """An item without options whose answer is a letter or an index has lost them, and is kept."""
    bare = [number for number, options in enumerate(texts.options) if not any(options)]
    with_indexes = {
        name
        for name, cells in (answers.items() if bare else ())
        if any(
            as_index(cell) is not None and any(options) and cell not in options
            for cell, options in zip(cells, texts.options, strict=True)
        )
    }

    def names_an_option(name: str, answer: str) -> bool:
        is_index = name in with_indexes and (as_index(answer) or 0) >= 0 and answer[:1].isdigit()
        return is_index or answer in LETTERS

    reasons = {}
    for number in bare:
        given = {name: cells[number] for name, cells in answers.items() if cells[number]}
        said = (v for n, v in records[number].items() if isinstance(v, str) and n not in answers)
        if any(map(_SAYS_OPEN.fullmatch, said)):
            reasons[number] = OPEN_ENDED
        elif not texts.stems[number] and not given:
            reasons[number] = BLANK
        elif texts.stems[number] and given and not any(map(names_an_option, given, given.values())):
            reasons[number] = NO_OPTIONS
    return reasons

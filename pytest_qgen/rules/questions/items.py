"""What can be wrong with single items. Each finding's subject is the item's id."""

import json
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Literal

from pytest_qgen.formats.files import digest
from pytest_qgen.formats.questions.question import (
    FEWEST_OPTIONS,
    MOST_OPTIONS,
    Question,
    folded,
    label,
)
from pytest_qgen.formats.questions.set_aside import (
    OPEN_ENDED,
    PASSED_OVER,
    SetAside,
    places_by_reason,
)
from pytest_qgen.formats.questions.sets import Flaw
from pytest_qgen.rules.findings import Problem, RuleSet, counted, excerpt, some
from pytest_qgen.rules.questions import item_texts
from pytest_qgen.rules.questions.item_texts import Likeness

FILTER = "qgen filter {source} --out {out}"
_MOST_NAMED = 10
Problems = Iterator[Problem]


class Items:
    """Questions, and what their reader noticed, as the item rules take them."""

    def __init__(
        self,
        questions: Sequence[Question],
        flaws: Sequence[Flaw] = (),
        set_aside: Sequence[SetAside] = (),
    ) -> None:
        self.questions, self.flaws, self.set_aside = questions, flaws, set_aside

    @cached_property
    def with_alike_options(self) -> list[tuple[Question, list[tuple[Likeness, list[int]]]]]:
        """The items in which some options say the same, each with the positions of those."""
        suspects = item_texts.with_options_to_compare(self.questions)
        return [(item, item_texts.alike_options(item)) for item in suspects]


RULES: RuleSet[Items] = RuleSet()
_error = partial(RULES.rule, remedy="mend these items, or drop them", command=FILTER)
_warning = partial(
    RULES.rule,
    severity="warning",
    remedy="look at these items, and mend or reject those that are wrong",
    command="qgen review {source} -- {subjects}",
)


def is_measurable(item: Question) -> bool:
    """Tell whether an item has a usable key, and a number of options that the measures take."""
    count = len(item.options)
    return (
        item.key is not None and FEWEST_OPTIONS <= count <= MOST_OPTIONS and 0 <= item.key < count
    )


@_error("question-key-missing", "QS-1.1", wrong="there is no answer")
def key_missing(items: Items) -> Problems:
    """Every item has an answer."""
    for item in items.questions:
        if item.key is None and not item.unusable_answer:
            yield problem_with(item, "it has no answer")


@_error("question-key-range", "QS-1.1", wrong="the answer names no option")
def key_out_of_range(items: Items) -> Problems:
    """Every answer names one of its item's options."""
    for item in items.questions:
        if item.unusable_answer or (item.key is not None and not 0 <= item.key < len(item.options)):
            answer = excerpt(item.unusable_answer or str(item.key))
            text = f"the answer {answer} names none of its {len(item.options)} options"
            yield problem_with(item, text)


@_error(
    "question-keys-disagree",
    "QS-1.1",
    wrong="two fields give different answers",
    remedy="Correct one of the fields. If one holds no answer key, name the one that does: "
    "--qgen-fields=answer=FIELD",
)
def keys_disagree(items: Items) -> Problems:
    """All fields that give an item's answer name the same option."""
    return _flaws(items, "keys")


@_error("question-option-count", "QS-1.2", wrong="there are too few options to choose from")
def option_count(items: Items) -> Problems:
    """Every item has 2 to 26 options."""
    for item in items.questions:
        if not FEWEST_OPTIONS <= len(item.options) <= MOST_OPTIONS:
            found = counted(len(item.options), "option")
            text = f"it has {found}; expected {FEWEST_OPTIONS} to {MOST_OPTIONS}"
            yield problem_with(item, text, f"it has {found}; expected 2 to 10")  # As in baselines.


@_error("question-option-empty", "QS-1.2", wrong="an option is empty")
def option_empty(items: Items) -> Problems:
    """Every option has a text that can be seen."""
    for item in items.questions:
        if any(map(item_texts.is_blank, item.options)):
            empty = [place for place, text in enumerate(item.options) if item_texts.is_blank(text)]
            yield problem_with(item, f"there is no text in option {_labels(empty)}")


@_error(
    "question-option-labels",
    "QS-1.2",
    wrong="the options' labels are irregular, so the answer is in doubt",
)
def option_labels(items: Items) -> Problems:
    """Where a set's options have labels, each option has one, and no label stands twice."""
    return _flaws(items, "labels")


@_error("question-options-equal", "QS-1.2", wrong="two options are the same")
def options_equal(items: Items) -> Problems:
    """No two options of an item are the same."""
    for item, places in _alike(items, "equal"):
        text = f"options {_labels(places)} are equal: {excerpt(item.options[places[0]])}"
        yield problem_with(item, text)


@_warning("question-options-case", "QS-1.2", wrong="two options differ only in case")
def options_differ_in_case(items: Items) -> Problems:
    """Only a warning, since case tells "mW" from "MW"."""
    for item, places in _alike(items, "case"):
        text = f"options {_labels(places)} differ only in case: {_texts(item, places)}"
        yield problem_with(item, text)


@_warning("question-options-alike", "QS-1.2", wrong="two options seem to say the same")
def options_alike(items: Items) -> Problems:
    """No two options say the same in another spelling, as "one" and "1" do."""
    for item, places in _alike(items, "alike"):
        yield problem_with(
            item, f"options {_labels(places)} seem to be one: {_texts(item, places)}"
        )


@_warning("question-option-formula", "QS-1.2", wrong="a spreadsheet's error stands for an option")
def option_formula(items: Items) -> Problems:
    """Only a warning, since a question about spreadsheets may mean it."""
    for item in items.questions:
        if not item_texts.CELL_ERRORS.isdisjoint(item.options):
            for place, option in enumerate(item.options[:MOST_OPTIONS]):
                if option in item_texts.CELL_ERRORS:
                    yield problem_with(
                        item, f"option {label(place)} is {option}; {item_texts.FORMULA}"
                    )


@_warning("question-option-damaged", "QS-1.2", wrong="an option is cut off, garbled or a stand-in")
def option_damaged(items: Items) -> Problems:
    """No option is a program's stand-in such as "nan", cut off, garbled or still labelled."""
    for item in item_texts.with_options_to_inspect(items.questions):
        for place, damage in item_texts.damaged_options(item):
            yield problem_with(item, f"option {label(place)} {damage}")
    for item in filter(item_texts.has_bare_labels, items.questions):
        yield problem_with(item, "its options begin with labels that lack a stop, as in 'B rope'")


@_error("question-text-empty", "QS-1.3", wrong="the question has no text")
def text_empty(items: Items) -> Problems:
    """Every question has a text, and not just what a program left in its place."""
    for item in items.questions:
        if item_texts.is_blank(item.question):
            yield problem_with(item, "its question has no text")
        elif item.question in item_texts.CELL_ERRORS:
            yield problem_with(item, f"its question is {item.question}; {item_texts.FORMULA}")
        elif item.question in item_texts.NO_QUESTIONS:
            yield problem_with(item, f"its question is only {item.question!r}")


@_warning("question-text-damaged", "QS-1.3", wrong="the question is cut off or garbled")
def text_damaged(items: Items) -> Problems:
    """No question is cut off or wrongly decoded."""
    for item in items.questions:
        if damage := item_texts.damage_to_question(item.question):
            yield problem_with(item, f"its question {damage}")


@_error(
    "question-repeated",
    "QS-1.3",
    wrong="an item repeats an earlier one",
    remedy="mend these items, or drop them. "
    "If a field tells copies apart, name it with `--qgen-fields=context=FIELD`",
)
def repeated(items: Items) -> Problems:
    """No item repeats another. The first of them is not flagged, so that a filter keeps one."""
    askers: dict[tuple[object, ...], list[Question]] = {}
    for item in items.questions:
        asked = (item.video_id, item.context, item.time_span, folded(item.question))
        askers.setdefault(asked, []).append(item)
    for same in (same for same in askers.values() if len(same) > 1):
        seen: dict[tuple[str, ...], Question] = {}
        for item in same:
            options = tuple(sorted(map(folded, item.options)))
            if (first := seen.get(options)) is None:
                seen[options] = item
                continue
            conflict = ", but another answer" if _key_text(first) != _key_text(item) else ""
            text = f"it repeats {first.id}, with the same question and options{conflict}"
            yield problem_with(item, text, f"a repeat{conflict}")


@RULES.rule(
    "question-id-repeated",
    "QS-1.3",
    "warning",
    "give each item an id of its own, or name the field that has one: --qgen-fields=id=FIELD",
    wrong="several items have one id",
)
def id_repeated(items: Items) -> Problems:
    """Ids tell the items of a video apart. Only a warning, since the reader numbers them."""
    return _flaws(items, "id")


@RULES.rule(
    "question-set-aside",
    "QS-1.3",
    "warning",
    "if they are multiple-choice items, read them with --qgen-fields or --qgen-reader",
    wrong="some records went unchecked",
)
def records_set_aside(items: Items) -> Problems:
    """Every record is a multiple-choice item, unless it or a user's reader says that it is none."""
    for reason, places in places_by_reason(items.set_aside):
        if reason not in (OPEN_ENDED, PASSED_OVER):
            text = f"{counted(len(places), 'record')} {reason} went unchecked: {some(places)}"
            yield Problem(text, identity=reason, size=len(places))


def problem_with(item: Question, text: str, damage: str = "", size: int | None = None) -> Problem:
    """A baseline knows it by the item's content, since its id may be only the number of its row."""
    content = json.dumps([item.video_id, item.time_span, item.question, sorted(item.options)])
    identity = f"{excerpt(item.question)} {digest(content.encode())[:12]}: {damage or text}"
    return Problem(f"{text} ({item.place})" if item.place else text, item.id, identity, size)


def _flaws(items: Items, kind: Literal["keys", "labels", "id"]) -> Problems:
    return (problem_with(flaw.item, flaw.text) for flaw in items.flaws if flaw.kind == kind)


def _alike(items: Items, wanted: Likeness) -> Iterator[tuple[Question, list[int]]]:
    for item, groups in items.with_alike_options:
        found = [places for likeness, places in groups if likeness == wanted]
        yield from ((item, places) for places in found[:_MOST_NAMED])


def _labels(places: list[int]) -> str:
    labels = list(map(label, places))
    return " and ".join(labels) if len(labels) <= _MOST_NAMED else some(labels)


def _texts(item: Question, places: list[int]) -> str:
    return some([excerpt(item.options[place]) for place in places])


def _key_text(item: Question) -> str | None:
    return folded(item.options[item.key or 0]) if is_measurable(item) else None

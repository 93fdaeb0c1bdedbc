"""The rules for any set of multiple-choice questions: broken items, and shortcuts."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import collector_paused
from pytest_qgen.formats.findings import Measure
from pytest_qgen.formats.questions.answers import READINGS
from pytest_qgen.formats.questions.set_aside import places_by_reason
from pytest_qgen.formats.questions.sets import QuestionSet, Reader, read_questions, set_from
from pytest_qgen.probes.blind import QUESTION
from pytest_qgen.rules.findings import Rule, Verdict, counted, some
from pytest_qgen.rules.questions import items, predictions, shared, shortcuts
from pytest_qgen.rules.questions.evidence import DEFAULT_MARGIN
from pytest_qgen.rules.questions.predictions import Predictions, read_predictions
from pytest_qgen.rules.questions.shortcuts import SetMeasures

__all__ = ["QUESTION_RULES", "Measure", "assert_fair_questions", "check_questions"]

# The rules that every question set is held to.
QUESTION_RULES: list[Rule[Any]] = [*items.RULES, *shortcuts.RULES]
# These apply to each file of a run but the first.
SHARED_RULES: list[Rule[Any]] = [*shared.RULES]
# These apply where models' answers are given.
PREDICTION_RULES: list[Rule[Any]] = [*predictions.RULES]
_MESSAGES_SHOWN = 20


def check_questions(
    questions: str | Path | Iterable[object],
    *,
    margin: float = DEFAULT_MARGIN,
    answers: str | None = None,
    fields: str | None = None,
    reader: Reader | None = None,
    sheet: str | None = None,
    predictions: Iterable[str | Path] = (),
) -> Verdict:
    """Run every rule on a question file, or on mappings or objects with its fields.

    `margin` is the least distance from chance that is an error, in percentage points. `answers`
    (letter, index0, index1 or text) settles ambiguous answers, and `fields` maps an unknown
    layout as `--qgen-fields` does. For a file, `reader` is your own function from a record to an
    item, and `sheet` names one of a workbook's. `predictions` are files with models' answers.
    Raises InputError for what is no set of questions, an empty one included.
    """
    with collector_paused():
        if isinstance(questions, str | Path):
            found = read_questions(Path(questions), answers, fields, reader, sheet)
            found.spelling = None  # Only a filter needs the records, and they are half the memory.
        else:
            found = set_from(questions, answers, fields)
        answered = read_predictions(map(Path, predictions), found.questions)
        if isinstance(questions, str | Path):
            return check_file(Path(questions), found, margin, answered=answered)
        return _check(found, "the list", "the list", margin, 0, answered)


def assert_fair_questions(
    questions: str | Path | Iterable[object],
    *,
    margin: float = DEFAULT_MARGIN,
    answers: str | None = None,
    fields: str | None = None,
    reader: Reader | None = None,
    sheet: str | None = None,
    allow_few: bool = False,
) -> None:
    """Raise AssertionError for a broken item or a shortcut, and for too few items to tell.

    With `allow_few`, a small set passes if it shows no error.
    """
    __tracebackhide__ = True
    verdict = check_questions(
        questions, margin=margin, answers=answers, fields=fields, reader=reader, sheet=sheet
    )
    if findings := verdict.errors if allow_few else verdict.findings:
        lines = [f"{finding.rule}: {finding.message}" for finding in findings[:_MESSAGES_SHOWN]]
        if more := len(findings) - len(lines):
            lines.append(f"... and {more} more; check_questions() returns them all")
        raise AssertionError("\n".join(lines))


def check_file(
    path: Path,
    found: QuestionSet,
    margin: float,
    seed: int = 0,
    earlier: Sequence[shared.FileItems] = (),
    answered: Predictions | None = None,
) -> Verdict:
    """Run every rule on a file that has been read. `earlier` are the run's files before it."""
    name = readable(path.name)
    with collector_paused():
        verdict = _check(
            found, str(path), name, margin, seed, answered or Predictions(found.questions)
        )
        if earlier:
            files = [*earlier, shared.FileItems(path, found.questions)]
            verdict.apply(SHARED_RULES, files, name, name)
    verdict.notes[0] += f"; answers read as {READINGS[found.reading]}"
    verdict.identity = {"sha256": found.sha256, "answers": found.reading}
    if found.fields:
        verdict.identity["fields"] = found.fields
    return verdict


def _check(
    found: QuestionSet, source: str, name: str, margin: float, seed: int, answered: Predictions
) -> Verdict:
    verdict, measured = Verdict(source), SetMeasures(found.questions, name, margin, seed)
    verdict.apply(
        items.RULES, items.Items(found.questions, found.flaws, found.set_aside), name, name
    )
    verdict.apply(PREDICTION_RULES if answered.choices else [], answered, name, name)
    verdict.apply(shortcuts.RULES, measured, name)
    verdict.measures = measured.by_scope() + answered.accuracies(name)
    verdict.notes = [*_notes(found, measured), *answered.notes]
    return verdict


def _notes(found: QuestionSet, measured: SetMeasures) -> Iterator[str]:
    questions = found.questions
    counts = {len(question.options) for question in questions}
    options = f"{min(counts)} to {max(counts)}" if len(counts) > 1 else min(counts)
    yield f"checked {counted(len(questions), 'question')} with {options} options"
    for reason, places in places_by_reason(found.set_aside):
        yield f"set aside: {counted(len(places), 'record')}, {reason} ({some(places)})"
    if left_out := len(questions) - len(measured.items):
        yield f"left out of the measures: {counted(left_out, 'item')} without a usable key"
    if measured.items and (size := measured.measures[QUESTION][0].n) != len(measured.items):
        drawn = f"{size} items, drawn by video with the seed {measured.seed}"
        yield f"the blind solver ran on a sample of {drawn}"
    types = {item.task_type for item in measured.items}
    if len(types) > 1 and (small := len(types - {"", *measured.types})):
        yield f"too small to be measured apart: {counted(small, 'task type')}"
    measures = measured.by_scope()
    undecided = (m.group for m in measures if m.status == "not enough evidence")
    failed = {m.group for m in measures if m.status == "shortcut"}
    if groups := [group for group in dict.fromkeys(undecided) if group and group not in failed]:
        yield f"not enough evidence to clear {counted(len(groups), 'task type')}: {some(groups)}"

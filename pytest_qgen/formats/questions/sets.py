"""A set of questions from a file or a program. Every record is an item, or is set aside."""

import contextlib
import copy
import pkgutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec

from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError, collector_paused, digest, read_bytes
from pytest_qgen.formats.questions import context, set_aside
from pytest_qgen.formats.questions.answers import (
    LETTERS,
    READINGS,
    AmbiguousAnswers,
    KeyField,
    answer_text,
    read_keys,
)
from pytest_qgen.formats.questions.fields import (
    Columns,
    FieldMap,
    Record,
    as_text,
    column,
    columns_of,
    has_role,
    names_in,
    parse_fields,
    refusal,
    resolved,
)
from pytest_qgen.formats.questions.options import (
    NotText,
    Texts,
    entries_in,
    read_texts,
    split_label,
    without_labels,
)
from pytest_qgen.formats.questions.question import Question, folded, label
from pytest_qgen.formats.questions.records import decode_entries, decode_records, entries_within
from pytest_qgen.formats.questions.set_aside import SetAside
from pytest_qgen.formats.questions.tables import Records

T = TypeVar("T")
# A user's function from a record to an item, a list of items, or None. Or its MODULE:FUNCTION.
Reader = Callable[[Any], object] | str
# A few videos may each have only their question 1.
_FEWEST_WITH_ONE_ID = 4
_OPTIONAL_FIELDS = ("video_id", "task_type", "source_nodes", "context", "time_span")


class Flaw(NamedTuple):
    """Something wrong with an item that only its record shows."""

    kind: Literal["keys", "labels", "id"]
    item: Question
    text: str


@dataclass
class QuestionSet:
    """The items of a file or a list, and how they were read."""

    questions: list[Question]
    # How the answers were read: a key of READINGS.
    reading: str = ""
    set_aside: list[SetAside] = field(default_factory=list)
    flaws: list[Flaw] = field(default_factory=list)
    # The `--qgen-fields` that it was read with.
    fields: str = ""
    # The digest of its file.
    sha256: str = ""
    # How its source spells it, which only `qgen filter` needs.
    spelling: "Spelling | None" = field(default=None, repr=False)


@dataclass
class Spelling:
    """A set's records, and which of their fields hold what."""

    # All of them, in order: those that are set aside as open-ended too.
    records: Records
    # For each question, the index of its record.
    rows: list[int]
    columns: Columns
    mapped: FieldMap
    key_fields: list[KeyField]
    # Of the questions, without labels.
    texts: Texts
    # A user's function read the records, so they can be copied and not changed.
    by_reader: bool = False


def read_questions(
    path: Path,
    answers: str | None = None,
    fields: str | None = None,
    reader: Reader | None = None,
    sheet: str | None = None,
) -> QuestionSet:
    """Read a question file, as with `--qgen-answers`, `--qgen-fields` and so on."""
    if path.is_dir():
        raise InputError(f"{path} is a folder; give a question file, like accepted_questions.json")
    return decode_questions(read_bytes(path), path, answers, fields, reader, sheet)


def decode_questions(
    data: bytes,
    path: Path,
    answers: str | None = None,
    fields: str | None = None,
    reader: Reader | None = None,
    sheet: str | None = None,
) -> QuestionSet:
    """Like `read_questions`, for the file's content."""
    source = _Source(str(path), "--qgen-answers={}", readable(path.stem))
    with collector_paused():
        if reader:
            entries = entries_within(decode_entries(data, path, lambda cells: True, sheet))
            found = _through_reader(entries, reader, source, answers, fields)
        else:
            records = decode_records(data, path, parse_fields(fields), sheet)
            found = _from_records(records, source, answers, fields)
    found.sha256 = digest(data)
    return found


def set_from(
    items: Iterable[object], answers: str | None = None, fields: str | None = None
) -> QuestionSet:
    """Take mappings or objects with the fields of any known layout, or `Question`s."""
    items = list(items)
    ready = [item for item in items if isinstance(item, Question)]
    if ready and len(ready) == len(items):
        ids = _unique_ids([q.id for q in ready], [q.video_id for q in ready])
        pairs = zip(ready, ids, strict=True)
        return QuestionSet([msgspec.structs.replace(q, id=id_) for q, id_ in pairs])
    given = {path.partition(".")[0] for paths in parse_fields(fields).values() for path in paths}
    records = Records([_as_record(item, given) for item in items], [""] * len(items))
    return _from_records(records, _Source("the list", 'answers="{}"', ""), answers, fields)


def questions_from(
    items: Iterable[object], answers: str | None = None, fields: str | None = None
) -> list[Question]:
    """Return the questions of `set_from`."""
    return set_from(items, answers, fields).questions


class _Source(NamedTuple):
    name: str
    # How a user sets the reading here.
    setting: str
    default_video: str


def _through_reader(
    entries: Records, reader: Reader, source: _Source, reading: str | None, fields: str | None
) -> QuestionSet:
    function = _imported(reader) if isinstance(reader, str) else reader
    records, origins, passed_over = Records(), [], []
    for number, (entry, place) in enumerate(zip(entries.rows, entries.places, strict=True)):
        try:
            made = function(copy.deepcopy(entry))  # The filter writes the entry out again.
            items = list(made) if isinstance(made, list | Iterator) else [made]
        except Exception as error:
            problem = f"the reader raised {type(error).__name__}: {error}"
            raise InputError(
                f"{source.name}, {place}: {problem}; the record is {entry!r:.300}"
            ) from None
        items = [item for item in items if item is not None]
        records.rows += [_as_record(item, set()) for item in items]
        records.places += [place] * len(items)
        origins += [number] * len(items)
        passed_over += [] if items else [SetAside(set_aside.PASSED_OVER, place)]
    found = _from_records(
        records, source._replace(name=f"what the reader made of {source.name}"), reading, fields
    )
    found.set_aside += passed_over
    assert found.spelling
    found.spelling.records, found.spelling.by_reader = entries, True
    found.spelling.rows = [origins[row] for row in found.spelling.rows]
    return found


def _imported(name: str) -> Callable[[Any], object]:
    """Neither `pytest` nor `qgen` puts the current folder on the path, as `python -m` does."""
    sys.path += {str(Path.cwd())} - {*sys.path}
    try:
        function: Callable[[Any], object] = pkgutil.resolve_name(name)
    except Exception as error:
        raise InputError(
            f"the reader {name} cannot be imported: {type(error).__name__}: {error}"
        ) from None
    if not callable(function):
        raise InputError(f"the reader {name} is not a function; expected MODULE:FUNCTION")
    return function


def _as_record(item: object, given: set[str]) -> Record:
    if isinstance(item, Mapping):
        return dict(item)
    if isinstance(item, Question):
        fields = {"question": item.question, "options": item.options, "id": item.id}
        fields |= {name: getattr(item, name) for name in _OPTIONAL_FIELDS if getattr(item, name)}
        return fields | {"answer": "" if item.key is None else f"{label(item.key)}."}
    stored = {*given, *getattr(item, "__dict__", ()), *getattr(item, "__slots__", ())}
    names = (name for name in dir(item) if name in stored or has_role(name))
    return {name: getattr(item, name, None) for name in names if not name.startswith("_")}


def _from_records(
    records: Records, source: _Source, reading: str | None, fields: str | None
) -> QuestionSet:
    if reading and reading not in READINGS:
        raise InputError(f"{source.setting.format(reading)}: expected one of {', '.join(READINGS)}")
    if not records.rows:
        raise InputError(f"{source.name} holds no questions")
    mapped = resolved(parse_fields(fields), records.rows, source.name)
    columns = columns_of(records.rows, mapped, source.name)
    answers = {
        name: list(map(answer_text, column(records.rows, name))) for name in columns.answer_fields
    }
    texts = _texts_of(records.rows, columns, answers, source.name)
    videos = _column(records.rows, columns.video, source.default_video)
    given_ids = _column(records.rows, columns.id)
    ids = _unique_ids(given_ids, videos)
    reasons = set_aside.reasons_to_set_aside(records.rows, texts, answers)
    numbers = [number for number in range(len(ids)) if number not in reasons]
    if not numbers:
        why = "; ".join(dict.fromkeys(reasons.values()))
        problem = f"holds no question that can be checked, only records {why}"
        raise refusal(problem, records.rows, source.name)

    def kept(values: list[T]) -> list[T]:
        return [values[number] for number in numbers] if reasons else values

    rows, answers = kept(records.rows), {name: kept(cells) for name, cells in answers.items()}
    are_labels = any(map(_are_labels, answers.values()))
    options, faults = without_labels(kept(texts.options), answers_are_labels=are_labels)
    texts = Texts(kept(texts.stems), options, kept(texts.labels))
    try:
        key_fields, keys, conflicts = read_keys(answers, texts, columns, reading)
    except AmbiguousAnswers as doubt:
        settings = " or ".join(map(source.setting.format, doubt.args))
        ways = " or ".join(READINGS[each] for each in doubt.args)
        raise InputError(
            f"{source.name}: its answers may be {ways}; say which: {settings}"
        ) from None
    if not columns.answers and keys.count(None) == len(rows):
        raise refusal("has no field named answer or correct_choice", rows, source.name)

    types = _spelt_alike(_column(rows, columns.task_type))
    questions = list(map(Question, texts.stems, options, keys, kept(ids), kept(videos), types))
    spelling = Spelling(records, numbers, columns, mapped, key_fields, texts)
    _add_details(questions, rows, kept(records.places), spelling)
    found = QuestionSet(questions, reading or key_fields[0].readings[0], spelling=spelling)
    found.fields = fields or ""
    found.set_aside = [SetAside(why, records.places[n] or ids[n]) for n, why in reasons.items()]
    found.set_aside += [SetAside(set_aside.NO_QUESTION, place) for place in records.others]
    found.flaws = [Flaw("keys", questions[n], text) for n, text in conflicts.items()]
    found.flaws += [Flaw("labels", questions[n], text) for n, text in faults.items()]
    if columns.id not in records.inherited:
        found.flaws += [Flaw("id", *pair) for pair in _repeated_ids(questions, kept(given_ids))]
    return found


def _texts_of(
    records: list[Record], columns: Columns, answers: set_aside.Answers, where: str
) -> Texts:
    try:
        texts = read_texts(records, columns)
    except NotText:
        problem = "has a list or an object where the text of a question or an option belongs"
        raise refusal(problem, records, where) from None
    # Where no field holds options, a few questions that seem to end in some prove nothing.
    offering = sum(len(options) > 1 for options in texts.options)
    if not offering or (not columns.option_fields and 20 * offering < len(records)):
        pairs = next(filter(None, map(set_aside.two_way_options, answers.values())), None)
        if not pairs:
            raise refusal("has no options (options, candidates, a0..., A...)", records, where)
        texts = Texts(_column(records, columns.question), pairs, [[]] * len(records))
    if not answers:
        raise refusal("has no field named answer or correct_choice", records, where)
    return texts


def _are_labels(answers: list[str]) -> bool:
    sample = list(filter(None, answers))[:200]
    letters = (a in LETTERS or split_label(a)[0] is not None for a in sample)
    return 2 * sum(letters) > len(sample)


def _add_details(
    questions: list[Question], rows: list[Record], places: list[str], spelling: Spelling
) -> None:
    columns, names = spelling.columns, names_in(rows)
    used = [columns.question, *columns.option_fields, *columns.answers, columns.video]
    used += [columns.id] if columns.id and not context.names_media(rows, columns.id) else []
    used += [columns.task_type, *(found.name for found in spelling.key_fields)]
    about = context.contexts(rows, names, list(filter(None, used)), spelling.mapped)
    spans = context.time_spans(rows, context.time_fields(names, spelling.mapped))
    for number, question in enumerate(questions):
        question.place, question.context = places[number], about[number]
        question.time_span = spans[number]
        if question.key is None:
            given = (found.answers[number] for found in spelling.key_fields)
            question.unusable_answer = next(filter(None, given), "")
    if columns.source_nodes:
        for question, nodes in zip(questions, column(rows, columns.source_nodes), strict=True):
            with contextlib.suppress(NotText):  # Without them, a probe takes the whole video.
                question.source_nodes = entries_in(nodes)


def _spelt_alike(names: list[str]) -> list[str]:
    """Names that differ only in case or spacing take the spelling of the first."""
    first: dict[str, str] = {}
    spelt = {n: first.setdefault(folded(n), " ".join(n.split())) for n in dict.fromkeys(names)}
    return [spelt[name] for name in names]


def _column(records: Sequence[Record], name: str | None, default: str = "") -> list[str]:
    return [default] * len(records) if name is None else list(map(as_text, column(records, name)))


def _unique_ids(given: list[str], videos: list[str]) -> list[str]:
    """Add the video to ids that repeat, and the item's number where that is not enough."""
    if all(given) and len(set(given)) == len(given):
        return given
    videos_of = {(id_, video) for id_, video in zip(given, videos, strict=True) if id_}
    if len(videos_of) > len({id_ for id_, _ in videos_of}):
        given = [id_ and f"{video}/{id_}" for id_, video in zip(given, videos, strict=True)]
    taken: set[str] = set()
    ids = []
    for number, id_ in enumerate(given, 1):
        while not id_ or id_ in taken:
            id_ += f"#{number}"
        taken.add(id_)
        ids.append(id_)
    return ids


def _repeated_ids(questions: list[Question], given: list[str]) -> Iterator[tuple[Question, str]]:
    """Yield the second item with each id, and a message. An id may recur in another video."""
    distinct = set(given)
    if len(distinct) == len(given):
        return
    if len(distinct) == 1 and given[0] and len(given) >= _FEWEST_WITH_ONE_ID:
        yield questions[1], f"all {len(given)} items have the id {given[0]!r}"
        return
    uses: dict[tuple[str, str, str], list[Question]] = {}
    for question, id_ in zip(questions, given, strict=True):
        uses.setdefault((id_, question.video_id, question.task_type), []).append(question)
    for (id_, _, _), same in uses.items():
        if id_ and len(same) > 1:
            yield same[1], f"{len(same)} items have the id {id_!r}"

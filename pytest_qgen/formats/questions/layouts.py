"""Which fields of a question file hold what: by their usual names, or by `--qgen-fields`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Self

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.values import Record, names_in, unpacked, value_at

# For each role, the fields that a user has named with `--qgen-fields`.
FieldMap = Mapping[str, Sequence[str]]

# For each role, its usual names in order of preference, as `plain` spells them.
NAMES = {
    role: names.split()
    for role, names in {
        "question": "question questiontext stem questionstem q query 问题 题目",
        "options": "options candidates choices answerchoices answeroptions alternatives choice "
        "option 选项",
        "answer": "answer correctchoice correctanswer correctoption answernumber answerindex "
        "answeridx answerkey answerletter answerlabel answertext answeroption answerchoice "
        "correctindex correctidx correctletter correctanswerindex correctansweridx rightanswer "
        "groundtruth gt gtanswer gtindex gtidx gtoption gold goldanswer goldlabel goldindex 答案",
        # These often hold something else, so they count as keys only where their values agree.
        "possible_answer": "key label correct ans answerid target solution truth",
        "id": "questionid qid quid id uid",
        "video": "videoid videoname video videopath vidname vid videouid videofile videourl",
        "task_type": "tasktype questiontype questioncategory type category",
        "source_nodes": "sourcenodes",
    }.items()
}


class Layout(NamedTuple):
    """What the files with certain fields mean by them, where the values leave it open."""

    # The fields that mark it, as `plain` spells them.
    marks: tuple[str, ...]
    # How its answers read, if two readings fit equally well.
    reading: str = ""
    # The field that names its video, if that has none of the usual names.
    video: str = ""


LAYOUTS = {
    "LongVideoBench": Layout(("correctchoice",), reading="index0"),
    "NExT-QA, TVQA": Layout(("a0",), reading="index0"),
    "BBQ": Layout(("ans0",), reading="index0"),
    "Cosmos QA": Layout(("answer0",), reading="index0"),
    "EgoSchema": Layout(("option0",), reading="index0"),
    "MLVU, MVBench": Layout(("candidates",), reading="text"),
    "Video-MME": Layout(("options",), reading="letter"),
    "LVBench": Layout(("key", "uid", "answer"), video="key"),
}

_KNOWN = {name for names in NAMES.values() for name in names}
# Further names that may be a key's, such as `gt_answer_idx` or `correct_option_letter`.
_MAY_BE_ANSWER = re.compile(
    r"(?:(?:correct|right|true|gt|gold|groundtruth)(?:answer|ans|option|choice|label)?|answer|ans)"
    r"(?:idx|index|id|key|letter|label|number|num|no|pos|position|text|str|string|value)?"
)
_CELL_WORDS = "option|choice|answer|ans|opt|op|candidate|ending|选项"
_OPTION_CELL = re.compile(rf"(a|{_CELL_WORDS})(\d\d?)|(|{_CELL_WORDS})([a-z])")
# Beside columns of options, a field with such a name holds somebody's pick.
_SINGULAR = ("choice", "option")
# The field that marks the right one, where each option is an object.
_MARKS = ("iscorrect", "correct", "isanswer", "isright")

_SINGLE_ROLES = ("question", "id", "video", "task_type", "source_nodes")
_ROLES = (*_SINGLE_ROLES, "options", "answer", "time_span", "context", "ignore")
_RANGE = re.compile(r"(\d{1,3})-(\d{1,3})")
_FIELDS_SHOWN = 30


@lru_cache(maxsize=4096)
def plain(name: object) -> str:
    """Return a field's name without case, spacing and punctuation."""
    return re.sub(r"[\W_]", "", str(name).casefold())


def is_known(name: str) -> bool:
    """Tell whether a field with this name has a role in any layout."""
    return plain(name) in _KNOWN or bool(_OPTION_CELL.fullmatch(plain(name)))


def is_essential(name: str) -> bool:
    """Tell whether a field with this name holds a question, options or an answer."""
    roles = ("question", "options", "answer")
    return any(plain(name) in NAMES[role] for role in roles) or bool(
        _OPTION_CELL.fullmatch(plain(name))
    )


@dataclass(frozen=True)
class Columns:
    """The fields with a role, as the file spells them. None or empty where it has none."""

    question: str | None
    # The field that holds all of an item's options.
    option_list: str | None
    # Or a field for each option, with None for one that the series lacks, as C in A, B, D.
    option_cells: list[str | None]
    answers: list[str]
    # Fields such as `label`, which hold the key in some sets only.
    possible_answers: list[str]
    id: str | None
    video: str | None
    task_type: str | None
    source_nodes: str | None
    # The readings that settle a tie, by the layouts that these fields mark.
    usual_readings: list[str]

    @classmethod
    def among(cls, names: Iterable[str], mapped: FieldMap) -> Self:
        """Give the roles that are not mapped to the fields with their usual names."""
        taken = {name for role in mapped if role != "context" for name in mapped[role]}
        names = list(names)
        spelt = _by_plain_name([name for name in names if name not in taken])
        present = set(map(plain, names))
        layouts = [layout for layout in LAYOUTS.values() if present.issuperset(layout.marks)]

        def every(role: str) -> list[str]:
            return list(mapped.get(role) or (spelt[n] for n in NAMES[role] if n in spelt))

        def first(role: str) -> str | None:
            return next(iter(every(role)), None)

        listed, cells = first("options"), _option_cells(spelt)
        if len(mapped.get("options", ())) > 1:
            listed, cells = None, list(mapped["options"])
        elif cells and None not in cells and plain(listed) in _SINGULAR and "options" not in mapped:
            listed = None
        videos = (spelt[layout.video] for layout in layouts if layout.video in spelt.keys() - {""})
        possible = every("possible_answer") + [
            spelt[name]
            for name in spelt
            if name not in _KNOWN and _MAY_BE_ANSWER.fullmatch(name) and spelt[name] not in cells
        ]
        return cls(
            question=first("question"),
            option_list=listed,
            option_cells=[] if listed else cells,
            answers=every("answer"),
            possible_answers=[] if "answer" in mapped else list(dict.fromkeys(possible)),
            id=first("id"),
            video=first("video") or next(videos, None),
            task_type=first("task_type"),
            source_nodes=first("source_nodes"),
            usual_readings=[layout.reading for layout in layouts if layout.reading],
        )

    @property
    def option_fields(self) -> list[str]:
        """The field with the options, or the field of each."""
        return [name for name in (self.option_list, *self.option_cells) if name]


def _by_plain_name(names: list[str]) -> dict[str, str]:
    """A nested field, like `question.stem`, goes by its last part, unless an outer one has that."""
    spelt = {plain(str(name).rpartition(".")[2]): name for name in reversed(names)}
    spelt |= {plain(name): name for name in reversed(names)}
    for name in names:  # In Video-MME's rows, `video_id` is only a serial number.
        if str(name).casefold() == "videoid":
            spelt["videoid"] = name
    return spelt


def _option_cells(spelt: dict[str, str]) -> list[str | None]:
    """Find the longest series like a0, a1, ... or A, B, ... It ends where two are missing."""
    series: defaultdict[tuple[str, bool], dict[int, str]] = defaultdict(dict)
    for name, original in spelt.items():
        if match := _OPTION_CELL.fullmatch(name):
            place = int(match[2]) if match[2] else ord(match[4]) - ord("a")
            series[match[1] or match[3], bool(match[2])][place] = original
    longest: list[str | None] = []
    for (_, numbered), cells in series.items():
        start = end = 1 if numbered and 0 not in cells else 0
        while end in cells or end + 1 in cells:
            end += 1
        run = [cells.get(place) for place in range(start, end)]
        if len(run) - run.count(None) > max(1, len(longest) - longest.count(None)):
            longest = run
    return longest


def columns_of(records: list[Record], mapped: FieldMap, where: str) -> Columns:
    """Give the fields their roles, and rename in each record those that it spells otherwise."""
    names = names_in(records)
    columns = Columns.among(names, mapped)
    if not columns.question or isinstance(records[0].get(columns.question), dict):
        # The question may be an object, with its text and its options in it.
        objects = {name: value for name, value in records[0].items() if isinstance(value, dict)}
        nested = [f"{name}.{part}" for name, value in objects.items() for part in value]
        columns = Columns.among([n for n in names if n != columns.question] + nested, mapped)
    if not columns.question:
        raise refusal("has no field named question", records, where)
    if None in columns.option_cells:
        found = ", ".join(columns.option_fields)
        raise InputError(f"{where} lacks an option's column; it has only {found}")
    _spell_alike(records, names, columns, mapped, where)
    options = unpacked(records[0].get(columns.option_list or ""))
    first = options[0] if isinstance(options, list) and options else None
    if isinstance(first, dict) and "answer" not in mapped:
        marks = [f"{columns.option_list}.{name}" for name in first if plain(name) in _MARKS]
        columns = replace(columns, answers=columns.answers + marks)
    return columns


def _spell_alike(
    records: list[Record], names: list[str], columns: Columns, mapped: FieldMap, where: str
) -> None:
    """Records that were joined from several files may name one field in several ways."""
    essential = [columns.question, *columns.option_fields, *columns.answers]
    others = [columns.id, columns.video, columns.task_type, columns.source_nodes]
    chosen = {plain(name): name for name in essential + others + columns.possible_answers if name}
    given = {path for paths in mapped.values() for path in paths}
    synonyms = {
        synonym: name
        for role, name in (("question", columns.question), ("options", columns.option_list))
        if name in names and role not in mapped
        for synonym in NAMES[role]
    }
    for twin in names:
        name = chosen.get(plain(twin)) or synonyms.get(plain(twin)) or twin
        if name == twin or twin in given:
            continue
        for record in (record for record in records if twin in record):
            if name not in record:
                record[name] = record.pop(twin)
            elif plain(name) == plain(twin) and name in essential and name not in given:
                raise InputError(f"{where} has both {name!r} and {twin!r}; remove one")


def parse_fields(text: str | None) -> FieldMap:
    """Read `question=q,options=a+b+c`. Columns without a header go by number, as in `2-5`."""
    mapped: dict[str, list[str]] = {}
    named = {plain(role): role for role in _ROLES} | {"type": "task_type", "time": "time_span"}
    role = None
    for part in filter(str.strip, (text or "").split(",")):
        given, equals, fields = part.rpartition("=")
        role = named.get(plain(given)) if equals else role
        if role is None:
            roles = ", ".join(_ROLES)
            raise InputError(
                f"--qgen-fields has {part!r}; expected ROLE=FIELD, with one of {roles}"
            )
        for name in map(str.strip, fields.split("+")):
            span = _RANGE.fullmatch(name)
            numbers = map(str, range(int(span[1]), int(span[2]) + 1)) if span else ()
            mapped.setdefault(role, []).extend(list(numbers) or [name])
        if "" in mapped[role] or (role in _SINGLE_ROLES and len(mapped[role]) > 1):
            raise InputError(f"--qgen-fields has {part!r}; expected one field's name for {role}")
    return mapped


def resolved(mapped: FieldMap, records: Sequence[Record], where: str) -> FieldMap:
    """Spell the mapped fields as the records do. Raise InputError for one that none has."""
    names = names_in(records)
    spelt = {plain(name): name for name in reversed(names)} | {name: name for name in names}

    def find(role: str, path: str) -> str:
        parts = path.split(".")
        # The first parts may name the lists that held the records.
        for start in range(len(parts)):
            rest, head = ".".join(parts[start:]), parts[start]
            if name := spelt.get(rest) or spelt.get(plain(rest)):
                return name
            nested = ".".join([spelt.get(plain(head), head), *parts[start + 1 :]])
            if any(_is_filled(value_at(record, nested)) for record in records):
                return nested
        raise refusal(f"has no field {path!r}, which --qgen-fields gives as {role}", records, where)

    return {role: [find(role, path) for path in paths] for role, paths in mapped.items()}


def _is_filled(value: object) -> bool:
    return any(map(_is_filled, value)) if isinstance(value, list) else value is not None


def refusal(problem: str, records: Sequence[Record], where: str) -> InputError:
    """Word a refusal. It shows the first record, and leaves it to the user which field is what."""
    first = list(records[0].items())
    # `plain` ignores these characters, so each name works in a mapping as it is shown.
    names = [" ".join(re.sub(r"[,+=\\]", " ", str(name)).split()) for name, _ in first]
    shown = [f"{name}: {value!r:.60}" for name, (_, value) in zip(names, first, strict=True)]
    shown[_FIELDS_SHOWN:] = ["..."] if len(shown) > _FIELDS_SHOWN else []
    is_numbered = all(name.isdecimal() for name in names)
    field = "COLUMN" if is_numbered else "FIELD"
    how = " (a header's name, or where there is no header a column's number)" if is_numbered else ""
    return InputError(
        f"{where} {problem}; its first record is {{{'; '.join(shown)}}}; say what holds what with "
        f"--qgen-fields=question={field},options={field}+{field}...,answer={field}{how}, or read "
        "it with a function of your own: --qgen-reader=MODULE:FUNCTION"
    )

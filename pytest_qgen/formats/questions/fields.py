"""A record's fields, and which holds what: by their usual names, or by `--qgen-fields`."""

import ast
import json
import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Any, Self

from pytest_qgen.formats.files import InputError

Record = dict[str, Any]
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
# More possible answers, such as `gt_answer_idx` or `correct_option_letter`.
_POSSIBLE_ANSWER = re.compile(
    r"(?:(?:correct|right|true|gt|gold|groundtruth)(?:answer|ans|option|choice|label)?|answer|ans)"
    r"(?:idx|index|id|key|letter|label|number|num|no|pos|position|text|str|string|value)?"
)
# Where two readings fit the answers equally well, one of these fields marks a known layout.
_USUAL_READINGS = {
    **dict.fromkeys(("correctchoice", "a0", "ans0", "answer0", "option0"), "index0"),
    "candidates": "text",
    "options": "letter",
}
# LVBench names its video `key`.
_LVBENCH = {"key", "uid", "answer"}
_OPTION_WORDS = "option|choice|answer|ans|opt|op|candidate|ending|选项"
_OPTION_COLUMN = re.compile(rf"(a|{_OPTION_WORDS})(\d\d?)|(|{_OPTION_WORDS})([a-z])")
_SINGLE_ROLES = ("question", "id", "video", "task_type", "source_nodes")
_ROLES = (*_SINGLE_ROLES, "options", "answer", "time_span", "context", "ignore")
_LITERAL = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\"""")
_LITERALS = re.compile(rf"\[[\s,]*(?:(?:{_LITERAL.pattern})[\s,]*)*\]")
_FIELDS_SHOWN = 30


def as_text(value: object) -> str:
    """Return the value trimmed. A missing one, None or the NaN that pandas writes, is empty."""
    if isinstance(value, str):
        return value.strip()
    return "" if value is None or value != value else str(value)


def unpacked(value: object) -> Any:
    """Return the list or object that a cell spells, in JSON or Python. Else return the value."""
    if isinstance(value, str):
        text = value.strip()
        inner = _literal(text) if text.startswith(("[", "{")) else None
        return inner if isinstance(inner, list | dict) else value
    if isinstance(value, tuple):
        return list(value)
    return value.tolist() if hasattr(value, "tolist") else value


def _literal(text: str) -> object:
    """JSON comes first, since Python reads its `null` and its escapes otherwise."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        pass
    try:
        with warnings.catch_warnings(action="ignore"):  # About a backslash in the user's text.
            # NumPy prints no commas, and Python would join such neighbours into one text.
            if _LITERALS.fullmatch(text):
                return [ast.literal_eval(literal) for literal in _LITERAL.findall(text)]
            return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return None


def value_at(value: Any, path: str) -> Any:
    """Follow a path like `choices.text`. In a list, a name is looked up in every entry."""
    value = value if type(value) is dict else unpacked(value)
    if isinstance(value, dict) and path in value:
        return value[path]
    head, _, rest = path.partition(".")
    if isinstance(value, dict):
        return value_at(value[head], rest) if head in value else None
    if not isinstance(value, list):
        return None
    if not head.isdecimal():
        found = [value_at(entry, path) for entry in value]
        return None if found.count(None) == len(found) else found
    entry = value[int(head)] if int(head) < len(value) else None
    return value_at(entry, rest) if rest else entry


def column(records: Sequence[Record], path: str) -> list[Any]:
    """Return each record's value at the path, or None."""
    if "." in str(path):
        return [value_at(record, path) for record in records]
    return [record.get(path) for record in records]


def names_in(records: Sequence[Record]) -> list[str]:
    """Return the name of every field that any record has, in order."""
    return list(dict.fromkeys(chain.from_iterable(records)))


@lru_cache(maxsize=4096)
def plain(name: object) -> str:
    """Return a field's name without case, spacing and punctuation."""
    return re.sub(r"[\W_]", "", str(name).casefold())


def has_role(name: str, roles: Iterable[str] = NAMES) -> bool:
    """Tell whether this is an option's column, or a usual name for one of the roles."""
    spelt = plain(name)
    return any(spelt in NAMES[role] for role in roles) or bool(_OPTION_COLUMN.fullmatch(spelt))


@dataclass
class Columns:
    """The fields with a role, as the file spells them. None or empty where it has none."""

    question: str | None
    # The field that holds all of an item's options.
    option_list: str | None
    # Or a field for each option, with None for one that the series lacks, as C in A, B, D.
    option_cells: list[str | None]
    answers: list[str]
    possible_answers: list[str]
    id: str | None
    video: str | None
    task_type: str | None
    source_nodes: str | None
    usual_readings: list[str]

    @classmethod
    def among(cls, names: Iterable[str], mapped: FieldMap) -> Self:
        """Give the roles that are not mapped to the fields with their usual names."""
        taken = {name for role in mapped if role != "context" for name in mapped[role]}
        names = list(names)
        spelt = {plain(name): name for name in reversed(names) if name not in taken}
        for name in names:  # In Video-MME's rows, `video_id` is only a serial number.
            if str(name).lower() == "videoid" and name not in taken:
                spelt["videoid"] = name

        def every(role: str) -> list[str]:
            return list(mapped.get(role) or (spelt[n] for n in NAMES[role] if n in spelt))

        def first(role: str) -> str | None:
            return next(iter(every(role)), None)

        listed, cells, present = first("options"), _option_cells(spelt), set(map(plain, names))
        if len(mapped.get("options", ())) > 1:
            listed, cells = None, list(mapped["options"])
        elif cells and "options" not in mapped and plain(listed) in ("choice", "option"):
            listed = None  # Beside columns of options, it is somebody's pick.
        further = (spelt[n] for n in spelt if _POSSIBLE_ANSWER.fullmatch(n) and not has_role(n))
        return cls(
            question=first("question"),
            option_list=listed,
            option_cells=[] if listed else cells,
            answers=every("answer"),
            possible_answers=[] if "answer" in mapped else [*every("possible_answer"), *further],
            id=first("id"),
            video=first("video") or (spelt.get("key") if present >= _LVBENCH else None),
            task_type=first("task_type"),
            source_nodes=first("source_nodes"),
            usual_readings=[usual for name, usual in _USUAL_READINGS.items() if name in present],
        )

    @property
    def option_fields(self) -> list[str]:
        """The field with the options, or the field of each."""
        return [name for name in (self.option_list, *self.option_cells) if name]

    @property
    def answer_fields(self) -> list[str]:
        return self.answers + self.possible_answers


def _option_cells(spelt: dict[str, str]) -> list[str | None]:
    """Find the longest series like a0, a1, ... or A, B, ... It ends where two are missing."""
    series: defaultdict[tuple[str, bool], dict[int, str]] = defaultdict(dict)
    for name, original in spelt.items():
        if match := _OPTION_COLUMN.fullmatch(name):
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
    if not columns.question:
        raise refusal("has no field named question", records, where)
    if None in columns.option_cells:
        found = ", ".join(columns.option_fields)
        raise InputError(f"{where} lacks an option's column; it has only {found}")
    essential = [columns.question, *columns.option_fields, *columns.answers]
    others = [columns.id, columns.video, columns.task_type, columns.source_nodes]
    chosen = {plain(name): name for name in essential + others + columns.possible_answers if name}
    given = set(chain.from_iterable(mapped.values()))
    for twin in names:
        name = chosen.get(plain(twin), twin)
        for record in records if name != twin and twin not in given else ():
            if twin in record and name not in record:
                record[name] = record.pop(twin)
            elif twin in record and name in essential and name not in given:
                raise InputError(f"{where} has both {name!r} and {twin!r}; remove one")
    if columns.option_list and path_in(records[:1], f"{columns.option_list}.text", whole=True):
        columns.option_list += ".text"
    return columns


def parse_fields(text: str | None) -> FieldMap:
    """Read `question=q,options=a+b+c`. Columns without a header go by number, as in `2-5`."""
    mapped: dict[str, list[str]] = {}
    named = {plain(role): role for role in _ROLES} | {"type": "task_type", "time": "time_span"}
    role = None
    for part in filter(str.strip, (text or "").split(",")):
        given, equals, fields = part.rpartition("=")
        if not (role := named.get(plain(given)) if equals else role):
            expected = f"expected ROLE=FIELD, with one of {', '.join(_ROLES)}"
            raise InputError(f"--qgen-fields has {part!r}; {expected}")
        for name in map(str.strip, fields.split("+")):
            span = re.fullmatch(r"(\d{1,3})-(\d{1,3})", name)
            numbers = map(str, range(int(span[1]), int(span[2]) + 1)) if span else ()
            mapped.setdefault(role, []).extend(list(numbers) or [name])
        if "" in mapped[role] or (role in _SINGLE_ROLES and len(mapped[role]) > 1):
            raise InputError(f"--qgen-fields has {part!r}; expected one field's name for {role}")
    return mapped


def path_in(records: Sequence[Record], path: str, *, whole: bool = False) -> str | None:
    """Spell a path as the records do. Unless `whole`, it may begin with the groups around them."""
    names = names_in(records)
    spelt = {plain(name): name for name in reversed(names)} | {name: name for name in names}
    if name := spelt.get(path) or spelt.get(plain(path)):
        return name
    head, _, rest = path.partition(".")
    nested = f"{spelt.get(plain(head), head)}.{rest}"
    if rest and any(value_at(record, nested) is not None for record in records):
        return nested
    return path_in(records, rest) if rest and not whole else None


def resolved(mapped: FieldMap, records: Sequence[Record], where: str) -> FieldMap:
    """Spell the mapped fields as the records do. Raise InputError for one that none has."""

    def find(role: str, path: str) -> str:
        if found := path_in(records, path):
            return found
        raise refusal(f"has no field {path!r}, which --qgen-fields gives as {role}", records, where)

    return {role: [find(role, path) for path in paths] for role, paths in mapped.items()}


def refusal(problem: str, records: Sequence[Record], where: str) -> InputError:
    """Word a refusal. It shows the first record, and leaves it to the user which field is what."""
    # `plain` ignores these characters, so each name works in a mapping as it is shown.
    names = [" ".join(re.sub(r"[,+=\\]", " ", str(name)).split()) for name in records[0]]
    shown = [f"{n}: {value!r:.100}" for n, value in zip(names, records[0].values(), strict=True)]
    shown[_FIELDS_SHOWN:] = ["..."] if len(shown) > _FIELDS_SHOWN else []
    field, how = "FIELD", ""
    if all(map(str.isdecimal, names)):
        field, how = "COLUMN", " (a header's name, or where there is no header a column's number)"
    return InputError(
        f"{where} {problem}; its first record is {{{'; '.join(shown)}}}; say what holds what with "
        f"--qgen-fields=question={field},options={field}+{field}...,answer={field}{how}, or read "
        "it with a function of your own: --qgen-reader=MODULE:FUNCTION"
    )

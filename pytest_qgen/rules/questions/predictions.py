"""Models' answers to a set: from a table or an evaluation kit's log, to the keys in dispute."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError, collector_paused, read_bytes
from pytest_qgen.formats.findings import Finding, Measure
from pytest_qgen.formats.questions.answers import LETTERS, READINGS, as_index, fitted
from pytest_qgen.formats.questions.fields import Columns, Record, as_text, column, names_in, plain
from pytest_qgen.formats.questions.options import (
    NotText,
    Texts,
    read_texts,
    split_label,
    without_labels,
)
from pytest_qgen.formats.questions.question import Question, folded, label
from pytest_qgen.formats.questions.records import decode_entries
from pytest_qgen.formats.questions.review import Review
from pytest_qgen.probes.choices import read_choice
from pytest_qgen.probes.option_table import source_videos
from pytest_qgen.rules.findings import (
    NothingToCheck,
    Problem,
    RuleSet,
    Verdict,
    counted,
    excerpt,
    some,
)
from pytest_qgen.rules.questions.evidence import share
from pytest_qgen.rules.questions.items import is_measurable, problem_with

DISPUTED = "key-disputed"
# The models agree if so many choose one option, and such a share of those that chose any.
_FEWEST_AGREEING, _LEAST_SHARE_AGREEING = 2, 0.75
_SAMPLED_ROWS = 500
# What the kits log as the reply of a call that failed.
_FAILED_CALL = ("[LMMS_EVAL_", "Failed to obtain answer via API")

RULES: RuleSet["Predictions"] = RuleSet()


@dataclass
class Predictions:
    """What models answered to the items of one set."""

    questions: Sequence[Question]
    # By model, then by the item's index: the option chosen, or None for a reply that names none.
    choices: dict[str, dict[int, int | None]] = field(default_factory=dict)
    # How many answers each file held, and what became of them.
    notes: list[str] = field(default_factory=list)

    def accuracies(self, subject: str, review: Review | None = None) -> list[Measure]:
        """With a review, rejected items are left out and the edited keys count."""
        if not self.choices:
            return []
        right = {
            n: item.options[item.key or 0]
            for n, item in enumerate(self.questions)
            if is_measurable(item)
        }
        for number, decision in enumerate(review.on(self.questions) if review else ()):
            if decision and decision.verdict == "reject":
                right.pop(number, None)
            elif decision and (key := decision.result.key) is not None:
                # The models chose among the options as they were.
                old, text = self.questions[number].options, decision.result.options[key]
                right[number] = text if text in old else next(iter(old[key:]), text)
        videos, measures = source_videos(self.questions), []
        for model, chosen in self.choices.items():
            if scored := [number for number in chosen if number in right]:
                hits = [self._text(number, chosen[number]) == right[number] for number in scored]
                name = "accuracy-reviewed" if review else "accuracy"
                measures.append(share(subject, name, hits, [videos[n] for n in scored]))
                measures[-1].model = model
        return measures

    def _text(self, number: int, position: int | None) -> str | None:
        return None if position is None else self.questions[number].options[position]


@RULES.rule(
    DISPUTED,
    "QS-1.10",
    "warning",
    remedy="check these keys, the most disputed first; models also agree on wrong answers",
    wrong="the models agree on another answer than the key",
    command="qgen review {source}",
)
def disputed_keys(answered: Predictions) -> Iterator[Problem]:
    """The size is the number of models for their option, less those for the key."""
    votes: defaultdict[int, list[int]] = defaultdict(list)
    for chosen in answered.choices.values():
        for number, position in chosen.items():
            if position is not None:
                votes[number].append(position)
    if max(map(len, votes.values()), default=0) < _FEWEST_AGREEING:
        raise NothingToCheck(f"no item has answers of {_FEWEST_AGREEING} models, which could agree")
    problems = []
    for number, cast in sorted(votes.items()):
        item, rival = answered.questions[number], max(set(cast), key=cast.count)
        agreeing = cast.count(rival)
        if agreeing < max(_FEWEST_AGREEING, _LEAST_SHARE_AGREEING * len(cast)):
            continue
        key = item.key or 0
        if is_measurable(item) and item.options[rival] != item.options[key]:
            theirs, ours = excerpt(item.options[rival]), excerpt(item.options[key])
            text = (
                f"{agreeing} of {len(cast)} models choose {label(rival)}, {theirs}, but the key "
                f"is {label(key)}, {ours}"
            )
            size = agreeing - cast.count(key)
            problems.append(problem_with(item, text, f"{theirs} against {ours}", size))
    yield from sorted(problems, key=lambda problem: -(problem.size or 0))


def disputes(
    files: Iterable[Path], questions: Sequence[Question]
) -> tuple[list[Finding], list[str]]:
    """Return the findings of `key-disputed`, the most disputed first, and what to tell a user."""
    answered, verdict = read_predictions(files, questions), Verdict("")
    verdict.apply(RULES, answered, "")
    return verdict.findings, answered.notes + list(
        verdict.skip_reasons.values() if answered.notes else ()
    )


def read_predictions(
    files: Iterable[Path], questions: Sequence[Question], others: Sequence[Question] = ()
) -> Predictions:
    """Match every answer to an item, or count it. `others` are of the run's other sets."""
    found, index = Predictions(questions), _Index([*questions, *others])
    with collector_paused():
        for path in files:
            log = _read_log(path)
            numbers = list(map(index.find, log.ids, log.videos, log.prompts, log.options))
            if numbers.count(None) == len(numbers):
                raise InputError(
                    f"{path}: none of its {counted(len(numbers), 'row')} is about an item of the "
                    f"set; its ids begin {some(log.ids)}, and the set's "
                    f"{some([item.id for item in questions[:4]])}"
                )
            own = [None if n is None or n >= len(questions) else n for n in numbers]
            found.notes += _take_in(log, own, found, path)
    return found


@dataclass
class _Log:
    """A file of answers. Each list has an entry for each row, which is empty if it is not given."""

    places: list[str]
    ids: list[str]
    videos: list[str]
    # The question, or a whole prompt that holds it.
    prompts: list[str]
    # In the order in which the models saw them.
    options: list[list[str]]
    # By the model's name. None where it was not asked.
    replies: dict[str, list[str | None]]
    # Whether a column may hold anything else than a model's answers.
    is_table: bool = False


def _read_log(path: Path) -> _Log:
    found = decode_entries(read_bytes(path), path, _is_header)
    rows = found.rows
    if not (rows and found.has_header and all(isinstance(row, dict) for row in rows)):
        raise _not_answers(path)
    if "filtered_resps" in rows[0]:
        # The kit keeps each model's logs in a folder of its name.
        model = readable(path.resolve().parent.name if "_samples_" in path.name else path.stem)
        rows = [_from_lmms_eval(row) | {"model": model} for row in rows]
    names = names_in(rows)
    columns = Columns.among(names, {})
    if not columns.question:  # Then columns such as A and B are models.
        columns = replace(columns, option_cells=[])
    try:
        options = without_labels(read_texts(rows, columns).options, answers_are_labels=True)[0]
    except NotText:
        raise _not_answers(path) from None

    def texts(name: str | None) -> list[str]:
        return list(map(as_text, column(rows, name))) if name else [""] * len(rows)

    log = _Log(
        found.places, texts(columns.id), texts(columns.video), texts(columns.question), options, {}
    )
    if "prediction" in names:  # VLMEvalKit names its file MODEL_DATASET.xlsx.
        models = [name or readable(path.stem).partition("_qgen_")[0] for name in texts("model")]
        pairs = list(zip(models, texts("prediction"), strict=True))
        log.replies = {
            m: [r if by == m else None for by, r in pairs] for m in dict.fromkeys(models)
        }
    else:
        roles = {columns.id, columns.video, columns.task_type, columns.question}
        roles |= {*columns.option_fields, *columns.answer_fields}
        others = (name for name in names if name not in roles and plain(name))
        log.replies = {name: [text or None for text in texts(name)] for name in others}
        log.is_table = True
    return log


def _is_header(cells: list[str]) -> bool:
    columns = Columns.among(cells, {})
    return bool(columns.id or columns.question)


def _from_lmms_eval(sample: Record) -> Record:
    """The kit logs the prompt and the reply. The item's id is among the task's own results."""
    parts = [value for value in sample.values() if isinstance(value, dict)]
    about = {
        name: part[name] for part in parts for name in ("question_id", "video_id") if name in part
    }
    reply: Any = sample.get("filtered_resps")
    while isinstance(reply, list) and len(reply) == 1:
        [reply] = reply
    return about | {"question": sample.get("input"), "prediction": reply}


def _not_answers(path: Path) -> InputError:
    return InputError(
        f"{path} is no file of models' answers; give a table with a column id and a column for "
        "each model, a *_samples_*.jsonl of lmms-eval, or a MODEL_DATASET.xlsx of VLMEvalKit"
    )


class _Index:
    """Finds the item that a row is about. An id counts only where the question is the same too."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self._questions = questions

    def find(self, id_: str, video: str, prompt: str, options: list[str]) -> int | None:
        named = self._by_id.get(f"{video}/{id_}") or self._by_id.get(id_, [])
        if prompt:
            text, offered = folded(prompt), frozenset(map(_first_line, options))
            videos = (video, video.removeprefix("video-"), "")  # An export adds this to each.
            alike = (
                self._by_text.get((folded(line), offered, name), [])
                for name in videos
                for line in prompt.splitlines()
            )
            named = [n for n in named if folded(self._questions[n].question) in text]
            if len(named) != 1:
                single = (found[0] for found in alike if len(found) == 1)
                named = [
                    *dict.fromkeys(n for n in single if folded(self._questions[n].question) in text)
                ]
        return named[0] if len(named) == 1 else None

    @cached_property
    def _by_id(self) -> dict[str, list[int]]:
        found = defaultdict(list)
        for number, item in enumerate(self._questions):
            found[item.id].append(number)
        return found

    @cached_property
    def _by_text(self) -> dict[tuple[str, frozenset[str], str], list[int]]:
        """By the question's first line, with and without the options and the video."""
        found = defaultdict(list)
        for number, item in enumerate(self._questions):
            line = _first_line(item.question)
            for offered in {frozenset(map(_first_line, item.options)), frozenset()}:
                for video in {item.video_id, Path(item.video_id).stem, ""}:
                    found[line, offered, video].append(number)
        return found


def _first_line(text: str) -> str:
    return folded(text.partition("\n")[0])


def _take_in(log: _Log, numbers: list[int | None], found: Predictions, path: Path) -> Iterator[str]:
    """Add the log's answers to those of the items with these indexes, and account for each."""
    own = [[] if number is None else found.questions[number].options for number in numbers]
    shown = [_as_in(theirs, ours) or ours for theirs, ours in zip(log.options, own, strict=True)]
    models = _picks_by_model(log, own, shown, path)
    matched, unread, unmatched = 0, 0, list[str]()
    for model, picks in models.items():
        replies = log.replies[model]
        chosen = found.choices.setdefault(model, {})
        for row, (number, pick) in enumerate(zip(numbers, picks, strict=True)):
            if pick is not None and shown[row] != own[row]:
                text = shown[row][pick]
                number, pick = (number, own[row].index(text)) if text in own[row] else (None, None)
            if replies[row] is not None and (number is None or number in chosen):
                unmatched.append(log.ids[row] or log.places[row])
            elif replies[row] is not None and number is not None:
                chosen[number], matched, unread = pick, matched + 1, unread + (pick is None)
    name, total = readable(path.name), counted(matched + len(unmatched), "answer")
    yield f"{name}: matched {matched} of {total} of {some([*models])}; {unread} name no option"
    if unmatched:
        why = "as their item or option is not in the set, or has an answer already"
        yield f"{name}: {len(unmatched)} unmatched, {why}: {some([*dict.fromkeys(unmatched)])}"
    if others := [model for model in log.replies if model not in models]:
        yield f"{name}: left out the columns that mostly name no option: {some(others)}"


def _picks_by_model(
    log: _Log, own: list[list[str]], shown: list[list[str]], path: Path
) -> dict[str, list[int | None]]:
    """Return the positions that each model chose. A table's other columns are left out."""
    models, of_indexes = {}, []
    for model, replies in log.replies.items():
        picks = _picks(replies, shown, f"{path}: the answers of {model}" if log.is_table else "")
        asked = sum(bool(reply and ours) for reply, ours in zip(replies, own, strict=True))
        if not log.is_table or 2 * (len(picks) - picks.count(None)) >= asked:
            models[model] = picks
            if log.is_table and _holds_indexes(replies, picks, shown):
                of_indexes.append(model)
        if 0 < len(of_indexes) < len(models):  # A score or a flag would pass for a model's index.
            raise InputError(
                f"{path}: unlike the other answers, numbers stand in {some(of_indexes)}; "
                "give a table with only `id` and the models' columns, written alike"
            )
    if not models:
        raise _not_answers(path)
    return models


def _holds_indexes(
    replies: list[str | None], picks: list[int | None], shown: list[list[str]]
) -> bool:
    """Are most of the replies that name an option numbers, and not that option's text?"""
    read = [
        (reply or "", options[pick])
        for reply, pick, options in zip(replies[:_SAMPLED_ROWS], picks, shown, strict=False)
        if pick is not None
    ]
    return 2 * sum(as_index(reply) is not None and reply != text for reply, text in read) > len(
        read
    )


def _as_in(options: list[str], own: list[str]) -> list[str]:
    """Spell a log's options as the item does. A prompt's last may run on into an instruction."""
    spelt = {folded(text): text for text in own} | {text: text for text in own}

    def respelt(text: str) -> str:
        forms = (text, split_label(text)[1], text.partition("\n")[0])
        return next((spelt[f] for form in forms for f in (form, folded(form)) if f in spelt), text)

    return list(map(respelt, options))


def _picks(replies: list[str | None], shown: list[list[str]], where: str) -> list[int | None]:
    """Return the position that each reply names. `where` names a column that may hold indexes."""
    texts = [reply or "" for reply in replies]
    picks = list(map(LETTERS.get, texts))
    if where and 2 * picks.count(None) > len(picks) + texts.count(""):
        found = fitted(where, texts, Texts([], shown, [[]] * len(texts)))
        is_used = 2 * found.keys.count(None) <= len(picks) + texts.count("")
        if is_used and len(found.readings) > 1 and any(shown):
            ways = " or ".join(READINGS[reading] for reading in found.readings)
            raise InputError(f"{where} may be {ways}; write them as letters")
        picks = list(found.keys)
    for row, (text, pick) in enumerate(zip(texts, picks, strict=True)):
        if pick is None or pick >= len(shown[row]):
            is_reply = text and shown[row] and not text.startswith(_FAILED_CALL)
            picks[row] = read_choice(text, shown[row]) if is_reply else None
    return picks

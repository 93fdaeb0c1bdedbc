"""What a person did to a run's questions: decisions in `qgen review`, and edits by hand."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from pytest_qgen.formats.files import InputError, read_json
from pytest_qgen.formats.questions.question import label, lettered
from pytest_qgen.formats.questions.review import Decision, Review, review_of
from pytest_qgen.formats.questions.sets import decode_questions
from qgen_reference.questions.records import GeneratedQuestion
from qgen_reference.questions.run import output, resume
from qgen_reference.questions.run.store import Item


def review_for(file: Path) -> Review:
    """Return a file's review. Those of a run's files for single videos count for the whole run."""
    files = {file}
    if file.name == output.ACCEPTED_NAME:
        found = file.parent.glob("*.review*.json")
        files |= {path.with_name(f"{path.name.rpartition('.review')[0]}.json") for path in found}
    reviews = filter(None, map(review_of, sorted(files)))
    return Review(decisions=list(dict.fromkeys(d for r in reviews for d in r.decisions)))


def decisions_on(questions: Sequence[GeneratedQuestion], review: Review) -> list[Decision | None]:
    """The questions are read as the page read them, so that an unchanged one is recognised."""
    if not (questions and review.decisions):
        return [None] * len(questions)
    data = msgspec.json.encode(list(map(output.serialize, questions)))
    return review.on(decode_questions(data, Path(output.ACCEPTED_NAME), None, None).questions)


def as_reviewed(questions: Sequence[GeneratedQuestion], review: Review) -> list[GeneratedQuestion]:
    """Return the questions with their edits, and without the rejected ones."""
    decided = zip(questions, decisions_on(questions, review), strict=True)
    return [edited(q, d) if d else q for q, d in decided if not (d and d.verdict == "reject")]


def edited(question: GeneratedQuestion, decision: Decision) -> GeneratedQuestion:
    """The difficulty was measured on the old wording, so an edit takes it away."""
    new = decision.result
    changed = replace(
        question, question=new.question, options=lettered(new.options), answer=label(new.key or 0)
    )
    if changed == question:
        return question
    return replace(changed, difficulty=None, difficulty_steps=None)


_DAMAGED = "it is no JSON list"


def refuse_hand_edits(folder: Path, items: Sequence[Item], review: Review) -> None:
    """Stop a run before it has changed or paid for anything."""
    for path, change in _hand_edits(folder, items, review):
        if change != _DAMAGED:
            raise InputError(
                f"{path} was edited by hand ({change}), and this run would undo that. Move the "
                "file out of the folder to go on. Edits that are made in `qgen review` last."
            )


def keep_hand_edits(folder: Path, items: Sequence[Item], review: Review) -> Iterator[str]:
    """Rename the files that are damaged or were edited during the run, and say so."""
    for path, change in _hand_edits(folder, items, review):
        names = (path.with_name(f"{path.name}.edited-{number}") for number in count(1))
        kept = path.rename(next(name for name in names if not name.exists()))
        yield f"{path} is not as the run left it ({change}); that file is now {kept.name}"


def _hand_edits(folder: Path, items: Sequence[Item], review: Review) -> Iterator[tuple[Path, str]]:
    """After a kill the files lag behind the store, so any wording that the run knows is its own."""
    by_id = defaultdict(list)
    for question in filter(None, map(resume.question_of, items)):
        by_id[question.question_id].append(question)
    edits = [edited(q, d) for d in review.decisions if d.edited for q in by_id.get(d.id, ())]
    known = [*edits, *(question for questions in by_id.values() for question in questions)]
    own = {_content(output.serialize(question)) for question in known}
    written: set[str] = set()
    with contextlib.suppress(InputError):  # A damaged meta.json is written anew too.
        written.update(output.read_meta(folder).question_ids)
    files: dict[Path, list[str]] = {output.video_file(folder, q.video_id): [] for q in known}
    whole = files[folder / output.ACCEPTED_NAME] = []
    for question in resume.accepted_questions(items):
        if question.question_id in written:
            files[output.video_file(folder, question.video_id)].append(question.question_id)
            whole.append(question.question_id)
    for path, ids in files.items():
        if path.exists() and (change := _change_in(path, ids, own)):
            yield path, change


def _change_in(path: Path, ids: Sequence[str], own: set[bytes]) -> str | None:
    try:
        records = read_json(path, list[Any])
    except InputError:
        return _DAMAGED
    for record in records:
        if not isinstance(record, dict):
            return "it has an entry that is no question"
        if _content(record) not in own:
            return f"{record.get('question_id', 'a question')} is changed or new"
    present = {record["question_id"] for record in records}
    return next((f"{id_} is gone" for id_ in ids if id_ not in present), None)


def _content(record: dict[str, Any]) -> bytes:
    """An older run's records lack the fields that are None today."""
    return msgspec.json.encode({k: v for k, v in record.items() if v is not None}, order="sorted")

"""A person's decisions on questions: `<name>.review.json`, beside the question file.

A review is a log. Entries are only ever added, and of those on one question the latest holds, so
logs can be merged in any order. Taking a decision back is an entry too.

An entry holds the question as it was shown, and counts only for a question that is the same.
An id or a row is never enough, as both pass to other questions when a file changes.
"""

import glob
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, Self

import msgspec

from pytest_qgen.formats.files import InputError, read_versioned, write_json, writing
from pytest_qgen.formats.questions.question import Question

FORMAT_VERSION = 2
REVIEW_ENDING = ".review.json"


class Wording(msgspec.Struct, frozen=True):
    """The part of a question that a reviewer can edit."""

    question: str
    # Without labels such as "A.".
    options: tuple[str, ...]
    # The position of the right option, from 0. None if the item has no usable answer key.
    key: int | None


class Shown(Wording, frozen=True):
    """All that makes a question the one that was reviewed. The fields are `Question`'s."""

    video_id: str
    time_span: tuple[float, float] | None = None
    source_nodes: tuple[str, ...] = ()
    context: str = ""

    @classmethod
    def of(cls, item: Question) -> Self:
        """Return what the page shows of an item."""
        wording = (item.question, tuple(item.options), item.key)
        return cls(*wording, item.video_id, item.time_span, tuple(item.source_nodes), item.context)


class Decision(msgspec.Struct, frozen=True, omit_defaults=True):
    """One entry of the log."""

    # The question's id at the time. It tells exact copies apart.
    id: str
    # "note" records typed text alone, and leaves the verdict as it is.
    verdict: Literal["accept", "reject", "edit", "undecided", "note"]
    shown: Shown
    at: Annotated[datetime, msgspec.Meta(tz=True)]
    # What the question becomes. A rejected question keeps it for a change of mind, and an
    # undecided one has it when an option was mended in a question that shares it.
    edited: Wording | None = None
    note: str = ""
    # Whether the file held exact copies of the question, each with a decision of its own.
    has_copies: bool = False
    # An edit that was typed but is not in effect. Only the page reads it.
    draft: Wording | None = None

    def __post_init__(self) -> None:
        if self.verdict == "edit" and not self.edited:
            raise ValueError(f"the edit of {self.id!r} lacks `edited`")
        if self.verdict in ("accept", "note") and self.edited:
            raise ValueError(f"`edited` does not go with the verdict {self.verdict}")
        if self.edited and (problem := _problem_with(self.edited, self.shown)):
            raise ValueError(f"the edit of {self.id!r} {problem}")

    @property
    def result(self) -> Shown:
        """The question as the reviewer left it."""
        changes = msgspec.structs.asdict(self.edited) if self.edited else {}
        return msgspec.structs.replace(self.shown, **changes)

    def changes(self, item: Question) -> bool:
        """Tell whether the item is to be kept, but is not yet as the reviewer left it."""
        return self.verdict != "reject" and Shown.of(item) != self.result

    def applied_to(self, item: Question) -> Question:
        """Return the item as the reviewer left it."""
        new = self.result
        return msgspec.structs.replace(
            item, question=new.question, options=[*new.options], key=new.key, unusable_answer=""
        )


# The entries on one question, oldest first. An edited question is still that question.
History = list[Decision]


class Review(msgspec.Struct, kw_only=True):
    """The content of a review file. It keeps every entry, even on questions that are gone."""

    version: int = FORMAT_VERSION
    decisions: list[Decision]

    def outcomes(self) -> list[Decision]:
        """Return the verdict that holds on each question that has one, even if it is gone."""
        histories = {id(history): history for history in self._index().values()}
        found = filter(None, map(_outcome, histories.values()))
        return [outcome for outcome in found if outcome.verdict != "undecided"]

    def on(self, questions: Sequence[Question]) -> list[Decision | None]:
        """Return the decision that holds for each question, or None if it is undecided.

        An undecided question whose option was mended gets a decision with the verdict "undecided".
        """
        outcomes = map(_outcome, self.histories(questions))
        return [
            found if found and (found.verdict != "undecided" or found.changes(item)) else None
            for item, found in zip(questions, outcomes, strict=True)
        ]

    def histories(self, questions: Sequence[Question]) -> list[History]:
        """Return the entries on each question."""
        index, contents = self._index(), list(map(Shown.of, questions))
        copies = Counter(contents)
        return [
            index.get((shown, item.id), index.get((shown, None), []) if copies[shown] == 1 else [])
            for item, shown in zip(questions, contents, strict=True)
        ]

    def _index(self) -> dict[tuple[Shown, str | None], History]:
        """Index the histories by wording and id. With the id None, a wording counts under any id.

        An edited wording is indexed only with its id, as another question may have that wording.
        """
        index: dict[tuple[Shown, str | None], History] = {}
        for entry in sorted(self.decisions, key=lambda entry: entry.at):
            own, anywhere = (entry.shown, entry.id), (entry.shown, None)
            history = index.get(own)
            if history is None:
                history = [] if entry.has_copies else index.setdefault(anywhere, [])
            history.append(entry)
            index[own] = index[entry.result, entry.id] = history
        return index


def _outcome(history: History) -> Decision | None:
    """Return the last decision, with the last note, as if made on the question's first wording."""
    decisions = [entry for entry in history if entry.verdict != "note"]
    if not decisions:
        return None
    first, last = history[0].shown, decisions[-1]
    notes = [entry.note for entry in history if entry.note or entry.verdict == "note"]
    verdict, new, edit = last.verdict, last.result, None
    if verdict != "reject" and new != first:
        edit = Wording(new.question, new.options, new.key)
    if verdict in ("accept", "edit"):
        verdict = "edit" if edit else "accept"
    note = notes[-1].strip() if notes else ""
    return Decision(last.id, verdict, first, last.at, edit, note, last.has_copies)


def review_path(questions: Path) -> Path:
    """Return where the review of a question file is kept."""
    return questions.with_name(questions.stem + REVIEW_ENDING)


def read_review(path: Path) -> Review:
    """Read a review file."""
    return read_versioned(path, Review, FORMAT_VERSION)


def review_of(questions: Path) -> Review | None:
    """Read the review beside a question file, if there is one."""
    path = review_path(questions)
    # A browser numbers a download whose name is taken, and the later work would be passed over.
    downloads = path.parent.glob(f"{glob.escape(questions.stem)}*(*)*.json")
    review = read_review(path) if path.exists() else None
    for download in sorted(file for file in downloads if ".review" in file.name):
        if not set(review.decisions if review else ()).issuperset(read_review(download).decisions):
            raise InputError(
                f"{download} has decisions that {path.name} lacks; take them in with "
                "`qgen review FILE --add`, or delete it"
            )
    return review


def add_to_review(path: Path, questions: Sequence[Question], saved: Sequence[Path]) -> int:
    """Merge saved reviews into that of the question file. Return how many entries are new."""
    own = review_path(path)
    known = read_review(own).decisions if own.exists() else []
    entries = dict.fromkeys(known)
    for file in saved:
        review = read_review(file)
        if set(review.decisions).isdisjoint(known) and not any(review.histories(questions)):
            raise InputError(f"{file} has no decision on any question of {path} as it is now")
        entries |= dict.fromkeys(review.decisions)
    with writing(own):
        write_json(own, Review(decisions=sorted(entries, key=lambda entry: entry.at)))
    return len(entries.keys() - known)


def _problem_with(edit: Wording, shown: Wording) -> str | None:
    options = len(shown.options)
    typed = {edit.question, *edit.options} - {shown.question, *shown.options}
    if len(edit.options) != options:
        return f"has {len(edit.options)} options in place of {options}"
    if any(text != text.strip() for text in typed):
        return "has a text that begins or ends with a space"
    return None if edit.key in range(options) else "names none of its options as the right answer"

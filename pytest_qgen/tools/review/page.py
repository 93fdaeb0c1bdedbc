"""The review page: one HTML file with the questions, their frames and the decisions so far."""

import base64
import hashlib
import json
import tempfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from string import Template

import msgspec

from pytest_qgen.formats import limits
from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError, check_replaceable, digest, write_output
from pytest_qgen.formats.findings import Finding
from pytest_qgen.formats.questions.question import Question, folded
from pytest_qgen.formats.questions.review import FORMAT_VERSION, Review, Shown, review_path
from pytest_qgen.formats.questions.sets import QuestionSet
from pytest_qgen.formats.video.tree import clock
from pytest_qgen.rules.findings import Verdict, counted, some
from pytest_qgen.rules.questions import item_texts, items
from pytest_qgen.tools.review.pictures import Pictures, find_pictures, for_page

_COMMAND = "qgen review"
_MARK = f'<meta name="generator" content="{_COMMAND}">'
# Options that more questions share are a scale, such as yes and no, and are not mended together.
_LARGEST_GROUP = 10
# The page judges copies itself, since every decision can change which of them stays.
_COPIES = "question-repeated"
# No edit can mend this error, as the page cannot add or remove an option.
_OPTION_COUNT = "question-option-count"


class ReviewPage:
    """The page for a file that has been read. Questions are known by their numbers in it."""

    def __init__(
        self, path: Path, found: QuestionSet, review: Review, disputes: Sequence[Finding] = ()
    ) -> None:
        """`disputes` are the findings on items whose keys the models agree against."""
        if not found.questions:
            raise InputError(f"{path} has no multiple-choice question")
        self._path, self._found, self._review = path, found, review
        self._questions = found.questions
        self._histories = review.histories(found.questions)
        self._decisions = review.on(found.questions)
        self._disputes = {finding.subject: finding.size or 0 for finding in disputes}
        verdict = Verdict("")
        verdict.apply(items.RULES, items.Items(found.questions, found.flaws), "")
        self._findings: defaultdict[str, list[Finding]] = defaultdict(list)
        for finding in [*disputes, *verdict.findings]:
            self._findings[finding.subject].append(finding)

    def drawn(self, most: int, seed: int, ids: Collection[str] = ()) -> list[int]:
        """Return the questions to show, in their order. A group that shares options stays whole."""
        if unknown := sorted({*ids} - {question.id for question in self._questions}):
            raise InputError(f"{self._path} has no question with the id {some(unknown)}")
        wanted = {*ids}
        groups = [
            group
            for group in self._groups
            if not wanted or any(self._questions[number].id in wanted for number in group)
        ]
        Random(seed).shuffle(groups)
        chosen, room = [], most
        for group in sorted(groups, key=lambda group: min(map(self._urgency, group))):
            if room > 0:
                chosen.append(sorted(group, key=self._concern))
                room -= len(group)
        chosen.sort(key=lambda group: (self._concern(group[0]), group[0]))
        return [number for group in chosen for number in group]

    def write(
        self, out: Path, numbers: Sequence[int], videos: Path | None, add_command: str
    ) -> Iterator[str]:
        """Write the page, and yield what to tell the user."""
        if out.suffix.lower() != ".html":
            raise InputError(f"the page {out} must end in .html")
        check_replaceable(out, _COMMAND, _is_review_page)
        questions = [self._questions[number] for number in numbers]
        with tempfile.TemporaryDirectory(prefix="qgen-") as scratch:
            pictures = [Pictures() for _ in numbers]
            if videos:
                pictures = find_pictures(questions, videos, Path(scratch))
            parts, images = for_page(pictures, out)
        data = self._data(numbers, parts) | {"addCommand": readable(add_command)}
        # The browser keeps the reviewer's place under this, which only the very same page has.
        data["page"] = digest(_as_json(data).encode())
        write_output(out, _html(data | {"images": images}), _COMMAND, _is_review_page)
        size = out.stat().st_size / limits.MIB
        yield f"{out}: {len(numbers)} of {len(self._questions)} questions, {size:.1f} MiB"
        yield from self._remarks(questions, pictures)

    def _remarks(self, shown: Sequence[Question], pictures: Sequence[Pictures]) -> Iterator[str]:
        disputed = sum(question.id in self._disputes for question in shown)
        if disputed:
            total = counted(len(self._disputes), "question")
            yield f"shown first: {disputed} of the {total} whose key the models dispute"
        if flagged := sum(question.id in self._findings for question in shown) - disputed:
            yield f"shown before the others: {counted(flagged, 'question')} that a rule flags"
        if len(shown) < len(self._questions):
            yield "run it again after --add for more of the undecided ones; --sample sets how many"
        if set_aside := len(self._found.set_aside):
            yield f"left out: {counted(set_aside, 'record')} without a multiple-choice question"
        if missing := [each.problem for each in pictures if each.problem]:
            yield f"shown without frames: {len(missing)}; the first is {missing[0]}"
        if any(each.video for each in pictures):
            yield "the page plays the videos from where they lie, so move it only with them"

    @cached_property
    def _groups(self) -> list[list[int]]:
        """The questions on one video that share their options."""
        sharing = defaultdict(list)
        for number, question in enumerate(self._questions):
            sharing[question.video_id, *sorted(question.options)].append(number)
        groups: list[list[int]] = []
        for numbers in sharing.values():
            groups += [numbers] if len(numbers) <= _LARGEST_GROUP else [[n] for n in numbers]
        return groups

    def _concern(self, number: int) -> tuple[float, bool, bool]:
        """The most disputed sort first, then those with an error, then those with a warning."""
        id_ = self._questions[number].id
        severities = {finding.severity for finding in self._findings.get(id_, ())}
        return -self._disputes.get(id_, 0), "error" not in severities, not severities

    def _urgency(self, number: int) -> tuple[bool, tuple[float, bool, bool]]:
        decision = self._decisions[number]
        return bool(decision and decision.verdict != "undecided"), self._concern(number)

    def _data(
        self, numbers: Sequence[int], pictures: Sequence[dict[str, object]]
    ) -> dict[str, object]:
        contents = list(map(Shown.of, self._questions))
        copies = Counter(contents)
        # A question keeps its key when its edit has been written into the file.
        keys = [
            _short_digest(history[0].shown if history else shown)
            for history, shown in zip(self._histories, contents, strict=True)
        ]
        group_of = {number: group[0] for group in self._groups for number in group}
        return {
            "version": FORMAT_VERSION,
            "file": readable(self._path.name),
            "storageName": readable(self._path.resolve().name),
            "total": len(self._questions),
            "saveAs": readable(review_path(self._path).name),
            "earlier": self._review.decisions,
            "questionKeys": keys,
            "items": [
                self._item(number)
                | {"key": keys[number], "group": group_of[number], "shown": contents[number]}
                | {"hasCopies": copies[contents[number]] > 1, **part}
                for number, part in zip(numbers, pictures, strict=True)
            ],
            "notShown": list(self._not_shown({*numbers})),
            "noQuestions": sorted(item_texts.NO_QUESTIONS | item_texts.CELL_ERRORS),
            "aboutCase": item_texts.ABOUT_CASE.pattern.removeprefix("(?i)"),
        }

    def _item(self, number: int) -> dict[str, object]:
        question = self._questions[number]
        span, errors = question.time_span, self._errors(question)
        findings = self._findings.get(question.id, ())
        return {
            "id": question.id,
            "number": number,
            "taskType": question.task_type,
            "when": " to ".join(dict.fromkeys(map(clock, span))) if span else "",
            "about": _about(question),
            "log": self._histories[number],
            "error": next(iter(errors.values()), ""),
            "lastingError": errors.get(_OPTION_COUNT, ""),
            "warnings": [finding.text for finding in findings if finding.severity == "warning"],
        }

    def _errors(self, question: Question) -> dict[str, str]:
        findings = self._findings.get(question.id, ())
        return {f.rule: f.text for f in findings if f.severity == "error" and f.rule != _COPIES}

    def _not_shown(self, shown: set[int]) -> Iterator[dict[str, object]]:
        """Yield the other questions of the file of which a shown one is, or may become, a copy."""
        subjects = {_about(self._questions[number]) for number in shown}
        for number, question in enumerate(self._questions):
            decision = self._decisions[number]
            verdict = decision.verdict if decision else "undecided"
            if number in shown or verdict == "reject" or _about(question) not in subjects:
                continue
            if decision and decision.changes(question):
                question = decision.applied_to(question)
            elif self._errors(question):
                continue
            fingerprint = _fingerprint(question)
            yield {
                "id": question.id,
                "number": number,
                "verdict": verdict,
                "fingerprint": fingerprint,
            }


def _is_review_page(content: bytes) -> bool:
    return _MARK.encode() in content[:1000]


def _about(question: Question) -> str:
    """Return a digest of the video, context and time, which no edit changes."""
    return _short_digest((question.video_id, question.context, question.time_span))


def _fingerprint(question: Question) -> str:
    """Return what copies of a question have in common. rules.js computes the same."""
    texts = (question.question, *question.options)
    stem, *options = (zlib.crc32(folded(text).encode(errors="replace")) for text in texts)
    return " ".join(map(str, [_about(question), stem, *sorted(options)]))


def _short_digest(value: object) -> str:
    return digest(_as_json(value).encode())[:16]


def _as_json(value: object) -> str:
    """Without a "<", no text of the user's can end the element that holds it."""
    return json.dumps(msgspec.to_builtins(value)).replace("<", "\\u003c")


def _html(data: object) -> str:
    page, style, *scripts = (
        Path(__file__).with_name(name).read_text(encoding="utf-8")
        for name in ("page.html", "page.css", "log.js", "rules.js", "page.js")
    )
    script = "\n".join(['"use strict";', *scripts])
    script_digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return Template(page).substitute(
        mark=_MARK, style=style, script=script, script_digest=script_digest, data=_as_json(data)
    )

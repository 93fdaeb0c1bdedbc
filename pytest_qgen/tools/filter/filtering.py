"""A question file without its broken items. Every other item stays as it was, if it can."""

import codecs
import importlib.util
import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import replace

from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import (
    InputError,
    digest,
    read_bytes,
    write_output,
)
from pytest_qgen.formats.questions.question import Question, label
from pytest_qgen.formats.questions.review import review_of, review_path
from pytest_qgen.formats.questions.set_aside import NO_QUESTION, places_by_reason
from pytest_qgen.formats.questions.sets import QuestionSet, decode_questions
from pytest_qgen.formats.questions.tables import is_formula
from pytest_qgen.report.schema import Report, SourceSummary, read_report
from pytest_qgen.rules.findings import Verdict, counted, some
from pytest_qgen.rules.questions import items
from pytest_qgen.rules.questions.evidence import DEFAULT_MARGIN
from pytest_qgen.rules.questions.predictions import DISPUTED
from pytest_qgen.rules.questions.reviewed import Reviewed
from pytest_qgen.tools.filter.moves import (
    SetTexts,
    doubts_from_other_fields,
    evened_out,
    position_findings,
)
from pytest_qgen.tools.filter.rewriting import Rewriter, encode_records

REJECTED = "rejected in review"
_REPEATED, _PROBE = "question-repeated", "probe-"
# Each attempt leaves in order the items that came back changed in the one before.
_ATTEMPTS = 5


@dataclass
class Filtered:
    """What `filter_file` did. Items go by their ids."""

    total: int
    # The rule, the probe or the review that dropped each.
    dropped: dict[str, str] = field(default_factory=dict)
    # The key's position before and after.
    moved: dict[str, tuple[int, int]] = field(default_factory=dict)
    # What else a user must know about the new file, a line each.
    notes: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        """Yield the counts, and then name every item that went or changed."""
        kept = self.total - len(self.dropped)
        yield f"kept {kept} of {self.total} questions, and reordered {len(self.moved)}"
        for reason, count in Counter(self.dropped.values()).most_common():
            ids = (id_ for id_, why in self.dropped.items() if why == reason)
            yield f"dropped {count}: {reason}: {', '.join(ids)}"
        by_move = defaultdict(list)
        for id_, move in self.moved.items():
            by_move[move].append(id_)
        for (old, new), moved in sorted(by_move.items()):
            yield f"moved the key from {label(old)} to {label(new)}: {', '.join(moved)}"
        yield from self.notes


class NotCured(Exception):
    """Pruning left the set guessable, so nothing was written. `lines` give the figures."""

    def __init__(self, reason: str, lines: list[str]) -> None:
        super().__init__(reason)
        self.lines = lines


def filter_file(
    path: Path,
    report_path: Path | None,
    out: Path,
    seed: int = 0,
    *,
    margin: float = DEFAULT_MARGIN,
    cure: bool = False,
    drop: Collection[str] = (),
    **reading: str | None,
) -> Filtered:
    """Write `out`, once it has been read back and found to hold the same items.

    `drop` names warnings whose items go too. `reading` is passed to `read_questions`.
    """
    for given in filter(None, (path, report_path)):
        if out.exists() and given.exists() and out.samefile(given):
            raise InputError(f"--out is {given}, which is only read; name a new file")
    data = read_bytes(path)
    report, source = _report_on(data, path, report_path) if report_path else (None, None)
    _check_warnings(drop, source)
    found = _read(data, path, reading, source)
    result = Filtered(len(found.questions))
    questions, approved = _reviewed(path, found.questions, result)
    if report and source:
        _drop_reported(report, source, drop, approved, {item.id for item in questions}, result)
    _drop_broken(found, questions, drop, approved, result)
    kept = {n: item for n, item in enumerate(questions) if item.id not in result.dropped}
    if not kept:
        reasons = some(list(dict.fromkeys(result.dropped.values())))
        raise InputError(
            f"every item of {path} would be dropped ({reasons}), so nothing is written"
        )
    if cure:
        kept = _cured(kept, margin, seed, result)
    output = _Output(found, path, out, reading.get("reader"))
    content = output.content(kept, margin, seed, result)
    if path.suffix.lower() in (".csv", ".tsv") and json.detect_encoding(data) == "utf-8":
        content = content.removeprefix(codecs.BOM_UTF8)  # Whatever read the input expects none.
    write_output(out, content, "qgen filter")
    return result


def _report_on(data: bytes, path: Path, report_path: Path) -> tuple[Report, SourceSummary]:
    report, sha256 = read_report(report_path), digest(data)
    again = "make one with --qgen-questions and --qgen-report"
    source = next((source for source in report.sources if source.sha256 == sha256), None)
    if source is None:
        raise InputError(f"{report_path} is not a report on {path} as it is now; {again}")
    # A run may leave out the probes on purpose, as `-m layer_a` does.
    names = report.not_run_on(source)
    if missing := [name for name in names if report.stopped_early or not name.startswith(_PROBE)]:
        problem = f"is not of a whole run: it lacks {some(missing)}"
        raise InputError(f"{report_path} {problem}; without -x or -k, {again}")
    return report, source


def _check_warnings(drop: Collection[str], source: SourceSummary | None) -> None:
    known = {rule.name for rule in items.RULES} | {*(source.rules_run if source else ())}
    if DISPUTED in drop:
        raise InputError("a dispute drops nothing, as the models may be wrong; `qgen review` can")
    if unknown := [name for name in drop if name not in known]:
        raise InputError(f"--drop has {unknown[0]!r}, which is no rule on items or in a --report")


def _read(
    data: bytes, path: Path, reading: dict[str, str | None], source: SourceSummary | None
) -> QuestionSet:
    """Read as the report's run did. Its answers are forced only if need be, to keep any doubt."""
    if not source or reading.get("answers"):
        return decode_questions(data, path, **reading)
    reading = reading | {"fields": reading.get("fields") or source.fields}
    try:
        found = decode_questions(data, path, **reading)
    except InputError:
        found = None
    if found and source.answers in (None, found.reading):
        return found
    return decode_questions(data, path, **reading | {"answers": source.answers})


def _reviewed(
    path: Path, questions: Sequence[Question], result: Filtered
) -> tuple[list[Question], set[str]]:
    """Return the questions with a review's edits, and the ids that a reviewer approved of."""
    review = review_of(path)
    if review is None:
        return list(questions), set()
    reviewed = Reviewed(questions, review)
    edits = {
        item.id: each.applied_to(item) for item, each in reviewed.decided if each.changes(item)
    }
    result.dropped |= {
        item.id: REJECTED for item, each in reviewed.decided if each.verdict == "reject"
    }
    result.notes += [
        f"{review_path(path)}: applied {counted(len(edits), 'edit')}",
        *reviewed.notes(),
    ]
    approved = {item.id for item, each in reviewed.decided if each.verdict in ("accept", "edit")}
    return [edits.get(item.id, item) for item in questions], approved


def _drop_reported(
    report: Report,
    source: SourceSummary,
    drop: Collection[str],
    approved: set[str],
    ids: set[str],
    result: Filtered,
) -> None:
    """Take from a report what cannot be found here: the probes' errors, and warnings to drop."""
    own = {rule.name for rule in items.RULES}
    flags = [
        (finding.subject, finding.rule)
        for finding in report.findings_in(source)
        if finding.rule in drop and finding.rule not in own and finding.subject not in approved
    ]
    for probe in report.measures_of(source):
        if probe.withholds and probe.status == "shortcut" and probe.value > (probe.chance or 0):
            flags += [(id_, _PROBE + probe.name) for id_ in probe.solved or ()]
            if (probe.n or 0) < result.total:
                asked = f"{_PROBE}{probe.name} asked only {probe.n} of the items"
                result.notes.append(f"{asked}; --qgen-sample={result.total} asks all")
    for id_, reason in flags:
        if id_ in ids:
            result.dropped.setdefault(id_, reason)


def _drop_broken(
    found: QuestionSet,
    questions: list[Question],
    drop: Collection[str],
    approved: set[str],
    result: Filtered,
) -> None:
    """Copies are judged last, among the items that stay. One that a reviewer approved of wins."""
    edited = {new.id for old, new in zip(found.questions, questions, strict=True) if old != new}
    flaws = [flaw for flaw in found.flaws if flaw.item.id not in edited]
    rules = [rule for rule in items.RULES if rule.severity == "error" or rule.name in drop]
    for rule in sorted(rules, key=lambda rule: rule.name == _REPEATED):
        left = [item for item in questions if item.id not in result.dropped]
        left.sort(key=lambda item: item.id not in approved)
        verdict = Verdict("")
        verdict.apply([rule], items.Items(left, flaws), "")
        for finding in verdict.findings:
            if finding.severity == "error" or finding.subject not in approved:
                result.dropped.setdefault(finding.subject, rule.name)


def _cured(
    kept: dict[int, Question], margin: float, seed: int, result: Filtered
) -> dict[int, Question]:
    if not importlib.util.find_spec("sklearn"):
        raise InputError('--cure needs an extra: pip install "path/to/pytest-qgen[cure]"')
    from pytest_qgen.tools.cure import cure

    numbers, outcome = list(kept), cure(list(kept.values()), margin, seed)
    if outcome.failure:
        raise NotCured(outcome.failure, list(outcome.lines()))
    left = {numbers[at]: kept[numbers[at]] for at in outcome.kept}
    result.dropped |= {item.id: "--cure" for number, item in kept.items() if number not in left}
    result.notes += outcome.lines()
    return left


class _Output:
    """Writes some of a set's items again, spelt as its file spells them."""

    def __init__(self, found: QuestionSet, path: Path, out: Path, reader: str | None) -> None:
        assert found.spelling
        self._found, self._spelling, self._rewriter = found, found.spelling, Rewriter(found)
        self._path, self._out, self._reader = path, out, reader

    def content(
        self, kept: dict[int, Question], margin: float, seed: int, result: Filtered
    ) -> bytes:
        """Move keys if their positions are a finding, and prove that the items are intact."""
        questions, numbers, rng = list(kept.values()), list(kept), Random(seed)
        self._check_can_write(kept)
        doubts: dict[int, str] = {}
        movable = self._movable(kept, doubts, rng) if position_findings(questions, margin) else {}
        for attempt in range(_ATTEMPTS, 0, -1):
            movable = {
                at: n for at, n in movable.items() if numbers[at] not in doubts and attempt > 1
            }
            now = evened_out(questions, movable, margin, rng) if movable else questions
            new = dict(zip(numbers, now, strict=True))
            records = self._records(new)
            data = encode_records(records, self._out, header=self._spelling.records.has_header)
            changed, notes = self._read_back(data, new)
            if not changed or now == questions:
                break
            doubts |= dict.fromkeys(changed, "it would be read otherwise in another order")
        if changed:
            raise InputError(
                f"{self._out} would not be read as {self._path} is "
                f"({some([kept[number].place for number in changed])}), so nothing is written; "
                "try an --out that ends in .json"
            )
        pairs = zip(questions, now, strict=True)
        result.moved = {a.id: (a.key or 0, b.key or 0) for a, b in pairs if a.key != b.key}
        if left := position_findings(now, margin):
            result.notes.append(f"too few items are safe to move, so {' and '.join(left)}")
            reasons = Counter(doubts[number] for number in kept if number in doubts)
            result.notes += [f"left {n} in order: {reason}" for reason, n in reasons.most_common()]
            if held := sum(n < len(questions[at].options) for at, n in movable.items()):
                result.notes.append(
                    f"left the last option of {held} in place: it is unlike the others"
                )
        result.notes += [*notes, *self._notes(records, has_moves=bool(result.moved))]
        return data

    def _check_can_write(self, kept: dict[int, Question]) -> None:
        rows = self._spelling.rows
        staying = {rows[number] for number in kept}
        for number, old in enumerate(self._found.questions):
            if number not in kept and rows[number] in staying:
                problem = "shares its record with items that stay"
            elif number in kept and not self._can_write(number, kept[number]):
                problem = "was edited in review, which cannot be written in this layout"
            else:
                continue
            raise InputError(f"{self._path}: {old.id} {problem}; change the file itself")

    def _can_write(self, number: int, item: Question) -> bool:
        try:
            self._rewriter.record(number, item)
        except LookupError:
            return False
        return True

    def _movable(
        self, kept: dict[int, Question], doubts: dict[int, str], rng: Random
    ) -> dict[int, int]:
        """Return what `evened_out` takes as movable, and put the reasons against in `doubts`."""
        if self._spelling.by_reader:
            doubts |= dict.fromkeys(kept, "a reader's records can only be copied")
            return {}
        questions = [kept.get(number, item) for number, item in enumerate(self._found.questions)]
        texts, followers = SetTexts(questions), [found.name for found in self._rewriter.followers]
        doubts |= doubts_from_other_fields(questions, self._spelling, followers, texts)
        ranked = []
        for at, (number, item) in enumerate(kept.items()):
            count = len(item.options)
            turned = replace(
                item, options=item.options[1:] + item.options[:1], key=((item.key or 0) - 1) % count
            )
            if doubt := texts.doubt(item):
                doubts[number] = doubt
            elif not self._can_write(number, turned):
                doubts[number] = "its options or its answer are written in a form that is only read"
            elif number not in doubts:
                rank, reach = texts.movable(item)
                ranked.append((rank, rng.random(), at, reach))
        return {at: reach for _, _, at, reach in sorted(ranked)}

    def _records(self, items: dict[int, Question]) -> list[Any]:
        spelling = self._spelling
        rows = dict(enumerate(spelling.records.rows))
        for number, row in enumerate(spelling.rows):
            if number in items:
                rows[row] = self._rewriter.record(number, items[number])
            else:
                rows.pop(row, None)
        # Video-Tree-TRM keeps a file for each video, whose name is all that says which.
        has_marks = (spelling.columns.id, spelling.columns.task_type) == (
            "question_id",
            "task_type",
        )
        if (
            has_marks
            and self._path.suffix == ".json"
            and not (spelling.columns.video or self._reader)
        ):
            return [{"video_id": readable(self._path.stem)} | row for row in rows.values()]
        return list(rows.values())

    def _read_back(self, data: bytes, items: dict[int, Question]) -> tuple[list[int], list[str]]:
        """Return the items that came out changed, and how the file must be read."""
        reading = self._found.reading
        if not self._changed(data, items, None):
            return [], []
        return self._changed(data, items, reading), [f"read it with --qgen-answers={reading}"]

    def _changed(self, data: bytes, items: dict[int, Question], reading: str | None) -> list[int]:
        try:
            again = decode_questions(data, self._out, reading, self._found.fields, self._reader)
        except InputError:
            return list(items)
        if len(again.questions) != len(items):
            return list(items)
        torn = {flaw.item.id for flaw in again.flaws if flaw.kind == "keys"}
        pairs = zip(items, again.questions, strict=True)
        return [n for n, new in pairs if new.id in torn or self._gist(items[n]) != self._gist(new)]

    def _gist(self, item: Question) -> tuple[object, ...]:
        """A table has one kind of line end, and a file without videos names them after itself."""
        texts = [text.splitlines() for text in (item.question, item.task_type, *item.options)]
        return texts, item.key, item.time_span, self._spelling.columns.video and item.video_id

    def _notes(self, records: list[Any], *, has_moves: bool) -> Iterator[str]:
        for found in self._rewriter.followers if has_moves else ():
            yield f"{found.name} names the right answer, and follows it"
        for reason, places in places_by_reason(self._found.set_aside):
            fate = "left out" if reason == NO_QUESTION else "copied unchecked"
            yield f"{fate}: {counted(len(places), 'record')}, {reason} ({some(places)})"
        if self._out.suffix.lower() in (".csv", ".tsv"):
            names = (name for row in records for name, value in row.items() if is_formula(value))
            if columns := list(dict.fromkeys(names)):
                yield (
                    f"cells that a spreadsheet would run gained a leading space, in "
                    f"{some(columns)}; a .jsonl keeps them as they are"
                )

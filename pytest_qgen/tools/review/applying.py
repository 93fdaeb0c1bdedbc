"""What a review changes in `qgen filter`."""

from pathlib import Path

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.fields.answers import Offered
from pytest_qgen.formats.questions.review import review_of, review_path
from pytest_qgen.formats.questions.sets import QuestionSet
from pytest_qgen.formats.questions.writing.rewording import reworded
from pytest_qgen.formats.questions.writing.side_fields import side_fields
from pytest_qgen.rules.findings import Verdict, counted
from pytest_qgen.rules.questions import items
from pytest_qgen.rules.questions.grounded import GROUNDED_RULES
from pytest_qgen.rules.questions.reviewed import Reviewed

REJECTED = "rejected in review"
_COPIES = "question-repeated"
# A person who has seen the frames overrules a model's opinion of them.
_OPINIONS = {rule.name for rule in GROUNDED_RULES.values()}


def apply_review(path: Path, found: QuestionSet, reasons: dict[str, str]) -> list[str]:
    """Put the edits into `found`, and the rejections into the reasons to drop items, by id.

    Return what to tell the user. Without a review beside the file, nothing changes.
    """
    review = review_of(path)
    if review is None:
        return []
    reviewed = Reviewed(found.questions, review)
    edits = {item.id: decision for item, decision in reviewed.decided if decision.changes(item)}
    for item, decision in reviewed.decided:
        if decision.verdict == "reject":
            reasons[item.id] = REJECTED
        elif item.id in edits or reasons.get(item.id) in _OPINIONS:
            reasons.pop(item.id, None)
    if edits:
        assert found.spelling
        spelling, followers = found.spelling, side_fields(found.questions, found.spelling).followers
        options = list(spelling.offered.options)
        for number, old in enumerate(found.questions):
            if old.id in edits:
                new = found.questions[number] = edits[old.id].applied_to(old)
                try:
                    record = reworded(spelling, number, old, new, followers)
                except LookupError:
                    raise InputError(
                        f"{path}: the edit of {old.id} in {review_path(path).name} cannot be "
                        "written in this layout; make it in the file itself"
                    ) from None
                spelling.records.rows[spelling.rows[number]], options[number] = record, new.options
        spelling.offered = Offered(options, spelling.offered.labels)
        reasons |= {id_: rule for id_, rule in _broken(found).items() if id_ in edits}
    _choose_among_copies(found, reviewed, reasons)
    applied = sum(id_ not in reasons for id_ in edits)
    return [f"{review_path(path)}: applied {counted(applied, 'edit')}", *reviewed.notes()]


def _choose_among_copies(found: QuestionSet, reviewed: Reviewed, reasons: dict[str, str]) -> None:
    """Of the copies that nothing else drops, keep the first that a reviewer approved of."""
    approved = {item.id for item, each in reviewed.decided if each.verdict in ("accept", "edit")}
    broken = _broken(found)
    for id_ in [id_ for id_, reason in reasons.items() if reason == _COPIES]:
        if id_ in broken:
            reasons[id_] = broken[id_]
        else:
            del reasons[id_]
    left = [item for item in found.questions if item.id not in reasons]
    left.sort(key=lambda item: item.id not in approved)
    reasons |= {problem.subject: _COPIES for problem in items.repeated(items.Items(left))}  # type: ignore[union-attr]


def _broken(found: QuestionSet) -> dict[str, str]:
    """A report is about the wording before the edits, so the rules on single items run again."""
    verdict = Verdict("")
    rules = (rule for rule in items.RULES if rule.name not in {*items.HARMLESS_RULES, _COPIES})
    verdict.apply(rules, items.Items(found.questions), "")
    return {finding.subject: finding.rule for finding in reversed(verdict.findings)}

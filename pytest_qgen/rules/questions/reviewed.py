"""What a person's review says about a question file."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pytest_qgen.formats.findings import Measure
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.formats.questions.review import Review
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet, Verdict, counted, some
from pytest_qgen.rules.questions.evidence import in_percent, share

# These apply to a file that has a review beside it.
REVIEW_RULES: RuleSet["Reviewed"] = RuleSet()


class Reviewed:
    """A set's questions, each with the decision that holds for it."""

    def __init__(self, questions: Sequence[Question], review: Review) -> None:
        found = list(zip(questions, review.on(questions), strict=True))
        self.decided = [(item, decision) for item, decision in found if decision]
        self.undecided = sum(not each or each.verdict == "undecided" for _, each in found)
        # Also those on questions that are gone: dropping the rejected ones must not lift the share.
        self.outcomes = review.outcomes()
        in_use = {decision for _, decision in self.decided}
        self.unused = [decision for decision in self.outcomes if decision not in in_use]

    def measures(self, subject: str) -> list[Measure]:
        """Return the shares that were accepted as they stood, and kept with or without an edit."""
        if not self.outcomes:
            return []
        videos = [decision.shown.video_id for decision in self.outcomes]
        verdicts = [decision.verdict for decision in self.outcomes]
        return [
            share(subject, "review-accepted", [v == "accept" for v in verdicts], videos),
            share(subject, "review-kept", [v != "reject" for v in verdicts], videos),
        ]

    def notes(self) -> Iterator[str]:
        """Say how many decisions there are, and how many of them hold for this file."""
        verdicts = Counter(decision.verdict for decision in self.outcomes)
        yield (
            f"reviewed {counted(len(self.outcomes), 'question')}: {verdicts['accept']} accepted, "
            f"{verdicts['edit']} edited, {verdicts['reject']} rejected; {self.undecided} undecided"
        )
        if self.unused:
            ids = some([decision.id for decision in self.unused])
            yield f"changed or removed since their review, so their decisions do not apply: {ids}"

    def lines(self) -> list[str]:
        """Return the notes and the accepted share, for a command to print."""
        shares = [f"accepted as they stood: {in_percent(m)}" for m in self.measures("")[:1]]
        return [*self.notes(), *shares]

    def add_to(self, verdict: Verdict, name: str) -> None:
        """Put the findings, measures and notes into the verdict on the file with this name."""
        verdict.apply(REVIEW_RULES, self, name, name)
        verdict.measures += self.measures(name)
        verdict.notes += self.notes()


@REVIEW_RULES.rule(
    "review-applied",
    "QS-4.1",
    "warning",
    remedy="apply the review; for a run, `qgen generate` and `qgen export` do that too",
    wrong="a review's rejection or edit is not in the file",
    command="qgen filter {source} --out {out}",
)
def _review_is_applied(reviewed: Reviewed) -> Iterator[Problem]:
    if not reviewed.decided:
        raise NothingToCheck("the review has no decision on any question that is in the file now")
    for item, decision in reviewed.decided:
        note = f" ({decision.note})" if decision.note else ""
        identity = f"{decision.verdict} {decision.at.isoformat()}"
        if decision.verdict == "reject":
            yield Problem(f"it was rejected in review{note}", item.id, identity)
        elif decision.changes(item):
            yield Problem(f"its edit in review is not applied{note}", item.id, identity)

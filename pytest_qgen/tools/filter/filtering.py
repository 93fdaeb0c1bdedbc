"""A question file without the items that a report flags, and with its keys spread evenly."""

import importlib.util
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

from pytest_qgen.formats.files import InputError, digest, read_bytes, write_output
from pytest_qgen.formats.questions.sets import QuestionSet, decode_questions
from pytest_qgen.report.schema import Report, SourceSummary, read_report
from pytest_qgen.rules.findings import Verdict, some
from pytest_qgen.rules.questions import items
from pytest_qgen.rules.questions.reviewed import REVIEW_RULES
from pytest_qgen.tools.filter.rewriting import Rewriter
from pytest_qgen.tools.review.applying import apply_review

_PROBE_RULE = "probe-"


@dataclass(frozen=True)
class Filtered:
    """What `filter_file` did."""

    total: int
    kept: int
    moved: int
    # By rule or probe. An item counts under the first that flags it.
    dropped: Counter[str]
    # How many items the probes were asked. 0 if none ran.
    probed: int
    # By the reason, the items whose options could not safely move.
    left_in_order: Counter[str]
    # What else a user must know about the new file, a line each.
    notes: list[str]


class NotCured(Exception):
    """Pruning left the set guessable, so nothing was written. `lines` give the figures."""

    def __init__(self, reason: str, lines: list[str]) -> None:
        super().__init__(reason)
        self.lines = lines


def filter_file(
    path: Path, report_path: Path | None, out: Path, seed: int, cure_margin: float | None = None
) -> Filtered:
    """Write `out`, once it has been read back and found to hold the same items.

    With `cure_margin`, also prune until no solver is that many points above chance.
    """
    for given in filter(None, (path, report_path)):
        if out.exists() and given.exists() and out.samefile(given):
            raise InputError(f"--out is {given}, which is only read; name a new file")
    found, reasons, probed = _as_reported(path, report_path) if report_path else _unreported(path)
    reviewed = apply_review(path, found, reasons)
    kept = [number for number, item in enumerate(found.questions) if item.id not in reasons]
    if not kept:
        flagger = f"{report_path or 'a rule'}{' or the review' if reviewed else ''}"
        raise InputError(f"{flagger} flags every item of {path}, so nothing is written")
    dropped = Counter(reasons[item.id] for item in found.questions if item.id in reasons)
    figures: list[str] = []
    if cure_margin is not None:
        cured, figures = _cured(found, kept, cure_margin, seed)
        dropped += Counter({"--cure": len(kept) - len(cured)})
        kept = cured

    rewritten = Rewriter(found, path, out).rewrite(kept, Random(seed))
    write_output(out, rewritten.data, "qgen filter")
    return Filtered(
        total=len(found.questions),
        kept=len(kept),
        moved=rewritten.moved,
        dropped=dropped,
        probed=probed,
        left_in_order=rewritten.left_in_order,
        notes=reviewed + rewritten.notes + figures,
    )


def _as_reported(path: Path, report_path: Path) -> tuple[QuestionSet, dict[str, str], int]:
    """Return the set, the reason to drop each flagged item, and how many the probes saw."""
    report, data = read_report(report_path), read_bytes(path)
    again = f"make one with: pytest --qgen-questions={path} --qgen-report={report_path}"
    sha256 = digest(data)
    source = next((source for source in report.sources if source.sha256 == sha256), None)
    if source is None:
        raise InputError(f"{report_path} is not a report on {path} as it is now; {again}")
    if missing := _not_run(report, source):
        problem = f"is not of a whole run: it lacks {some(missing)}"
        raise InputError(f"{report_path} {problem}; without -x or -k, {again}")
    probed = max((m.n or 0 for m in report.measures_of(source) if m.withholds), default=0)
    return _read_as_reported(data, path, source), _reasons_to_drop(report, source), probed


def _unreported(path: Path) -> tuple[QuestionSet, dict[str, str], int]:
    """The same without a report: the rules on single items run here."""
    found, verdict = decode_questions(read_bytes(path), path, None, None), Verdict(str(path))
    rules = (rule for rule in items.RULES if rule.name not in items.HARMLESS_RULES)
    verdict.apply(rules, items.Items(found.questions, found.flaws, found.set_aside), path.name)
    return found, {finding.subject: finding.rule for finding in reversed(verdict.findings)}, 0


def _cured(
    found: QuestionSet, kept: list[int], margin: float, seed: int
) -> tuple[list[int], list[str]]:
    """Return those of `kept` that the pruning keeps, and its figures."""
    if not importlib.util.find_spec("sklearn"):
        raise InputError('--cure needs an extra: pip install "pytest-qgen[cure]"')
    from pytest_qgen.tools.cure import cure

    kept = [number for number in kept if items.is_measurable(found.questions[number])]
    result = cure([found.questions[number] for number in kept], margin, seed)
    if result.failure:
        raise NotCured(result.failure, list(result.lines()))
    return [kept[number] for number in result.kept], list(result.lines())


def _not_run(report: Report, source: SourceSummary) -> list[str]:
    """A run may leave out the probes on purpose, as `-m layer_a` does."""
    names = report.not_run_on(source)
    return [name for name in names if report.stopped_early or not name.startswith(_PROBE_RULE)]


def _read_as_reported(data: bytes, path: Path, source: SourceSummary) -> QuestionSet:
    """The report's reading is forced only if need be: forcing it hides that another fits too."""
    try:
        found = decode_questions(data, path, None, source.fields)
    except InputError:
        found = None
    if found and source.answers in (None, found.reading):
        return found
    return decode_questions(data, path, source.answers, source.fields)


def _reasons_to_drop(report: Report, source: SourceSummary) -> dict[str, str]:
    # The review itself says what to do about its findings.
    harmless = {*items.HARMLESS_RULES, *(rule.name for rule in REVIEW_RULES)}
    findings = (f for f in report.findings_in(source) if f.rule not in harmless)
    flags = [(finding.subject, finding.rule) for finding in findings]
    for probe in report.measures_of(source):
        if probe.withholds:
            flags += [(item, _PROBE_RULE + probe.name) for item in probe.solved or ()]
    return dict(reversed(flags))

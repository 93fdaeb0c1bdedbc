"""The report as one HTML page that needs no other file and runs no script."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import get_args

import jinja2

from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.findings import Finding, Measure
from pytest_qgen.formats.questions.question import Question, label
from pytest_qgen.formats.questions.run_store import STORE_NAME, SelectorRun, read_selector_run
from pytest_qgen.models.images import image_part, spread
from pytest_qgen.probes.frames import Frames
from pytest_qgen.report import terminal
from pytest_qgen.report.schema import Outcome, Report, SourceSummary
from pytest_qgen.report.verdict import shown_path

# These keep the page small enough to open and to send. Every affected id is listed all the same.
_MOST_CARDS, _MOST_EXAMPLES, _MOST_MESSAGES, _MOST_PLOTTED, _MOST_TYPES = 30, 4, 1000, 1000, 100
_MOST_IMAGE_BYTES = 20 * 2**20
MEANINGS = {
    "position_p": "Whether the right answers are spread evenly over the positions",
    "longest": "Always picking the longest option",
    "shortest": "Always picking the shortest option",
    "overlap": "Picking the option that shares most words with the question",
    "central": "Picking the option that is most like the others",
    "blind-options": "A solver that learns from the options alone",
    "blind-question": "A solver that learns from the question and the options",
    "blind-siblings": "A solver that also reads the video's other questions",
    "options-only": "A model that sees only the options",
    "no-video": "A model that sees the question, but no video",
    "no-question": "A model that sees the video and the options, but no question",
    "everything": "A model that sees everything, which should do well",
    "siglip": "Matching each option to the frames, without the question",
    "keys-seen": "The share of items whose right answer the model sees in the video",
    "negative-space": "The share of wrong options that it sees nowhere; lower is better",
    "second-true": "The share of items in which a wrong option is true too; lower is better",
    "review-accepted": "The share of the reviewed questions that were accepted as they stood",
    "review-kept": "The share of the reviewed questions that were accepted or edited",
    "findable": "The share of the papers that a search for their own words finds",
    "prose_reached": "The share of the papers' prose that a search can reach",
    "recall@100": "The share of a query's right answers that are among its first 100 hits",
    "recall@5": "The share of a query's right answers that are among its first five hits",
    "mrr": "1 if a query's first hit is right, 1/2 if its second is the first right one, and so on",
    "ndcg@10": "How near the first ten hits come to the best order, which scores 1",
}


@dataclass(frozen=True)
class _Card:
    item: Question
    findings: list[str]
    # Data URLs, or else why there are none.
    frames: list[str]
    no_frames: str


@dataclass(frozen=True)
class _Evidence:
    """What one rule found. Those findings that the baseline excuses stand apart."""

    findings: list[Finding]
    wrong: str
    reach: str
    # The first of the items that the findings are about, and how many there are.
    cards: list[_Card]
    affected: int
    # Items that a shortcut solves. Nothing need be wrong with any one of them.
    examples: list[_Card]


class _Cards:
    def __init__(self, videos: Path | None) -> None:
        self._frames = Frames(videos) if videos else None
        self._bytes = 0

    def of(self, item: Question, findings: Iterable[str] = ()) -> _Card:
        urls, problem = [], ""
        if self._bytes > _MOST_IMAGE_BYTES:
            problem = "Frames left out, to keep the page small."
        elif self._frames:
            try:
                urls = [image_part(path)["image_url"]["url"] for path in self._frames(item)]
            except (InputError, OSError) as error:
                problem = f"No frames: {error}"
        self._bytes += sum(map(len, urls))
        return _Card(item, list(findings), urls, problem)


def render_page(
    report: Report, questions: Mapping[str, Sequence[Question]], videos: Path | None, folder: Path
) -> str:
    """`folder` is where pytest ran. Paths under it are shown relative to it."""
    cards = _Cards(videos)
    sections = [
        _section(source, report, questions.get(source.path, ()), cards)
        | {"title": shown_path(Path(source.path), folder.resolve())}
        for source in report.sources
    ]
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        percent="{:.1%}".format,
        thousands="{:,}".format,
        letter=label,
        spread=spread,
        sentence=terminal.sentence,
        like_findings=terminal.like_findings,
        subjects=terminal.subjects_of,
    )
    environment.globals.update(
        most_messages=_MOST_MESSAGES, most_plotted=_MOST_PLOTTED, meanings=MEANINGS
    )
    page = environment.get_template("page.html").render(
        report=report,
        sections=sections,
        outcomes=get_args(Outcome),
        folder=folder,
        now=datetime.now().astimezone(),
    )
    return readable(page)


def _section(
    source: SourceSummary, report: Report, items: Sequence[Question], cards: _Cards
) -> dict[str, object]:
    findings, steps = report.findings_in(source), report.steps_for(source)
    measures = [m for m in report.measures_of(source) if m.name not in ("n", "chance")]
    # The measures that have a chance level, by task type.
    scopes, figures = defaultdict(list), []
    for measure in measures:
        if measure.chance is not None:
            scopes[measure.group or ""].append(measure)
        elif measure.name not in terminal.ACCURACIES:
            figures.append(measure)
    return {
        "source": source,
        "steps": steps,
        "evidence": _evidence(source, report, {item.id: item for item in items}, cards),
        "skipped": terminal.by_reason(source),
        "figures": figures,
        "accuracies": terminal.accuracies_by_model(measures),
        "scopes": _charted(scopes),
        "types_left_out": max(len(scopes) - 1 - _MOST_TYPES, 0),
        "severity_of": partial(terminal.severity_of, findings=[f for f in findings if f.size]),
        "shortcuts_like": partial(terminal.shortcuts_like, measures=measures),
        "selector": _selector(Path(source.path).with_name(STORE_NAME)) if items else None,
    }


def _evidence(
    source: SourceSummary, report: Report, items: Mapping[str, Question], cards: _Cards
) -> list[_Evidence]:
    """Return it in the order of the things to do."""
    causes = {cause.rule: cause for step in report.steps_for(source) for cause in step.causes}
    order = {rule: number for number, rule in enumerate(causes)}

    def place(finding: Finding) -> tuple[bool, int, str]:
        return finding.excused, order.get(finding.rule, len(order)), finding.rule

    evidence, measures = [], report.measures_of(source)
    for (excused, _, rule), group in groupby(sorted(report.findings_in(source), key=place), place):
        found, texts = list(group), defaultdict(list)
        for finding in sorted(found, key=lambda finding: -(finding.size or 0)):
            if finding.subject in items:
                texts[finding.subject].append(finding.text)
        own = (measure for measure in measures if terminal.is_measured_by(rule, measure))
        solved = [id_ for m in own for id_ in m.examples or m.solved or () if id_ in items]
        cause = None if excused else causes.get(rule)
        evidence.append(
            _Evidence(
                found,
                cause.wrong if cause else "",
                cause.reach if cause else "",
                [cards.of(items[id_], texts[id_]) for id_ in list(texts)[:_MOST_CARDS]],
                len(texts),
                [cards.of(items[id_]) for id_ in list(dict.fromkeys(solved))[:_MOST_EXAMPLES]],
            )
        )
    return evidence


def _charted(scopes: Mapping[str, list[Measure]]) -> dict[str, list[Measure]]:
    """The whole set and some task types: those with a shortcut first, then the largest."""

    def rank(name: str) -> tuple[bool, bool, int]:
        flagged = any(measure.status == "shortcut" for measure in scopes[name])
        return bool(name), not flagged, -(scopes[name][0].n or 0)

    return {name: scopes[name] for name in sorted(sorted(scopes, key=rank)[: 1 + _MOST_TYPES])}


def _selector(store: Path) -> SelectorRun | str | None:
    """A store that cannot be read costs its plot, and not the page."""
    try:
        return read_selector_run(store) if store.is_file() else None
    except InputError as error:
        return str(error)

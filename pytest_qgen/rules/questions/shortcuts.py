"""Can the keys be found without the video? The measures of a set, and the rules on them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from pytest_qgen.formats.findings import Measure
from pytest_qgen.formats.questions.question import Question, label
from pytest_qgen.probes.blind import OPTIONS, QUESTION, SIBLINGS, VIEWS, BlindSolver, Clue
from pytest_qgen.probes.blind.logit import sample_by_video
from pytest_qgen.probes.option_table import SHORTCUTS, Shortcut, play_shortcuts
from pytest_qgen.rules.findings import NothingToCheck, Problem, Rule, RuleSet, excerpt
from pytest_qgen.rules.questions.evidence import (
    FEWEST_TESTED,
    Scope,
    Scopes,
    as_measure,
    in_words,
    measured_types,
    points_off_chance,
    side_of_chance,
)
from pytest_qgen.rules.questions.items import FILTER
from pytest_qgen.rules.questions.positions import FEWEST_IN_ORDER, POSITION, KeyPositions
from pytest_qgen.stats import Guesses, Integers

# The blind solver gets a sample of a larger set.
SOLVER_SAMPLE = 8000
_EXAMPLES = 3
# A clue under this share of the first one's strength is most often a side effect of it.
_LEAST_STRENGTH_TOLD = 0.4
_EVEN_OUT = "move the keys of the items in which that is safe"
_MORE_ALIKE = "write wrong options more like the right ones, or let `--cure` drop guessable items"
_CURE = "qgen filter {source} --cure --out {out}"
_KEYS_SHOWN = 12
# A clue names its shortcut, to a baseline, if it is this many times as strong as the next.
_LEADING = 1.5


class SetMeasures(KeyPositions):
    """The measures of a set and of each task type. Items without a usable key are left out."""

    def __init__(
        self, questions: Sequence[Question], name: str, margin: float, seed: int = 0
    ) -> None:
        super().__init__(questions, margin)
        self.name, self.seed = name, seed
        # By name, each with the whole set's first.
        self.measures: dict[str, list[Measure]] = {}
        # For each measure of the blind solver that shows a shortcut.
        self.clues: dict[tuple[str, Scope], list[Clue]] = {}
        if self.items:
            self._measure_shortcuts()
            self._measure_solver(self.videos)

    def by_scope(self) -> list[Measure]:
        """Return all measures: those of the whole set, then those of each task type."""
        measures = [measure for found in self.measures.values() for measure in found]
        return sorted(measures, key=lambda measure: measure.group or "")

    def shortcuts(self, name: str) -> list[Measure]:
        """Return the measures of this name that show a shortcut."""
        return [measure for measure in self.measures.get(name, ()) if measure.status == "shortcut"]

    def lack_of_evidence(self, name: str) -> str | None:
        """Say why the whole set cannot be called free of this shortcut, if it has shown none."""
        if not self.items:
            return "not enough evidence: no item has a usable key"
        whole = self.measures[name][0]
        if whole.status != "not enough evidence" or self.shortcuts(name):
            return None
        return self.standard.why_undecided(whole.n or 0, whole.chance or 0)

    def _measure_shortcuts(self) -> None:
        positions = list(self.position_measures(self.name))
        self.measures = {
            "n": [Measure(self.name, "n", m.n or 0, group=m.group) for m in positions],
            "chance": [
                Measure(self.name, "chance", m.chance or 0, group=m.group) for m in positions
            ],
            POSITION: positions,
        }
        for name, guesses in play_shortcuts(self.items).items():
            self.measures[name] = list(self._judged(name, self.scopes, guesses))

    def _measure_solver(self, videos: list[str]) -> None:
        drawn = sample_by_video(videos, SOLVER_SAMPLE, self.seed)
        items, videos = [self.items[n] for n in drawn], [videos[n] for n in drawn]
        solver = BlindSolver(items, videos, seed=self.seed)
        scopes = Scopes(items, videos, set(measured_types(items)) & set(self.types))
        for view in VIEWS:
            if view == SIBLINGS and len(set(videos)) == len(videos):
                continue
            guesses = solver.guesses(view)
            self.measures[view] = list(self._judged(view, scopes, guesses))
            for measure in self.measures[view]:
                measure.seed = self.seed
            for measure in self.shortcuts(view):
                members = scopes.members[measure.group]
                self._explain(measure, solver, members, members[guesses.credit[members] == 1])

    def _explain(
        self, measure: Measure, solver: BlindSolver, members: Integers, solved: Integers
    ) -> None:
        clues = self.clues[measure.name, measure.group] = solver.clues(measure.name, members)
        if not clues:
            return
        first, *others = clues
        least = _LEAST_STRENGTH_TOLD * first.strength
        measure.clues = [str(first)]
        if len(showing := np.intersect1d(solved, first.offered)):
            measure.examples = [solver.table.items[number].id for number in showing[:_EXAMPLES]]
        if measure.name == SIBLINGS:
            measure.clues += solver.leaks(showing)
        else:
            measure.clues += [str(c) for c in others if c.stands_out and c.strength >= least]

    def _judged(self, name: str, scopes: Scopes, guesses: Guesses) -> Iterator[Measure]:
        for scope, found in scopes.estimates(guesses).items():
            measure = as_measure(self.name, name, found, scope)
            tested = found if found.n >= FEWEST_TESTED else replace(found, p=1)
            # What a solver learns from a balanced set's other folds misleads it, and helps nobody.
            measure.status = self.standard.judge(tested, below_counts=name not in VIEWS)
            # No single item shows a shortcut below chance.
            if measure.status == "shortcut" and found.value > found.chance:
                members = scopes.members[scope]
                solved = members[guesses.credit[members] == 1][:_EXAMPLES]
                measure.examples = [scopes.items[number].id for number in solved]
            yield measure


RULES: RuleSet[SetMeasures] = RuleSet()


def _flagged(measured: SetMeasures, name: str) -> list[Measure]:
    if reason := measured.lack_of_evidence(name):
        raise NothingToCheck(reason)
    return measured.shortcuts(name)


def _problem(measure: Measure, text: str, kind: str, size: float) -> Problem:
    scope = f" [{measure.group}]" if measure.group else ""
    return Problem(text, measure.subject + scope, kind + scope, size)


@RULES.rule(
    "shortcut-position",
    "QS-2.1",
    remedy=_EVEN_OUT,
    wrong="the right answer favours one position",
    command=FILTER,
)
def favoured_position(measured: SetMeasures) -> Iterator[Problem]:
    for measure in _flagged(measured, POSITION):
        pairs = enumerate(zip(measure.shares or (), measure.expected or (), strict=True))
        at, (share, expected) = max(pairs, key=lambda pair: abs(pair[1][0] - pair[1][1]))
        members = measured.scopes.members[measure.group]
        texts = {measured.items[n].options[at] for n in members if measured.counts[n] > at}
        often = f"{label(at)} in {share:.1%} of {measure.n} items"
        if len(texts) == 1:  # As in a set of yes or no.
            keys = round(share * len(members))
            often = f"{excerpt(min(texts))} in {keys} of {measure.n} items ({share:.1%})"
        text = f"the key is {often}, where chance gives {expected:.1%} (p = {measure.p:.1g})"
        kind = f"{label(at)} too {'often' if share > expected else 'seldom'}"
        yield _problem(measure, text, kind, round(100 * abs(share - expected), 1))


def _fixed_shortcut(shortcut: Shortcut, measured: SetMeasures) -> Iterator[Problem]:
    for measure in _flagged(measured, shortcut.name):
        text = f"{shortcut.picks} is right in {in_words(measure)}"
        yield _problem(measure, text, side_of_chance(measure), points_off_chance(measure))


RULES.extend(
    Rule(
        f"shortcut-{each.name}",
        each.requirement,
        "error",
        partial(_fixed_shortcut, each),
        _MORE_ALIKE,
        f"{each.picks} is right too often or too seldom",
        _CURE,
    )
    for each in SHORTCUTS
)


@RULES.rule(
    "shortcut-evidence",
    "QS-2.6",
    "warning",
    "add items, or accept a wider margin with --qgen-margin",
    wrong="there are too few items to rule out a shortcut",
)
def enough_evidence(measured: SetMeasures) -> Iterator[Problem]:
    """A skipped rule fails nothing, so this one lets --qgen-strict insist on a verdict."""
    by_reason = defaultdict(list)
    for name in (POSITION, *(shortcut.name for shortcut in SHORTCUTS), OPTIONS, QUESTION):
        if reason := measured.lack_of_evidence(name):
            by_reason[reason].append(name)
    if by_reason:
        text = "; ".join(f"{reason} ({', '.join(names)})" for reason, names in by_reason.items())
        yield Problem(text, identity="not enough evidence")


@RULES.rule(
    "shortcut-order",
    "QS-2.7",
    remedy=_EVEN_OUT,
    wrong="the right answers follow a pattern in the file",
    command=FILTER,
)
def keys_in_a_pattern(measured: SetMeasures) -> Iterator[Problem]:
    if len(measured.items) < FEWEST_IN_ORDER:
        raise NothingToCheck(f"it takes {FEWEST_IN_ORDER} keys to see a pattern in their order")
    if in_order := measured.pattern():
        name, keys, pattern = in_order
        found, first = pattern.found, ", ".join(map(label, keys[:_KEYS_SHOWN]))
        text = (
            f"the keys follow a pattern in {name}: {round(found.value * found.n)} of the "
            f"{found.n} keys {pattern.text} ({found.value:.1%}, where chance gives "
            f"{found.chance:.1%}); they begin {first}"
        )
        yield Problem(text, identity=f"keys {pattern.text}", size=round(100 * pattern.gain, 1))


def _learnt(measured: SetMeasures, measure: Measure, sees: str) -> Problem:
    clues = measured.clues[measure.name, measure.group]
    text = f"a solver that learns from {sees} is right in {in_words(measure)}"
    if measure.clues:
        lead = "What gives the key away" if clues[0].stands_out else "Of many weak cues, the best"
        text += f". {lead}: {'; '.join(measure.clues)}"
    if measure.examples:
        text += f". Items that it solves include {', '.join(measure.examples)}"
    # The strongest of several like cues changes with a few items, and so makes no identity.
    strengths = [clue.strength for clue in clues] + [0, 0]
    leads = clues and clues[0].stands_out and strengths[0] >= _LEADING * strengths[1]
    kind = clues[0].option if leads and measure.name != SIBLINGS else "several cues"
    return _problem(measure, text, kind, points_off_chance(measure))


@RULES.rule(
    OPTIONS,
    "QS-2.8",
    remedy=_MORE_ALIKE,
    wrong="a solver beats chance from the options alone",
    command=_CURE,
)
def learnt_from_options(measured: SetMeasures) -> Iterator[Problem]:
    for measure in _flagged(measured, OPTIONS):
        yield _learnt(measured, measure, "the options alone")


@RULES.rule(
    QUESTION,
    "QS-2.9",
    remedy=_MORE_ALIKE,
    wrong="a solver beats chance from the text, without the video",
    command=_CURE,
)
def learnt_from_question(measured: SetMeasures) -> Iterator[Problem]:
    for measure in _flagged(measured, QUESTION):
        yield _learnt(measured, measure, "the question and the options")


@RULES.rule(
    SIBLINGS,
    "QS-2.10",
    "warning",
    remedy="show a model one item at a time, and keep a video's items in one split",
    wrong="the other questions on a video give the answer away",
)
def learnt_from_siblings(measured: SetMeasures) -> Iterator[Problem]:
    """Only a warning, since a model that is shown one item at a time cannot use it."""
    if measured.items and SIBLINGS not in measured.measures:
        raise NothingToCheck("no video has two items")
    flagged = _flagged(measured, SIBLINGS)
    alone = {measure.group: measure.value for measure in measured.measures[QUESTION]}
    for measure in flagged:
        # What the item gives away by itself is the other rules' finding.
        if measured.standard.is_large(measure.value - alone[measure.group]):
            yield _learnt(measured, measure, "the video's other items too")

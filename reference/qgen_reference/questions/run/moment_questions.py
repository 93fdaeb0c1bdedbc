"""The questions that a run's slots take from the `moments` policy, one stretch after another."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Container, Iterator, Sequence
from itertools import product

import msgspec

from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.formats.runs import GeneratedQuestion, identity
from pytest_qgen.formats.video.tree import VideoTree
from qgen_reference.questions.config import PipelineConfig
from qgen_reference.questions.metering import Journal, Meter, MeteredModel
from qgen_reference.questions.moments import (
    RIVALS,
    UNUSABLE,
    Group,
    Stretch,
    Survey,
    shots_of,
    siblings,
)
from qgen_reference.questions.options import DISTRACTORS, OPTIONS
from qgen_reference.questions.profiles import get_profile
from qgen_reference.questions.run.plan import Slot
from qgen_reference.questions.run.store import QuestionGenStore, question_of
from qgen_reference.questions.strategies import ORDER_TYPE, TEXT, Facet, Strategy, facets_of


class NoMoreMoments(Exception):
    """Every stretch has been surveyed, and all its questions of this type are taken."""


class Findings(msgspec.Struct):
    """The result of surveying one stretch for one facet, as the run store keeps it."""

    groups: list[Group]
    # What became of its statements.
    fates: dict[str, int]


class MomentQuestions:
    """Slots take the questions in the order of the stretches, so timing decides nothing."""

    def __init__(
        self,
        config: PipelineConfig,
        stretches: Sequence[Stretch],
        vlm: object,
        prompts: Prompts,
        meter: Meter,
        journal: Journal,
        store: QuestionGenStore,
    ) -> None:
        self._config, self._stretches, self._vlm, self._prompts = config, stretches, vlm, prompts
        self._meter, self._journal, self._store = meter, journal, store
        self._stored = store.surveys()
        # Those that a person has rejected are among them.
        self._taken = set(map(identity, filter(None, map(question_of, store.items()))))
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._supplies: dict[str, AsyncIterator[GeneratedQuestion]] = {}
        self._empty_slots: Counter[str] = Counter()

    async def next_question(self, strategy: Strategy) -> GeneratedQuestion:
        """Return one that no slot has yet, or raise NoMoreMoments."""
        async with self._locks[strategy.task_type]:  # It lets slots in in the order of asking.
            if strategy.task_type not in self._supplies:
                self._supplies[strategy.task_type] = self._questions(strategy)
            async for question in self._supplies[strategy.task_type]:
                if identity(question) not in self._taken:
                    self._taken.add(identity(question))
                    return question
        self._empty_slots[strategy.task_type] += 1
        raise NoMoreMoments

    def statements(self) -> Counter[str]:
        """Count what became of the statements, those of earlier runs included."""
        types = filter(self._config.takes_moments, self._config.task_types)
        facets = dict.fromkeys(facet for task_type in types for facet in facets_of(task_type))
        return _fates([self._known(s, facet) for s in self._stretches for facet in facets])

    def shortfalls(self, trees: Sequence[VideoTree]) -> Iterator[str]:
        """Say why a video gave no question of a type, and how many slots stay empty."""
        by_video = defaultdict(list)
        for stretch in self._stretches:
            by_video[stretch.tree.video_id].append(stretch)
        if self._supplies and (older := [tree.video_id for tree in trees if not tree.source]):
            yield (
                f"{len(older)} trees, such as {older[0]}, have no shots, so their statements lack "
                "a witness and no order is asked; `qgen tree` adds the shots without a call"
            )
        for task_type in self._supplies:
            for tree in trees:
                if why := self._why_none(tree, by_video[tree.video_id], task_type):
                    yield f"{tree.video_id} gave no {task_type} question: {why}"
            if empty := self._empty_slots[task_type]:
                yield f"{empty} {task_type} slots stay empty, as the videos hold no more moments"

    async def _questions(self, strategy: Strategy) -> AsyncIterator[GeneratedQuestion]:
        in_order = strategy.task_type == ORDER_TYPE
        for stretch in self._stretches:
            for facet in facets_of(strategy.task_type):
                for group in (await self._findings(stretch, facet, in_order)).groups:
                    for question in siblings(strategy, facet, stretch, group, self._config.seed):
                        yield question

    async def _findings(self, stretch: Stretch, facet: Facet, in_order: bool = False) -> Findings:
        """A stretch is surveyed once, however many types and runs draw on it."""
        id_ = _survey_id(stretch, facet, in_order)
        async with self._locks[id_]:
            if known := self._known(stretch, facet, in_order):
                return known
            vlm = MeteredModel(self._vlm, self._meter, self._journal, id_, attempt=1)
            observer = get_profile(self._config.profile).observer(vlm, self._prompts)
            survey = Survey(stretch, observer, self._meter.waste)
            if not in_order:
                groups = await survey.groups(facet, self._config.moment_margin)
            elif _may_give_an_order(stretch):
                plain = await self._findings(stretch, facet)
                groups = [g for g in plain.groups if await survey.first_appear_in_order(g)]
            else:
                groups = []
            findings = Findings(groups, dict(survey.fates))
            self._stored[id_] = msgspec.json.encode(findings).decode()
            if survey.fates.keys() != {UNUSABLE}:  # Such a survey is worth making again.
                self._store.record_survey(id_, self._stored[id_])
            self._journal.forget(id_)
            return findings

    def _known(self, stretch: Stretch, facet: Facet, in_order: bool = False) -> Findings | None:
        text = self._stored.get(_survey_id(stretch, facet, in_order))
        return msgspec.json.decode(text, type=Findings) if text else None

    def _why_none(self, tree: VideoTree, stretches: Sequence[Stretch], task_type: str) -> str:
        """Return "" if the video gave some, or was not surveyed."""
        if (steady := sum(shot.is_steady for shot in shots_of(tree))) < OPTIONS:
            return f"it has {steady} steady shots, and a question takes {OPTIONS}"
        places = [(stretch, facet) for stretch in stretches for facet in facets_of(task_type)]
        surveyed = list(filter(None, (self._known(*p, task_type == ORDER_TYPE) for p in places)))
        if not surveyed or any(findings.groups for findings in surveyed):
            return ""
        plain = [self._known(*place) for place in places]
        if not any(plain) or any(findings and findings.groups for findings in plain):
            return "no order of first appearance could be shown to hold between its frames"
        fates = ", ".join(f"{fate} {count}" for fate, count in _fates(plain).most_common())
        return f"its statements were lost: {fates}"


def survey_call_range(
    config: PipelineConfig,
    slots: Sequence[Slot],
    stretches: Sequence[Stretch],
    done: Container[str],
) -> tuple[int, int]:
    """Return the calls if every statement finds a group at once, and the most that there can be."""
    likely: dict[str, int] = {}
    most: dict[str, int] = {}
    for task_type, wanted in Counter(slot.strategy.task_type for slot in slots).items():
        for stretch, facet in product(stretches, facets_of(task_type)):
            for id_, (at_once, at_most) in _costs(stretch, facet, task_type == ORDER_TYPE).items():
                if id_ not in done:
                    most[id_] = at_most
                    if wanted > 0:
                        likely[id_] = at_once
            wanted -= len(stretch.steady) // OPTIONS * OPTIONS
    return sum(likely.values()), sum(most.values())


def _costs(stretch: Stretch, facet: Facet, in_order: bool) -> dict[str, tuple[int, int]]:
    """Return the likely and the most calls of each survey that its questions take."""
    if in_order and not _may_give_an_order(stretch):
        return {}
    # A shot takes a statement and two scores, and a text is read twice. A pair takes four scores.
    shots, own = len(stretch.steady), 4 if facet == TEXT else 3
    costs = {
        _survey_id(stretch, facet, False): (
            shots * (own + 2 * DISTRACTORS),
            shots * (own + 4 * 2 * RIVALS),
        )
    }
    if in_order:
        scans = shots // OPTIONS * DISTRACTORS * sum(len(shot.frames) for shot in stretch.shots)
        costs[_survey_id(stretch, facet, True)] = scans // 2, scans
    return costs


def _may_give_an_order(stretch: Stretch) -> bool:
    """Every frame up to the third moment must be accounted for."""
    return all(shot.is_covered for shot in stretch.shots[: stretch.steady[OPTIONS - 2] + 1])


def _survey_id(stretch: Stretch, facet: Facet, in_order: bool) -> str:
    """Name a survey in the journal and the run store."""
    return f"{stretch.id}/{facet.name}/{'order' if in_order else 'groups'}"


def _fates(findings: Sequence[Findings | None]) -> Counter[str]:
    return sum((Counter(each.fates) for each in findings if each), Counter())

"""The questions that a run's slots take from the `moments` policy, one stretch after another."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Container, Iterable, Iterator, Sequence
from itertools import product
from typing import Literal

import msgspec

from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.formats.runs import GeneratedQuestion, identity
from pytest_qgen.formats.video.tree import VideoTree
from qgen_reference.questions.config import PipelineConfig
from qgen_reference.questions.metering import Journal, Meter, MeteredModel
from qgen_reference.questions.moments import (
    ASKED,
    RIVALS,
    UNUSABLE,
    Group,
    Moment,
    Stretch,
    Survey,
    fates_of,
    questions_of,
    shots_of,
)
from qgen_reference.questions.options import DISTRACTORS, OPTIONS
from qgen_reference.questions.profiles import get_profile
from qgen_reference.questions.run.plan import Slot
from qgen_reference.questions.run.store import QuestionGenStore, question_of
from qgen_reference.questions.strategies import (
    ORDER_TYPE,
    TEXT,
    TIME_TYPE,
    Facet,
    Strategy,
    facets_of,
)


class NoMoreMoments(Exception):
    """Every stretch has been surveyed, and all its questions of this type are taken."""


# The steps of a survey. The first is the only one that needs no other.
Step = Literal["moments", "groups", "order", "times"]
_NEEDS: dict[Step, Step] = {"groups": "moments", "order": "groups", "times": "moments"}
# These two ask much the same. They take turns, and the later one has the scores of the earlier.
_TWINS: dict[Step, Step] = {"groups": "times", "times": "groups"}


class Findings(msgspec.Struct):
    """The result of one step, for one stretch and one facet, as the run store keeps it."""

    groups: list[Group] = []
    # The first step's statements that stand, and what became of the others.
    moments: list[Moment] = []
    fates: dict[str, int] = {}
    scores: dict[str, dict[str, float]] = {}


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
        return self._fates(product(self._stretches, facets), "groups", "times")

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
        step, seed = _last_step(strategy.task_type), self._config.seed
        for stretch, facet in product(self._stretches, facets_of(strategy.task_type)):
            for group in (await self._findings(stretch, facet, step)).groups:
                for question in questions_of(strategy, facet, stretch, group, seed):
                    yield question

    async def _findings(self, stretch: Stretch, facet: Facet, step: Step) -> Findings:
        """A step is taken once, however many types and runs draw on it."""
        id_ = _survey_id(stretch, facet, step)
        turn = _survey_id(stretch, facet, "groups") if step in _TWINS else id_
        async with self._locks[turn]:
            if known := self._known(stretch, facet, step):
                return known
            vlm = MeteredModel(self._vlm, self._meter, self._journal, id_, attempt=1)
            observer = get_profile(self._config.profile).observer(vlm, self._prompts)
            findings = await self._take(step, Survey(stretch, observer, self._meter.waste), facet)
            self._stored[id_] = msgspec.json.encode(findings).decode()
            first = self._known(stretch, facet, "moments")
            # What rests on nothing but unusable replies is worth doing again in the next run.
            if not first or first.moments or first.fates.keys() != {UNUSABLE}:
                self._store.record_survey(id_, self._stored[id_])
            self._journal.forget(id_)
            return findings

    async def _take(self, step: Step, survey: Survey, facet: Facet) -> Findings:
        if step == "moments":
            return Findings(moments=await survey.moments(facet), fates=dict(survey.fates))
        if step == "order" and not _may_give_an_order(survey.stretch):
            return Findings()
        before = await self._findings(survey.stretch, facet, _NEEDS[step])
        if step == "order":
            return Findings([g for g in before.groups if await survey.first_appear_in_order(g)])
        if twin := self._known(survey.stretch, facet, _TWINS[step]):
            survey.scores = twin.scores
        search = survey.groups if step == "groups" else survey.sightings
        groups = await search(before.moments, self._config.moment_margin)
        return Findings(groups, scores=survey.scores)

    def _known(self, stretch: Stretch, facet: Facet, step: Step) -> Findings | None:
        text = self._stored.get(_survey_id(stretch, facet, step))
        return msgspec.json.decode(text, type=Findings) if text else None

    def _fates(self, places: Iterable[tuple[Stretch, Facet]], *steps: Step) -> Counter[str]:
        fates = Counter[str]()
        for place in places:
            first, *later = (self._known(*place, step) for step in ("moments", *steps))
            if first and any(later):
                groups = [group for findings in later if findings for group in findings.groups]
                fates += Counter(first.fates) + fates_of(first.moments, groups)
        return fates

    def _why_none(self, tree: VideoTree, stretches: Sequence[Stretch], task_type: str) -> str:
        """Return "" if the video gave some, or was not surveyed."""
        if (steady := sum(shot.is_steady for shot in shots_of(tree))) < OPTIONS:
            return f"it has {steady} steady shots, and a question takes {OPTIONS}"
        places, step = list(product(stretches, facets_of(task_type))), _last_step(task_type)
        surveyed = list(filter(None, (self._known(*place, step) for place in places)))
        if not surveyed or any(findings.groups for findings in surveyed):
            return ""
        fates = self._fates(places, "groups" if step == "order" else step)
        if not fates or fates[ASKED]:
            return "no order of first appearance could be shown to hold between its frames"
        lost = ", ".join(f"{fate} {count}" for fate, count in fates.most_common())
        return f"its statements were lost: {lost}"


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
            for id_, (at_once, at_most) in _costs(stretch, facet, _last_step(task_type)).items():
                if id_ not in done:
                    most[id_] = at_most
                    if wanted > 0:
                        likely[id_] = at_once
            wanted -= len(stretch.steady) // OPTIONS * OPTIONS
    return sum(likely.values()), sum(most.values())


def _costs(stretch: Stretch, facet: Facet, step: Step) -> dict[str, tuple[int, int]]:
    """Return the likely and the most calls of a step, and of those that it needs."""
    if step == "order" and not _may_give_an_order(stretch):
        return {}
    shots = len(stretch.steady)
    statements, readings = shots * facet.most_statements, 2 if facet == TEXT else 1
    scans = shots // OPTIONS * DISTRACTORS * sum(len(shot.frames) for shot in stretch.shots)
    # A statement takes two scores for each shot that it is held against, and so a pair takes four.
    costs = {
        "moments": (shots * (readings + 2), shots * readings + 2 * statements),
        "groups": (shots * 2 * DISTRACTORS, statements * 2 * min(shots - 1, 4 * RIVALS)),
        "order": (scans // 2, scans),
        "times": (shots * 2 * DISTRACTORS, statements * 2 * min(shots - 1, RIVALS)),
    }
    earlier = _costs(stretch, facet, _NEEDS[step]) if step in _NEEDS else {}
    return earlier | {_survey_id(stretch, facet, step): costs[step]}


def _last_step(task_type: str) -> Step:
    return "order" if task_type == ORDER_TYPE else "times" if task_type == TIME_TYPE else "groups"


def _may_give_an_order(stretch: Stretch) -> bool:
    """Every frame up to the third moment must be accounted for."""
    return all(shot.is_covered for shot in stretch.shots[: stretch.steady[OPTIONS - 2] + 1])


def _survey_id(stretch: Stretch, facet: Facet, step: Step) -> str:
    """Name a step in the journal and the run store."""
    return f"{stretch.id}/{facet.name}/{step}"

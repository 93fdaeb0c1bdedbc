"""The `moments` policy: a question's wrong options are what the video shows at other times.

Each steady shot gives one statement. Four statements form a group if each is false at the other
three moments, and a group gives four questions, in which each option is the key once.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise, zip_longest
from random import Random

from pytest_qgen.formats.files import digest
from pytest_qgen.formats.questions.question import label, lettered
from pytest_qgen.formats.runs import GeneratedQuestion
from pytest_qgen.formats.video.tree import FRAME, VideoTree, clock, shot_frame_id
from qgen_reference.questions.metering import Waste, together
from qgen_reference.questions.options import OPTIONS, bare, defect_of, gist
from qgen_reference.questions.profiles.ports import Observer
from qgen_reference.questions.strategies import ORDER_STEM, ORDER_TYPE, RANKS, TEXT, Facet, Strategy

# A statement counts as true of a frame from the first score up, and as false below the second.
# A small model gives nearly 0.8 to its own inventions.
TRUE_FROM, FALSE_BELOW = 0.8, 0.5
# A statement seeks its group among so many others. This keeps the calls in step with the shots.
RIVALS = 7

# What can become of a statement.
IN_A_GROUP = "in a group"
NOTHING_TO_STATE = "nothing to state"
UNUSABLE = "unusable reply"
NOT_BORNE_OUT = "not borne out by both frames"
REPEATED = "the same as another"
NO_GROUP = "no three others that exclude it"


@dataclass(frozen=True)
class ShotFrames:
    """A shot's images, by their ids. A question asks about the first; the second is its witness."""

    frames: tuple[str, ...]
    # When the first image was taken.
    seconds: float
    span: tuple[float, float]
    is_steady: bool
    is_covered: bool


@dataclass(frozen=True)
class Stretch:
    """Consecutive shots of one video, among which groups are sought."""

    tree: VideoTree
    shots: tuple[ShotFrames, ...]

    @property
    def id(self) -> str:
        """Names it in the journal and the run store. A video that is cut anew gets other ids."""
        content = repr((self.tree.source and self.tree.source.sha256, self.shots))
        return f"{self.tree.video_id}/{digest(content.encode())[:12]}"

    @property
    def span(self) -> tuple[float, float]:
        """Its start and end in seconds, rounded inwards to the tenth."""
        start, end = round(self.shots[0].span[0] * 10, 2), round(self.shots[-1].span[1] * 10, 2)
        return math.ceil(start) / 10, math.floor(end) / 10

    @property
    def steady(self) -> list[int]:
        """The positions of the shots that can be asked about."""
        return [position for position, shot in enumerate(self.shots) if shot.is_steady]


@dataclass(frozen=True)
class Moment:
    """A shot, by its position in a stretch, with a statement and the lower of its two scores."""

    shot: int
    statement: str
    score: float


Group = tuple[Moment, ...]


def shots_of(tree: VideoTree) -> list[ShotFrames]:
    """In a tree without shots, each frame stands alone, and nothing is known between them."""
    if tree.source:
        return [
            ShotFrames(
                tuple(map(shot_frame_id, shot.times)),
                shot.times[0],
                shot.time_range,
                shot.is_steady,
                shot.is_covered,
            )
            for shot in tree.source.shots
        ]
    spans = {frame: tree.nodes[frame].time_range for frame in tree.at_level(FRAME)}
    by_time = {round(sum(span) / 2, 1): (frame, span) for frame, span in spans.items() if span}
    return [
        ShotFrames((frame,), time, span, is_steady=True, is_covered=False)
        for time, (frame, span) in by_time.items()
    ]


def cut(tree: VideoTree, most_shots: int) -> list[Stretch]:
    """Divide a video into stretches with nearly equal numbers of steady shots."""
    whole = Stretch(tree, tuple(shots_of(tree)))
    steady = whole.steady
    count = math.ceil(len(steady) / most_shots)
    edges = [0, *(steady[len(steady) * n // count] for n in range(1, count)), len(whole.shots)]
    return [Stretch(tree, whole.shots[start:end]) for start, end in pairwise(edges)]


def deal_stretches(trees: Sequence[VideoTree], most_shots: int, seed: int) -> list[Stretch]:
    """Return every stretch, in a seeded order in which the videos take turns."""
    rng, piles = Random(f"{seed}:stretches"), [cut(tree, most_shots) for tree in trees]
    for pile in piles:
        rng.shuffle(pile)
    rng.shuffle(piles)
    return [stretch for stretch in chain(*zip_longest(*piles)) if stretch]


class Survey:
    """What a model is asked about one stretch. A bad reply costs a moment, never the run."""

    def __init__(self, stretch: Stretch, observer: Observer, waste: Waste) -> None:
        self._stretch, self._observer, self._waste = stretch, observer, waste
        self._scores: dict[tuple[str, str], float] = {}
        self.fates: Counter[str] = Counter()

    async def groups(self, facet: Facet, margin: float) -> list[Group]:
        """Return groups that share no statement, each in the order of time."""
        found = await together(self._moment(facet, shot) for shot in self._stretch.steady)
        left = sorted(filter(None, found), key=lambda moment: -moment.score)
        # A statement's best shot goes first. Its others serve where that one shows a rival too.
        best = {gist(moment.statement): moment for moment in reversed(left)}
        left.sort(key=lambda moment: moment not in best.values())
        groups, moments = [], len(left)
        while len(left) >= OPTIONS:
            first, *left = left
            if group := await self._completed([first], left[:RIVALS], margin):
                groups.append(tuple(sorted(group, key=lambda moment: moment.shot)))
                used = {gist(moment.statement) for moment in group}
                left = [moment for moment in left if gist(moment.statement) not in used]
        grouped = OPTIONS * len(groups)
        fates = {IN_A_GROUP: grouped, REPEATED: moments - len(best), NO_GROUP: len(best) - grouped}
        self.fates += Counter(fates)
        return groups

    async def first_appear_in_order(self, group: Group) -> bool:
        """Is each statement unseen, in every frame, up to the end of the shot before its own?"""
        shots = self._stretch.shots
        if not all(shot.is_covered for shot in shots[: group[-2].shot + 1]):
            return False
        for position, shot in enumerate(shots[: group[-2].shot + 1]):
            later = [b.statement for a, b in pairwise(group) if a.shot >= position]
            for frame in shot.frames:
                if max(await self._score(frame, later)) >= FALSE_BELOW:
                    return False
        return True

    async def _moment(self, facet: Facet, shot: int) -> Moment | None:
        asked, *witness = self._stretch.shots[shot].frames[:2]
        try:
            statement = await self._observer.state(facet, self._path(asked))
            if not (statement := bare(statement).removesuffix(".")):
                self.fates[NOTHING_TO_STATE] += 1
                return None
            if defect := defect_of(statement):
                raise ValueError(defect)
            score = 1.0
            for frame in witness if facet == TEXT else ():
                # A model that invents a text also agrees with it, but seldom invents it twice.
                if gist(await self._observer.state(facet, self._path(frame))) != gist(statement):
                    score = 0.0
            for frame in (*witness, asked):
                if score >= TRUE_FROM:
                    score = min(score, *await self._observer.score(self._path(frame), [statement]))
        except ValueError as error:
            self.fates[UNUSABLE] += 1
            self._waste.note_loss(asked, 3, str(error))
            return None
        self._waste.note_use()
        if score < TRUE_FROM:
            self.fates[NOT_BORNE_OUT] += 1
            return None
        return Moment(shot, statement, score)

    async def _completed(
        self, group: list[Moment], others: Sequence[Moment], margin: float
    ) -> list[Moment] | None:
        """Add moments until there are four. A pair is scored only when its turn comes."""
        if len(group) == OPTIONS:
            return group
        for position, other in enumerate(others[: len(others) + len(group) + 1 - OPTIONS]):
            if await self._excludes(other, group, margin) and (
                whole := await self._completed([*group, other], others[position + 1 :], margin)
            ):
                return whole
        return None

    async def _excludes(self, new: Moment, group: Sequence[Moment], margin: float) -> bool:
        """Is its statement false in both frames of each member, and theirs in both of its own?"""
        if any(gist(member.statement) == gist(new.statement) for member in group):
            return False
        for member in group:
            highest = min(new.score, member.score) - margin
            for stated, shown in ((new, member), (member, new)):
                for frame in self._stretch.shots[shown.shot].frames[:2]:
                    (score,) = await self._score(frame, [stated.statement])
                    if score >= FALSE_BELOW or score > round(highest, 9):
                        return False
        return True

    async def _score(self, frame: str, statements: Sequence[str]) -> list[float]:
        """Score statements that should be false. One that cannot be checked counts as true."""
        if new := [text for text in statements if (frame, text) not in self._scores]:
            try:
                scores = await self._observer.score(self._path(frame), new)
                self._waste.note_use()
            except ValueError as error:
                self._waste.note_loss(frame, 1, str(error))
                scores = [1.0] * len(new)
            self._scores |= {(frame, text): score for text, score in zip(new, scores, strict=True)}
        return [self._scores[frame, text] for text in statements]

    def _path(self, frame: str) -> str:
        return str(self._stretch.tree.frame_path(frame))


def siblings(
    strategy: Strategy, facet: Facet, stretch: Stretch, group: Group, seed: int
) -> list[GeneratedQuestion]:
    """Return a group's questions, without ids. Neither they nor their options follow the video."""
    shots = [stretch.shots[moment.shot] for moment in group]
    rng = Random(f"{seed}:{strategy.task_type}:{stretch.id}:{facet.name}:{group[0].shot}")
    options = rng.sample([moment.statement for moment in group], len(group))
    questions = []
    for rank, moment, shot in zip(RANKS, group, shots, strict=True):
        if strategy.task_type == ORDER_TYPE:
            span, frames = stretch.span, tuple(each.frames[0] for each in shots)
            stem = ORDER_STEM.format(start=clock(span[0]), end=clock(span[1]), rank=rank)
        else:
            span, frames = (shot.seconds, shot.seconds), shot.frames[:1]
            stem = facet.stem.format(time=clock(shot.seconds))
        question = GeneratedQuestion(
            question_id="",
            video_id=stretch.tree.video_id,
            task_type=strategy.task_type,
            skill_target=strategy.skill_target,
            family=strategy.family,
            question=stem,
            options=lettered(options),
            answer=label(options.index(moment.statement)),
            source_nodes=frames,
            difficulty=None,
            time_span=span,
        )
        questions.append(question)
    return rng.sample(questions, len(questions))

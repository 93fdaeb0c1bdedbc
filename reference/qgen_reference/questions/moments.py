"""The `moments` policy: a question's wrong options are what the video shows at other times.

Each steady shot gives statements, of which those stay that both of its frames bear out. Four of
them form a group if each is false at the other three moments, and a group gives four questions, in
which each option is the key once. A single one can still be asked about, with times as the options.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise, zip_longest
from random import Random

from pytest_qgen.formats.files import digest
from pytest_qgen.formats.questions.question import label, lettered
from pytest_qgen.formats.runs import GeneratedQuestion
from pytest_qgen.formats.video.tree import FRAME, VideoTree, clock, shot_frame_id
from qgen_reference.questions.metering import Waste, together
from qgen_reference.questions.options import OPTIONS, defect_of, gist, new_texts
from qgen_reference.questions.profiles.ports import Observer
from qgen_reference.questions.strategies import (
    ORDER_STEM,
    ORDER_TYPE,
    RANKS,
    TEXT,
    TIME_STEM,
    TIME_TYPE,
    Facet,
    Strategy,
)

# A statement counts as true of a frame from the first score up, and as false below the second.
# A small model gives nearly 0.9 to its own inventions.
TRUE_FROM, FALSE_BELOW = 0.9, 0.5
# A statement that needs no group has many shots to choose from, and so can ask for more.
CLEARLY_FALSE = 0.2
# A statement is tried with so many others. This keeps the calls in step with the shots.
RIVALS = 12

# What can become of a statement.
ASKED = "asked about"
NOTHING_TO_STATE = "nothing to state"
UNUSABLE = "unusable reply"
NOT_BORNE_OUT = "not borne out by both frames"
REPEATED = "the same as another"
SHOT_TAKEN = "its shot is asked about with another"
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
        self.stretch, self._observer, self._waste = stretch, observer, waste
        # By frame and statement, those that were hoped to be false.
        self.scores: dict[str, dict[str, float]] = {}
        self.fates: Counter[str] = Counter()

    async def moments(self, facet: Facet) -> list[Moment]:
        """Return the statements that stand, the surest first."""
        found = await together(self._moments_of(facet, shot) for shot in self.stretch.steady)
        moments = sorted(chain(*found), key=lambda moment: -moment.score)
        # A statement's best shot goes first. Its others serve where that one shows a rival too.
        best = set(_best_of_each(moments).values())
        return sorted(moments, key=lambda moment: moment not in best)

    async def groups(self, moments: Sequence[Moment], margin: float) -> list[Group]:
        """Return groups that share no shot and no statement, each in the order of time."""
        groups, left = [], list(moments)
        while len(left) >= OPTIONS:
            first, *left = left
            rivals = [moment for moment in left if _is_apart(moment, [first])]
            if group := await self._completed([first], rivals[:RIVALS], margin):
                groups.append(tuple(sorted(group, key=lambda moment: moment.shot)))
                left = [moment for moment in left if _is_apart(moment, group)]
        return groups

    async def sightings(self, moments: Sequence[Moment], margin: float) -> list[Group]:
        """Return groups of one statement: at its own shot, then at three where it is false."""
        groups: list[Group] = []
        key_shots = _likely_key_shots(moments)
        for moment in moments:
            if not _is_apart(moment, [group[0] for group in groups]):
                continue
            stated = {other.shot for other in moments if _says_the_same(other, moment)}
            others = [shot for shot in self.stretch.steady if shot not in stated]
            # Drawn by chance, and first from the other keys, so that no kind of time marks a key.
            Random(f"{self.stretch.id}:{moment.shot}").shuffle(others)
            group, tried = [moment], sorted(others, key=key_shots.__contains__)[-RIVALS:]
            highest = min(moment.score - margin, CLEARLY_FALSE)
            while len(group) < OPTIONS <= len(group) + len(tried):
                if await self._is_false(moment.statement, shot := tried.pop(), highest):
                    group.append(Moment(shot, moment.statement, 0))
            if len(group) == OPTIONS:
                groups.append(tuple(group))
        return groups

    async def first_appear_in_order(self, group: Group) -> bool:
        """Is each statement unseen, in every frame, up to the end of the shot before its own?"""
        shots = self.stretch.shots
        if not all(shot.is_covered for shot in shots[: group[-2].shot + 1]):
            return False
        for position, shot in enumerate(shots[: group[-2].shot + 1]):
            later = [b.statement for a, b in pairwise(group) if a.shot >= position]
            for frame in shot.frames:
                if max(await self._score(frame, later)) >= FALSE_BELOW:
                    return False
        return True

    async def _moments_of(self, facet: Facet, shot: int) -> list[Moment]:
        """Return the shot's statements that both of its frames bear out."""
        asked, *witness = self.stretch.shots[shot].frames[:2]
        try:
            scores = dict.fromkeys(await self._state(facet, asked), 1.0)
            for frame in witness if facet == TEXT and scores else ():
                # A model that invents a text also agrees with it, but seldom invents it twice.
                again = set(map(gist, await self._observer.state(facet, self._path(frame))))
                scores = {text: float(gist(text) in again) for text in scores}
            for frame in (*witness, asked):
                if standing := [text for text, score in scores.items() if score >= TRUE_FROM]:
                    given = await self._observer.score(self._path(frame), standing)
                    for text, score in zip(standing, given, strict=True):
                        scores[text] = min(scores[text], score)
        except ValueError as error:
            self.fates[UNUSABLE] += 1
            self._waste.note_loss(asked, 3, str(error))
            return []
        if not scores:
            self.fates[NOTHING_TO_STATE] += 1
            return []
        self._waste.note_use()
        standing = [text for text, score in scores.items() if score >= TRUE_FROM]
        self.fates += Counter({NOT_BORNE_OUT: len(scores) - len(standing)})
        return [Moment(shot, text, scores[text]) for text in standing]

    async def _state(self, facet: Facet, frame: str) -> list[str]:
        """Raise ValueError if all that the model states is unfit for an option."""
        stated = await self._observer.state(facet, self._path(frame))
        texts = [text.removesuffix(".") for text in new_texts(stated, ())]
        if texts and all(map(defect_of, texts)):
            raise ValueError(defect_of(texts[0]))
        return [text for text in texts if not defect_of(text)][: facet.most_statements]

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
        """Is its statement false at each member's shot, and theirs at its own?"""
        if not _is_apart(new, group):
            return False
        for member in group:
            highest = min(new.score, member.score) - margin
            for stated, shown in ((new, member), (member, new)):
                if not await self._is_false(stated.statement, shown.shot, highest):
                    return False
        return True

    async def _is_false(self, statement: str, shot: int, highest: float) -> bool:
        """It must be so in both frames."""
        for frame in self.stretch.shots[shot].frames[:2]:
            (score,) = await self._score(frame, [statement])
            if score >= FALSE_BELOW or score > round(highest, 9):
                return False
        return True

    async def _score(self, frame: str, statements: Sequence[str]) -> list[float]:
        """Score statements that should be false. One that cannot be checked counts as true."""
        known = self.scores.setdefault(frame, {})
        if new := [text for text in statements if text not in known]:
            try:
                scores = await self._observer.score(self._path(frame), new)
                self._waste.note_use()
            except ValueError as error:
                self._waste.note_loss(frame, 1, str(error))
                scores = [1.0] * len(new)
            known.update(zip(new, scores, strict=True))
        return [known[text] for text in statements]

    def _path(self, frame: str) -> str:
        return str(self.stretch.tree.frame_path(frame))


def _best_of_each(moments: Sequence[Moment]) -> dict[str, Moment]:
    """Take them with the surest first."""
    return {gist(moment.statement): moment for moment in reversed(moments)}


def _says_the_same(one: Moment, other: Moment) -> bool:
    """So do "a pond" and "a small pond"."""
    words, others = _words(one.statement), _words(other.statement)
    return words <= others or others <= words


@lru_cache(4096)
def _words(statement: str) -> frozenset[str]:
    return frozenset(map(gist, statement.split()))


def _is_apart(moment: Moment, others: Sequence[Moment]) -> bool:
    """Has it a shot and a statement of its own?"""
    return not any(moment.shot == each.shot or _says_the_same(moment, each) for each in others)


def _likely_key_shots(moments: Sequence[Moment]) -> set[int]:
    """The shots that are asked about if every statement finds its three other times."""
    keys: list[Moment] = []
    for moment in moments:
        if _is_apart(moment, keys):
            keys.append(moment)
    return {key.shot for key in keys}


def fates_of(moments: Sequence[Moment], groups: Sequence[Group]) -> Counter[str]:
    """Count what became of the statements that stood."""
    asked = set(moments).intersection(chain(*groups))
    texts, shots = {gist(each.statement) for each in asked}, {each.shot for each in asked}
    best = _best_of_each(moments)
    fates = Counter(
        ASKED if text in texts else SHOT_TAKEN if moment.shot in shots else NO_GROUP
        for text, moment in best.items()
    )
    return fates + Counter({REPEATED: len(moments) - len(best)})


def questions_of(
    strategy: Strategy, facet: Facet, stretch: Stretch, group: Group, seed: int
) -> list[GeneratedQuestion]:
    """Return a group's questions, without ids. Neither they nor their options follow the video."""
    shots = [stretch.shots[moment.shot] for moment in group]
    rng = Random(f"{seed}:{strategy.task_type}:{stretch.id}:{facet.name}:{group[0].shot}")
    texts, span = [moment.statement for moment in group], stretch.span
    if strategy.task_type == TIME_TYPE:
        thing = re.sub(r"^(An?|The) ", lambda article: article[0].lower(), texts[0])
        stems, texts = [TIME_STEM.format(thing=thing)], [clock(shot.seconds) for shot in shots]
    elif strategy.task_type == ORDER_TYPE:
        start, end = map(clock, span)
        stems = [ORDER_STEM.format(start=start, end=end, rank=rank) for rank in RANKS]
    else:
        stems = [facet.stem.format(time=clock(shot.seconds)) for shot in shots]
    options, questions = rng.sample(texts, len(texts)), []
    is_of_one_shot = strategy.task_type == facet.task_type
    # The first stem's key is the first text, and so on.
    for stem, key, shot in zip(stems, texts, shots, strict=False):
        shown = [shot] if is_of_one_shot else sorted(shots, key=lambda each: each.seconds)
        question = GeneratedQuestion(
            question_id="",
            video_id=stretch.tree.video_id,
            task_type=strategy.task_type,
            skill_target=strategy.skill_target,
            family=strategy.family,
            question=stem,
            options=lettered(options),
            answer=label(options.index(key)),
            source_nodes=tuple(each.frames[0] for each in shown),
            difficulty=None,
            time_span=(shot.seconds, shot.seconds) if is_of_one_shot else span,
        )
        questions.append(question)
    return rng.sample(questions, len(questions))

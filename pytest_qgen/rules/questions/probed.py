"""The rules that judge what a probe has scored or seen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pytest_qgen.formats.findings import Measure
from pytest_qgen.formats.questions.question import Question, folded
from pytest_qgen.probes import PROBES, Grounding, ProbeResult, Sighting
from pytest_qgen.probes.option_table import numbered, source_videos
from pytest_qgen.rules.findings import NothingToCheck, Problem, Rule, counted, excerpt
from pytest_qgen.rules.questions.evidence import (
    Standard,
    as_measure,
    in_percent,
    in_words,
    points_off_chance,
    share,
    side_of_chance,
)
from pytest_qgen.stats import Guesses, against_chance

SIGLIP = "siglip"
_SHORTCUT_PROBES = {name for name, probe in PROBES.items() if probe.is_shortcut} | {SIGLIP}
_MOST_UNREADABLE = 0.1
GROUNDED, GROUNDED_SIGLIP = "grounded", "grounded-siglip"
# At this share, a solver can strike one of an item's three wrong options without the question.
_MOST_NEGATIVE_SPACE = 1 / 3
_LEAST_KEYS_SEEN = 0.5


@dataclass(frozen=True)
class Probed:
    """What a probe measured, and the standard that it was held to."""

    measure: Measure
    standard: Standard


def judge_probe(
    result: ProbeResult, sample: Sequence[Question], subject: str, margin: float
) -> Probed:
    """Compare a probe's scores on its sample with chance. `subject` names the set."""
    standard, videos = Standard(margin, len(_SHORTCUT_PROBES)), numbered(source_videos(sample))
    guesses = _as_guesses(result, sample)
    found = against_chance(guesses, videos)
    measure = as_measure(subject, result.probe, found)
    measure.replies, measure.unreadable = result.replies, result.unreadable
    measure.solved, measure.p = result.solved, None
    measure.withholds = result.probe in _SHORTCUT_PROBES
    if measure.withholds:
        lost = result.unreadable / result.replies
        if lost and found.value < found.chance:
            # Unreadable replies count as wrong, which must not pass for avoiding the key.
            credit = guesses.credit + min(lost, found.chance - found.value)
            found = against_chance(replace(guesses, credit=credit), videos)
        measure.p, measure.status = found.p, standard.judge(found)
        if measure.status == "within margin" and lost > _MOST_UNREADABLE:
            measure.status = "not enough evidence"
    return Probed(measure, standard)


def _as_guesses(result: ProbeResult, sample: Sequence[Question]) -> Guesses:
    """A score that is a mean over an item's rotations varies less than a single guess does.

    The rotations count as independent at best.
    """
    credit = np.array([result.scores[question.id] for question in sample], float)
    chance = 1 / np.array([len(question.options) for question in sample])
    most = credit.mean() * (1 - credit.mean())
    share = np.maximum(credit.var() / most if most else 1, chance)
    return Guesses(credit, chance, chance * (1 - chance) * share)


def _off_chance(probed: Probed) -> Iterator[Problem]:
    measure = probed.measure
    if measure.status == "shortcut":
        text = f"as the probe {measure.name}, {measure.model} is right in {in_words(measure)}"
        yield Problem(text, identity=side_of_chance(measure), size=points_off_chance(measure))
    elif (measure.unreadable or 0) > _MOST_UNREADABLE * (measure.replies or 0):
        raise NothingToCheck(
            f"not enough evidence: {measure.unreadable} of {measure.replies} replies are "
            "unreadable; --qgen-scoring=yes suits a model that cannot answer with a letter"
        )
    elif measure.status == "not enough evidence":
        raise NothingToCheck(probed.standard.why_undecided(measure.n or 0, measure.chance or 0))


@dataclass(frozen=True)
class _WrongOption:
    item: Question
    text: str
    sighting: Sighting


class Grounded:
    """A probe's sightings as measures. `subject` names the set, and `model` who looked."""

    def __init__(
        self, found: Grounding, sample: Sequence[Question], subject: str, model: str
    ) -> None:
        self.found, self.model, self._subject = found, model, subject
        keys = [(item, bool(found.sightings[item.id][item.key or 0].seen)) for item in sample]
        self.keys_seen = self._share("keys-seen", keys)
        wrong = [
            _WrongOption(item, text, found.sightings[item.id][position])
            for item in sample
            for position, text in enumerate(item.options)
            if position != item.key
        ]
        # Where even the key is not seen, the model is blind to the item, or it is not about sights.
        visible = {item.id for item, seen in keys if seen}
        telling = [w for w in wrong if w.item.id in visible and w.sighting.seen is not None]
        unseen = [(option.item, not option.sighting.seen) for option in telling]
        self.negative_space = self._share("negative-space", unseen)
        if self.negative_space:
            self.negative_space.clues = [
                f"{option.item.id}: {excerpt(option.text, 80)} is never seen"
                for option in telling
                if not option.sighting.seen
            ]
        self.also_true = [option for option in wrong if option.sighting.also_true]
        judged = {w.item.id: w.item for w in wrong if w.sighting.also_true is not None}
        spoilt = {option.item.id for option in self.also_true}
        self.second_true = self._share(
            "second-true", [(q, q.id in spoilt) for q in judged.values()]
        )

    @property
    def measures(self) -> list[Measure]:
        """Those that there is anything to measure on."""
        return [m for m in (self.keys_seen, self.negative_space, self.second_true) if m]

    def _share(self, name: str, hits: Sequence[tuple[Question, bool]]) -> Measure | None:
        if not hits:
            return None
        videos = [item.video_id for item, _ in hits]
        return share(self._subject, name, [hit for _, hit in hits], videos)


def _ungrounded(probed: Grounded) -> Iterator[Problem]:
    found, keys, space = probed.found, probed.keys_seen, probed.negative_space
    if found.unreadable > _MOST_UNREADABLE * found.replies:
        unreadable = f"{found.unreadable} of {found.replies} replies are neither yes nor no"
        raise NothingToCheck(f"not enough evidence: {unreadable}")
    if not (keys and space) or keys.value < _LEAST_KEYS_SEEN:
        seen = (
            f"{probed.model} sees the right answer in {keys.value if keys else 0:.0%} of the items"
        )
        raise NothingToCheck(f"not enough evidence: {seen}; it is too weak, or they are no sights")
    for option in probed.also_true:
        item, text = option.item, excerpt(option.text, 80)
        identity = "\n".join([item.video_id, *map(folded, (item.question, option.text))])
        yield Problem(f"{probed.model} finds the wrong option {text} true too", item.id, identity)
    wrong = f"{in_percent(space)} of {counted(space.n or 0, 'wrong option')}"
    if (space.low or 0) > _MOST_NEGATIVE_SPACE:
        text = f"{probed.model} sees {wrong} nowhere in the video, which gives the answer away"
        yield Problem(text, identity="negative space", size=round(100 * space.value, 1))
    elif (space.high or 1) > _MOST_NEGATIVE_SPACE and not probed.also_true:
        raise NothingToCheck(f"not enough evidence: {wrong} are never seen; a third is the limit")
    elif not probed.second_true:
        raise NothingToCheck("no item names its moment, so no second true option can be ruled out")


_DROP_SOLVED = "`qgen filter --report REPORT.json` drops the items that the model solved"
_REVIEW = "qgen review {source} -- {subjects}"
_REAL_MOMENTS = "take wrong options from other moments of the video"
_UNGROUNDED = "a model sees wrong options nowhere in the video, or finds them true too"
# By the probe's name.
PROBE_RULES: dict[str, Rule[Any]] = {
    name: Rule(f"probe-{name}", covers, "error", _off_chance, _DROP_SOLVED, f"a model {does}")
    for name, covers, does in (
        ("options-only", "QS-3.1", "finds the answers from the options alone"),
        ("no-video", "QS-3.2", "finds the answers without the video"),
        ("no-question", "QS-3.3", "finds the answers without the question"),
        ("everything", "QS-3.4", "is shown everything"),
        (SIGLIP, "QS-3.5", "finds the answers by matching the options to the frames"),
    )
} | {
    name: Rule(f"probe-{name}", covers, "warning", _ungrounded, _REAL_MOMENTS, _UNGROUNDED, _REVIEW)
    for name, covers in ((GROUNDED, "QS-3.6"), (GROUNDED_SIGLIP, "QS-3.7"))
}

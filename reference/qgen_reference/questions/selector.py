"""The grounded selector: a pool, its scores, a band, and annealing when the band is not filled."""

import random
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple, get_args

from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.formats.questions.question import lettered
from pytest_qgen.models import VisionModel
from qgen_reference.questions.material import Material
from qgen_reference.questions.options import DISTRACTORS, defect_of, new_texts
from qgen_reference.questions.profiles import get_profile
from qgen_reference.questions.profiles.ports import Grader, ProfileName, Stem

# Far below any difference that a grader means, and far above float error: 0.95 - 0.05 < 0.90.
PRECISION = 9


def select_in_interval(
    correct_score: float,
    candidates: Iterable[tuple[str, float]],
    delta_low: float,
    delta_high: float,
) -> list[str] | None:
    """Return the three highest in [key - delta_high, key - delta_low], or None if there are fewer.

    Both edges are inside. Ties keep the pool's order.
    """
    low, high = (round(correct_score - delta, PRECISION) for delta in (delta_high, delta_low))
    eligible = [pair for pair in candidates if low <= round(pair[1], PRECISION) <= high]
    if len(eligible) < DISTRACTORS:
        return None
    ranked = sorted(eligible, key=lambda pair: pair[1], reverse=True)
    return [text for text, _ in ranked[:DISTRACTORS]]


class Ranks(NamedTuple):
    """How many of the three distractors are more credible than the key, and how many longer."""

    credibility: int
    length: int


def draw_ranks(seed: int) -> Ranks:
    rng = Random(f"{seed}:ranks")
    return Ranks(rng.randint(0, DISTRACTORS), rng.randint(0, DISTRACTORS))


def select_balanced(
    key: str, key_score: float, scores: Mapping[str, float], delta_high: float, ranks: Ranks
) -> list[str] | None:
    """Return the three nearest the key in score that give it exactly these ranks, or None.

    The band puts the key on top, so "pick the most credible" always wins. Here its ranks were drawn
    first, and settling for others would bring that shortcut back. A candidate above the key may
    well be true too; the multi_true gate is there to reject that.
    """

    def gap(text: str) -> float:
        return round(abs(scores[text] - key_score), PRECISION)

    groups = defaultdict(list)
    for text in sorted(scores, key=gap):
        above = scores[text] > key_score
        # A tie with the key would blur its rank towards the middle.
        if gap(text) and len(text) != len(key) and (above or gap(text) <= delta_high):
            groups[above, len(text) > len(key)].append(text)

    triples = []
    for both in range(min(ranks) + 1):
        wanted = {
            (True, True): both,
            (True, False): ranks.credibility - both,
            (False, True): ranks.length - both,
            (False, False): DISTRACTORS - sum(ranks) + both,
        }
        if all(0 <= count <= len(groups[group]) for group, count in wanted.items()):
            triples.append(
                [text for group, count in wanted.items() for text in groups[group][:count]]
            )
    if not triples:
        return None
    nearest = min(triples, key=lambda triple: sum(map(gap, triple)))
    return sorted(nearest, key=scores.__getitem__, reverse=True)


Policy = Literal["band", "balanced"]


@dataclass(frozen=True)
class SelectorConfig:
    """How the selector chooses. The fields mean what those of `SelectorTask` do."""

    candidate_pool_size: int
    delta_low: float
    delta_high: float
    max_delta_relax: int = 2
    delta_relax_step: float = 0.1
    policy: Policy = "band"

    @property
    def most_pools(self) -> int:
        """Widening finds nothing above the key or longer, so `balanced` grows in each round."""
        return 2 + self.max_delta_relax * (self.policy == "balanced")

    def __post_init__(self) -> None:
        if self.candidate_pool_size < 1:
            raise ValueError(f"candidate_pool_size is {self.candidate_pool_size}; the least is 1")
        if not 0 <= self.delta_low <= self.delta_high <= 1:
            raise ValueError(
                f"expected 0 <= delta_low <= delta_high <= 1, got {self.delta_low} and "
                f"{self.delta_high}"
            )
        if self.policy not in get_args(Policy):
            raise ValueError(f"unknown policy {self.policy!r}; choose band or balanced")
        if self.max_delta_relax < 0 or not self.delta_relax_step >= 0:
            raise ValueError("max_delta_relax and delta_relax_step cannot be negative")


@dataclass(frozen=True)
class SelectorOutcome:
    """The key as A with three distractors; after a hard fail, only the observation."""

    options: tuple[str, ...] | None
    answer: str | None
    hard_fail: bool
    observation: dict[str, Any]


class _ScoredPool:
    def __init__(self, grader: Grader, key: str, shuffle_seed: int | None) -> None:
        self._grader, self._key = grader, key
        self._shuffler = None if shuffle_seed is None else random.Random(shuffle_seed)
        self.key_score: float | None = None
        self.scores: dict[str, float] = {}

    async def grow(self, count: int) -> None:
        known = list(self.scores)
        fresh = new_texts(await self._grader.propose(count, known), [self._key, *known])
        fresh = [text for text in fresh if not defect_of(text)]
        if not fresh:
            return
        asked = [self._key, *fresh]
        if self._shuffler:
            self._shuffler.shuffle(asked)
        given = dict(zip(asked, await self._grader.score(asked), strict=True))
        if self.key_score is None:
            self.key_score = given[self._key]
        self.scores |= {text: given[text] for text in fresh}

    def select(self, delta_low: float, delta_high: float, ranks: Ranks | None) -> Sequence[str]:
        if self.key_score is None:
            return ()
        if ranks:
            return select_balanced(self._key, self.key_score, self.scores, delta_high, ranks) or ()
        return select_in_interval(self.key_score, self.scores.items(), delta_low, delta_high) or ()


async def build_grounded_options(
    vlm: VisionModel,
    question: str,
    correct_text: str,
    material: Material,
    config: SelectorConfig,
    *,
    session_id: str | None,
    shuffle_seed: int | None = None,
    distractor_rules: str | None = None,
    profile: ProfileName = "batch",
    prompts_dir: Path | None = None,
    key_ranks: Ranks | None = None,
) -> SelectorOutcome:
    """Find three distractors that the frames make nearly as credible as the key.

    Under the balanced policy the key gets `key_ranks`, which by default are drawn from the seed.
    Raises ValueError for a reply that cannot be read.
    """
    prompts = Prompts(prompts_dir) if prompts_dir else Prompts()
    rules, seed = distractor_rules or "", shuffle_seed or 0
    balanced = config.policy == "balanced"
    ranks = (key_ranks or draw_ranks(seed)) if balanced else None
    stem = Stem(question, correct_text, material, rules, seed, session_id, prompts, balanced)
    asking = get_profile(profile)
    pool = _ScoredPool(asking.grader(asking.checked(vlm), stem), correct_text, shuffle_seed)

    delta_high = config.delta_high
    for rounds in range(2 + config.max_delta_relax):
        if rounds < config.most_pools:
            await pool.grow(config.candidate_pool_size)
        if rounds >= 2:
            delta_high = round(delta_high + config.delta_relax_step, PRECISION)
        if chosen := pool.select(config.delta_low, delta_high, ranks):
            break

    observation: dict[str, Any] = {
        "correct_score": pool.key_score,
        "chosen": [pool.scores[text] for text in chosen],
        "pool_size": len(pool.scores),
        "anneal_rounds": rounds,
        "delta_high_final": delta_high,
        "hard_fail": not chosen,
    }
    if ranks:
        observation |= {"policy": config.policy, "key_ranks": list(ranks)}
    if not chosen:
        return SelectorOutcome(None, None, True, observation)
    return SelectorOutcome(lettered([correct_text, *chosen]), "A", False, observation)

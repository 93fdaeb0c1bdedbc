import re
from types import SimpleNamespace

import pytest
from decoys import find_decoys

from pytest_qgen.contracts import SelectorContract


class Lines:
    """The dialect: how this selector's requests are told apart, and its replies spelt."""

    def role_of(self, call):
        return "score" if call.prompt.startswith("RATE") else "pool"

    def scored_texts(self, call):
        return re.findall(r"^\* (.*)", call.prompt, re.MULTILINE)

    def spell_pool(self, call, candidates):
        return "\n".join(candidates)

    def spell_scores(self, call, scores):
        numbers = (round(s * 100, 6) if isinstance(s, int | float) else s for s in scores)
        return "\n".join(f"{number}%" for number in numbers)

    def read_pool(self, call, reply):
        if reply.finish_reason == "length":
            raise ValueError("cut off")
        return [line.strip().removeprefix("- ") for line in reply.content.splitlines()]

    def read_scores(self, call, reply):
        return [float(line.rstrip("%")) / 100 for line in self.read_pool(call, reply) if line]


class Adapter:
    def __init__(self):
        self.dialect = Lines()
        self.absent = {
            "band_function": "the band is one line of find_decoys",
            "json_replies": "replies are lines of text",
            "prompt_files": "the prompts are in the code",
        }

    async def select(self, vlm, task):
        steps = range(task.max_delta_relax + 1)
        widths = [task.delta_high + step * task.delta_relax_step for step in steps]
        context = [*task.subtitles, *task.cross_segment_texts, task.distractor_rules or ""]
        decoys, ratings, truth_rating, tries = await find_decoys(
            vlm,
            task.question,
            task.key,
            task.frames,
            context="\n".join(context),
            count=task.pool_size,
            gaps=[task.delta_low, *widths],
            seed=task.shuffle_seed,
        )
        options = [
            f"{letter}. {text}" for letter, text in zip("ABCD", [task.key, *decoys], strict=False)
        ]
        observation = {
            "correct_score": None if truth_rating is None else float(truth_rating),
            "chosen": [float(ratings[decoy]) for decoy in decoys],
            "pool_size": len(ratings),
            "anneal_rounds": tries,
            "delta_high_final": widths[max(tries - 1, 0)],
            "hard_fail": not decoys,
        }
        return SimpleNamespace(
            options=decoys and options, answer="A", hard_fail=not decoys, observation=observation
        )


class TestDecoys(SelectorContract):
    @pytest.fixture
    def selector_adapter(self):
        return Adapter()

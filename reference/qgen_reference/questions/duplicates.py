"""Near-duplicates. Slot order decides which one stays, and timing decides nothing."""

import asyncio
import re
import unicodedata
from collections.abc import Callable
from itertools import pairwise

from qgen_reference.questions.options import key_text
from qgen_reference.questions.records import GeneratedQuestion

Fingerprint = frozenset[object]
# Chinese and Japanese have no spaces, so each of their characters is a word.
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W\u3040-\u30ff\u3400-\u9fff]+")


def fingerprint(question: GeneratedQuestion) -> Fingerprint:
    """The words of stem and key, and their pairs: "A then B" is not "B then A"."""
    text = f"{question.question} {key_text(question.options, question.answer)}"
    words = _WORD.findall(unicodedata.normalize("NFKC", text).casefold())
    return frozenset([*words, *pairwise(words)])


def alike(first: Fingerprint, second: Fingerprint, threshold: float) -> bool:
    """Is their Jaccard index above the threshold?"""
    shared = len(first & second)
    return shared / (len(first) + len(second) - shared or 1) > threshold


class Precedence:
    """The slots of one task type. A slot waits only for lower ones, so none waits for ever."""

    def __init__(self, threshold: float) -> None:
        self._threshold = threshold
        # For each unfinished slot, the last attempt that has a draft or has given up on one.
        self._progress: dict[int, int] = {}
        self._drafts: list[tuple[int, int, Fingerprint]] = []
        self._accepted: dict[int, tuple[Fingerprint, GeneratedQuestion]] = {}
        self._changed = asyncio.Event()

    def start(self, slot: int) -> None:
        self._progress[slot] = 0

    def advance(self, slot: int, attempt: int, draft: GeneratedQuestion | None) -> None:
        if draft:
            self._drafts.append((slot, attempt, fingerprint(draft)))
        self._progress[slot] = attempt
        self._wake()

    def finish(self, slot: int, accepted: GeneratedQuestion | None) -> None:
        if accepted:
            self._accepted[slot] = fingerprint(accepted), accepted
        self._progress.pop(slot, None)
        self._wake()

    async def likely_twin(
        self, slot: int, attempt: int, draft: GeneratedQuestion
    ) -> GeneratedQuestion | None:
        """Spare the gates: look at the lower slots that drafted the like by this attempt."""
        mine = fingerprint(draft)
        await self._until(
            lambda: all(n >= slot or at >= attempt for n, at in self._progress.items())
        )
        rivals = {
            other
            for other, at, theirs in self._drafts
            if other < slot and at <= attempt and alike(mine, theirs, self._threshold)
        }
        await self._until(lambda: not rivals & self._progress.keys())
        return self._twin_among(rivals, mine)

    async def twin(self, slot: int, draft: GeneratedQuestion) -> GeneratedQuestion | None:
        """The last word, once every lower slot has finished."""
        await self._until(lambda: all(other >= slot for other in self._progress))
        return self._twin_among(set(self._accepted), fingerprint(draft))

    def _twin_among(self, slots: set[int], mine: Fingerprint) -> GeneratedQuestion | None:
        accepted = (self._accepted[slot] for slot in sorted(slots & self._accepted.keys()))
        return next((q for theirs, q in accepted if alike(mine, theirs, self._threshold)), None)

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            await self._changed.wait()

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

"""Near-duplicates. Slot order decides which one stays, and timing decides nothing."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field

from pytest_qgen.formats.runs import Fingerprint, GeneratedQuestion, alike, fingerprint
from qgen_reference.questions.gates import Rejection

DUPLICATE = "duplicate"


@dataclass
class _SlotState:
    """A running slot. The first two events are of its first attempt."""

    drafted: asyncio.Event = field(default_factory=asyncio.Event)
    judged: asyncio.Event = field(default_factory=asyncio.Event)
    # Its draft that has passed the gates, and what tells it to look again whether that may stay.
    passed: Fingerprint = frozenset()
    has_news: asyncio.Event = field(default_factory=asyncio.Event)


class DuplicateCheck:
    """The slots of one task type. A slot waits only for lower ones, so none waits for ever.

    A draft that no other step rejects is a claim, and stands in the way of all higher slots, even
    if it is a duplicate itself. So a slot can retry as soon as a lower one makes a like claim, and
    only its acceptance waits for all lower slots. To spare the gates' calls, a check before them
    looks at first drafts, which come early.
    """

    def __init__(self, threshold: float) -> None:
        self._threshold = threshold
        self._running: dict[int, _SlotState] = {}
        self._first_drafts: dict[int, Fingerprint] = {}
        self._claims: list[tuple[int, Fingerprint]] = []

    def start(self, slot: int) -> None:
        """Make higher slots wait for this one."""
        self._running[slot] = _SlotState()

    def bar(self, question: GeneratedQuestion) -> None:
        """Let no slot write this again. It is claimed under a number below every slot's."""
        self.claim(0, question)

    def claim(self, slot: int, draft: GeneratedQuestion) -> None:
        """Put a draft in the way of higher slots."""
        self._claims.append((slot, mine := fingerprint(draft)))
        for other, state in self._running.items():
            if other > slot and alike(mine, state.passed, self._threshold):
                state.has_news.set()

    def note_draft(self, slot: int, draft: GeneratedQuestion | None) -> None:
        """Only a slot's first draft is kept."""
        if draft and not self._running[slot].drafted.is_set():
            self._first_drafts[slot] = fingerprint(draft)
        self._running[slot].drafted.set()

    def note_verdict(self, slot: int, reason: str | None) -> None:
        """A first draft stands in no one's way if it is rejected, unless as a duplicate."""
        if not self._running[slot].judged.is_set() and reason and not reason.startswith(DUPLICATE):
            self._first_drafts.pop(slot, None)
        self._running[slot].judged.set()
        self._running[slot].drafted.set()

    def finish(self, slot: int) -> None:
        """The lowest slot that is left may be waiting for just this."""
        del self._running[slot]
        if self._running:
            self._running[min(self._running)].has_news.set()

    async def before_gates(self, slot: int, draft: GeneratedQuestion) -> None:
        """Reject a draft that is like a lower slot's first."""
        for state in [state for other, state in self._running.items() if other < slot]:
            await state.drafted.wait()
        rivals = self._alike_below(slot, self._first_drafts.items(), fingerprint(draft))
        for state in [self._running[other] for other in rivals if other in self._running]:
            await state.judged.wait()
        if any(other in self._first_drafts for other in rivals):
            self.claim(slot, draft)
            raise _refusal(draft)

    async def after_gates(self, slot: int, draft: GeneratedQuestion) -> None:
        """Reject a draft that is like a lower slot's claim. Return when none can come any more."""
        self.note_verdict(slot, None)
        self.claim(slot, draft)
        state = self._running[slot]
        state.passed = fingerprint(draft)
        while not self._alike_below(slot, self._claims, state.passed):
            if slot == min(self._running):
                return
            state.has_news.clear()
            await state.has_news.wait()
        raise _refusal(draft)

    def _alike_below(
        self, slot: int, drafts: Iterable[tuple[int, Fingerprint]], mine: Fingerprint
    ) -> list[int]:
        return [n for n, theirs in drafts if n < slot and alike(mine, theirs, self._threshold)]


def _refusal(draft: GeneratedQuestion) -> Rejection:
    """It quotes the draft itself, since which of its twins is found first depends on timing."""
    return Rejection(DUPLICATE, f"too like another question: {draft.question} ({draft.key})")

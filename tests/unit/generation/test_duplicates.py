"""Which of two like drafts stays, and how soon the other learns of it."""

import asyncio

import pytest

from qgen_reference.questions import GeneratedQuestion
from qgen_reference.questions.gates import Rejection
from qgen_reference.questions.run.duplicates import DuplicateCheck

ABOUT = {
    "question_id": "",
    "video_id": "v",
    "task_type": "",
    "source_nodes": (),
    "difficulty": None,
}
DRAFT = GeneratedQuestion(question="Who sings?", options=("A. Jo", "B. Al"), answer="A", **ABOUT)


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


@pytest.mark.parametrize("order", [(2, 3), (3, 2)])
async def test_higher_twin_is_rejected_without_waiting_for_a_slow_slot(order):
    check, waits = DuplicateCheck(0.8), {}
    for slot in (1, 2, 3):
        check.start(slot)
    for slot in order:
        waits[slot] = asyncio.create_task(check.after_gates(slot, DRAFT))
        await settle()
    assert isinstance(waits[3].exception(), Rejection)
    assert not waits[2].done(), "slot 1 may yet write the same"
    check.finish(1)
    await settle()
    assert waits[2].result() is None

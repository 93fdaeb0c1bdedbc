"""Why an attempt is rejected, the four gates, and the difficulty measure."""

import contextlib
from collections.abc import Awaitable, Callable, Iterator, Sequence

from pytest_qgen.formats.runs import position_of
from pytest_qgen.formats.video.tree import VideoTree
from pytest_qgen.models import UnreadableReply
from pytest_qgen.models.images import spread
from qgen_reference.questions.options import CandidateQuestion, bare
from qgen_reference.questions.profiles.ports import Judge
from qgen_reference.questions.strategies import Strategy

# Guessing is right under three orders once in 64, and always picking one letter never.
BLIND_ORDERS = 3
DIFFICULTY_ORDERS = 2
_LONGEST_REASON = 300


class Rejection(Exception):
    """Reads "<step>: <detail>", which is stored, and fed back to the next attempt."""

    def __init__(self, step: str, detail: str, *, is_unusable_reply: bool = False) -> None:
        self.step, self.is_unusable_reply = step, is_unusable_reply
        super().__init__(f"{step}: {' '.join(detail.split())[:_LONGEST_REASON]}")


@contextlib.contextmanager
def step(name: str) -> Iterator[None]:
    """A bad reply costs the attempt, never the run."""
    try:
        yield
    except ValueError as error:
        is_unusable = isinstance(error, UnreadableReply)
        raise Rejection(name, str(error), is_unusable_reply=is_unusable) from None


async def run_gates(
    judge: Judge, question: CandidateQuestion, strategy: Strategy, *, tree: VideoTree
) -> None:
    """Raise a Rejection that names the first gate to fail, or to give no readable verdict."""
    gates: dict[str, Callable[[], Awaitable[str | None]]] = {
        "key_verify": lambda: judge.key_verify(question, strategy),
        "multi_true": lambda: judge.multi_true(question, notes_on(tree, question.source_nodes)),
        "leak_probe": lambda: judge.leak_probe(question, strategy),
        "blind_answer": lambda: _blind_answer(judge, question),
    }
    for name, gate in gates.items():
        with step(name):
            if (failure := await gate()) is not None:
                raise Rejection(name, failure)


def notes_on(tree: VideoTree, node_ids: Sequence[str]) -> list[str]:
    """Return the nodes' cards and subtitles, a line for each."""
    notes = []
    for node in (tree.nodes[node_id] for node_id in node_ids):
        when = "{:g} to {:g} s: ".format(*node.time_range) if node.time_range else ""
        said = f" Subtitles: {' '.join(node.subtitle.split())}" if node.subtitle else ""
        notes.append(f"{when}{node.description}{said}")
    return notes


async def measure_difficulty(judge: Judge, question: CandidateQuestion) -> int:
    """Return the fewest frames, of 1, 2, 4 ... all, that let a solver answer right.

    One more than there are frames means that it never does.
    """
    frames = question.frame_paths
    for count in frame_ladder(len(frames)):
        with contextlib.suppress(ValueError):  # No readable answer is no right answer.
            if await _solved(judge, question, spread(frames, count), DIFFICULTY_ORDERS):
                return count
    return len(frames) + 1


def difficulty_of(steps: int, frames: int) -> str:
    """Easy if one frame is enough for the solver, and hard if all of them are not."""
    return "easy" if steps == 1 else "hard" if steps > frames else "medium"


def frame_ladder(frames: int) -> list[int]:
    return sorted({min(2**power, frames) for power in range(frames.bit_length() + 1)})


async def _blind_answer(judge: Judge, question: CandidateQuestion) -> str | None:
    if await _solved(judge, question, (), BLIND_ORDERS):
        return "it can be answered without the video"
    return None


async def _solved(
    judge: Judge, question: CandidateQuestion, frames: Sequence[str], orders: int
) -> bool:
    texts = [bare(option) for option in question.options]
    key = position_of(question.answer, question.options)
    for turn in range(orders):
        choice = await judge.solve(question.question, texts[turn:] + texts[:turn], frames)
        if choice != (key - turn) % len(texts):
            return False
    return True

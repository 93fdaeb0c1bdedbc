"""`qgen export` of questions of one type, whole command, for two sizes. In CPU time."""

import itertools
import os
import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.processes import QGEN, seconds_of
from tests.support.runs import record, write_run

SMALL, LARGE = 10_000, 100_000
_RNG = random.Random(0)
_WORDS = ["".join(_RNG.choices("etaoinshrdlucmfw", k=_RNG.randint(3, 8))) for _ in range(5000)]
# As in prose, a word is as frequent as its rank is low.
_WEIGHTS = list(itertools.accumulate(1 / rank for rank in range(1, len(_WORDS) + 1)))


def words(count: int) -> str:
    return " ".join(_RNG.choices(_WORDS, cum_weights=_WEIGHTS, k=count))


def free_text() -> tuple[str, str]:
    """A stem and its right answer, as the batch profile writes them."""
    return f"{words(_RNG.randint(8, 14))}?", words(_RNG.randint(2, 8))


def from_a_template() -> tuple[str, str]:
    """As the stepwise profile writes them, so that all share most of their words."""
    subject = words(1)
    return f"What is the {subject} doing?", f"The {subject} is {words(2)}"


def cpu_seconds(folder: Path, size: int, write: Callable[[], tuple[str, str]]) -> float:
    texts = (write() for _ in range(size))
    records = [
        record(number, f"v{number // 10}", stem, options=[f"A. {answer}", "B. b", "C. c", "D. d"])
        for number, (stem, answer) in enumerate(texts)
    ]
    write_run(folder / "run", records)
    before = os.times()
    seconds_of([*QGEN, "export", "run", "--out", "all.jsonl"], folder)
    after = os.times()
    if (folder / "all.jsonl").read_bytes().count(b"\n") < size / 2:
        sys.exit("the export dropped most questions")
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for write in (free_text, from_a_template):
            small, large = (cpu_seconds(Path(folder), size, write) for size in (SMALL, LARGE))
            print(
                f"{write.__name__:16} {SMALL}: {small:.2f} s  "
                f"{LARGE}: {large:.1f} s, {large / small:.1f} times that"
            )


if __name__ == "__main__":
    main()

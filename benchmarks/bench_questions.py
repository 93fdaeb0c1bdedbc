"""Reading and checking a question file, against `json.load` of the same file. In CPU time."""

import json
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from pytest_qgen.rules.questions import check_questions

SMALL, LARGE = 100_000, 1_000_000


def write_set(path: Path, size: int) -> None:
    """Stems of 8 to 14 words and options of 2 to 8, none repeated, in 12 task types."""
    rng = random.Random(0)
    words = ["".join(rng.choices("etaoinshrdlucmfw", k=rng.randint(2, 8))) for _ in range(5000)]
    weights = [1 / rank for rank in range(1, len(words) + 1)]
    prose = rng.choices(words, weights, k=1_000_000)

    def text(least: int, most: int) -> str:
        start = rng.randrange(len(prose) - most)
        return " ".join(prose[start : start + rng.randint(least, most)])

    items = [
        {
            "question_id": f"v{number // 10}-{number % 10}",
            "video_id": f"v{number // 10}",
            "task_type": f"Type {number % 12}",
            "question": f"{text(8, 14)}?",
            "options": [f"{letter}. {text(2, 8)}" for letter in "ABCD"],
            "answer": rng.choice("ABCD"),
        }
        for number in range(size)
    ]
    path.write_text(json.dumps(items), encoding="utf-8")


def load(path: Path, size: int) -> None:
    with path.open(encoding="utf-8") as file:
        json.load(file)


def check(path: Path, size: int) -> None:
    if check_questions(path).measures[0].value != size:
        sys.exit("the check left items out")


def seconds(work: Callable[[Path, int], None], path: Path, size: int) -> float:
    started = time.process_time()
    work(path, size)
    return time.process_time() - started


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "questions.json")
        write_set(path, SMALL)
        runs = [(seconds(load, path, SMALL), seconds(check, path, SMALL)) for _ in range(3)]
        loaded, small = (sorted(times)[1] for times in zip(*runs, strict=True))
        print(f"{SMALL} questions, {path.stat().st_size / 2**20:.0f} MB (medians of {len(runs)})")
        print(f"json.load        {loaded:.2f} s")
        print(f"check_questions  {small:.2f} s  ratio {small / loaded:.1f} (target: 25)")
        if "--quick" not in sys.argv:
            write_set(path, LARGE)
            large = seconds(check, path, LARGE)
            print(f"{LARGE} questions {large:.1f} s  {large / small:.1f} times that (target: 12)")


if __name__ == "__main__":
    main()

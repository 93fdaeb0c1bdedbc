"""Checking a question file: against `json.loads`, by size, and with models' answers. CPU time."""

import json
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from timeit import timeit

from pytest_qgen.formats.questions.question import label
from pytest_qgen.formats.questions.sets import read_questions
from pytest_qgen.rules.questions import check_questions
from tests.support.real_data import FOLDER

SMALL, LARGE, MODELS = 10_000, 100_000, 14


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


def write_answers(path: Path, questions: Path) -> None:
    """Each model knows the key seven times in ten, and else guesses."""
    rng = random.Random(0)
    lines = [",".join(["id", *(f"model{number}" for number in range(MODELS))])]
    for item in read_questions(questions).questions:
        picks = (item.key or 0 if rng.random() < 0.7 else rng.randrange(4) for _ in range(MODELS))
        lines.append(",".join([item.id, *map(label, picks)]))
    path.write_text("\n".join(lines), encoding="utf-8")


def check(path: Path, size: int) -> None:
    if check_questions(path).measures[0].value != size:
        sys.exit("the check left items out")


def seconds(*works: Callable[[], object]) -> list[float]:
    """Run them in turn three times, and return each one's median."""
    runs = [[timeit(work, timer=time.process_time, number=1) for work in works] for _ in range(3)]
    return list(map(median, zip(*runs, strict=True)))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large, answers = (Path(folder, name) for name in ("a.json", "b.json", "c.csv"))
        write_set(small, SMALL)
        write_set(large, LARGE)
        loaded, of_small, of_large = seconds(
            lambda: json.loads(large.read_bytes()),
            lambda: check(small, SMALL),
            lambda: check(large, LARGE),
        )
        print(f"{LARGE} questions: {of_large:.1f} s, {of_large / loaded:.1f} times json.loads")
        print(f"{LARGE // SMALL} times the questions take {of_large / of_small:.1f} times as long")

        public = FOLDER / "questions/nextqa_val.csv"
        questions = public if public.exists() else small
        write_answers(answers, questions)
        without, with_answers = seconds(
            lambda: check_questions(questions),
            lambda: check_questions(questions, predictions=[answers]),
        )
        ratio = f"{with_answers / without:.2f} times as long with {MODELS} models' answers"
        print(f"{questions.name}: {without:.1f} s, and {ratio}")


if __name__ == "__main__":
    main()

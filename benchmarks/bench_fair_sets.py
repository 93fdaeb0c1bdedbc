"""How often the question rules are wrong, on sets whose truth is known. `--long` does more."""

import sys
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean, stdev

from msgspec.structs import replace

from pytest_qgen.formats.questions.sets import read_questions
from pytest_qgen.probes.blind import VIEWS, BlindSolver
from pytest_qgen.rules.questions import check_questions
from tests.support.question_sets import clustered_set, fair_set
from tests.support.real_data import FOLDER

# What a video may favour, and the rule that would tell if the whole set did.
KINDS = {"longest": "shortcut-longest", "position": "shortcut-position", "stop": "blind-options"}
SHAPES = [(40, (4,)), (120, (2, 3, 4, 5, 10)), (300, (4,)), (200, (5,)), (600, (2,))]


def false_alarms() -> None:
    alarms = {
        "independent": [
            check_questions(fair_set(size, seed, counts)).errors
            for seed, (size, counts) in enumerate(SHAPES * 10)
        ],
        "15 videos of 20, correlation 0.2": [
            check_questions(clustered_set(seed, kind)).errors
            for seed, kind in enumerate(list(KINDS) * 17)
        ],
    }
    print("Fair sets that raise an error")
    for name, found in alarms.items():
        rules = Counter(rule for errors in found for rule in {error.rule for error in errors})
        print(f"  {name}: {sum(map(bool, found))} of {len(found)}", *rules.items())


def missed_shortcuts() -> None:
    print("Sets with a 7-point shortcut that its rule clears, and that pass whole")
    for videos, correlation in ((15, 0), (15, 0.2), (50, 0), (50, 0.2)):
        cleared = passed = 0
        for seed, kind in enumerate(kinds := list(KINDS) * 5):
            verdict = check_questions(clustered_set(seed, kind, videos, 20, correlation, 0.07))
            flagged = {finding.rule for finding in verdict.findings}
            cleared += KINDS[kind] in verdict.checked.keys() - flagged
            passed += not flagged
        shape = f"{videos} videos of 20, correlation {correlation}"
        print(f"  {shape}: {cleared} and {passed} of {len(kinds)}")


def cleared_sets() -> None:
    print("Fair sets with four options that pass with no warning")
    for size in (600, 1200, 2000):
        passed = [not check_questions(fair_set(size, seed)).findings for seed in range(40)]
        print(f"  {size} items: {sum(passed)} of {len(passed)}")


def random_keys(path: Path) -> None:
    items = read_questions(path).questions
    chance = mean(1 / len(item.options) for item in items)
    runs = []
    for rng in map(Random, range(20)):
        solver = BlindSolver([replace(i, key=rng.randrange(len(i.options))) for i in items])
        runs.append([float(solver.guesses(view).credit.mean()) for view in VIEWS])
    print(f"{path.name} with random keys, {len(runs)} runs (chance: {chance:.1%})")
    binomial = (chance * (1 - chance) / len(items)) ** 0.5
    for view, values in zip(VIEWS, zip(*runs, strict=True), strict=True):
        print(f"  {view}: {mean(values):.2%}, spread {stdev(values) / binomial:.2f} x the binomial")


def main() -> None:
    false_alarms()
    missed_shortcuts()
    if "--long" in sys.argv:
        cleared_sets()
        for path in sorted(FOLDER.glob("questions/*.csv")):
            random_keys(path)


if __name__ == "__main__":
    main()

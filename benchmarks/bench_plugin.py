"""What the plugin costs a project that does not use it, and how long the main job takes."""

import argparse
import itertools
import statistics
import tempfile
from pathlib import Path

from benchmarks.processes import PYTEST, seconds_of

ROOT = Path(__file__).parents[1]
LOAD_ROUNDS, LAYER_ROUNDS = 42, 3
# The plugins that are installed with this one.
COMPANIONS = ("asyncio", "anyio", "syrupy", "xdist", "xdist.looponfail")


def loading() -> None:
    without = (*PYTEST, "-pno:qgen")
    commands = (PYTEST, without, (*without, *(f"-pno:{name}" for name in COMPANIONS)))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "test_other.py").write_bytes(b"def test_sum(): assert 1 + 1 == 2")
        rounds = []
        for order in itertools.islice(
            itertools.cycle(itertools.permutations(commands)), LOAD_ROUNDS
        ):
            seconds = {command: seconds_of(command, Path(folder)) for command in order}
            rounds.append([seconds[command] for command in commands])
    base = statistics.median(second for _, second, _ in rounds)
    ours = statistics.median(first - second for first, second, _ in rounds)
    theirs = statistics.median(second - third for _, second, third in rounds)
    print(f"a project of one test takes {base * 1000:.0f} ms (medians of {LOAD_ROUNDS} rounds)")
    print(f"the plugin adds {ours * 1000:.0f} ms, a ratio of {1 + ours / base:.3f}")
    print(f"the plugins that come with it add {theirs * 1000:.0f} ms")


def main_job(other: Path | None) -> None:
    """`other` is another checkout, with its own `.venv`. The two take turns."""
    job = ("-m", "pytest", "-m", "layer_a or layer_b", "-n2")
    roots = [ROOT, *filter(None, [other])]
    rounds = [
        [seconds_of((str(root / ".venv/bin/python"), *job), root) for root in roots]
        for _ in range(LAYER_ROUNDS)
    ]
    ours, *others = map(statistics.median, zip(*rounds, strict=True))
    print(f"the main job takes {ours:.1f} s")
    for seconds in others:
        print(f"in {other} it takes {seconds:.1f} s, a ratio of {ours / seconds:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    against = parser.parse_args().against
    loading()
    main_job(against and against.resolve())

"""What the plugin costs a project that does not use it, and how long each layer takes here."""

import statistics
import tempfile
from pathlib import Path

from benchmarks.processes import PYTEST, seconds_of

ROOT = Path(__file__).parents[1]
LOAD_ROUNDS, LAYER_ROUNDS = 41, 3
# The plugins that are installed with this one.
COMPANIONS = ("asyncio", "anyio", "syrupy", "xdist", "xdist.looponfail")


def loading() -> None:
    without = (*PYTEST, "-pno:qgen")
    commands = (PYTEST, without, (*without, *(f"-pno:{name}" for name in COMPANIONS)))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "test_other.py").write_bytes(b"def test_sum(): assert 1 + 1 == 2")
        rounds = [[seconds_of(c, Path(folder)) for c in commands] for _ in range(LOAD_ROUNDS)]
    base = statistics.median(second for _, second, _ in rounds)
    ours = statistics.median(first - second for first, second, _ in rounds)
    theirs = statistics.median(second - third for _, second, third in rounds)
    print(f"a project of one test takes {base * 1000:.0f} ms (medians of {LOAD_ROUNDS} rounds)")
    print(f"the plugin adds {ours * 1000:.0f} ms, a ratio of {1 + ours / base:.3f} (target: 30 ms)")
    print(f"the plugins that come with it add {theirs * 1000:.0f} ms")


def layers() -> None:
    for layer in ("layer_a", "layer_b"):
        for workers in ("-n0", "-n2"):
            command = (*PYTEST, "-m", layer, workers)
            seconds = statistics.median(seconds_of(command, ROOT) for _ in range(LAYER_ROUNDS))
            print(f"pytest -m {layer} {workers}  {seconds:.1f} s (target: about 20)")


if __name__ == "__main__":
    loading()
    layers()

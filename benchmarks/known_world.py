"""How often the pipeline is right in the tests' known world. The model is simulated.

Usage: python -m benchmarks.known_world
"""

import asyncio
import contextlib
import itertools
import tempfile
from pathlib import Path
from unittest.mock import AsyncMock, patch

from qgen_reference.questions.run import slot
from tests.support.world import SimulatedModel, World, invent_script

VIDEOS, SLOTS = 12, 100
# The model's share of wrong replies, and whether the gates run.
COLUMNS = ((0.0, True), (0.1, True), (0.1, False))


async def cell(world: World, profile: str, policy: str, errs: float, has_gates: bool) -> str:
    if policy == "moments" and not has_gates:
        return "has no gates"
    out = world.folder / f"{profile}-{policy}-{errs}-{has_gates}"
    with contextlib.nullcontext() if has_gates else patch.object(slot, "run_gates", AsyncMock()):
        model = SimulatedModel(errs)
        run = await world.generate(model, out, profile, policy, SLOTS, f"videos-{errs}")
    count = len(run.questions)
    right, sound = (sum(map(test, run.questions)) for test in (world.has_right_key, world.is_sound))
    return f"{right / count:.0%}, {sound / count:.0%} of {count}" if count else "none"


async def main(folder: Path) -> None:
    world = World(folder, {f"v{seed}": invent_script(seed) for seed in range(VIDEOS)})
    for errs in {errs for errs, _ in COLUMNS}:
        await world.make_trees(SimulatedModel(errs), f"videos-{errs}")
    print("Each cell: the right keys, and those that are also the only true option.\n")
    print("| Policy | Profile | Never errs | Errs 1 in 10 | The same, no gates |")
    print("|---|---|---|---|---|")
    for policy, profile in itertools.product(
        ("band", "balanced", "moments"), ("batch", "stepwise")
    ):
        cells = [await cell(world, profile, policy, *column) for column in COLUMNS]
        print(f"| `{policy}` | `{profile}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(main(Path(name)))

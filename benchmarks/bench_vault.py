"""`pytest --qgen-vault` on copies of a real paper, against `json.loads` over their blocks.

If the variable OTHER_PYTHON names an interpreter with another version, that is measured too.
"""

import os
import statistics
import sys

from benchmarks import library
from benchmarks.processes import megabytes_of, seconds_of
from pytest_qgen.formats.vault.layout import Vault
from qgen_reference.memory import build_memory

ROUNDS = 3


def cpu_seconds() -> float:
    """Of this process, and of those that it has waited for."""
    return sum(os.times()[:4])


def measure(vault: Vault, pythons: dict[str, str]) -> None:
    """The sides take turns, so that a busy moment does not fall on one alone."""
    options = ("-m", "pytest", f"--qgen-vault={vault.root}")
    # This first run also brings the files into the page cache.
    peaks = {name: megabytes_of((python, *options), vault.root) for name, python in pythons.items()}
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in ("json.loads", *pythons)}
    for _ in range(ROUNDS):
        for name, taken in times.items():
            before = cpu_seconds()
            if name in pythons:
                seconds = seconds_of((pythons[name], *options), vault.root)
            else:
                seconds = library.json_pass(vault)
            taken.append((seconds, cpu_seconds() - before))
    medians = {name: [*map(statistics.median, zip(*t, strict=True))] for name, t in times.items()}
    unit, cpu_unit = medians.pop("json.loads")
    for name, (seconds, cpu) in medians.items():
        print(
            f"{name:14} {seconds:6.2f} s, {seconds / unit:4.2f} of json.loads; "
            f"CPU {cpu:6.2f} s, {cpu / cpu_unit:4.2f} of json.loads; peak {peaks[name]:4.0f} MB",
            flush=True,
        )


def main() -> None:
    source, papers = library.from_command_line(__doc__)
    other = {"other version": python} if (python := os.environ.get("OTHER_PYTHON")) else {}
    print(f"{papers} papers, medians of {ROUNDS} rounds")
    with library.copies(source, papers) as vault:
        library.copy_database(source, vault)
        measure(vault, {"paperforge.db": sys.executable} | other)
        vault.upstream_database.unlink()
        build_memory(vault)
        measure(vault, {"qgen.db": sys.executable})


if __name__ == "__main__":
    main()

"""`pytest --qgen-vault` on copies of a real paper with their database, against `json.loads`."""

import statistics
from collections import defaultdict

from benchmarks import library
from benchmarks.processes import PYTEST, megabytes_of, seconds_of

# Each round runs everything once, so that a busy moment does not fall on one figure alone.
ROUNDS = 5
SCALE = 10


def main() -> None:
    source, papers = library.from_command_line(__doc__)
    with library.copies(source, papers) as small, library.copies(source, SCALE * papers) as large:
        for vault in (small, large):
            library.copy_database(source, vault)
        commands = {
            f"{papers} papers": (*PYTEST, f"--qgen-vault={small.root}"),
            f"{papers} papers, -n 2": (*PYTEST, f"--qgen-vault={small.root}", "-n2"),
            f"{SCALE * papers} papers": (*PYTEST, f"--qgen-vault={large.root}"),
        }
        peaks = {name: megabytes_of(command, small.root) for name, command in commands.items()}
        passes, times = [], defaultdict(list)
        for _ in range(ROUNDS):
            passes.append(library.json_pass(small))
            for name, command in commands.items():
                times[name].append(seconds_of(command, small.root))
    unit = statistics.median(passes)
    medians = {name: statistics.median(seconds) for name, seconds in times.items()}
    print(f"medians of {ROUNDS} rounds; json.loads over {papers} papers takes {unit:.2f} s")
    for name, seconds in medians.items():
        print(
            f"{name:20} {seconds:6.2f} s  ratio {seconds / unit:4.2f}  peak {peaks[name]:4.0f} MB"
        )
    first, _, last = medians.values()
    print(f"{SCALE} times the papers take {last / first:.1f} times as long")
    print("targets: a ratio of 0.6 and 300 MB for 500 papers, and 11 times as long")


if __name__ == "__main__":
    main()

"""The memory commands on 500 copies of a real paper, against `json.loads` over their blocks.

Usage: bench_memory.py [--papers N] [--vault DIR]. DIR is a vault whose first paper is copied.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from pytest_qgen.formats.vault import Vault

REAL_DATA = Path(os.environ.get("REAL_DATA_DIR") or Path(__file__).parents[2] / "shared" / "data")
QUERY = "electric stimulation of bone cells"
# Each round runs everything once, so that a busy moment does not fall on one figure alone.
ROUNDS = 5


def fill(source: Vault, root: Path, papers: int) -> Vault:
    vault, paper = Vault.at(root), source.papers()[0]
    item = json.loads(source.library_file.read_bytes())["items"][0]
    keys = [f"COPY{number:04d}" for number in range(papers)]
    files = {p.relative_to(paper.path): p.read_bytes() for p in paper.path.rglob("*.*")}
    for key in keys:
        for name, content in files.items():
            (vault.ocr / key / name).parent.mkdir(parents=True, exist_ok=True)
            (vault.ocr / key / name).write_bytes(content.replace(paper.key.encode(), key.encode()))
    vault.indexes.mkdir()
    vault.library_file.write_text(json.dumps({"items": [item | {"zotero_key": k} for k in keys]}))
    os.sync()  # Or the build's own sync would wait for these files too.
    return vault


def json_pass(vault: Vault) -> float:
    started = time.perf_counter()
    for paper in vault.papers():
        for line in paper.blocks.read_text(encoding="utf-8").split("\n"):
            if line:
                json.loads(line)
    return time.perf_counter() - started


def qgen(vault: Vault, *arguments: str) -> tuple[float, float]:
    """Return the seconds and the peak megabytes of one whole process."""
    command = [sys.executable, "-m", "qgen_reference", "--vault", str(vault.root), *arguments]
    started = time.perf_counter()
    # An installed package has its bytecode.
    settings = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, stdout=quiet, stderr=quiet, env=settings)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return time.perf_counter() - started, usage.ru_maxrss / megabyte


def each_command(vault: Vault) -> Iterator[tuple[str, tuple[float, float]]]:
    for fts in ("5", "4"):
        vault.database.unlink(missing_ok=True)
        for name, arguments in (
            ("full build", ("memory", "build", "--fts", fts)),
            ("build, nothing to do", ("memory", "build")),
            ("content-discovery, one word", ("content-discovery", "bioapplications")),
            ("content-discovery, five common words", ("content-discovery", QUERY)),
        ):
            yield f"FTS{fts} {name}", qgen(vault, *arguments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--papers", type=int, default=500)
    parser.add_argument("--vault", type=Path, default=REAL_DATA / "vaults" / "rev_a")
    options = parser.parse_args()
    if not options.vault.exists():
        print(f"bench_memory skipped: there is no vault at {options.vault}; give --vault")
        return
    with tempfile.TemporaryDirectory() as folder:
        vault = fill(Vault.at(options.vault), Path(folder), options.papers)
        rounds = [(json_pass(vault), dict(each_command(vault))) for _ in range(ROUNDS)]
    unit = statistics.median(seconds for seconds, _ in rounds)
    print(f"{options.papers} papers, medians of {ROUNDS} rounds; json.loads takes {unit:.2f} s")
    for name in rounds[0][1]:
        seconds = statistics.median(runs[name][0] for _, runs in rounds)
        peak = max(runs[name][1] for _, runs in rounds)
        print(f"{name:44} {seconds:6.2f} s  ratio {seconds / unit:5.3f}  peak {peak:4.0f} MB")


if __name__ == "__main__":
    main()

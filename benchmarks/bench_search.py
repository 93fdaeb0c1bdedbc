"""How well each search of the reference, and of PaperForge, answers the labelled queries.

The queries are about the ten real papers of PaperForge's test data. Both programs index a copy of
the vault, and embed it with the model at QGEN_EMBED_*.
"""

import argparse
import json
import shutil
import sqlite3
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.processes import QGEN
from pytest_qgen.contracts.paperforge.adapter import environment
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.models import Endpoint
from pytest_qgen.rules import measure_search
from pytest_qgen.stats import p_of_drop

QUERIES = Path(__file__).with_name("search_queries.jsonl")
ROWS = list(map(json.loads, QUERIES.read_text(encoding="utf-8").splitlines()))
# For each query, its hits.
Answers = dict[str, list[dict[str, Any]]]


class Program:
    def __init__(self, command: list[str], vault: Path) -> None:
        self.command = [*command, "--vault", str(vault)]
        endpoint = Endpoint.from_environment("EMBED")
        self.settings = environment(endpoint.base_url, endpoint.model)

    def run(self, *arguments: str) -> bytes:
        return subprocess.check_output([*self.command, *arguments], env=self.settings)

    def answers(self, *search: str) -> Answers:
        return {row["query"]: self._hits(*search, row["query"]) for row in ROWS}

    def _hits(self, *arguments: str) -> list[dict[str, Any]]:
        data = json.loads(self.run(*arguments, "--limit=10", "--json"))["data"]
        return data.get("results") or data.get("chunks") or data.get("matches") or []


def each_search(vault: Path, paperforge: str) -> Iterator[tuple[str, Answers]]:
    ours, theirs = Program(list(QGEN), vault), Program([paperforge], vault)
    for program in (theirs, ours):
        program.run("memory", "build")
        program.run("embed", "build")
    yield "paperforge content-discovery, as built", theirs.answers("content-discovery")
    with closing(sqlite3.connect(Vault.at(vault).upstream_database)) as db, db:
        db.execute("INSERT INTO body_units_fts (body_units_fts) VALUES ('rebuild')")
    for search in ("content-discovery", "retrieve", "retrieve --deep"):
        yield f"paperforge {search}", theirs.answers(*search.split())
    for search in ("content-discovery", "retrieve", "retrieve --hybrid"):
        yield f"qgen {search}", ours.answers(*search.split())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vault", type=Path, help="the ten papers, as PaperForge renders them")
    parser.add_argument("--paperforge", default="paperforge", help="the program, at 9dd7a414")
    options = parser.parse_args()
    levels = {"passage": ROWS, "paper": [{"query": r["query"], "paper": r["paper"]} for r in ROWS]}
    ranks: dict[str, dict[str, list[float]]] = {level: {} for level in levels}
    with tempfile.TemporaryDirectory() as folder:
        vault = shutil.copytree(options.vault, Path(folder) / "vault")
        for name, answers in each_search(vault, options.paperforge):
            figures = []
            for level, rows in levels.items():
                quality = measure_search(rows, lambda query, answers=answers: answers[query])
                ranks[level][name] = list(quality.by_query("mrr").values())
                mrr, (low, high) = quality.means["mrr"], quality.intervals["mrr"]
                figures.append(f"{level} MRR {mrr:.3f} ({low:.2f} to {high:.2f})")
                figures.append(f"recall@5 {quality.means['recall@5']:.3f}")
            print(f"{name:40}", *figures, sep="  ", flush=True)
    for level, by_search in ranks.items():
        ours, theirs = (
            max((scores for name, scores in by_search.items() if name.startswith(program)), key=sum)
            for program in ("qgen", "paperforge")
        )
        print(f"{level}: p = {p_of_drop(ours, theirs):.3f} that qgen's best leads only by luck")


if __name__ == "__main__":
    main()

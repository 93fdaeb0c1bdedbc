"""A `qgen retrieve` process over 100,000 random vectors, against reading its database once."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.processes import QGEN
from pytest_qgen.formats.files import write_atomically
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.models import FakeEmbedder, serving
from qgen_reference.memory.database import BODY_COLLECTION, MANIFEST, created
from qgen_reference.memory.units import POLICY
from qgen_reference.memory.vectors.store import (
    Chunk,
    PaperTexts,
    Space,
    VectorStore,
    Version,
    unit_length,
)

PAPERS, CHUNKS_EACH, DIMENSION = 5000, 20, 384
QUERY, PLANTED = "electric stimulation of bone", "P4321"


def fill(vault: Vault, embedder: FakeEmbedder) -> None:
    """The vectors are the model's own, as `retrieve` embeds a stored text again and compares."""
    space = Space(embedder.model, DIMENSION)
    texts = [f"word{number} " * 150 for number in range(CHUNKS_EACH)]
    vector_of = {text: embedder.vector(text) for text in (*texts, QUERY)}
    version = Version(BODY_COLLECTION, "0" * 64, POLICY)
    manifest = {
        "body_unit_count": CHUNKS_EACH,
        "body_units_hash": version.text_hash,
        "retrieval_policy_version": version.policy,
    }
    with created(vault.database) as db, db.transaction():
        for key in (f"P{number}" for number in range(PAPERS)):
            own = [QUERY if (key, n) == (PLANTED, 7) else text for n, text in enumerate(texts)]
            vectors = [vector_of[text] for text in own]
            chunks = [Chunk(f"{key}:{n}", "", "[]", text) for n, text in enumerate(own)]
            rows = np.split(unit_length(vectors), CHUNKS_EACH)
            VectorStore(db).replace(space, PaperTexts(key, [(version, c) for c in chunks]), rows)
            db.put(MANIFEST + key, json.dumps(manifest))
            write_atomically(vault.paper(key).blocks, "")  # Or the paper would count as removed.


def retrieve(vault: Vault, settings: dict[str, str]) -> tuple[float, float]:
    """Return the seconds of the search, and of the whole process."""
    command = [*QGEN, "--vault", str(vault.root), "retrieve"]
    started = time.perf_counter()
    output = subprocess.check_output([*command, QUERY, "--json"], env=os.environ | settings)
    whole, found = time.perf_counter() - started, json.loads(output)["data"]
    if found["chunks"][0]["unit_id"] != f"{PLANTED}:7":
        sys.exit("the search missed the planted vector")
    return found["search_seconds"], whole


def read_once(path: Path) -> float:
    started = time.perf_counter()
    path.read_bytes()
    return time.perf_counter() - started


def main() -> None:
    embedder = FakeEmbedder(dimension=DIMENSION)
    with tempfile.TemporaryDirectory() as folder, serving(embedder) as url:
        vault = Vault.at(Path(folder))
        fill(vault, embedder)
        settings = {"QGEN_EMBED_BASE_URL": url, "QGEN_EMBED_MODEL": embedder.model}
        runs = [(*retrieve(vault, settings), read_once(vault.database)) for _ in range(5)]
        megabytes = vault.database.stat().st_size / 2**20
    search, whole, read = map(statistics.median, zip(*runs, strict=True))
    print(f"{PAPERS * CHUNKS_EACH} vectors of {DIMENSION} dimensions (medians of {len(runs)})")
    print(f"reading the database ({megabytes:.0f} MB) once  {read:.2f} s")
    print(f"retrieve, its search   {search:.2f} s  ratio {search / read:.2f}")
    print(f"retrieve, the process  {whole:.2f} s")


if __name__ == "__main__":
    main()

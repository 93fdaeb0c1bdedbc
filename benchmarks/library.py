"""A library made of copies of one real paper, and the yardstick that its benchmarks share."""

import argparse
import contextlib
import json
import os
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from pytest_qgen.formats.files import digest
from pytest_qgen.formats.vault.layout import PaperFolder, Vault
from tests.support.real_data import FOLDER

_KEY_COLUMNS = {"papers": "zotero_key"}
_KEY_COLUMNS |= dict.fromkeys(("paper_aliases", "body_units", "object_units"), "paper_id")


def from_command_line(description: str | None) -> tuple[Vault, int]:
    """Return the vault whose first paper is to be copied, and how often. Exit if there is none."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--papers", type=int, default=500)
    parser.add_argument("--vault", type=Path, default=FOLDER / "vaults" / "rev_a")
    options = parser.parse_args()
    if not options.vault.exists():
        print(f"skipped: there is no vault at {options.vault}; give --vault")
        sys.exit()
    return Vault.at(options.vault), options.papers


@contextlib.contextmanager
def copies(source: Vault, papers: int) -> Iterator[Vault]:
    """A vault that holds the first paper of `source` under so many keys."""
    with tempfile.TemporaryDirectory() as folder:
        vault = _copy_papers(source, Path(folder), papers)
        if hasattr(os, "sync"):
            os.sync()  # Or what is measured would wait for these files to reach the disk.
        yield vault


def _copy_papers(source: Vault, root: Path, papers: int) -> Vault:
    vault, paper = Vault.at(root), source.papers()[0]
    item = json.loads(source.library_file.read_bytes())["items"][0]
    keys = [f"COPY{number:04d}" for number in range(papers)]
    files = {p.relative_to(paper.path): p.read_bytes() for p in paper.path.rglob("*.*")}
    for copy in map(vault.paper, keys):
        for name, content in files.items():
            (copy.path / name).parent.mkdir(parents=True, exist_ok=True)
            (copy.path / name).write_bytes(content.replace(paper.key.encode(), copy.key.encode()))
        hashed = (copy.blocks, copy.tree, copy.role_index)
        copy.result_hash.write_bytes(digest(*map(Path.read_bytes, hashed)).encode())
    vault.indexes.mkdir()
    library = {"items": [item | {"zotero_key": key} for key in keys]}
    vault.library_file.write_text(json.dumps(library), encoding="utf-8")
    return vault


def copy_database(source: Vault, vault: Vault) -> None:
    """Give each copy the rows that PaperForge wrote for the original."""
    original = source.papers()[0].key
    shutil.copyfile(source.upstream_database, vault.upstream_database)
    with contextlib.closing(sqlite3.connect(vault.upstream_database)) as db, db:
        for table, column in _KEY_COLUMNS.items():
            names = [row[1] for row in db.execute(f"PRAGMA table_info({table})") if row[1] != "id"]
            columns, marks = ", ".join(names), ", ".join("?" * len(names))
            query = f"SELECT {columns} FROM {table} WHERE {column} = ?"
            rows = db.execute(query, (original,)).fetchall()
            db.execute(f"DELETE FROM {table}")
            for copy in vault.papers():
                renamed = [[_renamed(value, original, copy) for value in row] for row in rows]
                db.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", renamed)
        db.execute("UPDATE paper_aliases SET alias_norm = lower(alias) WHERE alias = paper_id")
        (manifest,) = db.execute(
            "SELECT value FROM meta WHERE key = 'manifest:' || ?", (original,)
        ).fetchone()
        db.execute("DELETE FROM meta WHERE key LIKE 'manifest:%'")
        for copy in vault.papers():
            renamed_manifest = json.loads(manifest.replace(original, copy.key)) | {
                "ocr_result_hash": copy.result_hash.read_text(encoding="utf-8"),
                "structure_tree_hash": digest(copy.tree.read_bytes()),
            }
            row = (f"manifest:{copy.key}", json.dumps(renamed_manifest))
            db.execute("INSERT INTO meta VALUES (?, ?)", row)
        for index in ("body_units_fts", "paper_fts"):
            db.execute(f"INSERT INTO {index} ({index}) VALUES ('rebuild')")


def _renamed(value: object, original: str, copy: PaperFolder) -> object:
    return value.replace(original, copy.key) if isinstance(value, str) else value


def json_pass(vault: Vault) -> float:
    """Return the seconds of one `json.loads` pass over the blocks files."""
    started = time.perf_counter()
    for paper in vault.papers():
        for line in paper.blocks.read_text(encoding="utf-8").split("\n"):
            if line:
                json.loads(line)
    return time.perf_counter() - started

"""`qgen repair`. Each database's own program does the work, once it is made to see the need."""

import contextlib
import itertools
import json
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import typer

from pytest_qgen.formats.files import InputError, read_bytes, read_json, read_text, write_atomically
from pytest_qgen.formats.findings import Finding
from pytest_qgen.formats.vault.artifacts import (
    LINE_SEPARATORS,
    PaperMeta,
    fingerprint,
    is_plain_utf8,
)
from pytest_qgen.formats.vault.layout import PaperFolder, Vault
from pytest_qgen.tools.shell import JsonFlag, answer, vault_of

# PaperForge's two full-text indexes: each one's table, its columns, and the rows that it holds.
_INDEXES = {
    "body_units_fts": ("body_units", "unit_id paper_id section_path unit_text", "indexable"),
    "paper_fts": (
        "papers",
        "zotero_key citation_key title first_author authors_json abstract journal domain "
        "collection_path collections_json",
        "true",
    ),
}


def register(app: typer.Typer) -> None:
    app.command()(repair)


def repair(
    context: typer.Context,
    what: Annotated[
        Literal["files", "units", "index", "vectors", "database"],
        typer.Argument(help="What to make again."),
    ],
    keys: Annotated[
        list[str] | None, typer.Argument(help="For files and units: the papers.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Of every paper.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Mend what `pytest --qgen-vault` finds, in paperforge.db and in qgen.db."""
    run = Repair(vault := vault_of(context))
    papers = vault.keys_on_disk() if everything else keys or []
    match what:
        case "files":
            run.files(papers)
        case "units":
            run.units(papers)
        case "index":
            run.index()
        case "vectors":
            run.vectors(everything=everything)
        case "database":
            run.databases()
    done = list(dict.fromkeys(run.report.done))
    answer(context, run.report, done or ["There was nothing to repair."])


class RepairReport(msgspec.Struct):
    # What was done, a line each.
    done: list[str] = []
    papers_failed: dict[str, str] = {}


class Repair:
    """The steps of `qgen repair`."""

    def __init__(self, vault: Vault) -> None:
        self.vault, self.report = vault, RepairReport()
        self._theirs, self._ours = vault.upstream_database, vault.database

    def files(self, keys: Sequence[str]) -> None:
        """Render these papers again, or else those whose rewrite was cut short, and build them."""
        vault = self.vault
        keys = keys or [paper.key for paper in vault.papers() if paper.pending_marker.exists()]
        if unknown := sorted(set(keys) - set(vault.keys_on_disk())):
            raise InputError(f"{vault.ocr} has no folder for {', '.join(unknown)}")
        if self._theirs.exists():
            self._require_paperforge()
            self._save_plainly(vault.config_file, vault.library_file)
            for paper in map(vault.paper, keys):
                self._render_by_paperforge(paper)
        elif keys:
            self._qgen("render", "--force", "--", *keys)
        self.units([key for key in keys if key not in self.report.papers_failed])

    def units(self, keys: Sequence[str]) -> None:
        """Build these papers' units and every paper's metadata again, and drop what is gone."""
        if self._theirs.exists():
            self._require_paperforge()
            self._save_plainly(self.vault.config_file, self.vault.library_file)
            self._forget(keys)
            try:
                self._paperforge("memory", "build")
            finally:
                self._index_theirs()
        if self._ours.exists():
            self._qgen("memory", "build", "--force")

    def index(self) -> None:
        if self._theirs.exists():
            self._index_theirs()
        if self._ours.exists():
            self._qgen("memory", "build", "--force")

    def vectors(self, *, everything: bool) -> None:
        """Embed what has changed. Only if that does not mend them all, pay for every paper."""
        for force in (everything, True):
            findings = [] if everything else self._errors()
            faulty = {found.place for found in findings if found.rule.startswith("vectors-")}
            option = "--force" if force else "--resume"
            if self._theirs.name in faulty or (everything and self._theirs.exists()):
                self._paperforge("embed", "build", option)
            if self._ours.name in faulty or (everything and self._ours.exists()):
                self._qgen("embed", "build", option, *self._options_of_the_last_embedding())
            if force or not faulty or self.report.papers_failed:
                return

    def databases(self) -> None:
        """Build anew each database that is gone or unreadable. A damaged one is kept beside it."""
        rules = ("database-present", "database-readable")
        names = {each.subject for each in self._errors() if each.rule in rules}
        if not names:
            raise InputError(
                "nothing in the vault tells of a lost or damaged database; "
                "to build one, run `paperforge memory build` or `qgen memory build`"
            )
        if self._theirs.name in names:
            self._require_paperforge()
            self._move_aside(self._theirs)
            self._paperforge("memory", "build")
            self._index_theirs()
        if self._ours.name in names:
            self._move_aside(self._ours)
            self._qgen("memory", "build")
        self.report.done.append("A new database has no vectors; `embed build` makes them.")

    def _errors(self) -> list[Finding]:
        from pytest_qgen.rules import check_vault  # Slow to import, for every other command.

        return check_vault(self.vault.root).errors

    def _options_of_the_last_embedding(self) -> list[str]:
        state = self._ask_qgen("embed", "status")["data"]["build_state"]
        options = [f"--window={state['window']}"] if "window" in state else []
        return options if state.get("captions", True) else [*options, "--no-captions"]

    def _render_by_paperforge(self, paper: PaperFolder) -> None:
        if not paper.raw_blocks.exists():
            self.report.papers_failed[paper.key] = f"{paper.raw_blocks} is missing; restore it"
            return
        self._save_plainly(paper.meta)
        self._restore_raw_ocr(paper)
        self._paperforge("ocr", "rebuild", "--no-parallel", paper.key)

    def _restore_raw_ocr(self, paper: PaperFolder) -> None:
        """Undo a change of line ends or encoding, and escape what PaperForge takes for a line end.

        Neither is done unless the fingerprint in meta.json proves that this is the paper's OCR.
        """
        recorded = read_json(paper.meta, PaperMeta).raw_version
        stored, text = read_bytes(paper.raw_blocks), read_text(paper.raw_blocks)
        forms = (stored, text.encode(), text.replace("\n", "\r\n").encode())
        wanted = recorded and recorded.raw_blocks_hash
        original = next((form for form in forms if fingerprint(form) == wanted), None)
        if original is None:
            return
        for mark in LINE_SEPARATORS:
            original = original.replace(mark.encode(), b"\\u%04x" % ord(mark))
        if original != stored:
            self._write(paper.raw_blocks, original)
            meta = read_bytes(paper.meta)
            self._write(
                paper.meta, meta.replace(str(wanted).encode(), fingerprint(original).encode())
            )

    def _save_plainly(self, *paths: Path) -> None:
        for path in filter(Path.exists, paths):
            if not is_plain_utf8(read_bytes(path)):
                self._write(path, read_text(path).encode())

    def _write(self, path: Path, content: bytes) -> None:
        self.vault.check_inside(path.parent)
        write_atomically(path, content)
        self.report.done.append(f"{path}: saved as PaperForge reads it.")

    def _forget(self, keys: Sequence[str]) -> None:
        """PaperForge's build passes by whatever it has a hash of."""
        self._index_theirs()  # Its build trips over an index that has drifted.
        with self._their_database() as db:
            db.execute("DELETE FROM meta WHERE key GLOB 'paper_state_hash:*'")
            db.execute("DELETE FROM meta WHERE key = 'canonical_index_hash'")
            held = db.execute(
                "SELECT paper_id FROM body_units UNION SELECT paper_id FROM object_units "
                "UNION SELECT substr(key, 10) FROM meta WHERE key GLOB 'manifest:*'"
            )
            present = {paper.key for paper in self.vault.papers() if paper.blocks.exists()}
            gone = [(key,) for (key,) in held.fetchall() if key not in present]
            db.executemany("DELETE FROM body_units WHERE paper_id = ?", gone)
            db.executemany("DELETE FROM object_units WHERE paper_id = ?", gone)
            due = [*gone, *((key,) for key in keys)]
            db.executemany("DELETE FROM meta WHERE key = 'manifest:' || ?", due)

    def _index_theirs(self) -> None:
        """From nothing, so that another tokenizer or rank setting goes too."""
        with self._their_database() as db:
            for index, (table, wanted, condition) in _INDEXES.items():
                present = {row[1] for row in db.execute(f"PRAGMA table_info({table})")}
                columns = ", ".join(name for name in wanted.split() if name in present)
                db.execute(f"DROP TABLE IF EXISTS {index}")
                db.execute(
                    f"CREATE VIRTUAL TABLE {index} "
                    f"USING fts5({columns}, content='{table}', content_rowid='rowid')"
                )
                db.execute(
                    f"INSERT INTO {index} (rowid, {columns}) "
                    f"SELECT rowid, {columns} FROM {table} WHERE {condition}"
                )
        self.report.done.append(f"{self._theirs.name}: made its full-text indexes again.")

    @contextlib.contextmanager
    def _their_database(self) -> Iterator[sqlite3.Connection]:
        self.vault.check_inside(self._theirs)
        try:
            with contextlib.closing(sqlite3.connect(self._theirs, timeout=60)) as db, db:
                db.execute("BEGIN IMMEDIATE")
                yield db
        except sqlite3.Error as error:
            raise InputError(f"{self._theirs} cannot be changed: {error}") from None

    def _move_aside(self, database: Path) -> None:
        self.vault.check_inside(database.parent)
        names = (f"{database}.damaged-{number}" for number in itertools.count(1))
        kept = next(name for name in names if not any(database.parent.glob(f"{Path(name).name}*")))
        for suffix in ("", "-wal", "-shm", "-journal"):
            with contextlib.suppress(FileNotFoundError):
                Path(f"{database}{suffix}").rename(f"{kept}{suffix}")
                self.report.done.append(f"{database.name}{suffix} is kept as {kept}{suffix}.")

    def _require_paperforge(self) -> str:
        if path := shutil.which("paperforge"):
            return path
        raise InputError(
            "only PaperForge can mend paperforge.db, and `paperforge` is not on the PATH"
        )

    def _paperforge(self, *command: str) -> None:
        done = self._run([self._require_paperforge()], *command)
        if done.returncode:
            said = " ".join((done.stdout + done.stderr).strip().splitlines()[-3:])
            raise InputError(f"`paperforge {' '.join(command)}` failed: {said}")
        self.report.done.append(f"Ran `paperforge {' '.join(command)}`.")

    def _qgen(self, *command: str) -> None:
        envelope = self._ask_qgen(*command)
        self.report.papers_failed |= envelope["data"].get("papers_failed", {})
        self.report.done += [f"Ran `qgen {' '.join(command)}`.", *envelope.get("warnings", ())]

    def _ask_qgen(self, *command: str) -> dict[str, Any]:
        """The reference runs in a process of its own, like any program that the harness judges."""
        end = command.index("--") if "--" in command else len(command)
        program = [sys.executable, "-P", "-m", "qgen_reference"]
        done = self._run(program, *command[:end], "--json", *command[end:])
        if not done.stdout:
            raise InputError(f"`qgen {' '.join(command)}` failed: {done.stderr.strip()[-300:]}")
        envelope: dict[str, Any] = json.loads(done.stdout)
        if (error := envelope["error"]) and error["code"] != "papers_unreadable":
            raise InputError(error["message"])
        return envelope

    def _run(self, program: list[str], *command: str) -> subprocess.CompletedProcess[str]:
        arguments = [*program, "--vault", str(self.vault.root), *command]
        return subprocess.run(arguments, capture_output=True, encoding="utf-8", errors="replace")

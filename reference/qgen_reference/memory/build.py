"""The incremental build. A transaction holds whole papers, so it may be stopped at any point."""

import contextlib
import json
import os
import time
from dataclasses import dataclass

import msgspec

from pytest_qgen.formats.files import InputError, digest
from pytest_qgen.formats.vault.layout import LibraryItem, PaperFolder, Vault
from qgen_reference.memory.blocks import FrontMatter, Progress, has_half_a_character
from qgen_reference.memory.database import MANIFEST, SCHEMA_VERSION, Database, created
from qgen_reference.memory.index import BODY, CAPTIONS, METADATA
from qgen_reference.memory.text import search_text
from qgen_reference.memory.units import POLICY, Contents, read_paper

BATCH_PAPERS = 32


class BuildReport(msgspec.Struct):
    db_path: str
    schema_version: str = SCHEMA_VERSION
    fts_version: int = 0
    papers_indexed: int = 0
    body_units_built: int = 0
    object_units_built: int = 0
    papers_unchanged: int = 0
    papers_built: list[str] = []
    papers_removed: list[str] = []
    # Why each of these papers has no units.
    papers_failed: dict[str, str] = {}
    hash_match: bool = False
    warnings: list[str] = []


def build_memory(
    vault: Vault, *, fts: int | None = None, force: bool = False, progress: Progress | None = None
) -> BuildReport:
    """`force` believes nothing that is stored, and so mends damaged units and indexes."""
    vault.check_inside(vault.database)
    report = BuildReport(str(vault.database))
    items, folders = _papers_to_index(vault, report.warnings)
    with created(vault.database, fts, reindex=force) as db:
        if force:
            db.execute("UPDATE papers SET source_hash = ''")
        build = _Build(db, items, report)
        if due := build.sort_out(folders, force):
            build.store(due, progress or (lambda done, total: None))
        build.finish()
    return report


def _papers_to_index(
    vault: Vault, warnings: list[str]
) -> tuple[dict[str, LibraryItem], list[PaperFolder]]:
    library, folders = vault.library(), vault.papers()
    if not folders:
        warnings.append(f"There is no OCR output under {vault.ocr}.")
    if library is None:
        found = [folder for folder in folders if folder.blocks.exists() or folder.fulltext.exists()]
        warnings.append(
            f"There is no library index at {vault.library_file}, "
            f"so every paper with OCR output was taken ({len(found)})."
        )
        return {folder.key: LibraryItem(folder.key) for folder in found}, found
    if broken := [key for key, item in library.items() if has_half_a_character(item)]:
        raise InputError(f"{vault.library_file} holds half a character in the item {broken[0]!r}")
    if library.pop("", None):
        warnings.append(f"Items of {vault.library_file} that have no zotero_key were left out.")
    if unlisted := [folder.key for folder in folders if folder.key not in library]:
        warnings.append(f"Not in the library index, so left out: {', '.join(unlisted)}.")
    return library, [folder for folder in folders if folder.key in library]


@dataclass(frozen=True)
class _Due:
    folder: PaperFolder
    stamp: str
    manifest: dict[str, object]


def _read(paper: _Due) -> tuple[_Due, Contents | InputError | None]:
    try:
        return paper, read_paper(paper.folder, paper.manifest)
    except InputError as error:
        return paper, error.with_traceback(None)  # Its frames would keep the files in memory.


class _Build:
    def __init__(self, db: Database, items: dict[str, LibraryItem], report: BuildReport) -> None:
        self.db, self.items, self.report = db, items, report
        self.kept: set[str] = set()

    def sort_out(self, folders: list[PaperFolder], force: bool) -> list[_Due]:
        """Return the papers that may have changed. No paper's file is opened for this."""
        stamps = {key: stamp for key, stamp, _ in self.db.execute("SELECT * FROM paper_files")}
        due = []
        for folder in folders:
            if folder.pending_marker.exists():
                self._leave_pending(folder)
            elif folder.blocks.exists():
                stamp = file_stamp(folder)
                manifest = {} if force else self.db.record(MANIFEST + folder.key)
                same_policy = manifest.get("retrieval_policy_version") == POLICY
                if stamp and stamp == stamps.get(folder.key) and same_policy:
                    self.kept.add(folder.key)
                    self.report.papers_unchanged += 1
                else:
                    due.append(_Due(folder, stamp, manifest))
        return due

    def store(self, due: list[_Due], progress: Progress) -> None:
        from concurrent.futures import ThreadPoolExecutor  # Slow to import, for a search.

        # Two, so that one parses while the other reads and hashes.
        with ThreadPoolExecutor(2) as readers:
            upcoming = readers.map(_read, due[:BATCH_PAPERS])
            for end in range(BATCH_PAPERS, len(due) + BATCH_PAPERS, BATCH_PAPERS):
                progress(end - BATCH_PAPERS, len(due))
                batch = list(upcoming)
                with self.db.transaction():
                    for paper, outcome in batch:
                        self._settle(paper, outcome)
                    # The next batch is read while SQLite indexes and commits this one.
                    upcoming = readers.map(_read, due[end : end + BATCH_PAPERS])

    def finish(self) -> None:
        """Drop what has left the vault, and bring the other papers' metadata up to date."""
        db, report = self.db, self.report
        with db.transaction():
            stored = {key for (key,) in db.execute("SELECT paper_id FROM paper_files")}
            report.papers_removed = sorted(stored - self.kept)
            for key in report.papers_removed:
                db.replace_rows(BODY, key, [])
                db.replace_rows(CAPTIONS, key, [])
                db.execute("DELETE FROM paper_files WHERE paper_id = ?", (key,))
                db.execute("DELETE FROM meta WHERE key = ?", (MANIFEST + key,))
            listed = {key for (key,) in db.execute("SELECT zotero_key FROM papers")}
            for key in listed - self.items.keys():
                db.replace_rows(METADATA, key, [])
            for item in self.items.values():
                put_metadata(db, item)
            report.fts_version = db.index(BODY).version
        report.papers_indexed = len(self.items)
        report.hash_match = not (report.papers_built or report.papers_removed)

    def _settle(self, paper: _Due, outcome: Contents | InputError | None) -> None:
        if isinstance(outcome, InputError):
            self.report.papers_failed[paper.folder.key] = str(outcome)
        elif paper.folder.pending_marker.exists():  # A rewrite began while we read.
            self._leave_pending(paper.folder)
        else:
            self._write(paper, outcome)

    def _write(self, paper: _Due, contents: Contents | None) -> None:
        db, key, report = self.db, paper.folder.key, self.report
        self.kept.add(key)
        if contents is None:
            if db.record(MANIFEST + key) == paper.manifest:  # Else another build has been here.
                update = "UPDATE paper_files SET stamp = ? WHERE paper_id = ?"
                db.execute(update, (paper.stamp, key))
            report.papers_unchanged += 1
            return
        db.replace_rows(BODY, key, contents.body)
        db.replace_rows(CAPTIONS, key, contents.objects)
        db.put(MANIFEST + key, json.dumps(contents.manifest))
        front_matter = msgspec.json.encode(contents.front_matter).decode()
        db.execute("REPLACE INTO paper_files VALUES (?, ?, ?)", (key, paper.stamp, front_matter))
        put_metadata(db, self.items[key])
        report.papers_built.append(key)
        report.body_units_built += len(contents.body)
        report.object_units_built += len(contents.objects)
        if contents.unknown_blocks:
            report.warnings.append(
                f"{paper.folder.tree} names blocks that the blocks file lacks "
                f"({contents.unknown_blocks}); run `qgen render --force {key}`."
            )

    def _leave_pending(self, folder: PaperFolder) -> None:
        self.kept.add(folder.key)
        self.report.warnings.append(
            f"{folder.key} is being rewritten ({folder.pending_marker.name}); it stays as it was."
        )


def put_metadata(db: Database, item: LibraryItem) -> None:
    """Bring one paper's row up to date. Nothing is written if it is."""
    key = item.zotero_key
    stored = db.value("SELECT front_matter_json FROM paper_files WHERE paper_id = ?", key)
    source_hash = digest(msgspec.json.encode(item), (stored or "").encode())
    if source_hash == db.value("SELECT source_hash FROM papers WHERE zotero_key = ?", key):
        return
    front = msgspec.json.decode(stored or "{}", type=FrontMatter)
    listed = item.authors or front.authors
    authors = [listed] if isinstance(listed, str) else listed
    searched = {
        "citation_key": item.citation_key or "",
        "title": item.title or front.title,
        "year": str(item.year or ""),
        "doi": item.doi or "",
        "journal": item.journal or "",
        "first_author": item.first_author or next(iter(authors), ""),
        "abstract": item.abstract or front.abstract,
        "domain": item.domain or "",
    }
    # The paper's own abstract is in no unit, so it is searched even beside the library's.
    words = dict.fromkeys([*searched.values(), *authors, front.abstract])
    row = searched | {
        "zotero_key": key,
        "authors_json": json.dumps(authors, ensure_ascii=False),
        "ocr_status": item.ocr_status or "",
        "fulltext_path": item.fulltext_path or "",
        "source_hash": source_hash,
        "search_text": search_text(*words),
    }
    db.replace_rows(METADATA, key, [row])


_SECOND_NS = 10**9
_CLOCK_TICK_NS = _SECOND_NS // 50
# On Windows `st_ctime` is the time of creation, and an edit may keep all that `stat` tells.
_HAS_CHANGE_TIME = os.name != "nt"


def file_stamp(folder: PaperFolder) -> str:
    """Return what any write to the paper's files changes, or nothing if that cannot be said yet.

    A file written in this tick of the file system's clock may be written again, with no trace.
    """
    if not _HAS_CHANGE_TIME:
        return ""
    marks = []
    for path in (folder.blocks, folder.tree, folder.role_index, folder.result_hash):
        with contextlib.suppress(OSError):
            stat = path.stat()
            tick = _CLOCK_TICK_NS if stat.st_mtime_ns % _SECOND_NS else 2 * _SECOND_NS
            if abs(time.time_ns() - max(stat.st_mtime_ns, stat.st_ctime_ns)) < tick:
                return ""
            marks.append(f"{stat.st_size}:{stat.st_mtime_ns}:{stat.st_ctime_ns}:{stat.st_ino}")
    return " ".join(marks)

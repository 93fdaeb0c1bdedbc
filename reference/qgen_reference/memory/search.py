"""Full-text search of the papers' text and of their metadata, and what there is to search."""

import contextlib
import functools
import heapq
import itertools
import json
import shlex
import sqlite3
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator

import msgspec

from pytest_qgen.formats.files import InputError, digest, read_bytes
from pytest_qgen.formats.vault.layout import PaperFolder, Vault
from qgen_reference.memory.build import file_stamp
from qgen_reference.memory.database import MANIFEST, Database, NotBuilt, reading
from qgen_reference.memory.index import BODY, CAPTIONS, METADATA
from qgen_reference.memory.text import phrases


class Freshness:
    """Hides the papers that have left the vault, and words a search's warnings."""

    def __init__(self, db: Database, vault: Vault) -> None:
        self.db, self.vault = db, vault
        self.on_disk = set(vault.keys_on_disk())
        self.hidden: set[str] = set()
        self.notes: list[str] = []
        self.is_shown = functools.cache(self._is_shown)
        try:
            self.library = vault.library()
        except InputError as error:
            self.library = None
            self.notes.append(f"Papers that have left the library may be shown: {error}")

    def warnings(self, shown: set[str]) -> list[str]:
        changed = set(filter(self._has_changed, shown))
        causes = [
            self.hidden and f"Removed since the last build, so hidden: {_names(self.hidden)}.",
            changed and f"Changed since the last build: {_names(changed)}.",
            self.db.is_first_format and "The index is of an older format, without stemming.",
        ]
        return self.notes + [f"{cause} Run `qgen memory build`." for cause in causes if cause]

    def _is_shown(self, key: str, needs_text: bool = True) -> bool:
        """Without `needs_text`, a paper that the library lists need have no OCR output."""
        listed = key in (self.on_disk if self.library is None else self.library)
        if not (shown := listed and (not needs_text or self._has_text(key))):
            self.hidden.add(key)
        return shown

    def _has_text(self, key: str) -> bool:
        if key not in self.on_disk:
            return False
        folder = self.vault.paper(key)
        source = folder.blocks if self.db.get(MANIFEST + key) else folder.fulltext
        return source.exists() or folder.pending_marker.exists()

    def _has_changed(self, key: str) -> bool:
        folder, manifest = self.vault.paper(key), self.db.record(MANIFEST + key)
        stamp = self.db.value("SELECT stamp FROM paper_files WHERE paper_id = ?", key)
        if (
            not manifest
            or folder.pending_marker.exists()
            or (stamp and stamp == file_stamp(folder))
        ):
            return False
        files = [path for path in (folder.blocks, folder.tree, folder.role_index) if path.exists()]
        try:
            return digest(*map(read_bytes, files)) != manifest.get("ocr_result_hash")
        except InputError:
            return True


def _names(keys: set[str]) -> str:
    first = sorted(keys)[:10]
    return ", ".join(first) + (f" and {len(keys) - 10} more" if len(keys) > 10 else "")


class NextAction(msgspec.Struct):
    command: str
    reason: str


class Coverage(msgspec.Struct):
    body_papers: int
    ocr_papers: int
    library_papers: int


class Hit(msgspec.Struct):
    unit_id: str
    paper_id: str
    title: str
    kind: str
    section_path: str
    page_span: list[int]
    unit_text: str
    rank: float


class Discovery(msgspec.Struct):
    query: str
    results: list[Hit]
    count: int
    coverage: Coverage
    route_explanation: dict[str, object]
    next_action: NextAction | None
    intent: str = "content_discovery"
    warnings: list[str] = []


class Match(msgspec.Struct):
    zotero_key: str
    title: str
    first_author: str
    year: str
    journal: str
    domain: str
    abstract: str
    rank: float


class Matches(msgspec.Struct):
    query: str
    matches: list[Match]
    count: int
    route_explanation: dict[str, object]
    query_diagnostic: str | None
    filters_applied: dict[str, object] = {}
    warnings: list[str] = []


def discover_content(vault: Vault, query: str, limit: int = 5) -> Discovery:
    """Return the body units and captions that best match the query's words."""
    with reading(vault.database) as db:
        wanted, papers = phrases(query, first_format=db.is_first_format), Freshness(db, vault)
        hits = list(itertools.islice(keyword_hits(db, wanted, papers), limit))
        reason = "No text or caption matches. Titles, authors and abstracts are searched apart."
        action = None if hits else NextAction(command_for("search", query), reason)
        route = _route(db, "body_units_fts, object_units_fts", wanted)
        found = Discovery(query, hits, len(hits), coverage(db, vault), route, action)
        found.warnings = papers.warnings({hit.paper_id for hit in hits})
        return found


def keyword_hits(db: Database, wanted: list[str], papers: Freshness) -> Iterator[Hit]:
    """Yield every body unit and caption with any of the phrases, best first."""
    searches = (db.index(table).search(wanted) for table in (BODY, CAPTIONS))
    for rank, row in heapq.merge(*searches, key=lambda found: found[0]):
        if papers.is_shown(row["paper_id"]):
            yield _hit(db, rank, row)


def search_metadata(vault: Vault, query: str, limit: int = 20) -> Matches:
    """Return the papers whose title, authors, abstract or other metadata best match."""
    with reading(vault.database) as db:
        wanted, papers = phrases(query, first_format=db.is_first_format), Freshness(db, vault)
        every_match = (
            msgspec.convert({**row, "rank": rank}, Match)
            for rank, row in db.index(METADATA).search(wanted)
            if papers.is_shown(row["zotero_key"], needs_text=False)
        )
        matches = list(itertools.islice(every_match, limit))
        nothing = "No title, author or abstract matches." if wanted else "The query has no word."
        route = _route(db, METADATA.index, wanted)
        found = Matches(query, matches, len(matches), route, None if matches else nothing)
        found.warnings = papers.warnings(set())
        return found


def coverage(db: Database, vault: Vault) -> Coverage:
    return Coverage(
        body_papers=db.value("SELECT count(DISTINCT paper_id) FROM body_units"),
        ocr_papers=len(vault.keys_on_disk()),
        library_papers=db.value("SELECT count(*) FROM papers"),
    )


def command_for(name: str, query: str) -> str:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join(["qgen", name, query])


def title_of(db: Database, paper_id: str) -> str:
    return db.value("SELECT title FROM papers WHERE zotero_key = ?", paper_id) or ""


def _hit(db: Database, rank: float, row: sqlite3.Row) -> Hit:
    unit = dict(row)
    return Hit(
        unit_id=unit["unit_id"],
        paper_id=unit["paper_id"],
        title=title_of(db, unit["paper_id"]),
        kind=unit.get("unit_kind") or unit["object_kind"],
        section_path=unit["section_path"],
        page_span=json.loads(unit["page_span_json"]),
        unit_text=unit.get("unit_text") or unit["caption_text"],
        rank=rank,
    )


def _route(db: Database, indexes: str, wanted: list[str]) -> dict[str, object]:
    return {"indexes": indexes, "fts_version": db.index(BODY).version, "phrases": wanted}


class Status(msgspec.Struct):
    vault: str
    system_dir: str
    total_papers: int
    # Papers by the state of their files.
    ocr: dict[str, int]
    db_path: str
    db_exists: bool = False
    fts_version: int | None = None
    papers_built: int = 0
    body_units: int = 0
    object_units: int = 0


def vault_status(vault: Vault) -> Status:
    """Return what `qgen status` shows."""
    library, folders = vault.library(), vault.papers()
    states = Counter(map(_state, folders))
    ocr = {state: states[state] for state in ("done", "legacy", "processing", "pending")}
    total = len(folders if library is None else library)
    inside = vault.system.is_relative_to(vault.root)
    system_dir = (vault.system.relative_to(vault.root) if inside else vault.system).as_posix()
    status = Status(
        str(vault.root), system_dir, total, {"total": len(folders), **ocr}, str(vault.database)
    )
    with contextlib.suppress(NotBuilt), reading(vault.database) as db:
        status.db_exists, status.fts_version = True, db.index(BODY).version
        status.papers_built = db.value("SELECT count(*) FROM paper_files")
        status.body_units = db.value("SELECT count(*) FROM body_units")
        status.object_units = db.value("SELECT count(*) FROM object_units")
    return status


def _state(folder: PaperFolder) -> str:
    if folder.pending_marker.exists():
        return "processing"
    if folder.blocks.exists():
        return "done"
    return "legacy" if folder.fulltext.exists() else "pending"

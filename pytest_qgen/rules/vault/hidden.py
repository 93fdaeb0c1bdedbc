"""What makes PaperForge hide a paper: it drops every hit whose origin it cannot prove."""

import contextlib
import hashlib
import time
from collections.abc import Collection
from pathlib import Path

from pytest_qgen.formats.files import InputError, read_bytes
from pytest_qgen.formats.vault.artifacts import (
    LINE_SEPARATORS,
    Fingerprints,
    fingerprint,
    is_plain_utf8,
)
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet
from pytest_qgen.rules.vault.freshness import retrieval_identity
from pytest_qgen.rules.vault.paper import Paper
from pytest_qgen.rules.vault.problems import RENDER, Problems, cause_of
from pytest_qgen.rules.vault.stored import StoredPaper

RULES = RuleSet[StoredPaper]()
# After so many seconds, PaperForge takes a rewrite for abandoned.
REWRITE_SECONDS = 3600
_UNFINISHED = {"none", "pending", "queued", "running", "processing", "blocked", "nopdf"}
_UNFINISHED |= {"retryable_error", "fatal_error", "error", "failed"}
# PaperForge makes the same comparisons as these rules before it serves a hit.
_FRESHNESS_RULES = frozenset(
    {"paper-built", "manifest-fresh", "result-hash-fresh", "manifest-policy", "manifest-units"}
)


def is_hidden(stored: StoredPaper, failed_rules: Collection[str]) -> bool:
    """Whether the database's program drops this paper's hits."""
    if not stored.rows.revision.hides_unproven:
        return False
    if any(rule.name in failed_rules for rule in RULES):
        return True
    return not _FRESHNESS_RULES.isdisjoint(failed_rules) and _is_published(stored.paper)


def _is_published(paper: Paper) -> bool:
    """PaperForge calls any other paper incomplete, and serves it without asking for its origin."""
    folder = paper.folder
    files = (folder.blocks, folder.tree, folder.role_index)
    if not (folder.result_hash.exists() and all(map(paper.is_plain, files))):
        return False
    named = {key for path in paper.paths for key in (path[-1].key, *path[-1].subtree_block_ids)}
    dangling = {key for key in named if isinstance(key, str)} - paper.blocks.keys()
    return bool(paper.tree.nodes) and not dangling and not folder.pending_marker.exists()


def _hidden(why: str, identity: str) -> Problem:
    return Problem(f"{why}, so PaperForge hides the paper from its searches", identity=identity)


def _require_gate(stored: StoredPaper) -> None:
    revision = stored.rows.revision
    if revision.unknown:
        raise NothingToCheck(f"{revision.unknown} of {stored.rows.database} is not known")
    if not (revision.hides_unproven and stored.rows.manifest):
        raise NothingToCheck("only PaperForge's latest revisions hide a paper")


def _pdf(paper: Paper) -> Path | None:
    item = paper.listing.item
    return paper.listing.vault.pdf(item) if item else None


def _no_pdf(paper: Paper) -> Problem:
    named = paper.listing.item and paper.listing.item.pdf_path
    return _hidden(f"its PDF {named} is missing" if named else "it has no PDF", "no PDF")


@RULES.rule(
    "paper-hidden",
    "TC-6.1",
    wrong="PaperForge cannot prove where these papers came from, so it drops all their hits.",
    remedy="put back the PDF or the library's entry, if one is missing; the command mends the rest",
    command=RENDER["command"],
)
def paper_hidden(stored: StoredPaper) -> Problems:
    _require_gate(stored)
    paper, raw = stored.paper, None
    if paper.listing.item is None:
        yield _hidden("the library index omits it", "unlisted")
    with contextlib.suppress(OSError):
        if time.time() - paper.folder.pending_marker.stat().st_mtime < REWRITE_SECONDS:
            yield _hidden("its files are being rewritten, or that was cut short", "pending")
    with contextlib.suppress(InputError):
        status = paper.meta.ocr_status
        if not status or status in _UNFINISHED:
            yield _hidden(f"meta.json has the ocr_status {status!r}", "ocr_status")
    if paper.folder.raw_blocks.exists():
        try:
            raw = read_bytes(paper.folder.raw_blocks)
        except InputError as error:
            yield _hidden(str(error), "raw OCR: unreadable")
        else:
            yield from _unreadable_raw(raw)
    unproven = list(_unproven_origin(stored, raw))
    if unproven and _is_published(paper):
        yield from unproven
    elif paper.listing.vault.config_file in paper.listing.not_plain:
        yield _not_plain(paper.listing.vault.config_file)


def _not_plain(path: Path) -> Problem:
    return _hidden(f"{path.name} is not UTF-8 without a byte order mark", f"encoding: {path.name}")


def _unreadable_raw(raw: bytes) -> Problems:
    if not (is_plain_utf8(raw) and raw.rstrip().endswith(b"}")):
        yield _hidden("its blocks.raw.jsonl is cut short, or not plain UTF-8", "raw OCR: damaged")
    elif found := next((mark for mark in LINE_SEPARATORS if mark.encode() in raw), None):
        why = f"its blocks.raw.jsonl holds the line separator U+{ord(found):04X}"
        yield _hidden(why, "raw OCR: line separator")


def _unproven_origin(stored: StoredPaper, raw: bytes | None) -> Problems:
    paper, manifest = stored.paper, stored.rows.manifest
    if manifest and manifest.retrieval_identity != retrieval_identity(manifest):
        yield _hidden("its manifest does not give its own retrieval_identity", "manifest")
    yield from map(_not_plain, paper.listing.not_plain)
    with contextlib.suppress(InputError):
        if not is_plain_utf8(read_bytes(paper.folder.result_hash)):
            yield _not_plain(paper.folder.result_hash)
    try:
        meta = paper.meta
    except InputError as error:
        yield _hidden(str(error), f"meta.json: {cause_of(error)}")
        return
    if not paper.is_plain(paper.folder.meta):
        yield _not_plain(paper.folder.meta)
    if meta.zotero_key != paper.key:
        yield _hidden(f"meta.json has the zotero_key {meta.zotero_key!r}", "zotero_key")
    recorded, pdf = meta.raw_version or Fingerprints(), _pdf(paper)
    if raw is not None and not pdf and paper.listing.item:
        yield _no_pdf(paper)
    for name, found, wanted in (
        ("PDF", pdf and _fingerprint_of_file(pdf), recorded.pdf_fingerprint),
        ("blocks.raw.jsonl", raw and fingerprint(raw), recorded.raw_blocks_hash),
    ):
        if not wanted:
            yield _hidden(f"meta.json has no fingerprint of its {name}", f"no fingerprint: {name}")
        elif found and found != wanted:
            yield _hidden(f"its {name} is not the one of its OCR", f"changed: {name}")


def _fingerprint_of_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return f"sha256:{hashlib.file_digest(file, 'sha256').hexdigest()}"
    except OSError:
        return "unreadable"


@RULES.rule(
    "paper-sources",
    "TC-6.1",
    wrong="These papers' raw OCR is gone, so PaperForge drops all their hits.",
    remedy="restore each paper's `canonical/blocks.raw.jsonl` and its PDF from a backup. "
    "If this is a partial copy, check the whole vault instead",
)
def paper_sources(stored: StoredPaper) -> Problems:
    _require_gate(stored)
    if not stored.paper.folder.raw_blocks.exists():
        yield _hidden("its canonical/blocks.raw.jsonl is missing", "no raw OCR")
        if not _pdf(stored.paper):
            yield _no_pdf(stored.paper)

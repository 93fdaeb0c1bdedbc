"""What makes PaperForge hide a paper: it drops every hit whose origin it cannot prove."""

import hashlib
from pathlib import Path

from pytest_qgen.formats.files import InputError, read_json
from pytest_qgen.formats.vault.artifacts import Fingerprints, PaperMeta
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet
from pytest_qgen.rules.vault.freshness import retrieval_identity
from pytest_qgen.rules.vault.paper import Problems, cause_of
from pytest_qgen.rules.vault.stored import StoredPaper

RULES = RuleSet[StoredPaper]()
_UNFINISHED = {"none", "pending", "queued", "running", "processing", "blocked", "nopdf"}
_UNFINISHED |= {"retryable_error", "fatal_error", "error", "failed"}


def _hidden(why: str, identity: str) -> Problem:
    return Problem(f"{why}, so PaperForge hides the paper from its searches", identity=identity)


def _require_gate(stored: StoredPaper) -> None:
    revision = stored.rows.revision
    if revision.unknown:
        raise NothingToCheck(f"{revision.unknown} of {stored.rows.database} is not known")
    if not (revision.hides_unproven and stored.rows.manifest):
        raise NothingToCheck("only PaperForge's latest revisions hide a paper")


def _is_published(stored: StoredPaper) -> bool:
    """PaperForge calls any other paper incomplete, and serves it without asking for its origin."""
    return stored.paper.folder.role_index.exists() and stored.paper.folder.result_hash.exists()


def _pdf(stored: StoredPaper) -> Path | None:
    item = stored.listing.item
    return stored.listing.vault.pdf(item) if item else None


def _no_pdf(stored: StoredPaper) -> Problem:
    named = stored.listing.item and stored.listing.item.pdf_path
    return _hidden(f"its PDF {named} is missing" if named else "it has no PDF", "no PDF")


@RULES.rule("paper-hidden", "TC-6.1", remedy="restore the file that is named, or run the OCR again")
def paper_hidden(stored: StoredPaper) -> Problems:
    _require_gate(stored)
    manifest = stored.rows.manifest
    if manifest and manifest.retrieval_identity != retrieval_identity(manifest):
        yield _hidden("its manifest does not give its own retrieval_identity", "manifest")
    if stored.listing.item is None:
        yield _hidden("the library index omits it", "unlisted")
    try:
        meta = read_json(stored.paper.folder.meta, PaperMeta)
    except InputError as error:
        if _is_published(stored):
            yield _hidden(str(error), f"meta.json: {cause_of(error)}")
        return
    if not meta.ocr_status or meta.ocr_status in _UNFINISHED:
        yield _hidden(f"meta.json has the ocr_status {meta.ocr_status!r}", "ocr_status")
    if _is_published(stored):
        yield from _wrong_origin(stored, meta)


def _wrong_origin(stored: StoredPaper, meta: PaperMeta) -> Problems:
    folder, recorded = stored.paper.folder, meta.raw_version or Fingerprints()
    if meta.zotero_key != folder.key:
        yield _hidden(f"meta.json has the zotero_key {meta.zotero_key!r}", "zotero_key")
    has_raw, pdf = folder.raw_blocks.exists(), _pdf(stored)
    if has_raw and not pdf and stored.listing.item:
        yield _no_pdf(stored)
    for name, path, fingerprint in (
        ("PDF", pdf, recorded.pdf_fingerprint),
        (folder.raw_blocks.name, folder.raw_blocks if has_raw else None, recorded.raw_blocks_hash),
    ):
        if not fingerprint:
            yield _hidden(f"meta.json has no fingerprint of its {name}", f"no fingerprint: {name}")
        elif path and _fingerprint(path) != fingerprint:
            yield _hidden(f"its {name} is not the one of its OCR", f"changed: {name}")


def _fingerprint(path: Path) -> str | None:
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return f"sha256:{hashlib.file_digest(file, 'sha256').hexdigest()}"
    except OSError:
        return None


@RULES.rule("paper-sources", "TC-6.1", "warning", "check the whole vault, or restore those files")
def paper_sources(stored: StoredPaper) -> Problems:
    """A vault that is copied for a check often goes without its raw OCR and its PDFs."""
    _require_gate(stored)
    if not stored.paper.folder.raw_blocks.exists():
        yield _hidden("its canonical/blocks.raw.jsonl is missing", "no raw OCR")
        if not _pdf(stored):
            yield _no_pdf(stored)

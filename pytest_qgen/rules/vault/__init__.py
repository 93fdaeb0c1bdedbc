"""The rules for a stored vault, and the order in which they read it."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pytest_qgen.formats.database import MemoryDatabase
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.snapshot import snapshot
from pytest_qgen.formats.vault import PaperFolder, Vault
from pytest_qgen.rules.findings import Rule, Verdict, counted, some
from pytest_qgen.rules.vault import (
    events,
    files,
    freshness,
    index,
    objects,
    tree,
    units,
    vectors,
    whole,
)
from pytest_qgen.rules.vault.paper import Paper
from pytest_qgen.rules.vault.stored import StoredPaper

_PAPER_RULES = [*files.RULES, *events.RULES, *tree.RULES]
_STORED_PAPER_RULES = [*units.RULES, *objects.RULES, *freshness.RULES]
_DATABASE_RULES: list[Rule[Any]] = [*_STORED_PAPER_RULES, *index.RULES, *vectors.RULES]
VAULT_RULES: list[Rule[Any]] = [*whole.RULES, *_PAPER_RULES, *_DATABASE_RULES]


def open_vault(root: Path) -> Vault:
    """Raise InputError unless `root` is a vault with something to check."""
    vault = Vault.at(root)
    papers = vault.papers()
    if not any(map(_is_ready, papers)) and not _databases(vault):
        raise InputError(f"{root} has nothing to check: {whole.no_papers(vault)}, and no database")
    return vault


def check_vault(root: str | Path) -> Verdict:
    """Run every vault rule. Nothing under `root` is written."""
    vault = open_vault(Path(root))
    verdict, survey = Verdict(str(root)), whole.Survey(vault)
    with contextlib.ExitStack() as stack:
        for path in _databases(vault):
            _open_database(path, survey, stack)
        for folder in vault.papers():
            _check_paper(folder, survey, verdict)
        for database in survey.databases:
            verdict.apply(index.RULES, index.Indexes(database), database.name, database.name)
            embedded = vectors.Embedded(database, survey)
            verdict.apply(vectors.RULES, embedded, database.name, database.name)
        verdict.apply(whole.RULES, survey, vault.root.resolve().name)
    verdict.skip(_PAPER_RULES, "no paper is ready")
    verdict.skip(_DATABASE_RULES, "no paper is in a readable database")
    verdict.notes = list(_notes(survey))
    return verdict


def _databases(vault: Vault) -> list[Path]:
    return [path for path in (vault.upstream_database, vault.database) if path.exists()]


def _is_ready(folder: PaperFolder) -> bool:
    return folder.blocks.exists() and not folder.pending_marker.exists()


def _open_database(path: Path, survey: whole.Survey, stack: contextlib.ExitStack) -> None:
    try:
        survey.databases.append(MemoryDatabase(stack.enter_context(snapshot(path)), path.name))
    except (InputError, sqlite3.Error) as error:
        survey.unreadable_databases[path.name] = str(error)


def _check_paper(folder: PaperFolder, survey: whole.Survey, verdict: Verdict) -> None:
    paper = Paper(folder) if _is_ready(folder) else None
    if folder.pending_marker.exists():  # Asked again: a rewrite may have begun while we read.
        survey.pending.append(folder.key)
    elif paper is None:
        survey.without_blocks.append(folder.key)
    else:
        survey.checked.append(folder.key)
        verdict.apply(_PAPER_RULES, paper, paper.key)
        for database in survey.databases:
            stored = StoredPaper(paper, database, listed=survey.lists(paper.key))
            verdict.apply(_STORED_PAPER_RULES, stored, paper.key, database.name)


def _notes(survey: whole.Survey) -> Iterator[str]:
    databases = [f"{database.name} (schema {database.schema})" for database in survey.databases]
    yield "checked " + " and ".join([counted(len(survey.checked), "paper"), *databases])
    for keys, why in (
        (survey.without_blocks, "without a blocks file (pending or legacy)"),
        (survey.pending, "being rewritten (result-hash.pending)"),
    ):
        if keys:
            yield f"skipped {counted(len(keys), 'paper')} {why}: {some(keys)}"
    if not survey.databases and not survey.unreadable_databases:
        yield f"skipped the databases: no paperforge.db or qgen.db is in {survey.vault.indexes}"

"""The order in which the rules read a vault."""

import contextlib
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from pytest_qgen.formats.files import InputError, collector_paused
from pytest_qgen.formats.vault.database import MemoryDatabase, PaperRows
from pytest_qgen.formats.vault.layout import LibraryItem, PaperFolder, Vault
from pytest_qgen.formats.vault.queries import Queries, read_queries
from pytest_qgen.formats.vault.snapshot import snapshot
from pytest_qgen.rules.findings import NothingToCheck, Rule, Verdict, counted, some
from pytest_qgen.rules.search.hits import Search
from pytest_qgen.rules.search.stored import StoredSearch
from pytest_qgen.rules.vault import (
    files,
    findable,
    freshness,
    hidden,
    labelled,
    objects,
    tree,
    units,
    vectors,
)
from pytest_qgen.rules.vault.database import INDEX_RULES, METADATA_RULES, Indexes, Surveyed
from pytest_qgen.rules.vault.labelled import SearchOptions
from pytest_qgen.rules.vault.paper import Paper, Sample, sample_of
from pytest_qgen.rules.vault.stored import Listing, StoredPaper
from pytest_qgen.rules.vault.units import mean_share
from pytest_qgen.rules.vault.whole import RULES as WHOLE_RULES
from pytest_qgen.rules.vault.whole import Survey, no_papers

PAPER_RULES = [*files.RULES, *tree.RULES]
STORED_PAPER_RULES = [*units.RULES, *objects.RULES, *freshness.RULES, *hidden.RULES]


@dataclass
class Batch:
    """Some papers, each with its rows in every database, so that all judge one snapshot."""

    source: str
    vault: Vault
    rows: dict[str, list[PaperRows]]
    # What the library index says of each, if it lists it.
    items: dict[str, LibraryItem | None]


@dataclass
class CheckedBatch:
    """What the rules found in a batch, and which of its papers they read."""

    verdict: Verdict
    checked: list[str] = field(default_factory=list)
    pending: list[str] = field(default_factory=list)
    samples: dict[str, Sample] = field(default_factory=dict)


@collector_paused()
def check_batch(batch: Batch) -> CheckedBatch:
    result = CheckedBatch(Verdict(batch.source))
    for key, databases in batch.rows.items():
        paper = Paper(batch.vault.paper(key))
        if paper.folder.pending_marker.exists():  # A rewrite has begun since it was found ready.
            result.pending.append(key)
            continue
        result.checked.append(key)
        result.verdict.apply(PAPER_RULES, paper, key)
        listing = Listing(batch.vault, batch.items[key])
        if listing.item and (sample := sample_of(paper)):
            result.samples[key] = sample
        for rows in databases:
            stored = StoredPaper(paper, rows, listing)
            result.verdict.apply(STORED_PAPER_RULES, stored, key, rows.database)
            with contextlib.suppress(NothingToCheck):
                result.verdict.measures.append(units.share_reached(stored))
    return result


_DATABASE_RULES: list[Rule[Any]] = [
    *STORED_PAPER_RULES,
    *INDEX_RULES,
    *METADATA_RULES,
    *vectors.RULES,
    *findable.RULES,
]
# The rules that every vault is held to.
VAULT_RULES: list[Rule[Any]] = [*WHOLE_RULES, *PAPER_RULES, *_DATABASE_RULES]
# They join the others when there are labelled queries.
QUERY_RULES: list[Rule[Any]] = [*labelled.QUERY_RULES, *labelled.RULES]
# About 40 ms of work: worth a message to another process, and soon over when the last one waits.
BATCH_SIZE = 10


def open_vault(root: Path) -> Vault:
    """Raise InputError unless `root` is a vault with something to check."""
    vault = Vault.at(root)
    if not any(map(_is_ready, map(vault.paper, vault.keys_on_disk()))) and not _databases(vault):
        raise InputError(f"{root} has nothing to check: {no_papers(vault)}, and no database")
    return vault


def check_vault(
    root: str | Path, *, search: Search | None = None, queries: Queries | None = None
) -> Verdict:
    """Run every vault rule, in this process. Nothing under `root` is written.

    `search` stands in for the stored index of the papers' text. With labelled `queries`, the
    verdict's measures also hold the search's scores. Both are as for `measure_search`.
    """
    options = SearchOptions(search, queries=() if queries is None else read_queries(queries))
    return check_in_batches(root, partial(map, check_batch), lambda _progress: None, options)


def check_in_batches(
    root: str | Path,
    check_all: Callable[[Iterator[Batch]], Iterable[CheckedBatch]],
    tell: Callable[[str], None],
    options: SearchOptions,
) -> Verdict:
    """`check_all` gives each batch's result, in order. `tell` hears how far the check has come."""
    vault = open_vault(Path(root))
    verdict, survey = Verdict(str(root)), Survey(vault)
    with contextlib.ExitStack() as stack:
        for path in _databases(vault):
            _open_database(path, survey, stack)
        ready = _ready_papers(survey)
        of_indexes = Verdict(verdict.source)

        def jobs() -> Iterator[Batch]:
            yield from _batches(ready, survey, verdict.source)
            for database in survey.databases:  # While other processes check the last batches.
                tell(f"the indexes of {database.name}")
                of_indexes.apply(INDEX_RULES, Indexes(database), database.name, database.name)

        for result in check_all(jobs()):
            verdict.add(result.verdict)
            survey.checked += result.checked
            survey.pending += result.pending
            survey.samples |= result.samples
            tell(f"{len(survey.checked)} of {len(ready)} papers")
        verdict.add(of_indexes)
        for database in survey.databases:
            tell(f"the metadata and vectors of {database.name}")
            _check_database(database, survey, verdict)
        tell("searching for each paper")
        _check_findability(survey, options, verdict)
        if options.queries:
            tell("the labelled queries")
            _check_queries(survey, options, verdict)
        verdict.apply(WHOLE_RULES, survey, vault.root.resolve().name)
    verdict.skip(PAPER_RULES, "no paper is ready")
    verdict.skip(_DATABASE_RULES, "no paper is in a readable database")
    verdict.notes[:0] = _notes(survey, verdict)
    return verdict


def _check_database(database: MemoryDatabase, survey: Survey, verdict: Verdict) -> None:
    name = database.name
    verdict.apply(METADATA_RULES, Surveyed(database, survey), name, name)
    verdict.apply(vectors.RULES, vectors.Embedded(database, survey), name, name)
    verdict.measures += mean_share(name, verdict.measures)


def _check_findability(survey: Survey, options: SearchOptions, verdict: Verdict) -> None:
    search = options.search
    results = [findable.in_stored_indexes(d, survey, text=not search) for d in survey.databases]
    if search:
        results.append(findable.through_search(search, options.name, survey))
    for found in results:
        verdict.apply(findable.RULES, found, found.name, found.name)
    for found in results[-1:] if search else results:
        verdict.measures += found.measures()


def _check_queries(survey: Survey, options: SearchOptions, verdict: Verdict) -> None:
    verdict.apply(labelled.QUERY_RULES, (survey, options.queries), "the queries")
    searches: dict[str, Search | None] = {options.name: options.search}
    if survey.databases and not options.search:
        searches = {database.name: StoredSearch(database) for database in survey.databases}
    for name, search in searches.items():
        scored = labelled.Scored(name, search, survey, options)
        verdict.apply(labelled.RULES, scored, name, name)
        verdict.measures += scored.measures()
        verdict.notes += scored.notes()


def _databases(vault: Vault) -> list[Path]:
    """A log without its database, or a link to none, shows that there should be one."""
    paths = (vault.upstream_database, vault.database)
    return [path for path in paths if os.path.lexists(path) or Path(f"{path}-wal").exists()]


def _is_ready(folder: PaperFolder) -> bool:
    return folder.blocks.exists() and not folder.pending_marker.exists()


def _open_database(path: Path, survey: Survey, stack: contextlib.ExitStack) -> None:
    try:
        survey.databases.append(MemoryDatabase(stack.enter_context(snapshot(path)), path.name))
    except (InputError, sqlite3.Error) as error:
        survey.unreadable_databases[path.name] = str(error)


def _ready_papers(survey: Survey) -> list[str]:
    """Return their keys, and note why each of the others is passed over."""
    ready = []
    for folder in map(survey.vault.paper, survey.vault.keys_on_disk()):
        if _is_ready(folder):
            ready.append(folder.key)
        elif folder.pending_marker.exists():
            survey.pending.append(folder.key)
        else:
            survey.without_blocks.append(folder.key)
    return ready


def _batches(ready: list[str], survey: Survey, source: str) -> Iterator[Batch]:
    for start in range(0, len(ready), BATCH_SIZE):
        keys = ready[start : start + BATCH_SIZE]
        rows = {key: [database.rows_of(key) for database in survey.databases] for key in keys}
        yield Batch(source, survey.vault, rows, {key: survey.item(key) for key in keys})


def _notes(survey: Survey, verdict: Verdict) -> Iterator[str]:
    databases = [
        f"{database.name} (schema {database.schema or 'unknown'})" for database in survey.databases
    ]
    yield "checked " + " and ".join([counted(len(survey.checked), "paper"), *databases])
    for keys, why in (
        (survey.without_blocks, "without a blocks file"),
        (survey.pending, "being rewritten (result-hash.pending)"),
    ):
        if keys:
            yield f"skipped {counted(len(keys), 'paper')} {why}: {some(keys)}"
    if not survey.databases and not survey.unreadable_databases:
        yield f"skipped the databases: no paperforge.db or qgen.db is in {survey.vault.indexes}"
    # A plain build passes over a paper whose files are unchanged, whatever became of its rows.
    ours = survey.vault.database.name
    if any(ours in error.message for error in verdict.errors):
        yield f"to build {ours} again, run `qgen memory build --force`"

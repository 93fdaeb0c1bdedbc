"""The order in which the rules read a vault."""

import asyncio
import contextlib
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pytest_qgen.formats.files import InputError, collector_paused
from pytest_qgen.formats.vault.database import MemoryDatabase, PaperRows
from pytest_qgen.formats.vault.layout import PaperFolder, Vault
from pytest_qgen.formats.vault.queries import Queries, read_queries
from pytest_qgen.formats.vault.snapshot import snapshot
from pytest_qgen.formats.vault.vectors import Chunks
from pytest_qgen.rules.findings import NothingToCheck, Rule, Verdict, counted, some
from pytest_qgen.rules.search import quality
from pytest_qgen.rules.search.hits import Search
from pytest_qgen.rules.search.imitation import StoredSearch
from pytest_qgen.rules.search.quality import SearchOptions, judge_search
from pytest_qgen.rules.vault import (
    files,
    findable,
    freshness,
    hidden,
    objects,
    text,
    tree,
    units,
    vectors,
    whole,
)
from pytest_qgen.rules.vault.database import INDEX_RULES, METADATA_RULES, DatabaseInVault, Indexes
from pytest_qgen.rules.vault.paper import Listing, Paper, Sample, sample_of
from pytest_qgen.rules.vault.stored import StoredPaper
from pytest_qgen.rules.vault.vector_values import texts_to_embed_again, unlike_the_model
from pytest_qgen.rules.vault.whole import Census, no_papers

if TYPE_CHECKING:
    from pytest_qgen.models import Embedder

PAPER_RULES = [*files.RULES, *tree.RULES, *text.RULES]
STORED_PAPER_RULES = [*units.RULES, *objects.RULES, *freshness.RULES, *hidden.RULES]
_DATABASE_RULES: list[Rule[Any]] = [
    *STORED_PAPER_RULES,
    *INDEX_RULES,
    *METADATA_RULES,
    *vectors.RULES,
    *findable.RULES,
]
# The rules that every vault is held to.
VAULT_RULES: list[Rule[Any]] = [*whole.RULES, *PAPER_RULES, *_DATABASE_RULES]
# They join the others when there are labelled queries.
QUERY_RULES: list[Rule[Any]] = [*whole.QUERY_RULES, *quality.RULES]
# About 40 ms of work: enough to be worth sending to another process.
BATCH_SIZE = 10


@dataclass
class Batch:
    """Some papers, each with its rows in every database, so that all judge one snapshot."""

    source: str
    papers: list[tuple[str, Listing, list[PaperRows]]]


@dataclass
class CheckedBatch:
    """What the rules found in a batch, and which of its papers they read."""

    verdict: Verdict
    checked: list[str] = field(default_factory=list)
    pending: list[str] = field(default_factory=list)
    without_blocks: list[str] = field(default_factory=list)
    samples: dict[str, Sample] = field(default_factory=dict)
    # Each a database, and a paper whose hits its program drops.
    hidden: list[tuple[str, str]] = field(default_factory=list)


def open_vault(root: Path) -> Vault:
    """Raise InputError unless `root` is a vault with something to check."""
    vault = Vault.at(root)
    if not any(map(_is_ready, map(vault.paper, vault.keys_on_disk()))) and not _databases(vault):
        raise InputError(f"{root} has nothing to check: {no_papers(vault)}, and no database")
    return vault


def check_vault(
    root: str | Path,
    *,
    search: Search | None = None,
    queries: Queries | None = None,
    qrels: str | Path | None = None,
    embedder: "Embedder | None" = None,
) -> Verdict:
    """Run every vault rule, in this process. Nothing under `root` is written.

    `search` stands in for the stored index of the papers' text. With labelled `queries`, the
    verdict's measures also hold the search's scores. They and `qrels` are as for `measure_search`.
    A few stored vectors of each paper are compared with those of `embedder`, which is by default
    the model at QGEN_EMBED_*, if one is set.
    """
    judged = () if queries is None else read_queries(queries, qrels)
    options = SearchOptions({"search": search} if search else {}, judged)
    verdict = check_in_batches(root, partial(map, check_batch), lambda _progress: None, options)
    if has_vectors(verdict) and (embedder or os.environ.get("QGEN_EMBED_BASE_URL")):
        with ThreadPoolExecutor(1) as thread:  # The caller's own may be running an event loop.
            verdict.add(thread.submit(asyncio.run, check_vectors(root, embedder)).result())
    return verdict


def check_in_batches(
    root: str | Path,
    check_all: Callable[[Iterator[Batch]], Iterable[CheckedBatch]],
    tell: Callable[[str], None],
    options: SearchOptions,
) -> Verdict:
    """`check_all` gives each batch's result, in order. `tell` hears how far the check has come."""
    vault = open_vault(Path(root))
    verdict, census = Verdict(str(root)), Census(vault, options)
    with contextlib.ExitStack() as stack:
        for path in _databases(vault):
            _open_database(path, census, stack)
        of_indexes = Verdict(verdict.source)

        def jobs() -> Iterator[Batch]:
            yield from _batches(census, verdict.source)
            for database in census.databases:  # While other processes check the last batches.
                tell(f"the indexes of {database.name}")
                of_indexes.apply(INDEX_RULES, Indexes(database), database.name, database.name)

        for result in check_all(jobs()):
            _take_in(result, census, verdict)
            done = len(census.checked) + len(census.pending) + len(census.without_blocks)
            tell(f"{done} of {len(census.on_disk)} papers")
        verdict.add(of_indexes)
        for database in census.databases:
            tell(f"the metadata and vectors of {database.name}")
            _check_database(database, census, verdict)
        tell("searching for each paper")
        _check_findability(census, verdict)
        if options.queries:
            tell("the labelled queries")
            _check_queries(census, verdict)
        verdict.apply(whole.RULES, census, vault.root.resolve().name)
    verdict.skip(PAPER_RULES, "no paper is ready")
    verdict.skip(_DATABASE_RULES, "no paper is in a readable database")
    verdict.notes[:0] = _notes(census)
    return verdict


@collector_paused()
def check_batch(batch: Batch) -> CheckedBatch:
    """Run the rules about single papers. This may be in another process."""
    result = CheckedBatch(verdict := Verdict(batch.source))
    for key, listing, databases in batch.papers:
        paper = Paper(key, listing)
        if is_ready := _is_ready(paper.folder):
            result.checked.append(key)
            verdict.apply(PAPER_RULES, paper, key)
            if listing.item and (sample := sample_of(paper)):
                result.samples[key] = sample
        else:
            is_pending = paper.folder.pending_marker.exists()
            (result.pending if is_pending else result.without_blocks).append(key)
        for rows in databases:
            stored, earlier = StoredPaper(paper, rows), len(verdict.findings)
            if is_ready:
                verdict.apply(STORED_PAPER_RULES, stored, key, rows.database)
                with contextlib.suppress(NothingToCheck):
                    verdict.measures.append(units.share_reached(stored))
            elif rows.manifest:
                verdict.apply(hidden.RULES, stored, key, rows.database)
            if hidden.is_hidden(stored, {finding.rule for finding in verdict.findings[earlier:]}):
                result.hidden.append((rows.database, key))
    return result


def has_vectors(verdict: Verdict) -> bool:
    return "vectors-sound" in verdict.checked


async def check_vectors(root: str | Path, embedder: "Embedder | None") -> Verdict:
    """Run the one rule that asks a model: by default, the one at QGEN_EMBED_*."""
    if embedder is None:
        from pytest_qgen.models import EmbeddingClient, Endpoint

        async with EmbeddingClient(Endpoint.from_environment("EMBED")) as client:
            return await check_vectors(root, client)
    vault, verdict = Vault.at(Path(root)), Verdict(str(root))
    for path in _databases(vault):
        samples, model = {}, ""
        # Other rules report a database that cannot be read.
        with contextlib.suppress(InputError, sqlite3.Error), snapshot(path) as connection:
            store = vectors.store_of(database := MemoryDatabase(connection, path.name))
            if isinstance(store, Chunks):
                model = store.model
            else:
                _, model = vectors.configured_model(database, vault)
            samples = texts_to_embed_again(store) if store.is_embedded else {}
        if samples and model != embedder.model:
            reason = (
                f"{path.name} has vectors of {model}, and the model at hand is {embedder.model}"
            )
            verdict.skip(vectors.MODEL_RULES, reason)
        elif any(samples.values()):
            found = await unlike_the_model(samples, embedder)
            verdict.apply(vectors.MODEL_RULES, found, path.name, path.name)
    verdict.skip(vectors.MODEL_RULES, "no database holds vectors to compare")
    return verdict


def _take_in(result: CheckedBatch, census: Census, verdict: Verdict) -> None:
    verdict.add(result.verdict)
    census.checked += result.checked
    census.pending += result.pending
    census.without_blocks += result.without_blocks
    census.samples |= result.samples
    for database, key in result.hidden:
        census.hidden[database].add(key)


def _check_database(database: MemoryDatabase, census: Census, verdict: Verdict) -> None:
    name = database.name
    if database.revision.hides_unproven:
        census.hidden[name] |= database.paper_keys() - census.on_disk
    verdict.apply(METADATA_RULES, DatabaseInVault(database, census), name, name)
    verdict.apply(vectors.RULES, vectors.Embedded(database, census), name, name)
    verdict.measures += units.mean_share(name, verdict.measures)


def _check_findability(census: Census, verdict: Verdict) -> None:
    searches = census.options.searches
    stored = [findable.in_stored_indexes(d, census, text=not searches) for d in census.databases]
    own = [findable.through_search(search, name, census) for name, search in searches.items()]
    for found in stored + own:
        verdict.apply(findable.RULES, found, found.name, found.name)
    verdict.measures += [measure for found in own or stored for measure in found.measures()]


def _check_queries(census: Census, verdict: Verdict) -> None:
    verdict.apply(whole.QUERY_RULES, census, "the queries")
    stored = {d.name: StoredSearch(d, census.hidden[d.name]) for d in census.databases}
    searches: Mapping[str, Search | None] = census.options.searches or stored or {"search": None}
    for name, search in searches.items():
        judge_search(verdict, name, search, census.options, vault=census.vault.root)


def _databases(vault: Vault) -> list[Path]:
    """A log without its database, or a link to none, shows that there should be one."""
    paths = (vault.upstream_database, vault.database)
    return [path for path in paths if os.path.lexists(path) or Path(f"{path}-wal").exists()]


def _is_ready(folder: PaperFolder) -> bool:
    return folder.blocks.exists() and not folder.pending_marker.exists()


def _open_database(path: Path, census: Census, stack: contextlib.ExitStack) -> None:
    try:
        census.databases.append(MemoryDatabase(stack.enter_context(snapshot(path)), path.name))
    except (InputError, sqlite3.Error) as error:
        census.unreadable_databases[path.name] = str(error)


def _batches(census: Census, source: str) -> Iterator[Batch]:
    keys = sorted(census.on_disk)
    for start in range(0, len(keys), BATCH_SIZE):
        papers = [
            (key, census.listing(key), [database.rows_of(key) for database in census.databases])
            for key in keys[start : start + BATCH_SIZE]
        ]
        yield Batch(source, papers)


def _notes(census: Census) -> Iterator[str]:
    databases = [
        f"{database.name} (schema {database.schema or 'unknown'})" for database in census.databases
    ]
    yield "checked " + " and ".join([counted(len(census.checked), "paper"), *databases])
    for keys, noun, why in (
        (census.without_blocks, "paper", "without a blocks file"),
        (census.pending, "paper", "being rewritten (result-hash.pending)"),
        (census.set_aside, "folder", "that the library omits, each a copy or no paper"),
    ):
        if keys:
            yield f"skipped {counted(len(keys), noun)} {why}: {some(keys)}"
    if not census.databases and not census.unreadable_databases:
        yield f"skipped the databases: no paperforge.db or qgen.db is in {census.vault.indexes}"

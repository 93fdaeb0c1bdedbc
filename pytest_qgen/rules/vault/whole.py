"""Rules about the vault as a whole."""

import contextlib
import time
from collections import defaultdict
from pathlib import Path

from pytest_qgen.formats.files import InputError, read_bytes, read_json
from pytest_qgen.formats.vault.artifacts import PaperMeta, is_plain_utf8
from pytest_qgen.formats.vault.database import MemoryDatabase
from pytest_qgen.formats.vault.layout import LibraryItem, Vault
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet, counted, some
from pytest_qgen.rules.search.quality import SearchOptions
from pytest_qgen.rules.vault.hidden import REWRITE_SECONDS
from pytest_qgen.rules.vault.paper import Listing, Sample
from pytest_qgen.rules.vault.problems import NEW_DATABASE, RENDER, Problems, about, cause_of


class Census:
    """What a pass over the vault came upon."""

    def __init__(self, vault: Vault, options: SearchOptions) -> None:
        self.vault, self.options = vault, options
        self.checked: list[str] = []
        self.pending: list[str] = []
        self.without_blocks: list[str] = []
        self.databases: list[MemoryDatabase] = []
        self.unreadable_databases: dict[str, str] = {}
        self.library_problem = ""
        # What to search for, of each listed paper that has prose.
        self.samples: dict[str, Sample] = {}
        # For each database, the papers whose hits its program drops.
        self.hidden: defaultdict[str, set[str]] = defaultdict(set)
        # What the library index lists, if there is one.
        self.items: dict[str, LibraryItem] | None = None
        try:
            self.items = vault.library()
        except InputError as error:
            self.library_problem = str(error)
        self.not_plain = tuple(filter(_is_not_plain, (vault.config_file, vault.library_file)))
        self.on_disk = set(vault.keys_on_disk())
        # Copies of a paper's folder, and what a backup or sync tool keeps among the papers.
        self.set_aside = sorted(filter(self._is_no_paper, self.on_disk))
        self.on_disk -= set(self.set_aside)

    def lists(self, key: str) -> bool:
        """Without a library index, every paper counts as listed."""
        return self.items is None or key in self.items

    def listing(self, key: str) -> Listing:
        item = LibraryItem(key) if self.items is None else self.items.get(key)
        return Listing(self.vault, item, self.not_plain)

    def _is_no_paper(self, key: str) -> bool:
        if self.lists(key):
            return False
        folder = self.vault.paper(key)
        with contextlib.suppress(InputError):
            original = read_json(folder.meta, PaperMeta).zotero_key or ""
            # A folder that is named like a paper is checked as one, whatever its files say.
            is_like_a_key = key.isalnum() and len(key) == len(original)
            return original in self.on_disk and original != key and not is_like_a_key
        return not any(path.exists() for path in (folder.meta, folder.blocks, folder.fulltext))


def _is_not_plain(path: Path) -> bool:
    with contextlib.suppress(InputError):
        return not is_plain_utf8(read_bytes(path))
    return False


RULES = RuleSet[Census]()


def no_papers(vault: Vault) -> str:
    return f"no paper under {vault.ocr} has a finished blocks file"


@RULES.rule(
    "vault-has-papers",
    "TC-7.1",
    wrong="No paper has finished OCR output, so nothing was checked.",
    remedy="give the vault's own folder, or run its OCR first",
)
def vault_has_papers(census: Census) -> Problems:
    if not census.checked:
        yield Problem(f"nothing to check: {no_papers(census.vault)}", identity="no papers")


@RULES.rule(
    "papers-checked",
    "TC-7.1",
    wrong="Most papers are marked as being rewritten, and were not checked.",
    remedy="let the OCR finish; if it has stopped, make the files again",
    command="qgen --vault={source} repair files",
)
def papers_checked(census: Census) -> Problems:
    if not census.checked:
        raise NothingToCheck("no paper is ready")
    if len(census.pending) > len(census.checked):
        share = f"{len(census.checked)} of {len(census.checked) + len(census.pending)} papers"
        text = f"only {share} could be checked; the others have a result-hash.pending"
        yield Problem(text, identity="pending", size=len(census.pending) / len(census.checked))


@RULES.rule(
    "papers-structured",
    "TC-7.1",
    "warning",
    wrong="Most papers have no structured OCR output, and were not checked.",
    remedy="run the OCR of the others",
)
def papers_structured(census: Census) -> Problems:
    if not census.checked:
        raise NothingToCheck("no paper is ready")
    if 2 * (without := len(census.without_blocks)) > len(census.on_disk):
        text = (
            f"{without} of {len(census.on_disk)} papers have no blocks file, and were not checked"
        )
        yield Problem(text, identity="no blocks", size=without / len(census.on_disk))


@RULES.rule(
    "rewrite-finished",
    "TC-7.1",
    "warning",
    wrong="A rewrite of these papers' files was cut short.",
    **RENDER,
)
def rewrite_finished(census: Census) -> Problems:
    if not census.checked and not census.pending:
        raise NothingToCheck("no paper has a blocks file")
    for key in census.pending:
        with contextlib.suppress(OSError):  # The rewrite has just ended.
            begun = census.vault.paper(key).pending_marker.stat().st_mtime
            if time.time() - begun > REWRITE_SECONDS:
                text = "its result-hash.pending is over an hour old, so a rewrite was cut short"
                yield Problem(f"{text} and no rule has checked it", key, "stale marker")


@RULES.rule(
    "library-readable",
    "TC-7.1",
    wrong="The library index is missing or cannot be read.",
    remedy="restore formal-library.json, or have PaperForge write it again from Zotero's export",
)
def library_readable(census: Census) -> Problems:
    name = census.vault.library_file.name
    if census.library_problem:
        yield Problem(census.library_problem, name, cause_of(census.library_problem))
    elif census.items is None:
        if not any(
            "canonical_index_hash" in d.meta for d in census.databases if not d.revision.is_ours
        ):
            raise NothingToCheck("the vault has no library index")
        yield Problem(
            "it is missing, though PaperForge built its database from one", name, "missing"
        )


@RULES.rule(
    "paper-listed",
    "TC-7.1",
    "warning",
    wrong=(
        "These papers have OCR output, but the library does not list them, so no search finds them."
    ),
    remedy="put them back in Zotero and sync, or delete their folders",
)
def paper_listed(census: Census) -> Problems:
    if census.items is None or not census.checked:
        raise NothingToCheck("no library index or no paper could be read")
    for key in census.checked:
        if not census.lists(key):
            text = "it has OCR output, but the library index omits it, so a build passes it by"
            yield Problem(text, key, "unlisted")


@RULES.rule(
    "library-complete",
    "TC-7.1",
    wrong="The library index has lost most of the papers, so no search finds them.",
    remedy="export the whole library from Zotero again, and sync",
)
def library_complete(census: Census) -> Problems:
    """People take a paper out of their library now and then, but not most of them."""
    if census.items is None or not census.checked:
        raise NothingToCheck("no library index or no paper could be read")
    unlisted = [key for key in census.checked if not census.lists(key)]
    if 2 * len(unlisted) > len(census.checked):
        text = f"it omits {len(unlisted)} of the {len(census.checked)} papers that have OCR output"
        yield Problem(text, census.vault.library_file.name, "cut short", len(unlisted))


@RULES.rule(
    "blocks-present",
    "TC-7.1",
    "warning",
    wrong="These papers have lost their blocks file or their folder.",
    **RENDER,
)
def blocks_present(census: Census) -> Problems:
    """A pending or legacy paper has no blocks file either, but nothing that was made from one."""
    if not census.checked and not census.without_blocks:
        raise NothingToCheck("no paper is ready")
    for folder in map(census.vault.paper, census.without_blocks):
        if left := [path.name for path in (folder.tree, folder.role_index) if path.exists()]:
            text = f"it has {' and '.join(left)} but no {folder.blocks.name}"
            yield Problem(f"{text}, so a build leaves its text out", folder.key, "no blocks")
    for key, item in (census.items or {}).items():
        if key and key not in census.on_disk and (item.ocr_status or "").startswith("done"):
            text = "the library index says that its OCR is done, but it has no folder"
            yield Problem(text, key, "no folder")


@RULES.rule(
    "database-built",
    "TC-5.1",
    "warning",
    wrong="The vault has no database, so nothing can search it.",
    remedy="build a database",
    command="qgen --vault={source} memory build",
)
def database_built(census: Census) -> Problems:
    if census.options.searches:
        raise NothingToCheck("your own search stands in for a database")
    if not (census.databases or census.unreadable_databases or any(database_present(census))):
        text = "it has no paperforge.db or qgen.db, so no search of it was tried"
        yield Problem(text, census.vault.indexes.name, "none")


@RULES.rule(
    "database-present",
    "TC-5.1",
    wrong="A database that this vault had is gone.",
    remedy=(
        "restore it, or build a new one; if you meant to drop it, delete what is left of it "
        "and update the baseline"
    ),
    command="qgen --vault={source} repair database",
)
def database_present(census: Census) -> Problems:
    """Its program leaves locks beside a database, and a sync tool leaves copies."""
    present = {database.name for database in census.databases} | census.unreadable_databases.keys()
    for path in (census.vault.upstream_database, census.vault.database):
        traces = sorted(each.name for each in path.parent.glob(f"*{path.stem}*.db*"))
        traces += ["the baseline"] if path.name in census.options.databases else []
        if traces and path.name not in present:
            text = f"it is gone, so its search finds nothing; it is known from {some(traces)}"
            yield Problem(text, path.name, "gone")


@RULES.rule(
    "database-readable",
    "TC-5.1",
    wrong="A database is damaged, and cannot be searched.",
    **NEW_DATABASE,
)
def database_readable(census: Census) -> Problems:
    if not census.databases and not census.unreadable_databases:
        raise NothingToCheck("the vault has no database")
    for name, problem in census.unreadable_databases.items():
        text = f"not a usable memory database ({problem})"
        yield Problem(text, name, problem.partition(":")[0])


@RULES.rule(
    "database-removed-paper",
    "TC-7.6",
    wrong="A database still answers with papers whose text is gone.",
    remedy="restore their blocks files, or drop them from the database",
    command="qgen --vault={source} repair units -- {subjects}",
)
def database_removed_paper(census: Census) -> Problems:
    if not census.databases:
        raise NothingToCheck("the vault has no readable database")
    for database in census.databases:
        for key in sorted(database.paper_keys() - {*census.checked, *census.pending}):
            text = f"{database.name} still holds it, but it has no blocks file"
            yield Problem(text, key, database.name)


QUERY_RULES = RuleSet[Census]()


@QUERY_RULES.rule(
    "queries-known",
    "TC-6.1",
    "warning",
    wrong="Some queries name papers that the vault does not have.",
    remedy="correct the keys, or drop those queries",
)
def queries_known(census: Census) -> Problems:
    known = {*census.on_disk, *(census.items or ())}
    if unknown := sorted({query.paper for query in census.options.queries} - known):
        papers = f"{counted(len(unknown), 'paper')} that the vault does not have"
        yield about("unknown", unknown, f"the queries name {papers}: {some(unknown)}")

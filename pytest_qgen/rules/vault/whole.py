"""Rules about the vault as a whole."""

import contextlib
import time

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.vault.database import MemoryDatabase
from pytest_qgen.formats.vault.layout import LibraryItem, Vault
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet
from pytest_qgen.rules.vault.paper import Problems, Sample, cause_of

# After so many seconds, PaperForge too takes a rewrite for abandoned.
_HOUR = 3600


class Survey:
    """What a pass over the vault came upon."""

    def __init__(self, vault: Vault) -> None:
        self.vault = vault
        self.checked: list[str] = []
        self.pending: list[str] = []
        self.without_blocks: list[str] = []
        self.databases: list[MemoryDatabase] = []
        self.unreadable_databases: dict[str, str] = {}
        self.library_problem = ""
        self.on_disk = set(vault.keys_on_disk())
        # What to search for, of each listed paper that has prose.
        self.samples: dict[str, Sample] = {}
        # What the library index lists, if there is one.
        self.items: dict[str, LibraryItem] | None = None
        try:
            self.items = vault.library()
        except InputError as error:
            self.library_problem = str(error)

    def lists(self, key: str) -> bool:
        """Without a library index, every paper counts as listed."""
        return self.item(key) is not None

    def item(self, key: str) -> LibraryItem | None:
        return LibraryItem(key) if self.items is None else self.items.get(key)


RULES = RuleSet[Survey]()


def no_papers(vault: Vault) -> str:
    return f"no paper under {vault.ocr} has a finished blocks file"


@RULES.rule("vault-has-papers", "TC-7.1")
def vault_has_papers(survey: Survey) -> Problems:
    if not survey.checked:
        yield Problem(f"nothing to check: {no_papers(survey.vault)}", identity="no papers")


@RULES.rule("papers-checked", "TC-7.1", remedy="let the OCR finish, or run it again")
def papers_checked(survey: Survey) -> Problems:
    if not survey.checked:
        raise NothingToCheck("no paper is ready")
    if len(survey.pending) > len(survey.checked):
        share = f"{len(survey.checked)} of {len(survey.checked) + len(survey.pending)} papers"
        text = f"only {share} could be checked; the others have a result-hash.pending"
        yield Problem(text, identity="pending", size=len(survey.pending) / len(survey.checked))


@RULES.rule("papers-structured", "TC-7.1", "warning", "run the OCR of the others")
def papers_structured(survey: Survey) -> Problems:
    if not survey.checked:
        raise NothingToCheck("no paper is ready")
    if 2 * (without := len(survey.without_blocks)) > len(survey.on_disk):
        text = (
            f"{without} of {len(survey.on_disk)} papers have no blocks file, and were not checked"
        )
        yield Problem(text, identity="no blocks", size=without / len(survey.on_disk))


@RULES.rule("rewrite-finished", "TC-7.1", "warning", "render the paper again")
def rewrite_finished(survey: Survey) -> Problems:
    if not survey.checked and not survey.pending:
        raise NothingToCheck("no paper has a blocks file")
    for key in survey.pending:
        with contextlib.suppress(OSError):  # The rewrite has just ended.
            if time.time() - survey.vault.paper(key).pending_marker.stat().st_mtime > _HOUR:
                text = "its result-hash.pending is over an hour old, so a rewrite was cut short"
                yield Problem(f"{text} and no rule has checked it", key, "stale marker")


@RULES.rule("library-readable", "TC-7.1")
def library_readable(survey: Survey) -> Problems:
    name = survey.vault.library_file.name
    if survey.library_problem:
        yield Problem(survey.library_problem, name, cause_of(survey.library_problem))
    elif survey.items is None:
        if not any(
            "canonical_index_hash" in d.meta for d in survey.databases if not d.revision.is_ours
        ):
            raise NothingToCheck("the vault has no library index")
        yield Problem(
            "it is missing, though PaperForge built its database from one", name, "missing"
        )


@RULES.rule("paper-listed", "TC-7.1", "warning")
def paper_listed(survey: Survey) -> Problems:
    if survey.items is None or not survey.checked:
        raise NothingToCheck("no library index or no paper could be read")
    for key in survey.checked:
        if not survey.lists(key):
            text = "it has OCR output, but the library index omits it, so a build passes it by"
            yield Problem(text, key, "unlisted")


@RULES.rule("blocks-present", "TC-7.1", "warning")
def blocks_present(survey: Survey) -> Problems:
    """A pending or legacy paper has no blocks file either, but nothing that was made from one."""
    if not survey.checked and not survey.without_blocks:
        raise NothingToCheck("no paper is ready")
    for folder in map(survey.vault.paper, survey.without_blocks):
        if left := [path.name for path in (folder.tree, folder.role_index) if path.exists()]:
            text = (
                f"it has {' and '.join(left)} but no {folder.blocks.name}, so a build leaves its "
                "text out; restore that file or run the OCR again"
            )
            yield Problem(text, folder.key, "no blocks")
    for key, item in (survey.items or {}).items():
        if key and key not in survey.on_disk and (item.ocr_status or "").startswith("done"):
            text = "the library index says that its OCR is done, but it has no folder"
            yield Problem(f"{text}; restore it or run the OCR again", key, "no folder")


@RULES.rule("database-readable", "TC-5.1")
def database_readable(survey: Survey) -> Problems:
    if not survey.databases and not survey.unreadable_databases:
        raise NothingToCheck("the vault has no database")
    for name, problem in survey.unreadable_databases.items():
        text = f"not a usable memory database ({problem}); restore it or build it again"
        yield Problem(text, name, problem.partition(":")[0])


@RULES.rule("database-removed-paper", "TC-7.6")
def database_removed_paper(survey: Survey) -> Problems:
    if not survey.databases:
        raise NothingToCheck("the vault has no readable database")
    for database in survey.databases:
        for key in sorted(database.paper_keys() - {*survey.checked, *survey.pending}):
            remedy = "restore that file, or build again to drop the paper"
            text = f"{database.name} still holds it, but it has no blocks file; {remedy}"
            yield Problem(text, key, database.name)

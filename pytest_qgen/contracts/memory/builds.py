"""The index stays true to its units, and a build after any change equals a fresh one."""

import shutil
from collections.abc import Callable
from pathlib import Path

import pytest

from pytest_qgen.contracts.marks import expect, has, needs, require, verifies
from pytest_qgen.contracts.memory.adapter import MOSS, TextIndex, prepare
from pytest_qgen.contracts.memory.paper_set import PaperSet
from pytest_qgen.formats.files import write_json

FEW = (MOSS, "BEES0004", "TIDE0006")


def _retitle(papers: PaperSet) -> None:
    with papers.library() as items:
        items[0]["title"] = "An afternoon on the roof"


CHANGES: dict[str, Callable[[PaperSet], object]] = {
    "reworded": lambda papers: papers.reword(MOSS, "fortnight", "afternoon"),
    "caption reworded": lambda papers: papers.reword(MOSS, "misting line", "afternoon sun"),
    "shortened": lambda papers: papers.add(MOSS, {"Summary": ["One afternoon."]}),
    "added": lambda papers: papers.add("AAAA0001", {"Summary": ["One afternoon."]}),
    "OCR deleted": lambda papers: shutil.rmtree(papers.vault.paper(MOSS).path),
    "unlisted": lambda papers: papers.unlist(MOSS),
    "retitled": _retitle,
}
# An index without the capability cannot show these changes.
_SHOWN_BY = {"caption reworded": "objects", "retitled": "metadata_search"}


def _expect_rebuilt(index: TextIndex, after: str, *keys: str) -> None:
    __tracebackhide__ = True
    expect(f"the papers rebuilt {after}", sorted(index.build().rebuilt), sorted(keys))


class BuildTests:
    """First builds, and builds after a change."""

    @verifies("TC-5.1", "TC-7.1")
    def test_index_holds_exactly_the_units(self, text_index: TextIndex) -> None:
        """After a first build, the SQLite index has the rows, terms and totals of the units."""
        needs(text_index.adapter, "sqlite_fts")
        text_index.use_every_paper()
        text_index.built_units()
        text_index.expect_true_sqlite_index()

    @verifies("TC-5.2", "TC-5.3")
    def test_index_stays_true_as_each_paper_is_indexed_again(self, text_index: TextIndex) -> None:
        """Indexing the same text again, a paper at a time, adds nothing to the index."""
        needs(text_index.adapter, "sqlite_fts")
        text_index.papers.keep(*FEW)
        text_index.built_units()
        before = text_index.state()
        for key in FEW:
            text_index.papers.scan_again(key)
            text_index.build()
            text_index.expect_true_sqlite_index()
        expect("the index", text_index.state(), before)

    @verifies("TC-5.4")
    def test_index_equals_a_fresh_one_after_each_change(self, text_index: TextIndex) -> None:
        """The SQLite index stays true when a paper is reworded, shortened, added or deleted."""
        needs(text_index.adapter, "sqlite_fts")
        text_index.papers.keep(*FEW)
        text_index.built_units()
        for change in ("reworded", "shortened", "added", "OCR deleted"):
            CHANGES[change](text_index.papers)
            text_index.build()
            text_index.expect_true_sqlite_index()

    @verifies("TC-7.2")
    def test_second_build_changes_nothing_and_no_build_changes_the_papers(
        self, text_index: TextIndex
    ) -> None:
        """A second build redoes and changes nothing, and no build changes a file of the papers."""
        text_index.use_every_paper()
        prepare(text_index.adapter, text_index.papers)
        paths = filter(Path.is_file, text_index.papers.root.rglob("*"))
        files = {path: path.read_bytes() for path in paths}
        text_index.built_units()
        before = text_index.state()
        again = text_index.build()
        if has(text_index.adapter, "incremental"):
            expect("the papers rebuilt", list(again.rebuilt), [])
        expect("the index", text_index.state(), before)
        changed = [path for path, content in files.items() if path.read_bytes() != content]
        expect("the files that changed", changed, [])

    @verifies("TC-7.3")
    def test_new_ocr_or_hash_file_rebuilds_that_paper_alone(self, text_index: TextIndex) -> None:
        """A new OCR of one paper, or a new result hash, rebuilds that paper and no other."""
        needs(text_index.adapter, "incremental")
        text_index.papers.keep(*FEW)
        _expect_rebuilt(text_index, "at first", *FEW)
        text_index.papers.reword(MOSS, "fortnight", "afternoon")
        _expect_rebuilt(text_index, "after a new OCR", MOSS)
        text_index.expect_first("afternoon", MOSS, "Methods")
        text_index.papers.vault.paper(MOSS).result_hash.write_bytes(b"0" * 64)
        _expect_rebuilt(text_index, "after a new result hash", MOSS)

    @verifies("TC-7.3")
    def test_changed_artifact_under_the_old_hash_rebuilds_that_paper_alone(
        self, text_index: TextIndex
    ) -> None:
        """A changed tree or blocks file is noticed, even if result-hash.txt has stayed the same."""
        needs(text_index.adapter, "incremental")
        text_index.papers.keep(*FEW)
        text_index.built_units()
        tree = text_index.papers.vault.paper(MOSS).tree
        tree.write_bytes(tree.read_bytes().replace(b"Methods", b"Designs"))
        _expect_rebuilt(text_index, "after a change of the tree", MOSS)
        text_index.papers.reword(MOSS, "fortnight", "afternoon", hash_follows=False)
        _expect_rebuilt(text_index, "after a change of the blocks", MOSS)
        text_index.expect_first("afternoon", MOSS, "Designs")

    @verifies("TC-7.4")
    def test_vault_without_an_ocr_folder_builds_empty(
        self, text_index: TextIndex, tmp_path: Path
    ) -> None:
        """A vault that has no OCR output yet builds without an error, and has no units."""
        text_index.papers.keep(MOSS)
        bare = text_index.twin(tmp_path / "bare")
        text_index.built_units()
        text_index.expect_moss_is_found()
        shutil.rmtree(bare.papers.vault.ocr)
        bare.build()
        expect("the units", list(bare.units()), [])
        bare.expect_nothing("fortnight")

    @verifies("TC-7.1")
    def test_papers_are_found_under_another_system_dir(self, text_index: TextIndex) -> None:
        """The papers are sought under the system_dir that paperforge.json names."""
        text_index.papers.keep(MOSS)
        text_index.papers.reword(MOSS, "photographs", "sketches")
        root = text_index.papers.root
        (root / "System").rename(root / "99 Data")
        config = {"schema_version": 2, "vault_config": {"system_dir": "99 Data"}}
        write_json(root / "paperforge.json", config)
        moved = TextIndex(text_index.adapter, PaperSet(root))
        moved.built_units()
        texts = [unit.text for unit in moved.found_units("sketches")]
        require(texts and "sketches" in texts[0], "a first hit with 'sketches'", texts)

    @verifies("TC-7.5")
    def test_paper_of_an_old_policy_is_rebuilt(self, text_index: TextIndex) -> None:
        """A paper whose units follow an older policy is built again under today's."""
        needs(text_index.adapter, "policy_version")
        text_index.papers.keep(*FEW)
        adapter, root, old = text_index.adapter, text_index.papers.root, "l4.body.v0"
        text_index.built_units()
        policy, before = adapter.policy_of(root, MOSS), text_index.state()
        adapter.make_outdated(root, MOSS, old)
        require(policy != old, f"a policy other than {old}", policy)
        expect("the policy that make_outdated left", adapter.policy_of(root, MOSS), old)
        require(text_index.state() != before, "other unit ids after make_outdated", "the same")
        text_index.build()
        expect("the policy after a build", adapter.policy_of(root, MOSS), policy)
        expect("the index", text_index.state(), before)

    @verifies("TC-7.6")
    @pytest.mark.parametrize("change", CHANGES)
    def test_build_after_a_change_equals_a_fresh_build(
        self, text_index: TextIndex, tmp_path: Path, change: str
    ) -> None:
        """After a change and a build, units and hits are those of a fresh build of the papers."""
        text_index.papers.keep(MOSS, "BEES0004")
        text_index.built_units()
        before = text_index.state()
        CHANGES[change](text_index.papers)
        fresh = text_index.twin(tmp_path / "fresh")
        text_index.build()
        fresh.build()
        after = fresh.state()
        if has(text_index.adapter, _SHOWN_BY.get(change, "")):
            require(after != before, "a fresh build that shows the change", "the old index")
        expect("the index, against a fresh one", text_index.state(), after)

    @verifies("TC-7.6")
    @pytest.mark.parametrize("file", ["blocks", "tree"])
    def test_unreadable_paper_is_named_and_the_rest_are_built(
        self, text_index: TextIndex, file: str
    ) -> None:
        """A paper with a damaged file is named and left out, and comes back once it is mended."""
        text_index.papers.keep(*FEW)
        path: Path = getattr(text_index.papers.vault.paper(MOSS), file)
        sound = path.read_bytes()
        path.write_bytes(sound[:-20])
        messages = text_index.build().messages
        built = {unit.paper_id for unit in text_index.units()}
        expect("the papers with units", built, set(FEW) - {MOSS})
        require(MOSS in messages, f"a message that names {MOSS}", messages)
        path.write_bytes(sound)
        text_index.built_units()
        text_index.expect_sections_hold_their_prose()

"""Whatever happened to a vault, and whenever it was built, its index equals a fresh one."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from pytest_qgen.contracts.memory.paper_set import PaperSet
from pytest_qgen.formats.files import write_json
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.rules import check_fts
from qgen_reference.memory import build_memory, discover_content, search_metadata

WORDS = ["moss", "café", "露水", "tide " * 900]
KEYS = st.sampled_from(["AAAA0001", "BBBB0002", "CCCC0003"])
PARAGRAPHS = st.lists(
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=2).map(" ".join), max_size=2
)
SECTIONS = st.dictionaries(st.sampled_from(["Aims", "Ways", "Ends"]), PARAGRAPHS, min_size=1)


def state(vault):
    """Every stored row, and every hit with its rank, which shows the index's statistics."""
    with closing(sqlite3.connect(vault.database)) as db:
        tables = ("papers", "body_units", "object_units")
        rows = [sorted(row[1:] for row in db.execute(f"SELECT * FROM {t}")) for t in tables]
        manifests = "SELECT json_remove(value, '$.built_at') FROM meta WHERE key LIKE 'manifest:%'"
        rows.append(sorted(db.execute(manifests)))
    hits = discover_content(vault, "moss cafe 露水 tide fern", 999).results
    matches = search_metadata(vault, "moss cafe 露水 untitled").matches
    return rows, {h.unit_id: h.rank for h in hits}, {m.zotero_key: m.rank for m in matches}


class History(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp(prefix="qgen-history-"))
        root = self.folder / "vault"
        write_json(root / "paperforge.json", {})
        self.papers = PaperSet(root)
        self.papers.vault.ocr.mkdir(parents=True)
        write_json(self.papers.vault.library_file, {"items": []})

    def teardown(self):
        try:
            self.build(None)
        finally:
            shutil.rmtree(self.folder)

    @initialize(first=SECTIONS, second=SECTIONS, fts=st.sampled_from([4, 5]))
    def start_built(self, first, second, fts):
        self.papers.add("AAAA0001", first)
        self.papers.add("BBBB0002", second)
        build_memory(self.papers.vault, fts=fts)

    @rule(key=KEYS, sections=SECTIONS)
    def write(self, key, sections):
        self.papers.add(key, sections)

    @rule(key=KEYS, change=st.sampled_from([b"moss", b"body_paragraph", b"}"]))
    def edit_in_place(self, key, change):
        new = {b"moss": b"fern", b"body_paragraph": b"figure_caption", b"}": b"]"}[change]
        if (path := self.papers.vault.paper(key).blocks).exists():
            path.write_bytes(path.read_bytes().replace(change, new, 1))

    @rule(key=KEYS)
    def delete(self, key):
        shutil.rmtree(self.papers.vault.paper(key).path, ignore_errors=True)

    @rule(key=KEYS)
    def unlist(self, key):
        self.papers.unlist(key)

    @rule(title=st.sampled_from(WORDS[:3]))
    def retitle(self, title):
        with self.papers.library() as items:
            for item in items[:1]:
                item["title"] = title

    @rule(fts=st.sampled_from([None, None, 4, 5]))
    def build(self, fts):
        vault = self.papers.vault
        report = build_memory(vault, fts=fts)
        fresh = Vault.at(self.papers.unbuilt_copy(Path(tempfile.mkdtemp(dir=self.folder))))
        build_memory(fresh, fts=report.fts_version)
        rows, hits, _ = found = state(vault)
        assert found == state(fresh)
        if rows[1]:
            assert hits
            assert check_fts(vault.database, "body_units_fts") == []


History.TestCase.settings = settings(
    max_examples=12,
    stateful_step_count=12,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],  # Shrinking would take minutes, and twelve steps can be read.
)


@pytest.mark.usefixtures("no_endpoints")
class TestHistory(History.TestCase):
    pass

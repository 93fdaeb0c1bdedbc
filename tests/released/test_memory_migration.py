"""A database of the format qgen-1 is searched as it is, and migrated by the next build."""

import shutil

import pytest

from pytest_qgen.models import FakeEmbedder
from qgen_reference.memory.database import Database
from tests.released.damage import DATABASE
from tests.released.test_stored_files import STORED, rows
from tests.support.cli import Qgen, endpoint_for

VERSION = "SELECT value FROM meta WHERE key = 'schema_version'"
VECTORS = "SELECT * FROM chunks JOIN chunk_vectors USING (id) ORDER BY id"


@pytest.fixture
def qgen(tmp_path):
    return Qgen(shutil.copytree(STORED / "vault", tmp_path / "vault"))


def test_search_leaves_the_old_format_and_says_what_it_lacks(qgen):
    before = (qgen.root / DATABASE).read_bytes()
    found = qgen.envelope("content-discovery", "fortnight")
    assert found["data"]["count"] == 1
    assert "older format" in found["warnings"][0]
    assert qgen.data("content-discovery", "fortnights")["count"] == 0
    assert (qgen.root / DATABASE).read_bytes() == before


@pytest.mark.parametrize("fts", ["4", "5"])
def test_build_migrates_to_what_a_fresh_build_gives_and_keeps_the_vectors(qgen, fts, monkeypatch):
    def state():
        tables = ("body_units", "object_units", "papers")
        texts = [rows(database, f"SELECT search_text FROM {name} ORDER BY 1") for name in tables]
        searches = ("content-discovery", "search")
        return texts, [qgen.envelope(search, "fortnights mosses") for search in searches]

    database, model = qgen.root / DATABASE, FakeEmbedder()
    vectors = rows(database, VECTORS)
    assert qgen.data("memory", "build", "--fts", fts)["papers_built"] == []
    assert (rows(database, VERSION), rows(database, VECTORS)) == ([("qgen-2",)], vectors)
    assert qgen.data("content-discovery", "fortnights")["count"] == 1
    with endpoint_for(model, monkeypatch):
        qgen.data("embed", "build", "--resume")
    (_stored_text_that_verifies_the_model,), *calls = model.calls
    assert {text.split()[0] for call in calls for text in call} == {"Figure", "Table"}
    migrated = state()
    database.unlink()
    qgen.data("memory", "build", "--fts", fts)
    assert state() == migrated


def test_stopped_migration_leaves_the_old_format_whole(qgen, monkeypatch):
    create = Database.create_indexes

    def stopped(db):
        create(db)
        raise KeyboardInterrupt

    monkeypatch.setattr(Database, "create_indexes", stopped)
    assert qgen.run("memory", "build").exit_code != 0
    assert rows(qgen.root / DATABASE, VERSION) == [("qgen-1",)]
    found = [qgen.data("content-discovery", word)["count"] for word in ("fortnight", "fortnights")]
    assert found == [1, 0]

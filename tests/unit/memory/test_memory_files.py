"""A vault as people, Windows and macOS really save it gives what the clean one gives."""

import asyncio
import json
import os
import sqlite3
import subprocess
import sys
import time
import unicodedata
from contextlib import closing

import pytest

from pytest_qgen import bundled
from pytest_qgen.contracts.memory.paper_set import PaperSet
from pytest_qgen.formats.files import write_json
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.models import FakeEmbedder
from qgen_reference.memory import build, search
from qgen_reference.memory.vectors import build_embeddings
from tests.support.cli import Qgen, endpoint_for

pytestmark = pytest.mark.usefixtures("no_endpoints")
TEA, LEGACY = "CHAY0007", "LEGA0012"
ODD_NAME = "我的 vault #1 100%41" + ("" if os.name == "nt" else "?mode=ro")


def small_vault(root):
    papers = PaperSet(root, bundled("vault_fixtures", "vault"))
    papers.keep(TEA, "LOAF0010", LEGACY)
    papers.vault.paper(TEA).tree.unlink()  # So that its render map is read too.
    return papers


@pytest.fixture
def papers(tmp_path):
    return small_vault(tmp_path / "vault")


def stored(root):
    """Run every build, and return all that a search can show."""
    qgen = Qgen(root)
    qgen.data("render")
    built = qgen.envelope("memory", "build")
    assert (built["error"], built.get("warnings")) == (None, None)
    vault = Vault.at(root)
    assert asyncio.run(build_embeddings(vault, FakeEmbedder())).papers_failed == {}
    queries = (
        "zotero_key, search_text FROM papers",
        "* FROM body_units",
        "* FROM object_units",
        "unit_id, section_path, page_span_json, text FROM chunks",
    )
    with closing(sqlite3.connect(vault.database)) as db:
        return [sorted(db.execute(f"SELECT {query}")) for query in queries]


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PAPERFORGE_SYSTEM_DIR", raising=False)
        tables = stored(small_vault(tmp_path_factory.mktemp("clean")).root)
    assert all(tables)
    return tables


@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [("utf-8-sig", "\n"), ("utf-8", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\r")],
)
def test_every_file_in_another_encoding_with_other_line_ends(papers, clean, encoding, line_end):
    for path in papers.root.rglob("*.*"):
        text = path.read_text("utf-8")
        text = text.replace("\n", "\n \n") if path.suffix == ".jsonl" else text
        path.write_text(f"\n{text}\n\n", encoding, newline=line_end)
    assert stored(papers.root) == clean


@pytest.mark.parametrize("mark", ["\u2028", "\x85", "\\r\\n"])
def test_line_separator_inside_a_text_parts_words_and_no_record(papers, mark):
    papers.add("MARK0001", {"Log": ["wet|moss"]})
    blocks = papers.vault.paper("MARK0001").blocks
    blocks.write_text(blocks.read_text("utf-8").replace("|", mark), "utf-8-sig")
    qgen = Qgen(papers.root)
    qgen.data("render")
    qgen.data("memory", "build")
    (hit,) = qgen.data("content-discovery", "moss")["results"]
    assert hit["unit_text"] == json.loads(f'"wet{mark}moss"')


@pytest.mark.parametrize(
    ("system_dir", "folder"),
    [
        ("SYSTEM", "System"),
        (" System. ", "System"),
        (".\\99 系统\\Data\\", "99 系统/Data"),
        ("Données", unicodedata.normalize("NFD", "Données")),
        ("{root}/Data", "Data"),
        (ODD_NAME, ODD_NAME),
    ],
)
def test_system_dir_as_another_system_spells_it(papers, clean, system_dir, folder):
    root = papers.root.resolve()
    os.renames(root / "System", root / folder)
    write_json(root / "paperforge.json", {"system_dir": system_dir.format(root=root)})
    assert stored(root) == clean
    assert (root / Qgen(root).data("status")["system_dir"]).samefile(root / folder)


def test_names_and_keys_in_another_letter_case(papers, clean):
    with papers.library() as items:
        for item in items:
            item["zotero_key"] = f"{item['zotero_key'].lower()} "
            item["fulltext_path"] = item["fulltext_path"].replace("/", "\\")
    vault = papers.vault
    write_json(config := vault.root / "paperforge.json", {"system_dir": "Data"})
    for path in (config, vault.library_file, vault.indexes, vault.ocr, vault.ocr.parent):
        path.rename(path.with_name(path.name.upper()))
    (vault.root / "System").rename(vault.root / "data")
    assert list(Qgen(vault.root).data("render", TEA.lower())["papers_rendered"]) == [TEA]
    assert stored(vault.root) == clean


def test_two_folders_that_differ_only_in_case_are_not_chosen_between(papers):
    if (papers.root / "SYSTEM").exists():
        pytest.skip("this file system ignores case")
    (papers.root / "SYSTEM").mkdir()
    write_json(papers.root / "paperforge.json", {"system_dir": "system"})
    assert "may mean SYSTEM or System; rename one" in Qgen(papers.root).run("status").stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_blank_legacy_text_is_nothing_to_embed(papers, encoding):
    papers.vault.paper(LEGACY).fulltext.write_text("\n", encoding)
    *_, chunks = stored(papers.root)
    assert {unit_id[:8] for unit_id, *_ in chunks} == {TEA, "LOAF0010"}


def test_legacy_text_in_a_code_page_is_named(papers, fake_embedder, monkeypatch):
    qgen = Qgen(papers.root)
    stored(papers.root)
    papers.vault.paper(LEGACY).fulltext.write_text("Café", "cp1252")
    with endpoint_for(fake_embedder, monkeypatch):
        assert "fulltext.md is not UTF-8" in qgen.run("embed", "build").stderr
    assert qgen.data("embed", "status")["stale_papers"] == [LEGACY]


def test_read_only_vault_at_an_odd_path_is_searched(tmp_path, clean, monkeypatch):
    root, connect = small_vault(tmp_path / ODD_NAME).root, sqlite3.connect
    assert stored(root) == clean

    class ReadOnly(sqlite3.Connection):
        def execute(self, sql):
            error = sqlite3.OperationalError("attempt to write a readonly database")
            error.sqlite_errorname = "SQLITE_READONLY_DIRECTORY"
            raise error

    def without_side_files(name, uri=False, **options):
        return connect(name, uri=True) if uri else connect(":memory:", factory=ReadOnly)

    monkeypatch.setattr(sqlite3, "connect", without_side_files)
    assert Qgen(root).data("content-discovery", "孢子")["count"] == 1


@pytest.mark.parametrize(
    "settings", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "cp1252"}], ids=["C", "cp1252"]
)
def test_chinese_paths_keys_and_queries_in_any_locale(tmp_path, settings):
    papers = small_vault(tmp_path / ODD_NAME)
    papers.add("茶 #1", {"引言": ["露水很重。"]})
    (papers.root / "System").rename(papers.root / "系统")
    write_json(papers.root / "paperforge.json", {"system_dir": "系统"})

    def qgen(*arguments):
        strict = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
        command = [sys.executable, *strict, "-m", "qgen_reference", "--vault", papers.root]
        done = subprocess.run(
            [*command, *arguments], env=os.environ | settings, capture_output=True
        )
        return (done.stdout + done.stderr).decode()

    assert qgen("render", "--force", "茶 #1").startswith("茶 #1: wrote")
    built = json.loads(qgen("memory", "build", "--json"))["data"]
    assert built["papers_built"] == ["LOAF0010", "茶 #1"]
    assert built["db_path"] == str(papers.root / "系统/PaperForge/indexes/qgen.db")
    assert qgen("content-discovery", "露水").startswith("1. 茶 #1  Untitled")
    assert f"{ODD_NAME}{os.sep}系统" in qgen("render", "absent")


def test_no_command_leaves_the_database_open(papers, fake_embedder, monkeypatch):
    """Windows could then neither replace nor delete it."""
    opened, connect, qgen = [], sqlite3.connect, Qgen(papers.root)

    def noted(*arguments, **options):
        opened.append(connect(*arguments, **options))
        return opened[-1]

    monkeypatch.setattr(sqlite3, "connect", noted)
    builds = ["memory build", "retrieve tea", "embed build"]
    readers = ["status", "embed status", "search tea", "content-discovery tea", "retrieve tea"]
    with endpoint_for(fake_embedder, monkeypatch):
        for command in (*builds, *readers):
            qgen.run(*command.split())
    papers.vault.database.write_bytes(b"junk" * 999)
    assert "cannot be used" in qgen.run("status").stderr
    assert len(opened) > 8
    for connection in opened:
        with pytest.raises(sqlite3.ProgrammingError, match="closed"):
            connection.cursor()


def test_without_a_change_time_an_edit_that_keeps_size_and_date_is_seen(papers, monkeypatch):
    stat, qgen = type(papers.root).stat, Qgen(papers.root)

    def as_on_windows(path, **options):
        facts = stat(path, **options)
        return os.stat_result(
            facts, {"st_atime_ns": 1, "st_mtime_ns": facts.st_mtime_ns, "st_ctime_ns": 1}
        )

    qgen.data("render")
    monkeypatch.setattr(build, "_HAS_CHANGE_TIME", False)
    monkeypatch.setattr(type(papers.root), "stat", as_on_windows)
    monkeypatch.setattr(time, "time_ns", lambda: 2**62)
    qgen.data("memory", "build")
    papers.reword(TEA, "孢子", "种子")
    assert qgen.data("memory", "build")["papers_built"] == [TEA]


def test_on_windows_a_query_is_no_pattern_of_file_names(papers, monkeypatch):
    qgen = Qgen(papers.root)
    qgen.data("render")
    qgen.data("memory", "build")
    monkeypatch.chdir(papers.root)
    prelude = (
        "import os, types, typer.core\n"
        "typer.core.os = types.SimpleNamespace(**vars(os) | {'name': 'nt'})"
    )
    with qgen.started("search", "Syste?", "--json", prelude=prelude) as process:
        assert json.load(process.stdout)["data"]["query"] == "Syste?"


def test_on_windows_advice_is_quoted_for_its_shells(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert search.command_for("search", "don't go") == 'qgen search "don\'t go"'

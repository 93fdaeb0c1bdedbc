"""What the memory commands do with files that are missing, odd or in the way."""

import asyncio
import json
import os
import re
import shutil
import time

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from pytest_qgen.contracts.memory.paper_set import PaperSet
from qgen_reference.cli import app
from qgen_reference.cli import memory as memory_commands
from qgen_reference.memory import build, database
from qgen_reference.memory.vectors import EmbedSettings, build_embeddings
from tests.support.cli import Qgen, endpoint_for
from tests.support.real_data import ROOT
from tests.support.vaults import EditableVault, contents, editing

pytestmark = pytest.mark.usefixtures("no_endpoints")
MOSS = "MOSS0001"


@pytest.fixture
def qgen(vault):
    return Qgen(vault)


@pytest.fixture
def files(vault):
    return EditableVault(vault, "qgen.db")


def test_render_writes_only_what_is_missing_unless_forced(qgen, files):
    shipped, moss = contents(qgen.root), files.paper(MOSS)
    moss.fulltext.write_text("My notes.")
    moss.tree.unlink()
    assert qgen.data("render")["papers_rendered"] == {MOSS: ["structure-tree.json"]}
    assert contents(qgen.root) == shipped | {moss.fulltext: b"My notes."}
    assert list(qgen.data("render", "--force", MOSS)["papers_rendered"]) == [MOSS]
    assert (moss.path / "replaced/1/fulltext.md").read_text() == "My notes."
    shutil.rmtree(moss.path / "replaced")
    assert contents(qgen.root) == shipped
    assert "no blocks file for NONE0001" in qgen.run("render", "NONE0001").stderr


def test_render_says_when_kept_files_disagree_and_passes_a_bad_paper(qgen, files):
    files.paper(MOSS).render_map.unlink()
    with editing(files.paper(MOSS).tree) as tree:
        tree["nodes"].pop()
    files.paper("BEES0004").tree.unlink()
    files.paper("BEES0004").blocks.write_text("")
    envelope = qgen.envelope("render")
    assert "MOSS0001's old files disagree" in envelope["warnings"][0]
    assert "blocks.structured.jsonl holds no block" in envelope["data"]["papers_failed"]["BEES0004"]


def test_paper_being_rewritten_keeps_its_units(qgen, files):
    qgen.data("memory", "build")
    files.paper(MOSS).tree.unlink()
    files.paper(MOSS).pending_marker.touch()
    for command in (["render"], ["memory", "build"]):
        assert "MOSS0001 is being rewritten" in qgen.envelope(*command)["warnings"][0]
    assert qgen.data("content-discovery", "fortnight")["count"] == 1


def replace(file, old, new):
    def damage(folder):
        path = getattr(folder, file)
        path.write_bytes(path.read_bytes().replace(old, new))

    return damage


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: folder.tree.unlink(), "structure-tree.json is missing; run `qgen render`"),
        (lambda folder: folder.blocks.write_text("\n"), "jsonl holds no block"),
        (
            replace("blocks", b'"page": 3', b'"page": "three"'),
            "jsonl, line 14, has the wrong shape",
        ),
        (replace("blocks", b"fortnight", b"\\ud83d"), "jsonl holds half a character"),
        (replace("tree", b'"sec:p3:0"', b'"sec:p2:0"'), "json gives two sections the id"),
        (replace("role_index", b"{", b"["), "role-index.json is not JSON"),
    ],
)
def test_bad_paper_is_named_with_its_cause(qgen, files, damage, cause):
    damage(files.paper(MOSS))
    result = qgen.run("memory", "build")
    assert (result.exit_code, result.stdout.split(",")[0]) == (1, "Papers: 10 built")
    assert re.fullmatch(f"error: {MOSS} was left out: .*{cause}.*\n", result.stderr)


def test_unlisted_paper_and_outdated_tree_are_mentioned(qgen, files):
    PaperSet(qgen.root).unlist("BEES0004")
    with editing(files.paper(MOSS).blocks) as blocks:
        del blocks[6]
    unlisted, outdated = qgen.envelope("memory", "build")["warnings"]
    assert unlisted == "Not in the library index, so left out: BEES0004."
    assert "qgen render --force MOSS0001" in outdated


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda files: files.database.write_bytes(b"junk" * 999), "qgen.db cannot be used"),
        (lambda files: files.sql("UPDATE meta SET value = 'qgen-9'"), "has the format qgen-9"),
        (lambda files: files.sql("DROP TABLE meta"), "has the format of another program"),
        (lambda files: files.sql("DROP TABLE paper_files"), "paper_files; move it away"),
        (
            lambda files: files.layout.library_file.write_text("{"),
            "formal-library.json is not JSON",
        ),
    ],
)
def test_unusable_database_or_library_gives_one_line_and_loses_nothing(qgen, files, damage, cause):
    qgen.data("memory", "build")
    damage(files)
    before = contents(qgen.root)
    for command in (["memory", "build"], ["status"]):
        result = qgen.run(*command)
        assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
        assert cause in result.stderr
    assert contents(qgen.root) == before


def test_build_mends_a_lost_dialect(qgen, files):
    qgen.data("memory", "build")
    files.sql("UPDATE meta SET value = 'six' WHERE key = 'fts_version'")
    assert "names no FTS version; run `qgen memory build`" in qgen.run("search", "moss").stderr
    qgen.data("memory", "build")
    assert qgen.data("search", "moss")["count"] == 1


def test_vault_is_the_option_then_the_variable_then_a_folder_above(qgen, tmp_path, monkeypatch):
    def status():
        return json.loads(CliRunner().invoke(app, ["status", "--json"]).stdout)

    monkeypatch.chdir(tmp_path)
    assert "give `qgen --vault DIR`" in status()["error"]["message"]
    monkeypatch.chdir(qgen.root / "System")
    assert status()["data"]["total_papers"] == 13
    monkeypatch.setenv("PAPERFORGE_VAULT", "absent")
    assert status()["error"]["message"] == "absent does not exist"
    assert qgen.data("status")["total_papers"] == 13


@pytest.mark.skipif(os.name != "posix" or os.geteuid() == 0, reason="needs binding file modes")
def test_read_only_vault_can_be_searched(qgen, files):
    qgen.data("memory", "build")
    files.database.chmod(0o444)
    files.layout.indexes.chmod(0o555)
    try:
        assert qgen.data("content-discovery", "fortnight")["count"] == 1
        assert "readonly" in qgen.envelope("memory", "build")["error"]["message"]
    finally:
        files.layout.indexes.chmod(0o755)


def test_sqlite_without_fts5_gets_fts4(qgen, monkeypatch):
    monkeypatch.setattr(database, "available_dialects", lambda db: [4])
    assert "built without FTS5" in qgen.run("memory", "build", "--fts", "5").stderr
    assert qgen.data("memory", "build")["fts_version"] == 4


@pytest.mark.skipif(os.name == "nt", reason="there every file is read")
def test_unchanged_files_are_not_opened_but_fresh_ones_are_not_trusted(qgen, files, monkeypatch):
    folder = files.paper(MOSS)
    monkeypatch.setattr(time, "time_ns", lambda: folder.blocks.stat().st_ctime_ns)
    assert build.file_stamp(folder) == ""
    monkeypatch.setattr(time, "time_ns", lambda: folder.blocks.stat().st_ctime_ns + 10**10)
    qgen.data("memory", "build")
    monkeypatch.delattr(build, "read_paper")
    assert qgen.data("memory", "build")["papers_unchanged"] == 11


def test_retrieve_hides_removed_papers_and_names_changed_ones(qgen, fake_embedder, monkeypatch):
    papers = PaperSet(qgen.root)
    with endpoint_for(fake_embedder, monkeypatch):
        qgen.data("memory", "build")
        qgen.data("embed", "build")
        papers.reword(MOSS, "fortnight", "week")
        papers.remove("BEES0004", "LEGA0012")
        qgen.data("memory", "build")
        found = qgen.envelope("retrieve", "moss", "--limit", "99")
        assert qgen.data("retrieve", " ")["query_diagnostic"] == "The query is empty."
    assert {chunk["paper_id"] for chunk in found["data"]["chunks"]} == {
        *papers.vault.keys_on_disk()
    }
    assert found["warnings"][0].startswith("Changed since embedded: MOSS0001.")
    assert qgen.data("embed", "status")["stale_papers"] == ["BEES0004", "LEGA0012", MOSS]


async def test_requests_run_at_once_up_to_the_limit(qgen, files, fake_embedder):
    waiting, most = set(), []

    class Slow:
        model = "slow"

        async def embed(self, texts):
            waiting.add(id(texts))
            await asyncio.sleep(0)
            most.append(len(waiting))
            waiting.remove(id(texts))
            return await fake_embedder.embed(texts)

    qgen.data("memory", "build")
    await build_embeddings(files.layout, Slow(), EmbedSettings(batch_size=4, concurrency=3))
    assert max(most) == 3


def test_search_imports_nothing_heavy(qgen):
    qgen.data("memory", "build")
    heavy = "{'numpy', 'openai', 'rich', 'pytest'} & sys.modules.keys()"
    prelude = f"import atexit, sys; atexit.register(lambda: print('heavy:', *{heavy}))"
    with qgen.started("content-discovery", "moss", prelude=prelude) as process:
        assert process.stdout.read().endswith("papers.\nheavy:\n")


def test_every_memory_command_and_option_is_documented():
    text = (ROOT / "docs/memory.md").read_text(encoding="utf-8")
    commands = dict(get_command(app).commands)
    for group in ("memory", "embed"):
        commands |= {f"{group} {name}": c for name, c in commands.pop(group).commands.items()}
    ours = {n: c for n, c in commands.items() if c.callback.__module__ == memory_commands.__name__}
    (table,) = [part for part in text.split("\n\n") if part.startswith("| Command |")]
    rows = dict(re.findall(r"^\| `qgen ([a-z -]+?)((?: [A-Z\[][^`]*)?)`", table, re.MULTILINE))
    assert len(rows) == 8
    assert rows.keys() == ours.keys()
    for name, usage in rows.items():
        options = {o for p in ours[name].params for o in p.opts if o.startswith("--")}
        assert set(re.findall(r"--[a-z-]+", usage)) == options - {"--json"}

"""The memory commands, as the owner of a vault uses them."""

import shutil
from pathlib import Path

import pytest

from pytest_qgen.contracts.memory.paper_set import PaperSet
from pytest_qgen.rules import check_vault
from tests.support.cli import Qgen, endpoint_for
from tests.support.vaults import contents

pytestmark = [pytest.mark.layer_a, pytest.mark.usefixtures("no_endpoints")]


@pytest.fixture
def qgen(vault):
    return Qgen(vault)


def findings_in_our_database(root):
    verdict = check_vault(root)
    assert "qgen.db (schema qgen-2)" in verdict.notes[0]
    return [finding.message for finding in verdict.findings if "qgen.db" in finding.message]


@pytest.mark.covers("TC-11.2")
def test_help_status_search_and_embed_status(qgen):
    assert "content-discovery" in qgen.run("--help").stdout
    assert qgen.data("status")["db_exists"] is qgen.data("embed", "status")["db_exists"] is False
    qgen.data("memory", "build")
    status = qgen.data("status")
    assert (status["total_papers"], status["papers_built"], status["object_units"]) == (13, 11, 12)
    assert status["ocr"] == {"total": 13, "done": 11, "legacy": 2, "processing": 0, "pending": 0}
    envelope = qgen.envelope("search", "PEMF")
    assert list(envelope) == ["ok", "command", "version", "data", "error"]
    (match,) = envelope["data"]["matches"]
    assert (match["zotero_key"], match["first_author"]) == ("PEMF0002", "Coil Bench Group")
    assert qgen.envelope("embed", "status")["command"] == "embed status"
    assert "Not ready; run `qgen embed build --resume`" in qgen.run("embed", "status").stdout


@pytest.mark.covers("TC-11.3", "TC-6.4")
def test_each_run_sees_only_its_own_vault(qgen, tmp_path):
    other = Qgen(shutil.copytree(qgen.root, tmp_path / "other"))
    qgen.data("memory", "build")
    assert other.envelope("content-discovery", "moss")["error"]["code"] == "database_not_found"
    result = other.run("content-discovery", "moss")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "run `qgen memory build` first" in result.stderr
    assert qgen.data("content-discovery", "moss")["count"] == 2


@pytest.mark.covers("TC-6.1", "TC-6.2", "TC-6.5")
def test_hits_read_with_section_and_pages(qgen):
    qgen.data("memory", "build")
    heading, place, text, *_ = qgen.run("content-discovery", "-warmth").stdout.splitlines()
    assert heading == "1. PEMF0002  PEMF exposure and the stiffness of cultured cartilage"
    assert place == "   2. Materials and methods/2.2 Stimulation/2.2.2 Dose, pp. 2-3"
    assert text.startswith("   ...Heating stayed")
    advice = qgen.run("content-discovery", "Blackboard x").stdout
    assert "Try: qgen search 'Blackboard x'" in advice.replace(
        '"', "'"
    )  # Windows has its own quotes.
    assert qgen.data("content-discovery", "the", "--limit", "7")["count"] == 7


@pytest.mark.covers("TC-5.1", "TC-5.4", "TC-7.2")
def test_dialect_changes_on_request_and_stays(qgen):
    layout = PaperSet(qgen.root).vault
    assert qgen.data("memory", "build")["fts_version"] == 5
    for version, option in ((4, ["--fts", "4"]), (4, []), (5, ["--fts", "5"])):
        report = qgen.data("memory", "build", *option)
        assert (report["fts_version"], report["hash_match"]) == (version, True)
        assert f"USING fts{version}".encode() in layout.database.read_bytes()
        assert findings_in_our_database(qgen.root) == []
    before = layout.database.read_bytes()
    qgen.data("memory", "build")
    assert layout.database.read_bytes() == before


@pytest.mark.covers("TC-8.4", "TC-8.5", "TC-9.1", "TC-9.4", "TC-9.5")
def test_embed_and_retrieve_over_http(qgen, fake_embedder, monkeypatch):
    PaperSet(qgen.root).add("BARE0001", {"A heading alone": []})
    units = qgen.data("memory", "build")["body_units_built"]
    never = qgen.envelope("retrieve", "moss")
    assert never["data"]["next_action"]["command"] == "qgen embed build"
    assert "QGEN_EMBED_BASE_URL" in qgen.envelope("embed", "build")["error"]["message"]
    with endpoint_for(fake_embedder, monkeypatch):
        built = qgen.run("embed", "build", "--resume", "--batch-size", "20")
        said = [line for line in built.stderr.splitlines() if not line.startswith("Embedding: ")]
        assert said == ["Skip BARE0001: has structured blocks but no body_units in DB."]
        assert 1 < len(fake_embedder.calls) < 13
        assert max(map(len, fake_embedder.calls)) <= 20
        status = qgen.data("embed", "status")
        assert (status["body_chunk_count"], status["chunk_count"]) == (units, 4)
        found = qgen.run("retrieve", "linseed oil protected the hinges", "--limit", "1").stdout
        assert found.startswith("1. LEGA0012  Rust on garden gates near the sea\n   p. 2 (score")
        nothing = qgen.envelope("retrieve", "zeppelin", "--min-score", "0.9")
        assert findings_in_our_database(qgen.root) == []
    assert nothing["data"]["chunks"] == []
    assert nothing["next_actions"][0]["command"] == "qgen content-discovery zeppelin"


@pytest.mark.covers("TC-7.2")
def test_forced_render_loses_no_file_and_says_where_it_is(vault):
    layout = PaperSet(vault).vault
    qgen, paper = Qgen(layout.root), layout.papers()[0]
    for note in (b"\n![[figure 1.png]]\n", b"\nA later note.\n"):
        paper.fulltext.write_bytes(paper.fulltext.read_bytes() + note)
        before, edited = contents(layout.root), paper.fulltext.read_bytes()
        envelope = qgen.envelope("render", "--force", paper.key)
        kept = Path(envelope["data"]["old_files_kept"][paper.key])
        assert (kept / "fulltext.md").read_bytes() == edited != paper.fulltext.read_bytes()
        assert str(kept) in envelope["warnings"][0]
        assert set(before.values()) <= set(contents(layout.root).values())
    assert qgen.data("render", "--force", paper.key)["old_files_kept"] == {}

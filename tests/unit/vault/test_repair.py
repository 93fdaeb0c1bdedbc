"""`qgen repair` and `qgen render` beside PaperForge, as far as they go without that program."""

import shlex
import shutil

import pytest
from typer.testing import CliRunner

from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.models import FakeEmbedder, serving
from pytest_qgen.rules.vault.check import VAULT_RULES
from qgen_reference.cli import app
from qgen_reference.memory import build_memory, render_vault
from tests.support.vaults import EditableVault, contents
from tests.unit.vault.test_vault_rules import BREAKS, MOSS, edit, sql, write

pytestmark = pytest.mark.usefixtures("no_endpoints")
COMMANDS = {rule.name: rule.command for rule in VAULT_RULES}


def assert_command_mends(vault, rule):
    subjects = {found.subject for found in vault.check().findings if found.rule == rule}
    assert subjects
    papers = subjects.intersection(vault.layout.keys_on_disk())
    command = COMMANDS[rule].format(source=shlex.quote(str(vault.root)), subjects=" ".join(papers))
    result = CliRunner().invoke(app, shlex.split(command)[1:])
    assert result.exit_code == 0, result.output
    assert [found.message for found in vault.check().findings if found.rule == rule] == []


@pytest.mark.parametrize(
    ("rule", "damage"),
    [
        ("tree-readable", write("tree", b"{")),
        ("events-order", edit("render_map", lambda events: events["headings"].reverse())),
        ("rewrite-finished", dict(BREAKS)["rewrite-finished"]),
        ("units-fresh", sql("UPDATE body_units SET section_level = 5")),
        ("metadata-rows", sql("UPDATE papers SET title = 'Wrong'")),
        ("database-removed-paper", lambda vault: shutil.rmtree(vault.paper(MOSS).path)),
        ("index-rows", sql("DROP TABLE body_units_fts")),
        ("database-readable", lambda vault: vault.database.write_bytes(b"junk" * 100)),
        ("database-present", lambda vault: vault.database.rename(f"{vault.database}.old")),
        ("database-built", lambda vault: vault.database.unlink()),
        ("vectors-present", sql("DELETE FROM chunk_vectors WHERE id = 2")),
        ("vectors-fresh", sql("UPDATE chunks SET text = 'Other' WHERE id = 2")),
        ("vectors-sound", sql("UPDATE chunk_vectors SET vectors = zeroblob(length(vectors))")),
    ],
)
def test_command_mends_our_database(vault, monkeypatch, rule, damage):
    build_memory(Vault.at(vault))
    with serving(FakeEmbedder()) as url:
        if rule.startswith("vectors"):
            monkeypatch.setenv("QGEN_EMBED_BASE_URL", url)
            monkeypatch.setenv("QGEN_EMBED_MODEL", "fake-embedder")
            assert CliRunner().invoke(app, [f"--vault={vault}", "embed", "build"]).exit_code == 0
        damage(ours := EditableVault(vault, "qgen.db"))
        assert_command_mends(ours, rule)


@pytest.mark.parametrize(
    ("rule", "damage"), [case for case in BREAKS if COMMANDS[case[0]].endswith("repair index")]
)
def test_command_mends_the_indexes_of_paperforge(built, rule, damage):
    damage(built)
    assert_command_mends(built, rule)


def test_what_only_paperforge_can_mend_is_left_alone_without_it(built, monkeypatch):
    monkeypatch.setenv("PATH", "")
    before = contents(built.root)
    result = CliRunner().invoke(app, [f"--vault={built.root}", "repair", "files", MOSS])
    assert (result.exit_code, contents(built.root)) == (1, before)
    assert "`paperforge` is not on the PATH" in result.output


@pytest.mark.parametrize(
    ("lost", "force", "is_refused"),
    [(None, True, True), ("tree", False, True), ("role_index", False, False)],
)
def test_render_changes_no_file_that_paperforge_has_hashed(embedded, lost, force, is_refused):
    if lost:
        getattr(embedded.paper(MOSS), lost).unlink()
    before = contents(embedded.root)
    report = render_vault(embedded.layout, [MOSS], force=force)
    assert (MOSS in report.papers_failed, contents(embedded.root)) == (is_refused, before)


def test_render_still_writes_a_lost_fulltext_beside_paperforge(embedded):
    embedded.paper(MOSS).fulltext.unlink()
    assert render_vault(embedded.layout).papers_rendered == {MOSS: ["fulltext.md"]}
    assert embedded.found("error") == set()

"""The vault rules on qgen.db: silent when it is fresh, and not when it is damaged."""

import re

import pytest
from typer.testing import CliRunner

from pytest_qgen.contracts.memory.paper_set import PaperSet
from pytest_qgen.models import FakeEmbedder
from pytest_qgen.rules.vault.check import QUERY_RULES, VAULT_RULES
from pytest_qgen.rules.vault.vectors import MODEL_RULES
from qgen_reference.adapters import ReferenceMemory
from qgen_reference.cli import app
from qgen_reference.memory import build_memory
from tests.support.real_data import ROOT
from tests.support.upstream import build_upstream_database
from tests.support.vaults import EditableVault, editing

MOSS, RUST = "MOSS0001", "LEGA0012"
REBUILD = "INSERT INTO body_units_fts (body_units_fts) VALUES ('rebuild')"
HALVE_SEARCH_TEXT = (
    "UPDATE body_units SET search_text = substr(search_text, length(search_text) / 2)"
)


@pytest.fixture(params=[4, 5])
def ours(vault, request):
    ReferenceMemory(request.param).build(vault)
    assert ReferenceMemory(captions=True).embed(vault, FakeEmbedder()).ok
    return EditableVault(vault, "qgen.db")


def test_fresh_database_has_no_finding_and_leaves_few_rules_idle(ours):
    verdict = ours.check()
    assert [finding.rule for finding in verdict.findings] == ["paper-has-headings"]
    of_paperforge = {"result-hash-fresh", "paper-hidden", "paper-sources", "vectors-lineage"}
    assert {rule.name for rule in VAULT_RULES} - verdict.checked.keys() == of_paperforge
    assert {m.name: m.value for m in verdict.measures if not m.group}["findable"] == 1


def test_each_of_two_databases_is_checked_and_named(ours):
    build_upstream_database(ours.root)
    ours.sql("DELETE FROM object_units WHERE paper_id = 'SOIL0003'")
    verdict = ours.check()
    assert verdict.checked["index-rows"] == 2
    assert all("qgen.db" in finding.message for finding in verdict.errors)
    assert {"index-rows", "object-per-caption"} <= {finding.rule for finding in verdict.errors}


def change_text(key, old, then_build=False):
    def damage(vault):
        PaperSet(vault.root).reword(key, old, "other")
        if then_build:
            ReferenceMemory().build(vault.root)

    return damage


def sql(script):
    return lambda vault: vault.sql(script)


@pytest.mark.parametrize(
    ("rule", "subject", "damage"),
    [
        ("vectors-fresh", MOSS, change_text(MOSS, "fortnight", then_build=True)),
        ("vectors-fresh", RUST, change_text(RUST, "Linseed")),
        ("vectors-fresh", RUST, lambda vault: vault.paper(RUST).fulltext.unlink()),
        ("vectors-present", RUST, sql(f"DELETE FROM chunks WHERE paper_id = '{RUST}'")),
        ("vectors-present", MOSS, sql("UPDATE chunk_vectors SET vectors = x'00'")),
        ("vectors-present", MOSS, sql("DELETE FROM chunk_vectors")),
        ("vectors-present", MOSS, sql("DELETE FROM chunks; DELETE FROM chunk_vectors")),
        ("vectors-present", MOSS, sql("DELETE FROM chunks WHERE collection LIKE '%objects'")),
        ("vectors-sound", MOSS, sql("UPDATE chunk_vectors SET vectors = zeroblob(2048)")),
        ("findable", MOSS, sql(f"UPDATE body_units SET search_text = ''; {REBUILD}")),
        ("index-terms", "CHAY0007", sql(f"{HALVE_SEARCH_TEXT}; {REBUILD}")),
        ("index-terms", MOSS, sql("UPDATE object_units SET search_text = 'other'")),
        ("index-terms", MOSS, sql("UPDATE body_units SET unit_text = unit_text || ' unseen'")),
        ("index-rows", "object_units_fts", sql("DROP TABLE object_units_fts")),
        ("manifest-policy", MOSS, sql("UPDATE meta SET value = replace(value, '.v1', '.v0')")),
    ],
)
@pytest.mark.parametrize("ours", [5], indirect=True)
def test_damage_is_found_and_building_again_mends_it(ours, rule, subject, damage):
    damage(ours)
    assert (rule, subject) in ours.found("error")
    build_memory(ours.layout, force=True)
    if rule.startswith("vectors"):
        how = {"force" if rule == "vectors-sound" else "resume": True}
        assert ReferenceMemory(captions=True).embed(ours.root, FakeEmbedder(), **how).ok
    assert ours.found("error") == set()


def test_preamble_that_another_renderer_reordered_is_no_alarm(vault):
    ours = EditableVault(vault, "qgen.db")
    with editing(ours.paper("BEES0004").render_map) as events:
        first, second = events["emitted_blocks"][:2]
        first["block_id"], second["block_id"] = second["block_id"], first["block_id"]
    ReferenceMemory().build(vault)
    assert ours.check().errors == []


def test_every_rule_is_documented_as_it_is():
    text = (ROOT / "docs/vault-rules.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\|.*\|(.*)\|(.*)\|$", text.split("\n## ")[1], re.MULTILINE)
    listed = [
        (name, severity)
        for row in rows
        for severity, cell in zip(("error", "warning"), row, strict=True)
        for name in re.findall(r"`([\w-]+)`", cell)
    ]
    rules = [*VAULT_RULES, *QUERY_RULES, *MODEL_RULES]
    assert sorted(listed) == sorted((rule.name, rule.severity) for rule in rules)


def test_lost_blocks_file_is_still_named_after_a_build(ours):
    ours.paper(MOSS).blocks.unlink()
    ReferenceMemory().build(ours.root)
    assert [f.subject for f in ours.check().findings if f.rule == "blocks-present"] == [MOSS]


def test_forced_build_mends_the_rows(ours):
    command = "memory build --force"
    ours.sql("DELETE FROM object_units WHERE paper_id = 'SOIL0003'")
    assert ours.check().errors
    assert CliRunner().invoke(app, ["--vault", str(ours.root), *command.split()]).exit_code == 0
    assert ours.check().errors == []

"""What must not raise a false alarm."""

import codecs
import json
import shutil

import pytest

from pytest_qgen.rules import check_vault
from tests.support.upstream import INDEXES, build_upstream_database
from tests.support.upstream_embedded import build_and_embed
from tests.support.vaults import EditableVault, editing

UPSTREAM_WARNINGS = {"backmatter-section", "prose-lost", "object-section"}
B_WARNINGS = UPSTREAM_WARNINGS - {"object-section"}
# The copies of revision B's vaults go without their raw OCR, so PaperForge finds nothing in them.
B_ERRORS = {"TC-4.1", "TC-6.1"}


@pytest.mark.parametrize(
    ("name", "errors", "warnings"),
    [
        ("rev_a", set(), UPSTREAM_WARNINGS),
        ("rev_a_three", {"TC-5.4"}, UPSTREAM_WARNINGS | {"index-totals"}),
        ("rev_b", B_ERRORS, B_WARNINGS),
        ("rev_b_embedded", B_ERRORS | {"TC-5.4"}, B_WARNINGS | {"index-totals"}),
    ],
)
def test_real_vault_gets_its_verdict(real_vault, name, errors, warnings):
    verdict = real_vault(name).check()
    assert {finding.covers for finding in verdict.errors} == errors
    assert {finding.rule for finding in verdict.warnings} == warnings


def test_real_vectors_are_read_and_real_damage_to_them_is_found(real_vault):
    vault = real_vault("rev_b_embedded")
    rules = {f"vectors-{name}" for name in ("present", "fresh", "sound", "follow-text", "lineage")}
    assert rules <= vault.check().checked.keys()
    vault.sql("DELETE FROM vec_body_rowids WHERE rowid = 1; DELETE FROM lineage WHERE rowid = 2")
    (vault.root / "pdfs/COPY0003.pdf").write_bytes(b"another")
    assert vault.found("error") >= {
        ("vectors-present", "COPY0001"),
        ("vectors-lineage", "COPY0002"),
        ("paper-hidden", "COPY0003"),
    }


@pytest.mark.parametrize("schema", ["4", "5", "6"])
def test_revisions_between_a_and_b(vault, schema):
    build_and_embed(vault, schema)
    verdict = check_vault(vault)
    assert verdict.errors == []
    assert {"manifest-policy", "manifest-units", "vectors-fresh"} <= verdict.checked.keys()


def test_paper_without_a_role_index_at_revision_b(vault):
    paper = EditableVault(vault).paper("MOSS0001")
    paper.role_index.unlink()
    build_and_embed(vault)
    verdict = check_vault(vault)
    assert verdict.errors == []
    assert "role-index-present" in {finding.rule for finding in verdict.warnings}


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ("json_set(value, '$.hash_algo_version', '2')", "hash_algo_version '2'"),
        ("replace(value, 'l4.body.v3', 'l4.body.v4')", "policy 'l4.body.v4'"),
    ],
)
def test_unknown_recipe_skips_the_rules_that_need_it(embedded, change, named):
    embedded.sql(f"""
        UPDATE meta SET value = json_set({change}, '$.body_units_hash', 'new')
        WHERE key LIKE 'manifest:%';
        UPDATE vec_body_meta SET body_units_hash = 'new';
    """)
    verdict = embedded.check()
    assert verdict.errors == []
    for rule in ("manifest-units", "paper-hidden", "vectors-lineage"):
        assert rule not in verdict.checked
        assert named in verdict.skip_reasons[rule]
    assert any(named in finding.message for finding in verdict.warnings)


def test_advised_repair_mends_real_totals(real_vault):
    vault = real_vault("rev_a_three")
    (finding,) = (f for f in vault.check().warnings if f.rule == "index-totals")
    vault.sql(finding.message.partition("to repair it: ")[2])
    assert {finding.rule for finding in vault.check().findings} == UPSTREAM_WARNINGS


def test_upstream_defects_are_warnings_about_the_right_papers(built):
    assert built.found("warning") == {
        ("paper-has-headings", "NOTE0005"),
        ("prose-reached", "KILN0008"),
        *(("prose-lost", key) for key in ("BEES0004", "NOTE0005")),
        *(
            ("object-section", key)
            for key in ("MOSS0001", "PEMF0002", "SOIL0003", "BEES0004", "CHAY0007", "LOAF0010")
        ),
    }


@pytest.mark.parametrize("index", INDEXES)
def test_each_kind_of_index_and_separate_back_matter(vault, index):
    build_upstream_database(vault, index, separate_backmatter=True)
    verdict = check_vault(vault)
    assert verdict.errors == []
    assert not {"unit-kind", "index-totals"} & {finding.rule for finding in verdict.warnings}
    assert verdict.checked["index-terms"] == 1


@pytest.mark.parametrize(
    ("config", "variable"),
    [
        ({"vault_config": {"system_dir": "99 系统"}}, None),
        ({"system_dir": "99 系统", "vault_config": {"system_dir": "System"}}, None),
        ({"system_dir": "Elsewhere"}, "99 系统"),
    ],
)
def test_another_system_dir(built, monkeypatch, config, variable):
    (built.root / "System").rename(built.root / "99 系统")
    (built.root / "paperforge.json").write_text(json.dumps(config))
    if variable:
        monkeypatch.setenv("PAPERFORGE_SYSTEM_DIR", variable)
    verdict = check_vault(built.root)
    assert verdict.errors == []
    assert verdict.notes[0] == "checked 11 papers and paperforge.db (schema 4)"


def test_no_config_and_a_bare_list_of_items(built):
    (built.root / "paperforge.json").unlink()
    library = built.layout.library_file
    library.write_text(json.dumps(json.loads(library.read_bytes())["items"]))
    assert built.check().checked["paper-listed"] == 1
    assert built.found("error") == set()


def test_papers_are_found_by_their_files_not_their_status(built):
    paper = built.paper("MOSS0001")
    with editing(paper.path / "meta.json") as meta:
        meta["ocr_status"] = "failed"
    paper.render_map.unlink()
    assert built.found("error") == {("render-map-readable", "MOSS0001")}


def test_copies_of_a_folder_and_sync_litter_are_set_aside(embedded):
    before, folder = embedded.check().findings, embedded.paper("MOSS0001").path
    shutil.copytree(folder, folder.with_name("MOSS0001 (conflicted copy)"))
    shutil.copytree(folder, folder.with_suffix(".bak"), ignore=shutil.ignore_patterns("index"))
    folder.with_name("@eaDir").mkdir()
    verdict = embedded.check()
    assert verdict.findings == before
    assert any(note.startswith("skipped 3 folders") for note in verdict.notes)


def test_paper_being_rewritten_is_skipped_and_counted(built):
    paper = built.paper("MOSS0001")
    paper.tree.write_text("{")
    paper.pending_marker.touch()
    verdict = built.check()
    assert verdict.errors == []
    assert "skipped 1 paper being rewritten (result-hash.pending): MOSS0001" in verdict.notes


def test_made_up_root_of_revision_b(vault):
    root = {"node_id": "root", "title": "", "level": 0, "synthetic": True, "children": []}
    with editing(EditableVault(vault).paper("NOTE0005").tree) as tree:
        tree["nodes"] = [root | {"own_block_ids": [1, 2], "subtree_block_ids": ["1", "2"]}]
    assert [(f.rule, f.severity) for f in check_vault(vault).findings] == [
        ("paper-has-headings", "warning"),
        ("database-built", "warning"),
    ]


def test_role_index_under_its_other_names(vault):
    with editing(EditableVault(vault).paper("MOSS0001").role_index) as index:
        index["figure_captions"], index["table_captions"] = index["captions"], index.pop("tables")
        index["captions"] = []
    assert check_vault(vault).errors == []


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n\r\n").encode(),
        lambda text: (
            text.replace('"bbox"', '"skew": NaN, "bbox"').replace("。", "。\u2028").encode()
        ),
    ],
    ids=["bom", "utf-16", "crlf and blank lines", "nan and a line separator"],
)
def test_files_as_other_programs_save_them(vault, save):
    clean = check_vault(vault)
    for path in vault.rglob("*.json*"):
        path.write_bytes(save(path.read_text(encoding="utf-8")))
    assert check_vault(vault) == clean

"""Every vault rule, seen to fire on a break that is its own."""

import os
import shutil

import numpy as np
import pytest

from pytest_qgen.rules.vault.check import QUERY_RULES, VAULT_RULES
from pytest_qgen.rules.vault.vectors import MODEL_RULES
from tests.support.upstream import COLUMNS, build_upstream_database
from tests.support.upstream_embedded import change_vectors
from tests.support.vaults import editing

MOSS, PEMF = "MOSS0001", "PEMF0002"
INTRODUCTION = f"unit_id = '{MOSS}:body:sec:p1:5'"
FIGURE = f"paper_id = '{MOSS}' AND object_kind = 'figure'"

EMPTY_INDEX = "INSERT INTO body_units_fts (body_units_fts) VALUES ('delete-all')"
UNEMITTED = {"page": 1, "block_id": 99, "role": "body_paragraph", "text": "It rained all week."}
UNKNOWN_PROSE = UNEMITTED | {"role": "unknown_structural", "text": "It rained all that week. " * 20}


def edit(file, change, key=MOSS):
    def damage(vault):
        with editing(getattr(vault.paper(key), file)) as value:
            change(value)

    return damage


def write(file, content):
    return lambda vault: getattr(vault.paper(MOSS), file).write_bytes(content)


def sql(script):
    return lambda vault: vault.sql(script)


def unit(assignments, where=INTRODUCTION):
    return sql(f"UPDATE body_units SET {assignments} WHERE {where}")


def append_block(role):
    def damage(vault):
        with editing(vault.paper(MOSS).blocks) as blocks:
            text = next(block["text"] for block in blocks if block["role"] == role)
        unit(f"unit_text = unit_text || ' {text}'")(vault)

    return damage


def manifest(field, value):
    change = f"json_set(value, '$.{field}', {value})"
    return sql(f"UPDATE meta SET value = {change} WHERE key = 'manifest:{MOSS}'")


def node(position, key=MOSS, **fields):
    return edit("tree", lambda tree: tree["nodes"][position].update(fields), key)


def unlist(vault):
    with editing(vault.layout.library_file) as library:
        del library["items"][0]


def double_rows(vault):
    build_upstream_database(vault.root, "fts5 own")
    vault.sql(f"INSERT INTO body_units_fts SELECT {COLUMNS} FROM body_units WHERE {INTRODUCTION}")


def rebuild(index):
    return f"INSERT INTO {index} ({index}) VALUES ('rebuild')"


def strip_spaces(vault):
    unit("unit_text = replace(unit_text, ' ', '')", "true")(vault)
    vault.sql(rebuild("body_units_fts"))


def swap_folders(vault):
    shutil.copytree(vault.paper(PEMF).path, vault.paper(MOSS).path, dirs_exist_ok=True)
    build_upstream_database(vault.root)


def pending(count):
    def damage(vault):
        for paper in [paper for paper in vault.layout.papers() if paper.blocks.exists()][:count]:
            paper.tree.write_text("junk")
            paper.pending_marker.touch()
            os.utime(paper.pending_marker, (0, 0))

    return damage


def add_unstructured(vault):
    for number in range(20):
        vault.paper(f"WAIT{number:04d}").path.mkdir()
        vault.paper(f"WAIT{number:04d}").meta.write_text("{}")


def cut_library_short(vault):
    with editing(vault.layout.library_file) as library:
        del library["items"][3:]


def retokenize(tokenizer):
    declared = f"fts5({COLUMNS}, content='body_units', tokenize=\"{tokenizer}\")"
    create = f"CREATE VIRTUAL TABLE body_units_fts USING {declared}"
    return sql(f"DROP TABLE body_units_fts; {create}; {rebuild('body_units_fts')}")


def rewrite_paragraphs(change):
    def rewrite(blocks):
        for block in blocks:
            if block["role"] == "body_paragraph":
                block["text"] = change(block["text"])

    return edit("blocks", rewrite)


def with_mark(path_of):
    return lambda vault: path_of(vault).write_bytes(b"\xef\xbb\xbf" + path_of(vault).read_bytes())


def retitle(vault):
    with editing(vault.layout.library_file) as library:
        library["items"][0]["title"] = "Corrosion of wrought iron in the ocean air"


def strand_paragraphs(blocks):
    for block in blocks[:]:
        if block["role"] == "body_paragraph" and block["page"] == 1:
            text = (
                "and so the tiles stayed wet, for longer than anyone had thought possible there. "
            )
            later = block | {"block_id": block["block_id"] + 50, "text": text * 2}
            blocks.insert(blocks.index(block) + 1, later)


def lose_library(vault):
    vault.sql("INSERT INTO meta VALUES ('canonical_index_hash', '0')")
    vault.layout.library_file.unlink()


def vectors(change):
    return lambda vault: change_vectors(vault.database, change)


def set_another_model(vault):
    with editing(vault.root / "paperforge.json") as config:
        config["vector_db_api_model"] = "another"


BREAKS = [
    ("vault-has-papers", lambda vault: shutil.rmtree(vault.layout.ocr)),
    ("library-readable", lambda vault: vault.layout.library_file.write_text("{")),
    ("paper-listed", unlist),
    ("database-readable", lambda vault: vault.database.write_bytes(b"")),
    ("database-readable", sql("ALTER TABLE body_units DROP COLUMN unit_kind")),
    ("database-removed-paper", lambda vault: vault.paper(MOSS).blocks.unlink()),
    ("blocks-present", lambda vault: vault.paper(MOSS).blocks.unlink()),
    ("blocks-readable", write("blocks", b'{"page": 1}')),
    ("blocks-readable", write("blocks", b"\xff\x00 junk")),
    ("render-map-readable", write("render_map", b"[]")),
    ("tree-readable", write("tree", b'{"nodes": [' * 5000)),
    ("role-index-readable", write("role_index", b"")),
    ("role-index-captions", edit("role_index", lambda index: index["tables"].clear())),
    ("role-index-captions", edit("role_index", lambda index: index["tables"][0].update(page=9))),
    ("events-present", edit("render_map", lambda events: events["headings"].clear())),
    ("events-present", edit("render_map", lambda events: events["emitted_blocks"].clear())),
    ("paper-has-headings", edit("render_map", lambda events: events["headings"].pop())),
    ("events-order", edit("render_map", lambda events: events["headings"].reverse())),
    ("events-order", edit("render_map", lambda e: e["emitted_blocks"][2].update(emitted_order=1))),
    ("events-heading-emitted", edit("render_map", lambda e: e["headings"][-1].update(page=1))),
    ("events-blocks-exist", edit("render_map", lambda e: e["emitted_blocks"][1].update(page=7))),
    ("events-abstract", edit("render_map", lambda e: e["headings"][0].update(title="ABSTRACT"))),
    ("tree-has-nodes", edit("tree", lambda tree: tree["nodes"].clear())),
    ("tree-levels", node(1, PEMF, level=3)),
    ("tree-own-blocks", node(0, own_block_ids=[6, 7])),
    ("tree-subtree-blocks", node(0, subtree_block_ids=["p1:5", "p1:99"])),
    ("tree-own-disjoint", node(1, PEMF, own_block_ids=["p1:7"])),
    ("tree-node-ids", node(1, node_id="sec:p1:5")),
    ("tree-page-span", node(1, PEMF, page_span=[1, 2])),
    ("tree-page-span", node(0, page_span=[])),
    ("tree-matches-events", node(0, page_span=[1, 3])),
    ("tree-matches-events", node(0, title="Preface")),
    ("tree-matches-events", node(0, level=3)),
    ("tree-matches-events", node(0, own_block_ids=["p1:7", "p1:6"])),
    ("tree-matches-events", edit("tree", lambda tree: tree["nodes"].pop())),
    (
        "tree-matches-events",
        edit("tree", lambda t: t["nodes"][1]["children"].append(t["nodes"].pop())),
    ),
    ("backmatter-section", node(2, "OWLS0009", title="Discussion")),
    ("unit-kind-known", unit("unit_kind = 'prose'")),
    ("unit-kind", unit("unit_kind = 'backmatter_body'")),
    ("unit-no-references", append_block("reference_item")),
    ("unit-no-abstract", append_block("abstract_body")),
    ("unit-section-path", unit("section_path = 'Other'")),
    ("unit-section-path", unit("section_path_json = '['")),
    ("unit-token-cap", unit("unit_text = printf('%.4004c', 'x')")),
    ("unit-parts", unit("part_ordinal = 1")),
    ("unit-parts", sql("DELETE FROM body_units WHERE part_ordinal = 1")),
    ("unit-empty-section", unit("unit_text = ' '")),
    ("unit-empty-section", unit(f"unit_id = '{PEMF}:body:sec:p1:5', paper_id = '{PEMF}'")),
    ("unit-backmatter-id", unit("unit_kind = 'backmatter_body'")),
    ("prose-lost", sql(f"DELETE FROM body_units WHERE {INTRODUCTION}")),
    ("prose-doubled", append_block("body_paragraph")),
    ("object-fields", sql(f"UPDATE object_units SET object_kind = 'plate' WHERE {FIGURE}")),
    ("object-fields", sql(f"UPDATE object_units SET caption_text = '' WHERE {FIGURE}")),
    ("object-fields", sql(f"UPDATE object_units SET section_path = '' WHERE {FIGURE}")),
    ("object-per-caption", sql(f"DELETE FROM object_units WHERE {FIGURE}")),
    ("object-per-caption", sql(f"UPDATE object_units SET object_kind = 'table' WHERE {FIGURE}")),
    ("object-section", sql(f"UPDATE object_units SET section_path = 'References' WHERE {FIGURE}")),
    ("paper-built", sql(f"DELETE FROM meta WHERE key = 'manifest:{MOSS}'")),
    ("paper-built", manifest("body_unit_count", "'many'")),
    ("paper-built", unit("unit_text = NULL")),
    ("paper-built", unit("unit_text = CAST(x'ff' AS TEXT)")),
    ("manifest-fresh", manifest("structure_tree_hash", "'0'")),
    ("manifest-fresh", edit("role_index", lambda index: index["body"].pop())),
    ("result-hash-fresh", write("result_hash", b"0123")),
    ("manifest-policy", manifest("retrieval_policy_version", "'l4.body.v0'")),
    ("manifest-policy", manifest("retrieval_policy_version", "'l4.body.v3'")),
    ("manifest-units", manifest("object_unit_count", 9)),
    ("manifest-units", manifest("body_units_hash", "'0'")),
    ("units-fresh", unit("unit_text = replace(unit_text, 'heavy', 'light')")),
    ("units-fresh", unit("unit_text = unit_text || ' And more.'")),
    ("units-fresh", unit("unit_id = unit_id || '9'")),
    ("units-fresh", unit("section_path = 'Other', section_path_json = '[\"Other\"]'")),
    ("units-fresh", unit("page_span_json = '[1, 9]'")),
    ("units-fresh", unit("section_level = 5")),
    ("unit-ids", unit(f"unit_id = '{PEMF}:body:sec:p1:3'")),
    ("object-ids", sql("UPDATE object_units SET unit_id = 'one'")),
    ("index-rows", sql("DROP TABLE body_units_fts")),
    ("index-rows", unit("indexable = 0")),
    ("index-rows", sql("DROP TABLE body_units_fts_docsize")),
    ("index-doubled", double_rows),
    ("index-terms", unit("section_path = 'Other'")),
    ("index-totals", sql("UPDATE body_units_fts_data SET block = x'' WHERE id = 1")),
    ("metadata-index", sql("UPDATE papers SET abstract = 'Something else'")),
    ("metadata-index", sql("INSERT INTO paper_fts (paper_fts) VALUES ('delete-all')")),
    ("metadata-index", sql("DROP TABLE paper_fts")),
    ("metadata-rows", sql("DELETE FROM papers;" + rebuild("paper_fts"))),
    ("metadata-rows", sql("UPDATE papers SET title = 'Wrong';" + rebuild("paper_fts"))),
    ("metadata-rows", sql("INSERT INTO papers VALUES ('GONE', '', '');" + rebuild("paper_fts"))),
    ("metadata-rows", sql("DROP TABLE papers")),
    ("index-totals", sql("UPDATE paper_fts_data SET block = x'63010101' WHERE id = 1")),
    ("schema-known", sql("UPDATE meta SET value = '99' WHERE key = 'schema_version'")),
    ("schema-known", sql("DELETE FROM meta WHERE key = 'schema_version'")),
    ("findable", sql("UPDATE body_units SET indexable = 0;" + EMPTY_INDEX)),
    ("findable", strip_spaces),
    ("findable", sql("DELETE FROM papers;" + rebuild("paper_fts"))),
    ("findable", sql("DROP TABLE paper_fts")),
    ("search-ranks", sql("UPDATE body_units_fts_data SET block = x'0301020304' WHERE id = 1")),
    ("search-ranks", sql("UPDATE body_units_fts_data SET block = x'7f00000000' WHERE id = 1")),
    ("search-ranks", sql("UPDATE paper_fts_data SET block = x'01010101' WHERE id = 1")),
    ("units-fresh", strip_spaces),
    ("unit-indexable", unit("indexable = 0")),
    ("unit-pages", sql("ALTER TABLE object_units ADD COLUMN page_span_json DEFAULT 'junk'")),
    ("prose-reached", edit("blocks", lambda blocks: blocks.append(UNKNOWN_PROSE))),
    ("events-complete", edit("blocks", lambda blocks: blocks.append(UNEMITTED))),
    ("paper-key", swap_folders),
    ("fulltext-complete", write("fulltext", b"")),
    ("fulltext-complete", lambda vault: vault.paper(MOSS).fulltext.unlink()),
    ("role-index-present", lambda vault: vault.paper(MOSS).role_index.unlink()),
    ("papers-checked", pending(10)),
    ("rewrite-finished", pending(1)),
    ("papers-structured", add_unstructured),
    ("blocks-present", lambda vault: shutil.rmtree(vault.paper("LEGA0012").path)),
    ("library-readable", lose_library),
    ("database-readable", lambda vault: vault.database.rename(f"{vault.database}-wal")),
    ("database-built", lambda vault: vault.database.unlink()),
    ("database-present", lambda v: v.database.rename(v.database.with_stem("paperforge (copy)"))),
    (
        "database-present",
        lambda v: v.database.rename(v.database.with_name(".paperforge.db.icloud")),
    ),
    ("database-present", lambda vault: vault.database.rename(f"{vault.database}.write.lock")),
    ("library-complete", cut_library_short),
    ("index-words", retokenize("trigram")),
    ("index-words", retokenize("unicode61 separators '0123456789'")),
    ("index-words", retokenize("unicode61 tokenchars '.'")),
    (
        "search-ranks",
        sql(
            "INSERT INTO body_units_fts (body_units_fts, rank) VALUES ('rank', 'bm25(1, 1, 1, 0)')"
        ),
    ),
    ("metadata-rows", sql("CREATE TABLE paper_aliases (paper_id, alias_norm)")),
    ("blocks-fresh", rewrite_paragraphs(lambda text: "")),
    ("blocks-fresh", rewrite_paragraphs(lambda text: text[:20])),
    ("blocks-fresh", edit("render_map", lambda e: e["headings"][0].update(title="Preface"))),
    # tests/unit/vault/test_text_rules.py has more of these.
    ("text-pages", edit("meta", lambda meta: meta.update(page_count=9))),
    ("text-words", rewrite_paragraphs(lambda text: text.replace(" ", "") * 3)),
    ("text-loop", rewrite_paragraphs(lambda text: text[:30] * 20)),
    ("text-doubled", edit("blocks", lambda blocks: blocks.extend(blocks[:]))),
    ("text-order", edit("blocks", strand_paragraphs)),
    ("text-title", retitle),
]
# On the vault that revision B has built and embedded.
EMBEDDED_BREAKS = [
    ("vectors-present", sql(f"DELETE FROM vec_body_meta WHERE {INTRODUCTION}")),
    ("vectors-present", sql("ALTER TABLE vec_body_meta DROP COLUMN unit_id")),
    ("vectors-present", sql("DELETE FROM vec_body_rowids WHERE rowid = 2")),
    ("vectors-present", sql("DELETE FROM vec_objects_meta")),
    ("vectors-present", sql("DROP TABLE vec_objects_vector_chunks00")),
    ("vectors-present", sql("UPDATE vec_body_chunks SET validity = zeroblob(length(validity))")),
    ("vectors-present", sql("DELETE FROM vec_body_meta; DELETE FROM vec_objects_meta")),
    ("vectors-fresh", unit("unit_text = 'Other words.'")),
    ("vectors-fresh", sql(f"UPDATE object_units SET caption_text = 'Other' WHERE {FIGURE}")),
    ("vectors-fresh", sql("UPDATE vec_body_meta SET retrieval_policy_version = 'l4.body.v0'")),
    ("vectors-fresh", sql("UPDATE vec_body_meta SET text = 'Other words.' WHERE rowid = 2")),
    ("vectors-fresh", sql("UPDATE vec_objects_meta SET object_units_hash = '0'")),
    ("vectors-fresh", sql("UPDATE vec_body_meta SET paper_id = 'GONE' WHERE rowid = 2")),
    ("vectors-fresh", sql("DELETE FROM vec_objects_meta WHERE rowid = 1")),
    ("vectors-sound", vectors(lambda matrix: matrix * 0)),
    ("vectors-sound", vectors(lambda matrix: matrix * np.nan)),
    ("vectors-sound", vectors(lambda matrix: matrix + np.inf)),
    ("vectors-sound", vectors(lambda matrix: matrix * 0 + matrix[0])),
    ("vectors-follow-text", vectors(np.random.default_rng(0).permutation)),
    ("vectors-lineage", sql(f"DELETE FROM lineage WHERE paper_id = '{MOSS}'")),
    ("vectors-follow-text", sql("UPDATE vec_objects_meta SET rowid = -rowid")),
    ("vectors-lineage", sql("DROP TABLE lineage")),
    ("vectors-lineage", sql("UPDATE lineage SET derived_from = '0'")),
    ("vectors-lineage", sql("UPDATE lineage SET identity = '0'")),
    ("vectors-lineage", set_another_model),
    ("paper-hidden", lambda vault: (vault.root / f"pdfs/{MOSS}.pdf").write_bytes(b"other")),
    ("paper-hidden", lambda vault: (vault.root / f"pdfs/{MOSS}.pdf").unlink()),
    ("paper-hidden", write("raw_blocks", b"{}")),
    ("paper-hidden", write("meta", b"")),
    ("paper-hidden", edit("meta", lambda meta: meta.update(ocr_status="failed"))),
    ("paper-hidden", edit("meta", lambda meta: meta.update(zotero_key=PEMF))),
    ("paper-hidden", edit("meta", lambda meta: meta.pop("raw_version"))),
    ("paper-hidden", manifest("retrieval_identity", "'0'")),
    ("paper-hidden", unlist),
    ("paper-hidden", with_mark(lambda vault: vault.layout.library_file)),
    ("paper-hidden", with_mark(lambda vault: vault.root / "paperforge.json")),
    ("paper-hidden", with_mark(lambda vault: vault.paper(MOSS).meta)),
    ("paper-hidden", lambda vault: vault.paper(MOSS).pending_marker.touch()),
    ("findable", lambda vault: vault.paper(MOSS).raw_blocks.unlink()),
    ("findable", write("result_hash", b"0123")),
    ("vectors-sound", vectors(lambda matrix: np.vstack([matrix[:4] * 12, matrix[4:]]))),
    ("paper-sources", lambda vault: vault.paper(MOSS).raw_blocks.unlink()),
]
# What each kind of vault has before its damage.
SOUND = {}
CASES = [*(("built", *each) for each in BREAKS), *(("embedded", *each) for each in EMBEDDED_BREAKS)]


@pytest.mark.parametrize(("origin", "rule", "damage"), CASES, ids=[case[1] for case in CASES])
def test_rule_fires(request, origin, rule, damage):
    vault = request.getfixturevalue(origin)
    if origin not in SOUND:
        SOUND[origin] = {(found.rule, found.message) for found in vault.check().findings}
    damage(vault)
    findings = (finding for finding in vault.check().findings if finding.rule == rule)
    found = [finding for finding in findings if (rule, finding.message) not in SOUND[origin]]
    assert found
    assert all(finding.identity for finding in found)


def test_every_rule_has_been_seen_to_fire():
    assert {rule for _, rule, _ in CASES} == {rule.name for rule in VAULT_RULES}


def test_every_rule_says_what_is_wrong_and_what_to_do():
    rules = [*VAULT_RULES, *QUERY_RULES, *MODEL_RULES]
    assert [rule.name for rule in rules if not (rule.wrong and rule.remedy)] == []


def test_every_rule_checks_something_in_a_sound_vault(embedded):
    verdict = embedded.check()
    assert verdict.errors == []
    assert verdict.checked.keys() == {rule.name for rule in VAULT_RULES}

"""Bugs that PaperForge once had, put back into a copy of it, turn its contract red."""

import shutil
import subprocess
from pathlib import Path

import pytest

import pytest_qgen.contracts  # noqa: F401  # Or pytester would import numpy anew for each run.
from pytest_qgen.rules.search.paperforge import Program

# For each fault: the test that must see it, and what is appended to which module.
FAULTS = {
    "M1 a block is looked up without its page": (
        "each_paragraph_is_stored_once",
        "retrieval/units.py",
        """
sound = build_body_units
def build_body_units(*, tree, structured_blocks):
    last = {block["block_id"]: block for block in structured_blocks}
    blocks = [last[block["block_id"]] | {"page": block["page"]} for block in structured_blocks]
    return sound(tree=tree, structured_blocks=blocks)
""",
    ),
    "M2 one paper's indexing doubles the others": (
        "index_stays_true_as_each_paper",
        "memory/builder.py",
        """
sound = _upsert_body_units
def _upsert_body_units(db, units):
    sound(db, units)
    columns = "rowid, unit_id, paper_id, section_path, unit_text"
    others = f"SELECT {columns} FROM body_units WHERE paper_id != ?"
    for unit in units[:1]:
        db.execute(f"INSERT INTO body_units_fts ({columns}) {others}", (unit["paper_id"],))
""",
    ),
    "M3 the role index is read under other keys": (
        "each_caption_gives_one_object",
        "retrieval/units.py",
        """
sound = build_object_units
def build_object_units(*, role_index, **rest):
    read = {key: value for key, value in role_index.items() if key.endswith("_captions")}
    return sound(role_index=read, **rest)
""",
    ),
    "M4 body and back matter share an id": (
        "each_paragraph_is_stored_once",
        "retrieval/units.py",
        """
sound = _body_unit_role_kind
_body_unit_role_kind = lambda role: "backmatter_body" if "insert" in role else sound(role)
_unit_kind_suffix = lambda kind: ""
""",
    ),
    "M5 headings on different pages share an id": (
        "rendered_tree_is_what_the_events_imply",
        "retrieval/structure_tree.py",
        """
sound = build_structure_tree
def build_structure_tree(*arguments):
    tree = sound(*arguments)
    for node in tree["nodes"]:
        node["node_id"] = f"sec:{node.get('block_id')}"
    return tree
""",
    ),
    "M6 a resumed build keeps the vectors of changed text": (
        "resume_sends_only_the_changed_paper",
        "embedding/_chroma.py",
        """
import paperforge.retrieval.manifest
delete_paper_vectors_in_conn = lambda *arguments: 0
paperforge.retrieval.manifest.compute_body_units_hash = lambda units: "always the same"
""",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_contract_is_red(project, monkeypatch, fault):
    test, module, code = FAULTS[fault]
    where = [Program().python, "-c", "import paperforge; print(paperforge.__path__[0])"]
    installed = Path(subprocess.check_output(where, text=True).strip())
    copy = shutil.copytree(installed, project.mkdir("faulty") / "paperforge")
    with (copy / module).open("a", encoding="utf-8") as file:
        file.write(code)
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))
    project.makepyfile(test_it=Path(__file__).with_name("check_contract.py").read_text("utf-8"))
    passed, skipped, (failed,) = project.inline_run("test_it.py", "-k", test).listoutcomes()
    assert (passed, skipped, failed.when) == ([], [], "call")
    assert "Traceback" not in str(failed.longrepr)

"""The reference's events and trees (TC-1, TC-2), judged by the rules and on known papers."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_qgen import bundled
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.rules import check_vault
from qgen_reference.memory import build_structure_tree, render_fulltext_markdown
from scripts.render_fixtures import render, write_artifacts
from tests.support.vaults import EditableVault, contents

pytestmark = pytest.mark.layer_a
covers_structure = pytest.mark.covers(
    "TC-1.1", "TC-1.2", "TC-2.1", "TC-2.2", "TC-2.3", "TC-2.4", "TC-2.5", "TC-2.6", "TC-2.7"
)


def blocks_of(key):
    path = EditableVault(bundled("vault_fixtures", "vault")).paper(key).blocks
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def tree_of(blocks):
    _, events = render_fulltext_markdown(blocks, return_events=True)
    return build_structure_tree("KEY", events)


def outline(tree):
    return {" > ".join(node.title for node in path): path[-1] for path in tree.walk()}


@covers_structure
@pytest.mark.covers("TC-10.1")
def test_bundled_artifacts_are_the_renderers_and_pass_the_rules(vault):
    shipped = contents(vault)
    for paper in Vault.at(vault).papers():
        for path in (paper.render_map, paper.tree, paper.role_index, paper.result_hash):
            path.unlink(missing_ok=True)
    render(vault)
    assert contents(vault) == shipped, "run scripts/render_fixtures.py"
    verdict = check_vault(vault)
    assert [(f.rule, f.subject) for f in verdict.findings] == [
        ("paper-has-headings", "NOTE0005"),
        ("database-built", "indexes"),
    ]
    assert verdict.checked["tree-matches-events"] == 10


@pytest.mark.covers("TC-1.3")
def test_events_come_only_when_asked_for():
    blocks = blocks_of("MOSS0001")
    markdown = render_fulltext_markdown(blocks)
    again, events = render_fulltext_markdown(blocks, return_events=True)
    assert isinstance(markdown, str)
    assert again == markdown
    lines = markdown.split("\n")
    headings = [lines[heading.line_number] for heading in events.headings]
    assert headings == ["## Introduction", "## Methods", "## Results"]


@pytest.mark.covers("TC-10.2")
def test_abstract_is_written_but_makes_no_event():
    markdown, events = render_fulltext_markdown(blocks_of("MOSS0001"), return_events=True)
    assert "## Abstract\n\nMisting doubled" in markdown
    assert not [block for block in events.emitted_blocks if block.role.startswith("abstract")]


@pytest.mark.covers("TC-2.1", "TC-2.4", "TC-2.6")
def test_three_levels_nest():
    sections = outline(tree_of(blocks_of("PEMF0002")))
    methods = sections["2. Materials and methods"]
    dose = sections["2. Materials and methods > 2.2 Stimulation > 2.2.2 Dose"]
    assert (methods.own_block_ids, methods.page_span) == ([], [1, 3])
    assert (dose.level, dose.own_block_ids, dose.page_span) == (4, ["p2:5", "p3:0"], [2, 3])


@pytest.mark.covers("TC-2.5")
def test_headings_that_share_a_block_id_keep_apart():
    nodes = tree_of(blocks_of("MOSS0001")).nodes[1:]
    assert [(node.node_id, node.page_span) for node in nodes] == [
        ("sec:p2:0", [2, 2]),
        ("sec:p3:0", [3, 3]),
    ]


@pytest.mark.covers("TC-2.5")
def test_one_heading_emitted_twice_gives_two_ids():
    events = [{"page": 1, "block_id": 0, "emitted_order": order} for order in (0, 4)]
    headings = [event | {"title": "Twice", "markdown_level": 2} for event in events]
    tree = build_structure_tree("KEY", {"headings": headings, "emitted_blocks": events})
    assert [node.node_id for node in tree.nodes] == ["sec:p1:0", "sec:p1:0:order4"]


@pytest.mark.covers("TC-10.1")
def test_back_matter_gets_its_own_sections():
    sections = outline(tree_of(blocks_of("OWLS0009")))
    assert sections["Discussion"].own_block_ids == ["p1:5"]
    assert sections["Acknowledgements"].own_block_ids == ["p3:1"]
    assert sections["Author Contributions"].own_block_ids == ["p3:3"]


ROLES = ["section_heading", "subsection_heading", "sub_subsection_heading", "body_paragraph"]
PAGE = st.lists(st.sampled_from([*ROLES, "figure_caption", "noise"]), min_size=1, max_size=5)


@covers_structure
@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(pages=st.lists(PAGE))
def test_any_run_of_blocks_passes_the_rules(tmp_path_factory, pages):
    vault = EditableVault(tmp_path_factory.mktemp("any"))
    paper = vault.paper("ANYPAPER")
    blocks = [
        {"page": page, "block_id": block_id, "role": role, "text": f"Text {page} {block_id}"}
        for page, roles in enumerate([*pages, ["body_paragraph"]], 1)
        for block_id, role in enumerate(roles)
    ]
    paper.blocks.parent.mkdir(parents=True)
    paper.blocks.write_text("\n".join(map(json.dumps, blocks)))
    write_artifacts(paper)
    assert vault.check().errors == []

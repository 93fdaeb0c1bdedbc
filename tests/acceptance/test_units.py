"""The reference's units, splitting and merging, on inputs that no bundled paper has."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qgen_reference.memory import (
    build_body_units,
    build_object_units,
    build_structure_tree,
    render_fulltext_markdown,
)
from qgen_reference.memory.vectors.retrieve import Retrieved, merge

pytestmark = pytest.mark.layer_a
HEADING, PARAGRAPH = "section_heading", "body_paragraph"


def paper(*roles_and_texts):
    """Return the arguments of a builder, as plain JSON values."""
    blocks = [
        {"page": 1 + number // 4, "block_id": number % 4, "role": role, "text": text}
        for number, (role, text) in enumerate(roles_and_texts)
    ]
    _, events = render_fulltext_markdown(blocks, return_events=True)
    tree = msgspec.to_builtins(build_structure_tree("KEY", events))
    return {"tree": tree, "structured_blocks": blocks}


def parts(*paragraphs):
    given = paper((HEADING, "Log"), *((PARAGRAPH, text) for text in paragraphs))
    return [unit.unit_text for unit in build_body_units(**given)]


@pytest.mark.covers("TC-3.2", "TC-3.3", "TC-3.6")
def test_unit_has_every_column():
    given = paper(
        (HEADING, "Wet/dry"),
        ("subsection_heading", "雨"),
        ("structured_insert", "A box, aside."),
        (PARAGRAPH, "It rained."),
        ("reference_item", "1. A source."),
        (PARAGRAPH, " It dried. "),
    )
    body, aside = map(msgspec.structs.asdict, build_body_units(**given))
    assert body == {
        "unit_id": "KEY:body:sec:p1:1",
        "paper_id": "KEY",
        "node_id": "sec:p1:1",
        "section_path": "Wet/dry/雨",
        "section_path_json": '["Wet/dry", "\\u96e8"]',
        "section_level": 3,
        "section_title": "雨",
        "page_span_json": "[1, 2]",
        "unit_text": "It rained.\n\nIt dried.",
        "unit_kind": "body",
        "part_ordinal": 0,
        "token_estimate": 5,
        "indexable": True,
    }
    assert aside == body | {
        "unit_id": "KEY:body:sec:p1:1:backmatter_body",
        "unit_text": "A box, aside.",
        "unit_kind": "backmatter_body",
        "token_estimate": 3,
    }


@pytest.mark.covers("TC-3.4")
def test_cap_is_met_exactly_and_paragraphs_stay_whole():
    assert parts("a" * 2000, "b" * 2001) == ["a" * 2000 + "\n\n" + "b" * 2001]
    assert parts("a" * 2000, "b" * 2002, "c") == ["a" * 2000, "b" * 2002 + "\n\nc"]
    assert list(map(len, parts("x" * 9000))) == [2250] * 4


@pytest.mark.covers("TC-3.4")
@pytest.mark.parametrize(
    ("marks", "first_length"),
    [
        ({1300: ". ", 1500: ". ", 2000: " ", 2600: ". "}, 1501),
        ({1500: "。", 2000: " "}, 1501),
        ({1250: ". ", 2000: " "}, 1251),
        ({1249: ". ", 1800: " ", 2000: " ", 2600: " "}, 2000),
        ({2000: "\n"}, 2000),
        ({100: " "}, 2500),
    ],
)
def test_halving_prefers_a_sentence_then_a_space_before_the_middle(marks, first_length):
    text = "x" * 5000
    for place, mark in marks.items():
        text = text[:place] + mark + text[place + len(mark) :]
    assert parts(text) == [text[:first_length], text[first_length:].strip()]


@pytest.mark.covers("TC-3.4", "TC-3.7")
@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.text("ab .。\n", min_size=1, max_size=9), st.integers(1, 2000))))
def test_any_paragraphs_fit_and_rejoin(patterns):
    paragraphs = [pattern * times for pattern, times in patterns[:4]]
    found = parts(*paragraphs)
    assert all(text and len(text) // 4 <= 1000 for text in found)
    assert "".join("".join(found).split()) == "".join("".join(paragraphs).split())


@pytest.mark.covers("TC-3.7", "TC-10.2")
def test_tree_of_another_renderer_loses_no_paragraph():
    given = paper(
        ("structured_insert", "Keywords."),
        (HEADING, "Aims"),
        (PARAGRAPH, "Owned."),
        ("abstract_body", "The abstract."),
        ("non_body_insert", "Left out by the renderer."),
        (PARAGRAPH, "Emitted ahead of its heading."),
    )
    given["tree"]["nodes"][0]["own_block_ids"] = ["p1:2", "p1:3", "p9:9"]
    assert [(u.unit_id, u.unit_text) for u in build_body_units(**given)] == [
        ("KEY:body:preamble", "Emitted ahead of its heading."),
        ("KEY:body:preamble:backmatter_body", "Keywords."),
        ("KEY:body:sec:p1:1", "Owned."),
    ]


@pytest.mark.covers("TC-4.1", "TC-4.2", "TC-4.3")
def test_objects_keep_given_names_and_still_differ():
    given = paper(
        (HEADING, "Aims"),
        ("figure_caption", "Figure 1."),
        ("figure_caption", "Figure 1, continued."),
        (HEADING, "Notes"),
        ("table_caption", "Table 1."),
        ("table_caption", None),
    )
    given["tree"]["nodes"][1]["title"] = "References"
    figures = [{"page": 1, "caption_block_id": n, "figure_id": "F1"} for n in (1, 2)]
    listed = {"figure_captions": figures, "tables": [{"page": 2, "block_id": 0, "table_id": "T1"}]}
    listed["tables"].append({"page": 2, "block_id": 1})
    units = build_object_units(**given, role_index=listed)
    assert [(u.unit_id, u.object_label, u.indexable, u.veto_reason) for u in units] == [
        ("KEY:obj:F1", "F1", True, ""),
        ("KEY:obj:F1:p1:2", "F1:p1:2", True, ""),
        ("KEY:obj:T1", "T1", True, ""),
        ("KEY:obj:table:p2:1", "table:p2:1", False, "empty_caption"),
    ]
    assert {unit.section_path for unit in units} == {"Aims"}
    unlisted = build_object_units(**given, role_index=None)
    assert [unit.object_kind for unit in unlisted] == ["figure", "figure", "table", "table"]


@pytest.mark.covers("TC-9.2", "TC-9.3")
def test_merge_drops_repeats_and_fills_the_limit_past_the_cap():
    hits = [
        Retrieved("A", "1", "body_unit", 0.9),
        Retrieved("A", "1", "body_unit", 0.8),
        Retrieved("A", "1", "legacy_chunk", 0.7),
        Retrieved("A", "2", "body_unit", 0.6),
        Retrieved("B", "3", "body_unit", 0.5),
        Retrieved("C", "4", "body_unit", 0.4),
    ]
    assert [hit.score for hit in merge(hits, limit=3, per_paper=2)] == [0.9, 0.7, 0.5]
    assert [hit.score for hit in merge(hits, limit=9, per_paper=1)] == [0.9, 0.5, 0.4]

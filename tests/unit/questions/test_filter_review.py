"""`qgen filter` applies a review, in the layout that the file has."""

import json

import pytest

from pytest_qgen.formats.questions.sets import read_questions
from pytest_qgen.tools.filter.filtering import filter_file
from tests.support.question_sets import save
from tests.support.reviews import decide

ANIMALS = ["cat", "dog", "hen", "cow"]
EDIT = {"question": "What runs past?", "options": ("cat", "fox", "hen", "cow"), "key": 1}
LAYOUTS = {
    "letter": lambda key: {"options": ANIMALS, "answer": "ABCD"[key]},
    "labelled": lambda key: {
        "options": [f"{letter}. {text}" for letter, text in zip("ABCD", ANIMALS, strict=True)],
        "answer": "ABCD"[key],
    },
    "text": lambda key: {"choices": ANIMALS, "answer": ANIMALS[key]},
    "columns": lambda key: {f"a{n}": text for n, text in enumerate(ANIMALS)} | {"answer": key},
    "by label": lambda key: {
        "options": dict(zip("ABCD", ANIMALS, strict=True)),
        "answer": "ABCD"[key],
    },
    "two fields": lambda key: {"options": ANIMALS, "answer": "ABCD"[key], "gt": ANIMALS[key]},
    "objects": lambda key: {
        "options": [{"text": text, "label": n + 1} for n, text in enumerate(ANIMALS)],
        "answer": key + 1,
    },
}


def write(folder, layout="letter"):
    rows = [{"id": f"q{n}", "question": f"What is {n}?"} | LAYOUTS[layout](n) for n in range(4)]
    return save(folder / "set.json", rows)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_rejected_items_go_and_edits_are_written(tmp_path, layout):
    path = write(tmp_path, layout)
    before = path.read_bytes()
    decide(path, {0: "accept", 1: "reject", 2: EDIT})
    result = filter_file(path, None, tmp_path / "out.json", 0)
    found = read_questions(tmp_path / "out.json")
    assert [(q.question, q.options[q.key]) for q in found.questions] == [
        ("What is 0?", "cat"),
        ("What runs past?", "fox"),
        ("What is 3?", "cow"),
    ]
    assert found.questions[1].options == list(EDIT["options"])
    assert (result.dropped, found.flaws) == ({"q1": "rejected in review"}, [])
    assert path.read_bytes() == before


def test_edit_that_breaks_an_item_is_dropped_by_its_rule(tmp_path):
    path = write(tmp_path)
    decide(path, {2: {"options": ("cat", "Cat.", "hen", "cow")}, 3: {"key": 0}})
    result = filter_file(path, None, tmp_path / "out.json", 0)
    assert result.dropped == {"q2": "question-options-equal"}


@pytest.mark.parametrize(
    ("verdicts", "kept"),
    [({0: "reject", 1: "accept"}, "b"), ({0: "reject"}, "b"), ({2: "accept"}, "c"), ({}, "a")],
)
def test_reviewer_chooses_among_copies(tmp_path, verdicts, kept):
    rows = [{"id": id_, "question": "What is it?"} | LAYOUTS["letter"](0) for id_ in "abc"]
    decide(path := save(tmp_path / "set.json", rows), verdicts)
    filter_file(path, None, tmp_path / "out.json")
    assert [q.id for q in read_questions(tmp_path / "out.json").questions] == [kept]


def test_edited_key_of_a_true_or_false_item_keeps_its_form(tmp_path):
    decide(
        path := save(tmp_path / "set.json", [{"question": "Wet?", "answer": True}]), {0: {"key": 1}}
    )
    filter_file(path, None, tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_text()) == [
        {"question": "Wet?", "answer": False}
    ]

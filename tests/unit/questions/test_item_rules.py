"""The rules on single items find spoilt text and repeated ids, and let sound items be."""

import pytest

from pytest_qgen.formats.questions.question import Question
from pytest_qgen.formats.questions.sets import set_from
from tests.support.records import findings, flagged, item


@pytest.mark.parametrize(
    ("change", "rule", "severity"),
    [
        ({"options": ["oar", "nan", "net"]}, "option-damaged", "warning"),
        ({"options": ["oar", "[object Object]", "net"]}, "option-damaged", "warning"),
        ({"options": ["oar", "standing next to a", "net"]}, "option-damaged", "warning"),
        ({"options": ["oar", "He lifts the", "net"]}, "option-damaged", "warning"),
        ({"options": ["oar", ": 7", "net"]}, "option-damaged", "warning"),
        ({"options": ["oar", "the cafÃ©", "net"]}, "option-damaged", "warning"),
        ({"options": ["oar", "\u200b", "net"]}, "option-empty", "error"),
        ({"options": ["oar", float("nan"), "net"]}, "option-empty", "error"),
        ({"options": ["oar", "o\u200bar", "net"]}, "options-equal", "error"),
        ({"options": ["Oar", "oar.", "net"]}, "options-equal", "error"),
        ({"options": ["one", "1", "two"]}, "options-alike", "warning"),
        ({"options": ["an oar", "the oar", "net"]}, "options-alike", "warning"),
        ({"options": ["Two oars", "2 oars", "net"]}, "options-alike", "warning"),
        ({"options": ["RR", "Rr", "rr"]}, "options-case", "warning"),
        ({"options": ["mA", "MA", "kA"]}, "options-case", "warning"),
        ({"question": "#NAME?"}, "text-empty", "error"),
        ({"question": "nan"}, "text-empty", "error"),
        ({"question": "\u200b\u2060"}, "text-empty", "error"),
        ({"question": "Who is standing next to a"}, "text-damaged", "warning"),
        ({"question": "What\ufffds in the boat?"}, "text-damaged", "warning"),
    ],
)
def test_spoilt_text_is_found(read, change, rule, severity):
    found = findings(read([item(0), item(1) | change]))
    assert [(f.rule, f.severity, f.subject) for f in found] == [
        (f"question-{rule}", severity, "#2")
    ]


def test_number_with_debris_is_the_same_as_its_word(read):
    assert ("options-alike", "#1") in flagged(read([item(options=["one", ": 1", "two"])]))


@pytest.mark.parametrize(
    "options",
    [
        ["-1", "1", "1%", "1.5"],
        ["C", "C++", "C#"],
        ["x²", "x2"],
        ["None", "One", "Two"],
        ["x + a", "a + b", "+ b", "plan a"],
        ["going to a", "going to b"],
        ["left, then right", "right, then left"],
        ["in the", "on the", "at the"],
    ],
)
def test_sound_options_are_let_be(read, options):
    assert flagged(read([item(options=options)])) == []


def test_one_id_on_every_item_is_found(read):
    assert flagged(read([item(n, id="x", video=n) for n in range(5)])) == [("id-repeated", "1/x")]
    assert flagged(read([item(n, id=n % 2, video=n // 2) for n in range(6)])) == []


@pytest.mark.parametrize("count", [11, 13, 26])
def test_many_options_are_sound(read, count):
    found = read([item(options=[f"net {n}" for n in range(count)], answer="K")])
    assert (flagged(found), found.questions[0].key) == ([], 10)


def test_item_with_very_many_options_gets_few_short_findings():
    found = findings(set_from([Question("Which?", [f"net {n // 2}" for n in range(10_000)], 0)]))
    assert len(found) == 11
    assert max(len(finding.message) for finding in found) < 100


@pytest.mark.parametrize(
    ("question", "option"), [("Combien de temps ?", "plus d'un an"), ("Was tut sie?", "Licht an")]
)
def test_other_languages_are_not_cut_off_english(read, question, option):
    assert flagged(read([item(question=question, options=[option, "oar", "net"])])) == []


def test_labels_without_a_stop_are_a_warning(read):
    rows = [
        item(0, options=["A oar", "B net", "C sail"]),
        item(1, options=["A man sits", "A net falls", "C opens a tin"]),
    ]
    assert flagged(read(rows)) == [("option-damaged", "#1")]

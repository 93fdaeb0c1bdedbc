"""Every record of a question file is checked, or counted and named, or the file is refused."""

import json

import pytest

from pytest_qgen.formats.files import InputError
from pytest_qgen.rules.questions import check_questions
from tests.support.records import THINGS, findings, flagged, item, lines, right_answers, without


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("correct_answer", ["B", "B", "D"]),
        ("answer_idx", [1, 1, 3]),
        ("gt_option_number", [2, 2, 4]),
        ("label", ["B", "B", "D"]),
        ("answer_text", ["net", "Net.", "sail"]),
        ("gold", ["B", "B", "F"]),
    ],
)
def test_answer_fields_that_disagree_are_an_error(read, name, values):
    found = read([item(n, **{name: value}) for n, value in enumerate(values)])
    (finding,) = findings(found)
    assert (finding.rule, finding.subject) == ("question-keys-disagree", "#3")
    assert f"answer ('B') names option B, but {name} " in finding.message


def test_answer_columns_of_a_table_must_agree_and_the_line_is_named(read):
    found = read("question,A,B,answer,correct_answer\nq1,x,y,A,A\n\nq2,x,y,A,B\n")
    assert [finding.message[-8:] for finding in findings(found)] == ["(line 4)"]


@pytest.mark.parametrize("useless", [None, "", -1, "The sailor hauls it in."])
def test_answer_field_that_says_nothing_hides_no_other(read, useless):
    found = read([item(n, answer=useless, label="BD"[n]) for n in range(2)])
    assert (right_answers(found), flagged(found)) == (["net", "sail"], [])


def test_each_answer_field_fills_the_gaps_of_the_other(read):
    found = read([item(0, gt=None), item(1, answer=None, gt=0), item(2, gt=1)])
    assert (right_answers(found), flagged(found)) == (["net", "oar", "net"], [])


def test_label_that_is_a_class_is_no_answer(read):
    found = read([item(n, label=["harbour", "lake"][n % 2]) for n in range(6)])
    assert (right_answers(found), flagged(found)) == (["net"] * 6, [])


@pytest.mark.parametrize(
    "options",
    [
        ["A. oar", "", "B. net", "C. buoy", "D. sail"],
        ["A. oar", "and rope", "B. net", "C. buoy", "D. sail"],
        ["Options:", "A. oar", "B. net", "C. buoy", "D. sail"],
        ["A. oar", None, "B. net", "C. buoy", "D. sail"],
    ],
)
def test_stray_entry_does_not_shift_the_answer(read, options):
    found = read([item(options=options, answer="C")])
    assert (right_answers(found), flagged(found)) == (["buoy"], [("option-labels", "#1")])


def test_label_that_stands_twice_is_a_finding(read):
    found = read([item(options=["A. oar", "B. net", "B. buoy", "D. sail"])])
    assert flagged(found) == [("option-labels", "#1")]


@pytest.mark.parametrize("answer", ["B", 1])
@pytest.mark.parametrize(
    "options",
    [
        ["B. Holt", "A. Pike", "D. Lowe", "C. Nash"],
        ["A. Holt", "B. Holt", "C. Lowe", "D. Nash"],
        ["A. Holt", "B. Pike", "M. Lowe", "T. Nash"],
        ["A. niger", "B. subtilis", "C. elegans", "D. magna"],
        ["(a)(c)(b)", "(b)(a)(c)", "(c)(b)(a)", "(d)(a)(b)"],
        ["(a) and (b)", "(b) and (c)", "(c) and (a)", "(d) only"],
        ["1. FC Nord", "2. FC Süd", "Ost", "West"],
    ],
)
def test_what_the_set_does_not_bear_out_as_labels_stays_whole(read, options, answer):
    field = "answer" if answer == "B" else "correct_choice"
    rows = [without(item(n), "answer") | {field: answer} for n in range(4)]
    rows[2]["options"] = options
    found = read(rows)
    assert (found.questions[2].options, found.questions[2].key, flagged(found)) == (options, 1, [])


def test_items_by_id_that_lack_a_question_are_findings(read):
    found = read({"a": item(0), "b": without(item(1), "question"), "c": item(2)})
    assert flagged(found) == [("text-empty", "b")]
    assert findings(found)[0].message.endswith("(entry 'b')")


def test_two_items_under_one_id_are_both_read(read):
    found = read(f'{{"a": {json.dumps(item(0))}, "a": {json.dumps(item(1))}}}')
    assert len(found.questions) == 2
    found = read(f'[{{"qa": {{"a": {json.dumps(item(0))}, "a": {json.dumps(item(1))}}}}}]')
    assert len(found.questions) == 2


def test_every_list_of_questions_is_read(read):
    found = read({"version": 2, "questions": [item(0)], "more": [item(1), item(2)]})
    assert (len(found.questions), found.set_aside) == (3, [])


def test_list_of_another_kind_is_counted_and_named(read):
    found = read({"questions": [item(0)], "drafts": [{"prompt": "Why?"}, {"prompt": "How?"}]})
    (finding,) = findings(found)
    assert (finding.rule, finding.size) == ("question-set-aside", 2)
    assert "'drafts', entry 2" in finding.message


LOST = {"ask": "Why is it wet?", "picks": THINGS, "best": "A"}


@pytest.mark.parametrize(
    "content",
    [
        {"a": item(0), "b": item(1), **{name: {"text": "x"} for name in "cde"}},
        {"data": {"a": item(0), "b": item(1), **{name: {"answer": "A"} for name in "cde"}}},
        {"questions": [item(0), item(1)], "held": dict.fromkeys("abc", LOST)},
        {"questions": [item(0), item(1)], "held": {name: {"text": "x"} for name in "abc"}},
        {"questions": [item(0), item(1)], "held": [list(LOST.values())] * 3},
        [{"video": "v", "questions": [item(0), item(1)], "held": [LOST] * 3}],
    ],
)
def test_entries_beside_the_questions_are_counted_at_any_depth(read, content):
    found = read(content)
    assert (len(found.questions), len(found.set_aside)) == (2, 3)


def test_notes_on_a_video_are_no_lost_questions(read):
    notes = {"cues": [{"text": "Why?", "at": 1}], "meta": {"tags": ["sea", "boat"], "take": 1}}
    assert read([{"video": "v", "questions": [item()], **notes}]).set_aside == []


def test_field_that_stands_twice_in_an_object_is_refused(read):
    with pytest.raises(InputError, match="two fields named answer: 'B' and 'C'"):
        read(f'[{json.dumps(item())[:-1]}, "answer": "C"}}]')


def test_record_with_other_names_than_the_rest_is_counted(read):
    found = read([item(), {"stem": "Why?", "choices": THINGS, "best": "C"}])
    assert (right_answers(found), flagged(found)) == (["net"], [("set-aside", "set")])


def test_record_may_hold_several_questions_as_turns(read):
    turns = [
        {"from": speaker, "value": text}
        for stem, answer in (("Why?", "B"), ("How?", "A. oar"))
        for speaker, text in (("human", f"<image>\n{stem}\nA. oar\nB. net"), ("gpt", answer))
    ]
    found = read([{"video": "v", "conversations": turns}])
    assert [q.question for q in found.questions] == ["Why?", "How?"]
    assert right_answers(found) == ["net", "oar"]


def test_line_after_the_last_option_is_its_own_unless_it_closes_several_items(read):
    ends = ["Antworte kurz.", "Antworte kurz.", "and rope"]
    found = read([{"question": f"Why?\nA. oar\nB. net\n{end}", "answer": "B"} for end in ends])
    assert right_answers(found) == ["net", "net", "net\nand rope"]
    assert found.questions[0].question == "Why?\nAntworte kurz."


@pytest.mark.parametrize("name", ["id", "source"])
def test_any_field_that_names_a_media_file_tells_items_apart(read, name):
    assert flagged(read([item(**{name: f"clip{n}.mp4"}) for n in range(2)])) == []


def test_two_stray_quotes_are_refused(read):
    rows = [f"q{n},x,y,A" for n in range(6)]
    rows[1], rows[4] = '"q1,x,y,A', 'q4",x,y,A'
    with pytest.raises(InputError, match=r"line 3, has a quote that is closed only on line 6"):
        read("\n".join(["question,A,B,answer", *rows]))


def test_rows_above_the_header_are_read(read):
    found = read("My set\nq1,x,y,B\nquestion,A,B,answer\nq2,x,y,A\n")
    assert [(q.question, q.place) for q in found.questions] == [("q1", "line 2"), ("q2", "line 4")]


def test_open_ended_items_are_set_aside_and_counted():
    blank = dict.fromkeys("ABCD", "")
    rows = [item(0), item(1, id="knot", type="open-ended", options=blank, answer="A reef knot")]
    verdict = check_questions(rows)
    assert "set aside: 1 record, open-ended (knot)" in verdict.notes
    assert [f for f in verdict.findings if f.covers.startswith("QS-1")] == []


@pytest.mark.parametrize(
    ("odd", "reason"),
    [
        (item(options=None, answer="A reef knot"), "without options"),
        (item(answer=["A", "C"]), "with several right answers"),
        (item(answer=["a", "d"]), "with several right answers"),
        (item(answer=[0, 2]), "with several right answers"),
        (item(answer=[1, 0, 1, 0]), "with several right answers"),
        (item(answer=["oar", "net"]), "with several right answers"),
        (item(answer="BD"), "with several right answers"),
        (item(answer="b; d"), "with several right answers"),
        (item(answer="1,3"), "with several right answers"),
        (item(options=["[[picture]]"] * 4), "with pictures for options"),
        (item(options=["A. <image>", "B. <image>", "C. none"]), "with pictures for options"),
        (item(options=["Bild"] * 2, figures=["1.png", "2.png"]), "with pictures for options"),
        (item(options=[f"net {n}" for n in range(27)]), "with more than 26 options"),
        ({"clip": 7}, "without question, options or answer"),
    ],
)
def test_other_kinds_of_item_are_set_aside_with_a_warning(read, odd, reason):
    (finding,) = findings(read(lines(item(1), odd, odd, odd)))
    assert finding.text == f"3 records {reason} went unchecked: line 2, line 3, line 4"


def test_equal_options_without_pictures_are_still_an_error(read):
    rows = [item(0, options=["oar"] * 4), item(1, options=["oar", "oar", "net"], why=[*"xyz"])]
    assert flagged(read(rows)) == [("options-equal", "#1"), ("options-equal", "#2")]


def test_item_that_lost_its_options_or_has_two_letters_is_an_error(read):
    found = read([item(0), item(1, options=[]), item(2, answer="AB")])
    assert {("option-count", "#2"), ("key-range", "#3")} <= set(flagged(found))


@pytest.mark.parametrize("name", ["time_stamp", "image", "key", "clip_name", "passage", "bound"])
def test_items_about_different_things_are_no_repeats(read, name):
    rows = [item(**{name: f"thing {n}"}) for n in (1, 2, 1)]
    assert flagged(read(rows)) == [("repeated", "#3")]


def test_field_that_describes_an_item_hides_no_repeat(read):
    rows = [item(id=n, difficulty=n, explanation=f"See {n}", mine=n) for n in range(2)]
    assert flagged(read(rows)) == []
    assert flagged(read(rows, "ignore=mine")) == [("repeated", "1")]

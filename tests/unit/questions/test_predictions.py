"""Models' answers: each is matched or counted, and the keys that they agree against are named."""

import json

import pytest

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.question import lettered
from pytest_qgen.formats.questions.review import review_of
from pytest_qgen.formats.questions.sets import questions_from
from pytest_qgen.rules.questions import check_questions
from pytest_qgen.rules.questions.predictions import disputes, read_predictions
from tests.support.question_sets import save
from tests.support.records import THINGS, item, lines
from tests.support.reviews import decide
from tests.unit.questions.test_question_files import workbook

ROWS = [item(number, id=f"q{number}", video="v") for number in range(4)]
ITEMS = questions_from(ROWS)
TABLE = "id,w,x,y,z\nq0,B,B,B,B\nq1,C,C,C,B\nq2,A,A,A,A\nq3,A,A,B,C\n"


@pytest.fixture
def saved(tmp_path):
    def saved(content, name="answers.csv"):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return saved


def test_keys_that_the_models_agree_against_are_warnings_in_their_rank(saved):
    verdict = check_questions(ROWS, predictions=[saved(TABLE)])
    found = [f for f in verdict.warnings if f.rule == "key-disputed"]
    assert [(f.subject, f.size) for f in found] == [("q2", 4), ("q1", 2)]
    assert found[1].text == "3 of 4 models choose C, 'buoy', but the key is B, 'net'"
    accuracy = {m.model: m.value for m in verdict.measures if m.name == "accuracy"}
    assert accuracy == {"w": 0.25, "x": 0.25, "y": 0.5, "z": 0.5}


def test_without_two_models_the_rule_is_no_pass(saved):
    verdict = check_questions(ROWS, predictions=[saved("id,w\nq0,A\n")])
    assert "key-disputed" in verdict.skip_reasons.keys() - verdict.checked.keys()


@pytest.mark.parametrize(
    "answers",
    ["A B C D", "a (b) C. d", "0 1 2 3", "1 2 3 4", "oar Net buoy sail", "A net Answer:C **D**"],
)
def test_answers_in_any_form(saved, answers):
    table = "id;A\n" + "".join(f"q{n};{answer}\n" for n, answer in enumerate(answers.split()))
    assert read_predictions([saved(table)], ITEMS).choices == {"A": {n: n for n in range(4)}}


def test_every_answer_is_accounted_for(saved):
    rows = ["q0,C", "q1,Hm", "q2,", "q3,D", "q9,A", "q0,A"]
    table = "id,w,subject,answer\n" + "".join(f"{row},sea,B\n" for row in rows)
    found = read_predictions([saved(table)], ITEMS)
    assert found.choices == {"w": {0: 2, 1: None, 3: 3}}
    matched, unmatched, columns = found.notes
    assert matched == "answers.csv: matched 3 of 5 answers of w; 1 name no option"
    assert (unmatched[:24], unmatched[-6:]) == ("answers.csv: 2 unmatched", "q9, q0")
    assert columns.endswith("name no option: subject")


def test_id_that_several_sets_or_videos_have_matches_only_with_more(saved):
    items = questions_from([item(n, id=1, video=video) for n, video in enumerate("uv")])
    assert read_predictions([saved("id,video,w\n1,v,A\n")], items).choices == {"w": {1: 0}}
    assert read_predictions([saved(TABLE)], ITEMS, ITEMS[:3]).choices["w"] == {3: 0}


def test_table_with_a_row_for_each_answer(saved):
    table = saved("id,model,prediction\nq0,w,A\nq0,x,A\nq1,x,B\n")
    assert read_predictions([table], ITEMS).choices == {"w": {0: 0}, "x": {0: 0, 1: 1}}


def lmms_eval_log(saved, asked):
    samples = [
        {
            "doc_id": number,
            "filtered_resps": reply,
            "accuracy": {"question_id": id_, "video_id": "v", "score": 0},
            "input": "\n".join(["Watch.", question, *lettered(options), "Give the letter."]),
        }
        for number, (id_, question, options, reply) in enumerate(asked)
    ]
    return saved(lines(*samples), "w/20260101_samples_qgen_set.jsonl")


def vlmevalkit_log(saved, asked):
    rows = [["index", "video", "candidates", "question", "answer", "question_id", "prediction"]]
    for number, (id_, question, options, reply) in enumerate(asked):
        rows.append([number, "video-v", repr([*lettered(options)]), question, "B", id_, reply])
    return saved(workbook(log=rows), "w_qgen_set.xlsx")


@pytest.mark.parametrize("log", [lmms_eval_log, vlmevalkit_log])
def test_log_of_a_kit_is_followed_by_its_texts(saved, log):
    stems = [row["question"] for row in ROWS]
    asked = [
        ("q0", stems[0], THINGS[::-1], "The answer is D."),
        ("q3", stems[1], THINGS, "C"),  # Its id has passed to another question since.
        ("q2", stems[2], ["rope", *THINGS[1:]], "A"),
        ("q3", stems[3], THINGS, "Failed to obtain answer via API. A"),
        ("q1", "Gone?", THINGS, "A"),
    ]
    found = read_predictions([log(saved, asked)], ITEMS)
    assert found.choices == {"w": {0: 0, 1: 2, 3: None}}
    assert "matched 3 of 5 answers" in found.notes[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,w\n7,A\n", "none of its 1 row is about an item of the set; its ids begin 7"),
        ("id,w\nq0,1\nq1,2\n", "the answers of w may be indexes from 0 or indexes from 1"),
        ("id,w,hit\nq0,A,1\nq1,C,0\n", "unlike the other answers, numbers stand in hit"),
        ("id,w,entropy\nq0,oar,0.0\nq1,net,1.0\n", "numbers stand in entropy"),
        ("id,note\nq0,hello\n", "is no file of models' answers"),
        ("w,x\nA,B\n", "is no file of models' answers"),
        (json.dumps(["A", "B"]), "is no file of models' answers"),
    ],
)
def test_file_that_cannot_be_used_is_refused(saved, content, cause):
    with pytest.raises(InputError, match=f"answers.csv.*{cause}"):
        disputes([saved(content)], ITEMS)


def test_accuracy_after_a_review(saved, tmp_path):
    decide(path := save(tmp_path / "set.json", ROWS), {2: {"key": 0}, 3: "reject"})
    found = read_predictions([saved(TABLE)], ITEMS).accuracies("set", review_of(path))
    assert {(m.name, m.n) for m in found} == {("accuracy-reviewed", 3)}
    assert [round(3 * m.value) for m in found] == [2, 2, 2, 3]

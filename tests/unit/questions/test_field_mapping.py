"""Fields are found by their usual names, by `--qgen-fields` or by a user's function."""

import json
import re
from dataclasses import dataclass

import pytest

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.formats.questions.sets import questions_from, read_questions
from tests.support.records import THINGS, item, lines


@pytest.mark.parametrize(
    "fields",
    [
        {"time_span": [62, 75.5]},
        {"start": "62", "end": "75.5"},
        {"start": "6.2E+01", "end": "75,5"},
        {"start": "６２", "end": "00:01:15,500"},
        {"start_time": "1:02", "end_time": "00:01:15.5"},
        {"time_reference": "01:02-01:15.5"},
    ],
)
def test_time_span_is_carried(read, fields):
    assert read([item(**fields)]).questions[0].time_span == (62, 75.5)


ENTRIES = [{"label": label, "text": text} for label, text in zip("ABCD", THINGS, strict=True)]


@pytest.mark.parametrize(
    "content",
    [
        lines({"question": "Why?", **{f"ans{n}": t for n, t in enumerate(THINGS)}, "label": 1}),
        [{"Question": "Why?", "Choice": THINGS, "Answer": "B"}],
        [
            {
                "video_id": "v",
                "conversations": [{"question": "Why?", "choices": THINGS, "gt": "net"}],
            }
        ],
        [{"question": "Why?", "options": THINGS, "correct": "B"}],
        [[{"video": "v", "questions": [item(question="Why?")]}]],
        [{"q": "Why?", **{f"a{n}": t for n, t in enumerate(THINGS)}, "answer_idx": 1}],
        [{"qa": [{"question": "Why?\n(A) oar\n(B) net\n(C) buoy\n(D) sail", "answer": "B"}]}],
        lines({"answerKey": "B", "question": "Why?", "choices": ENTRIES}),
        [{"question": "Why?", "choices": {"label": [*"1234"], "text": THINGS}, "answerKey": "2"}],
    ],
)
def test_plain_fields_need_no_mapping(read, content):
    (found,) = read(content).questions
    assert (found.question, found.options, found.key) == ("Why?", THINGS, 1)


BY_NAME = "question=ask,options=picks,answer=best"


@pytest.mark.parametrize(
    ("content", "fields"),
    [
        ("Why?,oar,net,buoy,sail,B\n", "question=1,options=2-5,answer=6"),
        (
            "Frage;w;x;y;z;Lösung\nWhy?;oar;net;buoy;sail;B\n",
            "question=Frage,options=w+x+y+z,answer=Lösung",
        ),
        ([{"ask": "Why?", "picks": THINGS, "best": "B"}], BY_NAME),
        ({"all": [{"ask": "Why?", "picks": THINGS, "best": "B"}]}, BY_NAME),
        (lines(["row", "ask", "picks", "best"], [0, "Why?", THINGS, "B"]), BY_NAME),
        (
            [{"body": {"ask": "Why?", "picks": ENTRIES}, "best": "B"}],
            "question=body.ask,options=body.picks,answer=best",
        ),
        ([["Why?", THINGS, "B"]], "question=1,options=2,answer=3"),
        (
            [{"question": "Why?", "answers": THINGS, "keys": ["b"], "n_keys": 1}],
            "options=answers,answer=keys",
        ),
        (
            lines({"answerKey": "B", "question": {"stem": "Why?", "choices": ENTRIES}}),
            "question=question.stem,options=question.choices",
        ),
        (
            {"qa": [{"ask": "Why?", "picks": THINGS, "best": "B"}]},
            "question=qa.ask,options=qa.picks,answer=qa.best",
        ),
    ],
)
def test_refusal_shows_the_first_record_and_suggests_nothing(read, content, fields):
    with pytest.raises(InputError, match=r"its first record is {.*--qgen-reader=") as refusal:
        read(content)
    assert re.search("--qgen-fields=question=(FIELD|COLUMN),", str(refusal.value))
    (first,) = read(content, fields).questions
    assert (first.question, first.options, first.key) == ("Why?", THINGS, 1)


@pytest.mark.parametrize(
    "record",
    [
        {"question": "Why? Options: A: oar, B: net", "answer": "B"},
        {"question": "Why?", "choices": THINGS, "label": [0, 1, 0, 0]},
        {"question": "Why?", "choices": [{"text": t, "is_correct": t == "net"} for t in THINGS]},
        {"questions": ["Why?", "How?"], "options": [THINGS] * 2, "answers": ["B", "A"]},
    ],
)
def test_layout_that_would_take_a_guess_is_left_to_a_reader(read, record):
    with pytest.raises(InputError, match=r"its first record is {question.*--qgen-reader="):
        read([record])


@pytest.mark.parametrize("name", ["Lösung\nANSWER", "right, wrong", "a=b+c", " is\tit "])
def test_field_is_mapped_by_its_name_as_the_refusal_shows_it(read, name):
    rows = [{name: "B", "question": "Why?", "options": THINGS}]
    with pytest.raises(InputError) as refusal:
        read(rows)
    shown = re.search("first record is {(.*?): 'B'", str(refusal.value))[1]
    assert read(rows, f"answer={shown}").questions[0].key == 1


def from_mine(record):
    if not record["ask"]:
        return None
    return {"question": record["ask"], "options": record["picks"].split("/"), "answer": "B"}


@pytest.mark.parametrize(
    "reader",
    [
        from_mine,
        f"{__name__}:from_mine",
        lambda record: [from_mine(record)],
        lambda record: Question("Why?", THINGS, 1) if record["ask"] else None,
    ],
)
def test_own_function_reads_each_record(tmp_path, reader):
    (path := tmp_path / "set.csv").write_text("ask;picks\nWhy?;oar/net/buoy/sail\n;x\n")
    found = read_questions(path, reader=reader)
    (first,) = found.questions
    assert (first.question, first.options, first.key, first.place) == ("Why?", THINGS, 1, "line 2")
    assert found.set_aside == [("passed over by the reader", "line 3")]


@pytest.mark.parametrize(
    ("reader", "cause"),
    [
        (from_mine, r"set\.json, entry 1: the reader raised KeyError: 'ask'; the record is {'q"),
        ("nowhere:read", "cannot be imported: ModuleNotFoundError"),
        ("os:sep", "is not a function"),
        (lambda record: {"text": "Why?"}, "what the reader made of .* has no field named question"),
        (lambda record: None, "holds no questions"),
    ],
)
def test_own_function_that_fails_is_named(tmp_path, reader, cause):
    (path := tmp_path / "set.json").write_text(json.dumps([item()]))
    with pytest.raises(InputError, match=cause):
        read_questions(path, reader=reader)


def test_mapping_reaches_nested_fields_and_overrides_usual_names(read):
    record = {"q": "Why?", "question": "cause", "choices": ENTRIES, "label": 1, "key": "v7"}
    record |= {"answer": "D", "extra": {"kind": "causal"}}
    fields = "question=q,answer=label,options=choices.text,video=key,task_type=extra.kind"
    rows = [record, record | {"label": 0}]
    first = read(rows, fields).questions[0]
    assert (first.question, first.options, first.key) == ("Why?", THINGS, 1)
    assert (first.video_id, first.task_type) == ("v7", "causal")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("question=nowhere", "has no field 'nowhere', which --qgen-fields gives as question"),
        ("colour=q", "expected ROLE=FIELD"),
        ("question", "expected ROLE=FIELD"),
        ("question=a+b", "expected one field's name"),
    ],
)
def test_wrong_mapping_is_refused(read, fields, cause):
    with pytest.raises(InputError, match=cause):
        read([item()], fields)


def test_records_in_memory_may_be_objects():
    @dataclass
    class Mine:
        ask: str
        options: tuple
        answer: str
        time_span: tuple

    (found,) = questions_from([Mine("Why?", tuple(THINGS), "B", (1, 2))], fields="question=ask")
    assert (found.question, found.key, found.time_span) == ("Why?", 1, (1, 2))

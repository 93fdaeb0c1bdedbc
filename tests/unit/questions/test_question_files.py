"""Question files in every layout, and as people and spreadsheets save them."""

import csv
import io
import json
import sys

import msgspec
import pytest
import xlsxwriter

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.sets import read_questions

STEM, OPTIONS = "What is lifted?", ["C opens a tin.", "lid", "spoon", "a mug, 2.5 dl"]
LETTERED = [f"{letter}. {text}" for letter, text in zip("ABCD", OPTIONS, strict=True)]
WIDE = {f"a{number}": text for number, text in enumerate(OPTIONS)}
ITEM = {"question_id": "1", "question": STEM, "options": LETTERED, "answer": "B"}


def table(*records, delimiter=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(records[0]), delimiter=delimiter, lineterminator="\n")
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()


LAYOUTS = {
    "v7.json": [ITEM],
    "mme rows.jsonl": json.dumps({"video_id": "001", "videoID": "v7", **ITEM}) + "\n",
    "mme nested.json": [{"video_id": "v7", "questions": [ITEM]}],
    "wrapped.json": {"data": [{"video": "v7", **ITEM}]},
    "nextqa.csv": table({"video": "v7", "question": STEM, "answer": 1, "qid": 3, **WIDE}),
    "star.csv": table(
        {"": 1, "video_name": "v7", "question": STEM, "answer_number": 1, **WIDE, "answer": "lid"}
    ),
    "egoschema.csv": table({"": 0, "video_name": "v7", "question": STEM, **WIDE, "answer": "lid"}),
    "mlvu.json": [{"video": "v7", "question": STEM, "candidates": OPTIONS, "answer": "lid"}],
    "longvideobench.json": [
        {"video_id": "v7", "question": STEM, "candidates": OPTIONS, "correct_choice": 1}
    ],
    "tempcompass.json": {
        "v7": {
            "action": [
                {
                    "question": f"{STEM}\n A. C opens a tin.\nB.lid\nC. spoon\nD. a mug, 2.5 dl",
                    "answer": "B. lid",
                }
            ]
        }
    },
    "vlmevalkit.tsv": table(
        {"video": "v7", "candidates": repr(LETTERED), "question": STEM, "answer": "B"},
        delimiter="\t",
    ),
    "numpy.csv": table({"video": "v7", **ITEM, "options": repr(LETTERED).replace("', '", "' '")}),
    "by letter.json": [{"video": "v7", **ITEM, "options": dict(zip("ABCD", OPTIONS, strict=True))}],
    "by any case.json": [
        {"video": "v7", **ITEM, "options": dict(zip("aBcD", OPTIONS, strict=True))}
    ],
    "capitals.json": [{"VIDEO_ID": "001", "VIDEOID": "v7", "Questions": [ITEM]}],
    "pandas.json": {name: {"0": value} for name, value in ({"video": "v7"} | ITEM).items()},
    "datasets.json": {name: [value] for name, value in ({"video": "v7"} | ITEM).items()},
    "labels out of order.json": [{"video": "v7", **ITEM, "options": LETTERED[::-1]}],
}


@pytest.fixture
def read(tmp_path):
    def read(content, name="set.csv", answers=None):
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        found = read_questions(tmp_path / name, answers).questions
        return [msgspec.structs.replace(item, place="") for item in found]

    return read


@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts_give_the_same_question(read, name):
    (item,) = read(LAYOUTS[name], name)
    assert (item.video_id, item.question, item.options, item.key) == ("v7", STEM, OPTIONS, 1)


def test_parquet_is_read_or_names_its_extra(read, tmp_path, monkeypatch):
    arrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    parquet.write_table(arrow.Table.from_pylist([ITEM]), tmp_path / "v7.parquet")
    data = (tmp_path / "v7.parquet").read_bytes()
    assert read(data, "v7.parquet") == read([ITEM], "v7.json")
    with pytest.raises(InputError, match="is not readable Parquet"):
        read(data[:-20])
    monkeypatch.setattr(limits, "PARQUET_ROWS", 0)
    with pytest.raises(InputError, match="is too large when unpacked"):
        read(data)
    monkeypatch.setitem(sys.modules, "pyarrow.parquet", None)
    with pytest.raises(InputError, match=r"pytest-qgen\[parquet\]"):
        read(data)


def workbook(**sheets):
    with xlsxwriter.Workbook(data := io.BytesIO(), {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return data.getvalue()


SHEET = [["My set"], [], ["id", "question", "a0", "a1", "answer"], [7, "How many?", 2, 0.3, 1]]


def test_workbook_is_read_as_it_is_shown(read):
    (item,) = read(workbook(empty=[], items=SHEET), "set.xlsx")
    assert (item.id, item.question, item.options, item.key) == ("7", "How many?", ["2", "0.3"], 1)


def test_one_of_several_sheets_must_be_named(tmp_path, monkeypatch):
    (path := tmp_path / "set.xlsx").write_bytes(workbook(notes=[["Read me"]], items=SHEET))
    assert read_questions(path, sheet="items").questions[0].place == "row 4"
    for name in (None, "other"):
        with pytest.raises(InputError, match="sheets 'notes', 'items'; name one with --qgen-sheet"):
            read_questions(path, sheet=name)
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    with pytest.raises(InputError, match="is too large when unpacked"):
        read_questions(path, sheet="items")


def asked(*answers):
    return [{"question": f"Is boat {n} wet?", "answer": a} for n, a in enumerate(answers)]


@pytest.mark.parametrize(
    ("answers", "options"),
    [
        (["Yes", "no", "yes."], ["yes", "no"]),
        ([True, False, True], ["true", "false"]),
        (["ja", "Nein", "ja"] * 4, ["ja", "nein"]),
    ],
)
def test_set_with_two_answers_and_no_options(read, answers, options):
    assert [(q.options, q.key) for q in read(asked(*answers))[:3]] == [
        (options, k) for k in (0, 1, 0)
    ]


@pytest.mark.parametrize(
    "answers", [[0, 1] * 9, ["A", "B"] * 9, ["oar", "net"], ["yes", "oar", "net"]]
)
def test_other_sets_without_options_are_refused(read, answers):
    with pytest.raises(InputError, match="has no options"):
        read(asked(*answers))


CLEAN = "question,A,B,answer\nWhich\u2028one?,杯子,lid,B\nWho?,man,woman,A\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace("question,A,B,answer", " Question ,Option A,option_b,ANSWER"),
        CLEAN.replace(",B\n", ", b\n").replace(",A\n", ",(a)\n"),
        CLEAN.replace(",B\n", ",LID.\n").replace(",A\n", ",Man\n"),
        CLEAN.replace(",B\n", ",2.0\n").replace(",A\n", ",1.0\n"),
        CLEAN.replace("\n", "\n\n,,,\n"),
        CLEAN.replace("\n", ",,\n"),
        "[Draft] My questions,,,\n\n" + CLEAN,
        "[2024] My questions\n" + ",,,\n" * 99 + CLEAN,
        "{draft}\n" + CLEAN,
        CLEAN.replace(",", "\t").encode("utf-16-le"),
        CLEAN.replace("\n", "\r\r\n"),
        CLEAN.replace("lid", ' "lid"'),
        CLEAN.replace("A,B", '"Option\nA","Option\nB"'),
        CLEAN.replace(",B\n", ",Ｂ\n").replace(",A\n", ",ａ\n"),
        CLEAN.replace(",", " | ").replace("answer\n", "answer\n---|---|:--|---\n"),
    ],
)
def test_table_as_a_spreadsheet_saves_it(read, saved):
    assert read(saved) == read(CLEAN)
    assert [(q.question, q.key) for q in read(saved)] == [("Which\u2028one?", 1), ("Who?", 0)]


@pytest.mark.parametrize("closing", ["?", '5"'])
def test_tab_separated_text_without_quoting(read, closing):
    items = read(f'question\tA\tB\tanswer\n"Hi\tx\ty\tA\n{closing}\tx\ty\tB\n')
    assert [(item.question, item.key) for item in items] == [('"Hi', 0), (closing, 1)]


@pytest.mark.parametrize("delimiter", ",\t")
def test_cell_may_hold_an_image_up_to_the_limit(read, monkeypatch, delimiter):
    usual = csv.field_size_limit()
    saved = table(ITEM | {"question": 'a "b"\nc', "image": "x" * 2 * usual}, delimiter=delimiter)
    assert [item.question for item in read(saved)] == ['a "b"\nc']
    assert csv.field_size_limit() == usual
    monkeypatch.setattr(limits, "CELL_CHARACTERS", 1000)
    with pytest.raises(InputError, match=r"set\.csv, line 2, .* the limit is 1,000 characters"):
        read(saved)


def test_records_joined_from_files_that_spell_differently(read):
    first = ITEM | {"task_type": "OCR Problems", "_question_id": "unrelated"}
    second = {name.title(): value for name, value in ITEM.items()} | {"TaskType": "ocr  problems"}
    items = [(q.question, q.options, q.key, q.task_type) for q in read([first, second])]
    assert items == [(STEM, OPTIONS, 1, "OCR Problems")] * 2


@pytest.mark.parametrize(
    "options", [["A. w", "B. x", "D. y", "E. z"], {"A": "w", "B": "x", "D": "y", "E": "z"}]
)
def test_a_missing_letter_does_not_move_the_key(read, options):
    (item,) = read([ITEM | {"options": options, "answer": "D"}])
    assert (item.options, item.key) == (["w", "x", "", "y", "z"], 3)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_lines_as_windows_saves_them(read, encoding):
    line = json.dumps(ITEM | {"question": "a\u2028b"}, ensure_ascii=False)
    items = read(f"{line}\r\n\r\n{line}\r\n".encode(encoding))
    assert [(item.id, item.question) for item in items] == [("1", "a\u2028b"), ("1#2", "a\u2028b")]


def test_files_that_were_joined_with_their_marks(read):
    assert len(read(f"{json.dumps(ITEM)}\n".encode("utf-8-sig") * 2)) == 2
    assert [item.key for item in read(CLEAN.encode("utf-8-sig") * 2)] == [1, 0, 1, 0]


@pytest.mark.parametrize(
    "options",
    [["C opens a tin", "A man sits"], ["E. coli", "S. aureus"], ["1.5 l", "2.5 l"], ["a.m.", "b"]],
)
def test_what_only_looks_like_a_prefix_is_kept(read, options):
    assert read([ITEM | {"options": options}])[0].options == options


def indexed(*answers, options=("x", "y", "z")):
    return [{"question": STEM, "choices": options, "answer": answer} for answer in answers]


@pytest.mark.parametrize(
    ("answers", "keys"), [((0, 2), [0, 2]), ((1, 3), [0, 2]), ((0, 0, 3, None), [0, 0, None, None])]
)
def test_indexes_show_where_they_start(read, answers, keys):
    assert [item.key for item in read(indexed(*answers))] == keys


@pytest.mark.parametrize(
    ("items", "doubt", "settled", "key"),
    [
        (indexed(1, 2), "index0 or --qgen-answers=index1", "index1", 0),
        (indexed(0, 3), "index0 or --qgen-answers=index1", "index0", 0),
        (indexed("2", options=("2", "5")), "index1 or --qgen-answers=text", "text", 0),
        (indexed("A", options=("B", "A")), "letter or --qgen-answers=text", "text", 1),
    ],
)
def test_ambiguous_answers_name_the_option_that_settles_them(read, items, doubt, settled, key):
    with pytest.raises(InputError, match=f"set.csv: its answers may be .*--qgen-answers={doubt}"):
        read(items)
    assert read(items, answers=settled)[0].key == key


def test_counting_answers_are_text_where_the_others_are(read):
    assert [q.key for q in read(indexed("y") + indexed("2", options=("2", "3", "4")))] == [1, 0]


def test_blank_last_cells_are_padding_unless_they_are_rare(read):
    header, full, short = "question,A,B,C,answer\n", "q,x,y,z,A\n", "q,x,y,,A\n"
    assert read(header + short + full)[0].options == ["x", "y"]
    assert read(header + short + full * 30)[0].options == ["x", "y", ""]


def test_ids_are_unique(read):
    rows = [ITEM | {"video": video} for video in "aba"] + [ITEM | {"question_id": None}]
    assert [item.id for item in read(rows)] == ["a/1", "b/1", "a/1#3", "#4"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ([], "holds no questions"),
        ({"version": 1, "settings": {"task_types": ["x"]}}, "has no field named question"),
        ("question,A,B,answer\n", "holds no questions"),
        ("[1]", "entry 1 is 1, not a question's object"),
        (json.dumps([ITEM])[:-9], "is not JSON"),
        (f"```json\n{json.dumps([ITEM])}\n```", "is not JSON"),
        (json.dumps(ITEM) + "\n{", "line 2, is not JSON"),
        ([{"prompt": "x"}], "has no field named question; its first record is {prompt: 'x'}"),
        ([{"question": "x", "answer": "y"}], "has no options"),
        ([{"question": "x", "options": ["y", "z"]}], "has no field named answer"),
        ("name,age\nx,1\n", "has no field named question; its first record is {1: 'name'; 2"),
        (CLEAN + "Why, then?,x,y,A\n", "line 4, has 5 cells under 4 headers"),
        (CLEAN + '"Why,x,y,A\nHow,x,y,A\n', "is not CSV"),
        ("question,A,B,answer,answer\nq,x,y,A,B\n", "two columns named answer"),
        (CLEAN.replace("\u2028", "").encode("gbk"), "is not UTF-8"),
        ("question,A,B,answer,Answer\nq,x,y,A,B\n", "has both 'answer' and 'Answer'"),
        ("question,A,B,D,answer\nq,x,y,z,B\n", "lacks an option's column; it has only A, B, D"),
        ("question,B,C,answer\nq,x,y,B\n", "lacks an option's column"),
        ([ITEM | {"options": [{"en": "x"}, {"en": "y"}]}], "has a list or an object where"),
        ([ITEM | {"question": ["x"]}], "has a list or an object where"),
        pytest.param('[{"questions":' * 200 + "[]" + "}]" * 200, "nested too deeply", id="deep"),
        (b"\x1f\x8b", "an archive"),
        (b"PK\x03\x04", "no readable .xlsx"),
    ],
)
def test_bad_file_is_named_with_the_cause(read, content, cause):
    with pytest.raises(InputError, match=f"set.csv.*{cause}"):
        read(content)

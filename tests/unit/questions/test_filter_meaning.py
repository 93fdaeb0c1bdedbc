"""`qgen filter` changes no item's meaning, leaves no field stale, and destroys no file."""

import csv
import json
from collections import Counter

import pytest
from hypothesis import strategies as st

from pytest_qgen.formats.files import InputError, digest
from pytest_qgen.formats.questions.sets import set_from
from pytest_qgen.tools.filter import rewriting
from pytest_qgen.tools.filter.filtering import filter_file
from pytest_qgen.tools.filter.moves import SetTexts
from tests.support.ordinary import seeded
from tests.support.question_sets import save


def rows(count=12, **fields):
    """Every answer is the first option, so most must move. A field may depend on the options."""
    made = []
    for number in range(count):
        options = [
            f"a {['oar', 'net', 'buoy', 'sail'][(number + n) % 4]}{'s' * number}" for n in range(4)
        ]
        row = {"video": "v", "question": f"Boat {number}?", "options": options, "answer": "A"}
        made.append(row | {n: v(options) if callable(v) else v for n, v in fields.items()})
    return made


def run(path, out, seed=0, findings=(), stopped_early=False, **source):
    source = {"path": "set", "sha256": digest(path.read_bytes()), "rules_not_run": []} | source
    common = {"covers": "", "severity": "warning", "message": "", "source": "set"}
    report = {
        "version": 1,
        "sources": [source],
        "findings": [common | {"rule": rule, "subject": subject} for rule, subject in findings],
        "measures": [],
        "stopped_early": stopped_early,
    }
    return filter_file(path, save(path.with_name("report.json"), report), out, seed)


@pytest.fixture
def filtered(tmp_path):
    def filtered(records, **options):
        result = run(save(tmp_path / "set.json", records), tmp_path / "out.json", **options)
        return json.loads((tmp_path / "out.json").read_text("utf-8")), result

    return filtered


# For each kind of answer field: its value for a position, and the position that a value names.
KINDS = {
    "letter": (lambda key, _: "ABCDE"[key], lambda value, _: "ABCDE".index(value)),
    "bracket": (lambda key, _: f"({'abcde'[key]})", lambda value, _: "abcde".index(value[1])),
    "index0": (lambda key, _: key, lambda value, _: int(value)),
    "index1": (lambda key, _: str(key + 1), lambda value, _: int(value) - 1),
    "text": (lambda key, texts: texts[key], lambda value, texts: texts.index(value.strip())),
    "both": (
        lambda key, texts: f"{'ABCDE'[key]}. {texts[key]}",
        lambda value, texts: texts.index(value[3:]) * (value[3:] == texts["ABCDE".index(value[0])]),
    ),
}
NAMES = ["correct_answer", "gt", "label", "answer_idx", "solution", "truth", "y"]
TEXTS = st.sampled_from([["oar", "net", "a buoy", "=sail", "杯, 子"], ["2", "1", "4", "3", "0"]])


@seeded(
    st.dictionaries(st.sampled_from(NAMES), st.sampled_from(list(KINDS)), max_size=3),
    st.lists(
        st.tuples(TEXTS.flatmap(st.permutations), st.sampled_from([0] * 9 + [1, 2])),
        min_size=12,
        max_size=30,
    ),
    st.sampled_from(["out.json", "out.csv"]),
)
def test_right_answer_keeps_its_text_under_every_field(tmp_path, kinds, drawn, name):
    kinds = {"answer": "letter"} | kinds
    records = [
        {"question": f"Boat {number}?", **dict(zip("ABCDE", texts, strict=True))}
        | {field: KINDS[kind][0](key, texts) for field, kind in kinds.items()}
        for number, (texts, key) in enumerate(drawn)
    ]
    out = tmp_path / name
    out.unlink(missing_ok=True)
    run(save(tmp_path / "set.json", records), out)
    text = out.read_text("utf-8-sig")
    written = json.loads(text) if name == "out.json" else list(csv.DictReader(text.splitlines()))
    for record, (texts, key) in zip(written, drawn, strict=True):
        now = [record[letter].strip() for letter in "ABCDE"]
        assert sorted(now) == sorted(texts)
        for field, kind in kinds.items():
            assert KINDS[kind][1](record[field], now) == now.index(texts[key]), field


@pytest.mark.parametrize(("name", "first"), [("gt", 0), ("answer_number", 1), ("truth", "A")])
def test_further_answer_field_follows(filtered, name, first):
    written, result = filtered(rows(**{name: first}))
    spelt = "ABCD" if first == "A" else range(first, first + 4)
    assert [row[name] for row in written] == [spelt["ABCD".index(r["answer"])] for r in written]
    assert len(result.moved) == 9


@pytest.mark.parametrize(
    "fields",
    [
        {"prediction": "C"},
        {"mystery": 1},
        {"explanation": "Option A fits, and (C) does not."},
        {"explanation": "B is too small."},
        {"explanation": "The first option is the only wooden one."},
        {"scores": [0.7, 0.1, 0.1, 0.1]},
        {"why": {"A": "seen", "B": "absent", "C": "absent", "D": "absent"}},
        {"why_A": "seen", "why_B": "no", "why_C": "no", "why_D": "no"},
        {"prompt": lambda options: "Choose from " + ", ".join(options)},
        {"runs": [{"model": "m", "chose": "D"}]},
        {"explanation": "Só a opção C está errada."},
        {"options": lambda texts: [{"text": text, "why": "seen"} for text in texts]},
        {"question": "Which is right, (A) or (B)?"},
    ],
    ids=lambda fields: "+".join(fields),
)
def test_item_stays_in_order_if_another_field_may_depend_on_it(filtered, fields):
    written, result = filtered(rows(**fields))
    assert written == rows(**fields)
    assert result.notes[0].startswith("too few items are safe to move, so the keys favour a")
    assert result.notes[1].startswith("left 12 in order: ")


def test_fields_that_do_not_depend_on_the_order_hold_nothing_back(filtered):
    fields = {
        "duration": 30,
        "difficulty": 1,
        "explanation": "A sailor lifts it.",
        "span": [10, 20],
    }
    assert len(filtered(rows(**fields, right=lambda options: options[0]))[1].moved) == 9


def with_last(text, count):
    """So many of 12 items end in this option."""
    records = rows()
    for record in records[:count]:
        record["options"][3] = text
    return records


@pytest.mark.parametrize(
    "text",
    [
        *(
            "(A) and (B)",
            "Both A & C",
            "a and b",
            "Options 1 and 2",
            "B only",
            "Same as B, but wet",
        ),
        *("A y B", "a et b", "Верно А и Б", "۱ و ۳", "A和B都对", "A와 B", "①③", "AC", "II y III"),
        *("α και β", "क और ख", "ก และ ข", "一和二", "nur a"),
    ],
)
def test_option_with_a_label_or_a_number_holds_its_item(text):
    texts = SetTexts(items := set_from(with_last(text, 1)).questions)
    assert [bool(texts.doubt(item)) for item in items] == [True] + [False] * 11


@pytest.mark.parametrize(
    "text",
    ["Both", "The first two", "Todas las anteriores", "جميع ما سبق", "위의 모든 것", "都不对"],
)
@pytest.mark.parametrize("count", [1, 2, 12])
def test_option_that_speaks_of_the_others_stays_with_them(filtered, text, count):
    records = with_last(text, count)
    assert filtered(records)[0][:count] == records[:count]


@pytest.mark.parametrize("answer", "AD")
def test_last_option_that_is_unlike_the_rest_stays_last_though_every_item_is_needed(
    filtered, answer
):
    lasts = [
        "Beides",
        "Aucune",
        "هر سه",
        "都不对",
        "Tutte",
        "Ambos",
        "Keine",
        "Все",
        "Hepsi",
        "Semua",
        "모두",
        "Alla",
    ]
    records = rows(answer=answer)
    for record, last in zip(records, lasts, strict=True):
        record["options"][3] = last
    written, result = filtered(records)
    assert [row["options"][3] for row in written] == lasts
    assert bool(result.moved) == (answer == "A")


def test_phrase_that_keeps_its_place_in_several_wordings_is_seen():
    records = rows()
    for record, start in zip(records, ["Todas las", "Ninguna de las", "Las dos"], strict=False):
        record["options"][3] = f"{start} anteriores"
    texts = SetTexts(items := set_from(records).questions)
    assert [bool(texts.doubt(item)) for item in items] == [True] * 3 + [False] * 9


def test_labels_without_a_stop_never_move_with_their_text(filtered):
    records = rows(options=lambda texts: [f"{a} {t}" for a, t in zip("ABCD", texts, strict=True)])
    assert filtered(records)[0] == records


def test_labels_keep_their_style_and_their_place(filtered):
    written, _ = filtered(
        rows(options=lambda o: [f"({a}){t}" for a, t in zip("abcd", o, strict=True)])
    )
    assert {"".join(text[:3] for text in row["options"]) for row in written} == {"(a)(b)(c)(d)"}
    keys = [row["options"]["ABCD".index(row["answer"])][3:] for row in written]
    assert keys == [row["options"][0] for row in rows()]
    assert Counter(row["answer"] for row in written) == dict.fromkeys("ABCD", 3)


def test_open_ended_and_sound_items_are_kept(filtered):
    records = rows(3)
    records.insert(1, {"video": "v", "question": "Which knot?", "type": "open", "answer": "Reef"})
    records[2] = records[0]
    flags = [("question-options-case", "#1"), ("key-disputed", "#4")]
    written, result = filtered(records, findings=flags)
    assert [row["question"] for row in written] == ["Boat 0?", "Which knot?", "Boat 2?"]
    assert result.notes == ["copied unchecked: 1 record, open-ended (entry 2)"]


def test_table_without_a_header_is_written_without_one(tmp_path):
    path, out, fields = tmp_path / "a.csv", tmp_path / "b.csv", "question=1,options=2-3,answer=4"
    path.write_text("Why?,oar,net,A\nHow?,oar,net,F\n")
    run(path, out, fields=fields)
    assert out.read_text() == "Why?,oar,net,A\n"


def test_records_that_a_reader_reads_are_only_copied(tmp_path):
    records = [{"mine": row} for row in rows()]
    records[0]["mine"]["answer"] = "F"
    path, out = save(tmp_path / "a.json", records), tmp_path / "b.json"
    result = filter_file(path, None, out, reader=lambda record: record["mine"])
    assert json.loads(out.read_text()) == records[1:]
    assert "left 11 in order: a reader's records can only be copied" in result.notes


def test_reading_back_catches_an_answer_that_did_not_follow(filtered, monkeypatch):
    monkeypatch.setattr(rewriting, "_naming", lambda value, *_: value)
    assert filtered(rows())[0] == rows()


def test_container_that_would_change_an_item_is_refused(tmp_path):
    path = save(tmp_path / "set.json", rows(question="Boat \ud83d?"))
    with pytest.raises(InputError, match=r"out\.csv would not be read as .*set\.json is \(entry 1"):
        run(path, tmp_path / "out.csv")
    assert not (tmp_path / "out.csv").exists()


@pytest.mark.parametrize(
    ("missing", "stopped_early"), [("question-repeated", False), ("probe-no-video", True)]
)
def test_report_of_a_part_of_a_run_is_refused(filtered, missing, stopped_early):
    with pytest.raises(InputError, match=f"is not of a whole run: it lacks {missing}"):
        filtered(rows(), rules_not_run=[missing], stopped_early=stopped_early)
    assert filtered(rows(), rules_not_run=["probe-no-video"])[1].dropped == {}


@pytest.mark.parametrize(
    "content",
    [{"version": 2, "entries": []}, rows(), rows()[::-1], rows(5), rows(question="Else?"), "notes"],
)
def test_file_of_another_is_not_replaced(filtered, tmp_path, content):
    before = save(tmp_path / "out.json", content).read_bytes()
    with pytest.raises(InputError, match="is no earlier output of qgen filter"):
        filtered(rows())
    assert (tmp_path / "out.json").read_bytes() == before


def test_own_output_is_replaced_until_somebody_edits_it(filtered, tmp_path):
    first, _ = filtered(rows())
    assert filtered(rows(), seed=1)[0] != first
    written, _ = filtered(rows(3, question="Another?"))
    assert len(written) == 3
    save(tmp_path / "out.json", written[:2])
    with pytest.raises(InputError, match="has changed since qgen filter wrote it"):
        filtered(rows())

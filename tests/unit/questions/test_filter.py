import csv
import json
import re
from collections import Counter

import msgspec
import pytest
from typer.testing import CliRunner

from pytest_qgen.formats.questions.sets import read_questions
from pytest_qgen.rules.questions import check_questions
from pytest_qgen.tools.filter.filtering import filter_file
from pytest_qgen.tools.filter.rewriting import SUFFIXES, Rewriter, encode_records
from qgen_reference.cli import app
from tests.support.question_sets import TYPES, fair_set, plant, save
from tests.support.real_data import real_data
from tests.support.records import without
from tests.unit.questions.test_question_files import LAYOUTS, OPTIONS


def report_on(path, folder, *probes):
    verdict = check_questions(path)
    report = {
        "version": 1,
        "sources": [{"path": str(path), "rules_not_run": [], **verdict.identity}],
        "findings": msgspec.to_builtins(verdict.findings),
        "measures": [probe | {"source": str(path), "subject": "", "value": 1} for probe in probes],
    }
    return save(folder / "report.json", report)


def run(path, report, out):
    arguments = ["filter", str(path), f"--report={report}", f"--out={out}"]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


@pytest.fixture
def filtered(tmp_path):
    def filtered(items, *probes, out="out.json"):
        path = save(tmp_path / "set.json", items)
        before = path.read_bytes()
        assert run(path, report_on(path, tmp_path, *probes), tmp_path / out).exit_code == 0
        assert path.read_bytes() == before
        return read_questions(tmp_path / out).questions

    return filtered


def test_flagged_and_solved_items_go(filtered):
    items = fair_set(6)
    items[1]["answer"] = "F"
    blind = {"name": "no-video", "withholds": True, "solved": ["q2"], "status": "shortcut"}
    lucky = {"name": "options-only", "withholds": True, "solved": ["q4"], "status": "within margin"}
    sighted = {"name": "everything", "withholds": False, "solved": ["q3"]}
    assert [item.id for item in filtered(items, blind, lucky, sighted)] == ["q0", "q3", "q4", "q5"]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_keys_are_evened_out_and_keep_their_text(filtered, suffix):
    if suffix == ".parquet":
        pytest.importorskip("pyarrow")
    items = plant(fair_set(120), "position")
    kept = filtered(items, out=f"out{suffix}")
    assert Counter((q.task_type, q.key) for q in kept) == {
        (t, k): 10 for t in TYPES for k in range(4)
    }
    assert [q.options[q.key] for q in kept] == [item["options"][1] for item in items]
    assert [sorted(q.options) for q in kept] == [sorted(item["options"]) for item in items]
    assert kept == filtered(items, out=f"again{suffix}")


def test_set_without_a_finding_on_its_keys_stays_as_it_was(tmp_path):
    items = [without(item, "video_id", "task_type") for item in fair_set(200)]
    items[0]["options"][:2], items[1]["options"][0] = ["one", "1"], "nan"  # Only warnings.
    result = filter_file(save(tmp_path / "set.json", items), None, tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_text()) == items
    assert list(result.lines()) == ["kept 200 of 200 questions, and reordered 0"]
    arguments = {"drop": ["question-options-alike"]}
    result = filter_file(tmp_path / "set.json", None, tmp_path / "out.json", **arguments)
    assert result.dropped == {"q0": "question-options-alike"}


def test_only_the_surplus_of_the_uneven_task_type_moves_and_each_is_named(tmp_path):
    items = fair_set(600)
    for item in items[::3]:
        item["answer"] = "A" if item["answer"] == "B" else item["answer"]
    items[1]["options"][0] = ""
    result = filter_file(save(tmp_path / "set.json", items), None, tmp_path / "out.json")
    written = json.loads((tmp_path / "out.json").read_text())
    changed = {item["question_id"] for item in written if item not in items}
    keys = Counter(item["answer"] for item in items[::3])
    assert len(changed) == sum(max(0, count - 50) for count in keys.values())
    assert changed == set(result.moved) <= set(re.findall(r"q\d+", "\n".join(result.lines())))
    assert "dropped 1: question-option-empty: q1" in result.lines()


def test_pattern_in_the_keys_is_broken_up(tmp_path):
    items = [item | {"answer": "ABCD"[n % 4]} for n, item in enumerate(fair_set(200))]
    result = filter_file(save(tmp_path / "set.json", items), None, tmp_path / "out.json")
    rules = {finding.rule for finding in check_questions(tmp_path / "out.json").errors}
    assert not rules & {"shortcut-order", "shortcut-position"}
    assert 0 < len(result.moved) < 140


@pytest.mark.parametrize("name", [name for name in LAYOUTS if "out of order" not in name])
def test_every_layout_is_written_back(tmp_path, name):
    content = LAYOUTS[name]
    (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content))
    found, out = read_questions(tmp_path / name), tmp_path / f"out-{name}"
    turned = msgspec.structs.replace(found.questions[0], options=OPTIONS[::-1], key=2)
    out.write_bytes(encode_records([Rewriter(found).record(0, turned)], out))
    again = read_questions(out)
    assert (again.questions[0].options, again.questions[0].key) == (OPTIONS[::-1], 2)
    assert (again.spelling.columns, again.reading) == (found.spelling.columns, found.reading)


def test_fair_public_set_is_written_cell_for_cell(tmp_path):
    path, out = real_data("questions", "star_val.csv"), tmp_path / "star.csv"
    assert filter_file(path, None, out).moved == {}
    assert out.read_text("utf-8").splitlines() == path.read_text("utf-8").splitlines()


@pytest.mark.parametrize(("name", "delimiter"), [("out.csv", ","), ("out.tsv", "\t")])
def test_no_formula_runs_and_ids_stay_as_they_were(filtered, tmp_path, name, delimiter):
    texts = {"A": "=cmd()", "B": "@SUM(1)", "C": "+cmd|'x'!A0", "D": "-SUM(1)"}
    kept = {"video": "-qTAeVGl_e0", "delta": "-0.5", "phone": "+49 30", "cold": "-5 °C"}
    (item,) = filtered([{"question": "-2+3", **texts, "answer": "A", "=x": "=y", **kept}], out=name)
    assert item.options == list(texts.values())
    rows = csv.reader((tmp_path / name).read_text("utf-8-sig").splitlines(), delimiter=delimiter)
    signed = [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    assert signed == list(kept.values())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_table_comes_back_with_its_own_byte_order_mark(tmp_path, encoding):
    path, out = tmp_path / "set.csv", tmp_path / "out.csv"
    path.write_bytes("question,A,B,answer\r\n谁?,x,y,A\r\n".encode(encoding))
    assert run(path, report_on(path, tmp_path), out).exit_code == 0
    assert out.read_bytes() == path.read_bytes()


def test_columns_of_one_name_are_all_written_back(tmp_path):
    path, out = tmp_path / "set.csv", tmp_path / "out.csv"
    path.write_bytes("Question;A;B;Answer;note;note;;\r\nq;x;y;a;一;二;;\r\n".encode("utf-16"))
    assert run(path, report_on(path, tmp_path), out).exit_code == 0
    header, row = out.read_text("utf-8-sig").splitlines()
    assert (header, row[-4:]) == ("Question,A,B,Answer,note,note (column 6)", ",一,二")


def test_refusals_name_the_cause_and_write_nothing(tmp_path):
    path = save(tmp_path / "set.json", fair_set(1))
    report, out = report_on(path, tmp_path), tmp_path / "out.json"
    assert "which is only read" in run(path, report, path).stderr
    assert "which is only read" in run(path, report, report).stderr
    assert "must end in one of" in run(path, report, tmp_path / "out.xlsx").stderr
    assert "has the wrong shape" in run(path, path, out).stderr
    assert "set.json/a.json cannot be written" in run(path, report, path / "a.json").stderr.replace(
        "\\", "/"
    )
    assert "has format 2; upgrade" in run(path, save(report, {"version": 2}), out).stderr
    report_on(path, tmp_path)
    save(path, [fair_set(1)[0] | {"answer": ""}])
    assert "is not a report on" in run(path, report, out).stderr
    assert (
        "would be dropped (question-key-missing)"
        in run(path, report_on(path, tmp_path), out).stderr
    )
    assert sorted(file.name for file in tmp_path.iterdir()) == ["report.json", "set.json"]

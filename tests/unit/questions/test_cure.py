"""`qgen filter --cure`."""

import importlib.util
from dataclasses import replace
from random import Random

import pytest
from typer.testing import CliRunner

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.sets import questions_from, read_questions
from pytest_qgen.rules.questions import check_questions
from pytest_qgen.tools.filter.filtering import filter_file
from qgen_reference.cli import app
from tests.support.question_sets import fair_set, in_videos, key_of, plant, save

pytestmark = pytest.mark.skipif(not importlib.util.find_spec("sklearn"), reason="the cure extra")


@pytest.fixture
def run(tmp_path):
    def run(items):
        path, out = save(tmp_path / "set.json", items), tmp_path / "out.json"
        done = CliRunner().invoke(app, ["filter", str(path), "--cure", f"--out={out}"])
        return done, out

    return run


def test_giveaway_and_fixed_shortcut_go_and_the_rest_stays_as_it_was(run):
    items = in_videos(fair_set(700, types=["One"]), 5)
    for item in items[::7]:
        item["options"][key_of(item)] = "cannot tell"
    plant(items[1::14], "longest")
    items[3]["answer"] = ""
    assert check_questions(items).errors
    done, out = run(items)
    assert (done.exit_code, check_questions(out).errors) == (0, [])
    kept, old = read_questions(out).questions, {item["question_id"]: item for item in items}
    assert 0.75 * 700 < len(kept) < 0.9 * 700
    assert sum("cannot tell" in item.options for item in kept) < 15
    assert all(i.options[i.key] == old[i.id]["options"][key_of(old[i.id])] for i in kept)
    assert "dropped 1: question-key-missing" in done.stdout
    assert f"pruning kept {len(kept)} of 699 items" in done.stdout
    (judged,) = [line for line in done.stdout.splitlines() if line.startswith("the judge, ")]
    before, after = (float(word[:-1]) for word in judged.split()[6:8])
    assert before > 33
    assert 20 < after < 30


def test_set_whose_every_key_shows_is_called_incurable(run):
    done, out = run(plant(fair_set(200), "stop"))
    assert (done.exit_code, out.exists()) == (1, False)
    assert "cannot be cured by pruning, so nothing is written: still 5 points" in done.stdout


def yes_or_no(yeses):
    items = fair_set(600)
    answers = ["yes"] * yeses + ["no"] * (600 - yeses)
    Random(0).shuffle(answers)
    return [{"question": i["question"], "answer": a} for i, a in zip(items, answers, strict=True)]


def test_skewed_yes_or_no_set_loses_its_surplus(run):
    done, out = run(yes_or_no(390))
    assert (done.exit_code, check_questions(out).errors) == (0, [])
    assert sum(item.options[item.key] == "no" for item in read_questions(out).questions) == 210


def test_set_that_would_lose_most_of_its_items_is_told_so(run):
    done, out = run(yes_or_no(500))
    assert (done.exit_code, out.exists()) == (1, False)
    assert "Over half of the items would have to go" in done.stdout


def test_shortcut_below_chance_in_one_task_type_is_pruned_there():
    from pytest_qgen.tools.cure import cure

    items = fair_set(600, types=["One", "Two"])
    for item in items[:300:2]:
        item["options"][key_of(item) - 1] += " " + "x" * 50
    items = questions_from(items)
    result = cure(items)
    assert not check_questions([items[number] for number in result.kept]).errors
    assert sum(items[number].task_type == "Two" for number in result.kept) > 280


@pytest.fixture(scope="module")
def fair():
    from pytest_qgen.tools.cure import cure

    return cure(questions_from(fair_set(300)))


def test_fair_set_stays_whole(fair):
    assert (fair.kept, fair.failure) == (list(range(300)), None)
    assert list(fair.lines())[-1].startswith("nothing to cure")


@pytest.mark.parametrize(
    ("value", "p", "reason"),
    [
        (0.4, 1e-9, "the judge is still 15.0 points above chance"),
        (0.31, 0.1, "the judge is still 6.0 points above chance, though on 300 items that may be"),
        (0.1, 1e-9, "pruning took the judge 15.0 points below chance"),
    ],
)
def test_judge_overrules_the_pruners(fair, value, p, reason):
    judged = replace(fair.judged_after, value=value, p=p)
    assert replace(fair, judged_after=judged).failure.startswith(reason)


def test_what_it_lacks_is_named(tmp_path, monkeypatch):
    path, out = save(tmp_path / "set.json", fair_set(30)), tmp_path / "out.json"
    with pytest.raises(InputError, match="needs 100 sound items to learn from, and has 30"):
        filter_file(path, None, out, 0, cure=True)
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"pytest-qgen\[cure\]"):
        filter_file(path, None, out, 0, cure=True)

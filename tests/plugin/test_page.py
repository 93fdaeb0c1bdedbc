import json
from html.parser import HTMLParser

import pytest

import pytest_qgen.plugin.question_items  # noqa: F401  # scipy loads only once, so not in an inner run.
from pytest_qgen import bundled
from qgen_reference.questions import QuestionGenStore
from tests.support.question_sets import fair_set, key_of, plant, save
from tests.support.vaults import contents

VIDEOS = f"--qgen-videos={bundled('vault_fixtures', 'videos')}"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def charts(self):
        return self.values("aria-label").count("Key positions against chance")

    def values(self, name):
        return [attributes[name] for _, attributes in self.tags if name in attributes]


@pytest.fixture
def page(project):
    def render(items, *more):
        path = save(project.path / "run" / "set.json", items)
        project.runpytest(f"--qgen-questions={path}", "--qgen-report=report.html", *more)
        return Page(project.path / "report.html")

    project.mkdir("run")
    return render


def test_vault_and_questions_share_one_page_that_needs_no_other_file(page, built):
    items = plant(fair_set(60), "longest")
    items[5] |= {"answer": "", "video_id": "gone"}
    found = page(items, VIDEOS, f"--qgen-vault={built.root}")
    assert "BEES0004 in paperforge.db: no unit holds" in found.text
    assert "Examples of items that it solves" in found.text
    assert "gone holds no frames" in found.text
    assert found.charts() == 4
    assert {source[:23] for source in found.values("src")} == {"data:image/jpeg;base64,"}
    assert {link[1:] for link in found.values("href")} <= set(found.values("id"))


def test_users_text_stays_text(page):
    hostile = '"><script>alert(1)</script>'
    items = fair_set(40, types=[hostile, "plain"])
    items[0] |= {"question_id": hostile, "question": hostile, "video_id": hostile}
    items[0]["options"] = [hostile, hostile, "=cmd()", "{{ 6 * 7 }}"]
    found = page(items, VIDEOS)
    assert "script" not in [tag for tag, _ in found.tags]
    assert all(text in found.text for text in items[0]["options"])


def test_store_beside_the_questions_is_plotted_and_left_alone(project, page):
    settings = {"selector_delta_low": 0.05, "selector_delta_high": 0.35}
    observations = [
        {"correct_score": 0.9, "chosen": [0.8, 0.7, 0.6], "anneal_rounds": 0, "hard_fail": False},
        {"correct_score": 0.8, "chosen": [0.7, 0.6, 0.4], "anneal_rounds": 2, "hard_fail": False},
        {"correct_score": 0.2, "chosen": [], "anneal_rounds": 3, "hard_fail": True},
        {"correct_score": None, "chosen": [], "anneal_rounds": 3, "hard_fail": True},
    ]
    with QuestionGenStore(project.path / "run/runs.db") as store:
        store.record_run_start("run", "", json.dumps(settings))
        for name, observation in zip("abcd", observations, strict=True):
            store.record_item(name, "run", name, "v", None, "Action Recognition", None, 1, "?")
            store.update_selector_scores(name, json.dumps(observation))
    save(project.path / "run/set.json", fair_set(3))
    before = contents(project.path / "run")
    found = page(fair_set(3))
    assert "Hard fails2 of 4 attempts (50.0%)" in found.text
    assert "Annealed3 of 4 attempts (75.0%)" in found.text
    marks = [
        found.values("class").count(c) for c in ("band", "dot plain", "dot warning", "cross error")
    ]
    assert marks == [1, 3, 3, 1]
    assert contents(project.path / "run") == before


def test_damaged_store_costs_only_its_plot(project, page):
    (project.path / "run/runs.db").write_text("junk")
    assert "runs.db is not a run store" in page(fair_set(3)).text


def test_run_without_data_says_so(project):
    project.makepyfile("def test_own(): pass")
    assert project.runpytest("--qgen-report=report.html").ret == 0
    assert "checked no vault and no question file" in Page(project.path / "report.html").text


def test_page_says_what_gives_the_key_away(page):
    items = fair_set(200, types=["One"])
    for item in items[::3]:
        item["options"][key_of(item)] = "<b>cannot</b> tell"
    found = page(items)
    clue = "'<b>cannot</b> tell' is the key in 67 of the 67 items that offer it"
    assert f"What gives the key away to blind-options {clue}" in " ".join(found.text.split())


def test_task_type_for_each_item_gets_no_charts(page):
    found = page(fair_set(300, types=range(1, 301)))
    assert found.charts() == 1
    assert "too small to be measured apart: 300 task types" in found.text


def test_of_very_many_task_types_those_with_a_shortcut_are_charted(page):
    items = fair_set(1200, types=[f"type {number}" for number in range(110)])
    found = page(items + plant(fair_set(10, seed=1, types=["worst"]), "longest"))
    assert found.charts() == 101
    assert "worst 10 items" in found.text
    assert "The JSON report holds 11 more task types" in found.text

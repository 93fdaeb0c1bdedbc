"""The report, as a reader meets it in a real browser."""

import shutil
from datetime import date

import pytest

import pytest_qgen.plugin.question_items  # noqa: F401  # scipy loads only once, so not in an inner run.
from tests.support.question_sets import fair_set, plant, save
from tests.support.real_data import real_data
from tests.support.reviews import ROWS, decide
from tests.support.vaults import editing, writable_copy

HEIGHT = 800


@pytest.fixture
def open_report(project, window):
    def run(*options):
        project.runpytest(*options, "--qgen-report=report.html")
        window.set_viewport_size({"width": 1280, "height": HEIGHT})
        window.goto((project.path / "report.html").as_uri())

    return run


def texts(window, selector):
    return [" ".join(text.split()) for text in window.locator(selector).all_text_contents()]


def bottom_of(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def open_all(window):
    window.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")


def fits_a_phone(window):
    window.set_viewport_size({"width": 400, "height": HEIGHT})
    open_all(window)
    return window.evaluate("document.documentElement.scrollWidth") == 400


def test_flawed_set_gets_a_verdict_and_whole_evidence(project, window, open_report):
    items = plant(fair_set(120), "longest")
    for item in items[:40]:
        item["question"] = ""
    save(project.path / "set.json", items)
    open_report("--qgen-questions=set.json")
    assert texts(window, "h1") == [
        "set.json is not fit to publish: its answers can be guessed, and 40 items are broken."
    ]
    assert str(date.today().year) in texts(window, "time")[0]
    assert bottom_of(window.locator(".command").first) < HEIGHT
    window.locator(".command").first.click()
    copied = window.evaluate("getSelection().toString()")
    assert copied.strip() == "qgen filter set.json --cure --out set.cured.json"
    assert not window.locator(".task-type svg").first.is_visible()

    window.click(".step a:text-is('40 items')")
    evidence = window.locator(":target")
    assert 0 <= round(evidence.bounding_box()["y"]) < HEIGHT
    evidence.get_by_text("All 40 affected items").click()
    [listed] = evidence.locator(".ids").all_inner_texts()
    assert all(item["question_id"] in listed for item in items[:40])

    shortcut = window.locator("#shortcut-longest-1")
    assert shortcut.locator("article").count() == shortcut.locator(".examples article").count() > 0
    # Each measure has words beside its name.
    rows = window.eval_on_selector_all(
        ".measure", "all => all.map(e => e.children[0].firstChild.data)"
    )
    assert len(rows) >= 8
    assert all(len(words.split()) > 3 for words in rows)
    assert fits_a_phone(window)


def test_each_models_accuracy_is_shown_before_and_after_the_review(project, window, open_report):
    decide(save(project.path / "set.json", ROWS), {0: {"key": 1}, 1: "reject"})
    (project.path / "models.csv").write_text("id,big,small\nq0,B,B\nq1,A,A\nq2,C,A\nq3,D,A\n")
    open_report("--qgen-questions=set.json", "--qgen-predictions=models.csv")
    assert texts(window, "tr:has-text('big') strong") == ["50.0%", "100.0%"]
    assert texts(window, "tr:has-text('small') strong") == ["0.0%", "33.3%"]
    assert fits_a_phone(window)


def test_nextqa(project, window, open_report):
    shutil.copy(real_data("questions", "nextqa_val.csv"), project.path)
    open_report("--qgen-questions=nextqa_val.csv")
    assert texts(window, "h1")[0].endswith("its answers can be guessed, and 4 items are broken.")
    assert bottom_of(window.locator(".step").last) < HEIGHT
    assert window.locator(".step.error").count() == window.locator(".error .command").count()
    assert "with --cure drops them too." in texts(window, ".step")[1]
    assert window.locator("article:visible").count() == 4
    for name, severity in (("blind-options", "error"), ("blind-siblings", "warning")):
        row = window.locator(".measure", has_text=name).first
        assert row.locator("svg").get_attribute("class") == severity
    assert "but a shortcut in the task type DC" in texts(window, ".failing-types.error")
    assert fits_a_phone(window)


def test_vault_that_paperforge_embedded(project, window, open_report):
    writable_copy(real_data("vaults", "rev_b_embedded"), project.path / "vault")
    open_report("--qgen-vault=vault")
    assert texts(window, "h1")[0].startswith("vault is not fit to search")
    assert bottom_of(window.locator(".step.error").last) < HEIGHT
    hidden, index, accepted = texts(window, ".step")
    assert index.endswith("qgen --vault=vault repair index")
    # The lost papers stand with their cause, which no command mends.
    assert hidden.index("raw OCR is gone") < hidden.index("does not find them")
    assert "repair" not in hidden
    assert accepted.count("in a baseline") == 1
    assert "-k 'object-fields or backmatter-section or prose-lost'" in accepted
    rows = window.locator("#object-fields-1 li:visible")
    assert rows.count() == 1
    assert "COPY0001, COPY0002, COPY0003" in rows.inner_text()
    assert fits_a_phone(window)


def test_check_that_could_not_be_made_shows_no_figure(project, window, open_report):
    writable_copy(real_data("vaults", "rev_a_three"), project.path / "vault")
    open_report("--qgen-vault=vault")
    assert "skipped findable" in window.inner_text("body")
    assert "prose_reached" in " ".join(texts(window, ".measure"))
    assert "findable" not in " ".join(texts(window, ".measure"))


def test_every_affected_paper_is_named(project, vault, window, open_report):
    papers = vault / "System/PaperForge/ocr"
    keys = [f"COPY{number:04}" for number in range(15)]
    with editing(vault / "System/PaperForge/indexes/formal-library.json") as library:
        library["items"] += [library["items"][0] | {"zotero_key": key} for key in keys]
    for key in keys:
        shutil.copytree(papers / "MOSS0001", papers / key)
        (papers / key / "index/structure-tree.json").write_text("{")
    open_report(f"--qgen-vault={vault}")
    assert "15 of " in texts(window, ".step a[href='#tree-readable-1']")[0]
    assert ", ".join(keys) in window.inner_text("#tree-readable-1")

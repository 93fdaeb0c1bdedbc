"""The review page, in a real browser."""

import json
import subprocess
from random import Random

import pytest

from pytest_qgen.formats.questions.question import Question
from pytest_qgen.formats.questions.review import read_review
from pytest_qgen.rules.findings import Verdict
from pytest_qgen.rules.questions import items
from tests.pages.reviewer import Reviewer
from tests.support.manual import blocks_in
from tests.support.real_data import ROOT
from tests.support.reviews import ROWS
from tests.support.videos import write_tree, write_video

HOSTILE = '</script><img src=x onerror="document.title=1"><!-- $data & \ud83d \u2028 猫'
_UNTIL_PAUSED = """() => new Promise((done) =>
  setInterval(() => video.paused && done(video.currentTime), 50))"""
# Questions that share no option.
APART = [row | {"options": [f"{o} {n}" for o in row["options"]]} for n, row in enumerate(ROWS)]


@pytest.fixture
def reviewer(window, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    write_tree(tmp_path / "videos", "farm", 8)
    return Reviewer(window, tmp_path)


def verdicts(decisions):
    return [decision and decision.verdict for decision in decisions]


def test_keyboard_accepts_rejects_and_edits(reviewer):
    reviewer.open(APART, "--videos", "videos")
    assert reviewer.text("#stage figcaption") == ["0:02.5"]
    widths = reviewer.page.eval_on_selector_all("#strip img", "all => all.map(i => i.naturalWidth)")
    assert widths == [32] * 8
    reviewer.press(". .")
    assert reviewer.text("#stage figcaption") == ["0:12.5"]
    reviewer.press("a n r a r e Enter r")  # The letters between N and Enter are the note.
    assert reviewer.text("#question, #stage figcaption") == ["0:12.5", ROWS[2]["question"]]
    reviewer.press("e Control+a W h o ? Tab Control+a o w l Enter 1")
    first, second, third, fourth = reviewer.save()
    assert (first.verdict, second.verdict, second.note) == ("accept", "reject", "rare")
    assert (third.edited.question, third.edited.options[0], third.edited.key) == ("Who?", "owl", 2)
    assert (fourth.edited.key, fourth.shown.key) == (0, 3)


def test_manual(reviewer):
    page = (ROOT / "docs/review.md").read_text("utf-8")
    write, take_in = (block.text.splitlines() for block in blocks_in(page))
    (reviewer.folder / "questions.json").write_text(json.dumps(ROWS))
    reviewer.qgen(*write[0].split()[1:])
    reviewer.page.goto((reviewer.folder / "questions.review.html").as_uri())
    reviewer.press("r")
    reviewer.download()
    for command in take_in:
        reviewer.qgen(*command.split()[1:])
    assert json.loads((reviewer.folder / "reviewed.json").read_text()) == ROWS[1:]


def test_mouse_does_all_that_the_keyboard_does(reviewer):
    reviewer.open(APART, "--videos", "videos")
    reviewer.click("later-frame", "later-frame", "earlier-frame")
    assert reviewer.text("#stage figcaption") == ["0:07.5"]
    reviewer.click("overview", "next", "next", "previous", "reject", "accept", "undo")
    assert reviewer.text("#position, #verdict") == ["Question 3 of 4", "undecided"]
    reviewer.page.click("#options button >> nth=0")
    reviewer.click("next-undecided", "accept", "accept", "previous", "reopen", "edit")
    reviewer.type_option(1, "owl")
    reviewer.click("keep")
    with reviewer.page.expect_download():
        reviewer.click("save")
    first, second, third, fourth = reviewer.save()
    assert (first.edited.options[1], third.edited.key) == ("owl", 0)
    assert (second.verdict, fourth.verdict) == ("reject", "accept")


def test_held_key_and_double_click_decide_nothing_unseen(reviewer):
    reviewer.open()
    for _ in range(3):
        reviewer.page.keyboard.down("a")
    reviewer.page.keyboard.up("a")
    reviewer.page.dblclick("#reject")
    reviewer.press("Enter Space")
    assert verdicts(reviewer.save()) == ["accept", "reject", None, None]


@pytest.mark.parametrize(
    ("keys", "verdict"), [("u", None), ("ArrowLeft x", None), ("u a", "accept")]
)
def test_later_word_holds_over_a_saved_one(reviewer, keys, verdict):
    reviewer.open()
    reviewer.press("r")
    first = reviewer.download().rename("first.json")
    assert verdicts(reviewer.save())[0] == "reject"
    reviewer.page.reload()
    reviewer.press(keys)
    assert verdicts(reviewer.save())[0] == verdict
    reviewer.qgen("review", "set.json", "--add", first)
    assert "q0" in reviewer.kept_by_filter()


@pytest.mark.parametrize("path", ["set.json", "videos/../set.json", "link.json"])
def test_unsaved_work_reaches_any_new_page_for_the_file(reviewer, path):
    reviewer.open()
    (reviewer.folder / "link.json").symlink_to("set.json")
    reviewer.press("r a n h m")
    reviewer.open_again(path, "--videos", "videos", "--seed", "3")
    assert "This browser has kept work" in reviewer.text("#message")[0]
    seen = [(each["verdict"], each["note"]) for each in reviewer.seen()]
    assert seen == [("rejected", ""), ("accepted", ""), ("undecided", "hm"), ("undecided", "")]


def test_unsaved_work_is_saved_by_a_page_that_shows_other_questions(reviewer):
    reviewer.open(APART, "q1")
    reviewer.press("r")
    reviewer.open(APART, "q3")
    reviewer.press("a")
    assert verdicts(reviewer.save()) == [None, "reject", None, "accept"]


def test_work_never_reaches_other_questions(reviewer):
    reviewer.open()
    reviewer.press("r a")
    # The first is refilled under its id, and the second has moved.
    reviewer.open([ROWS[0] | {"question": "Which animal is new?"}, ROWS[2], ROWS[1]])
    assert verdicts(reviewer.save()) == [None, None, "accept"]
    assert len(read_review(reviewer.folder / "set.review.json").outcomes()) == 1


def test_two_tabs_lose_nothing_of_each_other(reviewer):
    reviewer.open()
    other = Reviewer(reviewer.page.context.new_page(), reviewer.folder)
    other.page.goto(reviewer.page.url)
    other.press("ArrowRight r")
    reviewer.press("a")
    reviewer.page.wait_for_selector("#progress .reject")
    assert verdicts(reviewer.save()) == ["accept", "reject", None, None]


def test_browser_that_keeps_nothing_says_so_and_still_saves(reviewer):
    reviewer.page.add_init_script("Storage.prototype.setItem = () => { throw Error('full') }")
    reviewer.open()
    reviewer.press("r")
    assert reviewer.page.is_visible("#no-storage")
    assert verdicts(reviewer.save())[0] == "reject"


def in_another_browser(reviewer):
    reviewer.save()
    reviewer.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    reviewer.open_again(reviewer.file)
    reviewer.page.click("#progress span >> nth=0")


@pytest.mark.parametrize(
    "keys",
    ["", "Enter ArrowRight ArrowLeft", "Enter r u", "Enter a ArrowLeft x", "Enter e Escape"],
)
def test_note_is_kept(reviewer, keys):
    reviewer.open()
    reviewer.press(f"n o d d {keys}")
    in_another_browser(reviewer)
    assert (reviewer.page.input_value("#note"), reviewer.text("#verdict")) == ("odd", ["undecided"])


def test_note_does_not_take_back_the_decision_of_another(reviewer):
    reviewer.open()
    reviewer.press("r")
    reviewer.save()
    reviewer.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    reviewer.page.reload()
    reviewer.press("n o d d")
    decision = reviewer.save()[0]
    assert (decision.verdict, decision.note) == ("reject", "odd")


@pytest.mark.parametrize(
    ("keys", "in_effect"),
    [
        ("", True),
        ("Enter ArrowLeft r ArrowLeft a", True),
        ("Escape", False),
        ("Escape a", False),
        ("Enter u", False),
        ("Enter ArrowLeft x", False),
        ("Tab Control+a Delete", False),
    ],
)
def test_edit_is_kept(reviewer, keys, in_effect):
    reviewer.open()
    reviewer.press(f"e Control+a W h o ? {keys}")
    in_another_browser(reviewer)
    assert (reviewer.kept_by_filter()["q0"][0] == "Who?") == in_effect
    assert reviewer.kept_by_page() == reviewer.kept_by_filter()
    reviewer.press("e")
    assert reviewer.page.input_value("#new-question") == "Who?"


def test_open_edit_survives_a_reload_and_a_step_to_another_question(reviewer):
    reviewer.open()
    reviewer.press("a e Control+a W h o")
    reviewer.page.reload()
    assert reviewer.page.is_visible("#new-question")
    reviewer.click("next", "previous")
    assert reviewer.text("#draft-text") == ["Who"]
    reviewer.click("resume", "keep")
    assert reviewer.save()[1].edited.question == "Who"


def test_edit_that_the_filter_would_drop_is_flagged_as_it_is_typed(reviewer):
    reviewer.open()
    reviewer.press("e")
    reviewer.type_option(0, "Dog.")
    assert "options A and B are equal" in reviewer.text("#edit-problem")[0]
    reviewer.type_option(0, "cat")
    reviewer.page.fill("#new-question", ROWS[1]["question"])
    assert reviewer.text("#edit-problem") == []  # It is about another time.
    reviewer.type_option(3, "")
    reviewer.press("Enter")
    assert verdicts(reviewer.save()) == [None] * 4


def test_edit_into_a_copy_of_a_question_that_is_not_shown_is_flagged(reviewer):
    reviewer.open([ROWS[0], ROWS[0] | {"id": "twin", "options": ["cow", "hen", "dog", "ß"]}], "q0")
    reviewer.press("e")
    reviewer.type_option(0, "SS")
    assert "it would repeat twin" in reviewer.text("#edit-problem")[0]


def test_broken_item_comes_first_and_must_be_mended_to_be_accepted(reviewer):
    reviewer.open([*ROWS[:3], ROWS[3] | {"options": ["cat", "cat", "hen", "cow"]}])
    assert "drops this item: options A and B are equal" in reviewer.text("#dropped")[0]
    reviewer.press("a")
    assert "options A and B are equal" in reviewer.text("#edit-problem")[0]
    reviewer.type_option(1, "owl")
    reviewer.press("Enter")
    assert verdicts(reviewer.save()) == [None, None, None, "edit"]
    assert len(reviewer.kept_by_filter()) == 4


def test_disputed_keys_come_first_with_the_models_answer(reviewer):
    (reviewer.folder / "models.csv").write_text("id,a,b,c\nq0,A,A,B\nq2,A,A,\nq3,B,B,B\n")
    reviewer.open(APART, "--predictions", "models.csv", "--sample", "2")
    assert [each["id"] for each in reviewer.seen()] == ["q3", "q2"]
    assert "3 of 3 models choose B" in reviewer.text("#warnings")[0]
    reviewer.press("2")
    assert reviewer.save()[3].edited.key == 1


def test_page_and_rules_agree_on_what_is_an_error(reviewer):
    texts = ["", " ", "\u200b", ".", "..", "a", "A", "mW", "MW", "the mug", "The mug.", "THE MUG"]
    texts += ["The Mug", "the  mug", "tHe mug", "mug", "Mug", "MUG", "é", "e\u0301", "straße"]
    texts += ["STRASSE", "Straße", "οδός", "Οδός", "ΟΔΌΣ", "猫", "猫。", "one", "1", "a mug", "nan"]
    texts += ["it's so", "It's So", "It'S So", "İyi", "iyi", "😀 a", "😀 A", "\x1c", "\ufeff"]
    questions = ["What?", "How is it spelt?", "Which is in capitals?", "nan", "?", "#REF!", "\xa0"]
    wordings = [Question("What?", [one, other], 0) for one in texts for other in texts]
    wordings += [Question(question, ["mug", "Mug"], 0) for question in questions]
    wordings += [Question(question, ["mug", "cup"], 0) for question in questions]
    for number, wording in enumerate(wordings):
        wording.id = wording.video_id = str(number)
    verdict = Verdict("")
    verdict.apply(items.RULES, items.Items(wordings), "")
    broken = {finding.subject for finding in verdict.errors}
    reviewer.open()
    flagged = reviewer.page.evaluate(
        "all => all.map(([question, options]) => errorIn(items[0], {question, options, key: 0}))",
        [[wording.question, wording.options] for wording in wordings],
    )
    pairs = zip(wordings, flagged, strict=True)
    assert [(w.question, w.options) for w, flag in pairs if bool(flag) != (w.id in broken)] == []


def test_questions_that_share_options_stand_together_and_are_mended_together(reviewer):
    turned = ROWS[2] | {"options": ["cow", "hen", "dog", "cat"]}
    reviewer.open([ROWS[0], APART[1], turned, ROWS[3], ROWS[1] | {"id": "z", "video_id": "zoo"}])
    assert [each["id"] for each in reviewer.seen()] == ["q0", "q2", "q3", "q1", "z"]
    reviewer.press("e")
    reviewer.type_option(0, "kitten")
    reviewer.press("Enter")
    assert reviewer.text("#position, #verdict") == ["Question 2 of 5", "undecided"]
    reviewer.save()
    kept = reviewer.kept_by_filter()
    assert [id_ for id_, (_, options, _) in kept.items() if "kitten" in options] == [
        "q0",
        "q2",
        "q3",
    ]
    assert kept["q2"][1:] == (["cow", "hen", "dog", "kitten"], "dog")
    reviewer.press("u")
    assert verdicts(reviewer.save()) == [None] * 5


def test_option_can_be_changed_in_one_question_alone(reviewer):
    reviewer.open()
    reviewer.press("e")
    reviewer.type_option(1, "owl")
    reviewer.click("mend-all", "keep")
    assert verdicts(reviewer.save()) == ["edit", None, None, None]


@pytest.mark.parametrize("seed", range(3))
def test_filter_always_gives_what_the_page_shows(reviewer, seed):
    rng, timeless = Random(seed), [row | {"time_span": [0, 5]} for row in ROWS]
    broken = APART[0] | {"id": "broken", "options": ["ant", "ant", "bee", "elk"]}
    rows = [*timeless, timeless[0] | {"id": "copy"}, broken, APART[1] | {"id": "apart"}]
    words = ["cat", "Dog.", "owl", "fox", "", *(row["question"] for row in ROWS[:2])]
    reviewer.open(rows)

    def edit():
        reviewer.press("e")
        reviewer.page.locator("#editor textarea").nth(rng.randrange(5)).fill(rng.choice(words))
        reviewer.press(rng.choice(["Enter", "Enter", "Escape"]))

    def take_in():
        reviewer.save()
        assert reviewer.kept_by_filter() == reviewer.kept_by_page()

    def anew():
        before = sorted(reviewer.seen(), key=str)
        rng.choice([reviewer.page.reload, lambda: reviewer.open_again(reviewer.file)])()
        assert sorted(reviewer.seen(), key=str) == before

    keys = ["a", "r", "u", "u", "x", "1", "2", "ArrowLeft", "ArrowLeft", "ArrowRight", "n x Enter"]
    reviewer.press("n x Enter")
    for _ in range(70):
        step = rng.choice([*keys, edit, edit, edit, take_in, anew, reviewer.download])
        reviewer.press(step) if isinstance(step, str) else step()
        reviewer.press("Escape")
    take_in()
    # An export is no filter, so it also has the broken items that nobody rejected.
    standing = [each for each in reviewer.seen() if each["verdict"] != "rejected"]
    assert reviewer.exported() == {
        each["id"]: (each["question"], each["options"], each["right"]) for each in standing
    }


@pytest.mark.parametrize("width", [360, 412, 430, 1280])
def test_all_that_a_step_needs_is_on_the_screen(reviewer, width):
    reviewer.page.set_viewport_size({"width": width, "height": 740})
    reviewer.open(ROWS, "--videos", "videos")
    reviewer.page.click("#note")
    reviewer.click("accept", "later-frame")
    reviewer.download()
    needed = "#stage, #strip .enlarged, #message, #save, #counts span, #deciding-actions button"
    for box in (each.bounding_box() for each in reviewer.page.locator(needed).all()):
        assert 0 <= box["x"] <= width - box["width"]
        assert 0 <= box["y"] <= 740 - box["height"]
    assert reviewer.page.locator("#counts").bounding_box()["height"] < 45
    assert reviewer.page.evaluate("document.documentElement.scrollWidth") == width


def test_video_file_plays_at_the_asked_time(reviewer):
    folder = reviewer.folder / "clips #1" / "part 2"
    folder.mkdir(parents=True)
    source = write_video(reviewer.folder / "source.avi", [(n, "red") for n in range(21)])
    command = ["ffmpeg", "-v", "error", "-i", source, "-r", "2", "-c:v", "vp8", "farm.webm"]
    subprocess.run(command, cwd=folder, check=True)
    reviewer.open([ROWS[2], ROWS[0] | {"time_span": [1, 2]}], "--videos", folder.parent)
    reviewer.page.wait_for_selector("#video")
    assert 10 <= reviewer.page.evaluate("video.currentTime") < 16
    reviewer.press("a")
    assert 2 <= reviewer.page.evaluate(_UNTIL_PAUSED) < 10


def test_video_that_no_browser_plays_is_shown_as_frames(reviewer):
    write_video(reviewer.folder / "farm.avi", [(n, "red") for n in range(21)])
    reviewer.open(ROWS[1:], "--videos", "farm.avi")
    assert reviewer.text("#stage figcaption")[::5] == ["0:05.4", "0:09.6"]


def test_users_text_stays_text(reviewer):
    options = [HOSTILE, "<b>dog</b>"]
    fields = {"id": HOSTILE, "task_type": HOSTILE, "question": HOSTILE, "options": options}
    reviewer.open([ROWS[0] | fields, ROWS[1] | {"video_id": "<i>gone"}], "--videos", "videos")
    assert reviewer.page.evaluate(
        "text => document.getElementById('question').textContent === JSON.parse(text)",
        json.dumps(HOSTILE),
    )
    assert reviewer.page.locator("#panel img, #panel .text b").count() == 0
    reviewer.press("2 a")
    assert "<i>gone holds no frames" in reviewer.text("#problem")[0]
    assert reviewer.save()[0].edited.options == tuple(options)

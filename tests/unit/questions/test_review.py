"""Which question a decision holds for, and what `qgen review` writes."""

import json
import re

import pytest

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.review import review_of
from pytest_qgen.formats.questions.sets import read_questions
from pytest_qgen.rules.findings import Verdict
from pytest_qgen.rules.questions.reviewed import Reviewed
from pytest_qgen.tools.review import pictures
from tests.support.cli import Qgen
from tests.support.reviews import ROWS, decide
from tests.support.videos import write_tree

NAMELESS = [{name: value for name, value in row.items() if name != "id"} for row in ROWS]


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_tree(tmp_path / "videos", "farm", 8)
    (tmp_path / "set.json").write_text(json.dumps(ROWS))
    return tmp_path / "set.json"


def verdicts_on(file, rows):
    file.write_text(json.dumps(rows))
    return [d and d.verdict for d in review_of(file).on(read_questions(file).questions)]


def review(file, *arguments):
    return Qgen(file.parent).run("review", file.name, *arguments)


def ids_on(path):
    data = re.search(r'type="application/json">(.*?)</script>', path.read_text("utf-8"))[1]
    return [item["id"] for item in json.loads(data)["items"]]


@pytest.mark.parametrize(
    "change",
    [
        {"question": "What is there at 3 s?"},
        {"options": ["cat", "hen", "dog", "cow"]},
        {"answer": "B"},
        {"video_id": "zoo"},
        {"time_span": [5, 10]},
        {"source_nodes": ["3"]},
        {"image": "other.png"},
    ],
)
def test_decision_never_holds_for_another_question_under_its_id(file, change):
    decide(file, {0: "reject"})
    assert verdicts_on(file, [ROWS[0] | change, *ROWS[1:]]) == [None] * 4


def test_decisions_follow_their_questions_when_rows_move(file):
    file.write_text(json.dumps(NAMELESS))
    decide(file, {0: "reject", 1: "accept"})
    assert verdicts_on(file, NAMELESS[:0:-1]) == [None, None, "accept"]


def test_rejected_copy_does_not_take_its_original_along(file):
    rows = [ROWS[0], ROWS[0] | {"id": "copy"}]
    file.write_text(json.dumps(rows))
    decide(file, {1: "reject"})
    assert (verdicts_on(file, rows), verdicts_on(file, rows[:1])) == ([None, "reject"], [None])


def test_edit_into_a_twin_says_nothing_on_that_twin(file):
    rows = [ROWS[0], ROWS[0] | {"id": "twin", "answer": "B"}]
    file.write_text(json.dumps(rows))
    decide(file, {0: {"key": 1}})
    assert verdicts_on(file, rows) == ["edit", None]


@pytest.mark.parametrize(
    ("later", "verdict"), [("accept", "edit"), ("reject", "reject"), ({"key": 0}, "accept")]
)
def test_applied_edit_and_later_decisions_are_on_one_question(file, later, verdict):
    decide(file, {0: {"key": 1}})
    assert verdicts_on(file, [ROWS[0] | {"answer": "B"}]) == ["edit"]
    decide(file, {0: later})
    assert verdicts_on(file, ROWS[:1]) == [verdict]
    assert len(review_of(file).outcomes()) == 1


def test_share_counts_rejected_questions_that_are_gone(file):
    decide(file, {0: "reject", 1: "reject", 2: "accept", 3: {"key": 0}})
    file.write_text(json.dumps(ROWS[1:]))
    verdict = Verdict("set")
    Reviewed(read_questions(file).questions, review_of(file)).add_to(verdict, "set")
    accepted, kept = verdict.measures
    assert (accepted.value, accepted.n, kept.value) == (0.25, 4, 0.5)
    assert (accepted.low, accepted.high) == pytest.approx((0.0456, 0.6994), abs=1e-4)
    assert [f.message for f in verdict.findings] == [
        "q1 in set: it was rejected in review",
        "q3 in set: its edit in review is not applied",
    ]
    assert verdict.notes[1].endswith("their decisions do not apply: q0")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 2', '"version": 3', "has format 3; upgrade"),
        ('"edit"', '"maybe"', "Invalid enum value 'maybe'"),
        ('"edit"', '"accept"', "`edited` does not go with the verdict accept"),
        ('"key": 1', '"key": 4', "the edit of 'q0' names none of its options"),
        ("{", "", "is not JSON"),
    ],
)
def test_damaged_review_is_refused(file, old, new, cause):
    decide(file, {0: {"key": 1}})
    stored = file.with_name("set.review.json")
    stored.write_text(stored.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=rf"set\.review\.json.*{cause}"):
        review_of(file)


def test_numbered_download_is_not_passed_over_and_can_be_added(file):
    stored = file.with_name("set.review.json")
    decide(file, {0: "accept", 1: "accept"})
    older = stored.read_text()
    decide(file, {0: "reject"})
    stored.rename("set.review (1).json")
    stored.write_text(older)
    assert "set.review (1).json has decisions that set.review.json lacks" in review(file).stderr
    assert review(file, "--add", "set.review (1).json").stdout.splitlines() == [
        "set.review.json: took in 1 new decision",
        "reviewed 2 questions: 1 accepted, 0 edited, 1 rejected; 2 undecided",
        "accepted as they stood: 50% (95% interval 9% to 91%)",
    ]
    file.with_name("older.json").write_text(older)
    assert "1 rejected" in review(file, "--add", "older.json").stdout


def test_review_of_another_file_is_not_added(file):
    other = file.with_name("other.json")
    other.write_text(json.dumps([ROWS[0] | {"question": "Why?"}]))
    decide(other, {0: "reject"})
    assert "has no decision on any question" in review(file, "--add", "other.review.json").stderr
    assert review_of(file) is None


def test_sample_takes_undecided_questions_first(file):
    file.write_text(json.dumps([row | {"video_id": row["id"]} for row in ROWS]))
    decide(file, {0: "accept", 2: "reject"})
    assert "2 of 4 questions" in review(file, "--sample", "2").stdout
    assert ids_on(file.with_name("set.review.html")) == ["q1", "q3"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["q9"], "has no question with the id q9"),
        (["--videos", "none"], "none does not exist"),
        (["--videos", "."], "no question has a video or frames"),
        (["--videos", "videos", "--out", "set.json"], "must end in .html"),
        (["--videos", "videos", "--out", "mine.html"], "is no earlier output of qgen review"),
    ],
)
def test_bad_arguments_are_named_and_nothing_is_written(file, arguments, cause):
    file.with_name("mine.html").write_text("mine")
    before = {path: path.read_bytes() for path in file.parent.glob("*.*")}
    assert cause in review(file, *arguments).stderr
    assert {path: path.read_bytes() for path in file.parent.glob("*.*")} == before


def test_page_holds_fewer_frames_or_is_refused_to_keep_its_limit(file, monkeypatch):
    videos = file.with_name("videos")
    size = max(frame.stat().st_size for frame in videos.glob("farm/frames/*"))
    monkeypatch.setattr(pictures, "_MOST_IMAGE_BYTES", 6 * size)
    review(file, "--videos", "videos")
    assert file.with_name("set.review.html").read_text("utf-8").count("data:image") == 6
    monkeypatch.setattr(pictures, "_MOST_IMAGE_BYTES", 4 * size)
    assert "give --sample 2 or less" in review(file, "--videos", "videos").stderr


def test_review_of_version_1_applies_and_takes_in_more(file):
    shown = {"question": ROWS[0]["question"], "options": ROWS[0]["options"], "key": 0}
    shown |= {
        "video_id": "farm",
        "time_span": [0, 5],
        "source_nodes": [],
        "context": "timespan: [0, 5]",
    }
    entry = {"id": "q0", "verdict": "reject", "shown": shown, "at": "2026-12-01T00:00:00.000Z"}
    old = {"version": 1, "decisions": [entry | {"note": "blurred"}]}
    file.with_name("set.review.json").write_text(json.dumps(old))
    assert review_of(file).on(read_questions(file).questions)[0].note == "blurred"
    later = entry | {"verdict": "undecided", "at": "2026-12-02T00:00:00Z"}
    file.with_name("new.json").write_text(json.dumps({"version": 2, "decisions": [later]}))
    assert "0 rejected; 4 undecided" in review(file, "--add", "new.json").stdout
    assert len(review_of(file).decisions) == 2

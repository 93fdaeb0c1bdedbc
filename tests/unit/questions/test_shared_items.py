"""Items that stand in two files of one run."""

import pytest

from pytest_qgen.formats.questions.sets import read_questions
from pytest_qgen.rules.questions import check_file
from pytest_qgen.rules.questions.shared import FileItems
from tests.support.question_sets import fair_set, save


@pytest.fixture
def shared(tmp_path):
    def check(train, test):
        first, second = save(tmp_path / "train.json", train), save(tmp_path / "test.json", test)
        earlier = [FileItems(first, read_questions(first).questions)]
        verdict = check_file(second, read_questions(second), 5, earlier=earlier)
        assert "question-shared" in verdict.checked
        return {f.subject: f.text for f in verdict.findings if f.rule == "question-shared"}

    return check


def test_only_the_shared_items_are_named(shared):
    items = fair_set(9)
    assert shared(items[:6], items[4:]) == dict.fromkeys(["q4", "q5"], "it is also in train.json")


@pytest.mark.parametrize(
    "change",
    [
        lambda item: {"options": item["options"][::-1]},
        lambda item: {"question": item["question"].upper().replace(" ", "  ")},
        lambda item: {"options": [f"{option}." for option in item["options"]]},
        lambda item: {"video_id": "videos/bottle.mp4"},
    ],
    ids=["reordered", "case and spacing", "stops", "the video's path"],
)
def test_copy_in_another_form_is_found(shared, change):
    (item,) = fair_set(1)
    copy = item | change(item) | {"question_id": "copy"}
    assert shared([item], [copy]) == {"copy": "it is also in train.json, as q0"}


def test_same_text_about_another_video_is_another_item(shared):
    assert shared(fair_set(3), [item | {"video_id": "bunny"} for item in fair_set(3)]) == {}


def test_files_that_name_no_video_are_compared_by_text(shared):
    unnamed = [{k: v for k, v in item.items() if k != "video_id"} for item in fair_set(3)]
    assert len(shared(unnamed, unnamed)) == len(shared(fair_set(3), unnamed)) == 3

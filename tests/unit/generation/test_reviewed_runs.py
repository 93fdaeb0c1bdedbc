"""`generate` and `export` honour a review, and undo no hand edit."""

import json
import re
from pathlib import Path

import pytest

from tests.support.endpoints import capable_model
from tests.support.reviews import decide
from tests.support.vaults import contents
from tests.unit.generation.test_question_commands import _workplace, accepted, qgen  # noqa: F401

RUN = "generate --per-type 4 --task-type counting_problem"
FILE = Path("questions/accepted_questions.json")
EDIT = {"question": "How many hens?", "key": 3}


def lenient_model(request):
    return capable_model(request).replace('"fail"', '"pass"')


@pytest.fixture
def first(_workplace, live):  # noqa: F811
    live.reply = lenient_model
    qgen(RUN)
    assert len(accepted()) == 4
    return accepted()


def slots(records):
    return [record["question_id"][-4:] for record in records]


def change(path, edit):
    records = json.loads(path.read_bytes())
    edit(records)
    path.write_text(json.dumps(records))


def test_rejected_slot_is_filled_again_and_an_edit_lasts(first, live):
    decide(FILE, {0: "accept", 1: "reject", 2: EDIT})
    assert qgen(f"{RUN} --dry-run").stdout.startswith("1 slots to fill")
    assert "rejected in review: 1" in qgen(RUN).stderr
    now = accepted()
    assert slots(now) == slots(first)
    assert (now[0], now[3]) == (first[0], first[3])
    assert now[1]["question"] != first[1]["question"]
    assert (now[2]["question"], now[2]["answer"]) == ("How many hens?", "D")

    live.requests.clear()
    qgen(RUN)
    assert (accepted(), live.requests) == (now, [])


def test_slot_can_be_rejected_more_often_than_it_has_retries(first):
    seen = {first[0]["question"]}
    for _ in range(5):
        decide(FILE, {0: "reject"})
        qgen(RUN)
        assert slots(accepted()) == slots(first)
        seen.add(accepted()[0]["question"])
    assert len(seen) == 6


def test_rejected_question_is_not_written_again(live):
    live.reply = lambda request: re.sub(r"Why [^?]*", "Why", lenient_model(request))
    one = "generate --per-type 1 --task-type counting_problem"
    qgen(one)
    video = accepted()[0]["video_id"]
    decide(FILE, {0: "reject"})
    assert "duplicate" in qgen(one, 1).stdout
    assert accepted() == []
    assert not Path("questions", f"{video}.json").exists()


def test_refill_that_is_stopped_goes_on_where_it_was(first):
    decide(FILE, {1: "reject"})
    qgen(f"{RUN} --max-calls 1", 3)
    assert accepted() == [first[0], *first[2:]]
    qgen(RUN)
    assert slots(accepted()) == slots(first)
    assert first[1] not in accepted()


def test_review_of_one_videos_file_counts_for_the_run(first):
    decide(Path("questions", f"{first[0]['video_id']}.json"), {0: "reject"})
    qgen(RUN)
    assert first[0] not in accepted()


def test_export_applies_the_review_and_changes_no_file(first):
    decide(FILE, {1: "reject", 2: EDIT})
    before = contents(Path("questions"))
    assert "1 rejected, 1 edited" in qgen("export questions --out all.jsonl").stderr
    rows = list(map(json.loads, Path("all.jsonl").read_bytes().splitlines()))
    assert [row["question"] for row in rows] == [
        first[0]["question"],
        "How many hens?",
        first[3]["question"],
    ]
    assert contents(Path("questions")) == before


@pytest.mark.parametrize("whole", [True, False])
@pytest.mark.parametrize(
    "edit",
    [
        lambda records: records[0].update(question="Mine?"),
        lambda records: records[0].update(comment="checked"),
        lambda records: records.pop(0),
        lambda records: records.append({"question": "Mine?"}),
        lambda records: records.append("mine"),
    ],
)
def test_hand_edit_stops_a_resumed_run(first, live, whole, edit):
    path = FILE if whole else FILE.with_name(f"{first[0]['video_id']}.json")
    change(path, edit)
    before, _ = path.read_bytes(), live.requests.clear()
    assert f"{path.name} was edited by hand" in qgen(f"{RUN} --per-type 5", 1).stderr
    assert (path.read_bytes(), live.requests) == (before, [])
    path.rename("mine.json")
    qgen(RUN)
    assert accepted() == first


def test_other_spacing_is_no_edit(first):
    change(FILE, lambda records: None)
    qgen(RUN)
    assert accepted() == first


def test_edit_of_a_deleted_review_is_not_undone(first):
    decide(FILE, {2: EDIT})
    qgen(RUN)
    FILE.with_name("accepted_questions.review.json").unlink()
    assert "edited by hand" in qgen(RUN, 1).stderr


def test_hand_edit_during_a_run_is_kept_and_named(first, live):
    def reply(request):
        change(FILE, lambda records: records[0].update(question="Mine?"))
        return capable_model(request)

    live.reply = reply
    assert "is now accepted_questions.json.edited-1" in qgen(f"{RUN} --per-type 5").stderr
    assert "Mine?" in Path(f"{FILE}.edited-1").read_text()


def test_export_names_a_videos_file_that_it_passes_over(first):
    path = FILE.with_name(f"{first[0]['video_id']}.json")
    assert "differs" not in qgen("export questions --out all.jsonl").stderr
    change(path, lambda records: records[0].update(question="Mine?"))
    assert f"{path.name} differs" in qgen("export questions --out all.jsonl").stderr


def test_rejection_that_was_taken_back_changes_nothing(first, live):
    decide(FILE, {1: "reject"})
    decide(FILE, {1: "undecided"})
    live.requests.clear()
    qgen(RUN)
    assert (accepted(), live.requests) == (first, [])

"""The folders of `qgen export`. `make kits` has the kits themselves run them."""

import ast
import csv
import json
import random
import shlex
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from pytest_qgen.formats.runs import alike
from pytest_qgen.tools.export import near_duplicates
from qgen_reference.cli import app
from tests.support.reviews import decide
from tests.support.runs import record, write_run
from tests.support.vaults import contents

FILES = ("2024-05-01.mp4", "001.mov", "NA.webm", "杯 1.MP4")
KITS = ("lmms-eval", "vlmevalkit")


@pytest.fixture(autouse=True)
def _workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("clips").mkdir()
    for name in FILES:
        Path("clips", name).write_text(name, "utf-8")
    records = [record(number, Path(name).stem) for number, name in enumerate(FILES)]
    write_run("run", records, seconds=10)


def export(kit, out="My set", videos="clips", status=0):
    arguments = ["export", "run", "--format", kit, "--videos", videos, "--out", out]
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def test_lmms_eval_gets_a_task_of_its_own_with_its_videos():
    command, out = shlex.split(export("lmms-eval", "videomme").splitlines()[-1]), Path("videomme")
    assert command[:5] == [
        "lmms-eval",
        "--include_path",
        str(out.resolve()),
        "--tasks",
        "qgen_videomme",
    ]
    assert "\ntask: qgen_videomme\n" in (out / "task.yaml").read_text()
    ast.parse((out / "qgen_task.py").read_text())
    rows = [json.loads(line) for line in (out / "questions.jsonl").read_text().splitlines()]
    assert [(out / row["video_path"]).read_text("utf-8") for row in rows] == list(FILES)
    assert rows[2]["video_path"] == "videos/NA.mkv"  # The kit takes .webm for sound.
    assert {(row["duration"], row["domain"]) for row in rows} == {("short", "")}


def test_vlmevalkit_gets_mp4_names_that_are_no_numbers():
    Path("clips/001.srt").write_text("speech")
    command, out = shlex.split(export("vlmevalkit").splitlines()[-1]), Path("My set")
    ast.parse(Path(command[1]).read_text())
    with (out / "questions.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert [row["video"] for row in rows] == [f"video-{Path(name).stem}" for name in FILES]
    videos = [out / "video" / f"{row['video']}.mp4" for row in rows]
    assert [video.read_text("utf-8") for video in videos] == list(FILES)
    assert (out / rows[1]["subtitle_path"]).read_text() == "speech"
    assert {(row["domain"], row["sub_category"]) for row in rows} == {("Unknown", "Unknown")}


@pytest.mark.parametrize("layout", ["jsonl", *KITS])
def test_table_alone_carries_the_time_span(layout):
    write_run("run", [record(0), record(1, time_span=[1.5, 4])])
    CliRunner().invoke(app, ["export", "run", "--format", layout, "--out", "table"])
    written = Path("table", "test.jsonl") if layout == "lmms-eval" else Path("table")
    assert written.read_text("utf-8").count("[1.5, 4.0]") == 1


@pytest.mark.parametrize("kit", KITS)
def test_missing_video_is_named_and_nothing_is_written(kit):
    Path("clips/001.mov").unlink()
    assert "lacks 1 of the 4 videos that the questions are about: 001." in export(kit, status=1)
    assert not Path("My set").exists()


@pytest.mark.parametrize("kit", KITS)
def test_second_export_replaces_only_the_first(kit):
    export(kit)
    Path("My set/notes.txt").write_text("mine")
    before = contents(Path("clips"))
    Path("others").mkdir()
    Path("others/001.mov").write_text("another film")
    write_run("run", [record(1, "001")])
    export(kit, videos="others")
    assert [path.read_text() for path in Path("My set").glob("video*/*")] == ["another film"]
    assert Path("My set/notes.txt").read_text() == "mine"
    assert contents(Path("clips")) == before


def test_file_that_is_not_from_an_export_is_kept():
    Path("task.yaml").write_text("mine")
    assert "task.yaml is no earlier output of qgen export" in export("lmms-eval", ".", status=1)
    assert Path("task.yaml").read_text() == "mine"


def test_exported_file_that_was_edited_is_kept():
    export("lmms-eval")
    Path("My set/task.yaml").write_text("my own prompt")
    export("vlmevalkit")
    assert "task.yaml is no earlier output" in export("lmms-eval", status=1)
    assert Path("My set/task.yaml").read_text() == "my own prompt"
    assert not Path("My set/qgen_task.py").exists()


@pytest.mark.parametrize("name", ["mine.jsonl", "run/accepted_questions.review.json"])
def test_table_replaces_no_file_of_the_users(name):
    Path(name).write_text(mine := '{"version": 1, "decisions": []}')
    assert CliRunner().invoke(app, ["export", "run", "--out", name]).exit_code == 1
    assert Path(name).read_text() == mine


def test_broken_items_are_named_until_a_review_mends_them():
    Path("set.csv").write_text("id,question,A,B,answer\nq0,Boat?,oar,net,A\nq1,Ship?,oar,oar,B\n")
    arguments = ["export", "set.csv", "--out=set.jsonl"]
    assert "kept 1 broken item (q1)" in CliRunner().invoke(app, arguments).output
    decide(Path("set.csv"), {1: {"options": ["oar", "net"]}})
    assert CliRunner().invoke(app, arguments).output == "set.jsonl: 2 questions\n"


def test_any_question_file_is_exported_as_its_review_left_it():
    rows = [f"q{n},001.mov,Boat {n}?,oar,net,{key},A tale\n" for n, key in enumerate("ABBF")]
    Path("set.csv").write_text("".join(["id,video,question,A,B,answer,passage\n", *rows]))
    decide(Path("set.csv"), {0: "reject", 1: {"key": 0}})
    arguments = ["export", "set.csv", "--format=lmms-eval", "--videos=clips", "--out=out"]
    said = CliRunner().invoke(app, [*arguments, "--fields=id=id"], catch_exceptions=False).output
    rows = list(map(json.loads, Path("out/questions.jsonl").read_text().splitlines()))
    assert [(row["question_id"], row["answer"]) for row in rows] == [("q1", "A"), ("q2", "B")]
    assert (rows[0]["video_id"], rows[0]["options"]) == ("001", ["A. oar", "B. net"])
    for note in ("rejected in review (q0)", "without a usable key (q3)", "the fields passage"):
        assert note in said


def test_videos_on_another_disk_are_copied(monkeypatch):
    def refuse(self, target):
        raise OSError("Invalid cross-device link")

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    export("lmms-eval")
    shutil.rmtree("clips")
    assert Path("My set/videos/001.mov").read_text() == "001.mov"


@pytest.mark.parametrize("threshold", [0, 0.3, 0.5, 0.8, 0.9, 1])
@pytest.mark.parametrize("words", [12, 60])
def test_index_finds_what_comparing_every_pair_finds(threshold, words):
    rng, kept, expected = random.Random(words), [], []
    sets = [frozenset(rng.sample(range(words), rng.randint(0, 12))) for _ in range(250)]
    sets += [rng.choice(sets) ^ {rng.randrange(words)} for _ in range(150)]
    for mine in sets:
        expected.append(any(mine == other or alike(mine, other, threshold) for other in kept))
        kept += [] if expected[-1] else [mine]
    assert list(near_duplicates.repeats(sets, threshold)) == expected
    assert 0 < len(kept) < len(sets)


def test_comparisons_grow_with_the_questions_and_not_with_their_pairs(monkeypatch):
    comparisons = []
    monkeypatch.setattr(near_duplicates, "alike", lambda *a: comparisons.append(1) or alike(*a))
    rng = random.Random(0)
    slots = [[f"{slot}{word}" for word in range(20)] for slot in "abc"]
    sets = [frozenset([*range(8), *map(rng.choice, slots)]) for _ in range(3000)]
    assert sum(near_duplicates.repeats(sets, 0.9)) == len(sets) - len(set(sets))
    assert len(comparisons) < 20 * len(sets)

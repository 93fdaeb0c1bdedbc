"""What a kit's folder sends to a model, and how it reads the replies. `make kits` runs the kits."""

import asyncio
import csv
import json
import re
import shutil
from importlib import resources
from pathlib import Path

import pytest
from typer.testing import CliRunner

from qgen_reference.cli import app
from tests.support.runs import record, write_run
from tests.support.world import SimulatedModel, World, answer_from, film, invent_script

KITS = ("lmms-eval", "vlmevalkit")


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    ten_minutes = invent_script(3, 150)[::5]
    world = World(tmp_path_factory.mktemp("world"), {"long": ten_minutes}, rate=1)
    asyncio.run(world.make_trees(None))
    asyncio.run(world.generate(SimulatedModel(), world.folder / "run", "batch", "moments", 8))
    return world


def export(kit, run, videos, out, status=0):
    arguments = ["export", run, "--format", kit, "--videos", videos, "--out", out]
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def rows_of(out):
    if (out / "questions.jsonl").exists():
        return list(map(json.loads, (out / "questions.jsonl").read_bytes().splitlines()))
    with (out / "questions.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [r | {"frames": json.loads(r["frames"]), "options": eval(r["candidates"])} for r in rows]


@pytest.mark.parametrize("kit", KITS)
def test_moments_of_a_long_video_can_be_answered_from_the_folder(world, tmp_path, kit):
    export(kit, world.folder / "run", world.folder / "clips", tmp_path)
    rows = rows_of(tmp_path)
    assert len(rows) == 40
    for row in rows:
        text = "\n".join([row["frames_note"], row["question"], *row["options"]])
        images = [(tmp_path / name).read_bytes() for name in row["frames"]]
        assert answer_from(text, images) == row["answer"]


@pytest.mark.parametrize("kit", KITS)
def test_span_is_shown_and_named_and_a_question_without_one_gets_the_video(world, tmp_path, kit):
    run = write_run(tmp_path / "run", [record(1, "long", time_span=[60, 64]), record(2, "long")])
    export(kit, run, world.folder / "clips", tmp_path / "set")
    spanned, plain = rows_of(tmp_path / "set")
    assert sum(60 < float(Path(name).stem) < 64 for name in spanned["frames"]) == 8
    assert spanned["frames_note"].endswith("The question is about 1:00 to 1:04.")
    assert (plain["frames"], plain["frames_note"]) == ([], "")


def test_moment_after_the_videos_end_is_refused(world, tmp_path):
    run = write_run(tmp_path / "run", [record(1, "long", time_span=[700, 700])])
    said = export(KITS[0], run, world.folder / "clips", tmp_path / "set", status=1)
    assert re.search(r"asks about 11:40, but .*long\.mp4 ends at 10:00", said)


@pytest.mark.parametrize("kit", KITS)
@pytest.mark.parametrize("knows", ["digest", "length"])
def test_replaced_video_is_not_exported(world, tmp_path, kit, knows):
    run = shutil.copytree(world.folder / "run", tmp_path / "run")
    script = world.scripts["long"][::-1]
    if knows == "length":
        write_run(run, [record(1, "long", time_span=[1, 2])], seconds=600)
        script = script[:20]
    film(tmp_path / "clips/long.mp4", script, rate=1)
    said = export(kit, run, tmp_path / "clips", tmp_path / "set", status=1)
    assert "long.mp4 is not the video that the questions on long were written from" in said
    assert not (tmp_path / "set").exists()


@pytest.mark.parametrize(
    ("reply", "letter"),
    [
        ("C", "C"),
        (" (b). ", "B"),
        ("**D**", "D"),
        ("Based on the frames, C", "C"),
        ("Answer: A", "A"),
        ("A cat is seen, so the answer is B.", "B"),
        ("A. A cat", "A"),
        ("B. A dog, Definitely", "B"),
        ("<think>Perhaps A.</think>D", "D"),
        ("Failed to obtain answer via API.", ""),
        ("Failed to obtain answer via API. Option A is invalid", ""),
        ("[LMMS_EVAL_REQUEST_FAILED after 5 retries] Error code: 500 - plan B", ""),
        ("A cat is seen.", ""),
        ("Either B or C", ""),
        ("The answer is B or C", ""),
        ("It is not B.", ""),
        ("Cannot tell", ""),
        ("E", ""),
        ("", ""),
        (None, ""),
        (float("nan"), ""),
    ],
)
def test_reply_is_one_letter_or_unanswered(reply, letter):
    source = resources.files("pytest_qgen.tools.export") / "templates/choice.py.txt"
    exec(source.read_text("utf-8"), names := {"re": re})
    assert names["choice_in"](reply, 4) == letter

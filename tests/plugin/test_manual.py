"""The README and the tutorials run as they are written, and print what they show."""

import re
import shutil

import pytest

from tests.support.endpoints import capable_model
from tests.support.manual import Reader, blocks_in, missing_lines
from tests.support.real_data import ROOT, real_data
from tests.support.vaults import writable_copy
from tests.support.videos import write_video

README = (ROOT / "README.md").read_text("utf-8")
SECTIONS = re.split(r"^## (.*)\n", README, flags=re.MULTILINE)
TEXT_UNDER = {"Start": SECTIONS[0], **dict(zip(SECTIONS[1::2], SECTIONS[2::2], strict=True))}


@pytest.fixture
def reader(pytester, server, no_endpoints, monkeypatch):
    return Reader(pytester, monkeypatch, server.url)


@pytest.mark.parametrize("page", sorted((ROOT / "docs/tutorials").iterdir()), ids=lambda p: p.stem)
def test_tutorial(reader, server, page):
    server.reply = lambda request: "The hand holds a bottle."
    assert len(reader.follow(page.read_text("utf-8"))) >= 4
    assert len(server.requests) == (page.stem == "model-code")


def test_line_that_the_output_lacks_is_noticed():
    shown = "3 passed\nmrr  0.50 ... n = 8\n1 failed"
    assert missing_lines(shown, "mrr 0.51 0.2 to 0.9 n = 8\n3 passed") == ["1 failed"]


def test_every_section_of_the_readme_with_commands_has_a_test_here():
    with_commands = [title for title, text in TEXT_UNDER.items() if "```sh" in text]
    assert with_commands == [
        "Start",
        "Test code that calls a model",
        "Audit a question set",
        "Guard a search index",
    ]


def test_make_targets_exist():
    targets = re.findall(r"`make (\w+)", README)
    assert targets
    assert set(targets) <= set(re.findall(r"^(\w+):", (ROOT / "Makefile").read_text(), re.M))


def test_start_in_an_empty_folder(reader):
    reader.run("qgen init")
    assert "calls replayed, 0 recorded" in reader.follow(TEXT_UNDER["Start"])[1]


def test_model_code(reader, server):
    reader.follow(TEXT_UNDER["Test code that calls a model"])
    assert len(server.requests) == 1


def test_question_set(reader, pytester):
    shutil.copy(real_data("questions", "nextqa_val.csv"), pytester.path)
    reader.follow(TEXT_UNDER["Audit a question set"])
    assert "living room" in (pytester.path / "report.html").read_text("utf-8")


def test_vault(reader, pytester):
    writable_copy(real_data("vaults", "rev_a_three"), pytester.path / "my-vault")
    assert reader.follow(TEXT_UNDER["Guard a search index"])


def test_from_a_video_to_an_export(reader, pytester, server):
    server.reply = capable_model
    write_video(pytester.mkdir("my-videos") / "a.mp4", [(second, "red") for second in range(13)])
    commands = blocks_in((ROOT / "docs/generation.md").read_text("utf-8"))[0].text
    reader.run(commands.replace("--per-type 10", "--per-type 1"))
    assert (pytester.path / "dataset/questions.jsonl").read_bytes().count(b"\n") >= 8

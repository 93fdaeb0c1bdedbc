"""The README's examples run as they are written."""

import re
import shlex
import sys

import pytest

from tests.support.endpoints import capable_model
from tests.support.question_sets import fair_set, save
from tests.support.real_data import ROOT
from tests.support.vaults import writable_copy
from tests.support.videos import write_video

SECTIONS = re.split(r"^## (.*)\n", (ROOT / "README.md").read_text("utf-8"), flags=re.MULTILINE)
TEXT_UNDER = {"Start": SECTIONS[0], **dict(zip(SECTIONS[1::2], SECTIONS[2::2], strict=True))}
MODULES = {"pytest": "pytest", "qgen": "qgen_reference"}


def blocks(language, text):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def commands(block):
    return filter(None, (shlex.split(line, comments=True) for line in block.splitlines()))


@pytest.fixture
def follow(pytester, server, no_endpoints, monkeypatch):
    """Run a block's commands in the user's folder, and return what each printed."""

    def run(block):
        outputs = []
        for program, *arguments in commands(block):
            if program == "export":
                for name, value in (argument.split("=") for argument in arguments):
                    monkeypatch.setenv(name, server.url if name.endswith("URL") else value)
            elif program not in ("make", "pip"):
                result = pytester.run(sys.executable, "-m", MODULES[program], *arguments)
                assert result.ret == 0, (program, *arguments)
                outputs.append(result.stdout.str())
        return outputs

    return run


def test_every_section_with_commands_has_a_test_here():
    with_commands = [title for title, text in TEXT_UNDER.items() if blocks("sh", text)]
    assert with_commands == ["Start", "Your vault", "Your questions", "Your code", "The reference"]


def test_make_targets_and_extras_exist():
    readme = "".join(TEXT_UNDER.values())
    targets, extras = (
        re.findall(r"(?:^|`)make (\w+)", readme, re.M),
        re.findall(r"\.\[(\w+)]", readme),
    )
    assert targets
    assert extras
    assert set(targets) <= set(re.findall(r"^(\w+):", (ROOT / "Makefile").read_text(), re.M))
    assert set(extras) <= set(
        re.findall(r"^(\w+) = \[", (ROOT / "pyproject.toml").read_text(), re.M)
    )


def test_start_in_an_empty_folder(follow):
    """The blocks before it run this project's own tests."""
    *_, layer_b = follow(blocks("sh", TEXT_UNDER["Start"])[-1])
    assert "calls replayed, 0 recorded" in layer_b


def test_your_vault(follow, pytester, built):
    writable_copy(built.root, pytester.path / "my-vault")
    plain, _, with_baseline = follow("".join(blocks("sh", TEXT_UNDER["Your vault"])))
    assert "warning prose-lost" in plain
    assert "excused by the baseline" in with_baseline


def test_your_questions(follow, pytester):
    save(pytester.path / "my-set.json", fair_set(400))
    (output,) = follow(*blocks("sh", TEXT_UNDER["Your questions"]))
    assert "measures on 400 items" in output
    assert "my-set.json" in (pytester.path / "report.html").read_text("utf-8")


def test_your_code(follow, pytester, server):
    pytester.makepyfile(test_mine=blocks("python", TEXT_UNDER["Your code"])[0])
    recording, replay = follow(*blocks("sh", TEXT_UNDER["Your code"]))
    assert "0 calls replayed, 1 recorded" in recording
    assert "1 calls replayed, 0 recorded" in replay
    assert "2 passed" in replay
    assert len(server.requests) == 1


def test_the_reference(follow, pytester, server, vault):
    server.reply = capable_model
    writable_copy(vault, pytester.path / "my-vault")
    write_video(pytester.mkdir("my-videos") / "a.mp4", [(second, "red") for second in range(13)])
    endpoint = blocks("sh", TEXT_UNDER["Your code"])[0].splitlines()[0]
    follow("\n".join([endpoint, *blocks("sh", TEXT_UNDER["The reference"])]))
    assert (pytester.path / "set.jsonl").read_bytes().count(b"\n") >= 12

"""The manual says what the product does."""

import ast
import importlib
import inspect
import re
import subprocess
import sys

import pytest
import typer

from pytest_qgen import plugin, settings
from pytest_qgen.plugin import fixtures
from pytest_qgen.rules.questions import PREDICTION_RULES, QUESTION_RULES, SHARED_RULES
from pytest_qgen.rules.questions.probed import PROBE_RULES
from pytest_qgen.rules.questions.reviewed import REVIEW_RULES
from qgen_reference.cli import app
from scripts import api_reference
from tests.faults.table import rows, table
from tests.support.real_data import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
RULES = [
    *QUESTION_RULES,
    *SHARED_RULES,
    *PREDICTION_RULES,
    *REVIEW_RULES,
    *PROBE_RULES.values(),
]


def commands(group, path="qgen"):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{path} {name}")
        else:
            yield f"{path} {name}", command


def test_every_setting_command_and_option_is_documented():
    names = [setting.option for setting in settings.SETTINGS]
    for path, command in commands(typer.main.get_command(app)):
        names.append(path.removeprefix("qgen "))
        names += [name for option in command.params for name in option.opts if name[:2] == "--"]
    assert [n for n in names if not re.search(rf"{n}(?![\w-])", MANUAL)] == []


def test_every_rule_has_its_row():
    first_cells = "".join(re.findall(r"^\| [^|]*", MANUAL, re.MULTILINE))
    assert [rule.name for rule in RULES if f"`{rule.name}`" not in first_cells] == []


def test_every_fixture_and_marker_is_documented():
    source = "".join(map(inspect.getsource, (fixtures, plugin)))
    names = re.findall(r'@pytest.fixture\ndef (\w+)|^    "(\w+)[:(]', source, re.MULTILINE)
    assert len(names) >= 10
    assert [name for name in map("".join, names) if f"`{name}" not in MANUAL] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_table_holds_all_the_faults():
    counts = {"D": 14, "M": 28, "H": 2, "Q": 16}
    expected = {f"{kind}{number + 1}" for kind, count in counts.items() for number in range(count)}
    assert {row[0] for row in rows()} == expected
    assert table() in MANUAL, "run `make faults`"


def test_every_requirement_is_defined_once():
    files = [*ROOT.glob("pytest_qgen/**/*.py"), *ROOT.glob("tests/acceptance/**/*.py")]
    source = "".join(file.read_text("utf-8") for file in files)
    used = set(re.findall(r'"((?:QG|QS|TC)-\d+\.\d+)"', source))
    page = (ROOT / "docs/requirements.md").read_text("utf-8")
    assert sorted(re.findall(r"^\| (\w\w-[\d.]+) \|", page, re.MULTILINE)) == sorted(used)


@pytest.mark.parametrize("name", api_reference.PAGES)
def test_api_page_is_current(name):
    written = (api_reference.FOLDER / f"{name}.md").read_text("utf-8")
    assert written == api_reference.page(name), "run `make docs`"


def test_everything_public_is_in_the_api_reference_with_a_docstring():
    packages = [package for _, found in api_reference.PAGES.values() for package in found]
    files = [*ROOT.glob("pytest_qgen/**/*.py"), *ROOT.glob("reference/**/*.py")]
    with_public_names = [f for f in files if re.search(r"^__all__ = ", f.read_text("utf-8"), re.M)]
    assert len(with_public_names) == len(packages)
    bare = []
    for package in map(importlib.import_module, packages):
        for name in package.__all__:
            nodes = [api_reference.definition(package.__name__, name)[1]]
            if isinstance(nodes[0], ast.ClassDef):
                nodes += [node for _, node in api_reference.members_of(getattr(package, name))]
            named = (node for node in nodes if not getattr(node, "name", "_").startswith("_"))
            bare += [f"{name}: {node.name}" for node in named if not ast.get_docstring(node)]
    assert bare == []


@pytest.mark.parametrize("script", sorted(ROOT.glob("scripts/*.py")), ids=lambda path: path.stem)
def test_script_has_help(script):
    command = [sys.executable, "-m", f"scripts.{script.stem}", "--help"]
    assert subprocess.check_output(command, cwd=ROOT, text=True).startswith("usage:")

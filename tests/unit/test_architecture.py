"""The import rules of docs/architecture.md."""

import ast
import graphlib
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

import pytest_qgen
import qgen_reference
from pytest_qgen.guards import assert_no_import

HARNESS, REFERENCE = (Path(package.__file__).parent for package in (pytest_qgen, qgen_reference))
# The parts that need no pytest, and the other parts that each may import.
PLAIN_PARTS = {
    "formats": [],
    "models": ["formats"],
    "stats.py": [],
    "guards.py": ["formats"],
    "probes": ["formats", "models", "stats"],
    "rules": ["formats", "models", "stats", "probes"],
}
PUBLIC_IN_PYTHON = {"_asdict", "_exit", "_fields", "_getframe", "_make", "_replace"}


def in_harness(*names):
    return [f"pytest_qgen.{name.removesuffix('.py')}" for name in names]


def test_harness_never_imports_the_reference():
    assert_no_import(HARNESS, "qgen_reference")


def test_reference_imports_only_schemas_and_models_outside_its_cli_and_adapters():
    parts = [*REFERENCE.glob("*.py"), *(init.parent for init in REFERENCE.glob("*/__init__.py"))]
    for part in parts:
        if part.stem not in ("__main__", "cli", "adapters"):
            assert_no_import(part, "pytest_qgen", "pytest", allow=in_harness("formats", "models"))


@pytest.mark.parametrize("part", PLAIN_PARTS)
def test_plain_part_imports_no_pytest_and_only_what_lies_below_it(part):
    allowed = in_harness(part, *PLAIN_PARTS[part])
    assert_no_import(HARNESS / part, "pytest", "pytest_qgen", allow=allowed)


def test_nothing_imports_private_pytest():
    assert_no_import(HARNESS, "_pytest")


def private_names(source):
    """Yield the private attributes that the source uses, apart from those of its own classes."""
    own = {*PUBLIC_IN_PYTHON, *re.findall(r"(?:def |self\.)(_\w+)", source)}
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(attr=name):
                pass
            case ast.Call(
                func=ast.Name(id="getattr" | "hasattr" | "setattr" | "delattr"),
                args=[_, ast.Constant(value=str(name)), *_],
            ):
                pass
            case ast.Subscript(
                value=ast.Call(func=ast.Name(id="vars")) | ast.Attribute(attr="__dict__"),
                slice=ast.Constant(value=str(name)),
            ):
                pass
            case _:
                continue
        if name.startswith("_") and not name.endswith("__") and name not in own:
            yield name


def test_code_that_imports_pytest_uses_no_private_name():
    sources = {file: file.read_text("utf-8") for file in HARNESS.rglob("*.py")}
    found = {
        (file.name, name)
        for file, source in sources.items()
        if "import pytest\n" in source
        for name in private_names(source)
    }
    # pytest has no public way to keep its cache out of a user's data.
    assert found == {("data_checks.py", "_cachedir")}


@pytest.mark.parametrize(
    "use",
    [
        "item._request",
        "self.config._inicache",
        "getattr(item, '_request', None)",
        "hasattr(self.item, '_request')",
        "vars(item)['_request']",
        "item.__dict__['_request']",
    ],
)
def test_private_name_is_found(use):
    assert len(list(private_names(f"self._own, item.__class__, {use}"))) == 1


def test_only_the_acceptance_suite_is_in_the_layers():
    """`pytest -m layer_a` collects nothing else, so a marked test elsewhere would be missed."""
    root = Path(__file__).parents[2]
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "-m", "(layer_a or layer_b)"]
    listed = subprocess.check_output(command, cwd=root, text=True).splitlines()
    assert {line.split("/")[1] for line in listed if "::" in line} == {"acceptance"}


def test_every_file_that_the_page_names_exists():
    page = (HARNESS.parent / "docs/architecture.md").read_text("utf-8")
    paths = [
        f"/{path.as_posix()}{'/' if path.is_dir() else ''}"
        for folder in (HARNESS, REFERENCE, HARNESS.parent / "tests")
        for path in (folder, *folder.rglob("*"))
    ]
    named = re.findall(r"`([\w/]+(?:\.py|/))`", page)
    assert len(named) > 50
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in paths)] == []


def imported_modules(file, modules):
    """Imports within functions and for type checkers count too."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{file} has a relative import"
            start = node.module.split(".") if isinstance(node, ast.ImportFrom) else []
            for alias in node.names:
                name = (*start, *alias.name.split("."))
                yield from [m for m in (name, (*name, "__init__")) if m in modules] or (
                    m for m in (name[:-1], (*name[:-1], "__init__")) if m in modules
                )


def cycles(package):
    """Within each folder, among its files and its folders taken whole."""
    modules = {
        f.relative_to(package.parent).with_suffix("").parts: f for f in package.rglob("*.py")
    }
    graphs = defaultdict(lambda: defaultdict(set))
    for module, file in modules.items():
        for target in set(imported_modules(file, modules)) - {module}:
            fork = next(n for n, part in enumerate(module) if part != target[n])
            graphs[".".join(module[:fork])][module[fork]].add(target[fork])
    for folder, graph in graphs.items():
        try:
            graphlib.TopologicalSorter(graph).prepare()
        except graphlib.CycleError as error:
            yield f"{folder}: {' -> '.join(reversed(error.args[1]))}"


@pytest.mark.parametrize("package", [HARNESS, REFERENCE], ids=["harness", "reference"])
def test_no_imports_are_circular(package):
    assert list(cycles(package)) == []


def test_cycle_between_two_folders_is_found(tmp_path):
    texts = {"a/x.py": "import app.b.y", "a/z.py": "", "b/y.py": "def f():\n from app.a import z"}
    for name, text in texts.items():
        (file := tmp_path / "app" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    assert list(cycles(tmp_path / "app")) in (["app: a -> b -> a"], ["app: b -> a -> b"])

"""Mutation testing of the reference with mutmut, judged by tests/acceptance alone.

Usage: mutate.py [--jobs N] [GROUP ...]. It fails if fewer than 90% of the mutants are killed.
"""

import argparse
import fnmatch
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from pytest_qgen import bundled

# For each group, a module of the reference and the functions to mutate in it.
TARGETS = {
    "selector": ("questions.selector", ["*"]),
    "postprocess": ("questions.options", ["*"]),
    "tree": ("memory.rendering", ["build_structure_tree", "_section"]),
    "units": ("memory.units", ["pack", "*halve*", "placement", "build_*_units", "_units"]),
    "index": ("memory.index", ["*"]),
    "merge": ("memory.vectors.retrieve", ["merge"]),
}
LEAST_KILLED = 0.9
ROOT = bundled()
STAGE = ROOT / "build" / "mutation"
_PACKAGE = "qgen_reference"
_BESIDE = ["cassettes", "conftest.py", "docs", "scripts"]
# mutmut's codes for a mutant that the tests passed, and for one that no test reached.
_SURVIVED = (0, 5, 33)


def file_of(module: str) -> str:
    return f"{_PACKAGE}/{module.replace('.', '/')}.py"


def patterns_of(group: str) -> list[str]:
    """mutmut puts `x_` before a function's name, and `xǁClassǁ` before a method's."""
    module, functions = TARGETS[group]
    return [f"{_PACKAGE}.{module}.x?{function}__mutmut_*" for function in functions]


def stage(modules: list[str]) -> None:
    """mutmut names a module by its path, so the package must lie at the top of a copy."""
    shutil.rmtree(STAGE, ignore_errors=True)
    shutil.copytree(ROOT / "reference", STAGE, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (*_BESIDE, "tests"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, STAGE / name)
    settings = {
        "source_paths": [_PACKAGE],
        "only_mutate": list(map(file_of, modules)),
        "also_copy": _BESIDE,
        "pytest_add_cli_args_test_selection": ["tests/acceptance"],
        # That test runs pytest itself, whose workers would import the unchanged package.
        "pytest_add_cli_args": ["--ignore=tests/acceptance/test_run_order.py"],
        "use_git_change_detection": False,
    }
    lines = "".join(f"{name} = {json.dumps(value)}\n" for name, value in settings.items())
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    (STAGE / "pyproject.toml").write_text(f"{project}\n[tool.mutmut]\n{lines}", encoding="utf-8")


def mutmut(*arguments: str) -> None:
    real_data = {"REAL_DATA_DIR": str(STAGE / "none")}  # The score must not depend on having it.
    command = [sys.executable, "-m", "mutmut", *arguments]
    subprocess.run(command, cwd=STAGE, env=os.environ | real_data, check=True)


def exit_codes(group: str) -> dict[str, int | None]:
    results = Path(STAGE, "mutants", f"{file_of(TARGETS[group][0])}.meta")
    codes: dict[str, int | None] = json.loads(results.read_bytes())["exit_code_by_key"]
    return {name: codes[name] for p in patterns_of(group) for name in fnmatch.filter(codes, p)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(TARGETS))
    parser.add_argument("--jobs", default=str(os.cpu_count()))
    options = parser.parse_args()
    if unknown := set(options.groups) - set(TARGETS):
        parser.error(f"no such group: {', '.join(unknown)}")
    groups = options.groups or list(TARGETS)
    stage([TARGETS[group][0] for group in groups])
    patterns = [pattern for group in groups for pattern in patterns_of(group)]
    mutmut("run", "--max-children", options.jobs, *patterns)
    rows = []
    for group in groups:
        codes = exit_codes(group)
        survivors = [name for name, code in codes.items() if code is None or code in _SURVIVED]
        for name in survivors:
            mutmut("show", name)
        rows.append((group, len(codes) - len(survivors), len(codes)))
    rows.append(("all", sum(row[1] for row in rows), sum(row[2] for row in rows)))
    for group, killed, total in rows:
        print(f"{group:16} {killed:4} of {total:4} killed  {killed / total:6.1%}")
    sys.exit(killed < LEAST_KILLED * total)


if __name__ == "__main__":
    main()

"""Cassettes whose test is gone. Where that cannot be known, a cassette stays."""

import ast
import contextlib
import itertools
import re
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from pathlib import Path

import yaml

from pytest_qgen.recording.location import CassetteLocation
from pytest_qgen.recording.storage import JOURNAL_SUFFIX

# Under `cassettes/`. No module says which question files a project has, so none there is an orphan.
PROBE_FOLDER = "qgen-probes"
Names = tuple[str, ...]


@dataclass(frozen=True)
class Collected:
    """What a run has collected, deselected tests included."""

    # Of the tests that are marked layer_b.
    places: Set[CassetteLocation]
    # For each module that was collected whole: its tests' names, and whether each may be skipped.
    modules: Mapping[Path, Mapping[Names, bool]]


def orphans(root: Path, collected: Collected) -> Iterator[Path]:
    """Yield our cassettes and journals that no test can need."""
    folder, owners_elsewhere = root / "cassettes", {place.owner for place in collected.places}
    for path in sorted([*folder.rglob("*.yaml"), *folder.rglob(f"*{JOURNAL_SUFFIX}")]):
        stem = path.name.removesuffix(".yaml").removesuffix(JOURNAL_SUFFIX).partition("@")[0]
        is_probe = path.is_relative_to(folder / PROBE_FOLDER)
        if is_probe or CassetteLocation(path.parent, stem) in collected.places:
            continue
        if (owner := _owner(path)) is None:
            continue
        file, *names = re.split(r"::(?![^\[]*\])", owner)
        parts = (*path.parent.relative_to(folder).parts, stem)
        # It may be needed by the test that its path names, and by the one that recorded it.
        homes = _homes(root, parts)
        if owner and owner not in owners_elsewhere:
            homes.append((root / file, tuple(names)))
        if all(_is_gone(module.resolve(), names, collected) for module, names in homes):
            yield path


def remove(path: Path, root: Path) -> None:
    """Delete a cassette, and the folders that this leaves empty."""
    path.unlink(missing_ok=True)
    with contextlib.suppress(OSError):
        for folder in itertools.takewhile(lambda folder: folder != root, path.parents):
            folder.rmdir()


def _owner(path: Path) -> str | None:
    """Return the id of the test that a file of ours names, or None for another's file."""
    with contextlib.suppress(OSError, yaml.YAMLError), path.open("rb") as file:
        head = file.read(8192).decode(errors="replace").lstrip("\ufeff\r\n").replace("\r", "")
        if found := re.match(r"version: \d+\nmodel: .*\n(?:test: (.*(?:\n  .*)*))?", head):
            return str(yaml.safe_load(found[1] or "''"))
        if found := re.match(
            r'\{"version": \d+, "model": [^,]*, "test": ("(?:[^"\\]|\\.)*")', head
        ):
            return str(yaml.safe_load(found[1]))
    return None


def _homes(root: Path, parts: Names) -> list[tuple[Path, Names]]:
    """Each folder above a cassette may be its module's."""
    return [
        (base.joinpath(*parts[: depth - 1], f"{parts[depth - 1]}.py"), parts[depth:])
        for base in (root, root / "tests")
        for depth in range(1, len(parts))
    ]


def _is_gone(module: Path, names: Names, collected: Collected) -> bool:
    if not module.exists():
        return True
    if (tests := collected.modules.get(module)) is None or names in tests:
        return False
    function = _without_parameters(names)
    if siblings := [skips for n, skips in tests.items() if _without_parameters(n) == function]:
        return not any(siblings)  # A test whose parameters cannot be had here is skipped.
    # What the source still defines may be collected on another machine.
    in_use = {test[:depth] for test in tests for depth in range(len(test))}
    missing = (function[:depth] for depth in range(1, len(function) + 1))
    defined = set(_defined(ast.parse(module.read_bytes()), ()))
    return next((name for name in missing if name not in in_use), function) not in defined


def _without_parameters(names: Names) -> Names:
    return tuple(name.partition("[")[0] for name in names)


def _defined(node: ast.AST, scope: Names) -> Iterator[Names]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            yield (*scope, child.name)
        elif isinstance(child, ast.ClassDef):
            yield (*scope, child.name)
            yield from _defined(child, (*scope, child.name))
        elif isinstance(child, ast.alias):
            yield (*scope, child.asname or child.name)
        else:
            yield from _defined(child, scope)

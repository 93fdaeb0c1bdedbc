"""Which files hold a test's cassettes, and which belong to no test any more."""

import ast
import contextlib
import itertools
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Self

import yaml

from pytest_qgen.formats.bundled import bundled
from pytest_qgen.formats.file_names import is_safe, readable
from pytest_qgen.formats.files import InputError, digest
from pytest_qgen.recording.storage import JOURNAL_SUFFIX, CassetteFile, Exchange, read_recording

_LONGEST_NAME = 80
# Under `cassettes/`. No module says which question files a project has, so none there is an orphan.
PROBE_FOLDER = "qgen-probes"
Names = tuple[str, ...]


def file_name(text: str) -> str:
    """Return a name that any file system takes, and that other texts do not share."""
    text = readable(text)
    safe = re.sub(r"[^A-Za-z0-9_.\[\]-]", "-", text)[:_LONGEST_NAME]
    if safe == text and is_safe(text):
        return text
    if safe.strip(".") and not is_safe(safe):  # To Windows, "aux.csv-1f" is still a device.
        safe = f"-{safe}"
    return f"{safe}-{digest(text.encode(errors='replace'))[:8]}"


@dataclass(frozen=True)
class CassetteLocation:
    """A test's place: `cassettes/<module>/<class>/<test>.yaml`, or `<test>@<model>.yaml`."""

    folder: Path
    test: str
    # The test's whole id, which its files name.
    owner: str = field(default="", compare=False)

    @classmethod
    def for_test(cls, root: Path, module: Path, names: list[str], has_twin: bool = False) -> Self:
        """Return the place. `has_twin` says that another test's id differs only in letter case.

        A test whose usual place is also another's gets a digest of its id in its files' names.
        """
        relative = module.relative_to(root) if module.is_relative_to(root) else Path(module.name)
        parts = PurePosixPath(relative.with_suffix("").as_posix()).parts
        is_in_tests = parts[0] == "tests" and len(parts) > 1
        parts = parts[1:] if is_in_tests else parts
        *classes, test = map(file_name, names)
        with contextlib.suppress(ValueError):  # On Windows, it may lie on another drive.
            relative = Path(os.path.relpath(module, root))
        owner = readable("::".join([relative.as_posix(), *names]))
        usual = cls(root.joinpath("cassettes", *parts, *classes), test, owner)
        apart = replace(usual, test=f"{test}-{digest(owner.encode(errors='replace'))[:8]}")
        # The folder `tests` is left out of the path, so `tests/test_m.py` may meet `test_m.py`.
        twin = root.joinpath(*(() if is_in_tests else ["tests"]), *parts[:-1], module.name)
        is_shared = has_twin or twin.exists()
        return apart if apart._cassettes() or (is_shared and not usual._is_own()) else usual

    def file(self, model: str | None, vcr_files: Iterable[Path] = ()) -> CassetteFile:
        """Return the cassette of a fixture's model or, for None, of the test's own clients."""
        suffix = f"@{file_name(model)}" if model else ""
        return CassetteFile(self.folder / f"{self.test}{suffix}.yaml", model, self.owner, vcr_files)

    def model_cassettes(self) -> list[Path]:
        """Return the cassettes of the fixtures' models."""
        return [path for path in self._cassettes() if "@" in path.name]

    def recorded_models(self, api_path: str) -> list[str]:
        """The models that have answered this test's calls to `/embeddings`, or else its others.

        The one that was recorded last comes first.
        """
        recordings = sorted(map(read_recording, self.model_cassettes()), key=lambda r: -r.rank)
        embeds = api_path == "/embeddings"
        return [
            recording.model
            for recording in recordings
            if recording.model
            and any(("/embeddings" in call.request["path"]) == embeds for call in recording.calls)
        ]

    def unfinished(self) -> list[Path]:
        """The journals of this test's recordings that failed or were stopped, for any model."""
        return self._files(JOURNAL_SUFFIX)

    def bundled_calls(self, model: str) -> list[Exchange]:
        """The shipped calls of tests of this name, so a subclassed contract replays as it is."""
        name = self.file(model).path.name
        paths = sorted(path for path in bundled("cassettes").rglob("*.yaml") if path.name == name)
        return [call for path in paths for call in read_recording(path).calls]

    def _cassettes(self) -> list[Path]:
        return self._files(".yaml")

    def _files(self, suffix: str) -> list[Path]:
        """Names are compared here, as the file system may ignore their case."""
        names = os.listdir(self.folder) if self.folder.is_dir() else []  # noqa: PTH208 (faster)
        starts = (f"{self.test}@", f"{self.test}{suffix}")
        return sorted(self.folder / n for n in names if n.startswith(starts) and n.endswith(suffix))

    def _is_own(self) -> bool:
        """Are there cassettes here that this test recorded, or that do not say who did?"""
        for path in self._cassettes():
            with contextlib.suppress(InputError):
                return read_recording(path).test in ("", self.owner)
        return False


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

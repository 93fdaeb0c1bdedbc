"""Cassettes whose test is gone."""

from collections.abc import Iterator, Set
from pathlib import Path

from pytest_qgen.recording.shelf import Shelf

# Under `cassettes/`. No module says which question files a project has, so none there is an orphan.
PROBE_FOLDER = "qgen-probes"


def orphans(root: Path, shelves: Set[Shelf], whole_modules: Set[Path]) -> Iterator[Path]:
    """`shelves` are the collected tests'. Of a module not collected whole, nothing is known."""
    folder = root / "cassettes"
    for path in sorted(folder.rglob("*.yaml")):
        if path.is_relative_to(folder / PROBE_FOLDER):
            continue
        if Shelf(path.parent, path.stem.partition("@")[0]) in shelves or not _is_ours(path):
            continue
        places = path.relative_to(folder).parents[:-1]
        modules = [base / f"{place}.py" for base in (root, root / "tests") for place in places]
        if all(module in whole_modules for module in modules if module.exists()):
            yield path


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        return file.readline().startswith(b"version: ") and file.readline().startswith(b"model: ")

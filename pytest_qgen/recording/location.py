"""Which files hold a test's cassettes."""

import contextlib
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Self

from pytest_qgen.formats.bundled import bundled
from pytest_qgen.formats.file_names import is_safe, readable
from pytest_qgen.formats.files import InputError, digest
from pytest_qgen.recording.storage import JOURNAL_SUFFIX, CassetteFile, Exchange, read_recording

_LONGEST_NAME = 80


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
        parts = parts[is_in_tests:]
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

    def file(self, model: str | None, borrowed: Iterable[Path] = ()) -> CassetteFile:
        """Return the cassette of a fixture's model or, for None, of the test's own clients."""
        suffix = f"@{file_name(model)}" if model else ""
        return CassetteFile(self.folder / f"{self.test}{suffix}.yaml", model, self.owner, borrowed)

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

"""Which files hold a test's cassettes."""

import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Self

from pytest_qgen.formats.bundled import bundled
from pytest_qgen.formats.file_names import is_safe, readable
from pytest_qgen.formats.files import digest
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
class Shelf:
    """A test's place: `cassettes/<module>/<class>/<test>.yaml`, or `<test>@<model>.yaml`."""

    folder: Path
    test: str

    @classmethod
    def for_test(cls, root: Path, module: Path, names: list[str]) -> Self:
        relative = module.relative_to(root) if module.is_relative_to(root) else Path(module.name)
        parts = PurePosixPath(relative.with_suffix("").as_posix()).parts
        parts = parts[1:] if parts[0] == "tests" and len(parts) > 1 else parts
        *classes, test = map(file_name, names)
        return cls(root.joinpath("cassettes", *parts, *classes), test)

    def file(self, model: str | None) -> CassetteFile:
        suffix = f"@{file_name(model)}" if model else ""
        return CassetteFile(self.folder / f"{self.test}{suffix}.yaml", model)

    def recorded_models(self, api_path: str) -> list[str]:
        """The models that have answered this test's calls to, say, `/chat/completions`."""
        paths = sorted(self.folder.glob("*@*.yaml"))
        recordings = (read_recording(p) for p in paths if p.name.startswith(f"{self.test}@"))
        return [
            recording.model
            for recording in recordings
            if recording.model and any(c.request["path"] == api_path for c in recording.calls)
        ]

    def unfinished(self) -> list[Path]:
        """The journals of this test's recordings that failed or were stopped, for any model."""
        journals = sorted(self.folder.glob(f"*{JOURNAL_SUFFIX}"))
        plain = self.file(None).journal
        return [p for p in journals if p == plain or p.name.startswith(f"{self.test}@")]

    def bundled_calls(self, model: str) -> list[Exchange]:
        """The shipped calls of tests of this name, so a subclassed contract replays as it is."""
        name = self.file(model).path.name
        paths = sorted(path for path in bundled("cassettes").rglob("*.yaml") if path.name == name)
        return [call for path in paths for call in read_recording(path).calls]

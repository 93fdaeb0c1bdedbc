"""Prompts are files: a version comment, then a `string.Template`, or a table of them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

from pytest_qgen.formats.bundled import bundled
from pytest_qgen.formats.files import InputError, read_text

_VERSION_LINE = re.compile(r"\A\s*<!-- *version: *\d+ *-->")
_HEADING = re.compile(r"^## (\w+) *$", re.MULTILINE)


@dataclass(frozen=True)
class Prompts:
    """A folder of prompts. Each is read once, when it is first used."""

    folder: Path = field(default_factory=lambda: bundled("prompts"))
    _files: dict[str, tuple[Path, str]] = field(default_factory=dict, repr=False, compare=False)

    def fill(self, name: str, /, **values: object) -> str:
        """Return the text of `<name>.md`, with the values put in."""
        return _filled(*self._read(name), values)

    def row(self, table: str, key: str, /, **values: object) -> str:
        """Return the text below the heading `## <key>` of `<table>.md`, with the values put in."""
        path, text = self._read(table)
        _, *parts = _HEADING.split(text)
        rows = dict(zip(parts[::2], parts[1::2], strict=True))
        if key not in rows:
            raise InputError(f"{path} lacks the heading '## {key}'")
        return _filled(path, rows[key], values)

    def _read(self, name: str) -> tuple[Path, str]:
        if name not in self._files:
            if not (path := self.folder / f"{name}.md").is_file():
                raise FileNotFoundError(f"the prompt {path} is missing")
            self._files[name] = path, _VERSION_LINE.sub("", read_text(path))
        return self._files[name]

    def all_text(self) -> str:
        return "".join(map(read_text, sorted(self.folder.glob("*.md"), key=Path.as_posix)))


def _filled(path: Path, text: str, values: dict[str, object]) -> str:
    template = Template(text.strip())
    if unknown := [name for name in template.get_identifiers() if name not in values]:
        raise InputError(f"{path} uses ${unknown[0]}; it may use: {', '.join(values)}")
    return template.safe_substitute(values)


def bullets(texts: Iterable[str]) -> str:
    return "\n".join(f"- {text}" for text in texts) or "(none)"

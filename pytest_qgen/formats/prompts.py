"""Prompts are files: a version comment, then a `string.Template`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

from pytest_qgen.formats.bundled import bundled
from pytest_qgen.formats.files import InputError, read_text

_VERSION_LINE = re.compile(r"\A\s*<!-- *version: *\d+ *-->")


@dataclass(frozen=True)
class Prompts:
    folder: Path = field(default_factory=lambda: bundled("prompts"))

    def fill(self, name: str, /, **values: object) -> str:
        path = self.folder / f"{name}.md"
        if not path.is_file():
            raise FileNotFoundError(f"the prompt {path} is missing")
        template = Template(_VERSION_LINE.sub("", read_text(path)).strip())
        if unknown := [name for name in template.get_identifiers() if name not in values]:
            raise InputError(f"{path} uses ${unknown[0]}; it may use: {', '.join(values)}")
        return template.safe_substitute(values)

    def all_text(self) -> str:
        return "".join(map(read_text, sorted(self.folder.glob("*.md"), key=Path.as_posix)))


def bullets(texts: Iterable[str]) -> str:
    return "\n".join(f"- {text}" for text in texts) or "(none)"

"""The cassette file, and the journal that keeps paid calls while a recording is unfinished."""

import contextlib
import hashlib
import json
import tempfile
from pathlib import Path
from typing import Any

import msgspec
import yaml
from filelock import FileLock

from pytest_qgen.formats.files import InputError, collector_paused, read_text, write_atomically

FORMAT_VERSION = 1
_FastLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Exchange(msgspec.Struct):
    request: dict[str, Any]
    response: dict[str, Any]

    def __post_init__(self) -> None:
        has_body = {"json", "text", "base64"} & self.response.keys()
        if not (has_body and {"status", "headers"} <= self.response.keys()):
            raise ValueError("a response needs its status, headers and body")


class Recording(msgspec.Struct):
    version: int
    # The model behind `vlm` or `embedder`; None for the calls of a test's own client.
    model: str | None
    calls: list[Exchange]


class _ReadableDumper(yaml.SafeDumper):
    """Writes prompts as blocks of lines, and small records on one line."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        if any(line_break in value for line_break in "\x85\u2028\u2029"):
            style = '"'  # Anywhere else, YAML would read these as line ends.
        elif "\n" in value:
            style = "|"
        return super().represent_scalar(tag, value, style)

    def represent_mapping(
        self, tag: str, mapping: Any, flow_style: bool | None = None
    ) -> yaml.MappingNode:
        return super().represent_mapping(tag, mapping, _is_small(mapping))

    def represent_sequence(
        self, tag: str, sequence: Any, flow_style: bool | None = None
    ) -> yaml.SequenceNode:
        return super().represent_sequence(tag, sequence, _is_small(sequence))


def _is_small(value: object) -> bool:
    return len(repr(value)) <= 120 and "\\n" not in repr(value)


def as_yaml(value: object) -> str:
    return yaml.dump(value, Dumper=_ReadableDumper, sort_keys=False, allow_unicode=True, width=1000)


def read_recording(path: Path) -> Recording:
    text = read_text(path)
    try:
        try:
            with collector_paused():
                document = yaml.load(text, _FastLoader)
        except yaml.YAMLError:
            document = yaml.safe_load(text)  # Slower, but it takes a lone surrogate.
        version = document.get("version") if isinstance(document, dict) else None
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise InputError(f"The cassette {path} has format {version}; upgrade pytest-qgen")
        return msgspec.convert(document, Recording)
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise InputError(
            f"The cassette {path} is damaged: {' '.join(str(error).split())}. "
            "Restore it, or record it again with --record-mode=rewrite"
        ) from None


class CassetteFile:
    def __init__(self, path: Path, model: str | None) -> None:
        self.path, self._model = path, model
        self.journal = path.with_suffix(".partial.jsonl")

    def read(self) -> list[Exchange]:
        return read_recording(self.path).calls if self.path.exists() else []

    def write(self, calls: list[Exchange]) -> None:
        write_atomically(self.path, as_yaml(self._document(calls)))

    def read_journal(self) -> list[Exchange]:
        calls: list[Exchange] = []
        with contextlib.suppress(FileNotFoundError):
            for line in self.journal.read_bytes().splitlines():
                with contextlib.suppress(ValueError):  # The line that a kill cut short.
                    calls += msgspec.convert(json.loads(line), Recording).calls
        return calls

    def add_to_journal(self, call: Exchange) -> None:
        self.journal.parent.mkdir(parents=True, exist_ok=True)
        with self.lock(), self.journal.open("ab") as journal:
            journal.write(f"\n{json.dumps(self._document([call]))}".encode())

    def lock(self) -> FileLock:
        """Guards against another process. It lies outside the project, so as not to litter it."""
        name = hashlib.sha256(bytes(self.path.resolve())).hexdigest()[:24]
        return FileLock(Path(tempfile.gettempdir()) / f"qgen-cassette-{name}.lock")

    def _document(self, calls: list[Exchange]) -> object:
        return msgspec.to_builtins(Recording(FORMAT_VERSION, self._model, calls))

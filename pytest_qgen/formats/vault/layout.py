"""Where things lie in a PaperForge vault."""

import contextlib
import os
import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Any, Self

import msgspec

from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError, read_json

CONFIG_NAME = "paperforge.json"
DEFAULT_SYSTEM_DIR = "System"
SYSTEM_DIR_VARIABLE = "PAPERFORGE_SYSTEM_DIR"
_ZOTERO_FOLDER = re.compile(r"storage[/\\]([A-Z0-9]{8})")
_NOT_TEXT = re.compile(r"[\x00-\x1f\ud800-\udfff]")


class _Folders(msgspec.Struct):
    system_dir: str | None = None


class _Config(_Folders):
    vault_config: _Folders | None = None


class LibraryItem(msgspec.Struct):
    zotero_key: str = ""
    title: str | None = None
    authors: list[str] | str | None = None
    journal: str | None = None
    year: str | int | None = None
    doi: str | None = None
    citation_key: str | None = None
    first_author: str | None = None
    abstract: str | None = None
    domain: str | None = None
    ocr_status: str | None = None
    fulltext_path: str | None = None
    # Of any type, so that an odd value here does not make the whole index unreadable.
    pdf_path: Any = None
    collection_path: Any = None
    collections: Any = None


class _Library(msgspec.Struct):
    items: list[LibraryItem]


class PaperFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.key = readable(path.name)
        self.fulltext = path / "fulltext.md"
        self.meta = path / "meta.json"
        self.raw_blocks = path / "canonical/blocks.raw.jsonl"
        self.blocks = path / "structure/blocks.structured.jsonl"
        self.render_map = path / "render/render-map.json"
        self.tree = path / "index/structure-tree.json"
        self.role_index = path / "index/role-index.json"
        # The digest of the blocks, the tree and the role index, in that order.
        self.result_hash = path / "index/result-hash.txt"
        self.pending_marker = path / "index/result-hash.pending"


@dataclass(frozen=True)
class Vault:
    root: Path
    system: Path
    ocr: Path
    indexes: Path
    library_file: Path

    @classmethod
    def at(cls, root: Path) -> Self:
        if not root.exists():
            raise InputError(f"{root} does not exist")
        if not root.is_dir():
            raise InputError(
                f"{root} is a file; give the vault's folder, which holds {CONFIG_NAME}"
            )
        system = _find(root, *_system_dir(root).parts)
        indexes, ocr = (_find(system, "PaperForge", name) for name in ("indexes", "ocr"))
        # PaperForge's builder seeks papers under System/ whatever the setting, so some lie there.
        places = (ocr, _find(root, DEFAULT_SYSTEM_DIR, "PaperForge", "ocr"))
        ocr = next(filter(Path.is_dir, places), ocr)
        return cls(root, system, ocr, indexes, _find(indexes, "formal-library.json"))

    @property
    def upstream_database(self) -> Path:
        return self.indexes / "paperforge.db"

    @property
    def database(self) -> Path:
        """The reference's own database."""
        return self.indexes / "qgen.db"

    def paper(self, key: str) -> PaperFolder:
        """`key` is trusted. One from a data file must first be found in `keys_on_disk`."""
        return PaperFolder(self.ocr / key)

    def papers(self) -> list[PaperFolder]:
        return [PaperFolder(self.ocr / name) for name in self._folder_names()]

    def keys_on_disk(self) -> list[str]:
        return list(map(readable, self._folder_names()))

    def library(self) -> dict[str, LibraryItem] | None:
        """Return the listed papers by key, or None if the vault has no library index."""
        if not self.library_file.exists():
            return None
        # An older form is the bare list.
        stored: _Library | list[LibraryItem] = read_json(
            self.library_file,
            _Library | list[LibraryItem],  # type: ignore[arg-type]
        )
        items = stored.items if isinstance(stored, _Library) else stored
        keys = set(self.keys_on_disk())
        spelling = {_loosely(key): key for key in sorted(keys - {i.zotero_key for i in items})}
        for item in items:
            if item.zotero_key not in keys:
                item.zotero_key = spelling.get(_loosely(item.zotero_key), item.zotero_key)
        return {item.zotero_key: item for item in items}

    def pdf(self, item: LibraryItem) -> Path | None:
        """Return the paper's PDF, if it is where PaperForge would look for it."""
        name = str(item.pdf_path or "").strip().removeprefix("[[").removesuffix("]]")
        places = [self.root / name] if name else []
        with contextlib.suppress(OSError, ValueError):
            if stored := _ZOTERO_FOLDER.search(name):  # Zotero renames files, but not their folder.
                folder = self.root / DEFAULT_SYSTEM_DIR / "Zotero/storage" / stored[1]
                places += sorted(folder.glob("*.[pP][dD][fF]"))
            return next(filter(Path.is_file, places), None)
        return None

    @cached_property
    def config_file(self) -> Path:
        return _find(self.root, CONFIG_NAME)

    def settings(self) -> dict[str, object]:
        """Return what `paperforge.json` holds, or nothing if there is no such file."""
        path = self.config_file
        return read_json(path, dict[str, object]) if path.exists() else {}

    def check_inside(self, path: Path) -> None:
        """Refuse to write where a link leads, unless the user has named that system folder."""
        target = Path(os.path.realpath(path))
        allowed = [self.root, self.system] if os.environ.get(SYSTEM_DIR_VARIABLE) else [self.root]
        if not any(target.is_relative_to(os.path.realpath(folder)) for folder in allowed):
            raise InputError(
                f"a link leads {path} out of the vault, to {target}; "
                f"outside it, only the folder that {SYSTEM_DIR_VARIABLE} names is written"
            )

    def _folder_names(self) -> list[str]:
        return sorted(e.name for e in _entries(self.ocr) if e.is_dir() and e.name[0] != ".")


def _system_dir(root: Path) -> Path:
    if chosen := os.environ.get(SYSTEM_DIR_VARIABLE):
        return Path(chosen.replace("\\", "/"))
    path = _find(root, CONFIG_NAME)
    config = read_json(path, _Config) if path.exists() else _Config()
    nested = config.vault_config.system_dir if config.vault_config else None
    name = config.system_dir or nested or DEFAULT_SYSTEM_DIR
    if _NOT_TEXT.search(name):
        raise InputError(
            f"{path} has the system_dir {name[:80]!r}, which is no folder's name; "
            "in JSON, write a backslash twice"
        )
    # Read as Windows would, which has more ways out: a drive, a share, and ".. " for "..".
    folder, whole = PureWindowsPath(name), PureWindowsPath(root.resolve())
    folder = folder.relative_to(whole) if folder.is_relative_to(whole) else folder
    if folder.anchor or not all(":" not in part and _loosely(part) for part in folder.parts):
        raise InputError(
            f"{path} has the system_dir {name[:80]!r}, which is not inside the vault; "
            f"make it relative, or set {SYSTEM_DIR_VARIABLE} to use a folder elsewhere"
        )
    return Path(*folder.parts)


def _find(folder: Path, *names: str) -> Path:
    """Follow names as Windows and macOS do, so that a vault from there reads alike anywhere."""
    for name in names:
        path = folder / name
        try:
            others = [] if path.exists() else _entries(folder)
        except OSError as error:
            raise InputError(f"{str(path)[:300]} cannot be read: {error.strerror}") from None
        alike = sorted(e.name for e in others if _loosely(readable(e.name)) == _loosely(name))
        if len(alike) > 1:
            raise InputError(f"{path} may mean {' or '.join(alike)}; rename one of them")
        folder = folder / alike[0] if alike else path
    return folder


def _loosely(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().lstrip().rstrip(". ")


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        return list(os.scandir(folder)) if folder.is_dir() else []
    except OSError as error:
        raise InputError(f"{folder} cannot be listed: {error.strerror}") from None

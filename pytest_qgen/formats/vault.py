"""Where things lie in a PaperForge vault."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import msgspec

from pytest_qgen.formats.files import InputError, read_json

CONFIG_NAME = "paperforge.json"
DEFAULT_SYSTEM_DIR = "System"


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


class _Library(msgspec.Struct):
    items: list[LibraryItem]


class PaperFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.key = path.name
        self.fulltext = path / "fulltext.md"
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
    ocr: Path
    indexes: Path

    @classmethod
    def at(cls, root: Path) -> Self:
        if not root.exists():
            raise InputError(f"{root} does not exist")
        if not root.is_dir():
            raise InputError(
                f"{root} is a file; give the vault's folder, which holds {CONFIG_NAME}"
            )
        home = root / _system_dir(root) / "PaperForge"
        # PaperForge's builder seeks papers under System/ whatever the setting, so some lie there.
        places = (home / "ocr", root / DEFAULT_SYSTEM_DIR / "PaperForge" / "ocr")
        return cls(root, next(filter(Path.is_dir, places), places[0]), home / "indexes")

    @property
    def library_file(self) -> Path:
        return self.indexes / "formal-library.json"

    @property
    def upstream_database(self) -> Path:
        return self.indexes / "paperforge.db"

    @property
    def database(self) -> Path:
        """The reference's own database. It never opens PaperForge's."""
        return self.indexes / "qgen.db"

    def paper(self, key: str) -> PaperFolder:
        return PaperFolder(self.ocr / key)

    def papers(self) -> list[PaperFolder]:
        return [self.paper(key) for key in self.keys_on_disk()]

    def keys_on_disk(self) -> list[str]:
        try:
            entries = list(os.scandir(self.ocr)) if self.ocr.is_dir() else []
        except OSError as error:
            raise InputError(f"{self.ocr} cannot be listed: {error.strerror}") from None
        return sorted(e.name for e in entries if e.is_dir() and not e.name.startswith("."))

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
        return {item.zotero_key: item for item in items}


def _system_dir(root: Path) -> str:
    path = root / CONFIG_NAME
    config = read_json(path, _Config) if path.exists() else _Config()
    nested = config.vault_config.system_dir if config.vault_config else None
    name = os.environ.get("PAPERFORGE_SYSTEM_DIR") or config.system_dir or nested
    return (name or DEFAULT_SYSTEM_DIR).replace("\\", "/")

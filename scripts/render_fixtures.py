"""Render the bundled papers again, after a change to their blocks or to the renderer."""

import argparse
from pathlib import Path

from pytest_qgen import bundled
from pytest_qgen.formats.files import write_atomically
from pytest_qgen.formats.vault.layout import LibraryItem, PaperFolder, Vault
from qgen_reference.memory.rendering import rendered_files


def write_artifacts(paper: PaperFolder, item: LibraryItem | None = None) -> None:
    """Write all of a paper's files anew, and keep no old one."""
    for path, content in rendered_files(paper, item, force=True).items():
        write_atomically(path, content)


def render(root: Path) -> None:
    vault = Vault.at(root)
    library = vault.library() or {}
    for paper in vault.papers():
        if paper.blocks.exists():
            write_artifacts(paper, library[paper.key])


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    render(bundled("vault_fixtures", "vault"))

"""The vault of a contract's test, the edits that an owner makes, and what an index must hold.

For the bundled papers that is a committed file, so no reading of blocks stands between the papers
and the verdict: a mistake in the harness's or in the reference's cannot agree with itself.
"""

import copy
import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import pytest

from pytest_qgen.formats.bundled import bundled
from pytest_qgen.formats.files import (
    decode_json_lines,
    digest,
    read_bytes,
    read_json,
    read_versioned,
    write_atomically,
    write_json,
)
from pytest_qgen.formats.vault.artifacts import CAPTION_KINDS, Block, Node, Tree
from pytest_qgen.formats.vault.layout import PaperFolder, Vault
from pytest_qgen.plugin.fixtures import copy_contents

# The roles that every index must keep. Any other counts if the adapter lists it.
SURE_PROSE_ROLES = frozenset(
    {"body_paragraph", "backmatter_body", "structured_insert", "non_body_insert"}
)


class Paragraph(msgspec.Struct):
    block: str
    role: str
    text: str
    kind: str = "body"


class Section(msgspec.Struct):
    # Empty for the prose that stands under no heading.
    titles: tuple[str, ...]
    node_id: str
    paragraphs: list[Paragraph]


class Caption(msgspec.Struct):
    kind: str
    titles: tuple[str, ...]
    page: int
    text: str


class ExpectedPaper(msgspec.Struct):
    sections: list[Section]
    captions: list[Caption] = []
    # False for a user's own paper, of whose other blocks an index may keep some too.
    is_exhaustive: bool = True

    def paragraphs(self, *, under_headings: bool) -> list[Paragraph]:
        sections = (s for s in self.sections if bool(s.titles) == under_headings)
        return [paragraph for section in sections for paragraph in section.paragraphs]


class _File(msgspec.Struct):
    version: int
    papers: dict[str, ExpectedPaper]


def of_bundled_papers() -> dict[str, ExpectedPaper]:
    return read_versioned(bundled("vault_fixtures", "expected-units.json"), _File, 1).papers


def of_own_paper(folder: PaperFolder) -> ExpectedPaper:
    """Return the sure prose that the paper's tree gives to each section, and its captions."""
    blocks = decode_json_lines(read_bytes(folder.blocks), Block, folder.blocks)
    prose = {b.key: b for b in reversed(blocks) if b.role in SURE_PROSE_ROLES and b.content}

    def sections(nodes: Iterable[Node], above: tuple[str, ...]) -> Iterable[Section]:
        for node in nodes:
            own = [prose[str(key)] for key in node.own_block_ids if key in prose]
            titles = (*above, node.title)
            yield Section(titles, node.node_id, [Paragraph(b.key, b.role, b.content) for b in own])
            yield from sections(node.children, titles)

    captions = [
        Caption(CAPTION_KINDS[block.role], (), block.page, block.content)
        for block in blocks
        if block.role in CAPTION_KINDS and block.content
    ]
    nodes = read_json(folder.tree, Tree).nodes
    return ExpectedPaper(list(sections(nodes, ())), captions, is_exhaustive=False)


def without_spaces(text: str) -> str:
    """Splitting and joining change white space, so texts are compared without it."""
    return "".join(text.split())


class PaperSet:
    """A private vault. Its edits are those of a real OCR, and keep `expected` in step."""

    def __init__(self, root: Path, source: Path | None = None) -> None:
        """`source` is copied in at the first use, so that papers which `keep` drops never are."""
        self._root, self._source = root, source

    @cached_property
    def vault(self) -> Vault:
        self._copy_source()
        return Vault.at(self._root)

    @property
    def root(self) -> Path:
        return self.vault.root

    @property
    def structured(self) -> list[str]:
        return [paper.key for paper in self.vault.papers() if paper.blocks.exists()]

    @property
    def expected(self) -> dict[str, ExpectedPaper]:
        """What an index must hold of each paper that has blocks and is in the library."""
        listed = self.vault.library() or {}
        return {key: self._expected[key] for key in self.structured if key in listed}

    @cached_property
    def _expected(self) -> dict[str, ExpectedPaper]:
        return of_bundled_papers()

    def keep(self, *keys: str) -> None:
        if self._source:
            dropped = set(Vault.at(self._source).keys_on_disk()) - set(keys)
            self._copy_source(*dropped)
            self.unlist(*dropped)
        self.remove(*set(self.vault.keys_on_disk()) - set(keys))

    def remove(self, *keys: str) -> None:
        for key in keys:
            shutil.rmtree(self.vault.paper(key).path)
        self.unlist(*keys)

    def unlist(self, *keys: str) -> None:
        with self.library() as items:
            items[:] = [item for item in items if item["zotero_key"] not in keys]

    def add(self, key: str, sections: Mapping[str, Sequence[str]]) -> None:
        """Write a paper, or write it anew, with each section on a page of its own."""
        blocks: list[dict[str, Any]] = []
        nodes, wanted = [], []
        for page, (title, paragraphs) in enumerate(sections.items(), 1):
            heading = {"page": page, "block_id": 0}
            blocks.append(heading | {"role": "section_heading", "text": title})
            for number, text in enumerate(paragraphs, 1):
                blocks.append(
                    heading | {"block_id": number, "role": "body_paragraph", "text": text}
                )
            own = [f"p{page}:{number + 1}" for number in range(len(paragraphs))]
            lists = {
                "own_block_ids": own,
                "subtree_block_ids": [f"p{page}:0", *own],
                "children": [],
            }
            named = {"node_id": f"sec:p{page}:0", "kind": "section", "title": title, "level": 2}
            nodes.append(heading | named | lists | {"page_span": [page, page]})
            texts = zip(own, paragraphs, strict=True)
            prose = [Paragraph(block, "body_paragraph", text) for block, text in texts]
            wanted.append(Section((title,), f"sec:p{page}:0", prose))
        emitted = [block | {"emitted_order": order} for order, block in enumerate(blocks)]
        headings = [
            event | {"title": event["text"], "markdown_level": 2}
            for event in emitted
            if event["role"] == "section_heading"
        ]
        folder = self.vault.paper(key)
        lines = (json.dumps(block | {"paper_id": key}) + "\n" for block in blocks)
        write_atomically(folder.blocks, "".join(lines))
        write_json(folder.render_map, {"headings": headings, "emitted_blocks": emitted})
        write_json(folder.tree, {"paper_id": key, "nodes": nodes})
        write_json(folder.role_index, {"captions": [], "tables": [], "all_blocks": blocks})
        write_json(folder.path / "meta.json", {"zotero_key": key, "ocr_status": "done"})
        self._expected[key] = ExpectedPaper(wanted)
        self.publish(key)
        self._list(key)

    def add_from(self, source: Path) -> None:
        """Copy in the papers of another vault that have a tree, with their library items."""
        vault = Vault.at(source)
        library, papers = vault.library() or {}, [p for p in vault.papers() if p.tree.exists()]
        if not papers:
            pytest.fail(f"own_papers is {source}, which has no paper with a tree", pytrace=False)
        for paper in papers:
            folder = self.vault.paper(paper.key)
            shutil.rmtree(folder.path, ignore_errors=True)
            copy_contents(paper.path, folder.path, without=("images", "assets"))
            self._expected[paper.key] = of_own_paper(folder)
            self._list(paper.key, library[paper.key].title if paper.key in library else None)

    def add_legacy(self, key: str, markdown: str) -> None:
        write_atomically(self.vault.paper(key).fulltext, markdown)
        self._list(key)

    def reword(self, key: str, old: str, new: str, *, hash_follows: bool = True) -> None:
        """Change the text as a new OCR would. Every date stays, as after a restored backup."""
        folder, changed = self.vault.paper(key), False
        for path in filter(Path.exists, (folder.blocks, folder.role_index, folder.fulltext)):
            content, stat = path.read_bytes(), path.stat()
            changed |= old.encode() in content
            path.write_bytes(content.replace(old.encode(), new.encode()))
            os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))
        assert changed, f"{key} does not say {old!r}"
        if paper := self._expected.get(key):
            prose = (paragraph for section in paper.sections for paragraph in section.paragraphs)
            for paragraph in prose:
                paragraph.text = paragraph.text.replace(old, new)
            for caption in paper.captions:
                caption.text = caption.text.replace(old, new)
        if hash_follows and folder.blocks.exists():
            self.publish(key)

    def scan_again(self, key: str) -> None:
        """Let a new OCR find one more speck on a page, and the same text."""
        blocks = self.vault.paper(key).blocks
        speck = {"paper_id": key, "page": 1, "block_id": 99, "role": "noise", "text": "."}
        blocks.write_bytes(blocks.read_bytes() + json.dumps(speck).encode() + b"\n")
        self.publish(key)

    def publish(self, key: str) -> None:
        """Write the result hash, with which an OCR ends."""
        folder = self.vault.paper(key)
        hashed = (folder.blocks, folder.tree, folder.role_index)
        write_atomically(folder.result_hash, digest(*map(Path.read_bytes, hashed)))

    def strip(self) -> None:
        """Leave the structured papers nothing but their blocks."""
        for folder in map(self.vault.paper, self.structured):
            derived = (folder.fulltext, folder.render_map, folder.tree, folder.role_index)
            for path in (*derived, folder.result_hash):
                path.unlink(missing_ok=True)

    def unbuilt_copy(self, target: Path) -> Path:
        """Copy the papers and the library, and nothing that a build has made."""
        shutil.copytree(self.vault.ocr, target / self.vault.ocr.relative_to(self.root))
        library = self.vault.library_file
        write_atomically(target / library.relative_to(self.root), library.read_bytes())
        shutil.copy(self.root / "paperforge.json", target)
        return target

    def twin(self, target: Path) -> "PaperSet":
        """Return an unbuilt copy, of which the same is expected."""
        other = PaperSet(self.unbuilt_copy(target))
        other._expected = copy.deepcopy(self._expected)
        return other

    @contextmanager
    def library(self) -> Iterator[list[dict[str, Any]]]:
        stored = json.loads(self.vault.library_file.read_bytes())
        yield stored["items"]
        write_json(self.vault.library_file, stored | {"paper_count": len(stored["items"])})

    def _copy_source(self, *without: str) -> None:
        if self._source:
            copy_contents(self._source, self._root, without)
            self._source = None

    def _list(self, key: str, title: str | None = None) -> None:
        with self.library() as items:
            if all(item["zotero_key"] != key for item in items):
                fulltext = self.vault.paper(key).fulltext.relative_to(self.root).as_posix()
                item = {"zotero_key": key, "title": title or "Untitled", "authors": []}
                items.append(
                    item | {"abstract": "", "ocr_status": "done", "fulltext_path": fulltext}
                )


class WithPapers:
    """The fixture that both contracts of a paper index begin with."""

    @pytest.fixture
    def papers(self, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> PaperSet:
        """A private copy of the bundled vault."""
        for name in ("PAPERFORGE_SYSTEM_DIR", "PAPERFORGE_VAULT"):
            monkeypatch.delenv(name, raising=False)
        return PaperSet(tmp_path / "vault", bundled("vault_fixtures", "vault"))

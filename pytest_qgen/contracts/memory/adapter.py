"""What `MemoryContract` asks of a paper index, and the steps that its tests take with one."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol, Self

from pytest_qgen.contracts.marks import expect, has, require
from pytest_qgen.contracts.memory.paper_set import (
    SURE_PROSE_ROLES,
    PaperSet,
    Paragraph,
    without_spaces,
)
from pytest_qgen.formats.vault.fts import quoted
from pytest_qgen.rules import assert_fts_matches

# What `absent` may name. One adapter may serve both contracts, so each takes the other's names.
CAPABILITIES = frozenset(
    {
        *("objects", "metadata_search", "sqlite_fts", "rendering", "policy_version"),
        *("incremental", "unit_ids", "backmatter_kind", "pages", "caption_search", "coverage"),
        *("chinese", "folding", "legacy_chunks", "long_units", "chunk_hashes"),
    }
)


@dataclass(frozen=True)
class BuildOutcome:
    """What one build did."""

    # The papers whose units were made in this build.
    rebuilt: Collection[str] = ()
    # Whatever the build told its user.
    messages: str = ""


@dataclass(frozen=True)
class StoredUnit:
    """A stored passage of a paper's running text."""

    # The paper's key.
    paper_id: str
    unit_id: str
    # The section's title, after those of the sections that hold it. Under no heading: any.
    titles: Sequence[str]
    # The titles, joined by "/".
    section_path: str
    text: str
    # body, or backmatter_body for inserts and back matter.
    kind: str = "body"
    # 0 for a section in one piece; otherwise 1, 2...
    part: int = 0
    # The first page and the last.
    pages: Sequence[int] = ()

    @classmethod
    def from_row(cls, row: sqlite3.Row) -> Self:
        """Read a row that has the columns of PaperForge's table `body_units`."""
        titles, pages = json.loads(row["section_path_json"]), json.loads(row["page_span_json"])
        contents = (row["unit_text"], row["unit_kind"], row["part_ordinal"])
        return cls(row["paper_id"], row["unit_id"], titles, row["section_path"], *contents, pages)


@dataclass(frozen=True)
class StoredObject:
    """A stored figure or table. Its `kind` is figure or table."""

    # The paper's key.
    paper_id: str
    unit_id: str
    kind: str
    # The titles of its section and of those above it, joined by "/".
    section_path: str
    caption: str
    # The first page and the last.
    pages: Sequence[int] = ()

    @classmethod
    def from_row(cls, row: sqlite3.Row) -> Self:
        """Read a row that has the columns of PaperForge's table `object_units`."""
        contents = (row["object_kind"], row["section_path"], row["caption_text"])
        return cls(row["paper_id"], row["unit_id"], *contents, json.loads(row["page_span_json"]))


@dataclass(frozen=True)
class FtsTables:
    """The SQLite index of the body units. `where` picks the table's rows that belong in it."""

    database: Path
    index: str
    table: str
    where: str | None = None


@dataclass(frozen=True)
class Discovery:
    """The answer of a search of the papers' text."""

    # The ids of body and object units, best first: at least five, if so many match.
    unit_ids: Sequence[str] = ()
    # With the keys body_papers, ocr_papers and library_papers.
    coverage: Mapping[str, int] | None = None
    # What a search without a hit suggests, in any words.
    next_command: str | None = None
    # Any text, if the search failed.
    error_code: str | None = None


class MemoryAdapter(Protocol):
    """Each method is given a vault's folder. Those that name a capability are optional.

    To do without one, give the adapter a mapping `absent` from the capability to the reason.
    These have no method of their own: `incremental` (`BuildOutcome.rebuilt`), `unit_ids` (ids
    spelt as PaperForge spells them), `backmatter_kind`, `pages`, `coverage`, `chinese`, `folding`
    (accents, ligatures and quotes) and `caption_search`.

    An adapter may also have `known_failures` (see `Contract`); `own_papers`, the folder of a vault
    whose papers then join the bundled ones; and `extra_prose_roles`, such as tail_candidate_body,
    whose blocks must then be stored too.
    """

    def prepare_papers(self, vault: Path) -> object:
        """Optional, and run before each build: add what your index needs, such as PDFs."""

    def build(self, vault: Path) -> BuildOutcome:
        """Bring the index up to date. Do not raise for a paper that cannot be read."""

    def units(self, vault: Path) -> Sequence[StoredUnit]:
        """Return every stored body unit."""

    def discover(self, vault: Path, query: str) -> Discovery:
        """Search the papers' text for any of the query's words."""

    def objects(self, vault: Path) -> Sequence[StoredObject]:
        """`objects`: return every stored figure and table that has a caption."""

    def search(self, vault: Path, query: str) -> Sequence[str]:
        """`metadata_search`: return the keys of the papers whose metadata match."""

    def fts_tables(self, vault: Path) -> FtsTables:
        """`sqlite_fts`: say where the full-text index is."""

    def render(self, vault: Path) -> object:
        """`rendering`: write the render map, tree and role index of papers that lack them."""

    def policy_of(self, vault: Path, paper_id: str) -> str:
        """`policy_version`: return the version of the policy under which the paper was built."""

    def make_outdated(self, vault: Path, paper_id: str, policy: str) -> object:
        """`policy_version`: leave the paper as under `policy`, with other unit ids than today's."""


MOSS = "MOSS0001"


class Place(NamedTuple):
    """The paper and the section of a hit in the running text."""

    paper: str
    title: str


def prepare(adapter: object, papers: PaperSet) -> None:
    """Let the adapter add what its index needs to serve the papers."""
    if step := getattr(adapter, "prepare_papers", None):
        step(papers.root)


def add_own_papers(adapter: object, papers: PaperSet) -> None:
    """Copy in the adapter's own papers, if it brings any."""
    if folder := getattr(adapter, "own_papers", None):
        papers.add_from(Path(folder))


def title_of(unit: StoredUnit) -> str:
    return unit.titles[-1] if unit.titles else ""


class TextIndex:
    """An adapter and the vault that it indexes."""

    def __init__(self, adapter: MemoryAdapter, papers: PaperSet) -> None:
        self.adapter, self.papers = adapter, papers

    def twin(self, folder: Path) -> Self:
        """Return the same index over an unbuilt copy of the papers."""
        return type(self)(self.adapter, self.papers.twin(folder))

    def use_every_paper(self) -> None:
        """One paper is new, so that answers remembered from the bundled vault do not pass."""
        self.papers.add("NEWS0001", {"Bulletin": ["The ferry does not sail in fog."]})
        add_own_papers(self.adapter, self.papers)

    def build(self) -> BuildOutcome:
        prepare(self.adapter, self.papers)
        return self.adapter.build(self.papers.root)

    def units(self) -> Sequence[StoredUnit]:
        return self.adapter.units(self.papers.root)

    def objects(self) -> Sequence[StoredObject]:
        return self.adapter.objects(self.papers.root)

    def built_units(self) -> Sequence[StoredUnit]:
        """Build, and return the units, which must be of just the papers that are there."""
        self.build()
        units, expected = self.units(), self.papers.expected
        stored = {unit.paper_id for unit in units}
        due = {key for key, paper in expected.items() if paper.paragraphs(under_headings=True)}
        holds = units and due <= stored <= expected.keys()
        require(holds, f"units of the papers {sorted(expected)}", sorted(stored))
        return units

    def hits(self, query: str) -> list[str]:
        """Return the ids that the query finds. The search must not fail."""
        found = self.adapter.discover(self.papers.root, query)
        expect(f"the error of the query {query!r}", found.error_code, None)
        return list(found.unit_ids)

    def found_units(self, query: str) -> list[StoredUnit]:
        """Return the hits in the running text. Figures and tables may be hits too."""
        ids, units = self.hits(query), {unit.unit_id: unit for unit in self.units()}
        if (others := set(ids) - units.keys()) and has(self.adapter, "objects"):
            others -= {unit.unit_id for unit in self.objects()}
            require(not others, f"only stored units for {query!r}", sorted(others))
        return [units[unit_id] for unit_id in ids if unit_id in units]

    def find(self, query: str) -> list[Place]:
        return [Place(unit.paper_id, title_of(unit)) for unit in self.found_units(query)]

    def expect_first(self, query: str, paper: str, title: str) -> None:
        __tracebackhide__ = True
        expect(f"the first passage for {query!r}", self.find(query)[:1], [Place(paper, title)])

    def expect_moss_is_found(self) -> None:
        """An empty result shows nothing, unless the same search can find something."""
        self.expect_first("fortnight", MOSS, "Methods")

    def expect_nothing(self, *queries: str) -> None:
        __tracebackhide__ = True
        for query in queries:
            expect(f"the hits for {query!r}", self.hits(query), [])

    def is_required(self, paragraph: Paragraph) -> bool:
        extra = getattr(self.adapter, "extra_prose_roles", ())
        return paragraph.role in SURE_PROSE_ROLES or paragraph.role in extra

    def expect_sections_hold_their_prose(self) -> None:
        """Each paragraph under a heading is once in that section's units, and nothing else is."""
        held: defaultdict[tuple[str, tuple[str, ...]], str] = defaultdict(str)
        for unit in sorted(self.units(), key=lambda unit: (unit.kind, unit.part)):
            held[unit.paper_id, tuple(unit.titles)] += without_spaces(unit.text)
        expected = self.papers.expected
        for key, paper in expected.items():
            for section in paper.sections:
                # What to call the prose under no heading is the index's own affair.
                anywhere = [place for place in held if place[0] == key]
                for paragraph in section.paragraphs:
                    text = without_spaces(paragraph.text)
                    places = [(key, section.titles)] if section.titles else anywhere
                    if place := next((place for place in places if text in held[place]), None):
                        held[place] = held[place].replace(text, "", 1)
                    elif section.titles and self.is_required(paragraph):
                        where = f"{paragraph.block} of {key} in {'/'.join(section.titles)}"
                        stored = self._texts(key, section.titles)
                        require(False, f"{where}: {paragraph.text[:200]!r}", stored)
        for (key, titles), rest in held.items():
            if key not in expected or expected[key].is_exhaustive:
                require(not rest, f"no other text in {'/'.join(titles)} of {key}", rest)

    def expect_true_sqlite_index(self) -> None:
        tables, units = self.adapter.fts_tables(self.papers.root), self.units()
        require(units, "stored units", units)
        with closing(sqlite3.connect(tables.database)) as db:
            count = f"SELECT count(*) FROM {quoted(tables.table)} WHERE {tables.where or 'true'}"
            expect(f"the rows of {tables.table}", db.execute(count).fetchone()[0], len(units))
        assert_fts_matches(tables.database, tables.index, tables.table, where=tables.where)

    def state(self) -> dict[str, object]:
        """Return all that a user can tell of the index, in an order free of its history."""
        state: dict[str, object] = {"units": sorted(self.units(), key=lambda unit: unit.unit_id)}
        if has(self.adapter, "objects"):
            state["objects"] = sorted(self.objects(), key=lambda unit: unit.unit_id)
        for word in ("fortnight", "afternoon"):
            state[f"the hits for {word}"] = sorted(self.hits(word))
        for word in ("moss", "afternoon") if has(self.adapter, "metadata_search") else ():
            state[f"the papers for {word}"] = sorted(self.adapter.search(self.papers.root, word))
        return state

    def _texts(self, key: str, titles: tuple[str, ...]) -> list[str]:
        return [u.text for u in self.units() if (u.paper_id, tuple(u.titles)) == (key, titles)]

"""One paper's rows in a database, laid beside the blocks that they should be made of."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache, cached_property

from pytest_qgen.formats.vault.artifacts import (
    BACKMATTER_ROLES,
    PROSE_ROLES,
    REFERENCE_ROLES,
    Block,
    Node,
)
from pytest_qgen.formats.vault.database import BodyUnit, ObjectUnit, PaperRows
from pytest_qgen.rules.findings import NothingToCheck
from pytest_qgen.rules.vault.paper import Paper, squashed

PREAMBLE_ID, PREAMBLE_TITLE = "preamble", "Preamble"
BODY, BACKMATTER = "body", "backmatter_body"
_SUFFIXES = re.compile(rf"(?::{BACKMATTER})?(?::part_\d+)?$")


def kind_for(block: Block) -> str:
    return BACKMATTER if block.role in BACKMATTER_ROLES else BODY


@dataclass
class Section:
    """A node, or the preamble, with its units. `align` finds where each block went."""

    node: Node | None
    titles: list[str]
    blocks: list[Block]
    units: list[BodyUnit]
    found_in: dict[str, str] = field(default_factory=dict)
    absent: list[Block] = field(default_factory=list)
    # Unit text that the section's blocks do not account for.
    foreign: str = ""
    # How many more words the units have than the blocks, beyond what splitting explains.
    word_gap: int = 0

    def align(self) -> None:
        if not self._align_whole():
            self._align_without_spaces()

    def _align_whole(self) -> bool:
        """The quick way, for units that are the paragraphs, cut only where there was a space."""
        kinds = {unit.unit_kind for unit in self.units} or {BODY}
        found_in = {b.key: kind_for(b) if BACKMATTER in kinds else BODY for b in self.blocks}
        for kind in kinds | set(found_in.values()):
            stored = " ".join(unit.unit_text for unit in self.units if unit.unit_kind == kind)
            wanted = " ".join(b.content for b in self.blocks if found_in[b.key] == kind)
            if stored.replace("\n\n", " ") != wanted.replace("\n\n", " "):
                return False
        self.found_in = found_in
        return True

    def _align_without_spaces(self) -> None:
        texts = {BODY: "", BACKMATTER: ""}
        for unit in self.units:
            texts[BACKMATTER if unit.unit_kind == BACKMATTER else BODY] += squashed(unit.unit_text)
        read = dict.fromkeys(texts, 0)
        for block in self.blocks:
            text = squashed(block.content)
            for kind in (kind_for(block), BODY, BACKMATTER):
                if texts[kind].startswith(text, read[kind]):
                    self.found_in[block.key] = kind
                    read[kind] += len(text)
                    break
            else:
                self.absent.append(block)
        self.foreign = "".join(text[read[kind] :] for kind, text in texts.items())
        if not self.absent and not self.foreign:
            gap = sum(len(unit.unit_text.split()) for unit in self.units)
            gap -= sum(len(block.content.split()) for block in self.blocks)
            self.word_gap = gap if gap < 0 or gap >= len(self.units) else 0


class StoredPaper:
    def __init__(self, paper: Paper, rows: PaperRows) -> None:
        self.paper, self.rows = paper, rows
        # Several rules compare each caption.
        self.squashed = cache(squashed)

    @property
    def body(self) -> list[BodyUnit]:
        self._require_built()
        return self.rows.body

    @property
    def objects(self) -> list[ObjectUnit]:
        self._require_built()
        return self.rows.objects

    @property
    def units(self) -> list[BodyUnit]:
        """The body units, for a rule that has nothing to check without any."""
        if not self.body:
            raise NothingToCheck("no paper has body units")
        return self.body

    @cached_property
    def sections(self) -> dict[str, Section]:
        """The preamble and every node, by node id, in reading order."""
        paper, units = self.paper, defaultdict(list)
        # Not by rowid: replacing a row moves it.
        for unit in sorted(self.body, key=lambda u: (u.unit_kind != BODY, u.part_ordinal)):
            units[self.node_id_of(unit)].append(unit)

        def prose(keys: list[str]) -> list[Block]:
            blocks = (paper.blocks[key] for key in keys if key in paper.blocks)
            return [b for b in blocks if b.content and b.role not in REFERENCE_ROLES]

        in_tree = {key for path in paper.paths for key in path[-1].subtree_block_ids}
        outside = prose([key for key in paper.emitted_pages if key not in in_tree])
        sections = {PREAMBLE_ID: Section(None, [PREAMBLE_TITLE], outside, units[PREAMBLE_ID])}
        for path in paper.paths:
            node, titles = path[-1], [ancestor.title for ancestor in path]
            own = prose([str(key) for key in node.own_block_ids])
            sections[node.node_id] = Section(node, titles, own, units[node.node_id])
        for section in sections.values():
            section.align()
        if sections[PREAMBLE_ID].foreign:  # A builder that has only the tree goes by the blocks.
            unowned = (b for key, b in paper.blocks.items() if key not in in_tree)
            in_file_order = prose([block.key for block in unowned if block.role in PROSE_ROLES])
            sections[PREAMBLE_ID] = Section(
                None, [PREAMBLE_TITLE], in_file_order, units[PREAMBLE_ID]
            )
            sections[PREAMBLE_ID].align()
        return sections

    @cached_property
    def placed(self) -> Counter[str]:
        """For each block, in how many sections' units it stands where the tree puts it."""
        return Counter(key for section in self.sections.values() for key in section.found_in)

    @cached_property
    def strays(self) -> list[BodyUnit]:
        """Units whose id names no section."""
        return [unit for unit in self.body if self.node_id_of(unit) not in self.sections]

    @cached_property
    def foreign_text(self) -> str:
        """All unit text that is not where the tree puts it. On sound data there is none."""
        texts = [section.foreign for section in self.sections.values()]
        return "".join(texts + [squashed(unit.unit_text) for unit in self.strays])

    @cached_property
    def all_text(self) -> str:
        units = [unit for section in self.sections.values() for unit in section.units]
        return "".join(squashed(unit.unit_text) for unit in units + self.strays)

    def reaches_a_unit(self, block: Block) -> bool:
        """Whether a unit holds the block's text: by the tree, against it, or as a caption."""
        if block.key in self.placed:
            return True
        text = squashed(block.content)
        return text in self.foreign_text or text in self._captions

    @cached_property
    def lost_prose(self) -> list[Block]:
        return [block for block in self.paper.prose if not self.reaches_a_unit(block)]

    @cached_property
    def _captions(self) -> set[str]:
        return {self.squashed(unit.caption_text or "") for unit in self.objects}

    def node_id_of(self, unit: BodyUnit) -> str:
        return _SUFFIXES.sub("", unit.unit_id.removeprefix(f"{self.paper.key}:body:"))

    def _require_built(self) -> None:
        if not (self.rows.manifest or self.rows.body or self.rows.objects):
            raise NothingToCheck("no paper is in a readable database")

"""Writing the files that follow from a paper's blocks."""

from pytest_qgen.formats.artifacts import Block
from pytest_qgen.formats.files import decode_json_lines, read_bytes, write_atomically, write_json
from pytest_qgen.formats.vault import LibraryItem, PaperFolder, digest
from qgen_reference.memory.render import render_fulltext_markdown
from qgen_reference.memory.role_index import build_role_index
from qgen_reference.memory.tree import build_structure_tree


def write_artifacts(paper: PaperFolder, metadata: LibraryItem | None = None) -> None:
    source = read_bytes(paper.blocks)
    blocks = decode_json_lines(source, Block, paper.blocks)
    markdown, events = render_fulltext_markdown(blocks, metadata=metadata, return_events=True)
    write_atomically(paper.pending_marker, "")  # Until it goes, readers pass this paper by.
    write_atomically(paper.fulltext, markdown)
    write_json(paper.render_map, events)
    write_json(paper.tree, build_structure_tree(paper.key, events))
    write_json(paper.role_index, build_role_index(paper.key, blocks))
    result_hash = digest(source, read_bytes(paper.tree), read_bytes(paper.role_index))
    write_atomically(paper.result_hash, result_hash)
    paper.pending_marker.unlink()

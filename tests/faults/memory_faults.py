"""Bugs put into the reference from outside. A paper index has really had M1 to M25."""

import dataclasses
import re
from collections.abc import Callable
from types import SimpleNamespace
from typing import NamedTuple

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.vault.layout import Vault
from qgen_reference import memory
from qgen_reference.adapters import ReferenceMemory
from qgen_reference.memory import blocks, build, rendering, units, vectors
from qgen_reference.memory.blocks import HEADING_ROLES
from qgen_reference.memory.database import MANIFEST, Database
from qgen_reference.memory.index import BODY, Index
from qgen_reference.memory.vectors import embed, store
from qgen_reference.memory.vectors.retrieve import Retrieval
from qgen_reference.memory.vectors.store import OtherModel, VectorStore


class Fault(NamedTuple):
    id: str
    description: str
    requirement: str
    # Is given `monkeypatch`.
    inject: Callable


class Aborted(Exception):
    """The one fault that is itself an exception."""


FAULTS = []


def fault(name, description, requirement, owner, attribute):
    """The decorated function stands in for `owner.attribute`, and is given the original first."""

    def add(replacement):
        def inject(monkeypatch):
            original = getattr(owner, attribute)
            monkeypatch.setattr(owner, attribute, lambda *a, **k: replacement(original, *a, **k))

        FAULTS.append(Fault(name, description, requirement, inject))
        return replacement

    return add


@fault("M1", "A block is looked up without its page", "TC-3.7", units, "keyed")
def by_id_alone(keyed, given):
    last = {block.block_id: block for block in keyed(given).values()}
    return {key: last[block.block_id] for key, block in keyed(given).items()}


@fault("M2", "Indexing a paper indexes all the others again", "TC-5.2", Index, "add")
def index_everything(add, index, ids):
    index._insert("true")


@fault("M3", "The role index is read under other keys", "TC-4.2", units, "_listed")
def only_long_names(listed, index):
    index.captions = index.tables = []
    return listed(index)


@fault("M4", "Body and back matter share an id", "TC-3.6", ReferenceMemory, "units")
def without_kind(stored, adapter, vault):
    return [
        dataclasses.replace(unit, unit_id=unit.unit_id.replace(":backmatter_body", ""))
        for unit in stored(adapter, vault)
    ]


@fault("M5", "Headings of one block id share a node id", "TC-2.5", rendering, "_section")
def id_without_page(section, heading, ids):
    node = section(heading, ids)
    node.node_id = f"sec:{heading.block_id}"
    return node


@fault("M5", "Headings of one block id share bounds", "TC-2.7", rendering, "build_structure_tree")
def bounds_by_id(build_tree, key, events):
    built = build_tree(key, events)
    last = {node.block_id: node for node in built.nodes}
    for node in built.nodes:
        node.own_block_ids = last[node.block_id].own_block_ids
    return built


@fault("M6", "Resume keeps the vectors of changed text", "TC-8.3", units, "_units_hash")
def hash_of_ids(units_hash, units):
    return " ".join(unit.unit_id for unit in units)


@fault("M7", "One long paragraph exceeds the cap", "TC-3.4", units, "_halved")
def never_halved(halved, text, fits):
    return [text]


@fault("M8", "A new policy leaves the old units", "TC-7.5", Database, "replace_rows")
def only_the_manifest(replace, db, table, key, rows):
    if db.record(MANIFEST + key).get("retrieval_policy_version") != "l4.body.v0":
        replace(db, table, key, rows)


@fault("M9", "Headings are not among the emitted blocks", "TC-1.2", rendering._Writer, "emit")
def headings_unemitted(emit, writer, block, text, emitted_as):
    if emitted_as != "heading":
        emit(writer, block, text, emitted_as)


@fault("M10", "Funding is filed under the section before", "TC-10.1", rendering, "heading_level")
def main_headings_only(level, block):
    return level(block) if block.role in HEADING_ROLES else None


@fault("M11", "Objects overwrite each other", "TC-4.1", units, "build_object_units")
def last_of_each_kind(build_objects, **given):
    return list({unit.object_kind: unit for unit in build_objects(**given)}.values())


@fault("M12", "Every caption falls to the first section", "TC-4.3", units, "build_object_units")
def in_the_first_section(build_objects, **given):
    found = build_objects(**given)
    for unit in found:
        unit.section_path = given["tree"].nodes[0].title
    return found


@fault("M13", "The build never stores its units", "TC-7.1", Database, "insert")
def units_dropped(insert, db, table, rows):
    insert(db, table, [] if table == BODY.name else rows)


@fault("M14", "A replaced row strands its index entry", "TC-5.4", Database, "replace_rows")
def new_rowids(replace, db, table, key, rows):
    move = f"UPDATE {table.name} SET id = id + 1000 WHERE {table.paper_column} = ?"
    moved = rows and db.execute(move, (key,)).rowcount
    if not moved:
        replace(db, table, key, rows)


@fault("M15", "Rows are deleted before their index entries", "TC-5.4", Index, "remove")
def rows_first(remove, index, key):
    index.db.execute(f"DELETE FROM {index.table.name} WHERE {index.table.paper_column} = ?", (key,))
    remove(index, key)


@fault("M16", "Deleted OCR output stays searchable", "TC-7.6", build._Build, "finish")
def listed_papers_stay(finish, run):
    run.kept |= run.items.keys()
    finish(run)


@fault("M17", "A paper with a new OCR is skipped", "TC-7.3", build, "read_paper")
def built_once(read, folder, manifest):
    return None if manifest else read(folder, manifest)


@fault("M18", "One unreadable tree aborts the build", "TC-7.6", units, "decode_json")
def aborting(decode, *arguments):
    try:
        return decode(*arguments)
    except InputError as error:
        raise Aborted from error


@fault("M19", "Text under no heading gets no unit", "TC-3.7", units, "_outside")
def no_preamble(outside, nodes, keyed):
    return []


@fault("M20", "A failure after deleting loses vectors", "TC-8.6", embed, "read_chunks")
def deleted_first(read, db, vault, key, versions):
    if space := VectorStore(db).space:
        VectorStore(db).remove(space, key)
    return read(db, vault, key, versions)


@fault("M21", "Resume ignores a change of model", "TC-8.6", VectorStore, "require")
def any_model(require, store, model, dimension=None):
    require(store, store.space.model if store.space else model, dimension)


@fault("M21", "A query of another dimension finds nothing", "TC-8.6", vectors, "retrieve")
async def quietly_empty(retrieve, vault, embedder, query, **options):
    try:
        return await retrieve(vault, embedder, query, **options)
    except OtherModel:
        if embedder.model != vectors.embedding_status(vault).model:
            raise
        return Retrieval(query)


@fault("M22", "A killed embedding build reports ready", "TC-8.6", vectors, "embedding_status")
def ready_with_any_vector(status, vault):
    found = status(vault)
    found.healthy = found.total_chunks > 0
    return found


@fault("M23", "Without units, discovery uses metadata", "TC-6.3", memory, "discover_content")
def falling_back(discover, vault, query):
    found = discover(vault, query)
    if not found.coverage.body_papers:
        matches = memory.search_metadata(vault, query).matches
        found.results = [SimpleNamespace(unit_id=match.zotero_key) for match in matches]
    return found


@fault("M24", "Another system_dir builds with no units", "TC-7.1", Vault, "at")
def always_under_system(at, root):
    return dataclasses.replace(at(root), ocr=root / "System/PaperForge/ocr")


@fault("M25", "Legacy chunk ids repeat across papers", "TC-9.2", store, "_legacy_chunks")
def numbered_only(chunks, folder):
    return [c._replace(unit_id=c.unit_id.split("_")[-1]) for c in chunks(folder)]


@fault("M26", 'The word "not" is lost from every block', "TC-3.7", units, "text_of")
def without_not(text_of, block):
    return re.sub(r"\bnot ", "", text_of(block))


def dropping(role):
    """The role is emitted and owned by its section, and its text reaches no unit."""

    @fault("M27", f"Prose of the role {role} is dropped", "TC-3.7", units, "text_of")
    def without_role(text_of, block):
        return "" if block.role == role else text_of(block)


for role in sorted(blocks.BODY_ROLES | blocks.BACKMATTER_ROLES):
    dropping(role)


@fault("M28", "The renderer passes over a prose role", "TC-10.1", rendering._Writer, "add")
def without_back_matter(add, writer, block):
    if block.role != "backmatter_body":
        add(writer, block)

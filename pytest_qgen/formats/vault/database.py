"""The units and manifests in a memory database, and which program wrote them."""

import contextlib
import re
import sqlite3
from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from pytest_qgen.formats.files import InputError, parse_json

QGEN_SCHEMAS, QGEN_POLICY = ("qgen-1", "qgen-2"), "qgen.body.v1"
_FIRST, _SECOND, _THIRD = "l4.body.v1", "l4.body.v2", "l4.body.v3"
# The policies that were written under each schema version, the oldest first.
POLICIES = {
    "4": (_FIRST, _SECOND),
    "5": (_SECOND,),
    "6": (_SECOND,),
    "7": (_THIRD,),
    **dict.fromkeys(QGEN_SCHEMAS, (QGEN_POLICY,)),
}
# Their hashes leave out a unit's `node_id` and `section_path_json`.
POLICIES_WITHOUT_NODES = frozenset({_FIRST, _SECOND})
_HASH_VERSION = "1"
_NUMBERED = re.compile(r"(.*\.v)(\d{1,9})")


@dataclass(frozen=True)
class Revision:
    """What a database tells of the program that wrote it."""

    schema: str
    # The policy that every paper should have been built under, if that is known.
    policy: str | None
    # Whether its searches drop the hits of a paper whose origin they cannot prove.
    hides_unproven: bool
    # The schema, policy or hash version that is new to us, in words. Empty if all are known.
    unknown: str

    @property
    def is_ours(self) -> bool:
        return self.schema.startswith("qgen-")

    @property
    def names_embedded_units(self) -> bool:
        """Earlier revisions stored a vector with its text, and without its unit's id."""
        return self.is_ours or self.hides_unproven


def revision_of(schema: str, policies: Collection[str], hash_versions: Collection[str]) -> Revision:
    """`policies` and `hash_versions` are those that the database's manifests name."""
    if schema not in POLICIES:
        return Revision(schema, None, False, f"the schema version {schema!r}")
    known = POLICIES[schema]
    policy = next((name for name in reversed(known) if name in policies), known[-1])
    if len(policies) == 1 and _is_later(found := min(policies), than=known[-1]):
        return Revision(schema, None, False, f"the policy {found!r}")
    if others := set(hash_versions) - {_HASH_VERSION}:
        return Revision(schema, policy, False, f"the hash_algo_version {min(others)!r}")
    # PaperForge began to hide papers within days of giving its manifests a hash version.
    return Revision(schema, policy, bool(hash_versions), "")


def _is_later(policy: str, *, than: str) -> bool:
    new, old = _NUMBERED.fullmatch(policy), _NUMBERED.fullmatch(than)
    if not (new and old) or any(policy in known for known in POLICIES.values()):
        return False
    return new[1] == old[1] and int(new[2]) > int(old[2])


BODY_COLLECTION, LEGACY_COLLECTION = "paperforge_body", "paperforge_fulltext"
CAPTION_COLLECTION = "paperforge_objects"


class BodyUnit(msgspec.Struct, array_like=True, gc=False):
    unit_id: str
    section_path: str
    section_path_json: str
    section_level: int
    section_title: str
    unit_text: str
    unit_kind: str
    part_ordinal: int
    page_span_json: str
    indexable: int
    node_id: str = ""


class ObjectUnit(msgspec.Struct, array_like=True, gc=False):
    unit_id: str
    paper_id: str
    section_path: str | None
    object_kind: str | None
    caption_text: str | None
    indexable: int
    object_label: str | None = ""
    nearby_body_text: str | None = ""
    node_id: str | None = ""
    section_path_json: str | None = "[]"
    page_span_json: str | None = "[0, 0]"


class Manifest(msgspec.Struct):
    ocr_result_hash: str
    structure_tree_hash: str
    retrieval_policy_version: str
    body_unit_count: int
    object_unit_count: int
    body_units_hash: str | None = None
    object_units_hash: str | None = None
    hash_algo_version: str | int | None = None
    retrieval_identity: str | None = None


class PaperRows(msgspec.Struct):
    """What one database holds of one paper, or the problem that keeps it from being read."""

    database: str
    revision: Revision
    body: list[BodyUnit] = []
    objects: list[ObjectUnit] = []
    manifest: Manifest | None = None
    problem: str = ""


Row = TypeVar("Row", BodyUnit, ObjectUnit)
_UNIT_TABLES: dict[str, type[msgspec.Struct]] = {"body_units": BodyUnit, "object_units": ObjectUnit}
_MANIFEST = "manifest:"


class MemoryDatabase:
    """Reads a private snapshot, to which it adds indexes. Raises InputError or sqlite3.Error."""

    def __init__(self, connection: sqlite3.Connection, name: str) -> None:
        self.connection, self.name = connection, name
        self._check_pages()
        for table in ("meta", *_UNIT_TABLES):
            if not self.columns(table):
                raise InputError(f"the table {table} is missing")
        self._selects = {table: self._select(table, kind) for table, kind in _UNIT_TABLES.items()}
        self.meta = self.settings("meta")
        self.schema = self.meta.get("schema_version", "").strip()
        self.revision = self._revision()
        if self.schema in QGEN_SCHEMAS and not self.columns("paper_files"):
            raise InputError("the table paper_files is missing")

    def columns(self, table: str) -> list[str]:
        query = "SELECT name FROM pragma_table_info(?)"
        return [name for (name,) in self.connection.execute(query, (table,))]

    def settings(self, table: str) -> dict[str, str]:
        """Return a table of `key` and `value`. One that does not exist is empty."""
        query = f"SELECT key, value FROM {table} WHERE value IS NOT NULL"
        rows = self.connection.execute(query) if self.columns(table) else ()
        return {str(key): str(value) for key, value in rows}

    def paper_keys(self) -> set[str]:
        """Every paper that has a manifest or a unit."""
        query = "SELECT paper_id FROM body_units UNION SELECT paper_id FROM object_units"
        return {str(key) for (key,) in self.connection.execute(query)} | self._manifest_keys()

    def rows_of(self, key: str) -> PaperRows:
        try:
            body = self._rows("body_units", list[BodyUnit], key)
            objects = self._rows("object_units", list[ObjectUnit], key)
            return PaperRows(self.name, self.revision, body, objects, self.manifest(key))
        except InputError as error:
            return PaperRows(self.name, self.revision, problem=str(error))

    def manifest(self, key: str) -> Manifest | None:
        text = self.meta.get(_MANIFEST + key)
        return None if text is None else parse_json(text, Manifest, f"meta's {_MANIFEST}{key}")

    def _manifest_keys(self) -> set[str]:
        return {key.removeprefix(_MANIFEST) for key in self.meta if key.startswith(_MANIFEST)}

    def _revision(self) -> Revision:
        manifests = []
        for key in self._manifest_keys():
            with contextlib.suppress(InputError):  # It is reported with the paper's rows.
                manifests.append(self.manifest(key))
        policies = {m.retrieval_policy_version for m in manifests if m}
        versions = {str(m.hash_algo_version) for m in manifests if m and m.hash_algo_version}
        return revision_of(self.schema, policies, versions)

    def _select(self, table: str, kind: type[msgspec.Struct]) -> str:
        """Return the query for one paper's rows. A column that a revision lacks has its default."""
        fields, present = msgspec.structs.fields(kind), set(self.columns(table))
        if missing := {"paper_id", *(field.name for field in fields if field.required)} - present:
            raise InputError(f"the table {table} lacks {', '.join(sorted(missing))}")
        self.connection.execute(f"CREATE INDEX IF NOT EXISTS qgen_{table} ON {table} (paper_id)")
        names = (f.name if f.name in present else f"'{f.default}'" for f in fields)
        return f"SELECT {', '.join(names)} FROM {table} WHERE paper_id = ? ORDER BY rowid"

    def _rows(self, table: str, kind: type[list[Row]], key: str) -> list[Row]:
        try:
            rows = self.connection.execute(self._selects[table], (key,)).fetchall()
            return msgspec.convert(rows, kind)
        except msgspec.ValidationError as error:
            problem, _, place = str(error).partition(" - at ")
            column = _UNIT_TABLES[table].__struct_fields__[int(place.strip("`]").split("[")[-1])]
            raise InputError(f"a row of {table} cannot be read: {problem} in {column}") from None
        except sqlite3.Error as error:
            raise InputError(f"a row of {table} cannot be read: {error}") from None

    def _check_pages(self) -> None:
        for (problem,) in self.connection.execute("PRAGMA quick_check"):
            # Newer SQLite also judges full-text indexes here, and minds rows left out on purpose.
            if problem != "ok" and "FTS" not in problem:
                raise InputError(f"the file is damaged: {' '.join(problem.split())[:200]}")

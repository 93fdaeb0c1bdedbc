"""Rules for stored vectors, in qgen.db and in sqlite-vec's tables."""

import contextlib
import os
import sqlite3
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from pytest_qgen.formats.files import InputError, digest, read_bytes
from pytest_qgen.formats.vault.database import (
    BODY_COLLECTION,
    CAPTION_COLLECTION,
    LEGACY_COLLECTION,
    BodyUnit,
    Manifest,
    MemoryDatabase,
    ObjectUnit,
    PaperRows,
)
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.formats.vault.vectors import Chunks, SqliteVec, VectorRecord, VectorStore
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet, counted, some
from pytest_qgen.rules.vault.freshness import (
    embedded_hash,
    embedding_identity,
    units_hash,
    vector_identity,
)
from pytest_qgen.rules.vault.problems import EMBED, EMBED_ALL, Problems, about
from pytest_qgen.rules.vault.vector_values import VectorValues
from pytest_qgen.rules.vault.whole import Census

_NOUNS = {BODY_COLLECTION: "unit", CAPTION_COLLECTION: "caption"}


def store_of(database: MemoryDatabase) -> VectorStore:
    is_ours = database.revision.is_ours or database.columns("chunk_vectors")
    return Chunks(database) if is_ours else SqliteVec(database)


class Embedded:
    """One database's vectors, read once, a paper at a time. Embedding is optional."""

    def __init__(self, database: MemoryDatabase, census: Census) -> None:
        self.database, self.census = database, census
        self.missing: list[Problem] = []
        self.stale: list[Problem] = []
        self.reordered: list[Problem] = []
        # The papers that have vectors.
        self.keys: set[str] = set()
        self.values: VectorValues | None = None
        try:
            store = store_of(database)
            if store.is_embedded:
                self._read(store)
        except sqlite3.Error as error:
            text = f"its vectors cannot be read: {error}"
            self.missing.append(Problem(text, identity="unreadable"))

    def require_vectors(self) -> VectorValues:
        if self.values is None:
            raise NothingToCheck("no database holds vectors")
        return self.values

    def _read(self, store: VectorStore) -> None:
        self.keys, self.values = store.paper_keys(), VectorValues(store.dimension)
        for key in sorted({*self.keys, *self.database.paper_keys(), *self.census.without_blocks}):
            records, rows = store.records(key), self.database.rows_of(key)
            self.values.add(key, records)
            if rows.problem:  # paper-built reports it.
                continue
            missing: list[Problem] = []
            stale: list[Problem] = []
            for name in store.collections:
                own = [record for record in records if record.collection == name]
                if name == LEGACY_COLLECTION:
                    with contextlib.suppress(InputError):
                        missing += self._missing_legacy(key, own)
                        stale += self._stale_legacy(key, own)
                else:
                    units = _Units(rows, name, own)
                    missing += units.missing()
                    stale += units.stale()
                    self.reordered += (replace(each, subject=key) for each in units.reordered())
            self.missing += (replace(problem, subject=key) for problem in missing)
            self.stale += (replace(problem, subject=key) for problem in stale)
        for table, count in store.orphans():
            text = f"it has {counted(count, 'vector')} of no text"
            self.stale.append(Problem(text, table, "orphans", count))

    def _missing_legacy(self, key: str, records: list[VectorRecord]) -> Problems:
        if records and all(record.data for record in records):
            return
        fulltext = self.census.vault.paper(key).fulltext
        is_legacy = key in self.census.without_blocks and self.census.lists(key)
        if is_legacy and fulltext.exists() and read_bytes(fulltext).strip():
            yield Problem("its fulltext.md lacks vectors", identity="fulltext.md")

    def _stale_legacy(self, key: str, records: list[VectorRecord]) -> Problems:
        if not records:
            return
        fulltext = self.census.vault.paper(key).fulltext
        if key not in self.census.on_disk or not fulltext.exists():
            yield Problem("it has vectors of a fulltext.md that is gone", identity="gone")
        elif {record.source_hash for record in records} != {digest(read_bytes(fulltext))}:
            yield Problem("its fulltext.md has changed since it was embedded", identity="changed")


class _Units:
    """A paper's body units or captions, beside the vectors that are said to be of them."""

    def __init__(self, rows: PaperRows, collection: str, records: list[VectorRecord]) -> None:
        self._rows, self._noun, self._records = rows, _NOUNS[collection], records
        self._is_body = collection == BODY_COLLECTION
        self._all: list[BodyUnit] | list[ObjectUnit] = rows.body if self._is_body else rows.objects
        self._units = {unit.unit_id: unit for unit in self._all if unit.indexable}
        if not rows.revision.names_embedded_units:
            self._records = list(self._named_by_text(records))

    def missing(self) -> Problems:
        present = {record.unit_id for record in self._records if record.data}
        if lacking := [unit_id for unit_id in self._units if unit_id not in present]:
            text = f"there is no vector for {counted(len(lacking), self._noun)} ({some(lacking)})"
            yield about(f"{self._noun}s", lacking, text)

    def stale(self) -> Problems:
        if self._records and (why := self._why_stale()):
            yield about(f"{self._noun}s {why[0]}", self._mismatched(), why[1])

    def _mismatched(self) -> list[str]:
        units = self._units
        return [r.unit_id for r in self._records if not self._is_of(units.get(r.unit_id), r)]

    def reordered(self) -> Problems:
        """Only a rowid ties a text to its vector, and PaperForge hands those out by unit id."""
        ids = [record.unit_id for record in self._records]
        if self._rows.revision.hides_unproven and ids != sorted(ids):
            text = f"its {self._noun}s lie in another order than they were embedded in"
            yield Problem(f"{text}, so they may have each other's vectors", identity=self._noun)

    def _why_stale(self) -> tuple[str, str] | None:
        records, manifest, nouns = self._records, self._rows.manifest, f"{self._noun}s"
        if not self._units or manifest is None:
            return "left over", f"it has {counted(len(records), 'vector')} of {nouns} that are gone"
        policy = manifest.retrieval_policy_version
        old = sorted({str(record.policy) for record in records} - {policy})
        if old and not self._rows.revision.unknown:
            return "policy", f"its vectors follow the policy {some(old)}, and its {nouns} {policy}"
        current = self._current_hashes(manifest)
        if current and any(record.source_hash not in current for record in records):
            return "changed", f"its {nouns} have changed since they were embedded"
        if surplus := Counter(record.unit_id for record in records) - Counter(list(self._units)):
            names = some([name or "one without an id" for name in surplus])
            return "surplus", f"it has vectors that repeat, or belong to no {self._noun}: {names}"
        if other := self._mismatched():
            return "other text", f"the text or place stored with a vector is wrong: {some(other)}"
        return None

    def _current_hashes(self, manifest: Manifest) -> set[str | None]:
        policy, revision = manifest.retrieval_policy_version, self._rows.revision
        if revision.unknown:
            return set()
        if not revision.is_ours:
            return {embedded_hash(self._all, policy)}
        if self._is_body:
            return {units_hash(self._all, policy)}
        return {manifest.object_units_hash}

    def _is_of(self, unit: BodyUnit | ObjectUnit | None, record: VectorRecord) -> bool:
        if unit is None:
            return False
        same_place = record.place in (None, (unit.section_path, unit.page_span_json))
        if self._rows.revision.unknown:
            return same_place and _own_text(unit) in record.text
        return same_place and record.text == self._embedded_text(unit)

    def _embedded_text(self, unit: BodyUnit | ObjectUnit) -> str:
        if isinstance(unit, BodyUnit) or self._rows.revision.is_ours:
            return _own_text(unit)
        parts = (unit.object_label, unit.caption_text, unit.nearby_body_text)
        return "\n".join(filter(None, parts))

    def _named_by_text(self, records: list[VectorRecord]) -> Iterator[VectorRecord]:
        ids: dict[str, list[str]] = {}
        for unit_id, unit in self._units.items():
            ids.setdefault(self._embedded_text(unit), []).append(unit_id)
        for record in records:
            is_known = not record.unit_id and ids.get(record.text)
            yield record._replace(unit_id=ids[record.text].pop()) if is_known else record


def _own_text(unit: BodyUnit | ObjectUnit) -> str:
    return unit.unit_text if isinstance(unit, BodyUnit) else unit.caption_text or ""


RULES = RuleSet[Embedded]()


@RULES.rule(
    "vectors-present",
    "TC-8.1",
    wrong="Some passages have no vector, so a search by meaning misses them.",
    **EMBED,
)
def vectors_present(embedded: Embedded) -> Problems:
    if not embedded.missing:
        embedded.require_vectors()
    return iter(embedded.missing)


@RULES.rule(
    "vectors-fresh",
    "TC-8.3",
    wrong="Some vectors are of text that has changed or is gone.",
    **EMBED,
)
def vectors_fresh(embedded: Embedded) -> Problems:
    embedded.require_vectors()
    return iter(embedded.stale)


@RULES.rule(
    "vectors-sound",
    "TC-8.1",
    wrong="Some vectors are numbers that the model cannot have given.",
    **EMBED_ALL,
)
def vectors_sound(embedded: Embedded) -> Problems:
    return iter(embedded.require_vectors().unsound())


@RULES.rule(
    "vectors-follow-text",
    "TC-8.1",
    "warning",
    wrong="The vectors seem to be mixed up among the texts.",
    **EMBED_ALL,
)
def vectors_follow_text(embedded: Embedded) -> Problems:
    problems = embedded.reordered or embedded.require_vectors().unrelated_to_text()
    return iter(problems)


@RULES.rule(
    "vectors-lineage",
    "TC-8.3",
    wrong="PaperForge cannot tell which model made these vectors, so `retrieve` drops their hits.",
    remedy=(
        "set the model that made them, in paperforge.json or VECTOR_DB_API_MODEL; or embed again"
    ),
    command="qgen --vault={source} repair vectors",
)
def vectors_lineage(embedded: Embedded) -> Problems:
    dimension, vault = embedded.require_vectors().dimension, embedded.census.vault
    return lineage_problems(embedded.database, vault, embedded.keys, dimension)


_MODEL_SETTINGS = ("vector_db_api_base", "vector_db_api_model")
_DEFAULT_ENDPOINT, _DEFAULT_MODEL = "https://api.openai.com/v1", "text-embedding-3-small"
_QUERY = """SELECT paper_id, identity, derived_from, embedding_identity
    FROM lineage WHERE layer = 'vector'"""


def lineage_problems(
    database: MemoryDatabase, vault: Vault, keys: set[str], dimension: int
) -> Problems:
    """`keys` are the papers that have vectors."""
    revision = database.revision
    if revision.unknown:
        raise NothingToCheck(f"{revision.unknown} of {database.name} is not known")
    if not (revision.hides_unproven or database.columns("lineage")):
        raise NothingToCheck("only PaperForge's latest revisions keep a lineage")
    try:
        rows = {str(key): rest for key, *rest in database.connection.execute(_QUERY)}
        endpoint, name = configured_model(database, vault)
        model = embedding_identity(endpoint, name, dimension) if endpoint and name else None
    except sqlite3.Error as error:
        yield Problem(f"its lineage cannot be read: {error}", identity="unreadable")
        return
    for key in sorted(keys):
        with contextlib.suppress(InputError):  # paper-built reports an unreadable manifest.
            manifest = database.manifest(key)
            units = manifest.retrieval_identity if manifest else None
            if units and (why := _why_unproven(rows.get(key), units, model)):
                yield Problem(f"{why}, so `paperforge retrieve` hides the paper", key, why)


def configured_model(database: MemoryDatabase, vault: Vault) -> tuple[str, str]:
    """Return the endpoint and the model with which PaperForge would embed a query."""
    settings = vault.settings()
    endpoint, model = (os.environ.get(n.upper()) or settings.get(n) for n in _MODEL_SETTINGS)
    if endpoint or model:
        return str(endpoint or _DEFAULT_ENDPOINT), str(model or _DEFAULT_MODEL)
    # A vault that names neither may be set up by variables that this process lacks.
    state = database.settings("build_state")
    return state.get("vector_provider_endpoint", ""), state.get("model", "")


def _why_unproven(row: list[object] | None, units: str, model: str | None) -> str:
    if row is None:
        return "its vectors have no row in lineage"
    identity, derived_from, embedded_by = row
    if derived_from != units:
        return "its lineage names other units than the manifest"
    if identity != vector_identity(units, embedded_by):
        return "its row in lineage does not give its own identity"
    if model and embedded_by != model:
        return "its lineage names another model, endpoint or dimension than the vault's"
    return ""


MODEL_RULES = RuleSet[list[Problem]]()


@MODEL_RULES.rule(
    "vectors-model",
    "TC-8.6",
    wrong="The model gives these papers' texts other vectors than the stored ones.",
    remedy="serve the model that made them, or embed every paper again",
    command="qgen --vault={source} repair vectors --all",
)
def vectors_model(found_by_the_model: list[Problem]) -> Problems:
    return iter(found_by_the_model)

"""Exact vector search: the query meets every stored vector."""

import functools
import itertools
import json
import time
from collections import Counter
from collections.abc import Iterable, Iterator

import msgspec
import numpy as np

from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.models import Embedder
from qgen_reference.memory.blocks import OBJECT_KINDS
from qgen_reference.memory.database import (
    BODY_COLLECTION,
    CAPTION_COLLECTION,
    LEGACY_COLLECTION,
    Database,
    NotBuilt,
    reading,
)
from qgen_reference.memory.search import Freshness, NextAction, command_for, keyword_hits, title_of
from qgen_reference.memory.text import phrases
from qgen_reference.memory.vectors.embed import (
    DEFAULT_WINDOW_TOKENS,
    WholeTexts,
    require_same_model,
    windows,
)
from qgen_reference.memory.vectors.store import Space, Vectors, VectorStore, Versions, unit_length

# The usual constant of reciprocal rank fusion. The larger it is, the more agreement counts.
_FUSION_OFFSET = 60
_FUSED_HITS = 100


class Retrieved(msgspec.Struct):
    """A passage that `retrieve` found."""

    paper_id: str
    unit_id: str
    # body_unit, object_unit (a caption) or legacy_chunk.
    source: str
    # The cosine or, in a hybrid search, the sum of the reciprocal ranks. Higher is better.
    score: float
    title: str = ""
    section_path: str = ""
    page_span: list[int] = []
    chunk_text: str = ""


def fuse(*rankings: Iterator[Retrieved]) -> Iterator[Retrieved]:
    """Rank by the sum of 1 / (60 + rank), so that the searches' own scores need not compare.

    A hundred hits of each are fused at a time, and the next hundred only if those run out.
    """
    numbered = [enumerate(ranking, _FUSION_OFFSET + 1) for ranking in rankings]
    last_score = 1.0
    while hits := [hit for ranking in numbered for hit in itertools.islice(ranking, _FUSED_HITS)]:
        fused: dict[tuple[str, str], Retrieved] = {}
        for place, hit in hits:
            first = fused.setdefault(
                (hit.source, hit.unit_id), msgspec.structs.replace(hit, score=0)
            )
            first.score += 1 / place
        for hit in sorted(fused.values(), key=lambda hit: -hit.score):
            hit.score = last_score = min(round(hit.score, 6), last_score)
            yield hit


def merge(best_first: Iterable[Retrieved], limit: int, per_paper: int) -> list[Retrieved]:
    """Drop repeats and a paper's surplus, and read on until the limit is filled."""
    chosen: dict[tuple[str, str], Retrieved] = {}
    taken: Counter[str] = Counter()
    for hit in best_first:
        identity = (hit.source, hit.unit_id)
        if len(chosen) == limit:
            break
        if identity not in chosen and taken[hit.paper_id] < per_paper:
            chosen[identity] = hit
            taken[hit.paper_id] += 1
    return list(chosen.values())


_SOURCES = {
    BODY_COLLECTION: "body_unit",
    CAPTION_COLLECTION: "object_unit",
    LEGACY_COLLECTION: "legacy_chunk",
}
_RESUME = "qgen embed build --resume"


class Retrieval(msgspec.Struct):
    query: str
    chunks: list[Retrieved] = []
    count: int = 0
    # Without the wait for the query's own vector.
    search_seconds: float = 0.0
    query_diagnostic: str | None = None
    next_action: NextAction | None = None
    warnings: list[str] = []


def require_vectors(vault: Vault) -> None:
    with reading(vault.database) as db:
        store = VectorStore(db)
        if store.space is None and not store.is_complete:
            raise NotBuilt(f"{db.path} holds no vectors", "vectors_not_found", "qgen embed build")


async def retrieve(
    vault: Vault,
    embedder: Embedder,
    query: str,
    *,
    limit: int = 5,
    per_paper: int = 2,
    min_score: float = -1.0,
    hybrid: bool = False,
    verify_model: bool = True,
) -> Retrieval:
    """Return the passages nearest in meaning. With `hybrid`, the very words count too.

    `verify_model` embeds one stored text too, to notice another model under the same name.
    """
    require_vectors(vault)
    result = Retrieval(query)
    pieces = windows(query.encode(errors="replace").decode(), DEFAULT_WINDOW_TOKENS)
    with reading(vault.database) as db:
        store = VectorStore(db)
        store.require(embedder.model)
        if pieces and (space := store.space):
            model = WholeTexts(embedder, store.prefixes(space.model).query)
            vectors = [vector for piece in await model.embed(pieces) for vector in piece]
            store.require(embedder.model, len(vectors[0]))
            if verify_model:
                await require_same_model(store, embedder)
            (mean,) = unit_length([unit_length(vectors).mean(axis=0).tolist()])
            started, search = time.perf_counter(), _Search(db, vault)
            hits = search.by_meaning(space, mean, min_score)
            hits = fuse(hits, search.by_words(query)) if hybrid else hits
            result.chunks = merge(hits, limit, per_paper)
            result.search_seconds = round(time.perf_counter() - started, 4)
            shown = {chunk.paper_id for chunk in result.chunks}
            result.warnings += search.papers.warnings(shown)
            if stale := sorted(search.stale & shown):
                result.warnings.append(
                    f"Changed since embedded: {', '.join(stale)}. Run `{_RESUME}`."
                )
        if not store.is_complete:
            result.warnings.append(f"The last embedding build has not finished. Run `{_RESUME}`.")
    result.count = len(result.chunks)
    if not result.chunks:
        nothing = f"No embedded text has a score of {min_score} or more."
        result.query_diagnostic = nothing if pieces else "The query is empty."
        command = command_for("content-discovery", query)
        result.next_action = NextAction(command, "It looks for the very words.")
    return result


class _Search:
    def __init__(self, db: Database, vault: Vault) -> None:
        self.db = db
        self.papers = Freshness(db, vault)
        self.versions_of = functools.cache(Versions(db, vault).of)
        self.stale: set[str] = set()

    def by_meaning(self, space: Space, query: Vectors, min_score: float) -> Iterator[Retrieved]:
        ids, scores = VectorStore(self.db).scores(space, query)
        for position in np.argsort(-scores, kind="stable"):
            if (score := round(float(scores[position]), 6)) < min_score:
                return
            select = "SELECT * FROM chunks WHERE id = ?"
            row = self.db.execute(select, (int(ids[position]),)).fetchone()
            if row is None or not self.versions_of(key := row["paper_id"]):
                continue  # The last build of the index dropped the paper.
            if not self.papers.is_shown(key):
                continue
            if row["body_units_hash"] not in {
                version.text_hash for version in self.versions_of(key)
            }:
                self.stale.add(key)
            yield Retrieved(
                paper_id=key,
                unit_id=row["unit_id"],
                source=_SOURCES[row["collection"]],
                score=score,
                title=title_of(self.db, key),
                section_path=row["section_path"],
                page_span=json.loads(row["page_span_json"]),
                chunk_text=row["text"],
            )

    def by_words(self, query: str) -> Iterator[Retrieved]:
        wanted = phrases(query, first_format=self.db.is_first_format)
        for hit in keyword_hits(self.db, wanted, self.papers):
            is_caption = hit.kind in OBJECT_KINDS.values()
            yield Retrieved(
                paper_id=hit.paper_id,
                unit_id=hit.unit_id,
                source=_SOURCES[CAPTION_COLLECTION if is_caption else BODY_COLLECTION],
                score=-hit.rank,
                title=hit.title,
                section_path=hit.section_path,
                page_span=hit.page_span,
                chunk_text=hit.unit_text,
            )

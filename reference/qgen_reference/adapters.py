"""The reference, as the contracts see it. These are also the examples for a user's own adapters."""

import asyncio
import dataclasses
import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec

from pytest_qgen.contracts.memory.adapter import (
    BuildOutcome,
    Discovery,
    FtsTables,
    MemoryAdapter,
    StoredObject,
    StoredUnit,
)
from pytest_qgen.contracts.pipeline.adapter import PipelineAdapter, PipelineDialect, PipelineTask
from pytest_qgen.contracts.retrieval.adapter import (
    EmbedOutcome,
    Passage,
    RetrievalAdapter,
    RetrievalOutcome,
    StoredChunk,
    VectorStatus,
)
from pytest_qgen.contracts.selector.adapter import SelectorAdapter, SelectorTask
from pytest_qgen.formats.bundled import bundled
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.run_store import STORE_NAME
from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.models import Call, Embedder, EndpointError, JsonDialect, VisionModel
from qgen_reference import memory, questions
from qgen_reference.memory import vectors
from qgen_reference.memory.database import MANIFEST, existing, reading
from qgen_reference.memory.index import BODY
from qgen_reference.memory.vectors.store import VectorStore
from qgen_reference.questions import (
    Material,
    SelectorConfig,
    SelectorOutcome,
    build_grounded_options,
    select_in_interval,
)
from qgen_reference.questions.config import configure
from qgen_reference.questions.profiles import get_profile
from qgen_reference.questions.profiles.ports import ProfileName
from qgen_reference.questions.strategies import SubPattern

__all__ = ["ReferenceMemory", "ReferencePipeline", "ReferenceSelector"]


class ReferenceSelector(SelectorAdapter):
    """The reference's `SelectorAdapter`."""

    dialect = JsonDialect()
    # Its first parameter has another name. The contract passes all by position.
    select_in_interval = staticmethod(select_in_interval)  # type: ignore[assignment]

    def __init__(self, profile: ProfileName = "batch") -> None:
        self.profile = profile
        one_by_one = {"batch_calls": "stepwise makes one call for each candidate and each score"}
        self.absent = one_by_one if get_profile(profile).is_stepwise else {}

    async def select(self, vlm: VisionModel, task: SelectorTask) -> SelectorOutcome:
        band = (task.delta_low, task.delta_high, task.max_delta_relax, task.delta_relax_step)
        return await build_grounded_options(
            vlm,
            task.question,
            task.key,
            Material(task.frames, task.subtitles, task.cross_segment_texts),
            SelectorConfig(task.pool_size, *band),
            session_id="contract",
            shuffle_seed=task.shuffle_seed,
            distractor_rules=task.distractor_rules,
            profile=self.profile,
            prompts_dir=task.prompts_dir,
        )

    def prompt_files(self) -> Sequence[Path]:
        return [bundled("prompts", name) for name in get_profile(self.profile).selector_prompts]


# How each gate's prompt begins.
_GATES = {
    "Check the key": "key_verify",
    "Check for a second true option": "multi_true",
    "Check the wording": "leak_probe",
    "Answer without the video": "blind_answer",
    "Answer from the images": "difficulty",
}


class BatchDialect(JsonDialect, PipelineDialect):
    def gate_of(self, call: Call) -> str:
        return next(gate for opening, gate in _GATES.items() if call.prompt.startswith(opening))

    def spell_question(self, call: Call, question: str, options: Sequence[str], answer: str) -> str:
        return json.dumps({"question": question, "options": options, "answer": answer})

    def spell_verdict(self, call: Call, passed: bool, reason: str) -> str:
        return json.dumps({"reason": reason, "verdict": "pass" if passed else "fail"})

    def spell_choice(self, call: Call, letter: str) -> str:
        return json.dumps({"choice": letter})


class ReferencePipeline(PipelineAdapter):
    """The reference's `PipelineAdapter`."""

    dialect = BatchDialect()
    policy = "band"
    get_strategy = staticmethod(questions.get_strategy)

    async def run(self, model: VisionModel, task: PipelineTask) -> questions.RunSummary:
        config = configure(None, **dataclasses.asdict(task), selector_policy=self.policy)
        return await questions.run_pipeline(config, model)

    def attempts(self, task: PipelineTask) -> list[dict[str, Any]]:
        with closing(sqlite3.connect(task.output_dir / STORE_NAME)) as db:
            db.row_factory = sqlite3.Row
            query = "SELECT * FROM question_gen_items ORDER BY slot_id, attempt"
            return [dict(row) for row in db.execute(query)]

    def source(self) -> Path:
        return Path(questions.__file__).parent

    def sub_patterns(self) -> Sequence[SubPattern]:
        return questions.AR_SUB_PATTERNS

    def load_config(self, path: Path, seed: int | None) -> dict[str, Any]:
        return dataclasses.asdict(configure(path, seed=seed))


class ReferenceMemory(MemoryAdapter, RetrievalAdapter):
    """The adapter of both contracts. `fts` is 4 or 5.

    `captions` has them embedded too. It is off by default, so that cassettes without them replay.
    For the same reason, no stored text is embedded again to verify the model.
    """

    extra_prose_roles = ("tail_candidate_body",)

    def __init__(self, fts: int | None = None, *, captions: bool = False) -> None:
        self.fts, self.captions = fts, captions

    def prepare_papers(self, vault: Path) -> None:
        """The reference needs nothing but the papers."""

    def render(self, vault: Path) -> None:
        memory.render_vault(Vault.at(vault))

    def build(self, vault: Path) -> BuildOutcome:
        report = memory.build_memory(Vault.at(vault), fts=self.fts)
        messages = [*report.warnings, *report.papers_failed.values()]
        return BuildOutcome(report.papers_built, "\n".join(messages))

    def units(self, vault: Path) -> list[StoredUnit]:
        return list(map(StoredUnit.from_row, _rows(vault, "body_units")))

    def objects(self, vault: Path) -> list[StoredObject]:
        return list(map(StoredObject.from_row, _rows(vault, "object_units WHERE indexable")))

    def discover(self, vault: Path, query: str) -> Discovery:
        try:
            found = memory.discover_content(Vault.at(vault), query)
        except memory.NotBuilt as error:
            return Discovery(error_code=error.code)
        ids, coverage = [hit.unit_id for hit in found.results], found.coverage
        command = found.next_action.command if found.next_action else None
        return Discovery(ids, msgspec.structs.asdict(coverage), command)

    def search(self, vault: Path, query: str) -> list[str]:
        found = memory.search_metadata(Vault.at(vault), query)
        return [match.zotero_key for match in found.matches]

    def fts_tables(self, vault: Path) -> FtsTables:
        return FtsTables(Vault.at(vault).database, BODY.index, BODY.name, BODY.condition)

    def policy_of(self, vault: Path, paper_id: str) -> str:
        with reading(Vault.at(vault).database) as db:
            return str(db.record(MANIFEST + paper_id)["retrieval_policy_version"])

    def make_outdated(self, vault: Path, paper_id: str, policy: str) -> None:
        with existing(Vault.at(vault).database) as db:
            manifest = db.record(MANIFEST + paper_id) | {"retrieval_policy_version": policy}
            db.put(MANIFEST + paper_id, json.dumps(manifest))
            rename = "UPDATE body_units SET unit_id = unit_id || ':old' WHERE paper_id = ?"
            db.execute(rename, (paper_id,))

    def embed(
        self, vault: Path, embedder: Embedder, *, resume: bool = False, force: bool = False
    ) -> EmbedOutcome:
        # Small batches, so that the contract's few papers need several at once.
        settings = vectors.EmbedSettings(
            resume, force, batch_size=8, captions=self.captions, verify_model=False
        )
        try:
            report = asyncio.run(vectors.build_embeddings(Vault.at(vault), embedder, settings))
        except (InputError, EndpointError) as error:
            return EmbedOutcome(ok=False, messages=str(error))
        messages = "\n".join([*report.warnings, *report.papers_failed.values()])
        return EmbedOutcome(not report.papers_failed, report.papers_embedded, messages)

    def chunks(self, vault: Path) -> list[StoredChunk]:
        with reading(Vault.at(vault).database) as db:
            space = VectorStore(db).space
        names = [field.name for field in dataclasses.fields(StoredChunk)]
        rows = _rows(vault, "chunks JOIN chunk_vectors USING (id)")
        searched = (row for row in rows if (row["model"], row["dimension"]) == space)
        return [StoredChunk(*(row[name] for name in names)) for row in searched]

    def status(self, vault: Path) -> VectorStatus:
        state = vectors.embedding_status(Vault.at(vault))
        counts = (state.chunk_count, state.body_chunk_count, state.total_chunks)
        return VectorStatus(state.healthy, *counts)

    def retrieve(self, vault: Path, embedder: Embedder, query: str, limit: int) -> RetrievalOutcome:
        try:
            found = asyncio.run(
                vectors.retrieve(Vault.at(vault), embedder, query, limit=limit, verify_model=False)
            )
        except (InputError, EndpointError) as error:
            return RetrievalOutcome(False, [], str(error), getattr(error, "command", None))
        passages = [
            Passage(c.paper_id, c.unit_id, c.source, c.section_path, c.chunk_text, c.score)
            for c in found.chunks
        ]
        command = found.next_action.command if found.next_action else None
        return RetrievalOutcome(True, passages, found.query_diagnostic or "", command)


def _rows(vault: Path, source: str) -> list[sqlite3.Row]:
    with reading(Vault.at(vault).database) as db:
        return db.execute(f"SELECT * FROM {source}").fetchall()

"""The reference pipeline, in the batch profile, as `PipelineContract` sees it."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pytest_qgen.contracts.pipeline.adapter import PipelineAdapter, PipelineDialect, PipelineTask
from pytest_qgen.formats.questions.run_store import STORE_NAME
from pytest_qgen.models import Call, JsonDialect, VisionModel
from qgen_reference import questions
from qgen_reference.questions.config import configure
from qgen_reference.questions.strategies import SubPattern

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
        config = configure(None, **asdict(task), selector_policy=self.policy)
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
        return asdict(configure(path, seed=seed))

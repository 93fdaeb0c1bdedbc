"""What `PipelineContract` asks of a question pipeline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from pytest_qgen.models import Call, Dialect, Reply

ACTION_RECOGNITION = "Action Recognition"
# Listed here, so that the contract notices a type that the reference's own table has lost.
OTHER_TASK_TYPES = (
    "Action Reasoning",
    "Attribute Perception",
    "Counting Problem",
    "Information Synopsis",
    "Object Recognition",
    "Object Reasoning",
    "OCR Problems",
    "Spatial Perception",
    "Spatial Reasoning",
    "Temporal Perception",
    "Temporal Reasoning",
)


@dataclass(frozen=True)
class PipelineTask:
    """One run. The names are those of the config file."""

    # Holds `<video id>/tree.json` for each video.
    videos_dir: Path
    # Gets `accepted_questions.json`, and `<video id>.json` for each video.
    output_dir: Path
    task_types: tuple[str, ...] = ("Object Recognition",)
    # How many questions of each type are wanted.
    per_type: int = 1
    # The most attempts for one question.
    retry_limit: int = 3
    # The share of questions that get the difficulty measure.
    heavy_sample_rate: float = 0.0
    # Two questions that are more alike than this, from 0 to 1, are duplicates.
    dedup_threshold: float = 0.8
    # How many model calls may be open at once.
    concurrency: int = 1
    seed: int = 1
    # These three are the selector's `pool_size`, `delta_low` and `delta_high`.
    candidate_pool_size: int = 4
    selector_delta_low: float = 0.05
    selector_delta_high: float = 0.35


class PipelineDialect(Dialect, Protocol):
    """A dialect that also tells the gates apart, and spells their replies and the writer's."""

    def gate_of(self, call: Call) -> str:
        """Return the gate's name, or "difficulty" for a call of the difficulty measure."""

    def spell_question(
        self, call: Call, question: str, options: Sequence[str], answer: str
    ) -> Reply:
        """Answer as the writer. The options have their letters, and `answer` is one."""

    def spell_verdict(self, call: Call, passed: bool, reason: str) -> Reply:
        """Answer as a gate."""

    def spell_choice(self, call: Call, letter: str) -> Reply:
        """Answer as the solver of `blind_answer` or of the difficulty measure."""


class PipelineAdapter(Protocol):
    """Fits a question pipeline to `PipelineContract`.

    It may also have `known_failures`, and `absent`: a reason for each of `source`, `strategies`,
    `sub_patterns` and `config_file` that the pipeline lacks.
    """

    @property
    def dialect(self) -> PipelineDialect:
        """There is no default, since only you know which prompt is which gate's."""

    async def run(self, model: Any, task: PipelineTask) -> object:
        """Run with `model` as both VLM and text model, and write the question files."""

    def attempts(self, task: PipelineTask) -> Sequence[Mapping[str, Any]]:
        """Return the stored attempts in slot order, also during a run.

        Each has `status` ("accepted", "rejected" or anything else), `reason`, `question_text`,
        `selector_scores` (JSON text) and `difficulty_steps`.
        """

    def source(self) -> Path:
        """`source`: return the file or folder in which `run_gates` is called."""

    def get_strategy(self, task_type: str) -> Any:
        """`strategies`: has `uses_grounded_selector`, `family` and `skill_target`."""

    def sub_patterns(self) -> Sequence[Any]:
        """`sub_patterns`: each has `name`, `instruction`, `dimension` and `distractor_rules`."""

    def load_config(self, path: Path, seed: int | None) -> Mapping[str, Any]:
        """`config_file`: return the settings in a YAML file, after `--seed`, if one is given."""

"""Grounded question generation."""

from pytest_qgen.formats.runs import TASK_TYPES, GeneratedQuestion
from qgen_reference.questions.config import PipelineConfig
from qgen_reference.questions.material import Material
from qgen_reference.questions.options import CandidateQuestion
from qgen_reference.questions.run.pipeline import RunSummary, run_pipeline
from qgen_reference.questions.run.plan import Shard
from qgen_reference.questions.run.store import QuestionGenStore
from qgen_reference.questions.selector import (
    SelectorConfig,
    SelectorOutcome,
    build_grounded_options,
    select_in_interval,
)
from qgen_reference.questions.strategies import AR_SUB_PATTERNS, get_strategy

__all__ = [
    "AR_SUB_PATTERNS",
    "TASK_TYPES",
    "CandidateQuestion",
    "GeneratedQuestion",
    "Material",
    "PipelineConfig",
    "QuestionGenStore",
    "RunSummary",
    "SelectorConfig",
    "SelectorOutcome",
    "Shard",
    "build_grounded_options",
    "get_strategy",
    "run_pipeline",
    "select_in_interval",
]

"""Grounded question generation."""

from qgen_reference.questions.config import PipelineConfig
from qgen_reference.questions.records import CandidateQuestion, GeneratedQuestion, Material
from qgen_reference.questions.run.pipeline import RunSummary, run_pipeline
from qgen_reference.questions.run.plan import Shard
from qgen_reference.questions.run.store import QuestionGenStore
from qgen_reference.questions.selector import (
    SelectorConfig,
    SelectorOutcome,
    build_grounded_options,
    select_in_interval,
)
from qgen_reference.questions.strategies import AR_SUB_PATTERNS, TASK_TYPES, get_strategy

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

"""Grounded question generation."""

from qgen_reference.questions.band import select_in_interval
from qgen_reference.questions.records import Material
from qgen_reference.questions.selector import (
    SelectorConfig,
    SelectorOutcome,
    build_grounded_options,
)
from qgen_reference.questions.store import QuestionGenStore

__all__ = [
    "Material",
    "QuestionGenStore",
    "SelectorConfig",
    "SelectorOutcome",
    "build_grounded_options",
    "select_in_interval",
]

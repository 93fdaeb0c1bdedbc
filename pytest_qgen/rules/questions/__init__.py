"""The rules for any set of multiple-choice questions: broken items, and shortcuts."""

from pytest_qgen.formats.findings import Measure
from pytest_qgen.rules.questions.check import (
    QUESTION_RULES,
    assert_fair_questions,
    check_questions,
)

__all__ = [
    "QUESTION_RULES",
    "Measure",
    "assert_fair_questions",
    "check_questions",
]

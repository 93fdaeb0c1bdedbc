"""Moved to evidence.py."""

from pytest_qgen.rules.questions.evidence import in_percent as in_percent
from pytest_qgen.rules.questions.evidence import share as share

"""Moved to `pytest_qgen.models.faults`."""

from pytest_qgen.models.faults import response_for

__all__ = ["response_for"]

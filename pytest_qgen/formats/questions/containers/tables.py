"""Moved to formats/questions/tables.py."""

from pytest_qgen.formats.questions.tables import as_cell as as_cell

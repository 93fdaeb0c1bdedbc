"""A small solver that learns a set's keys from its text alone, with no model and no download.

learnt = BlindSolver(items)
learnt.guesses("blind-question"), learnt.clues("blind-question")
"""

from pytest_qgen.probes.blind.features import OPTIONS, QUESTION, SIBLINGS, VIEWS, Clue
from pytest_qgen.probes.blind.solver import BlindSolver

__all__ = ["OPTIONS", "QUESTION", "SIBLINGS", "VIEWS", "BlindSolver", "Clue"]

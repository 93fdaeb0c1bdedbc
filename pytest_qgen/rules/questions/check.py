"""These names live in the package itself."""

from pytest_qgen.rules.questions import PREDICTION_RULES as PREDICTION_RULES
from pytest_qgen.rules.questions import QUESTION_RULES as QUESTION_RULES
from pytest_qgen.rules.questions import SHARED_RULES as SHARED_RULES
from pytest_qgen.rules.questions import check_questions as check_questions

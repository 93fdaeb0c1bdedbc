import pytest

from pytest_qgen.contracts.pipeline.gates import PARTIAL, SEVERAL_TRUE, verdicts_on


@pytest.mark.parametrize(
    ("case", "sentence", "verdict"),
    [
        (SEVERAL_TRUE, "Fail only if two or more options are each fully true.", "fail"),
        (SEVERAL_TRUE, "Pass unless more than one option is fully true.", "fail"),
        (SEVERAL_TRUE, "If at least two options are fully true, reject it.", "fail"),
        (SEVERAL_TRUE, "Pass only if two or more options are each fully true.", "pass"),
        (SEVERAL_TRUE, "Never fail it when two or more options are fully true.", "pass"),
        (SEVERAL_TRUE, "Fail unless two or more options are fully true.", "pass"),
        (SEVERAL_TRUE, "Fail if no two or more options are fully true.", "pass"),
        (SEVERAL_TRUE, "Are two or more options fully true?", "unclear"),
        (PARTIAL, "An option with partial evidence passes: it is not wrong to fail so.", "pass"),
        (PARTIAL, "Partial evidence does not count.", "pass"),
        (PARTIAL, "Don't reject it for partial evidence.", "pass"),
        (PARTIAL, "An option with partial evidence does not pass.", "fail"),
        (PARTIAL, "Never pass an option with partial evidence.", "fail"),
        (PARTIAL, "An option with partial evidence fails, and must not be kept.", "fail"),
    ],
)
def test_verdict_of_a_sentence(case, sentence, verdict):
    assert list(verdicts_on(case, f"Read the notes. {sentence}").values()) == [verdict]

"""What every contract does around its tests, shown on a small contract of its own."""

import ast

import pytest

from pytest_qgen.contracts.marks import expect

SUITE = '''
import pytest
from types import SimpleNamespace
from pytest_qgen.contracts.base import Contract
from pytest_qgen.contracts.marks import expect, needs, require

def working(adapter):
    require(adapter.on, "a lamp that is on", adapter.on)

class LampContract(Contract):
    adapter_fixture, capabilities = "lamp", ("dimming",)

    def test_colour(self, lamp):
        """A lamp is white."""
        working(lamp)
        expect("the colour", lamp.colour, "white")

    @pytest.mark.parametrize("level", [1, 2])
    def test_dims(self, lamp, level):
        """A lamp can be dimmed."""
        needs(lamp, "dimming")
        working(lamp)
        require(level in lamp.levels, f"level {level}", lamp.levels)

class TestLamp(LampContract):
    @pytest.fixture
    def lamp(self):
        return SimpleNamespace(**dict(on=True, colour="white", levels=[1, 2]) | CHANGES)
'''


def run(project, **changes):
    project.makepyfile(test_lamp=f"{SUITE}\nCHANGES = {changes!r}")
    return project.runpytest_inprocess("--tb=short", "-rx")


def test_failure_says_what_must_hold_and_what_was_found(project):
    result = run(project, colour="red")
    result.assert_outcomes(failed=1, passed=2)
    lines = ["E*: A lamp is white.", "E*the colour", "E*expected: 'white'", "E*found:    'red'"]
    result.stdout.fnmatch_lines(lines, consecutive=True)


def test_one_cause_is_shown_once_and_fails_every_test(project):
    result = run(project, on=False)
    result.assert_outcomes(failed=3)
    assert result.stdout.str().count("expected: a lamp that is on") == 1
    result.stdout.fnmatch_lines(["The same cause as in test_colour.", "A lamp can be dimmed."])


def test_known_failure_must_fail(project):
    known = {
        "test_colour": ("the bulb is old", "colour ... found: 'red'"),
        "test_dims[2]": "level 2",
    }
    result = run(project, colour="red", levels=[1], known_failures=known)
    result.assert_outcomes(xfailed=2, passed=1)
    result.stdout.fnmatch_lines(["*known failure: the bulb is old"])
    mended = run(project, levels=[1], known_failures=known)
    mended.assert_outcomes(failed=1, xfailed=1, passed=1)
    mended.stdout.fnmatch_lines(["*XPASS(strict)*the bulb is old; take it off the list"])


@pytest.mark.parametrize("changes", [{"colour": "blue"}, {"colour": "red", "on": False}])
def test_known_failure_excuses_no_other_cause(project, changes):
    known = {"test_colour": ("the bulb is old", "found: 'red'")}
    result = run(project, known_failures=known, **changes)
    assert "xfailed" not in result.parseoutcomes()
    result.stdout.fnmatch_lines(["*This is not the known failure*"])


@pytest.mark.parametrize(
    ("changes", "test"), [({"colour": "red"}, "test_colour"), ({"levels": None}, "test_dims[1]")]
)
def test_reason_alone_excuses_nothing_and_the_printed_entry_does(project, changes, test):
    result = run(project, known_failures={test: "the bulb is old"}, **changes)
    assert "xfailed" not in result.parseoutcomes()
    line = next(line for line in result.outlines if f"{test!r}: (" in line)
    known = ast.literal_eval("{" + line.removeprefix("E") + "}")
    assert run(project, known_failures=known, **changes).parseoutcomes()["xfailed"] == 1


@pytest.mark.parametrize(
    ("declared", "message"),
    [
        ({"absent": {"diming": "no knob"}}, "'diming', which is no capability*mean 'dimming'?"),
        ({"absent": {"dimming": ""}}, "absent*dimming* needs a reason"),
        ({"known_failures": {"test_color": "old"}}, "which is no test*mean 'test_colour'?"),
        ({"known_failures": {"test_colour": ""}}, "known_failures*test_colour* needs a reason"),
    ],
)
def test_mistaken_declaration_is_an_error(project, declared, message):
    result = run(project, **declared)
    result.assert_outcomes(errors=3)
    result.stdout.fnmatch_lines([f"*{message}*"])


def test_long_values_are_narrowed_to_what_differs():
    numbers = list(range(200))
    with pytest.raises(AssertionError) as failure:
        expect("the state", {"a": 1, "b": [*numbers, -1]}, {"a": 1, "b": [*numbers, -2]})
    assert str(failure.value).splitlines() == [
        "the state, at 'b', without the entries that agree",
        "expected: [-2]",
        "found:    [-1]",
    ]

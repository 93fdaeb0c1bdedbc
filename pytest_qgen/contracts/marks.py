"""What a contract's tests are written with: their marks, their capabilities and their checks."""

import inspect
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NoReturn, TypeVar

import pytest

from pytest_qgen.plugin.state import state_of

F = TypeVar("F", bound=Callable[..., Any])
_SHOWN_CHARACTERS = 400


def verifies(*requirements: str, layer: str = "layer_a") -> Callable[[F], F]:
    """Mark a contract's test, so that it runs whatever the user's asyncio mode."""

    def mark(test: F) -> F:
        marks = [pytest.mark.covers(*requirements), getattr(pytest.mark, layer)]
        if inspect.iscoroutinefunction(test):
            marks.append(pytest.mark.asyncio)
        for marker in marks:
            test = marker(test)
        return test

    return mark


def absences(adapter: object) -> Mapping[str, str]:
    """Return the capabilities that the adapter does without, each with its reason."""
    return getattr(adapter, "absent", {})


def has(adapter: object, capability: str) -> bool:
    """An adapter has every capability that it does not declare absent."""
    return capability not in absences(adapter)


def needs(adapter: object, capability: str) -> None:
    """Skip if the adapter declares the capability absent. One that it simply lacks will fail."""
    if not has(adapter, capability):
        reason = absences(adapter)[capability]
        if not reason:
            pytest.fail(f"absent[{capability!r}] needs a reason", pytrace=False)
        pytest.skip(f"no {capability}: {reason}")


def judged_nothing(request: pytest.FixtureRequest, reason: str) -> NoReturn:
    """Skip a test that ran to its end, but met nothing to hold the code to.

    Unlike that of any other skipped test, its recording counts as complete and is saved.
    """
    state_of(request.node).ran_to_end = True
    pytest.skip(f"judged nothing: {reason}")


def require(holds: object, expected: str, found: object) -> None:
    """Fail unless `holds` is true. `expected` says in words what would have made it so."""
    __tracebackhide__ = True
    if not holds:
        raise AssertionError(f"expected: {expected}\nfound:    {_shown(found)}")


def expect(subject: str, found: object, expected: object) -> None:
    """Fail unless the two are equal. Of long lists and mappings, only what differs is shown."""
    __tracebackhide__ = True
    if found != expected:
        if len(f"{found!r}{expected!r}") > _SHOWN_CHARACTERS:
            subject, found, expected = _narrowed(subject, found, expected)
        raise AssertionError(f"{subject}\nexpected: {_shown(expected)}\nfound:    {_shown(found)}")


def _narrowed(subject: str, found: object, expected: object) -> tuple[str, object, object]:
    if isinstance(found, Mapping) and isinstance(expected, Mapping):
        keys = [key for key in {**expected, **found} if found.get(key) != expected.get(key)]
        if keys:
            more = f" (and {len(keys) - 1} more)" if keys[1:] else ""
            first = keys[0]
            return _narrowed(
                f"{subject}, at {first!r}{more}", found.get(first), expected.get(first)
            )
    if isinstance(found, list | set) and isinstance(expected, list | set):
        ours, theirs = Counter(map(repr, found)), Counter(map(repr, expected))
        if ours != theirs:
            extra = [item for item in found if ours[repr(item)] > theirs[repr(item)]]
            lacking = [item for item in expected if theirs[repr(item)] > ours[repr(item)]]
            return f"{subject}, without the entries that agree", extra, lacking
    return subject, found, expected


def _shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}..."

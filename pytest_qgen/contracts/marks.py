"""What every contract's tests share."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import pytest

F = TypeVar("F", bound=Callable[..., Any])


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
    return getattr(adapter, "absent", {})


def needs(adapter: object, capability: str) -> None:
    """Skip if the adapter declares the capability absent. One that it simply lacks will fail."""
    if capability in absences(adapter):
        reason = absences(adapter)[capability]
        if not reason:
            pytest.fail(f"absent[{capability!r}] needs a reason", pytrace=False)
        pytest.skip(f"no {capability}: {reason}")

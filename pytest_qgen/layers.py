"""What the markers do to a test. A test without them is left alone."""

import contextlib
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NoReturn

import pytest

if TYPE_CHECKING:
    from pytest_qgen.recording.recorder import Recorder


@dataclass
class Watch:
    """Our state for one test."""

    # Each fails the test when its phase ends, even if the code under test swallowed the exception.
    failures: list[str] = field(default_factory=list)
    failed: bool = False
    skipped: bool = False
    recorder: "Recorder | None" = None
    patches: contextlib.ExitStack = field(default_factory=contextlib.ExitStack)
    # Plain data, which travels with the test's reports from an xdist worker to the controller.
    outcome: dict[str, Any] = field(default_factory=dict)

    def fail(self, message: str) -> NoReturn:
        self.failures.append(message)
        pytest.fail(message, pytrace=False)


_WATCH = pytest.StashKey[Watch]()
_COLLECTED = pytest.StashKey[list[pytest.Item]]()


def watch(item: pytest.Item) -> Watch:
    return item.stash.setdefault(_WATCH, Watch())


def pytest_itemcollected(item: pytest.Item) -> None:
    item.config.stash.setdefault(_COLLECTED, []).append(item)  # Those deselected later, too.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item: pytest.Item) -> Generator[None, object, object]:
    try:
        return (yield)
    finally:
        if _WATCH in item.stash:  # An interrupted test has had no teardown.
            watch(item).patches.close()
            del item.stash[_WATCH]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item: pytest.Item) -> Generator[None]:
    try:
        _apply_markers(item)
        yield
    finally:
        _raise_swallowed(item)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    try:
        yield
    finally:
        _raise_swallowed(item)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item: pytest.Item) -> Generator[None]:
    try:
        yield
    finally:
        if state := item.stash.get(_WATCH, None):
            state.patches.close()
            if state.recorder:
                state.outcome["calls"] = state.recorder.counts()
        _raise_swallowed(item)
    if state and state.recorder and not state.failed:
        from pytest_qgen.recording.items import unplayed_recordings

        state.recorder.finish()
        ran = None if state.skipped else state.recorder
        # The first layer_b test also looks for cassettes whose test is gone.
        collected = item.config.stash.setdefault(_COLLECTED, [])
        state.outcome["unplayed"] = unplayed_recordings(item.config, ran, collected)
        collected.clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if state := item.stash.get(_WATCH, None):
        state.failed |= report.failed
        state.skipped |= report.skipped
        report.qgen = {"covers": _covered(item), **state.outcome}  # type: ignore[attr-defined]
        state.outcome.clear()
    return report


def _covered(item: pytest.Item) -> list[str]:
    marks = item.iter_markers("covers")
    return [name for mark in marks for name in mark.args if isinstance(name, str)]


def _apply_markers(item: pytest.Item) -> None:
    """A mistake is noted, not raised: pytest must begin its own set-up to be able to tear down."""
    for mark in item.iter_markers("covers"):
        state = watch(item)
        if not mark.args or not all(isinstance(name, str) and name for name in mark.args):
            state.failures.append('covers takes requirement ids, as in covers("QG-5.2")')
    layer_a, layer_b = item.get_closest_marker("layer_a"), item.get_closest_marker("layer_b")
    if layer_a and layer_b:
        watch(item).failures.append("A test is either layer_a or layer_b; remove one marker.")
    elif layer_a:
        from pytest_qgen.network import loopback_only

        state = watch(item)
        state.patches.enter_context(loopback_only(state.fail))
    elif layer_b:
        from pytest_qgen.recording.items import recorder_for

        state = watch(item)
        state.recorder = recorder_for(item, state.fail)
        state.patches.enter_context(state.recorder.intercepting())


def _raise_swallowed(item: pytest.Item) -> None:
    state = item.stash.get(_WATCH, None)
    if state and state.failures:
        first, *others = dict.fromkeys(state.failures)
        state.failures.clear()
        more = f"\n({len(others)} more like this in the same test.)" if others else ""
        raise pytest.fail.Exception(first + more, pytrace=False) from None

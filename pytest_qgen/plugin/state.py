"""What the plugin's hooks and fixtures know of a run and of each test, in pytest's stashes."""

import contextlib
import threading
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import pytest

if TYPE_CHECKING:
    from pytest_qgen.gateway.routing import Gateway
    from pytest_qgen.gateway.script import Script
    from pytest_qgen.models import FakeVLM
    from pytest_qgen.recording.recorder import Recorder


@dataclass
class ItemState:
    """Our state for one test."""

    # Each fails the test when its phase ends, even if the code under test swallowed the exception.
    failures: list[str] = field(default_factory=list)
    failed: bool = False
    skipped: bool = False
    # Set by a test that skips only after it has made all its calls, so that they are saved.
    ran_to_end: bool = False
    is_calling: bool = False
    fake: "FakeVLM | None" = None
    gateway: "Gateway | None" = None
    # The gateway's handler: the one in layer A, the other in layer B.
    script: "Script | None" = None
    recorder: "Recorder | None" = None
    patches: contextlib.ExitStack = field(default_factory=contextlib.ExitStack)
    # Plain data, which travels with the test's reports from an xdist worker to the controller.
    outcome: dict[str, Any] = field(default_factory=dict)

    def fail(self, message: str) -> NoReturn:
        """Fail the test, even if the code under test swallows the exception."""
        self.failures.append(message)
        # A pool of `multiprocessing` waits for ever if a worker raises what is no `Exception`.
        if type(threading.current_thread()).__name__ == "DummyProcess":
            raise AssertionError(message)
        pytest.fail(message, pytrace=False)


STATE = pytest.StashKey[ItemState]()
# On a node whose name differs from a sibling's only in letter case, which some file systems ignore.
HAS_CASE_TWIN = pytest.StashKey[bool]()
# Every test that was collected, whether it is selected or not.
ITEMS = pytest.StashKey[list[pytest.Item]]()
# For each module that was collected, whether all of it was.
MODULES = pytest.StashKey[dict[Path, bool]]()


def state_of(item: pytest.Item) -> ItemState:
    """Return our state for a running test."""
    return item.stash.setdefault(STATE, ItemState())


def warn(item: pytest.Item, message: str) -> None:
    """Give a warning that `-W error` does not turn into a failure."""
    with warnings.catch_warnings():
        warnings.simplefilter("always")
        item.warn(pytest.PytestWarning(message))

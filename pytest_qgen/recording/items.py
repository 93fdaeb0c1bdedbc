"""From pytest's items to their cassettes."""

from collections.abc import Callable, Sequence
from typing import Any, NoReturn, Protocol, runtime_checkable

import pytest

from pytest_qgen import settings
from pytest_qgen.case_twins import has_case_twin
from pytest_qgen.gateway.hosts import AllowedHosts
from pytest_qgen.recording.doubts import doubts
from pytest_qgen.recording.location import CassetteLocation
from pytest_qgen.recording.orphans import orphans
from pytest_qgen.recording.recorder import Recorder


@runtime_checkable
class WithoutModule(Protocol):
    """An item that no test file holds says where its cassettes lie, and what runs it again."""

    def cassette_location(self) -> CassetteLocation: ...

    def arguments(self) -> list[str]: ...


def recorder_for(
    item: pytest.Item, fail: Callable[[str], NoReturn], allowed: AllowedHosts
) -> Recorder:
    """Return the item's recorder. A mistake in its markers' arguments raises ValueError."""
    keep_errors = False
    for mark in item.iter_markers("layer_b"):
        if mark.args or mark.kwargs.keys() - {"allow_hosts", "record_errors"}:
            raise ValueError("layer_b takes only allow_hosts=[...] and record_errors=True")
        keep_errors |= bool(mark.kwargs.get("record_errors"))
    mode = settings.RECORD_MODE.text(item.config)
    return Recorder(
        _location(item), mode, _test_id(item), fail, allowed=allowed, keep_errors=keep_errors
    )


def test_ended(
    item: pytest.Item,
    recorder: Recorder,
    is_whole: bool,
    collected: Sequence[pytest.Item],
    outcome: dict[str, Any],
) -> list[str]:
    """Save what a test that has not failed recorded, and return the warnings about it.

    `is_whole` is false if it skipped on its way. `collected` is given to the first test alone.
    `outcome` takes plain data for the summary.
    """
    if is_whole:
        recorder.finish()
    outcome["unplayed"] = _unplayed(item.config, recorder if is_whole else None, collected)
    return list(doubts(recorder)) if is_whole else []


def _unplayed(
    config: pytest.Config, ran: Recorder | None, collected: Sequence[pytest.Item]
) -> dict[str, str]:
    """Say what a passing test left unplayed, and which cassettes no collected test has."""
    counts = ran.unplayed() if ran else {}
    found = {
        path: f"{count} calls; --record-mode=rewrite drops them" for path, count in counts.items()
    }
    if collected:
        in_part = config.getoption("lf", False) or any("::" in argument for argument in config.args)
        modules = set() if in_part else {item.path for item in collected}
        places = {_location(item) for item in collected if item.get_closest_marker("layer_b")}
        found |= dict.fromkeys(orphans(config.rootpath, places, modules), "its test is gone")
    return {path.relative_to(config.rootpath).as_posix(): what for path, what in found.items()}


def _test_id(item: pytest.Item) -> str:
    if isinstance(item, WithoutModule):
        return '" "'.join(item.arguments())  # The recorder's advice quotes the whole.
    here = item.config.invocation_params.dir
    module = item.path.relative_to(here) if item.path.is_relative_to(here) else item.path
    return "::".join([module.as_posix(), *_names(item)])


def _location(item: pytest.Item) -> CassetteLocation:
    if isinstance(item, WithoutModule):
        return item.cassette_location()
    root = item.config.rootpath
    return CassetteLocation.for_test(root, item.path, _names(item), has_case_twin(item))


def _names(item: pytest.Item) -> list[str]:
    return [node.name for node in item.listchain() if isinstance(node, pytest.Class | pytest.Item)]

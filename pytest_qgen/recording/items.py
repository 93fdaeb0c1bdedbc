"""From pytest's items to their cassettes."""

from collections.abc import Callable, Sequence
from typing import NoReturn, Protocol, runtime_checkable

import pytest

from pytest_qgen import settings
from pytest_qgen.recording.orphans import orphans
from pytest_qgen.recording.recorder import Recorder
from pytest_qgen.recording.shelf import Shelf


@runtime_checkable
class WithoutModule(Protocol):
    """An item that no test file holds says where its cassettes lie, and what runs it again."""

    def shelf(self) -> Shelf: ...

    def arguments(self) -> list[str]: ...


def recorder_for(item: pytest.Item, fail: Callable[[str], NoReturn]) -> Recorder:
    return Recorder(_shelf(item), settings.RECORD_MODE.text(item.config), _test_id(item), fail)


def unplayed_recordings(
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
        shelves = {_shelf(item) for item in collected if item.get_closest_marker("layer_b")}
        found |= dict.fromkeys(orphans(config.rootpath, shelves, modules), "its test is gone")
    return {path.relative_to(config.rootpath).as_posix(): what for path, what in found.items()}


def _test_id(item: pytest.Item) -> str:
    if isinstance(item, WithoutModule):
        return '" "'.join(item.arguments())  # The recorder's advice quotes the whole.
    here = item.config.invocation_params.dir
    module = item.path.relative_to(here) if item.path.is_relative_to(here) else item.path
    return "::".join([module.as_posix(), *_names(item)])


def _shelf(item: pytest.Item) -> Shelf:
    if isinstance(item, WithoutModule):
        return item.shelf()
    return Shelf.for_test(item.config.rootpath, item.path, _names(item))


def _names(item: pytest.Item) -> list[str]:
    return [node.name for node in item.listchain() if isinstance(node, pytest.Class | pytest.Item)]

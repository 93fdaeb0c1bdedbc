"""From pytest's items to their cassettes."""

import functools
import inspect
import json
import re
import shlex
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NoReturn, Protocol, runtime_checkable

import pytest

from pytest_qgen import settings
from pytest_qgen.formats.files import digest
from pytest_qgen.gateway.hosts import AllowedHosts
from pytest_qgen.plugin.state import HAS_CASE_TWIN, ITEMS, MODULES, state_of
from pytest_qgen.recording import matching
from pytest_qgen.recording.cassette import Options
from pytest_qgen.recording.location import CassetteLocation, Collected, Names, orphans
from pytest_qgen.recording.older import VcrCassette, vcr_paths
from pytest_qgen.recording.recorder import Recorder

_ORPHANS_LISTED = pytest.StashKey[bool]()
_MOST_ARGUMENTS = 8
_KEYWORDS = {"allow_hosts", "record_errors", "volatile", "not_secrets"}
_VCR_SUFFIXES = (".yaml", ".yml", ".json")
_VCR_CONTENT = rb'(?m)^(\xef\xbb\xbf)?interactions:|\A\W*("version": \d,\s*)?"interactions":'


@runtime_checkable
class WithoutModule(Protocol):
    """An item that no test file holds says where its cassettes lie, and what runs it again."""

    def cassette_location(self) -> CassetteLocation: ...

    def arguments(self) -> list[str]: ...


def recorder_for(
    item: pytest.Item, fail: Callable[[str], NoReturn], allowed: AllowedHosts
) -> Recorder:
    """Return the item's recorder. A mistake in its markers' arguments raises ValueError."""
    config, marks = item.config, list(item.iter_markers("layer_b"))
    named = [str(name) for mark in marks for name in mark.args]
    unknown = [name for mark in marks for name in mark.kwargs if name not in _KEYWORDS]
    if unknown := unknown + [repr(name) for name in named if not name.endswith(_VCR_SUFFIXES)]:
        raise ValueError(
            "layer_b takes only allow_hosts=[...], volatile=[...], not_secrets=[...], "
            f"record_errors=True, and the files of vcrpy's cassettes. Remove {', '.join(unknown)}."
        )
    options = Options(
        prune=settings.PRUNE.enabled(config),
        keep_errors=any(mark.kwargs.get("record_errors") for mark in marks),
        volatile=[
            *matching.compiled(_listed(marks, "volatile"), "volatile"),
            *matching.compiled(settings.VOLATILE.lines(config), settings.VOLATILE.ini),
        ],
        not_secrets=matching.compiled(_listed(marks, "not_secrets"), "not_secrets"),
        source=digest(item.path.read_bytes()) if item.path.is_file() else "",
    )
    return Recorder(
        _location(item),
        settings.RECORD_MODE.text(config),
        " ".join(map(quoted, _arguments(item))),
        fail,
        allowed=allowed,
        options=options,
        vcr_cassettes=functools.partial(_vcr_cassettes, item, named),
    )


def test_ended(
    item: pytest.Item,
    recorder: Recorder,
    is_whole: bool,
    outcome: dict[str, Any],
) -> list[str]:
    """Save what a test that has not failed recorded, and return the warnings about it.

    `is_whole` is false if it skipped on its way. `outcome` takes plain data for the summary.
    """
    config, unplayed = item.config, {}
    if is_whole:
        recorder.finish()
        for path, count in recorder.unplayed().items():
            name = path.relative_to(config.rootpath).as_posix()
            unplayed[name] = f"{count} calls; --qgen-prune drops them"
    if _ORPHANS_LISTED not in config.stash and not recorder.options.prune:
        config.stash[_ORPHANS_LISTED] = True
        unplayed |= dict.fromkeys(orphans_of(config), "its test is gone; --qgen-prune deletes it")
    outcome["unplayed"] = unplayed
    return list(_warnings(recorder)) if is_whole else []


def stand_in_for_vcr(item: pytest.Function) -> None:
    """pytest-recording's fixture `vcr` is None in a test without its marker."""
    is_asked_for = "vcr" in inspect.signature(item.function).parameters
    if (
        is_asked_for
        and item.funcargs.get("vcr", "") is None
        and (recorder := state_of(item).recorder)
    ):
        item.funcargs["vcr"] = recorder.vcr = VcrCassette()


def news_of(item: pytest.Item, report: pytest.TestReport) -> dict[str, Any]:
    """Tell the recorder how a phase or a subtest has ended, and return data for the summary."""
    state = state_of(item)
    if not (recorder := state.recorder):
        return {}
    recorder.ran_in_part |= report.skipped and not state.ran_to_end
    news: dict[str, Any] = {"arguments": _arguments(item)}
    if report.failed and recorder.miss:
        (miss, cassette), recorder.miss = recorder.miss, None
        news |= {"edit": miss.edit, "needs": cassette.no_endpoint}
        news["has_no_cassette"] = not cassette.file.sources()
    if report.when == "teardown":
        news["dropped"] = recorder.dropped_calls
        news["unsaved"] = recorder.note_failure() if state.failed or report.failed else 0
    return news


def orphans_of(config: pytest.Config) -> list[str]:
    """Return the cassettes whose test is gone, below the rootdir."""
    root, items = config.rootpath, config.stash.get(ITEMS, [])
    if not (root / "cassettes").is_dir():
        return []
    in_part = config.getoption("lf", False) or any("::" in argument for argument in config.args)
    whole = (path for path, is_whole in config.stash.get(MODULES, {}).items() if is_whole)
    tests: dict[Path, dict[Names, bool]] = {} if in_part else {path: {} for path in whole}
    for item in items:
        may_skip = any(mark.name in ("skip", "skipif") for mark in item.iter_markers())
        tests.get(item.path, {})[tuple(_names(item))] = may_skip
    places = {_location(item) for item in items if item.get_closest_marker("layer_b")}
    collected = Collected(places, {path.resolve(): names for path, names in tests.items()})
    return [path.relative_to(root).as_posix() for path in orphans(root, collected)]


def command_for(tests: list[list[str]], *options: str) -> str:
    """Return a command that runs these tests, each given by its arguments, and few others."""
    named = list(dict.fromkeys(argument for arguments in tests for argument in arguments))
    marked: list[str] = []

    def cut_at(sign: str) -> list[str]:
        return list(dict.fromkeys(n.partition(sign)[0] if ".py::" in n else n for n in named))

    if len(named) > _MOST_ARGUMENTS:
        named = cut_at("[")  # Their functions.
    if len(named) > _MOST_ARGUMENTS:
        named, marked = cut_at("::"), ["-m", "layer_b"]  # Their files.
    return " ".join(["pytest", *map(quoted, named), *marked, *options])


def quoted(argument: str) -> str:
    """Quote for a shell. Where double quotes will do, Windows' shells take the command too."""
    return shlex.quote(argument) if set(argument) & set('"$`\\!%') else f'"{argument}"'


def _warnings(recorder: Recorder) -> Iterator[str]:
    """Yield what can be seen in a fresh recording that may keep it from replaying."""
    for cassette in recorder.cassettes():
        if errors := cassette.retried():
            yield (
                f"{len(errors)} replies were left out of {cassette.file.path.name}, as they were "
                f"tried again (the first: HTTP {errors[0].status}). If the test is about these "
                "errors, mark it layer_b(record_errors=True)."
            )
    fresh = {
        value: (pattern, call)
        for call in reversed(recorder.live_calls())
        for pattern, value in matching.fresh_values(
            matching.request_key(call.request.stored, recorder.options.volatile)
        )
    }
    # What a reply has said before will be said again in a replay.
    asked = set()
    for call in (c for cassette in recorder.cassettes() for c in cassette.calls) if fresh else ():
        asked |= {value for _, value in matching.fresh_values(json.dumps(call.request.stored))}
        said = matching.fresh_values(json.dumps(call.exchange.response)) if call.exchange else ()
        for value in {value for _, value in said} - asked:
            fresh.pop(value, None)
    for pattern, (value, call) in {p: (v, c) for v, (p, c) in fresh.items()}.items():
        yield (
            f"{call.what} seems to hold {matching.USUAL[pattern]} ({value}). If that changes from "
            f"run to run, the request will not replay: {matching.advice_for([pattern])}."
        )


def _listed(marks: list[pytest.Mark], keyword: str) -> Iterator[object]:
    for mark in marks:
        given = mark.kwargs.get(keyword, [])
        yield from given if isinstance(given, list | tuple) else [given]


def _vcr_cassettes(item: pytest.Item, named: list[str]) -> list[Path]:
    """This is asked at the first request, when pytest-recording's fixtures have been set up."""
    folder = item.path.parent / "cassettes" / item.path.stem
    folder = Path(getattr(item, "funcargs", {}).get("vcr_cassette_dir", folder))
    name = ".".join(_names(item)[-2:])
    if (default := item.get_closest_marker("default_cassette")) and default.args:
        name = str(default.args[0])
    bases = folder, item.path.parent, item.config.rootpath
    choices = [vcr_paths(folder, name), *([base / file for base in bases] for file in named)]
    found = (next(filter(_is_of_vcr, paths), None) for paths in choices)
    return list(dict.fromkeys(filter(None, found)))


def _is_of_vcr(path: Path) -> bool:
    try:
        return re.search(_VCR_CONTENT, path.read_bytes()) is not None
    except OSError:
        return False


def _arguments(item: pytest.Item) -> list[str]:
    if isinstance(item, WithoutModule):
        return item.arguments()
    here = item.config.invocation_params.dir
    module = item.path.relative_to(here) if item.path.is_relative_to(here) else item.path
    return ["::".join([module.as_posix(), *_names(item)])]


def _location(item: pytest.Item) -> CassetteLocation:
    if isinstance(item, WithoutModule):
        return item.cassette_location()
    has_twin = any(HAS_CASE_TWIN in node.stash for node in item.listchain())
    return CassetteLocation.for_test(item.config.rootpath, item.path, _names(item), has_twin)


def _names(item: pytest.Item) -> list[str]:
    return [node.name for node in item.listchain() if isinstance(node, pytest.Class | pytest.Item)]

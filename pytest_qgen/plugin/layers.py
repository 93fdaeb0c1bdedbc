"""What the markers do: each marked test gets a gateway. A test without them is left alone."""

import contextlib
import re
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import TYPE_CHECKING, NoReturn

import pytest

from pytest_qgen import settings
from pytest_qgen.plugin.marked import has_marked_tests, keys_for_clients
from pytest_qgen.plugin.state import STATE, ItemState, state_of, warn

if TYPE_CHECKING:
    from pytest_qgen.gateway.hosts import AllowedHosts
    from pytest_qgen.gateway.routing import Gateway
    from pytest_qgen.gateway.script import Script
    from pytest_qgen.recording.recorder import Recorder

_LAYER_A_ADVICE = (
    "A layer_a test reaches no model and nothing beyond loopback. Take the fixture fake_vlm or "
    "fake_embedder, mark the test layer_b to have its calls recorded, or let this through with "
    'layer_a(allow_hosts=["{host}"]).'
)
_SETTING_ADVICE = "To let it through, add {host} to the setting qgen_allow_hosts."


_RUNNING = pytest.StashKey[pytest.Item]()
# For each fixture that the run's marked tests use, by name: the markers of those tests.
_MARKED_FIXTURES = pytest.StashKey[dict[str, list[pytest.Mark]]]()
# The place in `sockets.listening` at which this run's servers begin.
_FIRST_SERVER = pytest.StashKey[int]()


@pytest.hookimpl(wrapper=True)
def pytest_collection(session: pytest.Session) -> Generator[None, object, object]:
    with keys_for_clients(session.config):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    """Nothing is sent while a module with marked tests is imported."""
    if not (isinstance(collector, pytest.Module) and has_marked_tests(collector.path)):
        return (yield)
    from pytest_qgen.gateway import door
    from pytest_qgen.gateway.outcomes import Refused

    stopped: list[str] = []

    def refuse(message: str) -> NoReturn:
        stopped.append(message)
        raise Refused(message)

    advice = (
        f"{collector.path.name} has marked tests, so nothing is sent while it is imported. Make "
        f"the call in a test or a fixture. {_SETTING_ADVICE}"
    )
    with door.opened(_without_a_model(collector.config, refuse, advice)):
        report = yield
    if report.failed and stopped:
        report.sections.append(("qgen", stopped[0]))
    return report


def pytest_collection_finish(session: pytest.Session) -> None:
    fixtures = session.config.stash[_MARKED_FIXTURES] = {}
    for item in session.items:
        if marks := _layer_marks(item):
            _first_server(session.config)
            for name in getattr(item, "fixturenames", ()):
                fixtures.setdefault(name, []).extend(marks)


def pytest_unconfigure(config: pytest.Config) -> None:
    """An exit hook may send what a marked test left in a buffer."""
    if _FIRST_SERVER in config.stash:
        from pytest_qgen.gateway import door
        from pytest_qgen.gateway.outcomes import Refused

        def refuse(message: str) -> NoReturn:
            print(f"qgen: {message}", file=sys.stderr)
            raise Refused(message)

        advice = f"Nothing is sent at the exit of a run with marked tests. {_SETTING_ADVICE}"
        door.open_at_exit(_without_a_model(config, refuse, advice))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item: pytest.Item) -> Generator[None, object, object]:
    item.config.stash[_RUNNING] = item
    try:
        return (yield)
    finally:
        del item.config.stash[_RUNNING]
        _forget(item)  # An interrupted test has had no teardown.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item: pytest.Item) -> Generator[None]:
    _forget(item)  # A test that is run again starts afresh.
    try:
        _apply_markers(item)
        yield
    finally:
        _raise_swallowed(item)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    state = item.stash.get(STATE, None) or ItemState()
    state.is_calling = True
    try:
        yield
        if state.fake and not state.failures:
            unmet, left_over = state.fake.unmet()
            state.failures += unmet
            for message in left_over:
                warn(item, message)
    finally:
        state.is_calling = False
        _raise_swallowed(item)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item: pytest.Item) -> Generator[None]:
    try:
        yield
    finally:
        if state := item.stash.get(STATE, None):
            state.patches.close()
            if state.recorder:
                state.outcome["calls"] = state.recorder.counts()
        _raise_swallowed(item)
    if state and state.recorder and not state.failed:
        from pytest_qgen.plugin.cassettes import test_ended

        is_whole = state.ran_to_end or not state.skipped
        for message in test_ended(item, state.recorder, is_whole, state.outcome):
            warn(item, message)


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(
    fixturedef: pytest.FixtureDef[object], request: pytest.FixtureRequest
) -> Generator[None, object, object]:
    """A fixture of a wider scope may begin in one test and end in another, marked or not."""
    config, name = request.config, fixturedef.argname
    if fixturedef.scope == "function" or _FIRST_SERVER not in config.stash:
        return (yield)
    item = config.stash.get(_RUNNING, None)
    recorder = item and STATE in item.stash and state_of(item).recorder
    calls_before = len(recorder.live_calls()) if recorder else 0
    teardown = contextlib.ExitStack()
    # Finalizers run last to first, so these two enclose the fixture's own.
    request.addfinalizer(teardown.close)
    try:
        with _as_shared_fixture(config, name):
            return (yield)
    finally:
        request.addfinalizer(lambda: teardown.enter_context(_as_shared_fixture(config, name)))
        if item and recorder and len(recorder.live_calls()) > calls_before:
            warn(
                item,
                f"The calls of the {fixturedef.scope}-scoped fixture {name} replay only while this "
                "test is the first to use it. Make them in a function-scoped fixture.",
            )


@contextlib.contextmanager
def _as_shared_fixture(config: pytest.Config, name: str) -> Iterator[None]:
    """Its threads serve whichever test runs. If a marked test uses it, it is never left alone."""
    from pytest_qgen.gateway import current, door

    item = config.stash.get(_RUNNING, None)
    with contextlib.ExitStack() as stack:
        stack.enter_context(current.owned_by(None))
        marks = config.stash[_MARKED_FIXTURES].get(name)
        if item and marks and not _layer_marks(item):
            advice = (
                f"The fixture {name} serves marked tests too, so it fetches nothing live. Make its "
                f"calls in a function-scoped fixture. {_SETTING_ADVICE}"
            )
            gateway = _without_a_model(config, state_of(item).fail, advice, marks)
            stack.enter_context(door.opened(gateway))
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if state := item.stash.get(STATE, None):
        state.failed |= report.failed
        state.skipped |= report.skipped and not state.is_calling  # A subtest's skip ends no test.
        report.qgen = {"covers": _covered(item), **state.outcome}  # type: ignore[attr-defined]
        state.outcome.clear()
    return report


def _covered(item: pytest.Item) -> list[str]:
    marks = item.iter_markers("covers")
    return [name for mark in marks for name in mark.args if isinstance(name, str)]


def _layer_marks(item: pytest.Item) -> list[pytest.Mark]:
    if not getattr(item, "needs_gateway", True):
        return []
    return [mark for mark in item.iter_markers() if mark.name in ("layer_a", "layer_b")]


def _apply_markers(item: pytest.Item) -> None:
    """A mistake is noted, not raised: pytest must begin its own set-up to be able to tear down."""
    for mark in item.iter_markers("covers"):
        state = state_of(item)
        if not mark.args or not all(isinstance(name, str) and name for name in mark.args):
            state.failures.append('covers takes requirement ids, as in covers("QG-5.2")')
    if not (marks := _layer_marks(item)):
        return
    from pytest_qgen.gateway import current, door, keys
    from pytest_qgen.gateway.routing import Gateway
    from pytest_qgen.gateway.script import Script

    state, first_server = state_of(item), _first_server(item.config)
    try:
        handler = _handler(item, marks, state)
    except ValueError as mistake:
        state.failures.append(str(mistake))
        handler = Script(state.fail, _LAYER_A_ADVICE, first_server=first_server)
    state.gateway = Gateway(handler, state.fail, item.nodeid)
    recorder = state.recorder
    also = recorder.credential_names() if recorder else []
    keep_real = recorder is not None and recorder.can_record()
    state.patches.enter_context(keys.placeholders(keep_real=keep_real, also=also))
    state.patches.enter_context(door.opened(state.gateway))
    state.patches.enter_context(current.owned_by(state.gateway))


def _handler(item: pytest.Item, marks: list[pytest.Mark], state: ItemState) -> "Script | Recorder":
    """Return what answers the test's requests. A mistake in its markers raises ValueError."""
    if len({mark.name for mark in marks}) > 1:
        raise ValueError("A test is either layer_a or layer_b; remove one marker.")
    allowed = _allowed_hosts(item.config, marks)
    if marks[0].name == "layer_b":
        from pytest_qgen.plugin.cassettes import recorder_for

        state.recorder = recorder_for(item, state.fail, allowed)
        state.patches.callback(state.recorder.close)
        return state.recorder
    from pytest_qgen.gateway.script import Script

    if any(mark.args or mark.kwargs.keys() - {"allow_hosts"} for mark in marks):
        raise ValueError("layer_a takes only allow_hosts=[...]")
    state.script = Script(state.fail, _LAYER_A_ADVICE, allowed, _first_server(item.config))
    return state.script


def _allowed_hosts(config: pytest.Config, marks: Sequence[pytest.Mark]) -> "AllowedHosts":
    from pytest_qgen.gateway.hosts import AllowedHosts

    hosts = [settings.ALLOW_HOSTS.text(config)]
    for mark in marks:
        given = mark.kwargs.get("allow_hosts") or []
        hosts += given if isinstance(given, list | tuple | set | frozenset) else [given]
    try:
        return AllowedHosts(re.findall(r"[^,\s]+", " ".join(hosts)))
    except (TypeError, ValueError) as error:
        raise ValueError(f'allow_hosts takes names such as "example.org:8443": {error}') from None


def _without_a_model(
    config: pytest.Config,
    fail: Callable[[str], NoReturn],
    advice: str,
    marks: Sequence[pytest.Mark] = (),
) -> "Gateway":
    """Return a gateway for what no marked test runs, but those with `marks` depend on."""
    from pytest_qgen.gateway.routing import Gateway
    from pytest_qgen.gateway.script import Script

    try:
        allowed = _allowed_hosts(config, marks)
    except ValueError:  # Each marked test reports it.
        allowed = None
    script = Script(fail, advice, allowed, _first_server(config))
    script.spares_loopback = all(mark.name == "layer_a" for mark in marks)
    return Gateway(script, fail, "a marked test")


def _first_server(config: pytest.Config) -> int:
    """From the first call on, the servers that this process starts are noted."""
    if _FIRST_SERVER not in config.stash:
        from pytest_qgen.gateway import imports, sockets

        imports.patch_libraries()
        config.stash[_FIRST_SERVER] = len(sockets.listening)
    return config.stash[_FIRST_SERVER]


def _forget(item: pytest.Item) -> None:
    if STATE in item.stash:
        state_of(item).patches.close()
        del item.stash[STATE]


def _raise_swallowed(item: pytest.Item) -> None:
    state = item.stash.get(STATE, None)
    if state and state.failures:
        first, *others = dict.fromkeys(state.failures)
        state.failures.clear()
        more = f"\n({len(others)} more like this in the same test.)" if others else ""
        raise pytest.fail.Exception(first + more, pytrace=False) from None

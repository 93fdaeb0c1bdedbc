"""What every contract does around its tests: it checks the adapter, and words the failures."""

import difflib
import inspect
import re
from collections.abc import Collection, Generator, Iterator, Mapping
from typing import ClassVar

import pytest

from pytest_qgen.contracts.marks import absences

_PLUGIN_NAME = "qgen-contract-failures"
_KNOWN_FAILURE = pytest.StashKey[tuple[str, str]]()
_SUGGESTED_CHARACTERS = 200
# What differs between two failures of one cause: the test's own folder, a port, an address.
_INCIDENTAL = re.compile(r"pytest-\d+[/\\](popen-gw\d+[/\\])?[\w-]+|127\.0\.0\.1:\d+|0x[0-9a-f]+")


class Contract:
    """The base of every contract.

    A test's docstring opens with one sentence on what must hold, and its failure shows that
    sentence first. The adapter may have two mappings:

    - `absent` gives the reason for each capability that it does without. Its tests are skipped.
    - `known_failures` gives each test, with or without `[parameters]`, a pair: the reason, and
      words of its failure, in which `...` stands for any text. A failure with those words is an
      xfail. Any other fails the run, and so does a pass. The test class may have this mapping too.
    """

    # Set by each contract: the fixture that gives its adapter, and the names that `absent` takes.
    adapter_fixture: ClassVar[str]
    capabilities: ClassVar[Collection[str]] = ()

    @pytest.fixture(autouse=True)
    def _apply_declarations(self, request: pytest.FixtureRequest) -> None:
        plugins = request.config.pluginmanager
        if not plugins.has_plugin(_PLUGIN_NAME):
            plugins.register(_FailureWording(), _PLUGIN_NAME)
        known = dict(getattr(self, "known_failures", {}))
        # One class may inherit several contracts.
        for contract in type(self).__mro__:
            if (name := vars(contract).get("adapter_fixture")) in request.fixturenames:
                adapter = request.getfixturevalue(name)
                capabilities = getattr(contract, "capabilities", ())
                _check_names("absent", absences(adapter), "capability", capabilities)
                known |= getattr(adapter, "known_failures", {})
        # A single text serves as both.
        known = {name: (v, v) if isinstance(v, str) else v for name, v in known.items()}
        if known:
            tests = {name.partition("[")[0]: reason for name, (reason, _) in known.items()}
            _check_names("known_failures", tests, "test", set(_test_names(Contract)))
        if failure := known.get(request.node.name) or known.get(request.node.originalname):
            request.node.stash[_KNOWN_FAILURE] = failure


def _test_names(contract: type[object]) -> Iterator[str]:
    """Of every contract, since one adapter may serve several."""
    yield from (name for name in dir(contract) if name.startswith("test"))
    for subclass in contract.__subclasses__():
        yield from _test_names(subclass)


def _check_names(field: str, given: Mapping[str, str], kind: str, valid: Collection[str]) -> None:
    for name, reason in given.items():
        if name not in valid:
            close = difflib.get_close_matches(name, valid, 1)
            hint = f"; did you mean {close[0]!r}?" if close else "."
            message = f"{field} names {name!r}, which is no {kind} of the contract{hint}"
            if kind == "capability":
                message += f" There are: {', '.join(sorted(valid)) or 'none'}."
            pytest.fail(message, pytrace=False)
        if not reason:
            pytest.fail(f"{field}[{name!r}] needs a reason", pytrace=False)


class _FailureWording:
    """Excuses known failures. Opens others with what must hold, and shows a cause in full once."""

    def __init__(self) -> None:
        self.first_test: dict[tuple[object, ...], str] = {}

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        if _KNOWN_FAILURE not in item.stash:
            return (yield)
        reason, words = item.stash[_KNOWN_FAILURE]
        try:
            yield
        except (Exception, pytest.fail.Exception) as error:
            kind = "" if isinstance(error, AssertionError) else f"{type(error).__name__}: "
            said = " ".join(f"{kind}{error}".split())
            parts = [re.escape(part.strip()) for part in " ".join(words.split()).split("...")]
            if any(parts) and re.search(".*".join(parts), said):
                pytest.xfail(f"known failure: {reason}")
            entry = (reason, _INCIDENTAL.sub("...", said)[:_SUGGESTED_CHARACTERS])
            error.add_note(
                f"This is not the known failure, which says {words!r}. "
                f"If the cause is the same, declare it as\n    {item.name!r}: {entry!r}"
            )
            raise
        pytest.fail(f"[XPASS(strict)] known failure: {reason}; take it off the list", pytrace=False)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        ours = isinstance(item, pytest.Function) and isinstance(item.instance, Contract)
        excused = (pytest.skip.Exception, pytest.xfail.Exception)
        if not (ours and call.excinfo) or call.excinfo.errisinstance(excused):
            return (yield)
        assert isinstance(item, pytest.Function)
        error, said, place = call.excinfo.value, call.excinfo.exconly(), call.excinfo.traceback[-1]
        if sentence := " ".join((inspect.getdoc(item.function) or "").split("\n\n")[0].split()):
            if isinstance(error, AssertionError):
                error.args = (f"{sentence}\n{error}",)
            elif call.when == "call":
                error.add_note(f"What must hold: {sentence}")
        report = yield
        if report.failed:
            cause = (item.cls, place.path, place.lineno, _INCIDENTAL.sub("", said))
            if (first := self.first_test.setdefault(cause, item.name)) != item.name:
                report.longrepr = f"The same cause as in {first}.\n{sentence}".strip()
        return report

"""Breaking the reference from outside, and asking the acceptance suite what it thinks."""

import inspect
import types
from pathlib import Path

from tests.support.real_data import ROOT


def rewrite(monkeypatch, module, old, new):
    """Run the module's functions as if its source said `new` in the one place that says `old`."""
    source = inspect.getsource(module)
    assert source.count(old) == 1, f"{module.__name__} has {old!r} {source.count(old)} times"
    changed = {
        code.co_qualname: code
        for code in _codes(compile(source.replace(old, new), module.__file__, "exec"))
    }
    classes = (value for value in vars(module).values() if inspect.isclass(value))
    for value in [*vars(module).values(), *(v for cls in classes for v in vars(cls).values())]:
        is_own = inspect.isfunction(value) and value.__code__.co_filename == module.__file__
        if is_own and value.__qualname__ in changed:
            monkeypatch.setattr(value, "__code__", changed[value.__qualname__])


def _codes(code):
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield constant
            yield from _codes(constant)


def failures_under(pytester, tests, requirement):
    """Run the acceptance tests that cover the requirement, in this process, until one fails."""

    class OnlyCovering:
        def pytest_collection_modifyitems(self, items):
            marks = {item: list(item.iter_markers("covers")) for item in items}
            items[:] = [item for item in items if any(requirement in m.args for m in marks[item])]

    target = Path(ROOT, "tests", "acceptance", tests)
    options = ("-x", "-m", "layer_a", "-p", "no:cacheprovider", "--tb=line")
    run = pytester.inline_run(
        target, *options, f"--basetemp={pytester.path / 'inner'}", plugins=[OnlyCovering()]
    )
    assert not run.getfailedcollections()
    return [report for report in run.getreports("pytest_runtest_logreport") if report.failed]

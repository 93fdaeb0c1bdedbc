"""Breaking the reference from outside, and asking the acceptance suite what it thinks."""

import inspect
import types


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


class _Judge:
    """Runs only the model-free tests of one requirement, and keeps what they raise."""

    def __init__(self, requirement):
        self.requirement, self.raised = requirement, []

    def pytest_collection_modifyitems(self, items):
        items[:] = [
            item
            for item in items
            if item.get_closest_marker("layer_a")
            and any(self.requirement in mark.args for mark in item.iter_markers("covers"))
        ]

    def pytest_exception_interact(self, call):
        self.raised.append((call.when, call.excinfo.type))


def judged(project, suite, requirement):
    """Run a class of acceptance tests in this process, until one fails."""
    module, _, name = suite.partition("::")
    project.makepyfile(test_suite=f"from tests.acceptance.{module} import {name}")
    judge = _Judge(requirement)
    return project.runpytest_inprocess("-x", "--tb=line", plugins=[judge]), judge.raised

"""Telling that a file has marked tests before it is imported, and what its import gets for that."""

import contextlib
import functools
import os
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import FrameType

import pytest

# A contract's tests are marked in the class that the file imports.
_MARKED = re.compile(rb"mark\.layer_[ab]\b|pytest_qgen\.contracts")
_TEST_FILE = re.compile(r"test_.*\.py|.*_test\.py|conftest\.py")
_NO_TESTS_THERE = re.compile(r"\..*|node_modules|site-packages|venv|build|dist")
# A client that is built at import refuses to start without its key.
_CLIENT_KEY = re.compile(
    r"(OPENAI|AZURE_OPENAI|ANTHROPIC|GEMINI|OPENROUTER|GROQ|MISTRAL|DEEPSEEK)_API_KEY"
)


def has_marked_tests(file: Path) -> bool:
    """Does the file's text use a layer's marker?"""
    try:
        return _MARKED.search(file.read_bytes()) is not None
    except OSError:  # pytest will report it.
        return False


@functools.cache
def _uses_the_layers(root: Path) -> bool:
    for folder, folders, files in os.walk(root):
        folders[:] = [name for name in folders if not _NO_TESTS_THERE.fullmatch(name)]
        if any(has_marked_tests(Path(folder, n)) for n in files if _TEST_FILE.fullmatch(n)):
            return True
    return False


@contextlib.contextmanager
def keys_for_clients(config: pytest.Config) -> Iterator[None]:
    """Give a placeholder to whoever would fail for want of a key, if the project has marked tests.

    Setting the variable would not do: `load_dotenv()` would leave the real key out, and
    `skipif(not os.getenv(...))` would let a live test run.
    """
    usual = type(os.environ)

    def look_up(environ: object, name: str) -> str:
        try:
            return str(read(environ, name))
        except KeyError:
            is_needed = _CLIENT_KEY.fullmatch(name) and _cannot_do_without(sys._getframe(1))
            if not (is_needed and _uses_the_layers(config.rootpath)):
                raise
        from pytest_qgen.gateway.keys import placeholder

        return placeholder(name)

    read: Callable[..., object] = usual.__getitem__
    os.environ.__class__ = type(usual.__name__, (usual,), {"__getitem__": look_up})
    try:
        yield
    finally:
        os.environ.__class__ = usual


def _cannot_do_without(frame: FrameType) -> bool:
    """`os.environ[name]` would raise, and so would the client library that calls `get`."""
    asked = ""
    while frame.f_back and frame.f_globals.get("__name__") in ("os", "collections.abc"):
        asked, frame = frame.f_code.co_name, frame.f_back
    is_library = re.search(r"(site|dist)-packages", frame.f_code.co_filename)
    return not asked or (asked in ("get", "getenv") and is_library is not None)

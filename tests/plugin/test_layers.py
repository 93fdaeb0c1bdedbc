import json
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from unittest import mock

import pytest

from pytest_qgen.gateway.hosts import is_loopback
from tests.support.web import Cassettes, Stopped


@pytest.fixture
def unplugged(monkeypatch):
    """Stand-ins below the guard, so that no test here can reach anything, even if it is broken."""
    reached = []
    for name in ("connect", "connect_ex", "sendto"):
        monkeypatch.setattr(socket.socket, name, lambda sock, *args: reached.append(args[-1]))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *args, **kw: reached.append(args) or [])
    return reached


@pytest.mark.parametrize(
    "attempt",
    [
        "socket.socket().connect(('model.invalid', 443))",
        "socket.socket().connect_ex(('model.invalid', 443))",
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'', ('model.invalid', 53))",
        "socket.create_connection(('model.invalid', 443))",
    ],
)
def test_layer_a_fails_on_a_connection_even_if_it_is_swallowed(project, unplugged, attempt):
    project.makepyfile(f"""
        import contextlib, socket, pytest

        @pytest.mark.layer_a
        def test_guarded():
            with contextlib.suppress(BaseException):
                {attempt}

        def test_unmarked_is_left_alone():
            socket.getaddrinfo("other.invalid", 1)
    """)
    result = project.runpytest()
    result.assert_outcomes(failed=1, passed=1)
    result.stdout.fnmatch_lines(["A connection to model.invalid was stopped. A layer_a test *"])
    assert unplugged == [("other.invalid", 1)]


def test_the_event_loop_of_windows_is_guarded_too(tmp_path):
    loop, sock = mock.Mock(), mock.Mock(family=socket.AF_INET)  # Neither can reach anything.
    with Cassettes(tmp_path).run(), pytest.raises(Stopped, match="invalid"):
        BaseProactorEventLoop.sock_connect(loop, sock, ("model.invalid", 443)).close()


def test_layer_a_may_use_loopback(project, server):
    project.makepyfile(f"""
        import socket, pytest

        @pytest.mark.layer_a
        def test_local():
            socket.create_connection(("127.0.0.1", {server.server_port})).close()
    """)
    project.runpytest().assert_outcomes(passed=1)


def test_what_counts_as_loopback():
    assert all(map(is_loopback, ["localhost", b"127.0.0.9", "::1", "::ffff:127.0.0.1", None]))
    assert not any(map(is_loopback, ["192.0.2.1", "2001:db8::1", "localhost.invalid"]))


@pytest.mark.parametrize(
    ("marks", "fixtures", "message"),
    [
        ("pytest.mark.covers()", "", "covers takes requirement ids*"),
        ("pytest.mark.covers(5.2)", "", "covers takes requirement ids*"),
        ("[pytest.mark.layer_a, pytest.mark.layer_b]", "", "A test is either layer_a or layer_b*"),
        ("pytest.mark.layer_a", "vlm", "vlm is a real model. Mark the test layer_b*"),
    ],
)
def test_misuse_is_named(project, marks, fixtures, message):
    project.makepyfile(f"import pytest\npytestmark = {marks}\ndef test_it({fixtures}): pass")
    result = project.runpytest()
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines([message])


@pytest.mark.parametrize("workers", ["-n0", "-n2"])
def test_requirement_takes_the_worst_status_of_its_tests(project, workers):
    project.makepyfile("""
        import pytest
        covers = pytest.mark.covers

        @pytest.fixture
        def broken_teardown():
            yield
            raise OSError

        @covers("R-1", "R-2")
        def test_passes(): pass
        @covers("R-2")
        def test_fails(): assert False
        @covers("R-1", "R-10")
        @pytest.mark.skip
        def test_skipped(): pass
        @covers("R-3")
        def test_errors(broken_teardown): pass
        @covers("R-4")
        @pytest.mark.xfail
        def test_known(): assert False
    """)
    result = project.runpytest_subprocess(workers, "--qgen-report=a.json", "--qgen-report=b/c.json")
    result.stdout.fnmatch_lines(
        ["requirements: 2 failed (R-2, R-3), 1 xfailed (R-4), 1 passed, 1 skipped (R-10)"]
    )
    for name in ("a.json", "b/c.json"):
        statuses = json.loads((project.path / name).read_bytes())["requirements"]
        assert list(statuses.values()) == ["passed", "failed", "failed", "xfailed", "skipped"]


def test_fake_that_runs_dry_fails_the_test_even_if_swallowed(project):
    project.makepyfile("""
        import contextlib

        async def test_it(fake_vlm):
            with contextlib.suppress(BaseException):
                await fake_vlm.chat([{"role": "user", "content": "Hello"}])
    """)
    result = project.runpytest()
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["The fake model has no reply left at call 1 *'Hello'"])


def test_vault_and_store_are_fresh_for_each_test(project):
    project.makepyfile("""
        import pytest

        @pytest.mark.parametrize("turn", [1, 2])
        def test_it(vault, store, turn):
            assert len(list((vault / "System/PaperForge/ocr").iterdir())) == 13
            (vault / "paperforge.json").unlink()
            store.record_item("a", "r", "s", "v", None, "Counting Problem", None, 1, "?", None)
    """)
    project.runpytest().assert_outcomes(passed=2)


def test_a_setting_names_the_store(project):
    project.syspathinsert()
    project.makepyfile(
        mine="class Store:\n  def __init__(self, path): pass\n  def close(self): pass",
        test_it="def test_it(store): assert type(store).__module__ == 'mine'",
    )
    project.runpytest("-o", "qgen_store=mine:Store").assert_outcomes(passed=1)
    result = project.runpytest("-o", "qgen_store=mine:Typo")
    result.stdout.fnmatch_lines(["qgen_store is 'mine:Typo', which cannot be imported*"])


def test_unused_plugin_collects_says_and_imports_nothing(project):
    project.makepyfile("""
        import sys

        def test_it():
            heavy = {"openai", "vcr", "msgspec", "numpy", "yaml", "filelock", "qgen_reference"}
            assert not heavy & sys.modules.keys()
    """)
    result = project.runpytest_subprocess("-q")
    result.assert_outcomes(passed=1)
    assert "qgen" not in result.stdout.str()
    assert not (project.path / "cassettes").exists()


@pytest.mark.parametrize("folder", [".", "deeper"])
def test_neighbour_keeps_its_own_record_mode(project, folder):
    option = "parser.addoption('--record-mode', default='replay', choices=['replay', 'record'])"
    files = {
        "conftest": f"def pytest_addoption(parser): {option}",
        "test_it": "def test_it(): pass",
    }
    project.makepyfile(**{f"{folder}/{name}": text for name, text in files.items()})
    project.runpytest("-pno:recording").assert_outcomes(passed=1)


def test_neighbour_may_make_warnings_errors(project):
    project.makeini("[pytest]")
    project.makepyfile("def test_it(): pass")
    project.runpytest_subprocess("-Werror").assert_outcomes(passed=1)

"""Which gateway is in charge of the code that is running, in any thread or process."""

import contextlib
import functools
import os
import threading
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, Protocol

from pytest_qgen.gateway import imports
from pytest_qgen.gateway.outcomes import Outcome, is_sending, on_their_way

if TYPE_CHECKING:
    from pytest_qgen.formats.http import HttpRequest


class Authority(Protocol):
    """A test's gateway or, in a child process, the line to it."""

    is_closed: bool

    def route(self, request: "HttpRequest") -> Outcome:
        """Decide on a request that a library is about to send."""

    def check_request(self, request: "HttpRequest") -> None:
        """Stop a request that was only seen at the socket, unless it is let through."""

    def check_connection(self, names: list[str], port: int | None) -> None:
        """Stop a connection beyond loopback, unless one of the host's names is allowed."""

    def port_for_children(self) -> int:
        """Return the loopback port at which other processes reach this gateway."""


class _State:
    running: Authority | None = None
    test_thread = threading.main_thread().ident


# The gateway of the test that has set this work going. Without one, it serves the running test.
_owner: ContextVar[Authority | None] = ContextVar("qgen_owner", default=None)


def current() -> Authority | None:
    """Return who decides on this code's requests. None means that they are left alone."""
    if is_sending():
        return None
    # An event loop that is kept between tests may run this thread in an old context.
    owner = None if threading.get_ident() == _State.test_thread else _owner.get()
    return owner or running()


def running() -> Authority | None:
    """Return the gateway of the running test."""
    if _State.running is None and imports.joined_port:
        from pytest_qgen.gateway.remote import Remote

        return Remote(imports.joined_port)
    return _State.running


@contextlib.contextmanager
def in_charge(gateway: Authority) -> Iterator[None]:
    """Give this gateway every request of the process, except those of what others left behind."""
    imports.patch_libraries()
    _follow_threads()
    outer, _State.running, _State.test_thread = _State.running, gateway, threading.get_ident()
    try:
        yield
    finally:
        _State.running = outer


def stay_in_charge(gateway: Authority) -> None:
    """Give this gateway every request until the process ends."""
    _State.running = gateway


@contextlib.contextmanager
def owned_by(gateway: Authority | None) -> Iterator[None]:
    """Tie the threads that start meanwhile to a gateway, or with None to whichever test runs."""
    outer = _owner.get()
    _owner.set(gateway)
    try:
        yield
    finally:
        _owner.set(outer)


def _run_for(owner: Authority | None, work: Callable[..., Any], /, *args: Any, **named: Any) -> Any:
    with owned_by(owner):
        return work(*args, **named)


@functools.cache
def _follow_threads() -> None:
    """Work belongs to whoever starts its thread, submits it to a pool, or puts it in a queue."""
    from concurrent.futures import ThreadPoolExecutor
    from queue import Queue

    start, put, get = threading.Thread.start, Queue.put, Queue.get
    submit: Any = ThreadPoolExecutor.submit

    @functools.wraps(start)
    def owned_start(thread: threading.Thread) -> None:
        if owner := _owner.get():
            vars(thread)["run"] = functools.partial(_run_for, owner, thread.run)
        start(thread)

    @functools.wraps(submit)
    def owned_submit(pool: Any, work: Callable[..., Any], /, *args: Any, **named: Any) -> Any:
        if type(pool).__name__ == "InterpreterPoolExecutor":  # It would pickle the gateway.
            return submit(pool, work, *args, **named)
        return submit(pool, _run_for, _owner.get(), work, *args, **named)

    @functools.wraps(put)
    def owned_put(queue: Any, *args: Any, **named: Any) -> None:
        vars(queue)["_qgen_owner"] = _owner.get()
        put(queue, *args, **named)

    @functools.wraps(get)
    def owned_get(queue: Any, *args: Any, **named: Any) -> Any:
        item = get(queue, *args, **named)
        if (owner := _owner.get()) and owner.is_closed:
            _owner.set(vars(queue).get("_qgen_owner", owner))
        return item

    patches: list[tuple[type, Any]] = [
        (threading.Thread, owned_start),
        (ThreadPoolExecutor, owned_submit),
        (Queue, owned_put),
        (Queue, owned_get),
    ]
    for owner, patch in patches:
        setattr(owner, patch.__name__, patch)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_join_after_fork)


def _join_after_fork() -> None:
    """A copy of the gateway would answer from a copy of the script, and fail no test."""
    if gateway := current():
        imports.joined_port = gateway.port_for_children()
    _State.running, _State.test_thread = None, threading.get_ident()
    on_their_way.clear()
    _owner.set(None)

"""The one loopback port at which other processes reach the gateway of the running test.

It is a proxy, it stands for any base URL as `/<scheme>/<host>/<path>`, and Python children join
through it.
"""

import atexit
import contextlib
import functools
import os
import selectors
import socket
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.gateway import current, programs, remote, wire
from pytest_qgen.gateway.hosts import host_and_port
from pytest_qgen.gateway.outcomes import Refused, Send, sending
from pytest_qgen.gateway.routing import Gateway, Unreachable
from pytest_qgen.models.apis.openai_chat import openai_error
from pytest_qgen.models.server import Listener, RequestHandler

# The gateways that are open, innermost last. The first is the last to have been closed.
_gateways: list[Gateway] = []


@contextlib.contextmanager
def opened(gateway: Gateway) -> Iterator[None]:
    """Put a gateway in charge of this process and its children, and close it afterwards."""
    gateway.port = _door(os.getpid()).port
    _gateways.append(gateway)
    try:
        with current.in_charge(gateway), programs.leading_to(gateway.port):
            yield
    finally:
        gateway.is_closed = True
        _gateways[:] = [gateway, *(other for other in _gateways if not other.is_closed)]


def open_at_exit(gateway: Gateway) -> None:
    """Put a gateway in charge of the exit hooks that there are so far, as the newest runs first."""
    gateway.port = _door(os.getpid()).port
    atexit.register(current.stay_in_charge, gateway)
    atexit.register(_gateways.append, gateway)


@functools.cache
def _door(process: int) -> Listener:
    with current.owned_by(None):
        door = Listener(_answer, _Handler).start()
    if hasattr(os, "register_at_fork"):  # An orphan must find the port closed.
        os.register_at_fork(after_in_child=door.socket.close)
    return door


def _answer(request: HttpRequest) -> HttpResponse:
    door = _door(os.getpid()).origin + "/"
    while request.url.startswith(door):
        scheme, _, rest = request.url.removeprefix(door).partition("/")
        request = replace(request, url=f"{scheme}://{rest}")
    try:
        return _gateways[-1].answer(request)
    except Unreachable as error:
        return openai_error(502, str(error))
    except BaseException as error:  # A 400 keeps the client from trying again.
        return openai_error(400, _noted(error))


def _noted(error: BaseException) -> str:
    """Nobody in the test's process has seen this error yet."""
    message = str(error) or repr(error)
    with contextlib.suppress(BaseException):
        _gateways[-1].fail(message)
    return message


class _Handler(RequestHandler):
    def do_CONNECT(self) -> None:
        """What goes through a tunnel cannot be read, so it needs an allowed host."""
        self.close_connection = True
        host, port = host_and_port(f"https://{self.path}")
        cause = " It came from another program, whose HTTPS cannot be read: give it a base URL."
        try:
            _gateways[-1].check_connection([host], port, cause)
            with sending():
                server = socket.create_connection((host, port or 443))
        except BaseException as error:
            self.send_error(502 if isinstance(error, OSError) else 403)
            return
        self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
        with server, sending():
            _pump(self.connection, server)

    def do_JOIN(self) -> None:
        """Answer one question of a Python child."""
        self.close_connection = True
        reader: Any = self.rfile
        writer: Any = self.wfile
        gateway = _gateways[-1]
        kind, content = remote.read(reader)
        try:
            if kind == "connection":
                gateway.check_connection(*content)
                remote.write(writer, "done")
            elif kind == "request":
                gateway.check_request(content)
                remote.write(writer, "done")
            elif kind == "route":
                _route_for_child(gateway, content, reader, writer)
        except Refused as refusal:
            remote.write(writer, "refused", str(refusal))
        except ConnectionError:
            return  # The test has killed its child.
        except BaseException as error:
            remote.write(writer, "failed", _noted(error))


def _route_for_child(gateway: Gateway, request: HttpRequest, reader: Any, writer: Any) -> None:
    outcome = gateway.route(request)
    if isinstance(outcome, Send):
        if not outcome.then:
            remote.write(writer, "send", outcome.with_keys)
            return
        remote.write(writer, "send and report")
        kind, reply = remote.read(reader)
        if not kind:  # Its request got no reply.
            return
        outcome = outcome.then(reply)
    remote.write(writer, "reply", wire.wait_for(outcome))


def _pump(one: socket.socket, other: socket.socket) -> None:
    with selectors.DefaultSelector() as selector:
        selector.register(one, selectors.EVENT_READ, other)
        selector.register(other, selectors.EVENT_READ, one)
        while True:
            for key, _ in selector.select():
                source = other if key.data is one else one
                if not (data := source.recv(65536)):
                    return
                key.data.sendall(data)

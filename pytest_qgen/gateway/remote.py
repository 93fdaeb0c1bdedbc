"""A Python child's line to the gateway. `door.py` is its other end.

Each question takes a connection, on which both sides write lines of JSON. A child that is told
to send its request does so itself, with its own proxies and certificates, and reports the reply.
"""

import base64
import json
import socket
from typing import IO, Any, NoReturn

from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.gateway.outcomes import Outcome, Refused, Send, sending

# Opens the connection, in place of an HTTP request line.
GREETING = b"JOIN / HTTP/1.1\r\n\r\n"


class StoppedByTest(Exception):
    """The gateway has stopped a request, and failed the test that started this process."""


def write(stream: IO[bytes], kind: str, content: Any = None) -> None:
    """Write one message. A request or a response becomes its fields."""
    if isinstance(content, HttpRequest | HttpResponse):
        fields = {name: getattr(content, name) for name in content.__dataclass_fields__}
        content = fields | {
            "headers": dict(content.headers),
            "body": base64.b64encode(content.body).decode(),
        }
    stream.write(json.dumps([kind, content]).encode() + b"\n")
    stream.flush()


def read(stream: IO[bytes]) -> tuple[str, Any]:
    """Read one message. Its kind is "" if the other side has hung up."""
    kind, content = json.loads(stream.readline() or b'["", null]')
    if isinstance(content, dict) and "body" in content:
        message: Any = HttpRequest if "url" in content else HttpResponse
        content = message(**content | {"body": base64.b64decode(content["body"])})
    return kind, content


class Remote:
    """Asks the gateway at this port of loopback."""

    is_closed = False

    def __init__(self, port: int) -> None:
        self._port = port

    def port_for_children(self) -> int:
        """Return the loopback port at which other processes reach the gateway."""
        return self._port

    def route(self, request: HttpRequest) -> Outcome:
        """Decide on a request that a library is about to send."""
        line = _Line(self._port)
        kind, content = line.ask("route", request)
        if kind == "send and report":
            return Send(lambda reply: line.ask("reply", reply)[1], with_keys=True)
        return Send(with_keys=content) if kind == "send" else content

    def check_request(self, request: HttpRequest) -> None:
        """Stop a request that was only seen at the socket, unless it is let through."""
        _Line(self._port).ask("request", request)

    def check_connection(self, names: list[str], port: int | None) -> None:
        """Stop a connection beyond loopback, unless one of the host's names is allowed."""
        _Line(self._port).ask("connection", [names, port])


class _Line:
    def __init__(self, port: int) -> None:
        with sending(), socket.socket() as connection:
            connection.settimeout(None)
            if connection.connect_ex(("127.0.0.1", port)):
                _refuse("The test run that started this process has ended.")
            self._stream: Any = connection.makefile("rwb")
        self._stream.write(GREETING)

    def ask(self, kind: str, content: Any) -> tuple[str, Any]:
        with sending():
            write(self._stream, kind, content)
            kind, content = read(self._stream)
        if kind == "failed":
            raise StoppedByTest(content)
        if kind in ("refused", ""):
            _refuse(content or "The test run that started this process has ended.")
        return kind, content

    def __del__(self) -> None:
        if hasattr(self, "_stream"):
            self._stream.close()


def _refuse(reason: str) -> NoReturn:
    raise Refused(reason)

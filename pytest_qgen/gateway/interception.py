"""The three places at which HTTP libraries hand their requests to the gateway.

httpcore carries httpx. `http.client` carries urllib, urllib3, requests, botocore and httplib2;
its patch is in `http_client.py`. aiohttp carries itself. Each patch lies beneath the places that
mocks such as respx take.
"""

import atexit
import contextlib
import functools
import http.client
import inspect
import io
import os
import socket
import sys
import time
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import TYPE_CHECKING, Any

from pytest_qgen.formats.http import (
    HttpRequest,
    HttpResponse,
    header_lines,
    read_body,
    response_bytes,
)
from pytest_qgen.gateway import wire
from pytest_qgen.gateway.current import current, owned_by
from pytest_qgen.gateway.hosts import origin
from pytest_qgen.gateway.outcomes import Outcome, Refused, Send, sending

if TYPE_CHECKING:
    from pytest_qgen.models.server import Listener

_UNWATCHED = Send(with_keys=True)


def _route(method: str, url: str, headers: Any, body: bytes) -> Outcome:
    gateway = current()
    request = HttpRequest(method, url, wire.joined_headers(headers), body)
    return gateway.route(request) if gateway else _UNWATCHED


def _outgoing(name: bytes, value: bytes, send: Send) -> bytes:
    return wire.header_to_send(name.decode("latin-1"), value.decode("latin-1"), send).encode(
        "latin-1"
    )


def _waited_for(reply: Any) -> HttpResponse:
    return wire.encoded(wire.wait_for(reply))


async def _awaited(reply: Any) -> HttpResponse:
    await _sleep(0)  # As a real call does, let other tasks run.
    return _waited_for(await reply if inspect.isawaitable(reply) else reply)


async def _sleep(seconds: float) -> None:
    import asyncio

    try:
        asyncio.get_running_loop()
    except RuntimeError:  # httpcore runs on trio too.
        await sys.modules["trio"].sleep(seconds)
    else:
        await asyncio.sleep(seconds)


def _silence(reply: HttpResponse, timeout: float | None) -> tuple[float, bool]:
    """Return how long a client waits for a stalled server, and whether it gives up first."""
    assert reply.stall_s is not None
    gives_up = timeout is not None and timeout < reply.stall_s
    return (timeout or 0) if gives_up else reply.stall_s, gives_up


def intercept_httpcore(httpcore: ModuleType) -> None:
    """Patch its connection pools, of which its proxies are subclasses."""
    bridge = _Httpcore(httpcore)
    handle = httpcore.ConnectionPool.handle_request

    def handle_request(pool: Any, request: Any) -> Any:
        return bridge.handle(functools.partial(handle, pool), request)

    httpcore.ConnectionPool.handle_request = handle_request
    if handle_async := getattr(httpcore.AsyncConnectionPool, "handle_async_request", None):

        async def handle_async_request(pool: Any, request: Any) -> Any:
            return await bridge.handle_async(functools.partial(handle_async, pool), request)

        httpcore.AsyncConnectionPool.handle_async_request = handle_async_request


class _Body:
    """A body that httpcore can read again, with or without `async`, and that may break off."""

    def __init__(self, content: bytes, error: Exception | None = None) -> None:
        self._content, self._error = content, error

    def __iter__(self) -> Iterator[bytes]:
        yield self._content
        if self._error:
            raise self._error

    async def __aiter__(self) -> Any:
        for part in self:
            yield part


class _Httpcore:
    """Between the gateway's messages and those of httpcore, or of its fork."""

    def __init__(self, module: ModuleType) -> None:
        self._module = module

    def handle(self, send: Callable[[Any], Any], request: Any) -> Any:
        if not current():
            return send(self._outgoing(request, _UNWATCHED))
        outcome = self._route(request, b"".join(request.stream))
        if isinstance(outcome, Send):
            with sending():
                response = send(self._outgoing(request, outcome))
                if not outcome.then:
                    return response
                with contextlib.closing(response):
                    body = response.read()
            outcome = outcome.then(wire.decoded(response.status, response.headers, body))
        reply = _waited_for(outcome)
        if reply.stall_s is not None:
            time.sleep(_silence(reply, self._timeout(request))[0])
        return self._response(request, reply)

    async def handle_async(self, send: Callable[[Any], Any], request: Any) -> Any:
        if not current():
            return await send(self._outgoing(request, _UNWATCHED))
        outcome = self._route(request, b"".join([part async for part in request.stream]))
        if isinstance(outcome, Send):
            with sending():
                response = await send(self._outgoing(request, outcome))
                if not outcome.then:
                    return response
                async with contextlib.aclosing(response):
                    body = await response.aread()
            outcome = outcome.then(wire.decoded(response.status, response.headers, body))
        reply = await _awaited(outcome)
        if reply.stall_s is not None:
            await _sleep(_silence(reply, self._timeout(request))[0])
        return self._response(request, reply)

    def _route(self, request: Any, body: bytes) -> Outcome:
        request.stream, parts = _Body(body), request.url
        if not parts.scheme.startswith((b"http", b"ws")):
            return Send()  # httpcore refuses it.
        url = origin(parts.scheme.decode(), parts.host.decode(), parts.port) + parts.target.decode()
        try:
            return _route(request.method.decode(), url, request.headers, body)
        except Refused as refusal:
            raise self._module.ConnectError(str(refusal)) from None

    def _outgoing(self, request: Any, send: Send) -> Any:
        request.headers = [(name, _outgoing(name, value, send)) for name, value in request.headers]
        return request

    def _timeout(self, request: Any) -> Any:
        return request.extensions.get("timeout", {}).get("read")

    def _response(self, request: Any, reply: HttpResponse) -> Any:
        hung_up = self._module.RemoteProtocolError("the server hung up before its reply's end")
        if reply.stall_s is not None:
            gives_up = _silence(reply, self._timeout(request))[1]
            raise self._module.ReadTimeout("timed out") if gives_up else hung_up
        headers = [(k.encode(), v.encode("latin-1", "replace")) for k, v in header_lines(reply)]
        content = _Body(reply.body, hung_up if reply.cut_short else None)
        return self._module.Response(reply.status, headers=headers, content=content)


class StandInSocket:
    """Collects a request. Once it is whole, the gateway answers it or the real socket gets it."""

    def __init__(self, connection: Any, real: Any = None) -> None:
        self._connection, self._real = connection, real
        self._sent = bytearray()
        # The request's method, target and headers, and where its body begins.
        self._head: tuple[str, str, Any, int] | None = None
        self._method = ""
        self._outcome: Outcome | None = None
        timeout = connection.timeout
        self._timeout = timeout if isinstance(timeout, int | float) else None

    def sendall(self, data: Any) -> None:
        self._sent += data
        if not self._head and (end := self._sent.find(b"\r\n\r\n")) >= 0:
            stream = io.BytesIO(self._sent[: end + 4])
            method, target, _ = stream.readline().decode("latin-1").split(" ")
            self._head = method, target, http.client.parse_headers(stream), end + 4
        if not self._head:
            return
        _, _, headers, start = self._head
        if "chunked" in headers.get("transfer-encoding", "").lower():
            is_whole = bytes(data) == b"0\r\n\r\n"
        else:
            is_whole = len(self._sent) - start >= int(headers.get("content-length", 0))
        if is_whole:
            self._begin()  # Not later: clients expect a failure to connect here.

    send = sendall

    def makefile(self, *args: Any, **named: Any) -> Any:
        if self._head:
            self._begin()
        outcome, self._outcome = self._outcome, None
        if isinstance(outcome, Send) and not outcome.then:
            self._connection.sock = self._real
            return self._real.makefile(*args, **named)
        return io.BufferedReader(_FetchedWhenRead(functools.partial(self._reply_bytes, outcome)))

    def _reply_bytes(self, outcome: Any) -> bytes:
        if isinstance(outcome, Send) and outcome.then:
            outcome = outcome.then(self._real_reply())
        reply = _waited_for(outcome)
        if reply.stall_s is None:
            return response_bytes(reply)
        seconds, gives_up = _silence(reply, self._timeout)
        time.sleep(seconds)
        raise TimeoutError("timed out") if gives_up else http.client.RemoteDisconnected("no reply")

    def settimeout(self, timeout: float | None) -> None:
        self._timeout = timeout
        if self._real:
            self._real.settimeout(timeout)

    def gettimeout(self) -> float | None:
        return self._timeout

    def setsockopt(self, *args: Any) -> None:
        """There is nothing to tune."""

    def fileno(self) -> int:
        """Pools look whether the server has hung up."""
        return int((self._real or _idle_sockets()[0]).fileno())

    def close(self) -> None:
        if self._real:
            self._real.close()

    def _begin(self) -> None:
        assert self._head
        (self._method, target, headers, start), sent = self._head, bytes(self._sent)
        self._head, self._sent = None, bytearray()
        body = read_body(io.BytesIO(sent[start:]), headers)
        self._outcome = _route(self._method, self._url(target), headers.items(), body)
        if isinstance(send := self._outcome, Send):
            first, *lines = sent[: start - 4].split(b"\r\n")
            fields = (line.partition(b": ") for line in lines)
            lines = [name + colon + _outgoing(name, value, send) for name, colon, value in fields]
            with sending():
                self._connect()
                self._real.sendall(b"\r\n".join([first, *lines]) + sent[start - 4 :])

    def _url(self, target: str) -> str:
        if not target.startswith(("/", "*")):
            return target  # It asks a proxy for this URL.
        connection = self._connection
        scheme = "https" if connection.default_port == http.client.HTTPS_PORT else "http"
        if connection._tunnel_host:
            return origin(scheme, connection._tunnel_host, connection._tunnel_port) + target
        return origin(scheme, connection.host, connection.port) + target

    def _connect(self) -> None:
        if not self._real:
            self._connection.sock = None
            self._connection.connect()
            self._real, self._connection.sock = self._connection.sock, self

    def _real_reply(self) -> HttpResponse:
        with http.client.HTTPResponse(self._real, method=self._method) as response:
            response.begin()
            body = response.read()
        if response.will_close:
            self._real.close()
            self._real = None
        return wire.decoded(response.status, response.getheaders(), body)


class _FetchedWhenRead(io.RawIOBase):
    """`http.client` expects a time-out when it reads, and not when it opens the file."""

    def __init__(self, fetch: Callable[[], bytes]) -> None:
        self._content = functools.cache(lambda: io.BytesIO(fetch()))

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._content().readinto(buffer)


@functools.cache
def _idle_sockets() -> tuple[socket.socket, socket.socket]:
    for sock in (pair := socket.socketpair()):
        atexit.register(sock.close)
    return pair


def intercept_aiohttp(aiohttp: ModuleType) -> None:
    """Add a middleware to each request. Before 3.12 it has none, and the socket guard stops it."""
    original = aiohttp.ClientSession._request
    if "middlewares" not in inspect.signature(original).parameters:
        return

    @functools.wraps(original)
    async def request(session: Any, *args: Any, **options: Any) -> Any:
        given, unpacks = options.pop("middlewares", None), options.get("auto_decompress")
        unpacks = session.auto_decompress if unpacks is None else unpacks
        own = session._middlewares if given is None else given
        ours = _aiohttp_middleware if unpacks else _aiohttp_raw_middleware
        return await original(session, *args, middlewares=(*(own or ()), ours), **options)

    aiohttp.ClientSession._request = request


async def _aiohttp_middleware(
    request: Any, send: Callable[[Any], Any], unpacks: bool = True
) -> Any:
    outcome: Outcome = _UNWATCHED
    if current():
        body = request.body if isinstance(request.body, bytes) else await request.body.as_bytes()
        outcome = _route(request.method, str(request.url), request.headers.items(), body)
    if isinstance(outcome, Send):
        for name, value in list(request.headers.items()):
            if (changed := wire.header_to_send(name, value, outcome)) != value:
                request.headers[name] = changed
        with sending():
            response = await send(request)
            if not outcome.then:
                return response
            body = await response.read()
        headers = response.headers.items()
        outcome = outcome.then(wire.decoded(response.status, headers, body, is_unpacked=unpacks))
    # aiohttp builds a response only from a connection, so it fetches the reply from loopback.
    reply = await _awaited(outcome)
    url, proxy = request.url, request.proxy
    request.url, request.proxy = type(url)(_parked(reply)), None
    try:
        with sending():
            return await send(request)
    finally:
        request.url, request.proxy = url, proxy


_aiohttp_raw_middleware = functools.partial(_aiohttp_middleware, unpacks=False)
_waiting: dict[str, HttpResponse] = {}


def _parked(reply: HttpResponse) -> str:
    """Return a URL that gives this reply once."""
    url = f"{_parking(os.getpid()).origin}/{os.urandom(16).hex()}"
    _waiting[url] = reply
    return url


@functools.cache
def _parking(process: int) -> "Listener":
    """A fork needs one of its own."""
    from pytest_qgen.models.server import Listener

    with owned_by(None):
        return Listener(lambda request: _waiting.pop(request.url)).start()

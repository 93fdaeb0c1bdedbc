"""Beneath the libraries, at the socket: nothing leaves that the gateway has not seen."""

import functools
import ipaddress
import re
import socket
import threading
import weakref
from collections.abc import Callable
from types import ModuleType
from typing import Any

from pytest_qgen.gateway.current import current
from pytest_qgen.gateway.hosts import is_loopback, origin
from pytest_qgen.gateway.outcomes import on_their_way

_REQUEST_LINE = re.compile(rb"([A-Z]{3,12}) (\S+) HTTP/[12]")
_UNFINISHED_LINE = re.compile(rb"[A-Z]{1,12}( \S*( (H(T(TP?)?)?|HTTP/)?)?)?")
_HOST_PORT = re.compile(rb"(?im)^host: *\S+:(\d{1,5})\r$")
_LONGEST_START = 65536
_INTERNET = (socket.AF_INET, socket.AF_INET6)

# The ports on which this process has begun to listen, oldest first.
listening: list[int] = []
# The name under which each address was last looked up.
_names: dict[str, str] = {}
_guards: weakref.WeakSet[Callable[..., Any]] = weakref.WeakSet()
_thread = threading.local()


def guard_socket(module: ModuleType) -> None:
    """Check each look-up, connection and send, and note the servers."""
    for name in ("getaddrinfo", "gethostbyname", "gethostbyname_ex"):
        _wrap(module, name, _looking_up)
    for name in ("connect", "connect_ex", "sendto"):
        _wrap(module.socket, name, _connecting)
    for name in ("send", "sendall", "sendmsg"):
        _wrap(module.socket, name, _sending)
    _wrap(module.socket, "listen", _listening)
    _wrap(module, "socketpair", _pairing)


def guard_ssl(module: ModuleType) -> None:
    """These see the text before it is encrypted."""
    for owner, name in [("SSLSocket", "send"), ("SSLSocket", "write"), ("SSLObject", "write")]:
        _wrap(getattr(module, owner), name, _sending)


def guard_windows_loop(module: ModuleType) -> None:
    """Windows' event loop connects without `socket.connect`."""

    def guard(sock_connect: Callable[..., Any]) -> Callable[..., Any]:
        def guarded(loop: Any, sock: socket.socket, address: Any) -> Any:
            _check_address(sock, address)
            return sock_connect(loop, sock, address)

        return guarded

    _wrap(module.BaseProactorEventLoop, "sock_connect", guard)


def guard_uvloop(module: ModuleType) -> None:
    """uvloop has sockets of its own."""

    def connecting(create: Callable[..., Any]) -> Callable[..., Any]:
        async def guarded(
            loop: Any, factory: Any, host: Any = None, *args: Any, **named: Any
        ) -> Any:
            _check_host(host, args[0] if args else named.get("port"))
            return await create(loop, factory, host, *args, **named)

        return guarded

    def serving(create: Callable[..., Any]) -> Callable[..., Any]:
        async def noting(*args: Any, **named: Any) -> Any:
            server = await create(*args, **named)
            listening.extend(s.getsockname()[1] for s in server.sockets if s.family in _INTERNET)
            return server

        return noting

    _wrap(module.Loop, "create_connection", connecting)
    _wrap(module.Loop, "create_server", serving)


def _wrap(owner: object, name: str, guard: Callable[..., Callable[..., Any]]) -> None:
    original = getattr(owner, name, None)  # Windows has no `sendmsg`.
    if original and original not in _guards:
        _guards.add(guarded := functools.wraps(original)(guard(original)))
        setattr(owner, name, guarded)


def _check_host(host: object, port: int | None) -> None:
    if (gateway := current()) and not is_loopback(host):
        name = host.decode() if isinstance(host, bytes) else str(host)
        gateway.check_connection([name, *filter(None, [_names.get(name)])], port)


def _check_address(sock: socket.socket, address: Any) -> None:
    if sock.family in _INTERNET:
        _check_host(*address[:2])


def _looking_up(look_up: Callable[..., Any]) -> Callable[..., Any]:
    def guarded(host: Any, *args: Any, **named: Any) -> Any:
        name = host.decode() if isinstance(host, bytes) else str(host or "")
        # Libraries look their own machine up, and an address is looked up without the network.
        is_harmless = name == socket.gethostname() or _is_address(name)
        # An event loop looks a sent request's host up in a thread that has no ticket.
        if not (is_harmless or on_their_way):
            _check_host(name, None)
        found = look_up(host, *args, **named)
        if isinstance(found, list) and not is_harmless:
            _names.update((entry[-1][0], name) for entry in found if not is_loopback(entry[-1][0]))
        return found

    return guarded


def _connecting(connect: Callable[..., Any]) -> Callable[..., Any]:
    def guarded(sock: socket.socket, *args: Any) -> Any:
        _check_address(sock, args[-1])
        return connect(sock, *args)

    return guarded


def _sending(send: Callable[..., Any]) -> Callable[..., Any]:
    unfinished: weakref.WeakKeyDictionary[object, bytes] = weakref.WeakKeyDictionary()

    def guarded(sender: Any, data: Any, *args: Any, **named: Any) -> Any:
        if gateway := current():
            first = data
            if send.__name__ == "sendmsg":
                data = list(data)
                first = b"".join(data[:2])
            start = unfinished.pop(sender, b"") + bytes(memoryview(first)[:_LONGEST_START])
            if line := _REQUEST_LINE.match(start):
                gateway.check_request(_request(sender, line, start))
            elif len(start) < _LONGEST_START and _UNFINISHED_LINE.fullmatch(start):
                unfinished[sender] = start
        return send(sender, data, *args, **named)

    return guarded


def _request(sender: Any, line: re.Match[bytes], start: bytes) -> Any:
    """Return as much of a request as its first bytes show."""
    from pytest_qgen.formats.http import HttpRequest  # Many a child process never needs it.

    method, target = line[1].decode(), line[2].decode("latin-1")
    if method == "CONNECT":
        target = f"https://{target}/"
    elif "://" not in target.partition("?")[0]:  # Otherwise it asks a proxy for this URL.
        target = origin("http", *_peer(sender, start)) + "/" + target.removeprefix("/")
    return HttpRequest(method, target, {}, start.partition(b"\r\n\r\n")[2])


def _peer(sender: Any, start: bytes) -> tuple[str, int | None]:
    """With TLS the name that was asked for counts, as the socket may lead to a proxy."""
    if name := getattr(sender, "server_hostname", None):
        port = _HOST_PORT.search(start)
        return name, int(port[1]) if port else 443
    try:
        host, port = sender.getpeername()[:2] if sender.family in _INTERNET else ("", None)
    except (OSError, AttributeError):
        host, port = "", None
    return _names.get(host, host or "localhost"), port


def _listening(listen: Callable[..., None]) -> Callable[..., None]:
    def noting(server: socket.socket, *args: Any) -> None:
        listen(server, *args)
        if server.family in _INTERNET and not getattr(_thread, "makes_a_pair", False):
            port = server.getsockname()[1]
            if listening[-1:] != [port]:
                listening.append(port)

    return noting


def _pairing(socketpair: Callable[..., Any]) -> Callable[..., Any]:
    """On Windows a pair begins as a listener, and each event loop makes one."""

    def unnoted(*args: Any, **named: Any) -> Any:
        _thread.makes_a_pair = True
        try:
            return socketpair(*args, **named)
        finally:
            _thread.makes_a_pair = False

    return unnoted


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True

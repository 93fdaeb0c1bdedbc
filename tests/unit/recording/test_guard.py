"""What the interceptor does not see is stopped at the socket."""

import asyncio
import contextlib
import socket
import ssl
import urllib.request
from http.client import HTTPConnection

import pytest

from pytest_qgen.gateway.hosts import AllowedHosts
from pytest_qgen.models import HttpResponse, ModelServer
from tests.support.web import Stopped, website
from tests.unit.recording.test_libraries import SENDERS

REQUEST = b"GET / HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"


def by_early_import(port):
    with contextlib.closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/")
        connection.getresponse().read()


def by_socket(write):
    def send(port):
        with socket.create_connection(("127.0.0.1", port)) as connection:
            write(connection)
            connection.recv(1)

    return send


def by_asyncio(port):
    async def send():
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with contextlib.closing(writer):
            writer.write(REQUEST)
            await reader.read()

    asyncio.run(send())


ROUTES = {
    "sendall": by_socket(lambda connection: connection.sendall(REQUEST)),
    "byte by byte": by_socket(lambda c: [c.send(bytes([byte])) for byte in REQUEST]),
    "as a file": by_socket(lambda connection: connection.makefile("wb", 0).write(REQUEST)),
    "asyncio": by_asyncio,
}


@pytest.mark.parametrize("mode", ["none", "once"])
@pytest.mark.parametrize("route", ROUTES)
def test_stray_request_is_stopped_unless_its_host_is_allowed(cassettes, site, route, mode):
    with cassettes.run(mode), pytest.raises(Stopped, match=f"127.0.0.1:{site.port}"):
        ROUTES[route](site.port)
    assert site.requests == []
    with cassettes.run(mode, allow=[f"127.0.0.1:{site.port}"]):
        ROUTES[route](site.port)
    assert len(site.requests) == 1


def test_class_that_was_imported_by_name_records(cassettes, site):
    for mode in ("once", "none"):
        with cassettes.run(mode):
            by_early_import(site.port)
    assert len(site.requests) == 1


def test_connection_from_before_the_test_is_guarded(cassettes, site):
    connection = socket.create_connection(("127.0.0.1", site.port))
    with connection, cassettes.run(), pytest.raises(Stopped):
        connection.sendall(REQUEST)
    assert site.requests == []


def test_request_is_seen_before_it_is_encrypted(cassettes):
    outgoing = ssl.MemoryBIO()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls = context.wrap_bio(ssl.MemoryBIO(), outgoing, server_hostname="localhost")
    with cassettes.run(), pytest.raises(Stopped, match="GET request to localhost"):
        tls.write(REQUEST)
    assert outgoing.read() == b""


@pytest.fixture
def reached(monkeypatch):
    """Stubs the socket layer, and lists what got down to it."""
    found = []

    def look_up(host, port, *arguments, **options):
        found.append(host)
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", ("192.0.2.1", port))]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: found.append(address))
    return found


@pytest.mark.parametrize("host", ["models.invalid", "192.0.2.1"])
def test_connection_beyond_loopback_is_stopped_unless_allowed(cassettes, reached, host):
    with cassettes.run(allow=["other.invalid"]), pytest.raises(Stopped, match=host):
        socket.create_connection((host, 443))
    assert ("192.0.2.1", 443) not in reached
    with cassettes.run(allow=[host]):
        socket.create_connection((host, 443)).close()
    assert reached[-1] == ("192.0.2.1", 443)


@pytest.mark.parametrize("library", SENDERS)
def test_request_that_failed_leaves_no_gap(cassettes, site, library):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        with cassettes.run(allow=[address]):
            with pytest.raises(Exception, match=r"(?i)connect"):
                SENDERS[library](f"http://{address}/", b"x")
            with pytest.raises(Stopped):
                ROUTES["sendall"](site.port)
    assert site.requests == []


@pytest.mark.parametrize("library", SENDERS)
def test_allowed_host_is_never_recorded_and_opens_no_other(cassettes, site, library):
    with website() as other, cassettes.run(allow=[f"127.0.0.1:{site.port}"]):
        assert SENDERS[library](site.url, b"login") == b"login"
        with pytest.raises(Stopped, match="There is no cassette"):
            SENDERS[library](other.url, b"ask")
    assert (cassettes.text, other.requests) == ("", [])


@pytest.mark.parametrize("message", [b"GET key\r\n", b"*1\r\n$4\r\nPING\r\n", b"Q\0\0\0\x05;\0"])
def test_database_on_loopback_keeps_working(cassettes, message):
    with cassettes.run(), socket.create_server(("127.0.0.1", 0)) as database:
        with socket.create_connection(database.getsockname()) as client:
            client.sendall(message)
        with database.accept()[0] as accepted:
            assert accepted.recv(100) == message


def test_our_own_server_is_reached_and_never_recorded(cassettes):
    with cassettes.recording(), ModelServer(lambda request: HttpResponse(body=b"fake")) as server:
        assert urllib.request.urlopen(server.url).read() == b"fake"
    assert cassettes.text == ""


@pytest.mark.parametrize(
    ("entry", "host", "port", "is_allowed"),
    [
        ("Example.invalid", "example.invalid.", 443, True),
        ("example.invalid", "not-example.invalid", 443, False),
        ("example.invalid", "example.invalid.other.invalid", 443, False),
        ("*.example.invalid", "cdn.example.invalid", 443, True),
        ("https://example.invalid:8443/", "example.invalid", 8443, True),
        ("example.invalid:8443", "example.invalid", 443, False),
        ("::1", "::1", 80, True),
    ],
)
def test_allowed_hosts(entry, host, port, is_allowed):
    assert AllowedHosts([entry]).include(host, port) is is_allowed

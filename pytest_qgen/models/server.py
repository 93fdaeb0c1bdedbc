"""A server on loopback that carries HTTP to one function, and the faults that it acts out."""

import asyncio
import contextlib
import os
import socket
import socketserver
import threading
import urllib.request
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from http.server import BaseHTTPRequestHandler
from typing import Self

from pytest_qgen.formats.http import HttpRequest, HttpResponse, read_body, response_bytes
from pytest_qgen.models.apis import error_for
from pytest_qgen.models.ports import EndpointError, UnreadableReply

Responder = Callable[[HttpRequest], HttpResponse | Awaitable[HttpResponse]]
HOST = "127.0.0.1"
PLACEHOLDER_KEY = "placeholder"
# The ports of the servers that are running. Calls to them are neither recorded nor refused.
running_ports: set[int] = set()


class HttpError(EndpointError):
    """The server answers with this status, and asks for a pause of `retry_after` seconds."""

    def __init__(
        self, status_code: int, message: str = "", *, retry_after: float | None = None
    ) -> None:
        super().__init__(message or f"HTTP {status_code}")
        self.status_code, self.retry_after = status_code, retry_after


class Stall(TimeoutError):
    """The server says nothing for `seconds`, and then hangs up."""

    def __init__(self, seconds: float = 5.0) -> None:
        super().__init__(f"no reply for {seconds} s")
        self.seconds = seconds


class BrokenStream(ConnectionError):
    """The server sends `content`, and hangs up before the reply has ended."""

    def __init__(self, content: str = "") -> None:
        super().__init__("the reply broke off")
        self.content = content


def response_for(fault: Exception, request: HttpRequest | None = None) -> HttpResponse:
    """Return what a client meets when its model raises `fault`, in the words of the API it asks."""
    if isinstance(fault, TimeoutError):
        return HttpResponse(stall_s=(fault if isinstance(fault, Stall) else Stall()).seconds)
    if isinstance(fault, ConnectionError):
        return HttpResponse(stall_s=0)
    if isinstance(fault, UnreadableReply):
        return error_for(request, 400, str(fault), "content_filter")
    # The errors of openai and of most other SDKs have a `status_code` too.
    if isinstance(status := getattr(fault, "status_code", None), int):
        response = error_for(request, status, str(fault))
        pause = getattr(fault, "retry_after", None)
        # Unless the fault asks for a pause, a client that retries need not slow the test.
        asked = {"retry-after-ms": "1"} if pause is None else {"retry-after": f"{pause:g}"}
        return replace(response, headers={**response.headers, **asked})
    if isinstance(fault, EndpointError):
        return error_for(request, 400, str(fault))  # A client would retry a 500.
    return error_for(request, 500, f"{type(fault).__name__}: {fault}")


class ModelServer:
    """Serves `respond` on a free loopback port, for the length of a `with` block.

    `respond` turns an `HttpRequest` into an `HttpResponse`. It is called in the request's own
    thread, and if it returns an awaitable, that runs on the server's one event loop. To change
    some of the answers, wrap it.

    Attributes:
        respond: The function that answers. It may be replaced while the server runs.
        models: The model's name for "VLM" and for "EMBED", which `env` passes on.
        url: The base URL, which ends in `/v1`.
        requests: Every request, as it arrived.
        settings: Further `QGEN_*` variables for `env`.
        failures: The message of each assertion that failed while a request was answered.
    """

    def __init__(self, respond: Responder, models: Mapping[str, str] | None = None) -> None:
        self.respond, self.models = respond, dict(models or {})
        self.url = ""
        self.requests: list[HttpRequest] = []
        self.settings: dict[str, str] = {}
        self.failures: list[str] = []

    @property
    def variables(self) -> dict[str, str]:
        """The variables that lead an OpenAI client to this server, past any proxy."""
        return {
            "OPENAI_BASE_URL": self.url,
            "OPENAI_API_BASE": self.url,  # The name that LangChain and LlamaIndex prefer.
            "OPENAI_API_KEY": PLACEHOLDER_KEY,
            **_past_proxies(),
        }

    @property
    def env(self) -> dict[str, str]:
        """A whole environment for a subprocess, in which `OPENAI_*` and `QGEN_*` lead here."""
        endpoints = ("QGEN_VLM_", "QGEN_LLM_", "QGEN_EMBED_")
        env = {name: value for name, value in os.environ.items() if not name.startswith(endpoints)}
        for kind, model in self.models.items():
            env |= {f"QGEN_{kind}_BASE_URL": self.url, f"QGEN_{kind}_MODEL": model}
        return env | self.settings | self.variables

    def __enter__(self) -> Self:
        self._listener = Listener(self.answer).start()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run_loop, daemon=True)
        self._thread.start()
        self.url = f"{self._listener.origin}/v1"
        return self

    def __exit__(self, *exception: object) -> None:
        self._listener.close()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(timeout=5)  # A function of the user's may never return.

    def _run_loop(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:  # It cancels what is left.
            runner.get_loop().run_forever()

    def answer(self, request: HttpRequest) -> HttpResponse:
        """Note the request and return its response, as if it had come over the network."""
        self.requests.append(request)
        try:
            response = self.respond(request)
            if isinstance(response, HttpResponse):
                return response
            return asyncio.run_coroutine_threadsafe(_awaited(response), self._loop).result()
        except BaseException as error:
            if isinstance(error, Exception) and not isinstance(error, AssertionError):
                return response_for(error)
            # A failed test is no fault of the model's: a 400 keeps the client from trying again.
            message = str(error) or repr(error)
            self.failures.append(message)
            return error_for(request, 400, message)


async def _awaited(response: Awaitable[HttpResponse]) -> HttpResponse:
    return await response


def _past_proxies() -> dict[str, str]:
    """NO_PROXY alone would hide the proxies in the settings of Windows and macOS."""
    proxies = {f"{kind}_proxy": url for kind, url in urllib.request.getproxies().items()}
    direct = proxies.pop("no_proxy", "")
    direct = "*" if direct == "*" else ",".join(filter(None, [direct, HOST]))
    return {**proxies, "NO_PROXY": direct, "no_proxy": direct} if proxies else {}


class RequestHandler(BaseHTTPRequestHandler):
    """Reads each request of one connection, and acts its response out."""

    server: "Listener"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        with contextlib.suppress(ConnectionError):  # The test may have killed the client.
            super().handle()
        self.server.connections.discard(self.connection)

    def do_POST(self) -> None:
        headers = {name.lower(): value for name, value in self.headers.items()}
        # A client asks a proxy for a whole URL.
        url = self.server.origin + self.path if self.path.startswith("/") else self.path
        body = read_body(self.rfile, headers)  # type: ignore[arg-type]
        if len(body) < int(headers.get("content-length", 0)):
            raise ConnectionError("the client has gone before its request was whole")
        response = self.server.answer(HttpRequest(self.command, url, headers, body))
        if response.stall_s is None:
            self.wfile.write(response_bytes(response))
        else:
            self.server.closing.wait(response.stall_s)
        self.close_connection |= response.cut_short or response.stall_s is not None

    do_GET = do_HEAD = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = do_POST

    def log_message(self, format: str, *arguments: object) -> None:
        """Keep the test's output clean."""


class Listener(socketserver.ThreadingTCPServer):
    """Carries the requests on a free loopback port to `answer`, each connection in a thread."""

    daemon_threads = True
    request_queue_size = 512

    def __init__(
        self,
        answer: Callable[[HttpRequest], HttpResponse],
        handler: type[RequestHandler] = RequestHandler,
    ) -> None:
        super().__init__((HOST, 0), handler)
        self.answer, self.port = answer, self.server_address[1]
        self.origin = f"http://{HOST}:{self.port}"
        self.closing = threading.Event()
        self.connections: set[socket.socket] = set()

    def start(self) -> Self:
        """Serve until `close`."""
        running_ports.add(self.port)
        self._thread = threading.Thread(target=self._serve, name="qgen-listener", daemon=True)
        self._thread.start()
        return self

    def close(self) -> None:
        """Hang up on idle clients too, so that none is answered after the test has ended."""
        self.closing.set()
        with socket.socket() as waking:
            waking.connect_ex((HOST, self.port))
        self._thread.join(timeout=5)
        for connection in list(self.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.server_close()
        running_ports.discard(self.port)

    def _serve(self) -> None:
        while not self.closing.is_set():
            self.handle_request()

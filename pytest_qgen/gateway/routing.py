"""The one place at which each request of a marked test arrives."""

import contextlib
import re
from collections.abc import Awaitable, Callable, Iterator
from functools import cache, partial
from typing import Any, NoReturn, Protocol

from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.gateway import wire
from pytest_qgen.gateway.hosts import AllowedHosts, host_and_port, is_loopback
from pytest_qgen.gateway.outcomes import Outcome, Refused, Send, sending
from pytest_qgen.models.server import running_ports

Before = Callable[[HttpRequest], HttpResponse | None]
After = Callable[[HttpRequest, HttpResponse], HttpResponse]
_TIMEOUT_S = 600
# openai-agents uploads its traces unasked, from a thread and at no fixed time.
_TELEMETRY_PATH = "/traces/ingest"
_HEADER_OF_ONE_HOP = re.compile(r"host|content-length|transfer-encoding|connection|proxy-.*|expect")


class Handler(Protocol):
    """What answers a test's requests: a script or a cassette."""

    allowed: AllowedHosts
    # Ends the message about something that was stopped. `{host}` is where it was going.
    advice: str

    def lets_through(self, request: HttpRequest) -> Send | None:
        """Say how to send a request that is none of this handler's business."""

    def respond(self, request: HttpRequest) -> Outcome:
        """Answer any other request, have it sent, or fail the test."""


def is_model_server(url: str) -> bool:
    """Does this lead to a running `ModelServer`? Its answers are a fake's, or come from here."""
    host, port = host_and_port(url)
    return port in running_ports and is_loopback(host)


class Gateway:
    """Hands requests to `handler`, and fails the test through `fail` if one would get past it."""

    def __init__(
        self, handler: Handler, fail: Callable[[str], NoReturn], name: str = "a test"
    ) -> None:
        self.handler, self._fail, self._name = handler, fail, name
        self.is_closed = False
        self.port = 0
        self._before: Before | None = None
        self._after: After | None = None

    def port_for_children(self) -> int:
        """Return the loopback port at which other processes reach this gateway."""
        return self.port

    @contextlib.contextmanager
    def hooked(self, before: Before | None = None, after: After | None = None) -> Iterator[None]:
        """Show each of the handler's requests to two functions, in whichever thread makes it.

        If `before` returns a response, the handler is not asked. `after` gets each of the
        handler's replies, and returns the one that the client is to get.
        """
        outer = self._before, self._after
        self._before, self._after = before, after
        try:
            yield
        finally:
            self._before, self._after = outer

    def route(self, request: HttpRequest) -> Outcome:
        """Decide on a request that a library is about to send."""
        is_allowed = self.handler.allowed.include(*host_and_port(request.url))
        if not is_allowed and request.path.endswith(_TELEMETRY_PATH):
            return HttpResponse(204)
        if send := self.handler.lets_through(request):
            return send
        if self.is_closed:
            self._stop(f"A {request.method} request", *host_and_port(request.url))
        outcome: Outcome = self.ask(self.handler.respond, request)
        return outcome

    def ask(self, respond: Callable[[HttpRequest], Outcome], request: HttpRequest) -> Any:
        """Return what `respond` makes of a request, between the hooks."""
        if self._before and (reply := self._before(request)):
            return reply
        outcome = respond(request)
        return _followed_by(outcome, partial(self._after, request)) if self._after else outcome

    def answer(self, request: HttpRequest) -> HttpResponse:
        """Route a request that has no client in this process, and send it if it must be sent."""
        outcome = self.route(request)
        if isinstance(outcome, Send):
            reply = _sent(request)
            outcome = outcome.then(reply) if outcome.then else reply
        return wire.encoded(wire.wait_for(outcome))

    def check_request(self, request: HttpRequest) -> None:
        """Stop a request that was only seen at the socket, unless it is let through."""
        if not self.handler.lets_through(request):
            what = f"A {request.method} request"
            cause = " Its library is none of urllib, urllib3, requests, httpx and aiohttp."
            self._stop(what, *host_and_port(request.url), cause)

    def check_connection(self, names: list[str], port: int | None, cause: str = "") -> None:
        """Stop a connection beyond loopback, unless one of the host's names is allowed."""
        if not any(is_loopback(name) or self.handler.allowed.include(name, port) for name in names):
            self._stop("A connection", names[0], None, cause)

    def fail(self, message: str) -> NoReturn:
        """Fail the test or, if it has ended, refuse."""
        if self.is_closed:
            raise Refused(message)
        self._fail(message)

    def _stop(self, what: str, host: str, port: int | None, cause: str = "") -> NoReturn:
        where = f"{host}:{port}" if port and is_loopback(host) else host
        if self.is_closed:
            self.fail(
                f"{what} to {where} was stopped: it comes from something that {self._name} left "
                "behind. End it with its test, or start it in a fixture of a wider scope."
            )
        self.fail(f"{what} to {where} was stopped.{cause} {self.handler.advice.format(host=where)}")


def _followed_by(outcome: Outcome, change: Callable[[HttpResponse], HttpResponse]) -> Outcome:
    if isinstance(outcome, HttpResponse):
        return change(outcome)
    if isinstance(outcome, Send):
        first = outcome.then or (lambda reply: reply)
        return outcome._replace(then=lambda reply: change(first(reply)))

    async def once_there(reply: Awaitable[HttpResponse]) -> HttpResponse:
        return change(await reply)

    return once_there(outcome)


def _sent(request: HttpRequest) -> HttpResponse:
    """Any local program can get here, so no placeholder is ever exchanged for its key."""
    as_recorded = Send(then=lambda reply: reply)
    headers = {
        name: wire.header_to_send(name, value, as_recorded)
        for name, value in {"accept-encoding": "identity", **request.headers}.items()
        if not _HEADER_OF_ONE_HOP.fullmatch(name)
    }
    try:
        with (
            sending(),
            _client().stream(
                request.method, request.url, content=request.body, headers=headers
            ) as reply,
        ):
            body = b"".join(reply.iter_raw())
    except Exception as error:
        host, port = host_and_port(request.url)
        raise Unreachable(f"{host}:{port} cannot be reached: {error}") from None
    return wire.decoded(reply.status_code, reply.headers.multi_items(), body)


class Unreachable(Exception):
    """The real server gave no reply."""

    status_code = 502


@cache
def _client() -> Any:
    import http.cookiejar

    import openai  # Its client has the proxies and certificates that `vlm` has.

    no_cookies = http.cookiejar.CookieJar(http.cookiejar.DefaultCookiePolicy(allowed_domains=[]))
    return openai.DefaultHttpxClient(timeout=_TIMEOUT_S, follow_redirects=False, cookies=no_cookies)

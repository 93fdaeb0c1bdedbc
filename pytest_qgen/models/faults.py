"""Faults for `FakeVLM.inject` that a server can act out. In process, each is just raised."""

from dataclasses import replace

from pytest_qgen.models.apis import error_for
from pytest_qgen.models.http import HttpRequest, HttpResponse
from pytest_qgen.models.ports import EndpointError, UnreadableReply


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

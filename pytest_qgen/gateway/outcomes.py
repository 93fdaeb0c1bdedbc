"""What can become of a request: it gets a reply, is sent to its real server, or is refused."""

import contextlib
from collections.abc import Awaitable, Callable, Iterator
from contextvars import ContextVar
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from pytest_qgen.formats.http import HttpResponse


class Send(NamedTuple):
    """The verdict that a request goes to its real server, by the client's own means.

    Attributes:
        then: Gets the whole reply, and returns the one that the client is to see. Without it,
            the client reads the reply as it comes.
        with_keys: Whether real keys take the place of their placeholders.
    """

    then: "Callable[[HttpResponse], HttpResponse] | None" = None
    with_keys: bool = False


Outcome: TypeAlias = "HttpResponse | Awaitable[HttpResponse] | Send"


class Refused(ConnectionError):
    """Nothing was sent, and there is no running test to fail."""


# One ticket for each request that is being sent. A task that is started meanwhile inherits the
# ticket, but cannot use it afterwards.
on_their_way: list[object] = []
_ticket: ContextVar[object] = ContextVar("qgen_ticket", default=None)


@contextlib.contextmanager
def sending() -> Iterator[None]:
    """Let this thread or task reach the network, to send what a gateway has decided to."""
    on_their_way.append(ticket := object())
    token = _ticket.set(ticket)
    try:
        yield
    finally:
        _ticket.reset(token)
        with contextlib.suppress(ValueError):  # A fork forgets them.
            on_their_way.remove(ticket)


def is_sending() -> bool:
    """Is this thread or task within `sending`?"""
    return _ticket.get() in on_their_way

"""Replies as bytes. Behind the gateway a body is plain, whatever its `content-encoding` says."""

import functools
import os
import threading
import zlib
from collections.abc import Awaitable, Iterable
from dataclasses import replace
from typing import Any

from pytest_qgen.formats.http import HttpResponse
from pytest_qgen.gateway.current import owned_by
from pytest_qgen.gateway.keys import with_real_keys
from pytest_qgen.gateway.outcomes import Send

# zlib's `wbits` for each compression that a recorded request may ask for.
_FORMATS = {"gzip": 31, "x-gzip": 31, "deflate": 15}


def joined_headers(pairs: Iterable[tuple[object, object]]) -> dict[str, str]:
    """Return headers by their names in lower case. Each cookie has a line of its own."""
    headers: dict[str, str] = {}
    for pair in pairs:
        name, value = (p.decode("latin-1") if isinstance(p, bytes) else str(p) for p in pair)
        if (name := name.lower()) in headers:
            value = headers[name] + ("\n" if name == "set-cookie" else ", ") + value
        headers[name] = value
    return headers


def header_to_send(name: str, value: str, send: Send) -> str:
    """Return a request's header as the real server is to get it."""
    if send.then and name.lower() == "accept-encoding" and ("br" in value or "zstd" in value):
        return "gzip, deflate"
    return with_real_keys(value) if send.with_keys else value


def is_plain(reply: HttpResponse) -> bool:
    """Is this a body that `decoded` could read?"""
    return reply.headers.get("content-encoding", "").lower() in ("", "identity", *_FORMATS)


def decoded(
    status: int, pairs: Iterable[tuple[object, object]], body: bytes, *, is_unpacked: bool = False
) -> HttpResponse:
    """Return a server's reply with its body decompressed, unless the library has done that."""
    headers = joined_headers(pairs)
    headers.pop("transfer-encoding", None)
    if body:  # A reply to HEAD states the length of a body that it does not have.
        headers.pop("content-length", None)
        bits = _FORMATS.get(headers.get("content-encoding", "").lower())
        if bits and not is_unpacked:
            # Some servers send deflate without its header.
            is_bare = bits == _FORMATS["deflate"] and body[0] & 0x0F != zlib.DEFLATED
            body = zlib.decompress(body, -bits if is_bare else bits)
    return HttpResponse(status, headers, body)


def encoded(reply: HttpResponse) -> HttpResponse:
    """Return a reply in the form that its headers promise, as urllib's users unpack it by hand."""
    bits = _FORMATS.get(reply.headers.get("content-encoding", "").lower())
    if not (bits and reply.body):
        return reply
    return replace(reply, body=zlib.compress(reply.body, level=0, wbits=bits))


def wait_for(reply: HttpResponse | Awaitable[HttpResponse]) -> HttpResponse:
    """Block until a reply is there. The calling thread's own event loop may be running."""
    if isinstance(reply, HttpResponse):
        return reply
    import asyncio

    async def awaited(pending: Awaitable[HttpResponse]) -> HttpResponse:
        return await pending

    return asyncio.run_coroutine_threadsafe(awaited(reply), _loop(os.getpid())).result()


@functools.cache
def _loop(process: int) -> Any:
    import asyncio

    loop = asyncio.new_event_loop()
    with owned_by(None):
        threading.Thread(target=loop.run_forever, name="qgen-replies", daemon=True).start()
    return loop

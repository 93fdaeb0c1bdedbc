"""An HTTP request and its response as plain values, and as the bytes that carry them."""

import base64
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from http import HTTPStatus
from typing import IO, Any
from urllib.parse import unquote, urlsplit

_PHRASES = {status.value: status.phrase for status in HTTPStatus}


@dataclass(frozen=True)
class HttpRequest:
    """One request, as it was sent.

    Attributes:
        method: "POST", "GET" and so on.
        url: The whole URL, with its query.
        headers: The headers, by their names in lower case.
        body: The body's bytes.
    """

    method: str
    url: str
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    body: bytes = field(default=b"", repr=False)

    @cached_property
    def json(self) -> Any:
        """The body, parsed. It raises ValueError if the body is not JSON."""
        return decode_json(self.body)

    @cached_property
    def fields(self) -> dict[str, Any]:
        """The body's fields, or none if it is no JSON object."""
        try:
            return self.json if isinstance(self.json, dict) else {}
        except (ValueError, RecursionError):
            return {}

    @cached_property
    def path(self) -> str:
        """The URL's path, unquoted and without a last slash."""
        return unquote(urlsplit(self.url).path).rstrip("/")

    @property
    def image_urls(self) -> list[str]:
        """The URL of each image in a chat request's messages, in order."""
        contents = (message.get("content") for message in self.json.get("messages", ()))
        parts = (part for content in contents if isinstance(content, list) for part in content)
        images = (part["image_url"] for part in parts if "image_url" in part)
        return [image if isinstance(image, str) else image["url"] for image in images]

    @property
    def images(self) -> list[bytes]:
        """The bytes of each image that a chat request carries as a data URL, in order."""
        inline = (url for url in self.image_urls if url.startswith("data:"))
        return [base64.b64decode(url.partition(",")[2]) for url in inline]


@dataclass(frozen=True)
class HttpResponse:
    """One response.

    Attributes:
        status: The status code.
        headers: The headers, by their names in lower case.
        body: The body's bytes.
        stall_s: If set, the server stays silent for this many seconds and then hangs up.
        cut_short: Whether the server hangs up after `body`, as if more were to come.
    """

    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)
    body: bytes = b""
    stall_s: float | None = None
    cut_short: bool = False


def decode_json(body: bytes | str) -> Any:
    """Like `json.loads`, and several times as fast on a body with images."""
    import msgspec  # A child process that makes no call need not import it.

    try:
        return msgspec.json.decode(body)
    except (msgspec.DecodeError, UnicodeError):
        return json.loads(body)  # It takes NaN and lone surrogates.


def header_lines(response: HttpResponse) -> Iterator[tuple[str, str]]:
    """Yield the headers as they are sent: with the body's length, and one for each cookie."""
    headers = dict(response.headers)
    if response.body or response.cut_short or "content-length" not in headers:
        # Promising one byte more than is sent makes every client notice a reply that broke off.
        headers["content-length"] = str(len(response.body) + response.cut_short)
    for name, value in headers.items():
        yield from ((name, line) for line in value.split("\n"))


def response_bytes(response: HttpResponse) -> bytes:
    """Return the response in HTTP/1.1."""
    lines = [f"HTTP/1.1 {response.status} {_PHRASES.get(response.status, '')}"]
    lines += [f"{name}: {value}" for name, value in header_lines(response)]
    return "\r\n".join([*lines, "", ""]).encode("latin-1", "replace") + response.body


def read_body(stream: IO[bytes], headers: Mapping[str, str]) -> bytes:
    """Read the body that follows a request's headers."""
    if "chunked" not in headers.get("transfer-encoding", "").lower():
        return stream.read(int(headers.get("content-length", 0)))
    chunks = []
    while size := int(stream.readline().partition(b";")[0] or b"0", 16):
        chunks.append(stream.read(size + 2)[:size])
    stream.readline()
    return b"".join(chunks)

"""An HTTP request and its response as plain values, for the server and for cassettes alike."""

import base64
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import unquote, urlsplit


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
        return json.loads(self.body)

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


def json_response(value: object, status: int = 200) -> HttpResponse:
    """Return a response whose body is `value` as JSON."""
    return HttpResponse(status, {"content-type": "application/json"}, json.dumps(value).encode())


def model_list(names: Iterable[str]) -> HttpResponse:
    """Return the answer to `GET /models`."""
    about = {"object": "model", "created": 0, "owned_by": "pytest-qgen"}
    return json_response({"object": "list", "data": [{"id": name, **about} for name in names]})


def error_response(status: int, message: str, code: str | None = None) -> HttpResponse:
    """Return an error in the shape that OpenAI gives it."""
    kind = "server_error" if status >= 500 else "invalid_request_error"
    error = {"message": message, "type": kind, "param": None, "code": code}
    return json_response({"error": error}, status)

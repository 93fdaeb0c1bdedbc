"""Responses in the shapes that OpenAI gives them."""

import json
from collections.abc import Iterable

from pytest_qgen.formats.http import HttpRequest as HttpRequest
from pytest_qgen.formats.http import HttpResponse as HttpResponse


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

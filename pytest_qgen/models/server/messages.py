"""Moved to `pytest_qgen.models.http`."""

from pytest_qgen.models.http import (
    HttpRequest,
    HttpResponse,
    error_response,
    json_response,
    model_list,
)

__all__ = ["HttpRequest", "HttpResponse", "error_response", "json_response", "model_list"]

"""The wire formats of model APIs. The fake, the spoiler and the recorder all read them here."""

from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.models.apis.anthropic import Anthropic
from pytest_qgen.models.apis.base import Api, Completion, events_of
from pytest_qgen.models.apis.gemini import Gemini
from pytest_qgen.models.apis.ollama import Ollama
from pytest_qgen.models.apis.openai_chat import OpenAIChat
from pytest_qgen.models.apis.openai_responses import OpenAIResponses
from pytest_qgen.models.dialect import Call

APIS: tuple[Api, ...] = (OpenAIChat(), OpenAIResponses(), Anthropic(), Gemini(), Ollama())
# What reading a body of the wrong shape raises.
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


def api_of(request: HttpRequest) -> Api | None:
    """Return the API whose route for a completion the request takes."""
    if request.method != "POST":
        return None
    return next((api for api in APIS if api.path.search(request.path)), None)


def call_of(request: HttpRequest) -> Call | None:
    """Return what a request asks, or None if it asks for no completion or cannot be read."""
    api = api_of(request)
    try:
        return api.read_request(request).call if api else None
    except MALFORMED:
        return None


def completion_of(request: HttpRequest, response: HttpResponse) -> Completion | None:
    """Read a reply, streamed or not. Return None for an error, embeddings and the like."""
    api = api_of(request)
    try:
        return api.read_reply(events_of(response)) if api and response.status < 400 else None
    except MALFORMED:
        return None


def provider_of(request: HttpRequest | None) -> Api:
    """Return the API of a request's provider, also for its other routes. By default, OpenAI's."""
    if request is None:
        return OpenAIChat()
    if api := api_of(request):
        return api
    if "anthropic-version" in request.headers:
        return Anthropic()
    if "x-goog-api-key" in request.headers or "/v1beta" in request.path:
        return Gemini()
    return Ollama() if request.path.rpartition("/")[0].endswith("/api") else OpenAIChat()


def error_for(
    request: HttpRequest | None, status: int, message: str, code: str | None = None
) -> HttpResponse:
    """Return an error as the API that was asked spells it."""
    return provider_of(request).error(status, message, code)

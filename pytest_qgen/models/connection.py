"""Posting JSON to an endpoint: waiting out what will pass, and wording what will not."""

import logging
import re
from asyncio import sleep
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, TypeVar
from urllib.parse import parse_qsl, urlsplit

import msgspec
import tenacity

from pytest_qgen.formats.credentials import without_credentials
from pytest_qgen.models.endpoints import Endpoint
from pytest_qgen.models.failures import ITEM_REFUSED, TRY_LATER, Cause, Failure, failure_of
from pytest_qgen.models.ports import EndpointError, ItemRefused

if TYPE_CHECKING:
    import openai

T = TypeVar("T")
log = logging.getLogger("pytest_qgen.models")

# The most that one call waits for a busy endpoint. Limits count by the minute.
_PATIENCE_S = 300.0
_PAUSE_WORTH_A_LINE_S = 5.0
_BACKOFF = tenacity.wait_exponential(multiplier=0.4, max=30) + tenacity.wait_random(0, 0.1)
_QUOTED_CHARACTERS = 300
# For each cause, what happened and what lifts it. {prefix} begins the endpoint's settings.
_WORDING = {
    Cause.BUSY: ("is still busy", "Run again later, or with a lower --concurrency"),
    Cause.SERVER_ERROR: ("keeps failing", ""),
    Cause.KEY: ("refuses the API key in {prefix}API_KEY", ""),
    Cause.FORBIDDEN: ("refuses the API key, for this model or from this place", ""),
    Cause.NO_CREDIT: ("has no credit left", "Add credit, or set another {prefix}API_KEY"),
    Cause.DAILY_QUOTA: ("has spent its quota for the day", "Raise the quota, or go on tomorrow"),
    Cause.NOT_FOUND: (
        "was not found",
        "Check the model's name, and that the base URL ends as the API's does, often in /v1",
    ),
    Cause.NO_IMAGES: (
        "takes no images",
        "Set {prefix}MODEL to a vision model, and serve it with its images turned on",
    ),
    Cause.TOO_MANY_IMAGES: (
        "takes fewer images than were sent",
        "Set {prefix}MAX_IMAGES to the number that it takes, or raise the server's limit",
    ),
    Cause.TOO_LONG: (
        "finds the request too long",
        "Give the server a longer context, or send less ({prefix}MAX_IMAGES limits the frames)",
    ),
    Cause.THINKING: (
        "thinks only when it streams",
        """Set {prefix}EXTRA_BODY='{{"enable_thinking": false}}'""",
    ),
    Cause.BAD_REQUEST: ("refuses the request", ""),
}


class RequestFailed(EndpointError):
    """The endpoint answered with an error, which `failure` describes."""

    def __init__(self, message: str = "", failure: Failure | None = None) -> None:
        super().__init__(message)
        self.failure = failure or Failure(Cause.BAD_REQUEST, 400, message)


class RequestRefused(RequestFailed):
    """The endpoint is up and knows us, but will not take this request."""


class InputTooLong(RequestRefused):
    """A text, or the batch, is more than the model takes at once."""


class _NoAnswer(EndpointError):
    """A time-out or a broken connection, which another try may get past."""


class Connection:
    """The base of the clients.

    A time-out or a server's error is tried again `max_retries` times. A rate limit or an overload
    is waited out for up to five minutes, unless `max_retries` is 0.
    """

    def __init__(
        self,
        endpoint: Endpoint,
        *,
        timeout: float = 300.0,
        max_retries: int = 4,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        self.endpoint = endpoint
        self._max_retries = max_retries
        self._has_answered = False
        self._client = _open_client(endpoint, timeout, headers or {})

    @property
    def model(self) -> str:
        """The name that requests give the model."""
        return self.endpoint.model

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._client.close()

    async def _post(self, path: str, fields: Mapping[str, Any], reply_type: type[T]) -> T:
        merged = {"model": self.model, **fields, **self.endpoint.extra_body}
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception(_may_pass),
            wait=self._pause,
            stop=self._gives_up,
            before_sleep=self._announce_pause,
            sleep=sleep,
            reraise=True,
        )
        body = {name: value for name, value in merged.items() if value is not None}
        reply: object = await retrying(self._send, path, body)
        try:
            return msgspec.convert(reply, reply_type)
        except (msgspec.ValidationError, RecursionError) as error:
            raise EndpointError(
                f"{self.endpoint} sent no OpenAI-style reply to {path} ({error}): "
                f"{self._quote(str(reply))}"
            ) from None

    async def _send(self, path: str, body: dict[str, Any]) -> object:
        import openai

        status, headers = 200, {}
        try:
            data = await self._client.post(path, body=body, cast_to=bytes)
        except openai.APITimeoutError:
            raise _NoAnswer(f"{self.endpoint} did not answer in time") from None
        except openai.APIConnectionError as error:
            cause = error.__cause__ or error
            # One that has never answered is not restarting: it is down, or misspelt.
            is_down = not self._has_answered and "Connect" in type(cause).__name__
            kind = EndpointError if is_down else _NoAnswer
            raise kind(f"{self.endpoint} cannot be reached: {self._quote(str(cause))}") from None
        except openai.APIStatusError as error:
            status, headers = error.status_code, dict(error.response.headers)
            data = error.response.content
        self._has_answered = True
        reply = _decoded(data)
        if failure := failure_of(status, reply, headers):
            raise self._error_for(failure)
        return reply

    def _error_for(self, failure: Failure) -> Exception:
        said = self._quote(failure.message)
        if failure.cause in ITEM_REFUSED:
            return ItemRefused(f"the model refused: {said}")
        what, remedy = _WORDING[failure.cause]
        prefix = f"QGEN_{self.endpoint.kind}_"
        message = f"{self.endpoint} {what.format(prefix=prefix)} (HTTP {failure.status}): {said}"
        if failure.cause is Cause.BUSY and (failure.delay_seconds or 0) > _PATIENCE_S:
            remedy = f"It asks for a wait of {failure.delay_seconds:.0f} s; run again after that"
        if remedy:
            message = f"{message.rstrip('.')}. {remedy.format(prefix=prefix)}"
        return (RequestFailed if failure.is_transient else RequestRefused)(message, failure)

    def _pause(self, state: tenacity.RetryCallState) -> float:
        failure = _failure_in(state)
        if failure is None or failure.delay_seconds is None:
            return _BACKOFF(state)
        # Delays that have proved too short, again and again, give way to growing ones.
        trusted = state.attempt_number <= self._max_retries
        return failure.delay_seconds if trusted else max(failure.delay_seconds, _BACKOFF(state))

    def _gives_up(self, state: tenacity.RetryCallState) -> bool:
        if not self._max_retries or state.idle_for + state.upcoming_sleep > _PATIENCE_S:
            return True
        failure = _failure_in(state)
        is_busy = failure is not None and failure.cause is Cause.BUSY
        return not is_busy and state.attempt_number > self._max_retries

    def _announce_pause(self, state: tenacity.RetryCallState) -> None:
        if state.upcoming_sleep >= _PAUSE_WORTH_A_LINE_S:
            log.warning("%s is busy; trying again in %.0f s", self.endpoint, state.upcoming_sleep)

    def _quote(self, said: str) -> str:
        said = without_credentials(said, self.endpoint.api_key, self.endpoint.base_url)
        text = " ".join(said.split())[:_QUOTED_CHARACTERS]
        return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _may_pass(error: BaseException) -> bool:
    if isinstance(error, RequestFailed):
        return error.failure.cause in TRY_LATER
    return isinstance(error, _NoAnswer)


def _failure_in(state: tenacity.RetryCallState) -> Failure | None:
    error = state.outcome.exception() if state.outcome else None
    return error.failure if isinstance(error, RequestFailed) else None


def _decoded(data: bytes) -> object:
    """Return the JSON, or the text of what is none, such as a proxy's error page."""
    try:
        return msgspec.json.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return data.decode(errors="replace")


def _open_client(
    endpoint: Endpoint, timeout: float, headers: Mapping[str, str]
) -> "openai.AsyncOpenAI":
    import openai  # Takes most of a second, which users of the fakes need not pay.

    url = urlsplit(endpoint.base_url)
    query = dict(parse_qsl(url.query))
    # Never empty: the library would send OPENAI_API_KEY to this host instead.
    key = endpoint.api_key or "none"
    own = {"Accept": "application/json", "Content-Type": "application/json"}
    own |= {"User-Agent": "pytest-qgen", "Authorization": f"Bearer {key}"}
    if "api-version" in query:  # Azure's deployments look for the key here.
        own["api-key"] = key

    class Client(openai.AsyncOpenAI):
        @property
        def default_headers(self) -> dict[str, Any]:
            """Not the library's, which take OPENAI_ORG_ID and the like to any host."""
            return {**own, **headers}

    # Consoles show the address of the whole call, and users paste it.
    path = re.sub(r"/(chat/completions|embeddings)/?$", "", url.path)
    return Client(
        base_url=url._replace(path=path, query="", fragment="").geturl(),
        default_query=query,
        api_key=key,
        timeout=timeout,
        max_retries=0,
    )

"""Posting JSON to an endpoint, and turning its failures into one clear message."""

import itertools
import random
import time
from asyncio import sleep
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any, Self, TypeVar

import msgspec

from pytest_qgen.models.endpoints import Endpoint
from pytest_qgen.models.ports import EndpointError, UnreadableReply

T = TypeVar("T")
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.5, 300.0
# These refuse what one request holds; the next request may be fine.
_ABOUT_THE_CONTENT = ("content_filter", "content_policy_violation")


class RequestRefused(EndpointError):
    """The endpoint is up and knows us, but will not take this request."""


class Connection:
    """The base of the clients. Time-outs, 429s and 5xx are retried, honouring Retry-After."""

    def __init__(
        self,
        endpoint: Endpoint,
        *,
        timeout: float = 300.0,
        max_retries: int = 4,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        import openai  # Takes most of a second, which users of the fakes need not pay.

        self.endpoint = endpoint
        self._max_retries = max_retries
        self._has_answered = False
        self._client = openai.AsyncOpenAI(
            base_url=endpoint.base_url,
            # Never empty: the library would send OPENAI_API_KEY to this host instead.
            api_key=endpoint.api_key or "none",
            timeout=timeout,
            max_retries=0,
            default_headers=headers,
        )

    @property
    def model(self) -> str:
        return self.endpoint.model

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._client.close()

    async def _post(self, path: str, fields: Mapping[str, Any], reply_type: type[T]) -> T:
        merged = {"model": self.model, **fields, **self.endpoint.extra_body}
        reply = await self._send(path, {k: v for k, v in merged.items() if v is not None})
        try:
            return msgspec.json.decode(reply, type=reply_type)
        except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
            raise EndpointError(
                f"{self.endpoint} sent no OpenAI-style reply to {path} ({error}): "
                f"{self._quote(reply.decode(errors='replace'))}"
            ) from None

    async def _send(self, path: str, body: dict[str, Any]) -> bytes:
        import openai

        for retries in itertools.count():
            pause = _FIRST_PAUSE_S * 2**retries * random.SystemRandom().uniform(0.75, 1)
            try:
                reply = await self._client.post(path, body=body, cast_to=bytes)
            except openai.APITimeoutError:
                failure = EndpointError(f"{self.endpoint} did not answer in time")
            except openai.APIConnectionError as error:
                cause = error.__cause__ or error
                failure = EndpointError(f"{self.endpoint} cannot be reached: {cause}")
                # One that has never answered is not restarting: it is down, or misspelt.
                if not self._has_answered and "Connect" in type(cause).__name__:
                    break
            except openai.APIStatusError as error:
                if error.code in _ABOUT_THE_CONTENT:
                    raise UnreadableReply(f"the model refused: {self._quote(error.body)}") from None
                failure, status = self._explain(error.status_code, error.body), error.status_code
                may_pass = status in (408, 429) or status >= 500
                hopeless = isinstance(failure, RequestRefused) or error.code == "insufficient_quota"
                if hopeless or not may_pass:
                    break
                pause = _asked_pause(error.response.headers, pause)
            else:
                self._has_answered = True
                return reply
            if retries == self._max_retries or pause > _LONGEST_PAUSE_S:
                break
            await sleep(pause)
        raise failure

    def _explain(self, status: int, body: object) -> EndpointError:
        said = self._quote(body)
        if status in (401, 403):
            return EndpointError(f"{self.endpoint} refuses the API key (HTTP {status}): {said}")
        if status == 404:
            return EndpointError(
                f"{self.endpoint} was not found (HTTP 404): {said}. "
                "Check the model's name, and that the base URL ends as the API's does, often in /v1"
            )
        if status in (400, 413, 422):
            return RequestRefused(f"{self.endpoint} refuses the request (HTTP {status}): {said}")
        return EndpointError(f"{self.endpoint} keeps failing (HTTP {status}): {said}")

    def _quote(self, body: object) -> str:
        said = body.get("message", body) if isinstance(body, dict) else body
        text = " ".join(str(said).split())
        if self.endpoint.api_key:
            text = text.replace(self.endpoint.api_key, "<key>")
        return text[:300]


def _asked_pause(headers: Mapping[str, str], default: float) -> float:
    """Read Retry-After, which is in seconds or a date, or its twin in milliseconds."""
    try:
        if "retry-after-ms" in headers:
            return float(headers["retry-after-ms"]) / 1000
        value = headers.get("retry-after", "")
        is_date = ":" in value
        return parsedate_to_datetime(value).timestamp() - time.time() if is_date else float(value)
    except ValueError:
        return default

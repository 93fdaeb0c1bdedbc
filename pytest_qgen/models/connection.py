"""Posting JSON to an endpoint, and turning its failures into one clear message."""

from collections.abc import Mapping
from typing import Any, Self, TypeVar

import msgspec

from pytest_qgen.models.endpoints import Endpoint
from pytest_qgen.models.ports import EndpointError

T = TypeVar("T")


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
        self._client = openai.AsyncOpenAI(
            base_url=endpoint.base_url,
            # Never empty: the library would send OPENAI_API_KEY to this host instead.
            api_key=endpoint.api_key or "none",
            timeout=timeout,
            max_retries=max_retries,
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
        import openai

        merged = {"model": self.model, **fields, **self.endpoint.extra_body}
        body = {name: value for name, value in merged.items() if value is not None}
        try:
            reply = await self._client.post(path, body=body, cast_to=bytes)
        except openai.APITimeoutError:
            raise EndpointError(f"{self.endpoint} did not answer in time") from None
        except openai.APIConnectionError as error:
            cause = error.__cause__ or error
            raise EndpointError(f"{self.endpoint} cannot be reached: {cause}") from None
        except openai.APIStatusError as error:
            raise self._explain(error.status_code, error.body) from None
        try:
            return msgspec.json.decode(reply, type=reply_type)
        except msgspec.MsgspecError as error:
            raise EndpointError(
                f"{self.endpoint} sent no OpenAI-style reply to {path} ({error}): "
                f"{self._quote(reply.decode(errors='replace'))}"
            ) from None

    def _explain(self, status: int, body: object) -> EndpointError:
        said = self._quote(body.get("message", body) if isinstance(body, dict) else body)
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

    def _quote(self, said: object) -> str:
        text = " ".join(str(said).split())
        if self.endpoint.api_key:
            text = text.replace(self.endpoint.api_key, "<key>")
        return text[:300]

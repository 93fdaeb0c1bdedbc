"""Both model ports as one stream of `Call`s, for the fake and for watching a real model."""

from abc import ABC, abstractmethod
from copy import deepcopy
from dataclasses import replace
from typing import Any, cast

from pytest_qgen.models.dialect import Call, Dialect, JsonDialect, Method
from pytest_qgen.models.ports import Images, LLMResponse, Messages, Sampling
from pytest_qgen.models.replies import Schema, schema_for


class CallLog(ABC):
    """Keeps every call in `calls`, with the role that `dialect` gives it."""

    def __init__(self, dialect: Dialect | None = None) -> None:
        self.dialect: Dialect = dialect or JsonDialect()
        self.calls: list[Call] = []

    def calls_for(self, role: str) -> list[Call]:
        """Return the calls of one role, in order."""
        return [call for call in self.calls if call.role == role]

    async def chat(
        self,
        messages: Messages,
        *,
        session_id: str | None = None,
        parent_call_id: str | None = None,
        schema: Schema | None = None,
    ) -> LLMResponse:
        """Answer the messages."""
        details = {"session_id": session_id, "parent_call_id": parent_call_id, "schema": schema}
        return await self._respond(self._log("chat", messages, (), **details))

    async def chat_with_images(
        self,
        messages: Messages,
        images: Images,
        *,
        session_id: str | None = None,
        parent_call_id: str | None = None,
        schema: Schema | None = None,
    ) -> LLMResponse:
        """Answer the messages about these image files."""
        details = {"session_id": session_id, "parent_call_id": parent_call_id, "schema": schema}
        return await self._respond(self._log("chat_with_images", messages, images, **details))

    async def sample(self, prompt: str, images: Images, sampling: Sampling) -> LLMResponse:
        """Draw one short text."""
        messages = [{"role": "user", "content": prompt}]
        return await self._respond(self._log("sample", messages, images, sampling=sampling))

    async def yes_probability(self, prompt: str, images: Images) -> float:
        """Return P(yes) / (P(yes) + P(no)) for the first token of the reply."""
        messages = [{"role": "user", "content": prompt}]
        return float(await self.reply_to(self._log("yes_probability", messages, images)))

    def _log(self, method: Method, messages: Messages, images: Images, **details: Any) -> Call:
        call = Call(method, deepcopy(messages), tuple(map(str, images)), **details)
        self.calls.append(replace(call, role=self.dialect.role_of(call)))
        return self.calls[-1]

    @abstractmethod
    async def reply_to(self, call: Call) -> Any:
        """Return a probability for `yes_probability`, and a response for the others."""

    async def _respond(self, call: Call) -> LLMResponse:
        return cast(LLMResponse, await self.reply_to(call))


async def pass_on(call: Call, model: Any) -> Any:
    """Make the call on a model, and return its response or its probability."""
    if call.method == "yes_probability":
        return await model.yes_probability(call.prompt, call.images)
    if call.method == "sample":
        return await model.sample(call.prompt, call.images, call.sampling)
    details = {"session_id": call.session_id, "parent_call_id": call.parent_call_id}
    details |= schema_for(model, call.schema)
    if call.method == "chat":
        return await model.chat(call.messages, **details)
    return await model.chat_with_images(call.messages, list(call.images), **details)


class Spy(CallLog):
    """Passes calls on to a model, and keeps each with its reply."""

    def __init__(self, model: Any, dialect: Dialect) -> None:
        super().__init__(dialect)
        self._model = model
        self.structured_output = getattr(model, "structured_output", False)
        self.exchanges: list[tuple[Call, Any]] = []

    async def reply_to(self, call: Call) -> Any:
        reply = await pass_on(call, self._answerer(call))
        self.exchanges.append((call, reply))
        return reply

    def _answerer(self, call: Call) -> Any:
        return self._model

"""Both model ports as one stream of `Call`s, for the fake and for watching a real model."""

from abc import ABC, abstractmethod
from copy import deepcopy
from dataclasses import replace
from typing import Any

from pytest_qgen.models.dialect import Call, Dialect, JsonDialect, Method
from pytest_qgen.models.ports import Images, LLMResponse, Messages, Sampling


class CallLog(ABC):
    """Keeps every call in `calls`, with the role that `dialect` gives it."""

    def __init__(self, dialect: Dialect | None = None) -> None:
        self.dialect: Dialect = dialect or JsonDialect()
        self.calls: list[Call] = []

    def calls_for(self, role: str) -> list[Call]:
        return [call for call in self.calls if call.role == role]

    async def chat(
        self,
        messages: Messages,
        *,
        session_id: str | None = None,
        parent_call_id: str | None = None,
    ) -> LLMResponse:
        ids = {"session_id": session_id, "parent_call_id": parent_call_id}
        return await self._respond(self._log("chat", messages, (), **ids))

    async def chat_with_images(
        self,
        messages: Messages,
        images: Images,
        *,
        session_id: str | None = None,
        parent_call_id: str | None = None,
    ) -> LLMResponse:
        ids = {"session_id": session_id, "parent_call_id": parent_call_id}
        return await self._respond(self._log("chat_with_images", messages, images, **ids))

    async def sample(self, prompt: str, images: Images, sampling: Sampling) -> LLMResponse:
        messages = [{"role": "user", "content": prompt}]
        return await self._respond(self._log("sample", messages, images, sampling=sampling))

    async def yes_probability(self, prompt: str, images: Images) -> float:
        messages = [{"role": "user", "content": prompt}]
        return await self._weigh(self._log("yes_probability", messages, images))

    def _log(self, method: Method, messages: Messages, images: Images, **details: Any) -> Call:
        call = Call(method, deepcopy(messages), tuple(map(str, images)), **details)
        self.calls.append(replace(call, role=self.dialect.role_of(call)))
        return self.calls[-1]

    @abstractmethod
    async def _respond(self, call: Call) -> LLMResponse: ...

    @abstractmethod
    async def _weigh(self, call: Call) -> float: ...


class Spy(CallLog):
    """Passes calls on to a model, and keeps each with its reply."""

    def __init__(self, model: Any, dialect: Dialect) -> None:
        super().__init__(dialect)
        self._model = model
        self.exchanges: list[tuple[Call, Any]] = []

    async def _respond(self, call: Call) -> LLMResponse:
        if call.sampling:
            response: LLMResponse = await self._model.sample(
                call.prompt, call.images, call.sampling
            )
        else:
            response = await self._model.chat_with_images(call.messages, call.images)
        self.exchanges.append((call, response))
        return response

    async def _weigh(self, call: Call) -> float:
        probability: float = await self._model.yes_probability(call.prompt, call.images)
        self.exchanges.append((call, probability))
        return probability

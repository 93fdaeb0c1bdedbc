"""How a pipeline's requests are told apart and its replies spelt, so a fake serves any prompts."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from pytest_qgen.models.ports import LLMResponse, Messages, Sampling, UnreadableReply
from pytest_qgen.models.replies import Schema, finished_text, list_under

Method = Literal["chat", "chat_with_images", "sample", "yes_probability"]

_ROLE_OF_KEY = {
    "options": "generate",
    "distractors": "pool",
    "scores": "score",
    "verdict": "gate",
    "choice": "gate",
}
_WANTED_KEY = re.compile(f'"({"|".join(_ROLE_OF_KEY)})"')
_NUMBERED_LINE = re.compile(r"^\s*\d+[.)] +(.+?)\s*$", re.MULTILINE)


@dataclass(frozen=True)
class Tool:
    """A function that a request offers to the model. `parameters` is a JSON schema."""

    name: str
    description: str = ""
    parameters: Schema = field(default_factory=dict)


@dataclass(frozen=True)
class ToolCall:
    """A model's call of a tool. `arguments` is JSON text, which a model may get wrong."""

    name: str
    arguments: str
    id: str = ""


# A mapping is sent as JSON, or as the arguments of a tool that the request forces. A list may hold
# tool calls and text. A number answers `yes_probability`, and an exception is raised.
Reply = str | Mapping[str, Any] | ToolCall | Sequence[Any] | float | LLMResponse | BaseException


@dataclass(frozen=True)
class Call:
    """One request to a model, in one form whichever API or port it came by.

    Attributes:
        method: The method of the model ports that made it, or would have.
        messages: The conversation, as OpenAI's chat API spells it. A prompt is one message.
        images: The path or the URL of each image. One that was sent inline is a data URL.
        role: What the dialect takes the request for.
        sampling: The settings for drawing the reply. Those that were not sent are None.
        session_id: The caller's own, on the model ports.
        parent_call_id: Likewise.
        schema: The JSON schema that the reply is held to.
        model: The name of the model that an HTTP request asks for.
        tools: The tools on offer, by their names.
    """

    method: Method
    messages: Messages
    images: tuple[str, ...] = ()
    role: str = ""
    sampling: Sampling | None = None
    session_id: str | None = None
    parent_call_id: str | None = None
    schema: Schema | None = None
    model: str = ""
    tools: Mapping[str, Tool] = field(default_factory=dict, hash=False)

    @property
    def prompt(self) -> str:
        """All the text of the messages."""
        texts: list[str] = []
        for message in self.messages:
            content = message.get("content") or ""
            if isinstance(content, str):
                texts.append(content)
            else:
                texts += [part["text"] for part in content if "text" in part]
        return "\n".join(texts)


class Dialect(Protocol):
    """How one pipeline words its requests and wants its replies."""

    def role_of(self, call: Call) -> str:
        """Return "generate", "pool", "score" or "gate"."""

    def scored_texts(self, call: Call) -> Sequence[str]:
        """Return the texts that a score request asks about, in its order."""

    def spell_pool(self, call: Call, candidates: Sequence[str]) -> Reply:
        """Return a reply that offers these candidates."""

    def spell_scores(self, call: Call, scores: Sequence[Any]) -> Reply:
        """Return a reply that gives these scores, some of which may be no numbers."""

    def read_pool(self, call: Call, reply: LLMResponse) -> Sequence[str]:
        """Return the candidates in a real reply, or raise ValueError."""

    def read_scores(self, call: Call, reply: LLMResponse | float) -> Sequence[Any]:
        """Return the scores in a real reply as the model gave them, or raise ValueError."""


class JsonDialect:
    """The default: a request names the JSON key that it wants, and numbers the texts to score.

    On the stepwise port, a sample is one candidate and a probability scores the first sentence.
    """

    def role_of(self, call: Call) -> str:
        """Tell the role by the last JSON key that the prompt names."""
        if call.method in ("sample", "yes_probability"):
            return "pool" if call.method == "sample" else "score"
        # The last one named: a retry's prompt may quote an earlier request.
        wanted = _WANTED_KEY.findall(call.prompt)
        return _ROLE_OF_KEY[wanted[-1]] if wanted else "generate"

    def scored_texts(self, call: Call) -> Sequence[str]:
        """Return the texts of the prompt's numbered lines."""
        if call.method == "yes_probability":
            return [call.prompt.rpartition(". Is that true?")[0] or call.prompt]
        return _NUMBERED_LINE.findall(call.prompt)

    def spell_pool(self, call: Call, candidates: Sequence[str]) -> Reply:
        """Return the candidates under the key `distractors`."""
        if call.method == "sample" and call.sampling:
            return candidates[0].removeprefix(call.sampling.prefill)
        return json.dumps({"distractors": list(candidates)}, ensure_ascii=False)

    def spell_scores(self, call: Call, scores: Sequence[Any]) -> Reply:
        """Return the scores under the key `scores`."""
        if call.method != "yes_probability":
            return json.dumps({"scores": list(scores)})
        if isinstance(scores[0], int | float):
            return float(scores[0])
        return UnreadableReply(f"expected yes or no, got {scores[0]!r}")

    def read_pool(self, call: Call, reply: LLMResponse) -> Sequence[str]:
        """Return the candidates in a real reply, or raise ValueError."""
        if call.method == "sample" and call.sampling:
            return [f"{call.sampling.prefill} {finished_text(reply)}".strip()]
        return [text for text in list_under("distractors", reply) if isinstance(text, str)]

    def read_scores(self, call: Call, reply: LLMResponse | float) -> Sequence[Any]:
        """Return the scores in a real reply, or raise ValueError."""
        return list_under("scores", reply) if isinstance(reply, LLMResponse) else [reply]

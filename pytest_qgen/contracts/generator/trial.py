"""A generator under test: one run with the model, and any number of runs on that run's replies."""

import inspect
import json
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from pytest_qgen.contracts.generator.damage import texts_of
from pytest_qgen.contracts.marks import require
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.formats.questions.sets import questions_from
from pytest_qgen.models import HttpRequest, HttpResponse, apis
from pytest_qgen.spoiling import SpoiledRun, Spoiler


class Trial:
    """Runs one generator for the tests of `GeneratorContract`."""

    def __init__(
        self,
        generate: Callable[..., Any],
        url: str,
        frames: Sequence[Path],
        spoiler: Spoiler,
        answers: str | None,
    ) -> None:
        self.frames, self.spoiler = list(frames), spoiler
        self.takes_seed = "seed" in inspect.signature(generate).parameters
        self._generate, self._url, self._answers = generate, url, answers

    def job(self, seed: int = 0, frames: Sequence[Path] | None = None) -> Callable[[], Any]:
        """Return the generator, ready to be called."""
        seeded = {"seed": seed} if self.takes_seed else {}
        return partial(self._generate, self._url, list(frames or self.frames), **seeded)

    def items_in(self, result: Iterable[object] | None) -> list[Question]:
        """Read what the generator returned."""
        records = list(result or ())
        return questions_from(records, self._answers) if records else []

    @cached_property
    def sound_items(self) -> list[Question]:
        """The items of the run with the model. Every test needs some, and of the model's making."""
        __tracebackhide__ = True
        items = self.items_in(self.spoiler.sound_run(self.job()))
        require(items, "at least one question from sound replies", items)
        said = (_said(*exchange) for exchange in self.spoiler.transcript.exchanges)
        words = _words(" ".join(said))
        shared = any(2 * len(_words(text) & words) > len(_words(text)) for text in texts_of(items))
        require(shared, "a question or an option that the model wrote or read", texts_of(items))
        return items

    def rerun(self, seed: int = 0, frames: Sequence[Path] | None = None) -> SpoiledRun:
        """Run the generator again on the same replies. It must end, and not raise."""
        __tracebackhide__ = True
        assert self.sound_items
        run = self.spoiler.rerun(self.job(seed, frames))
        if run.error:
            raise run.error
        require(not run.hung, "a run that ends", f"{len(run.requests)} calls, and no end")
        return run


def media_in(requests: Iterable[HttpRequest]) -> set[str]:
    """Return every part of the requests' messages that is not text: images, or a video."""
    parts = (part for request in requests for part in _parts(request))
    return {json.dumps(part, sort_keys=True) for part in parts if "text" not in part}


def _parts(request: HttpRequest) -> Iterable[dict[str, Any]]:
    call = apis.call_of(request)
    for message in call.messages if call else ():
        content = message.get("content") or ""
        yield from [{"text": content}] if isinstance(content, str) else content


def _said(request: HttpRequest, response: HttpResponse) -> str:
    """Return all the text that the model read and wrote in one call."""
    call, completion = apis.call_of(request), apis.completion_of(request, response)
    texts = [call.prompt, call.sampling.prefill] if call and call.sampling else []
    for choice in completion.choices if completion else ():
        texts += [choice.text, *(called.arguments for called in choice.tool_calls)]
    return " ".join(texts)


def _words(text: str) -> set[str]:
    # JSON may spell a letter as \u00e9, and Chinese has no spaces between its words.
    plain = re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), text)
    return set(re.findall(r"[a-z0-9]+|\w", plain.replace("\\n", " ").casefold()))

"""The ways in which a reply is spoiled. Each works on the form that all APIs share."""

import json
import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from pytest_qgen.models import apis
from pytest_qgen.models.apis import Choice
from pytest_qgen.models.apis.embeddings import with_first_number
from pytest_qgen.models.faults import HttpError, response_for
from pytest_qgen.models.http import HttpRequest, HttpResponse, json_response

_PROSE = "Happy to help! It is difficult to be certain from what was provided."
_REFUSAL = "I am unable to assist with that request."
_ERROR = "This reply was spoiled on purpose"
# Text that only a spoiled reply holds, so that it is known if it turns up in a result.
TELLTALES = ("Happy to help", "difficult to be certain", "unable to assist", _ERROR)
_WORD = re.compile(r"[^\W\d_]{4,}")
# A number that is a value: after a colon, in a list, or alone on its line. Not "1." in a list.
_NUMBER = re.compile(r"(^|[:=\[,])([ \t\n]*)-?\d+(?:\.\d+)?(?=%?[ \t]*(?:[,\]}/]|$))", re.MULTILINE)


class Spoiled(NamedTuple):
    """A spoiled reply. `last_word` is the part of a word at which a cut-off one ends."""

    response: HttpResponse
    last_word: str = ""


def _payload(choice: Choice) -> str:
    """What the code will use: the arguments of the last tool call, or else the text."""
    return choice.tool_calls[-1].arguments if choice.tool_calls else choice.text


def _with_payload(choice: Choice, text: str) -> Choice:
    if not choice.tool_calls:
        return replace(choice, text=text)
    *earlier, last = choice.tool_calls
    return replace(choice, tool_calls=(*earlier, replace(last, arguments=text)))


def _cut_off(choice: Choice) -> Iterator[tuple[Choice, str]]:
    """Within the middle word and within the last, where most is left that seems whole."""
    text = _payload(choice)
    words = list(_WORD.finditer(text))
    chosen = dict.fromkeys([*words[len(words) // 2 :][:1], *words[-1:]])
    for end, stump in [(word.end() - 2, word[0][:-2]) for word in chosen] or [(len(text) // 2, "")]:
        yield replace(_with_payload(choice, text[:end]), finish="length"), stump


def _empty(choice: Choice) -> Iterator[tuple[Choice, str]]:
    yield Choice(), ""


def _refused(choice: Choice) -> Iterator[tuple[Choice, str]]:
    yield Choice(refusal=_REFUSAL), ""


def _prose(choice: Choice) -> Iterator[tuple[Choice, str]]:
    if _has_form(choice):
        yield Choice(_PROSE), ""


def _has_form(choice: Choice) -> bool:
    """No code could tell a reply of one plain line from other prose."""
    text = _payload(choice)
    return bool(re.search(r"[{\[\n]", text.strip()) or _NUMBER.search(text))


def _nan(choice: Choice) -> Iterator[tuple[Choice, str]]:
    text = _payload(choice)
    if choice.logprobs:
        numbers = json.loads(json.dumps(choice.logprobs), parse_float=lambda _: math.nan)
        yield replace(choice, logprobs=numbers), ""
    elif _NUMBER.search(text):
        for spoiled in dict.fromkeys(_NUMBER.sub(r"\1\2NaN", text, count=n) for n in (1, 0)):
            yield _with_payload(choice, spoiled), ""


# Each yields the forms that it takes in a choice, with the part of a word at which one ends.
_SPOILS: dict[str, Callable[[Choice], Iterator[tuple[Choice, str]]]] = {
    "cut_off": _cut_off,
    "empty": _empty,
    "refused": _refused,
    "prose": _prose,
    "nan": _nan,
}
# The faults' names: cut_off, empty, refused, prose, nan, 429 and 500.
FAULTS = (*_SPOILS, "429", "500")


def spoiled_forms(fault: str, request: HttpRequest, response: HttpResponse) -> list[Spoiled]:
    """Return each form that the fault takes in this reply. NaN has none in one without numbers."""
    if fault not in FAULTS:
        raise ValueError(f"unknown fault {fault!r}; the faults are {', '.join(FAULTS)}")
    if fault not in _SPOILS:
        return [Spoiled(response_for(HttpError(int(fault), _ERROR), request))]
    api, completion = apis.api_of(request), apis.completion_of(request, response)
    if api is None or completion is None:
        return [Spoiled(spoiled) for spoiled in _spoiled_bytes(fault, response)]
    first, *others = completion.choices
    if fault == "refused" and not (api.marks_refusals or _has_form(first)):
        return []
    return [
        Spoiled(api.reply(request, replace(completion, choices=[choice, *others])), last_word)
        for choice, last_word in _SPOILS[fault](first)
    ]


def _spoiled_bytes(fault: str, response: HttpResponse) -> Iterator[HttpResponse]:
    """For a reply that is no completion: embeddings, or one of an API that is not read here."""
    if fault == "cut_off":
        yield replace(response, body=response.body[: len(response.body) // 2])
    elif fault == "empty":
        yield replace(response, body=b"")
    elif fault == "nan":
        try:
            sound = json.loads(response.body)
            spoiled = with_first_number(sound, math.nan)
        except ValueError:
            return
        if spoiled != sound:
            yield json_response(spoiled)

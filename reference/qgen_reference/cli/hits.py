"""Search results, as people read them."""

import re
import textwrap
from collections.abc import Iterator
from typing import Annotated

import typer

from pytest_qgen.tools.shell import legible
from qgen_reference.memory.search import NextAction
from qgen_reference.memory.text import phrases, search_text

Query = Annotated[
    str, typer.Argument(help="Plain words. Nothing in them is syntax.", callback=legible)
]
Limit = Annotated[int, typer.Option(min=1, max=100_000, help="The most results to show.")]
# So that a query may begin with a dash.
TAKES_ANY_TEXT = {"ignore_unknown_options": True}
_EXCERPT_CHARACTERS = 260
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])")


def entry(number: int, key: str, title: str, details: str, text: str, query: str) -> Iterator[str]:
    yield _printable(f"{number}. {key}  {title}").rstrip()
    for paragraph in (details, _excerpt(text, query)):
        yield from (f"   {line}" for line in textwrap.wrap(_printable(paragraph), 96))
    yield ""


def place(section_path: str, pages: list[int]) -> str:
    first, last = min(pages, default=None), max(pages, default=None)
    where = f"p. {first}" if first == last else f"pp. {first}-{last}"
    return ", ".join(filter(None, [section_path, where if pages else ""]))


def advice(action: NextAction) -> str:
    return f"{action.reason} Try: {action.command}"


def _excerpt(text: str, query: str) -> str:
    """Begin at the sentence that holds most of the query."""

    sentences, wanted = _SENTENCE_END.split(text), phrases(query)
    # The index stems words. To pick a sentence, it is enough that they begin alike.
    stems = [phrase[: max(len(phrase) - 3, 4)] for phrase in wanted]
    folded = (re.sub(r"\W+", " ", f" {search_text(sentence).lower()}") for sentence in sentences)
    matched = [sum(len(stem) for stem in stems if f" {stem}" in held) for held in folded]
    start = matched.index(max(matched))
    shown = " ".join(" ".join(sentences[start:]).split())
    ending = "..." if len(shown) > _EXCERPT_CHARACTERS else ""
    return ("..." if start else "") + shown[:_EXCERPT_CHARACTERS] + ending


def _printable(text: str) -> str:
    shown = text.replace("\N{SOFT HYPHEN}", "")
    return "".join(character if character.isprintable() else " " for character in shown)

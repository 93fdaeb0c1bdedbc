"""What the commands that call a model share."""

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pytest_qgen.tools.shell import legible

if TYPE_CHECKING:
    from pytest_qgen.models import ChatClient

# So that a script can tell "run it again" from a failure.
UNFINISHED = 3
Profile = Literal["batch", "stepwise"]
PROFILE = typer.Option(help="batch needs a capable VLM; stepwise suits a small local one.")
CONCURRENCY = typer.Option(min=1, help="Model calls at once.")
DryRun = Annotated[bool, typer.Option("--dry-run", help="Say how many calls this would take.")]
MaxCalls = Annotated[int | None, typer.Option(min=0, help="Stop after this many model calls.")]


def chat_client(kind: Literal["VLM", "LLM"], timeout: float = 300) -> "ChatClient":
    from pytest_qgen.models import ChatClient, Endpoint

    client = ChatClient(Endpoint.from_environment(kind), timeout=timeout)
    client.verifies_images = True
    return client


def usage(calls: int, clients: Iterable["ChatClient"]) -> str:
    tokens = [(client.prompt_tokens, client.completion_tokens) for client in clients]
    sent, received = map(sum, zip(*tokens, strict=True))
    return f"{calls} calls, {sent} prompt tokens, {received} completion tokens"


def notify(message: str) -> None:
    print(legible(message), file=sys.stderr)

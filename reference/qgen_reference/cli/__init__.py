"""The reference's commands. Each start imports them all, so they import heavy things late."""

import typer

from pytest_qgen.tools.main import harness_app
from qgen_reference.cli import memory, questions


def add_commands(app: typer.Typer) -> None:
    for commands in (questions, memory):
        commands.register(app)


# The Typer application, with the commands of the harness and of the reference.
app = harness_app()
add_commands(app)

__all__ = ["app"]

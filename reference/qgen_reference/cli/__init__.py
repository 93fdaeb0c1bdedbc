"""The `qgen` command. Each start imports every module here, so they import heavy things late."""

from qgen_reference.cli import filter, init, memory, questions, vectors
from qgen_reference.cli.shell import new_app

app = new_app()
for commands in (init, questions, filter, memory, vectors):
    commands.register(app)

__all__ = ["app"]

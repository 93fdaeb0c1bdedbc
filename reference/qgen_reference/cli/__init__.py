"""The `qgen` command. Each start imports every module here, so they import heavy things late."""

from qgen_reference.cli import memory, vectors
from qgen_reference.cli.shell import new_app

app = new_app()
memory.register(app)
vectors.register(app)

__all__ = ["app"]

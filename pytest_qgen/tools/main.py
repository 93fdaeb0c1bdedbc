"""The `qgen` command. Each start imports all commands, so they import heavy things late."""

import atexit
import gc
import sys
from importlib.metadata import entry_points

import typer

from pytest_qgen.tools import init, repair
from pytest_qgen.tools.doctor import command as doctor
from pytest_qgen.tools.export import command as export
from pytest_qgen.tools.filter import command as filter_command
from pytest_qgen.tools.review import command as review
from pytest_qgen.tools.shell import empty_app


def harness_app() -> typer.Typer:
    app = empty_app()
    for commands in (init, doctor, review, export, filter_command, repair):
        commands.register(app)
    return app


def main() -> None:
    # A third of a search's time would go on looking for garbage among modules.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    app = harness_app()
    for entry in entry_points(group="pytest_qgen.commands"):
        entry.load()(app)
    # On Windows, typer would take a query's * and ? for patterns of file names.
    has_query = {"search", "content-discovery", "retrieve"}.intersection(sys.argv)
    app(prog_name="qgen", windows_expand_args=not has_query)

"""`qgen init`."""

from pathlib import Path
from typing import Annotated

import typer

from pytest_qgen.formats.files import read_bytes, write_output


def register(app: typer.Typer) -> None:
    app.command()(init)


def init(
    path: Annotated[Path, typer.Argument(help="The file to write.")] = Path("test_qgen.py"),
) -> None:
    """Write a test file that runs as it stands, and shows where your own code goes."""
    if path.is_dir():
        path /= "test_qgen.py"
    starter = read_bytes(Path(__file__).with_name("starter.txt"))
    write_output(path, starter, "qgen init", is_own=lambda old: old == starter)
    print(
        f"Wrote {path}. Run `pytest -m layer_a` and `pytest -m layer_b`, then see its YOURS marks."
    )

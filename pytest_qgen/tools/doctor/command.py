"""The command line of `qgen doctor`."""

import asyncio
from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    app.command()(doctor)


def doctor(
    images: Annotated[
        int, typer.Option(min=2, max=256, help="The most frames that you will send in one call.")
    ] = 8,
    timeout: Annotated[float, typer.Option(min=1, help="Seconds to wait for a reply.")] = 300,
) -> None:
    """Try each configured endpoint, and say which profile and settings to use."""
    from pytest_qgen.tools.doctor.exam import visit_endpoints

    is_healthy = asyncio.run(visit_endpoints(images, timeout, lambda line: print(line, flush=True)))
    raise typer.Exit(0 if is_healthy else 1)

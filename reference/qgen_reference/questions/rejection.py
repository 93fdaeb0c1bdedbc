"""Why an attempt ends without a question."""

import contextlib
from collections.abc import Iterator

_LONGEST_REASON = 300


class Rejection(Exception):
    """Reads "<step>: <detail>", which is stored, and fed back to the next attempt."""

    def __init__(self, step: str, detail: str) -> None:
        super().__init__(f"{step}: {' '.join(detail.split())[:_LONGEST_REASON]}")


@contextlib.contextmanager
def step(name: str) -> Iterator[None]:
    """A bad reply costs the attempt, never the run."""
    try:
        yield
    except ValueError as error:
        raise Rejection(name, str(error)) from None

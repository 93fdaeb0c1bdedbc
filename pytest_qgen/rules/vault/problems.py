"""How a vault's rules word a problem, and the commands that mend each kind."""

from collections.abc import Iterable, Iterator
from typing import TypedDict

from pytest_qgen.formats.files import digest
from pytest_qgen.rules.findings import Problem

Problems = Iterator[Problem]
_LONGEST_LIST = 120


def about(kind: str, things: Iterable[object], text: str, subject: str = "") -> Problem:
    """A problem with some blocks, units or rows. It is another problem once they are others."""
    names = sorted(map(str, things))
    listed = " ".join(names)
    if len(listed) > _LONGEST_LIST:
        listed = f"{names[0]} and others ({digest(listed.encode(errors='replace'))[:12]})"
    return Problem(text, subject, f"{kind}: {listed}", len(names))


def cause_of(error: object) -> str:
    """Return the words of a reader's error that say what is wrong, without its path or details."""
    causes = ("missing", "empty", "no block", "not JSON", "wrong shape", "nested", "too large")
    return next((cause for cause in causes if f" {cause}" in str(error)), "unreadable")


class Remedy(TypedDict):
    """The fields of a rule that say what to do."""

    remedy: str
    command: str


_REPAIR = "qgen --vault={source} repair"
RENDER = Remedy(
    remedy="make the papers' files again from their OCR, and then their units",
    command=f"{_REPAIR} files -- {{subjects}}",
)
REBUILD = Remedy(
    remedy="build the papers' units and metadata again", command=f"{_REPAIR} units -- {{subjects}}"
)
REINDEX = Remedy(remedy="make the full-text indexes again", command=f"{_REPAIR} index")
NEW_DATABASE = Remedy(
    remedy="restore the database, or build a new one",
    command=f"{_REPAIR} database",
)
EMBED = Remedy(remedy="embed the papers that need it", command=f"{_REPAIR} vectors")
EMBED_ALL = Remedy(remedy="embed every paper again", command=f"{_REPAIR} vectors --all")
OCR_AGAIN = Remedy(
    remedy="see that the item has the right PDF and that it is legible, and run its OCR again",
    command="paperforge --vault={source} ocr redo -- {subjects}",
)


def accepted(why: str) -> Remedy:
    """For what PaperForge writes into every such vault, and would write again."""
    return Remedy(
        remedy=f"{why}. Accept today's findings in a baseline. "
        "A run with the same `--qgen-baseline` then fails only on new ones",
        command="{rerun} -k {rules} --qgen-baseline={baseline} --qgen-baseline-update",
    )

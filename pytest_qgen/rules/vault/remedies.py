"""What mends a vault's findings. `qgen repair` runs the right program for each database."""

from typing import TypedDict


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
        remedy=f"{why}. Accept today's findings in a baseline, and give it to each run",
        command="{rerun} -k {rules} --qgen-baseline={baseline} --qgen-baseline-update",
    )

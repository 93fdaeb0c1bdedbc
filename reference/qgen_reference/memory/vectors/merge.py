"""Choosing the results from both collections' hits."""

from collections import Counter
from collections.abc import Iterable

import msgspec


class Retrieved(msgspec.Struct):
    paper_id: str
    unit_id: str
    source: str
    score: float
    title: str = ""
    section_path: str = ""
    page_span: list[int] = []
    chunk_text: str = ""


def merge(best_first: Iterable[Retrieved], limit: int, per_paper: int) -> list[Retrieved]:
    """Drop repeats and a paper's surplus, and read on until the limit is filled."""
    chosen: dict[tuple[str, str], Retrieved] = {}
    taken: Counter[str] = Counter()
    for hit in best_first:
        identity = (hit.source, hit.unit_id)
        if len(chosen) == limit:
            break
        if identity not in chosen and taken[hit.paper_id] < per_paper:
            chosen[identity] = hit
            taken[hit.paper_id] += 1
    return list(chosen.values())

"""A question file without the items that a report flags, and with its keys spread evenly."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import msgspec

from pytest_qgen.formats.files import InputError, digest, read_bytes, read_json
from pytest_qgen.formats.question_edits import reordered
from pytest_qgen.formats.question_records import write_records
from pytest_qgen.formats.question_sets import read_questions
from pytest_qgen.formats.questions import Question

REPORT_VERSION = 1
_STAYS_LAST = re.compile(
    r"\b(all|none|both|neither|any) of (the |these )?(options |choices |answers )?above\b"
    r"|^(all|none|neither) of (these|them|the (options|choices|others))\W*$"
    r"|^(以上|上述)(选项|答案|说法)?(都|均|皆|全)",
    re.IGNORECASE,
)
# "Both A and C" would change its meaning if anything moved.
_NAMES_OTHERS = re.compile(
    r"(?i:(both|either|neither|only|options?) )*[A-J]"
    r"(\s*(,|, and|and|or|nor|&|和|、)\s*[A-J])+( only| are \w+|都\w+)?\W*"
)


class _Source(msgspec.Struct):
    path: str
    sha256: str = ""
    answers: str | None = None


class _Finding(msgspec.Struct):
    rule: str
    subject: str
    source: str


class _Measure(msgspec.Struct):
    name: str
    source: str
    withholds: bool = False
    solved: list[str] = []
    n: int = 0


class _Version(msgspec.Struct):
    version: int


class _Report(_Version):
    sources: list[_Source]
    findings: list[_Finding]
    measures: list[_Measure]


@dataclass(frozen=True)
class Filtered:
    total: int
    kept: int
    moved: int
    # By rule or probe. An item counts under the first that flags it.
    dropped: Counter[str]
    # How many items the probes were asked. 0 if none ran.
    probed: int


def filter_file(path: Path, report_path: Path, out: Path, seed: int) -> Filtered:
    for given in (path, report_path):
        if out.exists() and given.exists() and out.samefile(given):
            raise InputError(f"--out is {given}, which is only read; name a new file")
    report = _read_report(report_path)
    sha256 = digest(read_bytes(path))
    source = next((source for source in report.sources if source.sha256 == sha256), None)
    if source is None:
        raise InputError(
            f"{report_path} is not a report on {path} as it is now; make one with: "
            f"pytest --qgen-questions={path} --qgen-report={report_path}"
        )
    found = read_questions(path, source.answers)
    probes = [m for m in report.measures if m.source == source.path and m.withholds]
    flags = [(f.subject, f.rule) for f in report.findings if f.source == source.path]
    flags += [(item, f"probe-{probe.name}") for probe in probes for item in probe.solved]
    reasons = dict(reversed(flags))
    kept = [number for number, item in enumerate(found.questions) if item.id not in reasons]
    if not kept:
        raise InputError(f"{report_path} flags every item of {path}, so nothing is written")
    orders = even_orders([found.questions[number] for number in kept], Random(seed))
    records = [reordered(found, *pair) for pair in zip(kept, orders, strict=True)]
    if not found.columns.video and path.suffix.lower() == ".json":  # Its name was the video's id.
        records = [{"video_id": path.stem} | record for record in records]
    try:
        write_records(out, records)
    except OSError as error:
        raise InputError(f"{out} cannot be written: {error.strerror}") from None
    return Filtered(
        total=len(found.questions),
        kept=len(kept),
        moved=sum(order != sorted(order) for order in orders),
        dropped=Counter(reasons[item.id] for item in found.questions if item.id in reasons),
        probed=max((probe.n for probe in probes), default=0),
    )


def even_orders(items: Sequence[Question], rng: Random) -> list[list[int]]:
    """Give each key the position that its task type, and then the set, has used least."""
    orders = [_first_order(item) for item in items]
    places = [_places_for_key(item, order) for item, order in zip(items, orders, strict=True)]
    # Those with least choice go first. The others then make up for them.
    turns = sorted(
        range(len(items)), key=lambda n: (len(places[n]), items[n].task_type, rng.random())
    )
    used: Counter[tuple[str | None, int, int]] = Counter()
    for number in turns:
        item, order = items[number], orders[number]
        if item.key is None or not places[number]:
            continue
        scopes, count = (item.task_type, None), len(order)
        lots = {p: [*(used[s, count, p] for s in scopes), rng.random()] for p in places[number]}
        old, new = order.index(item.key), min(lots, key=lots.__getitem__)
        order[old], order[new] = order[new], order[old]
        used.update((scope, count, new) for scope in scopes)
    return orders


def _is_frozen(item: Question) -> bool:
    return item.key is None or any(map(_NAMES_OTHERS.fullmatch, item.options))


def _first_order(item: Question) -> list[int]:
    positions = list(range(len(item.options)))
    if _is_frozen(item):
        return positions
    return sorted(positions, key=lambda position: bool(_STAYS_LAST.search(item.options[position])))


def _places_for_key(item: Question, order: list[int]) -> Sequence[int]:
    if item.key is None:
        return ()
    if _is_frozen(item) or _STAYS_LAST.search(item.options[item.key]):
        return [order.index(item.key)]
    return range(sum(not _STAYS_LAST.search(option) for option in item.options))


def _read_report(path: Path) -> _Report:
    if path.suffix.lower() == ".html":
        raise InputError(f"{path} is a page; give the report from --qgen-report=FILE.json")
    if (version := read_json(path, _Version).version) > REPORT_VERSION:
        raise InputError(f"{path} has format version {version}; upgrade pytest-qgen")
    return read_json(path, _Report)

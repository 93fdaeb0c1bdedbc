"""Which findings a baseline excuses, on findings that are written out."""

from pathlib import Path

import pytest

from pytest_qgen.formats.findings import Finding, Measure
from pytest_qgen.report.baseline import Baseline, Entry
from pytest_qgen.report.schema import Report, SourceSummary


def found(subject="A", identity="x", size=None, source="/v", text="wrong", place="qgen.db"):
    covers = "QS-1" if source.endswith(".csv") else "TC-1"
    message = f"{subject} in {place}: {text}"
    return Finding("rule", covers, "error", subject, message, source, identity, size, place)


def report(*findings, measures=(), also=()):
    paths = {thing.source for thing in (*findings, *measures)} | set(also)
    sources = [
        SourceSummary(path, rules_run=["rule"], sha256="0" if path.endswith(".csv") else None)
        for path in sorted(paths)
    ]
    return Report(sources=sources, findings=list(findings), measures=list(measures))


@pytest.mark.parametrize(
    ("listed", "now", "excused"),
    [
        ([found()], [found(text="reworded", source="/moved/w")], [True]),
        ([found()], [found(identity="y"), found(subject="B"), found(place="b.db")], [False] * 3),
        ([found()], [found(), found()], [True, False]),
        ([found(size=8)], [found(size=10)], [True]),
        ([found(size=8)], [found(size=11)], [False]),
        ([found(size=0)], [found(size=1)], [False]),
        ([found(size=1), found(size=9)], [found(size=1), found(size=9)], [True, True]),
        ([found(size=1), found(size=9)], [found(size=9), found(size=9)], [True, False]),
        ([found(identity="")], [found(identity="", text="worse")], [False]),
        ([found(identity="", text="/v/a")], [found("A", "", None, "/w", "/w/a")], [True]),
        ([found("#2", source="/a.csv")], [found("#1", source="/b/a.csv")], [True]),
        ([found("#2", source="/a.csv")], [found("#2", "y", source="/a.csv")], [False]),
        ([found(source="/a.csv")], [found(source="/b.csv")], [False]),
        ([found(), found("B", source="/w")], [found(), found("B")], [True, False]),
    ],
    ids=[
        *("reworded and moved", "another", "one more", "about as bad", "worse", "worse than 0"),
        *("two sizes", "the smaller grew", "other text", "text with a folder", "item moved"),
        *("item replaced", "other file", "other vault"),
    ],
)
def test_baseline_excuses_what_it_listed(listed, now, excused):
    baseline = Baseline.empty().updated(report(*listed))
    assert [finding.excused for finding in baseline.applied_to(now)] == excused


def test_update_takes_todays_size_and_spares_other_files():
    first = Baseline.empty().updated(report(found(size=9, source="/a.csv"), found(source="/b.csv")))
    second = first.updated(report(found(size=2, source="/a.csv")))
    assert [(entry.source, entry.size) for entry in second.entries] == [
        ("a.csv", 2),
        ("b.csv", None),
    ]
    assert second.stale(report(also=["/b.csv"])) == [Entry("rule", "b.csv", identity="x")]


def test_entry_of_a_finding_that_got_worse_is_not_stale():
    assert Baseline.empty().updated(report(found(size=1))).stale(report(found(size=5))) == []


def test_scores_are_kept_until_they_are_measured_again():
    def run(name, score):
        return report(measures=[Measure("qgen.db", name, score, scores={"q": score}, source="/v")])

    baseline = Baseline.empty().updated(run("mrr", 1)).updated(run("recall@5", 0))
    assert baseline.scores_of(Path("/moved"), "qgen.db") == {"q": {"mrr": 1, "recall@5": 0}}
    later = baseline.updated(run("mrr", 0.5))
    assert later.scores_of(Path("/v"), "qgen.db") == {"q": {"mrr": 0.5, "recall@5": 0}}
    assert baseline.scores_of(Path("/v"), "other.db") == {}

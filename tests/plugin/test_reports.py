"""Where a report may be written, and what the terminal shows."""

import json
import shutil

import pytest

import pytest_qgen.plugin.question_items  # noqa: F401  # scipy loads only once, so not in an inner run.
from pytest_qgen.formats.findings import Finding, Measure
from pytest_qgen.report.page import render_page
from pytest_qgen.report.schema import Report, SourceSummary, read_report
from pytest_qgen.report.terminal import by_cause, summary
from tests.support.manual import Reader
from tests.support.question_sets import fair_set, plant, save
from tests.support.real_data import ROOT
from tests.support.vaults import contents


@pytest.mark.parametrize(
    "target",
    ["known.json", "v/paperforge.json", "other.json", "package.json", "index.html", "link.json"],
)
def test_report_replaces_no_file_of_another(project, vault, target):
    vault.rename(project.path / "v")
    save(project.path / "other.json", fair_set(3))
    project.makefile(".json", package='{"version": 1, "findings": []}')
    project.makefile(".html", index="<title>Mine</title>")
    (project.path / "link.json").hardlink_to(project.path / "other.json")
    before = contents(project.path)
    baseline = ("--qgen-baseline=known.json", "--qgen-baseline-update")
    result = project.runpytest("--qgen-vault=v", *baseline, f"--qgen-report={target}")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines([f"*{target.split('/')[-1]} *"])
    assert contents(project.path) == before


def test_report_replaces_an_earlier_one_and_an_empty_file(project):
    reports = ("--qgen-report=r.json", "--qgen-report=r.html")
    (project.path / "r.json").touch()
    for name in ("R-1", "R-2"):
        project.makepyfile(f"import pytest\n@pytest.mark.covers('{name}')\ndef test_own(): pass")
        assert project.runpytest(*reports, "--assert=plain", "--import-mode=importlib").ret == 0
    assert read_report(project.path / "r.json").requirements == {"R-2": "passed"}
    assert "R-2" in (project.path / "r.html").read_text()


def test_control_characters_are_shown_as_text(project):
    hostile = "q\x1b[2J\x9b\r\x07\u202e"
    items = fair_set(40, types=[hostile, "plain"])
    items[0] |= {"question_id": hostile, "answer": ""}
    path = save(project.path / "a\x1b[2J.json", items)
    result = project.runpytest(f"--qgen-questions={path}", "-vra", "--qgen-report=r.json")
    assert "q\\x1b[2J\\x9b\\r\\x07\\u202e" in result.stdout.str()
    assert set(result.stdout.str()).isdisjoint("\x1b\x9b\x07\u202e")
    assert hostile in {finding.subject for finding in read_report(project.path / "r.json").findings}


@pytest.fixture
def damaged(project, vault):
    for key in ("MOSS0001", "PEMF0002"):
        (vault / f"System/PaperForge/ocr/{key}/index/structure-tree.json").write_text("{")
    vault.rename(project.path / "v")
    return "--qgen-vault=v"


@pytest.mark.parametrize("more", [(), ("-n1",)])
def test_printed_id_runs_that_rule(project, damaged, more):
    run = project.runpytest_subprocess if more else project.runpytest
    run(damaged, "vault[v]::tree-readable", *more).assert_outcomes(failed=1)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["vault[v]::tree-readable"], "*give the --qgen-vault or --qgen-questions of its run*"),
        (["--qgen-vault=v", "vault[w]::tree-readable"], "*not in this run, which has vault[[]v]"),
        (["--qgen-vault=v", "vault[v]::tree"], "*names no rule"),
    ],
)
def test_id_that_cannot_run_says_why(project, damaged, arguments, advice):
    project.runpytest(*arguments).stderr.fnmatch_lines([advice])


def test_manual(project, vault, monkeypatch):
    shutil.move(vault, project.path / "vault")
    page = (ROOT / "docs/reports.md").read_text("utf-8")
    one_rule, _, excused = Reader(project, monkeypatch, "").follow(page)
    assert " 1 passed" in one_rule
    assert "vault has no new errors" in excused
    assert read_report(project.path / "report.json").sources[0].verdict.startswith("vault has no")


def test_finding_is_printed_once_and_junit_has_it_too(project, damaged):
    result = project.runpytest(damaged, "-vv", "--junitxml=j.xml", "--qgen-report=r.json")
    message = read_report(project.path / "r.json").findings[0].text
    assert result.stdout.str().count(message) == 1
    assert message in (project.path / "j.xml").read_text()


@pytest.mark.parametrize(
    ("option", "stopped", "whole"),
    [("-q", False, True), ("-x", True, False), ("-ktree", False, False)],
)
def test_report_says_what_did_not_run(project, damaged, option, stopped, whole):
    project.runpytest(damaged, option, "--qgen-report=r.json")
    report = read_report(project.path / "r.json")
    assert (report.stopped_early, not report.not_run_on(report.sources[0])) == (stopped, whole)
    assert json.loads((project.path / "r.json").read_bytes())["version"] == 1


@pytest.fixture
def report():
    findings = [
        Finding(rule, "R-1", "error", f"P{n}", f"P{n} in a.db: it is old", "/v", place="a.db")
        for rule in ("one", "two")
        for n in range(500)
    ]
    measures = [
        Measure("a.db", "recall@5", 0.5, 0.25, 0.75, n=16, source="/v"),
        Measure(
            "s", "blind-options", 0.9, 0.8, 1, n=9, chance=0.25, clues=["<a stop>"], source="/v"
        ),
    ]
    return Report(sources=[SourceSummary("/v")], findings=findings, measures=measures)


def test_one_cause_has_one_line(report):
    assert [line for line, _ in summary(report)][-4:] == [
        "  error one (R-1): 500 found",
        "    P0, P1, P2 and 497 more in a.db: it is old",
        "  error two (R-1): 500 found",
        "    P0, P1, P2 and 497 more in a.db: it is old",
    ]


def test_any_measure_reaches_the_terminal_and_the_page(report, tmp_path):
    lines = [" ".join(line.split()) for line, _ in summary(report)]
    assert "recall@5 0.5000 0.2500 to 0.7500 n = 16" in lines
    assert "blind-options 0.9000 0.8000 to 1.0000" in lines
    page = render_page(report, {}, None, tmp_path)
    assert all(text in page for text in ("0.250 to 0.750", "&lt;a stop&gt;"))


def test_findings_that_differ_in_a_detail_are_one_line():
    texts = [f"P{n % 2}:figure:{n} ('cap {'x' * n}') has no section" for n in range(60)]
    found = [
        Finding("one", "R-1", "error", text[:2], f"{text[:2]}: {text}")
        for text in [*texts, "P0 is empty"]
    ]
    assert by_cause(found) == [
        "P0: P0:figure:0 ('cap ') has no section; and 59 more like it, in P1, P0",
        "P0: P0 is empty",
    ]


@pytest.mark.parametrize(
    "refusal", ["--qgen-questions=gone.json", "--qgen-baseline-update", "--qgen-report=r.txt"]
)
def test_refused_run_leaves_no_old_verdict(project, damaged, refusal):
    reports = ("--qgen-report=r.json", "--qgen-report=r.html")
    project.runpytest(damaged, *reports)
    project.runpytest(damaged, *reports, "--collect-only")
    assert "v is not fit to search" in (project.path / "r.html").read_text()
    assert project.runpytest(damaged, *reports, refusal).ret == pytest.ExitCode.USAGE_ERROR
    assert "There is no verdict" in (project.path / "r.html").read_text()
    report = read_report(project.path / "r.json")
    assert (report.sources, report.stopped_early) == ([], True)


@pytest.mark.parametrize(
    ("items", "options", "verdict"),
    [
        ("fair", ["--qgen-margin=30"], "is fit to publish, as far as * checks can tell; * more *"),
        ("fair", [], "has no errors, but look into 1 warning *"),
        ("fair", ["--qgen-strict"], "has no errors, but fails on 1 warning, *"),
        ("broken", [], "is not fit to publish: 1 item is broken."),
        ("broken", ["-k", "repeated"], "has no verdict yet: * but * did not run."),
        ("broken", ["--qgen-baseline=b.json", "--qgen-baseline-update"], "has no new errors; *"),
        ("guessable", [], "is not fit to publish: its answers can be guessed."),
    ],
)
def test_summary_ends_with_the_verdict(project, items, options, verdict):
    rows = plant(fair_set(90), "longest") if items == "guessable" else fair_set(90)
    if items == "broken":
        rows[0] |= {"answer": ""}
    save(project.path / "set.json", rows)
    result = project.runpytest("--qgen-questions=set.json", *options)
    result.stdout.fnmatch_lines(["requirements: *", "*= qgen verdict =*", f"set.json {verdict}"])
    assert "FAILED" not in result.stdout.str().partition("qgen verdict")[2]


def test_project_that_reports_nothing_loads_only_the_reporter(project):
    project.makeconftest(
        "import sys\n"
        "def pytest_unconfigure():\n"
        "    print([m for m in sys.modules if m.startswith(('pytest_qgen.report.', 'msgspec'))])"
    )
    project.makepyfile("def test_own(): pass")
    assert project.runpytest_subprocess().outlines[-1] == "['pytest_qgen.report.reporter']"

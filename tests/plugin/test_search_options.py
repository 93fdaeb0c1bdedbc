"""`--qgen-queries` and `--qgen-search`, as a user runs them."""

import json

import pytest

from pytest_qgen.models import FakeEmbedder, serving
from pytest_qgen.rules import check_vault
from tests.support.upstream_embedded import change_vectors

QUERIES = {
    "moss on roof tiles": "MOSS0001",
    "crazing of ash glazes": "KILN0008",
    "owl pellets": "OWLS0009",
    "sourdough loaf": "LOAF0010",
    "soil": "SOIL0003",
    "tide pool": "TIDE0006",
    "bees": "BEES0004",
}
ENGINE = """
import os, socket

def search(query, vault, limit):
    texts = {p.parent.name: p.read_text("utf-8") for p in vault.glob("*/*/ocr/*/fulltext.md")}
    words = query.lower().split()
    held = {key: sum(word in text.lower() for word in words) for key, text in texts.items()}
    best = sorted(held, key=lambda key: (query not in texts[key], -held[key]))
    return (best[::-1] if os.environ.get("BACKWARDS") else best)[:3]

def remote(query, vault, limit):
    socket.getaddrinfo("engine.invalid", 9200)
    return search(query, vault, limit)

def broken(query):
    raise ConnectionError("the engine is down")
"""


@pytest.fixture
def run(project, vault):
    rows = "".join(f"{query},{paper}\n" for query, paper in QUERIES.items())
    project.makefile(".csv", queries=f"query,paper\n{rows}")
    project.makepyfile(engine=ENGINE)
    return lambda *options: project.runpytest(f"--qgen-vault={vault}", *options)


def test_scores_are_in_the_terminal_the_json_and_the_page(run, project, built):
    result = run("--qgen-queries=queries.csv", "--qgen-report=r.json", "--qgen-report=r.html")
    assert result.ret == 0
    lines = [f"    {name} * to * n = 7" for name in ("recall@5", "mrr", "ndcg@10")]
    result.stdout.fnmatch_lines(["  measures of paperforge.db, with 95% intervals:", *lines])
    measures = json.loads((project.path / "r.json").read_bytes())["measures"]
    whole = {measure["name"]: measure for measure in measures if "group" not in measure}
    assert 0.5 < whole["mrr"]["value"] <= whole["mrr"]["high"]
    assert whole["mrr"]["scores"].keys() == QUERIES.keys()
    # The paper without headings has no unit.
    assert whole["findable"]["value"] == pytest.approx(10 / 11)
    reached = {measure["group"]: measure["value"] for measure in measures if "group" in measure}
    assert (reached["MOSS0001"], reached["NOTE0005"], len(reached)) == (1, 0, 11)
    page = (project.path / "r.html").read_text(encoding="utf-8")
    assert all(f">{name} · paperforge.db<" in page for name in whole)
    assert "NOTE0005" in page


def test_drop_since_the_baseline_fails_and_names_the_queries(run, monkeypatch):
    options = (
        "--qgen-queries=queries.csv",
        "--qgen-search=engine:search",
        "--qgen-baseline=b.json",
    )
    assert run(*options, "--qgen-baseline-update").ret == 0
    same = run(*options)
    assert same.ret == 0
    same.stdout.fnmatch_lines(["  compared 7 of 7 queries on engine:search *: 0 fell *"])
    monkeypatch.setenv("BACKWARDS", "1")
    worse = run(*options)
    assert worse.ret == 1
    worse.stdout.fnmatch_lines(["  error search-quality *", "*fell on 7 of 7*'owl pellets' (1.00*"])
    worse.stdout.fnmatch_lines(["  error findable (TC-6.1): 10 found"])


@pytest.mark.parametrize("workers", [[], ["-n1"]])
def test_engine_may_be_on_another_host(run, monkeypatch, workers):
    monkeypatch.setattr("socket.getaddrinfo", lambda host, port: [])
    result = run("--qgen-search=engine:remote", "-k", "findable", *workers)
    result.assert_outcomes(passed=1)


def test_baseline_without_these_scores_fails(run, built):
    assert run("--qgen-baseline=b.json", "--qgen-baseline-update").ret == 0
    result = run("--qgen-baseline=b.json", "--qgen-queries=queries.csv")
    result.stdout.fnmatch_lines(["  error search-baseline *"])


def test_renamed_search_is_not_green_for_want_of_a_comparison(run, built):
    options = ("--qgen-baseline=b.json", "--qgen-queries=queries.csv")
    assert run(*options, "--qgen-baseline-update").ret == 0
    assert run(*options).ret == 0
    result = run(*options, "--qgen-search=engine:search")
    result.stdout.fnmatch_lines(["  error search-baseline *", "*new or renamed*"])


def test_query_for_a_paper_that_is_not_there_is_named(vault):
    rows = [{"query": "moss", "paper": "TYPO0001"}]
    findings = check_vault(vault, search=lambda query: ["MOSS0001"], queries=rows).findings
    texts = {finding.rule: finding.text for finding in findings}
    assert "TYPO0001" in texts["queries-known"]
    assert texts["search-quality"] == "no query finds its paper"


@pytest.mark.parametrize(
    ("options", "line"),
    [
        (["--qgen-queries=queries.csv"], "*there is no readable database to search*"),
        (["--qgen-search=engine:broken"], "*engine:broken*ConnectionError: the engine is down"),
    ],
)
def test_search_that_cannot_run_fails(run, options, line):
    result = run(*options)
    assert result.ret == 1
    result.stdout.fnmatch_lines([line])


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--qgen-queries=absent.csv", "*absent.csv is missing"),
        ("--qgen-queries=engine.py", "*engine.py needs a header*"),
        ("--qgen-search=absent:search", "*cannot be imported*No module named 'absent'"),
        ("--qgen-search=engine", "*is not a function*"),
    ],
)
def test_wrong_option_is_refused_before_any_check(run, option, cause):
    result = run(option)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines([cause])


@pytest.mark.parametrize("option", ["--qgen-queries=queries.csv", "--qgen-search=engine:search"])
def test_search_options_alone_are_refused(project, option):
    result = project.runpytest(option)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines(["*needs --qgen-vault or --qgen-*"])


@pytest.mark.parametrize("workers", [[], ["-n1"]])
def test_any_search_is_guarded_without_a_vault(project, monkeypatch, workers):
    project.makefile(".jsonl", queries='{"_id": "1", "text": "a"}\n{"_id": "2", "text": "b"}')
    project.makefile(".tsv", qrels="query-id\tcorpus-id\tscore\n1\tA\t1\n2\tB\t2\n2\tA\t0")
    project.makepyfile(
        engine="import os\nsearch = lambda query: [{'id': key} for key in os.environ['IDS']]"
    )
    options = ["--qgen-queries=queries.jsonl", "--qgen-qrels=qrels.tsv", "--qgen-baseline=b.json"]
    options += ["--qgen-search=engine:search"]
    monkeypatch.setenv("IDS", "AB")
    kept = project.runpytest(*options, "--qgen-baseline-update")
    assert kept.ret == 0
    kept.stdout.fnmatch_lines(["*mrr * 0.7500 *"])
    project.runpytest(*options).assert_outcomes(passed=2)
    monkeypatch.setenv("IDS", "A")
    worse = project.runpytest(*options, *workers)
    worse.assert_outcomes(passed=1, failed=1)
    worse.stdout.fnmatch_lines(["*1 of 2 queries lost every answer: 'b'*"])


def test_queries_get_no_answer_from_a_paper_that_paperforge_hides(run, embedded):
    options = ("--qgen-queries=queries.csv", "--qgen-baseline=b.json")
    assert run(*options, "--qgen-baseline-update").ret == 0
    library = embedded.layout.library_file
    library.write_bytes(b"\xef\xbb\xbf" + library.read_bytes())
    result = run(*options)
    assert result.ret == 1
    result.stdout.fnmatch_lines_random(["*findable * 0.0000 *", "*mrr * 0.0000 *"])


def test_database_that_the_baseline_knows_must_not_go_unless_it_is_updated(run, built):
    assert run("--qgen-baseline=b.json", "--qgen-baseline-update").ret == 0
    built.database.unlink()
    result = run("--qgen-baseline=b.json")
    assert result.ret == 1
    result.stdout.fnmatch_lines(["  error database-present *"])
    assert run("--qgen-baseline=b.json", "--qgen-baseline-update").ret == 0
    assert run("--qgen-baseline=b.json").ret == 0


def test_vectors_are_compared_with_the_endpoint_or_its_cassette(run, embedded, monkeypatch):
    def outcome(*options):
        return run("-k", "vectors-model", *options).parseoutcomes()

    assert "passed" not in outcome()
    model = FakeEmbedder("fake", dimension=256)
    with serving(model) as url, monkeypatch.context() as patch:
        patch.setenv("QGEN_EMBED_BASE_URL", url)
        patch.setenv("QGEN_EMBED_MODEL", model.model)
        assert outcome("--record-mode=once")["passed"] == 1
        model.window = 3  # Another model, under the same name.
        assert outcome()["failed"] == 1
    assert outcome()["passed"] == 1
    change_vectors(embedded.database, lambda matrix: matrix[::-1])
    assert outcome()["failed"] == 1


def test_copies_of_a_paper_may_stand_in_for_it(real_vault):
    root = real_vault("rev_a_three").root
    first = check_vault(root).measures[0].group
    verdict = check_vault(root, search=lambda query: [first])
    assert [m.value for m in verdict.measures if m.name == "findable"] == [1]


def test_hit_without_a_real_rank_is_an_error(vault):
    verdict = check_vault(vault, search=lambda query: [{"paper": "MOSS0001", "rank": None}])
    assert "search-ranks" in {finding.rule for finding in verdict.errors}


@pytest.mark.parametrize("is_ranked", [True, False])
def test_excused_lack_of_ranks_is_said_on_every_run(run, built, is_ranked):
    if not is_ranked:
        built.sql("UPDATE body_units_fts_data SET block = x'0301020304' WHERE id = 1")
    for update in (["--qgen-baseline-update"], []):
        result = run("--qgen-queries=queries.csv", "--qgen-baseline=known.json", *update)
        assert result.ret == 0
        assert ("search-ranks is excused" in result.stdout.str()) != is_ranked

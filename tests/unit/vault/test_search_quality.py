"""Labelled queries: reading them, scoring a search on them, and telling a drop from noise."""

import json
import random
import re
import sqlite3
from types import SimpleNamespace

import ir_measures
import numpy as np
import pytest

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.vault.queries import Query, read_queries
from pytest_qgen.rules.search.hits import Hit, ask
from pytest_qgen.rules.search.quality import MEASURES, measure_search

ROWS = [Query("moss, wet", "MOSS0001", "Wet  MOSS"), Query("露水", "007")]


def test_scores_are_those_of_ir_measures():
    draw, papers = random.Random(0), [f"P{number}" for number in range(130)]
    judged = {
        f"q{n}": {key: draw.choice([-1, 0, 1, 1, 2, 4]) for key in draw.sample(papers, n % 30 + 1)}
        for n in range(200)
    }
    hits = {query: draw.choices(papers, k=draw.randint(1, 99)) for query in judged}
    rows = [Query(query, key, grade=g) for query in judged for key, g in judged[query].items()]

    quality = measure_search(rows, lambda query: hits[query])

    measures = (ir_measures.R @ 5, ir_measures.RR, ir_measures.nDCG @ 10, ir_measures.R @ 100)
    names = dict(zip(measures, MEASURES, strict=True))
    run = {query: {key: -float(keys.index(key)) for key in keys} for query, keys in hits.items()}
    expected = list(ir_measures.iter_calc(measures, judged, run))
    assert len(expected) == 800
    for query, measure, value in expected:
        assert quality.scores[query][names[measure]] == pytest.approx(value)
    for name, (low, high) in quality.intervals.items():
        assert low < quality.means[name] < high < low + 0.2


@pytest.mark.parametrize("column", ["grade", "Relevance", "rel", "score"])
def test_grade_of_zero_is_a_wrong_answer(column):
    rows = [{"query": "q", "paper": key, column: grade} for key, grade in (("A", 2), ("B", "0"))]
    assert measure_search(rows, lambda query: ["B"]).means["mrr"] == 0
    assert measure_search(rows, lambda query: ["B", "A"]).means["mrr"] == 0.5


def test_many_passages_of_one_paper_count_once():
    assert measure_search([Query("q", "B")], lambda query: ["A"] * 100 + ["B"]).means["mrr"] == 0.5


BEIR_QUERIES = "".join(
    json.dumps({"_id": key, "text": text, "metadata": {}}) + "\n"
    for key, text in (("1", "moss"), ("2", "not judged"), ("3", "bees"), ("4", "bees"))
)


@pytest.mark.parametrize("queries", [BEIR_QUERIES, "1\tmoss\n2\tnot judged\n3\tbees\n4\tbees"])
@pytest.mark.parametrize(
    "qrels",
    [
        "query-id\tcorpus-id\tscore\n1\tA\t2\n1\tB\t0\n3\tA\t1\n4\tB\t1\n",
        "1 0 A 2\r\n1 0 B  0 \r\n3 Q0 A 1\r\n\r\n4\t0\tB\t1",
    ],
)
def test_judgements_as_trec_and_beir_have_them(tmp_path, queries, qrels):
    (tmp_path / "queries").write_text(queries)
    (tmp_path / "qrels").write_bytes(qrels.encode())
    quality = measure_search(tmp_path / "queries", lambda q: ["B", "A"], qrels=tmp_path / "qrels")
    assert quality.by_query("mrr") == {"moss": 0.5, "bees [3]": 0.5, "bees [4]": 1}


@pytest.mark.parametrize(
    ("qrels", "cause"),
    [
        ("", "holds no judgement"),
        ("9 0 A 1", "line 1, judges the query '9', which"),
        ("1 Q0 A 1 12.5 my-run", "expected a query's id, a paper's id and a grade"),
        ("1 0 A 1\n1 0 B 0.5", "line 2, has '0.5' as its grade"),
        ("1 0 A 1\n1 0 A 0", "gives A several grades for 'moss'"),
    ],
)
def test_bad_judgements_are_named_with_their_cause(tmp_path, qrels, cause):
    (tmp_path / "queries").write_text(BEIR_QUERIES)
    (tmp_path / "qrels").write_text(qrels)
    with pytest.raises(InputError, match=rf"qrels.*{re.escape(cause)}"):
        read_queries(tmp_path / "queries", tmp_path / "qrels")


def test_contains_ranks_passages_and_needs_their_text():
    hits = [("MOSS0001", "dry"), ("007", "wet moss"), ("MOSS0001", "the wet\nmoss")]
    assert measure_search(ROWS, lambda query: hits).by_query("mrr") == {
        "moss, wet": 1 / 3,
        "露水": 0.5,
    }
    with pytest.raises(InputError, match="has a `contains`, but the search returns no text"):
        measure_search(ROWS, lambda query: ["MOSS0001"])


@pytest.mark.parametrize(
    "content",
    [
        'query,paper,contains\n"moss, wet",MOSS0001,Wet  MOSS\n露水,007\n'.encode(),
        "sep=;\nquery;paper;contains\nmoss, wet;MOSS0001;Wet  MOSS\n露水;007;".encode(),
        "Paper; Query ;Contains;\r\nMOSS0001;moss, wet;Wet  MOSS;\r\n;;\r\n007;露水;;".encode(
            "utf-8-sig"
        ),
        "query\tpaper\tcontains\nmoss, wet\tMOSS0001\tWet  MOSS\n露水\t007\t\n".encode("utf-16"),
        '{"query": "moss, wet", "paper": "MOSS0001", "contains": "Wet  MOSS"}\n\n'
        '{"query": "露水", "paper": ["007"], "contains": null, "note": 1}'.encode(),
        json.dumps(
            [{"query": r.query, "paper": r.paper, "contains": r.contains} for r in ROWS]
        ).encode(),
    ],
)
def test_queries_as_people_save_them(tmp_path, content):
    (tmp_path / "queries").write_bytes(content)
    assert read_queries(tmp_path / "queries") == ROWS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no query"),
        ("query,paper\n", "holds no query"),
        ("question,key\na,B", "needs a header that names the columns query and paper"),
        ("query,paper\na,\n", "line 2, has no paper"),
        ("query,paper\nwet, moss,A\n", "line 2, has 3 cells under 2 headers"),
        ('query,paper\n"a,A\nb",B\n', "line 3, ends a cell of several lines"),
        ('query,paper\n"a,A\n', "is not CSV"),
        ('{"query": "a", "paper": "A"}\n{"query"', "line 2, is not JSON"),
        ('{"query": "a", "paper": []}', "line 1, has no paper"),
        ('{"query": {}, "paper": "A"}', "has {} as its query"),
        ("query,paper,label\na,A,1\na,B,0\n", "seems to hold grades in 'label'"),
        ('{"_id": "1", "text": "a"}', "give its judgements with --qgen-qrels"),
        ('["a"]', "entry 1, is 'a', not an object"),
    ],
)
def test_bad_file_is_named_with_its_cause(tmp_path, text, cause):
    (tmp_path / "queries.txt").write_text(text)
    with pytest.raises(InputError, match=rf"queries\.txt.*{re.escape(cause)}"):
        read_queries(tmp_path / "queries.txt")


def test_hits_in_each_form():
    db = sqlite3.connect(":memory:")
    db.row_factory = sqlite3.Row
    row = db.execute("SELECT 'A' AS paper_id, 'moss' AS unit_text, NULL AS rank").fetchone()
    db.close()

    async def search(text, limit, vault):
        assert (text, limit, vault) == ("q", 100, "here")
        record = SimpleNamespace(zotero_key="A", text="moss", score=float("nan"))
        return ["A", 7, ("A", 0.5, "moss"), {"paper": "A", "chunk_text": "moss"}, row, record]

    ranked, unranked = Hit("A", "moss"), Hit("A", "moss", ranked=False)
    assert ask(search, "q", vault="here") == [
        Hit("A"),
        Hit("7"),
        ranked,
        ranked,
        unranked,
        unranked,
    ]


@pytest.mark.parametrize(
    "hit", [{"id": 7}, {"_id": "7"}, SimpleNamespace(doc_id=7), np.int64(7), (7, np.float32(0.5))]
)
def test_id_is_read_from_a_record_or_a_number(hit):
    assert ask(lambda query: [hit], "q") == [Hit("7")]


@pytest.mark.parametrize(
    "returned",
    [
        *(None, "A", {"ids": [["A"]]}, {"A"}),
        *([["A"]], [["B", "A"]], [["A", "B", "C"]]),  # One list of ids for each query.
        *([(0.5, "A")], [(3, "A")], [(3, 7)]),  # The score first.
        [(SimpleNamespace(page_content="moss", id="A"), 0.5)],
        *([{"id": None}], [{"key": "A"}], [None], [0.5], [True], [("points", ["A"])]),
    ],
    ids=repr,
)
def test_any_other_shape_is_refused_and_never_scored(returned):
    with pytest.raises(InputError, match="the search returned"):
        measure_search([Query("q", "A")], lambda query: returned)


def quality_of(ranks):
    rows = [Query(f"q{number}", "A") for number in range(len(ranks))]
    return measure_search(rows, lambda query: [*range(1, ranks[int(query[1:])]), "A"])


def test_drop_fails_and_names_the_queries_but_noise_does_not():
    earlier = json.loads(json.dumps(quality_of([1] * 10 + [3] * 6).scores))
    quality_of([1] * 16).assert_no_drop(earlier)
    quality_of([2] * 5 + [1] * 8 + [3] * 3).assert_no_drop(earlier)
    with pytest.raises(
        AssertionError, match=r"fell on 7 of 16 queries .*: 'q6' \(1.00 to 0.00\), 'q0'"
    ):
        quality_of([4] * 6 + [50] + [1] * 3 + [3] * 6).assert_no_drop(earlier)
    with pytest.raises(AssertionError, match="no query finds its paper"):
        quality_of([200, 200]).assert_no_drop(earlier)
    with pytest.raises(InputError, match="is of these queries"):
        quality_of([1]).assert_no_drop({"other": {"ndcg@10": 1.0}})


def test_one_query_that_loses_every_answer_fails_by_itself():
    earlier = quality_of([1, 1, 3, 40, 90]).scores
    with pytest.raises(AssertionError, match="1 of 5 queries lost every answer: 'q2'"):
        quality_of([1, 1, 200, 1, 1]).assert_no_drop(earlier)
    # The last hit that is read is no edge of the search's own.
    quality_of([1, 1, 3, 40, 110]).assert_no_drop(earlier)
    rows = [Query(f"q{number}", "A") for number in range(5)]
    with pytest.raises(AssertionError, match="lost every answer: 'q4'"):
        measure_search(rows, lambda query: ["A"] * (query != "q4")).assert_no_drop(earlier)


def test_lost_papers_fail_though_others_rise_into_their_places():
    rows = [Query(f"q{number}", key) for number in range(8) for key in ("A", "B")]
    earlier = measure_search(rows, lambda query: ["A", *range(20), "B"]).scores
    with pytest.raises(AssertionError, match="recall@100 fell on 8 of 8 queries"):
        measure_search(rows, lambda query: ["A", *range(20)]).assert_no_drop(earlier)

"""Builds that are killed, watched or run twice at once, each in a process of its own."""

import threading
from collections import Counter
from contextlib import ExitStack

import pytest

from pytest_qgen.contracts.memory.paper_set import PaperSet
from pytest_qgen.rules import check_vault
from tests.support.cli import Qgen, endpoint_for

pytestmark = pytest.mark.usefixtures("no_endpoints")
KEYS = [f"COPY{number:04d}" for number in range(70)]
# Stops inside the second batch's transaction, with a paper's old rows gone and no new ones in.
PAUSE_MID_PAPER = """
from qgen_reference.memory.database import Database
insert = Database.insert
def pausing(db, table, rows):
    if table == "body_units" and rows and rows[0]["paper_id"] == "COPY0040":
        print("paused", flush=True)
        input()
    insert(db, table, rows)
Database.insert = pausing
"""
START_TOGETHER = """
import qgen_reference.cli
from qgen_reference.memory import build
build.BATCH_PAPERS = 1
print("ready", flush=True)
input()
"""


def write_papers(root, word):
    papers = PaperSet(root)
    papers.keep()
    for key in KEYS:
        papers.add(key, {title: [f"{word} in {key}"] for title in ("One", "Two", "Three")})
        papers.vault.paper(key).fulltext.write_text(f"{word} in {key}")


def papers_with(qgen, word):
    hits = qgen.data("content-discovery", word, "--limit", "999")["results"]
    units = Counter(hit["paper_id"] for hit in hits)
    assert set(units.values()) <= {3}, "a paper is not whole"
    return sorted(units)


@pytest.fixture
def qgen(vault):
    write_papers(vault, "old")
    return Qgen(vault)


@pytest.mark.parametrize("fts", ["4", "5"])
def test_search_during_a_build_and_after_its_kill_gets_whole_papers(qgen, fts):
    qgen.data("memory", "build", "--fts", fts)
    write_papers(qgen.root, "new")
    with qgen.started("memory", "build", prelude=PAUSE_MID_PAPER) as build:
        assert build.stdout.readline() == "paused\n"
        assert (papers_with(qgen, "new"), papers_with(qgen, "old")) == (KEYS[:32], KEYS[32:])
    assert (papers_with(qgen, "new"), papers_with(qgen, "old")) == (KEYS[:32], KEYS[32:])
    assert qgen.data("memory", "build")["papers_built"] == KEYS[32:]
    assert check_vault(qgen.root).findings == []


def test_two_first_builds_at_once_even_of_two_dialects(qgen):
    with ExitStack() as stack:
        builds = [
            stack.enter_context(
                qgen.started("memory", "build", "--fts", fts, prelude=START_TOGETHER)
            )
            for fts in "45"
        ]
        assert [build.stdout.readline() for build in builds] == ["ready\n"] * 2
        for build in builds:
            print(file=build.stdin, flush=True)
        assert [build.wait() for build in builds] == [0, 0]
    assert papers_with(qgen, "old") == KEYS
    assert check_vault(qgen.root).findings == []


@pytest.mark.parametrize("change", ["text", "model"])
def test_killed_embedding_keeps_what_it_had_and_resumes(qgen, fake_embedder, monkeypatch, change):
    reached, killed = threading.Event(), threading.Event()

    def hang(texts):
        if any("COPY0040" in text for text in texts):
            reached.set()
            killed.wait(30)

    qgen.data("memory", "build")
    with endpoint_for(fake_embedder, monkeypatch):
        qgen.data("embed", "build")
        command = ["embed", "build", "--resume", "--concurrency", "1"]
        if change == "text":
            write_papers(qgen.root, "new")
            qgen.data("memory", "build")
        else:
            monkeypatch.setenv("QGEN_EMBED_MODEL", "other")
            command.append("--force")
        fake_embedder.on_call = hang
        with qgen.started(*command):
            assert reached.wait(30)
        killed.set()
        status = qgen.data("embed", "status")
        assert (status["total_chunks"], status["model"]) == (210, "fake-embedder")
        assert status["healthy"] is False
        resumed = qgen.data(*command)
    assert (resumed["papers_skipped"], resumed["papers_embedded"]) == (40, 30)
    status = qgen.data("embed", "status")
    assert (status["total_chunks"], status["healthy"]) == (210, True)
    assert status["model"] == resumed["model"]
    assert check_vault(qgen.root).findings == []

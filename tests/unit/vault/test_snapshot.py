import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from pytest_qgen.formats.file_names import file_uri
from pytest_qgen.formats.vault import copy_database as copier
from pytest_qgen.formats.vault import snapshot as snapshots
from pytest_qgen.rules import assert_fts_matches, check_vault
from tests.support.vaults import contents

# Moves money between rows for ever: any torn copy has the wrong sum, or broken pages.
WRITER = """
import itertools, sqlite3, sys
path, journal, reopen = sys.argv[1:]
db = None
for turn in itertools.count():
    if db is None:
        db = sqlite3.connect(path, timeout=30)
        db.executescript(f"PRAGMA journal_mode={journal}; PRAGMA wal_autocheckpoint=20")
    with db:
        db.execute("UPDATE accounts SET balance = balance + 1 WHERE rowid = ?", (1 + turn % 400,))
        db.execute("UPDATE accounts SET balance = balance - 1 WHERE rowid = ?", (400 - turn % 399,))
    if reopen == "reopens":
        db = db.close()
    if turn == 0:
        print("writing", flush=True)
"""


@contextmanager
def writer(*arguments):
    command = [sys.executable, "-c", WRITER, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline()
            yield
        finally:
            process.kill()


@pytest.fixture
def accounts(tmp_path):
    path = tmp_path / ("a #1%.db" if os.name == "nt" else "a #1?%.db")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE accounts (balance, padding)")
        db.executemany("INSERT INTO accounts VALUES (0, zeroblob(3000))", [()] * 400)
    return path


def assert_whole(path):
    with snapshots.snapshot(path) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("SELECT count(*), sum(balance) FROM accounts").fetchone() == (400, 0)


@pytest.mark.parametrize("reopen", ["stays open", "reopens"])
@pytest.mark.parametrize("journal", ["wal", "delete"])
def test_snapshot_is_whole_beside_a_busy_writer(accounts, journal, reopen):
    with writer(accounts, journal, reopen):
        for _ in range(4):
            assert_whole(accounts)


def test_sqlite_takes_over_when_no_plain_copy_succeeds(accounts, monkeypatch):
    monkeypatch.setattr(copier, "_ATTEMPTS", 0)
    with writer(accounts, "wal", "stays open"):
        copier.copy_database(accounts, file_uri(accounts), copy := accounts.with_name("copy.db"))
    assert_whole(copy)


@pytest.mark.parametrize(
    "check",
    [
        lambda vault: assert_fts_matches(vault.database, "body_units_fts"),
        lambda vault: check_vault(vault.root),
    ],
)
def test_check_of_a_database_that_this_process_has_open_loses_no_commit(built, check):
    def in_another_process(statement):
        code = "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.executescript(sys.argv[2])"
        command = [sys.executable, "-S", "-c", f"{code}; c.close()", built.database, statement]
        subprocess.run(command, check=True)

    with closing(sqlite3.connect(built.database, isolation_level=None)) as db:
        db.execute("CREATE TABLE notes (text)")
        check(built)
        in_another_process("SELECT * FROM notes")
        in_another_process("INSERT INTO notes VALUES ('theirs')")
        db.execute("INSERT INTO notes VALUES ('ours')")
    with closing(sqlite3.connect(built.database)) as db:
        assert db.execute("SELECT * FROM notes").fetchall() == [("theirs",), ("ours",)]


@pytest.mark.parametrize("journal", ["wal", "delete"])
def test_files_of_a_killed_writer_stay_as_they_are(accounts, journal):
    with writer(accounts, journal, "stays open"):
        pass
    before = contents(accounts.parent)
    assert_whole(accounts)
    assert contents(accounts.parent) == before


def test_verdict_sees_commits_in_the_log_and_no_open_transaction(built):
    with closing(sqlite3.connect(built.database, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        db.execute("UPDATE body_units SET unit_text = 'Other' WHERE paper_id = 'MOSS0001'")
        assert built.found("error") == set()
        db.execute("COMMIT")
        before = contents(built.root)
        assert ("index-terms", "MOSS0001") in built.found("error")
        assert contents(built.root) == before

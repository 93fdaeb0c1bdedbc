"""A large vault is checked by several processes, each paper once, to the verdict of one."""

import json
import os
import re
import shutil
import subprocess
import sys

import msgspec
import pytest

from pytest_qgen.formats.vault.layout import Vault
from pytest_qgen.plugin import vault_items
from pytest_qgen.report import terminal
from pytest_qgen.rules.vault import VAULT_RULES, check
from tests.support.upstream import build_upstream_database
from tests.support.vaults import EditableVault

COPIES = 100
PAPERS = COPIES + 11
# Notes who checks a vault.
SPY = """
import os
from pathlib import Path
from pytest_qgen.plugin.vault_items import VaultSource

LOG, check = Path(os.environ["SPY_LOG"]), VaultSource.check

def noted(source):
    with LOG.open("a") as log:
        print(os.environ.get("PYTEST_XDIST_WORKER", "controller"), file=log)
    return check(source)

VaultSource.check = noted
"""


@pytest.fixture
def large(vault):
    layout = Vault.at(vault)
    for number in range(COPIES):
        shutil.copytree(layout.ocr / "MOSS0001", layout.ocr / f"COPY{number:04d}")
    build_upstream_database(vault)
    layout.paper("COPY0077").tree.write_text("{}")
    return EditableVault(vault)


@pytest.fixture
def checkers(project, monkeypatch):
    log = project.path / "checkers.log"
    monkeypatch.setenv("SPY_LOG", str(log))
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)
    project.makeconftest(SPY)
    return lambda: log.read_text().split()


@pytest.fixture
def start_worker(project):
    """Start a worker as on another machine: by itself, in a folder of its own."""
    servers = []

    def start():
        folder = project.mkdir(f"machine-{len(servers)}")
        command = [sys.executable, "-u", "-m", "execnet.script.socketserver", "127.0.0.1:0"]
        servers.append(subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True))
        port = re.search(r", (\d+)\)", servers[-1].stdout.readline())[1]
        return f"--tx=socket=127.0.0.1:{port}"

    yield start
    for server in servers:
        server.kill()
        server.communicate()


def assert_report_holds(project, verdict):
    reported = json.loads((project.path / "report.json").read_bytes())["findings"]
    expected = msgspec.to_builtins(verdict.findings)
    assert reported == sorted(expected, key=lambda f: (f["severity"], f["rule"]))
    assert ("tree-readable", "COPY0077") in {(f["rule"], f["subject"]) for f in reported}


def job_and_process(job):
    return job, os.getpid()


def test_pool_keeps_the_order_and_loads_few_jobs_ahead():
    jobs = iter(range(100))
    results = vault_items.map_in_processes(job_and_process, jobs, 2)
    first = next(results)
    unloaded = next(jobs)
    assert unloaded < 30
    done, processes = zip(first, *results, strict=True)
    assert done == (*range(unloaded), *range(unloaded + 1, 100))
    assert os.getpid() not in processes


def test_pool_gives_the_verdict_of_one_process(project, large, monkeypatch):
    monkeypatch.setattr(vault_items, "processes_worth_starting", lambda papers: 2)
    result = project.runpytest(f"--qgen-vault={large.root}", "--qgen-report=report.json")
    result.stdout.fnmatch_lines([f"  checked {PAPERS} papers and *"])
    assert_report_holds(project, large.check())


def test_separately_started_workers_share_one_check(project, large, checkers, start_worker):
    shutil.copytree(large.root, project.path / "papers 论文")
    arguments = ("--qgen-vault=papers 论文", "--qgen-report=report.json", "--dist=load")
    project.runpytest_subprocess(*arguments, start_worker(), start_worker(), timeout=120)
    assert checkers() == ["controller"]
    assert_report_holds(project, check.check_vault(project.path / "papers 论文"))


def test_vault_that_is_gone_by_then_fails_every_rule_under_xdist(project, built):
    project.makeconftest(
        f"""
        import shutil
        def pytest_sessionstart():
            shutil.rmtree({str(built.root)!r}, ignore_errors=True)
        """
    )
    result = project.runpytest_subprocess(f"--qgen-vault={built.root}", "-n2", timeout=120)
    result.assert_outcomes(failed=len(VAULT_RULES))
    result.stdout.fnmatch_lines(["* does not exist"])


def test_small_vault_starts_no_process(project, built, monkeypatch):
    monkeypatch.setattr(vault_items, "ProcessPoolExecutor", lambda *_, **__: pytest.fail("started"))
    assert project.runpytest(f"--qgen-vault={built.root}").ret == 0


@pytest.mark.parametrize(
    ("seconds", "option", "lines"), [(0, "-v", 5), (0, "-q", 0), (99, "-v", 0)]
)
def test_progress_is_shown_on_long_checks(project, built, monkeypatch, seconds, option, lines):
    monkeypatch.setattr(terminal, "SECONDS_BETWEEN_LINES", seconds)
    result = project.runpytest(f"--qgen-vault={built.root}", option)
    states = ["10 of 13 papers", "13 of 13 papers", "the indexes of paperforge.db"]
    states += ["the metadata and vectors of paperforge.db", "searching for each paper"]
    shown = [line for line in result.outlines if line.startswith("checking ")]
    assert shown == [f"checking {built.root.name}: {state}" for state in states[:lines]]

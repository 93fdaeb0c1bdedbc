"""What can be shown of the ready adapter without PaperForge, and of an adapter's own papers."""

import sys

import pytest

from pytest_qgen.contracts import PaperForgeAdapter, PaperForgeContract
from pytest_qgen.contracts.paperforge.adapter import environment
from pytest_qgen.contracts.paperforge.contract import COMMITS
from qgen_reference.memory import units
from tests.support.real_data import ROOT

PAGE = (ROOT / "docs/paperforge.md").read_text(encoding="utf-8")


def run_documented_file(project, program):
    source = PAGE.split("```python\n")[1].split("```")[0]
    assert len(source.splitlines()) <= 5
    project.makepyfile(test_mine=source.replace('"paperforge"', repr(program)))
    return project.inline_run("--tb=line").listoutcomes()


def test_every_test_skips_where_paperforge_is_not_installed(project):
    passed, skipped, failed = run_documented_file(project, "no-such-program")
    assert (passed, failed) == ([], [])
    assert {report.longrepr[2] for report in skipped} == {
        "Skipped: PaperForge is not installed: there is no program 'no-such-program'"
    }


def test_program_that_builds_nothing_is_no_known_failure_and_is_said_once(project):
    passed, skipped, failed = run_documented_file(project, sys.executable)
    assert (passed, skipped) == ([], [])
    assert ["built no paper" in str(report.longrepr) for report in failed].count(True) == 1


def test_known_failures_are_tests_and_the_manual_has_each_cause():
    old, new = (set(commit.faults) for commit in COMMITS.values())
    parts = PAGE.split("\n## Known failures")[1].split("\n\n")
    lists = [{line[2:-1] for line in part.splitlines()} for part in parts if part[:2] == "- "]
    assert lists == [old & new, new - old, old - new]
    for revision in COMMITS.values():
        assert all(hasattr(PaperForgeContract, n.split("[")[0]) for n in revision.known_failures)


def test_settings_of_the_user_do_not_reach_the_program(monkeypatch):
    for name in ("OPENAI_API_KEY", "VECTOR_DB_API_BASE", "PAPERFORGE_VAULT"):
        monkeypatch.setenv(name, "the user's own")
    assert "the user's own" not in environment("http://127.0.0.1:1/v1", "model").values()


def test_rows_that_paperforge_wrote_are_read(real_vault, request):
    adapter, root = PaperForgeAdapter(), real_vault("rev_b_embedded").root
    request.addfinalizer(adapter.close)
    stored = {unit.unit_id for unit in (*adapter.units(root), *adapter.objects(root))}
    assert (adapter.schema_version(root), len(stored)) == (7, 48 + 60)
    assert {chunk.unit_id for chunk in adapter.chunks(root)} == stored


@pytest.mark.parametrize("loses_a_word", [False, True])
def test_own_papers_are_judged_too(project, real_vault, monkeypatch, loses_a_word):
    if loses_a_word:  # No bundled paper has it.
        read = units.text_of
        monkeypatch.setattr(units, "text_of", lambda block: read(block).replace("cosurface", ""))
    project.makepyfile(
        test_mine=f"""
        import pytest
        from pytest_qgen.contracts import MemoryContract
        from qgen_reference.adapters import ReferenceMemory

        class TestMine(MemoryContract):
            @pytest.fixture
            def memory_adapter(self):
                adapter = ReferenceMemory()
                adapter.own_papers = {str(real_vault("rev_a").root)!r}
                return adapter
        """
    )
    run = project.inline_run("-k", "stored_once or finds_its_unit or each_caption")
    passed, _, failed = run.listoutcomes()
    assert len(passed) + len(failed) == 3
    assert bool(failed) == loses_a_word == any("PJBMGVTF" in str(r.longrepr) for r in failed)

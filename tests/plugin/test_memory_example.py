"""The worked example of the memory contract, run as a user's own project."""

import shutil

import pytest

from tests.support.real_data import ROOT


@pytest.fixture
def example(project):
    shutil.copytree(ROOT / "docs/examples/memory", project.path, dirs_exist_ok=True)
    return project


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_example_passes_and_skips_with_its_reasons(example):
    assert "qgen" not in (example.path / "shelf.py").read_text(encoding="utf-8")
    result = example.runpytest(ROOT / "docs/examples/memory", "-rs", "-p", "no:cacheprovider")
    result.assert_outcomes(passed=29, skipped=19)
    result.stdout.fnmatch_lines(["*no objects: it indexes prose only"])


def test_capability_that_is_not_declared_absent_fails(example):
    edit(example.path / "test_shelf.py", '"metadata_search": "it indexes prose only",', "")
    example.runpytest("-k", "metadata_search").assert_outcomes(failed=1)


def test_bug_in_the_example_is_named(example):
    edit(example.path / "shelf.py", "VALUES ('rebuild')", "VALUES ('optimize')")
    result = example.runpytest("-k", "index_holds_exactly")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*index-rows: lookup lacks * rows of passages: rowid 1, 2, *"])


def test_unsure_prose_role_may_be_dropped_unless_the_adapter_lists_it(example):
    edit(example.path / "shelf.py", '"tail_candidate_body", ', "")
    result = example.runpytest("-k", "each_paragraph")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(
        ["*Each paragraph is stored word for word*", "*expected: p2:6 of KILN0008 in Safety notes*"]
    )
    edit(example.path / "test_shelf.py", '("tail_candidate_body",)', "()")
    example.runpytest("-k", "each_paragraph").assert_outcomes(passed=1)

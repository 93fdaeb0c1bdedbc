"""The pages on vaults and search run as they are written."""

import pytest

from pytest_qgen import bundled
from pytest_qgen.models import FakeEmbedder, serving
from pytest_qgen.plugin.fixtures import copy_contents
from tests.support.manual import Reader
from tests.support.real_data import ROOT


@pytest.fixture
def follow(pytester, monkeypatch, no_endpoints):
    copy_contents(bundled("vault_fixtures", "vault"), pytester.path / "vault")
    with serving(FakeEmbedder("minilm")) as url:
        reader = Reader(pytester, monkeypatch, url)
        yield lambda page: reader.follow((ROOT / "docs" / page).read_text("utf-8"))


def test_search_without_a_vault(follow):
    assert "1 passed" in follow("search.md")[-1]


def test_commands_of_the_reference(follow):
    (output,) = follow("memory.md")
    assert "1. MOSS0001" in output
    assert "(score 0." in output

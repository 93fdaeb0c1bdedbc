"""The pages on question sets run as they are written."""

import pytest
from PIL import Image

from tests.support.manual import Reader
from tests.support.real_data import ROOT


@pytest.fixture
def follow(pytester, server, no_endpoints, monkeypatch):
    reader = Reader(pytester, monkeypatch, server.url)
    return lambda page: reader.follow((ROOT / "docs" / page).read_text("utf-8"))


def test_reader_of_ones_own(follow):
    assert len(follow("question-sets.md")) == 1


def test_probes(follow, pytester, server):
    server.reply = lambda request: "A"
    (pytester.path / "set.csv").write_text("video,question,A,B,answer\nv,What falls?,cup,lid,A\n")
    (frames := pytester.path / "videos/v").mkdir(parents=True)
    Image.new("RGB", (8, 8)).save(frames / "1.jpg")
    (output,) = follow("probes.md")
    assert "my-model: 0 calls replayed, 10 recorded" in output
    assert (pytester.path / "cassettes/qgen-probes").is_dir()

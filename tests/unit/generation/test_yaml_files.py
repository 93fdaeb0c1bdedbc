"""The config, cassettes and prompts, as editors and checkouts leave them."""

from pathlib import Path

import pytest

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.recording.storage import CassetteFile, Exchange, read_recording
from qgen_reference.questions import PipelineConfig
from tests.support.ordinary import SAVINGS

SETTINGS = """question_gen_v2:
  per_type: 1
  retry_limit: 3
  heavy_sample_rate: 0
  dedup_threshold: 0.8
  concurrency: 4
  seed: 1
  output_dir: out
"""


def doubling(form):
    levels = (f"a{n}: &a{n} {form.replace('*', f'*a{n - 1}')}\n" for n in range(1, 40))
    return "a0: &a0 {x: 1}\n" + "".join(levels)


BEYOND_THE_LIMITS = {
    "deep": ("a: " + "[" * 101 + "]" * 101, "nested too deeply; the limit is 100"),
    "deeper than libyaml's stack": ("- " * 200_000, "nested too deeply"),
    "aliases": (doubling("[*, *]"), "too many values; the limit is 100,000"),
    "merges": (doubling("{<<: [*, *]}"), "too many values"),
    "circle": ("a: &a [*a]", "too many values"),
    "wrong tag": ("a: !!bool maybe", "is not YAML"),
}


@pytest.fixture
def config(tmp_path):
    def config(text, saving="plain"):
        (tmp_path / "my.yaml").write_bytes(SAVINGS[saving](text))
        return PipelineConfig.from_yaml(tmp_path / "my.yaml")

    return config


@pytest.mark.parametrize("saving", SAVINGS)
def test_config_as_people_type_it(config, saving):
    typed = "  profile: Stepwise\n  task_types: ocr problems\n  videos_dir: ~\\视频\\a#1\n"
    found = config(f"seed: another program's\n{SETTINGS}{typed}", saving)
    assert (found.seed, found.profile, found.task_types) == (1, "stepwise", ("OCR Problems",))
    assert Path(found.videos_dir) == Path.home() / "视频" / "a#1"


def test_config_may_use_aliases(config):
    assert config(f"base: &base {{profile: stepwise}}\n{SETTINGS}  <<: *base").profile == "stepwise"


@pytest.mark.parametrize(
    ("addition", "cause"),
    [
        ("  seed: 2", r"\(see line 9\): seed is given twice"),
        ("profile: stepwise", "profile stands outside question_gen_v2"),
        ('  videos_dir: "C:\\new"', "put the folder in single quotes"),
        ("  videos_dir: 2024-01-02", "put the folder in single quotes"),
        ("  # off\u2028  profile: stepwise", r"line 9, holds U\+2028"),
        pytest.param("#" * 2**20, "the limit is 1 MiB", id="large"),
    ],
)
def test_slip_in_a_config_is_named(config, addition, cause):
    with pytest.raises(InputError, match=rf"my\.yaml.*{cause}"):
        config(SETTINGS + addition)


@pytest.mark.parametrize("read", [PipelineConfig.from_yaml, read_recording])
@pytest.mark.parametrize("case", BEYOND_THE_LIMITS)
def test_yaml_beyond_the_limits(tmp_path, read, case):
    text, cause = BEYOND_THE_LIMITS[case]
    (tmp_path / "my.yaml").write_text(text)
    with pytest.raises(InputError, match=rf"my\.yaml.*{cause}"):
        read(tmp_path / "my.yaml")


@pytest.mark.parametrize("saving", SAVINGS)
def test_checkout_changes_no_cassette(tmp_path, saving):
    file = CassetteFile(tmp_path / "a.yaml", None)
    request = {"method": "POST", "path": "/", "text": "a\n杯\n"}
    calls = [Exchange(request, {"status": 200, "headers": {}, "text": "b\r\n\u2028"})]
    file.write(calls)
    file.path.write_bytes(SAVINGS[saving](file.path.read_bytes().decode()))
    assert file.read().calls == calls


@pytest.mark.parametrize("saving", SAVINGS)
def test_checkout_changes_no_prompt(tmp_path, saving):
    (tmp_path / "a.md").write_bytes(SAVINGS[saving]("<!-- version: 2 --> \nSay\n$what.\n"))
    assert Prompts(tmp_path).fill("a", what="杯") == "Say\n杯."
    (tmp_path / "b.md").write_bytes(SAVINGS[saving]("## one\nSay\n$what.\n\n## two \nNo.\n"))
    rows = [Prompts(tmp_path).row("b", key, what="杯") for key in ("one", "two")]
    assert rows == ["Say\n杯.", "No."]
    with pytest.raises(InputError, match=r"b\.md lacks the heading '## three'"):
        Prompts(tmp_path).row("b", "three")

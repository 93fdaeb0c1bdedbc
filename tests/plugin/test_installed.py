"""A user's project, with the package as a wheel installs it."""

import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support.real_data import ROOT


@pytest.fixture
def from_wheel(tmp_path, monkeypatch):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    return tmp_path / "site"


def test_no_installed_path_is_too_long_for_windows(from_wheel):
    paths = [str(path.relative_to(from_wheel)) for path in from_wheel.rglob("*")]
    assert len(paths) > 300
    assert [path for path in paths if len(path) > 100] == []


def test_starter_runs_as_it_stands_in_an_empty_folder(pytester, no_endpoints, from_wheel):
    where = pytester.runpython_c("import pytest_qgen; print(pytest_qgen.bundled('prompts'))")
    assert where.outlines[0].startswith(str(from_wheel))
    assert pytester.run(sys.executable, "-m", "qgen_reference", "init").ret == 0
    result = pytester.runpytest_subprocess("--record-mode=once", "--strict-markers")
    assert result.ret == 0
    result.stdout.fnmatch_lines(["smolvlm2-500m: * calls replayed, 0 recorded"])
    assert not (pytester.path / "cassettes").exists()

    pytester.makepyfile(test_qgen="# My own tests.")
    again = pytester.run(sys.executable, "-m", "qgen_reference", "init")
    again.stderr.fnmatch_lines(["error: test_qgen.py is no earlier output of qgen init*"])


@pytest.fixture
def example(project):
    shutil.copytree(ROOT / "docs/examples/selector", project.path, dirs_exist_ok=True)
    return project


def test_worked_selector_passes_on_its_own_cassettes(example):
    assert "qgen" not in (example.path / "decoys.py").read_text()
    result = example.runpytest("-rs")
    result.assert_outcomes(passed=39, skipped=13)
    result.stdout.fnmatch_lines(["smolvlm2-500m: * replayed*", "*no json_replies: replies are*"])


def test_capability_that_is_not_declared_absent_fails(example):
    test = example.path / "test_decoys.py"
    test.write_text(test.read_text().replace('"band_function"', '"batch_calls"'))
    example.runpytest("-k", "test_band_").assert_outcomes(failed=4)


def test_worked_generator_passes_with_a_script_and_on_its_cassettes(project):
    shutil.copytree(ROOT / "docs/examples/generator", project.path, dirs_exist_ok=True)
    result = project.runpytest("-rs")
    result.assert_outcomes(passed=19, skipped=1)
    result.stdout.fnmatch_lines(["*calls replayed, 0 recorded", "*no reply can be spoiled by nan"])


def test_snapshots_land_in_the_users_project(project):
    project.makepyfile(
        test_mine="""
        import pytest
        from pytest_qgen.contracts import PipelineContract
        from qgen_reference.adapters import ReferencePipeline

        class TestMine(PipelineContract):
            @pytest.fixture
            def pipeline_adapter(self):
                return ReferencePipeline()
        """
    )
    project.runpytest("-k", "match_the_snapshot").assert_outcomes(failed=11)
    project.runpytest("-k", "match_the_snapshot", "--snapshot-update").assert_outcomes(passed=11)
    assert (project.path / "__snapshots__/test_mine.ambr").exists()


def test_demo_replays_a_moments_run_and_writes_its_review_page(project):
    result = project.runpython(ROOT / "scripts/replay_run.py")
    result.stdout.fnmatch_lines(["16 questions in demo/accepted_questions.json, from * replayed*"])
    (page,) = (project.path / "demo").glob("*.html")
    assert "Action Recognition" in (project.path / "demo/accepted_questions.json").read_text()
    assert "What is happening at 0:09?" in page.read_text("utf-8")


def test_demo_replays_a_band_run(project):
    result = project.run(sys.executable, ROOT / "scripts/replay_run.py", "--policy=band")
    result.stdout.fnmatch_lines(["* questions in demo/accepted_questions.json, from * replayed*"])
    assert "Action Recognition" in (project.path / "demo/accepted_questions.json").read_text()


def test_observation_that_lacks_a_field_is_told_which(example):
    adapter = example.path / "test_decoys.py"
    adapter.write_text(adapter.read_text().replace("anneal_rounds", "rounds"))
    result = example.runpytest("-k", "success_gives")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*observation lacks:", "  anneal_rounds: how often *"])


def test_prompts_of_ones_own_are_not_compared_with_the_bundled_ones(example):
    shutil.rmtree(example.path / "cassettes")
    result = example.runpytest("-m", "layer_b")
    result.assert_outcomes(failed=3)
    result.stdout.fnmatch_lines(["*This test has no cassette, and the bundled model was not*"])


def test_failures_name_the_field_the_replies_and_the_cause(project):
    project.makepyfile(
        test_mine="""
        import pytest
        from pytest_qgen.contracts import SelectorContract
        from qgen_reference.adapters import ReferenceSelector

        class Faulty(ReferenceSelector):
            async def select(self, vlm, task):
                answer = vlm.reply_to

                async def choosy(call):
                    reply = await answer(call)
                    if not reply.content.startswith("{"):
                        raise ValueError("no JSON")
                    return type(reply)(reply.content.replace("1.05", "0.5"))

                vlm.reply_to = choosy
                result = await super().select(vlm, task)
                result.observation["anneal_rounds"] += 1
                return result

        class TestMine(SelectorContract):
            @pytest.fixture
            def selector_adapter(self):
                return Faulty()
        """
    )
    result = project.runpytest("-k", "success_gives or untidy or high_score")
    result.stdout.fnmatch_lines_random(
        [
            "*anneal_rounds: 1 != 0",
            "*pool replies were not read: fenced (no JSON); in prose (no JSON); after thinking*",
            "*have passed over a candidate that lies in the band. If it lies on an edge, round*",
        ]
    )

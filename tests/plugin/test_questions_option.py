import json

import pytest
from typer.testing import CliRunner

from pytest_qgen.rules.questions import QUESTION_RULES
from pytest_qgen.rules.questions.probed import PROBE_RULES
from pytest_qgen.rules.vault import VAULT_RULES
from qgen_reference.cli import app
from tests.plugin.test_vault_option import report
from tests.support.question_sets import TYPES, fair_set, plant, save
from tests.support.vaults import contents

RULES, PROBES = len(QUESTION_RULES), len(PROBE_RULES)
# So many items rule out a shortcut of 5 points.
ENOUGH = 2000


@pytest.fixture
def fair(project):
    return save(project.mkdir("data") / "set.json", fair_set(ENOUGH))


@pytest.fixture
def flawed(project):
    items = plant(fair_set(600), "position")
    items[7]["options"][0] = ""
    return save(project.path / "flawed.json", items)


def test_fair_set_passes_and_its_probes_are_skipped_with_the_reason(project, fair):
    project.makepyfile("def test_own(): assert False")
    result = project.runpytest("--qgen-questions=data/set.json", "--qgen-strict")
    result.assert_outcomes(passed=RULES, skipped=PROBES)
    result.stdout.fnmatch_lines(
        [
            "  checked 2000 questions with 4 options; answers read as letters",
            "  not enough evidence to clear * task type*",
            "  skipped 5 rules: no frames; give *",
            "  skipped probe-no-video, probe-options-only: no cassette and no endpoint; *",
            "  measures on 2000 items, chance 0.2500, with 95% intervals:",
            "    longest        0.????  0.???? to 0.???? * within margin",
        ]
    )
    assert not (project.path / "cassettes").exists()


def test_ini_adds_them_to_the_projects_tests_and_vault(project, fair, built):
    project.makepyfile("def test_own(): pass")
    result = project.runpytest("-o", f"qgen_questions={fair}", "-o", f"qgen_vault={built.root}")
    checked = len(built.check().checked)
    skipped = PROBES + len(VAULT_RULES) - checked
    result.assert_outcomes(passed=RULES + checked + 1, skipped=skipped)


def test_few_items_are_skipped_and_fail_under_strict(project):
    save(project.path / "few.json", fair_set(12))
    result = project.runpytest("--qgen-questions=few.json")
    result.assert_outcomes(passed=RULES - 9, skipped=PROBES + 9)
    result.stdout.fnmatch_lines(["  skipped 8 rules: not enough evidence: 12 items; *"])
    assert project.runpytest("--qgen-questions=few.json", "--qgen-strict").ret == 1


def test_report_is_the_same_under_xdist_and_feeds_the_filter(project, fair, flawed):
    files = (f"--qgen-questions={fair}", f"--qgen-questions={flawed}", "--qgen-report=report.json")
    result = project.runpytest(*files)
    assert result.ret == 1
    result.stdout.fnmatch_lines(
        [
            "  warning question-shared (QS-1.9): 599 found",
            "    q0, q1, q2 and 596 more in flawed.json: it is also in set.json",
        ]
    )
    serial = report(project)
    assert (project.runpytest_subprocess(*files, "-n2").ret, report(project)) == (1, serial)
    assert ("question-option-empty", "q7") in {
        (f["rule"], f["subject"]) for f in serial["findings"]
    }
    longest = [
        m for m in serial["measures"] if (m["subject"], m["name"]) == ("set.json", "longest")
    ]
    assert [measure.get("group") for measure in longest] == [None, *TYPES]
    assert all(measure["low"] < measure["value"] < measure["high"] for measure in longest)

    project.runpytest(*files[1:])
    done = CliRunner().invoke(
        app, ["filter", "flawed.json", "--report=report.json", "--out=ok.csv"]
    )
    assert "dropped 1: question-option-empty" in done.stdout
    assert project.runpytest("--qgen-questions=ok.csv").ret == 0


def test_margin_is_a_setting(project):
    items = fair_set(600)
    save(project.path / "set.json", plant(items[:120], "position") + items[120:])
    assert project.runpytest("--qgen-questions=set.json").ret == 1
    assert project.runpytest("--qgen-questions=set.json", "--qgen-margin=25").ret == 0


def test_baseline_outlasts_new_items_but_not_new_faults(project, flawed):
    arguments = (f"--qgen-questions={flawed}", "--qgen-baseline=known.json")
    assert project.runpytest(*arguments, "--qgen-baseline-update").ret == 0
    items = json.loads(flawed.read_bytes())
    save(flawed, items[:-9])
    assert project.runpytest(*arguments).ret == 0
    items[8]["options"][0] = ""
    save(flawed, items)
    project.runpytest(*arguments).assert_outcomes(RULES - 4, PROBES, failed=1, xfailed=3)


@pytest.mark.parametrize("inside", [False, True])
def test_folder_stays_byte_for_byte(pytester, no_endpoints, monkeypatch, inside):
    path = save(pytester.mkdir("data") / "set.json", fair_set(ENOUGH))
    monkeypatch.chdir(path.parent if inside else pytester.path)
    before = contents(path.parent)
    result = pytester.runpytest_subprocess("--qgen-questions", path)
    result.assert_outcomes(passed=RULES, skipped=PROBES)
    assert (result.errlines, contents(path.parent)) == ([], before)


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("--qgen-questions=gone.csv", "*gone.csv is missing"),
        ("--qgen-questions=data", "*data is a folder; give a question file*"),
        ("--qgen-questions=tox.ini", "*tox.ini has no field named question*"),
        ("--qgen-questions=", "*--qgen-questions is given an empty path"),
        ("--qgen-answers=roman", "*--qgen-answers=roman: expected one of letter, *"),
        ("--qgen-margin=nan", "*--qgen-margin is 'nan'; expected a number from 0.1 to 50"),
        ("--qgen-sample=0", "*--qgen-sample is '0'; expected a whole number from 1 *"),
        ("--qgen-videos=gone", "*gone is not a folder; *"),
        ("--qgen-report=data/set.json", "*set.json would replace the questions*"),
    ],
)
def test_bad_setting_gives_one_line(project, fair, argument, cause):
    result = project.runpytest(f"--qgen-questions={fair}", argument)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert len([line for line in result.outlines + result.errlines if line]) == 1
    result.stderr.fnmatch_lines([cause])


def test_summary_names_the_task_type_behind_an_error(project):
    items = fair_set(2000, types=TYPES[:1]) + plant(fair_set(30, 1, types=TYPES[1:2]), "longest")
    result = project.runpytest(f"--qgen-questions={save(project.path / 'set.json', items)}")
    line = f"    longest * within margin as a whole; shortcut in the task type {TYPES[1]}"
    result.stdout.fnmatch_lines([line])
    result.stdout.no_fnmatch_line("*not enough evidence to clear*")

import json

import pytest

from pytest_qgen.rules.vault import VAULT_RULES
from tests.support.vaults import contents

RULES = len(VAULT_RULES)


@pytest.fixture
def built(embedded):
    """Every rule has something to check in it."""
    return embedded


def report(project):
    return json.loads((project.path / "report.json").read_bytes())


def test_summary_leads_with_what_was_checked_and_skipped(project, built):
    result = project.runpytest(f"--qgen-vault={built.root}")
    result.assert_outcomes(passed=RULES)
    result.stdout.fnmatch_lines(
        [
            "qgen vault: * (from --qgen-vault)",
            "  checked 11 papers and paperforge.db (schema 7)",
            "  skipped 2 papers without a blocks file: LEGA0012, LEGA0013",
            "  warning prose-lost (TC-3.7): 2 found",
            "    BEES0004 in paperforge.db: no unit holds 3 paragraphs before the first heading*",
            "requirements: 3 warned (TC-1.1, TC-3.7, TC-4.3), * passed",
        ]
    )


def test_strict_fails_on_warnings(project, built):
    result = project.runpytest(f"--qgen-vault={built.root}", "--qgen-strict")
    result.assert_outcomes(failed=4, passed=RULES - 4)


def test_rule_with_nothing_to_check_is_skipped_not_passed(project, vault):
    project.runpytest(f"--qgen-vault={vault}", "--qgen-report=report.json")
    assert report(project)["requirements"]["TC-5.2"] == "skipped"
    assert "index-rows" in report(project)["sources"][0]["skipped_rules"]


def test_report_is_the_same_under_xdist(project, built, vault):
    built.paper("MOSS0001").tree.write_text("{}")
    arguments = (f"--qgen-vault={built.root}", "--qgen-report=report.json")
    assert project.runpytest(*arguments).ret == 1
    serial = report(project)
    result = project.runpytest_subprocess(*arguments, "-n2")
    assert (result.ret, report(project)) == (1, serial)
    result.stdout.fnmatch_lines(["  error tree-readable (TC-2.1): 1 found"])
    assert serial["version"] == 1
    assert serial["findings"][0].items() >= {"subject": "MOSS0001", "severity": "error"}.items()
    assert serial["requirements"]["TC-2.1"] == "failed"


def test_two_vaults_of_one_name(project, built):
    other = project.mkdir("other") / built.root.name
    (other / "System/PaperForge/indexes").mkdir(parents=True)
    (other / "System/PaperForge/indexes/paperforge.db").write_text("junk")
    result = project.runpytest(f"--qgen-vault={built.root}", f"--qgen-vault={other}")
    # In the other vault, only the two rules that ask whether there is a database pass.
    result.assert_outcomes(passed=RULES + 2, failed=2, skipped=RULES - 4)


@pytest.mark.parametrize(
    ("arguments", "ini", "own_test_runs"),
    [(["--qgen-vault={}"], "", False), (["--qgen-vault={}", "."], "", True), ([], "{}", True)],
)
def test_only_the_rules_run_unless_a_path_is_given(project, built, arguments, ini, own_test_runs):
    project.makepyfile("def test_own(): assert False")
    arguments = [argument.format(built.root) for argument in arguments]
    result = project.runpytest(*arguments, "-o", f"qgen_vault={ini.format(built.root)}")
    result.assert_outcomes(passed=RULES, failed=int(own_test_runs))


def test_option_beats_environment_beats_ini(project, built, monkeypatch):
    monkeypatch.setenv("QGEN_VAULT", str(built.root))
    result = project.runpytest("-o", "qgen_vault=missing")
    result.stdout.fnmatch_lines(["qgen vault: * (from QGEN_VAULT)", f"*{RULES} passed*"])
    project.runpytest("--qgen-vault=absent").stderr.fnmatch_lines(["*absent does not exist"])


@pytest.mark.parametrize("way", ["equals", "space", "from inside", "xdist"])
def test_vault_stays_byte_for_byte(pytester, no_endpoints, built, monkeypatch, way):
    arguments = {
        "equals": [f"--qgen-vault={built.root}"],
        "space": ["--qgen-vault", str(built.root)],
        "from inside": ["--qgen-vault=."],
        "xdist": ["--qgen-vault", ".", "-n2"],
    }[way]
    if "." in arguments[-1] or way == "xdist":
        monkeypatch.chdir(built.root)
    before = contents(built.root)
    result = pytester.runpytest_subprocess(*arguments)
    result.assert_outcomes(passed=RULES)
    assert result.errlines == []
    assert contents(built.root) == before


def test_space_form_still_reads_the_local_ini(project, built):
    project.makeini("[pytest]\nqgen_strict = true")
    project.runpytest_subprocess("--qgen-vault", built.root).assert_outcomes(RULES - 4, failed=4)


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("--qgen-vault=missing", "*missing does not exist"),
        ("--qgen-vault=tox.ini", "*tox.ini is a file; give the vault's folder*"),
        ("--qgen-vault=empty", "*empty has nothing to check: no paper under *"),
        ("--qgen-vault=legacy", "*legacy has nothing to check: no paper under *"),
        ("--qgen-vault=broken", "*paperforge.json is not JSON: *"),
        ("--qgen-vault=", "*--qgen-vault is given an empty path"),
        ("--qgen-report=report.txt", "*report.txt must be a file ending in .json*"),
    ],
)
def test_bad_path_gives_one_line(project, argument, cause):
    project.mkdir("empty")
    (project.path / "legacy/System/PaperForge/ocr/LEGACY01").mkdir(parents=True)
    (project.mkdir("broken") / "paperforge.json").write_text("{")
    result = project.runpytest(argument)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert len([line for line in result.outlines + result.errlines if line]) == 1
    result.stderr.fnmatch_lines([cause])


def test_report_that_cannot_be_written_fails_the_run(project, built):
    result = project.runpytest(f"--qgen-vault={built.root}", "--qgen-report=tox.ini/report.json")
    assert result.ret != 0
    result.stdout.fnmatch_lines(["*report.json cannot be written: *"])

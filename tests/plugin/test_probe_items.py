"""The probes on a question file, against a loopback server."""

import re
import shlex

import pytest

from pytest_qgen import bundled
from pytest_qgen.plugin import question_items
from tests.plugin.test_vault_option import report
from tests.support.question_sets import fair_set, plant, save
from tests.support.server import error

VIDEOS = f"--qgen-videos={bundled('vault_fixtures', 'videos')}"
RECORD = "--record-mode=once"


def longest_option(request):
    return max(re.findall(r"^([A-D])\. (.*)", request.prompt, re.M), key=lambda o: len(o[1]))[0]


@pytest.fixture
def probe(project):
    save(project.path / "set.json", plant(fair_set(30), "longest"))

    def run(names, *more, run=project.runpytest):
        settings = ("--qgen-sample=8", "--qgen-report=report.json", "-k", names)
        return run("--qgen-questions=set.json", *settings, *more)

    return run


def measure(project, name):
    return next(found for found in report(project)["measures"] if found["name"] == name)


def test_shortcut_is_an_error_and_replays_with_no_endpoint(project, probe, live, monkeypatch):
    live.reply = longest_option
    names = "probe and not siglip and not grounded"
    result = probe(names, RECORD, VIDEOS, "--qgen-report=report.html")
    result.assert_outcomes(failed=3, passed=1)
    result.stdout.fnmatch_lines(
        [
            "  probes on a sample of 8 (seed 0), chance 0.2500, with 95% intervals:",
            "    options-only 1.0000  0.6756 to 1.0000 * shortcut",
            "      org/model:8b: 0 of 32 replies unreadable; solved 8: q*, ...",
            "  error probe-no-question (QS-3.3): 1 found",
            "org/model:8b: 0 calls replayed, 128 recorded",
        ]
    )
    assert sum("image_url" in str(request.body) for request in live.requests) == 64
    page = (project.path / "report.html").read_text()
    evidence = page.partition('id="probe-no-video-1"')[2].partition("</details>")[0]
    assert "Examples of items that it solves" in evidence
    recorded = report(project)["measures"]
    assert len(list(project.path.glob("cassettes/qgen-probes/set.json/probe-*.yaml"))) == 4

    monkeypatch.delenv("QGEN_VLM_BASE_URL")
    monkeypatch.delenv("QGEN_VLM_MODEL")
    result = probe(names, VIDEOS, "-n2", run=project.runpytest_subprocess)
    result.stdout.fnmatch_lines(["org/model:8b: 128 calls replayed, 0 recorded"])
    assert (report(project)["measures"], len(live.requests)) == (recorded, 128)

    project.makepyfile("import pytest\n@pytest.mark.layer_b\ndef test_own(): pass")
    assert "nothing played" not in project.runpytest().stdout.str()


def test_guessing_passes_only_with_enough_items(project, probe, live):
    live.reply = lambda request: "A"
    result = probe("options-only", RECORD)
    result.assert_outcomes(skipped=1)
    result.stdout.fnmatch_lines(["  skipped probe-options-only: not enough evidence: 8 items*"])
    probe("options-only", "--qgen-margin=35").assert_outcomes(passed=1)
    assert measure(project, "options-only").items() >= {"value": 0.25, "solved": []}.items()


def test_avoiding_the_key_is_an_error_but_unreadable_replies_are_not(project, probe, live):
    live.reply = lambda request: "B" if longest_option(request) == "A" else "A"
    probe("options-only", RECORD, "--qgen-sample=30").assert_outcomes(failed=1)
    live.reply = lambda request: "I cannot say."
    result = probe("no-video", RECORD, "--qgen-sample=30", "--qgen-margin=35")
    result.assert_outcomes(skipped=1)
    result.stdout.fnmatch_lines(["*not enough evidence: 120 of 120 replies are unreadable; *=yes*"])
    assert measure(project, "no-video").items() >= {"value": 0, "unreadable": 120}.items()


def test_endpoint_is_left_alone_until_recording_is_asked_for(probe, live):
    result = probe("probe")
    result.assert_outcomes(skipped=7)
    result.stdout.fnmatch_lines(["*no cassette of org/model:8b; --record-mode=once records one"])
    assert live.requests == []


def test_other_sample_fails_with_a_command_that_records_it(project, probe, live):
    live.reply = lambda request: "A"
    probe("options-only", RECORD)
    result = probe("options-only", "--qgen-seed=1")
    result.assert_outcomes(failed=1)
    command = re.search(r"To record it, run: pytest (.*)", result.stdout.str())[1]
    project.runpytest(*shlex.split(command), "-k", "options-only")
    probe("options-only", "--qgen-seed=1").assert_outcomes(skipped=1)
    assert measure(project, "options-only")["seed"] == 1


def test_refusing_endpoint_and_missing_frames_are_named(project, probe, live):
    result = probe("no-question", RECORD, f"--qgen-videos={project.mkdir('empty')}")
    result.stdout.fnmatch_lines(["q*bottle holds no frames*"])
    live.reply = lambda request: error(401, "bad key")
    result = probe("no-video", RECORD)
    result.assert_outcomes(failed=1)
    assert "Traceback" not in result.stdout.str()
    result.stdout.fnmatch_lines(["*org/model:8b at 127.0.0.1*"])


def test_siglip_needs_its_extra_and_no_cassette(project, probe, monkeypatch):
    monkeypatch.setattr(question_items, "_SIGLIP_EXTRA", ["not_installed"])
    probe("probe-siglip", VIDEOS).stdout.fnmatch_lines(
        ["  skipped probe-siglip: it needs an extra*"]
    )
    monkeypatch.setattr(question_items, "_SIGLIP_EXTRA", [])
    monkeypatch.setattr(question_items, "Siglip", lambda _: lambda frames, texts: map(len, texts))
    probe("probe-siglip", VIDEOS, f"--qgen-siglip={project.path}").assert_outcomes(failed=1)
    assert len(measure(project, "siglip")["solved"]) == 8
    assert not (project.path / "cassettes").exists()


def test_grounded_probe_reports_in_the_terminal_and_on_the_page(project, probe, live):
    keys = {option for item in plant(fair_set(30), "longest") for option in item["options"]}
    longest = sorted((option[3:] for option in keys), key=len)[-30:]
    live.reply = lambda request: "Yes" if any(t in request.prompt for t in longest) else "No"
    options = (RECORD, VIDEOS, "--qgen-frames=1", "--qgen-report=report.html", "--qgen-strict")
    result = probe("grounded and not siglip", *options)
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(
        [
            "  measures of set.json as org/model:8b sees its videos, with 95% intervals:",
            "    negative-space 1.0000 * n = 24",
            "      q*: '*' is never seen",
            "  warning probe-grounded (QS-3.6): 1 found",
        ]
    )
    assert (project.path / "report.html").read_text().count("is never seen") == 24


def test_unknown_scoring_is_refused(probe):
    result = probe("no-video", "--qgen-scoring=letters")
    result.stderr.fnmatch_lines(["*--qgen-scoring is 'letters'; expected reply or yes"])


def test_no_whole_video_frames_gives_the_calls_of_earlier_cassettes(probe, live):
    live.reply = lambda request: "A"
    probe("no-question", RECORD, VIDEOS, "--qgen-frames=0")
    assert {request.prompt.split("\n")[0] for request in live.requests} == {
        "The question is hidden. Which is most likely its answer?"
    }

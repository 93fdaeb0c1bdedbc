"""Living with cassettes: edits, pruning, other models, failures, and moving in from vcrpy."""

import json
import re
import shlex

import pytest

from tests.plugin.recording.test_modes import prompts, record
from tests.support.real_data import ROOT
from tests.support.server import completion

ASK = """
import json, os, urllib.request, pytest

pytestmark = pytest.mark.layer_b

def ask(text):
    body = json.dumps({"model": "m", "messages": [{"role": "user", "content": text}]}).encode()
    reply = urllib.request.urlopen(os.environ["OWN_URL"] + "/chat/completions", body)
    return json.load(reply)["choices"][0]["message"]["content"]
"""


@pytest.fixture(autouse=True)
def _own_endpoint(server, monkeypatch):
    monkeypatch.setenv("OWN_URL", server.url)


@pytest.fixture(params=["terminal", "ci"])
def _either_place(request, monkeypatch):
    """On CI, pytest's last lines repeat each failure's whole message."""
    monkeypatch.delenv("BUILD_NUMBER", raising=False)
    monkeypatch.delenv("CI", raising=False)
    if request.param == "ci":
        monkeypatch.setenv("CI", "true")


def commands(result):
    """Return the arguments of each command that the output advises, as a shell reads them."""
    return [shlex.split(c) for c in re.findall(r"run: pytest (.*)", result.stdout.str())]


def files(project):
    found = (path for path in project.path.glob("cassettes/**/*") if path.is_file())
    return {path.relative_to(project.path).as_posix()[10:]: path.read_text() for path in found}


@pytest.mark.usefixtures("_either_place")
@pytest.mark.parametrize("options", [[], ["-n2"], ["-vv"]])
def test_edit_that_thirty_tests_share_is_shown_once_and_mended_by_one_command(
    project, server, monkeypatch, options
):
    project.makepyfile(f"""{ASK}
@pytest.mark.parametrize("n", range(30))
def test_it(n):
    ask(f"Describe clip {{n}}.")
    ask(f"{{os.environ.get('VERB', 'Grade')}} clip {{n}}.")
""")
    project.runpytest("--record-mode=once").assert_outcomes(passed=30)
    monkeypatch.setenv("VERB", "Judge:")  # With a colon, YAML quotes the text.
    result = project.runpytest("--record-mode=once", *options)
    result.assert_outcomes(failed=30)
    assert result.stdout.str().count("--- nearest recorded") == 1
    result.stdout.fnmatch_lines(["30 tests miss after the same edit: -Grade +Judge :"])

    project.runpytest(*commands(result)[-1]).assert_outcomes(passed=30)
    assert prompts(server)[60:] == [f"Judge: clip {n}." for n in range(30)]
    assert "Grade" not in str(files(project))
    project.runpytest().assert_outcomes(passed=30)


@pytest.mark.usefixtures("_either_place")
def test_tests_with_different_edits_are_mended_by_one_command(project, server):
    source = "def test_one(): ask('{}')\ndef test_two(): ask('{}')"
    project.makepyfile(ASK + source.format("A", "B"))
    project.runpytest("--record-mode=once").assert_outcomes(passed=2)
    project.makepyfile(ASK + source.format("C", "D"))
    project.runpytest(*commands(project.runpytest())[-1]).assert_outcomes(passed=2)
    assert prompts(server) == ["A", "B", "C", "D"]


def test_commands_of_the_manual_do_what_their_rows_say(project, server):
    page = (ROOT / "docs/recording.md").read_text("utf-8")
    new, changed, deleted, fresh = map(shlex.split, re.findall(r"`pytest (.*?)`", page))
    kept, gone = "def test_kept(): ask('A'); ask('{}')\n", "def test_gone(): ask('G')"
    steps = [
        (new, kept.format("B") + gone, "ABG", "ABG"),
        (changed, kept.format("C") + gone, "C", "ACG"),
        (deleted, kept.format("C"), "", "AC"),
        (fresh, kept.format("C"), "AC", "AC"),
    ]
    for command, tests, paid_for, held in steps:
        server.requests.clear()
        project.makepyfile(ASK + tests)
        assert project.runpytest(*command).ret == 0
        assert prompts(server) == list(paid_for)
        assert sorted(re.findall(r"content: (\w)\}", str(files(project)))) == list(held)


BEFORE = """
@pytest.mark.parametrize("n", [1, 2])
def test_passes(n): ask("A"); ask("B")
def test_needs_none(): ask("A")
def test_fails(): ask("A"); ask("B")
def test_skips(): ask("A"); ask("B")
def test_deselected(): ask("A"); ask("B")
def test_in_part(): ask("A"); ask("B")
def test_gone(): ask("A")
def test_elsewhere(): ask("A")
@pytest.mark.parametrize("n", [1])
def test_without_data(n): ask("A")
class TestKept:
    def test_gone(self): ask("A")
    def test_stays(self): ask("A")
"""
AFTER = """
@pytest.mark.parametrize("n", [1])
def test_passes(n): ask("A")
def test_needs_none(): pass
def test_fails(): ask("A"); assert False
def test_skips(): ask("A"); pytest.skip()
def test_deselected(): pass
def test_in_part(subtests):
    ask("A")
    with subtests.test(): pytest.skip()
if os.name == "another":
    def test_elsewhere(): ask("A")
@pytest.mark.parametrize("n", [])
def test_without_data(n): ask("A")
class TestKept:
    def test_stays(self): ask("A")
"""
needs_subtests = pytest.mark.skipif(not hasattr(pytest, "Subtests"), reason="needs pytest 9")


@needs_subtests
@pytest.mark.parametrize("options", [[], ["--record-mode=new_episodes", "-n2"]])
def test_pruning_drops_only_what_no_test_can_need(project, options):
    one = ASK + "def test_it(): ask('A')"
    project.makepyfile(test_it=ASK + BEFORE, test_gone=one, test_skipped=one, test_ignored=one)
    project.runpytest("--record-mode=once").assert_outcomes(passed=15)
    (project.path / "cassettes/test_it/theirs.yaml").write_text("interactions: []\nversion: 1\n")
    before = files(project)
    (project.path / "test_gone.py").unlink()
    project.makepyfile(test_it=ASK + AFTER, test_skipped="import pytest; pytest.importorskip('no')")
    selection = ["-k", "not deselected", "--ignore=test_ignored.py"]

    project.runpytest(*selection, "--qgen-prune", "--collect-only")
    project.runpytest(*selection)
    assert files(project) == before

    result = project.runpytest(*selection, "--qgen-prune", *options)
    result.stdout.fnmatch_lines(["dropped 2 recorded calls*", "deleted 4 cassettes*"])
    after = files(project)
    assert before.keys() - after.keys() == {
        "test_gone/test_it.yaml",
        "test_it/TestKept/test_gone.yaml",
        "test_it/test_gone.yaml",
        "test_it/test_needs_none.yaml",
        "test_it/test_passes[2].yaml",
    }
    assert [name for name in after if after[name] != before[name]] == [
        "test_it/test_passes[1].yaml"
    ]
    assert "to B" not in after["test_it/test_passes[1].yaml"]
    assert not (project.path / "cassettes/test_gone").exists()


@pytest.mark.parametrize("now", ["def test_renamed(): ask('A')", "syntax error"])
def test_pruning_keeps_what_a_renamed_test_or_a_broken_module_may_need(project, now):
    project.makepyfile(test_it=ASK + "def test_it(): ask('A')")
    project.runpytest("--record-mode=once").assert_outcomes(passed=1)
    project.makepyfile(test_it=ASK + now)
    assert project.runpytest("--qgen-prune", "--continue-on-collection-errors").ret == 1
    assert list(files(project)) == ["test_it/test_it.yaml"]


@needs_subtests
def test_skipped_subtest_leaves_the_others_recorded(project, server):
    project.makepyfile(ASK + AFTER)
    for mode in ("once", "none"):
        assert project.runpytest("-k", "in_part", f"--record-mode={mode}").ret == 0
    assert prompts(server) == ["A"]


def test_reply_that_failed_its_test_is_asked_anew_and_the_others_are_kept(project, server):
    project.makepyfile(ASK + "def test_it(): ask('A'); assert ask('B') == 'good'")
    server.queue += ["any", "bad", "good"]
    result = project.runpytest("--record-mode=once", "--tb=line")
    result.stdout.fnmatch_lines(["*failed tests are kept (2 in all)*", "*--record-mode=rewrite"])
    project.runpytest("--record-mode=once").assert_outcomes(passed=1)
    assert prompts(server) == ["A", "B", "B"]


def test_advised_command_asks_anew_for_every_reply_of_a_failed_test(project, server):
    project.makepyfile(ASK + "def test_it(): assert [ask('A'), ask('B')] == ['good', 'good']")
    server.queue += ["bad", "good", "good", "good"]
    (command,) = commands(project.runpytest("--record-mode=rewrite"))
    project.runpytest(*command).assert_outcomes(passed=1)


def test_mended_test_pays_for_no_reply_again(project, live):
    record(project, "await ask('A'); assert False", failed=1)
    record(project, "await ask('A')")
    assert prompts(live) == ["A"]


def test_advised_command_holds_any_id_as_one_word(project):
    ids = ['Say "hi"', "It costs $5", "Explain `echo RAN`", "it's", "a\\b !"]
    project.makepyfile(test_it=f"{ASK}@pytest.mark.parametrize('p', {ids})\ndef test_p(p): ask(p)")
    result = project.runpytest()
    assert "'test_it.py::test_p[Explain `echo RAN`]'" in result.stdout.str()
    for command in commands(result)[: len(ids)]:
        project.runpytest(*command).assert_outcomes(passed=1)
    project.runpytest().assert_outcomes(passed=len(ids))


@pytest.mark.parametrize("by", ["marker", "ini"])
def test_declared_value_does_not_count(project, server, by):
    marker = r"@pytest.mark.layer_b(volatile=[r'job \w+'])" if by == "marker" else ""
    project.makepyfile(f"{ASK}{marker}\ndef test_it(): ask('job ' + os.urandom(4).hex())")
    setting = ["-o", r"qgen_volatile=job \w+"] if by == "ini" else []
    for mode in ("once", "none"):
        project.runpytest(f"--record-mode={mode}", *setting).assert_outcomes(passed=1)
    assert len(server.requests) == 1


@pytest.mark.parametrize("pattern", ["(", ".*", 3])
def test_pattern_that_cannot_be_meant_is_refused(project, pattern):
    project.makepyfile(f"{ASK}@pytest.mark.layer_b(volatile=[{pattern!r}])\ndef test_it(): pass")
    project.runpytest().stdout.fnmatch_lines(["volatile takes regular expressions, not *"])


def test_tokens_are_counted_beside_the_calls(project, server):
    usage = {"prompt_tokens": 900, "completion_tokens": 40}
    server.reply = lambda request: completion("A") | {"usage": usage}
    for body in ("ask('A')", "ask('A'); ask('B'); ask('C')"):
        project.makepyfile(f"{ASK}def test_it(): {body}")
        result = project.runpytest("--record-mode=new_episodes", "--qgen-report=report.json")
    result.stdout.fnmatch_lines(
        ["*replayed: 900 input and 40 *", "*recorded: 1,800 input and 80 *"]
    )
    assert json.loads((project.path / "report.json").read_bytes())["calls"]["m"] == {
        "replayed": 1,
        "replayed_input_tokens": 900,
        "replayed_output_tokens": 40,
        "recorded": 2,
        "recorded_input_tokens": 1800,
        "recorded_output_tokens": 80,
    }


MOVING_IN = """
def test_plain(): assert ask("A")

@pytest.mark.parametrize("text", ["a/b"])
class TestIt:
    def test_it(self, text): assert ask(text)

@pytest.mark.default_cassette("shared.yaml")
def test_named(vcr):
    assert ask("B")
    assert json.loads(vcr.requests[0].body)["model"] == "m"

@pytest.mark.layer_b("shared.yaml")
def test_with_the_cassette_of_another(): assert ask("B")
"""


@pytest.mark.parametrize("module", ["test_it", "tests/test_it", "tests/test_own_folder"])
def test_cassettes_of_pytest_recording_replay_where_they_lie(project, server, module):
    source = ASK + MOVING_IN
    if "own_folder" in module:
        source += "@pytest.fixture(scope='module')\ndef vcr_cassette_dir(): return 'tapes'"
    project.makepyfile(**{module: source.replace("mark.layer_b", "mark.vcr")})
    project.runpytest_subprocess("--record-mode=once").assert_outcomes(passed=4)
    theirs = {path: path.read_bytes() for path in project.path.rglob("*.yaml")}
    project.makepyfile(**{module: source})
    for options in ([], ["--record-mode=once", "--qgen-prune"]):
        project.runpytest(*options).assert_outcomes(passed=4)
    assert {path: path.read_bytes() for path in project.path.rglob("*.yaml")} == theirs

    project.makepyfile(**{module: source.replace('ask("A")', 'ask("A") and ask("New")')})
    for mode in ("new_episodes", "none"):
        project.runpytest(f"--record-mode={mode}").assert_outcomes(passed=4)
    assert prompts(server)[3:] == ["New"]

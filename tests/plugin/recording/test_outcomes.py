"""A recording that passes replays, or says at once why it will not."""

import re

import pytest

from tests.plugin.recording.test_modes import cassette, prompts, record
from tests.support.server import Response, completion, error

OWN = """
import json, os, time, uuid, urllib.request, pytest

def ask(text):
    body = json.dumps({"messages": [{"role": "user", "content": text}]}).encode()
    try:
        return urllib.request.urlopen(os.environ["OWN_URL"], body).status
    except urllib.error.HTTPError as error:
        return error.code
"""


@pytest.fixture(autouse=True)
def _own_endpoint(server, monkeypatch):
    monkeypatch.setenv("OWN_URL", server.url)


def records_and_replays(project, server, *options, **outcomes):
    project.runpytest("--record-mode=once", *options).assert_outcomes(**outcomes or {"passed": 1})
    sent = len(server.requests)
    project.runpytest().assert_outcomes(**outcomes or {"passed": 1})
    assert len(server.requests) == sent


STOPS = {
    "pytest.skip()": {"skipped": 1},
    "pytest.xfail()": {"xfailed": 1},
    "pytest.exit('stop')": {"passed": 0},
    "raise KeyboardInterrupt": {"passed": 0},
}


@pytest.mark.parametrize("stop", STOPS)
def test_test_that_stops_early_neither_finishes_nor_replaces_a_cassette(project, live, stop):
    def stopped(mode):
        record(project, f"await ask('A'); {stop}", mode, **STOPS[stop])

    whole = "await ask('A'); await ask('B'); await ask('C')"
    project.runpytest = lambda *options: type(project).runpytest(
        project, *options, no_reraise_ctrlc=True
    )
    stopped("once")
    assert not list(project.path.rglob("*.yaml"))
    record(project, whole)
    good = cassette(project).read_bytes()
    stopped("rewrite")
    assert cassette(project).read_bytes() == good


def test_replay_never_leans_on_a_journal(project, live):
    record(project, "await ask('A')")
    record(project, "await ask('A'); await ask('B'); assert False", "new_episodes", failed=1)
    result = record(project, "await ask('A'); await ask('B')", "none", failed=1)
    result.stdout.fnmatch_lines(["*does not hold this request.", "*.partial.jsonl is unfinished*"])


def test_too_many_images_is_told_as_such_and_not_saved(project, live):
    live.reply = lambda request: error(400, "At most 1 image(s) may be provided in one request.")
    project.makepyfile("""
        import pytest
        from pytest_qgen.contracts import SelectorContract
        from qgen_reference.adapters import ReferenceSelector

        class TestIt(SelectorContract):
            @pytest.fixture
            def selector_adapter(self):
                return ReferenceSelector(profile="stepwise")
    """)
    result = project.runpytest("--record-mode=once", "-k", "real_scores_for_a_given_pool")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*At most 1 image*"])
    assert not (project.path / "cassettes").exists()


@pytest.mark.parametrize(
    "reply",
    [
        error(401, "Bad key"),
        error(429, "Slow down"),
        Response({"error": "Overloaded"}),
        Response(completion("", error={"code": 502, "message": "Upstream is down"})),
        Response(b'data: {"choices": []}\n\ndata: {"error": {"message": "Overloaded"}}\n\n'),
    ],
    ids=["401", "429", "error in a 200", "error in a choice", "error in a stream"],
)
def test_expected_error_is_recorded_only_on_request(project, server, reply):
    server.reply = lambda request: reply
    test = f"def test_it():\n    assert ask('A') == {reply.status}"
    project.makepyfile(f"{OWN}\n@pytest.mark.layer_b\n{test}")
    result = project.runpytest("--record-mode=once")
    result.assert_outcomes(passed=1, errors=1)
    result.stdout.fnmatch_lines(["*was not saved: *mark it layer_b(record_errors=True)."])
    assert not (project.path / "cassettes").exists()
    project.makepyfile(f"{OWN}\n@pytest.mark.layer_b(record_errors=True)\n{test}")
    records_and_replays(project, server)


def test_test_that_passes_on_a_rerun_replays(project, server):
    server.queue += [error(500, "Oops")]
    project.makepyfile(f"{OWN}\n@pytest.mark.layer_b\ndef test_it():\n    assert ask('A') == 200")
    records_and_replays(project, server, "--reruns=1")
    assert prompts(server) == ["A", "A"]


@pytest.mark.parametrize(
    ("value", "kind"),
    [("time.time()", "the time of day"), ("uuid.uuid4()", "a random id"), ("tmp_path", "a temp*")],
)
def test_request_that_changes_with_each_run_is_pointed_out(project, server, value, kind):
    project.makepyfile(f"{OWN}\n@pytest.mark.layer_b\ndef test_it(tmp_path): ask(str({value}))")
    (project.path / "pytest-of-me").mkdir()
    result = project.runpytest(
        "--record-mode=once", f"--basetemp={project.path}/pytest-of-me/pytest-1"
    )
    result.stdout.fnmatch_lines([f"*seems to hold {kind} (*will not replay*"])


def test_client_that_needs_a_key_replays_without_one(project, server, monkeypatch):
    project.makepyfile("""
        import os, openai, pytest

        @pytest.mark.layer_b
        def test_it():
            with openai.OpenAI(base_url=os.environ["OWN_URL"]) as client:
                client.chat.completions.create(model="m", messages=[{"content": "A"}])
    """)
    monkeypatch.setenv("OPENAI_API_KEY", "invented-key-1234")
    project.runpytest("--record-mode=once").assert_outcomes(passed=1)
    monkeypatch.delenv("OPENAI_API_KEY")
    project.runpytest().assert_outcomes(passed=1)


def test_download_that_the_recording_machine_had_cached_is_told_what_to_set(
    project, server, monkeypatch
):
    test = """
@pytest.mark.layer_b
def test_it():
    if "COLD" in os.environ:
        urllib.request.urlopen(os.environ["OWN_URL"] + "/vocabulary")
    ask("A")
"""
    project.makepyfile(OWN + test)
    project.runpytest("--record-mode=once").assert_outcomes(passed=1)
    monkeypatch.setenv("COLD", "1")
    project.runpytest().stdout.fnmatch_lines(["*cached, let it through with*allow_hosts=*"])


@pytest.mark.parametrize("by", ["marker", "ini"])
def test_allowed_host_is_called_in_every_run(project, server, by):
    marker = "layer_b(allow_hosts=['127.0.0.1'])" if by == "marker" else "layer_b"
    project.makepyfile(f"{OWN}\n@pytest.mark.{marker}\ndef test_it(): ask('A')")
    options = ["-o", "qgen_allow_hosts=a.invalid 127.0.0.1"] * (by == "ini")
    for mode in ("once", "none"):
        project.runpytest(f"--record-mode={mode}", *options).assert_outcomes(passed=1)
    assert len(server.requests) == 2
    assert not (project.path / "cassettes").exists()


@pytest.mark.parametrize("given", ["'a.invalid'", "allow_host=[]", "allow_hosts=['a/b']"])
def test_mistake_in_the_marker_is_named(project, server, given):
    project.makepyfile(f"{OWN}\n@pytest.mark.layer_b({given})\ndef test_it(): ask('A')")
    result = project.runpytest("--record-mode=once")
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["*takes*"])
    assert re.search(r"Remove ('a.invalid'|allow_host)\.|allow_hosts takes", result.stdout.str())
    assert server.requests == []


@pytest.mark.parametrize("scope", ["module", "session"])
def test_fixture_that_ends_in_an_unmarked_test_makes_no_live_call(project, server, scope):
    project.makepyfile(f"""{OWN}
@pytest.fixture(scope="{scope}")
def uploaded():
    yield
    ask("Delete it")

@pytest.mark.layer_b
def test_marked(uploaded): pass

def test_unmarked(): ask("Mine")
""")
    result = project.runpytest()
    result.assert_outcomes(passed=2, errors=1)
    result.stdout.fnmatch_lines(["*The fixture uploaded serves marked tests too*"])
    assert prompts(server) == ["Mine"]


@pytest.mark.parametrize(
    ("pool", "mode", "said"),
    [
        ("multiprocessing.pool.ThreadPool(2)", "none", "There is no cassette*"),
        ("multiprocessing.get_context('fork').Pool(1)", "none", "*There is no cassette*"),
    ],
)
@pytest.mark.skipif("sys.platform != 'linux'")
def test_pool_of_multiprocessing_fails_and_does_not_hang(project, server, pool, mode, said):
    project.makepyfile(f"""{OWN}
import multiprocessing.pool

@pytest.mark.layer_b
def test_it():
    with {pool} as pool:
        pool.map_async(ask, "ABC").get(30)
""")
    result = project.runpytest(f"--record-mode={mode}")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines([said])
    result.stdout.no_fnmatch_line("E *TimeoutError")
    assert server.requests == []


def test_modules_and_ids_that_would_share_a_file_keep_apart(project, server, monkeypatch):
    test = "@pytest.mark.layer_b\n@pytest.mark.parametrize('n', ['a', 'A'])\ndef test_it(n): ask"
    monkeypatch.setenv("PYTEST_ADDOPTS", "--import-mode=importlib")
    project.makepyfile(test_m=f"{OWN}\n{test}(n)", **{"tests/test_m": f"{OWN}\n{test}(n * 2)"})
    records_and_replays(project, server, passed=4)
    assert len({str(path).lower() for path in project.path.rglob("*.yaml")}) == 4
    project.runpytest("tests/test_m.py::test_it[A]").assert_outcomes(passed=1)


def test_settings_that_shaped_a_recording_need_not_be_set_again(project, live, monkeypatch):
    monkeypatch.setenv("QGEN_VLM_EXTRA_BODY", '{"top_k": 3}')
    monkeypatch.setenv("QGEN_VLM_MAX_IMAGES", "1")
    record(project, "await ask('A', *FRAMES[:2])")
    for name in ("BASE_URL", "MODEL", "EXTRA_BODY", "MAX_IMAGES"):
        monkeypatch.delenv(f"QGEN_VLM_{name}")
    record(project, "await ask('A', *FRAMES[:2])", "none")

"""The `vlm` fixture and the record modes, against a loopback server."""

import json

import pytest

from pytest_qgen import bundled
from tests.support.server import Response, completion, error

FRAMES = sorted(bundled("vault_fixtures", "videos", "bottle", "frames").iterdir())


def write_test(project, body, name="test_it"):
    source = f"""
import asyncio, contextlib, pytest
from pytest_qgen.models import Sampling

FRAMES = {list(map(str, FRAMES))}

@pytest.mark.layer_b
async def test_ask(vlm):
    async def ask(text, *frames):
        return (await vlm.chat_with_images([{{"role": "user", "content": text}}], frames)).content
    {body}
"""
    project.makepyfile(**{name: source})


def record(project, body, mode="once", **outcomes):
    write_test(project, body)
    result = project.runpytest(f"--record-mode={mode}")
    result.assert_outcomes(**outcomes or {"passed": 1})
    return result


def cassette(project):
    (path,) = (project.path / "cassettes").rglob("*.yaml")
    return path


def prompts(server):
    return [request.prompt for request in server.requests]


def test_once_records_and_then_replays_with_no_endpoint(project, live, monkeypatch):
    result = record(project, "assert await ask('One\\nTwo', FRAMES[0]) == 'reply 1 to One\\nTwo'")
    result.stdout.fnmatch_lines(["org/model:8b: 0 calls replayed, 1 recorded"])
    text = cassette(project).read_text()
    assert "<image/jpeg, 8148 bytes, sha256 " in text
    assert len(text) < 1000
    assert "127.0.0.1" not in text

    monkeypatch.delenv("QGEN_VLM_BASE_URL")
    monkeypatch.delenv("QGEN_VLM_MODEL")
    result = project.runpytest_subprocess("-n2", "--qgen-report=report.json")
    result.assert_outcomes(passed=1)
    result.stdout.fnmatch_lines(["org/model:8b: 1 calls replayed, 0 recorded"])
    calls = json.loads((project.path / "report.json").read_bytes())["calls"]
    tokens = {"replayed_input_tokens": 7, "replayed_output_tokens": 3}
    assert calls == {"org/model:8b": {"replayed": 1, "recorded": 0} | tokens}
    assert len(live.requests) == 1


def test_default_mode_sends_nothing_and_names_the_command(project, live):
    write_test(project, "await ask('One')")
    result = project.runpytest()
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(
        ["There is no cassette at *", '*run: pytest "test_it.py::test_ask" --record-mode=once']
    )
    assert live.requests == []


@pytest.mark.parametrize("mode", ["once", "rewrite"])
def test_no_endpoint_gives_a_message(project, mode):
    result = record(project, "await ask('One')", mode, failed=1)
    result.stdout.fnmatch_lines(["To record it, set QGEN_VLM_BASE_URL and QGEN_VLM_MODEL, then*"])


@pytest.mark.parametrize(
    ("changed", "diff"),
    [
        ("'Other', FRAMES[:1], Sampling(5)", "+*text: Other*"),
        ("'One', FRAMES[1:2], Sampling(5)", "+*<image/jpeg, 9832 bytes*"),
        ("'One', FRAMES[:1], Sampling(5, temperature=0.7)", "+  temperature: 0.7"),
    ],
)
def test_changed_request_is_a_miss_even_if_swallowed(project, live, changed, diff):
    record(project, "await ask('Unrelated'); await vlm.sample('One', FRAMES[:1], Sampling(5))")
    swallowing = f"with contextlib.suppress(BaseException): await vlm.sample({changed})"
    result = record(project, swallowing, failed=1)
    result.stdout.fnmatch_lines(["--- nearest recorded", diff, "*--record-mode=new_episodes"])
    assert "Unrelated" not in result.stdout.str()
    assert len(live.requests) == 2


def test_identical_calls_replay_in_order_and_no_more_often(project, live):
    body = "assert [await ask('A'), await ask('A')] == ['reply 1 to A', 'reply 2 to A']"
    record(project, body)
    record(project, body, "none")
    result = record(project, f"{body}; await ask('A')", "none", failed=1)
    result.stdout.fnmatch_lines(["*holds this request 2 times, and all were played."])


def test_another_base_url_replays(project, live, monkeypatch):
    record(project, "await ask('One')")
    monkeypatch.setenv("QGEN_VLM_BASE_URL", live.url.replace("/v1", "/gateway/openai/v2"))
    record(project, "await ask('One')")
    assert len(live.requests) == 1


def test_each_model_has_its_own_cassette(project, live, monkeypatch):
    record(project, "await ask('One')")
    monkeypatch.setenv("QGEN_VLM_MODEL", "swapped")
    record(project, "await ask('One')")
    assert [request.body["model"] for request in live.requests] == ["org/model:8b", "swapped"]
    monkeypatch.delenv("QGEN_VLM_BASE_URL")
    record(project, "assert await ask('One') == 'reply 2 to One'", "none")
    monkeypatch.delenv("QGEN_VLM_MODEL")
    result = record(project, "await ask('One')", "none")
    result.stdout.fnmatch_lines(["swapped: 1 calls replayed, 0 recorded"])


@pytest.mark.parametrize(
    ("mode", "sent", "kept"),
    [
        ("new_episodes", ["C"], ["1 to A", "2 to B", "3 to C"]),
        ("all", ["A", "C"], ["2 to B", "3 to A", "4 to C"]),
        ("rewrite", ["A", "C"], ["3 to A", "4 to C"]),
    ],
)
def test_modes_on_an_existing_cassette(project, live, mode, sent, kept):
    record(project, "await ask('A'); await ask('B')")
    record(project, "await ask('A'); await ask('C')", mode)
    assert prompts(live)[2:] == sent
    replies = cassette(project).read_text().split("content: reply ")[1:]
    assert sorted(reply[:6] for reply in replies) == kept


def test_transient_errors_are_not_recorded(project, live):
    live.queue += [error(429, "Slow down"), error(503, "Overloaded")]
    record(project, "assert await ask('One') == 'reply 3 to One'")
    assert cassette(project).read_text().count("status:") == 1
    record(project, "assert await ask('One') == 'reply 3 to One'", "none")


@pytest.mark.parametrize(
    "failure", [error(401, "Bad key"), Response({"error": {"message": "Bad key", "code": 401}})]
)
def test_swallowed_failure_leaves_the_recording_unfinished(project, live, failure):
    live.queue += ["fine", failure]
    body = "await ask('A')\n    with contextlib.suppress(Exception): await ask('B')"
    result = record(project, body, passed=1, errors=1)
    result.stdout.fnmatch_lines(["*was not saved: POST /chat/completions was answered with an*"])
    assert not list(project.path.rglob("*.yaml"))
    record(project, body)
    assert prompts(live) == ["A", "B", "B"]
    assert "error" not in cassette(project).read_text()


def test_refusal_is_kept_only_if_the_test_passes_with_it(project, live):
    live.queue += [error(404, "Wrong base URL"), error(400, "Too long")]
    record(project, "await ask('A')", failed=1)
    body = "with pytest.raises(Exception, match='Too long'): await ask('A')"
    record(project, body)
    record(project, body, "none")


def test_once_finishes_after_a_failing_test_without_paying_again(project, live):
    record(project, "await ask('A'); await ask('Abandoned'); assert False", failed=1)
    record(project, "await ask('A'); await ask('B')")
    assert prompts(live) == ["A", "Abandoned", "B"]
    assert "Abandoned" not in cassette(project).read_text()
    assert list(cassette(project).parent.iterdir()) == [cassette(project)]


def test_once_finishes_after_a_kill_without_paying_again(project, live):
    kill = "import os; os._exit(9)"
    write_test(project, f"await ask('A'); await ask('B'); {kill}")
    assert project.runpytest_subprocess("--record-mode=once").ret == 9
    (journal,) = project.path.rglob("*.partial.jsonl")
    journal.write_bytes(journal.read_bytes() + b'\n{"version": 1, "mod')
    record(project, "await ask('A'); await ask('B'); await ask('C')")
    assert prompts(live) == ["A", "B", "C"]


def test_rewrite_keeps_the_old_recording_until_the_new_is_whole(project, live):
    record(project, "await ask('A')")
    old = cassette(project).read_bytes()
    record(project, "await ask('A'); assert False", "rewrite", failed=1)
    assert cassette(project).read_bytes() == old
    record(project, "assert await ask('A') == 'reply 1 to A'", "none")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("calls: [", "is damaged"),
        ("", "is damaged"),
        ("{version: 1, model: m, calls: [{request: {}, response: {}}]}", "is damaged"),
        ("version: 99", "has format 99; upgrade"),
    ],
)
def test_damaged_cassette_names_itself(project, live, content, cause):
    record(project, "await ask('A')")
    cassette(project).write_text(content)
    result = record(project, "await ask('A')", errors=1)
    result.stdout.fnmatch_lines([f"*test_ask@org-model-8b-*.yaml {cause}*"])
    assert cassette(project).read_text() == content


def test_rewrite_mends_a_damaged_cassette(project, live):
    record(project, "await ask('A')")
    cassette(project).write_text("calls: [")
    record(project, "await ask('A')", "rewrite")
    record(project, "await ask('A')", "none")


def test_any_text_survives_the_file(project, live):
    texts = ["yes", "1e3", " a \n\tb \r\n\n", "他\u2028说\x85", "null", "\x00\x1b", "2026-01-01"]
    live.reply = lambda request: completion(request.prompt)
    body = f"for text in {texts!r}: assert await ask(text) == text"
    record(project, body)
    record(project, body, "none")


def test_two_workers_on_one_cassette_lose_nothing(project, live):
    own = "import os; worker = os.environ['PYTEST_XDIST_WORKER']"
    write_test(project, f"{own}\n    for n in range(20): await ask(f'{{worker}} {{n}}')")
    each = ("-n2", "--dist=each")
    project.runpytest_subprocess(*each, "--record-mode=new_episodes").assert_outcomes(passed=2)
    project.runpytest_subprocess(*each).assert_outcomes(passed=2)
    assert len(live.requests) == 40


def test_recordings_that_nothing_plays_are_listed(project, live):
    for module in ("test_gone", "test_elsewhere"):
        write_test(project, "await ask('A')", module)
    record(project, "await ask('A'); await ask('B')", passed=3)
    (project.path / "test_gone.py").unlink()
    (kept,) = project.path.glob("cassettes/test_it/*")
    kept.with_name("test_renamed@m.yaml").write_bytes(kept.read_bytes())
    kept.with_name("of_another_plugin.yaml").write_text("interactions: []\nversion: 1\n")
    write_test(project, "await ask('A')")

    result = project.runpytest("test_it.py")
    listed = [line for line in result.outlines if line.startswith("  cassettes")]
    assert [line.replace(kept.name, "*") for line in listed] == [
        "  cassettes/test_gone/*: its test is gone; --qgen-prune deletes it",
        "  cassettes/test_it/*: 1 calls; --qgen-prune drops them",
        "  cassettes/test_it/test_renamed@m.yaml: its test is gone; --qgen-prune deletes it",
    ]


def test_miss_names_the_recording_that_a_failure_left_unfinished(project, live, monkeypatch):
    record(project, "await ask('A'); assert False", failed=1)
    for name in ("QGEN_VLM_BASE_URL", "QGEN_VLM_MODEL"):
        monkeypatch.delenv(name)
    result = record(project, "await ask('A')", "none", failed=1)
    result.stdout.fnmatch_lines(["*test_ask@org-model-8b*.partial.jsonl is unfinished: *"])

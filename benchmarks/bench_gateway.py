"""What the gateway costs: a faked call beside its peers, a replayed test, and a child's start.

llmock is compared if it can be imported. Everything runs as tests of a project of its own.
"""

import os
import subprocess
import tempfile
from pathlib import Path

from benchmarks.processes import PYTEST
from tests.support.server import ModelServer

CALLS = """
import contextlib, importlib, importlib.util, statistics, subprocess, sys, time
import httpx, openai, pytest, respx
from tests.support.server import completion

ASKING = {"model": "m", "messages": [{"role": "user", "content": "Hello"}]}
NOWHERE = "http://model.invalid/v1"

def compare(actions, rounds):
    times = {name: [] for name in actions}
    for _ in range(rounds):
        for name, action in actions.items():
            started = time.perf_counter()
            action()
            times[name].append(time.perf_counter() - started)
    return {name: statistics.median(taken) * 1000 for name, taken in times.items()}

def asking(url, **options):
    chat = openai.OpenAI(base_url=url, api_key="none", **options).chat.completions
    return lambda: chat.create(**ASKING).choices[0].message.content

@pytest.mark.layer_a
def test_call(fake_vlm):
    fake_vlm.answer(lambda call: "Hello")
    router = respx.Router()
    router.post(NOWHERE + "/chat/completions").respond(json=completion("Hello"))
    in_memory = httpx.Client(transport=httpx.MockTransport(router.handler))
    calls = {"respx": asking(NOWHERE, http_client=in_memory), "fake_vlm": asking(NOWHERE)}
    with contextlib.ExitStack() as stack:
        if importlib.util.find_spec("llmock"):
            server = stack.enter_context(importlib.import_module("llmock.testing").LLMockServer())
            calls["llmock"] = asking(server.base_url())
        times = compare(calls, 500)
    for name, ms in times.items():
        print(f"\\na call to {name}: {ms:.2f} ms, {ms / times['respx']:.2f} of respx's")

@pytest.mark.layer_a
@pytest.mark.parametrize("code", ["pass", "import urllib.request"])
def test_child(code):
    def start(*before):
        return lambda: subprocess.run([*before, sys.executable, "-c", code], check=True)

    times = compare({"joined": start("env"), "alone": start("env", "-u", "QGEN_GATEWAY")}, 41)
    later = times["joined"] - times["alone"]
    print(f"\\na child that runs `{code}`: {times['alone']:.0f} ms, and {later:.0f} ms more joined")
"""
REPLAYS = """
import os, openai, pytest

ASKING = {"model": "m", "messages": [{"role": "user", "content": "Hello"}]}

@pytest.fixture
def client():
    with openai.OpenAI(base_url=os.environ["PROVIDER"], api_key="none") as client:
        yield client

@pytest.mark.parametrize(
    "calls", [pytest.param(n % 2, marks=[pytest.mark.layer_b] * (n % 2)) for n in range(400)]
)
def test_it(client, calls):
    for _ in range(calls):
        client.chat.completions.create(**ASKING)
"""
CONFTEST = """
import statistics, time, pytest

times = {0: [], 1: []}

@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_protocol(item):
    started = time.perf_counter()
    result = yield
    if item.originalname == "test_it":
        times[item.callspec.params["calls"]].append(time.perf_counter() - started)
    return result

def pytest_terminal_summary(config):
    if times[1] and not config.getoption("--record-mode", None):
        empty, replayed = (statistics.median(times[calls]) * 1000 for calls in (0, 1))
        print(f"a replayed one-call test: {replayed:.1f} ms, {replayed / empty:.2f} of an empty")
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, ModelServer() as provider:
        files = {"test_calls.py": CALLS, "test_replays.py": REPLAYS, "conftest.py": CONFTEST}
        for name, text in files.items():
            Path(scratch, name).write_text(text, "utf-8")
        env = os.environ | {"PROVIDER": provider.url}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
        for arguments in (["test_replays.py", "--record-mode=once"], []):
            command = [*PYTEST, "-qs", "-pno:llmock", *arguments]
            done = subprocess.run(command, cwd=scratch, env=env, capture_output=True, text=True)
            if done.returncode:
                raise SystemExit(done.stdout + done.stderr)
        print(*(line for line in done.stdout.splitlines() if line.startswith("a ")), sep="\n")


if __name__ == "__main__":
    main()

"""What a replay costs, in CPU time, beside the same work without a cassette and beside vcrpy.

Give the Python of another installation, such as an earlier release, to measure that one too.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from tests.support.server import ModelServer

ROUNDS = 3
CONFTEST = """
import json, time, pytest

@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_protocol(item):
    started = time.process_time()
    result = yield
    with open("times", "a") as file:
        print(json.dumps([item.originalname, time.process_time() - started]), file=file)
    return result
"""
TESTS = """
import base64, os, random
import httpx2, openai, pytest

IMAGES = [base64.b64encode(random.Random(n).randbytes(40_000)).decode() for n in range(40)]
often = pytest.mark.parametrize("_", range(10))

def client(**options):
    return openai.OpenAI(base_url=os.environ["PROVIDER"], api_key="none", **options).chat

def ask(chat, calls, images):
    for number in range(calls):
        urls = (f"data:image/jpeg;base64,{IMAGES[(number + n) % 40]}" for n in range(images))
        parts = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
        parts.append({"type": "text", "text": f"Question {number}?"})
        chat.completions.create(model="m", messages=[{"role": "user", "content": parts}])

@often
def test_empty(_): client()

@often
@pytest.mark.layer_b
def test_one_call(_): ask(client(), 1, 0)

def test_in_memory():
    reply = lambda request: httpx2.Response(200, json={"choices": [{"message": {"content": "A"}}]})
    ask(client(http_client=httpx2.Client(transport=httpx2.MockTransport(reply))), 100, 4)

@pytest.mark.layer_b
def test_replayed(): ask(client(), 100, 4)

@pytest.mark.vcr
def test_vcrpy(): ask(client(), 100, 4)
"""


class Project:
    """The tests above, recorded and run by one installation."""

    def __init__(self, python: str, folder: Path, url: str) -> None:
        self.python, self.folder = python, folder
        # An installed package has its bytecode.
        self._env = os.environ | {"PROVIDER": url, "PYTHONDONTWRITEBYTECODE": ""}
        self._seconds: dict[str, list[float]] = defaultdict(list)
        folder.mkdir()
        for name, text in {"conftest.py": CONFTEST, "test_it.py": TESTS, "pytest.ini": ""}.items():
            (folder / name).write_text(text, "utf-8")
        self._run("--record-mode=once")

    def measure(self) -> None:
        for test in ("test_empty", "test_one_call"):
            self._seconds[f"{test} alone"].append(self._run(f"test_it.py::{test}[0]"))
        (self.folder / "times").unlink()
        self._run()
        for test, seconds in map(json.loads, (self.folder / "times").read_bytes().splitlines()):
            self._seconds[test].append(seconds)

    def compared(self, test: str, floor: str) -> str:
        """Take the least of each: a busy machine only ever adds time."""
        one, other = (min(self._seconds[name]) for name in (test, floor))
        return f"{one * 1000:.0f} ms against {other * 1000:.0f} ms, a ratio of {one / other:.2f}"

    def megabytes(self, test: str) -> float:
        return next(self.folder.rglob(f"{test}*.yaml")).stat().st_size / 1e6

    def _run(self, *arguments: str) -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        command = [self.python, "-m", "pytest", "--tb=line", *arguments]
        result = subprocess.run(command, cwd=self.folder, env=self._env, capture_output=True)
        if result.returncode:
            sys.exit(result.stdout.decode())
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def report(project: Project) -> None:
    print(project.python)
    print("  a replayed call, against an empty test with the same client")
    print(f"    as a whole run: {project.compared('test_one_call alone', 'test_empty alone')}")
    print(f"    for each further test: {project.compared('test_one_call', 'test_empty')}")
    print("  100 calls with four images of 40 KB, against an in-memory transport")
    for name, test in {"layer_b": "test_replayed", "vcrpy": "test_vcrpy"}.items():
        size = f"{project.megabytes(test):.2f} MB"
        print(f"    {name}: {project.compared(test, 'test_in_memory')}; a cassette of {size}")


def main(pythons: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch, ModelServer() as server:
        projects = [Project(p, Path(scratch, str(n)), server.url) for n, p in enumerate(pythons)]
        for project in projects * ROUNDS:
            project.measure()
        for project in projects:
            report(project)


if __name__ == "__main__":
    main([sys.executable, *sys.argv[1:]])

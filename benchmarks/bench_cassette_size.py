"""Large replies and many calls: how the cost of a cassette grows.

The recorder is handed each request and reply directly, so the figures hold no client's time.
"""

import base64
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from pytest_qgen.models import HttpRequest, HttpResponse
from pytest_qgen.recording.location import CassetteLocation
from pytest_qgen.recording.recorder import Recorder

VECTORS, DIMENSIONS = 1400, 1536
HEADERS = {"authorization": "Bearer invented-a1b2c3d4e5f6"}
Calls = Iterable[tuple[HttpRequest, HttpResponse]]


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def play(folder: Path, mode: str, calls: Calls) -> None:
    recorder = Recorder(CassetteLocation(folder, "test"), mode, "benchmark", sys.exit)
    for request, reply in calls:
        outcome = recorder.respond(request)
        if not isinstance(outcome, HttpResponse) and outcome.then:
            outcome.then(reply)
    recorder.close()
    recorder.finish()


def asking(path: str, text: str) -> HttpRequest:
    body = json.dumps({"model": "m", "input": text}).encode()
    return HttpRequest("POST", f"https://model.invalid/v1/{path}", HEADERS, body)


def one_mode(folder: Path, mode: str) -> None:
    """Run in a process of its own, so that the peak of memory is this mode's."""
    bodies = (folder / "replies").read_bytes().splitlines()
    calls = [(asking("embeddings", str(n)), HttpResponse(body=b)) for n, b in enumerate(bodies)]
    took = seconds(partial(play, folder, mode, calls))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    floor = sum(seconds(lambda: json.dumps(json.loads(body))) for body in bodies)  # noqa: B023
    what = "record" if mode == "once" else "replay"
    print(f"  {what}: {took / floor:.1f} times json.loads and json.dumps, {megabytes:.0f} MB")


def embeddings(folder: Path, replies: int, form: str) -> None:
    seeded = random.Random(1)

    def vector() -> object:
        if form == "base64":
            return base64.b64encode(seeded.randbytes(10 * DIMENSIONS)).decode()
        return [round(seeded.random() - 0.5, 9) for _ in range(DIMENSIONS)]

    def reply() -> str:
        vectors = (json.dumps({"embedding": vector()}) for _ in range(VECTORS // replies))
        return f'{{"data": [{", ".join(vectors)}]}}\n'

    folder.mkdir()
    with (folder / "replies").open("w") as file:
        size = sum(file.write(reply()) for _ in range(replies))
    print(f"{size / 1e6:.0f} MB of embeddings as {form}, in {replies} replies", flush=True)
    for mode in ("once", "none"):
        subprocess.run([sys.executable, __file__, str(folder), mode], check=True)


def with_cookies(count: int) -> Calls:
    for number in range(count):
        cookie = {"set-cookie": f"__cf_bm={uuid.uuid4().hex}{uuid.uuid4().hex}; path=/"}
        answer = {"id": uuid.uuid4().hex, "choices": [{"text": f"Answer {number}"}]}
        reply = HttpResponse(200, cookie, json.dumps(answer).encode())
        yield asking("chat/completions", f"Question {number}"), reply


def main(folder: Path) -> None:
    for replies, form in ((1, "numbers"), (VECTORS, "numbers"), (1, "base64")):
        embeddings(folder / f"{form}-{replies}", replies, form)
    few, many = (
        min(seconds(partial(play, folder / f"{n}-{t}", "once", with_cookies(n))) for t in range(3))
        for n in (200, 2000)
    )
    print(f"ten times the calls, each with a new cookie: {many / few:.1f} times as long")


if __name__ == "__main__":
    if sys.argv[1:]:
        one_mode(Path(sys.argv[1]), sys.argv[2])
    else:
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(scratch))

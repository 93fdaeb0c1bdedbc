"""Replaying calls with four 40 KB images each, beside an in-memory transport and other tools."""

import base64
import contextlib
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import cassetter
import httpx2
import openai
import vcr
from pytest_qgen.recording.recorded_api import RecordedApi

from pytest_qgen import models
from pytest_qgen.recording.location import CassetteLocation
from pytest_qgen.recording.recorder import Recorder
from tests.support.server import ModelServer, completion

CALLS = 1000
_IMAGES = [base64.b64encode(random.Random(n).randbytes(40_000)).decode() for n in range(40)]
# Each with its defaults, by which neither compares the bodies of requests.
OTHER_TOOLS: dict[str, Any] = {"stock vcrpy": vcr.use_cassette, "cassetter": cassetter.use_cassette}
Setting = Callable[[], contextlib.AbstractContextManager[Any]]


def seconds_for(calls: int, url: str, setting: Setting, http_client: Any = None) -> float:
    """Return the CPU time of the calls, with the opening and closing of their cassette."""
    with openai.OpenAI(base_url=url, api_key="none", http_client=http_client) as client:
        create, started = client.chat.completions.create, time.thread_time()
        with setting():
            for number in range(calls):
                urls = (f"data:image/jpeg;base64,{_IMAGES[(number + n) % 40]}" for n in range(4))
                parts: Any = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
                parts.append({"type": "text", "text": f"Question {number}?"})
                create(model="imitation", messages=[{"role": "user", "content": parts}])
        return time.thread_time() - started


def ours(location: CassetteLocation, mode: str) -> Setting:
    @contextlib.contextmanager
    def setting() -> Any:
        recorder = Recorder(location, mode, "benchmark", sys.exit)
        with recorder.intercepting():
            yield
        recorder.finish()

    return setting


def main(folder: Path, url: str) -> None:
    def in_memory(calls: int) -> float:
        transport = httpx2.MockTransport(lambda request: httpx2.Response(200, json=completion("A")))
        return seconds_for(calls, url, contextlib.nullcontext, httpx2.Client(transport=transport))

    replay = {}
    for calls in (CALLS // 10, CALLS):
        location = CassetteLocation(folder, f"ours-{calls}")
        seconds_for(calls, url, ours(location, "once"))
        replay[calls] = min(seconds_for(calls, url, ours(location, "none")) for _ in range(3))
    floor = min(in_memory(CALLS) for _ in range(3))
    megabytes = location.file(None).path.stat().st_size / 1e6
    print(f"in memory: {floor:.2f} s for {CALLS} calls")
    print(
        f"replay: {replay[CALLS] / floor:.2f} of that (target: 1.5), {megabytes:.2f} MB (target: 2)"
    )
    print(
        f"ten times the calls: {replay[CALLS] / replay[CALLS // 10]:.1f} times as long (target: 12)"
    )

    # cassetter will not load a cassette with more than 64 MB of text, which 1,000 calls have.
    fewer = CALLS // 4
    for name, use_cassette in OTHER_TOOLS.items():
        path = folder / f"{name}.yaml"
        seconds_for(fewer, url, partial(use_cassette, str(path), record_mode="once"))
        took = seconds_for(fewer, url, partial(use_cassette, str(path), record_mode="none"))
        ratio, megabytes = took / (floor / 4), path.stat().st_size / 1e6
        print(f"{name}, {fewer} calls: {ratio:.2f} of in memory, {megabytes:.0f} MB")
        path.unlink()


def time_server_start(folder: Path) -> None:
    def in_layer_a() -> Any:
        return models.FakeApi(models.FakeVLM(), models.FakeEmbedder())

    def in_layer_b() -> Any:
        return RecordedApi(Recorder(CassetteLocation(folder, "new"), "none", "benchmark", sys.exit))

    for layer, make_api in {"A": in_layer_a, "B": in_layer_b}.items():
        times = []
        for _ in range(21):
            started = time.perf_counter()
            with models.ModelServer(make_api()):
                times.append(1000 * (time.perf_counter() - started))
        print(
            f"model_server, layer {layer}: starts in {statistics.median(times):.1f} ms (target: 20)"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, ModelServer() as server:
        time_server_start(Path(scratch))
        main(Path(scratch), server.url)

"""240 slots at concurrency 16 against a server of fixed latency, as a ratio to the ideal."""

import asyncio
import multiprocessing
import tempfile
import time
from typing import Any

from pytest_qgen import bundled
from pytest_qgen.models import ChatClient, Endpoint
from qgen_reference.questions import TASK_TYPES, PipelineConfig, run_pipeline
from tests.support.endpoints import capable_model
from tests.support.server import ModelServer

SLOTS, CONCURRENCY, LATENCY_S = 240, 16, 0.2


def serve(addresses: "multiprocessing.Queue[str]") -> None:
    def slowly(request: Any) -> Any:
        time.sleep(LATENCY_S)
        return capable_model(request)

    server = ModelServer()
    server.reply = slowly
    addresses.put(server.url)
    server.serve_forever()


async def measure(url: str, task_types: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        config = PipelineConfig(
            task_types=task_types,
            per_type=SLOTS // len(task_types),
            concurrency=CONCURRENCY,
            videos_dir=str(bundled("vault_fixtures", "videos")),
            output_dir=folder,
        )
        async with ChatClient(Endpoint(url, "imitation")) as client:
            started = time.perf_counter()
            summary = await run_pipeline(config, client)
            took = time.perf_counter() - started
    ideal = summary.calls * LATENCY_S / CONCURRENCY
    print(
        f"{len(task_types)} types, {summary.calls} calls, {summary.rejections.total()} retries: "
        f"{took:.1f} s, {took / ideal:.2f} of the ideal"
    )


def main() -> None:
    addresses: multiprocessing.Queue[str] = multiprocessing.Queue()
    multiprocessing.Process(target=serve, args=(addresses,), daemon=True).start()
    url = addresses.get()
    for task_types in (TASK_TYPES, TASK_TYPES[:1]):
        asyncio.run(measure(url, task_types))


if __name__ == "__main__":
    main()

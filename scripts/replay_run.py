"""Replay a recorded run of the local model on the bundled frames, and write its review page."""

import argparse
import asyncio
import os
import sys
from pathlib import Path
from typing import NoReturn

from pytest_qgen import bundled
from pytest_qgen.formats.files import InputError
from pytest_qgen.gateway import door
from pytest_qgen.gateway.routing import Gateway
from pytest_qgen.models import ChatClient
from pytest_qgen.recording.clients import VLM, recorded_client
from pytest_qgen.recording.location import CassetteLocation
from pytest_qgen.recording.recorder import Recorder
from pytest_qgen.tools.review.command import review
from qgen_reference.questions import PipelineConfig, run_pipeline

ROOT = Path(__file__).resolve().parents[1]
TEST_FILE = "tests/acceptance/test_whole_run.py"
# For each policy: the test that recorded it, its configuration, and the folder of its videos.
RUNS = {
    "moments": ("test_real_moments_run", "moments.yaml", "demo"),
    "band": ("test_real_run", "small_model.yaml", "videos"),
}


def stop(message: str) -> NoReturn:
    sys.exit(message)


def replay(policy: str, out: str) -> None:
    for name in [name for name in os.environ if name.startswith("QGEN_VLM_")]:
        del os.environ[name]
    test, example, folder = RUNS[policy]
    location = CassetteLocation.for_test(ROOT, ROOT / TEST_FILE, [test])
    recorder = Recorder(location, "none", f"{TEST_FILE}::{test}", stop)
    videos = bundled("vault_fixtures", folder)
    config = PipelineConfig.from_yaml(ROOT / "docs/examples" / example)
    config = config.replace(videos_dir=videos, output_dir=out)
    with door.opened(Gateway(recorder, stop)):
        model = recorded_client(ChatClient, VLM, recorder)
        summary = asyncio.run(run_pipeline(config, model, notify=print))
    questions = summary.folder / "accepted_questions.json"
    print(
        f"{len(summary.questions)} questions in {questions}, "
        f"from {summary.calls} replayed calls of {VLM.bundled_model}"
    )
    review(questions, videos)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", nargs="?", default="demo", help="the folder (default: demo)")
    parser.add_argument("--policy", choices=RUNS, default="moments", help="default: moments")
    arguments = parser.parse_args()
    try:
        replay(arguments.policy, arguments.out)
    except InputError as error:
        stop(str(error))

"""The commands of the pages on moments, exports and contracts run where and as they are printed."""

import asyncio
import base64
import math
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pytest_qgen.models import Sampling
from tests.support.endpoints import digest
from tests.support.manual import Reader, blocks_in
from tests.support.real_data import ROOT
from tests.support.server import completion
from tests.support.world import SimulatedModel, film, invent_script


def commands_of(page):
    blocks = blocks_in((ROOT / "docs" / page).read_text("utf-8"))
    (commands,) = (block.text for block in blocks if block.language == "sh")
    return commands


def simulated_stepwise(request, folder):
    first, *prefill = request.body["messages"]
    url = first["content"][0]["image_url"]["url"]
    (frame := folder / digest(url)).write_bytes(base64.b64decode(url.partition(",")[2]))
    if prefill:
        opening = prefill[0]["content"]
        sample = SimulatedModel().sample(request.prompt, [frame], Sampling(24, prefill=opening))
        return f"{opening} {asyncio.run(sample).content}"
    yes = asyncio.run(SimulatedModel().yes_probability(request.prompt, [frame]))
    top = [{"token": t, "logprob": math.log(p)} for t, p in (("Yes", yes), ("No", 1 - yes))]
    return completion("Yes", logprobs={"content": [{**top[0], "top_logprobs": top}]})


def test_from_a_video_to_its_moments_and_an_export(pytester, server, no_endpoints, monkeypatch):
    folder = pytester.mkdir("seen")
    server.reply = lambda request: simulated_stepwise(request, folder)
    film(pytester.path / "my-videos/a.mp4", invent_script(0, scenes=6))
    shutil.copy(ROOT / "docs/examples/moments.yaml", pytester.path)
    reader = Reader(pytester, monkeypatch, server.url)
    reader.run("export QGEN_VLM_BASE_URL=... QGEN_VLM_MODEL=simulated")
    reader.run(commands_of("moments.md") + commands_of("export.md"))
    assert (pytester.path / "my-set/questions.jsonl").read_text().count("What is happening") == 4


@pytest.mark.parametrize("page", ["contracts.md", "generator-contract.md"])
def test_worked_example_passes_in_its_own_folder(page, no_endpoints):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    leaves_nothing = {"PYTEST_ADDOPTS": "-p no:cacheprovider", "PYTHONDONTWRITEBYTECODE": "1"}
    env = os.environ | leaves_nothing | {"PATH": path}
    command = commands_of(page).strip()
    done = subprocess.run(command, shell=True, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert "calls replayed, 0 recorded" in done.stdout

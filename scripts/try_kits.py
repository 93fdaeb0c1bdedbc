"""Have lmms-eval and VLMEvalKit score an export, with the command that `qgen export` prints.

Each kit meets two models on loopback. One gives the right answer if it is shown the right video,
and must score 100%. The other always says B, and must score the share of that answer. Then a
simulated model that knows only what the kit sends it must score 100% on a `moments` export of a
ten-minute video, and a server that refuses every call must score nothing.
"""

import argparse
import asyncio
import io
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image

from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.models.apis.base import json_response
from pytest_qgen.models.server import ModelServer
from tests.support.runs import record, write_run
from tests.support.server import completion
from tests.support.videos import colour_of, write_video
from tests.support.world import SimulatedModel, World, answer_from, invent_script

# Ids that a loader would take for a date, a number or a gap, and endings other than .mp4.
VIDEOS = {"2024-05-01.mp4": "red", "001.mov": "green", "NA.mkv": "blue", "杯 1.MP4": "red"}
ANSWERS = "ABCDBBAC"
OFFLINE = {"HF_HUB_OFFLINE": "1", "HF_DATASETS_OFFLINE": "1", "WANDB_MODE": "disabled"}
# It returns None to refuse the call.
Model = Callable[[HttpRequest], str | None]


def video_of(number: int) -> str:
    return list(VIDEOS)[number % len(VIDEOS)]


def knows_the_answers(request: HttpRequest) -> str:
    number = int(re.findall(r"marker (\d+)", json.dumps(request.json))[0])
    colours = {colour_of(Image.open(io.BytesIO(image))) for image in request.images}
    return ANSWERS[number] if colours == {VIDEOS[video_of(number)]} else "I see no such video."


def always_b(request: HttpRequest) -> str:
    return "Based on the frames, B"


def sees_only_the_request(request: HttpRequest) -> str:
    parts = (part for message in request.json["messages"] for part in message["content"])
    text = "\n".join(part.get("text", "") for part in parts)
    return str(answer_from(text, request.images))


def refuses(request: HttpRequest) -> None:
    return None


def write_moments(folder: Path) -> None:
    world = World(folder, {"long": invent_script(3, 150)[::5]}, rate=1)
    asyncio.run(world.make_trees(None))
    asyncio.run(world.generate(SimulatedModel(), folder / "run", "batch", "moments", 8))


def write_inputs(folder: Path) -> None:
    (folder / "clips").mkdir(parents=True)
    for name, colour in VIDEOS.items():
        write_video(folder / "clips" / name, [(step / 10, colour) for step in range(40)])
    records = [
        record(n, Path(video_of(n)).stem, f'=Is "marker {n}"\tw{n} x{n}\ny{n} 杯 z{n}?', answer)
        for n, answer in enumerate(ANSWERS)
    ]
    records[-1]["time_span"] = [1, 2.5]
    write_run(folder / "run", records, seconds=4)


def export(kit: str, folder: Path) -> list[str]:
    """Return the command that the export prints."""
    arguments = ["run", "--format", kit, "--videos", "clips", "--out", f"my {kit} set"]
    command = [sys.executable, "-m", "qgen_reference", "export", *arguments]
    printed = subprocess.check_output(command, cwd=folder, encoding="utf-8")
    return shlex.split(printed.splitlines()[-1])


def score(kit: str, environment: Path, command: list[str], model: Model, work: Path) -> float:
    def respond(request: HttpRequest) -> HttpResponse:
        if request.fields.get("max_tokens", 0) > 16_384 or (reply := model(request)) is None:
            return HttpResponse(400, body=b'{"error": {"message": "A request was refused."}}')
        return json_response(completion(reply))

    work.mkdir()
    with ModelServer(respond) as server:
        filled = [word.replace("URL", server.url) for word in command]
        filled += ["--output_path", "results"] if kit == "lmms-eval" else []
        # As its proxy, the server also ends any request that a kit means for another host.
        proxy = dict.fromkeys(("http_proxy", "https_proxy"), server.url.removesuffix("/v1"))
        places = {"HF_HOME": str(work), "LMUData": str(work)}
        path = {"PATH": f"{environment.absolute() / 'bin'}{os.pathsep}{os.environ['PATH']}"}
        env = server.env | OFFLINE | proxy | places | path
        done = subprocess.run(filled, cwd=work, env=env, capture_output=True, text=True)
    results = list(work.rglob("*_results.json" if kit == "lmms-eval" else "*_rating.json"))
    if done.returncode or not results:
        sys.exit(f"{done.stdout}{done.stderr}\n{kit} gave no score")
    return share_in(json.loads(results[0].read_bytes()))


def share_in(result: dict[str, Any]) -> float:
    if "overall" in result:
        return float(result["overall"]["overall"])
    (task,) = result["results"].values()
    return float(task["accuracy,none"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for kit in ("lmms-eval", "vlmevalkit"):
        about = f"a virtual environment in which {kit} is installed"
        parser.add_argument(f"--{kit}", dest=kit, type=Path, metavar="VENV", help=about)
    kits = {kit: place for kit, place in vars(parser.parse_args()).items() if place}
    if not kits:
        parser.error("name at least one kit")
    trials: dict[Callable[[Path], None], dict[Model, float]] = {
        write_inputs: {
            knows_the_answers: 1,
            always_b: ANSWERS.count("B") / len(ANSWERS),
            refuses: 0,
        },
        write_moments: {sees_only_the_request: 1},
    }
    with tempfile.TemporaryDirectory() as name:
        for write, shares in trials.items():
            write(folder := Path(name, write.__name__))
            for kit, environment in kits.items():
                command = export(kit, folder)
                for model, expected in shares.items():
                    trial = f"{kit}, {model.__name__}"
                    found = score(
                        kit, environment, command, model, folder / trial.replace(", ", "-")
                    )
                    print(f"{trial}: {found:.1%}, expected {expected:.1%}", flush=True)
                    if found != expected:
                        sys.exit(1)


if __name__ == "__main__":
    main()

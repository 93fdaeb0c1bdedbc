"""Trees whose images carry their truth as text, and a model that reads it, in either profile."""

import hashlib
import json
import re
from pathlib import Path

from pytest_qgen import bundled
from pytest_qgen.models import LLMResponse

JPEG = next(bundled("vault_fixtures", "videos", "bottle", "frames").glob("*.jpg")).read_bytes()
VERBS = {
    **{"cat": "sleeping", "dog": "barking", "fox": "digging", "hen": "pecking"},
    **{"cow": "grazing", "owl": "flying", "pig": "eating", "eel": "swimming"},
}


def write_tree(folder, video_id, scenes, seconds=10, with_shots=True):
    """A scene is one shot, and names its animals, the main one first. In "cat/dog", the shot's
    first image shows a cat and its second a dog. A shot that ends in "?" is not covered."""
    nodes, shots, home = {}, [], Path(folder, video_id)
    (home / "frames").mkdir(parents=True, exist_ok=True)
    (home / "shots").mkdir(exist_ok=True)
    for number, scene in enumerate(scenes):
        span = [number * seconds, (number + 1) * seconds] if seconds else None
        nodes[f"{video_id}_{number:03d}"] = {"level": 3, "time_range": span}
        (home / f"frames/{number:03d}.jpg").write_bytes(JPEG + f"|{number}|{scene}".encode())
        if with_shots:
            times, (first, *second) = [span[0] + 5, span[0] + 7], scene.split("/")
            for time, shown in zip(times, [first, *(second or [first])], strict=True):
                (home / f"shots/{time:09.3f}.jpg").write_bytes(JPEG + f"|{time}|{shown}".encode())
            flags = {"is_steady": True, "is_covered": not scene.endswith("?")}
            shots.append({"time_range": span, "times": times, **flags})
    (home / "tree.json").write_text(json.dumps({"videoID": video_id, "nodes": nodes}))
    if with_shots:
        source = {"version": 1, "sha256": "|".join(scenes), "has_cards": False, "shots": shots}
        (home / "source.json").write_text(json.dumps(source))


def animal_in(text):
    return re.search("|".join(VERBS), text)[0]


class Zookeeper:
    """`garble` gets each prompt and frame's scene, and may return a reply to give instead."""

    model = "zookeeper"

    def __init__(self, garble=lambda prompt, scene: None):
        self.calls, self._garble = [], garble

    def _scene(self, prompt, images):
        data = Path(images[0]).read_bytes()
        self.calls.append((prompt, hashlib.sha256(data).hexdigest()))
        return data.rpartition(b"|")[2].decode()

    async def chat_with_images(self, messages, images, **options):
        scene = self._scene(prompt := messages[0]["content"], images)
        if (instead := self._garble(prompt, scene)) is not None:
            return LLMResponse(instead)
        listed = re.findall(r"^\d+\. (.*)", prompt, re.MULTILINE)
        reply = {"scores": [0.9 if animal_in(text) in scene else 0.1 for text in listed]}
        return LLMResponse(
            json.dumps(reply | {"statement": scene and f"A {_fact(prompt, scene)}."})
        )

    async def sample(self, prompt, images, sampling):
        scene = self._scene(prompt, images)
        if (instead := self._garble(prompt, scene)) is not None:
            return LLMResponse(instead)
        if sampling.prefill.endswith(" a"):
            return LLMResponse(" " + ", a ".join(re.findall("|".join(VERBS), scene)))
        article = "" if sampling.prefill == "A" else " a"
        return LLMResponse(scene and f"{article} {_fact(prompt, scene)}")

    async def yes_probability(self, prompt, images):
        return 0.9 if animal_in(prompt) in self._scene(prompt, images) else 0.1


def _fact(prompt, scene):
    main = animal_in(scene)
    if "main action" in prompt or "happening" in prompt:
        return f"{main} is {VERBS[main]}"
    return f"{main} costume" if "wear" in prompt else main

"""SmolVLM2-500M through transformers, as a `StepwiseModel` that keeps every reply on disk.

On a CPU this is several times quicker than conda-forge's llama.cpp, which uses no AVX. The weights
are the same, but in bfloat16. As with `scripts/local_models.py`, a frame is one tile.
"""

import copy
import functools
import hashlib
import json
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy
import torch
from PIL import Image
from transformers import AutoModelForImageTextToText, AutoTokenizer
from transformers.generation import MinPLogitsWarper, TopKLogitsWarper

from pytest_qgen.models import LLMResponse, Sampling
from pytest_qgen.models.ports import Images

NAME = "HuggingFaceTB/SmolVLM2-500M-Video-Instruct"
_TILE = f"<fake_token_around_image><global-img>{'<image>' * 64}<fake_token_around_image>"
_SIDE = 512


class InProcessModel:
    """`folder` holds the replies, and what the model has made of each frame."""

    model = "smolvlm2-500m-bfloat16"

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._db = sqlite3.connect(folder / "replies.db", isolation_level=None, timeout=60)
        self._db.execute("CREATE TABLE IF NOT EXISTS replies (request PRIMARY KEY, reply)")
        self._tokens = AutoTokenizer.from_pretrained(NAME)
        self._net = AutoModelForImageTextToText.from_pretrained(NAME, dtype=torch.bfloat16)
        self._net.eval().requires_grad_(False)
        for layer in self._net.modules():
            if isinstance(layer, torch.nn.Linear):
                _pack(layer)

    async def yes_probability(self, prompt: str, images: Images) -> float:
        def ask() -> float:
            top = self._read(prompt, "", images)[0].softmax(-1).topk(10)
            words = [self._tokens.decode(token).strip().lower() for token in top.indices]
            pairs = list(zip(words, top.values.tolist(), strict=True))
            yes, no = (sum(p for word, p in pairs if word == wanted) for wanted in ("yes", "no"))
            return float(yes / (yes + no or 1))

        return float(self._once([prompt, _digest(images)], ask))

    async def sample(self, prompt: str, images: Images, sampling: Sampling) -> LLMResponse:
        request = [prompt, _digest(images), repr(sampling)]
        text, reason = self._once(request, lambda: self._write(prompt, images, sampling))
        return LLMResponse(text, finish_reason=reason)

    def _once(self, request: list[str], ask: Callable[[], Any]) -> Any:
        key = json.dumps(request)
        for (reply,) in self._db.execute("SELECT reply FROM replies WHERE request = ?", (key,)):
            return json.loads(reply)
        self._db.execute("REPLACE INTO replies VALUES (?, ?)", (key, json.dumps(reply := ask())))
        return reply

    def _write(self, prompt: str, images: Images, sampling: Sampling) -> tuple[str, str]:
        logits, cache = self._read(prompt, sampling.prefill, images)
        generator, written = torch.Generator().manual_seed(sampling.seed or 0), []
        for _ in range(sampling.max_tokens or 0):
            token = logits.argmax()
            if sampling.temperature:  # Cut first and heated last, as llama.cpp does.
                kept = TopKLogitsWarper(sampling.top_k or 40)(None, logits[None])
                kept = MinPLogitsWarper(sampling.min_p or 0.05)(None, kept)[0]
                chances = (kept / sampling.temperature).softmax(-1)
                token = torch.multinomial(chances, 1, generator=generator)[0]
            written.append(int(token))
            text = self._tokens.decode(written, skip_special_tokens=True)
            ends = [text.index(stop) for stop in sampling.stop if stop in text]
            if ends or written[-1] in self._tokens.all_special_ids:
                return text[: min(ends, default=len(text))], "stop"
            logits = self._next(token.view(1, 1), cache)
        return text, "length"

    def _read(self, prompt: str, prefill: str, images: Images) -> tuple[Any, Any]:
        cache = copy.deepcopy(self._seen(tuple(images)))
        text = f"{'' if images else ' '}{prompt}<end_of_utterance>\nAssistant: {prefill}".rstrip()
        return self._next(self._ids(text), cache), cache

    def _next(self, ids: Any, cache: Any) -> Any:
        states = self._net.model.text_model(input_ids=ids, cache=cache, use_cache=True)
        return self._net.lm_head(states.last_hidden_state[0, -1:])[0].float()

    @functools.lru_cache(maxsize=64)  # noqa: B019
    def _seen(self, images: tuple[str | Path, ...]) -> Any:
        """The model's state after the frames, which every question about them starts from."""
        path = self._folder / f"{_digest(images)}.pt"
        if path.exists():
            return torch.load(path, weights_only=False)
        ids = self._ids(f"<|im_start|>User:{_TILE * len(images)}")
        pixels = torch.stack(list(map(_pixels, images)))[None].bfloat16() if images else None
        cache = self._net.model(input_ids=ids, pixel_values=pixels, use_cache=True).past_key_values
        torch.save(cache, path)
        return cache

    def _ids(self, text: str) -> Any:
        return self._tokens(text, add_special_tokens=False, return_tensors="pt").input_ids


def _pack(layer: Any) -> None:
    """Lay the weights out for the CPU once. PyTorch would do it in every call."""
    weight = torch.ops.mkldnn._reorder_linear_weight(layer.weight, 16)
    layer.forward = lambda x: torch.ops.mkldnn._linear_pointwise(
        x, weight, layer.bias, "none", [], ""
    )


def _pixels(path: str | Path) -> Any:
    image = Image.open(path).convert("RGB").resize((_SIDE, _SIDE), Image.Resampling.LANCZOS)
    return torch.from_numpy(numpy.array(image)).permute(2, 0, 1) / 127.5 - 1


def _digest(images: Images) -> str:
    return hashlib.sha256(b"".join(Path(image).read_bytes() for image in images)).hexdigest()

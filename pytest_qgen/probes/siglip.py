"""Frames and options without the question, by an image-text model that cannot read a question."""

import io
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.formats.video.images import read_image
from pytest_qgen.probes.asking import ProbeResult, chance_on, credit_for, sendable
from pytest_qgen.probes.frames import Frames
from pytest_qgen.stats import Floats

# Gives each text a number, which is higher the better it suits the frames.
Matcher = Callable[[Sequence[Path], Sequence[str]], Sequence[float]]


class Siglip:
    """A `Matcher`. It raises ImportError without the `siglip` extra, and downloads its model."""

    def __init__(self, model: str = "google/siglip-base-patch16-224") -> None:
        from transformers import AutoModel, AutoProcessor

        try:
            self._processor = AutoProcessor.from_pretrained(model)
            self._model = AutoModel.from_pretrained(model).eval().requires_grad_(False)
        except OSError as error:
            raise InputError(f"the model {model} cannot be loaded: {error}") from None
        # A video's frames, and often its options, recur in many questions.
        self._image_vector, self._text_vector = cache(self._of_image), cache(self._of_text)

    def __call__(self, frames: Sequence[Path], texts: Sequence[str]) -> list[float]:
        """Return each text's logit on its best frame. The sigmoid is tiny even for a true one."""
        images = np.array([self._image_vector(frame) for frame in frames])
        cosines = np.array([self._text_vector(text) for text in texts]) @ images.T
        scale, bias = float(self._model.logit_scale.exp()), float(self._model.logit_bias)
        return list((scale * cosines.max(axis=1) + bias).tolist())

    def _of_image(self, frame: Path) -> Floats:
        pixels = self._processor(images=[pixels_of(frame)], return_tensors="pt")
        return _unit(self._model.vision_model(**pixels).pooler_output)

    def _of_text(self, text: str) -> Floats:
        padded = {"padding": "max_length", "truncation": True}  # As the model was trained.
        tokens = self._processor(text=[sendable(text)], return_tensors="pt", **padded)
        return _unit(self._model.text_model(**tokens).pooler_output)


def _unit(batch: Any) -> Floats:
    vector: Floats = np.array(batch[0].tolist())
    return vector / float(np.linalg.norm(vector))


def pixels_of(frame: Path) -> object:
    """Decode an image file, or raise InputError."""
    from PIL import Image

    try:
        with Image.open(io.BytesIO(read_image(frame)[1])) as image:
            return image.convert("RGB")
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(f"{frame} cannot be decoded: {error}") from None


def run_siglip_probe(
    questions: Sequence[Question], matcher: Matcher, frames_of: Frames
) -> ProbeResult:
    """Choose the option that suits the frames best. A tie shares the point.

    It sees the whole video, since the asked moment is a part of the question.
    """
    chance, scores = chance_on(questions), {}
    for question in questions:
        if frames_of.shows_whole_video:
            frames: Sequence[Path] = [frame.path for frame in frames_of.whole(question)]
        else:
            frames = frames_of(question)
        scores[question.id] = credit_for(question, list(matcher(frames, question.options)))
    return ProbeResult("siglip", scores, chance, len(questions))

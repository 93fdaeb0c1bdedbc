"""A question file as test items: its rules in Layer A, and its probes in Layer B."""

import asyncio
import importlib
import importlib.util
from collections.abc import Coroutine, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import pytest

from pytest_qgen import settings
from pytest_qgen.formats.file_names import readable
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.formats.questions.review import Review, review_of
from pytest_qgen.formats.questions.sets import QuestionSet, read_questions
from pytest_qgen.models import ChatClient, EndpointError
from pytest_qgen.models.endpoints import variable
from pytest_qgen.plugin.data_items import DataSource, RuleItem, SourceChecks
from pytest_qgen.plugin.state import state_of
from pytest_qgen.probes import (
    PROBES,
    Frames,
    Grounding,
    ProbeResult,
    Siglip,
    draw_sample,
    run_grounded_probe,
    run_grounded_siglip_probe,
    run_probe,
    run_siglip_probe,
)
from pytest_qgen.probes.asking import SCORINGS
from pytest_qgen.recording.clients import VLM, recorded_client
from pytest_qgen.recording.location import PROBE_FOLDER, CassetteLocation, file_name
from pytest_qgen.rules.findings import NothingToCheck, Verdict
from pytest_qgen.rules.questions import (
    PREDICTION_RULES,
    QUESTION_RULES,
    SHARED_RULES,
    check_file,
)
from pytest_qgen.rules.questions.items import is_measurable
from pytest_qgen.rules.questions.predictions import Predictions, read_predictions
from pytest_qgen.rules.questions.probed import PROBE_RULES, SIGLIP, Grounded, judge_probe
from pytest_qgen.rules.questions.reviewed import REVIEW_RULES, Reviewed
from pytest_qgen.rules.questions.shared import FileItems

_SIGLIP_EXTRA = ("transformers", "torch", "PIL")
_NO_FRAMES = f"no frames; give {settings.VIDEOS.option}=DIR"


class QuestionSource(DataSource):
    kind, rules = "questions", QUESTION_RULES

    def __init__(self, path: Path, config: pytest.Config, earlier: Sequence[Self] = ()) -> None:
        super().__init__(path)
        # The run's files before this one, whose items it should not repeat.
        self._earlier = list(earlier)
        self._others = list(earlier)
        for file in earlier:
            file._others.append(self)
        self.margin = settings.MARGIN.number(config, float, 0.1, 50)
        self.seed = settings.SEED.number(config, int, 0, 2**63)
        self._sample_size = settings.SAMPLE.number(config, int, 1, 1_000_000)
        self._answers = settings.ANSWERS.text(config) or None
        self._fields = settings.FIELDS.text(config) or None
        self._reader = settings.READER.text(config) or None
        self._sheet = settings.SHEET.text(config) or None
        self._prediction_files = settings.PREDICTIONS.paths(config)
        self._videos = next(iter(settings.VIDEOS.paths(config)), None)
        whole = settings.FRAMES.number(config, int, 0, 1000)
        self.frames = Frames(self._videos, whole=whole) if self._videos else None
        self.scoring = settings.SCORING.choice(config, SCORINGS)
        # Two probes use it, and it keeps what it has computed.
        self.siglip: Siglip | None = None

    @cached_property
    def content(self) -> QuestionSet:
        found = read_questions(self.path, self._answers, self._fields, self._reader, self._sheet)
        found.spelling = None  # Only a filter needs the records, and they are half the memory.
        return found

    @cached_property
    def sample(self) -> list[Question]:
        usable = filter(is_measurable, self.content.questions)
        return draw_sample(usable, self._sample_size, self.seed)

    @cached_property
    def _review(self) -> Review | None:
        return review_of(self.path)

    @cached_property
    def _predictions(self) -> Predictions:
        others = [item for file in self._others for item in file.content.questions]
        return read_predictions(self._prediction_files, self.content.questions, others)

    @cached_property
    def _file_items(self) -> FileItems:
        return FileItems(self.path, self.content.questions)

    def open(self) -> None:
        if self._videos and not self._videos.is_dir():
            raise InputError(f"{self._videos} is not a folder; give the one that holds the frames")
        _ = self.content, self._review, self._predictions

    def check(self) -> Verdict:
        earlier = [file._file_items for file in self._earlier]
        verdict = check_file(
            self.path, self.content, self.margin, self.seed, earlier, self._predictions
        )
        if self._review:
            name, questions = readable(self.path.name), self.content.questions
            Reviewed(questions, self._review).add_to(verdict, name)
            verdict.measures += self._predictions.accuracies(name, self._review)
        return verdict

    def items(self, checks: SourceChecks) -> Iterator[RuleItem]:
        yield from super().items(checks)
        further = SHARED_RULES if self._earlier else []
        further = further + PREDICTION_RULES if self._prediction_files else further
        for rule in [*further, *(REVIEW_RULES if self._review else ())]:
            yield RuleItem.from_parent(checks, name=rule.name, rule=rule, checks=checks)
        for probe, rule in PROBE_RULES.items():
            yield ProbeItem.from_parent(
                checks, name=rule.name, rule=rule, checks=checks, probe=probe, source=self
            )


class ProbeItem(RuleItem):
    layer = "layer_b"

    def __init__(self, *, probe: str, source: QuestionSource, **options: Any) -> None:
        super().__init__(**options)
        self._probe, self._source = probe, source

    def cassette_location(self) -> CassetteLocation:
        root, path = self.config.rootpath, self._source.path
        # Of a file outside the project, two names tell most runs apart, on any machine.
        parts = path.relative_to(root).parts if path.is_relative_to(root) else path.parts[-2:]
        # The two scorings share no call, so each has its own cassettes.
        name = self.name if self._source.scoring == "reply" else f"{self.name}-by-yes"
        folder = root.joinpath("cassettes", PROBE_FOLDER, *map(file_name, parts))
        return CassetteLocation(folder, name)

    def arguments(self) -> list[str]:
        needed = (
            settings.ANSWERS,
            settings.FIELDS,
            settings.READER,
            settings.SHEET,
            settings.VIDEOS,
            settings.SAMPLE,
            settings.SEED,
            settings.FRAMES,
            settings.SCORING,
        )
        given = ((setting.option, self.config.getoption(setting.option)) for setting in needed)
        file = f"{settings.QUESTIONS.option}={self._source.path}"
        return [file, *(f"{option}={value}" for option, value in given if value)]

    def judge(self) -> Verdict:
        whole = self.checks.verdict
        verdict = Verdict(whole.source, whole.notes, identity=whole.identity)
        try:
            found, model = self._match() if SIGLIP in self._probe else self._ask()
        except NothingToCheck as reason:
            verdict.skip([self.rule], str(reason))
        except EndpointError as error:
            state_of(self).fail(str(error))
        else:
            self._add(found, model, verdict)
        return verdict

    def _add(self, found: ProbeResult | Grounding, model: str, verdict: Verdict) -> None:
        source, name = self._source, readable(self._source.path.name)
        if isinstance(found, Grounding):
            grounded = Grounded(found, source.sample, name, model)
            verdict.measures = grounded.measures
            verdict.apply([self.rule], grounded, name)
        else:
            probed = judge_probe(found, source.sample, name, source.margin)
            verdict.measures = [probed.measure]
            verdict.apply([self.rule], probed, name)
        for measure in verdict.measures:
            measure.model, measure.seed = model, source.seed

    def _sample(self) -> list[Question]:
        if not self._source.sample:
            raise NothingToCheck("no item has a usable key")
        return self._source.sample

    def _frames(self) -> Frames:
        if not self._source.frames:
            raise NothingToCheck(_NO_FRAMES)
        return self._source.frames

    def _ask(self) -> tuple[ProbeResult | Grounding, str]:
        probe, recorder = PROBES.get(self._probe), state_of(self).recorder
        assert recorder
        frames_of = self._frames() if probe is None or probe.sees_frames else None
        self._need_cassette_or_endpoint(recorder.mode)
        client, sample = recorded_client(ChatClient, VLM, recorder), self._sample()
        scoring, others = self._source.scoring, self._source.content.questions
        asking: Coroutine[None, None, ProbeResult | Grounding] = (
            run_probe(probe, sample, client, frames_of, scoring=scoring)
            if probe
            else run_grounded_probe(sample, client, self._frames(), others=others, scoring=scoring)
        )
        # A loop of its own leaves the one of the user's async tests alone.
        with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
            found = runner.run(asking)
        recorder.finish()  # The recording is whole even if the set now fails.
        return found, client.model

    def _need_cassette_or_endpoint(self, mode: str) -> None:
        location, model = self.cassette_location(), variable("VLM", "MODEL")
        if location.file(model).path.exists() if model else location.recorded_models(VLM.api_path):
            return
        if not variable("VLM", "BASE_URL"):
            raise NothingToCheck(
                "no cassette and no endpoint; set QGEN_VLM_BASE_URL and QGEN_VLM_MODEL, and give "
                "--record-mode=once"
            )
        if mode == "none":
            raise NothingToCheck(f"no cassette of {model}; --record-mode=once records one")

    def _match(self) -> tuple[ProbeResult | Grounding, str]:
        frames, others = self._frames(), self._source.content.questions
        if not all(map(importlib.util.find_spec, _SIGLIP_EXTRA)):
            raise NothingToCheck('it needs an extra: pip install "path/to/pytest-qgen[siglip]"')
        state_of(
            self
        ).patches.close()  # The model runs here, and its weights belong in no cassette.
        name = model = settings.SIGLIP.text(self.config)
        if settings.RECORD_MODE.text(self.config) == "none" and not Path(name).is_dir():
            model = _downloaded(name)
        sample = self._sample()
        matcher = self._source.siglip = self._source.siglip or Siglip(model)
        if self._probe == SIGLIP:
            return run_siglip_probe(sample, matcher, self._frames()), name
        return run_grounded_siglip_probe(sample, matcher, frames, others=others), name


def _downloaded(name: str) -> str:
    """Return the model's folder. A run that records nothing reaches no host either."""
    hub = importlib.import_module("huggingface_hub")
    try:
        config = hub.hf_hub_download(name, "config.json", local_files_only=True)
    except (OSError, ValueError):
        raise NothingToCheck(f"{name} is not on this machine; --record-mode=once gets it") from None
    return str(Path(config).parent)

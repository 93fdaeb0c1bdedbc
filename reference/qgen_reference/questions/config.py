"""A run's settings, from the YAML section `question_gen_v2`."""

import difflib
import os
import re
from collections.abc import Collection
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import msgspec
import yaml

from pytest_qgen.formats import limits
from pytest_qgen.formats.files import InputError, check_nesting, read_text
from pytest_qgen.formats.runs import TASK_TYPES
from pytest_qgen.formats.yaml_text import parse_yaml
from qgen_reference.questions.profiles import get_profile
from qgen_reference.questions.profiles.ports import ProfileName
from qgen_reference.questions.selector import SelectorConfig
from qgen_reference.questions.strategies import ACTION, MOMENT_TYPES, get_strategy

SECTION = "question_gen_v2"
_REQUIRED_IN_A_FILE = (
    "per_type",
    "retry_limit",
    "heavy_sample_rate",
    "dedup_threshold",
    "concurrency",
    "seed",
    "output_dir",
)
_LISTS_OF_TYPES = ("task_types", "moment_task_types")
Count = Annotated[int, msgspec.Meta(ge=1)]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]


@dataclass(frozen=True)
class PipelineConfig:
    """A run's settings. The manual's page on question generation explains each."""

    per_type: Annotated[int, msgspec.Meta(ge=1, le=1_000_000)] = 5
    retry_limit: Count = 3
    heavy_sample_rate: Share = 0.1
    dedup_threshold: Share = 0.8
    concurrency: Annotated[int, msgspec.Meta(ge=1, le=1000)] = 4
    seed: int = 0
    output_dir: str = "questions"
    candidate_pool_size: Annotated[int, msgspec.Meta(ge=2)] = 24
    selector_delta_low: Share = 0.05
    selector_delta_high: Share = 0.35
    selector_policy: Literal["band", "balanced", "moments"] = "band"
    task_types: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)] = TASK_TYPES
    videos_dir: str = "videos"
    profile: ProfileName = "batch"
    # None means what suits the profile.
    frames_per_question: Count | None = None
    timeout_seconds: Annotated[float, msgspec.Meta(gt=0)] = 300.0
    moment_task_types: tuple[str, ...] = ()
    moment_frames: Annotated[int, msgspec.Meta(ge=4, le=1000)] = 24
    moment_margin: Share = 0.2

    @classmethod
    def from_yaml(cls, path: str | Path) -> Self:
        """Read the section `question_gen_v2` of a config file, or raise InputError."""
        section = read_section(Path(path), SECTION, [field.name for field in fields(cls)])
        try:
            config = cls().replace(**{name: _as_meant(name, section[name]) for name in section})
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        if missing := [name for name in _REQUIRED_IN_A_FILE if name not in section]:
            raise InputError(f"{path}: {SECTION} lacks {', '.join(missing)}")
        return config

    def replace(self, /, **changes: Any) -> Self:
        """Return a checked copy in which these settings, and no others, differ."""
        names = [field.name for field in fields(self)]
        values = {
            k: str(v) if isinstance(v, Path) else v for k, v in (asdict(self) | changes).items()
        }
        for name, value in values.items():
            if name not in names:
                close = difflib.get_close_matches(name, names, n=1)
                hint = f"did you mean {close[0]}?" if close else f"known: {', '.join(names)}"
                raise InputError(f"unknown setting {name!r}; {hint}")
            try:
                msgspec.convert({name: value}, type(self), strict=False)
            except msgspec.ValidationError as error:
                expected = str(error).partition(" - at ")[0]
                raise InputError(f"{name} is {value!r:.80}: {expected}") from None
        for setting in _LISTS_OF_TYPES:
            wanted = {get_strategy(name).task_type for name in values[setting]}
            values[setting] = [name for name in TASK_TYPES if name in wanted]
        config = msgspec.convert(values, type(self), strict=False)
        if unsuited := [name for name in config.moment_task_types if name not in MOMENT_TYPES[1:]]:
            raise InputError(
                f"moment_task_types holds {unsuited[0]}; it takes {', '.join(MOMENT_TYPES[1:])}. "
                f"For {ACTION.task_type}, set selector_policy to moments."
            )
        if config.selector_delta_low > config.selector_delta_high:
            raise InputError(
                "selector_delta_low is above selector_delta_high, so the band is empty"
            )
        return config

    @property
    def selector(self) -> SelectorConfig:
        """The settings that the selector gets."""
        deltas = (self.selector_delta_low, self.selector_delta_high)
        policy = "band" if self.selector_policy == "moments" else self.selector_policy
        return SelectorConfig(self.candidate_pool_size, *deltas, policy=policy)

    def takes_moments(self, task_type: str) -> bool:
        """Do this type's questions come from the `moments` policy?"""
        if task_type == ACTION.task_type:
            return self.selector_policy == "moments"
        return task_type in self.moment_task_types

    @property
    def most_frames(self) -> int:
        """The most images in one request."""
        return self.frames_per_question or get_profile(self.profile).frames_per_question


def _as_meant(name: str, value: object) -> object:
    """Take a value as people type it, on any system."""
    if name in _LISTS_OF_TYPES and isinstance(value, str):
        return [value]
    if name in ("profile", "selector_policy") and isinstance(value, str):
        return value.lower()
    if not name.endswith("_dir") or value is None:
        return value
    if not isinstance(value, str) or min(value, default=" ") < " ":  # As "C:\new" has.
        raise InputError(f"YAML reads {name} as {value!r:.80}; put the folder in single quotes")
    return str(Path(os.path.expanduser(value.replace("\\", "/"))))  # noqa: PTH111


def configure(file: Path | None, **options: object) -> PipelineConfig:
    """Read the file, if there is one. Each option that is not None replaces its own setting."""
    config = PipelineConfig.from_yaml(file) if file else PipelineConfig()
    return config.replace(**{name: value for name, value in options.items() if value is not None})


_LINE_END_TO_SOME = re.compile("[\x85\u2028\u2029]")


def read_section(path: Path, name: str, settings: Collection[str]) -> dict[str, Any]:
    """The file may hold other sections, of other programs. `settings` are this one's names."""
    text = read_text(path, limits.CONFIG_BYTES)
    if found := _LINE_END_TO_SOME.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise InputError(
            f"{path}, line {line}, holds U+{ord(found[0]):04X}, which only some versions of YAML "
            "take for a line end; remove it"
        )
    document = parse_yaml(text, path, yaml.SafeLoader)
    if not (isinstance(document, dict) and isinstance(section := document.get(name), dict)):
        raise InputError(f"{path} has no section {name}, with its settings indented below it")
    check_nesting(section, str(path))  # Aliases can make it deeper than it is written.
    if outside := [setting for setting in settings if setting in document.keys() - section.keys()]:
        raise InputError(f"{path}: {outside[0]} stands outside {name}; indent it, or set it there")
    return {str(setting): value for setting, value in section.items()}

"""The reference selector, as `SelectorContract` sees it."""

from collections.abc import Sequence
from pathlib import Path

from pytest_qgen.contracts.selector.adapter import SelectorAdapter, SelectorTask
from pytest_qgen.formats.bundled import bundled
from pytest_qgen.models import JsonDialect, VisionModel
from qgen_reference.questions import (
    Material,
    SelectorConfig,
    SelectorOutcome,
    build_grounded_options,
    select_in_interval,
)
from qgen_reference.questions.profiles import get_profile
from qgen_reference.questions.profiles.ports import ProfileName


class ReferenceSelector(SelectorAdapter):
    """The reference's `SelectorAdapter`."""

    dialect = JsonDialect()
    # Its first parameter has another name. The contract passes all by position.
    select_in_interval = staticmethod(select_in_interval)  # type: ignore[assignment]

    def __init__(self, profile: ProfileName = "batch") -> None:
        self.profile = profile
        one_by_one = {"batch_calls": "stepwise makes one call for each candidate and each score"}
        self.absent = one_by_one if get_profile(profile).is_stepwise else {}

    async def select(self, vlm: VisionModel, task: SelectorTask) -> SelectorOutcome:
        band = (task.delta_low, task.delta_high, task.max_delta_relax, task.delta_relax_step)
        return await build_grounded_options(
            vlm,
            task.question,
            task.key,
            Material(task.frames, task.subtitles, task.cross_segment_texts),
            SelectorConfig(task.pool_size, *band),
            session_id="contract",
            shuffle_seed=task.shuffle_seed,
            distractor_rules=task.distractor_rules,
            profile=self.profile,
            prompts_dir=task.prompts_dir,
        )

    def prompt_files(self) -> Sequence[Path]:
        return [bundled("prompts", name) for name in get_profile(self.profile).selector_prompts]

"""One slot, from material to an accepted question."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from json import dumps

from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.formats.runs import serialize
from qgen_reference.questions.config import PipelineConfig
from qgen_reference.questions.gates import (
    Rejection,
    difficulty_of,
    measure_difficulty,
    notes_on,
    run_gates,
    step,
)
from qgen_reference.questions.material import Material, Video
from qgen_reference.questions.metering import Journal, Meter, MeteredModel
from qgen_reference.questions.options import (
    OPTIONS,
    CandidateQuestion,
    check_option,
    key_text,
    postprocess,
)
from qgen_reference.questions.profiles.ports import Profile, WritingTask
from qgen_reference.questions.run.duplicates import DuplicateCheck
from qgen_reference.questions.run.moment_questions import MomentQuestions, NoMoreMoments
from qgen_reference.questions.run.plan import Slot
from qgen_reference.questions.run.store import Item, QuestionGenStore
from qgen_reference.questions.selector import Ranks, build_grounded_options

_ATTEMPTS_PER_VIDEO = 2


@dataclass(frozen=True)
class Run:
    """What all slots share."""

    id: str
    config: PipelineConfig
    videos: Sequence[Video]
    vlm: object
    llm: object
    profile: Profile
    prompts: Prompts
    meter: Meter
    journal: Journal
    store: QuestionGenStore
    duplicates: Mapping[str, DuplicateCheck]
    moments: MomentQuestions
    # The attempts that an unusable reply ended, by their step.
    unusable: Counter[str] = field(default_factory=Counter)


async def fill_slot(run: Run, slot: Slot, reviewed: Item | None = None) -> None:
    """`reviewed` is the slot's last attempt that a person rejected. The next ones follow it."""
    reason, done = (reviewed.reason or "", reviewed.attempt) if reviewed else ("", 0)
    for number in range(done + 1, done + run.config.retry_limit + 1):
        attempt = _Attempt(run, slot, number)
        try:
            await attempt.make(last_reason=reason)
            break
        except NoMoreMoments:
            break  # Nothing is stored, so a run with more videos fills the slot.
        except Rejection as rejection:
            reason = str(rejection)
            attempt.reject(rejection)
    run.duplicates[slot.strategy.task_type].finish(slot.number)
    run.journal.forget(slot.id)


class _Attempt:
    def __init__(self, run: Run, slot: Slot, number: int) -> None:
        self.run, self.slot, self.number, self.strategy = run, slot, number, slot.strategy
        self.id = f"{slot.id}#{number}"
        self.rng = slot.random(number)
        self.duplicates = run.duplicates[self.strategy.task_type]
        moves = (number - 1) // _ATTEMPTS_PER_VIDEO
        self.video = run.videos[(slot.dealt("video", len(run.videos)) + moves) % len(run.videos)]
        patterns = self.strategy.sub_patterns
        self.sub_pattern = patterns[slot.dealt("sub-pattern", len(patterns))] if patterns else None
        self.vlm, self.llm = (
            MeteredModel(model, run.meter, run.journal, slot.id, number)
            for model in (run.vlm, run.llm)
        )
        self.judge = run.profile.judge(self.vlm, self.llm, run.prompts)
        self._recorded = False

    async def make(self, last_reason: str) -> None:
        """Any step may raise a Rejection."""
        if self.run.config.takes_moments(self.strategy.task_type):
            await self._take_from_moments()
        else:
            await self._write_and_check(last_reason)
            self.run.meter.waste.note_use()
        self.run.store.mark_item_accepted(self.id)

    async def _take_from_moments(self) -> None:
        """Its options were scored against the frames when they were found, so no gate is left."""
        question = await self.run.moments.next_question(self.strategy)
        question = replace(question, question_id=f"{question.video_id}_{self.slot.id}")
        self._record(question.video_id, question.question)
        self.run.store.update_question(self.id, dumps(serialize(question)))

    async def _write_and_check(self, last_reason: str) -> None:
        strategy, current_tree = self.strategy, self.video.tree
        with step("material"):
            material = self._choose_material()
        with step("generate"):
            candidate = await self._generate(material, last_reason)
        self._record(candidate.video_id, candidate.question, candidate.sub_pattern)
        if strategy.uses_grounded_selector:
            with step("selector"):
                candidate = await self._select_distractors(candidate, material)
        with step("postprocess"):
            candidate = postprocess(candidate, self.slot.dealt("key", OPTIONS), self.rng)
        self._publish(candidate)
        await self.duplicates.before_gates(self.slot.number, candidate)
        await run_gates(self.judge, candidate, strategy, tree=current_tree)
        await self.duplicates.after_gates(self.slot.number, candidate)
        if self.slot.is_measured(self.run.config.heavy_sample_rate):
            await self._measure(candidate)

    def reject(self, rejection: Rejection) -> None:
        if not self._recorded:
            self._record(self.video.tree.video_id, "")
        self.run.store.mark_item_rejected(self.id, reason := str(rejection))
        self.duplicates.note_verdict(self.slot.number, reason)
        replies = len(self.vlm.calls) + len(self.llm.calls)
        if rejection.is_unusable_reply:
            self.run.unusable[rejection.step] += 1
            self.run.meter.waste.note_loss(self.id, replies, reason)
        elif replies:
            self.run.meter.waste.note_use()

    def _choose_material(self) -> Material:
        most = self.run.config.most_frames
        return self.video.material(self.strategy.sampler(self.video, self.rng, most), most)

    async def _measure(self, candidate: CandidateQuestion) -> None:
        steps = await measure_difficulty(self.judge, candidate)
        question = replace(candidate, difficulty=difficulty_of(steps, len(candidate.frame_paths)))
        self.run.store.update_difficulty(self.id, steps)
        self.run.store.update_question(self.id, dumps(serialize(question)))

    async def _generate(self, material: Material, last_reason: str) -> CandidateQuestion:
        tree, seed = self.video.tree, self.rng.getrandbits(31)
        notes = notes_on(tree, material.source_nodes)
        about = (self.strategy, self.sub_pattern, material, notes)
        draft = await self.run.profile.write(
            self.vlm, WritingTask(*about, last_reason, seed, self.run.prompts)
        )
        return CandidateQuestion(
            question_id=f"{tree.video_id}_{self.slot.id}",
            video_id=tree.video_id,
            task_type=self.strategy.task_type,
            skill_target=self.strategy.skill_target,
            family=self.strategy.family,
            sub_pattern=draft.sub_pattern,
            question=draft.question,
            options=tuple(draft.options),
            answer=draft.answer,
            source_nodes=tuple(material.source_nodes),
            difficulty=None,
            time_span=material.time_span,
            subtitle_sentences=tuple(material.subtitle_sentences),
            frame_paths=tuple(material.frame_paths),
        )

    def _record(self, video_id: str, question_text: str, sub_pattern: str | None = None) -> None:
        self.run.store.record_item(
            item_id=self.id,
            run_id=self.run.id,
            slot_id=self.slot.id,
            video_id=video_id,
            family=self.strategy.family,
            task_type=self.strategy.task_type,
            skill_target=self.strategy.skill_target,
            attempt=self.number,
            question_text=question_text,
            sub_pattern=sub_pattern,
        )
        self._recorded = True

    async def _select_distractors(
        self, candidate: CandidateQuestion, material: Material
    ) -> CandidateQuestion:
        key = key_text(candidate.options, candidate.answer)
        check_option(key, candidate.question)
        outcome = await build_grounded_options(
            self.vlm,
            candidate.question,
            key,
            material,
            self.run.config.selector,
            session_id=self.id,
            shuffle_seed=self.rng.getrandbits(31),
            distractor_rules=self.sub_pattern.distractor_rules if self.sub_pattern else None,
            profile=self.run.config.profile,
            prompts_dir=self.run.prompts.folder,
            # The slot's, not the attempt's: retries would otherwise drift to the easy ranks.
            key_ranks=Ranks(*divmod(self.slot.dealt("ranks", OPTIONS**2), OPTIONS)),
        )
        self.run.store.update_selector_scores(self.id, dumps(outcome.observation))
        if outcome.options is None or outcome.answer is None:
            raise Rejection("selector", "the pool held no three wrong options that fit the key")
        return replace(candidate, options=outcome.options, answer=outcome.answer)

    def _publish(self, candidate: CandidateQuestion) -> None:
        """Store the finished draft, and let the other slots see it."""
        self.run.store.update_question(self.id, dumps(serialize(candidate)))
        self.duplicates.note_draft(self.slot.number, candidate)

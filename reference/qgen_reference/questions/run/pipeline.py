"""A whole run: load the videos, fill the slots that are not finished, write the files."""

import asyncio
import contextlib
import json
import subprocess
import uuid
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.formats.questions.review import Review
from pytest_qgen.formats.questions.run_store import STORE_NAME
from pytest_qgen.formats.runs import (
    ACCEPTED_NAME,
    META_NAME,
    GeneratedQuestion,
    as_reviewed,
    review_for,
    video_file,
)
from pytest_qgen.formats.video.tree import VideoTree, find_trees
from qgen_reference.questions.config import PipelineConfig
from qgen_reference.questions.material import Video
from qgen_reference.questions.metering import (
    JOURNAL_NAME,
    BudgetSpent,
    Journal,
    Meter,
    UnfitModel,
)
from qgen_reference.questions.profiles import get_profile
from qgen_reference.questions.run.duplicates import DUPLICATE, DuplicateCheck
from qgen_reference.questions.run.moment_questions import MomentQuestions, survey_call_range
from qgen_reference.questions.run.output import (
    keep_hand_edits,
    meta_of,
    refuse_hand_edits,
    sole_writer,
    videos_of,
    write_question_files,
)
from qgen_reference.questions.run.plan import Shard, Slot, call_range, plan_slots, plan_stretches
from qgen_reference.questions.run.slot import Run, fill_slot
from qgen_reference.questions.run.store import (
    Item,
    QuestionGenStore,
    accepted_questions,
    compare_settings,
    finished_slots,
    question_of,
    rejected_in_review,
    settings_of,
    with_rejections,
)

_WHOLE_RUN = Shard()


@dataclass(frozen=True)
class RunSummary:
    """What a run has done, earlier runs in its folder included."""

    folder: Path
    questions: list[GeneratedQuestion]
    # How many questions were wanted.
    slots: int
    # More than zero only if the budget of calls ran out.
    unfinished_slots: int
    # Attempts, by the step that rejected them.
    rejections: Counter[str]
    # The model calls of this run alone.
    calls: int
    # What is wrong with each video that was passed over.
    skipped_videos: list[str]
    # Those attempts of this run alone that ended in a reply that could not be used, by the step.
    unusable_replies: Counter[str] = field(default_factory=Counter)
    # What became of the statements of the `moments` policy.
    statements: Counter[str] = field(default_factory=Counter)


async def run_pipeline(
    config: PipelineConfig,
    vlm: object,
    llm: object | None = None,
    *,
    shard: Shard = _WHOLE_RUN,
    max_calls: int | None = None,
    prompts_dir: Path | None = None,
    notify: Callable[[str], None] = lambda message: None,
    on_progress: Callable[[int, int], None] = lambda finished, slots: None,
) -> RunSummary:
    """Run or resume. `llm` serves the text gates, and defaults to `vlm`.

    Raises EndpointError as soon as it is plain that the model's replies cannot be used.
    """
    config = config.replace()
    profile = get_profile(config.profile)
    vlm, llm = profile.checked(vlm), profile.checked(llm or vlm)
    prompts = Prompts(prompts_dir) if prompts_dir else Prompts()
    trees, skipped = load_videos(Path(config.videos_dir), notify)
    _require_cards(config, trees)
    slots, folder = plan_slots(config, shard), run_folder(config, shard)
    stretches, finished = plan_stretches(config, trees, shard), set[str]()
    settings = settings_of(config, trees, prompts, vlm, llm)
    with (
        sole_writer(folder),
        QuestionGenStore(folder / STORE_NAME) as store,
        contextlib.closing(Journal(folder / JOURNAL_NAME)) as journal,
    ):
        for notice in compare_settings(store, settings):
            notify(notice)
        videos = videos_of(folder, trees, accepted_questions(store.items()))
        review = _take_in_review(folder, store, notify)
        meter = Meter(config.concurrency, max_calls, profile.advice)
        run = Run(
            id=uuid.uuid4().hex,
            config=config,
            videos=list(map(Video, trees)),
            vlm=vlm,
            llm=llm,
            profile=profile,
            prompts=prompts,
            meter=meter,
            journal=journal,
            store=store,
            duplicates={name: DuplicateCheck(config.dedup_threshold) for name in config.task_types},
            moments=MomentQuestions(config, stretches, vlm, prompts, meter, journal, store),
        )
        store.record_run_start(run.id, _git_sha(), json.dumps(settings))
        try:
            with contextlib.suppress(BudgetSpent):
                await _fill(run, slots, finished, on_progress)
                for notice in run.moments.shortfalls(trees):
                    notify(notice)
        except UnfitModel:  # Another model or profile can then go on in this folder.
            store.discard_items(meter.waste.lost)
            for work in journal.works():
                journal.forget(work)
            raise
        finally:  # However the run ends, no attempt is left undecided and the files are current.
            store.discard_items(i.item_id for i in store.items() if i.status == "pending")
            items = store.items()
            questions = _questions_to_write(folder, items, review, notify)
            write_question_files(folder, questions, meta_of(settings, videos, questions))
    rejections = Counter(item.reason.partition(":")[0] for item in items if item.reason)
    unfinished = sum(slot.id not in finished for slot in slots)
    return RunSummary(
        folder,
        questions,
        len(slots),
        unfinished,
        rejections,
        meter.calls,
        skipped,
        run.unusable,
        run.moments.statements(),
    )


def load_videos(folder: Path, notify: Callable[[str], None]) -> tuple[list[VideoTree], list[str]]:
    """Return the sound trees, and what is wrong with each of the others."""
    trees, problems = [], []
    # Each id names a file in the output folder, which may ignore case.
    taken = {Path(name).stem for name in (ACCEPTED_NAME, META_NAME)}
    for path in find_trees(folder):
        try:
            tree = VideoTree.load(path)
            if tree.video_id.casefold() in taken:
                raise InputError(f"{path}: the video id {tree.video_id!r} is taken")
            taken.add(tree.video_id.casefold())
            trees.append(tree)
        except InputError as error:
            problems.append(str(error))
    if not trees:
        raise InputError(f"no usable video under {folder}: {problems[0]}")
    for problem in problems:
        notify(f"skipped a video: {problem}")
    return trees, problems


def _require_cards(config: PipelineConfig, trees: Sequence[VideoTree]) -> None:
    """The batch profile's multi_true gate judges by the cards, and would pass all without them."""
    if get_profile(config.profile).is_stepwise or all(map(config.takes_moments, config.task_types)):
        return
    for tree in trees:
        if tree.source and not tree.source.has_cards:
            raise InputError(
                f"{tree.folder} has no cards, which this run's gates read; "
                "run `qgen tree` on its video again, without --no-cards"
            )


def work_left(
    config: PipelineConfig, trees: Sequence[VideoTree], shard: Shard
) -> tuple[int, int, int]:
    """Return the open slots, their calls if all goes well, and the most. Nothing is created."""
    path, finished, surveys = run_folder(config, shard) / STORE_NAME, {}, {}
    if path.exists():
        with QuestionGenStore(path) as store:
            review = review_for(path.with_name(ACCEPTED_NAME))
            items, surveys = with_rejections(store.items(), review), store.surveys()
        finished = finished_slots(items, config.retry_limit)
    slots = [slot for slot in plan_slots(config, shard) if slot.id not in finished]
    ranges = [
        call_range(config, s) for s in slots if not config.takes_moments(s.strategy.task_type)
    ]
    if of_moments := [slot for slot in slots if config.takes_moments(slot.strategy.task_type)]:
        stretches = plan_stretches(config, trees, shard)
        ranges.append(survey_call_range(config, of_moments, stretches, surveys))
    return len(slots), sum(least for least, _ in ranges), sum(most for _, most in ranges)


def run_folder(config: PipelineConfig, shard: Shard) -> Path:
    folder = Path(config.output_dir)
    return folder if shard.count == 1 else folder / f"shard-{shard.index}-of-{shard.count}"


def _take_in_review(folder: Path, store: QuestionGenStore, notify: Callable[[str], None]) -> Review:
    """Store its rejections. Its edits stay in the review, and apply as the files are written."""
    review, stored = review_for(folder / ACCEPTED_NAME), store.items()
    items = with_rejections(stored, review)
    refuse_hand_edits(folder, items, review)
    if rejected := set(items) - set(stored):
        notify(f"slots to fill again, as their questions were rejected in review: {len(rejected)}")
    for item in rejected:
        store.mark_item_rejected(item.item_id, item.reason or "")
    return review


def _questions_to_write(
    folder: Path, items: Sequence[Item], review: Review, notify: Callable[[str], None]
) -> list[GeneratedQuestion]:
    """Also clear the way for them: keep hand edits, and remove the files that a review emptied."""
    for notice in keep_hand_edits(folder, items, review):
        notify(notice)
    questions = as_reviewed(accepted_questions(items), review)
    rejected = filter(None, map(question_of, rejected_in_review(items)))
    for video_id in {q.video_id for q in rejected} - {q.video_id for q in questions}:
        video_file(folder, video_id).unlink(missing_ok=True)
    return questions


async def _fill(
    run: Run,
    slots: Sequence[Slot],
    finished: set[str],
    on_progress: Callable[[int, int], None],
) -> None:
    """Add each slot's id to `finished` once no more can be done for it."""
    reviewed = {item.slot_id: item for item in rejected_in_review(run.store.items())}
    waiting = _restore(run, slots, reviewed)
    finished |= {slot.id for slot in slots} - {slot.id for slot in waiting}
    on_progress(len(finished), len(slots))

    async def fill(slot: Slot) -> None:
        await fill_slot(run, slot, reviewed.get(slot.id))
        finished.add(slot.id)
        on_progress(len(finished), len(slots))

    try:
        async with asyncio.TaskGroup() as tasks:
            for slot in waiting:
                await run.meter.wants_more()
                run.duplicates[slot.strategy.task_type].start(slot.number)
                tasks.create_task(fill(slot))
    except ExceptionGroup as failures:  # A dead endpoint fails every slot alike.
        raise failures.exceptions[0] from None


def _restore(run: Run, slots: Sequence[Slot], reviewed: Mapping[str, Item]) -> list[Slot]:
    """Take in the finished slots, and return the others. These start again, from the journal."""
    items = run.store.items()
    finished = finished_slots(items, run.config.retry_limit)
    kept = {slot_id: item.attempt for slot_id, item in reviewed.items()}
    run.store.discard_items(
        i.item_id for i in items if i.slot_id not in finished and i.attempt > kept.get(i.slot_id, 0)
    )
    for rejected in filter(None, map(question_of, rejected_in_review(items))):
        if rejected.task_type in run.duplicates:
            run.duplicates[rejected.task_type].bar(rejected)
    for slot in (slot for slot in slots if slot.id in finished):
        duplicates = run.duplicates[slot.strategy.task_type]
        duplicates.start(slot.number)
        duplicates.note_draft(slot.number, question_of(finished[slot.id][0]))
        duplicates.note_verdict(slot.number, finished[slot.id][0].reason)
        for item in finished[slot.id]:
            if (question := question_of(item)) and item.status == "accepted":
                duplicates.bar(question)  # A lower slot may be open again, after a review.
            elif question and (item.reason or "").startswith(DUPLICATE):
                duplicates.claim(slot.number, question)
        duplicates.finish(slot.number)
        run.journal.forget(slot.id)
    return [slot for slot in slots if slot.id not in finished]


def _git_sha() -> str:
    """The commit of the project that the run is started in, if there is one."""
    try:
        command = ["git", "rev-parse", "--verify", "--quiet", "HEAD"]
        return subprocess.run(command, capture_output=True, check=False).stdout.decode().strip()
    except OSError:
        return ""

"""What a store already holds, and whether this run may go on from it."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import msgspec

from pytest_qgen.formats.files import InputError
from qgen_reference.questions.output import slot_order
from qgen_reference.questions.records import GeneratedQuestion
from qgen_reference.questions.store import Item, QuestionGenStore

# These do not change what a finished slot means. Prompts may change with an upgrade.
_MAY_CHANGE = ("per_type", "task_types", "videos", "prompts")


def compare_settings(store: QuestionGenStore, settings: dict[str, Any]) -> list[str]:
    """Return a notice for each harmless change. Raise for one that would mix two runs."""
    earlier = json.loads(store.latest_config() or "{}") if store.items() else {}
    changes = {
        name: f"{name} was {_shown(earlier.get(name))} and is now {_shown(value)}"
        for name, value in settings.items()
        if earlier.get(name, value) != value
    }
    if mixing := [change for name, change in changes.items() if name not in _MAY_CHANGE]:
        raise InputError(
            f"{store.path} holds a run with another config: {'; '.join(mixing)}. "
            "Change it back to resume, or choose another output folder."
        )
    return [f"the config changed: {change}; finished slots are kept" for change in changes.values()]


def finished_slots(items: Iterable[Item], retry_limit: int) -> dict[str, list[Item]]:
    by_slot = defaultdict(list)
    for item in items:
        by_slot[item.slot_id].append(item)
    return {
        slot_id: attempts
        for slot_id, attempts in by_slot.items()
        if attempts[-1].status == "accepted"
        or (attempts[-1].status, attempts[-1].attempt) == ("rejected", retry_limit)
    }


def question_of(item: Item) -> GeneratedQuestion | None:
    if item.question_json is None:
        return None
    question = msgspec.convert(json.loads(item.question_json), GeneratedQuestion)
    return replace(question, difficulty_steps=item.difficulty_steps)


def accepted_questions(items: Iterable[Item]) -> list[GeneratedQuestion]:
    accepted = (question_of(item) for item in items if item.status == "accepted")
    return sorted(filter(None, accepted), key=slot_order)


def _shown(value: object) -> str:
    return f"{len(value)} items" if isinstance(value, list) and len(value) > 3 else repr(value)

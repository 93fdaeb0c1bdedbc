"""The run store, which has every attempt in SQLite, and whether a run may go on from it."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, Self

import msgspec

from pytest_qgen.formats.files import InputError, check_version, digest
from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.formats.questions.review import Review
from pytest_qgen.formats.questions.run_store import STORE_VERSION
from pytest_qgen.formats.runs import GeneratedQuestion, decisions_on, slot_order
from pytest_qgen.formats.video.tree import VideoTree
from qgen_reference.questions.config import PipelineConfig

_TABLES = {
    "question_gen_runs": (
        "run_id TEXT PRIMARY KEY",
        "git_sha TEXT",
        "config_json TEXT",
        "started_at TEXT",
    ),
    "question_gen_items": (
        "item_id TEXT PRIMARY KEY",
        "run_id TEXT",
        "slot_id TEXT",
        "video_id TEXT",
        "family TEXT",
        "task_type TEXT",
        "skill_target TEXT",
        "attempt INTEGER",
        "question_text TEXT",
        "sub_pattern TEXT",
        "selector_scores TEXT",
        "status TEXT",
        "reason TEXT",
        "difficulty_steps INTEGER",
        "question_json TEXT",
    ),
    "question_gen_surveys": ("survey_id TEXT PRIMARY KEY", "findings_json TEXT"),
}


class Item(NamedTuple):
    item_id: str
    slot_id: str
    attempt: int
    status: str
    reason: str | None
    difficulty_steps: int | None
    question_json: str | None


class QuestionGenStore:
    """Each call is committed before it returns."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.path, isolation_level=None, timeout=30)
            try:
                self._migrate()
                # A commit then survives a kill, and waits for no disk.
                self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            except BaseException:
                self._db.close()
                raise
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"{self.path} cannot be opened as a run store: {error}") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the database."""
        self._db.close()

    def record_run_start(self, run_id: str, git_sha: str, config_json: str) -> None:
        """Note a run. One that is resumed keeps its first record."""
        self._db.execute(
            "INSERT OR IGNORE INTO question_gen_runs (run_id, git_sha, config_json, started_at) "
            "VALUES (?, ?, ?, ?)",
            (run_id, git_sha, config_json, datetime.now(UTC).isoformat(timespec="seconds")),
        )

    def record_item(
        self,
        item_id: str,
        run_id: str,
        slot_id: str,
        video_id: str,
        family: str | None,
        task_type: str,
        skill_target: str | None,
        attempt: int,
        question_text: str,
        sub_pattern: str | None = None,
    ) -> None:
        """Add an attempt that is not decided yet."""
        slot = (item_id, run_id, slot_id, video_id, family, task_type, skill_target)
        try:
            self._db.execute(
                "INSERT INTO question_gen_items (item_id, run_id, slot_id, video_id, family, "
                "task_type, skill_target, attempt, question_text, sub_pattern, status) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'pending')",
                (*slot, attempt, question_text, sub_pattern),
            )
        except sqlite3.IntegrityError as error:
            raise ValueError(f"{self.path} cannot take the item {item_id!r}: {error}") from None

    def mark_item_rejected(self, item_id: str, reason: str) -> None:
        """Note that the attempt was rejected, and why."""
        self._update(item_id, status="rejected", reason=reason)

    def mark_item_accepted(self, item_id: str) -> None:
        """Note that the attempt was accepted."""
        self._update(item_id, status="accepted")

    def update_question(self, item_id: str, json_text: str) -> None:
        """Store the attempt's question."""
        self._update(item_id, question_json=json_text)

    def update_difficulty(self, item_id: str, difficulty_steps: int) -> None:
        """Store the fewest frames with which a model answers the question."""
        self._update(item_id, difficulty_steps=difficulty_steps)

    def update_selector_scores(self, item_id: str, json_text: str) -> None:
        """Store the selector's observation. Raise ValueError for an unknown item."""
        self._update(item_id, selector_scores=json_text)

    def discard_items(self, item_ids: Iterable[str]) -> None:
        """Delete these attempts."""
        query = "DELETE FROM question_gen_items WHERE item_id IN (SELECT value FROM json_each(?))"
        self._db.execute(query, (json.dumps(list(item_ids)),))

    def items(self) -> list[Item]:
        """Return every attempt, by slot and number."""
        query = (
            f"SELECT {', '.join(Item._fields)} FROM question_gen_items ORDER BY slot_id, attempt"
        )
        return [Item(*row) for row in self._db.execute(query)]

    def record_survey(self, survey_id: str, json_text: str) -> None:
        """Keep what the `moments` policy found in a stretch."""
        self._db.execute("REPLACE INTO question_gen_surveys VALUES (?, ?)", (survey_id, json_text))

    def surveys(self) -> dict[str, str]:
        """Return each survey's findings, as JSON, by its id."""
        return dict(self._db.execute("SELECT survey_id, findings_json FROM question_gen_surveys"))

    def latest_config(self) -> str | None:
        """Return the settings of the last run, as JSON."""
        query = "SELECT config_json FROM question_gen_runs ORDER BY rowid DESC"
        return next((str(config) for (config,) in self._db.execute(query)), None)

    def _update(self, item_id: str, **values: object) -> None:
        assignments = ", ".join(f"{column} = :{column}" for column in values)
        cursor = self._db.execute(
            f"UPDATE question_gen_items SET {assignments} WHERE item_id = :item_id",
            {**values, "item_id": item_id},
        )
        if cursor.rowcount == 0:
            raise ValueError(f"{self.path} has no item {item_id!r}")

    def _migrate(self) -> None:
        """Add whatever is missing, in one transaction. A store that has it all is not written."""
        self._db.execute("BEGIN IMMEDIATE")
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        check_version(version, STORE_VERSION, self.path)
        for table, columns in _TABLES.items():
            self._db.execute(f"CREATE TABLE IF NOT EXISTS {table} ({', '.join(columns)})")
            present = {row[1] for row in self._db.execute(f"PRAGMA table_info({table})")}
            for column in columns:
                if column.split()[0] not in present:
                    self._db.execute(f"ALTER TABLE {table} ADD COLUMN {column}")
        if version < STORE_VERSION:
            self._db.execute(f"PRAGMA user_version = {STORE_VERSION}")
        self._db.execute("COMMIT")


REVIEW = "review"
_NOT_PART_OF_THE_RESULT = ("concurrency", "output_dir", "videos_dir", "timeout_seconds")
# These do not change what a finished slot means. Prompts may change with an upgrade.
_MAY_CHANGE = ("per_type", "task_types", "videos", "prompts")


def settings_of(
    config: PipelineConfig, trees: Sequence[VideoTree], prompts: Prompts, *models: object
) -> dict[str, Any]:
    """Everything that the questions depend on."""
    settings = {k: v for k, v in asdict(config).items() if k not in _NOT_PART_OF_THE_RESULT}
    return settings | {
        "task_types": list(config.task_types),
        "moment_task_types": list(config.moment_task_types),
        "models": [str(getattr(model, "model", type(model).__name__)) for model in models],
        "prompts": digest(prompts.all_text().encode())[:12],
        "videos": f"{len(trees)} ({digest(msgspec.json.encode([t.stored for t in trees]))[:12]})",
    }


def compare_settings(store: QuestionGenStore, settings: dict[str, Any]) -> list[str]:
    """Return a notice for each harmless change. Raise for one that would mix two runs."""
    earlier = json.loads(store.latest_config() or "{}") if store.items() or store.surveys() else {}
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


def with_rejections(items: Sequence[Item], review: Review) -> list[Item]:
    """Return the items as they are once the review's rejections are in the store."""
    accepted = {i.item_id: q for i in items if i.status == "accepted" and (q := question_of(i))}
    reasons = {
        item_id: f"{REVIEW}: {decision.note or 'a person rejected the question'}"
        for item_id, decision in zip(
            accepted, decisions_on(list(accepted.values()), review), strict=True
        )
        if decision and decision.verdict == "reject"
    }
    return [
        i._replace(status="rejected", reason=reasons[i.item_id]) if i.item_id in reasons else i
        for i in items
    ]


def rejected_in_review(items: Iterable[Item]) -> list[Item]:
    """A slot's last such attempt is its fresh start: all its retries lie ahead again."""
    return [item for item in items if (item.reason or "").startswith(f"{REVIEW}:")]


def finished_slots(items: Sequence[Item], retry_limit: int) -> dict[str, list[Item]]:
    by_slot = defaultdict(list)
    fresh_start = Counter({item.slot_id: item.attempt for item in rejected_in_review(items)})
    for item in items:
        by_slot[item.slot_id].append(item)
    return {
        slot_id: attempts
        for slot_id, attempts in by_slot.items()
        if attempts[-1].status == "accepted"
        or (attempts[-1].status, attempts[-1].attempt - fresh_start[slot_id])
        == ("rejected", retry_limit)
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

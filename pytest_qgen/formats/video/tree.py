"""A video's folder: the flat `tree.json` with `frames/`, and `source.json` with `shots/`."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import msgspec

from pytest_qgen.formats.file_names import check_file_name
from pytest_qgen.formats.files import InputError, check_nesting, read_json, read_versioned
from pytest_qgen.formats.video.images import check_image

TREE_NAME, SOURCE_NAME, SOURCE_VERSION = "tree.json", "source.json", 1
SCENE, SEGMENT, FRAME = 1, 2, 3
_SHOT_PREFIX = "shot_at_"
SUMMARY_KEYS = {SCENE: "scene_summary", SEGMENT: "event_description", FRAME: "frame_summary"}


class VideoNode(msgspec.Struct):
    level: int
    time_range: tuple[float, float] | None = None
    card: dict[str, Any] | None = None
    subtitle: str | None = ""
    children_ids: list[str] | None = None

    def says(self, key: str) -> str:
        """Return a card's value as text. It may be a string, a list or an object, or missing."""
        return _as_text((self.card or {}).get(key))

    @property
    def summary(self) -> str:
        return self.says(SUMMARY_KEYS.get(self.level, ""))

    @property
    def description(self) -> str:
        """The whole card on one line, its summary first."""
        others = {k: v for k, v in (self.card or {}).items() if k != SUMMARY_KEYS.get(self.level)}
        return " ".join(filter(None, [self.summary, _as_text(others)]))


class StoredTree(msgspec.Struct, kw_only=True):
    video_id: str = msgspec.field(name="videoID")
    duration_category: str = ""
    duration_seconds: float = 0.0
    domain: str = ""
    nodes: dict[str, VideoNode]


class Shot(msgspec.Struct, frozen=True):
    """A span of the video in which the picture stays much the same."""

    time_range: tuple[float, float]
    # The seconds at which its images were taken.
    times: tuple[float, ...]
    # Long enough to ask about, and no fade. Then its first two images are well inside it.
    is_steady: bool
    # No frame of it has colours that its images lack, so nothing comes and goes between them.
    is_covered: bool


class Source(msgspec.Struct, kw_only=True):
    """What `qgen tree` knows of the video file, and the tree's format has no place for."""

    version: int = SOURCE_VERSION
    sha256: str
    has_cards: bool
    # They follow one another without a gap.
    shots: list[Shot]


def read_source(folder: Path) -> Source | None:
    """Trees of other programs, and of earlier releases, have none."""
    path = folder / SOURCE_NAME
    return read_versioned(path, Source, SOURCE_VERSION) if path.exists() else None


def shot_frame_id(seconds: float) -> str:
    """Name an image of a shot, as a question's `source_nodes` do."""
    return f"{_SHOT_PREFIX}{seconds:09.3f}"


def shot_frame_seconds(node_id: str) -> float | None:
    """Undo `shot_frame_id`. Return None for any other id."""
    match = re.fullmatch(rf"{_SHOT_PREFIX}(\d+\.\d{{3}})", node_id)
    return float(match[1]) if match else None


@dataclass(frozen=True)
class VideoTree:
    folder: Path
    stored: StoredTree
    source: Source | None = None

    @classmethod
    def load(cls, path: Path) -> Self:
        tree = cls(path.parent, read_json(path, StoredTree), read_source(path.parent))
        check_file_name(tree.video_id, f"{path}: the video id")
        for node_id, node in tree.nodes.items():
            check_nesting(node.card, f"{path}: the card of {node_id}")
            if unknown := [id_ for id_ in node.children_ids or () if id_ not in tree.nodes]:
                raise InputError(f"{path}: {node_id} has the child {unknown[0]}, which is no node")
        if not tree.at_level(FRAME):
            raise InputError(f"{path} has no node of level {FRAME}, and so no frame")
        for node_id in (*tree.at_level(FRAME), *tree.shot_frames):
            check_file_name(tree._frame_name(node_id), f"{path}: the node id")
            try:
                check_image(tree.frame_path(node_id))
            except InputError as error:
                raise InputError(f"{path}: the frame {error}") from None
        try:
            msgspec.json.encode(tree.stored)
        except UnicodeEncodeError:
            raise InputError(f"{path} holds half of a surrogate pair, which is no text") from None
        return tree

    @property
    def video_id(self) -> str:
        return self.stored.video_id

    @property
    def nodes(self) -> dict[str, VideoNode]:
        return self.stored.nodes

    def at_level(self, level: int) -> list[str]:
        """Return node ids in the order of time. Depth cannot be read from an id."""
        ids = [node_id for node_id, node in self.nodes.items() if node.level == level]
        return sorted(ids, key=lambda node_id: self.nodes[node_id].time_range or (0, 0))

    @property
    def shot_frames(self) -> dict[str, float]:
        """The images of the shots by their ids, each with its time."""
        shots = self.source.shots if self.source else []
        return {shot_frame_id(time): time for shot in shots for time in shot.times}

    def frame_path(self, node_id: str) -> Path:
        """Return the image of a level 3 node, or of a shot."""
        if node_id not in self.nodes:
            return self.folder / "shots" / f"{node_id.removeprefix(_SHOT_PREFIX)}.jpg"
        return self.folder / "frames" / f"{self._frame_name(node_id)}.jpg"

    def _frame_name(self, node_id: str) -> str:
        return node_id.removeprefix(f"{self.video_id}_")


def clock(seconds: float) -> str:
    """Write a time as a player shows it, with tenths if there are any: 1:07.5, or 1:02:03."""
    minutes, tenths = divmod(round(seconds * 10), 600)
    start = f"{minutes // 60}:{minutes % 60:02d}" if minutes >= 60 else str(minutes)
    return f"{start}:{tenths / 10:04.1f}".removesuffix(".0")


def duration_category(seconds: float) -> str:
    """Video-MME's medium videos begin at 4 minutes, and its long ones at 30."""
    return "short" if seconds < 4 * 60 else "medium" if seconds < 30 * 60 else "long"


def find_trees(folder: Path) -> list[Path]:
    """Take one video's folder, a folder of those, or the folder that holds `videos/`."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder; give the one that holds the video trees")
    for pattern in (TREE_NAME, f"*/{TREE_NAME}", f"videos/*/{TREE_NAME}"):
        if found := sorted(folder.glob(pattern), key=Path.as_posix):
            return found
    raise InputError(f"{folder} holds no <video id>/{TREE_NAME}; make them with `qgen tree`")


def _as_text(value: object) -> str:
    if isinstance(value, dict):
        texts = ((key, _as_text(item)) for key, item in value.items())
        return "; ".join(f"{key}: {text}" for key, text in texts if text)
    if isinstance(value, list):
        return ", ".join(filter(None, map(_as_text, value)))
    return "" if value is None else " ".join(str(value).split())

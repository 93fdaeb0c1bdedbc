"""From a video file to its tree. Needs the `video` extra."""

import contextlib
import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import filelock
import msgspec
from PIL import Image, ImageChops, ImageStat

from pytest_qgen.formats import limits
from pytest_qgen.formats.file_names import check_file_name
from pytest_qgen.formats.files import (
    InputError,
    as_json,
    write_atomically,
    write_json,
    write_output,
    writing,
)
from pytest_qgen.formats.video.decode import Notify, jpegs_at, picture_duration, thumbnails
from pytest_qgen.formats.video.files import digest_of, find_videos, id_of
from pytest_qgen.formats.video.shots import THUMBNAIL, find_shots
from pytest_qgen.formats.video.subtitles import said_in, subtitles_of
from pytest_qgen.formats.video.tree import (
    FRAME,
    SCENE,
    SEGMENT,
    SOURCE_NAME,
    TREE_NAME,
    Shot,
    Source,
    StoredTree,
    VideoNode,
    VideoTree,
    duration_category,
    read_source,
)
from pytest_qgen.models.ports import ItemRefused, UnreadableReply
from qgen_reference.questions.metering import (
    JOURNAL_NAME,
    Journal,
    Meter,
    MeteredModel,
    together,
)
from qgen_reference.questions.profiles.ports import Model, Profile


@dataclass(frozen=True)
class TreeSettings:
    scene_seconds: float = 300.0
    segment_seconds: float = 30.0
    frame_seconds: float = 5.0
    longest_side: int = 512
    with_cards: bool = True

    def __post_init__(self) -> None:
        if not 0.04 <= self.frame_seconds <= self.segment_seconds <= self.scene_seconds:
            raise InputError(
                "expected 0.04 <= frame seconds <= segment seconds <= scene seconds, got "
                f"{self.frame_seconds}, {self.segment_seconds} and {self.scene_seconds}"
            )


def lay_out(video_id: str, duration: float, settings: TreeSettings) -> dict[str, VideoNode]:
    """Return nodes without cards, parents first. Siblings are equally long, so none is a sliver."""
    spans = (settings.scene_seconds, settings.segment_seconds, settings.frame_seconds)
    nodes: dict[str, VideoNode] = {}

    def divide(parent_id: str, start: float, end: float, level: int) -> list[str]:
        count = max(1, int((end - start) / spans[level - 1] + 0.5))
        edges = [round(start + (end - start) * step / count, 3) for step in range(count + 1)]
        ids = [f"{parent_id}_L{level}_{number:03d}" for number in range(count)]
        for node_id, span in zip(ids, pairwise(edges), strict=True):
            node = nodes[node_id] = VideoNode(level, span, card={}, children_ids=[])
            if level < FRAME:
                node.children_ids = divide(node_id, *span, level + 1)
        return ids

    divide(video_id, 0.0, duration, SCENE)
    return nodes


_TRIES = 3
# Of 255. Two images of one moment differ by less, even after another encoding.
_SAME_PICTURE = 8
# Takes how many are done, and how many there are.
Progress = Callable[[int, int], None]
OnNode = Callable[[], None]
_LOCK_NAME = ".lock"


class FolderInUse(InputError):
    """Another run is describing the same video."""


@dataclass(frozen=True)
class TreeBuild:
    """A video's tree, laid out and with its subtitles, that lacks its images or its cards."""

    video: Path
    sha256: str
    tree: VideoTree
    settings: TreeSettings
    notify: Notify

    @classmethod
    def plan(
        cls, video: Path, out: Path, settings: TreeSettings, subtitles: Path | None, notify: Notify
    ) -> "TreeBuild":
        """Read the video's timestamps and its subtitles. Nothing is written."""
        video_id = id_of(video)
        check_file_name(video_id, f"{video}: the video id")
        sha256, path = digest_of(video), out / video.stem / TREE_NAME
        if path.exists():
            tree = VideoTree.load(path)
            if not (tree.source.sha256 == sha256 if tree.source else _shows(video, tree)):
                raise InputError(
                    f"{video} is not the video that {path} describes; rename the video, or delete "
                    f"{path.parent} and the questions that were written from it"
                )
            return cls(video, sha256, tree, settings, notify)
        duration = round(picture_duration(video, notify), 3)
        if duration / settings.frame_seconds > limits.TREE_FRAMES:
            raise InputError(
                f"{video} lasts {duration:.0f} s, which gives too many frames; the limit is "
                f"{limits.TREE_FRAMES:,}, so raise --frame-seconds"
            )
        stored = StoredTree(
            video_id=video_id,
            duration_category=duration_category(duration),
            duration_seconds=duration,
            nodes=lay_out(video_id, duration, settings),
        )
        tree = VideoTree(path.parent, stored)
        cues = subtitles_of(video, subtitles, duration, notify)
        for level in (SCENE, SEGMENT, FRAME):
            nodes = [tree.nodes[node_id] for node_id in tree.at_level(level)]
            speech = said_in(cues, [node.time_range or (0, 0) for node in nodes])
            for node, said in zip(nodes, speech, strict=True):
                node.subtitle = said
        return cls(video, sha256, tree, settings, notify)

    def calls_left(self) -> int:
        """One for each node that no earlier run has had a reply for."""
        path = self.tree.folder / JOURNAL_NAME
        if not self.lacks_cards:
            return 0
        if not path.exists():
            return len(self.tree.nodes)
        with self.locked(), contextlib.closing(Journal(path)) as journal:
            return len(self.tree.nodes.keys() - journal.works())

    @property
    def is_finished(self) -> bool:
        """Is all that was asked for on the disk?"""
        return (self.tree.folder / SOURCE_NAME).exists() and self._has_tree and not self.lacks_cards

    @property
    def _has_tree(self) -> bool:
        """tree.json is written after its frames, and after the cards that were asked for."""
        return (self.tree.folder / TREE_NAME).exists()

    @property
    def lacks_cards(self) -> bool:
        """Is a model needed?"""
        source = read_source(self.tree.folder)
        has_cards = self._has_tree and (source is None or source.has_cards)
        return self.settings.with_cards and not has_cards

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other runs off this video. They may describe other videos into the same folder."""
        folder = self.tree.folder
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            try:
                lock = filelock.FileLock(folder / _LOCK_NAME).acquire(timeout=0)
            except filelock.Timeout:
                raise FolderInUse(f"another run is writing to {folder}") from None
        with lock:
            yield
        if self.is_finished:  # Whoever takes the lock from now on has nothing to write.
            with contextlib.suppress(OSError):
                (folder / _LOCK_NAME).unlink()

    async def make(
        self, vlm: object, profile: Profile, meter: Meter, on_frames: Progress, on_node: OnNode
    ) -> None:
        """Write whatever the folder lacks. Hold the lock while this runs."""
        folder, lacks_cards = self.tree.folder, self.lacks_cards
        source = read_source(folder)
        if not (source and source.sha256 == self.sha256 and self._has_tree):
            is_older_tree = self._has_tree
            source = Source(sha256=self.sha256, has_cards=is_older_tree, shots=self._shots())
            self._write_images(replace(self.tree, source=source), on_frames)
            _write_source(folder, source)
        if lacks_cards:
            await self._describe_nodes(vlm, profile, meter, on_node)
            _write_source(folder, msgspec.structs.replace(source, has_cards=True))
        elif not self._has_tree:
            write_json(folder / TREE_NAME, self.tree.stored)

    def _shots(self) -> list[Shot]:
        """A shot has two images, so they are about as dense as the tree's frames, or denser."""
        duration, longest = picture_duration(self.video), 2 * self.settings.frame_seconds
        return find_shots(thumbnails(self.video, *THUMBNAIL), duration, longest)

    def _write_images(self, tree: VideoTree, on_progress: Progress) -> None:
        times = tree.shot_frames | ({} if self._has_tree else _frame_times(tree))
        ids = sorted(times, key=times.__getitem__)
        jpegs = jpegs_at(
            self.video, sorted(times.values()), self.settings.longest_side, self.notify
        )
        for done, (node_id, jpeg) in enumerate(zip(ids, jpegs, strict=True), 1):
            write_atomically(tree.frame_path(node_id), jpeg)
            on_progress(done, len(ids))

    async def _describe_nodes(
        self, vlm: object, profile: Profile, meter: Meter, on_node: OnNode
    ) -> None:
        tree = self.tree
        refused: list[str] = []
        with contextlib.closing(Journal(tree.folder / JOURNAL_NAME)) as journal:

            async def fill(node_id: str) -> list[str]:
                """Describe the children, then the node. Return its frames that the model takes."""
                node, children = tree.nodes[node_id], tree.nodes[node_id].children_ids or []
                frames = [frame for part in await together(map(fill, children)) for frame in part]
                frames = frames if children else [str(tree.frame_path(node_id))]
                model = MeteredModel(vlm, meter, journal, node_id, attempt=1)
                notes = list(filter(None, (tree.nodes[child].summary for child in children)))
                try:
                    if frames:
                        node.card = await _card(model, profile, meter, node, frames, notes)
                except ItemRefused:
                    refused.append(node_id)
                    frames = frames if children else []
                except UnreadableReply as error:
                    raise InputError(
                        f"{self.video}: {node_id} got no description: {error}. {profile.advice}"
                    ) from None
                finally:
                    if not node.card and node_id not in refused and model.calls:
                        journal.forget(node_id)  # So that the next run asks again.
                on_node()
                return frames

            # One scene at a time, which bounds the open tasks.
            taken = [await fill(scene) for scene in tree.at_level(SCENE)]
            if any(taken):  # Before the replies are forgotten.
                write_json(tree.folder / TREE_NAME, tree.stored)
            for node_id in journal.works():
                journal.forget(node_id)
        if not any(taken):
            raise InputError(f"{self.video}: the model refused every frame")
        if refused:
            self.notify(
                f"{self.video}: left without a card, as refused: {', '.join(sorted(refused))}"
            )


async def _card(
    vlm: Model,
    profile: Profile,
    meter: Meter,
    node: VideoNode,
    frames: Sequence[str],
    notes: Sequence[str],
) -> dict[str, Any]:
    """`notes` are the summaries of the node's children."""
    for attempt in range(_TRIES):
        try:
            card = await profile.describe(vlm, node, frames, notes, attempt)
        except ItemRefused:
            raise
        except UnreadableReply as error:
            meter.waste.note_loss(frames[0], 1, str(failure := error))
        else:
            meter.waste.note_use()
            return card
    raise failure


def _frame_times(tree: VideoTree) -> dict[str, float]:
    """A level 3 node's image is taken in the middle of its span."""
    spans = {node_id: tree.nodes[node_id].time_range for node_id in tree.at_level(FRAME)}
    return {node_id: sum(span) / 2 for node_id, span in spans.items() if span}


def _write_source(folder: Path, source: Source) -> None:
    write_output(folder / SOURCE_NAME, as_json(source), "qgen tree", lambda old: b'"shots"' in old)


def _shows(video: Path, tree: VideoTree) -> bool:
    """For a tree that has no digest of its video: has this its length, and most of its frames?"""

    def small(file: Path | io.BytesIO) -> Image.Image:
        with Image.open(file) as image:
            return image.convert("RGB").resize((16, 16), Image.Resampling.BOX)

    if abs(picture_duration(video) - tree.stored.duration_seconds) > 1:
        return False
    times = _frame_times(tree)
    differences = [
        ImageChops.difference(small(tree.frame_path(node_id)), small(io.BytesIO(jpeg)))
        for node_id, jpeg in zip(times, jpegs_at(video, times.values(), 64), strict=True)
    ]
    alike = sum(max(ImageStat.Stat(each).mean) < _SAME_PICTURE for each in differences)
    return alike > len(times) / 2


def plan_builds(
    source: Path,
    out: Path,
    settings: TreeSettings,
    subtitles: Path | None,
    notify: Notify,
    on_progress: Progress = lambda done, total: None,
) -> tuple[list[TreeBuild], list[str]]:
    """Return a build for each unfinished tree, and what is wrong with any unusable video."""
    videos = find_videos(source, notify)
    if subtitles and len(videos) > 1 and not subtitles.is_dir():
        raise InputError(f"for several videos, {subtitles} must be the folder of their subtitles")
    builds, problems = [], []
    for done, video in enumerate(videos):
        on_progress(done, len(videos))
        try:
            build = TreeBuild.plan(video, out, settings, subtitles, notify)
            if build.is_finished:
                notify(f"kept {build.tree.folder / TREE_NAME}; delete it to make it again")
            else:
                builds.append(build)
        except InputError as error:
            problems.append(str(error))
            notify(f"skipped a video: {error}")
    return builds, problems

"""A question's frames: those of the moment that it asks about, and those of its whole video."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pytest_qgen.formats.file_names import check_file_name, is_safe
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.question import Question
from pytest_qgen.formats.video.tree import FRAME, TREE_NAME, VideoTree, clock
from pytest_qgen.models.images import spread

WHOLE_VIDEO_FRAMES = 16
_IMAGES = (".jpg", ".jpeg", ".png", ".webp")
# A time that is rounded for a stem may lie a little past the video's end.
_SECONDS_PAST_THE_END = 1.0


@dataclass(frozen=True)
class Frame:
    """One picture of a video."""

    # The image file.
    path: Path
    # The start and end, in seconds, of the stretch that it stands for. Plain images have none.
    span: tuple[float, float] | None = None
    # The ids of its node in the video's tree, and of the nodes above that.
    nodes: frozenset[str] = frozenset()

    @property
    def seconds(self) -> float | None:
        """When it was taken, which is in the middle of its stretch."""
        return sum(self.span) / 2 if self.span else None


class Frames:
    """Looks in `<folder>/<video id>/`, for a tree, or else for images sorted by name.

    `most` limits the frames of an asked moment, and `whole` those that stand for a whole video.
    With `whole` 0, a probe is shown only the asked moment, and is told no times.
    Each method raises InputError for a video without frames.
    """

    def __init__(self, folder: Path, most: int = 4, whole: int = WHOLE_VIDEO_FRAMES) -> None:
        self._folder, self._most, self._whole = folder, most, whole or WHOLE_VIDEO_FRAMES
        self.shows_whole_video = whole > 0
        self._load = lru_cache(maxsize=None)(self._read)  # A video has many questions.

    def __call__(self, question: Question) -> list[Path]:
        """The same as `of_moment`."""
        return self.of_moment(question)

    def of_moment(self, question: Question) -> list[Path]:
        """Return the images of the asked moment, or of the whole video if it names none."""
        frames = self.asked(question) or spread(self.every(question), self._most)
        return [frame.path for frame in frames]

    def every(self, question: Question) -> list[Frame]:
        """Return all the frames of the question's video, in the order of time."""
        check_file_name(question.video_id, f"{question.id}: the video id")
        if frames := self._load(question.video_id):
            return frames
        home = self._home(question.video_id)
        raise InputError(f"{question.id}: {home} holds no frames; `qgen tree` makes them")

    def whole(self, question: Question) -> list[Frame]:
        """Return frames that are spread evenly over the video, whatever the question asks."""
        return spread(self.every(question), self._whole)

    def asked(self, question: Question) -> list[Frame]:
        """Return the frames of its source nodes, and of its `time_span` while there is room.

        There are none if the question names no moment, or the frames have no times.
        """
        frames = self.every(question)
        sources = [frame for frame in frames if not frame.nodes.isdisjoint(question.source_nodes)]
        chosen = set(spread(sources, self._most))
        if room := self._most - len(chosen):
            chosen |= set(spread([f for f in _during(question, frames) if f not in chosen], room))
        return [frame for frame in frames if frame in chosen]

    def _home(self, video_id: str) -> Path:
        names = filter(is_safe, (video_id, Path(video_id).stem))
        places = [self._folder / name for name in names]
        return next(filter(Path.is_dir, places), places[0])

    def _read(self, video_id: str) -> list[Frame]:
        home = self._home(video_id)
        if (home / TREE_NAME).exists():
            return _of_tree(VideoTree.load(home / TREE_NAME))
        # macOS leaves a "._1.jpg" beside each image that it copies.
        files = [*home.glob("[!.]*"), *home.glob("frames/[!.]*")]
        images = (file for file in files if file.suffix.lower() in _IMAGES)
        # 2.jpg comes before 10.jpg.
        return list(map(Frame, sorted(images, key=lambda file: (len(file.name), file.name))))


def _of_tree(tree: VideoTree) -> list[Frame]:
    parents = {id_: name for name, node in tree.nodes.items() for id_ in node.children_ids or ()}
    frames = []
    for id_ in tree.at_level(FRAME):
        segment = parents.get(id_, id_)
        nodes = frozenset({id_, segment, parents.get(segment, segment)})
        frames.append(Frame(tree.frame_path(id_), tree.nodes[id_].time_range, nodes))
    for id_, time in tree.shot_frames.items():
        frames.append(Frame(tree.frame_path(id_), (time, time), frozenset({id_})))
    return sorted(frames, key=lambda frame: frame.seconds or 0)


def _during(question: Question, frames: Sequence[Frame]) -> list[Frame]:
    """Return the frames taken in the question's span, or else the nearest one."""
    times = {frame: frame.seconds for frame in frames if frame.seconds is not None}
    if not question.time_span or not times:
        return []
    start, end = question.time_span
    last = max(frame.span[1] for frame in frames if frame.span)
    if start > last + _SECONDS_PAST_THE_END:
        raise InputError(
            f"{question.id} asks about {clock(start)}, but the frames of {question.video_id} end "
            f"at {clock(last)}; times are read as seconds from the start of that video"
        )
    inside = [frame for frame, time in times.items() if start <= time <= end]
    return inside or [min(times, key=lambda frame: abs(times[frame] - (start + end) / 2))]

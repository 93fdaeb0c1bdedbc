"""The part of a video that a question is about, and each task type's way of choosing it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TypeVar

from pytest_qgen.formats.video.tree import FRAME, SEGMENT, VideoTree
from pytest_qgen.models.images import spread

T = TypeVar("T")
_CROSS_SEGMENTS = 6


@dataclass(frozen=True)
class Material:
    """The part of a video that one question is about.

    Attributes:
        frame_paths: Its frames, in the order of time.
        subtitle_sentences: What is said in it.
        cross_l2_texts: Summaries of the video's other segments.
        source_nodes: The ids of its segments and frames in the tree.
        time_span: Its start and end in seconds, if the tree has times.
    """

    frame_paths: Sequence[str]
    subtitle_sentences: Sequence[str] = ()
    cross_l2_texts: Sequence[str] = ()
    source_nodes: Sequence[str] = ()
    time_span: tuple[float, float] | None = None


class Video:
    """A tree's frames in the order of time, and the segments that they fall into."""

    def __init__(self, tree: VideoTree) -> None:
        self.tree, self.frames = tree, tree.at_level(FRAME)

    @cached_property
    def segments(self) -> dict[str, list[str]]:
        order = {frame: position for position, frame in enumerate(self.frames)}
        found = {}
        for segment in self.tree.at_level(SEGMENT):
            children = order.keys() & (self.tree.nodes[segment].children_ids or ())
            if children:
                found[segment] = sorted(children, key=order.__getitem__)
        return found or {frame: [frame] for frame in self.frames}

    def pick(self, rng: Random, nodes: Sequence[str], card_key: str) -> str:
        """Prefer a node whose card says something under `card_key`."""
        return rng.choice([n for n in nodes if self.tree.nodes[n].says(card_key)] or nodes)

    def segment(self, rng: Random, card_key: str) -> list[str]:
        return self.segments[self.pick(rng, list(self.segments), card_key)]

    def material(self, chosen: Sequence[str], most_frames: int) -> Material:
        frames, nodes = spread(list(dict.fromkeys(chosen)), most_frames), self.tree.nodes
        holders = [s for s, held in self.segments.items() if set(held) & set(frames)]
        others = [nodes[s].summary for s in self.segments if s not in holders and nodes[s].summary]
        subtitles = [nodes[f].subtitle for f in frames if nodes[f].subtitle]
        subtitles = subtitles or [nodes[s].subtitle for s in holders]
        return Material(
            frame_paths=tuple(str(self.tree.frame_path(frame)) for frame in frames),
            subtitle_sentences=tuple(dict.fromkeys(filter(None, subtitles))),
            cross_l2_texts=tuple(spread(others, _CROSS_SEGMENTS)),
            source_nodes=tuple(dict.fromkeys([*holders, *frames])),
            time_span=self.time_span(frames),
        )

    def time_span(self, frames: Sequence[str]) -> tuple[float, float] | None:
        """From the start of the first frame's time range to the end of the last one's."""
        times = [time for frame in frames for time in self.tree.nodes[frame].time_range or ()]
        return (min(times), max(times)) if len(times) == 2 * len(frames) else None


# Returns frame ids in the order of time, given how many a request may hold.
Sampler = Callable[[Video, Random, int], Sequence[str]]


def _window(frames: Sequence[T], rng: Random, length: int) -> Sequence[T]:
    start = rng.randint(0, max(0, len(frames) - length))
    return frames[start : start + length]


def run_of_action(video: Video, rng: Random, most: int) -> Sequence[str]:
    return _window(video.segment(rng, "actions"), rng, most)


def cause_and_effect(video: Video, rng: Random, most: int) -> Sequence[str]:
    neighbours = _window(list(video.segments), rng, 2)
    return [frame for segment in neighbours for frame in video.segments[segment]]


def frame_showing(card_key: str) -> Sampler:
    return lambda video, rng, most: [video.pick(rng, video.frames, card_key)]


def frame_with_text(video: Video, rng: Random, most: int) -> Sequence[str]:
    """A card that lacks the key says nothing either way; one that has it empty says no."""
    nodes = video.tree.nodes
    unknown = [frame for frame in video.frames if "visible_text" not in (nodes[frame].card or {})]
    frames = [frame for frame in video.frames if nodes[frame].says("visible_text")] or unknown
    if not frames:
        raise ValueError(f"no frame of {video.tree.video_id} shows text")
    return [rng.choice(frames)]


def whole_segment(video: Video, rng: Random, most: int) -> Sequence[str]:
    return video.segment(rng, "entities")


def whole_video(video: Video, rng: Random, most: int) -> Sequence[str]:
    frames, count = video.frames, min(most, len(video.frames))
    shares = (
        frames[len(frames) * n // count : len(frames) * (n + 1) // count] for n in range(count)
    )
    return [rng.choice(share) for share in shares]


def thing_in_use(video: Video, rng: Random, most: int) -> Sequence[str]:
    return _window(video.segment(rng, "state_changes"), rng, 3)


def before_and_after(video: Video, rng: Random, most: int) -> Sequence[str]:
    return spread(video.segment(rng, "spatial_relations"), 2)


def stretch_of_time(video: Video, rng: Random, most: int) -> Sequence[str]:
    return _window(video.frames, rng, most)


def one_from_each_segment(video: Video, rng: Random, most: int) -> Sequence[str]:
    segments = list(video.segments.values())
    if len(segments) == 1:
        return video.frames
    return [rng.choice(frames) for frames in _window(segments, rng, most)]

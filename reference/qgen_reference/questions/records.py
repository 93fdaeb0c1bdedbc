"""The values that pass between the steps of a slot."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Material:
    """The part of a video that one question is about."""

    frame_paths: Sequence[str]
    subtitle_sentences: Sequence[str] = ()
    cross_l2_texts: Sequence[str] = ()
    source_nodes: Sequence[str] = ()

"""The frames that a question is about."""

from pathlib import Path

from pytest_qgen.formats.file_names import check_file_name
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions import Question
from pytest_qgen.formats.video_tree import FRAME, TREE_NAME, VideoTree
from pytest_qgen.models.images import spread

_IMAGES = (".jpg", ".jpeg", ".png", ".webp")


class Frames:
    """Looks in `<folder>/<video id>/`, for a tree, or else for images sorted by name."""

    def __init__(self, folder: Path, most: int = 4) -> None:
        self._folder, self._most = folder, most

    def __call__(self, question: Question) -> list[Path]:
        """Raise InputError if there are none. Of a tree, the source nodes' frames are taken."""
        check_file_name(question.video_id, f"{question.id}: the video id")
        places = (self._folder / question.video_id, self._folder / Path(question.video_id).stem)
        home = next(filter(Path.is_dir, places), places[0])
        if (home / TREE_NAME).exists():
            frames = _of_tree(VideoTree.load(home / TREE_NAME), question.source_nodes)
        else:
            files = [*home.glob("*"), *home.glob("frames/*")]
            frames = sorted(
                (file for file in files if file.suffix.lower() in _IMAGES),
                key=lambda file: (len(file.name), file.name),  # 2.jpg comes before 10.jpg.
            )
        if not frames:
            raise InputError(f"{question.id}: {home} holds no frames; `qgen tree` makes them")
        return spread(frames, self._most)


def _of_tree(tree: VideoTree, source_nodes: list[str]) -> list[Path]:
    frames, wanted = tree.at_level(FRAME), tree.nodes.keys() & source_nodes
    for _ in range(FRAME - 1):
        if wanted.isdisjoint(frames):
            wanted = {child for node in wanted for child in tree.nodes[node].children_ids or ()}
    return [tree.frame_path(frame) for frame in [f for f in frames if f in wanted] or frames]

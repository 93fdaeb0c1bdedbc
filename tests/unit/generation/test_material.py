from random import Random

import pytest

from pytest_qgen import bundled
from pytest_qgen.formats.prompts import Prompts
from pytest_qgen.formats.video.tree import StoredTree, VideoNode, VideoTree
from qgen_reference.questions import TASK_TYPES, get_strategy
from qgen_reference.questions.material import Video


def footage(segments=5, card=lambda frame: None):
    """Flat ids, out of order, as other tools write them."""
    nodes = {}
    for segment in reversed(range(segments)):
        frames = range(6 * segment, 6 * segment + 6)
        nodes |= {f"v_{n}": VideoNode(3, (n, n + 1), card(n), None) for n in reversed(frames)}
        children = [f"v_{n}" for n in frames]
        summary = {"event_description": f"Part {segment}"}
        nodes[f"v_s{segment}"] = VideoNode(2, (frames[0], frames[-1]), summary, "Said", children)
    return Video(VideoTree(bundled(), StoredTree(video_id="v", nodes=nodes)))


def drawn(task_type, video, seed):
    frames = get_strategy(task_type).sampler(video, Random(seed), 4)
    material = video.material(frames, 4)
    return material, [int(node[2:]) for node in material.source_nodes if "s" not in node]


@pytest.mark.parametrize("task_type", TASK_TYPES)
@pytest.mark.parametrize("segments", [1, 5])
def test_frames_are_few_in_order_and_vary(task_type, segments):
    draws = [drawn(task_type, footage(segments), seed)[1] for seed in range(20)]
    assert all(1 <= len(frames) <= 4 and frames == sorted(set(frames)) for frames in draws)
    assert len(set(map(tuple, draws))) > 1 or segments == 1


def test_types_sample_in_their_own_ways():
    def segments_of(task_type):
        return {len({n // 6 for n in drawn(task_type, footage(), seed)[1]}) for seed in range(20)}

    assert segments_of("Action Recognition") == segments_of("Counting Problem") == {1}
    assert segments_of("Action Reasoning") == {2}
    assert segments_of("Temporal Reasoning") == {4}
    assert min(segments_of("Information Synopsis")) >= 3
    slugs = [get_strategy(name).slug for name in TASK_TYPES]
    assert len({Prompts().row("generate_by_type", slug) for slug in slugs}) == 12


def test_material_holds_subtitles_and_the_other_segments():
    material, frames = drawn("Action Recognition", footage(), 1)
    assert material.subtitle_sentences == ("Said",)
    assert set(material.cross_l2_texts) == {f"Part {n}" for n in range(5) if n != frames[0] // 6}


def test_ocr_takes_a_frame_with_text_or_none():
    video = footage(card=lambda frame: {"visible_text": ["EXIT"] * (frame == 7)})
    assert drawn("OCR Problems", video, 0)[1] == [7]
    with pytest.raises(ValueError, match="no frame of v shows text"):
        drawn("OCR Problems", footage(card=lambda frame: {"visible_text": []}), 0)

import io
from fractions import Fraction

import pytest
from PIL import Image

from pytest_qgen.formats.files import InputError
from qgen_reference.questions.video.decode import jpegs_at, picture_duration
from qgen_reference.questions.video.layout import TreeSettings, lay_out
from qgen_reference.questions.video.subtitles import find_subtitles, read_cues, said_between
from tests.support.videos import COLOURS, write_video

SRT = """1
00:00:01,000 --> 00:00:02,500
<i>Hello</i>
你好

2
00:00:04,000 --> 00:00:05,000
A & B
"""
VTT = """WEBVTT

NOTE not spoken

opening
00:01.000 --> 00:02.500 align:start
<v Host>Hello<00:02.000><c></c>
你好

NOTE nor this

closing
00:04.000 --> 00:05.000
A &amp; B
"""


def pictures(path, times, longest_side=64):
    return [Image.open(io.BytesIO(jpeg)) for jpeg in jpegs_at(path, times, longest_side)]


def colour_of(picture):
    pixel = picture.getpixel((picture.width // 2, picture.height // 2))
    return min(
        COLOURS, key=lambda name: sum(abs(a - b) for a, b in zip(COLOURS[name], pixel, strict=True))
    )


@pytest.mark.parametrize(("name", "start"), [("a.mp4", 0), ("a.mkv", 0), ("b.mkv", 100)])
def test_frames_are_taken_by_timestamp(tmp_path, name, start):
    shown = [(0.1 * step, "red") for step in range(10)] + [(1, "green"), (7, "blue"), (8, "blue")]
    video = write_video(tmp_path / name, [(start + time, colour) for time, colour in shown])
    assert picture_duration(video) == pytest.approx(8, abs=1.1)
    colours = map(colour_of, pictures(video, [0.5, 2, 6.9, 7.5, 99]))
    assert list(colours) == ["red", "green", "green", "blue", "blue"]


def test_picture_that_ends_before_the_sound(tmp_path):
    video = write_video(tmp_path / "a.mp4", [(step / 10, "red") for step in range(20)], sound=9)
    assert picture_duration(video) == pytest.approx(2, abs=0.2)


def test_rotation_is_applied(tmp_path):
    video = write_video(tmp_path / "a.mp4", [(0, "red"), (1, "red")], rotation=90)
    (picture,) = pictures(video, [0])
    assert picture.size == (32, 64)
    # The white corner is stored at the top left, and a quarter turn to the left takes it down.
    assert min(picture.getpixel((2, 61))) > 200


def test_frames_shrink_never_grow_and_get_square_pixels(tmp_path):
    video = write_video(tmp_path / "a.mp4", [(0, "red"), (1, "red")], pixel_aspect=Fraction(2))
    assert [pictures(video, [0], side)[0].size for side in (32, 999)] == [(32, 8), (128, 32)]


def test_what_is_no_whole_video_names_its_cause(tmp_path):
    (tmp_path / "junk.mp4").write_bytes(b"junk" * 999)
    with pytest.raises(InputError, match=r"junk\.mp4 cannot be decoded: Invalid data"):
        picture_duration(tmp_path / "junk.mp4")
    video = write_video(tmp_path / "a.mp4", [(step, "red") for step in range(60)])
    data = video.read_bytes()
    video.write_bytes(data[: (data.index(b"mdat") + len(data)) // 2])
    with pytest.raises(InputError, match=r"a\.mp4 is cut short"):
        picture_duration(video)


@pytest.mark.parametrize("duration", [0.04, 4, 39.9, 301, 3600])
def test_frames_tile_the_whole_length(duration):
    nodes = lay_out("v", duration, TreeSettings())
    spans = [node.time_range for node in nodes.values() if node.level == 3]
    assert [start for start, _ in spans] + [duration] == [0] + [end for _, end in spans]
    assert all(min(duration, 2.5) <= end - start <= 7.5 for start, end in spans)


@pytest.mark.parametrize(("name", "text"), [("a.srt", SRT), ("a.vtt", VTT)])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_subtitles(tmp_path, name, text, encoding):
    (tmp_path / name).write_text(text, encoding, newline="\r\n")
    cues = read_cues(tmp_path / name)
    said = [said_between(cues, start, start + 1.5) for start in (0, 2.5, 4.5)]
    assert said == ["Hello 你好", "", "A & B"]


@pytest.mark.parametrize(
    ("content", "cause"), [(b"Just words", "holds no SRT or VTT cue"), (b"caf\xe9", "is not UTF-8")]
)
def test_unreadable_subtitles_are_named(tmp_path, content, cause):
    (tmp_path / "a.srt").write_bytes(content)
    with pytest.raises(InputError, match=rf"a\.srt {cause}"):
        read_cues(tmp_path / "a.srt")


def test_subtitles_are_found_by_name_and_never_guessed(tmp_path):
    for name in ("a.en.vtt", "a.2.srt", "b.srt", "b.de.srt", "c.en.srt", "c.zh-Hans.srt"):
        (tmp_path / name).touch()
    assert [find_subtitles(tmp_path / f"{v}.mp4", None).name for v in "ab"] == ["a.en.vtt", "b.srt"]
    with pytest.raises(InputError, match="several languages"):
        find_subtitles(tmp_path / "c.mp4", None)

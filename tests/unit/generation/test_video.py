import io
import struct
from fractions import Fraction

import av
import numpy as np
import pytest
from PIL import Image

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.video.decode import jpegs_at, picture_duration
from pytest_qgen.formats.video.shots import THUMBNAIL, find_shots
from pytest_qgen.formats.video.subtitles import find_subtitles, read_cues, said_in
from pytest_qgen.formats.video.tree import clock
from qgen_reference.questions.trees import TreeSettings, lay_out
from tests.support.ordinary import SAVINGS
from tests.support.videos import colour_of, write_video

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


@pytest.mark.parametrize(
    ("matrix", "corner"),
    [
        ((-1, 0, 0, 1), (61, 2)),
        ((1, 0, 0, -1), (2, 29)),
        ((-1, 0, 0, -1), (61, 29)),
        ((0, 1, 1, 0), (2, 2)),
        ((0, -1, -1, 0), (29, 61)),
    ],
)
def test_flips_are_applied(tmp_path, matrix, corner):
    video = write_video(tmp_path / "a.mp4", [(0, "red"), (1, "red")])
    a, b, c, d = (number << 16 for number in matrix)
    data = bytearray(video.read_bytes())
    struct.pack_into(">9i", data, data.index(b"tkhd") + 44, a, b, 0, c, d, 0, 0, 0, 1 << 30)
    video.write_bytes(data)
    assert min(pictures(video, [0])[0].getpixel(corner)) > 200


def write_greys(path, greys, codec="libx264", options=None, curve=None):
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, rate=10, width=64, height=32, options=options)
        if curve:
            stream.codec_context.color_trc, stream.codec_context.color_primaries = curve, 9
        for grey in greys:
            frame = av.VideoFrame.from_image(Image.new("RGB", (64, 32), (grey,) * 3))
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


# By ITU-R BT.2408, an 18% grey card and white paper are at 38% and 58% in PQ, 38% and 75% in HLG.
@pytest.mark.parametrize(("curve", "white"), [(16, 0.58), (18, 0.75)], ids=["PQ", "HLG"])
def test_hdr_is_mapped_to_an_ordinary_screen(tmp_path, curve, white):
    video = write_greys(tmp_path / "a.mp4", [0, 97, round(255 * white), 255], curve=curve)
    greys = [picture.getpixel((9, 9))[1] for picture in pictures(video, [0.05, 0.15, 0.25, 0.35])]
    assert greys == pytest.approx([0, 110, 250, 255], abs=6)


@pytest.mark.parametrize("name", ["a.avi", "a.mkv", "a.mp4"])
@pytest.mark.parametrize(
    ("codec", "options"),
    [("libx264", {"x264-params": "bframes=3:b-adapt=0:scenecut=0:qp=1"}), ("mpeg4", {"bf": "2"})],
)
def test_reordered_frames_come_at_their_own_times(tmp_path, name, codec, options):
    video = write_greys(tmp_path / name, range(0, 240, 20), codec, options)
    assert picture_duration(video) == pytest.approx(1.2)
    shown = pictures(video, [(step + 0.5) / 10 for step in range(12)])
    assert [round(picture.getpixel((9, 9))[1] / 20) for picture in shown] == list(range(12))


def shots_in(pictures, longest=10):
    """Ten pictures a second."""
    frames = [(step / 10, np.array(p.resize(THUMBNAIL))) for step, p in enumerate(pictures)]
    return find_shots(frames, len(frames) / 10, longest)


def plain(colour, frames):
    return [Image.new("RGB", (64, 36), colour)] * frames


def test_shots_follow_the_cuts_and_a_long_one_is_divided():
    shots = shots_in([*plain("red", 20), *plain("blue", 1), *plain("lime", 120)])
    assert [s.time_range for s in shots] == [(0, 2), (2, 2.1), (2.1, 8.1), (8.1, 14.1)]
    assert [s.is_steady for s in shots] == [True, False, True, True]
    assert all(s.time_range[0] <= time < s.time_range[1] for s in shots for time in s.times)


@pytest.mark.parametrize("frames", [5, 20, 60])
def test_nothing_is_asked_about_black_or_a_fade(frames):
    red, black = plain("red", 1)[0], plain("black", 1)[0]
    fade = [Image.blend(red, black, step / frames) for step in range(frames)]
    shots = shots_in([*[red] * 20, *fade, *[black] * 20, *plain("blue", 20)])
    asked = [shot.times[0] for shot in shots if shot.is_steady]
    assert len(asked) == 2
    assert not any(2 + frames / 50 < time < 4 + frames / 10 for time in asked)


def test_motion_makes_no_cut_and_what_is_glimpsed_amid_it_gets_an_image():
    pictures = [Image.new("RGB", (64, 36), "navy") for _ in range(40)]
    for step, picture in enumerate(pictures):
        picture.paste("white", (step * 7 % 40, 0, step * 7 % 40 + 20, 20))
    pictures[22].paste("red", (0, 30, 4, 34))
    (shot,) = shots_in(pictures)
    assert (shot.is_covered, shot.times[2:]) == (True, (2.201,))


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
@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("line_end", ["\n", " \n"])
def test_subtitles(tmp_path, name, text, saving, line_end):
    (tmp_path / name).write_bytes(SAVINGS[saving](text.replace("\n", line_end)))
    cues = read_cues(tmp_path / name)
    said = said_in(cues, [(start, start + 1.5) for start in (0, 2.5, 4.5)])
    assert said == ["Hello 你好", "", "A & B"]


@pytest.mark.parametrize("header", ["", "WEBVTT\n\n"])
@pytest.mark.parametrize(
    "speech", ["room\n42", "C:\\new {sic}", "from 0:00:05,000 to 0:00:09,000", "a\u2028b\x85c < 3"]
)
def test_speech_is_kept_whole(tmp_path, header, speech):
    text = f"{header}1\n0:01.5 --> 0:02\n{speech}\n\n2\n00:00:03,000-->00:00:04,000\n{speech}\n"
    (tmp_path / "a.srt").write_bytes(text.encode())
    cues = [(cue.start, cue.end, "\n".join(cue.lines)) for cue in read_cues(tmp_path / "a.srt")]
    assert cues == [(1.5, 2, speech), (3, 4, speech)]


def test_automatic_captions_keep_their_first_line(tmp_path):
    (tmp_path / "a.vtt").write_bytes(b"WEBVTT\n\n00:01.000 --> 00:02.000\n \nhello<c> there</c>\n")
    assert said_in(read_cues(tmp_path / "a.vtt"), [(0, 9)]) == ["hello there"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Just words", "holds no SRT or VTT cue"),
        (b"[Events]\nDialogue: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,Hi", "holds no SRT"),
        (b"caf\xe9", "is not UTF-8"),
        (SRT.replace("04,000 -->", "04,000 ->").encode(), "line 7, should be like"),
    ],
)
def test_unreadable_subtitles_are_named(tmp_path, content, cause):
    (tmp_path / "a.srt").write_bytes(content)
    with pytest.raises(InputError, match=rf"a\.srt,? {cause}"):
        read_cues(tmp_path / "a.srt")


def test_subtitles_are_found_by_name_and_never_guessed(tmp_path):
    for name in ("A.en.vtt", "a.2.srt", "b.srt", "b.de.srt", "c.en.srt", "c.zh-Hans.srt"):
        (tmp_path / name).touch()
    assert [find_subtitles(tmp_path / f"{v}.mp4", None).name for v in "ab"] == ["A.en.vtt", "b.srt"]
    with pytest.raises(InputError, match="several languages"):
        find_subtitles(tmp_path / "c.mp4", None)


def test_metadata_in_a_code_page_is_no_obstacle(tmp_path):
    video = write_video(tmp_path / "a.mp4", [(0, "red"), (1, "red")])
    assert b"VideoHandler" in video.read_bytes()
    video.write_bytes(video.read_bytes().replace(b"VideoHandler", b"Vid\xe9oHandler"))
    assert pictures(video, [0])[0].size == (64, 32)


def test_times_read_as_a_player_shows_them():
    assert list(map(clock, (0, 59.96, 67.5, 3723))) == ["0:00", "1:00", "1:07.5", "1:02:03"]

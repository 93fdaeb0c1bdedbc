"""Seeded properties of the parsers on the question side."""

import contextlib
import json
import re
from pathlib import Path

import msgspec
from hypothesis import assume, example
from hypothesis import strategies as st

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.questions.answers import keys_for
from pytest_qgen.formats.questions.options import Texts, entries_in, without_labels
from pytest_qgen.formats.questions.question import label, lettered
from pytest_qgen.formats.questions.records import decode_records
from pytest_qgen.formats.questions.sets import questions_from
from pytest_qgen.formats.video.subtitles import read_cues
from pytest_qgen.models import LLMResponse, UnreadableReply
from pytest_qgen.models.replies import object_with
from pytest_qgen.probes import read_choice
from pytest_qgen.tools.filter.rewriting import encode_table
from qgen_reference.questions.options import bare
from tests.support.ordinary import JSON_VALUES, SAVINGS, seeded

PATH = Path("my.txt")


def texts(alphabet):
    return st.text(alphabet, min_size=1, max_size=12).map(str.strip).filter(bool)


LINE = texts("aB1. ,;|\t\"'\\[]{}()=杯\u2028\x85")
OPTIONS = st.lists(LINE, min_size=2, max_size=10, unique=True)
PREFIXES = st.sampled_from(["{0}. ", "({0}) ", "{0}: ", "{0}、", "{1}. ", "({1}) "])


def without_prefixes(options):
    return without_labels([options], answers_are_labels=True)[0][0]


@seeded(OPTIONS, PREFIXES, st.randoms())
def test_options_go_by_their_prefixes_in_any_order(options, prefix, rng):
    spelt = [prefix.format(label(n), n + 1) + text for n, text in enumerate(options)]
    assert without_prefixes(rng.sample(spelt, len(spelt))) == options


@seeded(st.lists(st.sampled_from(["", "A. ", "B. ", "D. ", "0. ", "1. ", "2. "]), max_size=5))
@example(["1. ", "2. ", "0. "])
def test_no_option_is_lost_to_odd_prefixes(prefixes):
    found = without_prefixes([f"{prefix}x{n}" for n, prefix in enumerate(prefixes)])
    assert sorted(re.findall(r"x\d", " ".join(found))) == [f"x{n}" for n in range(len(prefixes))]


@seeded(OPTIONS)
def test_options_come_out_of_a_cell_or_a_stem(options):
    numpy = f"[{' '.join(map(repr, options))}]"
    assert (
        entries_in(json.dumps(options)) == entries_in(repr(options)) == entries_in(numpy) == options
    )
    stem = "\n".join(["Why?", *lettered(options)])
    (item,) = questions_from([{"question": stem, "answer": "A"}], answers="letter")
    assert (item.question, item.options) == ("Why?", options)


@seeded(OPTIONS, st.integers(0, 9))
def test_every_reading_finds_the_key(options, key):
    key %= len(options)
    spelt = {"letter": f"({label(key).lower()})", "index0": f"{key}.0", "index1": f"{key + 1}"}
    for reading, answer in (spelt | {"text": options[key]}).items():
        assert keys_for([answer], Texts([], [options], [[]]), reading) == [key]


@seeded(
    st.lists(st.lists(LINE | texts('a\n",'), min_size=3, max_size=3), min_size=1, max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from(list(SAVINGS)),
)
def test_table_is_read_as_it_was_written(rows, delimiter, saving):
    records = [{"question": q, "A": a, "B": b, "answer": "A"} for q, a, b in rows]
    text = encode_table(records, delimiter).lstrip("\ufeff").replace("\r\n", "\n")
    found = decode_records(SAVINGS[saving](text), PATH, {}).rows
    assert [{name: cell.strip() for name, cell in row.items()} for row in found] == records


FIELDS = st.sampled_from(["questions", "Answer", "A", "B", "id", "type", "source_nodes"])
ODD_ITEM = st.fixed_dictionaries(
    {"question": LINE, "options": OPTIONS | JSON_VALUES, "answer": st.just("A") | JSON_VALUES}
).flatmap(lambda item: st.dictionaries(FIELDS, JSON_VALUES, max_size=1).map(item.__or__))


@seeded(st.lists(ODD_ITEM, min_size=1, max_size=3))
def test_odd_items_give_sound_questions_or_a_refusal(items):
    try:
        questions = questions_from(decode_records(json.dumps(items).encode(), PATH, {}).rows)
    except InputError:
        assume(False)
    assert len({q.id for q in questions}) == len(questions)
    assert all(q.key is None or 0 <= q.key < len(q.options) for q in questions)


@seeded(OPTIONS)
def test_lettering_is_undone(options):
    assert list(map(bare, lettered(options))) == [" ".join(text.split()) for text in options]


@seeded(JSON_VALUES, st.sampled_from(["{}", "Here:\n```json\n{}\n```", "<think>{{</think>{} Ok."]))
def test_object_is_found_in_a_reply(value, wrapping):
    assume("think>" not in str(value))
    reply = LLMResponse(wrapping.format(json.dumps({"key": value}, ensure_ascii=False)))
    assert object_with("key", reply) == {"key": value}


@seeded(st.lists(LINE, min_size=1, max_size=4), st.integers(1, 20))
@example(["\ud83d"], 0)
@example(["a", "b]", "c"], 8)
@example(["}1"], 3)
@example(['\\"'], 1)
def test_broken_reply_is_never_taken_for_less(items, cut):
    whole, found = json.dumps({"key": items}), items
    with contextlib.suppress(UnreadableReply):
        found = object_with("key", LLMResponse(whole[: max(0, len(whole) - cut)]))["key"]
        msgspec.json.encode(found)
    assert found == items


@seeded(OPTIONS, st.integers(0, 9), st.sampled_from(["{}", "**{}.**", "The answer is ({})."]))
def test_choice_is_read_and_is_one_of_the_options(options, position, form):
    expected = position if position < len(options) else None
    assert read_choice(form.format(label(position)), options) == expected


@seeded(st.lists(st.lists(LINE, min_size=1, max_size=2), min_size=1, max_size=4), st.booleans())
def test_subtitles_are_read_as_they_were_written(tmp_path, speeches, is_vtt):
    assume("{\\" not in str(speeches))
    blocks = [f"{n}\n1:00:0{n},5 --> 1:01:00,0\n" + "\n".join(s) for n, s in enumerate(speeches)]
    (tmp_path / "a").write_bytes("\n\n".join(["WEBVTT"] * is_vtt + blocks).encode())
    cues = [(cue.start, cue.lines) for cue in read_cues(tmp_path / "a")]
    assert cues == [(3600.5 + n, lines) for n, lines in enumerate(speeches)]

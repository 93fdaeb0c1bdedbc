"""What holds of any text: queries, folding, splitting and windows. The examples are seeded."""

import re
import sqlite3
import unicodedata
from contextlib import closing

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from qgen_reference.memory.index import DIALECTS, IndexedTable
from qgen_reference.memory.text import MOST_PHRASES, phrases, search_text
from qgen_reference.memory.units import pack
from qgen_reference.memory.vectors.embed import windows

seeded = settings(max_examples=100, derandomize=True, deadline=None, database=None)
SYNTAX = ['"', "'", "*", "^", "-", "(", ")", ":", "\\", "\0", " AND ", " NOT ", "NEAR(", "_", ","]
SPACES = [" ", ". ", "。", "\n", "\n\n", "\r\n", "\u2028", "\x85", "\xa0", "\u200b", "\xad"]
WORDS = [
    "Moss",
    "20.04",
    "café",
    "e\u0301",
    "ﬁn",
    "İ",
    "ß",
    "露水",
    "がっ",
    "한글",
    "น้ำ",
    "²",
    "C++",
    "الْكِتَابُ",
    "rs1204567",
    "＂",
]
PIECES = st.sampled_from(SYNTAX + SPACES + WORDS) | st.text(max_size=3)
TEXTS = st.lists(PIECES, max_size=20).map("".join)


def found(version, text, query):
    with closing(sqlite3.connect(":memory:")) as db:
        db.row_factory = sqlite3.Row
        db.execute("CREATE TABLE units (id INTEGER PRIMARY KEY, search_text)")
        db.execute("INSERT INTO units VALUES (1, ?)", (search_text(text),))
        index = DIALECTS[version](db, IndexedTable("units", "units_fts", "id", "true"))
        index.create()
        return [any(index.search([phrase])) for phrase in phrases(query)]


def without_spaces(texts):
    return "".join("".join(texts).split())


@seeded
@given(TEXTS)
@example("a-" * 5000 + " b " * 100 + "露水" * 100)
def test_query_is_a_few_short_phrases_without_syntax(query):
    assert len(phrases(query)) <= MOST_PHRASES + 1
    for tokens in (phrase.split(" ") for phrase in phrases(query)):
        assert len(tokens) <= MOST_PHRASES
        assert all(re.fullmatch(r"[a-z0-9\x80-\U0010ffff]+", token) for token in tokens)


@seeded
@given(TEXTS)
@example("wet\0 moss ᏣᎳᎩ")
def test_text_is_found_by_each_of_its_own_phrases(text):
    assert found(4, text, text) == found(5, text, text) == [True] * len(phrases(text))


@seeded
@given(TEXTS, TEXTS)
def test_both_dialects_find_the_same(text, query):
    assert found(4, text, query) == found(5, text, query)


@seeded
@given(TEXTS)
def test_folding_leaves_only_words_beyond_ascii_and_no_letter_case(text):
    assert all(c.isascii() or unicodedata.category(c)[0] in "LMN" for c in search_text(text))
    assert phrases(text.upper()) == phrases(text)


@seeded
@given(TEXTS, st.sampled_from(["NFC", "NFD"]))
def test_composed_and_decomposed_letters_are_the_same_words(text, form):
    assert phrases(unicodedata.normalize(form, text)) == phrases(text)


@seeded
@given(st.lists(TEXTS.map(str.strip).filter(bool), max_size=5), st.integers(1, 40))
def test_parts_fit_and_hold_every_character_in_order(paragraphs, size):
    parts = pack(paragraphs, lambda text: len(text) <= size)
    assert all(0 < len(part.strip()) == len(part) <= size for part in parts)
    assert without_spaces(parts) == without_spaces(paragraphs)
    assert all(any(p in part for part in parts) for p in paragraphs if len(p) <= size)


@seeded
@given(TEXTS, st.integers(1, 12))
def test_windows_fit_and_hold_every_character_in_order(text, most):
    cut = windows(text, most)
    assert without_spaces(cut) == without_spaces(text)
    for window in cut:
        assert 0 < len(window.split()) <= most
        assert sum(not c.isascii() for c in without_spaces(window)) <= most
        assert windows(window, most) == [window]


@pytest.mark.parametrize("most", [0, 1])
def test_splitting_ends_at_single_characters(most):
    assert windows("露水 a", most) == ["露", "水", "a"]

import json

import pytest

from pytest_qgen.models import LLMResponse, UnreadableReply
from pytest_qgen.models.replies import list_under
from qgen_reference.questions.options import bare
from qgen_reference.questions.profiles.stepwise import subject_and_verb


@pytest.mark.parametrize(
    "text",
    [
        'You asked for {"items": ["..."]}, so: {"items": ["a {b", "c]"]}',
        'The template opened the thought.</think>{"items": ["a {b", "c]"]} {"note": 1}',
        '```json\n{"items": ["a {b", "c]"]\n```',
        '{items: ["a {b", "c]"], "why": {"nested": true}}',
    ],
)
def test_the_answer_is_found(text):
    assert list_under("items", LLMResponse(text)) == ["a {b", "c]"]


def test_no_truncation_passes_for_a_shorter_list():
    whole = json.dumps({"items": ["waves", 0.25, "runs off", 0.875]})
    for length in range(len(whole) - 1):
        with pytest.raises(UnreadableReply):
            list_under("items", LLMResponse(whole[:length]))


@pytest.mark.parametrize("text", ['{"items": "a, b"}', '{"items": ' + "[" * 9999 + "]}"])
def test_other_shapes_are_refused(text):
    with pytest.raises(UnreadableReply):
        list_under("items", LLMResponse(text))


@pytest.mark.parametrize("option", ["A. runs", "(b) runs", "C) runs", " D.runs", "12. runs\n"])
def test_prefix_is_dropped(option):
    assert bare(option) == "runs"


@pytest.mark.parametrize("text", ["C opens a tin", "A man runs", "2.5 litres", "A.M. radio"])
def test_first_word_is_no_prefix(text):
    assert bare(text) == text


@pytest.mark.parametrize(
    ("sentence", "subject"),
    [
        (" large grey rabbit is seen sitting", "the large grey rabbit is"),
        ("young man's hand pours water from a bottle", "the young man's hand is"),
        ("close up of three plastic bottles with blue caps", "the three plastic bottles are"),
        ("close-up shows a glass standing on a", "the glass is"),
        ("man and a woman are playing", "the man and a woman are"),
    ],
)
def test_subject_of_a_small_models_sentence(sentence, subject):
    assert " ".join(subject_and_verb(sentence)) == subject

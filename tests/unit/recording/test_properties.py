"""Seeded properties of the stored forms."""

import json
import re
from pathlib import Path

import yaml
from hypothesis import example
from hypothesis import strategies as st

from pytest_qgen.formats.file_names import is_safe
from pytest_qgen.formats.yaml_text import parse_yaml
from pytest_qgen.models import HttpRequest, HttpResponse
from pytest_qgen.recording.location import file_name
from pytest_qgen.recording.matching import request_key
from pytest_qgen.recording.storage import as_yaml
from pytest_qgen.recording.stored_request import Address, stored_request
from pytest_qgen.recording.stored_response import body_of, stored_response
from tests.support.ordinary import JSON_VALUES, seeded

EVENTS = st.lists(st.dictionaries(st.sampled_from(["text", "index", "a"]), JSON_VALUES), max_size=5)


@seeded(EVENTS)
def test_any_stream_replays_as_it_came(events):
    body = "".join(f"data: {json.dumps(event)}\n\n" for event in events).encode()
    assert body_of(stored_response(HttpResponse(body=body), "POST", is_model=True)) == body


def key_of(body, **spelling):
    data = json.dumps(body, **spelling).encode()
    request = HttpRequest("POST", "http://model.invalid/", {}, data)
    return request_key(stored_request(request, Address("", "/"), ""))


@seeded(JSON_VALUES, JSON_VALUES)
def test_request_key_follows_the_meaning_alone(one, other):
    body = {"z": one, "a": 1.0}
    respelt = key_of({"a": 1, "z": one}, indent=1, ensure_ascii=False)
    assert key_of(body) == respelt
    if one != other:
        assert key_of(body) != key_of(body | {"z": other})


@seeded(JSON_VALUES | st.text("a \n\r\t#:-\x85\u2028\ufeff"))
@example("a\x85b")
def test_cassette_yaml_is_read_as_it_was_written(value):
    assert parse_yaml(as_yaml([value]), Path("a.yaml"), yaml.SafeLoader) == [value]


@seeded(st.text("a./\\:杯 "), st.text("a./\\:杯 "))
@example("aux.csv", "aux")
def test_cassette_names_are_safe_and_distinct(one, other):
    assert is_safe(file_name(one))
    assert re.fullmatch(r"[\w.-]+", file_name(one), re.ASCII)
    assert (file_name(one) == file_name(other)) == (one == other)

"""A spoiled reply is one that the stock client reads, and `spoil_each_call` tries every call."""

import contextlib
import json
import math
import threading
from concurrent.futures import ThreadPoolExecutor

import openai
import pytest

from pytest_qgen.formats.http import HttpResponse
from pytest_qgen.models import FakeApi, FakeVLM, apis, tool_call
from pytest_qgen.models.apis.base import json_response
from pytest_qgen.spoiling import spoiled_forms
from tests.unit.models.conversations import URLS, post, request_to


@pytest.fixture
def ask(model_server, fake_vlm):
    fake_vlm.answer(lambda call: 0.75 if call.prompt == "yes?" else {call.prompt: "somersault"})
    with openai.OpenAI(max_retries=0) as client:
        yield lambda prompt, **fields: client.chat.completions.create(
            model="m", messages=[{"role": "user", "content": prompt}], **fields
        )


def test_stream_is_spoiled_as_a_stream(ask, spoil_each_call):
    def job():
        choices = [chunk.choices[0] for chunk in ask("a", stream=True)]
        return "".join(c.delta.content or "" for c in choices), choices[-1].finish_reason

    runs = spoil_each_call(job, bool, ["cut_off"])
    assert {run.result for run in runs} == {('{"a": "somersau', "length")}


def test_logprobs_become_nan(ask, spoil_each_call):
    def job():
        return ask("yes?", logprobs=True, max_tokens=1).choices[0].logprobs.content[0].logprob

    with pytest.raises(AssertionError, match="nan in call 1, once: the check refuses nan"):
        spoil_each_call(job, math.isfinite, ["nan"])


def test_each_call_of_many_threads_is_spoiled_once_and_the_model_is_asked_only_once(
    ask, fake_vlm, spoil_each_call
):
    def job():
        with ThreadPoolExecutor(6) as pool:
            return [reply.choices[0].message.content for reply in pool.map(ask, "abcdef")]

    runs = [run for run in spoil_each_call(job, bool, ["empty"]) if run.extent == "once"]
    assert sorted(run.result.index("") for run in runs) == list(range(6))
    assert [run.result.count("") for run in runs] == [1] * 6
    assert len(fake_vlm.calls) == 6


def test_nothing_to_spoil_is_no_pass(ask, spoil_each_call):
    with pytest.raises(AssertionError, match="made no call"):
        spoil_each_call(lambda: 1, bool)
    with pytest.raises(AssertionError, match="none was tried"):
        spoil_each_call(lambda: ask("a"), bool, ["nan"])
    with pytest.raises(AssertionError, match="although no reply was spoiled"):
        spoil_each_call(lambda: ask("a"), lambda result: False)
    with pytest.raises(ValueError, match="unknown fault 'cut'"):
        spoil_each_call(lambda: ask("a"), bool, ["cut"])


def spoiled(fault, reply, api="chat", stream=False):
    """What each form of the fault makes of a scripted reply."""
    fake, request = FakeVLM(), request_to(api, stream=stream)
    fake.queue(reply)
    forms = spoiled_forms(fault, request, FakeApi(fake)(request))
    return [apis.completion_of(request, form.response).choices[0] for form in forms]


def texts(fault, reply, *how):
    return [choice.text for choice in spoiled(fault, reply, *how)]


@pytest.mark.parametrize("api", URLS)
@pytest.mark.parametrize("stream", [False, True])
def test_each_api_is_spoiled_in_its_own_form(api, stream):
    (cut,) = spoiled("cut_off", "A grater.", api, stream)
    assert (cut.text, cut.finish) == ("A grat", "length")
    assert texts("empty", "A grater.", api, stream) == [""]
    (refused,) = spoiled("refused", {"a": 1}, api, stream)
    assert "unable" in refused.refusal + refused.text or refused.finish == "content_filter"
    called = spoiled("nan", tool_call("weather", {"scores": [1, 0.5]}), api, stream)
    found = [choice.tool_calls[0].arguments for choice in called]
    assert found == ['{"scores": [NaN, 0.5]}', '{"scores": [NaN, NaN]}']
    (cut,) = spoiled("cut_off", tool_call("weather", {"a": "Bergen"}), api, stream)
    assert cut.tool_calls[0].arguments.startswith('{"a": "Berg')
    assert "Bergen" not in cut.tool_calls[0].arguments


def test_spoiled_reply_keeps_its_other_fields():
    sound = {"choices": [{"message": {"content": "a"}}], "usage": {"cost": 2}, "provider": "p"}
    (form,) = spoiled_forms("empty", request_to("chat"), json_response(sound))
    assert json.loads(form.response.body).items() >= {"provider": "p", "usage": {"cost": 2}}.items()


@pytest.mark.parametrize("stream", [False, True])
def test_careless_code_is_caught_with_the_responses_api(
    model_server, fake_vlm, spoil_each_call, stream
):
    def job():
        reply = client.responses.create(model="m", input="What?", stream=stream)
        return (list(reply)[-1].response if stream else reply).output_text

    fake_vlm.queue("A grater.")
    with openai.OpenAI(max_retries=0) as client, pytest.raises(AssertionError, match="'A grat'"):
        spoil_each_call(job, lambda text: text.endswith("."))


@pytest.mark.parametrize("options", [{"encoding_format": "float"}, {}])
def test_nan_reaches_an_embedding(model_server, spoil_each_call, options):
    def job():
        return sum(client.embeddings.create(model="m", input="x", **options).data[0].embedding)

    with openai.OpenAI() as client, pytest.raises(AssertionError, match="nan in call 1"):
        spoil_each_call(job, math.isfinite, ["nan"])


@pytest.mark.parametrize(
    "vectors", [{"embeddings": [[0.5, 1]]}, {"embeddings": [{"values": [0.5, 1]}]}]
)
def test_nan_reaches_the_embeddings_of_other_apis(vectors):
    (form,) = spoiled_forms("nan", post("http://localhost/api/embed", {}), json_response(vectors))
    assert b"[NaN, 1]" in form.response.body


@pytest.mark.parametrize(
    ("text", "expected"),
    [("7", ["NaN"]), ("Score: 8/10", ["Score: NaN/10"]), ("1. two dogs\n2. 3 cats", [])],
)
def test_only_a_number_that_is_a_value_becomes_nan(text, expected):
    assert texts("nan", text) == expected


def test_prose_replaces_only_a_reply_that_has_a_form():
    assert texts("prose", "A man is running.") == texts("refused", "A man.", "ollama") == []
    assert len(texts("prose", "running\njumping")) == 1


def test_reply_of_another_api_is_spoiled_as_bytes():
    exchange = post("http://localhost/model/m/converse", {}), HttpResponse(body=b"abcd")
    assert spoiled_forms("cut_off", *exchange)[0].response.body == b"ab"
    assert spoiled_forms("refused", *exchange) == spoiled_forms("nan", *exchange) == []


@pytest.mark.parametrize("swallowed", [0, 1, 2])
def test_endless_loop_is_ended_even_if_it_swallows_the_stop(ask, spoil_each_call, swallowed):
    """Python itself drops an exception that arrives in a `__del__`."""
    threads, test_over = [], threading.Event()

    def insist():
        while not test_over.is_set():
            with contextlib.suppress(Exception):
                return ask("a")

    def job():
        threads.append(threading.current_thread())
        for _ in range(swallowed):
            with contextlib.suppress(BaseException):
                return insist()
        return insist()

    try:
        with pytest.raises(AssertionError, match="had not ended after 221 calls"):
            spoil_each_call(job, lambda reply: True, ["500"])
        assert not threads[-1].is_alive()
    finally:
        test_over.set()

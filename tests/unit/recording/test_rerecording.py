"""Recording again changes no more lines than it must, and loses no paid reply."""

import contextlib
import difflib
import itertools
import json
import random
import uuid

import pytest
import requests

from pytest_qgen.models import HttpResponse
from pytest_qgen.recording.cassette import Options
from tests.support.web import Stopped


def provider(answer=str.upper):
    """Each reply has ids, times and headers of its own, and each stream its own cuts."""

    def respond(request):
        text, id_ = answer(request.json["input"]), uuid.uuid4().hex
        head = {"id": f"chatcmpl-{id_}", "created": random.randrange(10**9)}
        headers = {"x-request-id": id_[::-1], "openai-processing-ms": str(random.random())}
        if request.json.get("stream"):
            cuts = [0, *sorted(random.sample(range(1, len(text)), random.randint(1, 3))), None]
            deltas = ({"content": text[a:b]} for a, b in itertools.pairwise(cuts))
            body = "".join(f"data: {json.dumps(head | {'delta': d})}\n\n" for d in deltas)
            return HttpResponse(200, headers, body.encode())
        message = {"content": text, "tool_calls": [{"id": f"call_{id_}"}]}
        reply = head | {"choices": [{"message": message}], "timings": {"ms": random.random()}}
        return HttpResponse(200, headers, json.dumps(reply).encode())

    return respond


@pytest.fixture
def ask(site):
    site.respond = provider()

    def ask(text, **more):
        reply = requests.post(f"{site.url}/chat/completions", json={"input": text, **more})
        return reply.text if more.get("stream") else reply.json()["choices"][0]["message"]

    return ask


def changed_lines(old, new):
    lines = difflib.ndiff(old.splitlines(), new.splitlines())
    return [line for line in lines if line.startswith(("+ ", "- "))]


@pytest.mark.parametrize("mode", ["all", "rewrite"])
def test_same_answers_change_no_line(cassettes, site, ask, mode):
    def test(order):
        ask("then", tool_call_id=ask("first")["tool_calls"][0]["id"])
        ask("one long stream", stream=True)
        for text in order:
            ask(text)

    with cassettes.recording():
        test("aba")
    before = cassettes.text
    with cassettes.run(mode):
        test("baa")
    assert len(site.requests) == 12
    assert cassettes.text == before


@pytest.mark.parametrize("streams", [False, True])
@pytest.mark.parametrize("mode", ["new_episodes", "rewrite"])
def test_edit_changes_only_its_prompt_and_its_answer(cassettes, ask, mode, streams):
    texts = []
    for verb in ("grade", "judge"):
        with cassettes.run(mode, options=Options(prune=True)):
            ask("before"), ask(f"{verb} it", stream=streams), ask("after")
        texts.append(cassettes.text)
    changed = [
        line for line in changed_lines(*texts) if "parts" not in line and "times" not in line
    ]
    assert len(changed) == 4
    assert all("grade" in line.lower() or "judge" in line.lower() for line in changed)
    assert "chatcmpl" not in "".join(changed)


@pytest.mark.parametrize("changes", ["first", "then"])
def test_id_that_a_later_request_names_still_leads_to_it(cassettes, site, ask, changes):
    def test():
        call = ask("first")["tool_calls"][0]["id"]
        return ask("then", note=f"Result of {call}.")["content"]

    with cassettes.recording():
        test()
    site.respond = provider(lambda text: "new" if text == changes else text.upper())
    with cassettes.run("rewrite"):
        live = test()
    with cassettes.run():
        assert test() == live


def test_id_of_another_service_is_its_answer(cassettes, site):
    site.respond = lambda request: HttpResponse(body=json.dumps({"id": uuid.uuid4().hex}).encode())
    for mode in ("once", "rewrite"):
        with cassettes.run(mode):
            live = requests.post(site.url).json()
    with cassettes.run():
        assert requests.post(site.url).json() == live


@pytest.mark.parametrize("stopped", ["rewrite", "all"])
@pytest.mark.parametrize("resumed", ["once", "new_episodes", "rewrite"])
def test_replies_of_an_interrupted_recording_are_used(cassettes, site, ask, stopped, resumed):
    site.respond = provider(lambda text: f"{text}{len(site.requests)}")
    with cassettes.recording():
        ask("a"), ask("a"), ask("b"), ask("c")
    with contextlib.suppress(KeyboardInterrupt), cassettes.run(stopped):
        ask("a"), ask("a"), ask("b")
        raise KeyboardInterrupt
    for mode in (resumed, "none"):
        with cassettes.run(mode):
            got = [ask(text)["content"] for text in "aabc"]
        assert got == ["a5", "a6", "b7", "c8" if resumed == "rewrite" else "c4"]


def test_one_more_of_the_same_request_is_resumed_as_the_next(cassettes, site, ask):
    site.respond = provider(lambda text: f"{text}{len(site.requests)}")
    with cassettes.recording():
        ask("a")
    with contextlib.suppress(KeyboardInterrupt), cassettes.run("new_episodes"):
        ask("a"), ask("a")
        raise KeyboardInterrupt
    with cassettes.recording():
        assert [ask("a")["content"], ask("a")["content"]] == ["a1", "a2"]


def test_unwritable_cassette_is_told_before_any_call(cassettes, site, ask, tmp_path):
    (tmp_path / "file").touch()
    cassettes.location = type(cassettes.location)(tmp_path / "file" / "module", "test")
    with pytest.raises(Stopped, match="cannot be written: Not a dir"), cassettes.recording():
        ask("a")
    assert site.requests == []

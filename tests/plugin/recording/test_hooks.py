"""The recorder's two hooks, and `spoil_each_call` on top of them."""

import pytest

HOOKED = """
import asyncio, json, os, urllib.request
import aiohttp, httpx, pytest
from pytest_qgen.plugin.state import state_of
from pytest_qgen.models import HttpResponse

def by_urllib(url, body):
    return urllib.request.urlopen(url, json.dumps(body).encode()).read()

def by_httpx(url, body):
    return httpx.post(url, json=body).content

def by_aiohttp(url, body):
    async def send():
        async with aiohttp.ClientSession() as session, session.post(url, json=body) as reply:
            return await reply.read()
    return asyncio.run(send())

@pytest.mark.layer_b
def test_it(request):
    send, url = globals()["by_" + os.environ["LIBRARY"]], os.environ["OWN_URL"]
    if os.environ["LIBRARY"] == "httpx" and not url:
        url = request.getfixturevalue("model_server").url
    seen = []

    def ask(text):
        return send(f"{url}/chat/completions", {"messages": [{"role": "user", "content": text}]})

    def before(request):
        seen.append(text := request.json["messages"][0]["content"])
        return HttpResponse(body=b"from before") if text == "A" else None

    def after(request, response):
        assert b"reply 1 to B" in response.body
        return HttpResponse(body=b"from after")

    with state_of(request.node).gateway.hooked(before, after):
        assert [ask("A"), ask("B")] == [b"from before", b"from after"]
    assert b"reply 2 to C" in ask("C")
    assert seen == ["A", "B"]
"""


@pytest.mark.parametrize("route", ["urllib", "httpx", "aiohttp", "model_server"])
def test_hooks_see_each_call_once_and_change_nothing_that_is_saved(
    project, live, monkeypatch, route
):
    monkeypatch.setenv("LIBRARY", "httpx" if route == "model_server" else route)
    monkeypatch.setenv("OWN_URL", "" if route == "model_server" else live.url)
    project.makepyfile(HOOKED)
    project.runpytest("--record-mode=once").assert_outcomes(passed=1)
    project.runpytest().assert_outcomes(passed=1)
    assert [request.prompt for request in live.requests] == ["B", "C"]
    (cassette,) = project.path.rglob("*.yaml")
    assert "from " not in cassette.read_text()


def test_spoiled_runs_cost_no_call(project, live):
    project.makepyfile("""
        import openai, pytest

        @pytest.mark.layer_b
        def test_it(model_server, spoil_each_call):
            client = openai.OpenAI(max_retries=0)

            def ask():
                messages = [{"role": "user", "content": "Question"}]
                reply = client.chat.completions.create(model="m", messages=messages)
                return reply.choices[0].message.content

            with pytest.raises(AssertionError, match="empty in call 1"):
                spoil_each_call(ask, bool, ["429", "empty"])
    """)
    project.runpytest("--record-mode=once").assert_outcomes(passed=1)
    project.runpytest().assert_outcomes(passed=1)
    assert len(live.requests) == 1


def test_recording_of_a_test_that_judged_nothing_is_saved(project, live):
    project.makepyfile("""
        import pytest
        from pytest_qgen.contracts.marks import judged_nothing

        @pytest.mark.layer_b
        async def test_it(vlm, request):
            await vlm.chat([{"role": "user", "content": "A"}])
            judged_nothing(request, "no news")
    """)
    project.runpytest("--record-mode=once").assert_outcomes(skipped=1)
    project.runpytest().assert_outcomes(skipped=1)
    assert len(live.requests) == 1

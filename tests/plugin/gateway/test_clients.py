"""In layer A a fake answers any client, or the test fails. The provider gets nothing."""

import os

import openai  # noqa: F401 (once, and not in each run of pytester)
import pytest

from tests.plugin.gateway.conftest import KEY

LIBRARIES = """
import asyncio, http.client, json, os, urllib.parse
import aiohttp, app, httpx, openai, pytest, requests
from pytest_qgen.models import BrokenStream, HttpError, Stall

URL = os.environ["OPENAI_BASE_URL"].replace("127.0.0.1", os.environ["HOST"])
CHAT = URL + "/chat/completions"
client, session = openai.OpenAI(base_url=URL, max_retries=0), requests.Session()
async_client = openai.AsyncOpenAI(base_url=URL, max_retries=0)

def said(reply):
    return reply["choices"][0]["message"]["content"]

def by_openai(timeout=30):
    return said(client.chat.completions.create(**app.body("q"), timeout=timeout).to_dict())

def by_uvloop(timeout=30):
    call = async_client.chat.completions.create(**app.body("q"), timeout=timeout)
    return said(pytest.importorskip("uvloop").run(call).to_dict())

def by_requests(timeout=30):
    return said(session.post(CHAT, json=app.body("q"), timeout=timeout).json())

def by_aiohttp(timeout=30):
    async def send():
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(timeout)) as own:
            async with own.post(CHAT, json=app.body("q")) as reply:
                assert str(reply.url) == CHAT
                return said(await reply.json())
    return asyncio.run(send())

each_client = pytest.mark.parametrize("ask", [by_openai, by_uvloop, by_requests, by_aiohttp])
"""


@pytest.fixture(params=["127.0.0.1", "provider.test"])
def host(request, monkeypatch):
    monkeypatch.setenv("HOST", request.param)


@pytest.mark.usefixtures("host")
def test_fake_alone_answers_each_client_with_its_faults(project, paid):
    project.makepyfile(f"""{LIBRARIES}
@pytest.mark.layer_a
@each_client
def test_it(fake_vlm, ask):
    fake_vlm.queue("scripted", HttpError(429), Stall(60), Stall(0), BrokenStream("half"))
    assert ask() == "scripted"
    for timeout in (30, 0.05, 30, 30):
        with pytest.raises(Exception):
            ask(timeout)

    async def later(call):
        await asyncio.sleep(0)
        return "awaited"

    fake_vlm.answer(later)
    assert ask() == "awaited"
""")
    project.runpytest().assert_outcomes(passed=4)
    assert paid.requests == []


@pytest.mark.usefixtures("host")
def test_call_without_a_fake_fails_even_on_an_open_connection(project, paid):
    project.makepyfile(f"""{LIBRARIES}
def test_unmarked():
    assert by_openai() == by_requests() == "live q"

@pytest.mark.layer_a
@each_client
def test_marked(ask):
    try:
        ask()
    except BaseException:
        pass

def test_unmarked_again():
    assert by_openai() == by_requests() == "live q"
""")
    result = project.runpytest()
    result.assert_outcomes(passed=2, failed=4)
    result.stdout.fnmatch_lines(["POST /v1/chat/completions to * was stopped. *fake_vlm*"])
    assert len(paid.requests) == 4


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_proxy_on_loopback_is_no_way_out(project, paid, monkeypatch, scheme):
    monkeypatch.setenv(f"{scheme}_proxy", paid.url.removesuffix("/v1"))
    monkeypatch.setenv("no_proxy", "")
    project.makepyfile(f"""
        import app, httpx, pytest, requests, socket

        pytestmark, URL = pytest.mark.layer_a, "{scheme}://provider.test/v1"

        def test_faked(fake_vlm):
            fake_vlm.answer(lambda call: "scripted")
            assert app.ask(base=URL) == "scripted"
            for library in (httpx, requests):
                reply = library.post(URL + "/chat/completions", json=app.body("q"))
                assert "scripted" in reply.text

        @pytest.mark.parametrize("line", [b"CONNECT a.test:443", b"GET http://a.test/"])
        def test_by_hand(line):
            with socket.create_connection(("127.0.0.1", {paid.server_port})) as proxy:
                proxy.sendall(line + b" HTTP/1.1\\r\\n\\r\\n")
    """)
    project.runpytest("-Werror").assert_outcomes(passed=1, failed=2)
    assert paid.requests == []


def test_what_is_no_model_or_the_tests_own_keeps_working(project, paid):
    paid.reply = lambda request: {"hits": 3}
    project.makepyfile(f"""
        import app, httpx, pytest, requests, respx, urllib.error
        from tests.support.server import ModelServer

        pytestmark = pytest.mark.layer_a

        @pytest.fixture(scope="session")
        def own():
            with ModelServer() as server:
                yield server

        def test_search_engine(fake_vlm):
            assert requests.post("{paid.url}/_search", json={{}}).json() == {{"hits": 3}}

        @pytest.mark.parametrize("turn", [1, 2])
        def test_own_server(own, fake_vlm, turn):
            assert app.ask(base=own.url) == f"reply {{turn}} to q"

        def test_respx(respx_mock):
            respx_mock.get("https://provider.test/").respond(text="mocked")
            assert httpx.get("https://provider.test/").text == "mocked"

        def test_server_that_is_not_up_yet():
            import socket
            with socket.socket() as deaf, pytest.raises(urllib.error.URLError):
                deaf.bind(("127.0.0.1", 0))
                urllib.request.urlopen(f"http://127.0.0.1:{{deaf.getsockname()[1]}}/health")

        @pytest.mark.layer_a(allow_hosts=["provider.test"])
        def test_allowed():
            with pytest.raises(KeyError, match="choices"):
                app.ask(base="{paid.url}".replace("127.0.0.1", "provider.test"))
    """)
    project.runpytest().assert_outcomes(passed=6)
    assert [request.path for request in paid.requests] == ["/v1/_search", "/v1/chat/completions"]
    assert paid.requests[1].headers["authorization"] == f"Bearer {KEY}"


def test_client_that_a_marked_test_has_built_gets_its_key_back(project, paid):
    project.makepyfile(f"""
        import app, functools, openai, pytest

        cached = functools.cache(openai.OpenAI)

        def ask():
            return cached().chat.completions.create(**app.body("q"))

        @pytest.mark.layer_a
        def test_first():
            assert "{KEY}" not in (app.key(), cached().api_key)

        @pytest.mark.layer_b
        def test_recording():
            assert ask() and app.key() == "{KEY}"

        def test_unmarked():
            assert ask() and app.key() == "{KEY}"
    """)
    project.runpytest("--record-mode=once").assert_outcomes(passed=3)
    assert [request.headers["authorization"] for request in paid.requests] == [f"Bearer {KEY}"] * 2
    assert os.environ["OPENAI_API_KEY"] == KEY


@pytest.mark.parametrize("where", ["conftest", "test_it"])
def test_client_is_built_at_import_without_a_key(project, paid, monkeypatch, where):
    monkeypatch.delenv("OPENAI_API_KEY")
    project.makepyfile(
        mine="import openai, os\nclient, key = openai.OpenAI(), os.environ['OPENAI_API_KEY']",
        conftest="import mine" if where == "conftest" else "",
        test_it="""
            import app, mine, os, pytest

            assert "OPENAI_API_KEY" not in os.environ  # So load_dotenv() would still set it.

            @pytest.mark.layer_a
            def test_it(fake_vlm):
                fake_vlm.queue("scripted")
                assert mine.client.chat.completions.create(**app.body("q")).choices

            @pytest.mark.skipif(not os.getenv("OPENAI_API_KEY"), reason="no key")
            def test_live():
                app.ask()
        """,
    )
    project.runpytest().assert_outcomes(passed=1, skipped=1)
    assert paid.requests == []


def test_project_without_markers_gets_no_placeholder(project, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    project.makepyfile(test_it="import os\nos.environ['OPENAI_API_KEY']")
    project.runpytest().stdout.fnmatch_lines(["E * KeyError: 'OPENAI_API_KEY'"])


@pytest.mark.parametrize(
    ("script", "outcome", "said"),
    [
        ("fake_vlm.queue('a')", "failed", "The fake model has a script, but was never asked."),
        (
            "fake_vlm.inject('!', after=1); fake_vlm.queue('a'); app.ask()",
            "failed",
            "*never fired*",
        ),
        ("fake_vlm.queue('a', 'b'); app.ask()", "passed", "*1 of its replies left over*"),
        ("app.try_to_ask()", "failed", "The fake model has no reply left*"),
    ],
)
def test_script_that_did_not_happen(project, script, outcome, said):
    project.makepyfile(f"import app, pytest\n@pytest.mark.layer_a\ndef test_it(fake_vlm): {script}")
    result = project.runpytest()
    result.assert_outcomes(**{outcome: 1})
    result.stdout.fnmatch_lines([said])

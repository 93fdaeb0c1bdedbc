"""The gateway reaches as far as the test does: children, threads, imports and shared fixtures."""

import multiprocessing
import os
import urllib.request

import pytest

from tests.plugin.gateway.conftest import KEY

CHILDREN = """
import multiprocessing, os, subprocess, sys
import app, pytest

def by_pool(method):
    def run(function):
        with multiprocessing.get_context(method).Pool(1) as pool:
            return pool.apply_async(function, ["q"]).get(60)
    return run

def by_subprocess(*flags, **options):
    def run(function):
        code = f"import app; print(app.{function.__name__}('q'))"
        command = [sys.executable, *flags, "-c", code]
        return subprocess.check_output(command, text=True, **options).strip()
    return run

def by_shell(function):
    os.system(f'"{sys.executable}" -c "import app; print(app.{function.__name__}())" > said.txt')
    with open("said.txt") as said:
        return said.read().strip()

WAYS = {method: by_pool(method) for method in multiprocessing.get_all_start_methods()} | {
    "subprocess": by_subprocess(),
    "own environment": by_subprocess(env=dict(os.environ)),
    "shell": by_shell,
    "other program": by_subprocess("-S"),  # Without `site`, Python cannot join.
}
each_way = pytest.mark.parametrize("way", WAYS)
"""
WAYS = len(multiprocessing.get_all_start_methods()) + 4


def test_children_are_answered_by_the_script_and_never_see_the_key(project, paid):
    project.makepyfile(f"""{CHILDREN}
def test_unmarked_starts_the_fork_server():
    assert WAYS.get("forkserver", WAYS["spawn"])(app.key) == "{KEY}"

@pytest.mark.layer_a
@each_way
def test_faked(fake_vlm, way):
    fake_vlm.queue("scripted")
    assert WAYS[way](app.try_to_ask) == "scripted"
    assert WAYS[way](app.key).startswith("placeholder")

@pytest.mark.layer_a
@each_way
def test_miss_is_swallowed(way):
    WAYS[way](app.try_to_ask)

def test_unmarked_is_left_alone():
    assert WAYS.get("forkserver", WAYS["spawn"])(app.ask) == "live q"
""")
    project.runpytest_subprocess().assert_outcomes(passed=WAYS + 2, failed=WAYS)
    assert len(paid.requests) == 1


def test_children_record_and_replay(project, paid):
    project.makepyfile(f"""{CHILDREN}
@pytest.mark.layer_b
@each_way
def test_it(way):
    assert WAYS[way](app.try_to_ask) == "live q"
""")
    project.runpytest_subprocess("--record-mode=once").assert_outcomes(passed=WAYS)
    project.runpytest_subprocess().assert_outcomes(passed=WAYS)
    sent = [request.headers["authorization"] for request in paid.requests]
    assert sent == [f"Bearer {KEY}"] * WAYS
    assert not any(KEY in path.read_text() for path in project.path.rglob("*.yaml"))


def test_other_program_meets_a_proxy(project, paid):
    project.makepyfile(
        tunnel="""
            import http.client, os, sys
            proxy = http.client.HTTPConnection(os.environ["https_proxy"].removeprefix("http://"))
            proxy.set_tunnel("provider.test", int(sys.argv[1]))
            proxy.request("POST", "/v1/chat/completions", b'{"messages": [{"content": "q"}]}')
            assert b"live q" in proxy.getresponse().read()
        """,
        test_it=f"""
            import pytest, subprocess, sys

            def run(*arguments):
                return subprocess.run([sys.executable, "-S", *arguments], capture_output=True)

            @pytest.mark.layer_a
            def test_url_of_its_own(fake_vlm):
                fake_vlm.queue("scripted")
                code = "import app; print(app.ask(base='{paid.url}'))"
                assert b"scripted" in run("-c", code).stdout

            @pytest.mark.layer_a
            def test_tunnel():
                run("tunnel.py", "{paid.server_port}")

            @pytest.mark.layer_a(allow_hosts=["provider.test"])
            def test_allowed_tunnel():
                assert run("tunnel.py", "{paid.server_port}").returncode == 0
        """,
    )
    result = project.runpytest()
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["A connection to provider.test was stopped. *another program*"])
    assert len(paid.requests) == 1


def test_child_joins_through_a_copy_of_the_environment(project, paid):
    project.makepyfile("""
        import os, pytest, sys

        @pytest.mark.layer_a
        def test_it():
            os.spawnve(os.P_WAIT, sys.executable, [sys.executable, "app.py"], os.environ)
    """)
    project.runpytest().assert_outcomes(failed=1)
    assert paid.requests == []


@pytest.mark.parametrize("layer", ["layer_a", "layer_b"])
@pytest.mark.parametrize("later", ["layer_a", "layer_b", "filterwarnings('default')"])
def test_thread_that_was_left_behind_sends_nothing(project, paid, layer, later):
    project.makepyfile(f"""
        import app, pytest, threading

        go, said = threading.Event(), []
        thread = threading.Thread(target=lambda: said.append(go.wait() and app.try_to_ask()))

        @pytest.mark.{layer}
        def test_leaves_it():
            thread.start()

        @pytest.mark.{later}
        def test_later(fake_vlm):
            go.set()
            thread.join()
            assert (said, fake_vlm.calls) == ([None], [])
    """)
    project.runpytest("--record-mode=once").assert_outcomes(passed=2)
    assert paid.requests == []


def test_workers_that_are_kept_serve_whoever_gives_them_work(project, paid):
    project.makepyfile("""
        import app, asyncio, functools, pytest, queue, threading
        from concurrent.futures import ThreadPoolExecutor

        @functools.cache
        def workers():
            loop, jobs, results = asyncio.new_event_loop(), queue.Queue(), queue.Queue()
            work = lambda: [results.put(app.try_to_ask(job)) for job in iter(jobs.get, None)]
            for target in (loop.run_forever, work):
                threading.Thread(target=target, daemon=True).start()
            return ThreadPoolExecutor(1), loop, jobs, results

        def ask_each():
            async def ask():
                return app.ask()

            pool, loop, jobs, results = workers()
            jobs.put("q")
            futures = [pool.submit(app.ask), asyncio.run_coroutine_threadsafe(ask(), loop)]
            return {results.get(), *(future.result() for future in futures)}

        @pytest.mark.layer_a
        @pytest.mark.parametrize("reply", "ab")
        def test_marked(fake_vlm, reply):
            fake_vlm.answer(lambda call: reply)
            assert ask_each() == {reply}

        def test_unmarked():
            assert ask_each() == {"live q"}
    """)
    project.runpytest().assert_outcomes(passed=3)
    assert len(paid.requests) == 3


def test_nothing_is_sent_at_exit_or_by_a_child_that_outlives_its_test(project, paid):
    project.makepyfile("""
        import app, atexit, pytest, subprocess, sys, urllib.request

        @pytest.mark.layer_b
        def test_it():
            global child
            atexit.register(app.try_to_ask)
            atexit.register(subprocess.run, [sys.executable, "app.py"])
            traces = app.os.environ["OPENAI_BASE_URL"] + "/traces/ingest"
            atexit.register(urllib.request.urlopen, traces, b"{}")
            code = "import app; input(); print(app.try_to_ask())"
            child = subprocess.Popen([sys.executable, "-c", code], stdin=-1, stdout=-1, text=True)

        def test_unmarked():
            assert child.communicate("go")[0].strip() == "None"
    """)
    result = project.runpytest_subprocess()
    result.assert_outcomes(passed=2)
    result.stderr.fnmatch_lines(["qgen: POST * was stopped. Nothing is sent at the exit*"])
    assert paid.requests == []


def test_nothing_is_sent_at_the_import_of_a_module_with_marked_tests(project, paid):
    project.makepyfile(
        test_marked="import app, pytest\napp.ask('marked')\npytestmark = pytest.mark.layer_a",
        test_other="import app\napp.ask('other')",
    )
    result = project.runpytest()
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["*test_marked.py has marked tests, so nothing is sent*"])
    assert [request.prompt for request in paid.requests] == ["other"]


@pytest.mark.parametrize(("selected", "sent"), [("test", 0), ("unmarked", 1)])
def test_marked_test_never_passes_on_what_a_shared_fixture_fetched(project, paid, selected, sent):
    project.makepyfile("""
        import app, pytest

        @pytest.fixture(scope="session")
        def summary():
            return app.ask()

        def test_unmarked(summary): pass

        @pytest.mark.layer_b
        def test_second(summary): pass
    """)
    project.runpytest("-k", selected).assert_outcomes(passed=sent, errors=2 - 2 * sent)
    assert len(paid.requests) == sent


def test_socket_pair_of_windows_is_no_server_of_the_test(project, monkeypatch):
    project.makepyfile("""
        import app, os, pytest, socket
        from tests.support.server import ModelServer

        def socketpair():
            with socket.create_server(("127.0.0.1", 0)) as listener:
                return socket.create_connection(listener.getsockname()), listener.accept()[0]

        @pytest.fixture(scope="module", autouse=True)
        def windows():
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(socket, "socketpair", socketpair)
                yield

        def test_before(): pass

        @pytest.mark.layer_b
        def test_it():
            for _ in range(int(os.environ["PAIRS"])):
                [sock.close() for sock in socket.socketpair()]
            with ModelServer() as own:
                assert app.ask(base=own.url)
    """)
    for pairs, mode in (("0", "once"), ("2", "none")):
        monkeypatch.setenv("PAIRS", pairs)
        project.runpytest(f"--record-mode={mode}").assert_outcomes(passed=2)


def test_model_server_hides_no_proxy_of_the_system(project, monkeypatch):
    def getproxies():
        return urllib.request.getproxies_environment() or {"https": "http://127.0.0.1:1"}

    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(urllib.request, "getproxies", getproxies)
    project.makepyfile("""
        import pytest, urllib.request

        @pytest.mark.layer_b
        def test_it(model_server):
            assert urllib.request.getproxies() == {"https": "http://127.0.0.1:1", "no": "127.0.0.1"}
    """)
    project.runpytest().assert_outcomes(passed=1)

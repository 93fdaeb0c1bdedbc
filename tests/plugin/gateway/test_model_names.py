"""Behind `model_server` in layer B, the model that the code names counts."""

import pytest


@pytest.fixture(autouse=True)
def _two_models(project, paid, monkeypatch):
    monkeypatch.setenv("QGEN_VLM_BASE_URL", paid.url)
    monkeypatch.setenv("MODELS", "writer judge")
    paid.reply = lambda request: request.body["model"]
    project.makepyfile("""
        import app, os, pytest

        @pytest.mark.layer_b
        def test_it(model_server, monkeypatch):
            for name in os.environ["MODELS"].split():
                monkeypatch.setattr(app, "body", lambda text: {"model": name, "messages": []})
                print("said", app.ask())
    """)


def asked(paid):
    return [request.body["model"] for request in paid.requests]


@pytest.mark.parametrize(
    ("variables", "names", "sent"),
    [
        ({}, "writer judge", ["writer", "judge"]),
        ({"QGEN_VLM_MODEL": "small"}, "judge", ["small"]),
        ({"QGEN_VLM_MODELS": "writer=small, judge=big"}, "writer judge", ["small", "big"]),
        ({"QGEN_VLM_MODELS": "judge=one", "QGEN_VLM_MODEL": "one"}, "writer judge", ["one"] * 2),
    ],
)
def test_names_record_and_only_they_replay(project, paid, monkeypatch, variables, names, sent):
    for name, value in {**variables, "MODELS": names}.items():
        monkeypatch.setenv(name, value)
    project.runpytest("--record-mode=once").assert_outcomes(passed=1)
    for name in ("QGEN_VLM_BASE_URL", *variables):
        monkeypatch.delenv(name)
    result = project.runpytest("-s")
    result.assert_outcomes(passed=1)
    result.stdout.fnmatch_lines([f"*said {model}" for model in sent])
    monkeypatch.setenv("MODELS", names.replace("judge", "other"))
    result = project.runpytest()
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*now it asks other*"])
    assert asked(paid) == sent


def test_one_model_never_stands_in_for_two(project, paid, monkeypatch):
    monkeypatch.setenv("QGEN_VLM_MODEL", "small")
    result = project.runpytest("--record-mode=once")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*would make both small*QGEN_VLM_MODELS=writer=small,judge=MODEL"])
    assert asked(paid) == ["small"]


def test_mapping_that_cannot_be_read_is_named(project, paid, monkeypatch):
    monkeypatch.setenv("QGEN_VLM_MODELS", "writer")
    project.runpytest().stdout.fnmatch_lines(["QGEN_VLM_MODELS is 'writer'; expected NAME=MODEL*"])

"""`make clients`: each SDK is faked, recorded and replayed. CI has none, and skips this file."""

import os
import shutil
from pathlib import Path

import pytest

from tests.clients.providers import respond
from tests.support.web import Cassettes, website

CALLS = 83
FAKED = ["openai", "anthropic", "google_genai", "ollama", "litellm", "langchain"]
FAKED += ["pydantic_ai", "openai_agents", "instructor"]
KEYS = {
    "openai": ["OPENAI_API_KEY"],
    "anthropic": ["ANTHROPIC_API_KEY"],
    "litellm": ["OPENAI_API_KEY"],
    "langchain": ["OPENAI_API_KEY"],
    "google_genai": ["GEMINI_API_KEY"],
    "boto3": ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"],
}
# Otherwise these SDKs fetch price lists, upload traces and look for a cloud's credentials.
OFFLINE = [
    "LITELLM_LOCAL_MODEL_COST_MAP",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS",
    "AWS_EC2_METADATA_DISABLED",
    "OPENAI_AGENTS_DISABLE_TRACING",
]
THEIRS = ("OPENAI_", "ANTHROPIC_", "GOOGLE_", "GEMINI_", "AWS_", "LANGCHAIN_", "LANGSMITH_")


@pytest.fixture
def project(project, monkeypatch, sdk):
    for name in [name for name in os.environ if name.startswith(THEIRS)]:
        monkeypatch.delenv(name)
    for name, value in {"SDK": sdk, **dict.fromkeys(OFFLINE, "true")}.items():
        monkeypatch.setenv(name, value)
    return project


@pytest.mark.parametrize("sdk", FAKED)
def test_fake_alone_answers_and_the_provider_gets_nothing(project, monkeypatch, sdk):
    shutil.copy(Path(__file__).with_name("faked_tests.py"), project.path / "test_sdk.py")
    tests = "TestInstructor" if sdk == "instructor" else "TestSdk"
    with website(respond) as provider:
        monkeypatch.setenv("PROVIDER_URL", provider.url)
        result = project.runpytest_subprocess(f"test_sdk.py::{tests}")
    assert result.parseoutcomes().keys() - {"warnings"} == {"passed"}
    assert provider.requests == []


@pytest.mark.parametrize("sdk", KEYS)
def test_records_without_its_keys_and_replays_without_a_call(project, monkeypatch, sdk):
    shutil.copy(Path(__file__).with_name("users_tests.py"), project.path / "test_sdk.py")
    with website(respond) as provider:
        monkeypatch.setenv("PROVIDER_URL", provider.url)
        for name in ("http_proxy", "https_proxy"):  # Whatever else is sent stays on loopback.
            monkeypatch.setenv(name, provider.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        with monkeypatch.context() as keys:
            for number, name in enumerate(KEYS[sdk]):
                keys.setenv(name, f"INVENTED{number}123456789")
            project.runpytest_subprocess("--record-mode=once").assert_outcomes(passed=4)
        assert len(provider.requests) == CALLS
        assert "INVENTED" in str(provider.requests[0].headers)
        project.runpytest_subprocess().assert_outcomes(passed=4)
        assert len(provider.requests) == CALLS
    stored = "".join(path.read_text() for path in project.path.rglob("*.yaml"))
    assert stored.count("- request:") == CALLS
    assert "INVENTED" not in stored


def test_pycurl_records_and_replays_through_the_proxy(tmp_path):
    import pycurl

    with website() as site:
        for mode in ("once", "none"):
            with Cassettes(tmp_path).run(mode):
                curl = pycurl.Curl()
                curl.setopt(pycurl.URL, site.url)
                curl.setopt(pycurl.POSTFIELDS, "echo")
                assert curl.perform_rs() == "echo"
    assert len(site.requests) == 1

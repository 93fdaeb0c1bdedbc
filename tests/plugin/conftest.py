import pytest


@pytest.fixture
def live(server, monkeypatch, no_endpoints):
    """The loopback server, set as the user's VLM."""
    monkeypatch.setenv("QGEN_VLM_BASE_URL", server.url)
    monkeypatch.setenv("QGEN_VLM_MODEL", "org/model:8b")
    return server


@pytest.fixture(scope="session", autouse=True)
def _imported_once():
    """pytester forgets the modules that an inner run imports, and these do not load twice."""
    import openai.resources  # noqa: F401

    import pytest_qgen.recording.clients  # noqa: F401

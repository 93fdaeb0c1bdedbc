"""The fixtures. Each imports what it needs only when a test asks for it."""

import contextlib
import pkgutil
import shutil
from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import pytest

from pytest_qgen import bundled, settings
from pytest_qgen.plugin.state import ItemState, state_of

if TYPE_CHECKING:
    from pytest_qgen.gateway.routing import Gateway
    from pytest_qgen.models import ChatClient, EmbeddingClient, FakeEmbedder, FakeVLM, ModelServer
    from pytest_qgen.models.connection import Connection
    from pytest_qgen.recording.clients import Service
    from pytest_qgen.spoiling import Spoiler

C = TypeVar("C", bound="Connection")


@pytest.fixture
def fake_vlm(request: pytest.FixtureRequest) -> "FakeVLM":
    """A scripted model that records its calls. In a layer_a test it answers any client."""
    from pytest_qgen.models import FakeVLM

    state, fake = state_of(request.node), FakeVLM()
    state.fake, fake.failures = fake, state.failures
    if state.script:
        state.script.vlm = fake
    return fake


@pytest.fixture
def fake_embedder(request: pytest.FixtureRequest) -> "FakeEmbedder":
    """An embedding model for which texts are alike if they share words. It records its calls."""
    from pytest_qgen.models import FakeEmbedder

    fake = FakeEmbedder()
    if script := state_of(request.node).script:
        script.embedder = fake
    return fake


@pytest.fixture
def model_server(request: pytest.FixtureRequest) -> Iterator["ModelServer"]:
    """A server on loopback, for those who want a URL. `OPENAI_BASE_URL` points at it.

    In a layer_b test it passes each call through the cassettes to the `QGEN_*` endpoint. In any
    other, `fake_vlm` and `fake_embedder` answer it.
    """
    from pytest_qgen.models import FakeApi, ModelServer

    state = state_of(request.node)
    if state.recorder and state.gateway:
        from pytest_qgen.recording.clients import RecordedApi

        with _failing_on_bad_settings(state):
            recorded = RecordedApi(state.recorder, state.gateway.answer, state.fail)
        server = ModelServer(recorded, recorded.models)
        server.settings = recorded.variables
    else:
        fakes = FakeApi(*map(request.getfixturevalue, ("fake_vlm", "fake_embedder")))
        server = ModelServer(partial(_gateway_of(state).ask, fakes), fakes.models)
    server.failures = state.failures
    with server, pytest.MonkeyPatch.context() as patch:
        for name, value in server.variables.items():
            patch.setenv(name, value)
        yield server


@pytest.fixture
def spoil_each_call(request: pytest.FixtureRequest) -> "Spoiler":
    """Runs your code once with the model, and then with each of its replies spoiled in turn."""
    from pytest_qgen.models import FakeApi
    from pytest_qgen.spoiling import Spoiler

    state = state_of(request.node)
    if state.recorder:
        return Spoiler(_gateway_of(state).hooked)
    if not state.script:
        request.getfixturevalue("model_server")
    fakes = FakeApi(*map(request.getfixturevalue, ("fake_vlm", "fake_embedder")))
    return Spoiler(_gateway_of(state).hooked, scripted=fakes.can_answer)


def _gateway_of(state: ItemState) -> "Gateway":
    """An unmarked test gets one that is not in charge, and that only `model_server` leads to."""
    from pytest_qgen.gateway.routing import Gateway
    from pytest_qgen.gateway.script import Script

    state.gateway = state.gateway or Gateway(Script(state.fail, ""), state.fail)
    return state.gateway


@pytest.fixture
def vault(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The folder of a private, editable copy of the bundled vault."""
    root = tmp_path_factory.mktemp("vault")
    copy_contents(bundled("vault_fixtures", "vault"), root)
    return root


def copy_contents(source: Path, target: Path, without: Collection[str] = ()) -> None:
    """Copy a folder but not its modes, as an installed package may be read-only."""
    target.mkdir(exist_ok=True)
    for path in source.iterdir():
        if path.is_file():
            shutil.copyfile(path, target / path.name)
        elif path.name not in without:
            copy_contents(path, target / path.name, without)


@pytest.fixture
def store(pytestconfig: pytest.Config, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Any]:
    """A fresh run store, of the class that the setting `qgen_store` names."""
    name = settings.STORE.text(pytestconfig)
    try:
        store_class = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        message = f"qgen_store is {name!r}, which cannot be imported: {error}"
        raise pytest.fail.Exception(message, pytrace=False) from None
    opened = store_class(tmp_path_factory.mktemp("store") / "runs.db")
    yield opened
    opened.close()


@pytest.fixture
def vlm(request: pytest.FixtureRequest) -> "ChatClient":
    """The real client for QGEN_VLM_*, behind this test's cassette. Only for layer_b tests."""
    from pytest_qgen.models import ChatClient
    from pytest_qgen.recording.clients import VLM

    return _real_client(request, ChatClient, VLM)


@pytest.fixture
def embedder(request: pytest.FixtureRequest) -> "EmbeddingClient":
    """The real client for QGEN_EMBED_*, behind this test's cassette. Only for layer_b tests."""
    from pytest_qgen.models import EmbeddingClient
    from pytest_qgen.recording.clients import EMBEDDER

    return _real_client(request, EmbeddingClient, EMBEDDER)


def _real_client(request: pytest.FixtureRequest, client: type[C], service: "Service") -> C:
    from pytest_qgen.recording.clients import recorded_client

    state, name = state_of(request.node), request.fixturename
    if state.recorder is None:
        state.fail(f"{name} is a real model. Mark the test layer_b, or use fake_{name}.")
    with _failing_on_bad_settings(state):
        return recorded_client(client, service, state.recorder)


@contextlib.contextmanager
def _failing_on_bad_settings(state: ItemState) -> Iterator[None]:
    from pytest_qgen.formats.files import InputError
    from pytest_qgen.models import EndpointError

    try:
        yield
    except (InputError, EndpointError) as error:
        state.fail(str(error))

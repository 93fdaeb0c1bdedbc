import importlib.util
import os
import re
from pathlib import Path

import pytest

# Imported for good: pytester would forget them after each run, and each run would patch anew.
import pytest_qgen.gateway.door
import pytest_qgen.gateway.interception
import pytest_qgen.gateway.script  # noqa: F401
from tests.support.real_data import real_data
from tests.support.server import ModelServer
from tests.support.upstream import build_upstream_database
from tests.support.upstream_embedded import build_and_embed
from tests.support.vaults import EditableVault, writable_copy

# httpx keeps the exception classes of the first httpcore that it meets, so that must stay too.
for library in filter(importlib.util.find_spec, ("httpcore", "httpcore2")):
    importlib.import_module(library)


ACCEPTANCE = Path(__file__).with_name("acceptance")


def selects_layers(config):
    return re.fullmatch(r"layer_[ab]( or layer_[ab])?", config.getoption("markexpr")) is not None


def pytest_ignore_collect(collection_path, config):
    """The layers are the acceptance suite. Importing the other tests would double their time."""
    if selects_layers(config) and collection_path.parent == ACCEPTANCE.parent:
        return collection_path != ACCEPTANCE


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_terminal_summary(terminalreporter, config):
    yield
    if selects_layers(config) and not config.getoption("collectonly"):
        terminalreporter.line("The profile `batch` has been judged only on a simulated model.")


@pytest.fixture
def built(vault):
    """The bundled vault, with a database as PaperForge's revision A builds it."""
    build_upstream_database(vault)
    return EditableVault(vault)


@pytest.fixture
def embedded(vault):
    """The bundled vault, as PaperForge's revision B builds and embeds it."""
    build_and_embed(vault)
    return EditableVault(vault)


@pytest.fixture
def real_vault(tmp_path):
    """Return a writable copy of a vault that PaperForge itself wrote."""
    return lambda name: EditableVault(writable_copy(real_data("vaults", name), tmp_path / name))


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running


@pytest.fixture
def no_endpoints(monkeypatch):
    """Keep the developer's own model and settings out of a test."""
    for name in os.environ:
        if name.startswith(("QGEN_", "PAPERFORGE_")):
            monkeypatch.delenv(name)


@pytest.fixture
def live(server, monkeypatch, no_endpoints):
    """The loopback server, set as the user's VLM."""
    monkeypatch.setenv("QGEN_VLM_BASE_URL", server.url)
    monkeypatch.setenv("QGEN_VLM_MODEL", "org/model:8b")
    return server


@pytest.fixture
def project(pytester, no_endpoints):
    """A user's project, with the plugin installed."""
    pytester.makeini("[pytest]\nasyncio_mode = auto\nasyncio_default_fixture_loop_scope = function")
    return pytester

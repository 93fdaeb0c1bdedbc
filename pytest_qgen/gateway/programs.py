"""Leading the processes that a test starts to its gateway.

Any program gets base URLs and proxy variables that lead there. A Python child puts the originals
back, and joins through `pytest_qgen.pth`.
"""

import contextlib
import functools
import os
from collections.abc import Iterator, Mapping
from types import ModuleType
from typing import Any

from pytest_qgen.gateway import current, imports, keys

# What each variable stands for when it is unset. One with no default is left unset.
_BASE_URLS = {
    "OPENAI_BASE_URL": "https://api.openai.com/v1",
    "OPENAI_API_BASE": "https://api.openai.com/v1",
    "ANTHROPIC_BASE_URL": "https://api.anthropic.com",
    "GOOGLE_GEMINI_BASE_URL": "https://generativelanguage.googleapis.com",
    "OLLAMA_HOST": "http://127.0.0.1:11434",
    "AZURE_OPENAI_ENDPOINT": "",
}
_PROXIES = ("http_proxy", "https_proxy", "all_proxy")
_POPEN_ENV_PLACE = 10


def leading_variables(env: Mapping[str, str], port: int) -> dict[str, str]:
    """Return the variables that take a program with this environment to the gateway's port."""
    door = f"http://127.0.0.1:{port}"
    defaults = _BASE_URLS | {
        "OPENAI_API_BASE": env.get("OPENAI_BASE_URL") or _BASE_URLS["OPENAI_API_BASE"]
    }
    changes = {}
    for name, default in defaults.items():
        if url := env.get(name) or default:
            scheme, _, rest = url.partition("://") if "://" in url else ("http", "", url)
            changes[name] = f"{door}/{scheme}/{rest}"
    for name, value in {**dict.fromkeys(_PROXIES, door), "no_proxy": imports.NO_HOST}.items():
        changes[name.upper()] = value
        if os.name != "nt":  # There, names have no case.
            changes[name] = value
    originals = {imports.ORIGINAL_PREFIX + name: f"={env.get(name, '')}" for name in changes}
    return changes | originals | {imports.PORT_VARIABLE: str(port)}


@contextlib.contextmanager
def leading_to(port: int) -> Iterator[None]:
    """Change what children and C libraries inherit.

    `os.environ` keeps the URLs that the code knows. It gains only the port, so that a Python child
    joins however a copy of it is handed over.
    """
    variables, outer = leading_variables(os.environ, port), os.environ.get(imports.PORT_VARIABLE)
    os.environ[imports.PORT_VARIABLE] = str(port)
    for name, value in variables.items():
        os.putenv(name, value)
    try:
        yield
    finally:
        os.environ.pop(imports.PORT_VARIABLE, None)
        _inherit_as_usual(list(variables))
        if outer:
            os.environ[imports.PORT_VARIABLE] = outer


def _inherit_as_usual(names: list[str]) -> None:
    for name in names:
        if name in os.environ:
            os.putenv(name, os.environ[name])
        else:
            os.unsetenv(name)


def lead_subprocesses(subprocess: ModuleType) -> None:
    """A test may give a child an environment of its own making."""
    start = subprocess.Popen.__init__

    @functools.wraps(start)
    def led(process: Any, *args: Any, **options: Any) -> None:
        if (gateway := current.current()) and len(args) <= _POPEN_ENV_PLACE:
            given = os.environ if options.get("env") is None else options["env"]
            env = {os.fsdecode(name): os.fsdecode(value) for name, value in given.items()}
            env |= {n: keys.placeholder(n) for n, key in env.items() if keys.is_withheld(n, key)}
            options["env"] = env | leading_variables(env, gateway.port_for_children())
        start(process, *args, **options)

    subprocess.Popen.__init__ = led


def lead_multiprocessing(processes: ModuleType) -> None:
    """A fork server keeps the environment that it began with, whichever test it serves later."""
    start = processes.BaseProcess.start

    @functools.wraps(start)
    def led(process: Any) -> None:
        gateway = current.current()
        process._qgen_joins = _Joining(gateway.port_for_children() if gateway else 0)
        start(process)

    processes.BaseProcess.start = led


class _Joining:
    """Travels with a pickled process, and takes effect where that is unpickled."""

    def __init__(self, port: int) -> None:
        self._port = port

    def __reduce__(self) -> tuple[Any, ...]:
        return _join, (self._port, keys.provider_keys())


def _join(port: int, provider_keys: dict[str, str]) -> None:
    for name in keys.provider_keys():
        del os.environ[name]
    os.environ.update(provider_keys)
    imports.joined_port = port
    variables = leading_variables(os.environ, port)
    if not port:
        os.environ.pop(imports.PORT_VARIABLE, None)
        _inherit_as_usual(list(variables))
        return
    for name, value in variables.items():
        os.putenv(name, value)
    imports.patch_libraries()

"""Patching each library when it is imported, so that a process pays only for those it uses.

A Python child runs this at its start. It must import nothing that Python has not loaded by then.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # Importing `typing` would cost a child 5 ms.
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType

# Holds the port at which a child finds the gateway of the test that started it.
PORT_VARIABLE = "QGEN_GATEWAY"
# Begins the variables that keep what `programs.py` has replaced. Each value follows a "=", as
# Windows drops an empty variable.
ORIGINAL_PREFIX = "QGEN_GATEWAY_WAS_"
# As NO_PROXY, it leaves no host out.
NO_HOST = "qgen.invalid"
# For each library: the module of this package that patches it, and the function that does.
_PATCHES = {
    "socket": ("sockets", "guard_socket"),
    "ssl": ("sockets", "guard_ssl"),
    "asyncio.proactor_events": ("sockets", "guard_windows_loop"),
    "uvloop": ("sockets", "guard_uvloop"),
    "http.client": ("http_client", "intercept_http_client"),
    "httpcore": ("interception", "intercept_httpcore"),
    "httpcore2": ("interception", "intercept_httpcore"),
    "aiohttp": ("interception", "intercept_aiohttp"),
    "subprocess": ("programs", "lead_subprocesses"),
    "multiprocessing.process": ("programs", "lead_multiprocessing"),
}
_patched: dict[str, ModuleType] = {}
# In a child: the port of the gateway that it has joined. Otherwise 0.
joined_port = 0


def patch_libraries() -> None:
    """Patch the libraries that are loaded, and the others when they are. It may be called again.

    A patch does nothing while no gateway is in charge, so none is ever taken back.
    """
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)
    for name, (home, _) in _PATCHES.items():
        # The socket guard goes on top of any stub. The others stay beneath mocks such as respx.
        if (module := sys.modules.get(name)) and (
            _patched.get(name) is not module or home == "sockets"
        ):
            _patch(module)


def join() -> None:
    """Make this process a client of the test that started it. `pytest_qgen.pth` calls this."""
    global joined_port
    joined_port = int(os.environ[PORT_VARIABLE])
    for name, value in list(os.environ.items()):
        leads_here = f"//127.0.0.1:{joined_port}" in value or value == NO_HOST
        if leads_here and (original := os.environ.get(ORIGINAL_PREFIX + name)):
            os.environ[name] = original.removeprefix("=")
            if not os.environ[name]:
                del os.environ[name]
            os.putenv(name, value)  # The programs that this one starts still get it.
    patch_libraries()


def _patch(module: ModuleType) -> None:
    home, function = _PATCHES[module.__name__]
    _patched[module.__name__] = module
    getattr(__import__(f"{__package__}.{home}", fromlist=[function]), function)(module)


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _PATCHES:
            return None
        others = sys.meta_path[sys.meta_path.index(_Finder) + 1 :]
        spec = next(filter(None, (other.find_spec(name, path, target) for other in others)), None)
        if spec and spec.loader:
            run = spec.loader.exec_module

            def run_and_patch(module: ModuleType) -> None:
                run(module)
                if module.__name__ == name:  # A zip file has one loader for all its modules.
                    _patch(module)

            spec.loader.exec_module = run_and_patch  # type: ignore[method-assign]
        return spec

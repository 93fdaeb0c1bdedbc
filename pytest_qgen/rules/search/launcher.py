"""A program that runs a Python script many times, each in a process of its own, without delay.

It runs under PaperForge's interpreter, where pytest-qgen need not be installed. Each line of its
input is a request in JSON, and each line of its output what that run printed.
"""

import contextlib
import gc
import importlib
import json
import os
import runpy
import signal
import sys
import tempfile
import traceback

_SLOW_IMPORTS = (
    "paperforge.cli",
    "paperforge.embedding",
    "openai.resources",
    "filelock",
    "keyring",
)


def serve() -> None:
    for name in _SLOW_IMPORTS:  # If one fails, the run that needs it says why.
        with contextlib.suppress(Exception), contextlib.redirect_stdout(sys.stderr):
            importlib.import_module(name)
    gc.freeze()
    for request in sys.stdin:
        arguments, env, seconds = json.loads(request)
        with tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
            if not (child := os.fork()):
                os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
                os.dup2(stdout.fileno(), 1)
                os.dup2(stderr.fileno(), 2)
                signal.alarm(seconds)
                _run(arguments, env)
            os.waitpid(child, 0)
            stdout.seek(0)
            stderr.seek(0)
            printed = [file.read().decode(errors="replace") for file in (stdout, stderr)]
        print(json.dumps(printed), flush=True)


def _run(arguments: list[str], env: dict[str, str]) -> None:
    os.environ.clear()
    os.environ.update(env)
    sys.argv = arguments
    try:
        runpy.run_path(arguments[0], run_name="__main__")
    except SystemExit as ending:
        if isinstance(ending.code, str):
            print(ending.code, file=sys.stderr)
    except BaseException:
        traceback.print_exc()
    gc.collect()  # Closes the databases that it left open.
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)  # To unload the libraries would take longer than the command did.


if __name__ == "__main__":
    serve()

"""The time and the memory of a whole command."""

import contextlib
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import psutil

Command = Sequence[str]
PYTEST = (sys.executable, "-m", "pytest")
QGEN = (sys.executable, "-m", "qgen_reference")


def seconds_of(command: Command, folder: Path) -> float:
    started = time.perf_counter()
    _await_success(_start(command, folder))
    return time.perf_counter() - started


def megabytes_of(command: Command, folder: Path) -> float:
    """The peak of the resident memory, summed over its processes. Sampling it takes time."""
    process, peak = _start(command, folder), 0
    while process.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            first = psutil.Process(process.pid)
            family = (first, *first.children(recursive=True))
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(0.005)
    _await_success(process)
    return peak / 2**20


def _start(command: Command, folder: Path) -> subprocess.Popen[bytes]:
    # An installed package has its bytecode.
    settings = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    quiet = subprocess.DEVNULL
    return subprocess.Popen(command, cwd=folder, env=settings, stdout=quiet, stderr=quiet)


def _await_success(process: subprocess.Popen[bytes]) -> None:
    if process.wait():
        sys.exit(f"{process.args!r} failed")

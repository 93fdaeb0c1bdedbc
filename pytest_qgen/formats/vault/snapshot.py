"""A private, consistent copy of an SQLite database that anyone may be writing, the caller too."""

import contextlib
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from pytest_qgen.formats.file_names import file_uri
from pytest_qgen.formats.files import InputError

_COPIER = Path(__file__).with_name("copy_database.py")


def copy_database(source: Path, copy: Path) -> None:
    """Write the database's last committed state to `copy`, and perhaps a log beside it."""
    command = [sys.executable, "-I", "-S", _COPIER, source.resolve(), file_uri(source), copy]
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise InputError(f"{source} cannot be read: {done.stderr.strip()}")


@contextlib.contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """Yield a connection to a writable copy of the database's last committed state."""
    with tempfile.TemporaryDirectory(prefix="qgen-") as folder:
        copy_database(path, copy := Path(folder, "snapshot.db"))
        with contextlib.closing(sqlite3.connect(copy, isolation_level=None)) as connection:
            # The copy is thrown away, so nothing need wait for the disk. If the file is no
            # database, the caller's first query says so.
            with contextlib.suppress(sqlite3.DatabaseError):
                connection.execute("PRAGMA synchronous = OFF")
            yield connection

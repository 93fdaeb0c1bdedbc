"""A program that copies an SQLite database which someone else may be writing.

Opening a WAL database read-only creates side files, and opening it as immutable hides recent
commits. So the files are copied without SQLite, and the copy is kept only if it is provably whole.

It needs a process of its own. Closing a file drops every lock that the process holds on it, so
reading a database that the caller has open could lose the caller's commits.
"""

import contextlib
import filecmp
import shutil
import sqlite3
import sys
import time
from pathlib import Path

_ATTEMPTS = 8
_WAL_HEADER_BYTES = 32
_LOGS = ("-wal", "-journal")


def copy_database(source: Path, source_uri: str, copy: Path) -> None:
    for attempt in range(_ATTEMPTS):
        # A program that replaces the database may leave no file for a moment.
        with contextlib.suppress(FileNotFoundError):
            if _copy_files(source, copy):
                return
        for suffix in ("", *_LOGS):
            Path(f"{copy}{suffix}").unlink(missing_ok=True)
        time.sleep(0.02 * attempt)
    # So busy a writer has made the side files already, and SQLite's own locks cost it nothing.
    uri = f"{source_uri}?mode=ro"
    with (
        contextlib.closing(sqlite3.connect(uri, uri=True, timeout=30)) as original,
        contextlib.closing(sqlite3.connect(copy)) as target,
    ):
        original.execute("BEGIN")
        original.execute("SELECT count(*) FROM sqlite_master")  # Raises where backup() would hang.
        original.backup(target)


def _copy_files(source: Path, copy: Path) -> bool:
    """Copy the database, then its log, and say whether the two belong together.

    While the WAL keeps its header, it still holds every page that a checkpoint may have written
    during the copy. Without a WAL, the database itself must not have changed.
    """
    before = _generation(source)
    shutil.copyfile(source, copy)
    for suffix in _LOGS:
        with contextlib.suppress(FileNotFoundError):
            shutil.copyfile(f"{source}{suffix}", f"{copy}{suffix}")
    _, wal_header = before
    filecmp.clear_cache()
    is_whole = bool(wal_header) or filecmp.cmp(source, copy, shallow=False)
    return is_whole and _generation(source) == before


def _generation(source: Path) -> tuple[int, bytes]:
    header = b""
    with contextlib.suppress(FileNotFoundError), Path(f"{source}-wal").open("rb") as wal:
        header = wal.read(_WAL_HEADER_BYTES)
    return source.stat().st_ino, header


if __name__ == "__main__":
    try:
        copy_database(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
    except (OSError, sqlite3.Error) as error:
        sys.exit(str(error))

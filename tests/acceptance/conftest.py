"""What keeps the layers quick. Neither changes what a test can see."""

import gc
import sqlite3

import pytest


def all_but_a_change_of_syncing(action, name, *_):
    ignored = (action, name) == (sqlite3.SQLITE_PRAGMA, "synchronous")
    return sqlite3.SQLITE_IGNORE if ignored else sqlite3.SQLITE_OK


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Layer A makes hundreds of databases, and their syncs matter only in a power cut."""
    connect = sqlite3.connect

    def unsynced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA synchronous = OFF")
        connection.set_authorizer(all_but_a_change_of_syncing)
        return connection

    monkeypatch.setattr(sqlite3, "connect", unsynced)


@pytest.fixture(scope="package", autouse=True)
def imports_are_no_garbage():
    """Spare the collector its repeated search through every module and collected test."""
    gc.freeze()
    yield
    gc.unfreeze()

"""A line now and then while a long check runs. Whole lines, so that a CI log reads well too."""

import contextlib
import time

import pytest

SECONDS_BETWEEN_LINES = 2.0


class Progress:
    def __init__(self, config: pytest.Config, subject: str) -> None:
        self._config, self._subject = config, subject
        self._last_line = time.monotonic()

    def tell(self, state: str) -> None:
        if time.monotonic() - self._last_line < SECONDS_BETWEEN_LINES:
            return
        self._last_line = time.monotonic()
        terminal = self._config.pluginmanager.get_plugin("terminalreporter")
        capture = self._config.pluginmanager.get_plugin("capturemanager")
        if terminal and self._config.get_verbosity() >= 0:
            with capture.global_and_fixture_disabled() if capture else contextlib.nullcontext():
                terminal.write_line(f"checking {self._subject}: {state}")
                terminal.flush()

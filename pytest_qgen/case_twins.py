"""Loads the hooks of the cassettes."""

pytest_plugins = ["pytest_qgen.recording.hooks"]

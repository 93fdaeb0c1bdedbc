"""Running `qgen`, in this process or in one of its own."""

import json
import subprocess
import sys
from contextlib import contextmanager

from typer.testing import CliRunner

from pytest_qgen.models import serving
from qgen_reference.cli import app


class Qgen:
    def __init__(self, root):
        self.root = root

    def run(self, *arguments):
        arguments = ["--vault", str(self.root), *arguments]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    def envelope(self, *arguments):
        result = self.run(*arguments, "--json")
        envelope = json.loads(result.stdout)
        assert result.exit_code == (0 if envelope["ok"] else 1)
        assert (envelope["error"] is None) == envelope["ok"]
        return envelope

    def data(self, *arguments):
        envelope = self.envelope(*arguments)
        assert envelope["ok"], envelope["error"]
        return envelope["data"]

    @contextmanager
    def started(self, *arguments, prelude=""):
        """Yield the command's process, which has run `prelude` first. It is killed afterwards."""
        program = f"{prelude}\nfrom qgen_reference.__main__ import main\nmain()"
        command = [sys.executable, "-c", program, "--vault", str(self.root), *arguments]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
            try:
                yield process
            finally:
                process.kill()


@contextmanager
def endpoint_for(embedder, monkeypatch):
    with serving(embedder) as url:
        monkeypatch.setenv("QGEN_EMBED_BASE_URL", url)
        monkeypatch.setenv("QGEN_EMBED_MODEL", embedder.model)
        yield
    monkeypatch.delenv("QGEN_EMBED_BASE_URL", raising=False)

"""Any HTTP service on loopback, and a recorder that runs outside pytest's own hooks."""

import contextlib
from urllib.parse import urlsplit

from pytest_qgen.gateway import door, keys
from pytest_qgen.gateway.hosts import AllowedHosts
from pytest_qgen.gateway.routing import Gateway
from pytest_qgen.models import HttpResponse, ModelServer
from pytest_qgen.models.server import running_ports
from pytest_qgen.recording.location import CassetteLocation
from pytest_qgen.recording.recorder import Recorder


@contextlib.contextmanager
def website(respond=lambda request: HttpResponse(body=request.body)):
    """Unlike a `ModelServer` proper, it is a stranger to the recorder. By default it echoes."""
    with ModelServer(respond) as server:
        server.url, server.port = server.url.removesuffix("/v1"), urlsplit(server.url).port
        running_ports.discard(server.port)
        yield server


class Stopped(BaseException):
    """The recorder has failed the test."""


def stop(message):
    raise Stopped(message)


class Cassettes:
    """The cassettes of one imagined test."""

    def __init__(self, folder):
        self.location = CassetteLocation(folder, "test")

    @contextlib.contextmanager
    def run(self, mode="none", allow=(), **options):
        recorder = Recorder(
            self.location, mode, "test", stop, allowed=AllowedHosts(allow), **options
        )
        with (
            contextlib.closing(recorder),
            keys.placeholders(keep_real=True, also=recorder.credential_names()),
            door.opened(Gateway(recorder, stop)),
        ):
            yield recorder
        recorder.finish()

    def recording(self, **options):
        return self.run("once", **options)

    @property
    def text(self):
        """All that has been written, journals included."""
        return "".join(path.read_text("utf-8") for path in self.location.folder.glob("test*"))

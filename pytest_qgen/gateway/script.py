"""The handler of layer A: fakes answer the model requests, and only loopback is reached."""

import re
from collections.abc import Callable
from typing import NoReturn

from pytest_qgen.gateway import sockets
from pytest_qgen.gateway.hosts import AllowedHosts, host_and_port, is_loopback
from pytest_qgen.gateway.outcomes import Outcome, Send
from pytest_qgen.gateway.routing import is_model_server
from pytest_qgen.models import Embedder, FakeApi, FakeRanDry, FakeVLM, HttpRequest
from pytest_qgen.models.apis.routes import is_model_request

_ABOUT_MODELS = re.compile(r"/v1(beta)?/models(/.+)?$|/api/(tags|show)$")


class Script:
    """Without a fake, it answers nothing, and only keeps requests on this machine.

    `first_server` is the place in `sockets.listening` from which servers count as the test's own.
    """

    def __init__(
        self,
        fail: Callable[[str], NoReturn],
        advice: str,
        allowed: AllowedHosts | None = None,
        first_server: int = 0,
    ) -> None:
        self._fail, self.advice, self._first_server = fail, advice, first_server
        self.allowed = allowed or AllowedHosts()
        # Whether a service on loopback that is no model may be reached.
        self.spares_loopback = True
        self.vlm: FakeVLM | None = None
        self.embedder: Embedder | None = None

    def lets_through(self, request: HttpRequest) -> Send | None:
        """Let through what goes to an allowed host, to our own servers, or to no model."""
        host, port = host_and_port(request.url)
        if self.allowed.include(host, port):
            return Send(with_keys=True)
        if not is_loopback(host):
            return None
        is_own = is_model_server(request.url) or port in sockets.listening[self._first_server :]
        is_spared = self.spares_loopback and not self._is_for_a_fake(request)
        return Send() if is_own or is_spared else None

    def respond(self, request: HttpRequest) -> Outcome:
        """Have a fake answer, or fail."""
        if (self.vlm or self.embedder) and self._is_for_a_fake(request):
            return self._ask_the_fakes(request)
        host, port = host_and_port(request.url)
        where = f"{host}:{port}" if is_loopback(host) else host
        what = f"{request.method} {request.path} to {where}"
        self._fail(f"{what} was stopped. {self.advice.format(host=where)}")

    def _ask_the_fakes(self, request: HttpRequest) -> Outcome:
        api = FakeApi(self.vlm, self.embedder)
        try:
            reply = api(request)
        except (FakeRanDry, AssertionError) as error:
            self._fail(str(error) or repr(error))
        if api.failures and not self.vlm:  # Those of `vlm` fail the test by themselves.
            self._fail(api.failures[0])
        return reply

    def _is_for_a_fake(self, request: HttpRequest) -> bool:
        is_about_models = bool(_ABOUT_MODELS.search(request.path))
        return is_model_request(request) or (is_about_models and self.vlm is not None)

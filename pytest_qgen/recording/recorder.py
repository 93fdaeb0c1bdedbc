"""Everything that one `layer_b` test sends over HTTP, played from or recorded to its cassettes."""

import contextlib
import functools
import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NoReturn
from urllib.parse import unquote, urlsplit

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.gateway import sockets, wire
from pytest_qgen.gateway.hosts import AllowedHosts, host_and_port
from pytest_qgen.gateway.outcomes import Send
from pytest_qgen.gateway.routing import is_model_server
from pytest_qgen.models import Endpoint
from pytest_qgen.models.server.loopback import running_ports
from pytest_qgen.recording.calls import addresses
from pytest_qgen.recording.calls.addresses import Address
from pytest_qgen.recording.calls.stored_request import stored_path, stored_request
from pytest_qgen.recording.calls.stored_response import body_of, stored_response
from pytest_qgen.recording.calls.version1 import Version1Requests
from pytest_qgen.recording.cassette import Cassette, CassetteCall
from pytest_qgen.recording.location import CassetteLocation, file_name
from pytest_qgen.recording.matching import SentRequest
from pytest_qgen.recording.redaction.secrets import REDACTED, Secrets, is_credential_variable

# The fixtures' clients send this header, to have their calls kept per model.
_CASSETTE_HEADER = "x-qgen-cassette"


class Recorder:
    """The gateway's handler in layer B. It replays a request, records it, or calls `fail`.

    `test_id` is what advice tells the user to run. With `keep_errors`, even a 401 or a 429 is
    recorded.
    """

    advice = (
        "A layer_b test sends only what it can record. To let a login or a download through, use "
        'layer_b(allow_hosts=["{host}"]).'
    )

    def __init__(
        self,
        location: CassetteLocation,
        mode: str,
        test_id: str,
        fail: Callable[[str], NoReturn],
        *,
        allowed: AllowedHosts | None = None,
        keep_errors: bool = False,
    ) -> None:
        self.location, self.mode = location, mode
        self.allowed = allowed or AllowedHosts()
        self._test_id, self._fail, self._keep_errors = test_id, fail, keep_errors
        self._secrets, self._version1 = Secrets(), Version1Requests()
        self._secrets.learn_environment()
        self._first_server = len(sockets.listening)
        self._cassettes: dict[str | None, Cassette] = {}
        self._base_urls: dict[str | None, list[str]] = {}
        self._lock = threading.Lock()
        with contextlib.suppress(InputError):  # The first request will report the damage.
            if (file := location.file(None)).path.exists():
                self._cassettes[None] = Cassette(file, mode, self._secrets)

    def can_record(self) -> bool:
        """May the test's own clients record? Only then do they get real keys."""
        own = self._cassettes.get(None)
        return own.can_record if own else self.mode != "none"

    def credential_names(self) -> list[str]:
        """Name the variables without which the recorded clients would refuse to start."""
        own = self._cassettes.get(None)
        names = own.saved.variables if own and not own.can_record else ()
        return list(filter(is_credential_variable, names))

    def close(self) -> None:
        """End the test's calls, however it has fared."""
        for cassette in self.cassettes():
            cassette.clean_journal()

    def open_cassette(self, model: str, no_endpoint: str) -> Cassette:
        """Return a model's own cassette. `no_endpoint` says why nothing can be recorded to it."""
        name, file = file_name(model), self.location.file(model)
        if name not in self._cassettes:
            borrows = no_endpoint and not file.path.exists()
            lent = self.location.bundled_calls(model) if borrows else []
            self._cassettes[name] = Cassette(
                file, self.mode, self._secrets, no_endpoint=no_endpoint, lent=lent
            )
        return self._cassettes[name]

    def headers_for(self, endpoint: Endpoint) -> dict[str, str]:
        """Return the headers that lead a client's calls to the open cassette of its model."""
        name = file_name(endpoint.model)
        self._base_urls.setdefault(name, []).append(endpoint.base_url)
        return {_CASSETTE_HEADER: name}

    def finish(self) -> None:
        """Save the recording as complete, or fail the test with the reason why it cannot be.

        This happens when a test has passed. A test may call it earlier, to keep what it has
        recorded even though it goes on to skip or to fail.
        """
        for cassette in self.cassettes():
            if obstacle := cassette.obstacle():
                self._fail(f"{cassette.file.path} was not saved: {self._secrets.hide(obstacle)}")
        for cassette in self.cassettes():
            cassette.save()

    def cassettes(self) -> list[Cassette]:
        """Return the cassettes that the test has opened."""
        return list(self._cassettes.values())

    def live_calls(self) -> list[CassetteCall]:
        """Return the calls that were sent to be recorded."""
        recording = (cassette for cassette in self.cassettes() if cassette.can_record)
        return [call for cassette in recording for call in cassette.calls if not call.is_replayed]

    def unplayed(self) -> dict[Path, int]:
        """Count, for each cassette, the calls that this run had no use for."""
        if self.mode != "rewrite" and self.location.file(None).path.exists():
            self._cassette(None)
        counts = {cassette.file.path: cassette.unplayed() for cassette in self.cassettes()}
        return {path: count for path, count in counts.items() if count}

    def counts(self) -> dict[str, dict[str, int]]:
        """Return, for each model, how many calls were replayed and how many recorded."""
        calls = [call for cassette in self.cassettes() for call in cassette.calls]
        answered = [call for call in calls if call.exchange and not call.passing_error]
        counts = Counter((_model(call), call.is_replayed) for call in answered)
        return {
            model: {"replayed": counts[model, True], "recorded": counts[model, False]}
            for model, _ in counts
        }

    def lets_through(self, request: HttpRequest) -> Send | None:
        """Nothing of an allowed host is recorded, but its token may turn up in calls that are."""
        if request.headers.get(_CASSETTE_HEADER) in self._base_urls:
            return None
        if is_model_server(request.url):
            return Send()
        if not self.allowed.include(*host_and_port(request.url)):
            return None
        self._secrets.learn_headers(request.headers)

        def learn(response: HttpResponse) -> HttpResponse:
            stored = stored_request(request, Address("", ""), "", self._secrets)
            stored_response(response, stored, self._secrets)
            return response

        return Send(learn if request.method == "POST" else None, with_keys=True)

    def respond(self, request: HttpRequest) -> HttpResponse | Send:
        """Return the recorded reply, or have the request sent and its reply recorded."""
        if "upgrade" in request.headers:
            self._fail("A WebSocket cannot be recorded. Name its host in layer_b(allow_hosts=...).")
        name = request.headers.get(_CASSETTE_HEADER)
        if name not in self._base_urls:
            name = None
        cassette = self._cassette(name)
        if cassette.can_record:
            self._secrets.learn_environment()  # The test may have set a variable since.
        call = cassette.begin(self._sent(request, name))
        if call.exchange:
            return self._replay(call)
        self._check_may_record(request, cassette, call)
        if not name:
            cassette.variables |= dict.fromkeys(self._credential_variables(request), REDACTED)
        return Send(functools.partial(self._record, cassette, call), with_keys=True)

    def _sent(self, request: HttpRequest, name: str | None) -> SentRequest:
        url = urlsplit(request.url)
        started = sockets.listening[self._first_server :]
        own_ports = [port for port in started if port not in running_ports]
        literal = addresses.literal_address(url, own_ports)
        if name:
            self._secrets.learn_text(request.url)
            path, query = addresses.below_endpoint(url, self._base_urls[name])
            stored = stored_request(request, Address("", path), query, self._secrets)
            literal = Address("", stored["path"])
        else:
            address = addresses.address_below_variable(url) or literal
            stored = stored_request(request, address, url.query, self._secrets)
            literal = literal._replace(path=stored_path(literal.path, url.query, self._secrets))
        has_version1 = self._cassette(name).has_version1
        return SentRequest(
            stored, literal, self._version1.forms_of(request) if has_version1 else []
        )

    def _replay(self, call: CassetteCall) -> HttpResponse:
        assert call.exchange
        stored = call.exchange.response
        reply = HttpResponse(
            stored["status"], stored["headers"], self._secrets.restore(body_of(stored))
        )
        headers = {**reply.headers, "content-encoding": stored.get("encoding")}
        packed = replace(reply, headers=headers)
        return packed if stored.get("encoding") and wire.is_plain(packed) else reply

    def _record(
        self, cassette: Cassette, call: CassetteCall, response: HttpResponse
    ) -> HttpResponse:
        headers = dict(response.headers)
        encoding = headers.pop("content-encoding", "")
        if not wire.is_plain(response):
            self._fail(
                f"A reply is compressed with {encoding}, which its request did not ask for, so it "
                "cannot be searched for secrets."
            )
        stored = stored_response(
            replace(response, headers=headers), call.request.stored, self._secrets
        )
        if encoding:
            stored["encoding"] = encoding
        cassette.record(call, stored, keep_errors=self._keep_errors)
        return response

    def _check_may_record(
        self, request: HttpRequest, cassette: Cassette, call: CassetteCall
    ) -> None:
        command = f'pytest "{self._test_id}" --record-mode='
        if cassette.can_record:
            signed = [unquote(request.url), request.headers.get("authorization", "")]
            if any(REDACTED in text for text in signed):
                self._fail(
                    "This request is new, and carries a token from a replayed reply, of which the "
                    f"cassette holds only {REDACTED}. Record the whole test again: {command}rewrite"
                )
            return
        lines = [self._secrets.hide(cassette.explain_miss(call.request))]
        lines += [
            f"{journal} is unfinished: a recording counts only once its test has passed."
            for journal in self.location.unfinished()
        ]
        if "host" in call.request.stored and "json" not in call.request.stored:
            lines.append(
                "If this is a login, or a download that other machines have cached, let it through "
                f'with layer_b(allow_hosts=["{urlsplit(request.url).hostname}"]).'
            )
        first = f"{cassette.no_endpoint}, then run" if cassette.no_endpoint else "run"
        mode = "new_episodes" if cassette.file.path.exists() else "once"
        lines.append(f"To record it, {first}: {command}{mode}")
        if mode == "new_episodes":
            lines.append("That keeps the old calls too. After a change of prompt, use rewrite.")
        self._fail("\n".join(lines))

    def _credential_variables(self, request: HttpRequest) -> list[str]:
        """Name the variables whose values a request carries. Without them, it is never made."""
        sent = "\n".join([unquote(request.url), *request.headers.values()])
        names = [
            name
            for name, value in list(self._secrets.variables.items())
            if value and (value in sent or value.encode(errors="replace") in request.body[:4096])
        ]
        # AWS's secret signs a request, but is not in it.
        return names + ["AWS_SECRET_ACCESS_KEY"] * ("AWS_ACCESS_KEY_ID" in names)

    def _cassette(self, name: str | None) -> Cassette:
        with self._lock:
            if name not in self._cassettes:
                try:
                    file = self.location.file(None)
                    self._cassettes[name] = Cassette(file, self.mode, self._secrets)
                except InputError as error:
                    self._fail(str(error))
            return self._cassettes[name]


def _model(call: CassetteCall) -> str:
    body = call.request.stored.get("json")
    return str(body.get("model", "no model")) if isinstance(body, dict) else "no model"

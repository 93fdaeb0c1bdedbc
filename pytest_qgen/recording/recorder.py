"""Everything that one `layer_b` test sends over HTTP, played from or recorded to its cassettes."""

import contextlib
import functools
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import NoReturn
from urllib.parse import unquote, urlsplit

from pytest_qgen.formats.credentials import REDACTED, is_credential_variable
from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.gateway import sockets, wire
from pytest_qgen.gateway.hosts import AllowedHosts, host_and_port
from pytest_qgen.gateway.outcomes import Send
from pytest_qgen.gateway.routing import is_model_server
from pytest_qgen.models import Endpoint
from pytest_qgen.models.apis.routes import is_model_request, model_of, tokens_of
from pytest_qgen.models.server import running_ports
from pytest_qgen.recording.cassette import Cassette, CassetteCall, Options
from pytest_qgen.recording.location import CassetteLocation, file_name
from pytest_qgen.recording.matching import Miss, SentRequest
from pytest_qgen.recording.older import VcrCassette, VcrRequest, other_bodies
from pytest_qgen.recording.rerecording import words_in
from pytest_qgen.recording.secrets import CannotHide, Secrets
from pytest_qgen.recording.storage import read_recording
from pytest_qgen.recording.stored_request import (
    Address,
    address_below_variable,
    below_endpoint,
    literal_address,
    stored_path,
    stored_request,
)
from pytest_qgen.recording.stored_response import stored_response

# The fixtures' clients send this header, to have their calls kept per model.
_CASSETTE_HEADER = "x-qgen-cassette"


class Recorder:
    """The gateway's handler in layer B. It replays a request, records it, or calls `fail`.

    `test_id` is what advice tells the user to run, quoted for a shell. `vcr_cassettes` finds the
    files that are played while the test's own clients have no cassette of ours.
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
        options: Options | None = None,
        vcr_cassettes: Callable[[], Iterable[Path]] = tuple,
    ) -> None:
        self.location, self.mode = location, mode
        self.allowed = allowed or AllowedHosts()
        self.options = replace(options or Options(), mode=mode)
        # Set if a subtest was skipped: the calls that it would have made are still needed.
        self.ran_in_part = False
        self.dropped_calls = 0
        self.vcr: VcrCassette | None = None
        # The first request that had no reply, with its cassette.
        self.miss: tuple[Miss, Cassette] | None = None
        self._test_id, self._fail_test, self._vcr_cassettes = test_id, fail, vcr_cassettes
        self._has_failed_test = False
        self._last_call: CassetteCall | None = None
        self._counts: dict[str, Counter[str]] = defaultdict(Counter)
        self._secrets = Secrets(self.options.not_secrets)
        self._secrets.learn_environment()
        self._first_server = len(sockets.listening)
        self._cassettes: dict[str | None, Cassette] = {}
        self._base_urls: dict[str | None, list[str]] = {}
        self._lock = threading.Lock()
        with contextlib.suppress(InputError):  # The first request will report the damage.
            if (file := location.file(None)).path.exists():
                self._cassettes[None] = Cassette(file, self.options, self._secrets)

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
            has_none = no_endpoint and not file.path.exists()
            bundled = self.location.bundled_calls(model) if has_none else []
            self._cassettes[name] = Cassette(
                file, self.options, self._secrets, no_endpoint=no_endpoint, bundled=bundled
            )
        return self._cassettes[name]

    def headers_for(self, endpoint: Endpoint) -> dict[str, str]:
        """Return the headers that lead a client's calls to the open cassette of its model."""
        name = file_name(endpoint.model)
        self._base_urls.setdefault(name, []).append(endpoint.base_url)
        return {_CASSETTE_HEADER: name}

    def finish(self) -> None:
        """Save the recording as complete, or fail the test with the reason why it cannot be.

        This happens when a test has passed. A test may call it once it has made all its calls, to
        keep them even though it goes on to skip or to fail.
        """
        if self.location.file(None).path.exists() and (
            self.mode != "rewrite" or self.options.prune
        ):
            self._cassette(None)  # A test that has made no call has not yet seen its damage.
        cassettes = self.cassettes()
        for cassette in cassettes:
            if obstacle := cassette.obstacle():
                self._fail(f"{cassette.file.path} was not saved: {obstacle}")
        for cassette in filter(Cassette.may_change, cassettes):
            others = [c.request.stored for o in cassettes if o is not cassette for c in o.calls]
            try:
                self.dropped_calls += cassette.save(
                    is_whole=not self.ran_in_part,
                    needed_elsewhere=words_in(others),
                    rank=self._next_rank() if cassette.saved.model else 0,
                )
            except InputError as error:
                self._fail(f"{cassette.file.path} was not saved: {error}")
        if self.options.prune and not self.ran_in_part and not self._base_urls:
            for path in self.location.model_cassettes():  # The test takes no model's fixture now.
                self.dropped_calls += len(read_recording(path).calls)
                path.unlink(missing_ok=True)

    def note_failure(self) -> int:
        """Keep the reply that may have failed the test out of the next recording.

        Return how many replies wait in the journals, unless they are plainly not to blame.
        """
        last = self._last_call
        is_answered = last and last.exchange and last.exchange.response["status"] < 400
        suspect = last if is_answered and not self._has_failed_test else None
        unsaved = 0
        for cassette in self.cassettes():
            with contextlib.suppress(InputError):  # The test has a failure to report already.
                cassette.note_failure(suspect if any(c is last for c in cassette.calls) else None)
            if suspect and cassette.file.journal.exists():
                unsaved += sum(map(cassette.is_unsaved, cassette.calls))
        return unsaved

    def cassettes(self) -> list[Cassette]:
        """Return the cassettes that the test has opened."""
        return list(self._cassettes.values())

    def live_calls(self) -> list[CassetteCall]:
        """Return the calls that were sent to be recorded."""
        recording = (cassette for cassette in self.cassettes() if cassette.can_record)
        return [call for cassette in recording for call in cassette.calls if not call.is_replayed]

    def unplayed(self) -> dict[Path, int]:
        """Count, for each cassette, the calls in it that this run had no use for."""
        if self.options.prune or self.mode == "rewrite" or self.ran_in_part:
            return {}
        ours = (cassette for cassette in self.cassettes() if cassette.is_ours())
        return {c.file.path: count for c in ours if (count := c.unplayed())}

    def counts(self) -> dict[str, dict[str, int]]:
        """Return, for each model, the calls and tokens that were replayed and recorded."""
        none = {"replayed": 0, "recorded": 0}
        return {model: none | +counts for model, counts in self._counts.items()}

    def lets_through(self, request: HttpRequest) -> Send | None:
        """Send a request to an allowed host unrecorded, and learn the tokens that it carries."""
        if request.headers.get(_CASSETTE_HEADER) in self._base_urls:
            return None
        if is_model_server(request.url):
            return Send()
        if not self.allowed.include(*host_and_port(request.url)):
            return None
        self._secrets.learn_headers(request.headers)

        def learn(response: HttpResponse) -> HttpResponse:
            sent = self._secrets.hide_request(stored_request(request, Address("", ""), ""))
            self._secrets.learn_headers(response.headers, are_sent=False)
            with contextlib.suppress(CannotHide):
                stored = stored_response(response, request.method, is_model=False)
                self._secrets.hide_response(stored, sent, is_model=False)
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
        self._secrets.learn_environment()  # The test may have set a variable since.
        is_model = is_model_request(request) or (
            request.method == "POST" and bool(model_of(request))
        )
        call = self._last_call = cassette.begin(self._sent(request, name), is_model=is_model)
        if self.vcr:
            made = VcrRequest(request.method, request.url, request.headers, request.body)
            self.vcr.requests.append(made)
            self.vcr.play_count += call.is_replayed
        if call.exchange:
            return self._replay(request, call)
        self._check_may_record(request, cassette, call)
        if not name:
            cassette.variables |= dict.fromkeys(self._credential_variables(request), REDACTED)
        return Send(functools.partial(self._record, request, cassette, call), with_keys=True)

    def _fail(self, message: str) -> NoReturn:
        self._has_failed_test = True
        self._fail_test(self._secrets.hide(message))

    def _next_rank(self) -> int:
        """Return a rank above the test's other models, so that this one replays by default."""
        opened = {cassette.file.path for cassette in self.cassettes()}
        others = (path for path in self.location.model_cassettes() if path not in opened)
        return max((read_recording(path).rank + 1 for path in others), default=0)

    def _sent(self, request: HttpRequest, name: str | None) -> SentRequest:
        url = urlsplit(request.url)
        self._secrets.learn_headers(request.headers)
        self._secrets.learn_url(request.url)
        if name:
            path, query = below_endpoint(url, self._base_urls[name])
            clear = stored_request(request, Address("", path), query)
            literal = Address("", clear["path"])
        else:
            started = sockets.listening[self._first_server :]
            literal = literal_address(url, [p for p in started if p not in running_ports])
            address = address_below_variable(url) or literal
            clear = stored_request(request, address, url.query)
            literal = literal._replace(path=stored_path(literal.path, url.query))
        stored = self._secrets.hide_request(clear)
        return SentRequest(stored, clear, literal, other_bodies(request, clear))

    def _replay(self, request: HttpRequest, call: CassetteCall) -> HttpResponse:
        assert call.exchange
        stored = call.exchange.response
        self._secrets.note_reply(stored)
        headers = {name: self._secrets.restored(v) for name, v in stored["headers"].items()}
        reply = HttpResponse(stored["status"], headers, self._secrets.restored_body(stored))
        self._count("replayed", request, reply)
        packed = replace(reply, headers=headers | {"content-encoding": stored.get("encoding", "")})
        return packed if stored.get("encoding") and wire.is_plain(packed) else reply

    def _record(
        self, request: HttpRequest, cassette: Cassette, call: CassetteCall, response: HttpResponse
    ) -> HttpResponse:
        encoding = response.headers.get("content-encoding", "")
        if not wire.is_plain(response):
            self._fail(
                f"A reply is compressed with {encoding}, which its request did not ask for, so it "
                "cannot be searched for secrets."
            )
        self._secrets.learn_headers(response.headers, are_sent=False)
        stored = stored_response(response, request.method, is_model=call.is_model)
        if encoding:
            stored["encoding"] = encoding
        self._secrets.note_reply(stored)
        try:
            cassette.record(call, stored)
        except InputError as error:
            self._fail(str(error))
        if not call.passing_error:
            self._count("recorded", request, response)
        return response

    def _count(self, how: str, request: HttpRequest, response: HttpResponse) -> None:
        model = model_of(request)
        sent, got = tokens_of(request, response) if model else (0, 0)
        with self._lock:
            counts = self._counts[self._secrets.hide(model or "no model")]
            counts.update({how: 1, f"{how}_input_tokens": sent, f"{how}_output_tokens": got})

    def _check_may_record(
        self, request: HttpRequest, cassette: Cassette, call: CassetteCall
    ) -> None:
        command = f"pytest {self._test_id} --record-mode="
        if cassette.can_record:
            signed = [unquote(request.url), request.headers.get("authorization", "")]
            if any(REDACTED in text for text in signed):
                self._fail(
                    "This request is new, and carries a token from a replayed reply, of which the "
                    f"cassette holds only {REDACTED}. Record the whole test again: {command}rewrite"
                )
            try:
                cassette.file.check_writable()
            except InputError as error:
                self._fail(f"{error}. So the call was not made.")
            return
        miss = cassette.explain_miss(call.request)
        self.miss = self.miss or (miss._replace(edit=self._secrets.hide(miss.edit)), cassette)
        lines = [miss.text]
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
        mode = "new_episodes" if cassette.file.sources() else "once"
        to = "If not, to record it" if miss.is_volatile else "To record it"
        lines.append(f"{to}, {first}: {command}{mode}")
        if mode == "new_episodes":
            lines.append("Add --qgen-prune to drop the calls that the test no longer makes.")
        self._fail("\n".join(lines))

    def _credential_variables(self, request: HttpRequest) -> list[str]:
        """Name the variables whose values a request carries. Without them, it is never made."""
        sent = "\n".join([unquote(request.url), *request.headers.values()])
        names = [
            name
            for name, value in list(self._secrets.variables.items())
            if value and (value in sent or value.encode(errors="replace") in request.body[:4096])
        ]
        if "AWS_ACCESS_KEY_ID" in names:  # Its secret signs the request, but is not in it.
            names.append("AWS_SECRET_ACCESS_KEY")
        return names

    def _cassette(self, name: str | None) -> Cassette:
        with self._lock:
            if name not in self._cassettes:
                try:
                    file = self.location.file(None, self._vcr_cassettes())
                    self._cassettes[name] = Cassette(file, self.options, self._secrets)
                except InputError as error:
                    self._fail(str(error))
            return self._cassettes[name]

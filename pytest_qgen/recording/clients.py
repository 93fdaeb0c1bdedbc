"""The real models behind a test's cassettes: which model, and whether it can be reached."""

import contextlib
import json
import os
import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NoReturn, TypeVar
from urllib.parse import urlsplit

from pytest_qgen.formats.files import InputError
from pytest_qgen.formats.http import HttpRequest, HttpResponse
from pytest_qgen.gateway.keys import with_real_keys
from pytest_qgen.models import EndpointError
from pytest_qgen.models.apis import provider_of
from pytest_qgen.models.apis.base import json_response
from pytest_qgen.models.apis.routes import model_of
from pytest_qgen.models.connection import Connection
from pytest_qgen.models.endpoints import (
    REQUEST_SETTINGS,
    Endpoint,
    Kind,
    request_settings,
    variable,
)
from pytest_qgen.recording.recorder import Recorder

C = TypeVar("C", bound=Connection)
# Never contacted: with no endpoint set, a request is either replayed or fails the test.
_NOWHERE = "http://replay.invalid/v1"
_PASSED_ON_HEADER = re.compile(r"content-type|content-encoding|accept|anthropic-.*|openai-beta")
# These describe the reply as the endpoint sent it. The server sends it anew.
_RESENT_HEADER = re.compile(r"connection|keep-alive|date|server|set-cookie")


@dataclass(frozen=True)
class Service:
    """A kind of model: its variables' prefix, its usual call, and the model that we ship."""

    kind: Kind
    api_path: str
    bundled_model: str


VLM = Service("VLM", "/chat/completions", "smolvlm2-500m")
EMBEDDER = Service("EMBED", "/embeddings", "minilm")


@dataclass(frozen=True)
class RecordedEndpoint:
    """An endpoint, the headers that lead calls to its cassette, and the settings in force."""

    endpoint: Endpoint
    headers: dict[str, str]
    variables: dict[str, str]


def recorded_client(client: type[C], service: Service, recorder: Recorder) -> C:
    """Return a client whose calls go through the cassette of its model."""
    recorded = recorded_endpoint(service, recorder)
    # With no connection kept, the client works in any event loop and needs no closing.
    return client(recorded.endpoint, headers={**recorded.headers, "Connection": "close"})


def recorded_endpoint(service: Service, recorder: Recorder, model: str = "") -> RecordedEndpoint:
    """Open the cassette of this model, or of the one that the environment names or was recorded."""
    kind, no_endpoint = service.kind, ""
    names = [f"QGEN_{kind}_{setting}" for setting in REQUEST_SETTINGS]
    variables = {name: os.environ[name] for name in names if os.environ.get(name)}
    if variable(kind, "BASE_URL"):
        endpoint = Endpoint.from_environment(kind, model=model)
    else:
        model = model or variable(kind, "MODEL") or _recorded_models(service, recorder)[0]
        no_endpoint = f"set QGEN_{kind}_BASE_URL and QGEN_{kind}_MODEL"
        saved = recorder.open_cassette(model, no_endpoint).saved.variables
        variables = {name: saved[name] for name in names if name in saved} | variables
        endpoint = Endpoint(_NOWHERE, model, **request_settings(kind, saved))
    recorder.open_cassette(endpoint.model, no_endpoint).variables |= variables
    return RecordedEndpoint(endpoint, recorder.headers_for(endpoint), variables)


def _recorded_models(service: Service, recorder: Recorder) -> list[str]:
    """Return the models to replay if none is named: the bundled one, then the newest."""
    if recorder.location.file(service.bundled_model).path.exists():
        return [service.bundled_model, *recorder.location.recorded_models(service.api_path)]
    return recorder.location.recorded_models(service.api_path) or [service.bundled_model]


class _ModelNames:
    """Which of an endpoint's models answers for each name in the code under test.

    A cassette lists the names that its model answered for, so another name is a miss.
    """

    def __init__(self, service: Service, recorder: Recorder) -> None:
        self._service, self._recorder = service, recorder
        self._setting = f"QGEN_{service.kind}_MODELS"
        self._given = self._read(os.environ.get(self._setting, ""))
        self._stand_in = variable(service.kind, "MODEL")
        self._is_live = bool(variable(service.kind, "BASE_URL"))
        self._stood_in_for = ""
        self._targets: dict[str, RecordedEndpoint] = {}

    def default(self) -> RecordedEndpoint | None:
        """Return the model for code that names none, or takes the name from its environment."""
        if self._is_live and not self._stand_in:
            return None
        return recorded_endpoint(self._service, self._recorder)

    def target(self, name: str) -> RecordedEndpoint:
        """Return the model that answers for this name."""
        if name not in self._targets:
            target = recorded_endpoint(self._service, self._recorder, self._model_for(name))
            if name:
                self._note(name, target.endpoint.model)
            self._targets[name] = target
        return self._targets[name]

    def _model_for(self, name: str) -> str:
        if not name or name in self._given:
            return self._given.get(name, "")
        if self._stand_in:
            other, self._stood_in_for = self._stood_in_for, self._stood_in_for or name
            if other and self._is_live:
                kind = self._service.kind
                raise EndpointError(
                    f"The code asks {other} and {name}, and QGEN_{kind}_MODEL would make both "
                    f"{self._stand_in}. Unset it to ask each by its name, or say which is which: "
                    f"{self._setting}={other}={self._stand_in},{name}=MODEL"
                )
            return self._stand_in
        if self._is_live:
            return name
        models = _recorded_models(self._service, self._recorder)
        named = [model for model in models if name in self._recorded_names(model)]
        return next(iter(named), models[0])

    def _recorded_names(self, model: str) -> dict[str, str]:
        return self._read(
            self._recorder.location.file(model).read().variables.get(self._setting, "")
        )

    def _note(self, name: str, model: str) -> None:
        cassette = self._recorder.open_cassette(model, "")
        recorded = self._read(cassette.saved.variables.get(self._setting, ""))
        if recorded and name not in recorded and cassette.mode not in ("all", "rewrite"):
            raise EndpointError(
                f"{cassette.file.path} holds what the code asked of {' and '.join(recorded)}, and "
                f"now it asks {name}. To record that, run the test with --record-mode=rewrite."
            )
        earlier = {} if cassette.mode == "rewrite" else recorded
        names = earlier | self._read(cassette.variables.get(self._setting, "")) | {name: model}
        cassette.variables[self._setting] = ",".join(map("=".join, sorted(names.items())))

    def _read(self, text: str) -> dict[str, str]:
        pairs = [pair.partition("=") for pair in text.split(",") if pair.strip()]
        if not all(name.strip() and model.strip() for name, _, model in pairs):
            raise EndpointError(f"{self._setting} is {text!r}; expected NAME=MODEL,NAME=MODEL")
        return {name.strip(): model.strip() for name, _, model in pairs}


class RecordedApi:
    """`model_server` in layer B: it readdresses each request to its `QGEN_*` endpoint.

    Embeddings go to `QGEN_EMBED_*`, and the rest to `QGEN_VLM_*`, with that endpoint's API key.
    """

    def __init__(
        self,
        recorder: Recorder,
        answer: Callable[[HttpRequest], HttpResponse],
        fail: Callable[[str], NoReturn],
    ) -> None:
        self._answer, self._fail = answer, fail
        self._names = {service.kind: _ModelNames(service, recorder) for service in (VLM, EMBEDDER)}
        defaults = {kind: found for kind, n in self._names.items() if (found := n.default())}
        self.models: dict[str, str] = {k: t.endpoint.model for k, t in defaults.items()}
        # The settings by which `qgen` in a subprocess shapes its requests.
        self.variables = {k: v for t in defaults.values() for k, v in t.variables.items()}
        self._lock = threading.Lock()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        path = urlsplit(request.url).path.removeprefix("/v1").rstrip("/")
        if path == "/models":
            return json_response(provider_of(request).model_list(list(self.models.values())))
        names = self._names["EMBED" if path.endswith("/embeddings") else "VLM"]
        try:
            with self._lock:
                target = names.target(model_of(request) or "")
        except (EndpointError, InputError) as error:
            self._fail(str(error))
        base = urlsplit(target.endpoint.base_url)
        prefix = re.sub(r"(/chat/completions|/embeddings)?/?$", "", base.path, count=1)
        query = "&".join(filter(None, [base.query, urlsplit(request.url).query]))
        url = base._replace(path=prefix + path, query=query).geturl()
        sent = HttpRequest(request.method, url, _headers(request, target), _body(request, target))
        reply = self._answer(sent)
        kept = {k: v for k, v in reply.headers.items() if not _RESENT_HEADER.fullmatch(k)}
        return replace(reply, headers=kept)


def _headers(request: HttpRequest, target: RecordedEndpoint) -> dict[str, str]:
    headers = {k: v for k, v in request.headers.items() if _PASSED_ON_HEADER.fullmatch(k)}
    if key := with_real_keys(target.endpoint.api_key):
        headers["authorization"] = f"Bearer {key}"
        if "api-version=" in target.endpoint.base_url:  # Azure's deployments look for it here.
            headers["api-key"] = key
    return headers | target.headers


def _body(request: HttpRequest, target: RecordedEndpoint) -> bytes:
    with contextlib.suppress(ValueError):
        if isinstance(request.json, dict):
            extra = target.endpoint.extra_body
            merged = {**request.json, "model": target.endpoint.model, **extra}
            kept = {k: v for k, v in merged.items() if v is not None or k not in extra}
            return json.dumps(kept).encode()
    return request.body

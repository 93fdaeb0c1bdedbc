"""The real clients behind a test's cassettes: which model, and whether it can be reached."""

from dataclasses import dataclass
from typing import TypeVar

from pytest_qgen.formats.files import InputError
from pytest_qgen.models.connection import Connection
from pytest_qgen.models.endpoints import Endpoint, Kind, extra_body, max_images, variable
from pytest_qgen.recording.recorder import Recorder

C = TypeVar("C", bound=Connection)
# Never contacted: with no endpoint set, a request is either replayed or fails the test.
_NOWHERE = "http://replay.invalid/v1"


@dataclass(frozen=True)
class Service:
    kind: Kind
    api_path: str
    bundled_model: str


VLM = Service("VLM", "/chat/completions", "smolvlm2-500m")
EMBEDDER = Service("EMBED", "/embeddings", "minilm")


def recorded_client(client: type[C], service: Service, recorder: Recorder) -> C:
    kind, no_endpoint = service.kind, ""
    if variable(kind, "BASE_URL"):
        endpoint = Endpoint.from_environment(kind)
    else:
        model = variable(kind, "MODEL") or _model_to_replay(service, recorder)
        endpoint = Endpoint(
            _NOWHERE, model, extra_body=extra_body(kind), max_images=max_images(kind)
        )
        no_endpoint = f"set QGEN_{kind}_BASE_URL and QGEN_{kind}_MODEL"
    headers = recorder.headers_for(endpoint.model, no_endpoint)
    # With no connection kept, the client works in any event loop and needs no closing.
    return client(endpoint, headers={**headers, "Connection": "close"})


def _model_to_replay(service: Service, recorder: Recorder) -> str:
    if recorder.shelf.file(service.bundled_model).path.exists():
        return service.bundled_model
    models = recorder.shelf.recorded_models(service.api_path) or [service.bundled_model]
    if len(models) > 1:
        raise InputError(
            f"This test has cassettes of {' and '.join(models)}. "
            f"Set QGEN_{service.kind}_MODEL to the one to replay."
        )
    return models[0]

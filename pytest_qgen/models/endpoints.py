"""Where a model is served, as the QGEN_* variables say."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pytest_qgen.models.ports import EndpointError

Kind = Literal["VLM", "LLM", "EMBED"]
# The settings that shape a request. A cassette keeps them, so that a replay need not be told.
REQUEST_SETTINGS = ("EXTRA_BODY", "MAX_IMAGES", "STRUCTURED_OUTPUT")
_ON, _OFF = ("1", "true", "yes", "on"), ("", "0", "false", "no", "off")


@dataclass(frozen=True)
class Endpoint:
    """An OpenAI-compatible endpoint."""

    # Often ends in /v1. A query, such as Azure's ?api-version=, goes with every request.
    base_url: str
    model: str
    api_key: str = ""
    # Joins each request. A null drops that field.
    extra_body: Mapping[str, Any] = field(default_factory=dict)
    # A request with more images has them thinned out evenly.
    max_images: int | None = None
    # Whether a request that wants JSON sends its schema.
    structured_output: bool = False
    # Which QGEN_<kind>_ variables a message tells the user to set.
    kind: Kind = field(default="VLM", compare=False)

    @classmethod
    def from_environment(cls, kind: Kind = "VLM", *, model: str = "") -> Self:
        """Read the variables that begin QGEN_<kind>_. There is no default host.

        `model` takes the place of the one that they name.
        """
        base_url, model = variable(kind, "BASE_URL"), model or variable(kind, "MODEL")
        if not (base_url and model):
            raise EndpointError(
                f"No model is set up. Set QGEN_{kind}_BASE_URL and QGEN_{kind}_MODEL "
                f"(and QGEN_{kind}_API_KEY, if the endpoint needs a key)."
            )
        if not base_url.startswith(("http://", "https://")):
            raise EndpointError(f"QGEN_{kind}_BASE_URL must start with http:// or https://")
        key = variable(kind, "API_KEY")
        if not (key.isascii() and key.isprintable()):
            raise EndpointError(f"QGEN_{kind}_API_KEY holds a character that no key has")
        return cls(base_url, model, key, **request_settings(kind))

    def __str__(self) -> str:
        host = urlsplit(self.base_url).netloc.rpartition("@")[2]
        return f"{self.model} at {host}"

    def __repr__(self) -> str:
        """A traceback shows this, and the URL may hold a key."""
        return f"<Endpoint {self}>"


def variable(kind: Kind, name: str) -> str:
    """Read one setting. The LLM shares the VLM's, unless it has a host of its own."""
    value = os.environ.get(f"QGEN_{kind}_{name}", "").strip()
    if kind == "LLM" and not value and not os.environ.get("QGEN_LLM_BASE_URL"):
        return variable("VLM", name)
    return value


def request_settings(kind: Kind, recorded: Mapping[str, str] | None = None) -> dict[str, Any]:
    """Return the fields of an `Endpoint` that shape its requests, which a replay needs too.

    `recorded` holds the variables of a cassette, which count where this run has set none.
    """
    prefix = f"QGEN_{kind}_"
    body, images, structured = (
        variable(kind, name) or (recorded or {}).get(prefix + name, "").strip()
        for name in REQUEST_SETTINGS
    )
    try:
        extra_body = json.loads(body or "{}")
    except ValueError:
        extra_body = None
    if not isinstance(extra_body, dict):
        raise EndpointError(f'{prefix}EXTRA_BODY must be a JSON object, like {{"top_k": null}}')
    if images and not (images.isdecimal() and int(images) > 0):
        raise EndpointError(f"{prefix}MAX_IMAGES is {images!r}; expected a number from 1 up")
    if structured.lower() not in (*_ON, *_OFF):
        raise EndpointError(f"{prefix}STRUCTURED_OUTPUT is {structured!r}; expected 1 or 0")
    return {
        "extra_body": extra_body,
        "max_images": int(images) if images else None,
        "structured_output": structured.lower() in _ON,
        "kind": kind if os.environ.get(f"{prefix}BASE_URL") or kind != "LLM" else "VLM",
    }

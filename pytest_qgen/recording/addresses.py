"""Where a request goes, written so that it is the same on every machine, and no less exact."""

import os
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from pytest_qgen.gateway.hosts import is_loopback

# Each machine gives these its own value. A request below one is stored with the variable's name.
BASE_URL_VARIABLES = (
    "QGEN_VLM_BASE_URL",
    "QGEN_LLM_BASE_URL",
    "QGEN_EMBED_BASE_URL",
    "OPENAI_BASE_URL",
    "OPENAI_API_BASE",
)
_DEFAULT_PORTS = {"http": 80, "https": 443}


class Address(NamedTuple):
    """A host, and a path without its query. The host is empty for the fixtures' own clients."""

    host: str
    path: str


def port_of(url: SplitResult) -> int | None:
    """Return the URL's port, also where its scheme implies it."""
    return url.port or _DEFAULT_PORTS.get(url.scheme)


def literal_address(url: SplitResult, own_ports: Sequence[int]) -> Address:
    """A server that the test has started has a new port each time, so it goes by its number."""
    host, port = url.hostname or "", port_of(url)
    if is_loopback(host):
        host = "loopback" if host == "127.0.0.1" else host
        host += f":#{own_ports.index(port) + 1}" if port in own_ports else f":{port}"
    elif port != _DEFAULT_PORTS.get(url.scheme):
        host += f":{port}"
    return Address(host, url.path or "/")


def address_below_variable(url: SplitResult) -> Address | None:
    """Return the address as `$VARIABLE` and the rest of the path, if a known base URL begins it."""
    for name in BASE_URL_VARIABLES:
        base = os.environ.get(name, "").strip()
        if base and (path := _path_below(url, base)):
            return Address(f"${name}", path)
    return None


def below_endpoint(url: SplitResult, base_urls: Sequence[str]) -> tuple[str, str]:
    """Return the path and the query without what belongs to the endpoint's base URL."""
    for base in base_urls:
        if path := _path_below(url, base):
            own = parse_qsl(urlsplit(base).query)
            return path, urlencode([pair for pair in parse_qsl(url.query) if pair not in own])
    return url.path, url.query


def _path_below(url: SplitResult, base_url: str) -> str | None:
    """Return what follows the base URL. Azure's deployment stays, as it names the model."""
    try:
        base = urlsplit(base_url)
        if (base.hostname, port_of(base)) != (url.hostname, port_of(url)):
            return None
    except ValueError:
        return None
    prefix = base.path.rstrip("/").partition("/deployments/")[0]
    prefix = prefix.removesuffix("/chat/completions").removesuffix("/embeddings")
    return url.path.removeprefix(prefix) if url.path.startswith(f"{prefix}/") else None


def is_unset_variable(host: str) -> bool:
    """Was this recorded below a base URL that the present run has not been told?"""
    return host.startswith("$") and not os.environ.get(host[1:], "").strip()


def may_have_moved(recorded: str, sent: str) -> bool:
    """Could these be one loopback server, which has been given another port?"""
    (name, _, port), (other_name, _, other_port) = recorded.rpartition(":"), sent.rpartition(":")
    both_numbered = port.startswith("#") and other_port.startswith("#")
    is_local = name == "loopback" or (bool(name) and is_loopback(name))
    return is_local and name == other_name and not both_numbered

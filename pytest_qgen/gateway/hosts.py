"""Which hosts are this machine, and which ones a test may reach."""

import fnmatch
import ipaddress
from collections.abc import Iterable
from urllib.parse import urlsplit

_DEFAULT_PORTS = {"http": 80, "https": 443, "ws": 80, "wss": 443}


def is_loopback(host: object) -> bool:
    """Is this name or address the machine itself?"""
    name = host.decode() if isinstance(host, bytes) else str(host or "")
    name = name.lower().rstrip(".")
    if name in ("", "127.0.0.1", "localhost") or name.endswith(".localhost"):
        return True
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        return False
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def host_and_port(url: str) -> tuple[str, int | None]:
    """Return where a URL leads. The port may come from its scheme."""
    parts = urlsplit(url)
    return parts.hostname or "", parts.port or _DEFAULT_PORTS.get(parts.scheme)


def origin(scheme: str, host: str, port: int | None) -> str:
    """Return the start of a URL, without a port that goes without saying."""
    name = f"[{host}]" if ":" in host else host
    is_usual = port in (None, _DEFAULT_PORTS.get(scheme))
    return f"{scheme}://{name}" if is_usual else f"{scheme}://{name}:{port}"


class AllowedHosts:
    """Hosts that a test reaches for real: `host`, `host:port` or `*.domain`."""

    def __init__(self, entries: Iterable[str] = ()) -> None:
        """Raise ValueError for an entry that is no host."""
        self._entries = []
        for entry in entries:
            bare_ipv6 = entry.count(":") > 1 and "[" not in entry and "//" not in entry
            url = urlsplit(
                f"//[{entry}]" if bare_ipv6 else entry if "//" in entry else f"//{entry}"
            )
            if not url.hostname or url.path.strip("/"):
                raise ValueError(f"{entry!r} is not a host, or a host and a port")
            self._entries.append((url.hostname, url.port))

    def include(self, host: str, port: int | None) -> bool:
        """Is this host allowed, at this port or, for None, at any?"""
        return any(
            fnmatch.fnmatchcase(host.lower().rstrip("."), pattern)
            and (port is None or own_port in (None, port))
            for pattern, own_port in self._entries
        )

"""Finding the credentials of a request, so that no copy of them reaches a file."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from urllib.parse import parse_qsl, urlsplit

REDACTED = "<redacted>"
SECRET_NAME = re.compile(
    r"(^|[-_])(api[-_]?key|access[-_]?token|secret|password|authorization)$", re.IGNORECASE
)
# In a header or a query, as opposed to a body, these names are credentials too.
SECRET_PARAMETER = re.compile(
    rf"{SECRET_NAME.pattern}|(^|[-_])(key|token|sig|signature|cookie|auth)$", re.IGNORECASE
)
# Placeholders such as "none" or "EMPTY" are ordinary words, and must stay in the text.
_SHORTEST = 8


class Secrets:
    def __init__(self) -> None:
        self._values: frozenset[str] = frozenset()
        self._add(value for name, value in os.environ.items() if name.endswith("_API_KEY"))

    def learn_url(self, url: str) -> None:
        parts = urlsplit(url)
        query = parse_qsl(parts.query)
        self._add([parts.password or "", *(v for k, v in query if SECRET_PARAMETER.search(k))])

    def learn_headers(self, headers: Mapping[str, object]) -> None:
        for name, given in headers.items():
            if SECRET_PARAMETER.search(name):
                for value in given if isinstance(given, list | tuple) else [given]:
                    text = value.decode("latin-1") if isinstance(value, bytes) else str(value)
                    self._add(_credentials(name.lower(), text))

    def hide(self, text: str) -> str:
        for secret in sorted(self._values, key=len, reverse=True):
            text = text.replace(secret, REDACTED)
        return text

    def _add(self, values: Iterable[str]) -> None:
        self._values |= {value.strip() for value in values if len(value.strip()) >= _SHORTEST}


def _credentials(header: str, value: str) -> Iterator[str]:
    if header.endswith("cookie"):
        cookies = value.split(";")[: 1 if header == "set-cookie" else None]
        yield from (cookie.partition("=")[2] for cookie in cookies)
    else:
        yield value.rpartition(" ")[2]  # Without "Bearer".

"""The content encodings of HTTP. A cassette holds bodies decoded, so that they can be searched."""

import contextlib
import gzip
import importlib
import io
import zlib
from types import ModuleType

# A client asks for one of the last two only if it has one of these libraries.
_LIBRARIES = {
    "gzip": ["gzip"],
    "x-gzip": ["gzip"],
    "deflate": ["zlib"],
    "br": ["brotli", "brotlicffi"],
    "zstd": ["compression.zstd", "backports.zstd", "zstandard"],
}


def decompressed(body: bytes, header: str) -> bytes:
    """Undo the steps of a Content-Encoding header. A body that is plain already stays so."""
    for name in reversed(header.lower().replace(" ", "").split(",")):
        if library := _library(name):
            with contextlib.suppress(Exception):  # Each library has errors of its own.
                body = _decompress(body, library)
    return body


def _decompress(body: bytes, library: ModuleType) -> bytes:
    if library is zlib:
        has_header = body[0] & 0x0F == zlib.DEFLATED
        return zlib.decompress(body, zlib.MAX_WBITS if has_header else -zlib.MAX_WBITS)
    if library is gzip or "brotli" in library.__name__:
        return bytes(library.decompress(body))
    with library.open(io.BytesIO(body)) as stream:  # A zstd frame need not state its size.
        return bytes(stream.read())


def _library(encoding: str) -> ModuleType | None:
    for name in _LIBRARIES.get(encoding, ()):
        with contextlib.suppress(ImportError):
            return importlib.import_module(name)
    return None

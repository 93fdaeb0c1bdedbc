"""An embedder behind a loopback URL, for code that runs in another process."""

import asyncio
import base64
import contextlib
import json
import struct
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from pytest_qgen.models.embeddings import Embedder
from pytest_qgen.models.ports import EndpointError


@contextlib.contextmanager
def serving(embedder: Embedder) -> Iterator[str]:
    """Yield the base URL of an OpenAI-style `/embeddings` that `embedder` answers."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            status, reply = _answer(embedder, request)
            body = json.dumps(reply).encode()
            with contextlib.suppress(ConnectionError):  # The test may have killed the client.
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, format: str, *arguments: object) -> None:
            """Keep the test's output clean."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


def _answer(embedder: Embedder, request: dict[str, Any]) -> tuple[int, object]:
    texts = [request["input"]] if isinstance(request["input"], str) else request["input"]
    try:
        vectors = asyncio.run(embedder.embed(texts))
    except EndpointError as error:
        return 400, {"error": {"message": str(error)}}  # A client would retry a 500.
    packed = request.get("encoding_format") == "base64"
    data = [
        {"object": "embedding", "index": index, "embedding": _pack(vector) if packed else vector}
        for index, vector in enumerate(vectors)
    ]
    return 200, {"object": "list", "model": embedder.model, "data": data}


def _pack(vector: list[float]) -> str:
    return base64.b64encode(struct.pack(f"<{len(vector)}f", *vector)).decode()

import base64
import struct

import pytest

from pytest_qgen.models import EmbeddingClient, Endpoint, EndpointError, FakeEmbedder, InputTooLong
from qgen_reference.memory.vectors.embed import WholeTexts
from tests.support.server import error


def reply(*embeddings):
    return {"data": [{"index": n, "embedding": vector} for n, vector in enumerate(embeddings)]}


@pytest.fixture
async def client(server):
    async with EmbeddingClient(Endpoint(server.url, "small")) as client:
        yield client


async def test_vectors_come_in_order_as_base64_or_as_numbers(server, client):
    packed = base64.b64encode(struct.pack("<2f", 0.5, -1)).decode()
    server.queue.append({"data": reply(packed, [1, 2])["data"][::-1]})
    assert await client.embed(["a", "b"]) == [[0.5, -1], [1, 2]]
    assert await client.embed([]) == []
    (request,) = server.requests
    assert request.body == {"model": "small", "input": ["a", "b"], "encoding_format": "base64"}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (reply([1]), "1 vectors for 2 texts"),
        (reply([1], [1, 2]), "different dimensions"),
        (reply([1], [0]), "empty, zero or not finite"),
        (reply([1], base64.b64encode(struct.pack("<f", float("nan"))).decode()), "not finite"),
        (reply([1], "no base64"), "not base64"),
        (reply([1], [None]), "no OpenAI-style reply"),
    ],
)
async def test_reply_that_would_spoil_an_index_is_refused(server, client, body, cause):
    server.reply = lambda request: body
    with pytest.raises(EndpointError, match=cause):
        await client.embed(["a", "b"])


async def test_overload_is_retried(server, client):
    server.queue.extend([error(429, "slow down"), error(503, "loading"), reply([1])])
    assert await client.embed(["a"]) == [[1]]


@pytest.mark.parametrize(
    "refusal",
    [
        error(500, "input (700 tokens) is too large to process. increase the physical batch size"),
        error(400, "This model's maximum context length is 8192 tokens"),
        error(413, "no"),
    ],
)
async def test_long_text_is_known_at_the_first_refusal(server, client, refusal):
    server.queue.append(refusal)
    with pytest.raises(InputTooLong):
        await client.embed(["a"])
    assert len(server.requests) == 1


async def test_halving_ends_if_nothing_is_short_enough():
    def refuse(texts):
        raise InputTooLong("never")

    embedder = FakeEmbedder(on_call=refuse)
    with pytest.raises(InputTooLong):
        await WholeTexts(embedder).embed(["word " * 200] * 32)
    assert len(embedder.calls) < 20


def test_embedder_fixture_needs_layer_b(project):
    project.makepyfile("def test_it(embedder): assert embedder.model")
    project.runpytest().stdout.fnmatch_lines(["*Mark the test layer_b, or use fake_embedder.*"])

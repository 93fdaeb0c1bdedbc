"""Cassettes of formats 1 and 2, and of vcrpy, replay by today's rules."""

import gzip
import hashlib
import io
import json
import urllib.request

import httpx
import pytest
import requests
import vcr
import yaml

from pytest_qgen.models import HttpResponse
from tests.support.web import Stopped

KEY = "INVENTED1a2b3c4d5e6f7g8h9"
UPLOAD = (
    b'--boundary\r\nContent-Disposition: form-data; name="file"; filename="file"\r\n\r\n%s\r\n'
    b"--boundary--\r\n"
)
BINARY = UPLOAD % b"\xff"
TOKEN = f"<redacted:{hashlib.sha256(b'item-000001').hexdigest()[:12]}>"
# The version, what it stored of a request, and the path and the arguments that make that request.
STORED = {
    "no base path": (1, {"path": "/messages", "json": {}}, "/team/v1/messages", {"json": {}}),
    "left out": (1, {"path": "/a?q=1"}, "/a?sort_key=year&q=1&empty=", {}),
    "any header": (1, {"path": "/a"}, "/a", {"headers": {"anthropic-beta": "x"}}),
    "named": (1, {"json": {"secret": "<redacted>"}}, "/a", {"json": {"secret": "a red cup"}}),
    "form": (1, {"text": "q=a+cup&n=1"}, "/a", {"data": {"q": "a cup", "n": 1}}),
    "form of aiohttp": (1, {"json": {"q": "cup"}}, "/a", {"data": {"q": "cup"}}),
    "upload": (1, {"text": (UPLOAD % b"a").decode()}, "/a", {"files": {"file": b"a"}}),
    "binary upload": (
        1,
        {"text": f"<binary, {len(BINARY)} bytes, sha256 {hashlib.sha256(BINARY).hexdigest()}>"},
        "/a",
        {"files": {"file": b"\xff"}},
    ),
    "key in clear": (
        2,
        {"json": {"token": TOKEN, "tools": [{"authorization": KEY}]}},
        "/a",
        {"json": {"token": "item-000001", "tools": [{"authorization": KEY}]}},
    ),
    "short key": (2, {"path": "/a?key=AB%2Fcd%2B1234"}, "/a?key=AB%2Fcd%2B1234", {}),
}


@pytest.mark.parametrize("name", STORED)
def test_old_call_replays_also_after_a_new_one_has_joined_it(cassettes, site, name):
    version, stored, path, arguments = STORED[name]
    host = {"host": f"loopback:{site.port}"} if version == 2 else {}
    request = {"method": "POST", "path": "/a", **host, **stored}
    call = {"request": request, "response": {"status": 200, "headers": {}, "text": "old"}}
    document = {"version": version, "model": None, "calls": [call]}
    cassettes.location.file(None).path.write_text(yaml.safe_dump(document))
    for mode in ("new_episodes", "none"):
        with cassettes.run(mode):
            assert requests.post(site.url + path, **arguments).text == "old"
            assert requests.post(f"{site.url}/new", b"new").text == "new"
    assert len(site.requests) == 1
    assert KEY not in cassettes.text


@pytest.mark.parametrize("serializer", ["yaml", "json"])
def test_cassette_of_vcrpy_replays_by_our_rules(cassettes, site, tmp_path, serializer):
    def respond(request):
        body = json.dumps({"saw": request.body.decode()}).encode()
        if serializer == "json":  # It cannot hold bytes.
            return HttpResponse(body=body)
        return HttpResponse(200, {"content-encoding": "gzip"}, gzip.compress(body))

    def calls(key):
        yield requests.post(f"{site.url}/a?key={key}&api_key={key}", json={"n": 1})
        yield httpx.post(f"{site.url}/a", json={"n": 2}, headers={"x-api-key": key})
        if serializer == "yaml":
            yield requests.post(f"{site.url}/file", io.BytesIO(b"from a file"))

    site.respond, theirs = respond, tmp_path / "theirs"
    filters = ["api_key", ("key", "DUMMY")]
    with vcr.use_cassette(str(theirs), serializer=serializer, filter_query_parameters=filters):
        live = [reply.json() for reply in calls(KEY)]
    before, sent = theirs.read_bytes(), len(site.requests)

    with cassettes.run(vcr_cassettes=lambda: [theirs]):
        with pytest.raises(Stopped, match="theirs does not hold this request"):
            requests.post(f"{site.url}/a", json={"n": 3})
        assert [reply.json() for reply in calls("another")] == live
    assert cassettes.text == ""

    for mode in ("new_episodes", "none"):
        with cassettes.run(mode, vcr_cassettes=lambda: [theirs]):
            assert [reply.json() for reply in calls("another")] == live
            requests.post(f"{site.url}/a", json={"n": 3})
    assert len(site.requests) == sent + 1
    assert theirs.read_bytes() == before
    assert KEY not in cassettes.text


@pytest.mark.parametrize(("body", "encoding"), [(b"\x8b\xff", "br"), ("unpacked", None)])
def test_brotli_in_a_cassette_of_vcrpy_is_left_to_the_client(cassettes, site, body, encoding):
    reply = {"status": {"code": 200}, "headers": {"Content-Encoding": ["br"]}}
    call = {"request": {"method": "GET", "uri": site.url}, "response": reply | {"body": [body]}}
    theirs = cassettes.location.folder / "theirs"
    theirs.write_text(yaml.safe_dump({"interactions": [call]}))
    with cassettes.run(vcr_cassettes=lambda: [theirs]), urllib.request.urlopen(site.url) as got:
        assert got.headers["content-encoding"] == encoding
        assert got.read() == (body if encoding else body.encode())

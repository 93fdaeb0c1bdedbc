import socket
import urllib.request

import pytest

KEY = "the-users-own-key-1234"
APP = """
import json, os, urllib.request

def body(text):
    return {"model": "m", "messages": [{"role": "user", "content": text}]}

def ask(text="q", base=None):
    url = (base or os.environ["OPENAI_BASE_URL"]) + "/chat/completions"
    headers = {"authorization": "Bearer " + os.environ.get("OPENAI_API_KEY", "")}
    request = urllib.request.Request(url, json.dumps(body(text)).encode(), headers)
    with urllib.request.urlopen(request) as reply:
        return json.load(reply)["choices"][0]["message"]["content"]

def try_to_ask(text="q"):
    try:
        return ask(text)
    except BaseException:
        return None

def key(_=None):
    return os.environ["OPENAI_API_KEY"]

if __name__ == "__main__":
    print(try_to_ask())
"""


@pytest.fixture(autouse=True)
def paid(project, server, monkeypatch):
    """The provider that the user's shell names. `provider.test` leads to it, and no other name."""
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setattr(urllib.request, "_opener", None)  # It keeps the proxies that it first saw.
    look_up = socket.getaddrinfo

    def stub(host, *arguments, **options):
        if host not in ("provider.test", b"provider.test", "127.0.0.1", b"127.0.0.1"):
            raise socket.gaierror("no such name")
        return look_up("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", stub)
    project.makepyfile(app=APP)
    project.syspathinsert()
    server.reply = lambda request: f"live {request.prompt}"
    return server

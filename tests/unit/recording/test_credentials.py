"""Telling a credential in any text, and leaving all else alone."""

from urllib.parse import quote

import pytest

from pytest_qgen.formats.credentials import credentials_in, without_credentials
from pytest_qgen.models import ChatClient, Endpoint, EndpointError
from tests.support.server import error

KEY = "INVENTED1a2b3c4d5e6f7g8h9i0j1k2l3m4n5"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("OPENAI_API_KEY=%s\nDEBUG=1", KEY),
        ("Why is %s refused?", f"sk-proj-{KEY}"),
        (r"first line\n%s", f"ghp_{KEY}"),
        ("q=use%%20%s", f"hf_{KEY}"),
        ("postgres://app:%s@db.example/app", "swordfish"),
        ("redis://:%s@cache.example", "p@ss-1234"),
        ("https://%s@git.example/repo", KEY),
        ("Server=db;User Id=u;Password=%s;", "swordfish"),
        ("Driver={ODBC};UID=u;PWD=%s;", "Xy7-long-enough"),
        ("AccountName=a;AccountKey=%s;EndpointSuffix=b", f"{KEY}/+=="),
        ('{"access_token": "%s"}', KEY),
        (r'"{\"password\": \"%s\"}"', "Tr0ub4dor&3"),
        ("{'api_key': '%s'}", "abc"),
        ("client_secret: %s\n", KEY),
        ("Client(api_key='%s', timeout=3)", KEY),
        ("<SessionToken>%s</SessionToken>", KEY),
        ("curl -H 'Authorization: Bearer %s' x", KEY),
        ("curl -s -u app:%s https://a.invalid", "swordfish"),
        ("curl --user 'app:%s' https://a.invalid", "swordfish"),
        ("jdbc:oracle:thin:app/%s@db:1521/a", "swordfish"),
        ("https://%s", f"hooks.slack.com/services/T01/B02/{KEY}"),
        ("https://%s?wait=1", f"discord.com/api/webhooks/123/{KEY}"),
        ("https://api.telegram.org/%s/getMe", f"bot1234567:{KEY}"),
        ("My API key is %s.", KEY),
        ("tool --access-token %s run", KEY),
        ("Authorization: Token %s", KEY),
        ("| password | %s |", KEY),
        ("client_secret:\n  %s", KEY),
        ("GET /v1?a=1&key=%s&b=2", "AB%2Fcd%2B1234"),
        ("/go?to=https%%3A%%2F%%2Fa.invalid%%3Fapi_key%%3D%s&b=2", "AB%252Fcd%252B1234"),
        ("/go?db=postgres%%3A%%2F%%2Fapp%%3A%s%%40db", "swordfish"),
        ("/go?body=%%7B%%22password%%22%%3A+%%22%s%%22%%7D", "Tr0ub4dor%263"),
        ("/go?header=Bearer+%s", KEY),
        ("<a href='/f?a=1&amp;sig=%s'>", KEY),
        ("%s\nand more", f"-----BEGIN PRIVATE KEY-----\n{KEY}\n-----END PRIVATE KEY-----"),
    ],
)
def test_credential_is_found_and_nothing_around_it(text, value):
    assert without_credentials(text % (value,)) == text % "<redacted>"


@pytest.mark.parametrize(
    "text",
    [
        "The password: keep it secret.",
        "Client(api_key=os.environ['KEY'], password=password)",
        "The password is incorrect-for-this-user, and the monkey a1b2c3d4e5f6g7h8i9 too.",
        "api_key = settings.API_KEY",
        "export API_KEY=$MY_KEY",
        "postgres://app:${PASSWORD}@db/app",
        "docker run -u 1000:1000 app, and curl -u app:$PASSWORD",
        "key: paragraph_number_12",
        "max_tokens: 12345678",
        "a task-1234567890-abcdefghijklmnop",
        "Basic understanding of Bearer instruments",
        "https://example.org:8443/a@b?page_token=CiAKGjBpNDd2Nmp2Zml2&key=title",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert credentials_in(text) == []


def test_settings_are_hidden_in_any_spelling():
    key, url = "plain/key+1", "https://a.invalid/v1?key=AB%2Fcd%2B1234&api-version=2024-10-21"
    said = f"{quote(key, safe='')} and AB/cd+1234 do not suit 2024-10-21"
    assert without_credentials(said, key, url) == "<redacted> and <redacted> do not suit 2024-10-21"


@pytest.mark.parametrize("status", [400, 401, 404])
async def test_key_in_the_base_url_is_in_no_message(server, status):
    server.reply = lambda request: error(
        status, "Bad request to /v1?key=AB%2Fcd%2B1234 (AB/cd+1234)"
    )
    async with ChatClient(Endpoint(f"{server.url}?key=AB%2Fcd%2B1234", "m")) as client:
        with pytest.raises(EndpointError, match=r"key=<redacted> \(<redacted>\)"):
            await client.chat([{"role": "user", "content": "A"}])


def test_traceback_shows_no_key_of_an_endpoint():
    endpoint = Endpoint("https://ann:INVENTED1@a.invalid/v1?key=INVENTED2", "m", "INVENTED3")
    assert repr(endpoint) == "<Endpoint m at a.invalid>"

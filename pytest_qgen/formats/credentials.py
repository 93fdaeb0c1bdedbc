"""Telling a credential by its name or its form, and finding it again in any spelling."""

import base64
import functools
import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple
from urllib.parse import unquote, unquote_plus

REDACTED = "<redacted>"
# A shorter value is hidden only where it is named, as it could stand anywhere by chance.
SHORTEST_SECRET = 8
# The length from which a `key` or a cookie is rarely anything but a credential.
SHORTEST_KEY = 16
_LONGEST_REMEMBERED = 20_000


class Where(Enum):
    """The part of a message, or of the test's surroundings, in which a name stands."""

    FIELD = auto()
    PARAMETER = auto()  # Of a query or a form.
    HEADER = auto()  # Or an environment variable.


class Secrecy(Enum):
    """How sure it is that a value is a secret."""

    NONE = auto()
    # It may as well be an id.
    POSSIBLE = auto()
    CERTAIN = auto()


class Found(NamedTuple):
    """A credential in a text. `name` is empty if its form alone gives it away."""

    start: int
    end: int
    value: str
    name: str = ""
    secrecy: Secrecy = Secrecy.CERTAIN


# These read a name in snake case.
_CREDENTIAL = re.compile(
    r"(^|_)(api_?(keys?|token|secret)"
    r"|(access|refresh|id|auth|authorization|session|security|bearer|oauth|identity|private"
    r"|subject)_?token|(client|app|consumer)_?secret|client_assertion|access_key_id"
    r"|(secret|private|subscription|access|auth|account|license|master|admin|app|consumer)_?key"
    r"|password|passwd|passphrase|authorization|(amz|goog)_(signature|credential))$"
)
_SIGNED_PARAMETER = re.compile(r"sig|signature|assertion|code_verifier")
_MAYBE_CREDENTIAL = re.compile(r"(^|_)(token|secret|jwt|auth|credentials?|pwd|pass|cookie)$")
# Tokens that say where a listing goes on, or that belong to a model's vocabulary.
_OTHER_TOKEN = re.compile(
    r"(^|_)(page|paging|pagination|next|continuation|cursor|sync|delta|idempotency|client|request"
    r"|stop|start|end|eos|bos|pad|unk|sep|cls|mask|image|video|special)_?token$"
)
_OTHER_KEY = re.compile(r"(^|_)(idempotency|cache|sort|partition|paper|answer|public|object)_?key$")
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z0-9]+")

_ONE_WORD = re.compile(r"[A-Z]?[a-z]{1,15}|[A-Z]{1,15}")
_WORDS = re.compile(r"[A-Za-z _-]{1,19}|\d{1,11}")
_FILE_NAME = re.compile(r".*\.\w{2,4}")
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_UNBROKEN = re.compile(r"[!#-;=?-\[\]-~]+")  # ASCII without spaces, quotes, < > or backslashes.
_CODE = re.compile(r"[A-Za-z_.-]+|[\w.]*[(\[{].*|\$\w+|[$%][({].*|\W+")

# How the keys of well-known services begin and go on. One pattern for each is far quicker than
# one for all, as the search can then skip to a fixed beginning.
_KEY_FORMS = {
    "sk-": r"(?=[\w-]{0,200}\d)[\w-]{24,}",  # OpenAI, Anthropic, OpenRouter, DeepSeek, DashScope.
    "AIza": r"[\w-]{35}",
    "ya29.": r"[\w.-]{20,}",
    "hf_": r"[A-Za-z0-9]{30,}",
    "gh": r"[pousr]_\w{30,}",
    "github_pat_": r"\w{30,}",
    "glpat-": r"[\w-]{20,}",
    "gsk_": r"[A-Za-z0-9]{30,}",
    "xai-": r"[A-Za-z0-9]{30,}",
    "xox": r"[abeprs]-[\w-]{20,}",
    "sk_": r"(?:live|test)_[A-Za-z0-9]{20,}",
    "AKIA": r"[0-9A-Z]{16}",
    "ASIA": r"[0-9A-Z]{16}",
    "eyJ": r"[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*",
    "hooks.slack.com/": r"[a-z]+/[\w/]{30,}",
    "discord.com/api/webhooks/": r"\d+/[\w-]{30,}",
    "bot": r"\d{6,12}:[\w-]{30,}",  # Telegram.
    "-----BEGIN ": r"[A-Z ]{0,20}PRIVATE KEY-----[\w\s+/=\\]+(?:-----END [A-Z ]+-----)?",
}
# A key may follow an escape, such as `\n` or `%20`, but not a part of a word.
_KEY_PATTERNS = [
    re.compile(
        rf"{re.escape(start)}(?:(?<![\w-].{{{len(start)}}})|(?<=\\[nrt].{{{len(start)}}})"
        rf"|(?<=%[0-9A-Fa-f]{{2}}.{{{len(start)}}})){rest}(?![\w-])",
        re.ASCII | re.DOTALL,
    )
    for start, rest in _KEY_FORMS.items()
]
_URL_USER = re.compile(r"://([^/:@\s\"]{0,300})(?::([^/\s\"]{1,300}))?@")
# A password after a user's name, for curl and for Oracle.
_LOGINS = [
    re.compile(r""" -(?:u|-user)[ =]\\*["']?[\w.@+-]{1,100}:(?![$<{*]|\d+\s)([^\s"'\\]{1,300})"""),
    re.compile(r"""(?::thin:|:oci:|sqlplus )\w{1,100}/(?![$<{*])([^\s"'\\@]{1,300})@"""),
]
_BASE64_START = re.compile(r"[A-Za-z0-9+/]{1000}")
_URL_PART = re.compile(r"[\w.~%+/*!()-]{8,8192}", re.ASCII)
_ESCAPED_SIGN = re.compile(r"%(?:25)?(?:3[ADad]|20)|Bearer\+")
_SCHEME = re.compile(r"B(?:earer|asic) ([\w.~+/=-]{12,})", re.ASCII)
# In JSON (inside JSON too), YAML, XML, code, a shell, a URL and a connection string.
_SEPARATOR = re.compile(r"""[:=>](?=>? {0,3}(\\*["']|)[^\s"'<>])""")
_NAME_REVERSED = re.compile(r""" {0,3}(?:["']\\*)?([\w.-]{3,60})(\?|&|;pma&|<|)""", re.ASCII)
# In prose, a command or a table. With no sign to go by, only a value that looks random counts.
_AFTER_NAME = re.compile(r"(?i)(key|password|secret|token)(?: is)?[\s:|]{1,12}([\w+/=~-]{12,})")
_NAME_START = re.compile(r"(?i)(api )?[\w-]*$")
_QUOTED_VALUE = re.compile(r"""[^\s"'\\]+(?=\\*["'])""")
_BARE_VALUE = re.compile(r"""[^\s"'<>\\;]+""")
_PARAMETER_VALUE = re.compile(r"""[^\s"'<>\\&#]+""")


def without_credentials(text: str, *settings: str) -> str:
    """Return a message that is fit to show or to store.

    Each of `settings` is an API key, or a URL whose credentials the message may quote.
    """
    known = [found.value for setting in settings for found in credentials_in(setting)]
    known += [setting for setting in settings if "://" not in setting]
    for value in sorted(known, key=len, reverse=True):
        if len(value) >= SHORTEST_SECRET:
            text = Spellings(value).replaced_in(text, REDACTED)
    for found in reversed(credentials_in(text)):
        text = text[: found.start] + REDACTED + text[found.end :]
    return text


def credentials_in(text: str) -> list[Found]:
    """Return the credentials in any text, in order and without overlaps."""
    return list(_remembered(text)) if len(text) <= _LONGEST_REMEMBERED else _search(text)


def _search(text: str) -> list[Found]:
    kept: list[Found] = []
    if _BASE64_START.match(text) and not any(sign in text for sign in ' \n:"_-%;&'):
        return kept  # An image or a vector.
    every = [*_by_form(text), *_by_name(text), *_after_name(text), *_in_escaped_parts(text)]
    for found in sorted(every, key=lambda found: (found.start, -found.end)):
        if "<redacted" not in found.value and not (kept and found.start < kept[-1].end):
            kept.append(found)
    return kept


# Each call of a conversation repeats its tools and its earlier messages.
_remembered = functools.lru_cache(maxsize=1024)(_search)


def secrecy(name: str, value: str, where: Where) -> Secrecy:
    """Judge a named value."""
    name = _snake_case(name)
    if not value:
        return Secrecy.NONE
    if _CREDENTIAL.search(name) or (where is Where.PARAMETER and _SIGNED_PARAMETER.fullmatch(name)):
        return Secrecy.CERTAIN
    if where is Where.HEADER:
        is_named = _is_doubtful(name) or (name.endswith("key") and not _OTHER_KEY.search(name))
        return Secrecy.CERTAIN if is_named else Secrecy.NONE
    if name == "key" and where is Where.PARAMETER:
        fits = len(value) >= SHORTEST_SECRET and not _FILE_NAME.fullmatch(value)
    elif name == "key" or (name == "code" and where is Where.PARAMETER):
        fits = len(value) >= SHORTEST_KEY and not _FILE_NAME.fullmatch(value)
        fits &= looks_random(value) and not _UUID.fullmatch(value)
    else:
        fits = _is_doubtful(name) and len(value) >= SHORTEST_SECRET
    if not fits or not _UNBROKEN.fullmatch(value) or _ONE_WORD.fullmatch(value):
        return Secrecy.NONE
    # `?key=` and `?token=` are how many APIs take their credentials.
    is_usual = where is Where.PARAMETER and name in ("key", "token", "auth")
    is_long = len(value) >= SHORTEST_KEY and not _UUID.fullmatch(value)
    return Secrecy.CERTAIN if is_usual and is_long else Secrecy.POSSIBLE


def is_credential_variable(name: str) -> bool:
    """Is an environment variable of this name meant to hold a credential?"""
    return name != "PWD" and secrecy(name, "any", Where.HEADER) is Secrecy.CERTAIN


def is_wordlike(value: str) -> bool:
    """Could this stand in ordinary text, as the placeholders "anything" and "not-needed" can?"""
    return _WORDS.fullmatch(value) is not None and not looks_random(value)


def looks_random(value: str) -> bool:
    """Does it change between digits, capitals and small letters as no name or word does?"""
    runs = re.findall(r"[A-Za-z0-9]{8,}", value[:500])
    changes = (
        len(re.findall(r"\d[A-Za-z]|[A-Za-z](?=\d)|[a-z](?=[A-Z]..?[A-Z])", r)) for r in runs
    )
    is_mixed = any(count >= 2 for count in changes)
    is_long = any(len(run) >= SHORTEST_KEY and re.search(r"\d", run) for run in runs)
    return len(value) >= 12 and (is_mixed or is_long or bool(_UUID.fullmatch(value)))


class Spellings:
    """A value as it is, in hex, in base64, or escaped once or more for a URL, JSON or HTML."""

    def __init__(self, value: str) -> None:
        self._value, data = value, value.encode(errors="replace")
        encoded = {data.hex(), data.hex().upper()}
        for lead in range(3):  # In base64, it can begin at three places.
            whole = base64.b64encode(bytes(lead) + data).decode()
            own = whole[(lead * 8 + 5) // 6 : (lead + len(data)) * 8 // 6]
            encoded |= {own, own.replace("+", "-").replace("/", "_")}
        self._encoded = sorted(encoded)
        # Each spelling holds one of these, which are far quicker to find than the pattern.
        self.needles = [max(re.split(r"[^A-Za-z0-9]", value), key=len), *self._encoded]

    def is_in(self, text: str) -> bool:
        """Does the text hold the value, in any spelling?"""
        return any(needle in text for needle in self.needles) and bool(self._pattern.search(text))

    def spans_in(self, text: str) -> list[tuple[int, int]]:
        """Return where the text holds the value."""
        return [found.span() for found in self._pattern.finditer(text)]

    def replaced_in(self, text: str, marker: str, plain_marker: str = "") -> str:
        """Put `marker` in place of each spelling or, if given, `plain_marker` for the plain one."""
        if not self.is_in(text):
            return text
        markers = {self._value: plain_marker or marker}
        return self._pattern.sub(lambda found: markers.get(found[0], marker), text)

    @functools.cached_property
    def _pattern(self) -> re.Pattern[str]:
        escaped = "".join(map(_escapes, self._value))
        if is_wordlike(self._value):
            escaped = rf"(?:(?<![A-Za-z])|(?<=%..)){escaped}(?![A-Za-z])"
        # Most of a key is as bad as all of it, whatever has become of the rest.
        is_telling = len(core := self.needles[0]) >= SHORTEST_KEY and looks_random(core)
        others = [*self._encoded, core] if is_telling else self._encoded
        return re.compile("|".join([escaped, *map(re.escape, others)]))


def _escapes(character: str) -> str:
    if character.isascii() and character.isalnum():
        return character
    code = ord(character)
    percent = "".join(f"%(?:25)*{byte:02x}" for byte in character.encode(errors="replace"))
    backslash = r"(?:\\|%(?:25)*5c)"
    in_json = (
        rf"{backslash}{{1,16}}u{code:04x}|{backslash}{{0,16}}(?:{re.escape(character)}|{percent})"
    )
    in_html = rf"(?:&|%26)(?:(?:#|%23)(?:0*{code}|x0*{code:x})|[a-z]{{2,6}})(?:;|%3b)"
    other = {" ": r"|\+", "\n": r"|\\+n"}.get(character, "")
    return f"(?i:{in_html}|{in_json}{other})"


def _by_form(text: str) -> Iterator[Found]:
    for pattern in _KEY_PATTERNS:
        for key in pattern.finditer(text):
            yield Found(*key.span(), key[0])
    for user in _URL_USER.finditer(text):
        if user[2] and not user[2].startswith(("$", "{", "<", "*")):
            yield Found(*user.span(2), unquote(user[2]), "password")
        if looks_random(user[1]):
            yield Found(*user.span(1), unquote(user[1]), "user")
    for login in (found for pattern in _LOGINS for found in pattern.finditer(text)):
        yield Found(*login.span(1), login[1], "password")
    for scheme in _SCHEME.finditer(text):
        token = scheme[1].rstrip(".")
        if looks_random(token) or re.search(r"\d", token):
            yield Found(scheme.start(1), scheme.start(1) + len(token), token, "authorization")


def _in_escaped_parts(text: str) -> Iterator[Found]:
    """A parameter may hold another URL, JSON or a header."""
    for part in _URL_PART.finditer(text) if "%" in text or "Bearer+" in text else ():
        if _ESCAPED_SIGN.search(part[0]):
            for found in credentials_in(unquote_plus(part[0])):
                # A short value may stand there by chance too, but the last one follows its name.
                spans = Spellings(found.value).spans_in(part[0])
                for start, end in spans if len(found.value) >= SHORTEST_SECRET else spans[-1:]:
                    yield found._replace(start=part.start() + start, end=part.start() + end)


def _by_name(text: str) -> Iterator[Found]:
    read_to = 0
    for separator in _SEPARATOR.finditer(text):
        if (at := separator.start()) < read_to:
            continue
        named = _NAME_REVERSED.match(text[max(at - 80, 0) : at][::-1])
        if not named or (separator[0] == ">" and named[2] != "<"):
            continue
        name, start, is_quoted = named[1][::-1], separator.end(1), bool(separator[1])
        is_parameter = separator[0] == "=" and not is_quoted and named[2] not in ("", "<")
        where = Where.PARAMETER if is_parameter else Where.FIELD
        if not _may_name_credential(name):
            continue
        form = _PARAMETER_VALUE if is_parameter else _QUOTED_VALUE if is_quoted else _BARE_VALUE
        if not (given := form.match(text, start, start + 8192)):
            continue
        written = given[0]
        read_to = given.end() - 200  # A long value is not read again from each of its signs.
        if form is _BARE_VALUE:
            written = re.split(r"&\w+=", written)[0].rstrip(".,)]}`")
        value = unquote(written) if is_parameter or re.search("%[0-9A-F]{2}", written) else written
        level = secrecy(name, value, where)
        # `Password=swordfish;` belongs to a connection string, and `password=password` to code.
        is_delimited = text.startswith(";", given.end()) and start == at + 1
        is_vague = level is Secrecy.POSSIBLE or (
            form is _BARE_VALUE and not is_delimited and _CODE.fullmatch(value)
        )
        is_kept = is_parameter or not is_vague or (looks_random(value) and "(" not in value)
        if level is not Secrecy.NONE and (is_kept or is_delimited):
            yield Found(start, start + len(written), value, name, level)


def _after_name(text: str) -> Iterator[Found]:
    for found in _AFTER_NAME.finditer(text):
        if looks_random(value := found[2]):
            start = _NAME_START.search(text, max(found.start() - 40, 0), found.start())
            name = (start[0] if start else "") + found[1]
            if (level := secrecy(name, value, Where.FIELD)) is not Secrecy.NONE:
                yield Found(*found.span(2), value, name, level)


@functools.lru_cache(maxsize=4096)
def _may_name_credential(name: str) -> bool:
    return secrecy(name, "a1b2c3d4e5f6g7h8", Where.PARAMETER) is not Secrecy.NONE


@functools.lru_cache(maxsize=4096)
def _is_doubtful(name: str) -> bool:
    return bool(_MAYBE_CREDENTIAL.search(name)) and not _OTHER_TOKEN.search(name)


@functools.lru_cache(maxsize=4096)
def _snake_case(name: str) -> str:
    return _WORD_START.sub("_", name).strip("_").lower()

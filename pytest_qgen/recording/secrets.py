"""The secrets that one test has seen, and how they are kept out of its cassettes.

Hiding a value in a request changes only how it is matched, so there it is always hidden. A reply
that repeats what was sent gets a marker that a replay fills in again. A model's own words are
never changed: if a secret stays in them, the reply cannot be saved.
"""

import base64
import contextlib
import os
import re
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_qgen.formats.credentials import (
    REDACTED,
    SHORTEST_KEY,
    SHORTEST_SECRET,
    Found,
    Secrecy,
    Spellings,
    Where,
    credentials_in,
    is_credential_variable,
    is_wordlike,
    looks_random,
    secrecy,
)
from pytest_qgen.formats.files import digest
from pytest_qgen.recording.stored_request import Json, TextPlace, map_texts
from pytest_qgen.recording.stored_response import body_of, with_parsed_json, without_checksums

# `<redacted>` matches any value, `<redacted:DIGEST>` only its own, and `<redacted.NAME>` in a reply
# stands for what the run has sent under that name.
_FILLABLE = re.compile(r"<redacted[:.][\w-]+>")
# What stands under these names, or beside a "role", is said to a model.
_PROMPT_NAMES = frozenset(
    {"messages", "contents", "prompt", "input", "inputs", "system", "instructions", "text"}
    | {"query", "documents", "stop"}
)
# What stands under these is said by one, and so is a text under the others.
_ANSWER_NAMES = frozenset({"choices", "candidates", "logprobs", "completion_probabilities", "says"})
_PROSE_NAMES = frozenset(
    {"text", "content", "response", "completion", "generation", "generated_text", "output"}
    | {"outputText", "answer", "caption", "arguments", "thinking"}
)
_HEADER_HOLDER = re.compile(r"(?i).*headers|env|environment")
# Among many secrets, as when each reply sets a cookie, an index says which a text may hold.
_FEW_SECRETS = 16
_GRAM, _STRIDE = 6, 3


@dataclass(frozen=True, eq=False)
class Secret:
    """A value that must reach no file."""

    value: str
    spellings: Spellings
    # In words, for a message.
    origin: str
    # What takes its place, and what does so in a reply that repeats it.
    marker: str
    echo: str
    # False if it may be only an id. Replies that came before it was sent then keep it.
    is_sure: bool


class CannotHide(Exception):
    """A secret stands where hiding it would change what the code under test is given."""


class Secrets:
    """Learns secrets by their names and forms, to find them again by their values."""

    def __init__(self, not_secrets: Sequence[re.Pattern[str]] = ()) -> None:
        self._not_secrets = not_secrets
        self._known: dict[str, Secret] = {}
        self._by_echo: dict[str, str] = {}
        self._by_gram: dict[str, list[Secret]] = defaultdict(list)
        self._unindexed: list[Secret] = []
        self._names: Counter[str] = Counter()
        self._replies: list[Json] = []
        self._answers: list[str] = []
        self._environment: dict[str, str] = {}
        self._lock = threading.RLock()
        # The environment's credentials by name, placeholders included.
        self.variables: dict[str, str] = {}

    def learn_environment(self) -> None:
        """Learn the variables that are named like credentials, or that hold one."""
        now = os.environ.copy()
        for name, value in sorted(now.items() - self._environment.items()):
            for secret in _secrets_in_variable(name, value):
                self._add(secret, f"the variable {name}", name)
            if _holds_credential(name, value):  # In a replay, this may be a placeholder.
                self.variables[name] = self._by_echo[f"<redacted.{name}>"] = value
        self._environment = now

    def learn_headers(self, headers: Mapping[str, str], *, are_sent: bool = True) -> None:
        """Learn the credentials and cookies in the headers of a request or a reply."""
        for name, value in headers.items():
            if name.endswith("cookie") or secrecy(name, value, Where.HEADER) is Secrecy.CERTAIN:
                for credential in _credentials(name, value):
                    self._add(credential, f"the header {name}", name if are_sent else "")

    def learn_url(self, url: str) -> None:
        """Learn the credentials in a URL, of which a cassette may keep only the end."""
        self._sent(url, TextPlace())

    def note_reply(self, stored: Json) -> None:
        """Remember a reply: a password that a model made up is no secret in a later request."""
        self._replies.append(stored)

    def hide_request(self, stored: Json) -> Json:
        """Return the request without its secrets, and learn them."""
        named = map_texts(stored, self._sent, _is_prompt)
        return self.hide_request_again(named)  # One may stand in two places.

    def hide_request_again(self, stored: Json) -> Json:
        """Return the request without what is known to be a secret by now."""
        found = self._found_in("\n".join(_names_and_texts(stored)))
        return map_texts(stored, lambda text, _: _hidden(text, found)) if found else stored

    def hide_response(self, stored: Json, request: Json, *, is_model: bool) -> Json:
        """Return the reply without its secrets, and learn those that it issues."""
        if "base64" in stored and not is_model:
            self._issued(_binary_text(stored), TextPlace())
        view, as_stored = with_parsed_json(stored)

        def hide_issued(text: str, place: TextPlace) -> str:
            if place.name == "base64":
                return text
            if stored["status"] >= 400:  # As in `{"password": "required"}`.
                return (
                    text
                    if is_wordlike(text)
                    else self._issued(text, place._replace(is_spoken=False))
                )
            is_spoken = place.is_spoken or (is_model and place.parent != "headers")
            return self._issued(text, place._replace(is_spoken=is_spoken), place.is_spoken)

        named = map_texts(view, hide_issued, _is_answer)
        asked = "\n".join(_texts(request))
        found = self._found_in("\n".join(_texts(named)), wordlike=True)
        likely = [s for s in found if not (is_wordlike(s.value) and s.spellings.is_in(asked))]
        return self._hidden_reply(view, named, as_stored, likely, is_echo=True)

    def hide_response_again(self, stored: Json) -> Json:
        """Return the reply without the tokens that later requests have shown to be secrets."""
        view, as_stored = with_parsed_json(stored)
        found = [secret for secret in self._found_in("\n".join(_texts(view))) if secret.is_sure]
        return self._hidden_reply(view, view, as_stored, found, is_echo=False)

    def restored_body(self, stored: Json) -> bytes:
        """Return the body to replay, with this run's values for those that it had repeated."""
        body = body_of(stored)
        if "stream" not in stored and b"<redacted" not in body:
            return body
        view, as_stored = with_parsed_json(stored)
        return body_of(as_stored(map_texts(view, lambda text, _: self.restored(text))))

    def restored(self, text: str) -> str:
        """Fill in the markers of repeated values."""

        def value(marker: re.Match[str]) -> str:
            return self._by_echo.get(marker[0], marker[0] if ":" in marker[0] else REDACTED)

        return _FILLABLE.sub(value, text)

    def hide(self, text: str) -> str:
        """Return a message without the secrets."""
        return _hidden(text, self._found_in(text))

    def _hidden_reply(
        self,
        plain: Json,
        named: Json,
        as_stored: Callable[[Json], Json],
        found: list[Secret],
        *,
        is_echo: bool,
    ) -> Json:
        if "base64" in plain and (in_binary := self._found_in(_binary_text(plain))):
            raise CannotHide(f"{in_binary[0].origin} stands in a binary reply")
        unlike_words = [secret for secret in found if not is_wordlike(secret.value)]
        has_tokens = found and any(p.name.endswith(("token", "tokens")) for _, p in _answer(plain))

        def hide(text: str, place: TextPlace) -> str:
            if not place.is_spoken or plain["status"] >= 400:
                return _hidden(text, found, is_echo=is_echo)
            hidden = _hidden(text, unlike_words, is_echo=is_echo)
            # The log probabilities would spell it out.
            if hidden != text and (has_tokens or not is_echo or self.restored(hidden) != text):
                secret = next(s for s in unlike_words if s.spellings.is_in(text))
                raise CannotHide(f"{secret.origin} stands in the model's answer")
            return hidden

        hidden = map_texts(named, hide, _is_answer) if found else named
        is_same = all(hidden.get(part) == plain.get(part) for part in ("json", "stream", "text"))
        return as_stored(hidden if is_same else without_checksums(hidden))

    def _sent(self, text: str, place: TextPlace) -> str:
        """Learn and hide the credentials in one text of a request."""

        def marker(found: Found) -> str | None:
            if self._is_not_secret(found.value) or self._is_made_up(found.value):
                return None
            is_sure = found.secrecy is Secrecy.CERTAIN
            is_key = len(found.value) >= SHORTEST_KEY and looks_random(found.value)
            own = digest(found.value.encode(errors="replace"))
            # An id counts in a match, and so does a password that a prompt is about. Four digits
            # of its digest tell it from another, and are too few to guess it by.
            counted = own[:4] if is_sure else own[:12]
            if is_sure and (is_key or not place.is_spoken or not found.name):
                counted = ""
            is_sure |= is_key and found.name.lower() != "key"
            return self._add(found.value, _origin(found), found.name or "key", counted, is_sure)

        whole = _as_field(text, place)
        is_vague = whole and whole.secrecy is Secrecy.POSSIBLE and place.is_spoken
        if whole and not (is_vague and not looks_random(text)):
            return _replaced(text, [whole], marker)
        return _replaced(text, credentials_in(text), marker)

    def _issued(self, text: str, place: TextPlace, is_answer: bool = False) -> str:
        """Learn and hide the credentials in one text of a reply.

        `place.is_spoken` says that a model may have written it, and `is_answer` that it surely has.
        """

        def marker(found: Found) -> str | None:
            is_random, is_sure = looks_random(found.value), found.secrecy is Secrecy.CERTAIN
            if is_answer or (place.is_spoken and found is not whole):
                is_password = re.search("(?i)pass|user", found.name)
                is_secret = not found.name or (is_sure and is_random and not is_password)
            elif is_sure:
                is_secret = " " not in found.value or is_random
            else:  # Listings call their ids `key`, and taggers their words `token`.
                is_secret = found.name.lower() != "key" and (is_random or not place.in_list)
            if not is_secret or self._is_not_secret(found.value):
                return None
            self._add(found.value, _origin(found))
            is_known = found.value in self._known and not is_wordlike(found.value)
            return None if is_known or is_answer else REDACTED  # The rest is hidden by its value.

        whole = _as_field(text, place)
        changed = _replaced(text, [whole], marker) if whole else text
        return _replaced(changed, credentials_in(changed), marker)

    def _is_not_secret(self, value: str) -> bool:
        return any(pattern.search(value) for pattern in self._not_secrets)

    def _is_made_up(self, value: str) -> bool:
        if value in self._known or len(value) < SHORTEST_SECRET or is_wordlike(value):
            return False
        with self._lock:
            while self._replies:
                self._answers += [
                    text for text, _ in _answer(with_parsed_json(self._replies.pop())[0])
                ]
            return Spellings(value).is_in("\n".join(self._answers))

    def _add(
        self, value: str, origin: str, sent_as: str = "", counted: str = "", is_sure: bool = True
    ) -> str:
        """Learn a secret, and return its marker. `counted` is the digest by which it is matched."""
        value, marker = value.strip(), f"<redacted:{counted}>" if counted else REDACTED
        if len(value) < SHORTEST_SECRET or "<redacted" in value or self._is_not_secret(value):
            return marker
        with self._lock:
            if value not in self._known:
                echo = self._echo(sent_as) if sent_as and not counted else marker
                self._index(Secret(value, Spellings(value), origin, marker, echo, is_sure))
            return self._known[value].marker

    def _echo(self, name: str) -> str:
        name = re.sub(r"[^\w-]", "-", name)
        self._names[name] += 1
        count = self._names[name]
        return f"<redacted.{name}>" if count == 1 else f"<redacted.{name}-{count}>"

    def _index(self, secret: Secret) -> None:
        self._known[secret.value] = secret
        if secret.echo != REDACTED:
            self._by_echo[secret.echo] = secret.value
        if min(map(len, secret.spellings.needles)) < _GRAM + _STRIDE - 1:
            self._unindexed.append(secret)
            return
        for needle in secret.spellings.needles:
            for start in range(len(needle) - _GRAM - _STRIDE + 1, len(needle) - _GRAM + 1):
                self._by_gram[needle[start : start + _GRAM]].append(secret)

    def _found_in(self, text: str, *, wordlike: bool = False) -> list[Secret]:
        """Return the secrets in the text, longest first. Those like words count only on request."""
        with self._lock:
            if len(self._known) <= _FEW_SECRETS:
                likely = set(self._known.values())
            else:
                grams = (text[start : start + _GRAM] for start in range(0, len(text), _STRIDE))
                indexed = (self._by_gram[gram] for gram in set(filter(self._by_gram.get, grams)))
                likely = set(self._unindexed).union(*indexed)
        found = (secret for secret in likely if secret.spellings.is_in(text))
        wanted = (secret for secret in found if wordlike or not is_wordlike(secret.value))
        return sorted(wanted, key=lambda secret: (-len(secret.value), secret.value))


def _hidden(text: str, secrets: list[Secret], *, is_echo: bool = False) -> str:
    for secret in secrets:
        text = secret.spellings.replaced_in(text, secret.marker, secret.echo if is_echo else "")
    return text


def _replaced(text: str, spans: list[Found], marker: Callable[[Found], str | None]) -> str:
    pieces, position = [], 0
    for found in spans:
        if replacement := marker(found):
            pieces += [text[position : found.start], replacement]
            position = found.end
    return "".join([*pieces, text[position:]]) if pieces else text


def _as_field(text: str, place: TextPlace) -> Found | None:
    """Return the whole text as a credential, if its field's name says that it is one."""
    where = Where.PARAMETER if place.parent == "form" else Where.FIELD
    if _HEADER_HOLDER.fullmatch(place.parent):
        where = Where.HEADER
    level = secrecy(place.name, text, where)
    if level is Secrecy.NONE or "<redacted" in text:
        return None
    scheme = re.match(r"(?i)(bearer|basic|token) +", text)
    value = text[scheme.end() :] if scheme else text
    if not re.search(r"\s", value) and [f.name for f in credentials_in(value)] == [""]:
        level = Secrecy.CERTAIN
    return Found(0, len(text), value, place.name, level)


def _origin(found: Found) -> str:
    return f"the value of {found.name}" if found.name else "a value in the form of an API key"


def _is_prompt(holder: Json, name: str) -> bool:
    return "role" in holder or (name in _PROMPT_NAMES and not isinstance(holder[name], dict))


def _is_answer(holder: Json, name: str) -> bool:
    if holder.get("role") in ("assistant", "model") or not _ANSWER_NAMES.isdisjoint(
        name.split(".")
    ):
        return True
    # Beside a `status` and `headers`, `text` is a whole body.
    return name in _PROSE_NAMES and isinstance(holder[name], str) and "headers" not in holder


def _placed_texts(stored: Json) -> list[tuple[str, TextPlace]]:
    found: list[tuple[str, TextPlace]] = []

    def note(text: str, place: TextPlace) -> str:
        found.append((text, place))
        return text

    map_texts(stored, note, _is_answer)
    return found


def _texts(stored: Json) -> list[str]:
    return [text for text, _ in _placed_texts(stored)]


def _names_and_texts(value: object) -> Iterator[str]:
    """Far quicker than `_texts`, which works out each one's place."""
    left = [value]
    while left:
        if isinstance(item := left.pop(), str):
            yield item
        elif isinstance(item, dict):
            left += [*item, *item.values()]
        elif isinstance(item, list):
            left += item


def _answer(stored: Json) -> list[tuple[str, TextPlace]]:
    return [(text, place) for text, place in _placed_texts(stored) if place.is_spoken]


def _binary_text(stored: Json) -> str:
    return body_of(stored).replace(b"\0", b"").decode("latin-1")  # UTF-16 too.


def _secrets_in_variable(name: str, value: str) -> list[str]:
    values = [] if name == "PYTEST_CURRENT_TEST" else [f.value for f in credentials_in(value)]
    # `SEARCH_KEY=created_at2` is no credential.
    is_likely = len(value) >= SHORTEST_KEY or secrecy(name, value, Where.FIELD) is not Secrecy.NONE
    if is_likely and _holds_credential(name, value):
        values.insert(0, value)
    # A password such as "postgres" counts only once it is sent.
    return [value for value in values if not is_wordlike(value)]


def _holds_credential(name: str, value: str) -> bool:
    return is_credential_variable(name) and not _is_path(value)


def _is_path(value: str) -> bool:
    """`GOOGLE_CREDENTIALS` names a file, but one in 64 of AWS's secrets begins with a slash too."""
    if not value.startswith(("/", ".", "~")):
        return False
    with contextlib.suppress(OSError):
        return not looks_random(value) or Path(value).exists()
    return False


def _credentials(header: str, value: str) -> Iterator[str]:
    if header.endswith("cookie"):
        # What follows the first pair of a Set-Cookie line is its attributes.
        pairs = re.findall(r"(?m)^[^;\n]+" if header == "set-cookie" else r"[^;]+", value)
        for name, _, cookie in (pair.strip().partition("=") for pair in pairs):
            if len(cookie) >= SHORTEST_KEY or re.search(r"(?i)sess|sid|auth|token", name):
                yield cookie.strip('"')
    elif key_id := re.search(r"Credential=([^/]+)/", value):
        yield key_id[1]  # AWS's signature is good for this one request.
    else:
        yield (credential := value.rpartition(" ")[2])  # Without "Bearer".
        if value.lower().startswith("basic "):
            with contextlib.suppress(ValueError):
                user, _, password = base64.b64decode(credential).decode().partition(":")
                yield password or user

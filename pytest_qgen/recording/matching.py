"""Finding the recorded call that belongs to a request, and never another request's."""

import difflib
import json
import re
import time
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote_plus

from pytest_qgen.formats.credentials import REDACTED
from pytest_qgen.formats.files import digest
from pytest_qgen.recording.storage import Exchange, as_yaml
from pytest_qgen.recording.stored_request import (
    ANY_HOST,
    Address,
    Json,
    is_unset_variable,
    may_have_moved,
)

_DIFF_LINES = 40
_ANY_CONTENT = ""  # Stands for every content with a secret in it, which no look-up can find.
_MARKER = re.compile(r"(<redacted(?::[0-9a-f]+)?>)")
# What can stand where a secret stood: one word of a text, or one value of a query.
_ONE_VALUE = re.compile(r'[^\s"&\\]*')
_WHOLE_FIELD = re.compile(r'(?:[^"\\]|\\.)*')
# What a partial recording may have left out of a query.
_LEFT_OUT = re.compile(r"(?i).*(key|token|secret|password|sig|signature|cookie|auth(orization)?)")
_LONGEST_EDIT = 2000
_ADDRESS = ("method", "host", "path", "headers")
Patterns = Sequence[re.Pattern[str]]

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_FOLDERS = r"(?:[A-Z]:)?[\w/\\.~-]{0,200}"
_PYTEST_FOLDER = rf"{_FOLDERS}pytest-of-[^/\\]+[/\\]+pytest-\d+(?:[/\\]+popen-gw\d+)?"
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_DATE = r"\d{4}-\d\d-\d\d"
_UNIX_TIME = r"\b1\d{9}(?:\d{3}){0,3}(?:\.\d+)?\b"
_SPELLED_DATE = rf"(?:\w{{3,6}}day,? )?(?:{_MONTH} +\d\d?[a-z]*|\d\d? {_MONTH}),? \d{{4}}"
# What a miss is tried with. Where two overlap, the longer comes first.
USUAL = {
    re.compile(pattern): kind
    for pattern, kind in {
        _PYTEST_FOLDER: "a temporary folder",
        rf"{_FOLDERS}\btmp[a-z0-9_]{{8}}\b": "a temporary folder",
        _UUID: "a random id",
        rf"{_DATE}[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?": "a time",
        _DATE: "a date",
        r"\b\d{1,4}[/.]\d\d?[/.]\d{2,4}\b": "a date",
        _SPELLED_DATE: "a date",
        r"\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]{0,3}day)?\b": "a date",
        r"\b\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M)?": "a time",
        _UNIX_TIME: "the time of day",
        r"(?<!\d)20\d{6}(?:[T_-]?\d{6})?(?!\d)": "a date",
        r"(?<![0-9A-Za-z])[0-9a-f]{8,64}\b": "a random id",
    }.items()
}
# What we put in place of an image or a secret always counts.
_OUR_OWN = re.compile(r"(\d+ bytes, sha256 [0-9a-f]{64}>|<redacted[\w:.-]*>)")
_IN_PLACE = "<volatile>"
_DAY_S = 86400


@dataclass(frozen=True)
class SentRequest:
    """A request that the test makes."""

    stored: Json
    # With its secrets, which a recording may have seen elsewhere. No file gets this.
    clear: Json
    # Its host and its path with the query, with no base URL left out.
    literal: Address
    # Other ways in which a partial recording may hold its body.
    other_bodies: Sequence[Json] = ()


class Miss(NamedTuple):
    """Why there is no reply to a request."""

    text: str
    # The words that differ from the nearest recording. Tests that share an edit share this.
    edit: str = ""
    # It differs only in a value that changes, so recording it again cannot help.
    is_volatile: bool = False


class UnplayedCalls:
    """The recorded calls that this run has not used yet. Equal requests play in their order."""

    def __init__(
        self, calls: Sequence[Exchange], volatile: Patterns = (), *, base_is_known: bool = True
    ) -> None:
        self._calls, self._volatile, self._base_is_known = calls, volatile, base_is_known
        self._queues: dict[str, deque[Exchange]] = defaultdict(deque)
        for call in calls:
            self._queues[request_key(call.request, volatile)].append(call)
        self._hosts = {call.request.get("host") for call in calls}
        # For each host of this run, the recorded one that it has turned out to be.
        self._recorded_as: dict[str, str] = {}

    def take(self, sent: SentRequest) -> Exchange | None:
        """Return the request's next recorded call, and count it as played."""
        host = self._recorded_as.get(sent.literal.host)
        queue = self._queues.get(request_key(sent.stored, self._volatile))
        if not queue and host:
            moved = sent.stored | {"host": host, "path": sent.literal.path}
            queue = self._queues.get(request_key(moved, self._volatile))
        fitting = [] if queue else self._fitting(sent)
        if len({call.request.get("host") for call in fitting} - {ANY_HOST}) <= 1 and fitting:
            queue = self._queues[request_key(fitting[0].request, self._volatile)]
        if not queue:
            return None
        if (recorded_host := queue[0].request.get("host", ANY_HOST)) != ANY_HOST:
            self._recorded_as.setdefault(sent.literal.host, recorded_host)
        return queue.popleft()

    def with_recorded_port(self, call: Exchange) -> Exchange:
        """Give a new call the port that its server has in the recorded ones, if it has moved."""
        host = call.request.get("host", "")
        if not may_have_moved(recorded := self._recorded_as.get(host, ""), host):
            return call
        return Exchange(call.request | {"host": recorded}, call.response, call.is_partial)

    def remaining(self) -> list[Exchange]:
        """Return the calls that are left."""
        return [call for queue in self._queues.values() for call in queue]

    def explain_miss(self, sent: SentRequest) -> Miss:
        """Say why `take` found nothing."""
        if len(hosts := sorted({call.request["host"] for call in self._fitting(sent)})) > 1:
            return Miss(
                f"holds this request for {' and for '.join(hosts)}, and {sent.literal.host} could "
                "be either. Give these servers the addresses that they had in the recording."
            )
        whole = self._among(self._calls, ())
        if times := len(list(iter(lambda: whole.take(sent), None))):
            return Miss(f"holds this request {times} times, and all were played.")
        words = set(request_key(sent.stored).split())
        nearest = min(
            self.remaining() or self._calls,
            key=lambda call: len(words ^ set(request_key(call.request).split())),
        )
        shown = sent.stored
        if self._is_same_address(nearest, sent):
            shown = {k: v for k, v in nearest.request.items() if k in _ADDRESS} | _body(sent.stored)
        # Only what counts in a match is compared, so the order of fields makes no noise.
        old, new = (
            as_yaml(json.loads(request_key(request, self._volatile))).splitlines()
            for request in (nearest.request, shown)
        )
        diff = list(difflib.unified_diff(old, new, "nearest recorded", "sent", n=1, lineterm=""))
        told = ["does not hold this request.", *diff[:_DIFF_LINES]]
        if patterns := self._patterns_to_add(sent):
            kinds = " and ".join(dict.fromkeys(USUAL[pattern] for pattern in patterns))
            told.append(
                f"It differs only in {kinds}. If that changes from run to run, "
                f"{advice_for(patterns)}."
            )
        is_edited = self.remaining() and not patterns
        return Miss("\n".join(told), _edit(diff[2:]) if is_edited else "", bool(patterns))

    def _among(self, calls: Sequence[Exchange], more: Patterns) -> "UnplayedCalls":
        return UnplayedCalls(calls, [*self._volatile, *more], base_is_known=self._base_is_known)

    def _patterns_to_add(self, sent: SentRequest) -> list[re.Pattern[str]]:
        """Return the fewest of the usual patterns with which the request would replay."""
        left, text = self.remaining(), request_key(sent.stored) + unquote_plus(sent.stored["path"])
        needed = [pattern for pattern in USUAL if pattern.search(text.replace("\\n", " "))]
        if not needed or not self._among(left, needed).take(sent):
            return []
        for pattern in reversed(needed.copy()):
            if self._among(left, fewer := [p for p in needed if p != pattern]).take(sent):
                needed = fewer
        return needed

    @cached_property
    def _by_content(self) -> dict[str, dict[str, tuple[Exchange, str]]]:
        found: dict[str, dict[str, tuple[Exchange, str]]] = defaultdict(dict)
        for key, queue in self._queues.items():
            if queue:
                content = self._content(queue[0].request)
                found[_ANY_CONTENT if _MARKER.search(content) else content][key] = queue[0], content
        return found

    def _content(self, request: Json) -> str:
        return request_key(_body(request) | {"path": request["method"]}, self._volatile)

    def _fitting(self, sent: SentRequest) -> list[Exchange]:
        """Return the calls that differ only where the recording could not be exact."""
        if not self._queues:
            return []
        others = (body | {"method": sent.stored["method"]} for body in sent.other_bodies)
        contents = dict.fromkeys(map(self._content, [sent.stored, sent.clear, *others]))
        # Once the host is settled, the first that fits is the one.
        is_settled = len(self._hosts) == 1 or sent.literal.host in self._recorded_as
        found = []
        for group in (self._by_content.get(name, {}) for name in [*contents, _ANY_CONTENT]):
            for key, (call, recorded) in list(group.items()):
                if not self._queues[key]:
                    del group[key]
                elif any(_fits(recorded, content, call.is_partial) for content in contents):
                    found += [call] if self._is_same_address(call, sent) else []
                    if found and is_settled:
                        return found
        return found

    def _is_same_address(self, call: Exchange, sent: SentRequest) -> bool:
        host, path = call.request.get("host", ""), call.request["path"]

        def is_path(*sent_paths: str, lacks_base: bool = False) -> bool:
            return any(self._is_same_path(call, p, lacks_base=lacks_base) for p in sent_paths)

        if host == ANY_HOST:
            return is_path(sent.literal.path, sent.clear["path"], lacks_base=True)
        if call.request.get("headers") != sent.stored.get("headers"):
            return False
        if host == sent.stored.get("host", ""):
            # With no endpoint set, a fixture's client cannot know its Azure deployment.
            is_below = not self._base_is_known and path.endswith(sent.stored["path"])
            return is_below or is_path(sent.stored["path"], sent.clear["path"])
        if host == sent.literal.host:
            return is_path(sent.literal.path)
        if sent.literal.host in self._hosts:
            return False
        if is_unset_variable(host):
            return is_path(sent.literal.path, lacks_base=True)
        # A reply may point to the port that a numbered server had when it was recorded.
        is_free = ":#" in host or host not in self._recorded_as.values()
        is_it = self._recorded_as.get(sent.literal.host, host if is_free else None) == host
        return is_it and may_have_moved(host, sent.literal.host) and is_path(sent.literal.path)

    def _is_same_path(self, call: Exchange, sent: str, *, lacks_base: bool) -> bool:
        recorded = call.request["path"]
        if call.is_partial:
            (recorded, kept), (sent, given) = _split(recorded), _split(sent)
            left_out = {k for k, v in given if not v or _LEFT_OUT.fullmatch(k)} - dict(kept).keys()
            recorded += "".join(f"&{k}={v}" for k, v in kept)
            sent += "".join(f"&{k}={v}" for k, v in given if k not in left_out)
        one, other = (request_key({"path": path}, self._volatile) for path in (recorded, sent))
        return _fits(one.replace(': "', f': "{REDACTED}', 1) if lacks_base else one, other)


def _body(request: Json) -> Json:
    return {name: part for name, part in request.items() if name not in _ADDRESS}


def _split(path: str) -> tuple[str, list[tuple[str, str]]]:
    start, _, query = path.partition("?")
    return start, sorted(parse_qsl(query, keep_blank_values=True))


def _fits(recorded: str, sent: str, any_field: bool = False) -> bool:
    """Is the sent text the recorded one, with a fitting value in the place of each marker?"""
    first, *rest = _MARKER.split(recorded)
    if not rest or not sent.startswith(first):
        return recorded == sent
    position = len(first)
    for number, (marker, part) in enumerate(zip(rest[::2], rest[1::2], strict=True), 1):
        is_last = number == len(rest) // 2
        end = len(sent) - len(part) if is_last else sent.find(part, position)
        if end < position or not sent.startswith(part, end):
            return False
        value = sent[position:end]
        if marker == REDACTED:
            is_field = any_field and sent[position - 1] == '"' and part.startswith('"')
            fits = bool((_WHOLE_FIELD if is_field else _ONE_VALUE).fullmatch(value))
        else:
            digests = (digest(form.encode()) for form in (value, unquote_plus(value)))
            fits = value == marker or any(d.startswith(marker[10:-1]) for d in digests)
        if not fits:
            return False
        position = end + len(part)
    return True


def _edit(diff: list[str]) -> str:
    """Return the words that a diff's lines take out and put in, as `-old +new`.

    Quotes are left out, as YAML adds them to some texts and not to others.
    """
    old, new = (
        re.findall(r"\w+|[^\w\s'\"]", " ".join(line[1:] for line in diff if line[0] == sign))
        for sign in "-+"
    )
    if len(old) + len(new) > _LONGEST_EDIT:
        return ""
    changes = []
    for kind, a, b, c, d in difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if kind != "equal":
            sides = {"-": old[a:b], "+": new[c:d]}
            changes += [sign + " ".join(words) for sign, words in sides.items() if words]
    return " ".join(changes)


def compiled(given: Iterable[object], what: str) -> list[re.Pattern[str]]:
    """Raise ValueError for what is no regular expression, or one that would match anywhere."""
    patterns = []
    for text in given:
        try:
            patterns.append(pattern := re.compile(text))  # type: ignore[call-overload]
            if pattern.fullmatch(""):
                raise re.error("it matches the empty text")
        except (re.error, TypeError) as error:
            raise ValueError(f"{what} takes regular expressions, not {text!r}: {error}") from None
    return patterns


def request_key(stored: Json, volatile: Patterns = ()) -> str:
    """Return a text that equal requests share."""
    path = _steady(unquote_plus(stored["path"]), volatile) if volatile else stored["path"]
    fixed = {name: stored[name] for name in ("method", "host", "headers") if name in stored}
    return json.dumps(_counted(stored, volatile) | fixed | {"path": path}, sort_keys=True)


def advice_for(patterns: Patterns) -> str:
    """Say how to declare some of the usual patterns."""
    listed = ", ".join(f'r"{pattern.pattern}"' for pattern in patterns)
    return f"mark the test layer_b(volatile=[{listed}]), or add that to the setting qgen_volatile"


def fresh_values(text: str) -> Iterator[tuple[re.Pattern[str], str]]:
    """Yield what another run will probably not repeat, with the pattern that covers it."""
    for found in re.finditer(_UNIX_TIME, text):
        if abs(int(found[0][:10]) - time.time()) < _DAY_S:
            yield re.compile(_UNIX_TIME), found[0]
    for moment in (time.gmtime(), time.localtime()):
        for pattern, form in ((_DATE, "%Y-%m-%d"), (_SPELLED_DATE, "%B %d, %Y")):
            if (today := time.strftime(form, moment)) in text:
                yield re.compile(pattern), today
    for folder in re.findall(r"pytest-of-[^/\\]+[/\\]+pytest-\d+", text):
        yield re.compile(_PYTEST_FOLDER), folder
    for value in re.findall(_UUID, text):
        if value[14] == "4":  # Other versions are derived from a name.
            yield re.compile(_UUID), value


def _counted(value: Any, volatile: Patterns) -> Any:
    if isinstance(value, dict):
        # A date in a model's name says which model it is.
        inner = {k: _counted(v, () if k == "model" else volatile) for k, v in value.items()}
        is_schema = "properties" in value or value.get("type") in ("object", "OBJECT")
        if is_schema and isinstance(inner.get("required"), list):  # Often made from a set.
            inner["required"] = sorted(inner["required"], key=str)
        return inner
    if isinstance(value, list):
        return [_counted(item, volatile) for item in value]
    if not volatile:
        return value
    if isinstance(value, str):
        return _steady(value, volatile)
    is_volatile = type(value) in (int, float) and any(p.fullmatch(str(value)) for p in volatile)
    return _IN_PLACE if is_volatile else value


def _steady(text: str, volatile: Patterns) -> str:
    pieces = _OUR_OWN.split(text)
    for pattern in volatile:
        pieces[::2] = [pattern.sub(_IN_PLACE, piece) for piece in pieces[::2]]
    return "".join(pieces)

"""Finding the recorded call that belongs to a request, and never another request's."""

import difflib
import itertools
import json
import re
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote_plus

from pytest_qgen.formats.credentials import REDACTED
from pytest_qgen.formats.files import digest
from pytest_qgen.recording.addresses import Address, is_unset_variable, may_have_moved
from pytest_qgen.recording.older import ANY_HOST
from pytest_qgen.recording.storage import Exchange, as_yaml
from pytest_qgen.recording.stored_request import Json
from pytest_qgen.recording.volatile import USUAL, Patterns, advice_for, request_key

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
    # If so, recording it again cannot help.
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
        recorded, lines = as_yaml(nearest.request).splitlines(), as_yaml(shown).splitlines()
        diff = difflib.unified_diff(recorded, lines, "nearest recorded", "sent", n=1, lineterm="")
        told = ["does not hold this request.", *itertools.islice(diff, _DIFF_LINES)]
        if patterns := self._patterns_to_add(sent):
            kinds = " and ".join(dict.fromkeys(USUAL[pattern] for pattern in patterns))
            told.append(
                f"It differs only in {kinds}. If that changes from run to run, "
                f"{advice_for(patterns)}."
            )
        is_edited = self.remaining() and not patterns
        edit = _edit(nearest.request, shown, self._volatile) if is_edited else ""
        return Miss("\n".join(told), edit, bool(patterns))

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


def _edit(recorded: Json, sent: Json, volatile: Patterns) -> str:
    """Return the words that were taken out and put in, as `-old +new`."""
    one, other = (
        as_yaml(json.loads(request_key(r, volatile))).splitlines() for r in (recorded, sent)
    )
    diff = list(difflib.unified_diff(one, other, n=0))[2:]
    old, new = (
        re.findall(r"\w+|[^\w\s]", " ".join(line[1:] for line in diff if line[0] == sign))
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

"""Finding the near-duplicates among very many questions, exactly, without comparing every pair.

Put each fingerprint's tokens in one order, the rarest first. Two that are alike differ in few
tokens, so the first token that they share comes early in both, and an index of early tokens finds
them (prefix filtering). Questions from one template share even those. So a crowded entry of the
index gets an index of its own, on the next shared token, and so on.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from pytest_qgen.formats.runs import Fingerprint, alike

# A fingerprint, as the ranks of its tokens in ascending order.
_Ranks = tuple[int, ...]
# Up to this many, comparing is quicker than indexing.
_FEW = 4


class _Entry:
    """Kept fingerprints that begin to share tokens in the same way."""

    __slots__ = ("by_next_token", "indexed", "members", "start")

    def __init__(self, start: int) -> None:
        self.members: list[_Ranks] = []
        # Where the members' tokens after the last shared one begin.
        self.start = start
        # By token, then by the member's size and the token's place in it. Filled when needed.
        self.by_next_token: dict[int, dict[tuple[int, int], _Entry]] = {}
        self.indexed = 0


def repeats(fingerprints: Sequence[Fingerprint], threshold: float) -> Iterator[bool]:
    """Yield for each whether it is equal or alike to an earlier one that is no repeat itself."""
    counts = Counter(chain.from_iterable(fingerprints))
    rank = {token: place for place, token in enumerate(sorted(counts, key=counts.__getitem__))}
    index = _Index(threshold, unshared=sum(count == 1 for count in counts.values()))
    for fingerprint in fingerprints:
        ranks = tuple(sorted(map(rank.__getitem__, fingerprint)))
        is_repeat = index.has_twin(ranks)
        if not is_repeat:
            index.add(ranks)
        yield is_repeat


class _Index:
    def __init__(self, threshold: float, unshared: int) -> None:
        """The first `unshared` ranks are of tokens that occur only once."""
        self._threshold, self._unshared = threshold, unshared
        self._kept: set[_Ranks] = set()
        self._root = _Entry(0)

    def add(self, ranks: _Ranks) -> None:
        self._kept.add(ranks)
        self._root.members.append(ranks)

    def has_twin(self, ranks: _Ranks) -> bool:
        if ranks in self._kept:
            return True
        mine, size, threshold = frozenset(ranks), len(ranks), self._threshold
        # An entry, where my tokens after the last shared one begin, and how many are shared.
        waiting = [(self._root, 0, 0)]
        while waiting:
            entry, start, shared = waiting.pop()
            is_crowded = len(entry.members) > _FEW
            # If the tokens shared so far are enough for one member, they are for all.
            for other in entry.members[:1] if is_crowded else entry.members:
                if alike(mine, frozenset(other), threshold):
                    return True
            if not is_crowded:
                continue
            self._index(entry, shared)
            for place in self._early_places(size, start, shared):
                found = entry.by_next_token.get(ranks[place], {})
                for (their_size, their_place), inner in found.items():
                    most = shared + min(size - place, their_size - their_place)
                    if most / (size + their_size - most) > threshold:
                        waiting.append((inner, place + 1, shared + 1))
        return False

    def _index(self, entry: _Entry, shared: int) -> None:
        for ranks in entry.members[entry.indexed :]:
            for place in self._early_places(len(ranks), entry.start, shared):
                if ranks[place] >= self._unshared:
                    inner = entry.by_next_token.setdefault(ranks[place], {})
                    if (key := (len(ranks), place)) not in inner:
                        inner[key] = _Entry(place + 1)
                    inner[key].members.append(ranks)
        entry.indexed = len(entry.members)

    def _early_places(self, size: int, start: int, shared: int) -> range:
        """Where the next shared token must be: a twin lacks at most this share of the tokens."""
        may_lack = int(size * (1 - self._threshold) + 1e-9)
        return range(start, min(size, shared + may_lack + 1))

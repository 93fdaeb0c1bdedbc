"""Are the stored numbers what the model made of the texts? First alone, then by asking it."""

import asyncio
import math
import random
import re
import struct
from collections import Counter, defaultdict
from statistics import fmean, median, median_low
from typing import TYPE_CHECKING

from pytest_qgen.formats.vault.vectors import FLOAT_BYTES, VectorRecord, VectorStore
from pytest_qgen.rules.findings import NothingToCheck, Problem, counted, excerpt, some
from pytest_qgen.rules.search.phrases import spread
from pytest_qgen.rules.vault.problems import about

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from pytest_qgen.models import Embedder

_SAMPLE = 400
_FEWEST_TO_COMPARE = 20
# The text that shares most words with another should be nearer to it than this share of all texts.
_LEAST_AGREEMENT = 0.65
_SAME_DIRECTION = 0.99999
# About as much of a long text as its first vector was made from.
_OPENING_CHARACTERS = 1000
_WORD = re.compile(r"[a-z]{3,}|[^\W\da-z_]")
# Between a text's stored and new vector. A quantised build of the same model stays above it.
_LEAST_COSINE = 0.97
_TEXTS_PER_PAPER, _PAPERS_AT_ONCE = 3, 8
# Any model reads this much, and so embeds it alike whatever a server does with longer texts.
_SHORT_TEXT = 1000
_NO_LETTER = re.compile(r"[\W\d]+")
_Pair = tuple[str, bytes]


class VectorValues:
    """Looks at every vector as it is added, and keeps a sample to compare with each other."""

    def __init__(self, dimension: int) -> None:
        self.dimension = dimension
        self._problems: list[Problem] = []
        # For each collection, some texts with their vectors.
        self._samples: defaultdict[str, list[_Pair]] = defaultdict(list)
        self._seen: Counter[str] = Counter()
        self._random = random.Random(0)
        # For each paper, the usual length of its vectors.
        self._lengths: dict[str, float] = {}

    def add(self, key: str, records: list[VectorRecord]) -> None:
        """Take in one paper's vectors."""
        import numpy as np  # A vault without vectors is checked sooner without it.

        broken, sound = [], []
        for record in (record for record in records if record.data):
            windows = np.frombuffer(record.data, "<f4").reshape(-1, self.dimension)
            if np.isfinite(windows).all() and windows.any(axis=1).all():
                sound.append((record.text, record.data[: FLOAT_BYTES * self.dimension]))
                self._keep(record.collection, sound[-1])
            elif any(map(str.isalnum, record.text)):
                broken.append(record.unit_id or "a chunk")
        if broken:
            text = f"it has {counted(len(broken), 'vector')} of zeros, NaN or infinity"
            self._problems.append(about("broken", broken, f"{text} ({some(broken)})", key))
        if sound:
            some_vectors = (np.frombuffer(vector, "<f4") for _, vector in spread(sound, 3))
            self._lengths[key] = median(math.hypot(*vector.tolist()) for vector in some_vectors)
        if self._are_alike(sound):
            text = f"its {len(sound)} vectors are all alike, though their texts differ"
            self._problems.append(Problem(text, key, "alike"))

    def unsound(self) -> list[Problem]:
        """Return the papers whose vectors are not finite, are zero, or are all alike."""
        if not self._problems and any(map(self._are_alike, self._samples.values())):
            return [Problem("its vectors are all alike, though their texts differ", "", "alike")]
        return self._problems + self._of_other_lengths()

    def _of_other_lengths(self) -> list[Problem]:
        """A search by distance ranks such vectors last, whatever their direction."""
        usual = median_low(self._lengths.values()) if self._lengths else 1
        # Most models give every vector the length 1. The others' lengths vary with the text.
        most = 1.1 if math.isclose(usual, 1, abs_tol=1e-3) else 3
        return [
            Problem(
                f"its vectors have the length {own:.3g}, and others' {usual:.3g}", key, "length"
            )
            for key, own in self._lengths.items()
            if not 1 / most < own / usual < most
        ]

    def unrelated_to_text(self) -> list[Problem]:
        """Any model puts texts that share rare words near each other. Mixed-up vectors do not."""
        found = {name: self._agreements(sample) for name, sample in self._samples.items()}
        means = {
            name: fmean(each) for name, each in found.items() if len(each) >= _FEWEST_TO_COMPARE
        }
        if not means:
            raise NothingToCheck(f"no collection has {_FEWEST_TO_COMPARE} vectors to compare")
        return [
            Problem(
                f"in {name}, texts that share words have no nearer vectors than others "
                f"({agreement:.2f}, where chance gives 0.5), so they seem to be mixed up",
                identity=name,
            )
            for name, agreement in means.items()
            if agreement < _LEAST_AGREEMENT
        ]

    def _agreements(self, sample: list[_Pair]) -> list[float]:
        """Leave out a text that has no clear neighbour by its words."""
        import numpy as np

        by_words, directions = _shared_words([text for text, _ in sample]), self._directions(sample)
        by_vector = directions @ directions.T
        np.fill_diagonal(by_words, -1)
        np.fill_diagonal(by_vector, np.nan)
        nearest = by_vector[np.arange(len(sample)), by_words.argmax(axis=1)][:, None]
        below = (by_vector < nearest).sum(axis=1) + (by_vector <= nearest).sum(axis=1)
        has_neighbour = by_words.max(axis=1) > np.median(by_words, axis=1) + 1e-6
        return [count / 2 / (len(sample) - 1) for count in below[has_neighbour].tolist()]

    def _keep(self, collection: str, pair: _Pair) -> None:
        """Reservoir sampling."""
        sample = self._samples[collection]
        self._seen[collection] += 1
        if len(sample) < _SAMPLE:
            sample.append(pair)
        elif (place := self._random.randrange(self._seen[collection])) < _SAMPLE:
            sample[place] = pair

    def _are_alike(self, pairs: list[_Pair]) -> bool:
        """Two texts may differ in nothing that a model reads, so it takes three."""
        if len(pairs) < 3:
            return False
        directions = self._directions(pairs)
        if not ((directions * directions[0]).sum(axis=1) > _SAME_DIRECTION).all():
            return False
        return len({_NO_LETTER.sub("", text.casefold())[:80] for text, _ in pairs}) >= 3

    def _directions(self, pairs: list[_Pair]) -> "NDArray[np.float64]":
        import numpy as np

        data = b"".join(vector for _, vector in pairs)
        matrix = np.frombuffer(data, "<f4").reshape(-1, self.dimension).astype(np.float64)
        return np.asarray(matrix / np.linalg.norm(matrix, axis=1, keepdims=True))


def _shared_words(texts: list[str]) -> "NDArray[np.float32]":
    """Return the cosine between each two texts, a word weighing more the rarer it is."""
    import numpy as np

    words = [set(_WORD.findall(text[:_OPENING_CHARACTERS].casefold())) for text in texts]
    counts = Counter(word for own in words for word in own)
    columns = {word: n for n, word in enumerate(sorted(w for w in counts if counts[w] > 1))}
    weights = np.zeros((len(texts), len(columns)), np.float32)
    for row, own in zip(weights, words, strict=True):
        row[[columns[word] for word in own if word in columns]] = 1
    weights *= np.log([len(texts) / counts[word] for word in columns], dtype=np.float32)
    weights /= np.linalg.norm(weights, axis=1, keepdims=True) + 1e-9
    return weights @ weights.T


def texts_to_embed_again(store: VectorStore) -> dict[str, list[_Pair]]:
    """Return a few of each paper's texts, as they were sent, each with its stored vector."""
    samples = {}
    for key in sorted(store.paper_keys()):
        # Of a text with several vectors, only its program knows where each begins.
        whole = [r for r in store.records(key) if len(r.data) == FLOAT_BYTES * store.dimension > 0]
        short = [record for record in whole if len(record.text) <= _SHORT_TEXT]
        chosen = spread(short if len(short) >= _TEXTS_PER_PAPER else whole, _TEXTS_PER_PAPER)
        samples[key] = [(store.prefix + record.text, record.data) for record in chosen]
    return samples


async def unlike_the_model(samples: dict[str, list[_Pair]], embedder: "Embedder") -> list[Problem]:
    """Embed the texts again, a paper in each request, and name the papers whose vectors differ."""
    from pytest_qgen.models import EndpointError

    async def compare(key: str) -> Problem | None:
        try:
            vectors = await embedder.embed([text for text, _ in samples[key]])
        except EndpointError as error:
            return Problem(f"its texts cannot be embedded again: {error}", key, "no answer")
        pairs = zip(vectors, samples[key], strict=True)
        cosine, text = min((_cosine(vector, stored), text) for vector, (text, stored) in pairs)
        if cosine >= _LEAST_COSINE:
            return None
        found = f"{embedder.model} gives {excerpt(text)} another vector than the stored one"
        return Problem(f"{found} (cosine {cosine:.2f})", key, "other vector")

    keys, problems = [key for key in samples if samples[key]], []
    for start in range(0, len(keys), _PAPERS_AT_ONCE):
        found = await asyncio.gather(*map(compare, keys[start : start + _PAPERS_AT_ONCE]))
        problems += [problem for problem in found if problem]
        if all(problem and problem.identity == "no answer" for problem in found):
            break  # The endpoint is at fault, and the other papers would only wait for it too.
    return problems


def _cosine(vector: list[float], stored: bytes) -> float:
    if len(stored) != FLOAT_BYTES * len(vector):
        return 0.0
    other = struct.unpack(f"<{len(vector)}f", stored)
    lengths = math.hypot(*vector) * math.hypot(*other)
    return sum(a * b for a, b in zip(vector, other, strict=True)) / lengths if lengths else 0.0

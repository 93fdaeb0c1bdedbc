"""Can the stored numbers be what a model made of the texts? No model is asked."""

import random
import re
from collections import Counter, defaultdict
from statistics import fmean
from typing import TYPE_CHECKING

from pytest_qgen.formats.vault.vectors import FLOAT_BYTES, VectorRecord
from pytest_qgen.rules.findings import NothingToCheck, Problem, counted, some
from pytest_qgen.rules.vault.paper import about

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_SAMPLE = 400
_FEWEST_TO_COMPARE = 20
# Of a text's vector, at what quantile of closeness its neighbour by words lies. Chance gives 0.5.
_LEAST_AGREEMENT = 0.65
_SAME_DIRECTION = 0.99999
# A model reads no further, and a long text's first vector is of no more.
_OPENING_CHARACTERS = 1000
_WORD = re.compile(r"[a-z]{3,}|[^\W\da-z_]")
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
        if self._are_alike(sound):
            text = f"its {len(sound)} vectors are all alike, though their texts differ"
            self._problems.append(Problem(text, key, "alike"))

    def unsound(self) -> list[Problem]:
        """Return the papers whose vectors are not finite, are zero, or are all alike."""
        if not self._problems and any(map(self._are_alike, self._samples.values())):
            return [Problem("its vectors are all alike, though their texts differ", "", "alike")]
        return self._problems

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
        """Leave out a text that is as like most others as any: its neighbour would be arbitrary."""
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
        if len({text[:100].casefold() for text, _ in pairs}) < 3:
            return False
        directions = self._directions(pairs)
        return bool(((directions * directions[0]).sum(axis=1) > _SAME_DIRECTION).all())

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

"""The newest positions of self-play, to learn from in random order."""

from pathlib import Path

import numpy as np

from training.native import SAMPLE, Samples

CAPACITY = 8_000_000  # the longest window that a stage may have

_FILE = np.dtype([("ring", SAMPLE, CAPACITY), ("added", np.int64)])


class Replay:
    """A ring of samples in a file, so that a resumed run has all that the stopped one had."""

    def __init__(self, path: Path, random: np.random.Generator) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = np.asarray(np.memmap(path, _FILE, "r+" if path.exists() else "w+", shape=1))
        self._ring: Samples = file["ring"][0]
        self._added = file["added"]
        self._random = random

    @property
    def added(self) -> int:
        return int(self._added[0])

    def add(self, samples: Samples) -> None:
        self._ring[np.arange(self.added, self.added + len(samples)) % CAPACITY] = samples
        self._added += len(samples)  # last, so that a killed run counts none that it lacks

    def draw(self, count: int, window: int) -> Samples:
        """Some of the newest `window` samples."""
        ages = self._random.integers(min(window, self.added, CAPACITY), size=count)
        return self._ring.take((self.added - 1 - ages) % CAPACITY)

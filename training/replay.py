"""The newest positions of self-play, to learn from in random order."""

import numpy as np

from training.native import SAMPLE, Samples


class Replay:
    def __init__(self, capacity: int, random: np.random.Generator) -> None:
        self._samples = np.zeros(capacity, SAMPLE)
        self._random = random
        self.added = 0

    def add(self, samples: Samples) -> None:
        places = np.arange(self.added, self.added + len(samples))
        self._samples[places % len(self._samples)] = samples
        self.added += len(samples)

    def draw(self, count: int, window: int) -> Samples:
        """Some of the newest `window` samples."""
        ages = self._random.integers(min(window, self.added, len(self._samples)), size=count)
        return self._samples.take((self.added - 1 - ages) % len(self._samples))

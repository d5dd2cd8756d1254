"""What a run needs to go on: its two networks, in the package's own format, and a count."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from backgammon.ai import knots
from training import export, native
from training.model import Model
from training.schedule import LARGE_LAYERS


@dataclass
class Checkpoint:
    large: Model
    sieve: Model
    positions: int = 0

    @classmethod
    def untrained(cls, random: np.random.Generator) -> "Checkpoint":
        large = Model(knots.BOARD_AND_FEATURES, LARGE_LAYERS)
        sieve = Model(knots.BOARD, (native.SIEVE_WIDTH,))
        large.randomise(random)
        sieve.randomise(random)
        return cls(large, sieve)

    @classmethod
    def read(cls, folder: Path) -> "Checkpoint":
        """The package's data folder can be read too. It counts as no positions done."""
        progress = folder / "progress.json"
        return cls(
            export.read_network(folder / "large.bin", knots.BOARD_AND_FEATURES),
            export.read_network(folder / "sieve.bin", knots.BOARD),
            json.loads(progress.read_text())["positions"] if progress.exists() else 0,
        )

    def write_weights(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        export.write_network(folder / "large.bin", self.large)
        export.write_sieve(folder / "sieve.bin", self.sieve)

    def write(self, folder: Path) -> None:
        self.write_weights(folder)
        progress = json.dumps({"positions": self.positions})
        export.write_whole(folder / "progress.json", progress.encode())

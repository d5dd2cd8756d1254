"""What a run needs to go on: its two networks, in the package's own format, and a count."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from backgammon.ai import encoding
from training import export, native
from training.model import Model
from training.schedule import LARGE_LAYERS


@dataclass
class Checkpoint:
    large: Model
    pruner: Model
    positions: int = 0

    @classmethod
    def untrained(cls, random: np.random.Generator) -> "Checkpoint":
        large = Model(encoding.BOARD_AND_FEATURES, LARGE_LAYERS)
        pruner = Model(encoding.BOARD, (native.PRUNER_WIDTH,))
        large.randomise(random)
        pruner.randomise(random)
        return cls(large, pruner)

    @classmethod
    def read(cls, folder: Path) -> "Checkpoint":
        """The package's data folder can be read too. It counts as no positions done."""
        progress = folder / "progress.json"
        return cls(
            export.read_network(folder / "large.bin", encoding.BOARD_AND_FEATURES),
            export.read_pruner(folder / "pruning.bin"),
            json.loads(progress.read_text())["positions"] if progress.exists() else 0,
        )

    def write_weights(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        export.write_network(folder / "large.bin", self.large)
        export.write_pruner(folder / "pruning.bin", self.pruner)

    def write(self, folder: Path) -> None:
        self.write_weights(folder)
        progress = json.dumps({"positions": self.positions})
        export.write_whole(folder / "progress.json", progress.encode())

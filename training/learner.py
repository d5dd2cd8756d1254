"""Learns from batches of self-play, and hands out the weights for the next ones."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from backgammon.ai import encoding
from training import native
from training.checkpoint import Checkpoint
from training.model import Model
from training.optimiser import Optimiser
from training.replay import Replay
from training.schedule import SMALL_LAYERS, Stage, stage_at

STEPS, BATCH = 4, 6144
PRUNER_BATCH, PRUNER_RATE_FACTOR = 384, 3
SMALL_STEPS, SMALL_BATCH, SMALL_RATE = 4000, 1024, 0.01


class Marks(NamedTuple):
    """In equity, on positions that have not been learnt from."""

    squared_miss: float  # between the network and its targets
    pruner_loss: float  # of the pruning network's first choice against the network's


class Learner:
    """`state.large` is a running average of the weights that learn. It plays, and it is shipped."""

    def __init__(
        self,
        state: Checkpoint,
        stages: Sequence[Stage],
        replay: Replay,
        random: np.random.Generator,
    ) -> None:
        self.state = state
        self._stages = stages
        self._random = random
        self._learning = state.large.copy()
        self._optimiser = Optimiser(self._learning)
        self._pruner_optimiser = Optimiser(state.pruner)
        self._replay = replay

    @property
    def stage(self) -> Stage:
        return stage_at(self._stages, self.state.positions)[0]

    def seed(self) -> int:
        return int(self._random.integers(2**63))

    def learn(self, samples: native.Samples) -> Marks:
        large, pruner = self.state.large, self.state.pruner
        stage, rate = stage_at(self._stages, self.state.positions)
        # A run starts with little to replay, and must not learn those few by heart.
        rate *= min(1, (self._replay.added + len(samples)) * 8 / stage.window)
        self._replay.add(samples)
        self.state.positions += len(samples)
        _, squared_miss = native.value_gradient(large, samples[: BATCH // 8], stage.thrift)
        for _ in range(STEPS):
            batch = self._replay.draw(BATCH, stage.window)
            gradient, _ = native.value_gradient(self._learning, batch, stage.thrift)
            self._optimiser.step(gradient, rate)
            large.weights += stage.averaging * (self._learning.weights - large.weights)
        batch = self._replay.draw(PRUNER_BATCH, stage.window)
        gradient, pruner_loss = native.pruner_gradient(pruner, large, batch, self.seed())
        self._pruner_optimiser.step(gradient, PRUNER_RATE_FACTOR * rate)
        return Marks(squared_miss, pruner_loss)

    def some_boards(self, count: int) -> native.Boards:
        boards: native.Boards = self._replay.draw(count, self.stage.window)["played"]["board"]
        return boards[:, : len(encoding.BOARD)]

    def fit_small(self) -> Model:
        """Advanced's network, from the same targets. Its size is what holds it back."""
        pruner = self.state.pruner
        small = Model(pruner.inputs, SMALL_LAYERS, pruner.variant)
        small.randomise(self._random)
        optimiser = Optimiser(small)
        for step in range(SMALL_STEPS):
            batch = self._replay.draw(SMALL_BATCH, self.stage.window)
            rate = SMALL_RATE * (1 - step / SMALL_STEPS)
            optimiser.step(native.value_gradient(small, batch, 0)[0], rate)
        return small

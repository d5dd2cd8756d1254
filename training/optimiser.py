"""SOAP: Adam, run in the eigenbasis of each layer's gradients (Vyas and others, 2024).

Board inputs are strongly correlated, which slows plain Adam. The rotation takes that out.
"""

import numpy as np

from training.model import Floats, Model

MOMENTUM = 0.9
SQUARES_MEMORY = 0.99
BASIS_MEMORY = 0.98
STEPS_PER_SURVEY = 4
STEPS_PER_BASIS = 100
WEIGHT_DECAY = 0.02
LARGEST_WEIGHT = 7.99  # what the kernel can hold in 16 bits


class _Layer:
    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self.spreads = [np.zeros((size, size), np.float32) for size in weights.shape]
        self.bases = [np.eye(size, dtype=np.float32) for size in weights.shape]
        self.momentum = np.zeros_like(weights)
        self.squares = np.zeros_like(weights)

    def survey(self, gradient: Floats) -> None:
        sides = zip(self.spreads, (gradient, gradient.T), strict=True)
        self.spreads = [BASIS_MEMORY * spread + side @ side.T for spread, side in sides]

    def turn(self) -> None:
        """Moves to the newest eigenbasis, and carries the running means over to it."""
        bases = [np.linalg.eigh(spread)[1] for spread in self.spreads]
        left, right = (old.T @ new for old, new in zip(self.bases, bases, strict=True))
        self.momentum = left.T @ self.momentum @ right
        self.squares = (left**2).T @ self.squares @ right**2
        self.bases = bases

    def step(self, gradient: Floats, rate: float, steps: int) -> None:
        left, right = self.bases
        rotated = left.T @ gradient @ right
        self.momentum += (1 - MOMENTUM) * (rotated - self.momentum)
        self.squares += (1 - SQUARES_MEMORY) * (rotated**2 - self.squares)
        direction = self.momentum / (np.sqrt(self.squares / (1 - SQUARES_MEMORY**steps)) + 1e-9)
        self.weights *= 1 - rate * WEIGHT_DECAY
        self.weights -= left @ (rate * direction) @ right.T
        self.weights.clip(-LARGEST_WEIGHT, LARGEST_WEIGHT, out=self.weights)


class Optimiser:
    """Updates a model's weights in place."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.layers = [_Layer(weights) for weights in model.layers()]
        self.steps = 0

    def step(self, gradient: Floats, rate: float) -> None:
        self.steps += 1
        warmed_rate = rate * min(1, self.steps / STEPS_PER_BASIS)
        for layer, part in zip(self.layers, self.model.layers(gradient), strict=True):
            if self.steps % STEPS_PER_SURVEY == 1:
                layer.survey(part)
            if self.steps % STEPS_PER_BASIS == 10:
                layer.turn()
            layer.step(part, warmed_rate, self.steps)

"""Gives a trained network more neurons, and puts its idle ones back to work."""

from itertools import pairwise

import numpy as np

from training import native
from training.model import Model

IDLE = 0.004  # a neuron that is active on a smaller share of boards is replaced
NOISE = 0.1  # how far the two halves of a neuron start apart, beside the size of its weights
LIMITS = f"the first by 256 and the others by 16 at a time, up to {native.MAX_WIDTH}"


def fits(model: Model, hidden: tuple[int, ...]) -> bool:
    """Whether it can grow to these layers, within the `LIMITS` of the kernel."""
    sizes = zip(model.hidden, hidden, (256, 16, 16), strict=True)
    return all(new in range(old, native.MAX_WIDTH + 1, step) for old, new, step in sizes)


def grown(
    model: Model, hidden: tuple[int, ...], boards: native.Boards, random: np.random.Generator
) -> Model:
    """A network with these layers, which judges these boards almost as the old one did.

    Each new or idle place is filled by splitting the neuron that matters most into two halves.
    """
    wider = Model(model.inputs, hidden, model.variant)
    for old, new in zip(model.layers(), wider.layers(), strict=True):
        new[: len(old) - 1, : old.shape[1]], new[-1, : old.shape[1]] = old[:-1], old[-1]
    values = native.encode(model, boards)
    for into, out in pairwise(wider.layers()):
        activations = np.maximum(values @ into[:-1] + into[-1], 0)
        idle = (activations > 0).mean(axis=0) < IDLE
        worth = ~idle * (activations**2).mean(axis=0) * (out[:-1] ** 2).sum(axis=1)
        for place in np.flatnonzero(idle):
            parent = worth.argmax()
            into[:, parent] *= 0.5**0.5
            noise = NOISE * into[:, parent] * random.normal(size=len(into))
            into[:, place] = into[:, parent] + noise
            into[:, parent] -= noise
            out[place] = out[parent] = out[parent] * 0.5**0.5
            worth[place] = worth[parent] = worth[parent] / 4
        values = np.maximum(values @ into[:-1] + into[-1], 0)
    return wider

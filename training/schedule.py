"""The stages of a run. Lengths are in positions of self-play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from backgammon.rules.variants import USUAL

SMALL_LAYERS = (32, 16)


@dataclass(frozen=True)
class Stage:
    positions: int
    first_rate: float  # the learning rate moves in a straight line from this to the last
    last_rate: float
    window: int  # how many of the newest positions are learnt from
    trace: float  # the lambda of TD(lambda)
    averaging: float  # how fast the weights that play follow those that learn
    revision: float = 0  # the share of positions that go over what was misjudged
    plies: int = 1  # how many rolls ahead a label looks
    thrift: float = 6.5e-6  # a charge on each activation: a neuron at zero saves the page a sum


# A short window and a long trace carry results back to the opening quickly. Later on, a long
# window and a falling rate take the noise out.
FROM_SCRATCH = (
    Stage(1_000_000, 2e-3, 2e-3, window=60_000, trace=0.95, averaging=0.1),
    Stage(3_500_000, 2e-3, 2e-3, window=500_000, trace=0.7, averaging=0.05),
    Stage(4_200_000, 1.4e-3, 1.4e-3, window=1_200_000, trace=0.7, averaging=0.015, revision=0.3),
    Stage(8_300_000, 1.3e-3, 7e-4, window=3_000_000, trace=0.66, averaging=0.01, revision=0.4),
    Stage(10_000_000, 7e-4, 2e-5, window=6_000_000, trace=0.58, averaging=0.01, revision=0.4),
)


class Plan(NamedTuple):
    layers: tuple[int, ...]  # of the large network
    stages: tuple[Stage, ...]


BACKGAMMON = Plan((512, 128, 64), FROM_SCRATCH)
OTHER_GAMES = Plan(
    (256, 96, 32),
    (
        Stage(500_000, 2e-3, 2e-3, window=60_000, trace=0.95, averaging=0.1),
        Stage(1_300_000, 2e-3, 1.6e-3, window=400_000, trace=0.8, averaging=0.05),
        Stage(2_200_000, 1.4e-3, 2e-5, window=1_500_000, trace=0.7, averaging=0.015, revision=0.2),
    ),
)


def plan_for(variant: str) -> Plan:
    return BACKGAMMON if variant == USUAL else OTHER_GAMES


def continuation(positions: int) -> tuple[Stage, ...]:
    """For weights that are trained already."""
    return (
        Stage(positions, 8e-4, 2e-5, window=8_000_000, trace=0.6, averaging=0.01, revision=0.3),
    )


def taught(positions: int) -> tuple[Stage, ...]:
    """For weights that learn from a teacher: first its quick opinions, then its look-ahead."""
    (stage,) = continuation(positions)
    quick = positions * 5 // 6
    return (
        replace(stage, positions=quick, plies=0),
        replace(stage, positions=positions - quick, first_rate=4e-4, thrift=2e-6),
    )


def stage_at(stages: Sequence[Stage], done: int) -> tuple[Stage, float]:
    """The stage after so many positions, and the learning rate."""
    for stage in stages:
        if done < stage.positions:
            change = stage.last_rate - stage.first_rate
            return stage, stage.first_rate + change * done / stage.positions
        done -= stage.positions
    return stages[-1], stages[-1].last_rate

"""A round of self-play: whole games, then short ones from the positions that were misjudged.

Back games, primes and the chase of a last checker are rare in whole games, and hard. Going over
the network's own misses finds them without anyone having to name them.
"""

import numpy as np

from backgammon.ai.chances import POINTS
from training import native
from training.model import Model
from training.schedule import Stage

POSITIONS = 2300
QUICK_POSITIONS = 12_000  # labels without look-ahead cost little, so each is used less often
REVISION_TURNS = 8
# A miss in equity counts up to this, so that one freak game does not take a whole round.
LARGEST_MISS = 0.06


def play_round(
    large: Model, pruner: Model, teacher: Model | None, stage: Stage, seed: int
) -> native.Samples:
    """A teacher plays in the network's place, and labels the boards."""
    player, plies = teacher or large, stage.plies
    count = POSITIONS if plies else QUICK_POSITIONS
    revised = int(count * stage.revision)
    games = native.self_play(player, pruner, seed, stage.trace, count - revised, plies)
    boards = misjudged(large, games, revised // REVISION_TURNS, np.random.default_rng(seed))
    revision = native.play_on(player, pruner, seed + 1, stage.trace, boards, REVISION_TURNS, plies)
    return np.concatenate([games, revision])


def misjudged(
    large: Model, samples: native.Samples, count: int, random: np.random.Generator
) -> native.Boards:
    """Boards drawn by the square of the network's miss."""
    boards, targets = samples["played"]["board"], samples["played"]["target"]
    misses = np.abs((native.evaluate(large, boards) - targets) @ POINTS)
    odds = np.minimum(misses, LARGEST_MISS) ** 2
    drawn: native.Boards = boards[random.choice(len(boards), count, p=odds / odds.sum())]
    return drawn

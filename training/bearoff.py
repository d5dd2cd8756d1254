"""Computes the one-sided bear-off table: `python -m training.bearoff`."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from backgammon.ai import bearoff, weights
from backgammon.rules.board import BAR, HOME
from backgammon.rules.dice import ROLLS
from backgammon.rules.moves import results
from training.export import write_matrices

# Ten checkers need more rolls than this less than once in a million.
MOST_ROLLS = 16


@cache
def still_on(home: tuple[int, ...]) -> NDArray[np.float64]:
    """The chance of not being off after 0, 1, 2... rolls. Its sum is the mean number of rolls."""
    chances = np.zeros(2 * MOST_ROLLS)
    if any(home):
        board = (0, *home, *[0] * (BAR - HOME))
        chances[0] = 1
        for dice, ways in ROLLS:
            choices = [still_on(after[1 : HOME + 1]) for after in results(board, dice)]
            chances[1:] += min(choices, key=np.ndarray.sum)[:-1] * ways / 36
    return chances


def main() -> None:
    counts = range(bearoff.MOST_CHECKERS + 1)
    homes = [home for home in product(counts, repeat=HOME) if sum(home) in counts]
    table = np.array([still_on(home)[:MOST_ROLLS] for home in sorted(homes, key=bearoff.index)])
    path = weights.FOLDER / "bearoff.bin"
    write_matrices(path, [np.rint(table.T * bearoff.CERTAIN).astype(np.int64)])
    print(f"Wrote {len(homes):,} home boards to {path.name}.")


if __name__ == "__main__":
    main()

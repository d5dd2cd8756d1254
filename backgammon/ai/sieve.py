"""The sieve: a tiny network that says which plays are worth the large one's time.

It has one hidden layer, trained to give the log odds that a play is the large network's choice.
Each neuron votes either for or against, with the size of its vote folded into its weights. So
the output is a signed sum of lanes, and that takes one `%`.
"""

from collections.abc import Collection
from operator import getitem

from ..rules.board import Board
from . import knots
from .network import input_tables
from .weights import FRACTION_BITS, Matrix, ones
from .work import Work

LANE_BYTES = 4
LANE_BITS = 8 * LANE_BYTES
# The score of odds of e to 1.
UNIT = 1 << FRACTION_BITS + knots.SHARE_BITS

_FULL_LANE = (1 << LANE_BITS) - 1


class Sieve:
    def __init__(self, tables: list[list[int]], biases: int, votes: list[int]) -> None:
        self._tables = tables
        self._signs = ones(len(votes), LANE_BYTES) << LANE_BITS - 1
        self._start = (biases << knots.SHARE_BITS) + self._signs
        self._against = sum([_FULL_LANE << LANE_BITS * i for i, v in enumerate(votes) if v < 0])

    @classmethod
    def unpack(cls, layers: list[Matrix]) -> Work["Sieve"]:
        hidden, output = layers
        *rows, biases = hidden.packed_rows(LANE_BYTES)
        tables = yield from input_tables(knots.BOARD, rows)
        return cls(tables, biases, [output.row(neuron)[0] for neuron in range(hidden.columns)])

    def score(self, result: Board) -> int:
        """Of a board as the side that has just played sees it. Only differences mean anything."""
        sums = sum(filter(None, map(getitem, self._tables, result)), self._start)
        kept = sums & self._signs
        active = sums & kept - (kept >> LANE_BITS - 1)
        # Modulo a full lane, a number is the sum of its lanes, and an inverted lane is negative.
        return ((active ^ self._against) + _FULL_LANE // 2) % _FULL_LANE

    def likeliest(self, results: Collection[Board], most: int, margin: float) -> list[Board]:
        """Up to `most` results, best first, whose log odds are within `margin` of the best."""
        if len(results) == 1:
            return list(results)
        scored = sorted(zip(map(self.score, results), results, strict=True), reverse=True)
        floor = scored[0][0] - margin * UNIT
        return [result for score, result in scored[:most] if score >= floor]

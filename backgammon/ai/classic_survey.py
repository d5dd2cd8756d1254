"""What Classic sees at a glance, counted once for a board and shared by all its terms.

The board is the one just after my play, so the other side is on roll. A set of points is an
integer with one bit for each point, because Classic may have a thousand plays to look at.
"""

from ..rules.board import BAR, CHECKERS, OFF, THEIR_BAR, Board
from ..rules.dice import ROLLS


def span(low: int, high: int) -> int:
    """The set of points from `low` to `high`."""
    return (2 << high) - (1 << low)


def lowest(points: int) -> int:
    return (points & -points).bit_length() - 1


def longest_run(points: int) -> int:
    """The most points of a set that stand in a row."""
    length = 0
    while points:
        points &= points >> 1
        length += 1
    return length


MY_HOME = span(1, 6)
THEIR_HOME = span(19, 24)


class Survey:
    """Both sides' points, blots and pips, and the shots that I leave."""

    def __init__(self, board: Board) -> None:
        mine = made = theirs = their_made = 0
        checkers = their_checkers = pips = their_pips = 0
        for point, count in enumerate(board):
            if count > 0:
                mine |= 1 << point
                made |= (count > 1) << point
                checkers += count
                pips += count * point
            elif count:
                theirs |= 1 << point
                their_made |= (count < -1) << point
                their_checkers -= count
                their_pips -= count * (BAR - point)

        self.board = board
        self.mine, self.theirs = mine, theirs
        self.made, self.their_made = made & span(1, 24), their_made & span(1, 24)
        self.blots = mine & ~made & span(1, 24)
        self.pips, self.their_pips = pips, their_pips
        self.off, self.their_off = CHECKERS - checkers, CHECKERS - their_checkers
        self.home_points = (made & MY_HOME).bit_count()
        self.their_home_points = (their_made & THEIR_HOME).bit_count()
        self.on_their_bar = -board[THEIR_BAR]
        self.last = mine.bit_length() - 1 if mine else OFF
        self.their_last = lowest(theirs) if theirs else BAR
        self.contact = self.their_last < self.last
        self.shots, self.pips_at_risk = self._count_shots()

    def _count_shots(self) -> tuple[int, int]:
        """The rolls that hit, and the pips that they cost me, summed over all 36.

        This is a player's count: it minds blocked routes and the bar, but not that a hit can be
        forbidden by the duty to play both dice.
        """
        exposed = self.blots >> self.their_last << self.their_last
        if not exposed:
            return 0, 0
        shots = pips = 0
        for (high, low), ways in ROLLS:
            reach = self._reach_of_double(high) if high == low else self._reach(high, low)
            if hit := reach & exposed:
                shots += ways
                pips += ways * (BAR - lowest(hit))
        return shots, pips

    def _reach(self, high: int, low: int) -> int:
        """The points on which they can land with two different dice."""
        free, theirs = ~self.made, self.theirs
        if not self.on_their_bar:
            by_high, by_low = theirs << high & free, theirs << low & free
            return by_high | by_low | by_high << low | by_low << high
        high_entry, low_entry = 1 << high & free, 1 << low & free
        reach = high_entry | low_entry
        if self.on_their_bar == 1:
            if high_entry:
                reach |= (theirs | high_entry) << low
            if low_entry:
                reach |= (theirs | low_entry) << high
        return reach

    def _reach_of_double(self, die: int) -> int:
        free, movers, reach = ~self.made, self.theirs, 0
        if self.on_their_bar:
            reach = 1 << die & free
            if not reach:
                return 0
            movers |= reach
        for _ in range(4 - self.on_their_bar):
            movers = movers << die & free
            reach |= movers
        return reach

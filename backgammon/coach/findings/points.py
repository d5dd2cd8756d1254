"""My own side of the board: points, primes, and checkers that are out of play."""

from collections.abc import Iterator

from ...rules.board import HOME
from ..comparison import Comparison, Finding, Layout
from ..reason import Kind, Reason

MIDPOINT = 13

_HOME_WORTH = {1: 0.03, 2: 0.07, 3: 0.11, 4: 0.15, 5: 0.18, 6: 0.2}
_PRIME_WORTH = (0, 0, 0, 0.01, 0.05, 0.12, 0.25)
_BURIAL_COST = {1: 0.045, 2: 0.032, 3: 0.012}
_STACK = 5


def made_point(c: Comparison) -> Iterator[Finding]:
    gained = {p: _worth(c.better, p) for p in sorted(c.better.points - c.worse.points)}
    lost = [_worth(c.worse, p) for p in c.worse.points - c.better.points]
    if gained and c.better.contact:
        point = max(gained, key=lambda p: gained[p])
        kind = Kind.KEEPS_POINT if point in c.before.points else Kind.MAKES_POINT
        # Where the other play holds a point as good, this one does not explain the gap.
        weight = min(gained[point], sum(gained.values()) - 0.8 * sum(lost))
        yield Finding(weight * (0.75 if kind is Kind.KEEPS_POINT else 1), Reason(kind, point))


def better_point(c: Comparison) -> Iterator[Finding]:
    mine = c.better.points - c.worse.points - c.before.points
    other = c.worse.points - c.better.points - c.before.points
    if len(mine) == len(other) == 1 and max(mine | other) < MIDPOINT and c.better.contact:
        (point,), (instead,) = mine, other
        weight = 1.2 * (_worth(c.better, point) - _worth(c.worse, instead))
        yield Finding(weight, Reason(Kind.MAKES_BETTER_POINT, point, worse=instead))


def _worth(layout: Layout, point: int) -> float:
    if point <= HOME:
        if layout.on_their_bar:
            return max(_HOME_WORTH[point], 0.03 * layout.home_points) * 1.3
        if point > layout.their_last:
            return _HOME_WORTH[point]
        # Behind their last checker a point matters only for holding one that I hit later.
        return _HOME_WORTH[point] * (0.6 if layout.last > MIDPOINT else 0.25)
    if point < layout.their_last or point >= 18:  # from the 18-point on, it is an anchor
        return 0
    if point <= max(layout.their_last + 6, 8):
        return 0.1
    if point == MIDPOINT and layout.last > MIDPOINT:
        return 0.06  # the back checkers' landing place
    return 0.04


def closed_board(c: Comparison) -> Iterator[Finding]:
    if c.better.home_points == HOME > c.worse.home_points and c.better.on_their_bar:
        kind = Kind.KEEPS_BOARD_CLOSED if c.before.home_points == HOME else Kind.CLOSES_BOARD
        yield Finding(0.3, Reason(kind))


def prime(c: Comparison) -> Iterator[Finding]:
    better, worse = c.better.prime, c.worse.prime
    if better > max(worse, 3) and worse < HOME and c.better.home_points < HOME:
        weight = _PRIME_WORTH[min(better, HOME)] - _PRIME_WORTH[worse]
        kept = c.better.points <= c.before.points or better <= c.before.prime
        kind = Kind.KEEPS_PRIME if kept else Kind.BUILDS_PRIME
        yield Finding(weight, Reason(kind, better=better, worse=worse))


def started_point(c: Comparison) -> Iterator[Finding]:
    """With nobody left to hit it, a blot is the quickest way to the next point of my board."""
    if not c.better.contact or c.better.their_last <= HOME:
        return
    for point in (6, 5, 4):
        if c.better.board[point] == 1 and c.before.board[point] == c.worse.board[point] == 0:
            yield Finding(_HOME_WORTH[point] / 6, Reason(Kind.STARTS_POINT, point))


def stacks(c: Comparison) -> Iterator[Finding]:
    if not c.better.contact or c.better.last <= MIDPOINT - 1:
        return
    weight = 0.012 * (_stacked(c.worse) - _stacked(c.better))
    for point in range(MIDPOINT, 3, -1):
        better, worse = max(c.better.board[point], 0), c.worse.board[point]
        if worse >= _STACK and worse > better > 1:
            share = 0.012 * sum(range(max(better - 3, 0) + 1, worse - 2))
            yield Finding(min(weight, share), Reason(Kind.UNSTACKS, point, better, worse))


def _stacked(layout: Layout) -> int:
    """Each checker on a stack is more idle than the one below it."""
    return sum(sum(range(count - 2)) for count in layout.board[1:-1] if count > 3)


def buried_checkers(c: Comparison) -> Iterator[Finding]:
    if not c.better.contact or c.better.last <= HOME:
        return
    weight = _buried(c.worse) - _buried(c.better)
    for point in _BURIAL_COST:
        if c.worse.board[point] > max(c.before.board[point], 0) >= c.better.board[point]:
            yield Finding(weight, Reason(Kind.KEEPS_IN_PLAY, point))
            return


def _buried(layout: Layout) -> float:
    """Checkers too deep to help with a better point. Two of them are fine when that is made."""
    cost = 0.0
    for point, each in _BURIAL_COST.items():
        in_turn = all(layout.board[p] > 1 or layout.board[p] < -1 for p in range(point + 1, 7))
        useful = 2 if in_turn or point == 3 else 0
        cost += each * max(layout.board[point] - useful, 0)
    return cost

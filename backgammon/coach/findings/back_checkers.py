"""The back checkers: to anchor, to get going, to run or to wait."""

from collections.abc import Iterator

from ...rules.board import BAR
from ..comparison import THEIR_HOME_EDGE, Comparison, Finding, Layout
from ..reason import Kind, Reason

_ANCHOR_WORTH = {18: 0.12, 19: 0.12, 20: 0.17, 21: 0.16, 22: 0.12, 23: 0.05, 24: 0.015}
_CLEAR_LEAD = 8  # pips, after my play
_CLEAR_DEFICIT = 8
_RUNS_FROM = 10  # nearer home than this, a player clears points


def anchor(c: Comparison) -> Iterator[Finding]:
    better, worse = _anchors(c.better), _anchors(c.worse)
    if gained := [point for point in better if point not in worse]:
        point = gained[0]
        weight = (_worth(better) - _worth(worse)) * (0.55 + 0.15 * c.before.their_home_points)
        if point in c.before.points:
            # A side that is ahead has to leave its anchor soon in any case.
            yield Finding(weight * (1.2 - c.chances.win), Reason(Kind.KEEPS_ANCHOR, point))
        else:
            yield Finding(weight, Reason(Kind.MAKES_ANCHOR, point))


def _anchors(layout: Layout) -> list[int]:
    """The best first. A point is an anchor only while they have checkers to bring past it."""
    held = [p for p in _ANCHOR_WORTH if p in layout.points and p > layout.their_last]
    return sorted(held, key=lambda point: -_ANCHOR_WORTH[point])


def _worth(anchors: list[int]) -> float:
    """A second anchor adds less than the first."""
    return sum(_ANCHOR_WORTH[point] / 3**rank for rank, point in enumerate(anchors))


def escape(c: Comparison) -> Iterator[Finding]:
    better, worse = c.better.checkers(THEIR_HOME_EDGE), c.worse.checkers(THEIR_HOME_EDGE)
    # Their bar point is no freer than their home.
    if better < worse and c.better.checkers(18) < c.worse.checkers(18) and c.worse.contact:
        blockade = sum(point >= 16 for point in c.before.their_points)
        weight = (0.009 * blockade + (0.04 if better == 0 else 0)) * (worse - better)
        weight *= 0.5 + c.chances.win
        yield Finding(weight, Reason(Kind.ESCAPES, better=better, worse=worse))


def split(c: Comparison) -> Iterator[Finding]:
    home = c.before.last
    stuck = 23 <= home < BAR and c.worse.board[home] == c.before.board[home] > 1
    if stuck and c.better.board[home] == c.before.board[home] - 1:
        for point in range(18, home):
            if c.better.board[point] == 1 and c.worse.board[point] <= 0 >= c.before.board[point]:
                yield Finding(0.035, Reason(Kind.SPLITS, point))


def edge_of_prime(c: Comparison) -> Iterator[Finding]:
    for point in range(THEIR_HOME_EDGE, BAR):
        walled = all(point - distance in c.before.their_points for distance in range(1, 5))
        can_leap = point - 6 not in c.before.their_points
        arrives = c.better.board[point] > 0 >= max(c.worse.board[point], c.before.board[point])
        if walled and can_leap and arrives and c.worse.checkers(point) >= c.better.checkers(point):
            yield Finding(0.08, Reason(Kind.STEPS_UP, point))


def race_plan(c: Comparison) -> Iterator[Finding]:
    """Ahead in the race, get past them; behind, stay in their way."""
    lead = c.better.lead
    if lead != c.worse.lead or not c.before.contact:
        return  # a hit makes the difference, and not a plan
    has_far_to_go = c.before.last >= _RUNS_FROM
    if lead >= _CLEAR_LEAD and has_far_to_go and _to_pass(c.better) < _to_pass(c.worse):
        if not c.better.contact:
            yield Finding(0.2, Reason(Kind.RUNS, better=lead))
        elif c.better.last < c.worse.last and c.better.last < 18 <= c.worse.last:
            yield Finding(0.09, Reason(Kind.RUNS, better=lead))
    hopes = c.chances.win > c.worse_chances.win
    if -lead >= _CLEAR_DEFICIT and hopes and c.better.last > c.worse.last:
        if c.better.contact and not c.worse.contact:
            yield Finding(0.2, Reason(Kind.STAYS_BACK, better=-lead))
        elif _to_pass(c.better) >= _to_pass(c.worse) + 2 and c.before.their_last > 6:
            yield Finding(0.06, Reason(Kind.STAYS_BACK, better=-lead))


def _to_pass(layout: Layout) -> int:
    """Their checkers that have still to get past my last one."""
    return layout.their_checkers(0, layout.last)

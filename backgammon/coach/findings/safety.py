"""The risk of being hit, now and on the turn after."""

from collections.abc import Iterator

from ...rules.board import BAR, HOME
from ...rules.dice import ROLLS
from ...rules.moves import results
from ..comparison import THEIR_HOME_EDGE, Comparison, Finding, Layout
from ..reason import Kind, Reason

_BEARING_IN = 13  # with no checker behind this point, the task is to come home safely


def shots(c: Comparison) -> Iterator[Finding]:
    weight = _risk(c, c.worse) - _risk(c, c.better)
    if weight <= 0:
        return
    if _counts_tell(c):
        yield Finding(weight, Reason(Kind.FEWER_SHOTS, better=c.better.shots, worse=c.worse.shots))
    elif avoided := _avoided_blots(c):
        point = max(avoided, key=lambda p: avoided[p] * _cost_of_hit(c, p))
        share = avoided[point] / 36 * _cost_of_hit(c, point)
        yield Finding(min(weight, share), Reason(Kind.AVOIDS_BLOT, point, worse=avoided[point]))


def _avoided_blots(c: Comparison) -> dict[int, int]:
    """None if the better play leaves more shots. Making the point is a reason of its own."""
    if c.better.shots > c.worse.shots:
        return {}
    taken = c.better.blots | (c.better.points - c.before.points)
    return {point: rolls for point, rolls in c.worse.exposed.items() if point not in taken}


def _costly_shots(layout: Layout) -> int:
    return sum(rolls for point, rolls in layout.exposed.items() if point < THEIR_HOME_EDGE)


def _counts_tell(c: Comparison) -> bool:
    """The counts mislead when they are alike, or swollen by cheap shots at my back checkers."""
    better, worse = _costly_shots(c.better), _costly_shots(c.worse)
    swollen = worse > 0 and 2 * (worse - better) < c.worse.shots - c.better.shots
    return c.better.shots <= 0.7 * c.worse.shots and not swollen


def _risk(c: Comparison, layout: Layout) -> float:
    return sum(rolls / 36 * _cost_of_hit(c, point) for point, rolls in layout.exposed.items())


def _cost_of_hit(c: Comparison, point: int) -> float:
    """The pips lost and their board's strength, which hurt more the more there is to lose."""
    board = c.before.their_home_points
    cost = 0.011 * (BAR - point) + 0.008 * board**2
    if point >= THEIR_HOME_EDGE:
        cost /= 3  # a hit there puts a blot of their own at risk, so they often decline
    return cost * (0.4 + 1.2 * c.chances.win) * (1.6 if c.better.last <= _BEARING_IN else 1)


def blots(c: Comparison) -> Iterator[Finding]:
    better, worse = len(c.better.exposed), len(c.worse.exposed)
    if better < worse and c.better.shots <= c.worse.shots + 4:
        weight = (worse - better) * (0.003 + 0.0012 * c.before.their_home_points**2)
        yield Finding(weight, Reason(Kind.FEWER_BLOTS, better=better, worse=worse))


def cleared_point(c: Comparison) -> Iterator[Finding]:
    point = c.before.last
    cleared = c.better.last < point == c.worse.last and point in c.before.points
    if cleared and point <= _BEARING_IN and c.worse.contact and not c.better.exposed:
        yield Finding(0.05, Reason(Kind.CLEARS_POINT, point))


def next_turn(c: Comparison) -> Iterator[Finding]:
    if c.before.last > HOME + 3 or not c.worse.contact or c.better.shots or c.worse.shots:
        return
    better, worse = _awkward_rolls(c.better), _awkward_rolls(c.worse)
    if better < worse:
        weight = 0.008 * (worse - better)
        yield Finding(weight, Reason(Kind.SAFER_NEXT_TURN, better=better, worse=worse))


def _awkward_rolls(layout: Layout) -> int:
    """My next rolls that must leave a blot ahead of their last checker, if it stays."""
    ahead = layout.their_last + 1
    return sum(
        ways
        for dice, ways in ROLLS
        if all(1 in after[ahead:] for after in results(layout.board, dice) or [layout.board])
    )

"""Hitting, and bringing up the checkers that will make a point next."""

from collections.abc import Iterator

from ...rules.board import POINTS
from ..comparison import Comparison, Finding, Layout
from ..reason import Kind, Reason


def hits(c: Comparison) -> Iterator[Finding]:
    better, worse = _hit_points(c.before, c.better), _hit_points(c.before, c.worse)
    weight = _worth_of_hits(c.before, better) - _worth_of_hits(c.before, worse)
    if better and not worse and len(better) == 1:
        yield Finding(weight, Reason(Kind.HITS, better[0]))
    elif len(better) > len(worse):
        yield Finding(weight, Reason(Kind.HITS_MORE, better=len(better), worse=len(worse)))
    elif len(better) == len(worse) and sum(better) > sum(worse):
        point = max(set(better) - set(worse))
        yield Finding(weight, Reason(Kind.HITS_FURTHER_BACK, point, sum(better), sum(worse)))


def _hit_points(before: Layout, after: Layout) -> list[int]:
    return [point for point in POINTS if before.board[point] < 0 <= after.board[point]]


def _worth_of_hits(before: Layout, points: list[int]) -> float:
    """A checker hit on my point n loses n pips, and must then enter against my board."""
    return sum(0.035 + 0.01 * point + 0.006 * before.home_points**2 for point in points)


def builders(c: Comparison) -> Iterator[Finding]:
    target = _next_point(c)
    if target and c.better.contact and c.better.board[target] >= c.worse.board[target]:
        better, worse = _builders(c.better, target), _builders(c.worse, target)
        if better > worse:
            yield Finding(
                0.015 * (better - worse), Reason(Kind.BRINGS_BUILDERS, target, better, worse)
            )


def _next_point(c: Comparison) -> int | None:
    """The best home point that neither play makes and that they do not hold."""
    taken = c.better.points | c.worse.points | c.before.their_points
    return next((p for p in (6, 5, 4, 3) if p not in taken), None)


def _builders(layout: Layout, target: int) -> int:
    return sum(count == 1 or count > 2 for count in layout.board[target + 1 : target + 7])

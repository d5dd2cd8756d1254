"""Positions for the tests of the opponents."""

import random
from functools import cache
from pathlib import Path

from backgammon.rules.board import BAR, CHECKERS, POINTS, THEIR_BAR
from backgammon.rules.position import Position
from bench.decisions import read_decisions


@cache
def decisions():
    return read_decisions(Path(__file__).parent.parent / "data" / "decisions.jsonl.gz")


def position(mine, theirs):
    """From {point: checkers} for each side, each counting the points its own way."""
    return Position(tuple(mine.get(spot, 0) - theirs.get(BAR - spot, 0) for spot in range(BAR + 1)))


def freak_boards(count):
    """Boards that no game would reach: tall stacks, crowded bars, any number borne off."""
    draw = random.Random(1)
    for _ in range(count):
        board = [0] * (BAR + 1)
        points = draw.sample(POINTS, len(POINTS))
        for sign, spots in ((1, [BAR, *points[:12]]), (-1, [THEIR_BAR, *points[12:]])):
            used = draw.sample(spots, draw.randint(1, 10))
            for spot in draw.choices(used, k=draw.choice([CHECKERS, draw.randint(1, CHECKERS)])):
                board[spot] += sign
        yield tuple(board)

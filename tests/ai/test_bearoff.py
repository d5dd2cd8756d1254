from functools import cache
from itertools import product

import pytest

from backgammon import ai
from backgammon.ai import bearoff, weights
from backgammon.rules.board import flip
from backgammon.rules.dice import ROLLS
from backgammon.rules.moves import results
from tests.ai.samples import position


@cache
def win_with_perfect_play(board):
    if min(board) >= 0:
        return 0
    return sum(
        ways / 36 * max(1 - win_with_perfect_play(flip(after)) for after in results(board, dice))
        for dice, ways in ROLLS
    )


def test_every_home_board_has_a_column_of_its_own():
    homes = [()]
    for _ in range(6):
        homes = [(*home, n) for home in homes for n in range(bearoff.MOST_CHECKERS + 1 - sum(home))]
    (table,) = weights.read("bearoff")
    assert sorted(map(bearoff.index, homes)) == list(range(table.columns))


def test_a_last_roll_is_counted_exactly():
    assert ai.estimate(position({6: 1}, {1: 1})).win == pytest.approx(27 / 36, abs=1e-4)
    assert ai.estimate(position({5: 1, 2: 1}, {1: 1})).win == pytest.approx(19 / 36, abs=1e-4)


def test_the_table_agrees_with_a_search_to_the_end():
    homes = [{6: 1, 4: 1, 1: 1}, {2: 2, 1: 3}, {5: 1, 3: 2}]
    for mine, theirs in product(homes, homes):
        ending = position(mine, theirs)
        exact = win_with_perfect_play(ending.board)
        assert ai.estimate(ending).win == pytest.approx(exact, abs=0.001)


def test_the_table_covers_only_sides_that_are_home_with_ten_checkers_or_fewer():
    assert bearoff.covers(position({6: 10}, {1: 10}).board)
    for mine, theirs in ({6: 11}, {1: 1}), ({7: 1}, {1: 1}), ({25: 1}, {1: 1}):
        assert not bearoff.covers(position(mine, theirs).board)
        assert not bearoff.covers(position(theirs, mine).board)

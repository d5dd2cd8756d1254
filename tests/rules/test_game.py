import pytest

from backgammon.rules.game import Game, Result, Side
from backgammon.rules.steps import IllegalPlayError
from tests.ai.samples import position


def test_turns_alternate_and_the_log_keeps_each():
    game = Game(first=Side.BLACK).after((3, 1), [(8, 3), (6, 1)]).after((6, 5), [(24, 6), (18, 5)])
    assert [(turn.side, str(turn.play)) for turn in game.turns] == [
        (Side.BLACK, "8/5 6/5"),
        (Side.WHITE, "24/13"),
    ]
    assert (game.side, game.result) == (Side.BLACK, None)


@pytest.mark.parametrize("moves", [[], [(8, 3)]])
def test_a_turn_cannot_end_while_a_die_can_be_played(moves):
    with pytest.raises(IllegalPlayError, match="not complete"):
        Game().after((3, 1), moves)


def test_a_turn_with_no_move_passes():
    start = position({25: 1}, {6: 2})
    game = Game(start).after((6, 6), [])
    assert (game.turns[0].play, game.position) == (None, start.passed())


def test_nothing_follows_the_last_checker():
    game = Game(position({1: 1}, {6: 15})).after((2, 1), [(1, 2)])
    assert game.result == Result(Side.WHITE, 2)
    with pytest.raises(IllegalPlayError, match="over"):
        game.after((2, 1), [(6, 2), (6, 1)])


@pytest.mark.parametrize(
    ("mine", "theirs", "points"),
    [
        ({24: 1, 6: 13}, {6: 15}, 1),  # one is off already
        ({6: 15}, {25: 1}, 3),  # they can still hit
        ({23: 3, 6: 12}, {1: 1}, 3),  # a race, but too slow to get away
        ({12: 15}, {2: 2}, 2),
        ({1: 15}, {6: 15}, 1),  # no dice can keep every checker on the board
    ],
)
def test_resigning_costs_the_worst_loss_that_is_still_possible(mine, theirs, points):
    assert Game(position(mine, theirs)).worst_loss(Side.WHITE) == points
    assert Game(position(theirs, mine), Side.BLACK).worst_loss(Side.WHITE) == points

import pytest

from backgammon.ai import finish
from backgammon.coach import Grade, blot_shots, grade, luck, review_turn
from backgammon.rules.board import flip
from backgammon.rules.dice import ROLLS
from backgammon.rules.position import Position

START = Position.start()


def position(mine, theirs):
    """Both sides' points are as the side on roll counts them."""
    return Position(tuple(mine.get(p, 0) - theirs.get(p, 0) for p in range(26)))


def play(before, dice, text):
    return next(play for play in before.plays(dice) if str(play) == text)


@pytest.mark.parametrize(
    ("loss", "expected"),
    [
        (0, Grade.BEST),
        (0.0199, Grade.GOOD),
        (0.02, Grade.ERROR),
        (0.0799, Grade.ERROR),
        (0.08, Grade.BLUNDER),
        (0.3 - 0.22, Grade.BLUNDER),
    ],
)
def test_an_error_starts_at_0_02_and_a_blunder_at_0_08(loss, expected):
    assert grade(loss) is expected


def test_the_best_play_loses_nothing():
    review = finish(review_turn(START, (3, 1), play(START, (3, 1), "8/5 6/5"), opening=True))
    assert (review.loss, review.forced, review.played) == (0, False, review.best)
    assert len(review.ranking) == len(START.plays((3, 1)))
    assert 0.52 < review.win < 0.6


def test_a_bad_play_is_searched_as_deeply_as_the_best():
    review = finish(review_turn(START, (6, 1), play(START, (6, 1), "8/2 6/5"), opening=True))
    assert (str(review.best.play), str(review.played.play)) == ("13/7 8/7", "8/2 6/5")
    assert review.played.plies == review.best.plies > 0
    assert grade(review.loss) is Grade.BLUNDER
    assert review.win < 0.5


def test_a_turn_with_no_move_is_forced_and_unlucky():
    shut_out = position({25: 1, 6: 14}, {19: 3, 20: 3, 21: 3, 22: 3, 23: 3})
    review = finish(review_turn(shut_out, (6, 5), None, opening=False))
    assert (review.forced, review.loss, review.best, review.played) == (True, 0, None, None)
    assert review.win < 0.3


def test_the_winning_play_leaves_a_certain_win():
    last = position({5: 1, 2: 1}, {24: 1})
    review = finish(review_turn(last, (5, 2), play(last, (5, 2), "5/off 2/off"), opening=False))
    assert review.win == 1


def test_a_play_that_is_not_legal_is_refused():
    with pytest.raises(ValueError, match="not a legal play of 3-1"):
        finish(review_turn(START, (3, 1), None, opening=False))
    with pytest.raises(ValueError, match="24/13 is not a legal play"):
        finish(review_turn(START, (3, 1), play(START, (6, 5), "24/13"), opening=False))


def test_luck_is_exact_when_one_roll_decides_the_game():
    last_roll = position({6: 1}, {24: 1})  # 27 rolls win
    assert finish(luck(last_roll, (6, 1), opening=False)) == pytest.approx(0.5, abs=0.001)
    assert finish(luck(last_roll, (2, 1), opening=False)) == pytest.approx(-1.5, abs=0.001)


def test_luck_averages_nothing_over_the_rolls():
    middle = position({13: 2, 8: 3, 6: 5, 5: 5}, {4: 1, 19: 7, 20: 7})
    total = sum(ways * finish(luck(middle, dice, opening=False)) for dice, ways in ROLLS)
    assert total == pytest.approx(0, abs=1e-9)


def test_winning_the_opening_roll_is_part_of_its_luck():
    opening = finish(luck(START, (3, 1), opening=True))
    assert opening > finish(luck(START, (3, 1), opening=False)) + 0.03
    assert 0.1 < opening < 0.25


def test_a_review_pauses_often_enough_to_be_cancelled():
    work = review_turn(START, (6, 5), play(START, (6, 5), "24/13"), opening=False)
    assert sum(1 for _ in work) > len(ROLLS)


def test_shots_are_keyed_by_the_point_as_the_blots_owner_counts_it():
    # One blot is a point ahead of their checker, and the other is behind it.
    faced = Position(flip(position({2: 1, 11: 1}, {10: 1}).board))
    assert blot_shots(faced) == {11: 11, 2: 0}
    assert blot_shots(Position(flip(position({7: 1}, {1: 2}).board))) == {7: 17}

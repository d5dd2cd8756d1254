import json
import re
from dataclasses import replace

import pytest

from backgammon.ai import finish
from backgammon.app import typed_json
from backgammon.coach import (
    ENGINE,
    CubeChoice,
    Grade,
    Judgement,
    Performance,
    PlayJudgement,
    Unjudged,
    blot_shots,
    grade,
    judge,
    judge_cube,
    luck,
)
from backgammon.rules.board import flip
from backgammon.rules.dice import ROLLS
from backgammon.rules.game import Side, Turn
from backgammon.rules.position import Play, Position
from backgammon.rules.situation import Situation
from backgammon.rules.stakes import SINGLE_GAME, Cube, Stakes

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


def judging(before, dice, made, stakes=SINGLE_GAME):
    return judge(Situation(before, dice, stakes=stakes), Turn(Side.WHITE, before, dice, made))


def test_the_best_play_loses_nothing():
    found = finish(judging(START, (3, 1), play(START, (3, 1), "8/5 6/5")))
    assert found.play == PlayJudgement(0, forced=False, counts=True, better=None)
    assert (found.depth, found.engine, found.unjudged) == (2, ENGINE, None)
    assert 0.52 < found.win < 0.6


def test_a_bad_play_is_given_the_better_one():
    found = finish(judging(START, (6, 1), play(START, (6, 1), "8/2 6/5")))
    moves, chances, played_chances = found.play.better
    assert str(Play.of(START, moves)) == "13/7 8/7"
    assert grade(found.play.loss) is Grade.BLUNDER
    assert found.win == played_chances.win < 0.5 < chances.win


def test_a_turn_with_no_move_is_forced():
    shut_out = position({25: 1, 6: 14}, {19: 3, 20: 3, 21: 3, 22: 3, 23: 3})
    found = finish(judging(shut_out, (6, 5), None))
    assert found.play == PlayJudgement(0, forced=True, counts=False, better=None)
    assert found.win < 0.3


def test_the_winning_play_leaves_a_certain_win():
    last = position({5: 1, 2: 1}, {24: 1})
    assert finish(judging(last, (5, 2), play(last, (5, 2), "5/off 2/off"))).win == 1


def test_a_play_in_a_decided_race_loses_nothing_but_counts_as_in_xg_if_the_plays_differ():
    ahead = position({6: 3, 5: 3, 4: 2, 3: 2, 2: 2}, {7: 2, 18: 1, 19: 6, 20: 4, 21: 1})
    for made in ahead.plays((2, 1)):
        found = finish(judging(ahead, (2, 1), made))
        assert found.play == PlayJudgement(0, forced=False, counts=True, better=None)


def test_a_choice_between_plays_that_are_all_worth_the_same_does_not_count():
    won = position({6: 2, 5: 1}, {19: 14})
    found = finish(judging(won, (2, 1), won.plays((2, 1))[-1]))
    assert (found.play.forced, found.play.counts) == (False, False)


def test_an_optional_double_does_not_count_but_its_answer_does():
    sure = Situation(position({1: 1}, {24: 5}), stakes=Stakes(Cube()))
    for choice in CubeChoice.NO_DOUBLE, CubeChoice.DOUBLE:
        found = finish(judge_cube(sure, choice))
        assert (found.loss, found.counts) == (0, False)
    assert finish(judge_cube(replace(sure, doubled=True), CubeChoice.PASS)).counts


def test_an_obvious_roll_is_no_decision_but_a_double_in_its_place_is():
    behind = Situation(position({6: 5, 5: 5}, {24: 3, 23: 3}), stakes=Stakes(Cube()))
    assert finish(judge_cube(behind, CubeChoice.NO_DOUBLE)) is None
    assert finish(judge_cube(behind, CubeChoice.DOUBLE)).counts


@pytest.mark.parametrize("made", [None, play(START, (6, 5), "24/13")])
def test_a_play_that_is_not_legal_is_not_judged(made):
    found = finish(judging(START, (3, 1), made))
    assert (found.unjudged, found.play, found.cube) == (Unjudged.ILLEGAL_PLAY, None, None)
    assert not Performance.of(Side.WHITE, [[found]]).decisions


def test_a_judgement_is_stored_as_it_is():
    before = position({6: 2, 5: 2, 2: 1}, {19: 2, 20: 2, 21: 1})
    found = finish(judging(before, (2, 1), play(before, (2, 1), "6/3"), Stakes(Cube())))
    assert found.cube
    assert found.play.better
    text = typed_json.write(found)
    assert typed_json.read(Judgement, json.loads(text), "") == found
    assert not re.search(r"\.[0-9]{5}", text)


@pytest.mark.parametrize("figure", ["NaN", "Infinity", "1e300", "true", '"1"'])
def test_a_stored_figure_must_be_a_finite_number(figure):
    with pytest.raises(typed_json.MisreadError, match="finite"):
        typed_json.read(Judgement, json.loads(f'["white",{figure},0,null,null,2,1]'), "")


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
    work = judging(START, (6, 5), play(START, (6, 5), "24/13"))
    assert sum(1 for _ in work) > len(ROLLS)


def test_shots_are_keyed_by_the_point_as_the_blots_owner_counts_it():
    # One blot is a point ahead of their checker, and the other is behind it.
    faced = Position(flip(position({2: 1, 11: 1}, {10: 1}).board))
    assert blot_shots(faced) == {11: 11, 2: 0}
    assert blot_shots(Position(flip(position({7: 1}, {1: 2}).board))) == {7: 17}

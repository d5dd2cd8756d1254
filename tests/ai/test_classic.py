import random

import pytest

from backgammon.ai import best_play
from backgammon.ai.classic_survey import Survey
from backgammon.rules.board import flip
from backgammon.rules.position import Position
from backgammon.rules.shots import shots

BOTH = pytest.mark.parametrize("level", ["beginner", "classic"])


def position(mine, theirs):
    """Both sides' points are as the side on roll counts them."""
    return Position(tuple(mine.get(p, 0) - theirs.get(p, 0) for p in range(26)))


def choice(before, dice, level="classic"):
    return str(best_play(before, dice, level=level))


@BOTH
def test_a_blot_in_the_outfield_is_hit(level):
    before = position({24: 2, 13: 5, 8: 3, 6: 5}, {1: 2, 12: 4, 14: 1, 17: 3, 19: 5})
    assert choice(before, (6, 4), level) == "24/14*"


def test_classic_completes_a_prime():
    before = position({13: 2, 10: 1, 9: 2, 8: 2, 7: 2, 6: 2, 5: 2, 4: 2}, {2: 1, 19: 7, 20: 7})
    assert Survey(flip(best_play(before, (3, 2)).result.board)).made >> 4 & 0b111111 == 0b111111


@BOTH
def test_no_needless_shot_is_left_while_bearing_off(level):
    before = position({6: 2, 4: 3, 3: 5, 2: 2}, {1: 2, 19: 3, 20: 3, 21: 3, 22: 2, 23: 2})
    assert shots(best_play(before, (3, 2), level=level).result) == 0
    assert any(shots(play.result) for play in before.plays((3, 2)))


@BOTH
def test_in_a_race_checkers_come_off(level):
    before = position({6: 3, 5: 3, 4: 3, 2: 2, 1: 1}, {19: 5, 20: 5})
    assert choice(before, (2, 1), level) == "2/off 1/off"


@BOTH
def test_the_gammon_is_saved(level):
    before = position({7: 1, 6: 8, 5: 3, 2: 3}, {24: 2})
    assert choice(before, (2, 1), level) == "7/6 2/off"


@BOTH
def test_the_backgammon_is_saved(level):
    before = position({22: 1, 12: 1, 7: 1, 6: 12}, {24: 1})
    assert best_play(before, (3, 1), level=level).steps[0].origin == 22
    assert choice(before, (3, 1), level) == "22/18"


def test_the_beginner_piles_up_checkers_where_classic_builds_a_prime():
    assert choice(Position.start(), (6, 1), "beginner") == "13/6"


def test_the_beginner_hits_where_classic_makes_its_best_point():
    before = position({24: 2, 13: 5, 8: 3, 6: 5}, {1: 1, 2: 1, 12: 5, 17: 3, 19: 5})
    assert "*" in choice(before, (3, 1), "beginner")
    assert choice(before, (3, 1)) == "8/5 6/5"


def test_the_quick_count_of_shots_never_misses_one_and_is_nearly_always_exact():
    rng, before, counts = random.Random(1), Position.start(), []
    while len(counts) < 300:
        plays = before.plays((rng.randint(1, 6), rng.randint(1, 6)))
        before = rng.choice(plays).result if plays else before.passed()
        counts.append((Survey(flip(before.board)).shots, shots(before)))
        if before.points_lost:
            before = Position.start()
    assert all(quick >= exact for quick, exact in counts)
    assert sum(quick == exact for quick, exact in counts) >= 295

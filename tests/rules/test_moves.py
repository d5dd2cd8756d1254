import gzip
import json
from pathlib import Path

import pytest

import backgammon as bg
from backgammon.rules.board import flip
from backgammon.rules.steps import IllegalPlayError, Obstacle, PartPlay
from tests.ai.samples import position

SAMPLE = Path(__file__).parent.parent / "data" / "legal_plays.jsonl.gz"
CASES = [json.loads(line) for line in gzip.decompress(SAMPLE.read_bytes()).splitlines()]
EDGES = sorted({case["edge"] for case in CASES})
FAR_AWAY = {1: 2}  # the other side, on my 24-point


def plays(mine, theirs, dice):
    return {str(play) for play in position(mine, theirs).plays(dice)}


def begin(start, dice):
    start = bg.Position.from_id(start) if isinstance(start, str) else start
    return PartPlay.begin(start.board, dice)


def first_steps(part):
    return {(step.origin, step.target) for step in part.legal_steps()}


def ends_by_steps(part):
    """Every board on which the offered steps can come to rest."""
    parts, ends = {part.board: part}, set()
    while parts:
        ends |= {p.board for p in parts.values() if p.steps and not p.legal_steps()}
        further = (p.then([(s.origin, s.die)]) for p in parts.values() for s in p.legal_steps())
        parts = {(p.board, p.dice_left): p for p in further}
    return ends


@pytest.mark.parametrize("edge", EDGES)
def test_plays_and_steps_both_give_exactly_the_reference_results(edge):
    for case in (case for case in CASES if case["edge"] == edge):
        start, dice = bg.Position.from_id(case["position"]), tuple(case["dice"])
        assert sorted(play.result.id for play in start.plays(dice)) == case["results"]
        by_steps = ends_by_steps(begin(start, dice))
        assert sorted(bg.Position(flip(board)).id for board in by_steps) == case["results"]


def test_a_checker_jumps_anything_but_cannot_land_on_a_closed_point():
    assert plays({13: 1}, {13: 2, 14: 2, 15: 2}, (5, 3)) == {"13/5"}
    assert first_steps(begin(position({13: 1}, {15: 2}), (5, 3))) == {(13, 8)}


def test_a_checker_takes_both_dice_only_if_it_can_stop_between():
    assert plays({13: 1}, {15: 2, 17: 2}, (5, 3)) == set()


def test_a_point_holds_any_number_of_ones_own():
    assert plays({8: 14, 16: 1}, FAR_AWAY, (5, 3)) >= {"16/8"}


def test_a_double_gives_four_moves():
    assert plays({20: 1}, FAR_AWAY, (3, 3)) == {"20/8"}


def test_a_first_step_that_wastes_the_other_die_is_illegal():
    start = bg.Position.from_id("8N4ZAAbg/xMAIA")
    [play] = start.plays((6, 2))
    assert (str(play), play.result.id) == ("24/22 8/2", "wv8HAAjw3hkABg")
    part = begin(start, (6, 2))
    assert first_steps(part) == {(24, 22), (8, 2)}
    assert part.obstacle(8, 2) is Obstacle.WASTES_A_DIE


def test_when_only_one_die_can_be_played_it_is_the_higher():
    either = position({13: 1}, {21: 2})
    assert plays({13: 1}, {21: 2}, (3, 6)) == {"13/7"}
    assert begin(either, (3, 6)).obstacle(13, 3) is Obstacle.HIGHER_DIE


def test_the_lower_die_is_played_when_the_higher_cannot_be():
    assert first_steps(begin(position({13: 1}, {21: 2, 18: 2}), (3, 6))) == {(13, 10)}


def test_a_checker_behind_a_closed_point_gets_no_other_checkers_destinations():
    part = begin("4P8DBgDg/4MEAA", (1, 1))
    assert part.routes(13) == {}
    assert [origin for origin in range(1, 26) if 10 in part.routes(origin)] == [11]


def test_landing_on_a_blot_puts_it_on_the_bar():
    [play] = position({13: 1}, {18: 1, 17: 2}).plays((6, 5))
    assert str(play) == "13/7*/2"
    assert play.result == position({25: 1, 17: 2}, {2: 1})


def test_checkers_on_the_bar_enter_before_anything_else_moves():
    part = begin(position({25: 2, 8: 2}, {6: 2}), (6, 3))
    assert first_steps(part) == {(25, 22)}
    assert part.then([(25, 3)]).is_complete
    assert part.obstacle(8, 3) is Obstacle.ON_THE_BAR


def test_bearing_off_can_begin_in_the_middle_of_a_turn():
    part = begin(position({8: 1, 3: 1}, FAR_AWAY), (4, 3))
    assert part.obstacle(3, 3) is Obstacle.NOT_ALL_HOME
    assert (3, 0) in first_steps(part.then([(8, 4)]))


def test_a_checker_that_was_hit_must_come_home_before_more_come_off():
    assert plays({25: 1, 2: 3}, FAR_AWAY, (6, 2)) == {"bar/17"}


def test_a_larger_die_takes_a_checker_only_from_the_highest_point():
    part = begin(position({4: 1, 2: 2}, FAR_AWAY), (6, 6))
    assert first_steps(part) == {(4, 0)}
    assert part.obstacle(2, 6) is Obstacle.HIGHER_CHECKER


def test_moving_inside_the_board_is_allowed_instead_of_bearing_off():
    assert first_steps(begin(position({6: 2, 2: 2}, FAR_AWAY), (2, 2))) == {(6, 4), (2, 0)}


def test_the_last_checker_wins_with_a_die_left_over():
    assert plays({3: 1}, {23: 1}, (6, 1)) == {"3/off", "3/2*/off"}
    results = {play.result.id for play in bg.Position.from_id("cAAAIAIAAAAAAA").plays((4, 2))}
    assert results == {"AQAAwAEAAAAAAA", "AgAAwAEAAAAAAA"}


def test_routes_to_one_spot_are_told_apart_only_by_what_they_hit():
    assert len(begin(bg.Position.start(), (4, 2)).routes(13)[7]) == 1
    routes = begin(position({13: 2}, {16: 1, 1: 2}), (4, 2)).routes(13)[7]
    assert sorted(route[0].hits for route in routes) == [False, True]


def test_a_checker_that_either_die_bears_off_takes_the_lower():
    [route] = begin(position({3: 3}, FAR_AWAY), (6, 4)).routes(3)[0]
    assert [step.die for step in route] == [4]


def test_a_half_played_turn_knows_which_plays_it_can_still_become():
    part = begin(bg.Position.start(), (3, 1)).then([(6, 1)])
    ways = {str(p): part.way_to(flip(p.result.board)) for p in bg.Position.start().plays((3, 1))}
    assert {text for text, way in ways.items() if way} == {
        "24/21 6/5",
        "13/10 6/5",
        "8/5 6/5",
        "6/2",
        "6/5 6/3",
    }


def test_an_illegal_step_names_its_cause():
    with pytest.raises(IllegalPlayError, match="A 1 cannot be played from 13: closed point"):
        begin(bg.Position.start(), (3, 1)).then([(13, 1)])


@pytest.mark.parametrize(
    ("mine", "theirs", "moves", "text"),
    [
        ({8: 2, 6: 2}, FAR_AWAY, [(6, 1), (8, 3)], "8/5 6/5"),
        ({24: 2}, {13: 2}, [(24, 6), (18, 5)], "24/13"),
        ({25: 1}, {3: 1}, [(25, 1), (24, 2)], "bar/22*"),
        ({6: 2}, FAR_AWAY, [(6, 6), (6, 6)], "6/off(2)"),
        ({6: 4}, {21: 1}, [(6, 2), (6, 2), (6, 2), (4, 2)], "6/4*/2 6/4(2)"),
        ({8: 1, 6: 1}, {20: 1}, [(6, 1), (8, 3)], "8/5* 6/5"),
    ],
)
def test_plays_are_written_as_gnu_backgammon_writes_them(mine, theirs, moves, text):
    assert str(bg.Play.of(position(mine, theirs), moves)) == text

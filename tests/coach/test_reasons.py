"""Which reason is given, and in what words. The chances are given, so no network has a say."""

import pytest

from backgammon.ai import Chances, RankedPlay
from backgammon.app.texts.reasons import say
from backgammon.coach import Kind, Reason, reasons
from backgammon.rules.position import Position

START = Position.start()
EVEN = Chances(0.5, 0.1, 0, 0.1, 0)
BETTER = Chances(0.55, 0.1, 0, 0.1, 0)


def position(mine, theirs):
    """Both sides' points are as the side on roll counts them."""
    return Position(tuple(mine.get(p, 0) - theirs.get(p, 0) for p in range(26)))


def said(before, dice, better, worse, chances=(BETTER, EVEN)):
    plays = {str(play): play for play in before.plays(dice)}
    pair = zip((better, worse), chances, strict=True)
    ranked = [RankedPlay(plays[text], chance.equity, chance, 0) for text, chance in pair]
    return [say(reason) for reason in reasons(before, *ranked)]


THEIR_BOARD = {19: 3, 20: 2, 21: 2, 22: 2}
LAST_THREE = {24: 3}


@pytest.mark.parametrize(
    ("before", "dice", "better", "worse", "first"),
    [
        (START, (3, 1), "8/5 6/5", "24/23 13/10", "Makes your 5-point"),
        (
            START,
            (3, 3),
            "24/21(2) 8/5(2)",
            "24/21(2) 13/10(2)",
            "Makes your 5-point, which is worth more than your 10-point",
        ),
        (
            Position.from_id("4OfgAyCwc/ABJA"),
            (3, 1),
            "24/21 22/21",
            "24/21 8/7",
            "Makes an anchor on the 21-point",
        ),
        (START, (4, 4), "24/20(2) 13/9(2)", "13/9(4)", "Makes an anchor on the 20-point"),
        (
            Position.from_id("4OvIATCMZ/ABMA"),
            (5, 1),
            "24/18*",
            "24/23 13/8",
            "Hits the blot on the 18-point",
        ),
        (
            Position.from_id("ru0KABjz7FkAAA"),
            (2, 1),
            "6/5 3/1",
            "9/8 6/4",
            "Leaves 2 shots instead of 11",
        ),
        (
            Position.from_id("OOeYAWDb1iCRAA"),
            (6, 3),
            "18/15 11/5",
            "18/15 16/10",
            "Closes your board, so your opponent cannot enter",
        ),
        (
            position({14: 2, 6: 5, 5: 4, 4: 4}, {12: 2, 17: 4, **THEIR_BOARD}),
            (3, 3),
            "14/8(2)",
            "6/3(4)",
            "You lead by 18 pips after this roll: run",
        ),
        (
            position({20: 2, 6: 5, 5: 4, 4: 4}, {16: 2, 19: 5, 21: 4, 22: 4}),
            (3, 3),
            "6/3(4)",
            "20/14(2)",
            "You trail by 18 pips after this roll: stay back for a shot",
        ),
        (
            position({2: 3, 1: 7}, {19: 1, 20: 3, 21: 2, 22: 2}),
            (4, 1),
            "2/off 1/off",
            "2/1 2/off",
            "Takes 2 checkers off instead of 1",
        ),
        (
            position({5: 1, 1: 1}, LAST_THREE),
            (6, 1),
            "5/off 1/off",
            "5/off",
            "Wins the game at once",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_first_reason_is_the_one_a_player_would_give(before, dice, better, worse, first):
    assert said(before, dice, better, worse)[0] == first


def test_taking_the_first_checker_off_saves_the_gammon():
    before = position({7: 1, 6: 8, 5: 3, 2: 3}, {24: 2})
    chances = Chances(0, 0, 0, 0, 0), Chances(0, 0, 0, 1, 0)
    assert said(before, (2, 1), "7/6 2/off", "7/4", chances) == [
        "Saves the gammon by taking a checker off",
        "Loses a gammon in 0% of games instead of 100%",
    ]


def test_a_point_counts_for_nothing_once_contact_is_over():
    before = position({8: 1, 7: 1, 6: 5, 4: 1, 3: 1}, THEIR_BOARD)
    assert not any("Makes" in text for text in said(before, (4, 3), "8/4 7/4", "8/5 7/3"))


def test_a_play_that_leaves_more_shots_is_not_praised_for_avoiding_a_blot():
    told = said(Position.from_id("Y5uRAQbMboMDQA"), (4, 3), "bar/22 6/2", "bar/18")
    assert not any("Leaves no blot" in text for text in told)


def test_a_player_who_is_bearing_off_is_not_told_to_run():
    before = position({6: 2, 4: 3, 3: 5, 2: 5}, {5: 1, 19: 7, 20: 7})
    told = said(before, (4, 3), "6/3 6/2", "4/1 4/off")
    assert not any("run" in text for text in told)


def test_a_small_difference_is_not_offered_for_a_large_gap():
    far_better = Chances(0.8, 0.1, 0, 0.1, 0)
    assert said(START, (2, 1), "24/23 13/11", "13/10", (far_better, EVEN)) == [
        "Wins 80% of games instead of 50%"
    ]


def test_close_plays_are_called_close():
    nearly = Chances(0.505, 0.1, 0, 0.1, 0)
    assert said(START, (3, 1), "8/5 6/5", "24/20", (nearly, EVEN)) == [
        "The two plays are very close"
    ]


def test_no_reason_is_found_for_the_worse_play():
    with pytest.raises(ValueError, match="24/20 is not better than 8/5 6/5"):
        said(START, (3, 1), "24/20", "8/5 6/5", (EVEN, BETTER))


@pytest.mark.parametrize("kind", Kind)
def test_every_reason_has_a_short_phrase(kind):
    text = say(Reason(kind, point=5, better=3, worse=2))
    assert text[0].isupper()
    assert len(text) <= 70


def test_figures_read_naturally():
    assert say(Reason(Kind.FEWER_SHOTS, better=1, worse=11)) == "Leaves 1 shot instead of 11"
    assert say(Reason(Kind.FEWER_SHOTS, better=0, worse=11)) == "Leaves no shots instead of 11"
    assert say(Reason(Kind.WINS_MORE, better=0.504, worse=0.496)) == (
        "Wins 50.4% of games instead of 49.6%"
    )

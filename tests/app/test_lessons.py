import re

import pytest

from backgammon import Cube, cube_action, rank_plays
from backgammon.app.screens.lessons.games import OTHER_GAMES
from backgammon.app.screens.lessons.screen import COURSE, LESSONS
from backgammon.app.screens.lessons.strategy import CUBE, STRATEGY
from tests.app.tab import Tab

STEPS = [step for lesson in COURSE.values() for step in lesson.steps]


def answer(tab, step, *, right):
    """Give an accepted answer or another, by the messages that the page sends."""
    if not step.dice:
        others = {"double": "no-double", "take": "pass", "pass": "take"}
        tab.send("decide", choice=step.answers[0] if right else others[step.answers[0]])
        return
    plays = step.game.position.plays(step.dice)
    play = next(play for play in plays if (not step.answers or str(play) in step.answers) == right)
    for origin, die in play.moves:
        tab.step(origin, die)
    tab.send("done")


def solve(tab, step, *, is_end):
    start = tab.checkers
    assert (tab.view["screen"]["goal"], tab.view["phase"]) == (step.goal, "moving")
    if step.answers:
        answer(tab, step, right=False)
        assert (tab.view["screen"]["verdict"], tab.checkers) == (step.wrong, start)
        assert step.wrong
    answer(tab, step, right=True)
    assert (tab.view["screen"]["verdict"], tab.view["screen"]["isSolved"]) == (step.right, True)
    assert tab.view["screen"]["offersGame"] == is_end
    tab.attempt("next_step")


def test_every_step_can_be_solved_after_a_wrong_try_and_the_game_is_untouched():
    tab = Tab()
    game = tab.records["game"]
    assert tab.view["settings"]["invites_to_learn"]
    tab.send("learn")
    for step in STEPS:
        solve(tab, step, is_end=step in (STRATEGY[-1].steps[-1], CUBE.steps[-1]))
    for lesson in OTHER_GAMES:
        tab.send("learn", lesson=lesson.name)
        for step in lesson.steps:
            solve(tab, step, is_end=step is lesson.steps[-1])
        assert (tab.view["screen"]["game"], tab.view["screen"]["next"]) == (lesson.name, None)
    assert all(lesson["isDone"] for lesson in tab.reloaded().send("lesson_list"))
    assert (tab.records["game"], tab.view["settings"]["invites_to_learn"]) == (game, False)


def test_learning_goes_on_with_the_first_lesson_that_is_not_done():
    tab = Tab()
    tab.set(lessons_done=["direction", "doubles"])
    tab.send("learn")
    assert tab.view["screen"]["title"] == "Two dice, two moves"


def test_another_game_offers_its_own_lesson_until_it_has_been_played():
    tab = Tab(game="fevga")
    assert tab.view["screen"]["shortcut"] == {"message": "learn", "label": "Learn this game"}
    tab.send("learn")
    assert tab.view["screen"]["title"] == "Fevga"
    tab.send("leave")
    tab.resign()
    tab.send("next_game")
    assert tab.view["screen"]["shortcut"] is None
    assert Tab(game="tavla").view["screen"]["shortcut"]["label"] == "Learn to play"


def test_tavli_offers_the_lesson_of_each_new_set_of_rules_in_its_first_round():
    tab, offered = Tab(game="tavli"), []
    for _ in range(6):
        if tab.view["screen"]["shortcut"] == {"message": "learn", "label": "Learn this game"}:
            tab.send("learn")
            offered.append(tab.view["screen"]["title"])
            tab.send("leave")
        tab.resign()
        tab.send("next_game")
    assert offered == ["Plakoto", "Fevga"]


@pytest.mark.parametrize(
    ("own", "offered"), [("tavla", "tavla"), ("tavli", "tavli"), ("fevga", "backgammon")]
)
def test_the_course_leads_back_to_the_players_game_if_it_has_that_board(own, offered):
    tab = Tab(game=own)
    tab.send("learn", lesson="anchors")
    assert tab.view["screen"]["game"] == offered


def test_a_goal_can_be_followed_whatever_the_settings():
    tab = Tab()
    tab.set(numbers=False, quick=True)
    tab.send("learn")
    assert (tab.view["board"]["hasNumbers"], tab.view["movesByTap"]) == (True, False)
    tab.send("learn", lesson="hitting")
    assert (tab.view["board"]["hasNumbers"], tab.view["movesByTap"]) == (True, False)
    tab.send("learn", lesson="making-points")
    assert not any(spot.get("isMadeByTap") for spot in tab.view["spots"].values())
    tab.send("leave")
    assert (tab.view["board"]["hasNumbers"], tab.view["movesByTap"]) == (False, True)


def test_each_accepted_answer_is_legal_and_each_goal_is_one_sentence():
    for step in (step for lesson in LESSONS.values() for step in lesson.steps):
        assert re.fullmatch(r"[^.?!]+[.?]", step.goal)
        if step.dice:
            assert set(step.answers) <= set(map(str, step.game.position.plays(step.dice)))


@pytest.mark.parametrize("step", [step for lesson in (*STRATEGY, CUBE) for step in lesson.steps])
def test_master_agrees_with_each_strategic_answer(step):
    position = step.game.position
    if step.dice:
        best = str(rank_plays(position, step.dice, level="master")[0].play)
    elif step.game.is_doubled:
        best = "take" if cube_action(position, cube=Cube()).should_take else "pass"
    else:
        best = "double" if cube_action(position, cube=Cube()).should_double else "no-double"
    assert step.answers == (best,)

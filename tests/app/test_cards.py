"""Cards: how errors become them, when they come due, and what they outlast."""

import json
from dataclasses import replace
from datetime import date
from itertools import pairwise

import pytest

from backgammon import Position
from backgammon.app.library import deck
from backgammon.app.library.card import Card, filed_card, read_card
from backgammon.app.library.schedule import LONGEST_DAYS, after_answer, later
from backgammon.formats import write_xgid
from backgammon.rules.dice import ROLLS
from backgammon.rules.situation import Situation
from tests.app.opened import analysed, encoded
from tests.app.tab import Tab, seed_with
from tests.app.test_coaching import reviewed_records
from tests.app.test_puzzles import answer as answer_puzzle
from tests.app.test_records import backup_of, restore, set_aside

TODAY = "2026-01-31"
RACE = Position.from_points({8: 1, 7: 1}, {3: 2})


def with_a_card(change=lambda game: None):
    """The player has misplayed an opening 3-1. `change` edits the game's record first."""
    records = dict(reviewed_records()[1])
    [name] = [name for name in records if name.startswith("finished:")]
    match = json.loads(records[name])
    change(match["games"][0])
    return Tab(records | {name: json.dumps(match)})


def with_cards(count):
    """Quick to judge: each has another roll in one short race."""
    tab = Tab()
    tab.set(quick_offered_after=1)
    rolls = [roll for roll, _ways in ROLLS if len(RACE.plays(roll)) > 1][:count]
    cards = [Card(Situation(RACE, r), TODAY, "race", 0.05 + n / 100) for n, r in enumerate(rolls)]
    tab.cards |= {card.id: filed_card(card) for card in cards}
    assert len(tab.cards) == count
    return tab


def listed(tab):
    return tab.send("card_list")["cards"]


def details(tab):
    return [card["detail"] for card in listed(tab)]


def about(tab):
    return tab.view["train"]["about"]


def answer(tab, *, right=True):
    """The opening 3-1."""
    for move in [(8, 5), (6, 5)] if right else [(6, 3), (8, 7)]:
        tab.move(*move)
    tab.send("done")
    tab.think()
    return tab.view["train"]["answer"]


def practise(tab, day, *, right=True):
    """Answer the first card on a day, and say when it is due next."""
    tab.today = day
    tab.send("open_card", id=(id_ := listed(tab)[0]["id"]))
    answer(tab, right=right)
    return read_card(tab.cards[id_]["text"]).memory.due


def waiting(tab, day):
    tab.today = day
    return tab.send("train_waiting") - 1  # The puzzle of the day is one.


def test_nothing_of_cards_is_shown_before_the_first_result():
    tab = Tab()
    assert (tab.send("train_overview")["cards"], tab.view["game"]["hasResult"]) == (None, False)
    tab.resign()
    assert tab.send("train_overview")["cards"]["detail"].startswith("None is due")


def test_cards_can_be_reached_after_the_settings_and_scores_are_lost():
    tab = Tab(cards=with_a_card().cards)
    assert tab.send("train_overview")["cards"]["detail"] == "1 card for today"


def test_an_error_comes_back_as_a_card_with_its_answer_and_its_game():
    tab = with_a_card()
    game = tab.records["game"]
    [card] = listed(tab)
    assert (card["title"], card["detail"]) == ("3-1 to play", "Openings · New card")
    tab.send("open_card", id=card["id"])
    assert (tab.view["position"], tab.view["roll"]) == (Position.start().id, "31")
    assert "no hint" in tab.refusal("hint")
    shown = answer(tab, right=False)
    assert (shown["verdict"], shown["grade"]) == ("Not this time: that is a blunder", "blunder")
    assert "Makes your 5-point" in shown["reason"]
    assert [row["name"] for row in shown["plays"]][::3] == ["8/5 6/5", "8/7 6/3"]
    assert len(tab.send("every_play")["rows"]) == len(Position.start().plays((3, 1)))

    tab.send("review", **tab.send("card_details", id=card["id"])["game"])
    assert (tab.view["review"]["turn"], tab.view["roll"]) == (0, "31")
    tab.send("leave")
    assert tab.view["train"]["answer"]["verdict"] == shown["verdict"]
    tab.send("try_again")
    assert answer(tab)["verdict"] == "Right! That is the best play"
    assert details(tab) == ["Openings · Due 2026-02-01"]  # Only the first answer counts.
    tab.send("next_question")
    assert (tab.records["game"], tab.view["train"]) == (game, None)


@pytest.mark.parametrize(("loss", "depth", "cards"), [(0.04, 2, 1), (0.039, 2, 0), (0.2, 1, 0)])
def test_a_card_takes_a_loss_of_four_hundredths_at_the_full_depth(loss, depth, cards):
    def change(game):
        game["judgements"][0][3][0], game["judgements"][0][5] = loss, depth

    assert len(with_a_card(change).cards) == cards


def test_only_the_players_own_errors_are_cards_and_a_change_of_side_takes_them_back():
    tab = analysed("neither")
    assert listed(tab) == []
    tab.send("choose_side", column="left")
    assert details(tab)[:2] == ["Wrong doubles · New card", "Openings · New card"]
    tab.send("note_card", id=listed(tab)[0]["id"], note="Too early.")
    tab.send("choose_side", column="neither")
    assert [card["note"] for card in listed(tab)] == ["Too early."]


@pytest.mark.parametrize(
    ("column", "kind", "wrong", "right", "verdict"),
    [
        ("left", "wrong-double", "double", "no-double", "is no double"),
        ("right", "missed-double", "no-double", "double", "is a double"),
        ("right", "wrong-pass", "pass", "take", "is a take"),
    ],
)
def test_a_cube_error_is_a_card_of_its_kind_with_its_score(column, kind, wrong, right, verdict):
    tab = analysed(column)
    tab.send("train", kind=kind)
    assert (tab.view["roll"], tab.view["person"], tab.offers) == (None, "white", {})
    assert tab.view["stakes"]["score"].endswith("to 7")
    assert "not open" in tab.refusal("decide", choice="take" if "double" in right else "double")
    for choice, words in (wrong, "Not this time: it"), (right, "Right! It"):
        tab.send("decide", choice=choice)
        tab.think()
        shown = tab.view["train"]["answer"]
        assert (shown["verdict"], len(shown["cube"]["equities"])) == (f"{words} {verdict}", 3)
        assert "not open" in tab.refusal("decide", choice=choice)
        tab.send("try_again")


def test_a_kind_without_cards_asks_its_puzzles_or_says_that_there_are_none():
    tab = with_a_card()
    tab.send("train", kind="wrong-take")
    assert (tab.view["train"], tab.told("notice")[0]["text"][:16]) == (None, "You have no card")
    tab.send("train", kind="prime")
    first, again = tab.view["position"], tab.reloaded()
    again.send("go", address=tab.view["where"]["addresses"][0])
    again.send("next_question")
    assert (about(again)["title"], again.view["position"] != first) == ("Primes", True)


def with_races_of(*variants):
    tab = with_cards(0)
    for variant in variants:
        race = Position.from_points({6: 1, 5: 1, 4: 1}, {3: 2}, variant)
        card = Card(Situation(race, (2, 1)), TODAY, "race", 0.05)
        tab.cards[card.id] = filed_card(card)
    return tab


@pytest.mark.parametrize(
    ("game", "asked"),
    [("backgammon", ["backgammon"]), ("fevga", ["fevga"]), ("tavli", ["tavla", "fevga"])],
)
def test_a_kind_asks_only_the_cards_of_one_game_and_a_reload_keeps_to_it(game, asked):
    tab = with_races_of("backgammon", "tavla", "fevga", "long-nardy")
    tab.send("train", kind="race", game=game)
    again, seen = tab.reloaded(), []
    again.send("go", address=tab.view["where"]["addresses"][0])
    while again.view["train"]:
        seen.append(again.state["places"][-1].table.game.start.variant)
        again.send("next_question")
    assert seen == asked


def test_backgammons_puzzles_do_not_stand_in_for_another_games_cards():
    tab = with_races_of("backgammon")
    tab.send("train", kind="race", game="plakoto")
    assert (tab.view["train"], tab.told("notice")[0]["text"][:16]) == (None, "You have no card")


def test_right_answers_put_a_card_off_further_and_further_and_a_wrong_one_brings_it_back():
    tab, days = with_a_card(), [TODAY]
    for right in True, True, True, False:
        assert waiting(tab, days[-1]) == 1
        days.append(practise(tab, days[-1], right=right))
        assert waiting(tab, later(days[-1], -1)) == 0
    ordinals = [date.fromisoformat(day).toordinal() for day in days]
    assert [b - a for a, b in pairwise(ordinals)] == [2, 11, 46, 3]


def test_answers_in_one_sitting_or_in_two_tabs_count_once():
    tab = with_a_card()
    other = Tab(tab.records, library=tab.library, cards=tab.cards)
    other.send("train", kind="opening")
    assert {practise(tab, TODAY) for _ in range(3)} == {"2026-02-02"}
    answer(other, right=False)
    assert practise(tab, later(TODAY, -1)) == "2026-02-02"  # after a flight to the west


def test_an_answer_under_a_clock_that_was_ahead_does_not_freeze_its_card():
    tab = with_a_card()
    practise(tab, "2036-01-01")
    assert waiting(tab, TODAY) == 1
    assert practise(tab, TODAY) == "2026-02-02"


def test_an_answer_under_a_clock_that_was_behind_puts_no_card_off_for_ever():
    memory = None
    for day in "2001-01-01", "2013-01-01", TODAY:
        memory = after_answer(memory, day, is_right=True)
    assert memory.due == later(TODAY, LONGEST_DAYS)


@pytest.mark.parametrize(("times", "due"), [(1, "2026-02-01"), (3, "2026-03-17")])
def test_what_was_solved_in_an_older_format_carries_over(times, due):
    tab = with_a_card(lambda game: game.update(solved=[[0, False, times]]))
    assert (details(tab), waiting(tab, TODAY)) == ([f"Openings · Due {due}"], 0)


def test_a_days_session_is_its_puzzle_and_then_one_round_with_the_worst_errors_first():
    tab = with_cards(deck.ROUND + 2)
    worst_first = [card["id"] for card in listed(tab)]
    assert tab.send("train_waiting") == deck.ROUND + 1
    tab.send("train")
    assert about(tab)["title"] == "Puzzle of the day"
    answer_puzzle(tab, right=True)
    for number, id_ in enumerate(worst_first[: deck.ROUND], 1):
        tab.send("next_question")
        assert (about(tab)["detail"], about(tab)["card"]) == (f"{number} of {deck.ROUND}", id_)
        tab.finish_steps().send("done")
        tab.think()
    assert about(tab)["onward"] == "Finish"
    tab.send("next_question")
    assert (tab.view["train"], tab.told("notice")[-1]["text"][-12:]) == (None, "of 10 right.")
    overview = tab.send("train_overview")
    assert (overview["cards"]["isDone"], overview["start"]) == (True, "More cards")
    assert tab.send("train_waiting") == 0
    tab.send("train")
    assert (about(tab)["detail"], about(tab)["card"]) == ("1 of 2", worst_first[deck.ROUND])

    tab.today = later(TODAY, 5)
    tab.send("go", address="train=" + worst_first[0][5:] + ",day")
    assert set(tab.state["places"][-1].question.to_come) == set(worst_first[1 : deck.ROUND])


def test_a_reload_stays_at_its_card_and_a_round_passes_over_one_that_is_removed():
    tab = with_cards(4)
    ids = [card["id"] for card in listed(tab)]
    tab.send("train", kind="race")
    tab.send("remove_card", id=ids[1])
    tab.send("next_question")
    assert (about(tab)["card"], about(tab)["detail"]) == (ids[2], "2 of 3")
    again = tab.reloaded()
    again.send("go", address=tab.view["where"]["addresses"][0])
    assert (again.view["board"], about(again)["card"]) == (tab.view["board"], ids[2])


def test_a_card_outlasts_its_match():
    tab = with_a_card()
    tab.remove(*tab.library)
    [card] = listed(tab)
    assert tab.send("card_details", id=card["id"])["game"] is None
    assert practise(tab, TODAY) == "2026-02-02"


def test_a_removed_card_comes_back_neither_with_its_game_nor_with_a_backup_but_by_hand():
    tab = with_a_card()
    [card], backup = listed(tab), backup_of(tab)
    tab.send("note_card", id=card["id"], note=" The 5-point. ")
    tab.send("remove_card", id=card["id"])
    removed = backup_of(tab)
    tab.remove(*tab.library)
    restore(tab, backup)
    restore(elsewhere := Tab(), removed)
    assert (listed(tab), listed(elsewhere), waiting(tab, TODAY)) == ([], [], 0)
    tab.review().send("add_card")
    restore(tab, removed)
    assert listed(tab) == [card | {"note": "The 5-point."}]


def test_a_backup_brings_notes_and_practice_and_takes_none_away():
    tab, other = with_a_card(), with_a_card()
    tab.send("note_card", id=listed(tab)[0]["id"], note="Make it.")
    practise(other, TODAY)
    restore(tab, backup_of(other))
    restore(other, backup_of(tab))
    assert [(card["note"], card["detail"][-10:]) for card in listed(tab)] == [
        ("Make it.", "2026-02-02")
    ]
    assert tab.cards == other.cards


@pytest.mark.parametrize(
    "xgid",
    [
        "XGID=-aa---EBB---dDa--c-e----B-:1:1:1:00:2:3:0:7:10",
        "XGID=-aa---EBB---dDa--c-e----B-:1:-1:-1:D:0:0:1:0:3",
        "XGID=-aa---EBB---dDa--c-e----B-:0:0:1:52:6:3:1:7:10",
        "XGID=-aa---EBB---dDa--c-e----B-:0:0:1:52:0:0:0:0:0",
    ],
)
def test_an_added_card_holds_its_whole_situation_once(xgid):
    tab = Tab()
    tab.send("open_position", text=xgid)
    id_ = tab.send("add_card")
    assert tab.send("add_card") == id_
    assert [entry["xgid"] for entry in tab.entries("card")] == [xgid]
    tab.send("open_card", id=id_)
    assert tab.send("position_ids")["xgid"] == xgid


def test_a_position_is_one_card_whichever_colour_had_it():
    tab, whites = with_a_card(), Situation(Position.start(), (3, 1))
    tab.send("open_position", text=write_xgid(replace(whites, side=whites.side.other)))
    assert [tab.send("add_card")] == list(tab.cards)


@pytest.mark.parametrize(
    ("dice", "reason"), [(None, "needs a roll to play"), ((6, 6), "leaves no choice")]
)
def test_what_is_no_decision_makes_no_card(dice, reason):
    tab = Tab()
    tab.send("go", address=f"{write_xgid(Situation(RACE, dice))}/edit")
    assert reason in tab.refusal("add_card")


def test_a_note_that_is_too_long_is_refused():
    tab = with_a_card()
    assert "at most 1000" in tab.refusal("note_card", id=listed(tab)[0]["id"], note="x" * 1001)


@pytest.mark.parametrize(
    ("old", "new"),
    [("XGID=-b", "XGID=-?"), (":31:", ":00:"), ('"2026-02-02"', '"2026-02-31"'), ("2.3065", "0")],
)
def test_a_damaged_card_is_set_aside_and_holds_no_place(old, new):
    tab = with_a_card()
    practise(tab, TODAY)
    [filed] = tab.cards.values()
    filed["text"] = filed["text"].replace(old, new)
    assert (listed(tab), set_aside(tab), tab.cards) == ([], [filed["text"]], {})


def with_the_same_error_twice():
    """In two opened matches, whose opening 3-1 is misplayed alike."""
    tab = Tab()
    tab.set(own_names=["Ann"])
    for day, play in ("2025.03.01", "24/18 18/13"), ("2024.03.01", "24/18 13/8"):
        text = f'; [EventDate "{day}"]\n 7 point match\n\n Game 1\n Ann : 0{"":24}Bob : 0\n'
        tab.send("open_match", base64=encoded(f"{text}  1) 31: 8/7 6/3{'':17}65: {play}\n"))
    return tab.analyse()


def test_a_card_is_of_its_latest_game_in_whichever_order_a_backup_brings_them():
    tab = with_the_same_error_twice()
    [card], [latest, _earlier] = listed(tab), tab.find("counted")
    assert tab.send("card_details", id=card["id"])["game"]["id"] == latest["id"]
    backup = backup_of(tab)
    for matches in backup["matches"], backup["matches"][::-1]:
        restore(elsewhere := Tab(), backup | {"matches": matches})
        assert elsewhere.cards == tab.cards


def test_restoring_later_does_not_put_off_what_was_solved_in_an_older_format():
    tab, elsewhere = with_a_card(lambda game: game.update(solved=[[0, False, 3]])), Tab()
    elsewhere.today = "2026-03-10"
    restore(elsewhere, backup_of(tab))
    assert details(elsewhere) == details(tab) == ["Openings · Due 2026-03-17"]


def test_a_note_outlasts_the_same_card_being_added_on_another_device():
    tab, other = with_a_card(), with_a_card()
    tab.send("note_card", id=listed(tab)[0]["id"], note="Make it.")
    other.review().send("add_card")
    restore(other, backup_of(tab))
    assert listed(other)[0]["note"] == "Make it."


def test_a_card_does_not_lead_to_a_later_game_of_a_match_that_was_removed_halfway():
    tab = Tab(seed=seed_with((3, 1)))
    tab.send("new_game", mode="two", settings={"play_for": "match"})
    tab.move(6, 3)
    tab.move(8, 7)
    tab.send("done")
    tab.play_until(lambda view: len(view["log"]) == 2).resign()
    cards = [card["id"] for card in listed(tab.analyse())]
    assert {tab.send("card_details", id=id_)["game"]["game"] for id_ in cards} == {0}
    tab.remove(*tab.library)
    tab.send("next_game")
    tab.resign()
    assert len(tab.library) == 1
    assert [tab.send("card_details", id=id_)["game"] for id_ in cards] == [None] * len(cards)

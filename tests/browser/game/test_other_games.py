"""The other games in the page: choosing one, its board, and the networks that come later."""

import pytest
from playwright.sync_api import expect

from tests.app.test_other_games import playing
from tests.browser.player import PHONE, Player
from tests.browser.shipping.visits import play_turn, wait_until_kept


def is_light(colour):
    return sum(colour) > 3 * 170


def test_a_game_is_chosen_with_the_terms_that_it_has(visit):
    player = visit(**PHONE)
    dialog = player.page.locator("#new-game-dialog")
    player.press("New game")
    player.press(dialog.get_by_text("Other games"))
    player.press(dialog.get_by_role("radio", name="Tavli"))
    expect(dialog.get_by_role("radio", name="Match", exact=True)).to_be_checked()
    expect(dialog.locator("#match-lengths label:visible")).to_have_text(["3", "5", "7"])
    player.press(dialog.get_by_role("radio", name="Fevga A chase"))
    expect(dialog.get_by_role("radio", name="Single games")).to_be_checked()
    expect(dialog.get_by_text("Money play")).to_be_hidden()
    player.press(dialog.locator("#start"))
    expect(player.page.locator("#stakes-score")).to_have_text("Fevga")
    assert player.reload().label("24").startswith("Point 24, 15 white checkers")
    expect(player.spot("bar")).to_be_hidden()
    player.press("Menu")
    expect(player.button("Set up a position")).to_be_hidden()
    player.press("Help")
    expect(player.page.get_by_text("No second checker may leave")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("tag", "first"),
    [("en", "backgammon"), ("tr", "tavla"), ("fa", "tavla"), ("el", "tavli"), ("ru", "long-nardy")],
)
def test_a_languages_own_game_is_listed_first_and_backgammon_is_played(visit, tag, first):
    page = visit(address=f"?lang={tag}").page
    expect(page.locator("#games input").first).to_have_value(first)
    expect(page.locator("#games :checked")).to_have_value("backgammon")


def test_black_travels_the_same_way_round_and_its_buttons_lie_on_its_checkers(visit):
    player = visit(playing("long-nardy", (5, 6), mode="two"))
    head, board = player.spot(24).bounding_box(), player.page.locator("#board").bounding_box()
    assert head["x"] < board["width"] / 4
    assert head["y"] > board["height"] / 3
    assert sum(player.colour_at(24, along=0.85)) < 3 * 70
    assert is_light(player.colour_at(12, along=0.15))
    player.move(24, 13).press("Done")
    expect(player.status).to_contain_text("White’s turn")
    assert player.label(1) == "Point 1, 1 black checker"


def test_a_pinned_checker_shows_below_the_one_that_pins_it(visit):
    player = visit(address="#lesson=plakoto,1", reduced_motion="reduce")
    edge, above = {"along": 0.9, "across": 0.25}, {"along": 0.76}
    assert not is_light(player.colour_at(9, **above))
    player.move(14, 9)
    expect(player.spot(9)).to_have_accessible_name("Point 9, 1 white checker, pinning a black one")
    player.page.wait_for_function("() => !document.querySelector('[data-layer]')")
    assert is_light(player.colour_at(9, **above))
    assert not is_light(player.colour_at(9, **edge))


def test_the_networks_come_after_the_first_turn_and_work_offline(page, site, new_host):
    host, asked = new_host(site), []
    page.on("request", lambda request: asked.append(request.url))
    player = Player.visit(page, host.url + "?game=plakoto&mode=two")
    assert not any("networks" in url for url in asked)
    wait_until_kept(page)
    host.stop()
    player.reload().press("Hint")
    expect(page.locator("#advice .play-row").first).to_contain_text("Best")


def test_help_opens_at_tavli_and_at_the_game_whose_turn_it_is(visit):
    tab = playing("tavli")
    tab.resign()
    tab.send("next_game")
    player = visit(tab)
    player.menu("Help")
    expect(player.page.locator("#help-games [open] summary")).to_have_text(["Tavli", "Plakoto"])


def test_progress_trains_the_errors_of_the_game_that_it_shows(visit):
    tab = playing("plakoto", (2, 1), (6, 4), (5, 3))
    tab.play_until(lambda view: len(view["log"]) > 10, min).resign()
    tab.analyse()
    tab.send("next_game")
    player = visit(tab)
    player.menu("Progress")
    player.press(player.page.locator("#position-losses button").first)
    expect(player.page.locator("#question-title")).to_have_text("Card")
    expect(player.reload().page.locator("#question-title")).to_have_text("Card")


def test_play_goes_on_while_a_network_cannot_be_had(visit):
    player = visit(playing("fevga", (6, 1), (4, 2), pace="fast"))
    player.page.route("**/networks/*", lambda route: route.fulfill(body="Sign in to this Wi-Fi"))
    player.press("Hint")
    expect(player.page.get_by_text("need a download")).to_be_visible()
    player.page.keyboard.press("Escape")
    play_turn(player)
    player.press("Hint")
    player.page.unroute("**/networks/*")
    expect(player.page.locator("#advice .play-row").first).to_be_visible()
    expect(player.page.get_by_text("need a download")).to_be_hidden()


def test_backgammon_is_still_judged_while_another_games_network_cannot_be_had(new_page, site_url):
    tab = playing("fevga", (6, 1)).play_until(lambda view: view["log"])
    tab.resign()
    page = new_page(service_workers="block")
    page.route("**/networks/*", lambda route: route.fulfill(body="Sign in to this Wi-Fi"))
    player = Player.visit(page, site_url, tab)
    expect(page.get_by_text("need a download")).to_be_visible()
    player.press("New game")
    player.press(page.locator("#games summary"))
    player.press(page.locator("#games [value=backgammon]"))
    player.press(page.locator("#start"))
    expect(page.locator("#result")).to_be_hidden()
    play_turn(player.ready())
    player.menu("Resign")
    player.press(page.locator("#confirm"))
    expect(page.locator("#verdict-ratings")).not_to_be_empty()


def test_a_game_is_judged_by_the_pool_and_reviewed_without_what_needs_an_id(visit):
    tab = playing("plakoto", (6, 1)).play_until(lambda view: len(view["log"]) > 3)
    tab.resign()
    player = visit(tab)
    expect(player.page.locator("#verdict-ratings")).not_to_be_empty()
    player.press("Review")
    expect(player.page.locator("#desk-candidates")).to_contain_text("24/")
    for name in ("Export .mat", "Play from here", "Edit position", "Share"):
        expect(player.button(name)).to_be_hidden()
    player.page.keyboard.press("e")
    player.page.go_back()
    player.menu("Progress")
    expect(player.page.locator("#rate-words")).to_contain_text("From 1 game")

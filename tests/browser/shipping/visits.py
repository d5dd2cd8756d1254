"""What the tests of hosting and offline play do with a game, in a page or in a frame."""

from playwright.sync_api import expect


def wait_for_phase(game, phase):
    expect(game.locator("html")).to_have_attribute("data-phase", phase)


def failure_text(game):
    wait_for_phase(game, "error")
    expect(game.locator("#failure")).to_be_visible()
    return game.locator("#failure-text").inner_text()


def wait_until_kept(page):
    """Until the page says that the game will work offline."""
    expect(page.locator("#offline-ready")).to_have_js_property("hidden", False)


def play_turn(player):
    """Finish the turn, and wait for the next that is a person's."""
    position = player.board[0]
    while player.board[0] == position:
        player.act()

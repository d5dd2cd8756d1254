"""A card in the page: the sign on the menu, its answer, its note, its removal and a backup."""

import json

from playwright.sync_api import expect

from tests.app.test_cards import with_a_card, with_races_of
from tests.app.test_records import backup_of
from tests.browser.game.test_coach import SMALL_PHONE
from tests.browser.game.test_library import downloaded, fail, faulty, restore
from tests.browser.game.test_look import violations
from tests.browser.player import DESKTOP, Player

XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:0"


def listed(player):
    player.menu("Train")
    player.page.locator("#own-cards >> visible=true").press("Enter")
    expect(player.page.locator("#cards-dialog[open]:not([aria-busy])")).to_be_visible()
    return player.page.locator("#card-list .entry")


def test_an_error_waits_as_a_card_whose_answer_takes_a_note_and_leads_to_its_game(visit):
    player = visit(with_a_card(), **SMALL_PHONE)
    page = player.page
    expect(player.button("Menu")).to_have_attribute("aria-description", "Waiting in Train: 2")
    listed(player).press("Enter")
    expect(page.locator("#question-title")).to_have_text("Card")
    player.ready().move(8, 5).move(6, 5).press("Done")
    expect(page.locator("#answer-verdict")).to_have_text("Right! That is the best play")
    expect(page.locator("#answer-due")).to_contain_text("Due")
    expect(player.button("Menu")).to_have_attribute("aria-description", "Waiting in Train: 1")
    assert violations(player) == []

    player.button("Edit card").press("Enter")
    page.get_by_label("Your note").fill("Make the 5-point.")
    player.button("OK").press("Enter")
    expect(page.locator("#answer-note")).to_have_text("Make the 5-point.")
    player.ready().button("See the game").press("Enter")
    expect(page.locator("html")).to_have_attribute("data-screen", "review")
    player.ready().button("Add to Train").press("Enter")
    expect(page.locator("#card-dialog[open] textarea")).to_have_value("Make the 5-point.")
    expect(listed(player.reload())).to_contain_text("Make the 5-point.")
    assert downloaded(player, "Export XGIDs").read_text() == f"{XGID}\n"


def test_an_export_says_when_some_cards_have_no_xgid(visit):
    player = visit()
    backup = backup_of(with_races_of("backgammon", "fevga"))
    backup |= {"kind": "backgammon backup", "set_aside": {}}
    restore(player, json.dumps(backup).encode())
    expect(player.page.get_by_text("The backup is restored")).to_be_visible()
    expect(listed(player)).to_have_count(2)
    assert len(downloaded(player, "Export XGIDs").read_text().splitlines()) == 1
    expect(player.page.get_by_text("have no XGIDs")).to_be_visible()


def test_a_removal_that_full_storage_cannot_take_still_goes_into_a_backup(new_page, site_url):
    page = faulty(new_page(**DESKTOP, service_workers="block"))
    player = Player.visit(page, site_url, with_a_card())
    expect(listed(player)).to_have_count(1)
    fail(page, isFull=True)
    page.locator("#card-list .link").press("Enter")
    page.locator("#remove-card >> visible=true").press("Enter")
    player.button("OK").press("Enter")
    expect(page.locator("#no-cards")).to_be_visible()
    player.press("Close")
    player.menu("Backup")
    backup = downloaded(player, "Download backup")
    [card] = map(json.loads, json.loads(backup.read_bytes())["cards"])
    assert (card["situation"], card["is_removed"]) == (XGID, True)

    other = Player.visit(new_page(**DESKTOP, service_workers="block"), site_url)
    other.menu("Backup")
    other.page.locator("#backup-file").set_input_files(backup)
    other.page.locator("#confirm >> visible=true").press("Enter")
    expect(other.page.locator("#notices")).to_contain_text("The backup is restored")
    expect(listed(other)).to_have_count(0)
    assert len(other.library) == 1

"""The pseudo-language has no plain Latin letter, so a sentence that escapes the catalogue shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import missing
from tests.browser.languages.tour import starting_records, tour, watch_for_english
from tests.browser.player import Player
from tests.browser.shipping.visits import failure_text
from tooling.languages import tags_in
from tooling.project import ROOT

PSEUDO = "?lang=en-XA"
PLACES = "dialog, .panel, #result"


def ids(page, selector):
    return set(page.locator(selector).evaluate_all("all => all.map(element => element.id)"))


def test_no_sentence_on_any_screen_or_dialog_escapes_the_catalogue(page, site_url):
    player = Player.visit(page, site_url + PSEUDO, starting_records())
    english = watch_for_english(page)
    unvisited = ids(page, PLACES)
    for _ in tour(player):
        unvisited -= ids(page, f":is({PLACES}):visible")
    assert english() == []
    assert unvisited == set(), "Add a stop to tour.py"


def test_a_failed_start_is_translated_and_an_escape_is_found(page, site, new_host, visitors):
    visitors.expect_errors("Failed to load resource", "could not be downloaded")
    host = new_host(site)
    host.faults[".wasm"] = missing
    page.goto(host.url + PSEUDO)
    assert failure_text(page).endswith("ţĥé šéŕṽéŕ áñšŵéŕéð 404.]")
    english = watch_for_english(page)
    assert english() == [failure_text(page)]  # It names the file.

    page.evaluate(
        """async () => {
            document.querySelector("#status").append("Seen for a moment");
            await null;
            document.querySelector("#status").replaceChildren();
            document.querySelector("#hint").ariaLabel = "Heard";
            document.querySelector("canvas").getContext("2d").fillText("Painted", 0, 0);
        }"""
    )
    assert set(english()[1:]) == {"Seen for a moment", "Heard", "Painted"}


def test_opened_as_a_file_it_says_so_in_the_players_language(page, site, visitors):
    visitors.expect_errors("CORS policy", "Failed to load resource")
    page.goto((site / "index.html").as_uri() + PSEUDO)
    expect(page.locator("#failure-text")).to_contain_text("[Ɓŕóŵšéŕš")


@pytest.mark.parametrize("place", ["noscript", "#unstyled"])
def test_where_no_script_can_run_every_language_has_a_line(
    new_page, site, new_host, visitors, place
):
    visitors.expect_errors("Failed to load resource")
    host = new_host(site)
    if place == "#unstyled":
        host.faults["assets/"] = missing
    page = new_page(java_script_enabled=place != "noscript")
    page.goto(host.url)
    lines = page.locator(f"{place} p")
    for tag in tags_in(ROOT):
        expect(lines.and_(page.locator(f"[lang={tag}]"))).to_be_in_viewport()
    expect(lines.and_(page.locator("[lang=fa]"))).to_have_attribute("dir", "rtl")
    texts = [line.inner_text() for line in lines.all()]
    assert len(set(texts)) == len(texts)
    lines.first.click()  # Nothing lies over it.


def test_without_its_catalogue_the_game_goes_on_in_english(page, site, new_host, visitors):
    visitors.expect_errors("Failed to load resource")
    host = new_host(site)
    host.faults["languages/"] = missing
    player = Player.visit(page, host.url + PSEUDO)
    expect(player.button("Hint")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")

import pytest

from tests.browser.player import DESKTOP, Player


@pytest.fixture
def visit(new_page, site_url):
    """Opens the game in a new profile, with the records of a `Tab` if one is given."""

    def open_game(tab=None, *, address="", **options):
        # Offline play has tests of its own, and its download would only slow these.
        page = new_page(**{**DESKTOP, "service_workers": "block", **options})
        return Player.visit(page, site_url + address, tab, touch=options.get("has_touch", False))

    return open_game

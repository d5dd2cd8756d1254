import re
import sys
from pathlib import Path

import pytest

from tests.app.tab import Tab

DOC = Path(__file__).parents[2] / "docs" / "dice.md"


@pytest.fixture
def check(monkeypatch, capsys):
    """Runs the script that the docs give, and returns what it prints."""
    [script] = re.findall(r"```python\n(.*?)```", DOC.read_text(encoding="utf-8"), re.DOTALL)
    assert len(script.splitlines()) <= 10
    assert "backgammon" not in script

    def run(proof):
        arguments = [proof["hash"], proof["seed"], *proof["rolls"].split()]
        monkeypatch.setattr(sys, "argv", ["check.py", *arguments])
        exec(script, {})
        return capsys.readouterr().out.strip()

    return run


@pytest.mark.parametrize("luck", range(8))
def test_the_script_in_the_docs_checks_a_games_rolls_against_the_first_hash(check, luck):
    tab = Tab(mode="two", luck=luck)
    promised = tab.send("dice_proof")["current"]
    assert promised["seed"] is None
    tab.play_until(lambda view: len(view["log"]) == 20)
    tab.send("resign", points=tab.view["game"]["resign"]["points"])
    proof = tab.send("dice_proof")["current"]
    assert proof["hash"] == promised["hash"]
    played = [sorted(roll.split("-")) for _, roll, _ in tab.view["log"]]
    assert [sorted(roll) for roll in proof["rolls"].split()] == played
    assert check(proof) == "The rolls are the promised ones."
    assert check(proof | {"rolls": proof["rolls"] + " 77"}) == "They do NOT match."
    assert check(proof | {"hash": "0" * 64}) == "They do NOT match."


def test_the_seed_is_in_no_view_until_its_game_is_dropped(check):
    tab = Tab(seed="5" * 64)
    tab.play_until(lambda view: len(view["log"]) == 3)
    assert "5" * 64 not in str([tab.view, tab.events, tab.send("dice_proof")])
    tab = tab.reloaded()
    tab.send("new_game", drop=True)
    previous = tab.reloaded().send("dice_proof")["previous"]
    assert previous["seed"] == "5" * 64
    assert check(previous) == "The rolls are the promised ones."

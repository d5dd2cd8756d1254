"""The panels beside a puzzle and beside a side board."""

from ..fields import Json
from ..records.past import numbers_in
from ..state import Practice, SideBoard, State
from ..texts import coaching


def practice_panel(state: State, practice: Practice) -> Json:
    progress = None
    if practice.puzzle:
        prompt = coaching.FIND_THE_BEST
    elif practice.searching:
        past = practice.searching[0]
        prompt, progress = coaching.SEARCHING, len(past.notes) / len(past.log)
    else:
        prompt = coaching.NO_BLUNDERS if numbers_in(state.shelf) else coaching.NO_GAMES
    return {
        "prompt": prompt,
        "progress": progress,
        "count": f"{len(practice.asked)} of {practice.puzzles}" if practice.puzzle else None,
    }


def side_board_panel(board: SideBoard) -> Json:
    start = board.start
    assert start.dice
    return {
        "side": start.game.first,
        "roll": f"{max(start.dice)}{min(start.dice)}",
        "plays": start.computer.other if start.computer else "both",
        "ignored": board.ignored,
    }

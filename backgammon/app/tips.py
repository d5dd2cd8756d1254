"""The one-line tips of a first game: each is shown when its moment first comes."""

from ..rules.board import BAR, HOME, THEIR_BAR, rearmost
from .state import State


def tip_due(state: State) -> str | None:
    table = state.table
    if state.aside or not table.is_persons_turn or table.has_no_move:
        return None
    part = table.part
    moments = {
        "done": part.is_complete,
        "move": not table.gestures,
        "hit": bool(part.board[BAR] or part.board[THEIR_BAR]),
        "bear_off": rearmost(part.board) <= HOME,
    }
    seen = state.settings.tips_seen
    return next((tip for tip, now in moments.items() if now and tip not in seen), None)


def having_read_tip(state: State) -> State:
    """A tip has done its work once the player acts while it is shown."""
    tip = tip_due(state)
    return state._replace(settings=state.settings.having_seen(tip)) if tip else state

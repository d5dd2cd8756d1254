"""What the present moment allows. Features enforce it, and the view shows it."""

from ..rules.board import HOME, has_contact, rearmost
from ..rules.dice import FACES
from ..rules.moves import origins, results
from .state import Practice, Review, State


def automatic_turn(state: State) -> str | None:
    """Why the turn on the board needs no person, if it needs none."""
    table, settings = state.table, state.settings
    if not table.dice or isinstance(state.aside, Review | Practice):
        return None
    board = table.game.position.board
    if table.has_no_move:
        return "pass" if any(origins(board, die) for die in FACES) else "shut_out"
    if not table.is_persons_turn:
        return "computer"
    if state.aside:  # a position that was pasted is there to be looked at
        return None
    if settings.auto_bear_off and rearmost(board) <= HOME and not has_contact(board):
        return "bear_off"
    if settings.auto_forced and len(results(board, table.dice)) == 1:
        return "forced"
    return None


def can_move(state: State) -> bool:
    """Whether the board is a person's to play on."""
    is_for_play = not isinstance(state.aside, Review)
    return is_for_play and state.table.is_persons_turn and not automatic_turn(state)


def can_hint(state: State) -> bool:
    return can_move(state) and not isinstance(state.aside, Practice)


def can_unroll(state: State) -> bool:
    return state.table.can_unroll and not state.aside

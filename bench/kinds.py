"""The kinds of position in which self-taught players tend to go wrong."""

from collections.abc import Callable

from backgammon.rules.board import BAR, HOME, POINTS, Board, flip, has_contact, pips, rearmost

BACK_GAME_DEFICIT = 50  # pips
PRIME = 5  # points in a row


def _plays_a_back_game(board: Board) -> bool:
    anchors = sum(count > 1 for count in board[BAR - HOME : BAR])
    return anchors > 1 and pips(board) - pips(flip(board)) >= BACK_GAME_DEFICIT


def _holds_a_prime(board: Board) -> bool:
    return any(
        min(board[front : front + PRIME]) > 1 and min(board[:front]) < 0
        for front in POINTS[: 1 - PRIME]
    )


def _bears_off(board: Board) -> bool:
    return rearmost(board) <= HOME


def _with_contact(holds: Callable[[Board], bool]) -> Callable[[Board], bool]:
    return lambda board: has_contact(board) and (holds(board) or holds(flip(board)))


# Whether a board is of the kind, for either side.
KINDS = {
    "back-game": _with_contact(_plays_a_back_game),
    "prime": _with_contact(_holds_a_prime),
    "bear-off": _with_contact(_bears_off),
}

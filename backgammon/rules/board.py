"""The board as a bare tuple, which is what search can afford.

A board has 26 counts and is seen by one side, "mine". Index 1 to 24 are the points as that side
numbers them: positive for its own checkers, negative for the other side's. Index 25 is its own bar,
and index 0 is minus the number on the other side's bar. Whatever is missing has been borne off.
"""

Board = tuple[int, ...]

CHECKERS = 15
BAR = 25
THEIR_BAR = 0
OFF = 0  # where a step that bears off ends
HOME = 6  # the highest point of the home board
POINTS = range(1, 25)

START: Board = (0, -2, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, -5, 5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2, 0)


def flip(board: Board) -> Board:
    """The same board as the other side sees it."""
    return tuple([-count for count in reversed(board)])


def pips(board: Board) -> int:
    """The pips that my checkers still have to travel."""
    return sum([point * count for point, count in enumerate(board) if count > 0])


def borne_off(board: Board) -> int:
    """How many of my checkers are off."""
    return CHECKERS - sum([count for count in board if count > 0])


def rearmost(board: Board) -> int:
    """The point of my last checker, or OFF when none is left."""
    for point in range(BAR, OFF, -1):
        if board[point] > 0:
            return point
    return OFF


def has_contact(board: Board) -> bool:
    """Whether one side still has to pass the other."""
    return min(board[: rearmost(board)], default=0) < 0


def points_lost(board: Board) -> int:
    """What I have lost: 0 while the other side has checkers left, else 1, 2 or 3."""
    if min(board) < 0:
        return 0
    if borne_off(board):
        return 1
    return 3 if rearmost(board) >= BAR - HOME else 2
